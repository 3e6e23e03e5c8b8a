# Local business, webinar, card board, certificate course and sports network apps: their controls, settings and how people ask for them (model-labelled).
- kind: local businesses and quotes
  names: Yelp | Foursquare | Angi
  called: local reviews | business finder
  item: business | place
  items: Corner Bistro | Ace Plumbing | Bella Salon | Blue Door Cafe | Quick Lube | Sunrise Dental | Happy Paws | Oak Tavern | City Movers | Zen Spa | Fresh Bakery | Iron Gym
  details: Open now | 214 reviews | 0.4 mi | Closed until 9 AM | Hot and new
  searches: brunch | plumbers | barbers | sushi | movers
  facts: Hours | Phone | Rating
  sections:
    - labels: Restaurants | Food
      icons: restaurant
      asks: browse restaurants | find a place to eat | open the food category | see dining spots | go to restaurants
    - labels: Projects | My projects
      icons: handyman
      asks: open my projects | see quotes I received | view my service requests | go to the projects tab | check ongoing jobs
    - labels: Collections | Bookmarks
      icons: bookmark
      asks: open my collections | see saved places | view bookmarked businesses | go to collections | check my lists
    - labels: Home Services | Contractors
      icons: home_repair_service
      asks: find home services | look for a contractor | browse plumbers and electricians | open home repairs | go to home services
    - labels: Auto Repair | Auto Services
      icons: car_repair
      asks: find a mechanic | open auto repair | browse car services | see repair garages | go to auto services
    - labels: Nightlife | Bars
      icons: local_bar
      asks: find bars nearby | browse nightlife | see places for drinks | open the bars category | look for clubs
    - labels: Me | Profile
      icons: person
      asks: open my profile | tap the me tab | see my reviews | view my own page | check my contributions
    - labels: Activity Feed | Activity
      icons: dynamic_feed
      asks: open the activity feed | see friends' reviews | view nearby activity | check recent local posts | go to activity
  commands:
    - labels: Open Now | Open
      icons: schedule
      asks: show places open now | filter by open | hide closed businesses | see what's still open | tap open now
    - labels: Price | Price range
      icons: attach_money
      asks: filter by price | show cheap places | choose a price level | set the dollar range | open the price filter
    - labels: Highest Rated | Rating
      icons: star
      asks: sort by rating | show best rated first | order by stars | pick highest rated | list top rated places
    - labels: Most Reviewed | Review count
      icons: reviews
      asks: sort by most reviews | show most reviewed first | order by review count | see widely reviewed places | pick most reviewed
    - labels: Offers Takeout | Takeout
      icons: takeout_dining
      asks: filter by takeout | show places with takeaway | find food to go | choose takeout | see carryout options
    - labels: Outdoor Seating | Patio
      icons: deck
      asks: find outdoor seating | show places with patios | filter for eating outside | pick outdoor tables | see terrace dining
    - labels: Good for Kids | Kid friendly
      icons: child_care
      asks: show kid friendly places | filter for families | find spots for children | pick good for kids | see family options
    - labels: Redo search in this area | Search this area
      icons: refresh
      asks: search this area | redo the search here | update map results | look in this neighborhood | refresh for this area
    - labels: Add a Business | Add missing business
      icons: add_business
      asks: add a business | list a missing place | submit a new shop | add my company | register a new place
    - labels: Find Friends | Add friends
      icons: person_add
      asks: find my friends | add a friend | look for people I know | connect with friends | search for contacts
  item-commands:
    - labels: Add review | Write a review
      icons: rate_review
      asks: review {item} | write about {item} | rate {item} | leave a review for {item} | share my experience at {item}
    - labels: Check in | Check-In
      icons: where_to_vote
      asks: check in at {item} | say I'm at {item} | log my visit to {item} | mark myself at {item} | do a check-in for {item}
    - labels: Request a quote | Get pricing
      icons: request_quote
      asks: get a quote from {item} | ask {item} for pricing | request an estimate from {item} | find what {item} charges | ask {item} to quote
    - labels: Join the waitlist | Waitlist
      icons: hourglass_top
      asks: join the waitlist at {item} | get in line for {item} | queue for {item} | wait for a table at {item} | put my name down at {item}
    - labels: Get directions | Directions
      icons: directions
      asks: get directions to {item} | navigate to {item} | find the way to {item} | show the route to {item} | take me to {item}
    - labels: Add photo | Add photo or video
      icons: add_a_photo
      asks: add a photo of {item} | upload a picture for {item} | share my shots of {item} | attach an image to {item} | add a video of {item}
  settings:
    - labels: My preferences | Preferences
      called: personal preferences | tastes
      rows:
        - labels: Vegetarian | Vegetarian options
          called: vegetarian preference | meat-free results
          type: switch
          enable: favor places for vegetarians | I don't eat meat
          disable: stop favoring places for vegetarians | I eat meat again
        - labels: Dog owner | Dogs allowed
          called: dog friendly results | dog preference
          type: switch
          enable: find places that allow my dog | I want to bring my pup along
          disable: i don't own a dog | stop favoring pet-friendly places
        - labels: Distance units | Units
          called: distance units | measurements
          options: Miles | Kilometers
    - labels: Push Notifications | Notifications
      called: push settings | alerts
      rows:
        - labels: Friend requests | New friends
          called: friend request alerts | friend notices
          type: switch
          enable: tell me when someone requests to be friends | let me know who wants to add me
          disable: stop telling me who requested to be friends | no more pings when people add me
        - labels: Review reactions | Review votes
          called: review reactions | vote alerts
          type: switch
          enable: tell me when people react to my reviews | I want to know if my write-up was useful
          disable: don't tell me when people react to my reviews | no more pings about likes on my write-ups
        - labels: Messages from businesses | Business replies
          called: business messages | reply alerts
          type: switch
          enable: tell me when a business messages me | let me know if an owner writes back
          disable: don't ping me when a business replies | no more alerts from shop owners
- kind: conference calls and webinars
  names: Zoom | Zoom Workplace | Webex
  called: meeting | conferencing
  item: meeting | webinar
  items: Weekly sync | Client demo | All hands | Interview | Math tutoring | Board meeting | Sales training | Design review | Family catch-up | Onboarding | Office hours | Product webinar
  details: Starts in 10 min | Recurring | 2:00 PM | Host | 45 min
  searches: standup | demo | training | recording | interview
  facts: Meeting ID | Passcode | Duration
  create:
    labels: Schedule | Schedule meeting
    icons: calendar_add_on
    asks: schedule a meeting | plan a call for later | set up a future meeting | book a conference | tap schedule
  fields:
    - labels: Topic | Meeting topic
      called: topic | meeting name
      holds: item
    - labels: Date | Starts
      called: date | start day
      holds: date
  sections:
    - labels: Meetings | Meet
      icons: videocam
      asks: open the meetings tab | see my meetings | view upcoming calls | go to meetings | list scheduled meetings
    - labels: Team Chat | Chat
      icons: chat
      asks: open team chat | see my messages | go to the chat tab | view chat channels | read team conversations
    - labels: Contacts | Directory
      icons: contacts
      asks: open contacts | see my colleagues | browse the directory | go to the contact list | find a coworker
    - labels: Whiteboards | Whiteboard
      icons: draw
      asks: open whiteboards | see shared drawing boards | view my whiteboards | go to the whiteboard tab | find a sketch board
    - labels: Recordings | Cloud recordings
      icons: video_library
      asks: see my recordings | watch a past meeting | open recorded calls | view cloud recordings | go to recordings
    - labels: Clips | My clips
      icons: movie
      asks: open clips | see my short videos | view video messages | go to the clips tab | browse my clips
    - labels: Phone | Voicemail
      icons: call
      asks: open the phone tab | check my voicemail | see the dial pad | go to phone | view phone calls
    - labels: Participants | Attendees
      icons: group
      asks: see the participants | check who joined | open the attendee list | view people in the call | show everyone here
  commands:
    - labels: New Meeting | Start a meeting
      icons: videocam
      asks: start a new meeting | host a call now | begin an instant meeting | create a meeting right away | tap new meeting
    - labels: Join | Join a meeting
      icons: add_box
      asks: join a meeting | enter a meeting ID | get into a call | tap join | join with a code
    - labels: Unmute | Unmute myself
      icons: mic
      asks: unmute my mic | turn the microphone on | let them hear me | unmute me | enable my audio
    - labels: Stop Video | Turn off video
      icons: videocam_off
      asks: stop my video | turn off the camera | hide my face | disable my video | go camera off
    - labels: Raise Hand | Raise my hand
      icons: front_hand
      asks: raise my hand | ask to speak | put a hand up | signal a question | tap the hand icon
    - labels: Share Screen | Share
      icons: present_to_all
      asks: share my screen | present my display | show my slides | start sharing | begin screen share
    - labels: Backgrounds & Effects | Virtual Background
      icons: blur_on
      asks: change my background | blur the room | pick a virtual background | add video effects | hide what's behind me
    - labels: Join Breakout Room | Breakout Rooms
      icons: grid_view
      asks: join the breakout room | go to my small group | open breakout rooms | enter the side room | move to a breakout
    - labels: Show Captions | Captions
      icons: closed_caption
      asks: show captions | turn on subtitles | read live transcription | display the captions | tap CC
    - labels: Leave | Leave Meeting
      icons: call_end
      asks: leave the meeting | exit the call | hang up | tap leave | drop off this meeting
  item-commands:
    - labels: Start | Start now
      icons: play_arrow
      asks: start {item} | begin {item} | launch {item} | host {item} now | kick off {item}
    - labels: Add Invitees | Invite
      icons: person_add
      asks: invite people to {item} | add invitees to {item} | ask others to join {item} | add attendees for {item} | bring someone into {item}
    - labels: Copy Invitation | Copy invite link
      icons: content_copy
      asks: copy the invite for {item} | get the link to {item} | copy the invitation of {item} | grab joining details for {item} | put {item} on the clipboard
    - labels: Add to Calendar | Save to calendar
      icons: event
      asks: add {item} to my calendar | put {item} in my agenda | save the date of {item} | create a calendar entry for {item} | calendar {item}
    - labels: Edit | Edit meeting
      icons: edit
      asks: edit {item} | change the time of {item} | modify {item} | update details of {item} | reschedule {item}
    - labels: Delete | Delete meeting
      icons: delete
      asks: delete {item} | cancel {item} | remove {item} | call off {item} | erase {item}
      danger: true
  settings:
    - labels: Meetings | Meeting settings
      called: meeting options | call settings
      rows:
        - labels: Always mute my microphone | Mute when joining
          called: muting on join | auto mute
          type: switch
          enable: have me muted when I join | I want to enter meetings silently
          disable: stop muting me when I join | let people hear me as soon as I enter
        - labels: Touch up my appearance | Touch up
          called: touch up | skin smoothing
          type: switch
          enable: have my face touched up | make me look smoother on camera
          disable: stop touching up my face | show me as I really look
        - labels: Auto-connect to audio | Connect audio
          called: auto connect audio | audio connection
          options: Off | Wi-Fi or cellular data | Call my phone
    - labels: Security | Meeting security
      called: security settings | host controls
      rows:
        - labels: Enable Waiting Room | Waiting Room
          called: waiting room | lobby
          type: switch
          enable: make guests wait until I admit them | let me approve who comes in
          disable: don't keep guests waiting | let people come straight in
        - labels: Require meeting passcode | Passcode
          called: meeting passcode | password requirement
          type: switch
          enable: make a passcode required to join | protect my meetings with a password
          disable: stop requiring a passcode | let people in with just the link
        - labels: Allow join before host | Join before host
          called: joining before host | early joining
          type: switch
          enable: allow joining ahead of the host | let people start without me
          disable: no joining ahead of the host | keep everyone out until I arrive
- kind: kanban cards and workspaces
  names: Trello | MeisterTask | Kanban Board
  called: kanban | boards
  item: card | task
  items: Design homepage | Fix login bug | Write blog post | Order supplies | Plan launch | Call supplier | Update pricing | Review contract | Book venue | Test checkout | Hire intern | Prepare slides
  details: In list Doing | Due tomorrow | 3/5 | 2 comments | Overdue
  searches: launch | bug | design | marketing | urgent
  facts: List | Due date | Members
  create:
    labels: Add card | New card
    icons: add
    asks: add a card | create a new card | put a task on the list | make another card | tap add card
  fields:
    - labels: Card name | Title
      called: card name | title
      holds: item
    - labels: Description | Add card description
      called: description | details
      holds: sentence
  sections:
    - labels: Boards | Your boards
      icons: view_kanban
      asks: open my boards | see all boards | go to the boards tab | view project boards | list my boards
    - labels: My cards | Assigned to me
      icons: credit_card
      asks: see my cards | view tasks assigned to me | open my own cards | check my assignments | go to my cards
    - labels: Inbox | Quick capture
      icons: inbox
      asks: open the inbox | see captured to-dos | view unsorted cards | go to my inbox | check quick notes
    - labels: Planner | Calendar
      icons: calendar_month
      asks: open the planner | see cards by date | view the calendar | check my planned day | go to planner
    - labels: Workspaces | Your Workspaces
      icons: workspaces
      asks: see my workspaces | switch the workspace | open team spaces | view all workspaces | go to workspaces
    - labels: Templates | Board templates
      icons: dashboard_customize
      asks: browse templates | see ready-made boards | open the template gallery | find a board template | go to templates
    - labels: Offline boards | Offline
      icons: cloud_off
      asks: see offline boards | open boards without internet | view downloaded boards | go to offline | check boards kept offline
    - labels: Archived cards | Archived items
      icons: archive
      asks: see archived cards | open the archive | find a closed card | view archived items | look at shelved tasks
  commands:
    - labels: Create board | New board
      icons: add
      asks: create a board | start a new board | make a project board | add another board | set up a board
    - labels: Add list | Add another list
      icons: playlist_add
      asks: add a list | create a new column | make another list | add a stage | insert a list
    - labels: Filter cards | Filter
      icons: filter_list
      asks: filter the cards | show only certain labels | narrow down tasks | open the filter | see only overdue cards
    - labels: Change background | Background
      icons: wallpaper
      asks: change the board background | pick a board color | set a background photo | restyle the board | choose new wallpaper
    - labels: Invite to board | Invite
      icons: person_add
      asks: invite someone to the board | add a teammate | share the board | invite a member | bring in a colleague
    - labels: Star board | Star
      icons: star
      asks: star this board | favorite the board | mark the board starred | tap the star | add it to starred
    - labels: Power-Ups | Add Power-Ups
      icons: rocket_launch
      asks: open power-ups | add an integration | browse board add-ons | enable a power-up | see extra features
    - labels: Visibility | Change visibility
      icons: visibility
      asks: change board visibility | make the board private | choose who sees it | make it public | set the visibility
    - labels: Copy board | Duplicate board
      icons: content_copy
      asks: copy this board | duplicate the board | clone the project | make a board copy | reuse this board
    - labels: Close board | Close this board
      icons: close
      asks: close the board | shut this project down | retire the board | close out this board | end this board
      danger: true
  item-commands:
    - labels: Move card | Move
      icons: arrow_forward
      asks: move {item} | put {item} in Done | shift {item} to another list | change the column of {item} | move {item} elsewhere
    - labels: Members | Assign
      icons: person
      asks: assign {item} | add a member to {item} | give {item} to someone | choose who does {item} | set members on {item}
    - labels: Labels | Edit labels
      icons: label
      asks: label {item} | add a color tag to {item} | edit labels on {item} | tag {item} | choose a label for {item}
    - labels: Due date | Dates
      icons: schedule
      asks: set a due date for {item} | give {item} a deadline | change dates on {item} | pick when {item} is due | schedule {item}
    - labels: Add checklist | Checklist
      icons: checklist
      asks: add a checklist to {item} | break {item} into steps | create subtasks for {item} | put a checklist in {item} | list steps for {item}
    - labels: Cover | Add cover
      icons: image
      asks: add a cover to {item} | set an image on {item} | change the cover of {item} | pick a cover color for {item} | give {item} a cover
  settings:
    - labels: Accessibility | Display
      called: accessibility settings | display options
      rows:
        - labels: Color blind friendly mode | Colorblind mode
          called: color blind mode | label patterns
          type: switch
          enable: adapt labels for color blindness | add patterns so I can tell labels apart
          disable: i don't need help with color blindness | remove the patterns from labels
        - labels: Enable animations | Animations
          called: animations | motion
          type: switch
          enable: make the board animated | I want things to glide around
          disable: stop animating things | keep the screen still
        - labels: Show label names on card front | Label names
          called: label names | label text
          type: switch
          enable: have each label named on the card | let me read the tags at a glance
          disable: stop naming labels on cards | show tags as colored bars only
    - labels: Board settings | Board options
      called: board settings | board permissions
      rows:
        - labels: Show card cover images | Card covers
          called: card covers | cover images
          type: switch
          enable: give each card its cover image | I want pictures on my cards
          disable: hide the covers on cards | keep my cards text only
        - labels: Commenting | Commenting permissions
          called: comment permission | who can comment
          options: Disabled | Members | Workspace members
        - labels: Watch | Watch board
          called: board watching | board updates
          type: switch
          enable: start watching this board | tell me about every change here
          disable: stop watching this board | I don't need to hear about changes here
- kind: university courses and certificates
  names: Coursera | edX | FutureLearn
  called: courses | learning
  item: course | class
  items: Machine Learning | Financial Markets | Python for Everybody | Intro to Psychology | Data Analytics | UX Design | Project Management | Academic Writing | Digital Marketing | Statistics | Cybersecurity | Public Health
  details: Beginner | Week 2 | 40% complete | Professional Certificate | 4.8 stars
  searches: python | excel | AI | marketing | design
  facts: Instructor | Level | Duration
  sections:
    - labels: Explore | Browse
      icons: explore
      asks: explore courses | browse the catalog | open the explore tab | find new subjects | see course topics
    - labels: Learn | My Learning
      icons: school
      asks: open my courses | go to the learn tab | see what I'm enrolled in | view courses in progress | check my learning
    - labels: Career | Careers
      icons: work
      asks: open the career tab | explore job roles | see career paths | find skills for a job | go to careers
    - labels: Degrees | Online Degrees
      icons: account_balance
      asks: browse degrees | see master's programs | find an online degree | view university programs | go to degrees
    - labels: Grades | My grades
      icons: grading
      asks: check my grades | see my scores | view assignment marks | open the grades tab | see if I passed
    - labels: Forums | Discussions
      icons: forum
      asks: open the forums | see class discussions | read learner questions | go to the discussion board | view forum threads
    - labels: Accomplishments | Certificates
      icons: workspace_premium
      asks: see my certificates | open accomplishments | view earned credentials | check what I completed | go to my certificates
    - labels: Downloads | Offline content
      icons: download_done
      asks: see my downloads | open offline lessons | view downloaded lectures | go to downloads | find saved videos
  commands:
    - labels: Reset deadlines | Reset my deadlines
      icons: update
      asks: reset my deadlines | get more time | shift the due dates | push back the schedule | move my deadlines
    - labels: Set a weekly goal | Edit goal
      icons: flag
      asks: set a weekly goal | choose my study days | edit my learning goal | plan weekly study | change my target
    - labels: Start quiz | Start assignment
      icons: quiz
      asks: start the quiz | take the test | begin the assignment | attempt the quiz | open the graded test
    - labels: Transcript | Show transcript
      icons: subject
      asks: read the transcript | see the lecture text | open the video script | show the transcript | follow along in text
    - labels: Save note | Take note
      icons: note_add
      asks: save a note | note this moment | take a lecture note | capture this part | add a note
    - labels: Mark as completed | Mark complete
      icons: check
      asks: mark it completed | finish this reading | tick off the lesson | set it as done | complete this item
    - labels: Next item | Next lesson
      icons: arrow_forward
      asks: go to the next lesson | move on | open the next item | continue to the following video | skip ahead a lesson
    - labels: Coursera Plus | Get Plus
      icons: add_circle
      asks: get Coursera Plus | see the subscription | unlock all courses | view the plus plan | upgrade my access
    - labels: Level | Difficulty
      icons: filter_list
      asks: filter by level | show beginner courses | choose the difficulty | pick advanced classes | open the level filter
    - labels: Submit | Submit assignment
      icons: send
      asks: submit my answers | hand in the assignment | turn in my work | send the quiz | submit for grading
      danger: true
  item-commands:
    - labels: Enroll for free | Enroll
      icons: add
      asks: enroll in {item} | sign up for {item} | join {item} | register for {item} | start taking {item}
    - labels: Resume | Go to course
      icons: play_arrow
      asks: resume {item} | continue {item} | get back to {item} | keep studying {item} | pick up {item} again
    - labels: Syllabus | View syllabus
      icons: list
      asks: see the syllabus of {item} | check what {item} covers | view modules in {item} | open the outline of {item} | read the contents of {item}
    - labels: Financial aid available | Apply for financial aid
      icons: volunteer_activism
      asks: apply for aid on {item} | get financial help for {item} | request a scholarship for {item} | ask for aid with {item} | see financial aid for {item}
    - labels: Audit | Audit the course
      icons: visibility
      asks: audit {item} | view {item} without a certificate | sit in on {item} | choose audit for {item} | take {item} ungraded
    - labels: Unenroll | Leave course
      icons: logout
      asks: unenroll from {item} | drop {item} | leave {item} | quit {item} | withdraw from {item}
      danger: true
  settings:
    - labels: Course content | Downloads
      called: content settings | download options
      rows:
        - labels: Download on Wi-Fi only | Wi-Fi only
          called: wifi only downloads | wifi downloading
          type: switch
          enable: wait for Wi-Fi before downloading | never save lessons over mobile data
          disable: allow downloading without Wi-Fi | save lessons on any connection
        - labels: Video download quality | Quality
          called: download quality | video quality
          options: Low | Medium | High
        - labels: Delete completed videos | Auto delete
          called: auto deleting | removing watched videos
          type: switch
          enable: have videos deleted once I complete them | clear out lessons I have watched
          disable: stop deleting videos I completed | keep lessons after I watch them
    - labels: Reminders | Study notifications
      called: reminder settings | study alerts
      rows:
        - labels: Study reminders | Learning reminders
          called: study reminders | learning nudges
          type: switch
          enable: remind me to study | nudge me to keep up with my course
          disable: stop reminding me to study | no more nudges about my course
        - labels: Deadline reminders | Due dates
          called: deadline reminders | due date alerts
          type: switch
          enable: remind me of deadlines | warn me before an assignment is due
          disable: don't remind me of deadlines | no more warnings about assignments
        - labels: Sync to my calendar | Calendar sync
          called: calendar sync | deadlines in calendar
          type: switch
          enable: keep my calendar synced | put my coursework in my agenda
          disable: stop syncing my calendar | leave coursework out of my agenda
- kind: sports network with live games
  names: ESPN | CBS Sports | theScore
  called: sports | sports news
  item: game | matchup
  items: Lakers vs Celtics | Chiefs vs Bills | Yankees vs Red Sox | Arsenal vs Chelsea | Rangers vs Bruins | Duke vs UNC | Cowboys vs Eagles | Warriors vs Suns | Dodgers vs Giants | Madrid vs Barcelona | Heat vs Knicks | Packers vs Bears
  details: Final | 3rd Quarter | 7:30 PM ET | Halftime | Postponed
  searches: NBA | Lakers | NFL draft | tennis | F1
  facts: Score | Venue | Network
  sections:
    - labels: Scores | Scoreboard
      icons: scoreboard
      asks: check the scores | open the scores tab | see game results | view live scores | go to the scoreboard
    - labels: Watch | Live TV
      icons: live_tv
      asks: open the watch tab | see live streams | find sports to watch | browse broadcasts | go to watch
    - labels: NFL | Football
      icons: sports_football
      asks: open NFL | see football news | go to the NFL page | follow pro football | view the NFL section
    - labels: NBA | Basketball
      icons: sports_basketball
      asks: open NBA | see basketball news | go to the NBA page | follow pro basketball | view the NBA section
    - labels: Soccer | World soccer
      icons: sports_soccer
      asks: open soccer | see soccer leagues | go to the soccer page | read Premier League news | view the soccer section
    - labels: Standings | Table
      icons: leaderboard
      asks: see the standings | check the league table | view team rankings | see who's in first | open standings
    - labels: Fantasy | Fantasy games
      icons: emoji_events
      asks: open fantasy | check my fantasy team | see my fantasy league | go to fantasy sports | view my lineup
    - labels: Listen | Radio & Podcasts
      icons: headphones
      asks: listen to sports radio | open podcasts | find audio shows | go to listen | hear live radio
  commands:
    - labels: Add Favorites | Add teams
      icons: add
      asks: add a favorite team | follow my team | pick teams I support | add favorites | choose a new team
    - labels: Edit Favorites | Reorder
      icons: edit
      asks: edit my favorites | reorder my teams | remove a favorite team | manage followed teams | rearrange favorites
    - labels: Calendar | Select date
      icons: calendar_month
      asks: pick a date | see another day's games | open the calendar | change the game date | jump to a day
    - labels: Top Events | Top games
      icons: star
      asks: show top events | see the biggest games | view featured matchups | pick top events | list major games
    - labels: Roster | Squad
      icons: groups
      asks: see the roster | view the team's players | open the squad list | check who's on the team | show the roster
    - labels: Injuries | Injury report
      icons: healing
      asks: check the injuries | see who's hurt | open the injury report | view injured players | find who is out
    - labels: Stat Leaders | Stats
      icons: bar_chart
      asks: see stat leaders | view top scorers | open player statistics | check season stats | show leading players
    - labels: Link TV provider | TV Provider
      icons: tv
      asks: link my TV provider | connect my cable account | choose a provider | sign in with cable | add my TV service
    - labels: Subscribe to ESPN+ | Get ESPN+
      icons: add_circle
      asks: subscribe to ESPN plus | get the streaming plan | see subscription options | unlock premium games | join plus
    - labels: Odds | Betting odds
      icons: percent
      asks: see the odds | check betting lines | view the spread | see who's favored | open game odds
  item-commands:
    - labels: Box Score | Box
      icons: table_chart
      asks: see the box score of {item} | view player numbers for {item} | open the box for {item} | check who scored in {item} | show stat lines of {item}
    - labels: Play-by-Play | Plays
      icons: list
      asks: see play by play of {item} | follow each play in {item} | read the plays of {item} | open the play log for {item} | view every play from {item}
    - labels: Gamecast | Live tracker
      icons: sports
      asks: open Gamecast for {item} | track {item} live | follow {item} in real time | view the tracker for {item} | see the gamecast of {item}
    - labels: Highlights | Watch highlights
      icons: play_circle
      asks: watch highlights of {item} | see best moments from {item} | play clips of {item} | view the top plays of {item} | open highlights for {item}
    - labels: Game alerts | Set alerts
      icons: notifications
      asks: get alerts for {item} | notify me about {item} | tap the bell on {item} | set an alert for {item} | remind me of {item}
    - labels: Tickets | Find tickets
      icons: confirmation_number
      asks: find tickets for {item} | get seats at {item} | see ticket prices for {item} | look for tickets to {item} | attend {item}
  settings:
    - labels: Alert Preferences | Alerts
      called: alert settings | notification options
      rows:
        - labels: Breaking News | News alerts
          called: breaking news | news alerts
          type: switch
          enable: alert me when news breaks | I want big stories right away
          disable: don't alert me when news breaks | no more urgent headlines
        - labels: Game Start | Start alerts
          called: game start alerts | kickoff notices
          type: switch
          enable: tell me when a game is starting | ping me as my team takes the field
          disable: don't tell me when games are starting | no more kickoff pings
        - labels: Final Score | Final results
          called: final score alerts | result notices
          type: switch
          enable: send me the scores after the finish | tell me who won
          disable: stop sending scores after the finish | don't tell me who won
    - labels: Video Settings | Video
      called: video options | playback settings
      rows:
        - labels: Autoplay | Video autoplay
          called: autoplay | automatic video
          options: Always | Wi-Fi only | Never
        - labels: Hide scores | Spoiler mode
          called: score hiding | spoiler protection
          type: switch
          enable: keep the scores hidden | don't spoil games for me
          disable: stop hiding scores | let me see who is winning
        - labels: Closed captions | Captions
          called: captions | subtitles
          type: switch
          enable: have videos captioned | I want to read what is being said
          disable: stop captioning videos | no more subtitles
