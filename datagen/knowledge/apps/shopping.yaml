# Shopping and food apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: online shop
  names: Amazon Shopping | Flipkart | AliExpress | Target | Zalando | Etsy
  called: shopping | online store | shop
  item: product | item
  items: Wireless earbuds | Men's running shoes | Steel water bottle | USB-C charger 65W | Cotton bed sheet set | Air fryer 4L | Leather wallet | Yoga mat | Denim jacket | LED desk lamp | Laptop backpack | Non-stick frying pan
  details: $24.99 | 4.5 stars (2,318) | Free delivery tomorrow | Only 3 left in stock | 40% off
  searches: headphones | black sneakers | office chair | phone case | winter coat
  sections:
    - labels: Cart | Bag | Basket | Shopping cart
      icons: shopping_cart | shopping_bag
      asks: see what I'm about to buy | open my trolley | review the things waiting for checkout | go to the shopping basket | check what you have picked so far
    - labels: Your Orders | My orders | Purchase history
      icons: package_2 | receipt_long
      asks: see what you bought before | check the status of my purchase | view past orders | find out when my stuff arrives | look up last month's purchases
    - labels: Wishlist | Saved items | Favorites
      icons: favorite
      asks: show the products I hearted | open my wish list | view things saved for later | see what I liked | bring up the things I want someday
    - labels: Categories | Departments | Shop by category
      icons: category | grid_view
      asks: browse by type of product | see all the departments | explore the catalogue | show the kinds of goods on offer | open the category list
    - labels: Today's Deals | Offers | Sale
      icons: sell
      asks: find some bargains | see what is discounted | check the latest promotions | show marked-down products | go to the deals page
    - labels: Addresses | Address book | Shipping addresses
      icons: location_on
      asks: manage where my orders get sent | see my saved delivery locations | change where you ship to | update my postal details | view the address list
  commands:
    - labels: Proceed to checkout | Checkout | Place order
      danger: true
      asks: pay for everything in the cart | complete my purchase | finish ordering | go ahead and check out | confirm the order
    - labels: Filter | Filters | Refine
      icons: filter_list | tune
      asks: narrow down the results | show only certain brands | limit the price range | open the filtering options | restrict the products by size
    - labels: Sort | Sort by
      icons: sort | swap_vert
      asks: put the cheapest first | change the order of the results | arrange products by rating | rank these by price | open the sorting options
    - labels: Apply coupon | Add promo code | Redeem voucher
      asks: use my discount code | enter a voucher | get money off with a code | put in a promotion code | claim the coupon discount
    - labels: Search by image | Camera search | Lens
      icons: photo_camera
      asks: find a product from a photo | look something up with the camera | shop using a picture | do a visual search | match a snapshot to a product
    - labels: Returns | Return or replace items | Start a return
      asks: send something back | ask for a refund | exchange a faulty product | get my money back for an order | swap it for another size
  item-commands:
    - labels: Add to Cart | Add to bag | ADD TO BASKET
      icons: add_shopping_cart
      asks: put {item} in my cart | drop {item} into the basket | add {item} to the shopping bag | include {item} in my order | place {item} in the trolley
    - labels: Buy Now | Buy it now
      danger: true
      asks: purchase {item} right away | order {item} immediately | pay for {item} now | get {item} in one click | buy {item}
    - labels: Add to wishlist | Save for later | Add to List
      icons: favorite
      asks: heart {item} | keep {item} for another day | put {item} on my wish list | mark {item} as a favourite | bookmark {item}
    - labels: Customer reviews | See all reviews | Ratings & Reviews
      asks: read what buyers say about {item} | check the feedback on {item} | see how {item} is rated | view opinions of {item} | find out whether people like {item}
  facts: Price | Brand | Color | Sold by | Delivery
  settings:
    - labels: Country & Language | Region | Shopping preferences
      called: regional settings | shopping preferences
      rows:
        - labels: Currency | Show prices in
          called: currency | price currency
          options: USD | EUR | GBP | INR
        - labels: Ship to | Country/Region
          called: shipping country | store region
          options: United States | Canada | Germany | India
        - labels: Browsing history | Keep recently viewed
          called: browsing history | viewed product history
          type: switch
          enable: remember what I browsed | keep track of products I look at
          disable: stop remembering what I look at
    - labels: Notifications | Alerts
      called: notifications | shopping alerts
      rows:
        - labels: Order updates | Shipment notifications
          called: order updates | shipping alerts
          type: switch
          enable: tell me when my order ships
          disable: stop updating me on orders | don't tell me when things ship
        - labels: Price drops | Price drop alerts
          called: price drop alerts | discount notices
          type: switch
          enable: let me know when things get cheaper
          disable: don't tell me when prices drop | no more pings about things getting cheaper
        - labels: Back in stock | Restock alerts
          called: restock alerts | availability notices
          type: switch
          enable: tell me when it is restocked | let me know once sold out items return
          disable: don't tell me when things are restocked | no more pings about items coming back
- kind: second-hand market
  names: Vinted | OLX | eBay | OfferUp | Depop | Gumtree
  called: marketplace | second-hand | classifieds
  item: listing | ad
  items: Mountain bike 26 inch | Oak dining table | iPhone 12 64GB | Baby stroller | Acoustic guitar | Vintage Levi's jeans | Two-seater sofa | PS4 with games | Canon DSLR kit | Lawn mower | Wool coat size M | Bookcase
  details: $80 · Like new | 3 miles away | Posted yesterday | Price negotiable | 14 watchers
  searches: used bike | sofa | vintage dress | guitar amp | lego
  create:
    labels: Sell | Post an ad | List an item
    icons: add_circle | add_a_photo
    asks: put something up for sale | create a new listing | advertise my old bike | start selling | offer something to buyers
  fields:
    - labels: Title | Ad title | What are you selling?
      called: title | listing name
      holds: item
    - labels: Price | Asking price
      called: price | cost
      holds: amount
    - labels: Condition | Item condition
      called: condition | state
      options: New with tags | Like new | Good | Fair
  sections:
    - labels: My Ads | Selling | My listings
      icons: sell
      asks: see what I have up for sale | manage the things I posted | view my active adverts | check how my listings are doing | open your own ads
    - labels: Inbox | Chats | Messages
      icons: chat | mail
      asks: check whether a buyer replied | open my conversations | read what sellers wrote | see who contacted me | go to the chat list
    - labels: Watchlist | Watching | Favourites
      icons: favorite
      asks: show ads I'm keeping an eye on | see the listings I liked | view watched items | bring up my shortlisted finds | open what I hearted
    - labels: Purchases | Buying | Bought
      asks: see what I have paid for | review the auctions I won | view my buying history | check things ordered from others | list past buys
    - labels: Nearby | Local | Near me
      icons: near_me
      asks: browse what neighbours are selling | find stuff close by | show ads in my area | look for local pickups | see offers around here
    - labels: Balance | Earnings | Payouts
      icons: account_balance_wallet
      asks: see how much I made | check my sales income | view money from sold things | show what I can cash out | open my seller funds
  commands:
    - labels: Save search | Save this search
      icons: saved_search
      asks: alert me to new matches | remember this query | keep these search terms | follow these results | store the search for next time
    - labels: Change location | Set area | Distance
      icons: location_on
      asks: look in another town | widen the radius | pick a different neighbourhood | choose how far to look | switch the city
    - labels: Promote | Boost | Bump
      asks: get more views on my ad | push my listing to the top | feature my advert | help it sell faster | reach more buyers
    - labels: Get shipping label | Print label
      icons: print
      asks: prepare postage for a sale | download the mailing sticker | generate a label for the parcel | get the sold item ready to post | print the postage slip
    - labels: Leave feedback | Rate seller
      asks: review the person I bought from | give the seller stars | say how the deal went | score the transaction | write a seller review
    - labels: Drafts | Unfinished listings
      asks: continue an ad I started | see unpublished adverts | finish my half-written listing | open the draft ads | show what I haven't posted yet
  item-commands:
    - labels: Make an offer | Make offer | Place bid
      asks: propose a lower price for {item} | haggle over {item} | bid on {item} | negotiate for {item} | name my price for {item}
    - labels: Message seller | Chat | Ask seller
      icons: chat
      asks: contact the owner of {item} | ask if {item} is still available | write to whoever posted {item} | enquire about {item} | talk to the seller about {item}
    - labels: Mark as sold | Mark sold
      asks: show that {item} has gone | say {item} found a buyer | set {item} to sold | close the sale of {item} | record that someone bought {item}
    - labels: Report ad | Report listing
      icons: flag
      danger: true
      asks: flag {item} as a scam | tell moderators about {item} | complain about {item} | report {item} as fake | mark {item} as suspicious
  facts: Price | Condition | Location | Posted | Views
  settings:
    - labels: Selling preferences | Seller settings
      called: seller settings | selling options
      rows:
        - labels: Holiday mode | Vacation mode | Time away
          called: vacation mode | away status
          type: switch
          enable: hide my listings while I'm away
          disable: my holidays are over | make my listings visible again
        - labels: Allow offers | Accept offers
          called: offers | price negotiation
          type: switch
          enable: let buyers offer a price | I'm open to haggling
          disable: don't let people offer less | keep my prices fixed
        - labels: Bundle discounts | Multi-buy discount
          called: bundle discounts | multi-item savings
          type: switch
          enable: discount bundled items | charge less when someone buys several
          disable: stop discounting bundles | charge full price however many they buy
    - labels: Privacy | Privacy settings
      called: privacy | privacy options
      rows:
        - labels: Show my phone number | Display number in ads
          called: phone number visibility | number display
          type: switch
          enable: have my number shown on ads | let buyers see how to call me
          disable: hide my number from buyers
        - labels: Show city in profile | Show my location
          called: city display | location visibility
          type: switch
          enable: have my city shown on my profile | let people see where I live
          disable: hide my city | keep where I live private
        - labels: Blocked users | Block list
          called: blocked people | block list
          asks: see who I blocked | unblock a member | manage banned buyers | view the block list | review people who can't contact me
- kind: groceries
  names: Instacart | Tesco | BigBasket | Kroger | Blinkit
  called: grocery | supermarket | grocery delivery
  item: product | grocery item
  items: Organic bananas | Whole milk 2L | Free range eggs | Sourdough loaf | Chicken breast | Basmati rice | Greek yogurt | Cherry tomatoes | Olive oil | Mature cheddar | Orange juice | Frozen peas
  details: $3.49 each | 500 g | Buy 1 get 1 free | Many in stock | $1.20/lb
  searches: oat milk | avocados | gluten free pasta | dish soap | salmon
  sections:
    - labels: Aisles | Browse | Shop
      icons: storefront
      asks: look through the store shelves | browse food by department | see the grocery categories | explore the supermarket sections | go aisle by aisle
    - labels: Buy it again | My usuals | Reorder
      icons: replay
      asks: show what I normally get | restock my regulars | see frequently bought groceries | repeat my weekly shop | view my staples
    - labels: Weekly Ad | Specials | Savings
      icons: percent
      asks: see this week's flyer | check what's on promotion | browse the circular | find cheap groceries | view the special offers
    - labels: Trolley | Cart | Basket
      icons: shopping_cart
      asks: review the groceries I picked | see my running total | open the shopping cart | check what I'm ordering | show everything added so far
    - labels: Clubcard | Loyalty card | Rewards
      icons: loyalty
      asks: show my member barcode | check my points | pull up the card for the till | see the perks I earned | open my store membership
    - labels: Fresh produce | Fruits & Vegetables
      asks: shop for fruit | browse the veggies | look at salad and greens | go to the produce section | see fresh fruit and veg
  commands:
    - labels: Book a slot | Choose delivery time
      icons: schedule
      asks: pick when the groceries come | reserve a delivery window | schedule the drop-off | select a day for my shopping to arrive | find a free time slot
    - labels: Change store | Select store
      icons: store
      asks: shop at another branch | switch supermarket | pick my local shop | order from a different location | set the preferred store
    - labels: Pickup | Click & Collect | Curbside
      asks: fetch the order myself | switch to collection | get it at the store instead | choose drive-up | collect my groceries in person
    - labels: Scan barcode | Scan & Go
      icons: barcode_scanner
      asks: read a product's code | add something with the camera | scan the packet | check a price by scanning | open the scanner
    - labels: Empty cart | Clear basket
      danger: true
      asks: take everything out of the trolley | start my shop over | remove all the groceries | wipe the basket | discard all I picked
    - labels: Clip coupons | Digital coupons
      asks: load vouchers onto my card | collect money-off tickets | activate my coupons | grab the available vouchers | see coupons to clip
  item-commands:
    - labels: Add | Add to trolley | Add to cart
      icons: add_shopping_cart
      asks: put {item} in the basket | get {item} with this shop | include {item} in the order | throw in {item} | add {item} to my groceries
    - labels: Choose replacement | Substitutions | If out of stock
      asks: pick a backup for {item} | set an alternative to {item} | say what to bring instead of {item} | choose a substitute for {item} | decide what happens if {item} runs out
    - labels: Nutrition facts | Ingredients | Product information
      asks: see what is in {item} | check {item} for allergens | view the calories in {item} | read the label of {item} | find how much sugar {item} has
    - labels: Note for shopper | Add instructions
      asks: tell the picker something about {item} | leave a comment on {item} | make a special request for {item} | write a note about {item} | explain how to choose {item}
  facts: Price | Unit price | Weight | Country of origin
  settings:
    - labels: Delivery preferences | Order preferences
      called: delivery preferences | order options
      rows:
        - labels: Allow substitutions | Accept replacements
          called: substitutions | replacements
          type: switch
          enable: substitute anything that is sold out | send something similar if it is missing
          disable: never swap missing products
        - labels: Leave at my door | Contactless delivery
          called: doorstep drop-off | contactless delivery
          type: switch
          enable: have orders left at the door | just drop it outside
          disable: stop leaving orders at the door | hand it to me in person
        - labels: Bags | Packaging
          called: bag type | packaging
          options: No bags | Paper | Reusable
    - labels: Dietary preferences | Food preferences
      called: dietary settings | food preferences
      rows:
        - labels: Diet | Lifestyle
          called: diet | eating style
          options: None | Vegetarian | Vegan | Halal
        - labels: Organic first | Prefer organic
          called: organic preference | organic products first
          type: switch
          enable: list organically grown food at the top | favour pesticide-free produce
          disable: stop putting organic food on top | rank regular produce just as high
        - labels: Allergen warnings | Flag allergens
          called: allergy warnings | allergen flags
          type: switch
          enable: warn me about allergens | point out food I could react to
          disable: stop warning me about allergens | don't flag ingredients I might react to
- kind: shopping list
  names: Bring! | Listonic | AnyList | Out of Milk | OurGroceries
  called: shopping list | grocery list
  item: item | entry
  items: Milk | Paper towels | Apples | Toothpaste | Coffee beans | Butter | Bin bags | Onions | Laundry detergent | Cereal | AA batteries | Cat litter
  details: 2 packs | Dairy | Added yesterday | 1 kg | Urgent
  searches: bread | shampoo | eggs | foil | lemons
  create:
    labels: Add item | I need... | Add product
    icons: add
    asks: put something on the list | note down a thing to buy | add a new entry | write down what we ran out of | enter another product
  fields:
    - labels: Item name | Product
      called: name | product name
      holds: item
    - labels: Quantity | Qty
      called: quantity | number needed
      holds: number
    - labels: Category | Aisle
      called: category | aisle
      options: Produce | Dairy | Bakery | Household
  sections:
    - labels: My lists | Lists
      icons: list
      asks: see all my shopping lists | switch to another list | show the list overview | pick which list to use | go to your lists
    - labels: Pantry | At home
      icons: kitchen
      asks: check what we already have | see what's in the cupboard | view my food supplies | show the kitchen stock | open the larder
    - labels: Recently used | History
      icons: history
      asks: see what I bought last time | show earlier entries | view past purchases | find things I added before | look at recent products
    - labels: Stores | Shops
      icons: store
      asks: manage the places I shop | see my supermarkets | view items by retailer | edit where I buy things | open the store list
    - labels: Loyalty cards | Card wallet
      icons: loyalty
      asks: show my club card | find my points barcode | open saved membership cards | get my rewards card out | view store cards
    - labels: Trash | Deleted lists
      icons: delete
      asks: recover a list I removed | open the bin | see discarded lists | find what I threw away | restore an old list
  commands:
    - labels: Clear checked items | Delete crossed-off items
      danger: true
      asks: remove what I already bought | get rid of the ticked ones | clean up finished entries | wipe the struck-out things | drop completed items
    - labels: Uncheck all | Restore all items
      asks: untick everything | mark it all as needed again | reuse the list from scratch | take off every check mark | make all entries unbought
    - labels: Share list | Invite
      icons: person_add | share
      asks: let my partner see the list | shop together with family | give my roommate access | add someone to this list | send the list to a friend
    - labels: Sort by aisle | Group by category
      icons: sort
      asks: arrange things in store order | put similar products together | organise by department | order the list by section | match the supermarket layout
    - labels: Add by voice | Voice input
      icons: mic
      asks: dictate what to buy | speak my groceries | say the items aloud | use the microphone | talk instead of typing
    - labels: New list | Create list
      icons: playlist_add
      asks: start a separate list | make a list for the party | begin a fresh shopping list | set up another list | add a blank list
  item-commands:
    - labels: Cross off | Mark as bought | Check off
      icons: check
      asks: tick {item} | say I got {item} | strike out {item} | mark {item} as purchased | note that {item} is in the cart
    - labels: Move to list | Move
      asks: put {item} on a different list | transfer {item} | shift {item} elsewhere | send {item} to my other list | relocate {item}
    - labels: Change quantity | Edit amount
      asks: get more of {item} | set how much {item} to buy | adjust the count for {item} | double {item} | buy less of {item}
    - labels: Remove | Delete item
      icons: delete
      danger: true
      asks: take {item} off the list | erase {item} | get rid of {item} | drop {item} entirely | delete {item}
  facts: Quantity | Category | Price | Added
  settings:
    - labels: List settings | List display
      called: list settings | list appearance
      rows:
        - labels: Show prices | Display totals
          called: prices | cost display
          type: switch
          enable: put a price next to each item | let me see what things cost
          disable: hide the prices | I don't want to see what things cost
        - labels: Move checked to bottom | Bought items last
          called: moving ticked items down | checked items at the bottom
          type: switch
          enable: have checked items moved down | send what I bought to the end of the list
          disable: stop moving checked items | leave ticked things where they are
        - labels: Layout | View style
          called: layout | view
          options: Tiles | List | Compact
    - labels: While shopping | Shopping mode
      called: shopping mode | in-store options
      rows:
        - labels: Keep screen on | Prevent screen lock
          called: keeping the screen awake | always-on screen
          type: switch
          enable: stop the display sleeping in the shop
          disable: let the screen time out | allow the display to sleep as usual
        - labels: Location reminders | Remind me near a store
          called: nearby store reminders | location alerts
          type: switch
          enable: remind me when I'm near the shop | ping me as I pass a store
          disable: stop reminding me near shops | don't ping me based on where I am
        - labels: Autocomplete | Item suggestions
          called: suggestions | autocomplete
          type: switch
          enable: complete item names for me | suggest products as I type
          disable: stop completing my words | let me type without hints
- kind: food delivery
  names: Uber Eats | DoorDash | Deliveroo | Zomato | Just Eat | Swiggy
  called: food delivery | takeaway | takeout
  item: dish | meal
  items: Margherita pizza | Chicken tikka masala | Pad thai | Double cheeseburger | California roll | Falafel wrap | Caesar salad | Beef burrito | Tonkotsu ramen | Buffalo wings | Veg biryani | Poke bowl
  details: 25-35 min | $0 delivery fee | $12.50 | Most ordered | 4.7 (500+)
  searches: sushi | pizza | vegan burger | chinese food | dessert
  sections:
    - labels: Orders | Past orders
      icons: receipt_long
      asks: see what I ate last week | view my takeaway history | find an earlier meal receipt | show previous deliveries | check my order history
    - labels: Restaurants | Delivery
      icons: restaurant
      asks: see who delivers here | browse places to order from | find somewhere for dinner | list the open kitchens | show nearby takeaways
    - labels: Offers | Promotions | Deals
      icons: sell
      asks: find a cheap meal | see the discounts | check for two-for-one specials | view current promos | look for money off food
    - labels: Grocery | Convenience
      icons: local_grocery_store
      asks: order household essentials | get snacks from a corner shop | browse supermarkets | shop for milk and bread | switch to groceries
    - labels: Favorites | Saved stores
      icons: favorite
      asks: show my go-to restaurants | open the places I hearted | view saved eateries | see the spots I love | bring up my favourites
    - labels: Cuisines | Browse
      asks: pick a type of food | explore by cuisine | see food categories | choose between Thai and Italian | look through cooking styles
  commands:
    - labels: Track order | Track your rider
      asks: see where my food is | follow the courier on the map | check how long until dinner arrives | find the driver | view the delivery progress
    - labels: Place order | Order and pay
      danger: true
      asks: send my order to the restaurant | pay for the meal | confirm the takeaway | finish checking out | submit the food order
    - labels: Schedule | Deliver later
      icons: schedule
      asks: have it come at seven | pre-order for tomorrow | pick a later arrival time | plan the delivery ahead | set when the food arrives
    - labels: Add tip | Tip your courier
      asks: leave a gratuity | give the driver something extra | reward the rider | thank the courier with money | choose the tip amount
    - labels: Group order | Start group order
      icons: group_add
      asks: order together with friends | let coworkers add their meals | share one cart | get lunch for the team | invite others to pick dishes
    - labels: Delivery instructions | Drop-off options
      asks: give the driver my gate code | say where to leave the food | tell the rider not to ring | explain how to find my door | leave a note for the courier
  item-commands:
    - labels: Add to order | Add to basket
      icons: add
      asks: put {item} in my cart | get me {item} | include {item} in the meal | take one {item} | go with {item}
    - labels: Customize | Choose extras
      asks: change the toppings on {item} | make {item} spicier | have {item} without onions | modify {item} | pick sides for {item}
    - labels: Reorder | Order again
      asks: have {item} once more | repeat my order of {item} | get the same {item} as last time | buy {item} again | redo the {item} order
    - labels: Allergens | Allergy info
      asks: check {item} for nuts | see if {item} has gluten | view dietary warnings for {item} | find out whether {item} contains dairy | read allergy details of {item}
  facts: Price | Delivery time | Delivery fee | Rating | Calories
  settings:
    - labels: Ordering | Order settings
      called: order settings | ordering preferences
      rows:
        - labels: Include cutlery | Request utensils
          called: cutlery | utensils
          type: switch
          enable: have cutlery included | send a fork and knife with my food
          disable: stop sending plastic forks
        - labels: Veg mode | Vegetarian only
          called: veg mode | the vegetarian filter
          type: switch
          enable: hide dishes with meat
          disable: don't limit me to veggie food | show meat dishes too
        - labels: Default tip | Usual tip
          called: default tip | standard gratuity
          options: None | 10% | 15% | 20%
    - labels: Communication | Notifications
      called: communication preferences | notifications
      rows:
        - labels: Order status | Delivery updates
          called: delivery updates | order alerts
          type: switch
          enable: tell me the status of what I ordered | keep me posted on my food
          disable: stop sending the status of orders | don't tell me where my food is
        - labels: SMS updates | Text messages
          called: text updates | SMS alerts
          type: switch
          enable: update me by SMS | text me about my order
          disable: stop updating me by SMS | don't text me
        - labels: Store offers | Promotional messages
          called: promo messages | marketing
          type: switch
          enable: tell me what stores are offering | I want to hear about deals
          disable: don't tell me what stores are offering | no more promotions
- kind: coffee shop ordering
  names: Starbucks | Costa | Dunkin' | Tim Hortons | Pret
  called: coffee | coffee shop | cafe
  item: drink | beverage
  items: Caffè Latte | Cappuccino | Flat White | Cold Brew | Caramel Macchiato | Iced Americano | Chai Latte | Hot Chocolate | Double Espresso | Matcha Latte | Mocha | Earl Grey Tea
  details: Grande 16 fl oz | 190 calories | $4.75 | Seasonal | Ready in 5 min
  searches: iced latte | decaf | croissant | pumpkin spice | green tea
  sections:
    - labels: Order | Order ahead | Drinks
      icons: local_cafe
      asks: see what I can drink | start a mobile order | browse the coffees | choose a beverage | look at the drinks menu
    - labels: Rewards | My Stars | Points
      icons: star
      asks: check how close I am to a free coffee | see my loyalty progress | view the stars I collected | show my stamps | open my perks
    - labels: Stores | Find a store
      icons: store
      asks: locate the nearest cafe | see branches on a map | check opening hours | find a drive-through | look for a coffee shop close by
    - labels: Gift | Gift cards
      icons: redeem
      asks: treat a friend to coffee | send someone an eGift | browse voucher designs | buy a present card | give coffee credit
    - labels: Previous | Recents
      icons: history
      asks: see what I had last time | show earlier coffee orders | view my receipts | find yesterday's drink | open order history
    - labels: Food | Bakery
      asks: get something to eat | browse the pastries | see breakfast sandwiches | look at snacks | find a muffin
  commands:
    - labels: Scan | Scan in store
      icons: qr_code
      asks: show my code to the barista | pay at the counter | bring up the member barcode | collect points at the till | display my QR
    - labels: Add funds | Reload | Top up
      asks: put money on my card | increase my coffee balance | load twenty dollars | refill the card | recharge my credit
    - labels: Redeem | Use stars
      asks: claim my free drink | spend my points | cash in a reward | trade stars for a treat | pay with points
    - labels: Pickup method | Pickup options
      asks: choose drive-thru or counter | say how I'll collect it | switch to curbside | set where I grab my drink | pick takeaway or sit in
    - labels: I'm here | Check in
      asks: tell the cafe I arrived | let them know I'm outside | have them start my drink | announce my arrival | signal that I'm at the store
    - labels: Checkout | Pay now
      danger: true
      asks: pay for my coffee | submit the order | finish buying the drinks | confirm and pay | send it to the barista
  item-commands:
    - labels: Size | Size options
      asks: make {item} a large | get a smaller {item} | choose the cup for {item} | upsize {item} | pick how big {item} is
    - labels: Milk | Milk options
      asks: have {item} with oat milk | make {item} dairy free | switch {item} to soy | use skimmed in {item} | change the milk in {item}
    - labels: Add shot | Extra espresso
      asks: make {item} stronger | put more caffeine in {item} | double the espresso in {item} | give {item} another shot | boost the coffee in {item}
    - labels: Favorite | Save as my usual
      icons: favorite
      asks: remember {item} for next time | heart {item} | make {item} my regular | keep {item} among my favourites | save {item}
  facts: Calories | Caffeine | Sugar | Size | Price
  settings:
    - labels: Card settings | Manage card
      called: card settings | payment options
      rows:
        - labels: Auto reload | Automatic top-up
          called: auto reload | automatic refills
          type: switch
          enable: refill my card when it runs low
          disable: stop reloading my card | I'll add money myself
        - labels: Reload amount | Top-up amount
          called: reload amount | refill value
          options: $10 | $25 | $50
        - labels: Shake to pay | Shake for barcode
          called: shake to pay | the shake gesture
          type: switch
          enable: let me pay by shaking the phone | bring up my barcode when I jiggle the phone
          disable: ignore shaking | don't pop up the barcode when the phone moves
    - labels: Order preferences | My preferences
      called: order preferences | drink defaults
      rows:
        - labels: Personal cup | Bring my own cup
          called: reusable cup | own cup option
          type: switch
          enable: note that I personally bring a cup | pour my drink in my reusable mug
          disable: don't expect me to bring cups | serve it in a disposable one
        - labels: Email receipts | Digital receipts
          called: emailed receipts | e-receipts
          type: switch
          enable: have my receipts emailed | send proof of purchase to my inbox
          disable: stop emailing receipts | keep proof of purchase out of my inbox
        - labels: Tipping reminders | Ask to tip
          called: tip prompts | tipping reminders
          type: switch
          enable: remind me to tip | ask if I want to leave something for the staff
          disable: stop reminding me to tip | don't ask me for a gratuity
