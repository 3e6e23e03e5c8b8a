# Email, SMS, messenger, contacts, dialer and meeting apps: their controls, settings and how people ask for them (model-labelled).
- kind: email
  names: Gmail | Outlook | Yahoo Mail | Proton Mail | K-9 Mail | Email
  called: email | mail | e-mail
  item: email | message
  items: "Your order has shipped | Invoice for March | Re: Weekend plans | Interview confirmation | Weekly newsletter | Flight itinerary | Fwd: Contract draft | Your receipt | Team offsite agenda | Rent reminder | Welcome aboard | Appointment update"
  details: 10:42 AM | 1 attachment | Thanks for getting back to me | Yesterday | 3 messages
  searches: invoice | receipt | flight | unread | contract
  create:
    labels: Compose | New email | New message | Write
    icons: edit | edit_square
    asks: write an email | start a new message | draft a mail to someone | open a blank email | begin composing a letter
  fields:
    - labels: Subject | Add a subject
      called: subject | subject line
      holds: item
    - labels: To | Recipients
      called: recipient | to address
      holds: email
    - labels: Cc | Cc/Bcc
      called: cc | copy recipient
      holds: email
    - labels: Compose email | Message
      called: body | message text
      holds: sentence
  sections:
    - labels: Inbox | Primary | All inboxes
      icons: inbox
      asks: check my incoming mail | see the emails I received | go to the inbox | look for new messages | show what has arrived
    - labels: Sent | Sent items | Sent mail
      icons: send
      asks: see the emails I sent | check what I mailed out | open the sent folder | review messages that went out from me | confirm my email was sent
    - labels: Drafts | Draft
      icons: draft
      asks: see my unfinished emails | find the message I started writing | open unsent mail | go to saved drafts | get back to a half-written email
    - labels: Starred | Flagged
      icons: star | flag
      asks: show the emails I flagged | see messages with a star | view mail marked for follow-up | go to your starred mail | list the emails I marked as important
    - labels: Spam | Junk | Junk Email
      icons: report
      asks: check the junk folder | see what was filtered as spam | look for mail that got blocked | open suspicious emails | view unwanted messages
    - labels: Scheduled | Send later
      icons: schedule_send
      asks: see emails waiting to go out later | check my scheduled sends | view mail timed for tomorrow | show delayed messages | open the queue of planned emails
    - labels: Trash | Deleted Items | Bin
      icons: delete
      asks: see the mail I deleted | find an email I threw away | open the bin | look through removed messages | go to deleted emails
  commands:
    - labels: Mark all as read | Read all
      icons: mark_email_read | done_all
      asks: clear the unread count | set every email as seen | mark the whole inbox read | get rid of the unread badges | treat everything as opened
    - labels: Filter | Filter messages
      icons: filter_list
      asks: show only unread mail | narrow down the inbox | see just emails with attachments | apply a filter | limit which messages are listed
    - labels: Create folder | New label | Create new label
      icons: create_new_folder
      asks: make a folder for my mail | add a label | set up a new mailbox folder | create a place to file receipts | start a new mail category
    - labels: Add another account | Add mailbox
      icons: person_add
      asks: connect my work email | set up a second address | link another mailbox | add one more email account | bring in my other inbox
    - labels: Manage subscriptions | Mailing lists
      icons: unsubscribe
      asks: see which newsletters I get | review my mailing lists | find senders to unsubscribe from | cut down on promotional mail | check what I'm subscribed to
    - labels: Empty trash now | Empty Deleted Items
      icons: delete_forever
      asks: clear out the bin | permanently erase deleted mail | purge the trash | wipe the discarded emails | empty the deleted folder
      danger: true
  item-commands:
    - labels: Reply | Reply to sender
      icons: reply
      asks: answer {item} | write back about {item} | respond to {item} | start a reply to {item} | get back to the sender of {item}
    - labels: Forward | Forward message
      icons: forward
      asks: pass {item} on to someone | forward {item} to a colleague | send {item} along | relay {item} to another address | let someone else have a copy of {item}
    - labels: Archive | Move to archive
      icons: archive
      asks: file {item} away | get {item} out of the inbox but keep it | archive {item} | put {item} in storage | tuck {item} away
    - labels: Snooze | Remind me later
      icons: snooze
      asks: hide {item} until tomorrow | bring {item} back later | snooze {item} for a while | put off {item} | deal with {item} next week
    - labels: Mark as unread | Mark unread
      icons: mark_email_unread
      asks: make {item} look new again | set {item} to unread | show {item} as not opened | put the unread dot back on {item} | flag {item} as unseen
    - labels: Report spam | Report junk
      icons: report
      asks: flag {item} as junk | send {item} to spam | report {item} | mark {item} as unwanted | say that {item} is a scam
      danger: true
  facts: From | To | Date | Attachments | Folder
  settings:
    - labels: Composing | Sending mail
      called: compose settings | sending options
      rows:
        - labels: Signature | Mobile signature
          called: email signature | sign-off
          asks: change the text at the end of my emails | edit my sign-off | set up a signature | put my name under every message | remove the sent from my phone line
        - labels: Vacation responder | Automatic replies | Out of office
          called: auto reply | out-of-office message
          asks: tell people I am away | set up an automatic answer | write my holiday message | reply automatically while I travel | configure the away notice
        - labels: Undo send | Cancellation period
          called: undo send delay | time to cancel sending
          options: 5 seconds | 10 seconds | 20 seconds | 30 seconds
        - labels: Confirm before sending | Ask before sending
          called: send confirmation | asking before sending
          type: switch
          enable: check with me before mail goes out
          disable: send mail without asking
    - labels: Reading | Message list
      called: reading settings | inbox options
      rows:
        - labels: Conversation view | Organize by thread
          called: conversation view | threading
          summary: Group emails in the same conversation
          type: switch
          enable: group replies together
          disable: list each email separately
        - labels: Load remote images | Always display external images
          called: remote images | pictures in emails
          type: switch
          enable: always show pictures in mail
          disable: block pictures in emails
        - labels: Sync frequency | Check for mail
          called: sync frequency | mail check interval
          options: Push | Every 15 minutes | Every hour | Manually
- kind: SMS messages
  names: Messages | Textra | Messaging | Pulse SMS | QKSMS
  called: messages | texting | SMS
  item: conversation | text | thread
  items: Mom | Dad | Landlord | Pharmacy | Bank alerts | Delivery updates | Babysitter | Coach | Dental office | Carpool | Plumber | Grandma
  details: "You: On my way | Your package arrives today | 5 min | See you at 7 | Picture message"
  searches: address | delivery | dinner | appointment | tracking
  create:
    labels: Start chat | New message | New conversation
    icons: chat | add_comment
    asks: text someone | write a new SMS | start a conversation | compose a text | begin messaging a new number
  fields:
    - labels: To | Recipient
      called: recipient | contact
      holds: person
    - labels: Phone number | Enter number
      called: number | phone number
      holds: phone
    - labels: Text message | Type a message
      called: message | text
      holds: sentence
  sections:
    - labels: Conversations | All messages
      icons: chat
      asks: see all my texts | go to the message list | show every thread | open the SMS inbox | return to my conversations
    - labels: Unread | Unread messages
      icons: mark_chat_unread
      asks: see texts I haven't opened | show only new messages | check what I missed | view unseen texts | list the threads waiting to be read
    - labels: Archived | Archive
      icons: archive
      asks: see the threads I put away | open archived texts | find a hidden conversation | go to the archive | view chats I moved out of the inbox
    - labels: Spam & blocked | Blocked messages
      icons: block
      asks: see texts from blocked numbers | check the junk texts | view filtered messages | open the spam folder | look at what got blocked
    - labels: Starred | Saved messages
      icons: star
      asks: see the texts I saved | show my favourite messages | open starred texts | find a message I marked | view your kept texts
    - labels: Scheduled | Scheduled messages
      icons: schedule_send
      asks: see texts set to go out later | check pending timed messages | view what I scheduled | open the send-later queue | list my delayed texts
  commands:
    - labels: Device pairing | Messages for web
      icons: devices
      asks: text from my computer | pair with a laptop | link the browser to my texts | use SMS on the desktop | connect a tablet
    - labels: Mark all as read | Read all
      icons: done_all
      asks: clear all unread texts | set every thread as seen | dismiss the unread badges | mark everything read | zero the unread count
    - labels: Create group | Group message
      icons: group_add
      asks: text several people at once | start a group text | make a thread with many contacts | set up a group MMS | message the whole family together
    - labels: Attach | Add attachment
      icons: attach_file | add_circle
      asks: add a picture to the text | attach a file | include a photo in my message | put a video in the MMS | pick something to attach
    - labels: Emoji | Insert emoji
      icons: mood
      asks: add a smiley | open the emoji picker | put a funny face in the text | choose an emoticon | insert a heart symbol
    - labels: Send | Send SMS
      icons: send
      asks: send the text | fire off the message | deliver what I typed | send it now | get this SMS out
      danger: true
  item-commands:
    - labels: Pin to top | Pin conversation
      icons: push_pin
      asks: keep {item} at the top | pin {item} | stick {item} above other threads | put {item} first in my inbox | make {item} stay up top
    - labels: Call | Voice call
      icons: call
      asks: phone {item} | give {item} a ring | dial {item} | call {item} instead of texting | talk to {item} on the phone
    - labels: Block & report spam | Block number
      icons: block
      asks: stop texts from {item} | block {item} | report {item} as spam | blacklist {item} | never hear from {item} again
      danger: true
    - labels: Delete conversation | Delete thread
      icons: delete
      asks: erase the texts in {item} | remove {item} | wipe {item} from my messages | get rid of {item} | delete all of {item}
      danger: true
  facts: Number | Type | Sent | Received | Status
  settings:
    - labels: RCS chats | Chat features
      called: RCS settings | chat features
      rows:
        - labels: Send read receipts | Read receipts
          called: read receipts | seen status
          summary: Let others know you've read their message
          type: switch
          enable: let people see that I read their texts
          disable: hide that I have read a text
        - labels: Show typing indicators | Typing indicators
          called: typing indicator | typing dots
          type: switch
          enable: let others see when I type
          disable: hide when I am typing
        - labels: Resend as SMS | Automatically resend as text
          called: SMS fallback | resending as text
          type: switch
          enable: have failed messages resent as SMS | fall back to a plain text
          disable: stop resending as SMS | never fall back to plain texts
    - labels: Advanced | Text and multimedia messages
      called: advanced messaging settings | SMS and MMS options
      rows:
        - labels: Get SMS delivery reports | Delivery reports
          called: delivery reports | delivery confirmation
          type: switch
          enable: tell me when a text is delivered
          disable: stop confirming delivery
        - labels: Auto-download MMS | Auto retrieve
          called: MMS auto download | automatic picture messages
          type: switch
          enable: fetch picture messages by themselves
          disable: ask before fetching picture messages
        - labels: Delete old messages | Keep messages
          called: message history length | how long texts are kept
          options: 30 days | 1 year | Forever
- kind: chat messenger
  names: WhatsApp | Telegram | Signal | Messenger | Viber | LINE
  called: messenger | chat | messaging
  item: chat | conversation
  items: Family group | Weekend hikers | College friends | Mom | Neighbours | Football team | Book club | Roommates | Trip to Lisbon | Class parents | Work buddies | Cousins
  details: "typing... | Last seen today at 9:12 | Voice message (0:24) | 3 new messages | You: Sounds good"
  searches: photos | address | birthday | tickets | links
  create:
    labels: New group | Create group
    icons: group_add
    asks: start a group chat | make a chat for several friends | set up a family group | get everyone in one conversation | create a room for the team
  fields:
    - labels: Group name | Group subject
      called: group name | name
      holds: item
    - labels: Add members | Participants
      called: member | participant
      holds: person
    - labels: Description | Group description
      called: description | about text
      holds: sentence
  sections:
    - labels: Chats | Conversations
      icons: chat
      asks: see my conversations | go to the chat list | show all messages | return to my threads | open the chats tab
    - labels: Status | Stories | Updates
      icons: motion_photos_on
      asks: see my friends' stories | check status updates | view what contacts posted today | watch the latest stories | go to the updates tab
    - labels: Calls | Call history
      icons: call
      asks: see who called me | check recent voice calls | view missed video calls | open the call log | go to past calls
    - labels: Communities | Channels
      icons: groups
      asks: browse my communities | see the channels I follow | open the community tab | view broadcast channels | find groups by topic
    - labels: Starred messages | Saved Messages
      icons: star | bookmark
      asks: see the messages I saved | find something I starred | open my bookmarked messages | view kept messages | go to the things I saved from chats
    - labels: Linked devices | Devices
      icons: devices
      asks: use the messenger on my computer | see where I am logged in | link a laptop | check active web sessions | manage connected devices
    - labels: Archived | Archived chats
      icons: archive
      asks: see the chats I hid | open the archive | find a conversation I put away | view archived threads | go to shelved chats
  commands:
    - labels: New chat | New message
      icons: chat_add_on | edit
      asks: message a friend | start talking to someone | begin a one-to-one conversation | write to a contact | pick a person to chat with
    - labels: New broadcast | Broadcast list
      icons: campaign
      asks: message many people separately | make a broadcast list | announce something to several contacts | start a mass message | set up a one-to-many list
    - labels: Camera | Take photo
      icons: photo_camera
      asks: snap a picture to send | open the camera | shoot a quick video | take a selfie for the chat | capture a photo
    - labels: Voice message | Record voice note
      icons: mic
      asks: record an audio message | say it instead of typing | make a voice note | leave a spoken message | start an audio clip
    - labels: Stickers | Stickers and GIFs
      icons: sticky_note_2 | gif_box
      asks: pick a sticker | find a funny GIF | browse my sticker packs | open the sticker tray | choose an animated reaction
    - labels: Location | Share live location
      icons: location_on
      asks: show them where I am | drop a pin in the chat | share my whereabouts | let friends track me | attach my current position
    - labels: Poll | Create poll
      icons: poll
      asks: let the group vote | ask a multiple choice question | set up a vote | start a survey in the chat | make a poll
  item-commands:
    - labels: Mute notifications | Mute
      icons: notifications_off
      asks: silence {item} | stop alerts from {item} | mute {item} for a week | keep {item} quiet | don't notify me about {item}
    - labels: Video call | Start video call
      icons: videocam
      asks: start a video chat with {item} | see {item} on camera | video call {item} | talk face to face with {item} | ring {item} with video
    - labels: Disappearing messages | Auto-delete
      icons: timer
      asks: make messages vanish in {item} | set a message timer for {item} | have {item} erase itself after a day | let texts expire in {item} | use self-destructing messages with {item}
    - labels: Media, links, and docs | Shared media
      icons: perm_media
      asks: see the photos shared in {item} | browse files from {item} | find links sent in {item} | view the gallery of {item} | look at attachments in {item}
    - labels: Clear chat | Clear history
      icons: delete_sweep
      asks: wipe the messages in {item} | empty {item} | erase the history of {item} | clear out {item} | remove everything said in {item}
      danger: true
  facts: Members | Created | Last seen | Media | Encryption
  settings:
    - labels: Privacy | Privacy and Security
      called: privacy settings | who can see my info
      rows:
        - labels: Last seen and online | Last seen
          called: last seen visibility | online status
          options: Everyone | My contacts | Nobody
        - labels: Profile photo | Who can see my photo
          called: profile photo visibility | who sees my picture
          options: Everyone | My contacts | Nobody
        - labels: Read receipts | Seen receipts
          called: read receipts | blue ticks
          type: switch
          enable: show people when I have read their messages
          disable: read messages without anyone knowing
        - labels: Silence unknown callers | Mute unknown calls
          called: silencing unknown callers | muting calls from strangers
          type: switch
          enable: keep unknown callers silent | don't ring for strangers
          disable: stop silencing unknown callers | let strangers ring through
    - labels: Chat settings | Chat options
      called: chat settings | conversation options
      rows:
        - labels: Enter is send | Send by Enter
          called: enter to send | sending with the enter key
          summary: Enter key will send your message
          type: switch
          enable: make the return key send
          disable: make the return key add a new line
        - labels: Media visibility | Save to gallery
          called: media visibility | saving to the gallery
          type: switch
          enable: put received photos in my gallery
          disable: keep chat photos out of my gallery
        - labels: Chat backup | Back up chats
          called: chat backup | message backup
          asks: keep a copy of my conversations | back up my messages | save chats to the cloud | check when chats were last backed up | make sure I don't lose my history
        - labels: Wallpaper | Chat background
          called: chat wallpaper | chat background
          asks: change the picture behind my messages | pick a new backdrop for chats | set a wallpaper | customise the conversation background | use my photo behind chats
- kind: contacts
  names: Contacts | Google Contacts | Simple Contacts | People | Contacts+
  called: contacts | address book | phone book
  item: contact | person
  items: Alex Morgan | Priya Nair | Dr. Patel | Sam Rivera | Mei Chen | Jordan Blake | Aunt Rosa | Tom Becker | Fatima Hassan | Pizza place | Lucas Silva | Vet clinic
  details: Mobile | Work | (555) 010-4477 | Birthday in 3 days | Saved to device
  searches: doctor | Alex | plumber | work | Chen
  create:
    labels: Create contact | New contact | Add contact
    icons: person_add | add
    asks: save a new number | add someone to my address book | enter a new person | store a friend's details | make a contact card
  fields:
    - labels: Name | Full name
      called: name | full name
      holds: item
    - labels: Phone | Mobile number
      called: phone number | number
      holds: phone
    - labels: Email | Email address
      called: email | email address
      holds: email
    - labels: Address | Home address
      called: address | street address
      holds: address
    - labels: Label | Phone type
      called: label | number type
      options: Mobile | Home | Work | Other
  sections:
    - labels: All contacts | Contacts
      icons: person | contacts
      asks: see everyone in my phone book | show the full list of people | browse my address book | go to all saved numbers | view your contacts
    - labels: Favorites | Highlights
      icons: star
      asks: see my favourite people | show starred contacts | view those closest to me | open the favorites tab | go to my top contacts
    - labels: Groups | Labels
      icons: label | group
      asks: see my contact groups | browse people by label | view the family and work circles | open the list of groups | check how contacts are grouped
    - labels: Recently added | New contacts
      icons: schedule
      asks: see who I saved lately | find the number I just added | show the newest people | view the latest additions | check recently saved contacts
    - labels: My profile | Your info | My card
      icons: account_circle
      asks: see my own contact card | check my own number | view my details | open the card about me | show your personal info
    - labels: Trash | Recycle bin
      icons: delete
      asks: see contacts I deleted | find a number I removed | open the bin | view erased people | look for a lost contact
  commands:
    - labels: Merge & fix | Merge duplicates
      icons: merge
      asks: clean up duplicate entries | combine repeated contacts | get rid of doubles | join cards for the same person | tidy the address book
    - labels: Import from file | Import contacts
      icons: download
      asks: load contacts from a vCard | bring in numbers from a file | import my old phone book | add people from a vcf | read in a contacts file
    - labels: Export to file | Export contacts
      icons: upload
      asks: save my contacts as a vcf | make a file of all my numbers | export the address book | get a copy of my contacts | write the phone book to storage
    - labels: Manage SIM | SIM contacts
      icons: sim_card
      asks: see the numbers on my SIM | copy contacts off the SIM card | check what the SIM holds | move numbers to the SIM | open the SIM phone book
    - labels: Scan business card | Scan card
      icons: document_scanner
      asks: add someone from their business card | photograph a visiting card | capture a card with the camera | read details off a paper card | digitise a name card
    - labels: Emergency contacts | ICE contacts
      icons: emergency
      asks: choose who to reach in an emergency | set my next of kin | see my ICE people | pick someone to alert if I'm hurt | manage emergency contacts
  item-commands:
    - labels: Call | Voice call
      icons: call
      asks: phone {item} | ring {item} | dial {item} | give {item} a call | get {item} on the line
    - labels: Text | Message
      icons: sms | chat
      asks: write an SMS to {item} | text {item} | start a conversation with {item} | drop {item} a line | message {item}
    - labels: Add to favorites | Favorite
      icons: star
      asks: star {item} | make {item} a favourite | put {item} among my top people | mark {item} as a favorite | keep {item} at the top of the list
    - labels: Set ringtone | Contact ringtone
      icons: music_note
      asks: give {item} a special ring | change the tune for {item} | pick a custom sound for {item} | choose what plays when {item} calls | assign a ringtone to {item}
    - labels: Delete | Delete contact
      icons: delete
      asks: remove {item} from my phone book | erase {item} | get rid of {item} | forget the number of {item} | take {item} out of my contacts
      danger: true
  facts: Mobile | Email | Company | Birthday | Address
  settings:
    - labels: Display | Display options
      called: display options | list appearance
      rows:
        - labels: Sort by | List by
          called: sort order | contact order
          options: First name | Last name
        - labels: Name format | Show names as
          called: name format | name order
          options: First name first | Last name first
        - labels: Only contacts with phones | Hide contacts without numbers
          called: only contacts with numbers | hiding contacts without a number
          type: switch
          enable: list only people who have a number
          disable: include people with no number
    - labels: Accounts and sync | Contact sync
      called: contact sync settings | account options
      rows:
        - labels: Sync contacts | Auto sync
          called: contact sync | syncing contacts
          type: switch
          enable: keep my contacts in the cloud
          disable: stop uploading my contacts
        - labels: Default account for new contacts | Save to
          called: default account | where new contacts go
          options: Device | SIM card | Google
        - labels: Birthday notifications | Birthday reminders
          called: birthday reminders | birthday alerts
          type: switch
          enable: tell me about people's birthdays
          disable: stop telling me about birthdays
- kind: phone dialer
  names: Phone | Dialer | Truecaller | Phone by Google | Simple Dialer
  called: phone | dialer | calling
  item: call | caller
  items: Mom | Home | Office | Dentist | Taxi | (555) 010-2288 | Unknown number | School office | Customer service | Garage | Grandpa | Hair salon
  details: Missed call, 2:15 PM | Outgoing, 4 min | Mobile, yesterday | Suspected spam | Incoming (3)
  searches: Mom | pizza | 555 | pharmacy | office
  create:
    labels: Create new contact | Add to contacts
    icons: person_add
    asks: save this number | make a contact for a caller | add a person to the phone book | store a new number | put a name to the number
  fields:
    - labels: Name | Contact name
      called: name | contact name
      holds: item
    - labels: Phone | Number
      called: number | phone number
      holds: phone
  sections:
    - labels: Recents | Call history | Call log
      icons: schedule | history
      asks: see who called | check my latest calls | view the call log | find the number I dialled earlier | show past calls
    - labels: Keypad | Dial pad | Dialpad
      icons: dialpad
      asks: type in a number | bring up the number keys | dial by hand | open the dialer pad | enter digits to call
    - labels: Voicemail | Visual voicemail
      icons: voicemail
      asks: listen to messages callers left | check my voice mailbox | see if anyone left a message | open the answering machine | go to voicemail
    - labels: Favorites | Speed dial
      icons: star
      asks: see the people I call most | open speed dial | show my starred numbers | view quick-call contacts | go to favourites
    - labels: Contacts | Phonebook
      icons: contacts
      asks: look up someone to call | browse my saved numbers | open the address book | see all the people in my phone | switch to the contact list
    - labels: Missed | Missed calls
      icons: phone_missed
      asks: see calls I didn't answer | check who tried to reach me | show unanswered calls | view only the missed ones | find out whose call I missed
  commands:
    - labels: Speaker | Speakerphone
      icons: volume_up
      asks: put the call on loudspeaker | go hands-free | let everyone hear the call | play the call out loud | switch to speaker
    - labels: Mute | Mute microphone
      icons: mic_off
      asks: stop them hearing me | cut my mic | silence my side of the call | mute myself | switch off the microphone
    - labels: Hold | Hold call
      icons: pause
      asks: put the caller on hold | pause the call | make them wait a moment | park this call | suspend the conversation
    - labels: Add call | Conference
      icons: add_call
      asks: bring in a third person | start a three-way call | dial someone else into this call | set up a conference | ring another person on a second line
    - labels: End call | Hang up
      icons: call_end
      asks: hang up the phone | finish the call | disconnect | drop the line | stop talking and end it
    - labels: Record | Record call
      icons: radio_button_checked
      asks: tape this conversation | start recording the call | keep audio of this call | capture what is said | save the call as a recording
    - labels: Clear call history | Delete all calls
      icons: delete_sweep
      asks: wipe the call log | erase all recent calls | remove the record of who I called | empty my recents | get rid of every logged call
      danger: true
  item-commands:
    - labels: Call back | Redial
      icons: call
      asks: ring {item} back | return the call from {item} | try {item} again | dial {item} | phone {item}
    - labels: Send a message | Message
      icons: sms
      asks: text {item} | write to {item} instead | start an SMS to {item} | answer {item} by text | message {item}
    - labels: Copy number | Copy
      icons: content_copy
      asks: copy the number of {item} | put the digits of {item} on the clipboard | grab the phone number for {item} | copy {item} | get the number of {item} ready to paste
    - labels: Block / report spam | Block number
      icons: block
      asks: stop {item} from calling | block {item} | report {item} as a nuisance | blacklist {item} | reject all calls from {item}
      danger: true
  facts: Duration | Number | Time | Call type | SIM
  settings:
    - labels: Caller ID & spam | Spam protection
      called: caller ID settings | spam protection
      rows:
        - labels: Filter spam calls | Block spam calls
          called: spam filter | robocall blocking
          summary: Prevent suspected spam calls from disturbing you
          type: switch
          enable: stop robocalls from ringing
          disable: let suspected spam ring through
        - labels: Block unknown callers | Block hidden numbers
          called: blocking unknown callers | private number blocking
          type: switch
          enable: reject calls from hidden numbers
          disable: allow calls from hidden numbers
        - labels: Announce caller ID | Caller ID announcement
          called: caller announcement | reading out who calls
          options: Always | Only when using a headset | Never
    - labels: Calling | Call settings
      called: call settings | calling options
      rows:
        - labels: Call waiting | Call waiting alerts
          called: call waiting | second call alerts
          type: switch
          enable: tell me about a second call while I talk
          disable: don't interrupt a call with another
        - labels: Wi-Fi calling | Calls over Wi-Fi
          called: wifi calling | calls over Wi-Fi
          type: switch
          enable: let me call over Wi-Fi | use my wireless internet for phoning
          disable: stop calling over Wi-Fi | only phone through the mobile network
        - labels: Call forwarding | Divert calls
          called: call forwarding | call divert
          asks: send my calls to another number | redirect incoming calls | set up a divert | have calls ring on my other phone | forward calls when I'm busy
        - labels: Quick responses | Quick decline messages
          called: quick responses | decline messages
          asks: edit the texts for rejecting a call | change my can't talk now message | customise canned replies | write a reply for declined calls | see the preset answers
- kind: video meetings
  names: Zoom | Meet | Webex | Jitsi Meet | GoTo
  called: video meeting | video call | conferencing
  item: meeting | call
  items: Daily standup | Client demo | Weekly sync | Design review | All hands | One on one | Spanish lesson | Board meeting | Sales training | Family catch-up | Job interview | Sprint retro
  details: Today, 2:00 PM | Starts in 10 min | 8 participants | Recurring | Hosted by you
  searches: standup | demo | interview | training | review
  create:
    labels: Schedule | Schedule a meeting | Plan meeting
    icons: calendar_add_on
    asks: book a call for later | set up a meeting for tomorrow | plan a video conference | arrange a future call | put a meeting on the calendar
  fields:
    - labels: Topic | Meeting title
      called: topic | title
      holds: item
    - labels: Date | Day
      called: date | day
      holds: date
    - labels: Start time | From
      called: start time | time
      holds: time
    - labels: Duration | Length
      called: duration | length
      options: 15 minutes | 30 minutes | 45 minutes | 1 hour
  sections:
    - labels: Meetings | Upcoming
      icons: event
      asks: see my upcoming calls | check what meetings I have | view the scheduled conferences | find my next call | open the meetings tab
    - labels: Recordings | Cloud recordings
      icons: video_library
      asks: watch a past meeting | find the recorded calls | replay yesterday's session | open saved videos | see what was recorded
    - labels: Participants | People
      icons: group
      asks: see who is in the call | check the attendee list | show everyone who joined | view the people here | find out who is attending
    - labels: Chat | In-call messages
      icons: chat
      asks: open the meeting chat | read what people typed | write to the attendees | see messages in the call | bring up the text panel
    - labels: Whiteboards | Whiteboard
      icons: draw
      asks: open the shared drawing board | sketch with the team | see my whiteboards | brainstorm on a canvas | go to the board
    - labels: History | Past meetings
      icons: history
      asks: see calls I attended | check previous meetings | view the meeting log | look up an earlier call | show finished meetings
  commands:
    - labels: New meeting | Start an instant meeting
      icons: video_call
      asks: start a call right now | host a meeting immediately | launch a video conference | open an instant room | begin a quick call
    - labels: Join with a code | Join | Join a meeting
      icons: keyboard | add_box
      asks: enter a meeting ID | get into someone else's call | type the code I was given | join using an invite | connect to a meeting by number
    - labels: Mute | Turn off microphone
      icons: mic_off
      asks: silence my mic | stop others hearing me | mute myself | cut my audio | go on mute
    - labels: Stop video | Turn off camera
      icons: videocam_off
      asks: hide my face | switch my camera off | stop showing my video | go audio only | disable the webcam
    - labels: Share screen | Present
      icons: screen_share
      asks: show my screen to everyone | start presenting | let them see my slides | broadcast my display | begin a screen share
    - labels: Raise hand | Raise my hand
      icons: back_hand
      asks: signal that I want to speak | put my hand up | ask for a turn to talk | let the host know I have a question | get in line to speak
    - labels: Leave | Leave call
      icons: call_end
      asks: hang up | exit the meeting | drop off the call | quit this conference | disconnect from the room
  item-commands:
    - labels: Copy invite link | Copy invitation
      icons: link
      asks: get the link for {item} | copy the joining info of {item} | grab the URL of {item} | put the invite to {item} on the clipboard | copy the address of {item}
    - labels: Add invitees | Invite
      icons: person_add
      asks: invite someone to {item} | add a colleague to {item} | bring more people into {item} | ask others to attend {item} | put a guest on {item}
    - labels: Add to calendar | Save to calendar
      icons: event
      asks: put {item} in my calendar | save the date of {item} | block time for {item} | add {item} to my agenda | create a calendar entry for {item}
    - labels: Cancel meeting | Delete meeting
      icons: delete
      asks: call off {item} | cancel {item} | remove {item} from the schedule | scrap {item} | delete {item} for everyone
      danger: true
  facts: Meeting ID | Host | When | Duration | Invitees
  settings:
    - labels: Audio | Audio settings
      called: audio settings | microphone options
      rows:
        - labels: Always mute my microphone | Join muted
          called: joining muted | mute on entry
          type: switch
          enable: enter calls with my mic off
          disable: enter calls with my mic live
        - labels: Noise cancellation | Suppress background noise
          called: noise cancellation | noise suppression
          summary: Filters out sound that isn't speech
          type: switch
          enable: filter out background sounds
          disable: let background sounds through
        - labels: Auto-connect to audio | Audio connection
          called: audio connection | automatic audio
          options: Off | Wi-Fi or cellular data | Call my phone
    - labels: Video | Video settings
      called: video settings | camera options
      rows:
        - labels: Mirror my video | Mirror self view
          called: video mirroring | flipped self view
          type: switch
          enable: have my video mirrored | flip my self view
          disable: stop mirroring my video | show me as others see me
        - labels: Touch up my appearance | Portrait touch-up
          called: touch-up | beauty filter
          type: switch
          enable: smooth my skin on camera
          disable: show my face unretouched
        - labels: Background | Virtual background
          called: virtual background | backdrop
          options: None | Blur | Office | Beach
