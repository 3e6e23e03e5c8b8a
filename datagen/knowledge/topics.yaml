# Sets of options that apps show side by side, and how people ask for each; model-labelled.
- title: News | Sections | Topics
  options:
    - labels: World | International
      asks: read world news | see what is happening abroad | catch up on foreign affairs
    - labels: Business | Economy
      asks: open business stories | read about company earnings | see the latest on inflation
    - labels: Sports | Sport
      asks: go to sports news | see who won last night's match | read about football
    - labels: Technology | Tech
      asks: view tech articles | read about new gadgets | catch up on AI and software
    - labels: Politics
      asks: show political news | follow the election | read what the government is doing
- title: More sections | Discover
  options:
    - labels: Opinion | Editorials
      asks: read opinion pieces | see what the columnists think | browse commentary
    - labels: Entertainment | Showbiz
      asks: open entertainment news | get celebrity gossip | read about film stars
    - labels: Health
      asks: see health stories | read about medicine | learn about diet and disease
    - labels: Science
      asks: browse scientific articles | read about space discoveries | see new physics research
    - labels: Local
      asks: view local headlines | see what's going on in my town | read neighbourhood stories
- title: Departments | Shop by category
  options:
    - labels: Electronics
      asks: browse electronic goods | shop for headphones | look for a new laptop
    - labels: Fashion | Clothing
      asks: open the fashion department | find something to wear | shop for jeans
    - labels: Home & Kitchen
      asks: see kitchen products | look for a frying pan | shop for cookware
    - labels: Beauty
      asks: view beauty items | shop for lipstick | find makeup
    - labels: Toys & Games
      asks: browse toys | find a gift for a child | look for Lego sets
- title: All categories | Shop
  options:
    - labels: Pet Supplies
      asks: shop for my pet | find dog food | look for cat litter
    - labels: Automotive
      asks: see automotive parts | find wiper blades | shop for my car
    - labels: Garden & Outdoor
      asks: browse gardening gear | look for a lawn mower | find seeds and pots
    - labels: Baby
      asks: view baby products | shop for diapers | find things for a newborn
    - labels: Office Products | Stationery
      asks: browse office supplies | find pens and paper | look for a stapler
- title: Aisles | Groceries
  options:
    - labels: Fruit & Vegetables | Produce
      asks: browse the fruit | find bananas | shop for carrots and onions
    - labels: Dairy & Eggs
      asks: open the dairy aisle | get some milk | look for cheese
    - labels: Bakery
      asks: see baked goods | find a loaf of bread | shop for croissants
    - labels: Meat & Seafood
      asks: view the meat | look for chicken breasts | find salmon
    - labels: Beverages | Drinks
      asks: browse drinks | get some juice | look for soda
- title: Cuisines | What are you craving?
  options:
    - labels: Italian
      asks: show Italian restaurants | find pasta places | get some lasagne
    - labels: Japanese
      asks: browse Japanese food | find sushi | look for ramen
    - labels: Mexican
      asks: see Mexican places | get tacos | find a burrito
    - labels: Indian
      asks: view Indian dishes | find a curry | get biryani and naan
    - labels: Chinese
      asks: pick Chinese food | find dim sum | look for chow mein
- title: Sort by | Sort
  options:
    - labels: 'Price: low to high | Lowest price'
      asks: sort by lowest price | see the cheapest ones first | put budget items on top
    - labels: 'Price: high to low | Highest price'
      asks: sort by highest price | see the most expensive first | start with the costliest
    - labels: Customer rating | Top rated
      asks: order by rating | show the best reviewed first | put five-star items on top
    - labels: Newest arrivals | Newest
      asks: sort by newest | see what just came in | show the latest additions first
    - labels: Best sellers
      asks: rank by best selling | see what most people buy | show the most popular first
- title: Sort files | Order by
  options:
    - labels: Name | Name (A-Z)
      asks: sort by name | put them in alphabetical order | list them alphabetically
    - labels: Date modified
      asks: order by modification date | show recently edited ones first | arrange by last change
    - labels: Size
      asks: sort by size | see the biggest files first | find what takes the most space
    - labels: Type
      asks: arrange by type | group the same formats together | order by extension
- title: Time range | Period
  options:
    - labels: Today | Day
      asks: show today's figures | see the numbers since this morning | view the last 24 hours
    - labels: Week | This week
      asks: switch to the weekly view | see the last seven days | show everything since Monday
    - labels: Month | This month
      asks: view monthly totals | see the last 30 days | cover the past four weeks
    - labels: Year | This year
      asks: show the yearly chart | see the annual picture | view everything since January
    - labels: All time
      asks: see all-time stats | show the entire history | go back to the very beginning
- title: Language | Choose your language
  options:
    - labels: English
      asks: use English | pick the language of Britain | choose what Americans speak
    - labels: Español | Spanish
      asks: switch to Spanish | pick the language of Mexico | choose what they speak in Madrid
    - labels: Français | French
      asks: change to French | use the language of Paris | pick what they speak in Quebec
    - labels: Deutsch | German
      asks: select German | use the language of Austria | choose what they speak in Berlin
    - labels: Português | Portuguese
      asks: set it to Portuguese | pick the language of Brazil | use what they speak in Lisbon
- title: Share | Share via
  options:
    - labels: Copy link
      asks: copy the link | put the URL on the clipboard | grab the address to paste later
    - labels: Email | Gmail
      asks: share by email | send it to someone's inbox | mail it to a colleague
    - labels: Messages | SMS
      asks: send it as a message | text it to a friend | send it to a phone number
    - labels: Print
      asks: print it out | get a paper copy | make a hard copy
    - labels: Save to Drive
      asks: put it in Drive | upload it to the cloud | keep it in online storage
- title: Payment method | Pay with
  options:
    - labels: Credit or debit card | Card
      asks: pay by card | use my Visa | charge my Mastercard
    - labels: Cash on delivery | Cash
      asks: choose cash | pay when it arrives | hand the money to the courier
    - labels: Bank transfer | Net banking
      asks: pay through the bank | wire the money | pay straight from my checking account
    - labels: Gift card | Voucher
      asks: use a gift voucher | redeem the code I got as a present | spend my store certificate
    - labels: Pay in installments
      asks: choose installments | split the cost over months | spread out the payments
- title: Profile photo | Add a picture
  options:
    - labels: Take photo | Camera
      asks: take a new photo | snap a selfie | shoot one right now
    - labels: Choose from gallery | Gallery
      asks: pick from the gallery | use a picture I already have | upload an existing image
    - labels: Use an avatar
      asks: choose an avatar | use a cartoon of me | go with an illustrated character
    - labels: Remove photo
      asks: remove the photo | get rid of the current picture | leave the image blank
- title: Export as | File format
  options:
    - labels: PDF
      asks: export a PDF | make a printable document | save it for Acrobat
    - labels: CSV | Spreadsheet (CSV)
      asks: download the CSV | get it for Excel | save comma-separated values
    - labels: Image | PNG image
      asks: export as an image | save it as a picture | make a graphic of it
    - labels: Plain text | Text file
      asks: save as text | export without formatting | get something Notepad can open
    - labels: ZIP archive
      asks: make a ZIP | compress it all | bundle everything in one package
- title: Repeat | Recurrence
  options:
    - labels: Does not repeat | Never
      asks: don't repeat it | make it a one-off | have it happen just once
    - labels: Daily | Every day
      asks: repeat daily | make it recur each morning | have it every 24 hours
    - labels: Weekly | Every week
      asks: repeat each week | have it every Tuesday | make it recur every seven days
    - labels: Monthly | Every month
      asks: repeat each month | have it twelve times a year | make it recur on every 1st
    - labels: Yearly | Every year
      asks: repeat each year | make it annual | have it recur like a birthday
- title: Who can see this? | Audience
  options:
    - labels: Public | Everyone
      asks: make it public | let anyone see it | show it to the whole world
    - labels: Friends
      asks: share with friends | limit it to people I know | show it to my buddies
    - labels: Only me | Private
      asks: set it to only me | hide it from everybody | keep it to myself
    - labels: Custom
      asks: set a custom audience | pick exactly who sees it | choose specific people
- title: Welcome | Sign in
  options:
    - labels: Continue with Google
      asks: sign in with Google | use my Gmail account | log in with my Android account
    - labels: Continue with Apple
      asks: log in with Apple | use my iCloud login | use the account from my iPhone
    - labels: Use phone number
      asks: sign in by phone | get a code by SMS | log in with my mobile
    - labels: Create account | Sign up
      asks: create an account | register as a new user | join for the first time
    - labels: Continue as guest
      asks: enter as a guest | look around without logging in | skip registration
- title: Allow access to your location? | Location permission
  options:
    - labels: While using the app
      asks: allow while using it | grant it whenever the app is open | permit foreground access
    - labels: Only this time
      asks: allow it this time | grant it just once | give one-off permission
    - labels: Allow all the time
      asks: allow it all the time | always permit it | grant background access too
    - labels: Don't allow | Deny
      asks: do not allow it | refuse the request | keep my whereabouts secret
- title: We value your privacy | Cookies
  options:
    - labels: Accept all
      asks: accept all cookies | agree to everything | give full consent
    - labels: Reject all | Necessary only
      asks: reject the cookies | refuse tracking | decline the optional ones
    - labels: Manage preferences | Customize
      asks: manage my preferences | choose which ones to allow | fine-tune my consent
    - labels: Privacy policy
      asks: read the policy | learn how my data is used | open the legal text
- title: Difficulty | Choose a level
  options:
    - labels: Easy | Beginner
      asks: play on easy | pick the simplest level | start gently as a novice
    - labels: Medium | Normal
      asks: choose medium | go for a moderate challenge | take the middle level
    - labels: Hard | Expert
      asks: play on hard | pick the toughest level | give me a real challenge
    - labels: Custom
      asks: set up a custom game | make my own rules | define the board myself
- title: Map type | Layers
  options:
    - labels: Satellite
      asks: switch to satellite | see aerial imagery | view real photos from above
    - labels: Terrain
      asks: show the terrain | see hills and elevation | view contour lines
    - labels: Traffic
      asks: display traffic | see where the jams are | check road congestion
    - labels: Transit | Public transport
      asks: show transit lines | see the subway network | view bus and train routes
    - labels: Cycling
      asks: turn on the cycling layer | see bike lanes | find paths to pedal on
- title: Cabin class | Travel class
  options:
    - labels: Economy
      asks: fly economy | pick the cheapest cabin | travel in coach
    - labels: Premium Economy
      asks: choose premium economy | take one step up from coach | pay a little more for legroom
    - labels: Business
      asks: select business class | take the cabin for corporate travellers | go one below the top cabin
    - labels: First | First Class
      asks: fly first class | choose the most luxurious cabin | get the very best seats
- title: Search flights | Book a trip
  options:
    - labels: From | Origin
      asks: set where I fly from | choose the starting airport | say where I'm leaving
    - labels: To | Destination
      asks: enter the destination | say where I'm going | choose the arrival city
    - labels: Departure date
      asks: pick the departure date | say when I leave | set the outbound day
    - labels: Return date
      asks: pick the return date | say when I come back | set the day I fly home
    - labels: Passengers | Travellers
      asks: change the passengers | say how many are going | add a child to the trip
- title: Travel | Book
  options:
    - labels: Flights
      asks: search for a flight | find plane tickets | look up airfares
    - labels: Hotels | Stays
      asks: browse hotels | find somewhere to sleep | book a room
    - labels: Car rental
      asks: rent a car | hire a vehicle | get something to drive
    - labels: Trains
      asks: look for trains | travel by rail | find an Amtrak ticket
    - labels: Attractions | Things to do
      asks: see attractions | find sightseeing tours | get museum tickets
- title: Travel mode | Directions
  options:
    - labels: Driving | Drive
      asks: get driving directions | go by car | take the motorway route
    - labels: Walking | Walk
      asks: show the walking route | go on foot | get pedestrian directions
    - labels: Transit
      asks: use transit | go by bus | take the metro
    - labels: Cycling | Bike
      asks: get the cycling route | go by bicycle | pedal there
- title: Nearby | Explore nearby
  options:
    - labels: Restaurants
      asks: find restaurants | look for somewhere to eat | get dinner close by
    - labels: Gas | Petrol
      asks: find gas stations | fill up the tank | look for fuel
    - labels: ATMs
      asks: show ATMs | withdraw some cash | find a money machine
    - labels: Pharmacies
      asks: look for a pharmacy | pick up medicine | find a drugstore
    - labels: Parking
      asks: find parking | look for somewhere to leave the car | locate a garage space
- title: Amenities | Facilities
  options:
    - labels: Free Wi-Fi
      asks: filter by Wi-Fi | find places with internet | make sure I can get online
    - labels: Pool
      asks: require a pool | find somewhere I can swim | show places to take a dip
    - labels: Pet friendly
      asks: show places that allow pets | bring my dog along | find stays that take animals
    - labels: Breakfast included
      asks: include breakfast | get a morning meal with the room | have food provided when I wake
    - labels: Gym | Fitness centre
      asks: filter for a gym | find somewhere I can work out | show places with treadmills
- title: Delivery options | Shipping
  options:
    - labels: Standard delivery
      asks: choose standard delivery | use regular shipping | go with the normal speed
    - labels: Express | Express delivery
      asks: select express | get it as fast as possible | rush my order
    - labels: Store pickup | Click & collect
      asks: pick it up in store | fetch it myself | get it at the shop counter
    - labels: Schedule for later
      asks: schedule the delivery | choose a time slot | have it come on a day I pick
- title: My orders | Order status
  options:
    - labels: To pay | Unpaid
      asks: see orders to pay | check what I still owe | view those awaiting money
    - labels: Shipped | In transit
      asks: view shipped orders | see what's on its way | check parcels with the courier
    - labels: Delivered
      asks: show delivered orders | see what has arrived | view what I've received
    - labels: Cancelled
      asks: view cancelled orders | see the ones I called off | show aborted purchases
    - labels: Returns
      asks: open my returns | see what I sent back | check on a refund
- title: Diet | Dietary preferences
  options:
    - labels: Vegan
      asks: choose vegan | avoid all animal products | eat only plant-based
    - labels: Gluten-free
      asks: filter by gluten-free | avoid wheat | find food for coeliacs
    - labels: Keto | Low carb
      asks: pick keto | cut out carbohydrates | follow a high-fat plan
    - labels: Nut-free
      asks: show meals without nuts | avoid almonds and cashews | steer clear of pistachios
    - labels: Halal
      asks: select halal | follow Islamic food rules | find meals for Muslims
- title: Recipes | Meal type
  options:
    - labels: Breakfast
      asks: see breakfast ideas | find a morning meal | cook something after waking up
    - labels: Lunch
      asks: browse lunch recipes | find a midday meal | get something for noon
    - labels: Dinner
      asks: show dinner dishes | plan the evening meal | cook something tonight
    - labels: Desserts
      asks: view desserts | find something sweet | bake a cake
    - labels: Snacks
      asks: look at snacks | get a quick bite | find something between meals
- title: Movies | Genres
  options:
    - labels: Comedy
      asks: browse comedies | watch something funny | find a film to laugh at
    - labels: Horror
      asks: show horror films | watch something scary | find a ghost story
    - labels: Romance
      asks: see romantic movies | watch a love story | find a date night film
    - labels: Documentary
      asks: open documentaries | watch something factual | learn about real events
    - labels: Sci-Fi
      asks: browse sci-fi | watch aliens and spaceships | find something futuristic
- title: Moods | Music for every moment
  options:
    - labels: Workout
      asks: play workout music | get songs for the gym | find tracks to run to
    - labels: Sleep
      asks: open sleep sounds | help me doze off | play something for bedtime
    - labels: Focus
      asks: choose focus music | help me concentrate | play something for studying
    - labels: Party
      asks: browse party mixes | get everyone dancing | find songs for a celebration
    - labels: Commute
      asks: play commute mixes | get music for the drive to work | find songs for the train ride
- title: Your library | Library
  options:
    - labels: Playlists
      asks: open my playlists | see the mixes I made | view my own compilations
    - labels: Artists
      asks: list the artists | browse by singer | see the bands I follow
    - labels: Albums
      asks: show albums | browse full records | look through my LPs
    - labels: Podcasts
      asks: go to podcasts | find talk shows | see episodes I follow
    - labels: Downloads
      asks: view downloads | see what plays offline | show what's stored on the phone
- title: Sports | Choose a sport
  options:
    - labels: Soccer | Football
      asks: open soccer | follow the Premier League | see World Cup scores
    - labels: Basketball
      asks: go to basketball | check the NBA | see how the Lakers did
    - labels: Tennis
      asks: view tennis | follow Wimbledon | see Grand Slam results
    - labels: Cricket
      asks: show cricket | check the IPL | follow the Ashes
    - labels: Motorsport
      asks: open motorsport | follow Formula 1 | see the Grand Prix
- title: Match centre | Match
  options:
    - labels: Lineups
      asks: see the lineups | check who is playing | view the starting eleven
    - labels: Stats
      asks: open match stats | check possession | compare shots on target
    - labels: Table | Standings
      asks: view the table | see who leads the league | check the team's position
    - labels: Highlights
      asks: watch highlights | see the best moments | replay the goals
    - labels: Commentary
      asks: read the commentary | follow minute by minute | get the play-by-play
- title: Product | Item details
  options:
    - labels: Description
      asks: read the description | find out what it is | get an overview of the item
    - labels: Specifications | Specs
      asks: view the specs | check weight and dimensions | see technical data
    - labels: Reviews
      asks: read reviews | see what buyers think | check customer feedback
    - labels: Size guide
      asks: open the size guide | find out which will fit me | compare body measurements
    - labels: Shipping & returns
      asks: check shipping terms | see when it would arrive | find out if I can send it back
- title: Shipping address | Add address
  options:
    - labels: Full name
      asks: enter my name | say who receives it | fill in the recipient
    - labels: Street address
      asks: type the street | give the house number and road | fill in the first line
    - labels: City
      asks: enter the city | give my town | fill in the locality
    - labels: ZIP code | Postcode
      asks: enter the ZIP | give the postal number | type the five digits for my area
    - labels: Phone number
      asks: add a phone number | give my mobile | say how the courier can call me
- title: Add card | Card details
  options:
    - labels: Card number
      asks: enter the card number | type the 16 digits | fill in the long digits on the front
    - labels: Expiry date | MM/YY
      asks: enter the expiry | say when it runs out | give the valid-until month
    - labels: CVV | Security code
      asks: type the CVV | give the three digits on the back | fill in the verification value
    - labels: Name on card
      asks: enter the name | say who owns it | fill in the holder
    - labels: Billing address
      asks: add the billing address | say where statements go | give where I live
