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
- title: Expense category | Category
  options:
    - labels: Groceries
      asks: file it under groceries | mark it as a supermarket run | log it as food shopping
    - labels: Transport
      asks: choose transportation | log it as a bus fare | count it as a taxi ride
    - labels: Bills | Utilities
      asks: put it under bills | record it as electricity | mark it as water and gas
    - labels: Entertainment
      asks: tag it as entertainment | log it as a cinema night | count it as concert tickets
    - labels: Housing
      asks: select housing | record it as rent | mark it as the mortgage
- title: Accounts | My money
  options:
    - labels: Checking | Current account
      asks: open checking | see my everyday account | view where my debit card draws from
    - labels: Savings
      asks: view my savings | see what I've put aside | check my rainy day fund
    - labels: Credit card
      asks: open the credit card | see what I owe on my Visa | check my Amex balance
    - labels: Mortgage
      asks: view the mortgage | check my home loan | see what's left to pay on the house
    - labels: Retirement | Pension
      asks: open the retirement account | check my 401k | see my money for old age
- title: Move money | Payments
  options:
    - labels: Send
      asks: send money | pay a friend | give someone funds
    - labels: Request
      asks: request a payment | ask someone for money | collect what I'm owed
    - labels: Top up | Add money
      asks: top up the wallet | load more funds | increase my balance
    - labels: Withdraw
      asks: make a withdrawal | cash out | take funds out
    - labels: Exchange
      asks: exchange currency | convert dollars to euros | swap into foreign money
- title: Currency | Select currency
  options:
    - labels: US Dollar | USD
      asks: use US dollars | pick American money | show prices as in New York
    - labels: Euro | EUR
      asks: switch to euros | use the currency of Germany | pick what they spend in France
    - labels: British Pound | GBP
      asks: choose pounds | use sterling | pick the UK currency
    - labels: Japanese Yen | JPY
      asks: select yen | use the money of Tokyo | show prices as in Osaka
    - labels: Indian Rupee | INR
      asks: change to rupees | use the money of Delhi | show prices as in Mumbai
- title: Markets | Invest
  options:
    - labels: Stocks
      asks: browse stocks | look at company shares | see equities
    - labels: Crypto
      asks: open cryptocurrencies | check Bitcoin | see digital coins
    - labels: Commodities
      asks: view commodity prices | check gold and oil | see raw materials
    - labels: Forex
      asks: go to forex | see exchange rates | check currency pairs
    - labels: Bonds
      asks: look at bonds | see treasury yields | browse fixed income
- title: Movers | Today's market
  options:
    - labels: Top gainers
      asks: see the gainers | find what rose most | view today's winners
    - labels: Top losers
      asks: see the losers | find what fell most | view the biggest drops
    - labels: Most active
      asks: show the most active | see what's traded heavily | view the highest volume
    - labels: Watchlist
      asks: open my watchlist | see the tickers I follow | check those I'm keeping an eye on
- title: Pay bills | Recharge & bills
  options:
    - labels: Electricity
      asks: pay for electricity | settle the power bill | pay for the lights
    - labels: Water
      asks: pay the water bill | settle the sewer charges | pay for what comes from the tap
    - labels: Broadband
      asks: pay for broadband | settle my internet bill | pay for home Wi-Fi
    - labels: Mobile recharge
      asks: recharge my mobile | top up my SIM | add prepaid airtime
    - labels: Insurance
      asks: pay for insurance | settle my premium | renew my policy
- title: Manage card | Card controls
  options:
    - labels: Freeze card
      asks: freeze it | block spending for now | lock it temporarily
    - labels: View PIN
      asks: show my PIN | remind me of the four digits | see my ATM code
    - labels: Spending limits
      asks: set a limit | cap how much I can use | change the daily maximum
    - labels: Report lost or stolen
      asks: report it stolen | say I can't find my card | tell the bank someone took it
- title: Choose a plan | Go Premium
  options:
    - labels: Monthly
      asks: pick the monthly plan | get billed every 30 days | pay twelve times a year
    - labels: Annual | Yearly
      asks: take the annual plan | pay for twelve months upfront | get billed every 365 days
    - labels: Lifetime
      asks: buy lifetime access | pay once and keep it forever | make a one-time purchase
    - labels: Start free trial
      asks: begin the trial | test it without paying | try it for a week at no cost
    - labels: Restore purchases
      asks: restore my purchase | get back what I already paid for | recover my old subscription
- title: Start activity | Workout type
  options:
    - labels: Running
      asks: start a run | go for a jog | train for a marathon
    - labels: Cycling
      asks: record a cycle | track a bike ride | log some pedalling
    - labels: Swimming
      asks: log a swim | count laps in the pool | track my front crawl
    - labels: Yoga
      asks: begin yoga | do some poses on the mat | practise sun salutations
    - labels: Strength training
      asks: track strength work | lift weights | log a dumbbell session
    - labels: Hiking
      asks: record a hike | track a mountain trek | hit the trails
- title: What's your goal? | Your main goal
  options:
    - labels: Lose weight
      asks: choose losing weight | say I want to slim down | aim to burn fat
    - labels: Build muscle
      asks: pick muscle building | say I want to bulk up | aim to get stronger
    - labels: Improve flexibility
      asks: get more flexible | say I want to touch my toes | aim to be less stiff
    - labels: Reduce stress
      asks: lower my stress | say I want to relax | aim to feel calmer
    - labels: Sleep better
      asks: improve my sleep | say I have insomnia | aim for restful nights
- title: Focus area | Target muscles
  options:
    - labels: Abs
      asks: train my abs | work on my core | get a six-pack
    - labels: Arms
      asks: do an arm workout | train biceps | work my triceps
    - labels: Legs
      asks: exercise my legs | work thighs and calves | do squats and lunges
    - labels: Chest
      asks: train the chest | work my pecs | do bench presses
    - labels: Full body
      asks: do a full body session | train everything at once | work out from head to toe
- title: Health data | Vitals
  options:
    - labels: Heart rate
      asks: view my heart rate | check my pulse | see beats per minute
    - labels: Steps
      asks: see my step count | check how much I walked | open the pedometer
    - labels: Sleep
      asks: open sleep data | see how I rested last night | check my hours in bed
    - labels: Weight
      asks: log my weight | see how heavy I am | record what the scale says
    - labels: Hydration | Water
      asks: track hydration | log a glass I drank | check my fluid intake
    - labels: Blood glucose
      asks: view glucose | check my sugar level | log a diabetes reading
- title: Find a doctor | Specialties
  options:
    - labels: Dentist | Dental
      asks: find a dentist | get help with a toothache | have a cavity filled
    - labels: Dermatology
      asks: see a dermatologist | get a rash looked at | find a skin doctor
    - labels: Pediatrics
      asks: book a pediatrician | find a doctor for my child | get my baby checked
    - labels: Cardiology
      asks: see a cardiologist | find a heart specialist | get my palpitations checked
    - labels: Ophthalmology
      asks: find an ophthalmologist | get my eyes tested | see someone about blurry vision
- title: How are you feeling? | Mood
  options:
    - labels: Happy
      asks: log that I'm happy | say I feel cheerful | record a joyful day
    - labels: Sad
      asks: mark myself sad | say I'm feeling down | record that I feel like crying
    - labels: Anxious
      asks: log anxiety | say I'm worried | record feeling nervous
    - labels: Angry
      asks: note my anger | say I'm furious | record being mad
    - labels: Tired
      asks: log tiredness | say I'm exhausted | record low energy
- title: Symptoms | Log symptoms
  options:
    - labels: Headache
      asks: log a headache | record a migraine | note throbbing temples
    - labels: Nausea
      asks: add nausea | say I feel queasy | note wanting to throw up
    - labels: Fever
      asks: record a fever | note a high temperature | say I'm burning up
    - labels: Insomnia
      asks: log insomnia | say I couldn't sleep | note lying awake all night
    - labels: Acne
      asks: track acne | record pimples | note a skin breakout
- title: Mail | Folders
  options:
    - labels: Inbox
      asks: go to the inbox | see incoming mail | check what I've received
    - labels: Sent
      asks: open sent mail | see what I mailed to others | check messages that went out
    - labels: Drafts
      asks: view drafts | find my unfinished email | see what I started writing
    - labels: Spam | Junk
      asks: check spam | see suspicious mail | look at unsolicited messages
    - labels: Trash | Bin
      asks: open the trash | find deleted emails | see what I threw away
- title: Inbox categories | All inboxes
  options:
    - labels: Primary
      asks: open primary | see my main mail | view personal conversations
    - labels: Promotions
      asks: view promotions | see marketing emails | check deals from shops
    - labels: Social
      asks: go to social | see mail from Facebook | check networking notifications
    - labels: Updates
      asks: open updates | see receipts and statements | check automated confirmations
    - labels: Forums
      asks: view forums | see mailing lists | check discussion group mail
- title: Attach | Add to message
  options:
    - labels: Document
      asks: attach a document | send a PDF | include a Word file
    - labels: Location
      asks: share my location | show them where I am | drop a map pin
    - labels: Contact
      asks: send a contact | pass on someone's number | share a person's details
    - labels: Poll
      asks: create a poll | let the group vote | ask a multiple-choice question
    - labels: Audio
      asks: attach audio | send a song | share a sound clip
- title: Chats | Filter chats
  options:
    - labels: All
      asks: show all chats | see every conversation | view the whole list
    - labels: Unread
      asks: show unread | see what I haven't opened | find messages I missed
    - labels: Groups
      asks: view groups | see chats with several people | show team conversations
    - labels: Favourites
      asks: open favourites | see the people I starred | show my closest contacts
    - labels: Archived
      asks: view the archive | see chats I put away | find hidden old conversations
- title: Call history | Recents
  options:
    - labels: Missed
      asks: see missed calls | check who I didn't answer | find calls I failed to pick up
    - labels: Outgoing | Dialled
      asks: show outgoing calls | see who I rang | list the calls I made
    - labels: Incoming | Received
      asks: show incoming calls | see the ones I answered | list calls I picked up
    - labels: Voicemail
      asks: open voicemail | listen to messages callers left | check the answering machine
    - labels: Blocked
      asks: view blocked calls | see barred numbers | check screened-out spammers
- title: Set status | Availability
  options:
    - labels: Available | Online
      asks: show me as available | let people know I'm free | go green
    - labels: Do not disturb
      asks: set do not disturb | silence interruptions | tell people to leave me alone
    - labels: Be right back
      asks: set be right back | say I stepped out briefly | show I'm gone for a minute
    - labels: Invisible
      asks: go invisible | appear offline | hide that I'm here
    - labels: On vacation
      asks: set vacation status | say I'm on holiday | show I'm on annual leave
- title: Report | Why are you reporting this?
  options:
    - labels: Spam
      asks: report it as spam | flag repetitive advertising | say it's junk
    - labels: Harassment
      asks: report harassment | say I'm being bullied | flag personal abuse
    - labels: False information
      asks: report false information | flag fake news | say it isn't true
    - labels: Intellectual property
      asks: report an intellectual property issue | say they copied my work | flag a copyright breach
    - labels: Something else | Other
      asks: choose something else | give a different reason | say none of these fit
- title: Profile | Your activity
  options:
    - labels: Posts
      asks: see the posts | view what I published | show things I've shared
    - labels: Followers
      asks: view followers | see who subscribes to me | list my fans
    - labels: Likes
      asks: open likes | see what I hearted | show what I gave a thumbs up
    - labels: Tagged
      asks: see tagged photos | view pictures others marked me in | find where friends labelled me
    - labels: Saved
      asks: open saved items | see my bookmarks | view what I kept for later
- title: Create | New
  options:
    - labels: Story
      asks: add a story | share something for 24 hours | put up a disappearing update
    - labels: Reel
      asks: make a reel | record a short video | create a vertical clip
    - labels: Live
      asks: go live | start broadcasting | stream in real time
    - labels: Event
      asks: create an event | invite people to a party | organise a get-together
    - labels: Fundraiser
      asks: start a fundraiser | collect donations | ask for money for charity
- title: Sort comments | Sort posts
  options:
    - labels: Top
      asks: show top comments | see the most upvoted | put the best liked first
    - labels: Newest
      asks: sort by new | see the latest first | show the most recent
    - labels: Oldest
      asks: sort by oldest | start from the earliest | read from the beginning
    - labels: Controversial
      asks: sort by controversial | see the divisive ones | show what people argue about
- title: Search results | Search in
  options:
    - labels: Images
      asks: show images | look for pictures | see photos of it
    - labels: Videos
      asks: show videos | find clips to watch | see footage of it
    - labels: News
      asks: switch to news | see recent headlines | find press coverage
    - labels: Shopping
      asks: open shopping results | find where to buy it | compare prices
    - labels: People
      asks: search people | find user accounts | look for someone's profile
- title: Camera mode | Modes
  options:
    - labels: Portrait
      asks: use portrait mode | blur the background | take a flattering headshot
    - labels: Night
      asks: switch to night mode | shoot in the dark | take a low-light picture
    - labels: Panorama
      asks: take a panorama | capture a very wide view | sweep across the landscape
    - labels: Slow motion
      asks: record slow motion | film at a high frame rate | capture a splash at reduced speed
    - labels: Time lapse
      asks: shoot a time lapse | make a sped-up video | squeeze hours into seconds
    - labels: Pro | Manual
      asks: go to pro mode | set ISO myself | control the shutter speed
- title: Edit photo | Tools
  options:
    - labels: Crop
      asks: crop the photo | cut off the edges | trim the frame
    - labels: Rotate
      asks: rotate it | turn it sideways | fix the upside-down picture
    - labels: Text
      asks: add text | write a caption on it | put words on the image
    - labels: Draw | Markup
      asks: draw on it | doodle with a pen | scribble over the picture
    - labels: Eraser
      asks: use the eraser | remove an unwanted object | get rid of a photobomber
- title: Adjust | Tune image
  options:
    - labels: Brightness
      asks: change brightness | make it lighter | fix a dark photo
    - labels: Saturation
      asks: adjust saturation | make colours more vivid | tone down the colour intensity
    - labels: Warmth
      asks: adjust the warmth | change the white balance | make it less blue
    - labels: Sharpness
      asks: sharpen it | make details crisper | reduce the softness
    - labels: Vignette
      asks: add a vignette | darken the corners | shade the edges
- title: Aspect ratio | Canvas
  options:
    - labels: Square | 1:1
      asks: make it square | use equal sides | keep width and height the same
    - labels: Landscape | 16:9
      asks: choose landscape | make it widescreen | fit a TV
    - labels: Portrait | 9:16
      asks: choose portrait | make it tall | fit a vertical story
    - labels: Free | Freeform
      asks: crop freely | use any shape | unlock the proportions
    - labels: Original
      asks: keep the original | use the shape it was shot in | leave the proportions unchanged
- title: Video quality | Quality
  options:
    - labels: Auto
      asks: set quality to auto | let the app decide | adapt to my connection
    - labels: High | Higher picture quality
      asks: choose high quality | get the sharpest picture | watch in HD
    - labels: Data saver
      asks: use data saver | use fewer megabytes | stream at low resolution
    - labels: Audio only
      asks: play only audio | just listen | drop the picture
- title: Playback speed | Speed
  options:
    - labels: Slow | 0.5x
      asks: play it slowly | go at half speed | reduce the pace
    - labels: Normal | 1x
      asks: return to normal | use regular speed | play it as recorded
    - labels: Fast | 1.5x
      asks: play a bit faster | speed it up by half | pick up the pace a little
    - labels: Double | 2x
      asks: use double speed | go twice as quick | finish in half the time
- title: Audio output | Play on
  options:
    - labels: Speaker
      asks: use the speaker | play it out loud | let the whole room hear
    - labels: Bluetooth
      asks: switch to Bluetooth | use my wireless earbuds | listen on my AirPods
    - labels: Wired headphones
      asks: use wired headphones | listen through the jack | play on what's plugged in
    - labels: Living room TV
      asks: play it on the TV | cast to the big screen | send it to the television
- title: Save changes? | Unsaved changes
  options:
    - labels: Save
      asks: save the changes | keep my edits | store what I did
    - labels: Discard | Don't save
      asks: discard them | throw away my edits | leave without keeping anything
    - labels: Keep editing
      asks: continue editing | go back to working on it | stay on this page
    - labels: Save as copy
      asks: make a copy | keep the original untouched | store it as a separate file
- title: Enjoying the app? | Rate us
  options:
    - labels: Rate now
      asks: rate the app | give it five stars | leave a store review
    - labels: Remind me later | Later
      asks: remind me later | ask another time | put it off for now
    - labels: No, thanks | Never
      asks: say no thanks | decline for good | stop asking me
    - labels: Send feedback
      asks: give feedback | tell the developers what's wrong | make a suggestion
- title: Update available | New version
  options:
    - labels: Update now
      asks: update right now | install it immediately | get the latest version straight away
    - labels: Tonight
      asks: do it tonight | install while I sleep | schedule it for the evening
    - labels: Skip this version
      asks: skip this one | ignore this release | stay on what I have
    - labels: What's new
      asks: see what's new | read the release notes | check the changelog
- title: File already exists | Name conflict
  options:
    - labels: Replace
      asks: replace the file | overwrite it | swap the old one for the new
    - labels: Keep both
      asks: keep both files | have two copies | retain old and new
    - labels: Skip
      asks: skip this file | move on to the next one | pass over it
    - labels: Cancel
      asks: cancel the copy | abort the whole thing | stop the transfer
- title: Snooze until | Remind me
  options:
    - labels: Later today
      asks: snooze until later today | bring it back in a few hours | remind me this evening
    - labels: Tomorrow
      asks: snooze to tomorrow | put it off by a day | bring it back next morning
    - labels: This weekend
      asks: wait until the weekend | remind me on Saturday | leave it for my days off
    - labels: Next week
      asks: push it to next week | remind me on Monday | postpone seven days
    - labels: Pick date & time
      asks: pick a date | set my own moment | choose exactly when
- title: Priority | Set priority
  options:
    - labels: Urgent
      asks: mark it urgent | flag it as an emergency | say it needs doing immediately
    - labels: High
      asks: set high priority | mark it important | rank it above normal
    - labels: Medium
      asks: choose medium | give it average importance | put it in the middle
    - labels: Low
      asks: set it to low | mark it as minor | say it can wait
- title: Tasks | Status
  options:
    - labels: To do
      asks: see the to-do list | view what hasn't been started | show the backlog
    - labels: In progress
      asks: show those in progress | see what's being worked on | view ongoing work
    - labels: Done | Completed
      asks: view completed tasks | see what I finished | show those ticked off
    - labels: Overdue
      asks: see overdue tasks | check what's late | find missed deadlines
    - labels: Blocked
      asks: show blocked tasks | see what's stuck | find those waiting on others
- title: Going? | RSVP
  options:
    - labels: Yes | Accept
      asks: reply yes | say I'll be there | confirm my attendance
    - labels: No | Decline
      asks: reply no | say I can't make it | turn down the invite
    - labels: Maybe | Tentative
      asks: answer maybe | say I'm not sure | tell them I might come
    - labels: Propose new time
      asks: propose another time | ask to reschedule | suggest a different slot
- title: New event | Event details
  options:
    - labels: Title
      asks: add a title | name the event | say what it's called
    - labels: Location
      asks: add the location | say where it is | set the venue
    - labels: Guests | Invitees
      asks: add guests | choose who's coming | include attendees
    - labels: Reminder
      asks: set a reminder | get alerted beforehand | be notified before it starts
    - labels: Notes
      asks: add notes | write extra details | describe the agenda
- title: Convert | Unit converter
  options:
    - labels: Length
      asks: convert length | change miles to kilometres | turn inches into centimetres
    - labels: Weight | Mass
      asks: convert weight | change pounds to kilos | turn ounces into grams
    - labels: Temperature
      asks: convert temperature | change Celsius to Fahrenheit | work out kelvins
    - labels: Volume
      asks: convert volume | change gallons to litres | turn cups into millilitres
    - labels: Area
      asks: convert area | change acres to hectares | work out square feet
    - labels: Speed
      asks: convert speed | change mph to km/h | work out knots
- title: Weather details | Conditions
  options:
    - labels: Precipitation
      asks: check precipitation | see if it will rain | find out if I need an umbrella
    - labels: Wind
      asks: view the wind | see how gusty it is | check the breeze
    - labels: UV index
      asks: check the UV | see if I need sunscreen | find the sunburn risk
    - labels: Air quality
      asks: view air quality | check pollution | see how bad the smog is
    - labels: Humidity
      asks: see the humidity | check how muggy it is | view the moisture level
    - labels: Pollen
      asks: check pollen | see the hay fever risk | get the allergy outlook
- title: Clock | Time tools
  options:
    - labels: Alarm
      asks: open alarms | set a wake-up call | get woken in the morning
    - labels: Timer
      asks: go to the timer | start a countdown | get a beep in ten minutes
    - labels: Stopwatch
      asks: open the stopwatch | record laps | measure how long something takes
    - labels: World clock
      asks: view the world clock | see the hour in Tokyo | check other time zones
- title: Screen lock | Unlock method
  options:
    - labels: PIN
      asks: use a PIN | lock it with digits | set a numeric code
    - labels: Pattern
      asks: choose a pattern | connect the dots to unlock | draw a shape to get in
    - labels: Fingerprint
      asks: use my fingerprint | unlock with my thumb | touch the sensor to get in
    - labels: Face unlock
      asks: use my face | unlock by looking at it | let the camera recognise me
    - labels: None
      asks: choose none | leave it unprotected | do without a lock
- title: Verify it's you | Get a code
  options:
    - labels: Text message
      asks: text me the code | get it by SMS | have it messaged to my mobile
    - labels: Email
      asks: email me the code | send it to my inbox | get it at my Gmail
    - labels: Phone call
      asks: call me with it | have it read out to me | get them to ring me
    - labels: Authenticator app
      asks: use my authenticator | get it from Authy | use my code generator
    - labels: Backup code
      asks: enter a backup code | use one I printed out | use my recovery key
- title: Help | How can we help?
  options:
    - labels: FAQ
      asks: open the FAQ | read common questions | see answers to what others ask
    - labels: Live chat
      asks: start a chat | message an agent now | type with support in real time
    - labels: Call us
      asks: call support | speak to someone by phone | ring the hotline
    - labels: Report a bug
      asks: report the bug | tell them something's broken | say the app crashes
    - labels: Community
      asks: visit the community | ask other users | go to the forum
- title: Files | Categories
  options:
    - labels: Images
      asks: open images | see my photos | browse JPEGs
    - labels: Audio
      asks: view audio files | find my MP3s | browse music and recordings
    - labels: Documents
      asks: open documents | find my PDFs | see Word files
    - labels: Archives
      asks: view archives | find ZIP files | see compressed bundles
    - labels: Downloads
      asks: go to downloads | see what I got from the web | find files the browser saved
- title: Share access | Role
  options:
    - labels: Viewer
      asks: make them a viewer | give read-only access | let them just look
    - labels: Commenter
      asks: allow comments | let them leave remarks | let them suggest but not change
    - labels: Editor
      asks: make them an editor | let them make changes | give write access
    - labels: Owner
      asks: make them the owner | hand over the file | give them total control
- title: Format | Text style
  options:
    - labels: Bold
      asks: make it bold | thicken the letters | use a heavier weight
    - labels: Italic
      asks: italicise it | slant the text | make the letters lean
    - labels: Underline
      asks: underline it | put a rule beneath the words | add a stroke below
    - labels: Strikethrough
      asks: strike it through | cross it out | show it as deleted
    - labels: Highlight
      asks: highlight it | give it a yellow background | go over it with a marker
- title: Ride options | Choose a ride
  options:
    - labels: Economy
      asks: book economy | take a basic private car | get an affordable ride to myself
    - labels: XL
      asks: order an XL | get a car for six | find a bigger vehicle
    - labels: Shared | Pool
      asks: take a shared ride | split with other passengers | travel with strangers to save
    - labels: Premium
      asks: book premium | ride in luxury | get a high-end car
    - labels: Green
      asks: choose green | get an electric car | take the eco-friendly ride
- title: Reason for return | Why are you returning this?
  options:
    - labels: Too small
      asks: say it's too small | report that it's tight | say I need a bigger size
    - labels: Too large
      asks: say it's too large | report that it's baggy | say it hangs loose
    - labels: Arrived damaged
      asks: report damage | say it came broken | tell them it's cracked
    - labels: Wrong item
      asks: say it's the wrong item | report it's not what I ordered | tell them they mixed up products
    - labels: Changed my mind
      asks: say I changed my mind | tell them I no longer want it | say I regret buying it
- title: Job type | Employment type
  options:
    - labels: Full-time
      asks: show full-time jobs | find 40-hour weeks | look for nine-to-five work
    - labels: Part-time
      asks: show part-time jobs | work a few hours a week | find half-day roles
    - labels: Internship
      asks: find internships | get a student placement | look for summer trainee roles
    - labels: Contract | Freelance
      asks: see contract work | find fixed-term gigs | work as self-employed
    - labels: Remote
      asks: show remote jobs | work from home | find roles without a commute
- title: Subjects | Courses
  options:
    - labels: Mathematics | Math
      asks: study math | learn algebra | practise fractions
    - labels: Biology
      asks: open biology | learn about cells | study living things
    - labels: History
      asks: choose history | learn about ancient Rome | study the past
    - labels: Chemistry
      asks: pick chemistry | learn the periodic table | study molecules
    - labels: Geography
      asks: open geography | learn countries and capitals | study rivers and mountains
    - labels: Programming
      asks: learn programming | study Python | start coding
- title: Practice | Skills
  options:
    - labels: Listening
      asks: practise listening | train my ear | understand audio clips
    - labels: Speaking
      asks: practise speaking | work on pronunciation | say phrases aloud
    - labels: Vocabulary
      asks: build vocabulary | learn new words | memorise terms
    - labels: Grammar
      asks: study grammar | learn verb tenses | work on sentence rules
    - labels: Writing
      asks: practise writing | compose an essay | work on spelling
- title: Rooms | My home
  options:
    - labels: Kitchen
      asks: open the kitchen | see where I cook | check the room with the fridge
    - labels: Bedroom
      asks: go to the bedroom | see where I sleep | check the room with my wardrobe
    - labels: Living room
      asks: view the living room | open the lounge | check the room with the sofa
    - labels: Bathroom
      asks: open the bathroom | see where I shower | check the room with the tub
    - labels: Garage
      asks: view the garage | see where the car is kept | check where I park
- title: Thermostat | Mode
  options:
    - labels: Heat
      asks: switch to heat | warm the house | run the furnace
    - labels: Cool
      asks: set it to cool | run the air conditioning | bring the temperature down
    - labels: Fan only
      asks: run just the fan | circulate the air | get a breeze going
    - labels: Dry
      asks: use dry mode | dehumidify the room | take out the moisture
    - labels: Eco
      asks: choose eco | save energy | cut the power bill
- title: Add device | Device type
  options:
    - labels: Light
      asks: add a light | set up a smart bulb | connect a lamp
    - labels: Camera
      asks: add a camera | set up video surveillance | connect my CCTV
    - labels: Plug
      asks: add a plug | set up a smart socket | connect an outlet
    - labels: Lock
      asks: add a lock | set up the deadbolt | connect keyless entry
    - labels: Vacuum
      asks: add the vacuum | set up my Roomba | connect the floor cleaning robot
- title: Furniture | Shop furniture
  options:
    - labels: Sofas
      asks: browse sofas | find a couch | look for a settee
    - labels: Beds
      asks: shop for beds | find something to sleep on | look for a king-size frame
    - labels: Storage
      asks: see storage | find shelves | look for a chest of drawers
    - labels: Lighting
      asks: view lighting | find a lamp | look for a chandelier
    - labels: Rugs
      asks: browse rugs | find a carpet | get something to cover the floor
- title: Clothing | Shop clothes
  options:
    - labels: Tops
      asks: browse tops | find a T-shirt | look for a blouse
    - labels: Dresses
      asks: see dresses | find a gown | look for a summer frock
    - labels: Shoes
      asks: shop for shoes | find sneakers | look at footwear
    - labels: Outerwear
      asks: view outerwear | find a winter coat | look for a jacket
    - labels: Accessories
      asks: browse accessories | find a belt | look for scarves and hats
    - labels: Swimwear
      asks: see swimwear | find a bikini | get something for the beach
- title: Shop for | Who are you shopping for?
  options:
    - labels: Women
      asks: open the women's section | shop ladies' clothes | find something for my wife
    - labels: Men
      asks: go to menswear | shop for guys | find something for my husband
    - labels: Kids
      asks: browse kids' wear | shop for children | find something for a seven-year-old
    - labels: Baby
      asks: see baby clothes | shop for an infant | find newborn outfits
- title: Filters | Refine
  options:
    - labels: Brand
      asks: filter by brand | choose a manufacturer | show only Nike
    - labels: Price
      asks: set a price range | limit it to my budget | cap the cost
    - labels: Colour | Color
      asks: filter by colour | show only red ones | pick a shade
    - labels: Size
      asks: choose a size | show what fits me | narrow to medium
    - labels: Material
      asks: filter by material | show only cotton | pick a fabric
- title: Condition | Item condition
  options:
    - labels: New
      asks: show new items | find unopened ones | get something never owned
    - labels: Used | Pre-owned
      asks: show used items | find second-hand ones | see what others have owned
    - labels: Refurbished
      asks: choose refurbished | find professionally restored ones | see factory-renewed items
    - labels: For parts
      asks: show items for parts | find broken ones | see those that don't work
- title: Colour | Choose a color
  options:
    - labels: Red
      asks: pick red | go with crimson | use the colour of a tomato
    - labels: Blue
      asks: choose blue | go with navy | use the colour of the sky
    - labels: Green
      asks: select green | go with emerald | use the colour of grass
    - labels: Yellow
      asks: pick yellow | go with lemon | use the colour of a banana
    - labels: Black
      asks: choose black | take the darkest one | use the colour of coal
    - labels: White
      asks: select white | take the palest one | use the colour of snow
- title: Coffee | Hot drinks
  options:
    - labels: Espresso
      asks: order an espresso | get a short strong shot | have a tiny black coffee
    - labels: Latte
      asks: order a latte | get a milky coffee | have coffee with steamed milk
    - labels: Tea
      asks: choose tea | get an Earl Grey | have some chamomile
    - labels: Hot chocolate
      asks: order hot chocolate | get a cocoa | have the sweet cacao drink
- title: Menu | Our menu
  options:
    - labels: Starters | Appetizers
      asks: see the starters | look at the first course | find small plates to begin with
    - labels: Mains
      asks: view main dishes | look at entrées | choose the principal course
    - labels: Sides
      asks: browse sides | add some fries | find an accompaniment
    - labels: Desserts
      asks: see desserts | get ice cream | finish with something sweet
    - labels: Drinks
      asks: open drinks | get a cola | find a beverage
- title: Order type | How would you like it?
  options:
    - labels: Delivery
      asks: have it delivered | get it brought to my door | send it to my home
    - labels: Takeaway | Pickup
      asks: order takeaway | collect it at the counter | get it to go
    - labels: Dine in
      asks: choose to dine in | eat at the restaurant | have it at a table
    - labels: Drive-thru
      asks: use the drive-thru | get it from my car | collect it at the window
- title: Delivery instructions | Drop-off
  options:
    - labels: Leave at door
      asks: have it left at the door | go contactless | put it on my porch
    - labels: Hand it to me
      asks: have it handed over | take it in person | receive it face to face
    - labels: Leave with neighbour
      asks: leave it with a neighbour | give it to the people in the next house | use the flat opposite
    - labels: Parcel locker
      asks: use a locker | collect it from a self-service box | pick it up with a code
- title: Property type | Homes
  options:
    - labels: House
      asks: show houses | find a detached home | look for a place with its own yard
    - labels: Apartment
      asks: see apartments | find a flat | look for a unit in a block
    - labels: Land
      asks: browse land | find a plot | look for an empty lot
    - labels: Commercial
      asks: view commercial property | find office space | look for a shop unit
- title: Real estate | I want to
  options:
    - labels: Buy
      asks: see homes to buy | look at properties for sale | purchase a place
    - labels: Rent
      asks: find a rental | look for a place to lease | become a tenant
    - labels: Sell
      asks: sell my home | list my property | put my house on the market
    - labels: Find an agent
      asks: look for an agent | get a realtor | contact a broker
- title: Body type | Cars
  options:
    - labels: SUV
      asks: browse SUVs | find a 4x4 | look for a crossover
    - labels: Sedan
      asks: see sedans | find a saloon | look for a classic four-door
    - labels: Pickup
      asks: show pickups | find a truck | get something with an open cargo bed
    - labels: Convertible
      asks: view convertibles | find a soft-top | get a car whose roof comes down
    - labels: Minivan
      asks: see minivans | find a people carrier | get a family car with sliding doors
- title: Roadside assistance | What happened?
  options:
    - labels: Flat tyre
      asks: report a flat tyre | say I have a puncture | get a wheel changed
    - labels: Dead battery
      asks: report a dead battery | ask for a jump start | get someone with booster cables
    - labels: Out of fuel
      asks: say I'm out of fuel | have petrol brought | report an empty tank
    - labels: Locked out
      asks: say I'm locked out | report keys left inside | get a locksmith
    - labels: Towing
      asks: request a tow | have the car hauled away | get it taken to a garage
- title: Home services | Book a pro
  options:
    - labels: Plumbing
      asks: book a plumber | fix a leaking tap | unblock the drain
    - labels: Electrical
      asks: find an electrician | repair a socket | sort out the wiring
    - labels: Cleaning
      asks: book a cleaner | get the house tidied | hire a maid
    - labels: Moving
      asks: hire movers | get help relocating | have my furniture transported
    - labels: Pest control
      asks: book pest control | get rid of cockroaches | call an exterminator
- title: Salon | Treatments
  options:
    - labels: Haircut
      asks: book a haircut | get a trim | see a barber
    - labels: Nails
      asks: book nails | get a manicure | have a pedicure
    - labels: Massage
      asks: book a massage | ease my sore back | get my muscles kneaded
    - labels: Facial
      asks: book a facial | get a skincare treatment | have my pores cleansed
    - labels: Waxing
      asks: book waxing | get smooth legs | have body hair removed
- title: Events | What's on
  options:
    - labels: Concerts
      asks: browse concerts | see live music | find a gig
    - labels: Theatre
      asks: view theatre | see a play | find Broadway shows
    - labels: Comedy
      asks: find comedy | see stand-up | go out for a laugh
    - labels: Exhibitions
      asks: see exhibitions | visit an art gallery | find museum shows
    - labels: Workshops
      asks: browse workshops | take a hands-on class | learn a craft
- title: Ticket type | Tickets
  options:
    - labels: Adult
      asks: add an adult | get the full fare | buy one for a grown-up
    - labels: Child
      asks: add a child | get one for my kid | buy an under-12 ticket
    - labels: Senior
      asks: choose senior | get the pensioner rate | buy one for someone over 65
    - labels: Student
      asks: pick student | get the university discount | use my college ID rate
    - labels: Family
      asks: get a family ticket | cover parents and kids together | buy one for the household
- title: Seat preference | Choose a seat
  options:
    - labels: Window
      asks: pick a window seat | sit where I can see outside | get a view of the clouds
    - labels: Aisle
      asks: choose the aisle | sit by the walkway | be able to get up easily
    - labels: Extra legroom
      asks: get extra legroom | sit in the exit row | have space to stretch out
    - labels: No preference
      asks: say I have no preference | take any seat | let the airline decide
- title: Trip type | Fare type
  options:
    - labels: One way
      asks: book one way | get a single | travel without coming back
    - labels: Round trip | Return
      asks: choose round trip | go there and back | include the journey home
    - labels: Multi-city
      asks: plan a multi-city trip | visit several places | add more legs
    - labels: Season ticket
      asks: buy a season ticket | get a commuter pass | travel unlimited all month
- title: Manage booking | Your trip
  options:
    - labels: Check in
      asks: check in online | get my boarding pass | confirm I'm flying
    - labels: Add baggage
      asks: add a bag | bring another suitcase | pay for more luggage
    - labels: Change flight
      asks: change the flight | travel on a different day | rebook my journey
    - labels: Flight status
      asks: view the status | see if it's delayed | find out if we're on time
    - labels: Upgrade
      asks: upgrade my ticket | move to business class | get a better cabin
- title: Destinations | Popular cities
  options:
    - labels: Paris
      asks: explore Paris | visit the French capital | go see the Eiffel Tower
    - labels: Rome
      asks: choose Rome | visit the Italian capital | go see the Colosseum
    - labels: New York
      asks: open New York | visit the Big Apple | go to Manhattan
    - labels: Tokyo
      asks: pick Tokyo | visit Japan's capital | go to Shibuya
    - labels: London
      asks: view London | visit the UK capital | go see Big Ben
- title: Region | Continents
  options:
    - labels: Europe
      asks: browse Europe | see France and Spain | find the region with Germany
    - labels: Asia
      asks: open Asia | see China and India | find the region with Thailand
    - labels: Africa
      asks: choose Africa | see Kenya and Nigeria | find the region with the Sahara
    - labels: South America
      asks: view South America | see Brazil and Peru | find the region with the Andes
    - labels: Oceania
      asks: pick Oceania | see Australia and New Zealand | find the Pacific islands
- title: Holiday ideas | Trip style
  options:
    - labels: Beach
      asks: see beach holidays | go to the seaside | find sun and sand
    - labels: Ski
      asks: browse ski trips | hit the slopes | go snowboarding
    - labels: City breaks
      asks: view city breaks | plan an urban weekend | visit a capital
    - labels: Camping
      asks: find camping | sleep in a tent | get a pitch outdoors
    - labels: Cruises
      asks: browse cruises | holiday on a ship | sail from port to port
- title: Route options | Avoid
  options:
    - labels: Avoid tolls
      asks: avoid toll roads | drive without paying fees | take only free roads
    - labels: Avoid highways
      asks: stay off highways | skip the motorway | take back roads
    - labels: Avoid ferries
      asks: avoid the ferry | stay on land | skip boat crossings
    - labels: Wheelchair accessible
      asks: find an accessible route | go step-free | use ramps and lifts
- title: Report on the road | What do you see?
  options:
    - labels: Crash
      asks: report a crash | flag an accident | say two cars collided
    - labels: Police
      asks: report police | warn of cops | flag a patrol car
    - labels: Roadworks
      asks: report roadworks | flag construction | warn of a maintenance crew
    - labels: Congestion
      asks: report congestion | flag a traffic jam | say cars are at a standstill
    - labels: Bad weather
      asks: report the weather | warn of fog | flag heavy snow
- title: Books | Browse genres
  options:
    - labels: Mystery
      asks: browse mysteries | find a detective story | read a whodunit
    - labels: Fantasy
      asks: see fantasy | read about dragons | find tales of magic
    - labels: Biography
      asks: open biographies | read someone's life story | find a memoir
    - labels: Self-help
      asks: browse self-help | work on personal growth | read about better habits
    - labels: Poetry
      asks: see poetry | read some verse | find sonnets
- title: My books | Shelves
  options:
    - labels: Currently reading
      asks: see what I'm currently reading | open books I'm partway through | show the ones in progress
    - labels: Want to read
      asks: see what I want to read | open my wish list | show books planned for later
    - labels: Finished
      asks: view finished books | see those I completed | show the ones I got to the end of
    - labels: Did not finish
      asks: see what I did not finish | show books I gave up on | list abandoned titles
- title: Games | Game categories
  options:
    - labels: Puzzle
      asks: browse puzzles | find brain teasers | play something like sudoku
    - labels: Racing
      asks: see racing games | drive fast cars | play something with karts
    - labels: Strategy
      asks: open strategy | command armies | find tactical games
    - labels: Card
      asks: see card games | play solitaire | find poker
    - labels: Trivia
      asks: browse trivia | take a quiz | test my general knowledge
- title: Play | Game mode
  options:
    - labels: Single player | Solo
      asks: start single player | play alone | take on the computer
    - labels: Online multiplayer
      asks: play online | match with strangers | compete over the internet
    - labels: Pass and play
      asks: choose pass and play | take turns on one phone | share this device with a friend
    - labels: Tutorial
      asks: start the tutorial | learn the rules | get shown the basics
    - labels: Daily challenge
      asks: do the daily challenge | try today's puzzle | take on the task of the day
- title: Paused | Game menu
  options:
    - labels: Resume
      asks: resume the game | carry on playing | unpause
    - labels: Restart
      asks: restart the level | begin again | try from scratch
    - labels: Hint
      asks: get a hint | ask for a clue | get help with the next move
    - labels: Leaderboard
      asks: open the leaderboard | see the high scores | check my rank
    - labels: Quit
      asks: quit the game | stop playing | exit to the title screen
- title: Apps | App categories
  options:
    - labels: Productivity
      asks: browse productivity | find to-do list apps | get office tools
    - labels: Finance
      asks: see finance apps | find a banking app | get something for budgeting
    - labels: Education
      asks: open education | find learning apps | get something to study with
    - labels: Dating
      asks: browse dating | find apps to meet singles | look for romance
    - labels: Photography
      asks: see photography apps | find a picture editor | get a better camera app
- title: Wallpapers | Collections
  options:
    - labels: Nature
      asks: browse nature | find forests and waterfalls | see landscapes
    - labels: Animals
      asks: see animals | find a kitten picture | look at wildlife
    - labels: Space
      asks: open space | find galaxies | see stars and planets
    - labels: Architecture
      asks: view architecture | find buildings | see bridges and towers
    - labels: Solid colours
      asks: pick a solid colour | get a plain background | use one flat shade
- title: Set as | Use picture as
  options:
    - labels: Home screen
      asks: set it on the home screen | put it behind my icons | use it for the launcher
    - labels: Lock screen
      asks: set it on the lock screen | show it before I enter my PIN | see it when the phone wakes
    - labels: Contact photo
      asks: use it as a contact photo | show it when someone calls | assign it to a person
    - labels: Chat background
      asks: use it as the chat background | put it behind my messages | show it in conversations
- title: Sounds | Sleep sounds
  options:
    - labels: Rain
      asks: play rain | listen to a drizzle | hear drops on the roof
    - labels: Ocean
      asks: play the ocean | listen to waves | hear the sea
    - labels: Fireplace
      asks: play the fireplace | listen to crackling logs | hear flames
    - labels: Forest
      asks: play the forest | listen to the woods | hear birds in the trees
    - labels: White noise
      asks: play white noise | listen to static | hear a steady hiss
- title: Instrument | Choose your instrument
  options:
    - labels: Guitar
      asks: choose guitar | learn to strum chords | pick the six-string
    - labels: Piano
      asks: select piano | learn the keyboard | play the black and white keys
    - labels: Drums
      asks: pick drums | learn percussion | play with sticks
    - labels: Violin
      asks: choose violin | learn the fiddle | play with a bow
    - labels: Vocals
      asks: select vocals | learn to sing | train my voice
- title: Pets | What kind of pet?
  options:
    - labels: Dog
      asks: choose dog | add my puppy | say I have a Labrador
    - labels: Cat
      asks: select cat | add my kitten | say I have a Siamese
    - labels: Bird
      asks: pick bird | add my parrot | say I have a canary
    - labels: Fish
      asks: choose fish | add my guppy | say I keep an aquarium
    - labels: Reptile
      asks: select reptile | add my lizard | say I have a snake
- title: Baby log | Track
  options:
    - labels: Feeding
      asks: log a feed | record a bottle | track nursing
    - labels: Diaper
      asks: log a diaper | record a nappy change | note a wet one
    - labels: Sleep
      asks: track sleep | record a nap | note bedtime
    - labels: Growth
      asks: log growth | record height and weight | note how big she is
    - labels: Milestones
      asks: add a milestone | record first steps | note her first word
- title: Occasion | Cards & gifts
  options:
    - labels: Birthday
      asks: see birthday cards | celebrate someone turning 30 | wish many happy returns
    - labels: Wedding
      asks: browse wedding gifts | find something for the bride and groom | celebrate a marriage
    - labels: Thank you
      asks: find a thank-you card | show my gratitude | express appreciation
    - labels: Get well
      asks: send a get-well card | cheer up a sick friend | wish a speedy recovery
    - labels: Sympathy
      asks: see sympathy cards | send condolences | comfort someone grieving
- title: Create account | Sign up
  options:
    - labels: Username
      asks: enter a username | choose my handle | pick a login ID
    - labels: Email
      asks: enter my email | give an address for the confirmation | type my Gmail
    - labels: Password
      asks: create a password | type my secret phrase | set what protects my login
    - labels: Date of birth
      asks: enter my birth date | say how old I am | give the day I was born
    - labels: Referral code
      asks: add a referral code | use my friend's invite | say who recommended me
- title: Edit profile | About you
  options:
    - labels: Bio
      asks: edit my bio | describe myself | write a short introduction
    - labels: Occupation
      asks: add my occupation | say what I do for a living | fill in my job
    - labels: Education
      asks: add my education | say where I studied | fill in my university
    - labels: Hometown
      asks: set my hometown | say where I'm from | give where I grew up
    - labels: Website
      asks: add my website | link to my blog | put in my URL
- title: Verify identity | Document type
  options:
    - labels: Passport
      asks: use my passport | verify with my travel document | scan the booklet I cross borders with
    - labels: Driver's license
      asks: use my driver's license | verify with what lets me operate a car | scan my DMV card
    - labels: National ID
      asks: use my national ID | verify with my citizen card | scan my identity card
    - labels: Residence permit
      asks: use my residence permit | verify with my green card | scan my immigration papers
- title: Marital status | Relationship
  options:
    - labels: Single
      asks: choose single | say I've never had a spouse | say I'm unattached
    - labels: Married
      asks: select married | say I have a wife | say I have a husband
    - labels: Divorced
      asks: pick divorced | say my marriage was dissolved | say I legally split from my ex
    - labels: Widowed
      asks: choose widowed | say my spouse died | say I lost my husband
    - labels: Prefer not to say
      asks: prefer not to say | keep it private | decline to answer
- title: Employment status | What do you do?
  options:
    - labels: Employed
      asks: choose employed | say I work for a company | say I earn a salary
    - labels: Self-employed
      asks: select self-employed | say I freelance | say I'm my own boss
    - labels: Student
      asks: pick student | say I'm at university | say I'm still in school
    - labels: Retired
      asks: choose retired | say I live on a pension | say my working years are over
    - labels: Unemployed
      asks: select unemployed | say I'm between jobs | say I'm looking for work
- title: How did you hear about us? | One quick question
  options:
    - labels: Friend or family
      asks: choose friend or family | say it was word of mouth | say my sister told me
    - labels: Social media
      asks: pick social media | say I saw it on Instagram | say it was on TikTok
    - labels: Search engine
      asks: select search engine | say I googled it | say I found it on Bing
    - labels: TV
      asks: choose TV | say I saw a television commercial | say it came up during a show I watched
    - labels: App store
      asks: pick the app store | say I found it on Google Play | say it was in the download charts
- title: Why are you leaving? | Cancel subscription
  options:
    - labels: Too expensive
      asks: say it's too expensive | tell them I can't afford it | complain about the price
    - labels: Not using it enough
      asks: say I don't use it enough | tell them I rarely open it | say it just sits there
    - labels: Technical issues
      asks: choose technical issues | say it keeps crashing | complain about bugs
    - labels: Found an alternative
      asks: say I found an alternative | tell them I'm going to a competitor | say another app is better
    - labels: Privacy concerns
      asks: choose privacy concerns | say I worry about my data | tell them I dislike being tracked
- title: Request time off | Leave type
  options:
    - labels: Vacation | Annual leave
      asks: request vacation | book a holiday | take days off for a trip
    - labels: Sick leave
      asks: take sick leave | report that I'm ill | stay home with the flu
    - labels: Parental leave
      asks: request parental leave | take maternity time | be off for the new baby
    - labels: Bereavement
      asks: request bereavement leave | take time for a funeral | be off after a death
    - labels: Jury duty
      asks: log jury duty | take time off for court | be away serving at a trial
- title: Split | How to split
  options:
    - labels: Equally
      asks: split it equally | have everyone pay the same | divide it evenly
    - labels: By percentage
      asks: split by percentage | make it 70/30 | give each a proportion
    - labels: Exact amounts
      asks: enter exact amounts | type what each person owes | set specific sums
    - labels: By item
      asks: split by item | have everyone pay for what they ordered | assign each dish
- title: Chart type | Insert chart
  options:
    - labels: Line
      asks: use a line chart | show the trend as a curve | connect the points
    - labels: Bar
      asks: use a bar chart | compare with columns | show rectangles side by side
    - labels: Pie
      asks: use a pie chart | show slices of a whole | draw it as a circle
    - labels: Scatter
      asks: use a scatter plot | show individual dots | plot the correlation
    - labels: Candlestick
      asks: switch to candlesticks | show open and close prices | use the trader's view
- title: Scan | Scan mode
  options:
    - labels: Document
      asks: scan a document | digitise a page | capture a contract
    - labels: QR code
      asks: scan a QR code | read the square pattern | open the link on a poster
    - labels: Receipt
      asks: scan a receipt | capture proof of purchase | save the till slip
    - labels: Business card
      asks: scan a business card | capture someone's contact details | save a new client's info
    - labels: Whiteboard
      asks: scan the whiteboard | capture the meeting's marker notes | save what's drawn on the wall
- title: Clear browsing data | Choose what to clear
  options:
    - labels: History
      asks: select history | forget the sites I visited | include my past page visits
    - labels: Cookies
      asks: select cookies | sign me out of websites | include site trackers
    - labels: Cache
      asks: select the cache | include temporary files | drop stored page images
    - labels: Passwords
      asks: select passwords | include saved logins | forget my credentials
    - labels: Autofill data
      asks: select autofill | include saved form entries | forget my stored addresses
- title: Rewards | Loyalty
  options:
    - labels: Earn
      asks: see how to earn | collect more points | find ways to build my balance
    - labels: Redeem
      asks: redeem points | spend what I collected | swap them for a prize
    - labels: Tier status
      asks: check my tier | see my membership level | find out how far I am from gold
    - labels: Refer a friend
      asks: refer a friend | invite someone for a bonus | share my personal code
    - labels: History
      asks: view points history | see past activity | check earlier transactions
- title: Insurance | Get a quote
  options:
    - labels: Auto
      asks: get auto insurance | cover my car | insure my vehicle
    - labels: Home
      asks: get home insurance | cover my house | protect against burglary
    - labels: Travel
      asks: get travel insurance | cover my trip | protect my holiday
    - labels: Health
      asks: get health insurance | cover medical bills | pay for hospital stays
    - labels: Life
      asks: get life insurance | provide for my family if I die | set up a death benefit
- title: TV guide | Watch
  options:
    - labels: Live TV
      asks: watch live TV | see what's on air now | flip through channels
    - labels: Movies
      asks: browse movies | find a film | watch a full-length feature
    - labels: Series
      asks: see series | find a show to binge | watch something with episodes
    - labels: Kids
      asks: open the kids section | find cartoons | put something on for my toddler
    - labels: Recordings
      asks: view recordings | see what I taped | open the DVR
- title: Theme | Appearance
  options:
    - labels: Light
      asks: use the light theme | get a white background | switch to day mode
    - labels: Dark
      asks: use the dark theme | get a black background | switch to night mode
    - labels: System default
      asks: follow the system | match my phone | use whatever the device does
    - labels: Sepia
      asks: choose sepia | get a warm paper tone | make it look like an old book
- title: View as | Layout
  options:
    - labels: List
      asks: use list view | show one per row | stack them in lines
    - labels: Grid
      asks: use the grid | show tiles | display thumbnails side by side
    - labels: Map
      asks: show the map | see where they are located | display them as pins
    - labels: Calendar
      asks: use the calendar view | lay them out by date | see them across the month
- title: Notify me about | Notifications
  options:
    - labels: All messages
      asks: notify for all messages | alert me to everything | never let me miss anything
    - labels: Mentions only
      asks: notify for mentions | alert me when I'm tagged | ping me if someone uses my name
    - labels: Daily digest
      asks: get a daily digest | send one summary each morning | bundle the alerts
    - labels: Nothing
      asks: choose nothing | stay silent | never alert me
- title: Download over | Network
  options:
    - labels: Wi-Fi only
      asks: use only Wi-Fi | spare my data plan | wait for the home network
    - labels: Any network
      asks: allow any network | use cellular too | download wherever I am
    - labels: Ask every time
      asks: ask every time | check with me first | let me decide case by case
    - labels: Never
      asks: never download | stop it altogether | disable it completely
- title: Sound mode | Ringer
  options:
    - labels: Ring
      asks: let it ring | hear calls out loud | make alerts audible
    - labels: Vibrate
      asks: set it to vibrate | make it buzz | feel calls in my pocket
    - labels: Silent
      asks: go silent | mute everything | make no noise at all
    - labels: Priority only
      asks: allow priority only | let just important calls through | hear from starred people alone
- title: Power | Power menu
  options:
    - labels: Power off
      asks: power it off | shut down | switch the phone off
    - labels: Restart
      asks: restart the phone | reboot | turn it off and on again
    - labels: Emergency
      asks: open emergency | call for help | get an ambulance
    - labels: Screenshot
      asks: take a screenshot | capture the display | save a picture of what's showing
- title: No connection | Something went wrong
  options:
    - labels: Retry
      asks: retry it | have another go | attempt to load again
    - labels: Work offline
      asks: work offline | carry on without internet | use what's cached
    - labels: Network settings
      asks: open network settings | check my Wi-Fi | fix the connection myself
    - labels: Dismiss
      asks: dismiss the error | close this message | ignore the warning
- title: Import from | Add contacts
  options:
    - labels: SIM card
      asks: import from the SIM | copy from the carrier's chip | get numbers off my phone's card
    - labels: File
      asks: import a file | load a VCF | use an exported backup
    - labels: Google account
      asks: import from Google | pull them from Gmail | sync from the cloud
    - labels: Enter manually
      asks: enter them manually | type them in myself | add them by hand
- title: Save address as | Label
  options:
    - labels: Home
      asks: label it home | mark it as where I live | save it as my house
    - labels: Work
      asks: label it work | mark it as my office | save it as my job's address
    - labels: School
      asks: label it school | mark it as my campus | save it as where I study
    - labels: Gym
      asks: label it gym | mark it as where I exercise | save it as my fitness club
- title: Time of day | Preferred time
  options:
    - labels: Morning
      asks: choose the morning | go before noon | pick around 9 am
    - labels: Afternoon
      asks: choose the afternoon | go after lunch | pick around 3 pm
    - labels: Evening
      asks: choose the evening | go around dinner | pick about 7 pm
    - labels: Overnight
      asks: choose overnight | go while everyone sleeps | pick the small hours
- title: Season | Shop by season
  options:
    - labels: Spring
      asks: see spring | pick the blossom season | choose March to May
    - labels: Summer
      asks: see summer | pick the hottest months | choose June to August
    - labels: Autumn | Fall
      asks: see autumn | pick when leaves turn brown | choose September to November
    - labels: Winter
      asks: see winter | pick the coldest months | choose the snowy season
- title: Cooking method | Appliance
  options:
    - labels: Oven
      asks: use the oven | bake it | roast it
    - labels: Grill
      asks: use the grill | barbecue it | cook over charcoal
    - labels: Slow cooker
      asks: use the slow cooker | make it in a Crock-Pot | let it simmer all day
    - labels: Air fryer
      asks: use the air fryer | get it crispy without oil | cook it in the hot basket
    - labels: No cook
      asks: find no-cook recipes | make it without heat | serve it raw
- title: Nutrition | Nutrients
  options:
    - labels: Calories
      asks: see calories | check my energy intake | view kcal
    - labels: Protein
      asks: see protein | check the muscle-building macro | view amino acid intake
    - labels: Carbs
      asks: see carbs | check starch and sugar | view what bread and pasta added
    - labels: Fat
      asks: see fat | check oils and butter | view lipids
    - labels: Sodium
      asks: see sodium | check my salt | view how salty my diet is
- title: Pharmacy | Shop by need
  options:
    - labels: Pain relief
      asks: browse pain relief | find ibuprofen | get something for a backache
    - labels: Cold & flu
      asks: see cold remedies | find cough syrup | get something for a sore throat
    - labels: Allergy
      asks: browse allergy care | find antihistamines | get something for hay fever
    - labels: First aid
      asks: see first aid | find bandages | get something for a cut
    - labels: Vitamins
      asks: browse vitamins | find supplements | get fish oil
- title: Patient portal | My care
  options:
    - labels: Appointments
      asks: see appointments | check my next visit | find when I see the doctor
    - labels: Test results
      asks: view test results | check my blood work | see the lab report
    - labels: Prescriptions
      asks: open prescriptions | refill my medication | see my pills
    - labels: Immunizations
      asks: view immunizations | check my vaccines | see which shots I've had
    - labels: Billing
      asks: open billing | see what I owe | pay the hospital
- title: Class | Student portal
  options:
    - labels: Assignments
      asks: open assignments | see my homework | check what's due
    - labels: Grades
      asks: view grades | see my marks | check how I scored
    - labels: Timetable
      asks: open the timetable | see my class schedule | check when lessons are
    - labels: Attendance
      asks: view attendance | see my absences | check days I missed
    - labels: Announcements
      asks: read announcements | see school notices | check news from the teacher
- title: Dictionary | Word
  options:
    - labels: Definition
      asks: read the definition | see what it means | get the sense of the word
    - labels: Synonyms
      asks: see synonyms | find similar words | open the thesaurus
    - labels: Antonyms
      asks: see antonyms | find the opposite | get words with the reverse meaning
    - labels: Examples
      asks: view examples | see it in a sentence | check how it's used
    - labels: Origin
      asks: read the origin | see the etymology | find where it comes from
- title: Writing tone | Rewrite
  options:
    - labels: Formal
      asks: make it formal | sound professional | word it for my boss
    - labels: Casual
      asks: make it casual | sound relaxed | word it for a friend
    - labels: Shorter
      asks: shorten it | be more concise | cut the word count
    - labels: Longer
      asks: make it longer | add more detail | expand on it
    - labels: Funny
      asks: make it funny | add a joke | sound humorous
- title: Meeting controls | More
  options:
    - labels: Raise hand
      asks: raise my hand | ask to speak | signal I have a question
    - labels: Share screen
      asks: share my screen | present my slides | show them my display
    - labels: Participants
      asks: see participants | check who's here | list the attendees
    - labels: Captions
      asks: show captions | get subtitles | read what people say
    - labels: Record
      asks: record the meeting | save a video of the call | capture it to watch later
- title: Emoji | Categories
  options:
    - labels: Smileys
      asks: see smileys | find a laughing face | look for a wink
    - labels: Animals
      asks: browse animals | find a dog | look for a monkey
    - labels: Food & drink
      asks: see food | find a pizza | look for a beer
    - labels: Flags
      asks: browse flags | find my country | look for the Union Jack
    - labels: Symbols
      asks: see symbols | find an arrow | look for a check mark
- title: Vault | Item type
  options:
    - labels: Login
      asks: add a login | store a website password | save my credentials
    - labels: Card
      asks: add a card | store my Visa | save payment details
    - labels: Identity
      asks: add an identity | store my name and address | save personal details
    - labels: Secure note
      asks: add a secure note | store secret text | write something confidential
- title: Laundry | Wash cycle
  options:
    - labels: Delicates
      asks: choose delicates | wash silk gently | run a cycle for lace
    - labels: Quick wash
      asks: run a quick wash | get it done in 15 minutes | use the fastest cycle
    - labels: Heavy duty
      asks: choose heavy duty | tackle tough stains | wash muddy work clothes
    - labels: Spin only
      asks: run a spin | wring the water out | drain the soaked load
- title: Plant care | Tasks
  options:
    - labels: Water
      asks: water the plant | give it a drink | moisten the soil
    - labels: Fertilize
      asks: fertilize it | feed the plant | add nutrients
    - labels: Prune
      asks: prune it | cut back dead leaves | trim the branches
    - labels: Repot
      asks: repot it | move it to a bigger container | give the roots more room
- title: Donate | Causes
  options:
    - labels: Animals
      asks: give to animals | support a dog shelter | help wildlife
    - labels: Environment
      asks: support the environment | fight climate change | help plant trees
    - labels: Education
      asks: give to education | fund schools | help children learn
    - labels: Disaster relief
      asks: support disaster relief | help earthquake victims | aid flooded towns
    - labels: Hunger
      asks: fight hunger | support food banks | pay for meals
- title: My plan | Mobile account
  options:
    - labels: Data usage
      asks: check data usage | see how many gigabytes are left | view my internet allowance
    - labels: Roaming
      asks: open roaming | use my phone abroad | get a travel pass
    - labels: Bills
      asks: view bills | see what I was charged | check my invoices
    - labels: Upgrade device
      asks: upgrade my device | get a new phone | trade in my handset
    - labels: Coverage
      asks: check coverage | see the signal in my area | find where 5G works
- title: Reservations | Bookings
  options:
    - labels: Upcoming
      asks: see upcoming bookings | check my next trip | view future stays
    - labels: Past
      asks: see past bookings | check where I've been | view earlier stays
    - labels: Pending
      asks: see pending ones | check those awaiting confirmation | view unapproved requests
    - labels: Cancelled
      asks: see cancelled ones | check those called off | view the ones I dropped
- title: Legal | About
  options:
    - labels: Terms of service
      asks: read the terms | see the user agreement | check the rules I agreed to
    - labels: Privacy policy
      asks: read the privacy policy | see how my data is handled | check what they collect
    - labels: Open source licenses
      asks: view the licenses | see third-party libraries | check what software it's built on
    - labels: Version
      asks: check the version | see the build number | find which release I have
- title: Text alignment | Paragraph
  options:
    - labels: Left
      asks: align left | line it up at the starting margin | leave the line ends ragged
    - labels: Center
      asks: center the text | put it in the middle | balance it between the margins
    - labels: Right
      asks: align right | push it to the far margin | line up the ends only
    - labels: Justify
      asks: justify it | make both edges even | stretch lines to full width
- title: Insert | Add to note
  options:
    - labels: Checklist
      asks: insert a checklist | add tick boxes | make a to-do list
    - labels: Table
      asks: insert a table | add rows and columns | put in a grid
    - labels: Drawing
      asks: add a drawing | sketch something | doodle by hand
    - labels: Voice recording
      asks: add a voice recording | dictate a memo | capture audio
    - labels: Link
      asks: insert a link | add a URL | point to a web page
- title: Free up space | Cleanup
  options:
    - labels: Duplicates
      asks: find duplicates | see identical copies | check files I have twice
    - labels: Large files
      asks: see large files | find the biggest items | check the heaviest videos
    - labels: Unused apps
      asks: see unused apps | find programs I never open | check what I could uninstall
    - labels: Junk files
      asks: review junk | find temporary data | check leftover cache
- title: Transactions | Show
  options:
    - labels: Income
      asks: show income | see money coming in | view my earnings
    - labels: Expenses
      asks: show expenses | see what I spent | view money going out
    - labels: Transfers
      asks: show transfers | see moves between my accounts | view what I shifted to savings
    - labels: Recurring
      asks: show recurring ones | see my subscriptions | view regular charges
- title: Loans | What's it for?
  options:
    - labels: Home improvement
      asks: borrow for home improvement | fund a renovation | pay for a new kitchen
    - labels: Debt consolidation
      asks: consolidate my debt | combine what I owe | pay off my cards
    - labels: Vehicle
      asks: borrow for a vehicle | finance a car | pay for a motorbike
    - labels: Education
      asks: borrow for education | cover tuition | pay for college
    - labels: Medical
      asks: borrow for medical costs | pay for surgery | cover hospital bills
- title: Spice level | How hot?
  options:
    - labels: No spice
      asks: choose no spice | leave out the chilli | keep it plain
    - labels: Mild
      asks: make it mild | add just a hint of heat | go gentle on the chilli
    - labels: Medium
      asks: choose medium | have a moderate kick | go for middling heat
    - labels: Extra hot
      asks: make it extra hot | go as fiery as possible | max out the chilli
- title: Looking for | Dating goals
  options:
    - labels: Long-term relationship
      asks: choose long-term | say I want something serious | look for a life partner
    - labels: Something casual
      asks: choose casual | say I want no commitment | look for a fling
    - labels: New friends
      asks: look for friends | keep it platonic | find people to hang out with
    - labels: Still figuring it out
      asks: say I'm figuring it out | say I'm undecided | admit I don't know yet
- title: Interests | Pick your hobbies
  options:
    - labels: Photography
      asks: pick photography | say I like taking pictures | choose the camera hobby
    - labels: Cooking
      asks: pick cooking | say I like making meals | follow recipe content
    - labels: Travel
      asks: pick travel | say I like seeing new countries | follow holiday ideas
    - labels: Gaming
      asks: pick gaming | say I play on my Xbox | follow esports
    - labels: DIY
      asks: pick DIY | say I like building things | follow home repair projects
- title: Music genres | Browse all
  options:
    - labels: Rock
      asks: play rock | hear electric guitars | find bands like Led Zeppelin
    - labels: Hip-hop
      asks: play hip-hop | listen to rap | find beats and rhymes
    - labels: Classical
      asks: play classical | listen to Mozart | hear an orchestra
    - labels: Jazz
      asks: play jazz | hear saxophone improvisation | listen to bebop
    - labels: Electronic
      asks: play electronic | listen to techno | hear DJ sets
    - labels: Country
      asks: play country | hear Nashville songs | listen to cowboy ballads
- title: Playback | Play mode
  options:
    - labels: Shuffle
      asks: shuffle the songs | play in random order | mix them up
    - labels: Repeat one
      asks: repeat this one | loop the current song | hear this track again and again
    - labels: Repeat all
      asks: repeat them all | loop the playlist | start over when the album ends
    - labels: Play in order
      asks: play in order | go through them sequentially | follow the track list
- title: Print options | Print
  options:
    - labels: Copies
      asks: set the copies | choose how many to print | print more than one
    - labels: Paper size
      asks: change the paper size | switch to A4 | use letter sheets
    - labels: Orientation
      asks: change orientation | print in landscape | turn the page sideways
    - labels: Two-sided
      asks: print two-sided | use duplex | use the back of each sheet
    - labels: Color
      asks: change the color mode | print in black and white | use greyscale
- title: Business | Dashboard
  options:
    - labels: Invoices
      asks: open invoices | see what I billed | check unpaid bills I sent
    - labels: Customers
      asks: view customers | see my clients | list who buys from me
    - labels: Inventory
      asks: open inventory | check stock levels | see what's in the warehouse
    - labels: Payroll
      asks: go to payroll | pay my staff | see employee wages
    - labels: Reports
      asks: view reports | see profit and loss | analyse performance
- title: Hotel services | Guest requests
  options:
    - labels: Room service
      asks: order room service | have dinner sent up | get food brought to me
    - labels: Housekeeping
      asks: call housekeeping | ask for fresh towels | have the bed made
    - labels: Late checkout
      asks: request late checkout | stay until the afternoon | leave a few hours later
    - labels: Airport shuttle
      asks: book the shuttle | get a ride to my flight | arrange a transfer to the terminal
    - labels: Spa
      asks: book the spa | get a massage | use the sauna
- title: Report an issue | City services
  options:
    - labels: Pothole
      asks: report a pothole | flag damaged road surface | say there's a crater in the street
    - labels: Streetlight
      asks: report a streetlight | say a lamp is out | flag a dark road
    - labels: Graffiti
      asks: report graffiti | flag spray paint | say a wall was tagged
    - labels: Missed collection
      asks: report a missed collection | say my bin wasn't emptied | flag that the garbage truck never came
    - labels: Noise
      asks: report noise | complain about loud neighbours | flag a late party
- title: Recycling | What is it made of?
  options:
    - labels: Paper
      asks: choose paper | recycle newspapers | dispose of cardboard
    - labels: Glass
      asks: choose glass | recycle wine bottles | dispose of jam jars
    - labels: Metal
      asks: choose metal | recycle cans | dispose of aluminium foil
    - labels: Organic
      asks: choose organic | compost food scraps | dispose of peelings
    - labels: Electronics
      asks: choose electronics | recycle an old phone | dispose of a broken laptop
- title: Horoscope | Today's reading
  options:
    - labels: Love
      asks: read about love | see my romantic outlook | check my relationship forecast
    - labels: Career
      asks: read about my career | see how work will go | check my job prospects
    - labels: Money
      asks: read about money | see my financial outlook | check if wealth is coming
    - labels: Health
      asks: read about health | see my wellbeing forecast | check how my body will feel
- title: Parental controls | Supervise
  options:
    - labels: Screen time
      asks: set screen time | limit daily hours | cap how long they use it
    - labels: Content filters
      asks: set content filters | block adult sites | restrict mature material
    - labels: Bedtime
      asks: set bedtime | lock it at night | schedule a curfew
    - labels: Location
      asks: see their location | find where my child is | track them on a map
    - labels: Purchase approvals
      asks: require purchase approval | stop them spending | make them ask before buying
- title: Accessibility needs | Assistance
  options:
    - labels: Vision
      asks: choose vision | get help for low eyesight | find options for blind users
    - labels: Hearing
      asks: choose hearing | find options for deaf users | get help with sounds I miss
    - labels: Mobility
      asks: choose mobility | get wheelchair help | say I have trouble walking
    - labels: Speech
      asks: choose speech | get help with talking | say I have a stutter
- title: Delete event | This is a repeating event
  options:
    - labels: This event
      asks: delete this event | remove just one occurrence | drop only today's
    - labels: This and following
      asks: delete this and following | remove it from here on | drop the future ones too
    - labels: All events
      asks: delete all events | remove the whole series | drop past and future alike
    - labels: Cancel
      asks: cancel the deletion | keep everything | back out
- title: Feed | Home
  options:
    - labels: For you
      asks: open for you | see personalised picks | view recommendations
    - labels: Following
      asks: switch to following | see accounts I subscribe to | view my friends' posts
    - labels: Trending
      asks: see what's trending | view what's going viral | check what's hot
    - labels: Nearby
      asks: see nearby posts | view what's around me | check local content
- title: Deals | Offers
  options:
    - labels: Flash sale
      asks: open the flash sale | see offers ending soon | check limited-time bargains
    - labels: Clearance
      asks: browse clearance | see end-of-line stock | find last season's leftovers
    - labels: Coupons
      asks: view coupons | find promo codes | clip a voucher
    - labels: Bundles
      asks: see bundles | buy several together for less | find multi-packs
    - labels: Free shipping
      asks: see free shipping offers | avoid delivery fees | find items with no postage
- title: Electronics | Shop tech
  options:
    - labels: Phones
      asks: browse phones | find a new Galaxy | look for a mobile
    - labels: Computers
      asks: see computers | find a laptop | look for a desktop PC
    - labels: Audio
      asks: browse audio | find earbuds | look for speakers
    - labels: Wearables
      asks: see wearables | find a smartwatch | look for a fitness band
    - labels: Appliances
      asks: browse appliances | find a fridge | look for a washing machine
- title: Beauty | Shop beauty
  options:
    - labels: Skincare
      asks: browse skincare | find a moisturiser | look for face serum
    - labels: Makeup
      asks: see makeup | find mascara | look for foundation
    - labels: Hair
      asks: browse hair products | find shampoo | look for conditioner
    - labels: Fragrance
      asks: see fragrances | find a perfume | look for cologne
- title: Fuel type | Engine
  options:
    - labels: Petrol | Gasoline
      asks: choose petrol | pick unleaded | go with regular gas
    - labels: Diesel
      asks: choose diesel | pick what trucks run on | go with the TDI engine
    - labels: Electric
      asks: choose electric | pick battery-only power | go with zero emissions
    - labels: Hybrid
      asks: choose hybrid | combine an engine and a battery | pick something like a Prius
- title: My car | Remote controls
  options:
    - labels: Unlock
      asks: unlock the car | open the doors | let someone get in
    - labels: Climate
      asks: start climate control | warm up the cabin | run the air conditioning
    - labels: Charging
      asks: check charging | see the battery level | top up the range
    - labels: Locate
      asks: locate the car | find where I parked | show it on a map
    - labels: Horn
      asks: sound the horn | honk | make it beep
- title: Post office | Parcels
  options:
    - labels: Track
      asks: track a parcel | see where my package is | check delivery progress
    - labels: Send
      asks: send a parcel | ship something | mail a box
    - labels: Redelivery
      asks: book a redelivery | get a missed package brought again | ask for a second attempt
    - labels: Find a branch
      asks: find a branch | locate the nearest counter | see where I can drop it off
    - labels: Prices
      asks: check prices | calculate postage | see what it costs
- title: Activity level | How active are you?
  options:
    - labels: Sedentary
      asks: choose sedentary | say I sit all day | say I never exercise
    - labels: Lightly active
      asks: choose lightly active | say I take the odd walk | say I exercise once a week
    - labels: Moderately active
      asks: choose moderately active | say I work out three times a week | say I get an average amount of exercise
    - labels: Very active
      asks: choose very active | say I train every day | say I'm an athlete
- title: Order type | Trade
  options:
    - labels: Market
      asks: place a market order | buy at the current price | execute right away
    - labels: Limit
      asks: place a limit order | name the most I'll pay | buy only at my price
    - labels: Stop loss
      asks: set a stop loss | sell if it drops | protect against a fall
    - labels: Recurring
      asks: set up a recurring buy | invest every month | use dollar-cost averaging
- title: Can't sign in? | Account help
  options:
    - labels: Forgot password
      asks: say I forgot my password | get a reset link | set a new secret phrase
    - labels: Forgot username
      asks: recover my username | find my login ID | remind me of my handle
    - labels: Account hacked
      asks: report a hacked account | say someone else got in | flag unauthorised access
    - labels: Lost my phone
      asks: say I lost my phone | report I can't receive codes | say my device is gone
- title: Room type | Choose your room
  options:
    - labels: Single
      asks: book a single | get a room for one | stay by myself
    - labels: Twin
      asks: book a twin | get two separate beds | share a room but not a bed
    - labels: Double
      asks: book a double | get one big bed | pick the room for a couple
    - labels: Suite
      asks: book a suite | get a separate living area | take the most luxurious room
    - labels: Dorm
      asks: book a dorm | take a bunk | share with other backpackers
- title: Place | About this place
  options:
    - labels: Opening hours
      asks: check opening hours | see when it closes | find out if I can go on Sunday
    - labels: Directions
      asks: get directions | see how to get there | navigate to it
    - labels: Menu
      asks: view the menu | see what they serve | browse the dishes
    - labels: Reserve
      asks: reserve a spot | book a table | hold seats for tonight
    - labels: Call
      asks: call them | phone the place | give them a ring
- title: Video editor | Edit clip
  options:
    - labels: Trim
      asks: trim the clip | cut off the ending | shorten the video
    - labels: Split
      asks: split it | cut it in two | divide it at the playhead
    - labels: Music
      asks: add music | put a song on it | choose a soundtrack
    - labels: Transitions
      asks: add a transition | fade between scenes | blend one clip into the next
    - labels: Reverse
      asks: reverse it | play it backwards | run it from end to start
- title: Calculators | Tools
  options:
    - labels: Tip
      asks: calculate the tip | work out the gratuity | see what to leave the waiter
    - labels: Loan
      asks: calculate a loan | work out monthly repayments | see the cost of borrowing
    - labels: BMI
      asks: calculate my BMI | see if I'm overweight | compare my weight to my height
    - labels: Discount
      asks: calculate a discount | work out the sale price | take 20 percent off
    - labels: Age
      asks: calculate age | see how old someone is | count the years since birth
- title: Weight unit | Units
  options:
    - labels: Kilograms | kg
      asks: use kilograms | weigh in the standard metric unit | show it in kilos
    - labels: Pounds | lb
      asks: use pounds | weigh the American way | use the unit that is 16 ounces
    - labels: Stone | st
      asks: use stone | weigh the traditional British way | use the unit of 14 lb
    - labels: Grams | g
      asks: use grams | weigh in the small metric unit | use thousandths of a kilo
- title: Flight filters | Narrow results
  options:
    - labels: Stops
      asks: filter by stops | show direct flights only | avoid layovers
    - labels: Airlines
      asks: filter by airline | pick a carrier | show only Delta
    - labels: Times
      asks: filter by time | leave in the morning | avoid red-eyes
    - labels: Bags
      asks: filter by bags | include checked luggage | make sure a suitcase is covered
- title: Pizza | Choose your crust
  options:
    - labels: Thin
      asks: choose thin crust | get a crispy base | have the least dough
    - labels: Deep pan
      asks: choose deep pan | get a thick base | go Chicago style
    - labels: Stuffed
      asks: choose stuffed crust | get cheese in the edge | have a filled rim
    - labels: Gluten-free
      asks: choose gluten-free | avoid wheat | get a base for coeliacs
- title: Sort places | Sort by
  options:
    - labels: Distance
      asks: sort by distance | see the closest first | put the nearest on top
    - labels: Rating
      asks: sort by rating | see the best reviewed first | order by stars
    - labels: Delivery time
      asks: sort by delivery time | see the fastest first | find what arrives soonest
    - labels: Relevance
      asks: sort by relevance | see the best match first | order by fit to my search
- title: Diet tracker | Add food
  options:
    - labels: Scan barcode
      asks: scan the barcode | read the package with the camera | use the UPC
    - labels: Recent
      asks: see recent foods | pick what I had yesterday | reuse something I logged lately
    - labels: My recipes
      asks: open my recipes | pick a dish I made | use a home-cooked meal
    - labels: Quick add
      asks: use quick add | just type the calories | log a number without details
- title: Sports gear | Shop by activity
  options:
    - labels: Golf
      asks: browse golf | find a putter | look for clubs and tees
    - labels: Fishing
      asks: browse fishing | find a rod and reel | look for bait
    - labels: Climbing
      asks: see climbing gear | find a harness | look for ropes and carabiners
    - labels: Boxing
      asks: see boxing gear | find a punching bag | look for sparring gloves
    - labels: Skiing
      asks: browse skiing | find snow goggles | get kit for the slopes
- title: Transfer | Send money
  options:
    - labels: Recipient
      asks: choose the recipient | say who gets it | pick the payee
    - labels: Amount
      asks: enter the amount | say how much | type the sum
    - labels: Reference
      asks: add a reference | say what it's for | write a memo
    - labels: Date
      asks: set the date | say when it goes out | schedule the payment
- title: Unwanted posts | Options
  options:
    - labels: Not interested
      asks: say I'm not interested | see less like this | stop recommending this topic
    - labels: Unfollow
      asks: unfollow them | stop subscribing to this account | drop them from my list
    - labels: Block
      asks: block them | stop them contacting me | bar this person
    - labels: Report
      asks: report the post | flag it to moderators | say it breaks the rules
