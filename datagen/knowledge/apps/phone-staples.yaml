# Private browser, app catalogue, shared drive, bedtime clock and status chat apps: their controls, settings and how people ask for them (model-labelled).
- kind: privacy browser with extensions
  names: Firefox | Firefox Focus | Firefox Nightly
  called: browser | private browser
  item: page | website
  items: Privacy tips | Tech news | Bus timetable | Sourdough guide | Open maps | Language forum | Film reviews | Hiking trails | Exchange rates | Daily crossword | Museum hours | Bike repair
  details: mozilla.org | Yesterday | 4 trackers blocked | Synced | 5 min read
  searches: ad blocker | news | maps | recipes | reviews
  facts: Address | Trackers blocked | Connection
  sections:
    - labels: Extensions | Add-ons
      icons: extension
      asks: open my extensions | see installed add-ons | manage browser plugins | go to add-ons | view the extension list
    - labels: Synced tabs | Other devices
      icons: devices
      asks: see my synced tabs | view tabs from other devices | open my desktop's tabs | go to synced pages | check tabs on my computer
    - labels: Private tabs | Private browsing
      icons: domino_mask
      asks: switch to private tabs | tap the mask icon | open private mode | see my secret tabs | go to private browsing
    - labels: Collections | My collections
      icons: folder
      asks: open my collections | see collected tabs | view saved tab sets | go to collections | browse pages I collected
    - labels: Jump back in | Continue browsing
      icons: history
      asks: jump back to my page | resume where I left | open jump back in | continue my last browsing | return to recent reading
    - labels: Shortcuts | Top sites
      icons: push_pin
      asks: see my top sites | open the shortcuts | view pinned websites | show most visited sites | go to site shortcuts
    - labels: Passwords | Saved logins
      icons: key
      asks: view saved logins | open my passwords | check stored credentials | find a site login | go to passwords
    - labels: Stories | Thought-provoking stories
      icons: article
      asks: read recommended stories | open the stories section | browse Pocket articles | see suggested reads | find a story to read
  commands:
    - labels: Reader view | Open reader view
      icons: chrome_reader_mode
      asks: switch to reader mode | show just the text | remove page clutter | open the reading view | simplify this article
    - labels: Enhanced Tracking Protection | Protections
      icons: shield
      asks: tap the shield icon | see blocked trackers | check tracking protection | view this site's protections | open the tracker panel
    - labels: Sync and save data | Sign in to sync
      icons: sync
      asks: set up sync | sync my browser data | sign in for syncing | connect my Mozilla account | start syncing bookmarks
    - labels: Customize homepage | Customize home
      icons: edit
      asks: customize the home page | change the start screen | edit homepage sections | personalize my homepage | choose what home shows
    - labels: Save as PDF | Export PDF
      icons: picture_as_pdf
      asks: save the page as PDF | make a PDF | export this to PDF | get a PDF copy | convert the page
    - labels: Scan | Scan QR code
      icons: qr_code_scanner
      asks: scan a QR code | open the code scanner | read a code with camera | scan a link | use the QR reader
    - labels: Report broken site | Report site issue
      icons: report
      asks: report this broken page | say the site isn't working | flag a website problem | report a site issue | tell them it's broken
    - labels: Open in app | Open in external app
      icons: open_in_new
      asks: open it in the app | switch to the site's app | use the native app | continue in the application | launch the matching app
    - labels: Find more extensions | Find more add-ons
      icons: add
      asks: get more extensions | look for new add-ons | browse the extension store | find other plugins | discover add-ons to install
    - labels: Quit | Quit and clear
      icons: power_settings_new
      asks: quit the browser | exit the app | end this session | close the browser completely | quit and wipe data
      danger: true
  item-commands:
    - labels: Add to shortcuts | Add to top sites
      icons: push_pin
      asks: add {item} to shortcuts | pin {item} | make {item} a top site | create a shortcut for {item} | keep {item} on the homepage
    - labels: Save to collection | Add to collection
      icons: folder
      asks: save {item} to a collection | collect {item} | put {item} in my collection | choose a collection for {item} | file {item} with others
    - labels: Send to device | Send tab
      icons: devices
      asks: send {item} to my laptop | push {item} to another device | send {item} to my computer | open {item} on my tablet | pass {item} to my desktop
    - labels: Open in private tab | Open privately
      icons: domino_mask
      asks: open {item} privately | view {item} in private mode | load {item} without history | visit {item} in secret | use a private tab for {item}
    - labels: Delete from history | Remove from history
      icons: delete
      asks: delete {item} from history | forget {item} | erase my visit to {item} | remove {item} | clear {item} from visited pages
      danger: true
    - labels: Clear cookies and site data | Clear site data
      icons: cookie
      asks: clear cookies for {item} | wipe the data of {item} | delete cookies from {item} | reset site data for {item} | remove what {item} stored
      danger: true
  settings:
    - labels: Tabs | Tab settings
      called: tab options | tab preferences
      rows:
        - labels: Tab view | Tab layout
          called: tab view | tab layout
          options: List | Grid
        - labels: Close tabs | Auto close
          called: tab closing | automatic closing
          options: Never | After one day | After one week
        - labels: Move old tabs to inactive | Inactive tabs
          called: inactive tabs | old tab sorting
          type: switch
          enable: have old tabs moved aside | tuck away pages I have not used lately
          disable: stop moving my old tabs | keep all open pages together
    - labels: Customize | Appearance
      called: customization | look settings
      rows:
        - labels: Toolbar location | Address bar location
          called: toolbar position | address bar position
          options: Top | Bottom
        - labels: Pull to refresh | Swipe to reload
          called: pull to refresh | refresh gesture
          type: switch
          enable: reload when I swipe down | let me drag the page to update it
          disable: stop refreshing when I pull down | don't update the page when I drag it
        - labels: Scroll to hide toolbar | Hide toolbar
          called: toolbar hiding | auto hiding bar
          type: switch
          enable: have the toolbar hidden as I scroll | give pages more room while I read
          disable: stop hiding the toolbar | keep the address bar in view
- kind: apps games and books catalogue
  names: Play Store | Google Play | Galaxy Store
  called: store | app market
  item: app | game
  items: Sudoku Master | Photo Lab | Step Counter | Word Quest | Budget Buddy | Sky Racer | Sleep Sounds | PDF Tools | Chess Club | Farm Story | Metro Map | Piano Keys
  details: 4.5 stars | 48 MB | Installed | Contains ads | 10M+ downloads
  searches: puzzle | photo editor | vpn | racing | fitness
  facts: Rating | Downloads | Version
  sections:
    - labels: Games | Games tab
      icons: sports_esports
      asks: open the games tab | browse games | find something to play | go to gaming | see mobile games
    - labels: Apps | Apps tab
      icons: apps
      asks: open the apps tab | browse applications | go to apps | see available apps | switch to the app section
    - labels: Books | Ebooks
      icons: book
      asks: open the books tab | browse ebooks | find something to read | go to the bookstore | see books for sale
    - labels: Top charts | Charts
      icons: leaderboard
      asks: see the top charts | view most downloaded apps | open the rankings | check top ranked apps | go to charts
    - labels: Kids | Children
      icons: child_care
      asks: see apps for kids | open the children's section | browse child friendly games | go to kids | find teacher approved apps
    - labels: Manage apps & device | My apps
      icons: phone_android
      asks: manage my apps | see installed apps | open app management | view apps on this device | check what I've installed
    - labels: Payments & subscriptions | Payments
      icons: payment
      asks: open my payments | view my subscriptions | see payment methods | check billing options | go to payment details
    - labels: Play Points | Points
      icons: loyalty
      asks: check my points | open Play Points | see my rewards | view points balance | go to point perks
  commands:
    - labels: Update all | Update all apps
      icons: update
      asks: update all my apps | install every update | get all latest versions | run pending updates | update everything
    - labels: Check for updates | Check updates
      icons: refresh
      asks: look for new updates | check if updates exist | refresh the update list | see if anything's outdated | check for newer versions
    - labels: Redeem code | Redeem gift code
      icons: redeem
      asks: redeem a gift card | enter a promo code | use my voucher | apply a gift code | open the redeem option
    - labels: Play Protect | Scan apps
      icons: verified_user
      asks: scan for harmful apps | open Play Protect | run a security check | check app safety | look for malware
    - labels: Play Pass | Try Play Pass
      icons: confirmation_number
      asks: try Play Pass | see the pass offer | get ad-free games | join the game pass | open the pass plan
    - labels: Top free | Free
      asks: show top free apps | list the free ones | filter by free | see no cost apps | pick the free chart
    - labels: Top paid | Paid
      asks: show top paid apps | list the paid ones | filter by paid | see apps that cost money | pick the paid chart
    - labels: Editors' Choice | Editors' picks
      icons: verified
      asks: see editor picks | show editors' choice apps | view handpicked apps | filter by editor's choice | browse staff favorites
    - labels: Set budget | Budget & history
      icons: savings
      asks: set a spending budget | limit my monthly spend | add a budget | change my budget | cap app spending
    - labels: Cancel all | Stop all downloads
      icons: close
      asks: cancel all downloads | stop the updates | halt everything downloading | cancel pending installs | abort the download queue
  item-commands:
    - labels: Install | Get
      icons: download
      asks: install {item} | download {item} | get {item} on my phone | tap install for {item} | add {item} to my device
    - labels: Uninstall | Remove app
      icons: delete
      asks: uninstall {item} | remove {item} | delete {item} from my phone | get rid of {item} | take {item} off the device
      danger: true
    - labels: Add to wishlist | Wishlist
      icons: bookmark_add
      asks: wishlist {item} | save {item} for later | add {item} to my wishlist | bookmark {item} | put {item} on my wish list
    - labels: Ratings and reviews | See all reviews
      icons: star
      asks: read reviews of {item} | see ratings for {item} | check opinions on {item} | view all reviews for {item} | open user feedback on {item}
    - labels: Data safety | Data practices
      icons: security
      asks: check data safety of {item} | see what {item} collects | view privacy details of {item} | read how {item} shares data | open safety info for {item}
    - labels: Pre-register | Register early
      icons: event
      asks: pre-register for {item} | sign up early for {item} | reserve {item} | get {item} at launch | register for {item}
  settings:
    - labels: Network preferences | Network
      called: network settings | download options
      rows:
        - labels: Auto-update apps | Automatic updates
          called: auto updates | app updating
          options: Over any network | Over Wi-Fi only | Don't auto-update apps
        - labels: Auto-play videos | Video autoplay
          called: video autoplay | preview playing
          type: switch
          enable: play videos automatically | let clips start by themselves
          disable: stop videos playing automatically | wait for my tap before starting clips
        - labels: App download preference | Downloads
          called: download preference | download network
          options: Any network | Wi-Fi only | Ask me every time
    - labels: Purchase verification | Authentication
      called: verification settings | purchase security
      rows:
        - labels: Biometric verification | Use fingerprint
          called: biometrics | fingerprint purchases
          type: switch
          enable: verify me with my fingerprint | let me confirm purchases by touch
          disable: stop verifying me biometrically | ask for my password instead
        - labels: Verification frequency | Require authentication
          called: verification frequency | password prompts
          options: Always | Every 30 minutes | Never
        - labels: Purchase approvals | Approve purchases
          called: purchase approvals | family approval
          type: switch
          enable: have purchases approved first | make my kids ask before buying
          disable: i don't need to approve purchases | let my kids buy without asking
- kind: shared documents drive
  names: Google Drive | Drive | OneDrive
  called: drive | cloud storage
  item: file | document
  items: Budget 2025 | Resume | Lease agreement | Class notes | Pitch deck | Tax return | Guest list | Project plan | Scanned receipt | Travel plan | Essay draft | Price list
  details: Modified Mar 3 | You opened | 2.4 MB | Shared | Available offline
  searches: resume | budget | pdf | invoice | slides
  facts: Type | Owner | Modified
  create:
    labels: New folder | Create folder
    icons: create_new_folder
    asks: create a folder | make a new folder | add a directory | start another folder | set up a folder
  fields:
    - labels: Folder name | Untitled folder
      called: name | folder name
      holds: item
    - labels: Description | Add a description
      called: description | note
      holds: sentence
  sections:
    - labels: My Drive | Files
      icons: folder
      asks: open my drive | see all my files | go to the files tab | browse my folders | view my own documents
    - labels: Shared with me | Shared
      icons: group
      asks: see files shared with me | open the shared tab | view what others sent | check shared documents | go to shared files
    - labels: Starred | Favorites
      icons: star
      asks: open starred files | see my favorites | view documents I starred | go to the star tab | show files with stars
    - labels: Recent | Recent files
      icons: schedule
      asks: see recent files | open lately used documents | view what I last opened | go to recents | show the latest files
    - labels: Offline | Offline files
      icons: offline_pin
      asks: see offline files | open files without internet | view what's stored locally | go to offline | check documents kept offline
    - labels: Computers | My computers
      icons: computer
      asks: see files from my PC | open the computers tab | view synced desktop folders | browse my laptop's files | go to computers
    - labels: Backups | Device backups
      icons: backup
      asks: view my backups | check the phone backup | open device backups | see backed up devices | go to backups
    - labels: Storage | Storage used
      icons: cloud
      asks: check my storage | see how much space remains | view storage usage | open the storage page | see space used
  commands:
    - labels: Upload | Upload file
      icons: upload
      asks: upload a file | add a file from phone | put a document online | choose the upload option | send a file to Drive
    - labels: Scan | Scan document
      icons: document_scanner
      asks: scan a document | capture a paper | scan my receipt | use the camera scanner | digitize a page
    - labels: Google Docs | New document
      icons: description
      asks: create a new doc | start a text document | choose Google Docs | write a blank document | make a doc file
    - labels: Google Sheets | New spreadsheet
      icons: table_chart
      asks: create a spreadsheet | start a new sheet | choose Google Sheets | make a blank table | add a sheet file
    - labels: Google Slides | New presentation
      icons: slideshow
      asks: create a presentation | start new slides | choose Google Slides | make a slide deck | begin a slideshow
    - labels: Grid view | Show as grid
      icons: grid_view
      asks: switch to grid layout | show files as tiles | view thumbnails | change to a grid | display in grid form
    - labels: Last modified | Date modified
      icons: sort
      asks: sort by modified date | order by latest edit | show newest changes first | arrange by last modified | sort by modification
    - labels: File type | Type
      icons: filter_list
      asks: filter by file type | show only PDFs | choose a type | narrow by format | open the type filter
    - labels: Select all | Select everything
      icons: select_all
      asks: select all files | tick every file | highlight everything | choose all items | mark all of them
    - labels: Empty trash | Empty bin
      icons: delete_forever
      asks: empty the trash | clear the bin | erase trashed files forever | purge deleted files | clean out the trash
      danger: true
  item-commands:
    - labels: Manage access | Who has access
      icons: group
      asks: manage access to {item} | see who can open {item} | change permissions of {item} | restrict {item} | control who views {item}
    - labels: Make available offline | Available offline
      icons: offline_pin
      asks: make {item} available offline | keep {item} offline | use {item} without internet | store {item} locally | turn on offline for {item}
    - labels: Rename | Change name
      icons: edit
      asks: rename {item} | change the name of {item} | give {item} a new title | edit the filename of {item} | retitle {item}
    - labels: Send a copy | Export copy
      icons: send
      asks: send a copy of {item} | export {item} | send {item} as an attachment | pass on a copy of {item} | email a copy of {item}
    - labels: Details & activity | View information
      icons: info
      asks: see details of {item} | check activity on {item} | view info about {item} | see who edited {item} | open properties of {item}
    - labels: Open with | Open in
      icons: open_with
      asks: open {item} with another app | choose an app for {item} | view {item} elsewhere | pick a viewer for {item} | launch {item} in something else
  settings:
    - labels: Data usage | Transfers
      called: data settings | transfer options
      rows:
        - labels: Transfer files only over Wi-Fi | Wi-Fi only
          called: wifi only transfers | wifi uploads
          type: switch
          enable: wait for Wi-Fi before transferring | never move files on mobile data
          disable: allow transfers without Wi-Fi | move files on any connection
        - labels: Cache size | Document cache
          called: cache size | cache limit
          options: 250 MB | 500 MB | 1 GB
        - labels: Pause uploads on low battery | Save battery
          called: upload pausing | battery saving
          type: switch
          enable: have uploads paused when the battery is low | hold backups if my phone is nearly dead
          disable: keep uploading when the battery is low | back up even if my phone is nearly dead
    - labels: Notification settings | File alerts
      called: file notifications | alert options
      rows:
        - labels: Shared items | New shares
          called: share alerts | shared item notices
          type: switch
          enable: tell me when someone shares an item | let me know when I get a file
          disable: stop telling me when people share things | no more pings about files I am given
        - labels: Comments | Comment alerts
          called: comment notifications | comment alerts
          type: switch
          enable: tell me when someone has commented | I want to hear about feedback on my files
          disable: don't tell me who commented | no more pings about feedback on my files
        - labels: Access requests | Requests for access
          called: access requests | permission alerts
          type: switch
          enable: tell me when someone requests access | let me know who wants to open my files
          disable: don't tell me who requested access | no more pings from people wanting my files
- kind: alarm clock with bedtime
  names: Clock | Google Clock | Alarm Clock
  called: clock | alarm
  item: alarm | wake-up alarm
  items: Wake up | Gym | School run | Medicine | Nap | Early shift | Weekend | Walk the dog | Bins out | Lunch break | Study | Catch the bus
  details: 7:00 AM | Every day | Tomorrow | Mon to Fri | Not scheduled
  searches: London | Tokyo | New York | Sydney | Paris
  facts: Time | Repeat | Sound
  create:
    labels: Add alarm | New alarm
    icons: add
    asks: add an alarm | set a new alarm | tap plus for an alarm | create a wake-up call | make another alarm
  fields:
    - labels: Label | Alarm name
      called: label | name
      holds: item
    - labels: Select time | Time
      called: time | alarm time
      holds: time
  sections:
    - labels: Alarm | Alarms
      icons: alarm
      asks: open the alarm tab | see my alarms | go to alarms | view the alarm list | check when I wake
    - labels: Clock | World clock
      icons: schedule
      asks: open the world clock | see time in other cities | go to the clock tab | check the current time | view world times
    - labels: Timer | Timers
      icons: hourglass_empty
      asks: open the timer | go to the countdown | switch to timers | tap the hourglass tab | view running timers
    - labels: Stopwatch | Stop watch
      icons: timer
      asks: open the stopwatch | measure elapsed time | go to the stopwatch tab | time my run | switch to stop watch
    - labels: Bedtime | Sleep schedule
      icons: bedtime
      asks: open bedtime | see my sleep schedule | go to the bed tab | check when to sleep | view the bedtime routine
    - labels: Sleep sounds | Listen to sleep sounds
      icons: music_note
      asks: open sleep sounds | find soothing audio | choose sounds for sleeping | browse calming noises | listen to something relaxing
    - labels: Recent bedtime activity | Sleep activity
      icons: bar_chart
      asks: see bedtime activity | check my time in bed | view sleep stats | review night phone use | open recent activity
    - labels: Screen saver | Night clock
      icons: nightlight
      asks: open the screen saver | show the night clock | display a fullscreen clock | start the screensaver | use it as bedside clock
  commands:
    - labels: Start | Start timer
      icons: play_arrow
      asks: start the timer | begin the countdown | press play | start counting | get it running
    - labels: Pause | Pause timer
      icons: pause
      asks: pause the timer | hold the countdown | stop it for now | tap pause | freeze the count
    - labels: Reset | Reset timer
      icons: restart_alt
      asks: reset the stopwatch | go back to zero | clear the elapsed time | reset the countdown | set it back
    - labels: Lap | Add lap
      icons: flag
      asks: record a lap | mark a split | tap the lap button | note this lap time | add another lap
    - labels: +1:00 | Add 1 minute
      icons: more_time
      asks: add one minute | extend the timer | give it another minute | add sixty seconds | increase the countdown
    - labels: Add city | Add a city
      icons: add_location
      asks: add a city clock | add another time zone | include a new city | track another place's time | pick a city
    - labels: Switch to text input mode | Keyboard input
      icons: keyboard
      asks: type the time instead | tap the keyboard icon | enter the time manually | switch to text entry | use keyboard input
    - labels: AM | a.m.
      asks: select AM | make it morning | choose before noon | switch to AM | set it to a.m.
    - labels: PM | p.m.
      asks: select PM | make it evening | choose afternoon | switch to PM | set it to p.m.
    - labels: Snooze | Snooze alarm
      icons: snooze
      asks: snooze the alarm | ring again later | sleep a bit longer | hit snooze | delay the ringing
  item-commands:
    - labels: Add label | Label
      icons: label
      asks: label {item} | name {item} | add a label to {item} | rename {item} | give {item} a title
    - labels: Alarm sound | Ringtone
      icons: notifications_active
      asks: change the sound of {item} | pick a tone for {item} | set the ringtone of {item} | choose music for {item} | select how {item} sounds
    - labels: Pause alarm | Pause for dates
      icons: pause_circle
      asks: pause {item} for some days | suspend {item} | hold {item} over vacation | pick pause dates for {item} | put {item} on hold
    - labels: Schedule alarm | Set date
      icons: event
      asks: schedule {item} | choose a date for {item} | set the day of {item} | plan {item} ahead | make {item} ring another date
    - labels: Dismiss | Dismiss now
      icons: alarm_off
      asks: dismiss {item} | skip {item} once | stop {item} ringing | cancel the upcoming {item} | dismiss {item} early
    - labels: Delete | Delete alarm
      icons: delete
      asks: delete {item} | remove {item} | get rid of {item} | erase {item} | trash {item}
      danger: true
  settings:
    - labels: Alarms | Alarm settings
      called: alarm options | alarm preferences
      rows:
        - labels: Silence after | Auto silence
          called: silence time | ring duration
          options: 1 minute | 10 minutes | Never
        - labels: Snooze length | Snooze time
          called: snooze length | snooze duration
          options: 5 minutes | 10 minutes | 15 minutes
        - labels: Gradually increase volume | Fade in
          called: gradual volume | rising volume
          type: switch
          enable: make the alarm get gradually louder | wake me gently
          disable: stop fading the alarm in | ring at full loudness right away
    - labels: Clock | Clock display
      called: clock settings | clock options
      rows:
        - labels: Style | Clock style
          called: clock style | clock face
          options: Analog | Digital
        - labels: Display time with seconds | Show seconds
          called: seconds display | seconds
          type: switch
          enable: have the seconds displayed | I want the clock as exact as possible
          disable: stop displaying seconds | just hours and minutes
        - labels: Automatic home clock | Home clock
          called: home clock | home time
          type: switch
          enable: show the time at home automatically | add my own city's hour when I travel
          disable: stop adding a clock for home | only show local time when I travel
- kind: phone number chat with statuses
  names: WhatsApp | WhatsApp Business | Viber
  called: chat | messaging
  item: chat | conversation
  items: Family | Mom | Work team | Football lads | Neighbors | School parents | Dad | Trip planning | Landlord | Cousins | Gym buddies | Study group
  details: typing... | Yesterday | Photo | Voice message | 3 unread
  searches: address | photos | birthday | link | dinner
  facts: Last seen | About | Members
  sections:
    - labels: Chats | All chats
      icons: chat
      asks: open the chats tab | see my conversations | go to chats | view all messages | return to the chat list
    - labels: Updates | Status
      icons: update
      asks: see status updates | open the updates tab | view friends' statuses | go to status | check new stories
    - labels: Communities | Community
      icons: groups
      asks: open communities | see my community groups | go to the community tab | view joined communities | browse my communities
    - labels: Calls | Call log
      icons: call
      asks: open the calls tab | see missed calls | view call history | check who called | go to recent calls
    - labels: Archived | Archived chats
      icons: archive
      asks: see archived chats | open the archive | view chats I put away | find an archived conversation | go to archived
    - labels: Starred messages | Starred
      icons: star
      asks: see starred messages | open messages I saved | view my starred list | find marked messages | go to starred
    - labels: Linked devices | Devices
      icons: devices
      asks: see linked devices | check where I'm logged in | open WhatsApp Web devices | view connected computers | manage device links
    - labels: Channels | Find channels
      icons: campaign
      asks: browse channels | find channels to follow | open the channel list | explore public channels | go to channels
  commands:
    - labels: New group | Create group
      icons: group_add
      asks: create a group | start a group chat | make a new group | chat with several people | set up a group
    - labels: New broadcast | Broadcast list
      icons: campaign
      asks: create a broadcast | message many contacts separately | start a broadcast list | make a new broadcast | send a mass message
    - labels: Add status | My status
      icons: add_circle
      asks: add a status | update my status | share a new story | put up a status | create a status update
    - labels: Camera | Open camera
      icons: photo_camera
      asks: take a photo | open the camera | tap the camera icon | snap a picture | capture an image
    - labels: Voice message | Record
      icons: mic
      asks: record a voice note | tap the microphone | make an audio message | speak my message | start voice recording
    - labels: Location | Share location
      icons: location_on
      asks: share my location | show where I am | attach a location | choose live location | drop a map pin
    - labels: Poll | Create poll
      icons: poll
      asks: create a poll | start a vote | ask the group to vote | add a poll | make a survey
    - labels: Document | Attach document
      icons: description
      asks: attach a document | pick a PDF | choose a file to share | add a document | select the document option
    - labels: Create call link | New call link
      icons: link
      asks: create a call link | get a link for calling | make a joinable call | generate a call invite | share a calling link
    - labels: Unread | Unread chats
      icons: mark_chat_unread
      asks: show unread chats | filter by unread | see messages not yet read | list only unread ones | tap the unread filter
  item-commands:
    - labels: Video call | Start video call
      icons: videocam
      asks: video call {item} | start a video chat with {item} | call {item} on camera | see {item} face to face | make a video call to {item}
    - labels: Media, links, and docs | Media
      icons: perm_media
      asks: see media in {item} | view photos from {item} | open shared docs of {item} | find links in {item} | browse files from {item}
    - labels: Disappearing messages | Message timer
      icons: timer
      asks: make messages vanish in {item} | set a timer for {item} | auto delete messages in {item} | use disappearing messages with {item} | let texts expire in {item}
    - labels: Chat lock | Lock chat
      icons: lock
      asks: lock {item} | protect {item} with fingerprint | secure {item} | put a lock on {item} | keep {item} private
    - labels: Export chat | Export
      icons: ios_share
      asks: export {item} | save {item} as a file | get a transcript of {item} | export the history of {item} | make a text copy of {item}
    - labels: Clear chat | Clear messages
      icons: delete_sweep
      asks: clear {item} | wipe messages in {item} | empty {item} | erase the history of {item} | delete all texts in {item}
      danger: true
  settings:
    - labels: Privacy | Privacy settings
      called: privacy options | who sees my info
      rows:
        - labels: Last seen and online | Last seen
          called: last seen | online status
          options: Everyone | My contacts | Nobody
        - labels: Read receipts | Blue ticks
          called: read receipts | blue ticks
          type: switch
          enable: let people see I have read their messages | I want senders to know I saw it
          disable: don't reveal that I have read a message | let me view chats unnoticed
        - labels: Silence unknown callers | Unknown callers
          called: unknown caller silencing | muting strangers
          type: switch
          enable: keep unknown calls silent | don't ring for strangers
          disable: stop silencing unknown calls | let strangers ring through
    - labels: Chats | Chat settings
      called: chat options | chat preferences
      rows:
        - labels: Enter is send | Enter to send
          called: enter key sending | enter is send
          type: switch
          enable: have messages sent when I hit enter | make the return key post my text
          disable: stop sending when I hit enter | make the return key add a new line
        - labels: Media visibility | Show media in gallery
          called: media visibility | chat media in gallery
          type: switch
          enable: make chat media visible in my gallery | put received photos in my camera roll
          disable: make chat media invisible in my gallery | keep received photos out of my camera roll
        - labels: Font size | Text size
          called: font size | text size
          options: Small | Medium | Large
