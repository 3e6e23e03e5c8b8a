# Loyalty card, system monitor, fashion, video editing, audiobook and car sales apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: loyalty cards
  names: Catima | Stocard | FidMe | Loyalty Card Keychain
  called: loyalty card | store card
  item: card | pass
  items: Tesco Clubcard | IKEA Family | Nectar | Library | Gym pass | Costco | Sephora | Payback | Shell | Decathlon | Flybuys | Bakery stamps
  details: 320 points | Expires in June | EAN 13 | Used yesterday | $15 balance
  searches: grocery | fuel | gym | coffee | library
  facts: Card ID | Balance | Expiry date
  create:
    labels: Add card | New card
    icons: add
    asks: store another card | enter a membership by hand | add a loyalty card | save a new pass | put in my club number
  fields:
    - labels: Store name | Name
      called: store | name
      holds: item
    - labels: Card ID | Card number
      called: card number | ID
      holds: number
    - labels: Barcode type | Format
      called: barcode type | format
      options: QR Code | EAN 13 | Code 128
  sections:
    - labels: Cards | My cards
      icons: credit_card
      asks: see all my memberships | open the wallet | list my cards | view stored passes | show every barcode
    - labels: Groups | Categories
      icons: folder
      asks: organise cards by type | manage groups | view categories | see my card folders | edit the grouping
    - labels: Starred | Favourites
      icons: star
      asks: see the ones I use most | open favourites | view starred cards | show my top passes | find my go-to cards
    - labels: Archive | Archived cards
      icons: archive
      asks: see cards I put away | open the archive | find an old membership | view retired cards | show hidden passes
    - labels: Offers | Flyers
      icons: sell
      asks: browse store deals | see coupons | view weekly leaflets | check the offers | find discounts
    - labels: Nearby | Stores near me
      icons: place
      asks: see shops around here | find where I can use them | view nearby stores | locate a branch | show local retailers
  commands:
    - labels: Scan barcode | Scan
      icons: barcode_scanner
      asks: capture a card with the camera | scan my card | read the barcode | point at the plastic | scan one in
    - labels: From image | Select from gallery
      icons: image
      asks: use a screenshot | pick a photo of the card | read it from a picture | choose an image | load from my gallery
    - labels: Import | Import cards
      icons: download
      asks: restore my cards | bring them from Stocard | load a backup | import a file | move cards in
    - labels: Export | Back up
      icons: upload
      asks: save all cards to a file | export my wallet | make a backup | keep a copy | write them to a zip
    - labels: Sort | Sort by
      icons: sort
      asks: order by name | put recently used first | sort the cards | arrange by expiry | change the order
    - labels: Display options | View
      icons: grid_view
      asks: switch to a grid | change the layout | show more columns | adjust how cards look | use a list view
  item-commands:
    - labels: Show barcode | Full screen
      icons: fullscreen
      asks: enlarge {item} for the cashier | show the code of {item} | make {item} scannable | present {item} at the till | display {item} bigger
    - labels: Update balance | Spend
      asks: change points on {item} | deduct from {item} | update what is left on {item} | set the balance of {item} | record spending on {item}
    - labels: Add shortcut | Pin to home
      asks: put {item} on my home screen | make a shortcut to {item} | pin {item} | get quick access to {item} | add an icon for {item}
    - labels: Delete | Remove card
      icons: delete
      asks: throw {item} away | delete {item} | remove {item} | erase {item} | get rid of {item}
      danger: true
  settings:
    - labels: Card view | Barcode display
      called: card view | barcode display
      rows:
        - labels: Brighten screen | Max brightness
          called: full brightness | screen brightening
          type: switch
          enable: make the screen brighter for cards | light up barcodes for scanning
          disable: stop brightening the screen | leave my display level alone
        - labels: Keep screen on | Prevent sleep
          called: staying awake | screen wake
          type: switch
          enable: prevent the screen from sleeping | have the display stay lit
          disable: let the screen sleep | allow the display to time out
        - labels: Orientation | Barcode orientation
          called: orientation | rotation
          options: Auto | Portrait | Landscape
    - labels: List | Overview
      called: list options | overview
      rows:
        - labels: Show balance | Balances
          called: balances | points display
          type: switch
          enable: have my balance shown | I want to see my points
          disable: hide my balances | don't display my points
        - labels: Show notes | Notes
          called: notes | card notes
          type: switch
          enable: have notes shown on cards | let me see what I jotted down
          disable: hide my notes | keep my comments off the cards
        - labels: Columns | Cards per row
          called: columns | cards per row
          options: 1 | 2 | 3
- kind: system monitor
  names: CPU Info | DevCheck | AIDA64 | CPU-Z
  called: system monitor | device info
  item: process | task
  items: System UI | Chrome | Launcher | Play services | Media server | Keyboard | Camera | Bluetooth | Phone | Maps | Gallery | Settings
  details: 212 MB | 4% CPU | Background | PID 1842 | Sleeping
  searches: system | google | media | camera | service
  facts: PID | Memory | Threads | CPU time
  sections:
    - labels: CPU | Processor
      icons: memory
      asks: see core speeds | check the chipset | view processor load | find the clock frequency | open CPU details
    - labels: RAM | Memory
      icons: memory_alt
      asks: see free memory | check RAM use | view swap | find how much memory I have | open memory stats
    - labels: Battery | Power
      icons: battery_full
      asks: check battery health | see the charging current | view voltage | find the capacity | see power drain
    - labels: Storage | Disk
      icons: storage
      asks: check space left | see partitions | view disk use | find how full it is | open storage info
    - labels: Sensors | Sensor data
      icons: sensors
      asks: read the gyroscope | see accelerometer values | list the sensors | check the light level | view live readings
    - labels: Thermal | Temperatures
      icons: thermostat
      asks: see how hot it is | check for overheating | view temperatures | read the heat levels | open thermal zones
    - labels: Network | Connectivity
      icons: wifi
      asks: find my IP address | see signal strength | view network info | check link speed | look up the MAC
  commands:
    - labels: Benchmark | Run benchmark
      icons: speed
      asks: score my phone | measure performance | run a benchmark | see how fast it is | start a stress run
    - labels: Floating monitor | Overlay
      icons: picture_in_picture
      asks: show stats over other apps | start the overlay | float a meter on screen | keep FPS visible | pop out the monitor
    - labels: Export report | Save report
      icons: share
      asks: send my specs | save a device summary | export the info | make a report | share hardware details
    - labels: Hardware tests | Diagnostics
      icons: build
      asks: look for dead pixels | test the speaker | run diagnostics | check the touchscreen works | try the vibration motor
    - labels: Refresh | Update
      icons: refresh
      asks: get fresh numbers | reload the values | refresh the readings | update the figures | poll again
    - labels: Record | Start logging
      icons: fiber_manual_record
      asks: log usage over time | start recording | capture a trace | record the load | begin a log
  item-commands:
    - labels: Force stop | End task
      asks: kill {item} | stop {item} | end {item} | shut {item} down | terminate {item}
      danger: true
    - labels: Permissions | View permissions
      asks: see what {item} can access | check permissions of {item} | view rights of {item} | list what {item} is allowed | inspect access for {item}
    - labels: Usage graph | History
      icons: show_chart
      asks: chart {item} over time | graph {item} | see past load of {item} | view the history of {item} | plot usage of {item}
    - labels: Extract APK | Save APK
      asks: pull the installer of {item} | extract {item} | save the package of {item} | get the APK for {item} | export {item} as a file
  settings:
    - labels: Monitoring | Sampling
      called: monitoring | sampling
      rows:
        - labels: Update interval | Refresh rate
          called: update interval | polling rate
          options: 1 s | 2 s | 5 s
        - labels: Status bar meter | Notification
          called: status bar meter | ongoing notification
          type: switch
          enable: put the meter in my status bar | keep readings at the top of the screen
          disable: remove the status bar meter | get rid of the permanent readout
        - labels: System processes | Show system
          called: system processes | system tasks
          type: switch
          enable: have system processes shown | list what Android itself runs
          disable: hide system processes | only list my own apps
    - labels: Alarms | Warnings
      called: alarms | warnings
      rows:
        - labels: Overheat alert | High temperature
          called: heat warning | overheat alert
          type: switch
          enable: alert me if the phone overheats | tell me when it gets too hot
          disable: no more overheating alerts | don't warn me about heat
        - labels: Full charge alarm | Battery full
          called: charge alarm | full battery alert
          type: switch
          enable: ring when fully charged | tell me when I can unplug
          disable: no alarm when fully charged | stay quiet at 100 percent
        - labels: Memory threshold | Low memory level
          called: memory threshold | RAM warning level
          type: slider
- kind: fashion shop
  names: ZARA | H&M | ASOS | Zalando | UNIQLO
  called: fashion | clothes | clothing
  item: product | piece
  items: Linen shirt | Wide-leg jeans | Midi dress | Wool coat | White trainers | Knit cardigan | Cargo trousers | Ankle boots | Hoodie | Pleated skirt | Tote bag | Puffer jacket
  details: $39.90 | 30% off | 4 colours | Few left | Slim fit
  searches: black dress | jeans | sandals | blazer | swimwear
  facts: Price | Material | Fit | Colour
  sections:
    - labels: Women | Ladies
      icons: woman
      asks: browse womenswear | shop for her | see ladies' clothes | open the women's range | look at dresses and skirts
    - labels: Men | Menswear
      icons: man
      asks: shop for him | see men's clothes | browse suits and ties | open the men's range | find something for my husband
    - labels: Kids | Children
      icons: child_care
      asks: shop for my toddler | see children's wear | browse baby clothes | open the kids range | find school outfits
    - labels: New in | New arrivals
      icons: new_releases
      asks: see the latest styles | view what just dropped | browse new stuff | check this week's arrivals | see the fresh collection
    - labels: Sale | Outlet
      icons: sell
      asks: find bargains | see reduced clothes | browse the clearance | view markdowns | shop the sale
    - labels: Bag | Basket
      icons: shopping_bag
      asks: see what I am buying | open my cart | review my picks | view the bag | check my basket total
    - labels: Wishlist | Saved items
      icons: favorite
      asks: see clothes I liked | open my favourites | view saved pieces | check my wishlist | find what I hearted
  commands:
    - labels: Size guide | Find my size
      icons: straighten
      asks: check the measurements | see what size I am | open the size chart | work out my fit | convert EU sizes
    - labels: Filter | Refine
      icons: filter_list
      asks: narrow the results | show only black | filter by size | limit the price | refine the list
    - labels: Photo search | Style match
      icons: photo_camera
      asks: find this outfit from a picture | search with a photo | match a look | upload an image to search | snap a garment
    - labels: Start a return | Returns
      asks: send something back | return my order | get a return label | exchange what doesn't fit | ask for a refund
    - labels: Checkout | Place order
      asks: pay for my clothes | finish the purchase | check out now | complete my order | buy it all
      danger: true
    - labels: Member card | My ID
      icons: qr_code
      asks: show my code at the till | open my member ID | collect points in store | display my club card | pull up my barcode
  item-commands:
    - labels: Add to bag | Add
      icons: add_shopping_cart
      asks: put {item} in my cart | buy {item} | add {item} to the basket | take {item} | bag {item}
    - labels: Find in store | Store availability
      icons: store
      asks: see which shop has {item} | check local stock of {item} | find {item} nearby | locate {item} in a branch | see where to try {item} on
    - labels: Notify me | Back in stock alert
      icons: notifications
      asks: tell me when {item} returns | get a restock alert for {item} | watch {item} | notify me about {item} | wait for my size in {item}
    - labels: Complete the look | Wear it with
      asks: see what goes with {item} | style {item} | match pieces to {item} | build an outfit around {item} | find accessories for {item}
  settings:
    - labels: My sizes | Fit profile
      called: my sizes | fit profile
      rows:
        - labels: Top size | Tops
          called: top size | shirt size
          options: S | M | L | XL
        - labels: Size system | Sizing
          called: size system | sizing
          options: EU | UK | US
        - labels: Only my size | Hide unavailable
          called: my size filter | hiding sold-out sizes
          type: switch
          enable: hide what's unavailable in my size | just show things that fit me
          disable: show all sizes | include sold-out items too
    - labels: Notifications | Updates
      called: notifications | updates
      rows:
        - labels: Price drops | Wishlist reductions
          called: price drop alerts | markdown alerts
          type: switch
          enable: tell me when prices drop | let me know if my favourites get cheaper
          disable: stop telling me about dropped prices | no more markdown pings
        - labels: New collections | Launches
          called: collection news | launch alerts
          type: switch
          enable: tell me when a collection launches | I want to hear about new arrivals
          disable: no more launch news | don't tell me about new arrivals
        - labels: Delivery updates | Order tracking
          called: delivery updates | shipping alerts
          type: switch
          enable: keep me updated on deliveries | tell me when my parcel ships
          disable: stop updating me on deliveries | no more pings about parcels
- kind: video editor
  names: CapCut | InShot | KineMaster | VN | PowerDirector
  called: video editor | video editing
  item: project | video
  items: Beach vlog | Birthday reel | Wedding cut | Unboxing | Road trip | Cooking short | Gym edit | Year recap | Intro | Skate clips | Tutorial | Timelapse
  details: 00:48 | 1080p | 12 clips | Edited today | 240 MB
  searches: vlog | transition | retro | intro | slow motion
  facts: Duration | Resolution | Size
  create:
    labels: New project | Create video
    icons: add
    asks: start a new edit | make a video | begin a movie | put some clips together | create a project
  fields:
    - labels: Project name | Title
      called: name | title
      holds: item
    - labels: Aspect ratio | Canvas
      called: ratio | shape
      options: 9:16 | 16:9 | 1:1
  sections:
    - labels: Templates | Presets
      icons: dashboard
      asks: use a ready-made edit | browse templates | see trending formats | pick a premade style | find a layout to fill
    - labels: Drafts | My projects
      icons: folder
      asks: see unfinished edits | open my drafts | continue earlier work | view my projects | find yesterday's edit
    - labels: Audio | Music
      icons: music_note
      asks: add a soundtrack | pick a song | browse sound effects | put music behind it | open the audio library
    - labels: Effects | FX
      icons: auto_awesome
      asks: add a glitch | browse effects | make it sparkle | apply a visual trick | see special effects
    - labels: Text | Titles
      icons: title
      asks: put words on screen | add a title | type over the video | insert text | write a heading
    - labels: Transitions | Transition
      icons: animation
      asks: blend two clips | add a crossfade | choose a transition | smooth the cut | change how scenes switch
  commands:
    - labels: Split | Cut
      icons: content_cut
      asks: cut the clip in two | split it here | slice at the playhead | divide the footage | break the clip apart
    - labels: Trim | Shorten
      asks: chop off the ending | trim the clip | make it shorter | remove the first seconds | set the in and out points
    - labels: Speed | Velocity
      icons: speed
      asks: make it slow motion | speed the clip up | change the pace | double the speed | slow the footage
    - labels: Auto captions | Subtitles
      icons: closed_caption
      asks: generate subtitles | transcribe the speech | caption it automatically | turn talk into text | add captions
    - labels: Voiceover | Record
      icons: mic
      asks: narrate the video | record my voice | talk over the clip | add commentary | dub it
    - labels: Remove background | Chroma key
      asks: cut the person out | key the green screen | erase the backdrop | make the background clear | isolate the subject
  item-commands:
    - labels: Export | Save video
      icons: upload
      asks: render {item} | save {item} to my gallery | export {item} | get an MP4 of {item} | output {item} in HD
    - labels: Duplicate | Copy
      icons: content_copy
      asks: clone {item} | make a copy of {item} | duplicate {item} | keep a second version of {item} | copy {item}
    - labels: Edit cover | Thumbnail
      icons: image
      asks: pick a thumbnail for {item} | change the cover of {item} | set a poster frame for {item} | choose the preview of {item} | give {item} a cover
    - labels: Delete | Discard
      icons: delete
      asks: scrap {item} | delete {item} | throw away {item} | remove {item} | erase {item}
      danger: true
  settings:
    - labels: Export settings | Output
      called: export options | output quality
      rows:
        - labels: Resolution | Quality
          called: resolution | quality
          options: 720p | 1080p | 4K
        - labels: Frame rate | FPS
          called: frame rate | frames per second
          options: 24 | 30 | 60
        - labels: Watermark | Add logo
          called: watermark | app logo
          type: switch
          enable: have my videos watermarked | stamp the logo on exports
          disable: stop watermarking my videos | export without the logo
    - labels: Editing | Timeline
      called: editing options | timeline
      rows:
        - labels: Snap to clips | Magnetic timeline
          called: snapping | magnetic clips
          type: switch
          enable: make clips snap together | have edges stick on the timeline
          disable: stop clips snapping | let me place things freely
        - labels: Photo duration | Still length
          called: photo length | time per picture
          type: slider
        - labels: Default ending | Add outro
          called: outro | ending clip
          type: switch
          enable: end videos with the default clip | finish with an outro
          disable: drop the default ending | export without an outro
- kind: audiobooks
  names: Audible | Voice | Smart AudioBook Player | Storytel | Libro.fm
  called: audiobook | listening
  item: audiobook | book
  items: Pride and Prejudice | The Hobbit | Dracula | Atomic Habits | Sapiens | Moby Dick | Jane Eyre | Treasure Island | Project Hail Mary | Frankenstein | Little Women | The Odyssey
  details: 6 h 12 min left | Chapter 9 | Finished | Downloaded | Unabridged
  searches: thriller | memoir | fantasy | history | classics
  facts: Author | Narrator | Length
  sections:
    - labels: Library | My books
      icons: library_books
      asks: see books I own | open my library | view my titles | browse my shelf | list my audiobooks
    - labels: Discover | Store
      icons: explore
      asks: find my next listen | browse bestsellers | see new releases | get recommendations | explore the catalogue
    - labels: Wish list | Want to listen
      icons: favorite
      asks: see titles I want | open my wish list | view books saved for later | check what to buy next | show my wanted list
    - labels: Bookmarks | Clips & notes
      icons: bookmark
      asks: see moments I marked | open my clips | view bookmarks | find a saved passage | review my notes
    - labels: Stats | Listening time
      icons: bar_chart
      asks: see hours listened | check my badges | view my stats | track my listening | see this month's total
    - labels: Credits | Membership
      icons: toll
      asks: see my credit balance | check my plan | view membership | find when I get a credit | manage my subscription
  commands:
    - labels: Sleep timer | Timer
      icons: bedtime
      asks: stop after 30 minutes | set the sleep timer | end it when I doze off | stop at chapter end | switch off later
    - labels: Speed | Narration speed
      icons: speed
      asks: make them read faster | slow the narrator | change the speed | listen at 1.5x | adjust the pace
    - labels: Chapters | Contents
      icons: list
      asks: jump to another chapter | see the contents | list the chapters | pick a section | skip to the epilogue
    - labels: Rewind | Back 30 seconds
      icons: replay_30
      asks: hear that again | go back a little | rewind a bit | replay the last line | skip backwards
    - labels: Car mode | Driving mode
      icons: directions_car
      asks: get big buttons | listen while driving | switch to car view | use the driving screen | simplify it for the road
    - labels: Add bookmark | Clip
      icons: bookmark_add
      asks: mark this moment | save my place | clip this passage | bookmark here | remember this spot
  item-commands:
    - labels: Download | Save offline
      icons: download
      asks: keep {item} for the flight | download {item} | get {item} offline | store {item} on my phone | save {item} locally
    - labels: Sample | Preview
      asks: hear a bit of {item} | preview {item} | try {item} first | play a sample of {item} | check the narrator of {item}
    - labels: Mark as finished | Finished
      icons: done
      asks: say I completed {item} | mark {item} done | tick off {item} | set {item} as heard | finish {item}
    - labels: Buy with credit | Use 1 credit
      asks: purchase {item} | spend a credit on {item} | buy {item} | get {item} with my credit | redeem for {item}
      danger: true
  settings:
    - labels: Player | Playback
      called: player options | playback
      rows:
        - labels: Skip silence | Trim pauses
          called: silence skipping | pause trimming
          type: switch
          enable: have silent parts skipped | cut out the quiet gaps
          disable: stop skipping silences | leave the pauses in
        - labels: Auto rewind | Rewind on resume
          called: auto rewind | rewind after pausing
          type: switch
          enable: rewind a little when I resume | repeat the last few seconds after a pause
          disable: stop rewinding when I resume | carry on exactly where I left off
        - labels: Jump length | Seek time
          called: skip length | seek time
          options: 10 s | 30 s | 60 s
    - labels: Downloads | Data & storage
      called: download options | storage
      rows:
        - labels: Wi-Fi only | Download on Wi-Fi
          called: wifi-only downloads | wifi restriction
          type: switch
          enable: keep downloads to Wi-Fi | don't spend mobile data on books
          disable: allow downloading without Wi-Fi | fetch books over mobile data too
        - labels: Auto remove | Delete when finished
          called: auto removal | finished book cleanup
          type: switch
          enable: have finished books removed | clear out titles once I'm done
          disable: stop removing finished books | keep titles after I've listened
        - labels: Quality | Download quality
          called: audio quality | quality
          options: Standard | High
- kind: car marketplace
  names: Autotrader | CarGurus | CarMax | mobile.de | Cars.com
  called: car buying | used car
  item: car | listing
  items: Toyota Corolla | Honda Civic | Ford F-150 | Tesla Model 3 | VW Golf | BMW 320d | Mazda CX-5 | Kia Sportage | Subaru Outback | Audi A4 | Nissan Leaf | Jeep Wrangler
  details: $14,500 | 42,000 miles | Great deal | Automatic | One owner
  searches: suv | hybrid | pickup | convertible | seven seater
  facts: Price | Mileage | Year | Fuel
  create:
    labels: Sell my car | Create advert
    icons: sell
    asks: list my vehicle | put my car up for sale | place an ad | advertise my motor | find a buyer
  fields:
    - labels: Make and model | Vehicle
      called: model | car
      holds: item
    - labels: Mileage | Odometer
      called: mileage | miles
      holds: number
    - labels: Asking price | Price
      called: price | asking price
      holds: amount
  sections:
    - labels: Used cars | Pre-owned
      icons: directions_car
      asks: browse second-hand cars | see used stock | find a pre-owned one | look at older models | shop used
    - labels: New cars | Brand new
      icons: new_releases
      asks: see this year's models | browse new vehicles | shop factory fresh | view unregistered cars | look at the latest range
    - labels: Saved | Shortlist
      icons: favorite
      asks: see cars I liked | open my shortlist | view saved vehicles | check my favourites | find the one I hearted
    - labels: My adverts | Selling
      icons: list
      asks: see what I am selling | manage my ads | check views on my advert | open my listings | edit my ad
    - labels: Dealers | Showrooms
      icons: store
      asks: find a dealership | see showrooms nearby | browse dealers | locate a forecourt | view local traders
    - labels: Reviews | Research
      icons: article
      asks: read expert opinions | see road tests | research a model | view reviews | get buying advice
  commands:
    - labels: Value my car | Instant offer
      asks: see what mine is worth | get a valuation | check trade-in value | price my vehicle | get a cash offer
    - labels: Finance calculator | Payments
      icons: calculate
      asks: work out monthly cost | estimate a loan | see what I can afford | calculate repayments | check financing
    - labels: Compare | Side by side
      icons: compare_arrows
      asks: weigh up two cars | compare models | see specs together | line them up | view the differences
    - labels: Filters | Refine
      icons: filter_list
      asks: show only automatics | narrow by mileage | set a budget | filter the cars | limit the year
    - labels: Save search | Create alert
      icons: notifications
      asks: tell me about new matches | save these criteria | set an alert | keep this search | watch for similar cars
    - labels: Location | Distance
      icons: place
      asks: change my postcode | look further away | set the radius | search near me | pick another area
  item-commands:
    - labels: Contact seller | Message
      icons: chat
      asks: ask about {item} | message the owner of {item} | enquire about {item} | see if {item} is available | write to the seller of {item}
    - labels: Test drive | Book test drive
      asks: try out {item} | book a drive in {item} | arrange to see {item} | take {item} for a spin | schedule a viewing of {item}
    - labels: Vehicle history | History check
      icons: history
      asks: see if {item} had accidents | check past owners of {item} | get the report on {item} | view the history of {item} | look up the VIN of {item}
    - labels: Reserve | Pay deposit
      asks: hold {item} for me | reserve {item} | put money down on {item} | secure {item} | leave a deposit for {item}
      danger: true
  settings:
    - labels: Search preferences | Results
      called: search preferences | result options
      rows:
        - labels: Include delivery | Shippable cars
          called: delivered cars | delivery listings
          type: switch
          enable: include cars that can be delivered | show ones they can ship to me
          disable: leave out delivered cars | only show cars I can collect
        - labels: Hide write-offs | Exclude damaged
          called: write-off filter | hiding damaged cars
          type: switch
          enable: keep written-off cars hidden | I don't want to see crashed cars
          disable: show write-offs too | include damaged cars
        - labels: Show price as | Price display
          called: price display | price format
          options: Total | Monthly
    - labels: Alerts | Notifications
      called: alerts | notifications
      rows:
        - labels: Price drops | Reductions
          called: price drop alerts | reduction notices
          type: switch
          enable: tell me when a price is dropped | let me know if a car gets cheaper
          disable: stop telling me prices dropped | no more pings about cheaper cars
        - labels: Sold alerts | Saved car sold
          called: sold alerts | sale notices
          type: switch
          enable: alert me when a saved car sells | tell me if a favourite is gone
          disable: stop alerting me about sold cars | I don't care when a favourite goes
        - labels: New matches | Match frequency
          called: match alerts | alert frequency
          options: Instantly | Daily | Weekly
