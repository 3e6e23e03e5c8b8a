# Auction, takeaway, ride, home rental and travel booking apps: their controls, settings and how people ask for them (model-labelled).
- kind: online auctions
  names: eBay | Catawiki | Tradera
  called: auction | bidding
  item: listing | item
  items: Vintage camera | Pokemon cards | Leather jacket | Used iPad | Vinyl records | Silver coin | Lego castle | Road bike | Pocket watch | Game console | Antique vase | Guitar pedal
  details: 5 bids | 2d 4h left | or Best Offer | Pre-owned | Free shipping
  searches: sneakers | watches | cards | car parts | lego
  facts: Current bid | Condition | Time left
  create:
    labels: List an item | Create listing
    icons: sell
    asks: list an item | sell something | create a new listing | put an item up for sale | start a listing
  fields:
    - labels: Title | Item title
      called: title | listing name
      holds: item
    - labels: Starting bid | Price
      called: starting bid | price
      holds: amount
  sections:
    - labels: My eBay | Account
      icons: person
      asks: open My eBay | see my account overview | go to my page | tap the profile tab | view my account
    - labels: Watchlist | Watching
      icons: favorite
      asks: open my watchlist | see items I'm watching | view watched listings | go to watching | check things I'm tracking
    - labels: Bids & offers | Bidding
      icons: gavel
      asks: see my bids | check offers I made | view auctions I'm in | open bids and offers | check if I'm winning
    - labels: Purchases | Purchase history
      icons: shopping_bag
      asks: see my purchases | view what I bought | open items I won | check past orders | go to purchases
    - labels: Selling | Selling overview
      icons: sell
      asks: open the selling tab | see what I'm selling | view my active listings | go to the seller page | check my sales
    - labels: Saved searches | Saved
      icons: saved_search
      asks: see saved searches | open searches I follow | view my search alerts | go to saved | check stored searches
    - labels: Recently viewed | Viewed items
      icons: history
      asks: see recently viewed | find an item I looked at | open my viewing history | show listings I opened | go to viewed items
    - labels: My Garage | Motors
      icons: garage
      asks: open my garage | see my saved vehicles | find parts for my car | go to motors | view the garage
  commands:
    - labels: Auction | Auctions only
      icons: gavel
      asks: show auctions only | filter by auction | see items to bid on | pick the auction format | list open auctions
    - labels: Buy It Now | Fixed price
      asks: show buy it now items | filter by fixed price | hide the auctions | see instant buy listings | pick the buy now filter
    - labels: "Ending soonest | Time: ending soonest"
      icons: timer
      asks: sort by ending soon | see what ends first | order by time left | show closing auctions | pick ending soonest
    - labels: Condition | Item condition
      icons: filter_list
      asks: filter by condition | show only used items | choose new or used | open the condition filter | select item condition
    - labels: Sold items | Completed items
      icons: check_circle
      asks: show sold listings | see what these sold for | filter by sold | view completed sales | check past sale prices
    - labels: Save this search | Save search
      icons: favorite
      asks: save this search | alert me to new matches | follow these results | keep the search | remember this query
    - labels: Item location | Location
      icons: location_on
      asks: filter by item location | show nearby sellers | choose where it ships from | limit to my country | set the location filter
    - labels: Free shipping | Free postage
      icons: local_shipping
      asks: show free shipping only | filter out postage fees | pick free delivery | see items shipped free | select free postage
    - labels: Print shipping label | Get shipping label
      icons: print
      asks: print a shipping label | get the postage label | make a mailing label | prepare my parcel label | create the label
    - labels: Payouts | View payouts
      icons: payments
      asks: see my payouts | check my seller funds | view money earned | open payout details | see when I get paid
  item-commands:
    - labels: Place bid | Submit bid
      icons: gavel
      asks: bid on {item} | place a bid for {item} | raise my bid on {item} | enter the auction for {item} | submit my bid for {item}
      danger: true
    - labels: Make offer | Best Offer
      icons: local_offer
      asks: make an offer on {item} | offer less for {item} | negotiate on {item} | suggest a price for {item} | haggle over {item}
    - labels: Add to watchlist | Watch
      icons: favorite
      asks: watch {item} | add {item} to my watchlist | keep an eye on {item} | heart {item} | track {item}
    - labels: Contact seller | Message seller
      icons: mail
      asks: contact the seller of {item} | ask about {item} | message the owner of {item} | send a question on {item} | write to whoever sells {item}
    - labels: Sell one like this | Sell similar
      icons: sell
      asks: sell one like {item} | list something similar to {item} | copy {item} for selling | use {item} as a template | sell my own {item}
    - labels: Leave feedback | Give feedback
      icons: rate_review
      asks: leave feedback for {item} | rate the seller of {item} | review {item} | give feedback on {item} | rate buying {item}
  settings:
    - labels: Buying notifications | Buying
      called: buying alerts | buyer notifications
      rows:
        - labels: Outbid | Outbid alerts
          called: outbid alerts | higher bid notices
          type: switch
          enable: tell me when someone outbids me | I want to know about higher bids
          disable: stop telling me I was outbid | no more pings about higher bids
        - labels: Watched item reminders | Ending soon
          called: watch reminders | ending alerts
          type: switch
          enable: remind me about items I watch | warn me before an auction closes
          disable: don't remind me of watched items | stay quiet when auctions are about to end
        - labels: Offers from sellers | Seller offers
          called: seller offers | offer alerts
          type: switch
          enable: let sellers offer me deals | I want to hear about private discounts
          disable: no more seller offers | stop sellers pitching discounts to me
    - labels: Selling preferences | Seller settings
      called: selling settings | seller options
      rows:
        - labels: Time away | Pause sales
          called: time away | vacation mode
          type: switch
          enable: put my sales on pause | mark me as on vacation
          disable: unpause my sales | I'm back and ready to sell
        - labels: Relist automatically | Auto relist
          called: auto relisting | relisting
          type: switch
          enable: have unsold items relisted | put things back up if nobody buys
          disable: stop relisting my items | let unsold listings expire
        - labels: Handling time | Dispatch time
          called: handling time | dispatch time
          options: Same day | 1 business day | 3 business days
- kind: takeaway couriers and passes
  names: DoorDash | Grubhub | Uber Eats
  called: delivery | takeout
  item: restaurant | store
  items: Burger Barn | Thai Orchid | Pizza Corner | Taco Town | Sushi Go | Wing House | Green Bowl | Curry Palace | Bagel Stop | Noodle Bar | Donut Den | Pita Grill
  details: 25 min | $0 delivery fee | 1.2 mi | 4.7 stars | Closed
  searches: pizza | sushi | burgers | tacos | coffee
  facts: Delivery fee | Delivery time | Rating
  sections:
    - labels: Orders | Past orders
      icons: receipt_long
      asks: see my orders | open the orders tab | view meals I ordered | check order history | list previous deliveries
    - labels: Pickup | Pickup map
      icons: directions_walk
      asks: open the pickup tab | find food to collect | see pickup spots | switch to pickup | browse takeout nearby
    - labels: Grocery | Groceries
      icons: local_grocery_store
      asks: shop groceries | open the grocery tab | order from a supermarket | browse grocery stores | go to grocery
    - labels: Convenience | DashMart
      icons: storefront
      asks: open convenience stores | find snacks and essentials | browse DashMart | go to convenience | see corner shops
    - labels: Offers | Deals
      icons: sell
      asks: see the offers | find meal deals | view discounts | open the deals page | check restaurant promos
    - labels: Saved Stores | Favorites
      icons: favorite
      asks: see my saved stores | open favorite restaurants | view places I hearted | go to favorites | show saved places
    - labels: Carts | Open carts
      icons: shopping_cart
      asks: open my cart | see food I added | view open carts | tap the cart icon | check my basket
    - labels: DashPass | Manage DashPass
      icons: card_membership
      asks: open DashPass | manage my membership | see pass benefits | check my delivery subscription | go to the pass page
  commands:
    - labels: Group Order | Start group order
      icons: group_add
      asks: start a group order | order with friends | let coworkers add food | create a shared cart | order as a group
    - labels: Schedule Ahead | Schedule
      icons: schedule
      asks: schedule the delivery | order for later | pick a delivery time | plan it ahead | choose a later slot
    - labels: Under 30 min | Fastest
      icons: bolt
      asks: show places under 30 minutes | filter by fast delivery | find quick food | see the fastest options | pick under 30 min
    - labels: Dasher Tip | Add tip
      icons: payments
      asks: tip the driver | change the tip | add a tip | set the dasher's tip | adjust the gratuity
    - labels: Add promo code | Promo codes
      icons: local_offer
      asks: enter a promo code | apply a coupon | use my discount code | add a promotion | redeem a promo
    - labels: Leave it at my door | Contactless
      icons: door_front
      asks: leave it at the door | choose contactless delivery | have it left outside | pick door drop-off | ask for no contact
    - labels: Delivery instructions | Add instructions
      icons: edit_note
      asks: add delivery instructions | give the gate code | write a drop-off note | tell them how to enter | edit the instructions
    - labels: Contact Dasher | Call Dasher
      icons: call
      asks: call my driver | contact the dasher | reach the courier | message the delivery person | phone the dasher
    - labels: Send as a gift | Gift
      icons: redeem
      asks: send it as a gift | gift this meal | treat a friend | make it a gift order | send food to someone
    - labels: Place Order | Submit order
      asks: place the order | confirm my food order | pay for the meal | submit my order | finish ordering
      danger: true
  item-commands:
    - labels: Reorder | Order again
      icons: replay
      asks: reorder from {item} | order {item} again | repeat my meal from {item} | get the same from {item} | redo my {item} order
    - labels: View Menu | Full Menu
      icons: restaurant_menu
      asks: see the menu of {item} | browse dishes at {item} | open the menu for {item} | check what {item} serves | view food from {item}
    - labels: Save store | Save
      icons: favorite
      asks: save {item} | favorite {item} | heart {item} | add {item} to saved stores | keep {item} as a favorite
    - labels: View Receipt | Receipt
      icons: receipt
      asks: see the receipt from {item} | check my bill for {item} | view charges from {item} | open the {item} receipt | see what I paid {item}
    - labels: Store info | More info
      icons: info
      asks: see info on {item} | check hours of {item} | view details of {item} | find the address of {item} | read about {item}
    - labels: Rate order | Rate store
      icons: star
      asks: rate {item} | review {item} | give stars to {item} | leave a rating for {item} | score my meal from {item}
  settings:
    - labels: Notifications | Alerts
      called: notification settings | alert options
      rows:
        - labels: Order Updates | Delivery updates
          called: order updates | delivery alerts
          type: switch
          enable: keep me updated on my order | tell me where my food is
          disable: stop updating me on orders | no more pings about my food
        - labels: Store Offers | Restaurant offers
          called: store offers | promo alerts
          type: switch
          enable: tell me what stores are offering | send me restaurant deals
          disable: no more offers from stores | spare me the restaurant promos
        - labels: Reminders | Cart reminders
          called: reminders | cart nudges
          type: switch
          enable: remind me about my cart | nudge me if I forget to check out
          disable: stop reminding me about my cart | don't nag me to check out
    - labels: Dietary preferences | Food preferences
      called: diet settings | food options
      rows:
        - labels: Diet | Dietary need
          called: diet | eating style
          options: None | Vegetarian | Vegan | Gluten-free
        - labels: Include utensils | Cutlery
          called: utensils | cutlery
          type: switch
          enable: have utensils included | send a fork and knife
          disable: leave the utensils out | I have my own forks
        - labels: If item is unavailable | If sold out
          called: sold out choice | unavailable items
          options: Refund this item | Contact me | Cancel the order
- kind: on-demand rides and reservations
  names: Uber | Lyft | Bolt
  called: ride | taxi
  item: trip | ride
  items: Airport Terminal 2 | Central Station | Downtown office | City Hospital | Riverside Mall | Grand Hotel | Stadium | University | Convention Center | Harbor | Main Street | Art Museum
  details: $14.20 | 4 min away | Canceled | Mar 8 | UberX
  searches: airport | station | mall | hotel | downtown
  facts: Fare | Distance | Driver
  sections:
    - labels: Activity | Your trips
      icons: receipt_long
      asks: see my past rides | open the activity tab | view trip history | check earlier trips | go to activity
    - labels: Services | All services
      icons: apps
      asks: open services | see all ride types | view the services tab | browse ways to go | go to services
    - labels: Wallet | Payment
      icons: wallet
      asks: open my wallet | see payment methods | view my cards | check my Uber Cash | go to payment
    - labels: Reserve | Reservations
      icons: event
      asks: reserve a ride | book ahead of time | open reservations | plan a future trip | go to reserve
    - labels: Rental Cars | Rent
      icons: car_rental
      asks: rent a car | see rental vehicles | open car rentals | find a car to drive | go to rent
    - labels: Courier | Package
      icons: package_2
      asks: send a package | open courier | get a parcel delivered | book a courier | go to package delivery
    - labels: Saved places | Favorites
      icons: star
      asks: see saved places | open my favorite addresses | view home and work | manage saved locations | go to saved places
    - labels: Promotions | Offers
      icons: sell
      asks: see my promotions | check ride discounts | open the offers | view available promos | find a ride coupon
  commands:
    - labels: Where to? | Enter destination
      icons: search
      asks: enter my destination | tap where to | say where I'm going | set the drop-off | choose a destination
    - labels: Add stop | Add a stop
      icons: add
      asks: add a stop | stop along the way | include another address | add a second destination | make an extra stop
    - labels: Set location on map | Choose on map
      icons: pin_drop
      asks: pick it on the map | drop a pin | set the spot on map | move the location pin | choose using the map
    - labels: Switch rider | For me
      icons: person
      asks: book for someone else | change the rider | order for a friend | switch the passenger | choose who's riding
    - labels: Confirm pickup | Request ride
      asks: confirm the pickup | request the ride | book this car | order the taxi | confirm my ride
      danger: true
    - labels: Share trip status | Share my trip
      icons: share
      asks: share my trip | let family track me | send my ETA | share ride status | show a friend my route
    - labels: Split fare | Split
      icons: call_split
      asks: split the fare | share the cost | divide the bill | pay half each | split with a friend
    - labels: Safety Toolkit | Safety
      icons: shield
      asks: open safety tools | tap the shield | see emergency options | view the safety toolkit | get safety features
    - labels: Contact driver | Call driver
      icons: call
      asks: call my driver | message the driver | contact the driver | reach my driver | phone the car
    - labels: Cancel ride | Cancel trip
      icons: close
      asks: cancel my ride | call off the trip | cancel the booking | stop the request | drop this ride
      danger: true
  item-commands:
    - labels: Rebook | Ride again
      icons: replay
      asks: rebook {item} | take {item} again | repeat the ride to {item} | book {item} once more | go again to {item}
    - labels: Receipt | Get receipt
      icons: receipt
      asks: get the receipt for {item} | see the fare of {item} | view charges for {item} | open the bill for {item} | check the cost of {item}
    - labels: Add tip | Tip
      icons: payments
      asks: tip for {item} | add a tip to {item} | tip the driver of {item} | leave gratuity on {item} | give extra for {item}
    - labels: Rate | Rate driver
      icons: star
      asks: rate {item} | give stars for {item} | rate the driver of {item} | review {item} | score {item}
    - labels: Find lost item | I lost an item
      icons: help
      asks: report a lost item on {item} | find what I left on {item} | recover my bag from {item} | say I lost something on {item} | get belongings back from {item}
    - labels: Report safety issue | Safety issue
      icons: report
      asks: report a safety issue on {item} | flag unsafe driving on {item} | report an accident on {item} | raise a safety concern about {item} | say {item} felt unsafe
  settings:
    - labels: Safety preferences | Ride safety
      called: safety settings | safety options
      rows:
        - labels: Verify your ride with a PIN | PIN verification
          called: PIN verification | ride PIN
          type: switch
          enable: have my rides verified by PIN | make the driver enter a code
          disable: stop verifying rides with a PIN | let me ride without a code
        - labels: RideCheck | Ride Check
          called: ride check | trip monitoring
          type: switch
          enable: have my rides checked | watch for unusual stops on my trips
          disable: stop checking on my rides | don't monitor my trips
        - labels: Record audio | Audio recording
          called: audio recording | trip recording
          type: switch
          enable: have my rides recorded | capture the sound in the car
          disable: stop recording audio | don't tape my trips
    - labels: Ride preferences | Comfort
      called: ride settings | comfort options
      rows:
        - labels: Temperature | Car temperature
          called: temperature | cabin temperature
          options: Warm | Cool | No preference
        - labels: Conversation | Chat preference
          called: conversation | talking preference
          options: Quiet preferred | Happy to chat
        - labels: Commute alerts | Commute reminders
          called: commute alerts | commute notices
          type: switch
          enable: alert me about my commute | tell me when to leave for work
          disable: stop alerting me about commuting | no more nudges about my ride to work
- kind: home stays and hosting
  names: Airbnb | Vrbo | HomeToGo
  called: vacation rental | stays
  item: stay | home
  items: Cozy lake cabin | Loft in Lisbon | Beach bungalow | Tiny house | Villa with pool | Treehouse retreat | Studio in Paris | Farm cottage | Ski chalet | Desert dome | Houseboat | Garden suite
  details: Guest favorite | $120 night | Superhost | 2 beds | Rare find
  searches: Lisbon | cabins | Miami | Tokyo | beach
  facts: Price per night | Bedrooms | Host
  sections:
    - labels: Explore | Homes
      icons: search
      asks: explore places to stay | open the explore tab | browse homes | find a rental | go to explore
    - labels: Wishlists | Saved
      icons: favorite
      asks: open my wishlists | see saved homes | view places I hearted | go to wishlists | check favorite stays
    - labels: Trips | Reservations
      icons: luggage
      asks: see my trips | open my reservations | view upcoming stays | check what I booked | go to the trips tab
    - labels: Messages | Inbox
      icons: chat_bubble
      asks: open messages | read host replies | check my inbox | see my conversations | go to messages
    - labels: Experiences | Things to do
      icons: local_activity
      asks: browse experiences | find things to do | see local activities | open the experience tab | look for tours
    - labels: Amazing pools | Pools
      icons: pool
      asks: see homes with pools | open amazing pools | browse the pool category | find a place to swim | show pool stays
    - labels: Beachfront | Beach
      icons: beach_access
      asks: see beachfront homes | browse stays by the sea | open the beach category | find seaside rentals | go to beachfront
    - labels: Cabins | Cabin stays
      icons: cabin
      asks: browse cabins | see log houses | open the cabin category | find a woodland cabin | show cabin stays
  commands:
    - labels: Add dates | When
      icons: calendar_month
      asks: choose my dates | set check-in and checkout | add travel dates | pick when to go | open the date picker
    - labels: Add guests | Who
      icons: group
      asks: add guests | set how many people | change the guest count | include children | choose who's coming
    - labels: I'm flexible | Flexible
      icons: date_range
      asks: choose flexible dates | say I'm flexible | search any weekend | use the flexible option | keep dates open
    - labels: Map | Show map
      icons: map
      asks: show the map | see homes on a map | switch to map view | view their locations | tap the map button
    - labels: Price range | Price
      icons: payments
      asks: set a price range | limit the nightly cost | filter by price | adjust my budget | change the max price
    - labels: Entire home | Entire place
      icons: home
      asks: show entire homes | get the whole place | filter for entire place | exclude shared rooms | choose a whole house
    - labels: Instant Book | Book instantly
      icons: bolt
      asks: filter by instant book | skip host approval | show instantly bookable homes | use instant booking | pick instant book
    - labels: Self check-in | Self check in
      icons: key
      asks: filter by self check-in | find keyless entry | let myself in | choose self check in | show homes with lockboxes
    - labels: Switch to hosting | Host mode
      icons: swap_horiz
      asks: switch to hosting | go to host mode | manage my place as host | open the host side | change to host view
    - labels: Clear all | Reset filters
      icons: filter_alt_off
      asks: clear all filters | reset my choices | remove the filters | start filtering over | undo every filter
  item-commands:
    - labels: Reserve | Check availability
      icons: event_available
      asks: reserve {item} | book {item} | check availability of {item} | start booking {item} | see if {item} is free
    - labels: Message host | Contact host
      icons: chat
      asks: message the host of {item} | ask the owner about {item} | contact the host for {item} | write to the {item} host | send a question about {item}
    - labels: Show all amenities | What this place offers
      icons: list
      asks: see amenities of {item} | check what {item} offers | view facilities at {item} | see if {item} has wifi | list all amenities in {item}
    - labels: House rules | Rules
      icons: gavel
      asks: read the rules of {item} | see house rules for {item} | check what's allowed at {item} | view quiet hours at {item} | open rules for {item}
    - labels: Cancellation policy | Cancellation
      icons: event_busy
      asks: see the cancellation policy of {item} | check refund terms for {item} | read how to cancel {item} | view cancellation terms of {item} | see if {item} is refundable
    - labels: Save to wishlist | Save
      icons: favorite
      asks: save {item} | heart {item} | add {item} to a wishlist | favorite {item} | keep {item} for later
  settings:
    - labels: Privacy and sharing | Privacy
      called: privacy settings | sharing options
      rows:
        - labels: Read receipts | Show when I've read messages
          called: read receipts | seen status
          type: switch
          enable: let people know I read their messages | mark chats as seen for the sender
          disable: hide that I've read messages | don't let hosts know what I've seen
        - labels: Show my home city | Home city in reviews
          called: home city | city on reviews
          type: switch
          enable: have my home city shown | let people see where I'm from
          disable: hide my home city | keep my town out of reviews
        - labels: Show my length of stay | Length of stay
          called: stay length | trip length on reviews
          type: switch
          enable: show how long I stayed | put my number of nights on reviews
          disable: hide how long I stayed | keep my nights out of reviews
    - labels: Global preferences | Preferences
      called: global settings | regional options
      rows:
        - labels: Preferred currency | Currency
          called: currency | price currency
          options: USD | EUR | GBP
        - labels: Automatic translation | Translation
          called: auto translation | translated reviews
          type: switch
          enable: translate things automatically | put reviews in my language
          disable: stop translating for me | leave reviews in the original language
        - labels: Display total price | Total before taxes
          called: total price | full price display
          type: switch
          enable: have totals displayed | show what the whole stay costs
          disable: stop displaying totals | just give me the nightly rate
- kind: hotel flight and car bundles
  names: Booking.com | Expedia | Agoda
  called: booking | travel
  item: property | hotel
  items: Grand Plaza Hotel | Seaview Resort | Old Town Inn | Airport Lodge | Park Apartments | City Hostel | Royal Suites | Alpine Guesthouse | Palm Spa Hotel | Riverside B&B | Station Hotel | Harbor House
  details: 8.7 Excellent | Free cancellation | 500 m from center | Only 2 rooms left | Genius discount
  searches: Rome | London | Dubai | Bangkok | Madrid
  facts: Review score | Check-in | Total price
  sections:
    - labels: Stays | Hotels
      icons: bed
      asks: search for stays | open the hotels tab | find accommodation | look for a room | go to stays
    - labels: Flights | Flight
      icons: flight
      asks: open flights | find plane tickets | search for a flight | go to the flight tab | look up airfares
    - labels: Car rental | Car hire
      icons: directions_car
      asks: rent a car | open car rentals | find a hire car | go to the car tab | look for rental vehicles
    - labels: Taxi | Airport taxis
      icons: local_taxi
      asks: book an airport taxi | open the taxi tab | arrange a transfer | find a cab | go to taxis
    - labels: Attractions | Things to do
      icons: attractions
      asks: see attractions | find things to do | browse sightseeing tickets | open the attraction tab | look for tours
    - labels: Bookings | Trips
      icons: luggage
      asks: see my bookings | open my reservations | view booked trips | check my confirmation | go to bookings
    - labels: Genius loyalty program | Genius
      icons: loyalty
      asks: check my Genius level | open the loyalty program | see member discounts | view loyalty perks | go to Genius
    - labels: Rewards & Wallet | Wallet
      icons: wallet
      asks: open my wallet | see my rewards | check travel credits | view my vouchers | go to rewards
  commands:
    - labels: Enter your destination | Destination
      icons: location_on
      asks: enter a destination | choose the city | say where I'm going | change my destination | tap the destination box
    - labels: Select dates | Dates
      icons: calendar_month
      asks: select my dates | pick check-in day | change the stay dates | open the calendar | set travel dates
    - labels: Rooms and guests | Guests
      icons: person
      asks: set rooms and guests | add another adult | change the room count | choose how many travelers | edit the guests
    - labels: Around current location | Nearby
      icons: near_me
      asks: find hotels near me | use my current location | search around here | see nearby stays | look close by
    - labels: Free cancellation | Refundable
      icons: event_available
      asks: filter by free cancellation | show refundable rooms | pick cancellable stays | see flexible rates | select free cancellation
    - labels: Breakfast included | With breakfast
      icons: free_breakfast
      asks: show stays with breakfast | filter by breakfast | include a morning meal | pick breakfast included | find free breakfast
    - labels: Property rating | Star rating
      icons: star
      asks: filter by stars | show five star hotels | choose the star rating | set property rating | pick a hotel class
    - labels: Distance from downtown | Closest to center
      icons: sort
      asks: sort by distance | show central hotels first | order by nearest downtown | list closest to center | pick the distance sort
    - labels: Round-trip | Return
      icons: sync_alt
      asks: choose round trip | include a return flight | fly both ways | select return | switch to round-trip
    - labels: One-way | One way
      icons: arrow_forward
      asks: choose one way | skip the return flight | pick a single ticket | fly only outbound | switch to one-way
  item-commands:
    - labels: Select rooms | See availability
      icons: bed
      asks: select a room at {item} | see rooms in {item} | check availability at {item} | view room options for {item} | choose my room at {item}
    - labels: Guest reviews | See all reviews
      icons: reviews
      asks: read reviews of {item} | see guest opinions on {item} | check ratings for {item} | open reviews for {item} | view feedback on {item}
    - labels: See all facilities | Facilities
      icons: list
      asks: see facilities at {item} | check amenities of {item} | see if {item} has parking | view what {item} offers | list facilities of {item}
    - labels: Show on map | View on map
      icons: map
      asks: show {item} on the map | see where {item} is | locate {item} | view the location of {item} | map {item}
    - labels: Change dates | Modify booking
      icons: edit_calendar
      asks: change dates for {item} | modify my booking at {item} | extend my stay at {item} | move my nights at {item} | reschedule {item}
    - labels: Cancel booking | Cancel reservation
      icons: cancel
      asks: cancel {item} | cancel my booking at {item} | call off my stay at {item} | drop the reservation for {item} | cancel my room at {item}
      danger: true
  settings:
    - labels: Device preferences | Preferences
      called: device settings | app preferences
      rows:
        - labels: Currency | Display currency
          called: currency | price currency
          options: Property currency | Euro | US Dollar
        - labels: Units | Distance units
          called: units | measurements
          options: Metric | Imperial
        - labels: Temperature | Degrees
          called: temperature unit | degrees
          options: Celsius | Fahrenheit
    - labels: Email preferences | Emails
      called: email settings | mail options
      rows:
        - labels: Deal discovery | Deals
          called: deal emails | offer mail
          type: switch
          enable: help me discover deals | email me bargains
          disable: no more deal emails | stop mailing me bargains
        - labels: Upcoming trips | Trip reminders
          called: trip reminders | upcoming stay emails
          type: switch
          enable: remind me of upcoming trips | email me before a stay
          disable: stop reminding me about trips | don't email me ahead of a stay
        - labels: Review invites | Review requests
          called: review invites | feedback emails
          type: switch
          enable: invite me to review my stays | ask me how my trip went
          disable: stop inviting me to review | don't ask for my feedback
