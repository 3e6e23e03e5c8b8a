# Question, inspiration, music streaming, marketplace and superstore apps: their controls, settings and how people ask for them (model-labelled).
- kind: questions and answers
  names: Quora | Stack Exchange | Brainly
  called: Q&A | questions
  item: question | topic
  items: How do planes fly? | Why is the sky blue? | Best way to learn Python? | Is coffee healthy? | How to save money? | What is inflation? | How do vaccines work? | Why do cats purr? | Is an MBA worth it? | How to sleep better? | What is dark matter? | Where to visit in Italy?
  details: 24 answers | Last followed 2h | 1.1K views | No answer yet | 8 followers
  searches: history | careers | physics | health | investing
  facts: Answers | Followers | Views
  create:
    labels: Add question | Ask
    icons: add_circle
    asks: ask a question | add my question | put a query to people | start a new question | tap the ask button
  fields:
    - labels: Your question | Question
      called: question | query
      holds: item
    - labels: Link | Context link
      called: link | source
      holds: url
  sections:
    - labels: Answer | Questions for you
      icons: edit_square
      asks: find questions to answer | open the answer tab | see questions for me | go to suggested questions | view what I could answer
    - labels: Spaces | Your Spaces
      icons: groups
      asks: open spaces | see my spaces | browse topic groups | go to the spaces tab | view joined spaces
    - labels: Following | Followed
      icons: list_alt
      asks: open the following feed | see writers I follow | view followed content | go to following | read updates I follow
    - labels: Answer requests | Requests
      icons: inbox
      asks: see answer requests | check who asked me | open my requests | view requested answers | go to requests
    - labels: Drafts | Answer drafts
      icons: draft
      asks: open my drafts | see unfinished answers | resume a draft | view saved drafts | continue what I was writing
    - labels: Bookmarks | Saved answers
      icons: bookmark
      asks: open my bookmarks | see saved answers | view bookmarked posts | find answers I kept | go to bookmarks
    - labels: Your content & stats | Stats
      icons: bar_chart
      asks: see my stats | check my content views | open my statistics | view how my answers perform | go to content stats
    - labels: Monetization | Earnings
      icons: paid
      asks: check my earnings | open monetization | see how to earn | view creator income | go to the monetize page
  commands:
    - labels: Create Space | Create a Space
      icons: add
      asks: create a space | start my own space | make a topic group | set up a new space | add a space
    - labels: Discover Spaces | Discover
      icons: explore
      asks: discover new spaces | find spaces to join | explore more spaces | see suggested spaces | look for other groups
    - labels: Add credential | Add employment credential
      icons: work
      asks: add a credential | show my job title | list my qualifications | enter my employment | add my expertise
    - labels: Add topics | Knows about
      icons: tag
      asks: add topics I know | choose my subjects | edit known topics | pick areas of knowledge | add a new topic
    - labels: Try Quora+ | Quora+
      icons: star
      asks: try Quora plus | unlock paid answers | read without ads | see the subscription | join the plus plan
    - labels: Create Post | Post
      icons: edit
      asks: write a post | share some thoughts | create a new post | start a blog entry | open the post editor
    - labels: Add language | Languages
      icons: language
      asks: add another language | read in Spanish | choose content languages | open language options | use a different language
    - labels: Most recent | Recent
      icons: sort
      asks: sort by recent | show newest answers first | order answers by date | see the latest answers | pick most recent
    - labels: All related | Related answers
      icons: filter_list
      asks: show related answers | include similar questions | see all related | view related content | switch to related ones
    - labels: Continue Reading | Read more
      icons: expand_more
      asks: read the full answer | expand the text | continue reading it | show the rest | see more of this
  item-commands:
    - labels: Answer | Write answer
      icons: edit
      asks: answer {item} | write an answer to {item} | respond to {item} | give my answer on {item} | reply to {item}
    - labels: Follow | Follow question
      icons: rss_feed
      asks: follow {item} | get updates on {item} | track {item} | watch {item} for answers | subscribe to {item}
    - labels: Pass | Pass on question
      icons: block
      asks: pass on {item} | skip {item} | decline to answer {item} | dismiss {item} | say no to {item}
    - labels: Request | Request answers
      icons: person_add
      asks: request answers for {item} | ask an expert about {item} | invite writers to {item} | get someone to answer {item} | send requests for {item}
    - labels: Answer later | Save to answer
      icons: schedule
      asks: answer {item} later | come back to {item} | keep {item} for later | postpone {item} | put off {item}
    - labels: Merge questions | Merge
      icons: merge
      asks: merge {item} | mark {item} as duplicate | combine {item} with another | join {item} to a similar one | merge duplicates of {item}
  settings:
    - labels: Privacy | Privacy settings
      called: privacy options | profile privacy
      rows:
        - labels: Allow search engines to index your name | Search indexing
          called: search indexing | search engine visibility
          type: switch
          enable: have my name indexed by search engines | let people find me on Google
          disable: stop my name being indexed | keep me out of Google results
        - labels: Allow comments on your answers | Comments
          called: answer comments | commenting
          type: switch
          enable: let people comment on my answers | I want readers to reply under what I write
          disable: don't let anyone comment on my answers | no more replies under what I write
        - labels: Who can send you messages | Inbox preferences
          called: message permission | who messages me
          options: Anyone | People I follow | No one
    - labels: Email & Notifications | Emails
      called: email settings | notification options
      rows:
        - labels: Quora Digest | Digest emails
          called: digest | digest emails
          type: switch
          enable: email me the digests | I want a roundup of top stories in my inbox
          disable: no more digests | stop mailing me story roundups
        - labels: New answers | Answer alerts
          called: answer alerts | new answer emails
          type: switch
          enable: tell me when a question is answered | I want to hear when someone responds
          disable: don't tell me when questions get answered | no more pings about responses
        - labels: Upvotes | Upvote alerts
          called: upvote notifications | vote alerts
          type: switch
          enable: tell me when I get upvoted | I want to know when people like my posts
          disable: stop telling me I was upvoted | I don't care to hear who liked my posts
- kind: visual inspiration and collages
  names: Pinterest | Pinterest Lite | We Heart It
  called: ideas | inspiration
  item: pin | idea
  items: Small kitchen ideas | Fall outfits | Wedding arch | Easy dinners | Nail designs | Balcony garden | DIY shelves | Tattoo sketches | Cozy bedroom | Party decor | Braided hair | Watercolor tips
  details: 2.3k saves | Promoted | 48 Pins | Secret | Picked for you
  searches: home decor | outfits | recipes | hairstyles | crafts
  facts: Saves | Board | Source
  create:
    labels: Create Pin | Pin
    icons: add
    asks: create a pin | upload my own idea | make a new pin | add a pin | start pinning my photo
  fields:
    - labels: Title | Add a title
      called: title | pin name
      holds: item
    - labels: Link | Destination link
      called: link | website
      holds: url
  sections:
    - labels: All | Home feed
      icons: home
      asks: open the home feed | see all ideas | go to my main feed | browse pins for me | view the all tab
    - labels: Boards | Your boards
      icons: dashboard
      asks: see my boards | open the boards tab | view my pin collections | go to boards | list boards I made
    - labels: Pins | All Pins
      icons: push_pin
      asks: see all my pins | open the pins tab | view everything I pinned | show saved pins | go to my pins
    - labels: Collages | Your collages
      icons: auto_awesome_mosaic
      asks: see my collages | open the collage tab | view cutout boards | go to collages | browse collages I made
    - labels: Created | Created by you
      icons: brush
      asks: see pins I created | open the created tab | view my own uploads | show what I published | go to created
    - labels: Updates | Notifications
      icons: notifications
      asks: check my updates | see recent alerts | open notifications | tap the bell | view new activity
    - labels: Inbox | Messages
      icons: chat
      asks: open my inbox | see messages | check pins friends sent | go to chats | read my conversations
    - labels: Shop | Shopping
      icons: shopping_bag
      asks: shop for products | open the shop tab | see buyable pins | browse things to buy | go to shopping
  commands:
    - labels: Create board | New board
      icons: add
      asks: create a board | make a new board | start a pin collection | add another board | set up a board
    - labels: Organize | Organize Pins
      icons: drive_file_move
      asks: organize my pins | rearrange this board | tidy up the board | reorder the pins | sort pins around
    - labels: More ideas | Find more ideas
      icons: auto_awesome
      asks: find more ideas | get similar inspiration | see suggestions for this board | show more like these | explore related ideas
    - labels: Add section | New section
      icons: playlist_add
      asks: add a section | divide the board | create a subsection | make a board section | split into sections
    - labels: Invite collaborators | Add collaborators
      icons: group_add
      asks: invite a collaborator | let friends add pins | make it a group board | add people to the board | collaborate with someone
    - labels: Keep this board secret | Make secret
      icons: lock
      asks: make the board secret | hide this board | keep it private | set it to secret | stop others seeing it
    - labels: Refine your recommendations | Tune your home feed
      icons: tune
      asks: tune my feed | adjust my recommendations | change my interests | refine what I see | fix my suggestions
    - labels: Lens | Camera search
      icons: photo_camera
      asks: search with my camera | use the lens | search by photo | snap to find ideas | tap the camera icon
    - labels: Archive board | Archive
      icons: archive
      asks: archive this board | put the board away | retire an old board | move it to archive | shelve the board
    - labels: Merge board | Merge
      icons: merge
      asks: merge two boards | combine with another board | join these boards | merge this one | fold it into another
  item-commands:
    - labels: Save | Save Pin
      icons: push_pin
      asks: save {item} | pin {item} | add {item} to a board | keep {item} | tap save on {item}
    - labels: Visit | Visit site
      icons: open_in_new
      asks: visit the site of {item} | open the source of {item} | go to the link in {item} | see the website for {item} | follow {item} to its page
    - labels: Download image | Download
      icons: download
      asks: download {item} | save {item} to my gallery | get the image of {item} | store {item} on my phone | download the picture from {item}
    - labels: Hide Pin | See less like this
      icons: visibility_off
      asks: hide {item} | see less like {item} | remove {item} from my feed | stop showing {item} | dismiss {item}
    - labels: Add to collage | Use in collage
      icons: content_cut
      asks: add {item} to a collage | cut out {item} | use {item} in my collage | make a cutout of {item} | collage {item}
    - labels: Add note | Note to self
      icons: note_add
      asks: add a note to {item} | write a reminder on {item} | annotate {item} | jot something about {item} | leave myself a note on {item}
  settings:
    - labels: Social permissions | Permissions
      called: social settings | interaction options
      rows:
        - labels: Allow comments on your Pins | Comments
          called: pin comments | commenting
          type: switch
          enable: let people comment on my Pins | I want feedback under my pictures
          disable: stop people commenting on my Pins | no more remarks under my pictures
        - labels: Show similar products | Shopping recommendations
          called: similar products | product suggestions
          type: switch
          enable: suggest a product like the one pictured | let me shop the look
          disable: stop recommending things to shop for | hide the lookalike items
        - labels: Mentions | Who can mention you
          called: mentions | mention permission
          options: Anyone | People you follow | No one
    - labels: Profile visibility | Visibility
      called: visibility settings | profile privacy
      rows:
        - labels: Private profile | Make profile private
          called: private profile | hidden profile
          type: switch
          enable: give my profile some privacy | only let people I approve see my page
          disable: i don't need privacy on my profile | make my page public
        - labels: Search privacy | Hide from search engines
          called: search privacy | search hiding
          type: switch
          enable: keep my profile hidden from searches | don't let Google list me
          disable: make my profile searchable | let Google list me
        - labels: Show all Pins | Show Pins on profile
          called: pins on profile | pin visibility
          type: switch
          enable: have every Pin shown on my profile | display everything I saved in one place
          disable: stop showing every Pin on my profile | hide the full list of what I saved
- kind: streaming music and mixes
  names: Spotify | Deezer | YouTube Music
  called: music | music streaming
  item: song | track
  items: Midnight Drive | Summer Rain | Golden Days | Slow Burn | City Lights | Ocean Eyes | Paper Planes | Wildfire | Home Again | Neon Heart | Blue Morning | Runaway
  details: 3:42 | Single | Explicit | Downloaded | Lyrics
  searches: jazz | workout | lofi | top hits | rock
  facts: Artist | Album | Duration
  create:
    labels: Create playlist | New playlist
    icons: add
    asks: create a playlist | make a new playlist | start a song list | add a playlist | build my own playlist
  fields:
    - labels: Playlist name | Give your playlist a name
      called: name | playlist title
      holds: item
    - labels: Add description | Description
      called: description | blurb
      holds: sentence
  sections:
    - labels: Your Library | Library
      icons: library_music
      asks: open my library | see my saved music | go to the library tab | view my collection | show my playlists
    - labels: Liked Songs | Favorites
      icons: favorite
      asks: open liked songs | see tracks I liked | view my favorite music | go to my likes | show hearted songs
    - labels: Made For You | Your mixes
      icons: auto_awesome
      asks: see mixes made for me | open my daily mixes | find Discover Weekly | view personalized playlists | go to made for you
    - labels: New Releases | What's New
      icons: new_releases
      asks: see new releases | check the latest albums | find newly released music | open what's new | browse fresh songs
    - labels: Podcasts | Podcasts & Shows
      icons: podcasts
      asks: open podcasts | browse talk shows | switch to the podcast tab | find an episode | see podcast shows
    - labels: Audiobooks | Books
      icons: menu_book
      asks: browse audiobooks | find a book to hear | open the audiobook section | see narrated books | go to audiobooks
    - labels: Recents | Recently played
      icons: history
      asks: see recently played | open my listening history | find what I just heard | view recent tracks | go to recents
    - labels: Live Events | Concerts
      icons: confirmation_number
      asks: find concerts near me | open live events | see upcoming gigs | browse tour dates | check live shows
  commands:
    - labels: Shuffle | Smart Shuffle
      icons: shuffle
      asks: shuffle the songs | play in random order | turn on shuffle | mix up the tracks | tap the shuffle icon
    - labels: Repeat | Repeat one
      icons: repeat
      asks: repeat this song | loop the track | play it over again | turn on repeat | keep it looping
    - labels: Connect to a device | Devices
      icons: speaker
      asks: play on my speaker | connect another device | change the audio output | see available devices | listen on the TV
    - labels: Sleep timer | Stop audio in
      icons: bedtime
      asks: set a sleep timer | stop music after a while | turn off when I sleep | open the timer | end playback in 30 minutes
    - labels: Start a Jam | Jam
      icons: group
      asks: start a jam | listen together with friends | host a group session | begin a jam session | let friends pick songs
    - labels: Blend | Create a Blend
      icons: join_inner
      asks: create a blend | mix tastes with a friend | make a blend playlist | blend with someone | combine our music tastes
    - labels: Lyrics | Show lyrics
      icons: lyrics
      asks: show the lyrics | read the song's words | sing along | open lyrics | see the words
    - labels: Go to queue | Queue
      icons: queue_music
      asks: open the queue | see what plays next | view upcoming songs | check my play queue | show the lineup
    - labels: Next | Skip
      icons: skip_next
      asks: skip this song | play the next track | go to next | jump ahead one song | tap the skip button
    - labels: Add artists | Follow artists
      icons: person_add
      asks: add some artists | follow more singers | pick favorite artists | choose artists to follow | add a band
  item-commands:
    - labels: Add to queue | Queue song
      icons: add_to_queue
      asks: queue {item} | play {item} afterwards | add {item} to my queue | line up {item} | put {item} next
    - labels: Go to song radio | Song radio
      icons: radio
      asks: start radio from {item} | hear songs like {item} | open the radio for {item} | play music similar to {item} | make a station from {item}
    - labels: View artist | Go to artist
      icons: person
      asks: see the artist of {item} | open the singer of {item} | view who sings {item} | go to the band behind {item} | visit the artist page for {item}
    - labels: View album | Go to album
      icons: album
      asks: open the album of {item} | see which record has {item} | view the album with {item} | go to the album for {item} | show the release of {item}
    - labels: View credits | Song credits
      icons: info
      asks: see credits for {item} | check who wrote {item} | view producers of {item} | open the credits of {item} | find the composer of {item}
    - labels: Hide song | Hide in this playlist
      icons: remove_circle
      asks: hide {item} | don't play {item} | always skip {item} | exclude {item} | block {item} here
  settings:
    - labels: Playback | Playback settings
      called: playback options | listening controls
      rows:
        - labels: Gapless playback | Gapless
          called: gapless playback | no gaps
          type: switch
          enable: play albums without gaps | have songs run straight into each other
          disable: leave a gap between songs | I want a short pause after each track
        - labels: Automix | Smooth transitions
          called: automix | song transitions
          type: switch
          enable: mix songs together automatically | blend one track into the next
          disable: stop mixing my songs together | let each track end before the next begins
        - labels: Normalize volume | Volume normalization
          called: volume normalization | even loudness
          type: switch
          enable: keep the volume normalized | make every song equally loud
          disable: stop normalizing the volume | leave each track at its own loudness
    - labels: Media quality | Audio Quality
      called: quality settings | sound quality
      rows:
        - labels: Wi-Fi streaming quality | Wi-Fi streaming
          called: wifi quality | streaming quality
          options: Low | Normal | High | Very high
        - labels: Download using cellular | Cellular downloads
          called: cellular downloads | downloads on data
          type: switch
          enable: allow downloading on mobile data | let me save songs away from Wi-Fi
          disable: no downloading on mobile data | wait for Wi-Fi to save songs
        - labels: Canvas | Looping visuals
          called: canvas | looping videos
          type: switch
          enable: show the visual loops | I want little clips behind my songs
          disable: stop looping clips behind songs | just show still album art
- kind: everything store with membership
  names: Amazon Shopping | Amazon | Flipkart
  called: shopping | store
  item: product | item
  items: Wireless earbuds | Air fryer | USB-C cable | Yoga mat | Desk lamp | Water bottle | Phone case | Coffee pods | Backpack | Electric toothbrush | Dog bed | Smart plug
  details: $24.99 | Prime delivery | Best Seller | Only 3 left | Arrives tomorrow
  searches: headphones | laptop | shoes | toys | charger
  facts: Price | Brand | Sold by
  sections:
    - labels: Your Orders | Orders
      icons: package_2
      asks: open the tab that lists my orders | see my orders | view past purchases | check order history | go to your orders
    - labels: Buy Again | Reorder
      icons: replay
      asks: buy something again | reorder a past item | open buy again | see things to repurchase | find my usual items
    - labels: Today's Deals | Deals
      icons: sell
      asks: see today's deals | browse discounts | open the deals page | check current offers | find lightning deals
    - labels: Your Lists | Wish List
      icons: list
      asks: open my lists | see my wishlist | view saved products | go to my shopping list | check the wish list
    - labels: Cart | Basket
      icons: shopping_cart
      asks: open my cart | view the basket | tap the cart icon | see what I'm buying | go to the shopping cart
    - labels: Subscribe & Save | Subscriptions
      icons: autorenew
      asks: see my subscriptions | manage repeat deliveries | open subscribe and save | view recurring orders | check auto deliveries
    - labels: Shop by Department | Departments
      icons: category
      asks: browse departments | shop by category | see all product categories | open the department list | view store sections
    - labels: Prime | Prime membership
      icons: verified
      asks: open Prime | see membership benefits | manage my Prime | check my membership | go to the Prime page
  commands:
    - labels: Proceed to checkout | Proceed to Buy
      icons: shopping_cart_checkout
      asks: go to checkout | proceed to buy | check out my cart | continue to payment | start checking out
    - labels: Deliver to | Update location
      icons: location_on
      asks: change the delivery address | set my zip code | update my location | choose where to deliver | ship somewhere else
    - labels: Redeem a gift card | Gift card balance
      icons: redeem
      asks: redeem my gift card | enter a claim code | add a gift card | use a voucher | apply gift credit
    - labels: 4 Stars & Up | Customer Reviews
      icons: star
      asks: filter by four stars | show highly rated items | keep only good ratings | select 4 stars and up | filter on reviews
    - labels: "Price: Low to High | Lowest price"
      icons: sort
      asks: sort by lowest price | show cheapest first | order by rising price | pick low to high | list the least expensive
    - labels: Brands | Brand
      icons: filter_list
      asks: filter by brand | choose a manufacturer | open the brand filter | pick a brand | narrow to one maker
    - labels: Get It by Tomorrow | One-Day delivery
      icons: local_shipping
      asks: show next day delivery | filter by fast shipping | get it tomorrow | see items arriving tomorrow | choose one day delivery
    - labels: Amazon Lens | Scan barcode
      icons: photo_camera
      asks: search with a photo | scan a barcode | open the lens | find it by camera | use image search
    - labels: This order contains a gift | Add gift options
      icons: featured_seasonal_and_gifts
      asks: mark it as a gift | add gift wrap | include a gift message | choose gift options | send it as a present
    - labels: Place your order | Place order
      asks: place my order | confirm the purchase | finish and pay | submit the order | complete my order
      danger: true
  item-commands:
    - labels: Add to Cart | Add to Basket
      icons: add_shopping_cart
      asks: add {item} to my cart | put {item} in the basket | tap add for {item} | cart {item} | drop {item} in the cart
    - labels: Buy Now | Buy with 1-Click
      icons: bolt
      asks: buy {item} now | purchase {item} right away | order {item} immediately | get {item} with one click | instantly buy {item}
      danger: true
    - labels: Save for later | Move to saved
      icons: bookmark
      asks: save {item} for later | keep {item} for another time | set {item} aside | move {item} to saved items | hold off on {item}
    - labels: Track package | Track shipment
      icons: local_shipping
      asks: track {item} | see where {item} is | check delivery of {item} | follow the shipment of {item} | find when {item} arrives
    - labels: Return or replace items | Return item
      icons: assignment_return
      asks: return {item} | send {item} back | get a replacement for {item} | start a return of {item} | exchange {item}
    - labels: Write a product review | Write a review
      icons: rate_review
      asks: review {item} | rate {item} | write feedback on {item} | leave a review for {item} | give my opinion of {item}
  settings:
    - labels: Notifications | Shopping alerts
      called: notification settings | alert options
      rows:
        - labels: Shipment notifications | Delivery updates
          called: shipping alerts | delivery updates
          type: switch
          enable: notify me when my order ships | keep me posted on my package
          disable: stop notifying me about shipments | I don't need to hear where my package is
        - labels: Watched and waitlisted deals | Deal alerts
          called: deal alerts | watched deals
          type: switch
          enable: alert me when a deal I watch starts | tell me when my saved offers go live
          disable: stop alerting me to deals I watch | no more pings about saved offers
        - labels: Personalized recommendations | Recommendations
          called: recommendations | product suggestions
          type: switch
          enable: recommend things based on my taste | I want picks made for me
          disable: stop personalizing what I see | no more picks based on my history
    - labels: Country & Language | Region
      called: region settings | country options
      rows:
        - labels: Currency | Pay in
          called: currency | display currency
          options: USD | EUR | GBP
        - labels: Country/Region | Store country
          called: country | store region
          options: United States | Canada | India
        - labels: Language | Shopping language
          called: language | app language
          options: English | Español | Deutsch
- kind: superstore with curbside pickup
  names: Walmart | Target | Meijer
  called: superstore | store
  item: item | product
  items: Whole milk | Bananas | Paper towels | Laundry detergent | Large eggs | Diapers | 55 inch TV | Kids bike | Cat litter | Frozen pizza | Bath towels | Motor oil
  details: Rollback | Aisle A12 | Pickup today | $3.48 | Out of stock
  searches: milk | bread | toys | tv | shampoo
  facts: Price | Aisle | Unit price
  sections:
    - labels: My Items | Reorder
      icons: favorite
      asks: open my items | see what I usually buy | reorder my essentials | go to the my items tab | view frequent purchases
    - labels: Services | Store services
      icons: apps
      asks: open the services tab | see store services | browse in-store help | view available services | go to services
    - labels: Pharmacy | Prescriptions
      icons: local_pharmacy
      asks: open the pharmacy | refill a prescription | see my medications | go to pharmacy services | check my prescriptions
    - labels: Purchase history | Purchases
      icons: receipt_long
      asks: see my purchase history | view past orders | open my receipts | check what I bought | list earlier purchases
    - labels: Grocery | Grocery & Essentials
      icons: local_grocery_store
      asks: shop for groceries | open the grocery section | browse food items | go to essentials | see supermarket goods
    - labels: Rollbacks & more | Savings
      icons: sell
      asks: see the rollbacks | browse price cuts | open savings | find discounted items | view clearance deals
    - labels: Registries | Registry
      icons: redeem
      asks: open my registry | see the baby registry | view gift registries | find a wedding registry | go to registries
    - labels: Auto Care Center | Auto care
      icons: directions_car
      asks: open auto care | book an oil change | see tire services | go to the car center | find vehicle service
  commands:
    - labels: Reserve a time | Reserve pickup or delivery
      icons: schedule
      asks: reserve a time slot | book a pickup time | choose my slot | schedule the order | pick a time window
    - labels: Change store | Store finder
      icons: store
      asks: change my store | find a nearby store | choose another location | switch stores | set my local store
    - labels: Curbside pickup | Pickup
      icons: directions_car
      asks: choose pickup | collect it at the store | switch to curbside | select the pickup option | pick it up myself
    - labels: Delivery | Delivery from store
      icons: local_shipping
      asks: choose delivery | have it brought home | switch to home delivery | select the delivery option | get it delivered
    - labels: Check in | I'm on my way
      icons: where_to_vote
      asks: check in for pickup | tell the store I'm coming | say I'm on the way | let them know I arrived | start check-in
    - labels: Scan & Go | Scan and go
      icons: barcode_scanner
      asks: use scan and go | scan items as I shop | skip the checkout line | start self scanning | open scan & go
    - labels: Check a price | Price checker
      icons: qr_code_scanner
      asks: check a price | see what this costs | open the price checker | scan for the price | look up shelf price
    - labels: Store map | View store map
      icons: map
      asks: open the store map | see the aisle layout | view the floor plan | find my way inside | show the map
    - labels: Walmart Pay | Pay in store
      icons: payments
      asks: open Walmart Pay | pay with my phone | use in-store payment | pay at the register | bring up mobile pay
    - labels: Try Walmart+ | Join Walmart+
      icons: add
      asks: try Walmart plus | start the free trial | join the membership | see member benefits | get the plus plan
  item-commands:
    - labels: Add | Add to cart
      icons: add
      asks: add {item} | put {item} in my cart | add {item} to the order | tap add on {item} | get {item} in the basket
    - labels: Choose substitution | Substitutions
      icons: swap_horiz
      asks: pick a substitute for {item} | choose a backup for {item} | set a replacement for {item} | allow swapping {item} | edit substitutions for {item}
    - labels: Increase quantity | Add one more
      icons: add_circle
      asks: add another {item} | increase the quantity of {item} | get one more {item} | raise the count of {item} | tap plus on {item}
    - labels: Add to list | Save to list
      icons: playlist_add
      asks: add {item} to my list | save {item} to a list | list {item} for later | put {item} on the shopping list | note {item} in my list
    - labels: Check nearby stores | Check availability
      icons: store
      asks: check stock of {item} | see which stores have {item} | find {item} nearby | check availability for {item} | look for {item} at other stores
    - labels: Remove | Remove from cart
      icons: delete
      asks: remove {item} | take {item} out of the cart | delete {item} | drop {item} from my order | get rid of {item}
      danger: true
  settings:
    - labels: Communication preferences | Communications
      called: communication settings | contact options
      rows:
        - labels: Order updates by text | Text updates
          called: text updates | order texts
          type: switch
          enable: text me about my orders | I want an SMS when my purchase is ready
          disable: stop texting me about orders | no more SMS about my purchases
        - labels: Weekly ad | Savings emails
          called: weekly ad | savings emails
          type: switch
          enable: send me the ads every week | keep me posted on the latest bargains
          disable: stop sending ads every week | no more bargain flyers in my inbox
        - labels: Back in stock alerts | Stock alerts
          called: stock alerts | restock notices
          type: switch
          enable: alert me when things are restocked | tell me when a sold-out item returns
          disable: stop alerting me to restocks | I don't care when sold-out items return
    - labels: Order preferences | Pickup and delivery
      called: order settings | pickup options
      rows:
        - labels: Allow substitutions | Substitute items
          called: substitutions | replacements
          type: switch
          enable: have missing items substituted | pick something similar if mine is sold out
          disable: never substitute anything | just refund what is sold out
        - labels: No bags | Bagless pickup
          called: bagless orders | skipping bags
          type: switch
          enable: don't bag my groceries | I will bring my own totes
          disable: have my groceries bagged | pack my order in carriers for me
        - labels: Drop-off preference | Drop-off
          called: drop-off | handoff method
          options: Leave at my door | Meet at my door
