# Notes, to-do, calendar, document, PDF and journal apps: their controls, settings and how people ask for them (model-labelled).
- kind: notes
  names: Keep Notes | Simplenote | Samsung Notes | ColorNote | Evernote | OneNote
  called: notes | notepad | note-taking
  item: note | memo
  items: Shopping list | Trip ideas | Meeting minutes | Books to read | Banana bread recipe | Gift ideas | Packing list | Biology lecture 4 | Workout plan | Questions for the doctor | Kitchen measurements | Wedding speech
  details: Edited 2 days ago | 3 items | Yesterday, 9:14 PM | Milk, eggs, bread | No additional text
  searches: recipes | meeting notes | groceries | ideas | lecture
  create:
    labels: New note | Add note | Take a note | Create note
    icons: add | edit_square
    asks: create a new note | jot something down | start writing a memo | open a blank note | begin a fresh page to write on | make another note
  fields:
    - labels: Title | Note title
      called: title | heading
      holds: item
    - labels: Note | Start writing | Note text
      called: body | text | content
      holds: sentence
    - labels: Folder | Notebook
      called: folder | notebook
      options: Personal | Work | Ideas | School
  sections:
    - labels: All notes | Notes | My notes
      icons: lightbulb | note
      asks: show everything I have written | go to the full list of notes | view all my memos | return to the main notes list | browse every note
    - labels: Reminders | Upcoming reminders
      icons: notifications
      asks: see the notes that have an alert | check what I asked to be reminded of | open the reminders tab | view notes with a time set | list your upcoming alerts
    - labels: Notebooks | Folders
      icons: book | folder
      asks: browse my notebooks | see how the notes are filed | go to the folder list | view your note collections | look through notes by folder
    - labels: Labels | Tags
      icons: label | sell
      asks: view the tags I use | browse notes by tag | manage my labels | see all the keywords on my notes | bring up the label list
    - labels: Archive | Archived notes
      icons: archive
      asks: see the notes I put away | open the archived ones | find old notes that I hid from the list | go to your archive | check what has been shelved
    - labels: Trash | Recycle bin | Recently deleted
      icons: delete
      asks: see the notes I deleted | look in the bin | find a note I removed by mistake | go to discarded memos | access the trash folder
  commands:
    - labels: New list | Checklist | New checklist
      icons: check_box | checklist
      asks: make a list with tick boxes | start a checklist | write a list I can check off | create a to-do style note | begin a note with checkboxes
    - labels: Drawing | New drawing note | Sketch
      icons: brush | draw
      asks: draw something | start a sketch | write by hand | doodle on a blank canvas | make a handwritten note
    - labels: Audio | New audio note | Voice note
      icons: mic
      asks: dictate a note | record a spoken memo | speak instead of typing | take a note with my voice | capture a thought as audio
    - labels: Image | New photo note | Add picture
      icons: image
      asks: make a note from a photo | save a picture as a note | add an image memo | start a note with a snapshot | put a photo in a new note
    - labels: Grid view | Multi-column view
      icons: grid_view
      asks: show the notes as tiles | switch to two columns | change the layout to a grid | lay my notes out as cards | see notes side by side
    - labels: Sort by | Sort notes
      icons: sort | swap_vert
      asks: change the order of my notes | arrange notes by date | put the newest first | order the list alphabetically | open the sorting options
  item-commands:
    - labels: Pin | Pin to top | Pin note
      icons: push_pin
      asks: pin {item} to the top | keep {item} first in the list | stick {item} above the others | make {item} stay on top | get {item} pinned
    - labels: Change color | Background options | Note color
      icons: palette
      asks: give {item} a different colour | recolor {item} | pick a background for {item} | make {item} yellow | change the shade of {item}
    - labels: Lock | Lock note | Protect
      icons: lock
      asks: put a password on {item} | keep others from reading {item} | secure {item} | make {item} private | lock {item} with a PIN
    - labels: Delete | Move to trash | Delete note
      icons: delete
      asks: get rid of {item} | throw {item} away | remove {item} from my notes | erase {item} | bin {item}
      danger: true
  facts: Words | Characters | Last edited | Created | Notebook
  settings:
    - labels: Display options | Editor
      called: display options | editor settings
      rows:
        - labels: Add new items to bottom | New items at the end
          called: adding items at the bottom | new entries at the end
          type: switch
          enable: put new list entries last
          disable: put new list entries first
        - labels: Display rich link previews | Link previews
          called: link previews | web link cards
          summary: Show a thumbnail for links
          type: switch
          enable: show thumbnails for web links
          disable: show links as plain text
        - labels: Font size | Text size
          called: font size | size of the text
          options: Small | Medium | Large | Huge
    - labels: Sync and backup | Cloud sync
      called: sync settings | backup options
      rows:
        - labels: Auto sync | Sync on launch
          called: automatic syncing | auto sync
          summary: Keep notes up to date on all devices
          type: switch
          enable: keep my notes the same on every device
          disable: stop notes from syncing
        - labels: Sync on Wi-Fi only | Wi-Fi only
          called: wifi-only sync | syncing only over Wi-Fi
          type: switch
          enable: stop syncing over mobile data
          disable: let notes sync on mobile data
        - labels: Export notes | Export data
          called: note export | data export
          asks: save all my notes to a file | download a copy of my notes | get my notes out of the app | export everything | make a zip of my memos
- kind: to-do list
  names: Todoist | Tasks | To Do | TickTick | Any.do
  called: to-do | task list | tasks
  item: task | to-do
  items: Buy groceries | Pay electricity bill | Call the dentist | Renew passport | Water the plants | Submit expense report | Pick up dry cleaning | Book flights | Clean the garage | Return library books | Finish slides | Walk the dog
  details: Due today | Tomorrow, 9:00 AM | Overdue | 2 of 5 steps | Repeats weekly
  searches: bills | groceries | call | report | dentist
  create:
    labels: Add task | New task | Add a task | Quick add
    icons: add | add_task
    asks: create a to-do | put something on my list | enter a new task | note down a chore | add something I need to do | write down an errand
  fields:
    - labels: Task name | What would you like to do? | Title
      called: task name | title
      holds: item
    - labels: Description | Add details
      called: description | details
      holds: sentence
    - labels: Due date | Date
      called: due date | deadline
      holds: date
    - labels: Priority | Importance
      called: priority | urgency
      options: High | Medium | Low | None
  sections:
    - labels: Today | My Day
      icons: today | wb_sunny
      asks: see what is due today | check what I have to do now | show the day's tasks | open today's list | view my plan for the day
    - labels: Upcoming | Planned | Next 7 Days
      icons: calendar_month
      asks: see what is coming up | check the tasks for later this week | view future to-dos | look ahead at my deadlines | go to scheduled tasks
    - labels: Inbox | Unsorted
      icons: inbox
      asks: open the task inbox | see tasks that have no project | show to-dos I haven't filed | go to the default list | view uncategorised tasks
    - labels: Important | Starred
      icons: star
      asks: show my top priority tasks | see the to-dos I starred | view what matters most | go to flagged tasks | bring up the important ones
    - labels: Completed | Done | Logbook
      icons: task_alt
      asks: see what I have finished | review ticked-off tasks | check my past to-dos | show the things already done | open the completed list
    - labels: Projects | Lists | Browse
      icons: list
      asks: see all my lists | browse your projects | switch to another list | view tasks by project | open the overview of lists
    - labels: Assigned to me | Assigned
      icons: person
      asks: see what others gave me to do | show tasks delegated to me | check my assignments | view shared tasks I am responsible for | open the tasks with my name on
  commands:
    - labels: New list | Add project | Create list
      icons: playlist_add
      asks: start a separate list | set up a new project | make a list for work | create another group of tasks | add one more list
    - labels: Reschedule | Postpone overdue
      icons: event_repeat
      asks: move overdue tasks to another day | push back everything that is late | give missed tasks a new date | reschedule what I missed | roll late to-dos forward
    - labels: Sort | Sort by
      icons: sort
      asks: order tasks by deadline | rearrange the list | change how to-dos are ordered | rank tasks by priority | pick a sort order
    - labels: Share list | Invite members
      icons: person_add
      asks: let someone else use this list | invite a friend to the project | collaborate on these tasks | share the list with my family | add people to the list
    - labels: Delete all completed tasks | Clear completed
      icons: delete_sweep
      asks: wipe the finished tasks | remove everything I ticked off | clean out done items | get rid of completed to-dos | purge the checked tasks
      danger: true
    - labels: Suggestions | Plan my day
      icons: lightbulb
      asks: get ideas for what to do next | see suggested tasks | help me plan the day | show recommended to-dos | find out what to tackle first
  item-commands:
    - labels: Mark completed | Complete | Mark as done
      icons: check | check_circle
      asks: tick off {item} | finish {item} | cross {item} off the list | say that {item} is done | check {item} off
    - labels: Add subtask | Add step
      icons: subdirectory_arrow_right
      asks: break {item} into steps | add a smaller task under {item} | give {item} a subtask | split up {item} | put another step in {item}
    - labels: Repeat | Set recurrence
      icons: repeat
      asks: make {item} recurring | have {item} come back every week | repeat {item} daily | turn {item} into a routine | set how often {item} happens
    - labels: Remind me | Add reminder
      icons: alarm
      asks: get an alert for {item} | set a reminder on {item} | don't let me forget {item} | nudge me about {item} later | schedule a notification for {item}
    - labels: Delete task | Delete
      icons: delete
      asks: remove {item} | drop {item} from my list | get rid of {item} | erase {item} for good | discard {item}
      danger: true
  facts: Due date | Priority | Project | Created | Reminder
  settings:
    - labels: General | Task defaults
      called: general settings | task defaults
      rows:
        - labels: Play completion sound | Task complete tone
          called: completion sound | the ding for finished tasks
          type: switch
          enable: play a ding when I finish a task
          disable: tick tasks off silently
        - labels: Smart date recognition | Recognize dates
          called: date recognition | smart dates
          summary: Detect due dates as you type
          type: switch
          enable: pick up dates from what I type
          disable: stop guessing due dates
        - labels: Swipe right | Swipe action
          called: swipe action | right swipe gesture
          options: Complete | Schedule | Delete | Select
    - labels: Reminders | Task notifications
      called: reminder settings | task alerts
      rows:
        - labels: Morning overview | Plan your day
          called: morning summary | daily digest
          summary: Get a summary of today's tasks
          type: switch
          enable: send me my tasks each morning
          disable: stop the morning summary
        - labels: Snooze interval | Snooze for
          called: snooze interval | snooze time
          options: 15 minutes | 30 minutes | 1 hour | 3 hours
        - labels: Persistent reminders | Constant reminder
          called: persistent reminders | repeated alerts
          type: switch
          enable: keep nagging until a task is done
          disable: remind me only once
- kind: calendar
  names: Calendar | Google Calendar | Business Calendar | TimeTree | aCalendar
  called: calendar | planner | agenda
  item: event | appointment
  items: Team standup | Dentist appointment | Lunch with Mom | Yoga class | Quarterly review | Flight to Denver | Parent-teacher meeting | Birthday dinner | Car service | Book club | Haircut | Project kickoff
  details: 10:00 - 10:30 AM | All day | Tomorrow at 3 PM | Conference Room B | Every Tuesday
  searches: dentist | birthday | meeting | flight | yoga
  create:
    labels: New event | Create | Add event
    icons: add
    asks: schedule a meeting | put an appointment on the calendar | create an event | block off some time | book a slot in my diary | plan something new
  fields:
    - labels: Add title | Event name | Title
      called: title | event name
      holds: item
    - labels: Date | Start date
      called: date | day
      holds: date
    - labels: Start time | From
      called: start time | time
      holds: time
    - labels: Add location | Location
      called: location | place | venue
      holds: address
    - labels: Repeat | Recurrence
      called: repeat | recurrence
      options: Does not repeat | Every day | Every week | Every month | Every year
  sections:
    - labels: Schedule | Agenda
      icons: view_agenda
      asks: list my upcoming events | see appointments as a list | switch to the agenda | view what is next on my schedule | show events one after another
    - labels: Day | Day view
      icons: view_day
      asks: see a single day | show the hour by hour view | switch to the daily layout | look at one day at a time | zoom in to one date
    - labels: Week | Week view
      icons: view_week
      asks: see all seven days | switch to the weekly layout | check how my week looks | show Monday to Sunday | view this week's plans
    - labels: Month | Month view
      icons: calendar_view_month
      asks: see the whole month | change to the monthly grid | get a monthly overview | show all the weeks of this month | view the calendar by month
    - labels: Year | Year view
      asks: see all twelve months | open the yearly overview | zoom out to the full year | switch to the annual calendar | view the year at a glance
    - labels: Invitations | Invites
      icons: mail
      asks: see what I have been invited to | check pending meeting requests | view events awaiting my reply | open your invites | look at unanswered invitations
  commands:
    - labels: Today | Jump to today
      icons: today
      asks: return to the current date | go back to today | show the present day | bring the calendar back to now | snap to today's date
    - labels: Go to date | Jump to date
      icons: event
      asks: skip to a particular day | pick a date to look at | navigate to a specific date | jump ahead to another day | choose which date to show
    - labels: Refresh | Sync now
      icons: refresh | sync
      asks: update the calendar | fetch the latest events | sync my appointments | reload the schedule | pull in new changes
    - labels: Manage calendars | Calendars to display
      asks: choose which calendars are shown | hide the work calendar | pick the visible calendars | see my list of calendars | select whose events appear
    - labels: Out of office | Add time off
      icons: event_busy
      asks: mark myself as away | block out my vacation | show that I am off work | set an absence | add my days of leave
    - labels: Import | Import .ics file
      icons: upload_file
      asks: load events from a file | bring in an ics file | import another calendar | add appointments from an export | copy events in from a backup
  item-commands:
    - labels: Add guests | Invite people | Add attendees
      icons: group_add
      asks: invite someone to {item} | add participants to {item} | ask a colleague to join {item} | bring more people into {item} | put a guest on {item}
    - labels: Propose new time | Reschedule
      icons: schedule
      asks: move {item} to another time | suggest a different slot for {item} | push {item} back an hour | find a better time for {item} | change when {item} happens
    - labels: Accept | Going | Yes
      icons: check
      asks: say yes to {item} | confirm I will attend {item} | RSVP to {item} as going | accept the invite to {item} | let them know I'm coming to {item}
    - labels: Duplicate | Copy event
      icons: content_copy
      asks: make a copy of {item} | clone {item} | create another event like {item} | duplicate {item} for next week | reuse the details of {item}
    - labels: Delete event | Delete
      icons: delete
      asks: take {item} off my calendar | cancel {item} | remove {item} | call off {item} | erase {item} from the schedule
      danger: true
  facts: Starts | Ends | Location | Organizer | Guests
  settings:
    - labels: General | Calendar view
      called: general settings | view options
      rows:
        - labels: Start of the week | First day of week
          called: first day of the week | week start
          options: Saturday | Sunday | Monday
        - labels: Show week number | Week numbers
          called: week numbers | week numbering
          type: switch
          enable: number the weeks
          disable: hide the week numbers
        - labels: Use device time zone | Automatic time zone
          called: device time zone | automatic time zone
          type: switch
          enable: follow the phone's time zone
          disable: stop following the phone's time zone
    - labels: Events | Event defaults
      called: event settings | event defaults
      rows:
        - labels: Default event duration | Default length
          called: default duration | length of new events
          options: 15 minutes | 30 minutes | 60 minutes | 90 minutes
        - labels: Show declined events | Declined events
          called: declined events | meetings I turned down
          type: switch
          enable: keep showing meetings I said no to
          disable: hide the meetings I turned down
        - labels: Default notification | Default reminder
          called: default reminder | event alert time
          options: None | 10 minutes before | 1 hour before | 1 day before
- kind: document editor
  names: Docs | Word | WPS Office | OfficeSuite | Collabora Office
  called: document editor | word processor | docs
  item: document | doc
  items: Resume | Cover letter | Project proposal | History essay | Lease agreement | Meeting agenda | Newsletter draft | Business plan | Thesis chapter 2 | Lab report | Press release | Untitled document
  details: Modified Mar 4 | Opened by me yesterday | DOCX, 48 KB | Shared | 12 pages
  searches: resume | essay | contract | proposal | letter
  create:
    labels: New document | Blank document | Create new
    icons: add | note_add
    asks: start a new doc | open an empty page to write on | begin writing a letter | create a Word file | draft something from scratch
  fields:
    - labels: Document name | File name
      called: name | file name
      holds: item
    - labels: Save as type | Format
      called: format | file type
      options: DOCX | ODT | RTF | TXT
  sections:
    - labels: Recent | Recent documents
      icons: schedule
      asks: see what I worked on lately | show the last opened docs | go to recently edited files | find the doc I just had open | view my latest documents
    - labels: Shared with me | Shared
      icons: group
      asks: see docs others sent me | open the shared documents | view files from my colleagues | check what I was given access to | go to other people's docs
    - labels: Starred | Favorites
      icons: star
      asks: show my favourite documents | see the docs I starred | go to the files marked important | view bookmarked docs | access your favorites
    - labels: Templates | Template gallery
      icons: dashboard
      asks: browse ready-made layouts | find a resume template | start from a prepared design | see the sample documents | choose a template
    - labels: Offline | On this device
      icons: offline_pin
      asks: see docs I can edit without internet | show locally saved files | view the offline documents | check what is stored on the phone | go to downloaded docs
    - labels: Trash | Bin
      icons: delete
      asks: see deleted documents | look for a doc I removed | open the bin | view discarded files | go to the docs I threw away
  commands:
    - labels: Undo | Undo typing
      icons: undo
      asks: take back the last change | reverse my edit | revert what I just typed | undo that mistake | step back one edit
    - labels: Redo | Redo typing
      icons: redo
      asks: put back the change I undid | reapply the edit | restore what was undone | redo the last action | step forward one edit
    - labels: Bold | Bold text
      icons: format_bold
      asks: make the text thicker | embolden the selection | put the words in bold | use a heavy font weight | make the heading bold
    - labels: Italic | Italics
      icons: format_italic
      asks: slant the text | italicize the selection | put the words in italics | use slanted letters | make the quote italic
    - labels: Bulleted list | Bullets
      icons: format_list_bulleted
      asks: add bullet points | turn these lines into a list | start an unordered list | put dots before each line | format as bullets
    - labels: Insert table | Table
      icons: table
      asks: add rows and columns | put a table in the page | insert a grid of cells | create a table here | lay the data out in cells
    - labels: Find and replace | Replace
      icons: find_replace
      asks: swap one word for another | replace a phrase everywhere | change every occurrence of a word | substitute some text | fix a name throughout the doc
  item-commands:
    - labels: Word count | Statistics
      asks: count the words in {item} | see how long {item} is | check the character total of {item} | find out how many words {item} has | get the length of {item}
    - labels: Save as PDF | Export to PDF
      icons: picture_as_pdf
      asks: convert {item} to PDF | make a PDF of {item} | export {item} | turn {item} into a PDF file | get a PDF version of {item}
    - labels: Version history | History
      icons: history
      asks: see earlier drafts of {item} | check who changed {item} | view past edits to {item} | find an older version of {item} | review the revisions of {item}
    - labels: Print | Print preview
      icons: print
      asks: send {item} to the printer | get a paper copy of {item} | print out {item} | make a hard copy of {item} | put {item} on paper
  facts: Pages | Words | Owner | Last modified | Size
  settings:
    - labels: Proofing | Spelling and grammar
      called: proofing options | spelling settings
      rows:
        - labels: Check spelling as you type | Spell check
          called: spell check | spelling checker
          summary: Underline misspelled words
          type: switch
          enable: underline my typos
          disable: get rid of the red squiggles
        - labels: Grammar suggestions | Grammar check
          called: grammar check | grammar hints
          type: switch
          enable: point out grammar mistakes
          disable: stop correcting my grammar
        - labels: Proofing language | Document language
          called: proofing language | spelling language
          options: English (US) | English (UK) | Spanish | French
    - labels: Saving | File options
      called: save settings | file options
      rows:
        - labels: AutoSave | Save automatically
          called: autosave | automatic saving
          type: switch
          enable: save my work as I go
          disable: only save when I say so
        - labels: Paper size | Page size
          called: paper size | page format
          options: A4 | Letter | Legal | A5
        - labels: Default font | Font
          called: default font | typeface
          options: Arial | Calibri | Times New Roman | Georgia
- kind: PDF reader
  names: Adobe Acrobat | Xodo | Foxit PDF Editor | PDF Reader | PDF Viewer
  called: PDF reader | PDF viewer | PDF
  item: PDF | document
  items: Boarding pass.pdf | Bank statement.pdf | User manual.pdf | Invoice 2041.pdf | Tax return.pdf | Syllabus.pdf | Rental contract.pdf | Insurance policy.pdf | Concert tickets.pdf | Research paper.pdf | Menu.pdf | Application form.pdf
  details: PDF, 1.2 MB | Page 4 of 32 | Opened yesterday | On this device | 18 pages
  searches: invoice | manual | statement | ticket | contract
  sections:
    - labels: Recent | Recently viewed
      icons: schedule
      asks: see the PDFs I opened lately | go back to what I was reading | show the last viewed files | view my reading history | find the file from yesterday
    - labels: Files | All PDFs | On this device
      icons: folder
      asks: browse every PDF on the phone | show all my documents | look through local files | go to the file list | see the PDFs in storage
    - labels: Starred | Favorites
      icons: star
      asks: see the PDFs I marked | open my favourites | view starred files | go to the documents I like to keep handy | show your favorite PDFs
    - labels: Tools | PDF tools | Toolbox
      icons: apps | construction
      asks: see what I can do with a PDF | open the toolbox | browse the editing utilities | view all the PDF features | go to the tools tab
    - labels: Bookmarks | Bookmarked pages
      icons: bookmarks
      asks: see the pages I saved | jump to a marked page | list my bookmarks | view the places I flagged | find where I left a marker
    - labels: Contents | Table of contents | Outline
      icons: toc
      asks: see the list of chapters | show the document outline | browse the headings | jump to a chapter | view how the document is organised
  commands:
    - labels: Combine files | Merge PDFs
      icons: merge
      asks: join two PDFs together | make one file out of several | merge my documents | stitch some PDFs into one | put multiple files together
    - labels: Go to page | Jump to page
      asks: skip to a page number | turn to a specific page | enter the page I want | move straight to a later page | pick which page to read
    - labels: Highlight | Highlighter
      icons: ink_highlighter
      asks: mark some text in yellow | highlight a passage | use the marker pen | make a sentence stand out | colour over the key lines
    - labels: Read aloud | Read out loud
      icons: volume_up
      asks: listen to the document | have the text spoken | start text to speech | read the page to me | hear the PDF narrated
    - labels: Liquid Mode | Reflow | Reading mode
      icons: water_drop | wrap_text
      asks: fit the text to my screen | reflow the page | make it easier to read on a phone | switch to the mobile-friendly layout | wrap the lines to the display
    - labels: Image to PDF | Create PDF from photos
      icons: image
      asks: turn pictures into a PDF | convert a photo to a document | make a PDF out of my images | build a file from gallery shots | change a JPG into a PDF
  item-commands:
    - labels: Fill & Sign | Sign | Add signature
      icons: signature | draw
      asks: put my signature on {item} | sign {item} | fill out the form in {item} | add my initials to {item} | e-sign {item}
    - labels: Compress PDF | Reduce file size
      icons: compress
      asks: make {item} smaller | shrink {item} | cut down the size of {item} | compress {item} for email | have {item} take less space
    - labels: Organize pages | Reorder pages
      icons: grid_view
      asks: rearrange the pages of {item} | change the page order in {item} | move a page within {item} | shuffle pages around in {item} | sort out the pages of {item}
    - labels: Set password | Protect PDF
      icons: lock
      asks: lock {item} | encrypt {item} | require a password to open {item} | keep {item} from being opened by others | secure {item}
    - labels: Export to Word | Convert to DOCX
      asks: turn {item} into a Word file | get an editable copy of {item} | convert {item} to a doc | save {item} in Word format | make a docx from {item}
  facts: Pages | File size | Author | Created | Location
  settings:
    - labels: Viewing | Reading preferences
      called: viewing settings | reading options
      rows:
        - labels: Page layout | View mode
          called: page layout | scrolling mode
          options: Continuous | Single page | Two pages
        - labels: Keep screen on | Prevent screen lock
          called: keeping the screen awake | screen always on
          type: switch
          enable: keep the display awake while I read
          disable: let the screen sleep while reading
        - labels: Remember last page | Resume reading
          called: remembering the last page | resume reading
          type: switch
          enable: reopen files where I stopped
          disable: always open at the first page
    - labels: Annotations | Commenting
      called: annotation settings | markup options
      rows:
        - labels: Pen thickness | Stroke width
          called: pen thickness | line width
          type: slider
        - labels: Highlight color | Marker color
          called: highlight colour | marker colour
          options: Yellow | Green | Pink | Blue
        - labels: Stylus only | Draw with stylus only
          called: stylus-only drawing | pen-only mode
          type: switch
          enable: ignore my finger when drawing
          disable: let me draw with my finger
- kind: journal
  names: Day One | Daylio | Journey | Diarium | Diary
  called: journal | diary | journaling
  item: entry | journal entry
  items: First day at the new job | Sunday at the lake | Things I'm grateful for | A rough week | Morning pages | Road trip day 3 | New year goals | Strange dream | Moving day | Rainy afternoon | Dinner with old friends | Marathon thoughts
  details: Feeling good | Monday, 8:42 PM | 2 photos | Sunny, 22°C | 312 words
  searches: vacation | grateful | birthday | dream | work
  create:
    labels: New entry | Write | Add entry
    icons: add | edit
    asks: write about my day | start today's diary page | record what happened today | put down my thoughts | begin a journal entry
  fields:
    - labels: Title | Entry title
      called: title | headline
      holds: item
    - labels: What's on your mind? | Write here
      called: text | story
      holds: sentence
    - labels: Mood | How are you?
      called: mood | feeling
      options: Great | Good | Okay | Bad | Awful
  sections:
    - labels: Timeline | Entries
      icons: view_timeline
      asks: read back through my diary | see all entries in order | go to the timeline | scroll through what I wrote | show the whole journal
    - labels: Calendar | By date
      icons: calendar_month
      asks: see which days I wrote | find an entry by its date | open the monthly view | check the days I skipped | browse the diary by day
    - labels: Media | Photos
      icons: photo_library
      asks: see the pictures in my diary | browse attached photos | view the journal's gallery | look at images from past entries | show my videos and snapshots
    - labels: Map | Atlas | Places
      icons: map
      asks: see where I wrote each entry | view entries by location | open the map of memories | show the places I journaled from | browse my diary geographically
    - labels: On This Day | Throwback | Memories
      icons: history
      asks: see what I wrote a year ago | look back at this date in past years | show me a flashback | revisit old memories | read entries from the same day last year
    - labels: Stats | Insights
      icons: insights | bar_chart
      asks: check my writing streak | see how my mood has changed | view the mood chart | find out how often I write | look at my journaling trends
  commands:
    - labels: Daily prompt | Prompts
      icons: lightbulb
      asks: get an idea to write about | see today's question | find some inspiration | give me a topic | answer the question of the day
    - labels: Log mood | Mood check-in
      icons: mood
      asks: record how I feel | rate my day | track my emotions | note that I am happy | do a quick feelings check
    - labels: Templates | Use a template
      icons: description
      asks: write from a ready-made outline | pick a gratitude format | choose a guided layout | browse entry templates | use a preset structure
    - labels: Record audio | Voice entry
      icons: mic
      asks: speak my entry | dictate to the diary | make a voice journal | talk about my day out loud | capture a spoken reflection
    - labels: New journal | Add journal
      icons: library_add
      asks: start a separate diary | create a travel journal | set up a second diary | make another book for dreams | keep an additional journal
    - labels: Print book | Order a book
      icons: menu_book
      asks: turn my diary into a book | get the journal printed | design a hardcover of my entries | make a paper keepsake | have my memories bound
  item-commands:
    - labels: Favorite | Star entry
      icons: favorite | star
      asks: mark {item} as special | add {item} to my favourites | put a heart on {item} | star {item} | keep {item} among the best memories
    - labels: Add photo | Attach media
      icons: add_a_photo
      asks: put a picture in {item} | attach an image to {item} | illustrate {item} with a snapshot | add a video to {item} | include a photo with {item}
    - labels: Change date | Edit date and time
      icons: edit_calendar
      asks: backdate {item} | move {item} to another day | fix the date on {item} | correct when {item} was written | set {item} to yesterday
    - labels: Delete entry | Delete
      icons: delete
      asks: erase {item} | remove {item} from my diary | tear out {item} | get rid of {item} | throw away {item}
      danger: true
  facts: Date | Mood | Weather | Location | Words
  settings:
    - labels: Privacy lock | Passcode and security
      called: privacy lock | diary security
      rows:
        - labels: Passcode | PIN lock
          called: passcode | diary lock
          summary: Ask for a code to open the journal
          type: switch
          enable: keep others out of my diary
          disable: open the diary without a code
        - labels: Unlock with fingerprint | Biometrics
          called: fingerprint unlock | biometric login
          type: switch
          enable: have it unlocked by my finger | let me get in with a touch
          disable: stop unlocking with my finger | make me type the code
        - labels: Require after | Lock delay
          called: lock delay | time before locking
          options: Immediately | 1 minute | 5 minutes | 10 minutes
    - labels: Writing | Entry options
      called: writing settings | entry options
      rows:
        - labels: Daily reminder | Remind me to write
          called: daily reminder | writing reminder
          type: switch
          enable: nudge me to write every evening
          disable: stop reminding me to journal
        - labels: Add location automatically | Auto location
          called: automatic location | location tagging
          type: switch
          enable: save where I am with each entry
          disable: leave my whereabouts out of entries
        - labels: Add weather | Record weather
          called: weather in entries | weather tagging
          type: switch
          enable: have the weather added to entries | note the temperature when I write
          disable: stop recording the weather | leave the temperature out of my entries
