# Channel messenger, voice server, reels, live post and voting community apps: their controls, settings and how people ask for them (model-labelled).
- kind: cloud messenger with channels and bots
  names: Telegram | Telegram X | Plus Messenger
  called: messenger | chat
  item: chat | channel
  items: Daily News | Crypto Talk | Book Lovers | Flatmates | Movie Club | Deals Alert | Design Tips | Language Swap | Weather Bot | Class Chat | Job Board | Runners
  details: last seen recently | 12K subscribers | online | Sticker | 240 members
  searches: news | stickers | bots | music | jobs
  facts: Username | Bio | Subscribers
  create:
    labels: New Channel | Create Channel
    icons: campaign
    asks: create a channel | start my own channel | make a new channel | set up a broadcast channel | add a channel
  fields:
    - labels: Channel name | Name
      called: channel name | name
      holds: item
    - labels: Description | About
      called: description | about text
      holds: sentence
  sections:
    - labels: Saved Messages | Saved
      icons: bookmark
      asks: open saved messages | see notes to myself | view what I saved | go to my saved chat | check my stored messages
    - labels: Contacts | My contacts
      icons: person
      asks: open my contacts | see people I know | view the contact list | go to contacts | show my address book
    - labels: My Profile | Profile
      icons: account_circle
      asks: open my profile | see my own info | view my username | go to the profile page | check my bio
    - labels: Chat Folders | Folders
      icons: folder
      asks: open chat folders | see how chats are grouped | manage my folders | view folder tabs | go to folders
    - labels: Archived Chats | Archive
      icons: archive
      asks: open archived chats | see hidden conversations | view my archive | go to archived | find chats I archived
    - labels: Devices | Active Sessions
      icons: devices
      asks: check active sessions | see logged in devices | view my devices | open the sessions list | see where I'm signed in
    - labels: Stickers and Emoji | Stickers
      icons: emoji_emotions
      asks: manage my stickers | see sticker packs | open emoji sets | browse installed stickers | go to stickers
    - labels: Wallet | My Wallet
      icons: wallet
      asks: open my wallet | check my coin balance | go to the wallet | view my crypto | see wallet funds
  commands:
    - labels: New Secret Chat | Start Secret Chat
      icons: lock
      asks: start a secret chat | open an encrypted conversation | chat secretly | begin a private encrypted chat | create a secret conversation
    - labels: Invite Friends | Invite to Telegram
      icons: person_add
      asks: invite my friends | ask someone to join | send an app invite | bring friends here | tell contacts to join
    - labels: Set Emoji Status | Change Emoji Status
      icons: add_reaction
      asks: set an emoji status | change my status icon | pick a status emoji | put emoji by my name | update emoji status
    - labels: Schedule Message | Schedule
      icons: schedule_send
      asks: schedule this message | send it later | pick a delivery time | set a time to send | delay my message
    - labels: Send Without Sound | Send silently
      icons: notifications_off
      asks: send it silently | send with no sound | deliver it quietly | send without a ping | use silent send
      danger: true
    - labels: Add Account | Add another account
      icons: add
      asks: add a second account | log in another number | use one more account | add my work account | connect another account
    - labels: Night Mode | Switch to night theme
      icons: dark_mode
      asks: switch to night mode | tap the moon icon | make the app dark | use the dark theme | go dark
    - labels: Link Desktop Device | Scan QR
      icons: qr_code_scanner
      asks: link my computer | log in on desktop | scan the login code | connect a desktop device | pair my laptop
    - labels: Terminate All Other Sessions | End other sessions
      icons: logout
      asks: end all other sessions | log out other devices | terminate the sessions | sign out everywhere else | kick off other logins
      danger: true
    - labels: Telegram Premium | Get Premium
      icons: star
      asks: get premium | see premium features | upgrade my account | open the premium offer | view the paid plan
  item-commands:
    - labels: Pin to top | Pin
      icons: push_pin
      asks: pin {item} | keep {item} on top | stick {item} first | pin {item} to the top | fix {item} above the rest
    - labels: Add to folder | Move to folder
      icons: folder
      asks: add {item} to a folder | file {item} | put {item} in my folder | choose a folder for {item} | sort {item} into a folder
    - labels: Mute | Mute notifications
      icons: volume_off
      asks: mute {item} | silence {item} | stop alerts from {item} | make {item} quiet | turn off pings from {item}
    - labels: Change Wallpaper | Set Wallpaper
      icons: wallpaper
      asks: change the wallpaper of {item} | set a background for {item} | pick a backdrop for {item} | restyle {item} | give {item} new wallpaper
    - labels: Boost | Boost Channel
      icons: bolt
      asks: boost {item} | give {item} a boost | help {item} level up | support {item} with boosts | use my boost on {item}
    - labels: Leave Channel | Leave
      icons: logout
      asks: leave {item} | exit {item} | unsubscribe from {item} | quit {item} | stop being in {item}
      danger: true
  settings:
    - labels: Privacy and Security | Privacy
      called: privacy settings | security options
      rows:
        - labels: Phone Number | Who can see my number
          called: number visibility | phone privacy
          options: Everybody | My Contacts | Nobody
        - labels: Passcode Lock | Passcode
          called: passcode | app lock
          type: switch
          enable: keep the app locked with a code | ask for a PIN before showing my chats
          disable: leave the app unlocked | stop asking for a PIN
        - labels: Sync Contacts | Contact sync
          called: contact syncing | address book sync
          type: switch
          enable: keep my contacts synced | find friends from my address book
          disable: stop syncing my contacts | leave my address book alone
    - labels: Data and Storage | Storage
      called: data settings | storage options
      rows:
        - labels: Save to Gallery | Auto save
          called: gallery saving | auto saving media
          type: switch
          enable: have pictures saved in my gallery | keep chat photos on my phone
          disable: stop saving pictures to my gallery | keep chat photos out of my camera roll
        - labels: Keep Media | Auto-remove cached media
          called: media retention | cache period
          options: 1 week | 1 month | Forever
        - labels: Stream Videos and Audio Files | Streaming
          called: streaming | media streaming
          type: switch
          enable: have videos streamed | let clips play while they load
          disable: stop streaming videos | download clips fully before playing
- kind: gaming voice servers
  names: Discord | Guilded | Revolt
  called: voice chat | gaming chat
  item: server | community
  items: Game Night | Anime Hub | Study Hall | Pixel Artists | Minecraft Crew | Music Makers | Chess Corner | Dev Lounge | Meme Central | Raid Team | Film Buffs | Tabletop Guild
  details: 128 Online | 3 mentions | Level 2 | Voice active | 2400 Members
  searches: gaming | anime | music | study | art
  facts: Members | Online | Boost level
  create:
    labels: Add a Server | Create My Own
    icons: add
    asks: create a server | make my own server | add a new server | tap plus for a server | start a community
  fields:
    - labels: Server Name | Name
      called: server name | name
      holds: item
    - labels: Description | Topic
      called: description | topic
      holds: sentence
  sections:
    - labels: Messages | Direct Messages
      icons: chat_bubble
      asks: open my DMs | see direct messages | go to private chats | check my messages | view the DM list
    - labels: Friends | All Friends
      icons: group
      asks: see my friends | open the friend list | check who's online | go to friends | view all my buddies
    - labels: Notifications | Mentions
      icons: notifications
      asks: check my mentions | open notifications | see who pinged me | tap the bell tab | view recent alerts
    - labels: You | Profile
      icons: account_circle
      asks: open my profile | go to the You tab | tap my avatar | view my own page | see my account card
    - labels: Events | Server Events
      icons: event
      asks: see server events | check what's scheduled | open upcoming events | view planned sessions | go to events
    - labels: Browse Channels | Channels & Roles
      icons: tag
      asks: browse the channels | see all channels | open channels and roles | find more rooms | view the channel list
    - labels: Shop | Avatar Shop
      icons: storefront
      asks: open the shop | browse avatar decorations | see profile effects | go to the store | shop for cosmetics
    - labels: Quests | My Quests
      icons: emoji_events
      asks: see my quests | open available quests | find reward missions | go to quests | check quest progress
  commands:
    - labels: Add Friends | Add Friend
      icons: person_add
      asks: add a friend | send a friend request | add someone by username | find a new friend | befriend a user
    - labels: Join a Server | Join with invite
      icons: login
      asks: join a server | use an invite link | enter an invite code | join my friend's server | get into an existing server
    - labels: Join Voice | Join Voice Channel
      icons: volume_up
      asks: join the voice chat | hop into voice | enter the voice room | connect to voice | start talking with them
    - labels: Mute | Mute microphone
      icons: mic_off
      asks: mute my mic | turn off the microphone | mute myself | stop them hearing me | silence my voice
    - labels: Deafen | Deafen audio
      icons: headset_off
      asks: deafen myself | stop hearing everyone | tap the headphones icon | cut incoming audio | turn on deafen
    - labels: Share Your Screen | Screen Share
      icons: screen_share
      asks: share my screen | stream my game | start screen sharing | show them my display | broadcast my screen
    - labels: Set Status | Set a custom status
      icons: mood
      asks: change my status | appear invisible | set a custom status | show as idle | update my online status
    - labels: Soundboard | Open Soundboard
      icons: music_note
      asks: open the soundboard | play a sound effect | pick a funny sound | use the sound board | show sound clips
    - labels: Get Nitro | Nitro
      icons: diamond
      asks: get Nitro | see Nitro perks | upgrade my membership | view Nitro plans | open the Nitro page
    - labels: Disconnect | Leave call
      icons: call_end
      asks: disconnect from voice | hang up | leave the call | exit the voice room | drop out of voice
  item-commands:
    - labels: Invite | Invite People
      icons: person_add
      asks: invite people to {item} | get an invite for {item} | bring friends into {item} | share an invite to {item} | add members to {item}
    - labels: Create Channel | Add Channel
      icons: add
      asks: create a channel in {item} | add a room to {item} | make a text channel in {item} | add a voice channel to {item} | start another channel in {item}
    - labels: Mark As Read | Mark read
      icons: done_all
      asks: mark {item} as read | clear unreads in {item} | dismiss badges on {item} | set {item} as seen | read everything in {item}
    - labels: Boost | Server Boost
      icons: rocket_launch
      asks: boost {item} | level up {item} | give a boost to {item} | unlock perks for {item} | support {item}
    - labels: Edit Server Profile | Change Nickname
      icons: badge
      asks: change my nickname in {item} | edit my profile for {item} | rename myself in {item} | set my name on {item} | use another nickname in {item}
    - labels: Leave Server | Leave
      icons: logout
      asks: leave {item} | exit {item} | quit {item} | remove myself from {item} | stop being part of {item}
      danger: true
  settings:
    - labels: Voice | Voice & Video
      called: voice settings | audio options
      rows:
        - labels: Input Mode | Mic mode
          called: input mode | mic activation
          options: Voice Activity | Push to Talk
        - labels: Noise Suppression | Krisp
          called: noise suppression | noise filter
          type: switch
          enable: suppress the noise around me | filter out my keyboard on calls
          disable: stop suppressing noise | let my mic pick up everything
        - labels: Echo Cancellation | Cancel echo
          called: echo cancellation | echo removal
          type: switch
          enable: have echoes cancelled | stop friends hearing themselves back
          disable: stop cancelling echoes | leave the reverb in my mic audio
    - labels: Chat | Text & Images
      called: chat settings | text options
      rows:
        - labels: Show embeds | Link previews
          called: link previews | embeds
          type: switch
          enable: preview the links people post | I want thumbnails for websites
          disable: stop embedding links | show web addresses as plain text
        - labels: Show emoji reactions | Reactions
          called: emoji reactions | reactions
          type: switch
          enable: show how people reacted | I want the little faces under messages
          disable: hide how people reacted | no more little faces under messages
        - labels: Automatically play GIFs | Autoplay GIFs
          called: gif autoplay | moving gifs
          type: switch
          enable: have GIFs playing by themselves | let animated pictures move right away
          disable: stop GIFs playing by themselves | keep animated pictures still until I tap
- kind: reels and stories feed
  names: Instagram | Instagram Lite | VSCO
  called: photo sharing | social
  item: post | reel
  items: Sunday brunch | Golden hour | New haircut | Paris trip | Gym progress | Street art | Latte art | Outfit of the day | Concert night | Home makeover | Beach day | Cat nap
  details: 1204 likes | 2 hours ago | Sponsored | Original audio | 36 comments
  searches: travel | nails | food | fashion | dogs
  facts: Likes | Comments | Location
  create:
    labels: New post | Create
    icons: add_box
    asks: create a post | share a new photo | tap the plus to post | upload a picture | start a new post
  fields:
    - labels: Write a caption | Caption
      called: caption | post text
      holds: item
    - labels: Add location | Location
      called: location | place
      holds: city
  sections:
    - labels: Reels | Watch reels
      icons: movie
      asks: open reels | watch short videos | go to the reels tab | scroll through reels | tap the reel icon
    - labels: Explore | Search and explore
      icons: explore
      asks: open the explore page | discover new posts | browse suggested content | go to explore | see what's popular
    - labels: Messages | Direct
      icons: send
      asks: open my DMs | check direct messages | go to the inbox | see my chats | tap the messenger icon
    - labels: Saved | Saved posts
      icons: bookmark
      asks: see my saved posts | open what I bookmarked | view saved collections | go to saved | find a post I kept
    - labels: Your activity | Activity
      icons: history
      asks: see my activity | check time spent | review my past likes | open your activity | view my interactions
    - labels: Archive | Stories archive
      icons: archive
      asks: open my archive | see my old stories | view archived posts | go to the story archive | find expired stories
    - labels: Tagged | Photos of you
      icons: person_pin
      asks: see posts I'm tagged in | open the tagged tab | view photos of me | check who tagged me | go to tagged photos
    - labels: Followers | My followers
      icons: group
      asks: see my followers | check who follows me | open the follower list | tap the followers count | view my audience
  commands:
    - labels: Your story | Add to story
      icons: add_circle
      asks: add to my story | create a story | start a new story | tap your story | put up a story
    - labels: Edit profile | Edit bio
      icons: edit
      asks: edit my profile | change my bio | update profile details | change my username | modify my profile info
    - labels: Share profile | QR code
      icons: qr_code
      asks: share my profile | show my QR code | get my profile link | send my account to someone | open my profile card
    - labels: Close Friends | Close friends list
      icons: stars
      asks: edit close friends | choose my inner circle | open the close friends list | add a close friend | pick who sees private stories
    - labels: Discover people | Suggested for you
      icons: person_add
      asks: find people to follow | see suggested accounts | discover new people | view follow suggestions | look for friends
    - labels: Story highlight | New highlight
      icons: add
      asks: create a highlight | keep stories on my profile | add a story highlight | make a new highlight | start a highlights album
    - labels: Add music | Music
      icons: music_note
      asks: add a song | choose background music | put music on it | pick an audio track | select some music
    - labels: Tag people | Tag
      icons: person
      asks: tag a friend | tag people in it | mark who's in the photo | add a person tag | tag someone
    - labels: Boomerang | Boomerang mode
      icons: all_inclusive
      asks: make a boomerang | shoot a looping clip | tap the infinity icon | use boomerang mode | record back and forth
    - labels: Select multiple | Multiple photos
      icons: filter_none
      asks: select several photos | make a carousel | pick multiple pictures | choose more than one | turn on multi select
  item-commands:
    - labels: Like | Heart
      icons: favorite
      asks: like {item} | tap the heart on {item} | give {item} a like | heart {item} | show love for {item}
    - labels: Comment | View all comments
      icons: chat_bubble
      asks: comment on {item} | read comments on {item} | open the comments of {item} | see replies to {item} | say something about {item}
    - labels: Remix | Remix this reel
      icons: add_box
      asks: remix {item} | record alongside {item} | make my version of {item} | create a remix of {item} | react on video to {item}
    - labels: Hide like count | Hide likes
      icons: visibility_off
      asks: hide likes on {item} | conceal the like count of {item} | stop showing likes for {item} | keep likes private on {item} | remove the count from {item}
    - labels: Turn off commenting | Disable comments
      icons: comments_disabled
      asks: disable comments on {item} | stop people commenting on {item} | close comments for {item} | block replies to {item} | turn comments off for {item}
    - labels: View insights | Insights
      icons: insights
      asks: see insights for {item} | check the reach of {item} | view stats of {item} | see how {item} performed | open analytics for {item}
  settings:
    - labels: Account privacy | Who can see your content
      called: privacy settings | account visibility
      rows:
        - labels: Private account | Make account private
          called: private account | private profile
          type: switch
          enable: give my account some privacy | only let approved followers see my posts
          disable: i don't need privacy on my account | let anyone see my posts
        - labels: Show activity status | Activity status
          called: activity status | active indicator
          type: switch
          enable: show when I am active | let friends see I am online
          disable: hide when I am active | don't let people know I am online
        - labels: Who can tag you | Allow tags from
          called: tag permission | tagging
          options: Everyone | People you follow | No one
    - labels: Data usage and media quality | Media quality
      called: media settings | data options
      rows:
        - labels: Data Saver | Use less mobile data
          called: data saver | low data mode
          type: switch
          enable: save my data | go easy on my phone plan
          disable: stop saving data | load everything in full on cellular
        - labels: Upload at highest quality | High quality uploads
          called: high quality uploads | best upload quality
          type: switch
          enable: have my posts uploaded in top quality | don't compress what I share
          disable: lower the quality when uploading | compress what I share
        - labels: Save original photos | Save originals
          called: saving originals | original copies
          type: switch
          enable: have the originals saved | keep an unedited copy of my shots
          disable: stop saving the originals | I don't need unedited copies
- kind: live posts and audio spaces
  names: X | Twitter | Bluesky
  called: posting | social
  item: post | tweet
  items: Launch day thread | Election update | Transfer rumor | Morning thoughts | Storm warning | New album out | Match reaction | Tech layoffs | Coffee poll | Rocket landing | Award winners | Traffic alert
  details: 2h | 340 reposts | 12K views | Promoted | Pinned
  searches: news | football | AI | weather | elections
  facts: Views | Reposts | Quotes
  create:
    labels: Post | New post | Tweet
    icons: add | edit
    asks: write a tweet | compose a post | start a new tweet | tap plus to post | share a thought
  fields:
    - labels: What's happening? | Post text
      called: text | tweet
      holds: item
    - labels: Tag location | Location
      called: location | place
      holds: city
  sections:
    - labels: For you | Recommended
      icons: home
      asks: open the for you feed | see recommended posts | view my suggested timeline | go to for you | show posts picked for me
    - labels: Following | Following feed
      icons: group
      asks: see posts from people I follow | switch to following | open the following tab | view followed accounts' tweets | show my following timeline
    - labels: Trending | Trends
      icons: trending_up
      asks: see what's trending | check trending hashtags | open the trends | view hot topics | go to trending
    - labels: Spaces | Audio Spaces
      icons: mic
      asks: open Spaces | find live audio rooms | listen to a space | go to the spaces tab | browse live talks
    - labels: Bookmarks | Saved posts
      icons: bookmark
      asks: open my bookmarks | see tweets I saved | view bookmarked posts | go to bookmarks | find a saved tweet
    - labels: Lists | Your Lists
      icons: list_alt
      asks: open my lists | see curated timelines | view lists I made | go to lists | check my account lists
    - labels: Communities | Your Communities
      icons: groups
      asks: open communities | see groups I joined | go to the community tab | view community posts | browse communities
    - labels: Mentions | Replies and mentions
      icons: alternate_email
      asks: see my mentions | check who tagged me | open the mentions tab | view posts mentioning me | see replies to me
  commands:
    - labels: Add GIF | GIF
      icons: gif_box
      asks: add a GIF | insert an animated image | open the GIF picker | choose a gif | attach a reaction gif
    - labels: Add poll | Poll
      icons: ballot
      asks: add a poll | let followers vote | create a poll | insert voting options | tap the poll icon
    - labels: Everyone can reply | Who can reply
      icons: public
      asks: choose who can reply | limit the replies | change reply permissions | restrict who answers | set the reply audience
    - labels: Add to thread | Add another post
      icons: add_circle
      asks: make it a thread | add another tweet | continue the thread | chain a second post | extend my thread
    - labels: Drafts | Unsent posts
      icons: draft
      asks: open my drafts | see unsent tweets | resume a draft | find my unfinished post | view draft posts
    - labels: Premium | Get verified
      icons: verified
      asks: get verified | see premium plans | get the blue check | upgrade to premium | open verification options
    - labels: Create your Space | Start a Space
      icons: mic
      asks: host a space | start an audio room | create my own space | begin a live talk | launch a new space
    - labels: Muted words | Mute words
      icons: volume_off
      asks: mute a word | hide certain keywords | edit muted words | filter out a phrase | add a muted term
    - labels: Advanced search | Search filters
      icons: tune
      asks: open advanced search | filter the search results | refine my search | search by date | use search filters
    - labels: Follower requests | Pending requests
      icons: person_add
      asks: see follow requests | review pending followers | check who asked to follow | open follower requests | approve new followers
  item-commands:
    - labels: Repost | Retweet
      icons: repeat
      asks: repost {item} | retweet {item} | share {item} with my followers | tap retweet on {item} | put {item} on my timeline
      danger: true
    - labels: Quote | Quote post
      icons: format_quote
      asks: quote {item} | quote tweet {item} | add my take to {item} | share {item} with a comment | write a quote of {item}
    - labels: Reply | Post your reply
      icons: chat_bubble
      asks: reply to {item} | answer {item} | respond to {item} | comment on {item} | write back under {item}
    - labels: Pin to profile | Pin
      icons: push_pin
      asks: pin {item} | put {item} atop my profile | make {item} my pinned post | feature {item} first | stick {item} to my profile
    - labels: View post engagements | View analytics
      icons: bar_chart
      asks: see engagement on {item} | check impressions of {item} | view analytics for {item} | open stats of {item} | see how {item} did
    - labels: Request Community Note | Request a note
      icons: rate_review
      asks: request a note on {item} | ask to fact check {item} | get context added to {item} | ask for community notes on {item} | seek a correction of {item}
  settings:
    - labels: Privacy and safety | Audience and tagging
      called: privacy settings | safety options
      rows:
        - labels: Protect your posts | Protected posts
          called: protected tweets | post protection
          type: switch
          enable: give my posts protection | only let followers read what I write
          disable: stop protecting my posts | let everyone read what I write
        - labels: Photo tagging | Allow photo tags
          called: photo tagging | picture tags
          type: switch
          enable: let people tag me in photos | friends may name me in their pictures
          disable: don't let anyone tag me | keep my name out of other people's pictures
        - labels: Display sensitive media | Sensitive content
          called: sensitive media | sensitive content
          type: switch
          enable: have sensitive posts displayed | I don't mind graphic pictures
          disable: stop displaying sensitive posts | shield me from graphic pictures
    - labels: Direct messages | Message settings
      called: DM settings | message options
      rows:
        - labels: Allow message requests from | Message requests
          called: message requests | who can DM me
          options: No one | Verified users | Everyone
        - labels: Filter low-quality messages | Quality filter
          called: quality filter | spam filtering
          type: switch
          enable: have poor messages filtered out | keep spam out of my inbox
          disable: stop filtering my messages | show me everything, even likely spam
        - labels: Show read receipts | Read receipts
          called: read receipts | seen marks
          type: switch
          enable: show people when I have read their message | let senders know I saw it
          disable: don't show that I have read a message | let me look at chats unnoticed
- kind: upvoted link communities
  names: Reddit | Boost | Relay
  called: forum | discussion
  item: post | thread
  items: Best budget phone? | My first loaf | Ask me anything | Weekly discussion | Found this fossil | Moving advice | PC build help | Today I learned | Underrated films | Garden update | Career change | Cute otter
  details: 4.2k upvotes | 312 comments | r/AskReddit | 5h | Spoiler
  searches: gaming | advice | memes | science | diy
  facts: Upvotes | Comments | Community
  create:
    labels: Create | Create post
    icons: add
    asks: create a post | start a thread | post to a subreddit | tap the create tab | write a new post
  fields:
    - labels: Title | An interesting title
      called: title | headline
      holds: item
    - labels: Body text | Text
      called: body | post text
      holds: sentence
  sections:
    - labels: Popular | Popular feed
      icons: trending_up
      asks: open the popular feed | see what's big today | view popular posts | switch to popular | browse sitewide favorites
    - labels: Communities | Your Communities
      icons: groups
      asks: see my subreddits | open communities | browse joined communities | go to the community tab | list subs I follow
    - labels: Chat | Chats
      icons: chat
      asks: open my chats | see chat requests | go to chat | check direct conversations | tap the chat bubble
    - labels: Inbox | Activity
      icons: notifications
      asks: open my inbox | see replies to me | check notifications | view inbox activity | tap the bell
    - labels: Custom Feeds | Multireddits
      icons: dynamic_feed
      asks: open custom feeds | see my multireddits | view feeds I built | go to my custom feed | browse combined subs
    - labels: Saved | Saved posts
      icons: bookmark
      asks: see saved posts | open what I saved | view saved comments | go to saved | find a bookmarked thread
    - labels: History | Recently Visited
      icons: history
      asks: see my history | view posts I read | open recently visited | find a thread seen earlier | check viewing history
    - labels: Achievements | Trophies
      icons: emoji_events
      asks: see my achievements | view my trophies | check earned badges | open achievements | see my streak
  commands:
    - labels: Create a community | Start a community
      icons: group_add
      asks: create a subreddit | start my own community | make a new sub | set up a community | found a community
    - labels: Join | Join community
      icons: add
      asks: join this subreddit | become a member | subscribe to the community | tap join | follow this sub
    - labels: Hot | Hot posts
      icons: local_fire_department
      asks: sort by hot | show hot posts | see the hottest threads | pick the hot order | list what's heating up
    - labels: Top | Top posts
      icons: leaderboard
      asks: sort by top | show highest voted posts | see the best of all time | order by most upvotes | pick top posts
    - labels: New | New posts
      icons: new_releases
      asks: sort by new | show the newest posts | see latest threads first | order by most recent | pick new posts
    - labels: Controversial | Most controversial
      icons: bolt
      asks: sort by controversial | show divisive posts | see the most disputed | order by controversy | view debated threads
    - labels: Add flair | Add tags & flair
      icons: sell
      asks: add a flair | tag my post | choose post flair | pick a flair label | set the flair
    - labels: Anonymous Browsing | Browse anonymously
      icons: visibility_off
      asks: browse anonymously | go anonymous | hide my identity | use anonymous mode | read without my account
    - labels: Style Avatar | Edit avatar
      icons: checkroom
      asks: edit my avatar | dress up my Snoo | change avatar style | customize my character | style the avatar
    - labels: Community rules | Rules
      icons: gavel
      asks: read the rules | see what's allowed here | check subreddit rules | open community guidelines | view posting rules
  item-commands:
    - labels: Upvote | Vote up
      icons: arrow_upward
      asks: upvote {item} | vote {item} up | tap the up arrow on {item} | give {item} an upvote | give karma to {item}
    - labels: Downvote | Vote down
      icons: arrow_downward
      asks: downvote {item} | vote {item} down | tap the down arrow on {item} | give {item} a downvote | vote against {item}
    - labels: Award | Give award
      icons: workspace_premium
      asks: award {item} | give gold to {item} | reward {item} | pick an award for {item} | gild {item}
    - labels: Crosspost | Crosspost to community
      icons: shuffle
      asks: crosspost {item} | share {item} to another sub | repost {item} elsewhere | put {item} in another community | cross post {item}
    - labels: Follow post | Subscribe to post
      icons: notifications
      asks: follow {item} | get updates on {item} | subscribe to {item} | notify me about {item} | track replies to {item}
    - labels: Hide | Hide post
      icons: visibility_off
      asks: hide {item} | remove {item} from my feed | stop showing {item} | make {item} disappear | dismiss {item}
  settings:
    - labels: View options | Feed options
      called: view settings | feed settings
      rows:
        - labels: Default view | Post layout
          called: default view | feed layout
          options: Card | Compact
        - labels: Autoplay | Autoplay videos
          called: autoplay | video playing
          options: Always | When on Wi-Fi | Never
        - labels: Reduce animations | Less motion
          called: reduced animations | less motion
          type: switch
          enable: keep animation reduced | I want a calmer screen
          disable: stop reducing animations | bring back the moving effects
    - labels: Content | Content preferences
      called: content settings | content options
      rows:
        - labels: Blur mature images | Blur NSFW
          called: image blurring | NSFW blur
          type: switch
          enable: keep mature pictures blurred | cover up adult photos
          disable: stop blurring mature pictures | show adult photos clearly
        - labels: Default comment sort | Comment order
          called: comment sorting | comment order
          options: Best | Top | New
        - labels: Enable home feed recommendations | Recommendations
          called: recommendations | suggested posts
          type: switch
          enable: recommend posts in my feed | help me discover new communities
          disable: stop recommending posts | only show communities I joined
