# Insurance, carrier, parking, cinema, bill splitting and AI chat apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: insurance
  names: GEICO | Lemonade | State Farm | Aviva
  called: insurance | insurer
  item: policy | plan
  items: Auto | Renters | Home | Travel | Term life | Motorcycle | Dental | Pet cover | Boat | Gadget | Umbrella | Contents
  details: Active | Renews 4 May | $84 a month | Lapsed | 2 drivers
  searches: deductible | glass | flood | claim | towing
  facts: Premium | Deductible | Policy number
  create:
    labels: Get a quote | New quote
    icons: add
    asks: price new cover | request a quote | insure something else | see what a policy costs | get an estimate
  fields:
    - labels: Product | Insurance type
      called: product | type
      holds: item
    - labels: Start date | Cover starts
      called: start date | first day
      holds: date
  sections:
    - labels: Claims | My claims
      icons: assignment
      asks: track my claim | check payout status | view past claims | see how the repair is going | open the claims centre
    - labels: ID cards | Proof of insurance
      icons: badge
      asks: show I am insured | pull up my card | view proof of cover | get my ID | find the card for police
    - labels: Billing | Payments
      icons: payments
      asks: see when money is due | view my bills | check past payments | open billing | see what I was charged
    - labels: Documents | Paperwork
      icons: description
      asks: read my contract | find my certificate | view documents | see letters sent to me | open the paperwork
    - labels: Discounts | Savings
      icons: sell
      asks: lower my premium | see ways to save | view discounts | check for bundle deals | find cheaper rates
    - labels: Driving score | Safe driver
      icons: speed
      asks: see how well I drive | check my score | review my trips | view braking events | open driver feedback
  commands:
    - labels: File a claim | Report an incident
      asks: report an accident | start a claim | tell them about damage | say my bike was stolen | claim for a loss
    - labels: Roadside assistance | Breakdown
      icons: car_repair
      asks: get a tow truck | get help with a flat | report a breakdown | request a jump start | call roadside help
    - labels: Pay now | Make a payment
      asks: pay my premium | settle the bill | pay what is due | clear my balance | send this month's payment
      danger: true
    - labels: Contact agent | My agent
      icons: call
      asks: talk to my broker | phone the agent | reach an adviser | speak to someone | call my representative
    - labels: Find a repair shop | Garages
      asks: locate a body shop | find an approved mechanic | see garages nearby | get my car fixed | look for a repairer
    - labels: Upload photos | Add evidence
      icons: photo_camera
      asks: send damage pictures | attach evidence | upload an image | photograph the dent | add proof of damage
  item-commands:
    - labels: Coverage | What's covered
      asks: see what {item} includes | check limits of {item} | view cover on {item} | read benefits of {item} | find exclusions in {item}
    - labels: Renew | Renew policy
      asks: extend {item} | renew {item} | keep {item} another year | continue {item} | roll {item} over
    - labels: Add person | Add driver
      icons: person_add
      asks: put my partner on {item} | add a driver to {item} | include someone in {item} | name another person on {item} | cover my son under {item}
    - labels: Cancel policy | End cover
      asks: terminate {item} | cancel {item} | stop {item} | end my cover under {item} | drop {item}
      danger: true
  settings:
    - labels: Billing preferences | Payment options
      called: billing preferences | payment setup
      rows:
        - labels: AutoPay | Automatic payments
          called: autopay | direct debit
          type: switch
          enable: pay my bills automatically | take the money when it's due
          disable: stop paying automatically | I'll settle each bill myself
        - labels: Paperless | Go paperless
          called: paperless billing | electronic letters
          type: switch
          enable: stop sending me paper | I want my documents electronically
          disable: go back to paper | send my documents by post
        - labels: Pay plan | Instalments
          called: payment plan | instalments
          options: Monthly | Quarterly | Yearly
    - labels: Alerts | Notifications
      called: alerts | notifications
      rows:
        - labels: Claim updates | Claim status
          called: claim updates | claim alerts
          type: switch
          enable: keep me updated on claims | tell me how my case is going
          disable: stop updating me on claims | no more news about my case
        - labels: Renewal reminders | Expiry notice
          called: renewal reminders | expiry notices
          type: switch
          enable: remind me to renew | warn me before my policy runs out
          disable: don't remind me to renew | no more notices about my policy ending
        - labels: Storm warnings | Weather alerts
          called: storm warnings | hail alerts
          type: switch
          enable: warn me about storms | tell me when hail is coming
          disable: stop warning me about storms | no more bad weather pings
- kind: mobile carrier
  names: My Verizon | T-Life | My Vodafone | Airtel
  called: carrier | mobile network
  item: line | SIM
  items: Main line | Work phone | Tablet | Watch | Kids phone | Hotspot | Travel eSIM | Spare SIM | Broadband | Family line | Prepaid | Car Wi-Fi
  details: 4.2 GB left | Unlimited | Resets in 9 days | Suspended | 5G
  searches: roaming | puk | esim | bill | voicemail
  facts: Data left | Minutes | Contract ends
  create:
    labels: Add a line | New line
    icons: add
    asks: get another number | add a phone line | order an extra SIM | put someone on my account | open a new line
  fields:
    - labels: Nickname | Line name
      called: nickname | name
      holds: item
    - labels: Number to keep | Current number
      called: number | phone number
      holds: phone
  sections:
    - labels: Usage | Data usage
      icons: data_usage
      asks: check how much data is left | see minutes used | view my usage | track my gigabytes | check my allowance
    - labels: Bills | My bill
      icons: receipt
      asks: see what I owe | view last month's charges | open my invoice | check the bill | read my statement
    - labels: Plans | My plan
      icons: sim_card
      asks: compare tariffs | see my package | browse plans | find an unlimited deal | view my contract
    - labels: Add-ons | Extras
      icons: add_circle
      asks: buy more data | see extra bundles | browse add-ons | get a booster | view optional packs
    - labels: Rewards | Perks
      icons: redeem
      asks: see my freebies | claim a perk | view rewards | check loyalty gifts | see customer treats
    - labels: Shop | Devices
      icons: smartphone
      asks: browse new phones | buy a handset | open the shop | look at accessories | see the latest devices
  commands:
    - labels: Top up | Recharge
      asks: add credit | recharge my phone | refill the balance | top up my account | load more money
      danger: true
    - labels: Roaming | Travel pass
      icons: public
      asks: use my phone abroad | check roaming rates | get a travel pass | see overseas prices | prepare for a trip
    - labels: Network status | Coverage
      icons: cell_tower
      asks: check for outages | see the signal map | view coverage | find out if service is down | check 5G in my area
    - labels: Activate SIM | Install eSIM
      asks: set up my new SIM | activate the card | download an eSIM | get my chip working | start the activation
    - labels: Find a store | Stores
      icons: store
      asks: locate a branch | see shops near me | find a store nearby | visit in person | check opening hours
    - labels: Speed test | Test connection
      icons: speed
      asks: measure my internet | run a speed check | see how fast it is | test the download rate | check my ping
  item-commands:
    - labels: Upgrade | Check eligibility
      asks: get a new phone for {item} | upgrade {item} | see if {item} is eligible | trade in {item} | replace the handset on {item}
    - labels: Suspend | Report lost
      asks: block {item} | report {item} stolen | suspend {item} | freeze {item} | pause service on {item}
      danger: true
    - labels: Get PUK | PUK code
      asks: unlock {item} | show the PUK for {item} | get the unblock code of {item} | fix a locked PIN on {item} | find the PUK of {item}
    - labels: Spend cap | Set limit
      asks: cap spending on {item} | limit {item} | set a budget for {item} | avoid overage on {item} | restrict charges on {item}
  settings:
    - labels: Call services | Calling
      called: call options | calling features
      rows:
        - labels: Wi-Fi calling | VoWiFi
          called: wifi calling | calls over wifi
          type: switch
          enable: route my calls over Wi-Fi | let me phone through my home internet
          disable: don't call over Wi-Fi | keep calls on the cell network
        - labels: Spam filter | Scam block
          called: spam blocking | robocall filter
          type: switch
          enable: have spam filtered out | block robocalls
          disable: stop filtering spam | let every call through
        - labels: Voicemail | Visual voicemail
          called: voicemail | answering service
          type: switch
          enable: send missed calls to voicemail | let callers leave a message
          disable: I don't want voicemails | stop callers leaving messages
    - labels: Controls | Restrictions
      called: account controls | restrictions
      rows:
        - labels: Content filter | Adult content bar
          called: content filter | adult block
          type: switch
          enable: have adult content filtered | block mature sites
          disable: stop filtering content | let me reach adult sites
        - labels: Premium numbers | Premium SMS
          called: premium services | paid texts
          type: switch
          enable: allow premium-rate numbers | let me use paid text services
          disable: bar premium-rate numbers | block paid text services
        - labels: Data warning | Usage alert
          called: data warning | usage alert
          options: 50% | 80% | 100%
- kind: parking
  names: ParkMobile | EasyPark | RingGo | SpotHero
  called: parking | car park
  item: car park | spot
  items: Central Garage | Zone 4102 | Airport Long Stay | Market Street | Station Lot | Riverside | Mall Level 2 | Stadium East | Hospital | Old Town | Harbour Deck | Library Lot
  details: $2 an hour | 34 spaces | Max 2 h | Covered | 300 m away
  searches: airport | downtown | overnight | stadium | garage
  facts: Rate | Spaces | Height limit
  sections:
    - labels: Map | Nearby
      icons: map
      asks: find a space near me | see lots around here | open the map | look for somewhere to park | view nearby garages
    - labels: Active sessions | Current
      icons: timer
      asks: check my time left | see the running meter | view active parking | see when it expires | open the current session
    - labels: History | Receipts
      icons: history
      asks: see where I parked before | get a receipt | view past stays | check old charges | open parking history
    - labels: Vehicles | My cars
      icons: directions_car
      asks: change my number plate | see my cars | manage vehicles | edit the registration | add a rental car
    - labels: Permits | Season tickets
      icons: badge
      asks: see my resident pass | buy monthly parking | view permits | renew a season ticket | get a visitor permit
    - labels: Reservations | Bookings
      icons: event
      asks: see spaces I booked | view upcoming reservations | open my bookings | check tomorrow's spot | find my prebooked pass
  commands:
    - labels: Start parking | Pay and park
      asks: pay the meter | begin my stay | start the session | park here now | pay for this space
      danger: true
    - labels: Extend | Add time
      icons: more_time
      asks: stay longer | add another hour | extend my parking | feed the meter | push back the expiry
    - labels: Stop parking | End session
      asks: stop the meter | say I am leaving | end my stay | finish parking | stop being charged
      danger: true
    - labels: Find my car | Locate vehicle
      icons: near_me
      asks: show where I left it | walk back to my car | locate my vehicle | find where I parked | guide me to the car
    - labels: Enter zone | Zone number
      asks: type the code on the sign | enter a location number | input the zone | key in the area code | give the bay number
    - labels: EV charging | Chargers
      icons: ev_station
      asks: find a plug | show charging bays | charge my electric car | see EV spots | locate a charger
  item-commands:
    - labels: Reserve | Book
      asks: hold a space at {item} | book {item} | reserve {item} | prebook {item} | secure a bay in {item}
    - labels: Directions | Navigate
      icons: directions
      asks: drive to {item} | get a route to {item} | take me to {item} | navigate to {item} | show the way to {item}
    - labels: Rates | Prices
      asks: see what {item} costs | check prices at {item} | view the tariff of {item} | show fees for {item} | look up rates at {item}
    - labels: Favourite | Save
      icons: star
      asks: remember {item} | star {item} | save {item} for later | add {item} to favourites | bookmark {item}
  settings:
    - labels: Reminders | Alerts
      called: reminders | alerts
      rows:
        - labels: Expiry reminder | Before time ends
          called: expiry warning | reminder time
          options: 5 min | 10 min | 15 min
        - labels: SMS confirmation | Text receipts
          called: text confirmations | SMS receipts
          type: switch
          enable: confirm my parking by SMS | text me a receipt
          disable: stop confirming by SMS | don't text me receipts
        - labels: Drive-away alert | Motion reminder
          called: drive-away alert | leaving reminder
          type: switch
          enable: alert me when I drive away | remind me to end parking as I leave
          disable: no alerts when driving away | don't nudge me as I leave
    - labels: Parking preferences | Preferences
      called: parking preferences | spot options
      rows:
        - labels: Automatic entry | Camera parking
          called: plate recognition | automatic entry
          type: switch
          enable: let me enter automatically | have the camera read my plate
          disable: stop letting me in automatically | don't scan my plate
        - labels: Accessible spaces | Disabled bays
          called: accessible spots | wheelchair bays
          type: switch
          enable: show spaces with accessibility | I need wheelchair parking
          disable: hide accessible spaces | I don't need wheelchair bays
        - labels: Walking distance | Search radius
          called: walking distance | radius
          type: slider
- kind: cinema
  names: AMC Theatres | Fandango | Cineworld | ODEON
  called: cinema | movie ticket
  item: film | movie
  items: Dune | Wicked | Inside Out 2 | Oppenheimer | Barbie | Gladiator II | Moana 2 | Wonka | Paddington | Twisters | Nosferatu | Elemental
  details: PG-13 | 2 h 10 min | IMAX | Opens Friday | Comedy
  searches: horror | imax | kids | tonight | 3d
  facts: Runtime | Rating | Director
  sections:
    - labels: Now showing | In theaters
      icons: movie
      asks: see what is on | browse current films | view movies playing today | check what's showing | find a film for tonight
    - labels: Coming soon | Upcoming
      icons: event
      asks: see future releases | view upcoming films | check what opens next month | see what is coming | browse next week's premieres
    - labels: My tickets | Bookings
      icons: confirmation_number
      asks: show my entry code | see what I booked | open my tickets | find my reservation | get the barcode for the usher
    - labels: Cinemas | Theatres
      icons: place
      asks: find a screen near me | list theatres | see nearby cinemas | browse venues | view locations
    - labels: Food & drinks | Snacks
      icons: fastfood
      asks: order popcorn | see the snack menu | get a soda | browse concessions | preorder food
    - labels: Membership | Rewards
      icons: loyalty
      asks: check my points | see member perks | open my membership | view rewards | join the movie club
  commands:
    - labels: Select seats | Seat map
      icons: event_seat
      asks: choose where to sit | pick my seats | see the seating plan | get the back row | find two places together
    - labels: Change date | Date
      icons: calendar_today
      asks: look at tomorrow | pick another day | switch the date | check Saturday instead | see weekend listings
    - labels: Format | Experience
      icons: filter_list
      asks: show only IMAX | filter by format | find 3D screenings | choose the screen type | pick Dolby
    - labels: Redeem voucher | Promo code
      asks: use my coupon | enter a promo | redeem a free pass | apply a discount | type my voucher number
    - labels: Gift cards | Buy a gift card
      icons: card_giftcard
      asks: give a movie night | buy a present | send a gift card | treat a friend | get a gift certificate
    - labels: Refund | Cancel booking
      asks: get my money back | return my tickets | cancel the order | ask for a refund | give up my seats
      danger: true
  item-commands:
    - labels: Showtimes | Times
      icons: schedule
      asks: see when {item} plays | check times for {item} | find screenings of {item} | view the schedule of {item} | see when {item} starts
    - labels: Trailer | Watch trailer
      icons: play_arrow
      asks: preview {item} | play the trailer of {item} | see a clip of {item} | watch the teaser for {item} | get a taste of {item}
    - labels: Watchlist | Want to see
      icons: bookmark
      asks: save {item} for later | add {item} to my list | remember {item} | bookmark {item} | say I want to see {item}
    - labels: Cast | Cast & crew
      asks: see who is in {item} | view actors of {item} | check who made {item} | show the cast of {item} | list the stars of {item}
  settings:
    - labels: Accessibility | Access needs
      called: accessibility | access needs
      rows:
        - labels: Subtitled showings | Open captions
          called: subtitles | captioned screenings
          type: switch
          enable: show screenings with subtitles | I need captions at the movies
          disable: leave out subtitled showings | I don't need captions
        - labels: Audio description | Described showings
          called: audio description | narration
          type: switch
          enable: find audio described films | I need the action narrated
          disable: skip described showings | I don't need narration
        - labels: Wheelchair spaces | Accessible seating
          called: wheelchair seats | accessible seating
          type: switch
          enable: show spaces for wheelchairs | I need step-free seats
          disable: hide wheelchair spaces | regular seats are fine
    - labels: Alerts | Notifications
      called: alerts | notifications
      rows:
        - labels: Tickets on sale | Presales
          called: presale alerts | on-sale notices
          type: switch
          enable: tell me when ticket sales start | let me know as booking opens
          disable: no more ticket sale alerts | don't tell me when booking opens
        - labels: Offers | Promotions
          called: offers | deal messages
          type: switch
          enable: tell me what's on offer | send me cinema deals
          disable: stop sending offers | no more deals please
        - labels: Show reminder | Remind me
          called: show reminder | reminder time
          options: 30 min | 1 hour | 3 hours
- kind: bill splitting
  names: Splitwise | Tricount | Settle Up | Spliit
  called: bill splitting | shared expenses
  item: expense | bill
  items: Dinner | Rent | Taxi | Groceries | Cabin | Electricity | Petrol | Concert | Pizza night | Internet | Ski passes | Drinks
  details: You owe $12 | You lent $40 | Split equally | Settled | 4 people
  searches: rent | trip | dinner | taxi | march
  facts: Total | Paid by | Your share
  create:
    labels: Add expense | New expense
    icons: add
    asks: log a shared cost | add a bill | enter what I spent | split something new | note a purchase
  fields:
    - labels: Description | Title
      called: description | name
      holds: item
    - labels: Amount | Cost
      called: amount | price
      holds: amount
    - labels: Paid by | Payer
      called: payer | who paid
      holds: person
  sections:
    - labels: Groups | My groups
      icons: groups
      asks: see my trips and households | open the groups | view shared pots | find the flat group | list my circles
    - labels: Friends | People
      icons: person
      asks: see who I split with | view my friends | open the people list | find a flatmate | browse contacts
    - labels: Balances | Who owes whom
      icons: balance
      asks: see who owes me | check my debts | view the balance | find what I owe | see where we stand
    - labels: Activity | Recent
      icons: history
      asks: see latest changes | view recent activity | check who edited what | open the feed | see updates
    - labels: Totals | Charts
      icons: pie_chart
      asks: see overall spending | view the charts | check the trip total | break down by category | show spending graphs
    - labels: Recurring | Repeating bills
      icons: repeat
      asks: see monthly costs | view repeating charges | manage recurring bills | check automatic entries | list regular expenses
  commands:
    - labels: Settle up | Record payment
      asks: pay my friend back | clear my debt | settle the balance | mark us as even | record a repayment
      danger: true
    - labels: Remind | Send reminder
      icons: notifications
      asks: nudge them to pay | chase my money | send a reminder | ask for repayment | poke the debtor
      danger: true
    - labels: Scan receipt | Scan
      icons: photo_camera
      asks: photograph the check | scan the bill | read items off a receipt | snap the slip | capture the receipt
    - labels: Invite | Add member
      icons: person_add
      asks: bring a friend in | invite someone | add my roommate | share the join link | include another person
    - labels: Export | Export as CSV
      icons: download
      asks: get a spreadsheet | export the expenses | download the records | save as CSV | send it to Excel
    - labels: Convert currency | Exchange
      icons: currency_exchange
      asks: turn it all into euros | convert the amounts | apply exchange rates | use one currency | switch totals to dollars
  item-commands:
    - labels: Adjust split | Split unequally
      asks: divide {item} differently | change shares of {item} | split {item} by percent | leave someone out of {item} | adjust who pays for {item}
    - labels: Comment | Add comment
      icons: comment
      asks: ask about {item} | comment on {item} | leave a remark on {item} | discuss {item} | write under {item}
    - labels: Category | Change category
      asks: categorise {item} | file {item} under food | change the type of {item} | classify {item} | pick a category for {item}
    - labels: Delete | Delete expense
      icons: delete
      asks: remove {item} | erase {item} | delete {item} | take {item} off the tab | get rid of {item}
      danger: true
  settings:
    - labels: Group settings | Splitting
      called: group options | split settings
      rows:
        - labels: Simplify debts | Smart settle
          called: debt simplification | fewer repayments
          type: switch
          enable: have our debts simplified | settle up in fewer payments
          disable: stop simplifying debts | keep exactly who owes whom
        - labels: Default split | Split method
          called: default split | split method
          options: Equally | Shares | Percent
        - labels: Currency | Default currency
          called: currency | money unit
          options: USD | EUR | GBP
    - labels: Notifications | Emails
      called: notifications | email alerts
      rows:
        - labels: Expense added | New expenses
          called: new expense alerts | bill alerts
          type: switch
          enable: tell me when someone adds an expense | ping me about new bills
          disable: stop announcing added expenses | no more pings about new bills
        - labels: Someone pays me | Payments
          called: payment alerts | repayment notices
          type: switch
          enable: tell me when I get paid | let me know when money comes in
          disable: don't tell me when I'm paid | stay quiet about money coming in
        - labels: Monthly summary | Digest
          called: monthly summary | digest
          type: switch
          enable: summarize each month for me | send me a spending recap
          disable: stop the monthly summaries | no more spending recaps
- kind: AI chat
  names: ChatGPT | Claude | Gemini | Perplexity | Copilot
  called: AI | chatbot | assistant
  item: chat | conversation
  items: Trip to Rome | Cover letter | Python bug | Dinner ideas | Birthday poem | Tax question | Workout plan | Essay outline | Logo ideas | Spanish practice | Budget help | Book summary
  details: Today | Yesterday | 14 messages | Shared | Last week
  searches: recipe | code | email | travel | resume
  facts: Model | Created | Messages
  create:
    labels: New chat | New conversation
    icons: edit_square
    asks: ask something new | start a fresh chat | begin another topic | open a blank thread | start over with the bot
  fields:
    - labels: Topic | Title
      called: topic | title
      holds: item
    - labels: Message | Ask anything
      called: prompt | question
      holds: sentence
  sections:
    - labels: History | Recents
      icons: history
      asks: see earlier chats | find what I asked before | open my history | view past conversations | list recent threads
    - labels: Projects | Spaces
      icons: folder
      asks: open my workspaces | view projects | see grouped chats | go to my spaces | browse chat folders
    - labels: Explore | Assistants
      icons: explore
      asks: discover custom bots | browse assistants | find a specialised bot | explore what others built | see featured bots
    - labels: Library | Images
      icons: photo_library
      asks: see pictures I generated | open my library | view my creations | browse AI art | find an image it made
    - labels: Memory | Saved memories
      icons: psychology
      asks: see what it knows about me | manage memories | view remembered facts | check what it stored | edit its memory
    - labels: Upgrade | Get Pro
      icons: star
      asks: see paid plans | go premium | raise my limits | upgrade my account | look at subscriptions
  commands:
    - labels: Voice mode | Talk
      icons: mic
      asks: speak to the assistant | start a voice chat | ask out loud | talk instead of typing | go hands-free
    - labels: Attach | Add files
      icons: attach_file
      asks: upload a document | attach a photo | give it a PDF | add a file | include a screenshot
    - labels: Regenerate | Try again
      icons: refresh
      asks: get a different answer | redo the reply | regenerate that | retry the response | have it answer again
    - labels: Model | Switch model
      asks: pick a smarter model | use the faster AI | change the engine | choose another version | switch models
    - labels: Stop | Stop generating
      icons: stop
      asks: interrupt the answer | make it stop writing | cut the reply short | halt the response | stop the output
    - labels: Read aloud | Listen
      icons: volume_up
      asks: hear the answer | have it spoken | read the reply to me | play it as audio | listen to the response
  item-commands:
    - labels: Rename | Edit title
      icons: edit
      asks: retitle {item} | rename {item} | give {item} a new name | call {item} something else | change the title of {item}
    - labels: Share | Share link
      icons: share
      asks: send {item} to a friend | get a link to {item} | share {item} | make {item} public | let others read {item}
    - labels: Archive | Archive chat
      icons: archive
      asks: put {item} away | archive {item} | hide {item} from the list | shelve {item} | store {item} out of sight
    - labels: Delete | Delete chat
      icons: delete
      asks: erase {item} | remove {item} | delete {item} | wipe {item} | get rid of {item}
      danger: true
  settings:
    - labels: Personalization | Customize
      called: personalisation | response options
      rows:
        - labels: Tone | Response style
          called: tone | answer style
          options: Concise | Friendly | Formal
        - labels: Follow-up suggestions | Suggestions
          called: suggested prompts | follow-ups
          type: switch
          enable: suggest follow-up questions | give me ideas for what to ask next
          disable: stop suggesting follow-ups | don't propose what to ask next
        - labels: Web search | Browse the web
          called: web access | online lookups
          type: switch
          enable: let it search the web | look things up online
          disable: stop searching the web | answer without going online
    - labels: Data controls | Privacy
      called: data controls | privacy
      rows:
        - labels: Improve the model | Allow training
          called: model training | data sharing
          type: switch
          enable: help with improving the model | you may train on my chats
          disable: don't train on my chats | keep my data out of the model
        - labels: Save chats | Keep history
          called: chat saving | history
          type: switch
          enable: have my chats saved | remember past conversations
          disable: stop saving chats | don't store my conversations
        - labels: Keep recordings | Store audio
          called: voice recordings | audio storage
          type: switch
          enable: have my recordings kept | hold on to my voice clips
          disable: stop keeping recordings | don't save my voice
