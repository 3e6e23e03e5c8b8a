# Home, cooking and local life apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: recipes
  names: Tasty | Allrecipes | Paprika | Cookpad | Kitchen Stories | BBC Good Food
  called: recipe | cooking | cookbook
  item: recipe | dish
  items: Banana bread | Spaghetti carbonara | Thai green curry | Fluffy pancakes | Beef stew | Shakshuka | Apple crumble | Mushroom risotto | Fish tacos | Pumpkin soup | Fudgy brownies | Greek salad
  details: 30 min | Serves 4 | Easy | 4.8 (212 ratings) | Vegetarian
  searches: lasagna | quick dinner | vegan dessert | chicken thighs | muffins
  create:
    labels: Add recipe | New recipe | Write a recipe
    icons: add | edit
    asks: write down my own dish | enter a family recipe | record how I cook something | put a new dish in the book | create a recipe
  fields:
    - labels: Recipe name | Title
      called: name | title
      holds: item
    - labels: Servings | Serves
      called: servings | portions
      holds: number
    - labels: Directions | Method
      called: directions | instructions
      holds: sentence
    - labels: Course | Category
      called: course | category
      options: Breakfast | Main | Side | Dessert
  sections:
    - labels: Saved recipes | Recipe box | My cookbook
      icons: bookmark
      asks: see dishes I kept | open my collection | find the one I bookmarked | view my favourite recipes | show what I saved to cook
    - labels: Meal planner | Meal plan
      icons: calendar_month
      asks: see what's for dinner this week | organise the week's meals | open my food calendar | check Tuesday's menu | view planned dishes
    - labels: Grocery list | Shopping list
      icons: shopping_cart
      asks: see what I need to buy | view ingredients to pick up | open the list for the store | check my groceries | show what to shop for
    - labels: Discover | Trending
      icons: explore
      asks: get cooking inspiration | see popular dishes | find something new to make | browse what others cook | explore food ideas
    - labels: Pantry | My ingredients
      icons: kitchen
      asks: cook with what I have | see what's in my fridge | use up leftovers | update my cupboard | list food at home
    - labels: How-tos | Techniques
      icons: school
      asks: learn knife skills | watch cooking lessons | see kitchen basics | find how to poach an egg | browse tutorials
  commands:
    - labels: Import from web | Clip recipe
      icons: link
      asks: grab a recipe from a site | add one by URL | save a dish from a blog | paste a recipe link | pull it in from the internet
    - labels: Surprise me | Random recipe
      icons: casino
      asks: pick a dish for me | decide what I should cook | show any meal at random | roll the dice on dinner | give me a lucky pick
    - labels: Timer | Kitchen timer
      icons: timer
      asks: time the oven | count down ten minutes | tell me when the pasta is done | start a countdown | time the bake
    - labels: Convert units | Unit converter
      asks: turn cups into grams | work out the ounces | get Fahrenheit in Celsius | translate the measures | convert a quantity
    - labels: Under 30 minutes | Quick & easy
      asks: find something fast to make | show speedy meals | cook in a hurry | see low effort dishes | get a quick supper
    - labels: New collection | Create cookbook
      icons: create_new_folder
      asks: group my recipes in a folder | start a baking board | make a set for Christmas dishes | add another cookbook | begin a themed collection
  item-commands:
    - labels: Start cooking | Cook mode | Step-by-step
      asks: walk me through {item} | begin making {item} | follow the steps for {item} | guide me in preparing {item} | cook {item} now
    - labels: Add to shopping list | Shop ingredients
      icons: add_shopping_cart
      asks: list what to buy for {item} | get the groceries for {item} | send the ingredients of {item} to my list | shop for {item} | note what {item} needs
    - labels: Adjust servings | Scale
      asks: double {item} | make {item} for six | halve the amounts in {item} | resize {item} | change the portions of {item}
    - labels: Add to meal plan | Plan
      asks: have {item} on Friday | schedule {item} | put {item} on this week's menu | pick a day for {item} | plan {item} for dinner
    - labels: I made it | Mark as cooked
      asks: say I tried {item} | log that I prepared {item} | record cooking {item} | tick {item} as made | note I've done {item}
  facts: Prep time | Cook time | Servings | Difficulty | Calories
  settings:
    - labels: Food preferences | Dietary needs
      called: food preferences | diet settings
      rows:
        - labels: Diet | I eat
          called: diet | eating style
          options: Everything | Vegetarian | Vegan | Keto
        - labels: Gluten-free | No gluten
          called: gluten-free recipes | the gluten filter
          type: switch
          enable: only show recipes without gluten | I eat a coeliac diet
          disable: include recipes with gluten | wheat is fine for me
        - labels: Disliked ingredients | Foods to avoid
          called: dislikes | excluded foods
          asks: say I hate olives | list foods I won't eat | exclude an ingredient | keep mushrooms out of suggestions | edit my dislikes
    - labels: Cooking | Cook mode settings
      called: cooking options | kitchen settings
      rows:
        - labels: Measurements | Units
          called: measuring system | units
          options: Metric | US | Imperial
        - labels: Keep screen awake | Screen stays on
          called: screen wake | keeping the display on
          type: switch
          enable: have the screen kept awake | don't go dark while I cook
          disable: let the screen sleep | allow the display to time out
        - labels: Read steps aloud | Voice instructions
          called: spoken steps | read-aloud
          type: switch
          enable: have the steps read to me | talk me through the recipe
          disable: stop reading steps aloud | I'll follow the recipe in silence
- kind: restaurant reviews
  names: Yelp | Tripadvisor | OpenTable | TheFork | Resy
  called: restaurant | dining | restaurant review
  item: restaurant | place
  items: Trattoria Roma | Golden Dragon | The Green Fork | Sakura Sushi | El Patio | Le Petit Bistro | Smokehouse BBQ | Spice Route | Harbor Grill | Noodle Bar | Olive Tree | Corner Diner
  details: Italian · $$ | 4.5 (820 reviews) | Open now | 0.6 mi | Booked 24 times today
  searches: brunch | steakhouse | rooftop bar | tapas | ramen
  create:
    labels: Write a review | Add review
    icons: rate_review
    asks: share my opinion of a meal | rate somewhere I ate | say how dinner was | give a restaurant feedback | start a new review
  fields:
    - labels: Restaurant | Place name
      called: restaurant | place
      holds: item
    - labels: Your review | Tell us about your visit
      called: review | comment
      holds: sentence
    - labels: Rating | Overall
      called: rating | score
      options: Excellent | Good | Average | Poor
  sections:
    - labels: Reservations | My bookings
      icons: event
      asks: see the tables I booked | check what time dinner is | view upcoming meals out | open my dining plans | manage my reservations
    - labels: Nearby | Near me
      icons: near_me
      asks: find somewhere to eat around here | see close restaurants | show local eateries | look for food within walking distance | browse the area
    - labels: Collections | Saved
      icons: bookmark
      asks: see places I want to try | open my bookmarks | view my restaurant lists | show spots I kept | find my shortlist
    - labels: My reviews | Contributions
      icons: reviews
      asks: see what I've written | view ratings I gave | reread my feedback | check my past write-ups | open my posted opinions
    - labels: Top rated | Best of
      icons: trophy
      asks: find the finest places in town | see award winners | show the highest scores | view the rankings | browse the critics' picks
    - labels: Dining points | Rewards
      asks: check my loyalty balance | see what I earned eating out | redeem my points | view diner perks | show my rewards
  commands:
    - labels: Open now | Open
      asks: hide closed places | see who's still serving | show where I can eat right now | filter to open kitchens | find somewhere that isn't shut
    - labels: Price | Price range
      asks: show only cheap eats | set my budget | filter by cost | find upscale places | limit how expensive it is
    - labels: Cuisine | Food type
      asks: show only Italian | pick a kind of food | filter by cooking style | choose what I'm craving | narrow to Japanese
    - labels: Party size | Guests
      icons: group
      asks: say there are four of us | change the number of diners | set how many people | look for a bigger table | make it for two
    - labels: Outdoor seating | Terrace
      asks: find somewhere to eat outside | show places with a patio | dine al fresco | look for a beer garden | filter for open-air tables
    - labels: Add photo | Upload photos
      icons: add_a_photo
      asks: post a picture of my meal | share a food shot | show others the dish | contribute an image | attach a snap of the place
  item-commands:
    - labels: Book a table | Reserve
      asks: get a table at {item} | make a reservation at {item} | book dinner at {item} | hold seats at {item} | arrange lunch at {item}
    - labels: View menu | Full menu
      icons: restaurant_menu
      asks: see what {item} serves | check the dishes at {item} | look at prices at {item} | read the wine list of {item} | browse the food at {item}
    - labels: Join waitlist | Notify me
      asks: get in line at {item} | queue for {item} | tell me if {item} has an opening | put my name down at {item} | wait for a spot at {item}
    - labels: Hours | Opening times
      icons: schedule
      asks: see when {item} closes | check if {item} opens Sunday | find the hours of {item} | view the schedule of {item} | learn when {item} starts serving
  facts: Cuisine | Price range | Rating | Dress code | Phone
  settings:
    - labels: Dining preferences | My tastes
      called: dining preferences | taste profile
      rows:
        - labels: Seating | Preferred seating
          called: seating preference | table type
          options: Standard | Bar | Outdoor | Booth
        - labels: Kid-friendly | Good for kids
          called: family-friendly places | the kids filter
          type: switch
          enable: find places good for kids | I'm bringing the children
          disable: don't filter for kids | include adult places too
        - labels: Search radius | Distance
          called: search radius | distance
          type: slider
    - labels: Review settings | Reviews
      called: review settings | review options
      rows:
        - labels: Translate reviews | Auto-translate
          called: review translation | translations
          type: switch
          enable: have reviews translated | put comments in my language
          disable: stop translating reviews | leave comments as written
        - labels: Owner replies | Responses from businesses
          called: owner reply alerts | business responses
          type: switch
          enable: tell me when an owner replies | let me know if a business answers
          disable: no more owner reply alerts | don't ping me when businesses answer
        - labels: Post anonymously | Hide my name
          called: anonymous posting | name hiding
          type: switch
          enable: keep my posts anonymous | leave my name off reviews
          disable: stop posting anonymously | put my name on reviews
- kind: property search
  names: Zillow | Rightmove | Redfin | idealista | Zoopla | Realtor.com
  called: real estate | property | house hunting
  item: property | home | listing
  items: 2 bed flat, Elm Road | Downtown studio | 4 bed detached house | Lakeview condo | Victorian terrace | Garden apartment | Maple Street townhouse | Country cottage | Penthouse suite | Ranch with pool | Warehouse loft | Corner bungalow
  details: $425,000 | 3 bd · 2 ba | $1,850/mo | Price reduced | Added today
  searches: Austin | Brooklyn | Manchester | waterfront | 94110
  sections:
    - labels: For sale | Buy
      icons: house
      asks: find a house to purchase | browse homes on the market | look for a place to own | see what's selling | shop for property
    - labels: To rent | Rentals
      icons: apartment
      asks: find a flat to lease | browse apartments to let | look for a tenancy | see places with monthly rent | switch to renting
    - labels: Saved homes | Shortlist
      icons: favorite
      asks: see houses I liked | open my hearted properties | view my favourites | go back to places I kept | show my top picks
    - labels: Saved searches | Alerts
      icons: saved_search
      asks: see my stored criteria | manage new listing alerts | rerun an earlier search | check for fresh matches | view areas I follow
    - labels: Sold prices | Recently sold
      asks: see what houses went for | check past sales on my street | view completed deals | look up comparable sales | find what the neighbours paid
    - labels: Find an agent | Agents
      icons: person_search
      asks: look for a realtor | browse local brokers | get someone to sell my house | see estate agencies | choose a property expert
  commands:
    - labels: Draw | Draw search area
      icons: gesture
      asks: outline where I want to live | circle a neighbourhood | sketch a boundary | mark my own zone on the map | trace the area
    - labels: Beds & baths | Bedrooms
      icons: bed
      asks: show only three-bed homes | set the number of rooms | require two bathrooms | filter by bedroom count | look for more rooms
    - labels: Price | Price range
      asks: set my budget | cap the cost | hide homes I can't afford | choose a maximum price | filter by asking price
    - labels: Mortgage calculator | Estimate payment
      icons: calculate
      asks: work out monthly repayments | see what the loan would cost | try a different deposit | check what I can borrow | calculate the mortgage
    - labels: Home value | Get a valuation
      asks: find what my house is worth | estimate my property | appraise my place | see how much I could sell for | value my flat
    - labels: Home type | Property type
      asks: show only houses | leave out condos | choose between flat and house | look for land | filter by kind of building
  item-commands:
    - labels: Request a tour | Book viewing
      asks: arrange to visit {item} | see {item} in person | schedule a showing of {item} | go and look round {item} | set up a viewing for {item}
    - labels: Contact agent | Email agent
      icons: mail
      asks: enquire about {item} | ask the realtor about {item} | request details of {item} | write to the broker for {item} | show interest in {item}
    - labels: Floor plan | Floorplan
      asks: see the layout of {item} | check room sizes in {item} | view the blueprint of {item} | look at how {item} is arranged | open the plan of {item}
    - labels: Hide | Not interested
      icons: visibility_off
      asks: stop showing {item} | rule out {item} | dismiss {item} | take {item} out of my results | pass on {item}
  facts: Price | Bedrooms | Square feet | Year built | Property tax
  settings:
    - labels: Listing alerts | Home notifications
      called: listing alerts | property notifications
      rows:
        - labels: Alert frequency | How often
          called: alert frequency | email frequency
          options: Instantly | Daily | Weekly
        - labels: Price changes | Price cuts
          called: price change alerts | reduction notices
          type: switch
          enable: tell me when a price changes | let me know if a home gets cheaper
          disable: don't tell me about changed prices | no more pings about reductions
        - labels: Open houses | Open house alerts
          called: open house alerts | open day notices
          type: switch
          enable: tell me about open house dates | let me know when I can tour a home
          disable: no more open house alerts | don't tell me about viewing days
    - labels: Search settings | Results
      called: search settings | result options
      rows:
        - labels: Include under offer | Show pending
          called: pending listings | homes under offer
          type: switch
          enable: have homes under offer included | show ones with a sale in progress
          disable: hide homes under offer | only list what's still available
        - labels: Show schools | Schools on map
          called: school markers | nearby schools
          type: switch
          enable: have schools shown on the map | let me see where kids could study
          disable: hide schools | clear the school pins off the map
        - labels: Area unit | Size in
          called: area unit | floor size unit
          options: Square feet | Square metres
- kind: smart home
  names: Home | SmartThings | Amazon Alexa | Philips Hue | Smart Life | Home Assistant
  called: smart home | home automation | home control
  item: device | accessory
  items: Living room lamp | Hall thermostat | Front door lock | Kitchen speaker | Bedroom fan | Garage camera | Robot vacuum | Porch light | Coffee maker plug | Air purifier | Video doorbell | Office blinds
  details: On · 80% | Offline | 21°C | Locked | Battery low
  searches: lamp | camera | kitchen | plug | sensor
  create:
    labels: Add device | Set up device
    icons: add
    asks: pair a new bulb | connect another gadget | install a smart plug | link new hardware | register an appliance
  fields:
    - labels: Device name | Name
      called: name | device name
      holds: item
    - labels: Room | Location
      called: room | location
      options: Living room | Kitchen | Bedroom | Garage
  sections:
    - labels: Rooms | Areas
      icons: meeting_room
      asks: see devices by room | go through the house | view each space | manage my zones | open the room list
    - labels: Automations | Routines
      icons: auto_awesome
      asks: make things happen by themselves | see my if-then rules | edit the morning routine | view triggers | manage automatic actions
    - labels: Scenes | Moods
      icons: palette
      asks: set the ambience | pick a lighting preset | get the movie night look | browse saved setups | choose an atmosphere
    - labels: Cameras | Live view
      icons: videocam
      asks: see who's at the door | watch the security feed | check on the yard | view the video streams | look in on the house
    - labels: Energy | Power usage
      icons: bolt
      asks: see how much electricity we use | check consumption | view kilowatt hours | find what draws the most | monitor my power
    - labels: Activity | Event history
      icons: history
      asks: see what happened at home | check when the door opened | view the log | review motion events | look at recent happenings
  commands:
    - labels: All off | Turn off all lights
      icons: light_off
      asks: make the house dark | kill every lamp | shut all the lights | switch everything off | put out the lights everywhere
    - labels: Arm away | Arm
      icons: shield
      asks: set the burglar alarm | secure the house as I leave | activate security | guard the home | switch the alarm system on
    - labels: Warmer | Increase temperature
      icons: add
      asks: turn up the heating | raise the thermostat | heat the house more | make it less cold | go up a degree
    - labels: Cooler | Decrease temperature
      icons: remove
      asks: turn down the heating | lower the thermostat | make it less hot | drop a degree | chill the room
    - labels: Broadcast | Announce
      icons: campaign
      asks: call everyone to dinner | speak through all the speakers | send a message round the house | use the intercom | make an announcement
    - labels: Invite member | Add household member
      icons: person_add
      asks: give my partner control | share the home with family | let a guest use the devices | add a housemate | grant someone access
  item-commands:
    - labels: Power | On/Off
      icons: power_settings_new
      asks: switch {item} on | shut off {item} | toggle {item} | power up {item} | cut the power to {item}
    - labels: Schedule | Set timer
      icons: schedule
      asks: have {item} come on at seven | run {item} at set times | program {item} | put {item} on a timer | plan when {item} stops
    - labels: Update firmware | Device update
      asks: get the latest software on {item} | upgrade {item} | patch {item} | install the new version for {item} | bring {item} up to date
    - labels: Remove device | Unlink
      danger: true
      asks: unpair {item} | take {item} out of my home | forget {item} | disconnect {item} for good | delete {item}
  facts: Status | Room | Model | Firmware | Signal strength
  settings:
    - labels: Home settings | My home
      called: home settings | household options
      rows:
        - labels: Temperature unit | Temperature scale
          called: temperature unit | degrees
          options: Celsius | Fahrenheit
        - labels: Presence sensing | Geofencing
          called: presence detection | geofencing
          type: switch
          enable: detect when I leave the house
          disable: stop sensing my presence | don't track whether I'm home
        - labels: Out-of-home control | Remote access
          called: remote access | control from outside
          type: switch
          enable: let me control things away from home | I want to reach my devices remotely
          disable: block control from outside | only work on my home network
    - labels: Camera & doorbell | Security alerts
      called: camera settings | security alerts
      rows:
        - labels: Motion alerts | Motion detection
          called: motion alerts | movement detection
          type: switch
          enable: alert me when something moves | tell me about any movement
          disable: stop alerting me to motion | no more pings about movement
        - labels: Sensitivity | Motion sensitivity
          called: sensitivity | detection level
          type: slider
        - labels: Night vision | Infrared
          called: night vision | infrared mode
          options: Auto | On | Off
- kind: car and fuel log
  names: Fuelio | Drivvo | Fuelly | CARFAX Car Care | Simply Auto
  called: fuel log | car | mileage tracker
  item: entry | record
  items: Shell fill-up | Oil change | Tyre rotation | BP motorway stop | Brake pads | Annual inspection | Car wash | New battery | Costco gas | Wiper blades | Air filter | Wheel alignment
  details: 42.3 L | 34 mpg | $58.20 | 84,210 km | Full tank
  searches: oil | tyres | Shell | brakes | insurance
  create:
    labels: Add fill-up | New refueling
    icons: local_gas_station | add
    asks: log a tank of gas | record buying petrol | enter today's fuel | note that I filled up | track a diesel purchase
  fields:
    - labels: Title | Description
      called: title | description
      holds: item
    - labels: Odometer | Mileage
      called: odometer | mileage
      holds: number
    - labels: Total cost | Amount paid
      called: cost | total
      holds: amount
    - labels: Fuel type | Fuel
      called: fuel type | grade
      options: Regular | Premium | Diesel | LPG
  sections:
    - labels: Vehicles | My garage
      icons: directions_car
      asks: see all my cars | switch to the van | manage what I drive | pick another vehicle | view my motorbike
    - labels: Consumption | Fuel economy
      icons: monitoring
      asks: check my mpg | see how thirsty the car is | view litres per hundred | show efficiency over time | look at gas mileage
    - labels: Service history | Maintenance
      icons: build
      asks: see past repairs | check the last oil change | view work done on the car | open the service book | review mechanic visits
    - labels: Gas stations | Fuel prices
      icons: local_gas_station
      asks: find cheap petrol | see where to fill up | compare pump prices | locate the nearest forecourt | look for diesel nearby
    - labels: Trip log | Trips
      icons: route
      asks: see my drives | check business miles | view recorded journeys | open the driving logbook | review where I drove
    - labels: Documents | Glovebox
      icons: description
      asks: find my insurance papers | show the registration | view the car's paperwork | open my warranty | see stored certificates
  commands:
    - labels: Add service | Log repair
      asks: record a garage visit | note new brakes | enter maintenance work | log what the mechanic did | save an oil change
    - labels: Update odometer | Enter mileage
      icons: speed
      asks: put in the dashboard reading | set the current kilometres | correct the miles | record how far the car has gone | refresh the mileage
    - labels: Trip cost calculator | Calculator
      icons: calculate
      asks: estimate fuel for a journey | work out what the drive costs | see how much gas I'll need | price a road trip | calculate petrol money
    - labels: Service reminder | Add reminder
      icons: add_alert
      asks: warn me before the inspection | tell me when oil is due | set an alert for maintenance | remember the insurance renewal | schedule the next service
    - labels: Check recalls | Recalls
      asks: see if my car has a safety notice | look for manufacturer defects | find open recalls | check for factory fixes | view safety campaigns
    - labels: Save parking spot | Parked here
      icons: local_parking
      asks: remember where I left the car | mark my parking | pin the car's position | note which bay I'm in | store where I parked
  item-commands:
    - labels: Attach receipt | Add photo
      icons: attach_file
      asks: add the bill to {item} | photograph the slip for {item} | keep proof with {item} | put a picture on {item} | upload the invoice for {item}
    - labels: Mark as business | Business expense
      asks: claim {item} for work | make {item} deductible | count {item} as a company cost | tag {item} for taxes | classify {item} as business
    - labels: Move to vehicle | Change vehicle
      asks: assign {item} to my other car | put {item} under the van | transfer {item} | fix which car {item} belongs to | reassign {item}
    - labels: Delete entry | Delete
      icons: delete
      danger: true
      asks: erase {item} | take {item} out of the log | remove {item} | get rid of {item} | discard {item}
  facts: Odometer | Volume | Price per litre | Total cost | Station
  settings:
    - labels: Units | Units of measure
      called: units | measurement settings
      rows:
        - labels: Fuel unit | Volume
          called: fuel unit | volume unit
          options: Litres | US gallons | UK gallons
        - labels: Consumption unit | Economy format
          called: consumption unit | economy format
          options: L/100km | mpg | km/L
        - labels: Distance unit | Distance
          called: distance unit | odometer unit
          options: Kilometres | Miles
    - labels: Logging | Entry defaults
      called: logging options | entry defaults
      rows:
        - labels: Full tank by default | Assume full tank
          called: the full tank default | assuming a full tank
          type: switch
          enable: assume I fill the tank | count each stop as a complete fill-up
          disable: stop assuming a full tank | I usually only top up partly
        - labels: Auto-detect trips | Automatic tracking
          called: trip detection | automatic drive tracking
          type: switch
          enable: have trips detected automatically | log my drives for me
          disable: stop detecting trips | I'll log drives myself
        - labels: Use GPS for station | Save location
          called: station lookup | location saving
          type: switch
          enable: find the station using GPS | remember where I fill up
          disable: stop using GPS for stations | don't record where I fill up
- kind: plant care
  names: Planta | PictureThis | Greg | Blossom | PlantNet
  called: plant care | gardening | plant
  item: plant | houseplant
  items: Monstera | Snake plant | Fiddle leaf fig | Basil | Peace lily | Aloe vera | Golden pothos | Orchid | Cherry tomato | Lavender | Spider plant | Boston fern
  details: Water in 2 days | Bright indirect light | Living room | Needs attention | Toxic to pets
  searches: cactus | low light | herbs | roses | succulent
  create:
    labels: Add plant | New plant
    icons: add | potted_plant
    asks: register a plant I bought | put another one in my garden | start caring for a seedling | track a new houseplant | add to my greenery
  fields:
    - labels: Plant name | Nickname
      called: name | nickname
      holds: item
    - labels: Light | Sunlight
      called: light | sun exposure
      options: Full sun | Part shade | Low light
    - labels: Last watered | Watered on
      called: last watering | watering date
      holds: date
  sections:
    - labels: My plants | My garden
      icons: potted_plant
      asks: see everything I grow | open my collection | view my houseplants | show all my greenery | go to the garden
    - labels: Care tasks | To do
      icons: checklist
      asks: see what needs watering | check today's chores | view upcoming care | find which plants need me | open the care schedule
    - labels: Sites | Spaces
      asks: see plants by room | view the balcony group | manage growing spots | browse by location | check where each one stands
    - labels: Guides | Learn
      icons: menu_book
      asks: read gardening tips | learn how to propagate | browse care articles | get growing advice | study the basics
    - labels: Community | Ask others
      icons: forum
      asks: talk to other growers | see people's gardens | open the forum | read questions from plant lovers | join the discussion
    - labels: Journal | Growth diary
      icons: photo_library
      asks: see how they've grown | view progress pictures | read my garden notes | look back over the season | open the plant log
  commands:
    - labels: Identify | Identify plant
      icons: photo_camera
      asks: find out what this flower is | name a plant from a photo | recognise a leaf | tell me the species | snap it to see what it is
    - labels: Diagnose | Plant doctor
      icons: health_and_safety
      asks: find why the leaves are yellow | check for disease | get help for a sick plant | spot pests | see what's wrong with it
    - labels: Light meter | Measure light
      icons: light_mode
      asks: check how bright this spot is | see if there's enough sun | test the window | read the lux | gauge the daylight
    - labels: Water all | Complete all
      icons: water_drop
      asks: say I watered everything | tick off every task | mark the whole round as done | finish all the care at once | log water for every plant
    - labels: Water calculator | How much water
      asks: work out the right amount to pour | calculate millilitres for a pot | avoid overwatering | size the drink for my plant | estimate water needs
    - labels: Plant sitter | Share care
      asks: let a friend look after them | hand over watering while I'm away | invite a caretaker | send instructions to my neighbour | arrange holiday care
  item-commands:
    - labels: Water | Mark as watered
      icons: water_drop
      asks: say I gave {item} a drink | log watering {item} | note that {item} got water | tick off watering for {item} | record soaking {item}
    - labels: Fertilize | Feed
      asks: give {item} nutrients | log plant food for {item} | record feeding {item} | note fertiliser on {item} | say I fed {item}
    - labels: Repot | Change pot
      asks: move {item} to a bigger container | log fresh soil for {item} | transplant {item} | record repotting {item} | give {item} a new planter
    - labels: Snooze | Remind me later
      icons: snooze
      asks: put off caring for {item} | delay {item} two days | say {item} is still damp | postpone the task for {item} | deal with {item} tomorrow
  facts: Species | Last watered | Light | Pot size | Toxicity
  settings:
    - labels: Care reminders | Notifications
      called: care reminders | plant alerts
      rows:
        - labels: Watering reminders | Watering
          called: watering reminders | water alerts
          type: switch
          enable: remind me to water | tell me when my plants are thirsty
          disable: stop reminding me to water | don't nag me about thirsty plants
        - labels: Misting reminders | Misting
          called: misting reminders | spray alerts
          type: switch
          enable: remind me to mist | tell me when to spray the leaves
          disable: don't remind me to mist | no more nudges to spray the leaves
        - labels: Reminder time | Notify me in the
          called: reminder time | alert time
          options: Morning | Afternoon | Evening
    - labels: Climate | Location & weather
      called: climate settings | weather options
      rows:
        - labels: Frost warnings | Cold alerts
          called: frost warnings | freeze alerts
          type: switch
          enable: warn me before a freezing night
          disable: stop warning me about frost | I don't need to hear about cold nights
        - labels: Skip when it rains | Adjust for rain
          called: rain adjustment | rain skipping
          type: switch
          enable: skip watering on rainy days | take wet weather into account
          disable: stop skipping for rain | keep the schedule whatever the weather
        - labels: Hemisphere | Seasons
          called: hemisphere | season setting
          options: Northern | Southern
