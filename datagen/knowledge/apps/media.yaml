# Apps for listening and watching, with what their controls are called and how people ask for them; model-labelled.
- kind: music player
  names: Spotify | YT Music | Deezer | Musicolet | SoundCloud | Poweramp
  called: music | music player | music streaming
  item: playlist | mix
  items: Road Trip | Morning Coffee | Workout Hits | 90s Rock | Deep Focus | Jazz Classics | Summer Party | Lo-fi Beats | Sleepy Piano | Daily Mix 2 | Acoustic Covers | Country Roads
  details: 42 songs | Playlist • 2 hr 15 min | Made for you | Updated yesterday | Downloaded
  searches: Coldplay | relaxing piano | Bohemian Rhapsody | hip hop | Taylor Swift
  create:
    labels: New playlist | Create playlist | Create
    icons: add | playlist_add
    asks: make a playlist | start a fresh set of songs | put together my own mix | set up a playlist for the gym | begin a new track list
  fields:
    - labels: Playlist name | Title | Give your playlist a name
      called: name | title | playlist name
      holds: item
    - labels: Description | Add a description
      called: description | blurb
      holds: sentence
    - labels: Privacy | Visibility
      called: privacy | visibility
      options: Public | Unlisted | Private
  sections:
    - labels: Your Library | Library | My Music | Collection
      icons: library_music
      asks: see all the music I saved | go to my library | open my own songs | browse everything I have added | view your music collection
    - labels: Albums | Saved albums
      icons: album
      asks: browse by album | show my full records | look through the LPs | view the album list | list my music by release
    - labels: Artists | Followed artists
      icons: artist | person
      asks: see the singers I follow | browse by performer | show the list of bands | go to the artists tab | check which musicians I have
    - labels: Liked Songs | Favorite tracks | Loved
      icons: favorite
      asks: open the songs I hearted | see my favourite music | show tracks I gave a thumbs up | go to my likes | bring up the tunes I love
    - labels: Recently played | Listening history | History
      icons: history
      asks: see what I listened to earlier | find the song I heard yesterday | check my last played tracks | view past listens | show what was on before
    - labels: Genres | Moods & genres | Browse all
      icons: category
      asks: explore music by style | find something for my mood | see categories like rock and jazz | look through the kinds of music | open the genre list
  commands:
    - labels: Shuffle | Shuffle play | Shuffle all
      icons: shuffle
      asks: play songs in random order | mix up the tracks | randomize playback | jumble the song order | put my music on shuffle
    - labels: Repeat | Loop | Repeat one
      icons: repeat | repeat_one
      asks: play this song over and over | keep the track looping | put it on repeat | have the song start again when it ends | replay this tune endlessly
    - labels: Next | Next track | Skip
      icons: skip_next
      asks: skip this song | move on to the following track | play the one after this | change the song | jump to the next tune
    - labels: Previous | Previous track
      icons: skip_previous
      asks: go back one song | play the track before this | return to the last tune | hear the earlier song again | step back a track
    - labels: Pause | Pause playback
      icons: pause | pause_circle
      asks: stop the music for a moment | pause the song | halt what is playing | hold the track | stop playing
    - labels: Lyrics | Show lyrics
      icons: lyrics
      asks: see the words of the song | let me sing along | read what they are singing | display the song text | pull up the lyrics
    - labels: Queue | Up next | Playing queue
      icons: queue_music
      asks: see which songs are coming up | check what plays after this | view the play order | show the lined up tracks | open the queue
  item-commands:
    - labels: Play | Play now
      icons: play_arrow
      asks: listen to {item} | put on {item} | start {item} | let me hear {item} | begin playing {item}
    - labels: Download | Make available offline
      icons: download | download_for_offline
      asks: save {item} for offline listening | keep {item} on my phone | get {item} for the flight | download {item} | store {item} so it works without internet
    - labels: Add to queue | Play next
      icons: playlist_add
      asks: queue up {item} | line up {item} after this song | have {item} come on afterwards | put {item} in the queue | play {item} once this ends
    - labels: Delete playlist | Remove from library
      icons: delete
      danger: true
      asks: get rid of {item} | delete {item} | erase {item} from my music | throw out {item} | remove {item} for good
  facts: Songs | Duration | Created by | Saves
  settings:
    - labels: Playback | Playback settings
      called: playback settings | play options
      rows:
        - labels: Crossfade | Fade between tracks
          called: crossfade | song overlap
          type: slider
        - labels: Gapless playback | Gapless
          called: gapless playback | seamless play
          type: switch
          disable: leave gaps between tracks | I want a pause after each song
          enable: remove the silence between songs
        - labels: Normalize volume | Volume leveling | ReplayGain
          called: volume normalization | loudness levelling
          summary: Set the same volume level for all tracks
          type: switch
          disable: stop leveling the volume | play each song at its original loudness
          enable: make all songs equally loud
        - labels: Allow explicit content | Explicit songs
          called: explicit content | explicit music
          type: switch
          enable: have explicit tracks allowed | I don't mind swearing in songs
          disable: block songs with swearing
    - labels: Audio quality | Media quality | Sound
      called: audio quality settings | sound settings
      rows:
        - labels: Wi-Fi streaming | Streaming quality
          called: streaming quality | stream bitrate
          options: Automatic | Low | Normal | High | Very high
        - labels: Equalizer | Sound effects
          called: equalizer | EQ
          asks: adjust the bass and treble | open the EQ | tune the frequencies | change how the music sounds | pick a sound preset
        - labels: Mono audio | Force mono
          called: mono audio | mono sound
          type: switch
          disable: stop forcing mono | give me stereo sound
          enable: play the same sound in both ears
- kind: podcasts
  names: Pocket Casts | AntennaPod | Podcast Addict | Castbox | Podbean
  called: podcast | podcasts | podcast player
  item: episode | podcast episode
  items: The Science of Sleep | Why Prices Rise | The Lost City | Morning Briefing | Inside the Heist | How Bees Talk | Season Finale Recap | Listener Questions | The Fall of Rome | Building Better Habits | Cold Case Part 2 | The Week in Tech
  details: 48 min | 12 min left | Yesterday • 54 MB | Played | Season 3, Episode 8
  searches: true crime | Radiolab | history | comedy shows | Planet Money
  create:
    labels: Add podcast | Add by RSS address | Add URL
    icons: add
    asks: subscribe to a show by its link | add a new show | enter a podcast feed | follow another podcast | put in a private feed
  fields:
    - labels: Title | Podcast name
      called: title | name
      holds: item
    - labels: RSS address | Feed URL
      called: feed address | link | URL
      holds: url
  sections:
    - labels: Subscriptions | Podcasts | Your shows
      icons: podcasts | grid_view
      asks: see the shows I follow | list what I am subscribed to | go to my podcasts | view all my programmes | open my subscribed series
    - labels: Queue | Up Next
      icons: playlist_play
      asks: see what is lined up | check which episode plays after this | open my listening list | view the play order | show queued episodes
    - labels: New Releases | Inbox | New episodes
      icons: inbox
      asks: see what just came out | check the latest episodes | show fresh drops from my shows | view today's releases | find the newest instalments
    - labels: Downloads | Downloaded
      icons: download_done
      asks: see episodes stored on the phone | show what I can hear offline | open my downloaded episodes | check what works without internet | view offline audio
    - labels: In Progress | Continue listening
      asks: find episodes I have not finished | pick up where I stopped | show half-played episodes | see what I started | go to partly heard ones
    - labels: Discover | Top charts | Explore
      icons: explore
      asks: find new shows to try | see the most popular podcasts | browse recommendations | check what others listen to | look at trending shows
  commands:
    - labels: Playback speed | Speed | 1.0x
      icons: speed
      asks: make them talk faster | slow the episode down | change the play rate | listen at double speed | speed up the audio
    - labels: Sleep timer | Set sleep timer
      icons: bedtime | timer
      asks: stop playing after a while | have it shut off when I fall asleep | set a bedtime countdown | end playback in half an hour | schedule the audio to stop
    - labels: Skip forward | Forward 30 seconds | Fast forward
      icons: forward_30
      asks: jump ahead a bit | get past the ad | move half a minute on | advance the episode | skip the boring part
    - labels: Rewind | Skip back | Back 10 seconds
      icons: replay_10
      asks: hear that bit again | jump back a few seconds | replay what they just said | wind the audio back | repeat the last sentence
    - labels: Chapters | Chapter list
      icons: list
      asks: see the parts of the episode | jump to a segment | view the chapter markers | pick a topic within the episode | list the segments
    - labels: Transcript | View transcript
      icons: subtitles
      asks: read what is being said | show the episode as text | follow along in writing | open the written version | bring up the transcription
  item-commands:
    - labels: Mark as played | Mark played
      icons: check
      asks: flag {item} as heard | note that I finished {item} | tick off {item} | set {item} to listened | say I already heard {item}
    - labels: Download | Download episode
      icons: download
      asks: save {item} for offline | get {item} onto my phone | keep {item} for the plane | download {item} | fetch {item} to hear without data
    - labels: Add to queue | Play last
      icons: playlist_add
      asks: line up {item} | queue {item} | put {item} on my listening list | play {item} after the others | stick {item} at the end of the queue
    - labels: Show notes | Episode details
      icons: info
      asks: read the description of {item} | see what {item} is about | find the links mentioned in {item} | view the summary of {item} | check who the guest is in {item}
  facts: Duration | Published | File size | Season
  settings:
    - labels: Playback | Player
      called: playback settings | player options
      rows:
        - labels: Trim silence | Skip silence
          called: silence trimming | silence skipping
          type: switch
          disable: stop trimming the silent parts | leave the pauses in
          enable: cut out the quiet gaps
        - labels: Skip forward time | Fast-forward skip time
          called: skip interval | forward jump length
          options: 10 seconds | 15 seconds | 30 seconds | 60 seconds
        - labels: Continuous playback | Autoplay
          called: continuous playback | autoplay
          type: switch
          enable: play episodes continuously | go straight on to the next one
          disable: stop after each episode
    - labels: Auto download | Automatic downloads
      called: auto download settings | download rules
      rows:
        - labels: Download new episodes | Automatic download
          called: automatic downloading | auto download
          type: switch
          disable: stop downloading each new episode | let me fetch shows myself
          enable: fetch new episodes by themselves
        - labels: Episode limit | Keep episodes
          called: episode limit | number of episodes kept
          options: 1 | 5 | 10 | 25 | Unlimited
        - labels: Delete after playing | Auto delete
          called: auto delete | cleanup of played episodes
          type: switch
          enable: have episodes deleted once played | clear out what I have heard
          disable: keep episodes after I hear them
- kind: video sharing
  names: YouTube | Vimeo | Dailymotion | NewPipe | PeerTube
  called: video | video sharing | videos
  item: video | clip
  items: Easy Pasta in 10 Minutes | Tokyo Walking Tour | How to Fix a Flat Tire | Full Body Workout | Funny Cats Compilation | Phone Camera Test | Learn Guitar Chords | Tiny House Tour | Black Holes Explained | Match Highlights | Rain Sounds for Sleep | Beginner Yoga
  details: 1.2M views • 3 days ago | 12:45 | 86K views | Streamed 2 hours ago | Premieres tomorrow
  searches: cake recipe | movie trailers | yoga for beginners | car reviews | live news
  create:
    labels: Upload a video | Create | Upload
    icons: add_circle | upload
    asks: post a video to my channel | put my clip online | publish a new video | upload something I filmed | add my own footage
  fields:
    - labels: Title | Create a title
      called: title | video name
      holds: item
    - labels: Description | Add description
      called: description | about text
      holds: sentence
    - labels: Visibility | Who can watch
      called: visibility | privacy
      options: Public | Unlisted | Private
  sections:
    - labels: Subscriptions | Following
      icons: subscriptions
      asks: see uploads from channels I follow | check what my creators posted | go to my subs | view my subscribed channels | open the subscription feed
    - labels: Trending | Popular | Explore
      icons: trending_up | local_fire_department
      asks: see what is going viral | show the most watched videos | check what is hot today | view top clips right now | find out what everyone is watching
    - labels: History | Watch history
      icons: history
      asks: see what I watched before | find the video from last night | view recently seen clips | check my past views | look at previously played videos
    - labels: Watch later | Saved videos
      icons: schedule
      asks: open the videos I put aside | see what I meant to watch | go to my for-later list | show clips I saved | check my viewing backlog
    - labels: Your videos | My uploads | Your channel
      icons: smart_display
      asks: see what I have uploaded | go to my own channel | manage the clips I posted | view my published videos | show my content
    - labels: Playlists | Your playlists
      icons: playlist_play
      asks: see my video lists | open the collections I made | browse my playlists | view grouped videos | show the lists I put together
  commands:
    - labels: Captions | Subtitles | CC
      icons: closed_caption
      asks: show the spoken words on screen | put subtitles on | watch with text | display closed captions | let me read the dialogue
    - labels: Full screen | Enter fullscreen
      icons: fullscreen
      asks: make the video bigger | fill the whole display | maximize the player | expand the picture | watch in landscape
    - labels: Quality | Resolution
      icons: hd | high_quality
      asks: make the picture sharper | switch to 1080p | lower the video resolution | watch in HD | fix the blurry video
    - labels: Cast | Play on TV
      icons: cast
      asks: watch on the television | send it to the Chromecast | stream to the big screen | connect to my TV | cast the video
    - labels: Subscribe | Follow channel
      asks: follow this creator | get this channel's future uploads | become a subscriber | keep up with this channel | sub to them
    - labels: Comments | View comments
      icons: comment
      asks: read what viewers said | see the discussion under the video | check people's reactions | open the comment section | look at viewer feedback
  item-commands:
    - labels: Like | I like this
      icons: thumb_up
      asks: give {item} a thumbs up | show I enjoyed {item} | like {item} | upvote {item} | rate {item} positively
    - labels: Dislike | I dislike this
      icons: thumb_down
      asks: give {item} a thumbs down | rate {item} as bad | downvote {item} | show I hated {item} | leave a dislike on {item}
    - labels: Save to Watch later | Add to Watch later
      icons: schedule
      asks: keep {item} for another time | put {item} aside for tonight | remember {item} for later | bookmark {item} | add {item} to my later list
    - labels: Not interested | Don't recommend
      icons: block
      asks: stop suggesting {item} | hide {item} from my feed | show fewer like {item} | take {item} out of my recommendations | say I don't care for {item}
  facts: Views | Likes | Uploaded | Length | Channel
  settings:
    - labels: General | Viewing
      called: general settings | viewing options
      rows:
        - labels: Remind me to take a break | Break reminder
          called: break reminders | rest reminder
          type: switch
          disable: no more reminders about breaks | let me watch without being nagged
          enable: tell me when I have watched too long
        - labels: Restricted Mode | Hide mature content
          called: restricted mode | mature content filter
          type: switch
          disable: stop restricting videos | let me see adult content too
          enable: keep adult videos out
        - labels: Double-tap to seek | Seek duration
          called: seek time | double tap skip length
          options: 5 seconds | 10 seconds | 20 seconds | 30 seconds
    - labels: Playback | Video and audio
      called: playback settings | player settings
      rows:
        - labels: Autoplay next video | Autoplay
          called: autoplay | automatic playing
          type: switch
          enable: play the next video automatically | keep the clips coming
          disable: stop the next video from starting by itself
        - labels: Picture-in-picture | Popup player
          called: picture in picture | floating player
          type: switch
          disable: stop the player popping up | no more floating video window
          enable: keep watching in a small window over other apps
        - labels: Default resolution | Video quality preferences
          called: default resolution | preferred quality
          options: Auto | 360p | 720p | 1080p
- kind: film streaming
  names: Netflix | Prime Video | Disney+ | Hulu | Tubi | Plex
  called: streaming | movie | film streaming
  item: movie | title | film
  items: Inception | The Lion King | Jurassic Park | Knives Out | Interstellar | Paddington 2 | The Matrix | Spirited Away | Casablanca | Toy Story | La La Land | Dune
  details: 2019 • PG-13 • 2h 10m | 98% match | Recently added | Leaving soon | Included with your plan
  searches: action movies | romantic comedy | Tom Hanks | anime | nature documentaries
  sections:
    - labels: Movies | Films
      icons: movie
      asks: browse feature films | find a film for tonight | see the movie catalogue | switch to full-length pictures | look through the cinema titles
    - labels: TV Shows | Series
      icons: tv
      asks: find something to binge | browse television programmes | see shows with seasons | switch to the series tab | look for a sitcom
    - labels: My List | Watchlist | My Stuff
      icons: bookmark
      asks: see the titles I saved | open what I plan to watch | check my picks | view my bookmarked films | go to the watch list
    - labels: Downloads | My Downloads
      icons: download
      asks: see what I can watch offline | show films stored on this phone | open my offline titles | check what is ready for the flight | view downloaded movies
    - labels: Coming Soon | New & Hot | Upcoming
      icons: upcoming
      asks: see what arrives next month | check future releases | find out what is about to premiere | preview titles on the way | view the release schedule
    - labels: Continue Watching | Keep watching
      asks: pick up where I left off | see films I have not finished | get back to what I was watching | show half-watched titles | resume something I started
    - labels: Kids | Children & Family
      icons: child_care
      asks: find something for the children | browse cartoons | show family friendly titles | open the kids area | see what suits a toddler
  commands:
    - labels: Audio & Subtitles | Languages
      icons: subtitles
      asks: change the spoken language | watch it dubbed | pick Spanish subtitles | choose another audio track | get captions on the film
    - labels: Skip Intro | Skip opening
      asks: jump past the opening credits | get past the theme song | go straight to the story | bypass the title sequence | skip the beginning
    - labels: Next Episode | Play next
      icons: skip_next
      asks: go on to the following episode | watch one more | start the episode after this | continue with the next part | move ahead an episode
    - labels: Switch Profile | Who's watching?
      icons: switch_account
      asks: change the viewer | use my partner's profile | watch as someone else | pick a different profile | swap to another household member
    - labels: Categories | Genres
      asks: browse by type of film | narrow it to horror or comedy | choose a genre | see the kinds of movies | list all categories
    - labels: Screen Lock | Lock controls
      icons: lock
      asks: prevent accidental taps | freeze the player buttons | stop my kid from pausing it | lock the player | ignore touches while watching
  item-commands:
    - labels: Play | Watch now
      icons: play_arrow
      asks: start {item} | put on {item} | stream {item} | begin watching {item} | let me watch {item}
    - labels: Trailer | Watch trailer
      icons: theaters
      asks: see a preview of {item} | play the teaser for {item} | get a taste of {item} | show the promo for {item} | view the trailer of {item}
    - labels: Add to My List | Add to Watchlist
      icons: add
      asks: save {item} for later | bookmark {item} | put {item} on my list | remember {item} for the weekend | keep {item} among my picks
    - labels: More Like This | Related
      asks: find films similar to {item} | see suggestions based on {item} | show titles in the vein of {item} | get recommendations from {item} | browse what resembles {item}
    - labels: Rent | Rent HD $3.99
      danger: true
      asks: pay to watch {item} | rent {item} | get {item} for 48 hours | order {item} as a rental | hire {item} for tonight
  facts: Director | Cast | Runtime | Maturity rating | Release year
  settings:
    - labels: Download settings | Stream & download
      called: download settings | offline options
      rows:
        - labels: Wi-Fi Only | Download over Wi-Fi only
          called: wifi-only downloads | downloading only on Wi-Fi
          type: switch
          disable: allow downloading without Wi-Fi | save films on mobile data too
          enable: never download films on mobile data
        - labels: Download Video Quality | Download quality
          called: download quality | offline picture quality
          options: Standard | High | Best
        - labels: Delete All Downloads | Remove all downloads
          called: removal of downloads | download cleanup
          danger: true
          asks: wipe the offline films | free the space movies take | clear everything I downloaded | erase stored titles | get rid of all offline videos
    - labels: Parental Controls | Viewing restrictions
      called: parental controls | child restrictions
      rows:
        - labels: Maturity rating | Content rating
          called: age rating | maturity level
          options: G | PG | PG-13 | R
        - labels: Profile Lock | Require PIN
          called: profile lock | profile PIN
          type: switch
          disable: leave my profile unlocked | stop asking for a code to get in
          enable: ask for a code to open my profile
        - labels: Blocked titles | Title restrictions
          called: blocked titles | banned shows
          asks: ban a particular show | see which films are blocked | keep one movie from the kids | manage forbidden titles | unblock a series
- kind: radio
  names: TuneIn Radio | iHeartRadio | FM Radio | Simple Radio | Radio Garden
  called: radio | FM radio | internet radio
  item: station | radio station
  items: BBC Radio 1 | Classic FM | Jazz24 | KEXP 90.3 | NPR News | Radio Paradise | Smooth Radio | talkSPORT | Capital FM | WNYC 93.9 | Triple J | Country 105
  details: 98.5 FM | Live now | 128 kbps • MP3 | News & Talk | London, UK
  searches: jazz | local news | classic rock | 101.1 | sports talk
  create:
    labels: Add station | Add custom URL | New stream
    icons: add
    asks: enter my own stream | add a station that is not listed | put in a broadcast link | set up a custom channel | register another station
  fields:
    - labels: Station name | Name
      called: name | station name
      holds: item
    - labels: Stream URL | Address
      called: stream link | URL
      holds: url
  sections:
    - labels: Local Radio | Near you | Local
      icons: location_on
      asks: find stations in my area | see what broadcasts nearby | listen to my town's channels | browse stations around here | show regional radio
    - labels: Favorites | Presets | My stations
      icons: star | favorite
      asks: open my saved stations | see the channels I starred | go to my usual stations | view my favourites | show stored frequencies
    - labels: Recents | Recently played
      icons: history
      asks: find the station I had on earlier | see what I tuned into last | check my listening history | show past stations | get back to yesterday's channel
    - labels: Recordings | Recorded files
      icons: voicemail
      asks: hear what I taped | see my captured broadcasts | open recorded shows | play back saved audio | list the programmes I recorded
    - labels: By Location | Countries | World
      icons: public
      asks: listen to radio from abroad | pick a country | browse international stations | find broadcasts from France | explore stations around the globe
    - labels: News & Talk | Talk radio
      icons: newspaper
      asks: find spoken word stations | listen to current affairs | browse call-in shows | hear the headlines | see discussion channels
  commands:
    - labels: Scan | Auto scan | Scan channels
      icons: radar
      asks: look for available frequencies | sweep the FM band | detect stations in range | auto tune the radio | find every signal
    - labels: Record | Start recording
      icons: fiber_manual_record
      asks: tape this broadcast | capture what is on air | save the show as audio | make a recording | keep a copy of this programme
    - labels: Next station | Seek up
      icons: skip_next
      asks: change the channel | tune to a higher frequency | try another station | move up the dial | go to the following station
    - labels: Speaker | Play through speaker
      icons: volume_up
      asks: play it out loud | switch from the headphones | use the loudspeaker | let the room hear it | send the sound to the phone speaker
    - labels: Car Mode | Driving mode
      icons: directions_car
      asks: get big buttons for the road | use the simple view while I drive | switch to the in-car layout | start the dashboard view | make it safe to use at the wheel
    - labels: Stop | Turn off radio
      icons: stop | power_settings_new
      asks: end the stream | shut the radio off | quit listening | cut the broadcast | silence the station
  item-commands:
    - labels: Listen live | Play
      icons: play_arrow
      asks: tune in to {item} | put {item} on | hear {item} now | start streaming {item} | switch over to {item}
    - labels: Add to favorites | Save as preset
      icons: star | favorite
      asks: star {item} | keep {item} in my stations | make {item} a favourite | store {item} for quick access | bookmark {item}
    - labels: Schedule | Program guide
      icons: calendar_today
      asks: see what is on {item} later | check show times for {item} | view the lineup of {item} | find tonight's programmes on {item} | open the timetable of {item}
    - labels: Set as alarm | Wake up to station
      icons: alarm
      asks: wake me with {item} | use {item} as my alarm | have {item} come on in the morning | make {item} my wake-up sound | get up to {item}
  facts: Frequency | Genre | Bitrate | Now playing | Country
  settings:
    - labels: Streaming | Stream settings
      called: streaming settings | stream options
      rows:
        - labels: Buffer size | Buffer before play
          called: buffer | buffering time
          options: 5 seconds | 15 seconds | 30 seconds
        - labels: Play last station on startup | Autoplay
          called: autoplay | play on launch
          type: switch
          enable: start playing my last station at launch | resume the radio when I open the app
          disable: stay silent when the app opens
        - labels: Auto reconnect | Retry on connection loss
          called: automatic reconnection | stream retry
          type: switch
          enable: keep retrying if the connection is lost | bring the stream back when it drops
          disable: stop reconnecting by itself | give up when the stream drops
    - labels: Tuner | FM settings
      called: tuner settings | FM options
      rows:
        - labels: Regional band | FM region
          called: band | radio region
          options: Europe | North America | Japan
        - labels: Radio text | Show RDS info
          called: radio text | RDS
          type: switch
          enable: have the station's text shown | let me see what song is on air
          disable: stop showing the station's text | hide the scrolling song info
        - labels: Stop when headphones unplugged | Pause on disconnect
          called: pause on unplug | headphone detection
          type: switch
          enable: pause when I unplug my headphones | don't blast the speaker if my earbuds come out
          disable: keep playing when I pull out my earphones
- kind: TV series tracker
  names: TV Time | SeriesGuide | Trakt | Showly | Hobi
  called: TV tracker | series tracker | show tracking
  item: show | series
  items: Breaking Bad | The Office | Stranger Things | The Crown | Sherlock | Friends | The Bear | Doctor Who | Ted Lasso | Severance | Succession | Dark
  details: S02 E05 | 8 episodes left | Airs Sunday 9 PM | Ended | Up to date
  searches: Fargo | crime drama | HBO | The Simpsons | miniseries
  create:
    labels: New list | Create a list
    icons: add
    asks: make a list of shows | start a custom collection | group some series together | set up my own ranking | add another list
  fields:
    - labels: List name | Name
      called: name | list title
      holds: item
    - labels: Description | Notes
      called: description | notes
      holds: sentence
  sections:
    - labels: Watch Next | Progress | To watch
      icons: checklist
      asks: see which episode I am on | check what I need to catch up on | show my unwatched episodes | find where I left each series | view my backlog
    - labels: Upcoming | Calendar
      icons: calendar_month
      asks: see when new episodes air | check this week's TV schedule | find the next premiere date | view air dates | show what is on tomorrow
    - labels: Statistics | Stats
      icons: bar_chart
      asks: see how many hours of TV I watched | check my total episode count | view my viewing numbers | find my top genres | show time spent on series
    - labels: Discover | Trending shows
      icons: explore
      asks: find a new series to start | see what is popular on TV | get show suggestions | browse recommendations | check what others are bingeing
    - labels: History | Recently watched
      icons: history
      asks: see episodes I already saw | check what I logged last week | open my viewing diary | review past check-ins | show my watch log
    - labels: Stopped | Dropped | Archived
      icons: archive
      asks: see shows I gave up on | view abandoned series | list what I quit | open the archive | find series I no longer follow
  commands:
    - labels: Sync now | Sync with Trakt
      icons: sync
      asks: update my progress from the cloud | synchronize my shows | pull the latest episode data | match up with my account | refresh from Trakt
    - labels: Check in | Watching now
      icons: live_tv
      asks: tell friends what I have on | log that I am watching right now | announce my current episode | check into this episode | set my viewing status
    - labels: Filter shows | Filter
      icons: filter_list
      asks: show only running series | narrow down the list | hide ended shows | limit it to one network | apply a filter
    - labels: Sort shows | Sort by
      icons: sort
      asks: order the series alphabetically | arrange by latest episode | change the list order | put the oldest first | reorder my shows
    - labels: Random episode | Surprise me
      icons: casino
      asks: pick something for me | choose an episode by chance | decide what I should watch | roll the dice | suggest any episode
    - labels: Mark season watched | Watched all
      icons: done_all
      asks: tick off the whole season | log every episode at once | say I finished the season | set all episodes as seen | complete this season
  item-commands:
    - labels: Set watched | Mark as watched
      icons: check_circle
      asks: log {item} as seen | tick off {item} | record that I saw {item} | note I finished {item} | flag {item} as viewed
    - labels: Rate | Add rating
      icons: star
      asks: give {item} five stars | score {item} | say how good {item} was | leave my rating for {item} | grade {item}
    - labels: Where to watch | Streaming services
      icons: tv
      asks: find who streams {item} | see which platform has {item} | check if {item} is on Netflix | look up the channel for {item} | show providers of {item}
    - labels: Remove show | Stop tracking
      icons: delete
      danger: true
      asks: drop {item} | delete {item} from my shows | quit following {item} | take {item} off my tracker | get rid of {item}
  facts: Network | Seasons | Status | Next episode | First aired
  settings:
    - labels: Spoilers | Episode display
      called: spoiler settings | episode display options
      rows:
        - labels: Prevent spoilers | Hide unwatched details
          called: spoiler protection | spoiler hiding
          type: switch
          disable: i don't mind being spoiled | show the plot of episodes I have not seen
          enable: don't reveal the plot of episodes I have not seen
        - labels: Show specials | Include special episodes
          called: specials | bonus episodes
          type: switch
          enable: have special episodes included | list the bonus and holiday ones too
          disable: leave out every special | only list regular episodes
        - labels: Number format | Episode numbering
          called: episode numbering | number style
          options: 1x01 | S01E01 | s1e1
    - labels: Episode alerts | Reminders
      called: episode alerts | reminder settings
      rows:
        - labels: New episodes | Notify when episodes air
          called: new episode alerts | airing notifications
          type: switch
          disable: stop notifying me when an episode airs | I don't need to know what just came out
          enable: let me know when an episode is out
        - labels: When to notify | Reminder time
          called: reminder time | advance notice
          options: At air time | 10 minutes before | 1 hour before | 1 day before
        - labels: Season premieres | New season alerts
          called: premiere alerts | new season notifications
          type: switch
          enable: tell me when a season is premiering | let me know when my show returns
          disable: don't alert me to new seasons | no more pings when a show returns
