# Forms that stand by themselves in apps; model-labelled. In `sentences`, {0} is the first field's value.
- labels: Feedback | Send feedback | Give feedback | Suggestions
  asks: send feedback | leave feedback | give the developers feedback | submit a suggestion
  submit: Send | Submit | Send feedback
  sentences: send feedback saying {3} | send feedback as {0} about {2} saying {3}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Subject, options: Idea | Problem | Praise | Question }
    - { labels: Message | Your message | Details, called: message | text, holds: sentence }
- labels: Contact us | Contact support | Get in touch | Support
  asks: contact support | write to support | message customer service | ask for help
  submit: Send | Send message | Submit
  sentences: tell support {3} | write to support from {1} with the message {3}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Reason, options: Account | Payment | Delivery | Other }
    - { labels: Message | Your message | Details, called: message | text, holds: sentence }
- labels: Report a problem | Report an issue | Bug report
  asks: report a problem | report a bug | file a report
  submit: Report | Submit | Send report
  sentences: report {0} as {1} | report a {1} problem called {0}
  fields:
    - { labels: Title | Summary, called: title | summary, holds: item }
    - { labels: Severity, options: Low | Medium | High | Critical }
    - { labels: "Description | Details | What is it?", called: description, holds: sentence }
- labels: Book a table | Reservations | Reserve
  asks: book a table | make a reservation | reserve a table
  submit: Book | Reserve | Confirm booking
  sentences: book a table for {1} under {0} | reserve a table in the {2} for {1} people under the name {0}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Guests | Number of people | Party size, called: guests | people, holds: number }
    - { labels: Area, options: Indoors | Terrace | Bar | Garden }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
- labels: Appointments | Book appointment | Make an appointment
  asks: book an appointment | make an appointment | schedule a visit
  submit: Book | Confirm | Request appointment
  sentences: book a {1} for {0} | book a {1} appointment for {0} on {2}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Service, options: Check-up | Cleaning | Consultation | Follow-up }
    - { labels: Date | Day | Preferred date, called: date | day, holds: date }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
- labels: Book a class | Classes | Join a class
  asks: book a class | sign up for a class | join a lesson
  submit: Book | Join | Sign up
  sentences: book {1} for {0} | sign {0} up for {1} with the email {2}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Class, options: Yoga | Pottery | Spanish | Swimming | Dance }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
- labels: Invite a friend | Invite | Refer a friend
  asks: invite a friend | send an invitation | refer someone
  submit: Invite | Send invite | Send
  sentences: invite {0} at {1} | send an invitation to {1} saying {2}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Message | Your message | Details, called: message | text, holds: sentence }
- labels: Add member | Team | Add a user
  asks: add a member | add someone to the team | give someone access
  submit: Add | Invite | Save
  sentences: add {0} as {2} with the email {1} | give {1} the {2} role
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Role, options: Viewer | Editor | Admin | Guest }
- labels: Delivery address | Addresses | Shipping address
  asks: set the delivery address | add an address | change where orders go
  submit: Save | Save address | Use this address
  sentences: deliver to {0} at {1} in {2} | set the address to {1}, {2}, {3}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Street | Address | Street address, called: address | street, holds: address }
    - { labels: City | Town, called: city | town, holds: city }
    - { labels: Postcode | ZIP code, called: zip | postcode, holds: number }
    - { labels: Country, options: Canada | France | Japan | Kenya | Spain }
- labels: Edit profile | Personal details | My details
  asks: update my profile | edit my details | change my personal details
  submit: Save | Update | Save changes
  sentences: change my name to {0} | set my email to {1} and my phone to {2}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
    - { labels: City | Town, called: city | town, holds: city }
- labels: Change password | Password
  asks: change my password | set a new password
  submit: Change password | Update | Save
  sentences: change my password from {0} to {1}
  fields:
    - { labels: Current password | Old password, called: old password | current password, holds: password }
    - { labels: New password, called: new password, holds: password }
- labels: Sign up | Create account | Register
  asks: sign up | create an account | register
  submit: Sign up | Create account | Register
  sentences: sign up as {0} with {1} and the password {2} | register {1} with the password {2}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Password | Choose a password, called: password, holds: password }
- labels: Newsletter | Subscribe | Mailing list
  asks: subscribe to the newsletter | join the mailing list
  submit: Subscribe | Join | Sign up
  sentences: subscribe {1} to the {2} newsletter | subscribe with {1}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Frequency, options: Daily | Weekly | Monthly }
- labels: Request a callback | Call me back | Callback
  asks: request a callback | ask them to call me
  submit: Request | Call me | Submit
  sentences: ask for a call to {1} in the {2} | request a callback for {0} on {1}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
    - { labels: Time, options: Morning | Afternoon | Evening }
- labels: Write a review | Reviews | Rate us
  asks: write a review | leave a review | post a rating
  submit: Post | Submit | Publish
  sentences: leave a {1} review saying {2} | post a review titled {0} that says {2}
  fields:
    - { labels: Title | Summary, called: title | summary, holds: item }
    - { labels: Rating, options: Poor | Fair | Good | Excellent }
    - { labels: Comment | Notes | Tell us more, called: comment | note, holds: sentence }
- labels: Request leave | Time off | Absence
  asks: request leave | ask for time off | report an absence
  submit: Request | Submit | Send request
  sentences: request {0} leave on {1} | ask for {0} leave because {2}
  fields:
    - { labels: Type, options: Holiday | Sick | Parental | Unpaid }
    - { labels: Date | Day | Preferred date, called: date | day, holds: date }
    - { labels: Reason | Note, called: reason, holds: sentence }
- labels: New claim | Claims | Reimbursement
  asks: make a claim | claim money back | request a reimbursement
  submit: Submit | Submit claim | Send
  sentences: claim {1} for {0} | submit a {2} claim of {1} for {0}
  fields:
    - { labels: "Description | Details | What is it?", called: description, holds: sentence }
    - { labels: Amount | Total | Sum, called: amount, holds: amount }
    - { labels: Category, options: Travel | Meals | Medical | Supplies }
- labels: Send money | Transfer | Pay someone
  asks: send money | make a transfer | pay someone
  submit: Send | Transfer | Pay
  sentences: send {1} to {0} | transfer {1} to {0} with the reference {2}
  fields:
    - { labels: Recipient | To | Payee, called: recipient, holds: person }
    - { labels: Amount | Total | Sum, called: amount, holds: amount }
    - { labels: Reference | Note, called: reference | note, holds: item }
- labels: Return an item | Returns | Refunds
  asks: return an item | ask for a refund | start a return
  submit: Submit | Request return | Continue
  sentences: return order {0} because it is {1} | ask for a refund on {0} with the reason {1}
  fields:
    - { labels: Order number | Order ID, called: order | order number, holds: number }
    - { labels: Reason, options: Damaged | Wrong size | Late | Not needed }
    - { labels: Comment | Notes | Tell us more, called: comment | note, holds: sentence }
- labels: Request a quote | Get a quote | Estimates
  asks: request a quote | get an estimate
  submit: Get quote | Request | Submit
  sentences: get a quote for {2} for {0} | request a quote for {0} at {1}
  fields:
    - { labels: Company | Business name, called: company, holds: last-name }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Quantity | How many, called: quantity, holds: number }
- labels: Maintenance | Repairs | Service request
  asks: request a repair | log a service request
  submit: Submit | Send request | Create
  sentences: report {1} in the {0} | request a repair of {1}
  fields:
    - { labels: Room, options: Kitchen | Bathroom | Bedroom | Hall }
    - { labels: "Description | Details | What is it?", called: description, holds: sentence }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
- labels: RSVP | Guest list | Attend
  asks: rsvp | register a guest | confirm attendance
  submit: Confirm | Send | Register
  sentences: rsvp for {0} with {1} guests | register {0} for the {2} meal
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Guests | Number of people | Party size, called: guests | people, holds: number }
    - { labels: Meal, options: Meat | Fish | Vegetarian | Vegan }
- labels: Order | Place an order | Order form
  asks: place an order | order something
  submit: Order | Place order | Submit
  sentences: order {1} of {0} | order a {2} {0} to {3}
  fields:
    - { labels: Item | Product, called: item | product, holds: item }
    - { labels: Quantity | How many, called: quantity, holds: number }
    - { labels: Size, options: Small | Medium | Large }
    - { labels: Street | Address | Street address, called: address | street, holds: address }
- labels: Passenger details | Travellers | Check in
  asks: add a passenger | enter the traveller's details | check in
  submit: Continue | Save | Check in
  sentences: check in {0} {1} with a {2} seat | add {0} {1} as a passenger
  fields:
    - { labels: First name | Given name, called: first name, holds: first-name }
    - { labels: Last name | Surname, called: last name | surname, holds: last-name }
    - { labels: Seat, options: Window | Aisle | Middle }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
- labels: Gift card | Send a gift | Gifts
  asks: send a gift card | send a gift
  submit: Send | Send gift | Buy
  sentences: send {0} a gift of {1} | send a {1} gift card to {0} saying {2}
  fields:
    - { labels: Recipient | To | Payee, called: recipient, holds: person }
    - { labels: Amount | Total | Sum, called: amount, holds: amount }
    - { labels: Message | Your message | Details, called: message | text, holds: sentence }
- labels: Apply | Application | Job application
  asks: apply | send an application
  submit: Apply | Submit application | Send
  sentences: apply for {2} as {0} | apply as {0} from {3} with the email {1}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Position, options: Designer | Driver | Engineer | Nurse }
    - { labels: City | Town, called: city | town, holds: city }
- labels: Lost property | Lost and found
  asks: report something lost | file a lost property report
  submit: Report | Submit
  sentences: report a lost {0} in {1}
  fields:
    - { labels: Item | Product, called: item | product, holds: item }
    - { labels: City | Town, called: city | town, holds: city }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
- labels: Emergency contact | Next of kin
  asks: add an emergency contact | set my next of kin
  submit: Save | Add | Done
  sentences: set {0} as my emergency contact on {1} | add my {2} {0} as next of kin
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Phone | Phone number | Mobile, called: phone | number, holds: phone }
    - { labels: Relationship, options: Parent | Partner | Sibling | Friend }
- labels: Vehicle | Add vehicle | Parking permit
  asks: register a vehicle | apply for a parking permit
  submit: Register | Save | Apply
  sentences: register {1} for {0} | get a {2} permit for {1}
  fields:
    - { labels: Name | Full name | Your name, called: name, holds: person }
    - { labels: Registration | Licence plate, called: plate | registration, holds: user }
    - { labels: Zone, options: North | South | Centre | Harbour }
- labels: Share | Share by email | Send a copy
  asks: share it by email | send a copy
  submit: Share | Send
  sentences: send a copy to {0} | share it with {0} and say {2}
  fields:
    - { labels: Email | Email address | Your email, called: email | email address, holds: email }
    - { labels: Subject, called: subject, holds: item }
    - { labels: Message | Your message | Details, called: message | text, holds: sentence }
