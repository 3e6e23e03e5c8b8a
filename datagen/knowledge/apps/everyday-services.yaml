# Labelled mail, agenda, photo backup, video channel and browser apps: their controls, settings and how people ask for them (model-labelled).
- kind: tabbed inbox mail
  names: Gmail | Gmail Go | Mail
  called: mail | email
  item: email | conversation
  items: "Security alert | Your trip receipt | Re: Budget review | Lunch on Friday | Order confirmed | Payment due | Class schedule | Job application | Holiday photos | Lease renewal | Meeting minutes | Spring sale"
  details: 9:14 AM | 2 new | Mar 4 | Draft | 1 attachment
  searches: tickets | statement | resume | order | lease
  facts: From | To | Date
  create:
    labels: Compose | New mail
    icons: edit
    asks: compose a new mail | tap the pencil to write | start an email | write a fresh mail | open the compose screen
  fields:
    - labels: Subject | Add subject
      called: subject | subject line
      holds: item
    - labels: To | Recipient
      called: recipient | receiver
      holds: email
  sections:
    - labels: Primary | Primary inbox
      icons: inbox
      asks: open primary mails | go to the main inbox | view the primary tab | see my personal mail | show the primary category
    - labels: Promotions | Promos
      icons: sell
      asks: open promotional mails | check offer emails | go to promotions | see marketing mail | view the promo tab
    - labels: Social | Social mail
      icons: group
      asks: open social emails | see mail from social networks | go to the social category | check social media mails | view the social tab
    - labels: Updates | Update mail
      icons: info
      asks: view update emails | open the updates category | see automated confirmations | go to updates | check mails under updates
    - labels: Snoozed | Snoozed mail
      icons: schedule
      asks: see snoozed emails | open mails I postponed | go to the snooze folder | check mail put off for later | view what I snoozed
    - labels: Important | Priority
      icons: label_important
      asks: open important mails | see high priority emails | go to the important label | show mails that matter most | check the important folder
    - labels: Outbox | Queued
      icons: outbox
      asks: check the outbox | see mails waiting to send | open queued emails | find mail stuck sending | go to my outbox
    - labels: All mail | All messages
      icons: mail
      asks: show all my emails | open every mail together | go to all mail | find archived mails too | list the whole mailbox
  commands:
    - labels: Attach file | Attach
      icons: attach_file
      asks: add an attachment | tap the paperclip | attach a document | include a file | attach the PDF
    - labels: Insert from Drive | Drive file
      icons: add_to_drive
      asks: insert a Drive document | pick from Google Drive | add a cloud file | link something from Drive | choose the Drive option
    - labels: Schedule send | Send later
      icons: schedule_send
      asks: schedule this email | send it tomorrow morning | pick a sending time | delay the mail | set it to go later
    - labels: Confidential mode | Confidential
      icons: lock_clock
      asks: make the mail confidential | set an email expiry | stop recipients forwarding it | use confidential mode | protect it with a passcode
    - labels: Save draft | Save as draft
      icons: draft
      asks: save it in drafts | keep the unfinished mail | store this as a draft | save without sending | keep the draft
    - labels: Discard | Discard draft
      icons: delete
      asks: discard this mail | throw away the draft | drop what I wrote | delete the draft | scrap this message
      danger: true
    - labels: Add from Contacts | Choose contacts
      icons: contacts
      asks: pick a saved contact | add a recipient from contacts | open the address book | choose who gets it | select from my contacts
    - labels: Add Cc/Bcc | Cc/Bcc
      icons: expand_more
      asks: show the cc field | add a blind copy | expand the recipient fields | copy someone in | open bcc
    - labels: Manage your Google Account | Google Account
      icons: account_circle
      asks: manage my account | open Google account details | view my account info | go to account management | edit my Google profile
    - labels: Empty spam now | Delete all spam
      icons: delete_sweep
      asks: clear the spam folder | delete all junk mail | empty my spam | wipe the junk | remove every spam message
      danger: true
  item-commands:
    - labels: Reply all | Reply to all
      icons: reply_all
      asks: reply to everyone on {item} | answer all on {item} | respond to the group in {item} | write back to all about {item} | use reply all on {item}
    - labels: Change labels | Label as
      icons: label
      asks: label {item} | change the label of {item} | tag {item} | add a label to {item} | relabel {item}
    - labels: Move to | Move
      icons: drive_file_move
      asks: move {item} | put {item} in another folder | shift {item} elsewhere | change the folder of {item} | move {item} to a folder
    - labels: Mute | Mute thread
      icons: volume_off
      asks: mute {item} | silence {item} | ignore replies to {item} | stop alerts for {item} | quiet the thread {item}
    - labels: Add star | Star
      icons: star
      asks: star {item} | mark {item} with a star | add {item} to starred | tap the star on {item} | make {item} starred
    - labels: Print | Print all
      icons: print
      asks: print {item} | get a printout of {item} | send {item} to the printer | make a paper copy of {item} | open printing for {item}
  settings:
    - labels: General settings | General
      called: general options | basic settings
      rows:
        - labels: Auto-advance | After archiving
          called: auto advance | next screen
          options: Newer | Older | Conversation list
        - labels: Conversation list density | Density
          called: list density | row spacing
          options: Default | Comfortable | Compact
        - labels: Auto-fit messages | Fit to screen
          called: auto fit | message shrinking
          type: switch
          enable: make messages fit the screen | shrink wide emails
          disable: stop fitting messages to the screen | show emails at original size
    - labels: Smart features | Smart tools
      called: smart settings | writing help
      rows:
        - labels: Smart Compose | Writing suggestions
          called: smart compose | predictive writing
          type: switch
          enable: suggest words while I'm composing | finish my sentences for me
          disable: stop suggesting as I compose | let me write without predictions
        - labels: Smart Reply | Suggested replies
          called: smart reply | quick answers
          type: switch
          enable: suggest replies for me | offer ready-made answers
          disable: stop suggesting replies | no more canned answers
        - labels: Nudges | Reply nudges
          called: nudges | follow-up hints
          type: switch
          enable: nudge me to reply | bring back emails I forgot to answer
          disable: stop nudging me | don't resurface unanswered mail
- kind: agenda with tasks and invitations
  names: Google Calendar | Calendar | Business Calendar
  called: calendar | agenda
  item: event | meeting
  items: Dentist | Team standup | Yoga class | Parents evening | Car service | Book club | Project review | Haircut | Flight to Denver | Dinner party | Piano lesson | Tax deadline
  details: All day | 10 - 11 AM | Repeats weekly | 3 guests | Room 4
  searches: dentist | birthday | review | flight | lunch
  facts: Time | Location | Organizer
  create:
    labels: Event | New event
    icons: add | event
    asks: create an event | add a new appointment | tap plus to add an event | set up a meeting | make a calendar entry
  fields:
    - labels: Add title | Title
      called: title | event name
      holds: item
    - labels: Add location | Location
      called: location | place
      holds: address
  sections:
    - labels: Schedule | Agenda
      icons: view_agenda
      asks: open schedule view | list upcoming events | see my agenda | show events as a list | go to my schedule
    - labels: Day | Day view
      icons: calendar_view_day
      asks: show a single day | switch to daily view | view by day | see one day by hour | open the day layout
    - labels: 3 days | 3-day view
      icons: view_column
      asks: show three days | switch to three day view | see the next few days | pick the 3 day layout | view 3 days together
    - labels: Week | Week view
      icons: calendar_view_week
      asks: show the whole week | switch to weekly view | see seven days | view by week | open the weekly calendar
    - labels: Month | Month view
      icons: calendar_view_month
      asks: see the full month | switch to monthly view | open the month grid | view by month | show the monthly calendar
    - labels: Tasks | My Tasks
      icons: task_alt
      asks: open my tasks | see the to-dos | view the task list | check pending tasks | go to tasks
    - labels: Birthdays | Birthday calendar
      icons: cake
      asks: see upcoming birthdays | open the birthday list | check whose birthday is next | view contacts' birthdays | go to birthdays
    - labels: Holidays | Public holidays
      icons: flag
      asks: view the holidays | see national days off | open the holiday calendar | check festival dates | list public holidays
  commands:
    - labels: Jump to today | Today
      icons: today
      asks: go to today's date | return to today | show the current date | jump back to now | tap the today icon
    - labels: Refresh | Sync now
      icons: refresh
      asks: refresh the calendar | sync my events | reload the events | fetch the latest changes | update the calendar
    - labels: Out of office | Add out of office
      icons: event_busy
      asks: mark me out of office | block my vacation time | show that I am away | add time off | set an absence
    - labels: Working location | Set working location
      icons: home_work
      asks: set where I work | mark working from home | add my work location | change my workplace | say where I'll be working
    - labels: Focus time | Add focus time
      icons: headphones
      asks: block time to focus | add a focus block | reserve deep work hours | schedule focus time | set aside quiet time
    - labels: Add people | Add guests
      icons: group_add
      asks: invite guests | add attendees | invite people to it | choose the participants | add someone as a guest
    - labels: Add video conferencing | Add Google Meet
      icons: videocam
      asks: add a video call | attach a Meet link | make it an online meeting | include video conferencing | add a conference link
    - labels: Add notification | Add reminder
      icons: notifications
      asks: set a reminder | add an alert | remind me beforehand | add another notification | get notified before it starts
    - labels: Does not repeat | Repeat
      icons: repeat
      asks: make it recurring | open repeat options | set the repetition | change how often it repeats | repeat the event
    - labels: Next month | Following month
      icons: chevron_right
      asks: go to next month | move a month ahead | show the coming month | advance one month | flip to the following month
  item-commands:
    - labels: Yes | Going
      icons: check
      asks: accept {item} | say yes to {item} | confirm I'm going to {item} | attend {item} | RSVP yes for {item}
    - labels: No | Decline
      icons: close
      asks: decline {item} | say no to {item} | turn down {item} | reject the invite to {item} | RSVP no for {item}
    - labels: Maybe | Tentative
      asks: answer maybe to {item} | mark {item} tentative | say I might attend {item} | tentatively accept {item} | reply unsure to {item}
    - labels: Duplicate | Make a copy
      icons: content_copy
      asks: duplicate {item} | copy {item} | clone {item} | make another like {item} | create a duplicate of {item}
    - labels: Propose a new time | Suggest time
      icons: schedule
      asks: propose another time for {item} | ask to reschedule {item} | suggest a slot for {item} | request moving {item} | offer a different time for {item}
    - labels: Email guests | Message guests
      icons: mail
      asks: email the guests of {item} | write to attendees of {item} | mail everyone in {item} | contact guests of {item} | message invitees of {item}
  settings:
    - labels: General | Calendar view
      called: general settings | view options
      rows:
        - labels: Start of the week | Week starts on
          called: first weekday | week start
          options: Saturday | Sunday | Monday
        - labels: Show week number | Week numbers
          called: week numbers | week count
          type: switch
          enable: number the weeks | let me see which week of the year it is
          disable: hide week numbers | don't count the weeks
        - labels: Show declined events | Declined events
          called: declined events | rejected invites
          type: switch
          enable: show events I declined | keep rejected invites visible
          disable: hide what I declined | drop meetings I said no to
    - labels: Events | Event settings
      called: event options | event defaults
      rows:
        - labels: Default event duration | Default length
          called: event length | meeting duration
          options: 15 minutes | 30 minutes | 60 minutes
        - labels: Events from Gmail | Show events from Gmail
          called: Gmail events | events from mail
          type: switch
          enable: add Gmail events to my calendar | pull in bookings from my mail
          disable: hide Gmail events | keep emailed bookings off my calendar
        - labels: Use device time zone | Device time zone
          called: phone time zone | local time zone
          type: switch
          enable: follow my device's time zone | use local time wherever I am
          disable: stop using the device time zone | let me pick a fixed zone
- kind: cloud photo backup
  names: Google Photos | Photos | Amazon Photos
  called: photos | photo backup
  item: photo | picture
  items: Beach sunset | Birthday cake | Mountain hike | Graduation | New puppy | City skyline | Picnic | Snow day | Road trip | Garden roses | Wedding dance | Lake view
  details: Backed up | 3.2 MB | June 12 | Shared | 2 years ago
  searches: dogs | beach | selfies | food | cars
  facts: Date taken | Size | Camera
  sections:
    - labels: Photos | All photos
      icons: photo
      asks: open the photos tab | see all my pictures | go to the photo timeline | show recent photos | view the main gallery
    - labels: Memories | Moments
      icons: auto_awesome
      asks: view my memories | see past years' highlights | open the memory tab | relive old moments | go to memories
    - labels: Collections | Library
      icons: photo_library
      asks: open the library | browse my collections | see my albums | go to the collection tab | view photo folders
    - labels: Sharing | Shared
      icons: group
      asks: see shared albums | open the sharing tab | view what friends shared | check pictures sent to me | go to shared photos
    - labels: People & pets | People
      icons: face
      asks: browse photos by face | open people and pets | see face groups | find pictures by person | view pet groups
    - labels: Places | Your map
      icons: map
      asks: see photos on a map | browse by location | open places | view where pictures were taken | show my photo map
    - labels: Locked Folder | Locked
      icons: lock
      asks: open the locked folder | see my private photos | go to protected pictures | view locked items | access the secure folder
    - labels: Screenshots | Screen captures
      icons: screenshot
      asks: open my screenshots | see captured screens | go to the screenshot folder | view screen grabs | show only screenshots
  commands:
    - labels: Free up space | Free up space on this device
      icons: cleaning_services
      asks: free some phone storage | clear backed up copies | make more space | remove local copies | free up memory
      danger: true
    - labels: Collage | New collage
      icons: dashboard
      asks: make a collage | combine photos in a grid | create a photo collage | put pictures side by side | open the collage maker
    - labels: Highlight video | Movie
      icons: movie
      asks: create a highlight video | make a movie | turn photos into a video | start a highlight reel | build a film with music
    - labels: Animation | New animation
      icons: animation
      asks: create an animation | make a GIF | animate my photos | build a looping picture | choose the animation tool
    - labels: Cinematic photo | Cinematic
      icons: 3d_rotation
      asks: make a cinematic picture | add a 3D effect | choose cinematic | give a photo depth | try the cinematic effect
    - labels: New album | Create album
      icons: add
      asks: create an album | start a new album | make a photo album | add another album | set up an empty album
    - labels: Share with partner | Partner sharing
      icons: swap_horiz
      asks: set up partner sharing | share with my spouse | add a partner | give my partner access | auto share to my partner
    - labels: Print store | Order prints
      icons: shopping_bag
      asks: order photo prints | open the print shop | buy a photo book | get pictures printed | shop canvas prints
    - labels: Get more storage | Buy storage
      icons: cloud
      asks: upgrade my storage | buy extra cloud space | see storage plans | increase the storage | get a bigger plan
    - labels: Import photos | Import from other places
      icons: download
      asks: import my pictures | bring in outside photos | copy from a camera | transfer photos in | open import options
  item-commands:
    - labels: Lens | Google Lens
      icons: center_focus_weak
      asks: scan {item} with Lens | identify what's in {item} | search visually with {item} | use Lens on {item} | look up objects in {item}
    - labels: Add to album | Add to
      icons: playlist_add
      asks: put {item} in an album | add {item} to my album | choose an album for {item} | file {item} into an album | include {item} in an album
    - labels: Use as | Set as
      icons: wallpaper
      asks: set {item} as wallpaper | use {item} as background | make {item} my profile photo | use {item} as contact picture | put {item} on my home screen
    - labels: Back up now | Back up
      icons: backup
      asks: back up {item} | upload {item} | save {item} to the cloud | make a backup of {item} | sync {item} online
    - labels: Move to Archive | Archive
      icons: archive
      asks: archive {item} | hide {item} from the timeline | send {item} to the archive | put {item} away | move {item} into archives
    - labels: Delete from device | Delete device copy
      icons: delete
      asks: delete {item} from my phone | remove {item} locally | erase the local copy of {item} | keep {item} only online | clear {item} off this device
      danger: true
  settings:
    - labels: Backup | Back up & sync
      called: backup settings | sync options
      rows:
        - labels: Backup quality | Upload size
          called: backup quality | upload quality
          options: Original quality | Storage saver
        - labels: Back up while roaming | Roaming
          called: roaming backup | uploads abroad
          type: switch
          enable: keep backing up when I roam | upload photos abroad too
          disable: no backups when I roam | don't upload while abroad
        - labels: Back up videos over data | Videos on mobile data
          called: video backup on data | cellular video uploads
          type: switch
          enable: have videos backed up over data | upload clips without Wi-Fi too
          disable: stop backing up videos on data | upload clips only on Wi-Fi
    - labels: Privacy | Photo privacy
      called: privacy settings | privacy options
      rows:
        - labels: Face Groups | Group similar faces
          called: face grouping | face recognition
          type: switch
          enable: group my photos by face | recognize who's in my pictures
          disable: stop grouping faces | don't recognize people in my pictures
        - labels: Estimate missing locations | Estimated locations
          called: location estimates | guessed places
          type: switch
          enable: have missing locations estimated | guess where photos were taken
          disable: stop estimating locations | don't guess where photos were taken
        - labels: Show pets with people | Include pets
          called: pet grouping | pet faces
          type: switch
          enable: have pets shown with people | group my cat and dog too
          disable: hide pets from the people view | only group humans
- kind: video channels and subscriptions
  names: YouTube | YouTube Go | Dailymotion
  called: video | video watching
  item: video | clip
  items: Easy pasta recipe | Phone review | Morning yoga | Lofi mix | Match highlights | Fix a leaky tap | Tokyo vlog | Guitar basics | Space explained | Funny cats | Movie trailer | Desk setup
  details: 1.2M views | 3 days ago | 12:45 | LIVE | New
  searches: music | cooking | trailers | news | workout
  facts: Views | Likes | Uploaded
  sections:
    - labels: Shorts | Short videos
      icons: play_circle
      asks: watch shorts | open the shorts tab | see quick vertical clips | browse short videos | go to the shorts feed
    - labels: Subscriptions | Subscribed
      icons: subscriptions
      asks: open my subscriptions | see channels I follow | view subscribed channels | check uploads from my channels | go to the subscription feed
    - labels: You | Library
      icons: video_library
      asks: open the You tab | go to my library | see my own page | tap my profile tab | view the library section
    - labels: History | Watch history
      icons: history
      asks: see what I watched | open my watch history | view recently played videos | find a video seen earlier | check viewing history
    - labels: Watch later | Watch later list
      icons: schedule
      asks: open watch later | see videos saved for later | view my later list | check what I kept to watch | go to the later playlist
    - labels: Your videos | My videos
      icons: slideshow
      asks: see my uploads | open videos I posted | view my own videos | manage uploaded clips | go to your videos
    - labels: Trending | Popular
      icons: local_fire_department
      asks: see what's trending | open popular videos | view viral clips | check top trends | go to the trending page
    - labels: Liked videos | Likes
      icons: thumb_up
      asks: open videos I liked | see my likes | view the liked playlist | show thumbed up clips | go to liked videos
  commands:
    - labels: Cast | Connect to a device
      icons: cast
      asks: cast to the TV | play on my television | tap the cast icon | connect to Chromecast | watch on another screen
    - labels: Captions | Subtitles
      icons: closed_caption
      asks: show the subtitles | tap the CC button | turn on captions | choose caption language | display the spoken words
    - labels: Quality | Video quality
      icons: tune
      asks: change the resolution | watch in HD | lower the video quality | open quality options | pick a sharper picture
    - labels: Playback speed | Speed
      icons: speed
      asks: change the speed | play it faster | slow the video down | open speed options | adjust the playback rate
    - labels: Full screen | Enter fullscreen
      icons: fullscreen
      asks: go full screen | enlarge the video | maximize the player | fill the whole screen | expand the video
    - labels: Loop video | Loop
      icons: repeat
      asks: loop this video | play it on repeat | keep replaying it | turn on looping | repeat the clip
    - labels: Go live | Live
      icons: sensors
      asks: start a live stream | broadcast live | begin streaming | go live now | open live broadcasting
    - labels: Upload a video | Upload
      icons: upload
      asks: upload my video | post a new clip | add a video from gallery | put a video online | start an upload
    - labels: Turn on Incognito | Incognito
      icons: visibility_off
      asks: watch privately | use incognito mode | browse without history | go incognito | start a private session
    - labels: Get YouTube Premium | Get Premium
      asks: upgrade to premium | remove the ads | see premium plans | try the paid membership | join premium
  item-commands:
    - labels: Save to playlist | Save
      icons: playlist_add
      asks: save {item} to a playlist | add {item} to my playlist | pick a playlist for {item} | put {item} in a list | save {item}
    - labels: Play next in queue | Add to queue
      icons: queue_play_next
      asks: queue {item} | play {item} next | add {item} to the queue | line up {item} | watch {item} after this
    - labels: Download video | Download
      icons: download
      asks: download {item} | keep {item} offline | get {item} on my phone | store {item} for offline viewing | start downloading {item}
    - labels: Not interested | Hide video
      icons: block
      asks: mark {item} not interested | hide {item} | remove {item} from my feed | stop suggesting {item} | see fewer like {item}
    - labels: Show transcript | Transcript
      icons: subject
      asks: read the transcript of {item} | see the text of {item} | open the script for {item} | view what's said in {item} | get a transcript for {item}
    - labels: Dislike | Thumbs down
      icons: thumb_down
      asks: dislike {item} | give {item} a thumbs down | downvote {item} | rate {item} badly | tap dislike on {item}
  settings:
    - labels: General | General settings
      called: general options | basic settings
      rows:
        - labels: Remind me to take a break | Break reminder
          called: break reminder | pause reminders
          type: switch
          enable: give me reminders to take breaks | tell me when I've watched too long
          disable: stop reminding me to take breaks | let me watch uninterrupted
        - labels: Restricted Mode | Restricted content
          called: restricted mode | mature content filter
          type: switch
          enable: restrict what videos appear | hide mature content
          disable: stop restricting videos | show mature content too
        - labels: Double-tap to seek | Seek interval
          called: skip length | seek time
          options: 5 seconds | 10 seconds | 30 seconds
    - labels: Playback | Playback settings
      called: player settings | playback options
      rows:
        - labels: Autoplay next video | Autoplay
          called: autoplay | automatic playing
          type: switch
          enable: play the next video automatically | keep the videos coming
          disable: stop autoplaying | wait for me after each video
        - labels: Picture-in-picture | PiP
          called: floating player | mini window
          type: switch
          enable: keep playing in a small picture | float the video over other apps
          disable: no more picture-in-picture | don't float the video when I leave
        - labels: Zoom to fill screen | Fill screen
          called: zoom to fill | screen filling
          type: switch
          enable: have videos zoomed to fill the screen | get rid of black bars
          disable: stop zooming videos | show the whole frame uncropped
- kind: synced browser with tab groups
  names: Chrome | Chrome Beta | Edge | Brave
  called: browser | internet
  item: page | site
  items: World news | Weather forecast | Banana bread recipe | Train times | Wikipedia | Best laptops | Bank login | Football scores | City library | Cheap flights | Movie times | Tax guide
  details: wikipedia.org | Visited today | bbc.com | 2 hours ago | Offline
  searches: weather | news | recipes | flights | maps
  facts: Address | Last visited | Cookies
  sections:
    - labels: History | Browsing history
      icons: history
      asks: open browser history | see sites I visited | view past pages | check my history | find an earlier website
    - labels: Bookmarks | Mobile bookmarks
      icons: star
      asks: open my bookmarks | see bookmarked sites | view favorite pages | go to the bookmark list | show saved websites
    - labels: Downloads | Downloaded files
      icons: download_done
      asks: see downloaded files | open my downloads | check download progress | find the file I downloaded | go to downloads
    - labels: Recent tabs | Recently closed
      icons: devices
      asks: see recently closed tabs | open recent tabs | find a tab I closed | view tabs from my laptop | get back a closed page
    - labels: Reading list | Read later
      icons: list
      asks: open my reading list | see articles kept for later | view unread pages | go to read later | check pages to read
    - labels: Tab groups | Groups
      icons: grid_view
      asks: view my tab groups | see grouped tabs | open the groups pane | show sets of tabs | go to tab groups
    - labels: Discover | For you
      icons: explore
      asks: open the discover feed | see suggested articles | browse recommended stories | go to discover | read stories picked for me
    - labels: Password Manager | Passwords
      icons: key
      asks: see saved passwords | open the password manager | view my logins | look up a password | manage stored passwords
  commands:
    - labels: New tab | Open new tab
      icons: add
      asks: open a new tab | add another tab | start a blank tab | tap plus for a tab | create a fresh tab
    - labels: New Incognito tab | Incognito tab
      icons: visibility_off
      asks: browse privately | open an incognito window | go incognito | start a private tab | surf without history
    - labels: Delete browsing data | Clear browsing data
      icons: delete
      asks: clear my browsing data | wipe cookies and cache | erase the history | delete browser data | clear the cache
      danger: true
    - labels: Find in page | Find on page
      icons: find_in_page
      asks: find a word here | search within this page | look for text on it | locate a phrase | use the find option
    - labels: Translate | Translate page
      icons: translate
      asks: translate this page | read it in English | change the page language | open the translator | get a translation
    - labels: Desktop site | Request desktop site
      icons: desktop_windows
      asks: view the desktop version | load the full site | switch to desktop mode | see the computer layout | request the PC version
    - labels: Add to Home screen | Create shortcut
      icons: add_to_home_screen
      asks: make a home screen shortcut | put this site on my launcher | add a site icon | create a page shortcut | add it to home
    - labels: Reload | Refresh
      icons: refresh
      asks: reload the page | refresh this site | load it again | tap the refresh arrow | update the page
    - labels: Close all tabs | Close tabs
      icons: close
      asks: close every tab | shut all open pages | clear all the tabs | get rid of my tabs | exit all tabs
      danger: true
    - labels: Switch or close tabs | Tab switcher
      icons: tab
      asks: show my open tabs | open the tab switcher | tap the tab counter | switch between tabs | see the tab overview
  item-commands:
    - labels: Open in new tab in group | Add to group
      icons: tab_group
      asks: group {item} with this tab | open {item} in a group | add {item} to a tab group | put {item} in the group | load {item} as a grouped tab
    - labels: Copy link address | Copy link
      icons: link
      asks: copy the link of {item} | copy the URL of {item} | get the address of {item} | put {item} on the clipboard | grab the link to {item}
    - labels: Preview page | Preview
      icons: preview
      asks: preview {item} | peek at {item} | take a quick look at {item} | show a preview of {item} | glance at {item}
    - labels: Bookmark | Add to bookmarks
      icons: star
      asks: bookmark {item} | star {item} | save {item} as a favorite | add a bookmark for {item} | keep {item} in bookmarks
    - labels: Download link | Download page
      icons: download
      asks: download {item} | save {item} offline | keep a copy of {item} | store {item} on the phone | make {item} available offline
    - labels: Listen to this page | Read aloud
      icons: volume_up
      asks: listen to {item} | read {item} aloud | hear {item} | play {item} as audio | have {item} spoken
  settings:
    - labels: Privacy and security | Privacy
      called: privacy settings | security options
      rows:
        - labels: Safe Browsing | Protection level
          called: safe browsing | site protection
          options: Enhanced protection | Standard protection | No protection
        - labels: Always use secure connections | HTTPS first
          called: secure connections | https mode
          type: switch
          enable: always connect securely | insist on HTTPS
          disable: stop forcing secure connections | allow plain HTTP sites
        - labels: Use secure DNS | Secure DNS
          called: secure DNS | encrypted lookups
          type: switch
          enable: keep my DNS secured | encrypt my site lookups
          disable: stop securing DNS | use ordinary site lookups
    - labels: Site settings | Site permissions
      called: website settings | site options
      rows:
        - labels: Pop-ups and redirects | Pop-ups
          called: popups | redirects
          type: switch
          enable: let sites pop up and redirect | allow pages to open new windows
          disable: stop things popping up | block pages opening new windows
        - labels: JavaScript | Allow JavaScript
          called: javascript | site scripts
          type: switch
          enable: let JavaScript run | allow scripts on sites
          disable: block JavaScript | stop sites running scripts
        - labels: Third-party cookies | Allow third-party cookies
          called: third party cookies | outside cookies
          type: switch
          enable: accept cookies from third parties | let outside sites store cookies
          disable: block cookies from third parties | stop outside sites tracking me
