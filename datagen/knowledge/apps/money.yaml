# Money and business apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: bank
  names: Chase | Monzo | Revolut | Barclays | Wells Fargo | HDFC Bank
  called: bank | banking | mobile banking
  item: transaction | payment
  items: Monthly salary | Rent payment | Shell station | Netflix | ATM withdrawal | Whole Foods | Electric bill | Interest earned | Gym membership | Amazon refund | Car insurance | Pharmacy
  details: -$42.18 | Pending | +$2,400.00 | Direct debit | Card ending 4821
  searches: rent | refund | salary | uber | insurance
  sections:
    - labels: Accounts | My accounts
      icons: account_balance
      asks: check my balance | see how much money I have | view checking and savings | show the account overview | look at my funds
    - labels: Cards | Manage cards
      icons: credit_card
      asks: see my debit card | open card controls | view my Visa | go to the credit card page | show the cards I hold
    - labels: Statements | Statements & documents
      icons: description
      asks: get last month's statement | download my bank records | find my tax forms | view the monthly PDFs | open letters from the bank
    - labels: Payees | Beneficiaries | Recipients
      icons: group
      asks: see who I can pay | manage saved bank details of others | view people I send money to | open the payee list | edit my transfer contacts
    - labels: Scheduled payments | Standing orders | Direct Debits
      icons: event_repeat
      asks: see what goes out automatically | check upcoming debits | view recurring transfers | show my regular outgoings | review future-dated payments
    - labels: Loans | Borrow
      asks: see what I owe on the mortgage | look at borrowing options | apply for credit | check my loan repayments | find out how much they would lend me
  commands:
    - labels: Transfer | Move money
      icons: swap_horiz
      asks: shift cash between my accounts | put some into savings | make a bank transfer | wire funds | move fifty dollars to checking
    - labels: Pay bills | Bill pay
      icons: receipt_long
      asks: settle the electricity bill | pay a utility company | take care of my phone bill | make a bill payment | clear the water charges
    - labels: Deposit checks | Pay in a cheque
      asks: cash a check by photo | make a mobile deposit | scan my paycheck | bank a cheque | put a paper check into my account
    - labels: Freeze card | Lock card
      icons: ac_unit | lock
      asks: block my card for now | stop anyone using my card | suspend the debit card | pause card spending | disable the card I misplaced
    - labels: View PIN | PIN reminder
      asks: remind me of my card code | reveal the four digits | look up my forgotten PIN | show the number for the cash machine | check my card's PIN
    - labels: Find ATM | ATM & branch locator
      icons: local_atm
      asks: locate a cash machine | see where I can withdraw | look for the closest branch | find a cashpoint nearby | show bank locations
  item-commands:
    - labels: Dispute transaction | Report a problem
      danger: true
      asks: contest {item} | say I don't recognise {item} | flag {item} as fraud | request a chargeback for {item} | challenge {item}
    - labels: Add note | Add memo
      asks: write a comment on {item} | annotate {item} | jot down what {item} was for | describe {item} | leave a remark on {item}
    - labels: Download confirmation | Proof of payment
      icons: download
      asks: get a receipt for {item} | save evidence of {item} | export {item} as a PDF | get proof that {item} went through | download the slip for {item}
    - labels: Change category | Categorize
      asks: file {item} under groceries | reclassify {item} | set the spending type of {item} | put {item} in another category | relabel {item}
  facts: Amount | Posted date | Reference | Merchant | Balance after
  settings:
    - labels: Card controls | Card security
      called: card controls | card permissions
      rows:
        - labels: Contactless payments | Tap to pay
          called: contactless | tap payments
          type: switch
          enable: let me pay by tapping | I want to just hold my card to the reader
          disable: block paying by tapping | make me insert my card every time
        - labels: International use | Payments abroad
          called: overseas spending | foreign transactions
          type: switch
          disable: don't let my card be used internationally | block spending in other countries
          enable: let my card work in other countries
        - labels: Daily ATM limit | Withdrawal limit
          called: cash limit | withdrawal cap
          type: slider
    - labels: Security & alerts | Account protection
      called: security options | account alerts
      rows:
        - labels: Fingerprint login | Biometric sign-in
          called: fingerprint login | biometrics
          type: switch
          enable: log me in with my finger | let me skip typing my password
          disable: stop logging me in by fingerprint | make me type my password
        - labels: Low balance alert | Balance warnings
          called: low balance warning | overdraft alerts
          type: switch
          disable: stop alerting me about my balance | don't tell me when money runs low
          enable: warn me when money runs low
        - labels: Hide balances | Discreet mode
          called: balance hiding | discreet mode
          type: switch
          enable: keep my balance hidden | don't let onlookers see how much I have
          disable: stop hiding my balance | let me see how much I have
- kind: payments wallet
  names: PayPal | Venmo | Cash App | Google Wallet | PhonePe | Paytm
  called: wallet | payments | money transfer
  item: payment | transfer
  items: Dinner split | Concert tickets | Rent share | Birthday gift | Taxi fare | Phone recharge | Coffee run | Utilities | Book club dues | Cabin weekend | Babysitting | Pizza night
  details: You paid $18.00 | Received $45.00 | Completed | Request pending | Yesterday
  searches: rent | dinner | tickets | cashback | refund
  create:
    labels: Send | Send money | Pay
    icons: send
    asks: pay a friend back | start a new payment | transfer cash to someone | give my sister twenty dollars | settle up with a contact
  fields:
    - labels: What's this for? | Note
      called: note | reason
      holds: item
    - labels: To | Recipient
      called: recipient | payee
      holds: person
    - labels: Amount | Enter amount
      called: amount | sum
      holds: amount
  sections:
    - labels: Activity | Transaction history
      icons: history
      asks: see who I paid | view recent payments | check whether the money came | look through past transfers | show my payment log
    - labels: Payment methods | Banks and cards
      icons: credit_card
      asks: see my linked cards | manage how I pay | view connected bank accounts | change my funding source | open saved cards
    - labels: Passes | Tickets & passes
      icons: confirmation_number
      asks: show my event ticket | find my stored membership | open saved passes | pull up my travel card | see my loyalty cards
    - labels: Rewards | Cashback
      icons: redeem
      asks: see the bonuses I earned | open my scratch cards | check money back from purchases | view my perks | show reward points
    - labels: Automatic payments | Autopay | Subscriptions
      icons: autorenew
      asks: see who charges me regularly | manage recurring billing | review my mandates | check repeating charges | view merchants with auto billing
    - labels: People | Friends
      icons: group
      asks: see my contacts | find someone I know | show who else uses this | open the friend list | browse people I can pay
  commands:
    - labels: Request | Request money
      icons: call_received
      asks: ask someone to pay me | collect what I'm owed | charge a friend | get paid back | bill my roommate
    - labels: Scan QR | Scan & Pay
      icons: qr_code_scanner
      asks: read the shop's code | pay using the camera | scan a merchant code | open the scanner | point at a QR to pay
    - labels: My code | Show my QR
      icons: qr_code
      asks: let someone scan me | display my personal code | bring up the code to get paid | present my payment QR | show your own barcode
    - labels: Cash out | Withdraw | Transfer to bank
      danger: true
      asks: move my balance to the bank | take my money out | empty the wallet into checking | withdraw the funds | pay myself out
    - labels: Add money | Add cash | Top up
      asks: load the wallet | increase my balance | put funds in | refill from my card | deposit into the wallet
    - labels: Mobile recharge | Airtime
      asks: buy phone credit | renew my prepaid plan | refill my SIM | get a data pack | recharge my number
  item-commands:
    - labels: Send again | Repeat payment
      asks: pay {item} once more | redo {item} | make the same transfer as {item} | resend {item} | repeat {item}
    - labels: Split | Split bill
      icons: call_split
      asks: share the cost of {item} | divide {item} among friends | go halves on {item} | have others chip in for {item} | split {item} evenly
    - labels: Request refund | Get a refund
      asks: get my money back for {item} | ask to reverse {item} | claim back {item} | seek repayment of {item} | have {item} refunded
    - labels: Share receipt | Share screenshot
      icons: share
      asks: send proof of {item} | forward the confirmation of {item} | show someone I paid {item} | pass on the receipt for {item} | share the record of {item}
  facts: Amount | Transaction ID | Paid with | Fee | Status
  settings:
    - labels: Privacy | Payment privacy
      called: privacy | visibility settings
      rows:
        - labels: Default audience | Who can see payments
          called: payment visibility | audience
          options: Public | Friends | Private
        - labels: Find me by phone number | Appear in search
          called: discoverability | phone number lookup
          type: switch
          enable: let me be found by my number | I want friends to be able to look me up
          disable: stop me appearing in searches | don't let anyone look up my number
        - labels: Incoming requests | Allow requests
          called: money requests | incoming requests
          type: switch
          enable: let people request money from me | friends should be able to bill me
          disable: stop people requesting money | don't let anyone bill me
    - labels: Payment settings | Payment setup
      called: payment settings | paying options
      rows:
        - labels: Require PIN to pay | Security lock
          called: payment PIN | the security lock
          type: switch
          disable: stop requiring a PIN for payments | let me send money without a code
          enable: ask for my code before every payment
        - labels: Preferred way to pay | Default method
          called: default payment method | preferred funding
          options: Balance | Debit card | Bank account
        - labels: Payment sounds | Success sound
          called: payment sound | confirmation chime
          type: switch
          enable: play a sound when I pay | I want a chime when money goes through
          disable: no sound when I pay | keep transactions silent
- kind: expense tracker
  names: Money Manager | Monefy | Spendee | YNAB | Cashew
  called: budget | expense tracker | spending
  item: expense | record
  items: Groceries | Lunch out | Bus pass | Haircut | Cinema | Internet bill | New shoes | Petrol | Dentist | Streaming | Parking | School books
  details: $23.40 · Food | Cash | Today | Repeats monthly | Credit card
  searches: coffee | fuel | gifts | holiday | takeaway
  create:
    labels: Add expense | New transaction | New record
    icons: add | remove_circle
    asks: log what I spent | record a purchase | note down a cost | enter today's spending | track something I paid for
  fields:
    - labels: Description | Note
      called: description | name
      holds: item
    - labels: Amount | Value
      called: amount | cost
      holds: amount
    - labels: Date | When
      called: date | day
      holds: date
    - labels: Category | Type
      called: category | spending type
      options: Food | Transport | Housing | Entertainment
  sections:
    - labels: Budgets | Spending limits
      icons: savings
      asks: see how much is left to spend | check if I'm overspending | view my monthly allowance | open the budget plan | review my caps
    - labels: Reports | Stats | Analysis
      icons: pie_chart | bar_chart
      asks: see where my money goes | show the spending chart | view a breakdown | compare this month to last | look at my trends
    - labels: Accounts | Wallets
      icons: account_balance_wallet
      asks: see cash and card balances | view my wallets | check my net worth | list where my money is kept | manage my accounts
    - labels: Categories | Manage categories
      icons: category
      asks: edit the spending groups | see my expense types | organise how costs are classed | rename a category | view the labels for spending
    - labels: Recurring | Planned payments
      icons: event_repeat
      asks: see bills that repeat | check my subscriptions | view fixed monthly costs | show upcoming payments | list regular outgoings
    - labels: Debts | Lent & borrowed
      asks: see who owes me | check what I must pay back | view my IOUs | track money I lent | open outstanding loans
  commands:
    - labels: Add income | Income
      icons: add_circle
      asks: record my salary | log money coming in | enter a paycheck | note some earnings | put in a bonus I received
    - labels: Transfer | New transfer
      icons: swap_horiz
      asks: move money between wallets | record a cash withdrawal | shift funds to savings | log an account-to-account move | transfer a balance
    - labels: Export to CSV | Export to Excel
      icons: download
      asks: get my records as a spreadsheet | save the data to a file | download my spending | make a file for the accountant | export all transactions
    - labels: Scan receipt | Capture receipt
      icons: document_scanner
      asks: photograph a till slip | read a bill with the camera | snap my receipt | import a paper receipt | fill it in from a photo
    - labels: Period | Date range
      icons: date_range
      asks: switch to a yearly view | look at another month | choose the time span | show only this week | pick which dates to cover
    - labels: Adjust balance | Reconcile
      asks: correct the account total | match it to my bank | fix a wrong balance | set the true amount I have | square the books
  item-commands:
    - labels: Duplicate | Copy record
      icons: content_copy
      asks: log {item} again | clone {item} | make another entry like {item} | copy {item} to today | reuse {item}
    - labels: Make recurring | Repeat
      icons: repeat
      asks: have {item} come up every month | schedule {item} regularly | turn {item} into a standing cost | log {item} automatically | set {item} to recur
    - labels: Exclude from reports | Ignore
      asks: leave {item} out of the totals | don't count {item} | hide {item} from the charts | omit {item} from my budget | disregard {item}
    - labels: Delete | Delete record
      icons: delete
      danger: true
      asks: erase {item} | remove {item} from my spending | get rid of {item} | discard {item} | bin {item}
  facts: Amount | Category | Account | Date
  settings:
    - labels: Currency & format | Formatting
      called: currency settings | number format
      rows:
        - labels: Main currency | Default currency
          called: currency | base currency
          options: US Dollar | Euro | Pound | Yen
        - labels: Show decimals | Display cents
          called: decimals | cents
          type: switch
          enable: have the cents displayed | I want to see exact amounts
          disable: show whole amounts only
        - labels: Symbol position | Currency sign
          called: symbol placement | sign position
          options: Before amount | After amount
    - labels: Budget settings | Budgeting
      called: budget options | budgeting rules
      rows:
        - labels: Carry over | Rollover
          called: rollover | carry-over
          type: switch
          disable: stop carrying money over | start each month fresh
          enable: move leftover money into next month
        - labels: Month starts on | First day of month
          called: month start | budget start day
          options: 1st | 15th | 25th
        - labels: Overspending alerts | Budget warnings
          called: overspend alerts | limit warnings
          type: switch
          enable: warn me when I overspend | tell me if I pass my limit
          disable: stop warning me when I overspend | no more nagging about my limits
- kind: stocks and crypto
  names: Robinhood | Coinbase | Binance | Yahoo Finance | eToro | Trading 212
  called: trading | investing | stocks | crypto
  item: asset | stock | investment
  items: Apple | Bitcoin | Tesla | Ethereum | S&P 500 ETF | Nvidia | Solana | Microsoft | Gold | Coca-Cola | Dogecoin | Alphabet
  details: +2.4% today | $189.32 | 12 shares | -0.8% | Market closed
  searches: AAPL | bitcoin | dividend ETF | oil | NVDA
  sections:
    - labels: Portfolio | My assets | Holdings
      icons: pie_chart
      asks: see what I own | check how my investments are doing | view my positions | show my gains and losses | look at my total value
    - labels: Watchlist | Following
      icons: star | visibility
      asks: see the tickers I track | open my followed stocks | show coins I'm eyeing | view starred symbols | check the shares I monitor
    - labels: Markets | Explore
      icons: monitoring
      asks: see how the indices are doing | get a market overview | browse things to invest in | check the Dow and Nasdaq | look at world exchanges
    - labels: News | Market news
      icons: newspaper
      asks: read financial headlines | catch up on business stories | see the latest articles | find out what's happening on Wall Street | open the news feed
    - labels: Orders | Trade history
      icons: receipt_long
      asks: see my past trades | check if my order filled | view pending limit orders | review what I bought and sold | show executed deals
    - labels: Top movers | Gainers & losers
      icons: trending_up
      asks: see what rose most today | show the biggest drops | find the best performers | view the largest price swings | check what's surging
  commands:
    - labels: Deposit | Add funds
      asks: put money in to invest | fund my account | increase my buying power | top up from the bank | bring in some cash
    - labels: Withdraw | Cash out
      asks: take my money out | send funds back to the bank | pull out my profits | make a withdrawal | move cash off the platform
    - labels: Convert | Swap
      icons: currency_exchange
      asks: exchange one coin for another | turn bitcoin into ether | trade between tokens | change my crypto to a stablecoin | switch currencies
    - labels: Receive | Wallet address
      icons: qr_code
      asks: get crypto from someone | show where to send me coins | copy my deposit address | display my wallet QR | accept incoming tokens
    - labels: Recurring buy | Auto-invest
      asks: invest every week automatically | set up dollar cost averaging | schedule regular purchases | start a monthly plan | put investing on autopilot
    - labels: Screener | Stock screener
      icons: filter_list
      asks: find shares by criteria | filter companies by yield | narrow stocks by sector | look for low P/E firms | screen the market
  item-commands:
    - labels: Buy | Invest
      danger: true
      asks: purchase some {item} | put money into {item} | get more {item} | go long on {item} | acquire {item}
    - labels: Sell | Close position
      danger: true
      asks: offload {item} | get out of {item} | cash in {item} | take profit on {item} | liquidate {item}
    - labels: Set price alert | Create alert
      icons: add_alert
      asks: tell me when {item} drops | notify me if {item} hits my target | warn me about moves in {item} | add an alarm for {item} | ping me when {item} rises
    - labels: Advanced chart | Full chart
      icons: candlestick_chart
      asks: see the price history of {item} | show candles for {item} | graph {item} | view how {item} moved this year | plot {item} over time
  facts: Market cap | Volume | 52-week high | P/E ratio | Average cost
  settings:
    - labels: Trading preferences | Investing
      called: trading settings | investing options
      rows:
        - labels: Order confirmation | Confirm before trading
          called: trade confirmation | the confirm step
          type: switch
          enable: make me confirm each trade | ask if I am sure before buying or selling
          disable: stop making me confirm orders | place my trades right away
        - labels: Dividend reinvestment | Reinvest dividends
          called: dividend reinvestment | DRIP
          type: switch
          enable: reinvest my dividends | use payouts to buy more shares
          disable: stop reinvesting my dividends | give me payouts as cash
        - labels: Default order type | Order type
          called: order type | default order
          options: Market | Limit | Stop
    - labels: Charts | Chart settings
      called: chart settings | graph options
      rows:
        - labels: Chart type | Chart style
          called: chart style | graph type
          options: Line | Candlestick | Area
        - labels: Extended hours | Show after-hours prices
          called: after-hours data | extended hours
          type: switch
          enable: extend quotes past the closing hour | show how stocks move outside the session
          disable: don't extend quotes past the closing hour | stick to the regular session
        - labels: Hide small balances | Hide dust
          called: hiding tiny holdings | the small balance filter
          type: switch
          enable: keep tiny balances hidden | don't list coins worth pennies
          disable: stop hiding tiny balances | list every coin I hold
- kind: invoices
  names: Invoice Simple | Zoho Invoice | QuickBooks | FreshBooks | Wave
  called: invoicing | billing | invoice maker
  item: invoice | bill
  items: Website redesign | March retainer | Kitchen repair | Logo design | INV-0042 | Wedding photos | Garden work | Consulting hours | Boiler service | Translation job | Office cleaning | INV-0107
  details: Due in 7 days | Overdue | $1,250.00 | Paid | Draft
  searches: unpaid | retainer | INV-0042 | design | deposit
  create:
    labels: New invoice | Create invoice
    icons: add | note_add
    asks: bill a client | charge for a job | draw up an invoice | write a new bill | start invoicing for my work
  fields:
    - labels: Description | Invoice title
      called: description | title
      holds: item
    - labels: Bill to | Client
      called: client | customer
      holds: person
    - labels: Rate | Amount
      called: rate | price
      holds: amount
    - labels: Due date | Payment due
      called: due date | deadline
      holds: date
  sections:
    - labels: Estimates | Quotes
      icons: request_quote
      asks: see the prices I proposed | open my quotations | check which bids were accepted | view job proposals | go to cost estimates
    - labels: Clients | Customers
      icons: group
      asks: see who I bill | open the customer list | look up a client's details | view the companies I work for | manage billing contacts
    - labels: Items | Products & services
      icons: inventory_2
      asks: see my price list | manage what I sell | view saved line items | edit my standard rates | open the service catalogue
    - labels: Payments received | Payments
      icons: payments
      asks: see who has paid | check incoming money | view collected amounts | show settled sums | review client payments
    - labels: Reports | Insights
      icons: bar_chart
      asks: see this year's revenue | check profit and loss | view the tax summary | show how business is going | look at sales figures
    - labels: Overdue | Outstanding | Unpaid
      asks: see who is late paying | show what I'm still owed | list bills past their date | check open balances | find unsettled invoices
  commands:
    - labels: Templates | Customize design
      icons: palette
      asks: change how my invoices look | pick another layout | choose a document style | restyle the bill | select an invoice theme
    - labels: Add logo | Business logo
      asks: put my brand on the bill | upload the company emblem | include my logo | set the header image | brand my invoices
    - labels: Signature | Add signature
      icons: signature
      asks: sign the document | draw my autograph | put my name at the bottom | include a handwritten sign-off | e-sign it
    - labels: Log time | Track hours
      icons: timer
      asks: record billable hours | fill in my timesheet | note how long I worked | start the work timer | clock my time on a job
    - labels: Add discount | Discount
      asks: knock ten percent off | reduce the total | give the client a price cut | apply a rebate | take something off the bill
    - labels: Credit note | Issue credit
      asks: refund part of a bill | credit a customer | write a credit memo | correct an overcharge | give a client money back
  item-commands:
    - labels: Send | Email invoice
      icons: send
      danger: true
      asks: mail {item} to the client | deliver {item} | issue {item} to the customer | get {item} out | email {item}
    - labels: Mark as paid | Record payment
      asks: note that {item} is settled | say the money for {item} arrived | set {item} to paid | log the payment for {item} | close out {item}
    - labels: Send reminder | Remind
      danger: true
      asks: chase {item} | nudge the client about {item} | follow up on {item} | prompt them to pay {item} | tell them {item} is late
    - labels: Preview | View PDF
      icons: visibility | picture_as_pdf
      asks: see how {item} will look | check {item} before it goes | open {item} as a document | view {item} as the client would | proofread {item}
  facts: Invoice number | Balance due | Due date | Subtotal | Tax
  settings:
    - labels: Tax | Taxes & VAT
      called: tax settings | VAT options
      rows:
        - labels: Tax rate | Default rate
          called: tax rate | VAT percentage
          options: 0% | 5% | 10% | 20%
        - labels: Prices include tax | Tax inclusive
          called: inclusive tax | tax-included pricing
          type: switch
          enable: have tax included in each price | quote amounts with VAT built in
          disable: stop including tax in prices | add VAT on top
        - labels: Show tax ID | Display VAT number
          called: tax number display | VAT number
          type: switch
          enable: have my VAT number displayed | print my tax details on invoices
          disable: stop displaying my VAT number | leave my tax details out of invoices
    - labels: Invoice defaults | Invoice settings
      called: invoice defaults | billing preferences
      rows:
        - labels: Payment terms | Default due date
          called: payment terms | time to pay
          options: On receipt | Net 15 | Net 30
        - labels: Late fees | Charge late fee
          called: late fees | overdue penalties
          type: switch
          enable: charge a fee when clients pay late | add a penalty to overdue invoices
          disable: stop charging for lateness | no penalties on overdue invoices
        - labels: Send me a copy | BCC me
          called: email copies | copy to myself
          type: switch
          enable: copy me on every invoice | I want each email in my own inbox too
          disable: stop sending me copies | only email the client
- kind: stock inventory and customers
  names: Sortly | Zoho Inventory | HubSpot | Salesforce | Odoo | Loyverse
  called: inventory | CRM | stock management
  item: product | stock item
  items: A4 copy paper | M8 hex bolts | Black toner | Blue T-shirt L | HDMI cable 2m | Packing tape | Safety gloves | Ceramic mug | LED bulb 9W | Shipping box small | Hand sanitizer | Oak shelf
  details: 48 in stock | SKU 10293 | Warehouse B | Below minimum | $6.20 per unit
  searches: toner | SKU 10293 | wholesale | gloves | cables
  create:
    labels: Add product | New item
    icons: add | add_box
    asks: register a new product | put something in the catalogue | create a stock record | enter a new SKU | start tracking another article
  fields:
    - labels: Product name | Item name
      called: name | product
      holds: item
    - labels: Quantity | Opening stock
      called: quantity | units on hand
      holds: number
    - labels: Selling price | Unit price
      called: price | unit price
      holds: amount
  sections:
    - labels: Customers | Contacts
      icons: contacts
      asks: see who buys from us | open the client directory | look up a buyer | view our customer base | find a client's number
    - labels: Leads | Prospects
      icons: person_search
      asks: see potential customers | check new enquiries | view people who showed interest | open the prospect list | find who to pitch next
    - labels: Deals | Pipeline | Opportunities
      icons: handshake
      asks: see the sales funnel | check what's about to close | view ongoing negotiations | show deals by stage | open potential sales
    - labels: Suppliers | Vendors
      icons: local_shipping
      asks: see who we buy from | open the wholesaler list | look up a distributor | manage our providers | find a manufacturer's details
    - labels: Low stock | Reorder list
      icons: warning
      asks: see what's running out | check what needs restocking | show products below the minimum | list shortages | find nearly sold out goods
    - labels: Warehouses | Locations
      icons: warehouse
      asks: see where goods are stored | view our depots | manage storage sites | open the stockrooms | browse inventory by place
  commands:
    - labels: Stock in | Receive items
      asks: book in a delivery | record goods that arrived | log an incoming shipment | add the received units | check in new supplies
    - labels: Stock out | Issue items
      asks: record goods leaving | deduct used units | log an outgoing shipment | book out materials | take things from the store room
    - labels: Stocktake | Inventory count
      icons: fact_check
      asks: count what's on the shelves | start an audit | verify the quantities | do a cycle count | check physical stock against records
    - labels: Log a call | Log activity
      icons: add_call
      asks: note that I phoned a client | record a customer conversation | write up the sales call | save what we discussed | track an interaction
    - labels: Scan business card | Card scanner
      asks: capture a contact from their card | photograph a visiting card | add a lead with the camera | digitise a name card | read someone's card
    - labels: Import CSV | Bulk import
      icons: upload_file
      asks: load products from a spreadsheet | bring in an Excel file | upload many records at once | migrate my old list | add items in bulk
  item-commands:
    - labels: Adjust quantity | Update stock
      asks: correct the count of {item} | change how many {item} we have | fix the stock level for {item} | write off damaged {item} | set the units of {item}
    - labels: Print label | Create barcode
      icons: print
      asks: make a shelf tag for {item} | generate a code for {item} | get a sticker for {item} | label {item} | print a price tag for {item}
    - labels: Reorder | Create purchase order
      asks: buy more {item} from the supplier | replenish {item} | raise a PO for {item} | restock {item} | order another batch of {item}
    - labels: Movement history | Stock log
      icons: history
      asks: see the ins and outs of {item} | check who took {item} | trace changes to {item} | view past transactions for {item} | audit the trail of {item}
  facts: SKU | On hand | Cost price | Reorder point | Supplier
  settings:
    - labels: Inventory settings | Stock control
      called: inventory settings | stock rules
      rows:
        - labels: Allow negative stock | Sell when out of stock
          called: negative stock | overselling
          type: switch
          enable: keep selling when stock runs out | let quantities go below zero
          disable: stop selling when stock runs out | never let quantities go below zero
        - labels: Valuation method | Costing
          called: valuation | costing method
          options: FIFO | LIFO | Average cost
        - labels: Track expiry dates | Batch expiry
          called: expiry tracking | use-by dates
          type: switch
          enable: keep track of when goods expire | record use-by days for each lot
          disable: stop tracking when goods expire | I don't need use-by days
    - labels: Sales settings | CRM preferences
      called: sales settings | CRM options
      rows:
        - labels: Caller ID | Identify callers
          called: caller ID | customer recognition
          type: switch
          disable: stop identifying callers | don't show which client is ringing
          enable: show which client is ringing
        - labels: Follow-up reminders | Task reminders
          called: follow-up reminders | follow-up nudges
          type: switch
          enable: remind me to follow up | nudge me to get back to clients
          disable: stop reminding me to follow up | no more nudges to get back to clients
        - labels: Email tracking | Track opens
          called: email tracking | open tracking
          type: switch
          enable: track who opens my emails | tell me when a client reads my message
          disable: stop tracking my emails | I don't need to know who read them
