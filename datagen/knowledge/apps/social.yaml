# Social apps, with what their controls are called and how people ask for them; model-labelled.
- kind: microblog
  names: X | Bluesky | Mastodon | Threads | Tumblr | Tusky
  called: microblog | social | microblogging
  item: post | tweet | thread
  items: Launch day is here | Thoughts on remote work | Best coffee in town | My first marathon | Eclipse photos | Hot take on pizza | Monday motivation | We are hiring | Storm update | Books of the year | Conference recap | Transfer rumours
  details: 2h • 14 replies | 1.3K likes | Reposted by a friend | Pinned | 27 reposts
  searches: world cup | climate | NASA | election results | indie games
  create:
    labels: New post | Compose | Tweet | Write a post
    icons: edit | add | edit_square
    asks: write something for my followers | start a tweet | share what is on my mind | compose a status update | put out a new message | draft a quick thought
  fields:
    - labels: What's happening? | What's on your mind? | Post text
      called: post | text | message
      holds: item
    - labels: Content warning | Add a warning
      called: content warning | spoiler text
      holds: sentence
    - labels: Who can reply | Reply settings
      called: reply audience | who can reply
      options: Everyone | People you follow | Only people you mention
  sections:
    - labels: Home | Timeline | Feed
      icons: home
      asks: see the latest from people I follow | go to my main feed | scroll the timeline | catch up on new posts | return to the home stream
    - labels: Trending | Explore | Trends
      icons: tag | trending_up
      asks: see what everyone is talking about | check popular hashtags | view today's hot topics | find out what is viral | browse the trends
    - labels: Mentions | Notifications
      icons: alternate_email | notifications
      asks: see who tagged me | check replies to my posts | view my alerts | find out who talked about me | look at recent interactions
    - labels: Messages | Direct messages | Chat
      icons: mail
      asks: open my DMs | read private conversations | check my inbox | see who wrote to me privately | go to my chats
    - labels: Bookmarks | Saved
      icons: bookmark
      asks: see the posts I kept | open my saved tweets | find what I marked for later | view bookmarked threads | pull up things I stashed
    - labels: Lists | Your lists
      icons: list_alt
      asks: see my groups of accounts | open my curated timelines | manage the lists I made | view custom feeds | go to my account lists
    - labels: Followers | Your followers
      icons: group
      asks: see who follows me | check my audience | list the people subscribed to me | view my fans | find out who added me
  commands:
    - labels: Add poll | Poll
      icons: ballot
      asks: let people vote on something | run a quick survey | ask a multiple choice question | attach a poll | get my followers to pick an option
    - labels: Drafts | Unsent posts
      icons: draft
      asks: see what I wrote but never posted | open my unfinished tweets | get back to a half-written post | view saved drafts | find unpublished text
    - labels: GIF | Add a GIF
      icons: gif_box
      asks: attach an animated image | insert a reaction gif | put in a moving meme | pick a looping picture | include an animation
    - labels: Schedule post | Post later
      icons: schedule_send
      asks: have it go out tomorrow | set a time for publishing | delay the tweet | queue it for the morning | plan when this appears
    - labels: Follow | Follow back
      icons: person_add
      asks: get this person's posts in my feed | start following them | subscribe to this account | keep up with this user | add them to my timeline
    - labels: Edit profile | Set up profile
      asks: change my bio | update my display name | swap my avatar | modify my public details | put a new header picture up
  item-commands:
    - labels: Reply | Comment
      icons: chat_bubble | reply
      asks: respond to {item} | answer {item} | write back on {item} | say something about {item} | join the conversation under {item}
    - labels: Repost | Retweet | Boost | Reblog
      icons: repeat
      danger: true
      asks: pass {item} on to my followers | reshare {item} | put {item} on my own timeline | retweet {item} | amplify {item}
    - labels: Like | Favorite
      icons: favorite
      asks: heart {item} | show some love for {item} | give {item} a like | fave {item} | show that I enjoyed {item}
    - labels: Pin to profile | Pin
      icons: push_pin
      asks: keep {item} at the top of my page | feature {item} on my profile | pin {item} | make {item} the first thing visitors see | stick {item} up top
    - labels: Mute conversation | Mute thread
      icons: volume_off
      asks: stop alerts about {item} | silence replies to {item} | hear no more about {item} | mute {item} | quiet the discussion on {item}
  facts: Likes | Reposts | Replies | Views | Posted
  settings:
    - labels: Privacy and safety | Audience and tagging
      called: privacy settings | safety options
      rows:
        - labels: Protect your posts | Lock account
          called: protected posts | account lock
          summary: Only people you approve can see your posts
          type: switch
          enable: let only approved followers read my posts
          disable: stop protecting my posts | let anyone read what I write
        - labels: Muted words | Word filters
          called: muted words | keyword filters
          asks: hide posts with a certain word | filter out a phrase | stop seeing a hashtag | manage my silenced terms | block spoilers by keyword
        - labels: Allow message requests from | Who can message you
          called: message requests | DM permissions
          options: No one | People you follow | Everyone
    - labels: Timeline | Content preferences
      called: timeline settings | feed preferences
      rows:
        - labels: Show reposts | Show boosts
          called: reposts | retweets in the feed
          type: switch
          enable: include what people reposted | I want retweets in my feed
          disable: see only original posts
        - labels: Display sensitive media | Show sensitive content
          called: sensitive media | graphic content
          type: switch
          enable: have sensitive media displayed | let me see graphic pictures
          disable: stop displaying sensitive media | keep graphic pictures covered
        - labels: Sort replies | Reply order
          called: reply order | thread sorting
          options: Oldest first | Newest first | Most liked
- kind: photo social network
  names: Instagram | Pixelfed | Flickr | VSCO | BeReal | 500px
  called: photo sharing | social photo | picture sharing
  item: post | photo
  items: Golden hour | Sunday brunch | Weekend in Lisbon | New puppy | Mountain views | Birthday night | Street art | Beach day | Autumn walk | Homemade ramen | City lights | Graduation
  details: 248 likes | View all 12 comments | 3 hours ago | Sponsored | Paris, France
  searches: street photography | nail art | natgeo | sunsets | home decor
  create:
    labels: New post | Create | Add post
    icons: add_box | add_a_photo
    asks: share a picture with my followers | put a photo on my grid | upload a new shot | make a post | publish a snap from today
  fields:
    - labels: Write a caption | Caption
      called: caption | text
      holds: item
    - labels: Add location | Location
      called: location | place
      holds: city
    - labels: Tag people | With
      called: tagged person | tag
      holds: person
    - labels: Audience | Share with
      called: audience | viewers
      options: Everyone | Followers | Close Friends
  sections:
    - labels: Explore | Discover
      icons: explore
      asks: browse photos from strangers | find new accounts to follow | see suggested pictures | look at popular posts | go to the discovery grid
    - labels: Reels | Videos
      icons: movie
      asks: watch short clips | scroll through reels | see video posts | switch to the clips feed | view some quick videos
    - labels: Activity | Notifications
      icons: favorite | notifications
      asks: see who liked my photos | check new reactions | find out who commented | view my alerts | look at recent likes and follows
    - labels: Profile | You
      icons: account_circle
      asks: see my own grid | go to my page | view all the photos I posted | check how my account looks | open your profile
    - labels: Saved | Collections
      icons: bookmark
      asks: see the posts I bookmarked | find pictures I kept | open my collections | view what I stored for inspiration | go to saved photos
    - labels: Archive | Stories archive
      icons: history
      asks: see my expired stories | find posts I hid | look at old stories | open archived content | view what I took off my grid
    - labels: Tagged | Photos of you
      icons: assignment_ind
      asks: see pictures I appear in | check where friends tagged me | view others' shots of me | find posts that mark me | open my tagged photos
  commands:
    - labels: Your story | Add to story
      icons: add_circle
      asks: post something that vanishes in a day | make a story | share a 24 hour update | put up a temporary photo | update my story
    - labels: Go live | Live
      icons: sensors
      asks: start broadcasting | stream to my followers | begin a live video | go on air | host a livestream
    - labels: Follow requests | Requests
      icons: person_add
      asks: see who wants to follow me | approve new followers | review pending people | check who is waiting for access | handle follower approvals
    - labels: Close Friends | Close friends list
      icons: stars
      asks: pick my inner circle | choose who sees private stories | edit my best friends | manage the green circle list | add someone to my closest people
    - labels: QR code | Share profile
      icons: qr_code
      asks: show a code people can scan to find me | give someone my handle | send a link to my page | display my nametag | let a friend scan my account
    - labels: Insights | Professional dashboard
      icons: insights
      asks: see how my posts perform | check my reach | view engagement numbers | look at account analytics | find out how many people saw my content
  item-commands:
    - labels: Like | Love
      icons: favorite
      asks: heart {item} | give {item} a like | show love to {item} | react to {item} | let them know I like {item}
    - labels: Comment | Add a comment
      icons: mode_comment
      asks: say something under {item} | leave a remark on {item} | reply to {item} | write a compliment on {item} | comment on {item}
    - labels: Save | Add to collection
      icons: bookmark
      asks: bookmark {item} | keep {item} for later | store {item} in a collection | hold on to {item} | stash {item}
    - labels: Hide like count | Hide likes
      icons: heart_broken
      asks: conceal how many liked {item} | take the like number off {item} | keep the likes on {item} private | stop showing the heart total of {item} | hide the count on {item}
    - labels: Delete | Delete post
      icons: delete
      danger: true
      asks: take down {item} | remove {item} for good | erase {item} | get rid of {item} | trash {item}
  facts: Likes | Comments | Location | Posted | Accounts reached
  settings:
    - labels: Account privacy | Who can see your content
      called: privacy settings | account visibility
      rows:
        - labels: Private account | Private profile
          called: private account | private mode
          type: switch
          enable: hide my photos from strangers
          disable: make my account public
        - labels: Show activity status | Online status
          called: activity status | online indicator
          type: switch
          enable: show people when I'm active | let friends see I am online
          disable: don't let people see when I am online
        - labels: Who can tag you | Allow tags from
          called: tagging permission | tags
          options: Everyone | People you follow | No one
    - labels: Story | Story controls
      called: story settings | story options
      rows:
        - labels: Hide story from | Hidden from
          called: hidden viewers | story block list
          asks: keep someone from seeing my stories | exclude a person from my story | choose who cannot view stories | block a story viewer | manage who my story is hidden from
        - labels: Save story to Gallery | Save to camera roll
          called: story saving | saving to the gallery
          type: switch
          enable: keep a copy of each story on my phone
          disable: stop saving my stories | keep stories out of my camera roll
        - labels: Allow sharing | Allow resharing to stories
          called: resharing | story sharing
          type: switch
          enable: let others share my posts | people may add my posts to their stories
          disable: don't let others share my posts | keep my posts out of other people's stories
- kind: forum
  names: Reddit | Quora | Discourse Hub | Tapatalk | Jerboa
  called: forum | discussion | community
  item: thread | post | topic
  items: Best budget laptop | Why is my plant yellow | Weekly questions thread | Tips for a first flat | Sourdough will not rise | Underrated sci-fi books | Show us your desk | Moving to Canada | Patch notes discussion | Is this bike worth it | Ask me anything | Beginner guide
  details: 342 comments | 5.1k upvotes • 6h | Posted in Gardening | Solved | Last reply 10 min ago
  searches: mechanical keyboards | personal finance | travel tips | home repair | battery drain
  create:
    labels: Create post | New topic | Ask question | New thread
    icons: add | edit
    asks: start a discussion | ask the community something | open a thread of my own | submit a question | write a post for the forum
  fields:
    - labels: Title | Topic title
      called: title | subject
      holds: item
    - labels: Body text | Details
      called: body | text | details
      holds: sentence
    - labels: Flair | Category
      called: flair | category | tag
      options: Question | Discussion | Advice | News
    - labels: Link | URL
      called: link | web address
      holds: url
  sections:
    - labels: Popular | Hot | All
      icons: trending_up
      asks: see the biggest threads today | check the front page | view what is blowing up | browse trending discussions | show posts from the whole site
    - labels: Communities | Forums | Spaces
      icons: groups
      asks: see the groups I joined | browse the subreddits | list the boards | find a community | view all discussion areas
    - labels: Inbox | Replies
      icons: inbox
      asks: see who answered me | check responses to my comments | read my forum mail | open my messages | look for new replies
    - labels: Saved | Bookmarks
      icons: bookmark
      asks: find threads I kept | open my saved posts | see discussions I marked | view stored comments | go to what I put aside
    - labels: My posts | Your topics
      icons: article
      asks: see the threads I started | review what I submitted | find my own questions | list everything I posted | check my contributions
    - labels: Unanswered | Needs an answer
      icons: contact_support
      asks: find questions nobody replied to | see where I can help | show topics with no responses | browse open questions | list threads still waiting
  commands:
    - labels: Join | Join community
      icons: group_add
      asks: become a member here | subscribe to this board | sign up for this group | add this community to my feed | follow this subreddit
    - labels: Rules | Community guidelines
      icons: gavel
      asks: see what is allowed here | read the posting policy | check the dos and don'ts | view the code of conduct | look at the group's rules
    - labels: Sort posts | Sort by
      icons: sort
      asks: put the newest threads first | order by most votes | change how posts are ranked | see the top of the week | rearrange the feed
    - labels: Message moderators | Contact mods
      icons: shield
      asks: write to the admins | reach the people who run this board | send modmail | appeal to the staff | ask a moderator something
    - labels: Anonymous Browsing | Browse anonymously
      icons: visibility_off
      asks: look around without my account | go incognito | read without leaving a history | lurk privately | hide who I am while reading
    - labels: Collapse comments | Collapse all
      icons: unfold_less
      asks: fold up the replies | show only top level comments | shrink the comment tree | tuck away nested answers | minimize the reply chains
  item-commands:
    - labels: Upvote | Vote up
      icons: arrow_upward | thumb_up
      asks: give {item} a point | vote for {item} | show I agree with {item} | push {item} higher | upvote {item}
    - labels: Downvote | Vote down
      icons: arrow_downward | thumb_down
      asks: vote against {item} | take a point off {item} | show I disagree with {item} | push {item} lower | downvote {item}
    - labels: Follow post | Watch topic | Subscribe
      icons: notifications
      asks: get alerts for replies to {item} | keep track of {item} | tell me when {item} has answers | stay updated on {item} | watch {item}
    - labels: Crosspost | Share to a community
      icons: call_split
      asks: repost {item} in another group | copy {item} to a second board | crosspost {item} | bring {item} to another subreddit | put {item} in a different forum too
    - labels: Report | Flag
      icons: flag
      danger: true
      asks: tell the mods about {item} | flag {item} as spam | complain about {item} | mark {item} as abusive | report {item}
  facts: Score | Comments | Author | Community | Views
  settings:
    - labels: Feed options | Post display
      called: feed options | post display settings
      rows:
        - labels: Default view | Post layout
          called: post layout | default view
          options: Card | Compact | Classic
        - labels: Blur NSFW images | Blur mature media
          called: NSFW blur | blurring of adult images
          type: switch
          enable: keep NSFW pictures blurred | cover up adult photos
          disable: stop blurring NSFW pictures | show adult photos clearly
        - labels: Hide read posts | Hide seen threads
          called: hiding of read posts | read post filter
          type: switch
          enable: stop showing threads I already opened
          disable: stop hiding posts I've read | keep opened threads in the feed
    - labels: Comments | Posting
      called: comment settings | posting options
      rows:
        - labels: Default comment sort | Comment order
          called: comment order | comment sorting
          options: Best | Top | New | Controversial
        - labels: Signature | Forum signature
          called: signature | sign-off
          asks: change the line under my posts | edit my sign-off | set a footer for replies | update your signature | write a tagline for my comments
        - labels: Comment jump button | Show next comment button
          called: jump button | comment navigation button
          type: switch
          enable: let me jump between comments | give me an arrow to skip to the next reply
          disable: hide the button for jumping between comments | I'll scroll through replies myself
- kind: professional network and jobs
  names: LinkedIn | Indeed | Glassdoor | XING | ZipRecruiter | Naukri
  called: job search | jobs | career | professional networking
  item: job | position | job posting
  items: Product Manager | Registered Nurse | Data Analyst | Warehouse Associate | UX Designer | Sales Representative | Android Developer | Staff Accountant | Marketing Intern | Delivery Driver | HR Coordinator | Line Cook
  details: Remote • Full-time | $65,000 - $80,000 a year | Posted 3 days ago | Over 100 applicants | Chicago, IL (Hybrid)
  searches: software engineer | part time | remote customer service | teacher | project manager
  create:
    labels: Post a job | Post a free job | New job ad
    icons: add | post_add
    asks: advertise a vacancy | list an opening at my company | start hiring for a role | create a job listing | look for candidates with an ad
  fields:
    - labels: Job title | Role
      called: job title | role | position
      holds: item
    - labels: Job location | City
      called: location | city
      holds: city
    - labels: Employment type | Job type
      called: job type | kind of contract
      options: Full-time | Part-time | Contract | Internship
    - labels: Salary | Pay
      called: salary | pay
      holds: amount
  sections:
    - labels: My Network | Connections | Contacts
      icons: group
      asks: see my professional contacts | view the people I am connected to | browse my colleagues | go to the network tab | list who I know here
    - labels: Applied | My applications | Application status
      icons: task
      asks: see where I have applied | track my applications | check if an employer viewed my submission | review roles I went for | follow up on what I sent in
    - labels: Saved jobs | Shortlist
      icons: bookmark
      asks: see the openings I bookmarked | open my shortlisted roles | find vacancies I kept | view positions I marked | go back to jobs I liked
    - labels: Messaging | Messages | InMail
      icons: chat
      asks: read what recruiters wrote | open my conversations | check my inbox | reply to an employer | see my chats
    - labels: Company reviews | Companies
      icons: apartment
      asks: see what staff say about employers | research a workplace | check an employer's rating | read about company culture | browse firms
    - labels: Salaries | Salary guide
      icons: payments
      asks: find out what a role pays | compare wages | check if I am underpaid | look up typical earnings | see pay ranges
    - labels: Interviews | Upcoming interviews
      icons: event
      asks: see my meetings with employers | check when I talk to the hiring manager | view my interview schedule | find my screening call | show booked interviews
  commands:
    - labels: Upload resume | Add CV
      icons: upload_file
      asks: attach my CV | put my résumé on file | import my curriculum vitae | replace my old resume | add my career document
    - labels: Create job alert | Set alert
      icons: add_alert
      asks: tell me when similar roles appear | get emails about new openings | be notified of matching vacancies | watch this search | set up job notifications
    - labels: Connect | Invite to connect
      icons: person_add
      asks: add this person to my network | send a connection request | link up with them | make them a contact | network with this recruiter
    - labels: Add experience | Add position
      icons: work
      asks: put my new job on my profile | update my work history | list a past employer | record a previous role | enter where I worked
    - labels: Add skills | Skills
      asks: list what I am good at | put Excel among my abilities | update my competencies | show off my expertise | enter a new strength
    - labels: Who viewed your profile | Profile views
      icons: visibility
      asks: see who looked at me | check my visitors | find out which recruiters saw my page | view who checked me out | show recent viewers
  item-commands:
    - labels: Apply now | Easy Apply | Apply
      danger: true
      asks: send my application for {item} | go for {item} | put myself forward for {item} | submit my CV for {item} | apply to {item}
    - labels: Save job | Save
      icons: bookmark
      asks: shortlist {item} | keep {item} for later | bookmark {item} | remember {item} | hold on to {item}
    - labels: Not interested | Hide job
      icons: block | visibility_off
      asks: dismiss {item} | stop showing {item} | take {item} out of my results | pass on {item} | say {item} is not for me
    - labels: Similar jobs | More jobs like this
      asks: find roles like {item} | see openings related to {item} | show alternatives to {item} | browse vacancies close to {item} | list positions comparable to {item}
  facts: Salary | Company | Location | Job type | Applicants | Experience level
  settings:
    - labels: Job preferences | Job seeking preferences
      called: job preferences | career interests
      rows:
        - labels: Open to work | Ready to work
          called: open to work status | availability badge
          type: switch
          enable: let recruiters know I am looking
          disable: say I'm no longer open to working elsewhere | stop telling recruiters I am looking
        - labels: Workplace type | Work setting
          called: workplace type | work arrangement
          options: On-site | Hybrid | Remote
        - labels: Willing to relocate | Relocation
          called: relocation | willingness to move
          type: switch
          enable: say I'd consider relocating | I would move for a job
          disable: rule out relocating | I want to stay where I live
        - labels: Commute distance | Search radius
          called: commute distance | job radius
          type: slider
    - labels: Visibility | Profile visibility
      called: visibility settings | profile privacy
      rows:
        - labels: Profile viewing options | Browse as
          called: viewing mode | how I appear to others
          options: Name and headline | Semi-private | Private mode
        - labels: Share profile updates | Notify network
          called: profile update sharing | network announcements
          type: switch
          enable: have my profile changes shared | tell my contacts when I get a new job
          disable: don't tell my contacts when I change jobs
        - labels: Searchable resume | Employers can find you
          called: resume visibility | searchable CV
          type: switch
          enable: let employers search for my resume | make my CV visible to recruiters
          disable: keep my resume out of searches | hide my CV from recruiters
- kind: dating
  names: Tinder | Bumble | Hinge | OkCupid | Badoo | Match
  called: dating | matchmaking | online dating
  item: match | profile
  items: Emma, 28 | Liam, 31 | Sofia, 26 | Noah, 34 | Priya, 29 | Mateo, 27 | Chloe, 33 | Omar, 30 | Hana, 25 | Jack, 38 | Zoe, 41 | Andre, 36
  details: 3 miles away | Recently active | Your turn | Matched yesterday | Photo verified
  searches: hiking | dog lovers | live music | foodies | Sofia
  sections:
    - labels: Discover | People | Encounters
      icons: style | local_fire_department
      asks: start swiping | see new singles | browse potential dates | look through profiles | meet someone new
    - labels: Likes You | Likes | Liked you
      icons: favorite
      asks: see who is into me | check my admirers | find out who swiped right on me | view incoming likes | show people interested in me
    - labels: Matches | Your matches
      icons: join_inner
      asks: see who liked me back | view mutual likes | open my match list | check my new connections | show people I paired with
    - labels: Chats | Messages | Conversations
      icons: chat_bubble
      asks: read my messages | continue talking with someone | open the inbox | see who wrote to me | check for replies
    - labels: Top Picks | Standouts | Best Bees
      icons: star
      asks: see today's best suggestions | view handpicked people | check my most compatible singles | show the daily selection | open featured profiles
    - labels: Safety Center | Safety tips
      icons: shield
      asks: learn how to date safely | get advice on meeting strangers | find support for harassment | read about avoiding scams | open the safety resources
  commands:
    - labels: Boost | Spotlight
      icons: bolt
      danger: true
      asks: get my profile seen by more people | jump to the front of the line | promote myself for half an hour | use a boost | increase my exposure
    - labels: Rewind | Backtrack
      icons: undo
      asks: take back my last swipe | bring back the previous person | undo that pass | see the one I skipped by accident | reverse my choice
    - labels: Get verified | Verify profile
      icons: verified
      asks: prove I am real | earn the blue tick | confirm my identity with a selfie | start photo verification | show I am not a fake
    - labels: Add photos | Add media
      icons: add_a_photo
      asks: put more pictures on my profile | upload a better selfie | include another shot of me | update my pics | show a new photo of myself
    - labels: Passport | Travel mode
      icons: flight
      asks: swipe in another city | meet people where I am going | change my dating location | look for dates abroad | appear somewhere else
    - labels: Edit prompts | Profile prompts
      icons: format_quote
      asks: change my icebreaker answers | answer a fun question | rewrite my conversation starters | pick a different prompt | update my written answers
  item-commands:
    - labels: Like | Yes
      icons: favorite
      asks: swipe right on {item} | show interest in {item} | say yes to {item} | heart {item} | give {item} a like
    - labels: Pass | Nope | Skip
      icons: close
      asks: swipe left on {item} | say no to {item} | move on from {item} | turn down {item} | reject {item}
    - labels: Super Like | Send a Rose | SuperSwipe
      icons: star
      danger: true
      asks: stand out to {item} | show extra interest in {item} | give {item} a special like | let {item} know I am really keen | super like {item}
    - labels: Unmatch | Remove match
      icons: heart_broken
      danger: true
      asks: end things with {item} | disconnect from {item} | drop {item} from my matches | cut contact with {item} | unmatch {item}
  facts: Age | Distance | Height | Looking for | Occupation
  settings:
    - labels: Discovery Settings | Dating preferences
      called: dating preferences | discovery settings
      rows:
        - labels: Maximum distance | Distance preference
          called: distance | search radius
          type: slider
        - labels: Age range | Age preference
          called: age range | age limit
          type: slider
        - labels: Show me | Interested in
          called: gender preference | who I see
          options: Women | Men | Everyone
        - labels: Verified profiles only | Only verified people
          called: verified only filter | verified profiles filter
          type: switch
          enable: only show people who passed verification | filter out unconfirmed accounts
          disable: include people without verification | show me unconfirmed accounts too
    - labels: Control your profile | Privacy
      called: profile controls | privacy settings
      rows:
        - labels: Incognito mode | Go incognito
          called: incognito | hidden mode
          type: switch
          enable: be seen only by people I liked
          disable: stop being incognito | let everyone see my profile again
        - labels: Show my age | Display age
          called: age display | age on my profile
          type: switch
          enable: have my age shown | let people see how old I am
          disable: hide how old I am
        - labels: Block contacts | Block list
          called: blocked contacts | people to avoid
          asks: avoid people I know | keep my ex from seeing me | hide from my phone contacts | stop coworkers finding me | manage blocked numbers
- kind: short videos
  names: TikTok | Likee | Triller | Kwai | Moj
  called: short video | clips | short-form video
  item: video | clip
  items: Dance challenge | 15 second pancakes | Dog meets snow | Outfit of the day | Kitchen hack | Day in my life | Skate trick | Before and after | Prank gone wrong | Quick makeup look | Street interview | Pottery timelapse
  details: 2.4M views | Original sound | 98.1K likes | 1d ago | Friends only
  searches: dance trends | life hacks | funny pets | easy dinners | ASMR
  create:
    labels: Create | Record | New video
    icons: add_box | videocam
    asks: film a clip | shoot my own video | make something to post | start recording a short | open the camera to create
  fields:
    - labels: Describe your video | Add description
      called: description | caption
      holds: item
    - labels: Location | Add location
      called: location | place
      holds: city
    - labels: Who can watch this video | Visibility
      called: audience | visibility
      options: Everyone | Friends | Only you
  sections:
    - labels: For You | Recommended
      icons: home
      asks: see clips picked for me | open my FYP | scroll the main feed | watch suggested videos | go to the personalised stream
    - labels: Following | Followed
      asks: watch only creators I follow | see clips from my subscriptions | switch to the following feed | catch up on accounts I added | view my creators' new videos
    - labels: LIVE | Live streams
      icons: live_tv
      asks: watch someone broadcasting now | browse livestreams | see who is on air | join a stream | view real-time videos
    - labels: Inbox | Activity
      icons: inbox
      asks: check my messages | see who reacted to my clips | view my notifications | read new DMs | look at recent alerts
    - labels: Drafts | Unposted
      icons: draft
      asks: find clips I have not published | finish a video I started | see my unfinished recordings | open saved drafts | return to work in progress
    - labels: Creator tools | Studio | Analytics
      icons: analytics
      asks: see how my videos are doing | check my view statistics | open the creator dashboard | track follower growth | review my earnings from clips
  commands:
    - labels: Add sound | Sounds | Music
      icons: music_note
      asks: put a song on my clip | pick background music | choose an audio track | use a trending tune | give the video a soundtrack
    - labels: Effects | Lenses
      icons: auto_awesome
      asks: try a face filter | use the green screen | apply a fun visual | browse AR looks | add a special effect
    - labels: Timer | Countdown
      icons: timer
      asks: record hands free | give me three seconds before filming | delay the start of recording | set a countdown | let me get in position first
    - labels: Voiceover | Voice
      icons: mic
      asks: narrate the clip | talk over the video | record my commentary | dub in my speech | add narration
    - labels: Clear display | Clear mode
      icons: fullscreen
      asks: hide the buttons over the video | watch without overlays | remove the clutter from the screen | see just the picture | get the icons out of the way
    - labels: Send gift | Gifts
      icons: redeem
      danger: true
      asks: tip the streamer | spend coins on this creator | give the host a present | reward the broadcaster | donate a rose
  item-commands:
    - labels: Duet | Side by side
      asks: film myself next to {item} | make a split screen with {item} | sing along beside {item} | duet {item} | record a reaction alongside {item}
    - labels: Stitch | Remix
      asks: use part of {item} in my video | build on {item} | cut {item} into my own clip | remix {item} | continue {item} with my footage
    - labels: Save video | Download
      icons: download
      asks: keep {item} on my phone | put {item} in my gallery | download {item} | get a copy of {item} | store {item} offline
    - labels: Use this sound | Use audio
      icons: music_note
      asks: borrow the music from {item} | record with the audio of {item} | take the song in {item} | reuse the soundtrack of {item} | make a clip to the tune of {item}
    - labels: Not interested | Show less
      icons: heart_broken
      asks: see fewer clips like {item} | stop recommending {item} | get {item} off my feed | say I dislike {item} | hide {item}
  facts: Views | Likes | Shares | Sound | Average watch time
  settings:
    - labels: Screen time | Digital wellbeing
      called: screen time settings | usage limits
      rows:
        - labels: Daily screen time | Daily limit
          called: daily limit | time allowance
          options: 40 minutes | 60 minutes | 90 minutes | 2 hours
        - labels: Sleep reminders | Bedtime reminder
          called: sleep reminders | bedtime nudges
          type: switch
          enable: tell me when it is time for bed
          disable: stop reminding me to sleep | don't tell me to go to bed
        - labels: Family Pairing | Link a teen account
          called: family pairing | parental link
          asks: supervise my teen's account | connect to my child's profile | set up parent controls | manage what my kid watches | pair with a family member
    - labels: Interactions | Privacy
      called: interaction settings | privacy options
      rows:
        - labels: Who can comment | Comments
          called: comment permission | who may comment
          options: Everyone | Friends | No one
        - labels: Video downloads | Allow downloads
          called: video downloads | saving by others
          type: switch
          enable: let people download my videos | others may save my clips
          disable: stop people from saving my clips
        - labels: Profile view history | Profile views
          called: profile view history | visitor history
          type: switch
          enable: show who viewed my profile | I want to know who visits my page
          disable: stop tracking who viewed my profile | keep no record of visitors
