# Family, health and school apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: period tracker
  names: drip | Clue | Flo | Periodical
  called: period | cycle tracking
  item: entry | log
  items: Period start | Cramps | Spotting | Headache | Ovulation | Heavy flow | Bloating | Low mood | Period end | Acne | Cravings | Back pain
  details: Day 3 | Mild | 28-day cycle | Predicted | 36.6 °C
  searches: cramps | spotting | mood | march | ovulation
  facts: Cycle day | Flow | Temperature
  create:
    labels: Log symptoms | Track
    icons: add
    asks: record how I feel | note my cramps | add a symptom | track today's signs | make an entry
  fields:
    - labels: Symptom | What happened
      called: symptom | sign
      holds: item
    - labels: Intensity | Severity
      called: intensity | severity
      options: Mild | Moderate | Severe
  sections:
    - labels: Calendar | Month
      icons: calendar_month
      asks: see when I am due | view the month | open the calendar | check upcoming dates | look at predicted days
    - labels: Analysis | Statistics
      icons: bar_chart
      asks: see my average length | view cycle trends | check if I am regular | open the stats | analyse my patterns
    - labels: Fertility | Fertile window
      icons: spa
      asks: see when I ovulate | check my fertile days | find the best time to conceive | view fertility | see pregnancy chances
    - labels: Cycle history | Past cycles
      icons: history
      asks: see earlier periods | view previous cycles | check last month's dates | open the history | list old cycles
    - labels: Articles | Learn
      icons: article
      asks: read about hormones | browse health tips | learn about PMS | open the articles | get expert advice
    - labels: Birth control | Contraception
      icons: medication
      asks: track my pill | see my contraception | change my method | open birth control | check my patch schedule
  commands:
    - labels: Period started | Log period
      icons: water_drop
      asks: say I got my period | mark day one | log bleeding today | record the start | note it began
    - labels: Period ended | End period
      asks: say it is over | mark the last day | record the end | note bleeding stopped | finish this period
    - labels: Temperature | Add BBT
      icons: thermostat
      asks: enter my morning reading | log basal temperature | record the thermometer value | add my temp | note body heat
    - labels: Doctor's report | Export data
      icons: download
      asks: make a summary for my doctor | export my cycles | download a report | get a PDF | save my data
    - labels: Pregnancy mode | I'm pregnant
      asks: say I am expecting | switch to pregnancy | follow my baby's growth | start pregnancy tracking | count my weeks
    - labels: Share with partner | Partner
      icons: group
      asks: let my partner see | share my cycle | invite my husband | link with my spouse | connect a partner
  item-commands:
    - labels: Change date | Edit date
      icons: event
      asks: move {item} to yesterday | fix the day of {item} | redate {item} | change when {item} happened | correct the date on {item}
    - labels: Add note | Note
      icons: edit_note
      asks: describe {item} | write about {item} | annotate {item} | add a remark to {item} | add a note on {item}
    - labels: Exclude | Ignore in predictions
      asks: leave {item} out of averages | ignore {item} | exclude {item} | don't count {item} | treat {item} as an outlier
    - labels: Delete | Remove
      icons: delete
      asks: erase {item} | remove {item} | delete {item} | clear {item} | get rid of {item}
      danger: true
  settings:
    - labels: Cycle | Predictions
      called: cycle settings | predictions
      rows:
        - labels: Cycle length | Usual cycle
          called: cycle length | days between periods
          options: 26 days | 28 days | 30 days
        - labels: Luteal phase | Luteal length
          called: luteal phase | days after ovulation
          type: slider
        - labels: Show ovulation | Ovulation estimate
          called: ovulation display | ovulation estimate
          type: switch
          enable: show when I ovulate | mark my fertile days
          disable: hide when I ovulate | don't mark fertile days
    - labels: Reminders | Notifications
      called: reminders | alerts
      rows:
        - labels: Period due | Upcoming period
          called: period reminder | due alert
          type: switch
          enable: tell me when my period is due | give me a heads-up before my cycle starts
          disable: don't say when my period is due | no more heads-ups about my cycle
        - labels: Late period | Period is late
          called: late alert | overdue notice
          type: switch
          enable: tell me if I'm late | warn me when my period is overdue
          disable: don't tell me I'm late | no more overdue period notices
        - labels: Discreet wording | Private notifications
          called: discreet alerts | hidden wording
          type: switch
          enable: word alerts discreetly | keep notifications vague
          disable: stop wording things discreetly | spell things out in notifications
- kind: baby tracker
  names: Huckleberry | Baby Daybook | Baby Tracker | Nara Baby
  called: baby | newborn tracker
  item: entry | activity
  items: Morning feed | Nap | Wet diaper | Bath | Tummy time | Night feed | Bottle | Vitamin D | Solids | Walk | Bedtime | Playtime
  details: 120 ml | 45 min | Left side | 2 hours ago | By Dad
  searches: nap | bottle | fever | bath | solids
  facts: Started | Duration | Amount
  create:
    labels: Add activity | New entry
    icons: add
    asks: log something else | add an entry | record a custom activity | note a bath | enter a past event
  fields:
    - labels: Activity | Type
      called: activity | type
      holds: item
    - labels: Start time | Time
      called: time | start
      holds: time
  sections:
    - labels: Timeline | Today
      icons: timeline
      asks: see the day so far | view today's log | open the timeline | check the last events | review what happened
    - labels: Growth | Measurements
      icons: straighten
      asks: see weight percentiles | check how tall she is | view growth curves | track his size | open measurements
    - labels: Milestones | Firsts
      icons: flag
      asks: record first steps | see development stages | view milestones | note the first smile | check what comes next
    - labels: Reports | Trends
      icons: bar_chart
      asks: see weekly patterns | view the trends | compare days | open reports | check daily averages
    - labels: Vaccines | Immunizations
      icons: vaccines
      asks: see which shots are due | view vaccinations | check the jab schedule | open immunisation records | find the next injection
    - labels: Caregivers | Family
      icons: group
      asks: invite the nanny | see who has access | share with grandma | manage caregivers | add my partner
  commands:
    - labels: Nursing | Breastfeed
      asks: time a breastfeed | start nursing | log the left side | begin the feeding timer | track a latch
    - labels: Bottle | Formula
      asks: log formula | record ounces drunk | add a bottle feed | note how much milk he took | enter a bottle
    - labels: Diaper | Nappy
      icons: baby_changing_station
      asks: log a change | record a poop | note a wet nappy | add a diaper | track a dirty one
    - labels: Sleep | Start nap
      icons: bedtime
      asks: say the baby dozed off | start the nap timer | log bedtime | track sleep | time her snooze
    - labels: Pump | Pumping
      asks: log expressed milk | start pumping | record a pump session | time my expressing | add pumped ounces
    - labels: Switch child | Change baby
      icons: switch_account
      asks: see my other kid | change to the twin | pick another child | switch babies | open the sibling's log
  item-commands:
    - labels: Edit time | Adjust
      icons: schedule
      asks: fix when {item} started | change the time of {item} | adjust {item} | make {item} earlier | correct the length of {item}
    - labels: Add photo | Photo
      icons: add_a_photo
      asks: attach a picture to {item} | add a photo of {item} | snap {item} | put an image on {item} | illustrate {item}
    - labels: Repeat | Log again
      icons: repeat
      asks: log {item} again | repeat {item} | copy {item} to now | do {item} once more | duplicate {item}
    - labels: Delete | Remove
      icons: delete
      asks: erase {item} | remove {item} | delete {item} | discard {item} | take {item} off the log
      danger: true
  settings:
    - labels: Reminders | Alarms
      called: reminders | alarms
      rows:
        - labels: Feeding reminder | Feed every
          called: feeding reminder | feed interval
          options: 2 hours | 3 hours | 4 hours
        - labels: Nap prediction | Sleep window
          called: nap predictions | sleep window alerts
          type: switch
          enable: predict the next nap | tell me when baby will be sleepy
          disable: stop predicting naps | don't guess when baby will sleep
        - labels: Medicine reminder | Medication
          called: medicine reminder | dose alerts
          type: switch
          enable: remind me to give medicine | tell me when a dose is due
          disable: stop reminding me about medicine | no more dose pings
    - labels: Tracking | Logging
      called: tracking options | logging
      rows:
        - labels: Volume unit | Milk unit
          called: milk unit | volume unit
          options: ml | oz
        - labels: Day starts at | Start of day
          called: day start | morning cutoff
          options: Midnight | 6 AM | 7 AM
        - labels: Adjusted age | Born early
          called: corrected age | premature adjustment
          type: switch
          enable: adjust the age for early birth | count from the due date
          disable: stop adjusting the age | count from the actual birthday
- kind: pet care
  names: 11pets | PetDesk | Rover | Chewy
  called: pet | pet care
  item: pet | animal
  items: Bella | Max | Luna | Charlie | Milo | Daisy | Rocky | Coco | Simba | Nala | Biscuit | Pepper
  details: Labrador | 4 years | Vaccine due | Tabby cat | 12 kg
  searches: vet | flea | groomer | rabies | food
  facts: Breed | Weight | Microchip
  create:
    labels: Add pet | New pet
    icons: add
    asks: register my puppy | add another animal | set up my cat | create a pet profile | enter a new dog
  fields:
    - labels: Pet name | Name
      called: name | pet's name
      holds: item
    - labels: Species | Animal
      called: species | kind
      options: Dog | Cat | Rabbit
  sections:
    - labels: Appointments | Visits
      icons: event
      asks: see the next vet visit | view appointments | check my bookings | see upcoming checkups | open scheduled visits
    - labels: Medical records | Health
      icons: medical_services
      asks: see lab results | view health history | open the records | check past treatments | read the vet's notes
    - labels: Vaccinations | Shots
      icons: vaccines
      asks: check the rabies date | see boosters due | view vaccines | get proof of shots | open the jab card
    - labels: Medications | Treatments
      icons: medication
      asks: see flea treatment dates | view the pills | check worming doses | open medications | list current drugs
    - labels: Sitters | Boarding
      icons: home
      asks: find a dog sitter | look for a kennel | arrange holiday care | browse sitters | get overnight care
    - labels: Supplies | Shop
      icons: shopping_bag
      asks: buy kibble | order litter | browse toys | open the shop | get pet food
  commands:
    - labels: Book a vet | Request appointment
      asks: schedule a checkup | book the vet | arrange an exam | get my dog seen | request a visit
    - labels: Ask a vet | Chat now
      icons: chat
      asks: get advice online | message a vet | ask about a symptom | chat with an expert | check if it is serious
    - labels: Start walk | Track walk
      icons: directions_walk
      asks: take the dog out | record our walk | start tracking the stroll | log some exercise | time the outing
    - labels: Grooming | Book groomer
      icons: content_cut
      asks: get a fur trim | book a bath | arrange nail clipping | find a groomer | schedule grooming
    - labels: Emergency | 24h clinic
      icons: emergency
      asks: get urgent help | find an open animal hospital | call the poison line | see emergency clinics | get help right now
    - labels: Log meal | Fed
      icons: restaurant
      asks: say I fed them | record dinner | log the food | mark breakfast given | note a feeding
  item-commands:
    - labels: Add weight | Weigh
      icons: scale
      asks: weigh {item} | log the kilos of {item} | record how heavy {item} is | update the weight of {item} | enter pounds for {item}
    - labels: Report lost | Missing
      asks: say {item} ran away | report {item} missing | alert neighbours about {item} | mark {item} as lost | post a notice for {item}
      danger: true
    - labels: Share profile | Share
      icons: share
      asks: send details of {item} | share {item} with the sitter | give someone access to {item} | pass on info about {item} | forward the profile of {item}
    - labels: Change photo | Photo
      icons: photo_camera
      asks: update the picture of {item} | take a photo of {item} | set an avatar for {item} | swap the image of {item} | give {item} a new portrait
  settings:
    - labels: Reminders | Care alerts
      called: reminders | care alerts
      rows:
        - labels: Flea and tick | Parasite reminders
          called: flea reminders | tick alerts
          type: switch
          enable: remind me about fleas and ticks | tell me when parasite treatment is due
          disable: no more flea reminders | don't nag me about parasite treatment
        - labels: Feeding times | Meal reminders
          called: meal reminders | feeding alerts
          type: switch
          enable: remind me to feed my pet | tell me when it's mealtime
          disable: stop the feeding reminders | don't ping me at mealtimes
        - labels: Birthdays | Pet birthdays
          called: birthday alerts | birthday notices
          type: switch
          enable: remind me of my pet's birthday | tell me when my pet is a year older
          disable: no more birthday notices | don't tell me when my pet gets older
    - labels: Care | Preferences
      called: care preferences | pet options
      rows:
        - labels: Weight unit | Units
          called: weight unit | units
          options: kg | lb
        - labels: Walk goal | Daily exercise
          called: walk goal | exercise target
          type: slider
        - labels: Share with clinic | Vet access
          called: clinic sharing | vet access
          type: switch
          enable: have records shared with the clinic | let my vet see the data
          disable: stop sharing with the clinic | keep records from my vet
- kind: pharmacy
  names: CVS | Walgreens | Boots | Apollo Pharmacy
  called: pharmacy | drugstore | chemist
  item: prescription | medicine
  items: Amoxicillin | Lisinopril | Metformin | Atorvastatin | Inhaler | Omeprazole | Sertraline | Levothyroxine | Ibuprofen | Eye drops | Cetirizine | Insulin pen
  details: Ready for pickup | 2 refills left | 30 tablets | Expired | In progress
  searches: vitamins | allergy | cough | sunscreen | bandages
  facts: Rx number | Prescriber | Copay
  create:
    labels: Add prescription | New prescription
    icons: add
    asks: submit a new script | add a medicine | enter what my doctor prescribed | send in an Rx | register a prescription
  fields:
    - labels: Medication | Drug name
      called: medicine | drug
      holds: item
    - labels: Prescriber | Doctor
      called: doctor | prescriber
      holds: person
  sections:
    - labels: Orders | Order status
      icons: local_shipping
      asks: see if it is ready | track my delivery | view my orders | check past purchases | find my parcel
    - labels: Deals | Coupons
      icons: sell
      asks: see this week's offers | clip a coupon | browse deals | find discounts | open the weekly ad
    - labels: Shop | Health & beauty
      icons: storefront
      asks: buy painkillers | browse vitamins | shop for toiletries | see over-the-counter products | look at skincare
    - labels: Vaccines | Immunizations
      icons: vaccines
      asks: book a flu shot | schedule a vaccine | get my booster | see travel jabs | arrange an immunisation
    - labels: Stores | Find a pharmacy
      icons: place
      asks: find a branch nearby | check opening hours | locate a chemist | see 24-hour stores | view locations
    - labels: Insurance | Insurance card
      icons: badge
      asks: update my health plan | see my coverage | add my insurance | view my benefits card | change my insurer
  commands:
    - labels: Scan to refill | Scan label
      icons: barcode_scanner
      asks: scan my pill bottle | read the label barcode | reorder with the camera | scan the box | capture the Rx label
    - labels: Ask a pharmacist | Pharmacy chat
      icons: chat
      asks: get advice on a drug | chat with the pharmacist | ask a medicine question | message the counter | talk to an expert
    - labels: Interactions | Interaction checker
      asks: see if these mix safely | check drug clashes | look for interactions | compare two medicines | check it with alcohol
    - labels: Pickup code | Express pickup
      icons: qr_code
      asks: show my collection barcode | get the pickup pass | display the counter code | collect faster | open my code
    - labels: Compare prices | Rx savings
      asks: find a cheaper generic | compare drug costs | see cash prices | save on my medicine | check what it costs
    - labels: Family | Add dependent
      icons: group
      asks: manage my child's medicines | add a family member | order for my mother | link a dependent | care for a relative
  item-commands:
    - labels: Refill | Reorder
      asks: get more {item} | refill {item} | order {item} again | restock {item} | request another pack of {item}
      danger: true
    - labels: Transfer | Change pharmacy
      asks: move {item} to another store | transfer {item} | collect {item} elsewhere | switch branch for {item} | send {item} to a closer chemist
    - labels: Drug info | Side effects
      icons: info
      asks: read about {item} | see side effects of {item} | learn how to take {item} | open the leaflet for {item} | check warnings on {item}
    - labels: Request renewal | Contact doctor
      asks: ask my doctor to renew {item} | get {item} reauthorised | renew {item} | extend the script for {item} | get a new script for {item}
  settings:
    - labels: Prescription options | Refills
      called: prescription options | refill settings
      rows:
        - labels: Auto refill | Automatic refills
          called: auto refill | automatic reorders
          type: switch
          enable: have my meds refilled automatically | reorder before I run out
          disable: stop refilling automatically | I'll reorder myself
        - labels: Easy-open caps | Non-safety caps
          called: easy caps | easy-open lids
          type: switch
          enable: give me caps that open easily | I struggle with childproof lids
          disable: no more easy-open caps | I want childproof lids
        - labels: Supply | Days supply
          called: supply length | pack size
          options: 30 days | 60 days | 90 days
    - labels: Alerts | Messages
      called: alerts | messages
      rows:
        - labels: Ready for pickup | Order ready
          called: pickup alerts | ready texts
          type: switch
          enable: tell me when I can pick up | text me once my prescription is filled
          disable: stop the pickup alerts | don't text when my prescription is filled
        - labels: Running low | Refill due
          called: refill reminders | low supply alerts
          type: switch
          enable: warn me when I run low | tell me when to reorder
          disable: don't tell me when I run low | no more reorder nudges
        - labels: Show drug names | Detailed alerts
          called: drug names in alerts | detailed texts
          type: switch
          enable: name the drug in alerts | say which medicine it's about
          disable: hide drug names | don't say which medicine in texts
- kind: school portal
  names: PowerSchool | ParentVUE | Infinite Campus | Untis Mobile
  called: school | parent portal
  item: class | subject
  items: Algebra | Biology | English | World History | Chemistry | Art | Spanish | Physical Education | Music | Geography | Physics | Computing
  details: Room 204 | B+ | Period 3 | 2 missing | 92%
  searches: homework | exam | trip | report | math
  facts: Teacher | Room | Current grade
  sections:
    - labels: Grades | Marks
      icons: grade
      asks: see test scores | check my marks | view grades | see how my child is doing | look at the GPA
    - labels: Timetable | Schedule
      icons: calendar_view_week
      asks: see tomorrow's lessons | check the next class | open the schedule | view the timetable | find first period
    - labels: Homework | Assignments
      icons: assignment
      asks: see what is due | check tonight's homework | view assignments | find missing work | list tasks to hand in
    - labels: Attendance | Absences
      icons: fact_check
      asks: see days missed | check late arrivals | view attendance | count the absences | see if he was in class
    - labels: Announcements | Bulletin
      icons: campaign
      asks: read school news | see notices | check for snow days | open the bulletin | view the head's updates
    - labels: Lunch | Cafeteria
      icons: restaurant
      asks: see today's meal | check the canteen menu | view lunch options | see what's served | open the cafeteria page
  commands:
    - labels: Report absence | Sick note
      asks: say my child is ill | report an absence | excuse her for today | send a sick note | call in sick
    - labels: Pay fees | Make payment
      icons: payments
      asks: pay for the trip | settle school fees | pay tuition | clear the balance | make a payment
      danger: true
    - labels: Book conference | Parents' evening
      asks: meet the teacher | book a parent slot | schedule a conference | arrange a meeting | reserve a time to talk
    - labels: Sign forms | Permission slips
      icons: draw
      asks: give my consent | sign the slip | approve the outing | fill in the form | grant permission
    - labels: Report card | Transcript
      icons: download
      asks: download the term report | get a transcript | open the report card | save final results | print the semester summary
    - labels: Switch student | Change child
      icons: switch_account
      asks: see my other child | change student | pick my daughter | switch to the sibling | view another pupil
  item-commands:
    - labels: Email teacher | Message teacher
      icons: mail
      asks: contact the teacher of {item} | write to whoever teaches {item} | ask a question about {item} | message staff about {item} | email about {item}
    - labels: Materials | Resources
      icons: folder
      asks: get handouts for {item} | see slides from {item} | open resources for {item} | download worksheets for {item} | find the syllabus of {item}
    - labels: Submit work | Turn in
      icons: upload
      asks: hand in my essay for {item} | submit work to {item} | upload homework for {item} | turn in the {item} task | send my project for {item}
      danger: true
    - labels: Classmates | Roster
      icons: group
      asks: see who takes {item} | list students in {item} | view the roster of {item} | find classmates in {item} | show pupils of {item}
  settings:
    - labels: Notifications | Alerts
      called: notifications | alerts
      rows:
        - labels: New grades | Grade changes
          called: grade alerts | score updates
          type: switch
          enable: tell me when work is graded | ping me about new marks
          disable: stop the grade alerts | no more pings about marks
        - labels: Cancelled lessons | Substitutions
          called: cancellation alerts | cover notices
          type: switch
          enable: tell me when a lesson is cancelled | let me know about substitute teachers
          disable: no more cancellation notices | don't tell me about cover teachers
        - labels: Low lunch balance | Meal balance
          called: lunch money alert | low balance warning
          type: switch
          enable: warn me when the lunch balance gets low | tell me when to top up meals
          disable: stop the low balance warnings | don't nag me about meal money
    - labels: Display | View
      called: display options | view
      rows:
        - labels: Term | Grading period
          called: term | semester
          options: Autumn | Spring | Summer
        - labels: Show weekends | Weekend
          called: weekends | Saturday and Sunday
          type: switch
          enable: show me weekends too | I want to see Saturday and Sunday
          disable: hide weekends | only display school days
        - labels: Dropped classes | Show inactive
          called: dropped classes | old courses
          type: switch
          enable: show classes I dropped | list old courses too
          disable: hide classes I dropped | only list current courses
- kind: government services
  names: GOV.UK | myGov | DigiLocker | Service NSW
  called: government | public services
  item: document | record
  items: Driving licence | Passport | Tax return | Birth certificate | Vehicle registration | Health card | Voter card | Residence permit | Pension statement | Fishing licence | National ID | Marriage certificate
  details: Valid | Expires 2029 | In review | Verified | Action needed
  searches: passport | tax | benefits | licence | vote
  facts: Issued | Expires | Reference
  create:
    labels: New application | Apply
    icons: add
    asks: apply for a permit | start an application | request a certificate | file a new request | put in for a licence
  fields:
    - labels: Service | Document type
      called: service | document
      holds: item
    - labels: Home address | Address
      called: address | residence
      holds: address
  sections:
    - labels: Services | All services
      icons: apps
      asks: see what I can do online | browse services | list departments | find an agency | view every service
    - labels: Inbox | Letters
      icons: mail
      asks: read official letters | check my inbox | see government mail | open notices | view correspondence
    - labels: Wallet | Digital ID
      icons: wallet
      asks: show my ID | open my digital cards | prove my age | view the wallet | pull up my licence
    - labels: Taxes | Tax
      icons: account_balance
      asks: check my refund | see what tax I owe | open my return | view taxes | find my tax code
    - labels: Benefits | Payments
      icons: payments
      asks: see my next allowance | check child support | view benefits | see my pension date | open welfare payments
    - labels: Applications | Track status
      icons: pending
      asks: see if I was approved | track my request | check the progress | view pending cases | follow my application
  commands:
    - labels: Book appointment | Schedule a visit
      icons: event
      asks: reserve an office slot | book a visit | see someone in person | make an appointment | get a counter time
    - labels: Pay a fine | Pay penalty
      asks: settle my ticket | pay the speeding fine | clear a penalty | pay an infringement | deal with my citation
      danger: true
    - labels: Change address | Update address
      icons: home
      asks: say I moved house | update where I live | give my new address | report a move | correct my postcode
    - labels: Verify identity | Prove who you are
      icons: verified_user
      asks: confirm it is me | verify my ID | do the face check | prove my identity | complete verification
    - labels: Register to vote | Enrol
      icons: how_to_vote
      asks: join the electoral roll | sign up for elections | become a voter | register for voting | enrol for the ballot
    - labels: Report a problem | Report an issue
      icons: report
      asks: report a pothole | flag a broken streetlight | tell the council | complain about litter | log a local issue
  item-commands:
    - labels: Renew | Extend
      asks: renew {item} | extend {item} | keep {item} valid | stop {item} expiring | update the expired {item}
    - labels: Download | Save PDF
      icons: download
      asks: get a copy of {item} | download {item} | save {item} offline | keep {item} as a PDF | store {item} on my phone
    - labels: Replace | Lost or stolen
      asks: say I lost {item} | replace {item} | order a duplicate {item} | report {item} stolen | get {item} reissued
    - labels: Show QR | Present
      icons: qr_code
      asks: let an officer scan {item} | present {item} | show the code for {item} | display {item} for checking | prove {item} is real
  settings:
    - labels: Contact preferences | Communication
      called: contact preferences | communication
      rows:
        - labels: Paper letters | Post
          called: paper mail | letters by post
          type: switch
          enable: send letters on paper | I want things in the mailbox
          disable: no more letters on paper | only write to me online
        - labels: Expiry reminders | Renewal notices
          called: expiry reminders | renewal notices
          type: switch
          enable: remind me before documents expire | tell me when to renew
          disable: don't remind me when things expire | no more nudges to renew
        - labels: Contact by | Preferred channel
          called: contact method | channel
          options: Email | SMS | App
    - labels: Consent | Data sharing
      called: consent | data sharing
      rows:
        - labels: Share between agencies | Tell us once
          called: agency sharing | shared details
          type: switch
          enable: have my details shared between agencies | pass changes on to other offices
          disable: stop sharing between agencies | keep my details with one office
        - labels: Prefill forms | Autofill
          called: form prefill | autofill
          type: switch
          enable: have forms prefilled | put in my details for me
          disable: stop prefilling forms | I'll type my details myself
        - labels: Sign-in alerts | Login notices
          called: sign-in alerts | login warnings
          type: switch
          enable: alert me when someone signs in | tell me about new logins
          disable: stop alerting me on sign-ins | no more login warnings
