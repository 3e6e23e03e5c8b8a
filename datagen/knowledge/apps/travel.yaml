# Travel and transport apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: maps
  names: Maps | Waze | HERE WeGo | OsmAnd | Organic Maps
  called: maps | navigation | GPS
  item: place | location
  items: Central Station | City Library | Riverside Park | Airport Terminal 2 | General Hospital | Science Museum | Harbour Market | Town Hall | Sunset Beach | Westfield Mall | Old Bridge | Botanical Garden
  details: 2.3 km away | Open until 9 PM | 12 min drive | 4.6 stars | Temporarily closed
  searches: gas station | pharmacy near me | parking | museum | ATM
  sections:
    - labels: Saved | My places | Bookmarks
      icons: bookmark
      asks: see the spots I starred | open my pinned locations | view places I want to go | show favourite addresses | find a place I kept
    - labels: Explore | Nearby
      icons: explore
      asks: see what's around me | discover things to do here | browse the neighbourhood | find local attractions | look at what is close
    - labels: Offline maps | Download maps
      icons: download
      asks: use the map without internet | save an area to my phone | get a region for no signal | manage downloaded countries | store a city map
    - labels: Timeline | Location history
      icons: timeline
      asks: see where I've been | check where I went on Monday | view visited places | retrace my day | show my past movements
    - labels: Contribute | Edit the map
      icons: add_location
      asks: add a missing place | fix a wrong street | suggest a map correction | see my contributions | help improve the map
    - labels: Commute | Home & work
      icons: commute
      asks: check my way to the office | see my daily route | view the morning drive | set where I live and work | check the trip home
  commands:
    - labels: My location | Re-center
      icons: my_location
      asks: show where I am | jump to my position | centre the map on me | find me | go back to the blue dot
    - labels: Layers | Map type
      icons: layers
      asks: switch to satellite | show the terrain | change the map style | see aerial imagery | pick an overlay
    - labels: Start | Start navigation | Go now
      icons: navigation
      asks: begin turn-by-turn guidance | guide me there | set off on the route | start driving | begin the journey
    - labels: Add stop | Add waypoint
      asks: go via somewhere else | include a detour | put another destination on the route | stop off on the way | insert a point in the trip
    - labels: Share location | Share ETA
      icons: share_location
      asks: let family see where I am | send my live position | tell a friend when I'll arrive | have someone follow my trip | broadcast my whereabouts
    - labels: Traffic | Live traffic
      icons: traffic
      asks: see the jams | check congestion | show how busy the roads are | look for delays ahead | view road conditions
  item-commands:
    - labels: Directions | Route to
      icons: directions
      asks: find the way to {item} | show how to get to {item} | plan a route to {item} | take me to {item} | work out the drive to {item}
    - labels: Save | Add to favorites
      icons: bookmark
      asks: star {item} | remember {item} | bookmark {item} | keep {item} in my places | pin {item}
    - labels: Street View | 360° view
      asks: look around outside {item} | see {item} from the road | view the panorama at {item} | see the front of {item} | explore {item} at ground level
    - labels: Call | Phone
      icons: call
      asks: ring {item} | dial {item} | speak to someone at {item} | telephone {item} | give {item} a call
  facts: Address | Hours | Distance | Coordinates
  settings:
    - labels: Route options | Routing
      called: route options | routing preferences
      rows:
        - labels: Avoid tolls | Avoid toll roads
          called: toll avoidance | toll-free routes
          type: switch
          enable: keep me off paid roads
          disable: stop avoiding tolls | I don't mind paying for roads
        - labels: Avoid highways | Avoid motorways
          called: highway avoidance | motorway-free routes
          type: switch
          enable: find routes avoiding the highway | stick to smaller roads
          disable: stop avoiding highways | motorways are fine
        - labels: Distance units | Units
          called: distance units | measurement
          options: Automatic | Kilometers | Miles
    - labels: Navigation settings | Voice & display
      called: navigation settings | guidance options
      rows:
        - labels: Voice guidance | Spoken directions
          called: voice directions | the navigation voice
          type: switch
          enable: guide me by voice | say the turns out loud
          disable: stop reading out the turns
        - labels: Speed limits | Show speed limit
          called: speed limits | speed signs
          type: switch
          enable: show what speed I'm limited to | tell me how fast I may drive
          disable: hide the speed limit | I don't need to see how fast I may go
        - labels: Guidance volume | Voice volume
          called: guidance volume | prompt loudness
          type: slider
- kind: ride hailing
  names: Uber | Lyft | Bolt | Grab | Ola
  called: taxi | ride | cab
  item: trip | ride
  items: Airport drop-off | Home to office | Union Square | Grand Hotel | Main Street 14 | Convention Center | North Station | Stadium Gate B | University campus | Ferry terminal | Downtown | City clinic
  details: $14.20 | Yesterday, 8:42 PM | Cancelled | 18 min | Comfort
  searches: airport | train station | downtown | hospital | mall
  create:
    labels: Where to? | Book a ride | Request a ride
    icons: local_taxi
    asks: get me a cab | order a car | call a taxi | enter my destination | hail a lift
  fields:
    - labels: Destination | Drop-off
      called: destination | drop-off point
      holds: item
    - labels: Pickup location | From
      called: pickup | starting point
      holds: address
    - labels: Ride type | Vehicle
      called: ride type | car class
      options: Economy | Comfort | XL
  sections:
    - labels: Your trips | Ride history | Activity
      icons: history
      asks: see my past rides | check last night's taxi | view earlier journeys | look at previous fares | open the trip log
    - labels: Wallet | Payment
      icons: credit_card
      asks: change the card I ride with | see my ride credit | manage how I pay | switch to cash | view payment methods
    - labels: Promotions | Promo codes
      icons: sell
      asks: see my ride discounts | enter a voucher | check for cheaper fares | view active offers | use a coupon
    - labels: Saved places | Favorite addresses
      icons: star
      asks: set my home address | edit usual destinations | see my shortcuts | store the office location | manage frequent stops
    - labels: Safety | Safety toolkit
      icons: shield
      asks: find the emergency tools | see how to stay safe | get help if I feel unsafe | open rider protection | view security features
    - labels: Scooters | Bikes & scooters
      icons: electric_scooter
      asks: rent an e-scooter | find a bike nearby | unlock two wheels | see scooters on the map | hire a bicycle
  commands:
    - labels: Reserve | Schedule | Later
      icons: schedule
      asks: book a car for tomorrow | arrange a pickup in advance | plan a ride ahead | pre-book a taxi | set a future pickup time
    - labels: Cancel ride | Cancel trip
      danger: true
      asks: call off the taxi | say I no longer need the car | scrap my booking | withdraw the request | stop the driver coming
    - labels: Contact driver | Call driver
      icons: call
      asks: ring the cabbie | tell the driver where I'm standing | speak to whoever is picking me up | phone the car | reach my driver
    - labels: Share trip status | Share my ride
      icons: share
      asks: let a friend follow my journey | send my arrival time | show family where the cab is | send a tracking link | keep someone posted on the ride
    - labels: Split fare | Split the cost
      asks: share the price with friends | go halves on the taxi | divide the charge | have passengers chip in | pay only my part
    - labels: Confirm pickup | Confirm pickup spot
      asks: get picked up here | accept this meeting point | use this pin | say this is where I'll wait | lock in the pickup location
  item-commands:
    - labels: Receipt | Get receipt
      icons: receipt
      asks: see the fare breakdown for {item} | get an invoice for {item} | check what {item} cost | view the bill for {item} | show the charges of {item}
    - labels: Rate driver | Rate
      icons: star
      asks: give stars for {item} | review the driver of {item} | score {item} | leave feedback on {item} | say how {item} went
    - labels: Find lost item | I lost something
      asks: report a phone left during {item} | get my bag back from {item} | say I forgot something on {item} | recover belongings from {item} | ask about lost property for {item}
    - labels: Rebook | Ride again
      asks: repeat {item} | take the same route as {item} | book {item} once more | redo {item} | order another car like {item}
  facts: Fare | Distance | Duration | Vehicle
  settings:
    - labels: Ride preferences | Trip preferences
      called: ride preferences | trip options
      rows:
        - labels: Quiet ride | Quiet preferred
          called: quiet mode | silent rides
          type: switch
          enable: let me ride quietly | ask the driver not to chat
          disable: rides don't have to be quiet | I'm happy to chat with the driver
        - labels: Temperature | Cabin temperature
          called: car temperature | cabin climate
          options: No preference | Cool | Warm
        - labels: Wheelchair access | Accessible vehicles
          called: wheelchair access | accessible cars
          type: switch
          enable: make my rides wheelchair accessible | send cars with a ramp
          disable: no need for a wheelchair accessible car | any vehicle will do
    - labels: Safety preferences | Safety settings
      called: safety settings | protection options
      rows:
        - labels: Verify with PIN | Pickup code
          called: PIN verification | the pickup code
          type: switch
          enable: have rides verified by PIN | make the driver ask for a code
          disable: stop verifying rides by PIN | let me get in without a code
        - labels: Record audio | Audio recording
          called: trip recording | audio recording
          type: switch
          enable: have audio recorded on trips | capture what is said in the car
          disable: stop recording audio | don't listen in on my rides
        - labels: RideCheck | Unexpected stop alerts
          called: ride check-ins | long stop alerts
          type: switch
          enable: check on me during rides | ask if I'm okay when the car stops for long
          disable: stop checking on my rides | don't ask if I'm okay at long stops
- kind: flights
  names: Skyscanner | Ryanair | Fly Delta | KAYAK | Emirates | easyJet
  called: flights | airline | flight booking
  item: flight | booking
  items: London to Rome | New York to Miami | Paris to Lisbon | Delhi to Dubai | BA 283 | Berlin to Oslo | Tokyo to Seoul | DL 1142 | Sydney to Auckland | Madrid to Lima | Chicago to Denver | LH 400
  details: Nonstop · 2h 35m | On time | From $129 | Gate B12 | 1 stop
  searches: Barcelona | JFK | Bangkok | Cancun | Amsterdam
  create:
    labels: Book a flight | Find flights | Book
    icons: flight_takeoff
    asks: buy a plane ticket | look for airfares | plan a new journey by air | start a booking | get seats to somewhere
  fields:
    - labels: Trip name | Route
      called: trip name | route
      holds: item
    - labels: From | Leaving from
      called: origin | departure city
      holds: city
    - labels: To | Flying to
      called: destination | arrival city
      holds: city
    - labels: Depart | Departure date
      called: departure date | travel day
      holds: date
    - labels: Cabin | Class
      called: cabin | travel class
      options: Economy | Premium | Business | First
  sections:
    - labels: My trips | Bookings
      icons: luggage
      asks: see my upcoming flights | open my reservations | view the itinerary | check what I've booked | manage my travel
    - labels: Flight status | Arrivals & departures
      icons: flight
      asks: see if the plane is late | check when it lands | look up delays | track a flight | find out if it's on time
    - labels: Boarding passes | Boarding pass
      icons: airplane_ticket
      asks: show my ticket at the gate | bring up the code for security | open my mobile pass | get the barcode to board | view my boarding card
    - labels: Miles | Frequent flyer
      asks: check my air miles | see my tier | view loyalty points | show my membership status | see progress to gold
    - labels: Explore | Everywhere
      icons: travel_explore
      asks: get destination ideas | see where I can fly cheaply | browse places to go | find holiday inspiration | discover getaways
    - labels: Airport maps | Airport guide
      icons: map
      asks: find my way round the terminal | locate the lounge | see where the gate is | view the terminal layout | get around the airport
  commands:
    - labels: Check in | Online check-in
      asks: confirm I'm flying tomorrow | register for my flight | skip the airport desk | do the web check-in | get checked in
    - labels: Swap airports | Reverse route
      icons: swap_vert
      asks: flip origin and destination | search the other direction | switch from and to | turn the route around | exchange the two cities
    - labels: One way | One-way
      asks: fly without a return | get a single ticket | look for outbound only | drop the flight back | book just one leg
    - labels: Travelers | Passengers
      icons: person
      asks: change how many are flying | add a child | book for two adults | set the number of people | include an infant
    - labels: Track prices | Get price alerts
      icons: notifications
      asks: tell me when fares drop | watch this route | monitor the ticket cost | notify me of cheaper seats | follow the airfare
    - labels: Nonstop only | Direct flights
      asks: avoid layovers | hide connecting flights | fly straight there | leave out stopovers | show routes with no changes
  item-commands:
    - labels: Choose seat | Seat map
      icons: airline_seat_recline_normal
      asks: get a window on {item} | pick where to sit on {item} | move to the aisle on {item} | reserve legroom for {item} | select my place on {item}
    - labels: Add bags | Baggage
      icons: luggage
      asks: bring a suitcase on {item} | buy luggage for {item} | increase my allowance on {item} | check a bag for {item} | take extra weight on {item}
    - labels: Change flight | Rebook
      asks: move {item} to another day | reschedule {item} | swap {item} for a later one | alter the date of {item} | fly earlier than {item}
    - labels: Cancel booking | Cancel trip
      danger: true
      asks: call off {item} | give up my ticket for {item} | drop {item} | void {item} | cancel {item}
  facts: Departure | Arrival | Gate | Seat | Booking reference
  settings:
    - labels: Travel preferences | Flying preferences
      called: travel preferences | flight defaults
      rows:
        - labels: Seat preference | Preferred seat
          called: seat preference | favourite seat
          options: Window | Aisle | No preference
        - labels: Meal | Special meal
          called: meal choice | in-flight food
          options: Standard | Vegetarian | Kosher | Halal
        - labels: Include nearby airports | Nearby airports
          called: nearby airports | alternative airports
          type: switch
          enable: have airports near me included | look at other places to fly from too
          disable: stop including nearby airports | search only the airport I picked
    - labels: Flight alerts | Trip notifications
      called: flight alerts | travel notifications
      rows:
        - labels: Gate changes | Gate updates
          called: gate alerts | gate change notices
          type: switch
          enable: tell me if my gate is changed | keep me posted on where to board
          disable: don't tell me when the gate is changed | no more pings about where to board
        - labels: Check-in reminder | Check-in opens
          called: check-in reminders | the check-in alert
          type: switch
          enable: remind me to check in | tell me when I can get my boarding pass
          disable: don't remind me to check in | no more nudges to get my boarding pass
        - labels: Bag tracking | Baggage updates
          called: luggage updates | bag alerts
          type: switch
          enable: track my bags | tell me where my suitcase is
          disable: stop tracking my bags | I don't need news about my suitcase
- kind: hotels
  names: Booking.com | Airbnb | Hotels.com | Agoda | Expedia
  called: hotel | accommodation | hotel booking
  item: hotel | stay
  items: Grand Plaza Hotel | Seaview Resort | Old Town Loft | Airport Inn | Alpine Lodge | Harbour Suites | Garden Guesthouse | Central Hostel | Lakeside Cabin | Palm Villa | Royal Court | Riverside B&B
  details: $142 per night | 8.9 Fabulous | Free cancellation | 0.4 mi from centre | Breakfast included
  searches: Paris | beach resort | Kyoto | pet friendly | Las Vegas
  sections:
    - labels: Bookings | Trips | Reservations
      icons: luggage
      asks: see where I'm staying | open my confirmation | view upcoming stays | check the room I booked | find past reservations
    - labels: Saved | Wishlists
      icons: favorite
      asks: see hotels I liked | open my shortlist | view hearted stays | show places I kept | compare my favourites
    - labels: Deals | Last-minute offers
      icons: sell
      asks: find a cheap room tonight | see discounted stays | browse hotel bargains | check special rates | view the sale
    - labels: Car rental | Cars
      icons: directions_car
      asks: hire a vehicle | get wheels for the trip | compare rental cars | book something to drive | rent a car
    - labels: Attractions | Experiences | Things to do
      icons: attractions
      asks: find tours | book an activity | see sightseeing tickets | browse excursions | plan a day out
    - labels: Genius | Member rewards
      asks: check my loyalty level | see free nights earned | view member perks | show my stamps | open the rewards programme
  commands:
    - labels: Select dates | Check-in - Check-out
      icons: calendar_month
      asks: choose when I stay | set the nights | change my arrival day | pick the travel period | stay a day longer
    - labels: Rooms and guests | Guests | Who
      icons: person
      asks: say how many are coming | add a child to the stay | ask for two rooms | set the party size | change the number of adults
    - labels: Map | Map view
      icons: map
      asks: see where the hotels are | browse by location | show prices on a map | look at the area | view stays geographically
    - labels: Filter | Filters
      icons: tune
      asks: show only places with a pool | narrow the results | set my nightly budget | limit to four stars | refine the hotel list
    - labels: Message host | Contact property
      icons: chat
      asks: write to the owner | ask reception a question | request a late arrival | get in touch with the hotel | chat with my host
    - labels: Cancel reservation | Cancel booking
      danger: true
      asks: call off my stay | give up the room | say I'm not coming | drop the reservation | undo my hotel booking
  item-commands:
    - labels: Reserve | Book now
      danger: true
      asks: get a room at {item} | book {item} | secure my nights at {item} | make a reservation for {item} | stay at {item}
    - labels: Amenities | Facilities
      asks: see if {item} has wifi | check what {item} offers | find out about parking at {item} | list the features of {item} | see whether {item} has a gym
    - labels: Guest reviews | Reviews
      asks: read what visitors said of {item} | check opinions on {item} | see feedback about {item} | find out if {item} is good | view ratings for {item}
    - labels: House rules | Policies
      asks: see if {item} allows pets | check the smoking rule at {item} | read the terms of {item} | find quiet hours for {item} | view what's allowed at {item}
  facts: Price per night | Check-in | Check-out | Guest rating
  settings:
    - labels: Price display | Prices
      called: price display | pricing options
      rows:
        - labels: Include taxes and fees | Show total price
          called: all-in prices | taxes in prices
          type: switch
          enable: show prices with tax included | I want to see the full cost
          disable: stop including taxes | show just the base rate
        - labels: Currency | Display currency
          called: currency | money unit
          options: USD | EUR | Property's currency
        - labels: Member prices | Show member rates
          called: member rates | loyalty prices
          type: switch
          enable: show what members pay | I want to see my loyalty deals
          disable: hide prices for members | only list the public rates
    - labels: Stay preferences | Room preferences
      called: room preferences | stay options
      rows:
        - labels: Bed type | Preferred bed
          called: bed type | bed size
          options: King | Queen | Twin
        - labels: Non-smoking | Smoke-free rooms
          called: non-smoking rooms | smoke-free preference
          type: switch
          enable: find rooms where nobody smokes | I can't stand the smell of cigarettes
          disable: include rooms for smokers | I don't mind cigarettes
        - labels: Traveling for work | Business travel
          called: business travel | work trip mode
          type: switch
          enable: mark this as work travel | treat this as a business trip
          disable: note that I'm not working on this trip | treat this as a holiday
- kind: public transport
  names: Citymapper | Moovit | Transit | Trainline | DB Navigator
  called: transit | bus and train | public transport
  item: line | route
  items: Bus 42 | Red Line | Tram 7 | Airport Express | Night bus N9 | Circle Line | Ferry F1 | S3 Eastbound | Metro M2 | Coastal Rail | Bus 118 | Campus Shuttle
  details: In 4 min | Platform 2 | Minor delays | Every 10 min | Good service
  searches: Central Station | bus 42 | airport | Market Street | tram 7
  sections:
    - labels: Departures | Live times
      icons: departure_board
      asks: see when the next bus comes | check what leaves soon | open the live board | find my next train | see how long I must wait
    - labels: My tickets | Tickets
      icons: confirmation_number
      asks: show my pass to the inspector | open the fare I bought | get my barcode for the barrier | view valid tickets | find my e-ticket
    - labels: Plan a journey | Trip planner
      icons: route
      asks: work out how to get there | find a connection | get from A to B | look up a route across town | see which trains to take
    - labels: Service alerts | Disruptions
      icons: warning
      asks: check for delays | see if there's a strike | view engineering works | find out what's not running | read about closures
    - labels: Stations | Nearby stops
      icons: location_on
      asks: find the closest bus stop | see where to catch a train | locate a metro entrance | show stops around me | list local stations
    - labels: Network map | Metro map
      icons: map
      asks: see the subway diagram | view all lines at once | open the tube map | look at the fare zones | show the system plan
  commands:
    - labels: Buy ticket | Purchase fare
      asks: pay for my journey | get a day pass | purchase a single | get a return fare | buy a monthly pass
    - labels: Activate ticket | Validate
      asks: start using my pass | stamp my ticket | make the fare valid | begin the ticket's time | validate before boarding
    - labels: Arrive by | Set arrival time
      asks: get there before nine | plan backwards from my meeting | say when I must be there | choose when to arrive | reach it in time
    - labels: Top up card | Add value
      asks: put money on my travel card | reload the transit pass | refill my fare balance | add credit for the bus | recharge the smartcard
    - labels: Later trains | Show later
      asks: see the following services | load more connections after these | look for something later | view subsequent departures | catch one after that
    - labels: Get off alert | Stop reminder
      icons: notifications_active
      asks: wake me at my stop | tell me when to hop off | warn me before my station | make sure I don't miss the stop | buzz when we're close
  item-commands:
    - labels: Timetable | Full schedule
      asks: see all the times for {item} | find the last run of {item} | check Sunday hours of {item} | view when {item} runs | open the schedule of {item}
    - labels: Stops | Calling points
      asks: see where {item} calls | list the stations on {item} | check if {item} passes my street | view every halt of {item} | show where {item} goes
    - labels: Live location | Track vehicle
      asks: see where {item} is now | follow {item} on the map | watch {item} approach | locate {item} | track {item} in real time
    - labels: Pin line | Add to favorites
      icons: push_pin | star
      asks: keep {item} at the top | star {item} | save {item} | make {item} a favourite | remember {item}
  facts: Next departure | Platform | Operator | Fare
  settings:
    - labels: Journey options | Route preferences
      called: journey options | planner settings
      rows:
        - labels: Step-free routes | Wheelchair accessible
          called: step-free access | accessible routes
          type: switch
          enable: avoid stairs on my journeys
          disable: routes with steps are fine | I can manage stairs
        - labels: Walking speed | Walking pace
          called: walking speed | pace on foot
          options: Slow | Normal | Fast
        - labels: Prefer | Optimize for
          called: route priority | preferred route
          options: Fastest | Fewest transfers | Least walking
    - labels: Ticket settings | Fares
      called: ticket settings | fare options
      rows:
        - labels: Passenger type | Concession
          called: fare type | concession
          options: Adult | Student | Senior | Child
        - labels: Auto-renew pass | Renew automatically
          called: pass renewal | auto-renew
          type: switch
          enable: have my pass renewed automatically | buy the next one when it runs out
          disable: stop renewing my pass | I'll buy the next one myself
        - labels: Expiry reminder | Ticket expiry alert
          called: expiry reminders | expiry warnings
          type: switch
          enable: remind me before my ticket expires | warn me when my pass is running out
          disable: don't remind me when tickets expire | no more warnings about passes running out
- kind: parcel tracking
  names: 17TRACK | AfterShip | DHL | UPS | FedEx | InPost
  called: parcel tracker | package tracking | courier
  item: parcel | package | shipment
  items: New headphones | Birthday present | Printer ink | Winter boots | Passport documents | Phone case | Book order | Bike parts | Laptop repair | Coffee beans | Curtains | Board game
  details: Out for delivery | In transit | Delivered Monday | Held at customs | Ready for pickup
  searches: boots | DHL | delivered | books | 1Z999
  create:
    labels: Add tracking number | Track a package | Add shipment
    icons: add
    asks: follow a new parcel | enter a tracking code | start watching a delivery | put in the number from the seller | register a package
  fields:
    - labels: Package name | Nickname
      called: name | nickname
      holds: item
    - labels: Tracking number | Shipment number
      called: tracking number | code
      holds: number
    - labels: Carrier | Courier
      called: carrier | delivery company
      options: DHL | UPS | FedEx | USPS
  sections:
    - labels: In transit | Incoming
      icons: local_shipping
      asks: see what's on its way | check parcels I'm expecting | view active deliveries | show what hasn't arrived | list moving shipments
    - labels: Delivered | Received
      asks: see what already came | view completed deliveries | check which parcels arrived | show finished shipments | list packages I got
    - labels: Sent | Outgoing
      asks: see what I posted | check parcels I shipped | view my dispatches | follow things I mailed | show outbound packages
    - labels: Locations | Drop-off points | Lockers
      icons: location_on
      asks: find a post office | see where to hand in a parcel | locate a locker | look for a service point | show the nearest depot
    - labels: Get a quote | Rates
      icons: calculate
      asks: see what postage costs | estimate the shipping price | compare delivery fees | calculate the cost to send | check the tariffs
    - labels: Claims | File a claim
      asks: report a damaged parcel | get compensation | say a package went missing | check my complaint | claim for a loss
  commands:
    - labels: Ship | Send a parcel
      asks: post a package | buy a shipping label | mail a box | create a shipment | dispatch something
    - labels: Scan barcode | Scan label
      icons: barcode_scanner
      asks: read the code with the camera | capture the number from the sticker | scan the slip | open the scanner | avoid typing the code
    - labels: Schedule a pickup | Book collection
      asks: have a courier collect it | arrange a home collection | get the driver to fetch my box | request a pickup | have it taken from my door
    - labels: Open locker | Open remotely
      asks: unlock the compartment | pop the locker door | collect from the machine | release my parcel from the box | open the hatch
    - labels: Refresh all | Update status
      icons: refresh
      asks: check for new scans | get the latest tracking | reload the statuses | see if anything moved | fetch updates
    - labels: Vacation hold | Hold my mail
      asks: pause deliveries while I'm away | keep parcels until I'm back | stop the post for a week | suspend drop-offs | hold everything for my holiday
  item-commands:
    - labels: Reschedule | Change delivery date
      asks: have {item} come another day | postpone {item} | pick a new day for {item} | delay {item} | arrange redelivery of {item}
    - labels: Redirect | Deliver elsewhere
      asks: send {item} to a neighbour | change the address of {item} | reroute {item} | divert {item} to a shop | have {item} go to my office
    - labels: Copy tracking number | Copy number
      icons: content_copy
      asks: grab the code of {item} | put the number of {item} on the clipboard | copy the ID for {item} | get the reference of {item} to paste | copy the code for {item}
    - labels: Proof of delivery | Delivery photo
      asks: see who signed for {item} | check where {item} was left | view the doorstep picture of {item} | get evidence {item} arrived | show the signature for {item}
  facts: Tracking number | Carrier | Estimated delivery | Weight
  settings:
    - labels: Tracking | Tracking options
      called: tracking settings | tracking options
      rows:
        - labels: Import from email | Auto-import orders
          called: email import | inbox scanning
          type: switch
          enable: have orders imported from my email | find parcels in my inbox
          disable: stop importing from my email | stay out of my inbox
        - labels: Translate updates | Auto-translate
          called: translation | translated statuses
          type: switch
          enable: have updates translated | put statuses in my language
          disable: stop translating updates | leave statuses in the original language
        - labels: Check every | Refresh interval
          called: refresh rate | update frequency
          options: 1 hour | 6 hours | 1 day
    - labels: Delivery preferences | My deliveries
      called: delivery preferences | drop-off settings
      rows:
        - labels: Safe place | Leave at
          called: safe place | drop-off spot
          options: Front porch | Garage | Back door | Reception
        - labels: Require signature | Signature on delivery
          called: signature requirement | signing for parcels
          type: switch
          enable: make me sign for parcels | don't hand it over without a signature
          disable: deliver without me signing | no signature needed
        - labels: Leave with neighbour | Neighbor delivery
          called: neighbour delivery | leaving it next door
          type: switch
          enable: have parcels left with a neighbour | drop it next door if I'm out
          disable: stop leaving parcels with neighbours | never drop it next door
