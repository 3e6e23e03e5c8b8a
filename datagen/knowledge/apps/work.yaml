# Team chat, project board, time tracker and code hosting apps: their controls, settings and how people ask for them (model-labelled).
- kind: team chat
  names: Slack | Teams | Google Chat | Mattermost | Rocket.Chat | Zulip
  called: team chat | work chat | workspace
  item: channel | conversation
  items: general | random | announcements | design | engineering | marketing | customer-support | sales-leads | project-apollo | help-it | lunch-plans | new-hires
  details: 42 members | 3 unread | Private channel | Last message 10:15 AM | 2 mentions
  searches: roadmap | deploy | budget | onboarding | slides
  create:
    labels: Create channel | New channel | Add channel
    icons: add
    asks: start a channel for the project | make a new room for the team | set up a place to discuss a topic | open a new space | add another channel
  fields:
    - labels: Channel name | Name
      called: name | channel name
      holds: item
    - labels: Description | Purpose
      called: description | purpose
      holds: sentence
    - labels: Visibility | Privacy
      called: visibility | privacy
      options: Public | Private
  sections:
    - labels: DMs | Direct messages
      icons: forum
      asks: see my private conversations | open one-to-one chats | check direct messages | go to personal messages from colleagues | view my DMs
    - labels: Activity | Mentions & reactions
      icons: notifications | alternate_email
      asks: see who mentioned me | check reactions to my posts | view where I was tagged | open the activity feed | find out who pinged me
    - labels: Threads | Followed threads
      icons: comment
      asks: see replies to my messages | follow up on discussions | open the threads I'm in | check ongoing side conversations | view threaded replies
    - labels: Later | Saved items
      icons: bookmark
      asks: see messages I saved | open my read-later list | view bookmarked posts | check what I set aside | go to saved things
    - labels: Drafts & sent | Drafts
      icons: drafts
      asks: find a message I didn't finish | see my unsent posts | check what I sent | view scheduled messages | open the drafts
    - labels: Files | Shared files
      icons: folder
      asks: browse documents the team shared | find an uploaded file | see all attachments | open the workspace files | look for a deck someone posted
    - labels: People | Directory
      icons: group
      asks: look up a coworker | browse the team directory | see everyone in the workspace | find a colleague's profile | view the staff list
  commands:
    - labels: Set a status | Update your status
      icons: mood
      asks: tell the team I'm at lunch | change my status message | show that I'm working from home | say what I am up to | add a status emoji
    - labels: Pause notifications | Do not disturb
      icons: notifications_paused
      asks: silence work alerts for an hour | get some focus time | snooze all pings | stop being disturbed | mute everything for a while
    - labels: Set yourself as away | Appear away
      asks: look offline | hide my green dot | mark me as away | change my presence to inactive | show that I'm not around
    - labels: Start huddle | Meet now
      icons: headphones
      asks: start a quick voice chat | jump on audio with the team | begin a huddle | talk live with colleagues | open an impromptu call
    - labels: Browse channels | Explore channels
      icons: tag
      asks: find channels to join | see every public channel | discover other rooms | look through the channel list | explore team spaces
    - labels: Switch workspace | Workspaces
      icons: swap_horiz
      asks: go to my other company | change organisation | jump to a different workspace | see the teams I'm signed in to | move to another team account
  item-commands:
    - labels: Mute channel | Mute
      icons: notifications_off
      asks: silence {item} | stop alerts from {item} | keep {item} quiet | mute {item} | don't ping me about {item}
    - labels: Add people | Add members
      icons: person_add
      asks: invite a colleague to {item} | bring someone into {item} | add a teammate to {item} | give a coworker access to {item} | get more people in {item}
    - labels: Pinned messages | Pins
      icons: push_pin
      asks: see what is pinned in {item} | view the key posts of {item} | check the pins in {item} | open pinned items for {item} | find the message stuck to {item}
    - labels: Edit topic | Set topic
      icons: edit
      asks: change the topic of {item} | update what {item} is about | rewrite the header of {item} | give {item} a new subject | set the headline for {item}
    - labels: Leave channel | Leave
      icons: logout
      asks: get out of {item} | quit {item} | stop being a member of {item} | remove me from {item} | exit {item}
      danger: true
  facts: Members | Topic | Created | Managed by
  settings:
    - labels: Notifications | Mobile notifications
      called: notification settings | work alerts
      rows:
        - labels: Notify me about | Send notifications for
          called: what I'm notified about | notification level
          options: All new messages | Mentions and DMs | Nothing
        - labels: Thread replies | Replies to threads I follow
          called: thread notifications | reply alerts
          type: switch
          enable: tell me when someone answers in a thread
          disable: stop alerts for thread replies
        - labels: Notification schedule | Quiet hours
          called: notification schedule | working hours
          asks: only get pinged during work hours | set my quiet times | choose when alerts are allowed | keep weekends free of pings | edit my notification hours
    - labels: Messages and media | Message display
      called: message display | media options
      rows:
        - labels: Allow animated images | Play GIFs
          called: animated images | GIF animation
          type: switch
          enable: let GIFs play
          disable: freeze moving images
        - labels: Show link previews | Website previews
          called: link previews | link unfurling
          type: switch
          enable: preview links for me | give me a glimpse of where a link leads
          disable: stop previewing links | show just the bare address
        - labels: Message density | Layout
          called: message density | chat layout
          options: Comfortable | Compact
- kind: project board
  names: Trello | Asana | Jira | monday.com | ClickUp
  called: project board | kanban | project management
  item: card | task | ticket
  items: Redesign landing page | Fix checkout bug | Write launch post | Prepare Q4 budget | User interviews | Update onboarding flow | Order trade show banners | Migrate database | Hire a designer | Review contract | Plan team offsite | Translate help center
  details: In progress | Due Friday | 3/5 checklist items | 2 comments | High priority
  searches: bug | launch | design | overdue | budget
  create:
    labels: Add card | Create issue | New task
    icons: add
    asks: put a new card on the board | file a ticket | create a work item | log a piece of work | add something for the team to do
  fields:
    - labels: Card name | Summary
      called: title | summary
      holds: item
    - labels: Description | Details
      called: description | details
      holds: sentence
    - labels: Assignee | Owner
      called: assignee | owner
      holds: person
    - labels: Due date | Deadline
      called: due date | deadline
      holds: date
    - labels: List | Status
      called: column | status
      options: Backlog | To do | In progress | Done
  sections:
    - labels: Boards | Projects
      icons: view_kanban
      asks: see all my boards | switch to another project | browse the team's projects | open the board list | view every workspace board
    - labels: My cards | My work | My tasks
      icons: assignment_ind
      asks: see what is assigned to me | check my own tickets | view my workload | show the cards I own | find what I should work on
    - labels: Backlog | Product backlog
      icons: list
      asks: see work that isn't planned yet | open the backlog | view the queue of future tickets | groom unscheduled items | check what is waiting for a sprint
    - labels: Timeline | Roadmap | Gantt
      icons: view_timeline
      asks: see the project over time | open the Gantt chart | check the roadmap | view how tasks overlap | look at the long-term plan
    - labels: Dashboard | Reports
      icons: dashboard
      asks: see progress charts | check the burndown | view team metrics | find out how the project is going | open the reports
    - labels: Inbox | Updates
      icons: inbox
      asks: see what changed on my cards | check new comments | read project notifications | catch up on team activity | open my updates
    - labels: Archived items | Archive
      icons: archive
      asks: see cards that were put away | find an archived ticket | open the board's archive | view closed cards | look for an old task
  commands:
    - labels: Add list | Add column
      icons: view_column
      asks: make a new column | add another stage to the board | create a lane for review | extend the workflow with a step | put in one more list
    - labels: Create board | New project
      icons: dashboard_customize
      asks: start a new project | set up a fresh board | make a kanban for another team | begin a separate board | create a project space
    - labels: Filter cards | Filter
      icons: filter_list
      asks: show only certain cards | narrow the board by label | see one person's tickets | hide cards that don't match | apply a board filter
    - labels: Invite to board | Add members
      icons: person_add
      asks: bring a teammate onto the board | give someone access to the project | invite a collaborator | add a colleague to this board | let a client join
    - labels: Start sprint | Begin sprint
      icons: play_arrow
      asks: kick off the sprint | begin the next iteration | launch this cycle | get the two-week sprint going | activate the planned sprint
    - labels: Automation | Rules
      icons: bolt
      asks: set up a rule | automate moving cards | see the board's triggers | make repetitive steps automatic | manage workflow rules
  item-commands:
    - labels: Move card | Change status
      icons: arrow_forward
      asks: put {item} in another column | move {item} to done | shift {item} to in progress | advance {item} to the next stage | update the status of {item}
    - labels: Assign | Members
      icons: person_add
      asks: give {item} to a teammate | choose who works on {item} | set an owner for {item} | hand {item} over | delegate {item}
    - labels: Labels | Add label
      icons: label
      asks: tag {item} | put a coloured label on {item} | categorise {item} | mark {item} as a bug | change the tags of {item}
    - labels: Add checklist | Checklist
      icons: checklist
      asks: list the steps for {item} | break {item} into subtasks | add tick boxes to {item} | give {item} a checklist | split {item} into smaller items
    - labels: Watch | Follow
      icons: visibility
      asks: keep an eye on {item} | get updates about {item} | subscribe to {item} | tell me when {item} changes | follow {item}
  facts: Status | Assignee | Due date | Story points | Reporter
  settings:
    - labels: Board settings | Board options
      called: board settings | board options
      rows:
        - labels: Show card covers | Card cover images
          called: card covers | cover images
          type: switch
          enable: show pictures on the cards
          disable: hide the pictures on cards
        - labels: Visibility | Who can see this board
          called: board visibility | board privacy
          options: Private | Workspace | Public
        - labels: Commenting | Comment permissions
          called: comment permissions | who can comment
          options: Disabled | Members | Anyone
    - labels: Push notifications | Card alerts
      called: push notifications | card alerts
      rows:
        - labels: Due dates | Due soon
          called: due date alerts | deadline reminders
          type: switch
          enable: warn me before deadlines
          disable: stop warning me about deadlines
        - labels: Assigned to me | New assignments
          called: assignment alerts | new assignment notifications
          type: switch
          enable: tell me when I get a card
          disable: don't tell me about my assignments | no more pings when I get a card
        - labels: Cards moved | Status changes
          called: status change alerts | card move notifications
          type: switch
          enable: tell me when a card moves | let me know when a task changes column
          disable: don't tell me when cards move | no more pings about tasks changing column
- kind: time tracker
  names: Toggl Track | Clockify | Harvest | Timesheet | aTimeLogger
  called: time tracker | timesheet | time tracking
  item: time entry | activity
  items: Client call | Website design | Code review | Emails and admin | Research | Writing proposal | Team meeting | Bookkeeping | Site visit | Tutoring session | Photo editing | Travel to client
  details: 1:25:00 | 9:00 AM - 11:30 AM | Billable | No project | Yesterday, 45 min
  searches: meeting | design | admin | client | research
  create:
    labels: Add time entry | Log time | Add manually
    icons: add | more_time
    asks: enter hours I forgot to track | log some past work | add time by hand | record yesterday's hours | fill in a block of time
  fields:
    - labels: Description | What are you working on?
      called: description | activity
      holds: item
    - labels: Project | Select project
      called: project | job
      options: Internal | Website | Consulting | Support
    - labels: Date | Day
      called: date | day
      holds: date
    - labels: Start | Start time
      called: start time | start
      holds: time
  sections:
    - labels: Timer | Time tracker
      icons: timer
      asks: see the running clock | go to the tracker | check what is being timed | open the main timer | view today's entries
    - labels: Timesheet | Week
      icons: table_chart
      asks: see my hours for each day | open the weekly sheet | review this week's time | view the hours grid | check my timesheet
    - labels: Reports | Summary
      icons: bar_chart
      asks: see where my time went | view the charts | check monthly totals | analyse my hours | get a breakdown by project
    - labels: Projects | Jobs
      icons: folder
      asks: see the projects I track | manage my jobs | browse project budgets | open the project list | view what I can log time to
    - labels: Clients | Customers
      icons: business
      asks: see who I work for | manage my customers | open the client list | look up a company I bill | view all clients
    - labels: Expenses | Costs
      icons: receipt
      asks: see what I spent on jobs | track my receipts | open work expenses | check reimbursable costs | view the mileage and costs
    - labels: Time off | Leave
      icons: beach_access
      asks: check my vacation balance | see my days off | request some leave | view holiday allowance | open the PTO page
  commands:
    - labels: Start timer | Clock in
      icons: play_arrow
      asks: begin tracking | punch in | start the clock | begin my shift | time what I'm doing now
    - labels: Stop timer | Clock out
      icons: stop
      asks: finish tracking | punch out | stop the clock | end my shift | be done for the day
    - labels: Start break | Take a break
      icons: coffee
      asks: go on lunch | pause for a rest | log a coffee break | step away for a bit | begin my break time
    - labels: Pomodoro | Focus mode
      icons: timelapse
      asks: work in 25 minute bursts | start a focus session | use the tomato timer | do a timed work interval | switch to pomodoro
    - labels: Submit for approval | Submit week
      icons: send
      asks: send my hours to the manager | hand in the timesheet | get this week approved | turn in my time | submit the hours
      danger: true
    - labels: Export | Export CSV
      icons: download
      asks: download my hours | get a spreadsheet of my time | save the report as a file | export the log | make a PDF of tracked time
    - labels: Create invoice | New invoice
      icons: request_quote
      asks: bill a client for my hours | turn tracked time into an invoice | prepare a bill | draft an invoice | charge for this month's work
  item-commands:
    - labels: Continue | Resume
      icons: play_arrow
      asks: pick {item} up again | keep working on {item} | restart the clock for {item} | resume {item} | track more time on {item}
    - labels: Billable | Mark as billable
      icons: attach_money
      asks: charge for {item} | make {item} billable | count {item} as paid work | flag {item} for invoicing | bill the client for {item}
    - labels: Split | Split entry
      icons: call_split
      asks: cut {item} in two | divide {item} | break {item} into parts | split {item} at noon | separate {item} into two blocks
    - labels: Delete | Delete entry
      icons: delete
      asks: remove {item} | erase the hours for {item} | discard {item} | take {item} off my timesheet | get rid of {item}
      danger: true
  facts: Duration | Project | Client | Rate | Amount
  settings:
    - labels: Tracking | Timer settings
      called: tracking settings | timer options
      rows:
        - labels: Round time | Rounding
          called: time rounding | rounding interval
          options: None | 5 minutes | 15 minutes | 30 minutes
        - labels: Duration format | Time display
          called: duration format | how hours are shown
          options: Classic | Decimal | Hours and minutes
        - labels: Group similar entries | Collapse entries
          called: grouping similar entries | entry grouping
          type: switch
          enable: stack matching entries together
          disable: list each entry on its own
    - labels: Reminders | Tracking reminders
      called: tracking reminders | timer alerts
      rows:
        - labels: Remind me to track time | Start reminder
          called: tracking reminder | start reminder
          type: switch
          enable: nudge me if I forget to start the clock
          disable: stop nagging me to track
        - labels: Running timer notification | Show timer in status bar
          called: timer notification | status bar timer
          type: switch
          enable: notify me while a timer runs | keep the clock at the top of the screen
          disable: don't notify me while a timer runs | take the clock out of the status bar
        - labels: Long timer alert | Forgotten timer warning
          called: long timer alert | forgotten timer warning
          type: switch
          enable: warn me if the clock runs too long
          disable: don't alert me about long timers | let the clock run without warnings
- kind: code hosting
  names: GitHub | GitLab | Bitbucket | GitNex | OctoDroid
  called: code hosting | git | repository
  item: repository | repo
  items: dotfiles | weather-app | personal-website | api-server | design-system | ml-experiments | chess-engine | docs | android-client | infra-scripts | recipe-book | markdown-parser
  details: TypeScript, 1.2k stars | Updated 3 hours ago | Private | MIT License | 14 open issues
  searches: react | machine learning | cli | rust | game engine
  create:
    labels: New repository | Create repository | New project
    icons: add
    asks: start a new repo | make a home for my code | set up a git project | create an empty repository | begin a new codebase
  fields:
    - labels: Repository name | Project name
      called: name | repo name
      holds: item
    - labels: Description | About
      called: description | summary
      holds: sentence
    - labels: Visibility | Access
      called: visibility | access
      options: Public | Private | Internal
  sections:
    - labels: Issues | My issues
      icons: adjust
      asks: see open bugs | check tickets assigned to me | view reported problems | go to the issue tracker | browse feature requests
    - labels: Pull Requests | Merge requests
      icons: merge
      asks: see code waiting for review | check my open PRs | view proposed changes | go to merge requests | find what I need to review
    - labels: Repositories | Your repositories
      icons: book
      asks: see all my repos | browse my code projects | list what I own | open the repository list | view your codebases
    - labels: Inbox | Notifications
      icons: inbox
      asks: see what needs my attention | check new mentions | read my notifications | catch up on comments | open the inbox
    - labels: Explore | Trending
      icons: explore
      asks: discover popular projects | see what is trending | find interesting open source | browse recommended repos | look for new libraries
    - labels: Starred | Stars
      icons: star
      asks: see repos I starred | open my saved projects | view favourite repositories | find a library I bookmarked | go to your stars
    - labels: Organizations | Groups
      icons: corporate_fare
      asks: see the orgs I belong to | open my company's account | view my teams | browse the groups I'm in | switch to an organisation
    - labels: Actions | Pipelines
      icons: play_circle
      asks: check the build status | see if CI passed | view workflow runs | open the pipelines | look at the test jobs
  commands:
    - labels: New issue | Create issue
      icons: add_circle
      asks: report a bug | file a ticket | request a feature | raise a problem with the maintainers | write up an issue
    - labels: Merge pull request | Merge
      icons: merge
      asks: land this change | merge the branch into main | accept the PR into the codebase | squash and merge it | bring these commits in
      danger: true
    - labels: Review changes | Start review
      icons: rate_review
      asks: give feedback on the code | begin a code review | approve or request changes | write my review | assess this PR
    - labels: Change branch | Switch branch
      icons: account_tree
      asks: look at another branch | go to the develop branch | pick a different branch | view the code on a feature branch | select a tag or branch
    - labels: Files changed | View diff
      icons: difference
      asks: see the diff | check which lines were modified | show what this PR touches | compare before and after | look at the edited files
    - labels: Re-run jobs | Retry pipeline
      icons: replay
      asks: run the failed checks again | retry the build | restart CI | give the tests another go | trigger the workflow once more
  item-commands:
    - labels: Star | Add star
      icons: star
      asks: give {item} a star | add {item} to my favourites | bookmark {item} | show that I like {item} | star {item}
    - labels: Fork | Create fork
      icons: fork_right
      asks: make my own copy of {item} | fork {item} | copy {item} to my account | branch off from {item} | get a personal version of {item}
    - labels: Watch | Subscribe
      icons: visibility
      asks: follow activity in {item} | get notified about {item} | keep an eye on {item} | subscribe to {item} | track what happens in {item}
    - labels: Commits | Commit history
      icons: commit
      asks: see the history of {item} | check the latest changes to {item} | view the git log of {item} | find who last pushed to {item} | list the commits in {item}
    - labels: Releases | Latest release
      icons: sell
      asks: see the versions of {item} | find the newest build of {item} | read the release notes for {item} | check what {item} has shipped | get to the downloads of {item}
  facts: Stars | Forks | Language | License | Default branch | Contributors
  settings:
    - labels: Code options | Code viewer
      called: code options | code display
      rows:
        - labels: Show line numbers | Line numbers
          called: line numbers | line numbering
          type: switch
          enable: number the lines of code
          disable: hide the numbers beside the code
        - labels: Wrap lines | Line wrapping
          called: line wrapping | word wrap
          type: switch
          enable: fit long lines to the screen
          disable: let long lines scroll sideways
        - labels: Code font size | Text size
          called: code font size | size of the code
          type: slider
    - labels: Push notifications | Notification types
      called: push notifications | alert types
      rows:
        - labels: Direct mentions | Mentions
          called: mention alerts | mention notifications
          type: switch
          enable: tell me when someone tags me
          disable: stop alerts when I'm tagged
        - labels: Review requests | Review requested
          called: review request alerts | review notifications
          type: switch
          enable: let me know when my review is needed
          disable: don't tell me when a review is requested | no more pings to look over changes
        - labels: Failed workflows | Pipeline failures
          called: failed build alerts | CI notifications
          type: switch
          enable: alert me when a build breaks
          disable: stop telling me about broken builds
