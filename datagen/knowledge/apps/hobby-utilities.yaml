# Small hobby apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: hiking map
  names: OsmAnd | Organic Maps | Trekarta | AllTrails
  called: hiking | trail map
  item: trail | track
  items: Ridge Loop | Lake Circuit | Eagle Peak | Coast Path | Waterfall Walk | Forest Trail | Canyon Rim | Old Mill Way | Glacier View | River Bend | Summit Route | Meadow Loop
  details: 8.4 km | 620 m ascent | Moderate | 3 h 10 min | Loop
  searches: water | shelter | summit | campsite | viewpoint
  facts: Distance | Ascent | Duration
  create:
    labels: Plan a route | New route
    icons: route
    asks: draw my own hike | plan a walk | map out a path | create a route | plot tomorrow's trek
  fields:
    - labels: Route name | Name
      called: name | title
      holds: item
    - labels: Activity | Profile
      called: activity | profile
      options: Hiking | Cycling | Skiing
  sections:
    - labels: Offline maps | Download maps
      icons: download
      asks: get maps for no signal | download a region | see stored areas | manage offline data | update my maps
    - labels: My tracks | Recordings
      icons: timeline
      asks: see hikes I recorded | view my tracks | open past walks | list my GPS logs | find last week's hike
    - labels: Waypoints | My places
      icons: place
      asks: see spots I marked | open saved places | view my pins | list waypoints | find my markers
    - labels: Layers | Configure map
      icons: layers
      asks: switch to satellite | change the map type | choose overlays | open the layers | show the topo view
    - labels: Compass | Bearing
      icons: explore
      asks: find north | check my heading | open the compass | see which way I face | take a bearing
    - labels: Plugins | Extensions
      icons: extension
      asks: add extra features | browse plugins | see add-ons | manage extensions | enable a module
  commands:
    - labels: Record | Start recording
      icons: fiber_manual_record
      asks: track my walk | start logging GPS | record this hike | trace where I go | begin a recording
    - labels: My location | Locate me
      icons: my_location
      asks: show where I am | centre on me | find my position | jump to my location | recentre the map
    - labels: Measure distance | Ruler
      icons: straighten
      asks: see how far that is | measure between two points | use the ruler | check the distance | work out the length
    - labels: Import GPX | Import
      icons: file_open
      asks: load a GPX file | bring in a friend's route | import a track | open a KML | add a downloaded trail
    - labels: Add marker | Drop pin
      icons: add_location
      asks: mark this spot | drop a pin here | remember this point | place a marker | flag the campsite
    - labels: Share position | Send coordinates
      icons: share
      asks: tell someone where I am | send my coordinates | share my spot | text my position | give rescuers my location
  item-commands:
    - labels: Follow | Navigate
      icons: navigation
      asks: guide me along {item} | follow {item} | start walking {item} | navigate {item} | lead me on {item}
    - labels: Elevation | Altitude profile
      asks: see how steep {item} is | view the climb on {item} | check heights along {item} | show elevation of {item} | graph the slope of {item}
    - labels: Reverse | Reverse direction
      icons: swap_vert
      asks: walk {item} backwards | flip {item} | reverse {item} | do {item} the other way | swap the ends of {item}
    - labels: Export | Save as GPX
      asks: export {item} | save {item} to a file | get a GPX of {item} | send {item} to my watch | write out {item}
  settings:
    - labels: Map display | Map
      called: map display | map look
      rows:
        - labels: Contour lines | Contours
          called: contours | height lines
          type: switch
          enable: draw contours on the map | I want to see elevation lines
          disable: hide the contours | no more elevation lines
        - labels: Hillshade | Relief
          called: hill shading | terrain relief
          type: switch
          enable: shade the hills | make the terrain stand out
          disable: stop shading hills | keep the map looking flat
        - labels: Coordinate format | Coordinates
          called: coordinates | position format
          options: Degrees | UTM | MGRS
    - labels: Trip recording | GPS
      called: recording options | GPS settings
      rows:
        - labels: Logging interval | Interval
          called: logging interval | GPS rate
          options: 1 s | 5 s | 30 s
        - labels: Auto pause | Pause when still
          called: auto pause | pausing at rests
          type: switch
          enable: pause automatically when I stop | don't count my rests
          disable: stop pausing automatically | keep recording through rests
        - labels: Off-route alert | Deviation warning
          called: off-route alert | wrong-way warning
          type: switch
          enable: alert me if I leave the route | tell me when I go the wrong way
          disable: stop alerting me off the route | let me wander in peace
- kind: metronome
  names: Tack | Metronome | Soundbrenner | Pro Metronome
  called: metronome | tempo
  item: preset | song
  items: Warm-up | Scales | Waltz | Blues shuffle | Bossa nova | Etude 3 | Paradiddles | March | Ballad | Fast swing | Jig | Encore
  details: 120 BPM | 3/4 | Allegro | Triplets | 16 bars
  searches: waltz | swing | scales | slow | rock
  facts: Tempo | Meter | Bars
  create:
    labels: New preset | Save preset
    icons: add
    asks: store this tempo | add a song | keep these beat settings | create a preset | save my rhythm
  fields:
    - labels: Name | Song title
      called: name | title
      holds: item
    - labels: BPM | Tempo
      called: tempo | speed
      holds: number
  sections:
    - labels: Setlists | Playlists
      icons: queue_music
      asks: see songs for the gig | open my setlists | view the running order | arrange the concert | list my sets
    - labels: Tuner | Tune
      icons: tune
      asks: tune my guitar | check my pitch | open the tuner | see if I am flat | get in tune
    - labels: Practice log | Stats
      icons: bar_chart
      asks: see how long I practised | view my streak | check practice time | open the log | review my progress
    - labels: Sounds | Click sound
      icons: music_note
      asks: change the tick | use a woodblock | pick another sound | choose the click tone | switch to cowbell
    - labels: Speed trainer | Incremental tempo
      icons: trending_up
      asks: speed up gradually | open the trainer | ramp the tempo | build up my speed | raise the pace every bar
    - labels: Rhythms | Patterns
      icons: grid_view
      asks: browse drum grooves | see rhythm patterns | pick a clave | try a polyrhythm | view beat styles
  commands:
    - labels: Start | Play
      icons: play_arrow
      asks: start the click | get it ticking | play the beat | begin keeping time | run the metronome
    - labels: Tap tempo | Tap
      icons: touch_app
      asks: tap out the beat | find a song's BPM | set the pace by tapping | match what I hear | detect my tempo
    - labels: Faster | Increase tempo
      icons: add
      asks: speed it up | raise the BPM | go a bit quicker | increase the pace | bump the tempo
    - labels: Slower | Decrease tempo
      icons: remove
      asks: slow it down | lower the BPM | ease the pace | reduce the speed | drop the tempo
    - labels: Time signature | Meter
      asks: change beats per bar | switch to three four | set the meter | count in six eight | pick a signature
    - labels: Subdivision | Note value
      asks: add eighth notes | click in triplets | subdivide the beat | hear sixteenths | split each pulse
  item-commands:
    - labels: Load | Use preset
      asks: practise {item} | load {item} | switch to {item} | recall {item} | use the tempo of {item}
    - labels: Add to setlist | Add to set
      icons: playlist_add
      asks: put {item} in the gig | add {item} to a set | line {item} up for the show | include {item} tonight | queue {item}
    - labels: Edit accents | Accents
      asks: stress a beat in {item} | change accents of {item} | set emphasis in {item} | accent the downbeat of {item} | edit strong beats in {item}
    - labels: Delete | Remove
      icons: delete
      asks: erase {item} | remove {item} | delete {item} | discard {item} | get rid of {item}
      danger: true
  settings:
    - labels: Feedback | Beat cues
      called: beat cues | feedback
      rows:
        - labels: Vibrate | Haptic beat
          called: vibration | haptics
          type: switch
          enable: give me a vibration on each beat | let me feel the tempo
          disable: stop vibrating | no more buzzing on the beat
        - labels: Flash screen | Visual beat
          called: screen flash | blinking
          type: switch
          enable: have the screen flashing in time | let me see the beat
          disable: stop the flashing | no more blinking on the beat
        - labels: Gain | Volume boost
          called: loudness | gain
          type: slider
    - labels: Playback | Timing
      called: playback options | timing
      rows:
        - labels: Count-in | Lead-in
          called: count-in | lead-in bars
          options: Off | 1 bar | 2 bars
        - labels: Latency | Audio offset
          called: latency | delay correction
          type: slider
        - labels: Play in background | Background audio
          called: background play | clicking with the screen off
          type: switch
          enable: keep playing in the background | carry on clicking when I leave the app
          disable: stop playing in the background | go quiet when I leave the app
- kind: chess
  names: Lichess | Chess.com | DroidFish | Chess
  called: chess | chess training
  item: game | match
  items: Sicilian Defence | Queen's Gambit | Club final | Ruy Lopez | Friday blitz | Caro-Kann | London System | Rook ending | French Defence | Italian Game | Arena round 3 | King's Indian
  details: Won | Your turn | 5+3 Blitz | Draw | 42 moves
  searches: gambit | endgame | blitz | sicilian | mate
  facts: Result | Accuracy | Moves
  create:
    labels: New game | Create a game
    icons: add
    asks: start a match | play some chess | find an opponent | set up a game | begin a fresh board
  fields:
    - labels: Game name | Event
      called: name | event
      holds: item
    - labels: Side | Play as
      called: colour | side
      options: White | Black | Random
  sections:
    - labels: Puzzles | Tactics
      icons: extension
      asks: solve a tactic | do the daily puzzle | practise mates | train my tactics | find the best move exercises
    - labels: Learn | Lessons
      icons: school
      asks: study the basics | take a lesson | learn how pieces move | open tutorials | improve with a course
    - labels: Tournaments | Arenas
      icons: emoji_events
      asks: join a competition | see upcoming arenas | view tournaments | enter an event | compete for a trophy
    - labels: Watch | TV
      icons: live_tv
      asks: spectate top players | watch live games | see a broadcast | follow the masters | view streamers
    - labels: Openings | Opening explorer
      icons: menu_book
      asks: look up first moves | explore openings | study the book lines | browse theory | check a variation
    - labels: Leaderboard | Rankings
      icons: leaderboard
      asks: see the best players | check my rank | view top ratings | open the standings | see who leads
  commands:
    - labels: Resign | Give up
      icons: flag
      asks: concede the game | surrender | admit defeat | resign this match | forfeit now
      danger: true
    - labels: Offer draw | Draw
      icons: handshake
      asks: propose a tie | ask for a draw | split the point | suggest we call it even | offer a truce
    - labels: Takeback | Undo move
      icons: undo
      asks: take my move back | undo that blunder | go back one move | retract the move | ask to redo my turn
    - labels: Flip board | Rotate
      icons: swap_vert
      asks: turn the board around | view from black's side | flip the view | rotate the board | see the other side
    - labels: Hint | Show hint
      icons: lightbulb
      asks: suggest a move | give me a clue | show what to play | get a hint | help me with this position
    - labels: Board editor | Set up position
      icons: edit
      asks: place pieces by hand | build a custom position | edit the board | enter a FEN | arrange my own setup
  item-commands:
    - labels: Analyse | Game review
      asks: find my mistakes in {item} | review {item} | run the engine on {item} | analyse {item} | evaluate {item}
    - labels: Rematch | Play again
      asks: play {item} again | ask for a rematch of {item} | get revenge for {item} | challenge the opponent from {item} | have another go at {item}
    - labels: Export PGN | Share PGN
      icons: share
      asks: export {item} | copy the moves of {item} | share {item} | save the notation of {item} | send {item} to my coach
    - labels: Bookmark | Star
      icons: star
      asks: keep {item} | star {item} | bookmark {item} | save {item} for later | favourite {item}
  settings:
    - labels: Board | Display
      called: board look | display options
      rows:
        - labels: Piece set | Pieces
          called: piece style | chessmen
          options: Classic | Merida | Pixel
        - labels: Coordinates | Board coordinates
          called: coordinates | rank and file labels
          type: switch
          enable: show coordinates on the board | label the ranks and files
          disable: hide the coordinates | no letters and numbers on the board
        - labels: Show legal moves | Piece destinations
          called: legal move dots | move highlights
          type: switch
          enable: show which moves are legal | mark where a piece can go
          disable: hide legal moves | no more dots on the squares
    - labels: Game behaviour | Gameplay
      called: gameplay | move options
      rows:
        - labels: Premoves | Enable premove
          called: premoves | moving in advance
          type: switch
          enable: let me premove | queue my move during their turn
          disable: no more premoving | make me wait for my turn
        - labels: Auto-queen | Always promote to queen
          called: auto promotion | automatic queening
          type: switch
          enable: queen my pawns automatically | don't ask which piece to promote to
          disable: stop queening automatically | let me choose the promotion piece
        - labels: Engine strength | Computer level
          called: engine strength | bot difficulty
          type: slider
- kind: sudoku
  names: LibreSudoku | Open Sudoku | Sudoku.com | Sudoku
  called: sudoku | number puzzle
  item: puzzle | grid
  items: Easy 12 | Medium 4 | Hard 27 | Expert 3 | Killer 8 | Daily 14 May | Mini 6x6 | Diagonal 2 | Evil 1 | Newspaper | Jigsaw 5 | Giant 16x16
  details: Solved | 04:32 | 2 mistakes | Not started | 60% filled
  searches: easy | killer | unsolved | daily | expert
  facts: Time | Mistakes | Difficulty
  create:
    labels: New game | New puzzle
    icons: add
    asks: start a fresh grid | play another one | generate a puzzle | begin a new round | deal a new sudoku
  fields:
    - labels: Name | Puzzle name
      called: name | title
      holds: item
    - labels: Difficulty | Level
      called: difficulty | level
      options: Easy | Medium | Hard
  sections:
    - labels: Daily challenge | Daily
      icons: today
      asks: play today's puzzle | open the daily | do the challenge of the day | see the puzzle calendar | keep my streak going
    - labels: Statistics | Stats
      icons: bar_chart
      asks: see my best times | check my win rate | view stats | see how I am doing | show my records
    - labels: History | Saved games
      icons: history
      asks: see grids I played | find an unfinished game | open the history | view earlier puzzles | list saved boards
    - labels: Techniques | How to play
      icons: school
      asks: learn the rules | read solving strategies | understand X-wing | open the tutorial | study techniques
    - labels: Achievements | Trophies
      icons: emoji_events
      asks: see my badges | view trophies | check what I unlocked | open my awards | list achievements
    - labels: Folders | Collections
      icons: folder
      asks: browse puzzle packs | open my folders | see imported sets | view collections | pick a pack
  commands:
    - labels: Notes | Pencil
      icons: edit
      asks: jot down candidates | use pencil marks | write small numbers | switch to notes | mark possible digits
    - labels: Erase | Clear cell
      icons: backspace
      asks: rub out this number | empty the square | clear the cell | remove that digit | erase my entry
    - labels: Hint | Get hint
      icons: lightbulb
      asks: reveal one number | give me a clue | help me get unstuck | use a hint | show the next step
    - labels: Undo | Step back
      icons: undo
      asks: take back my move | revert the last entry | undo that | go one step back | reverse my last change
    - labels: Check | Validate
      icons: check
      asks: see if I went wrong | check my answers | look for errors | validate the board | verify the grid
    - labels: Pause | Pause game
      icons: pause
      asks: stop the clock | take a break | pause the timer | freeze the game | hold my time
  item-commands:
    - labels: Continue | Resume
      icons: play_arrow
      asks: carry on with {item} | resume {item} | finish {item} | go back to {item} | keep solving {item}
    - labels: Restart | Reset
      icons: restart_alt
      asks: start {item} over | reset {item} | wipe my entries in {item} | try {item} from scratch | redo {item}
      danger: true
    - labels: Solve | Show solution
      asks: reveal the answer to {item} | solve {item} for me | give up on {item} | see {item} completed | show the solution of {item}
    - labels: Print | Print puzzle
      icons: print
      asks: put {item} on paper | print {item} | get a hard copy of {item} | send {item} to the printer | make a printout of {item}
  settings:
    - labels: Assistance | Helpers
      called: assistance | solving aids
      rows:
        - labels: Highlight mistakes | Show errors
          called: error highlighting | mistake marks
          type: switch
          enable: have mistakes highlighted | mark wrong numbers
          disable: stop highlighting mistakes | don't tell me when I'm wrong
        - labels: Auto-remove notes | Auto erase notes
          called: note cleanup | automatic note removal
          type: switch
          enable: have notes removed automatically | tidy up my pencil marks
          disable: stop removing my notes | leave my pencil marks alone
        - labels: Remaining digits | Count numbers
          called: digit counter | remaining numbers
          type: switch
          enable: show how many digits remain | count what's left to place
          disable: hide the remaining digits | don't count what's left
    - labels: Gameplay | Game
      called: gameplay | game rules
      rows:
        - labels: Timer | Show timer
          called: timer | clock
          type: switch
          enable: time my games | let me see the clock
          disable: stop timing me | hide the clock
        - labels: Mistake limit | Three strikes
          called: mistake limit | error cap
          type: switch
          enable: limit my mistakes | end the game after three errors
          disable: allow unlimited mistakes | don't end the game over errors
        - labels: Input method | Input
          called: input method | entry mode
          options: Cell first | Digit first
- kind: Bible reader
  names: AndBible | Bible | YouVersion | Olive Tree
  called: Bible | scripture
  item: passage | verse
  items: Genesis 1 | Psalm 23 | John 3:16 | Romans 8 | Proverbs 3 | Matthew 5 | Isaiah 40 | Exodus 20 | Luke 15 | Ruth 1 | Acts 2 | James 1
  details: KJV | 31 verses | Highlighted | Read yesterday | New Testament
  searches: love | faith | forgiveness | hope | shepherd
  facts: Translation | Verses | Last read
  create:
    labels: New note | Add note
    icons: note_add
    asks: write a reflection | jot down sermon notes | record my thoughts | add a study note | start a note
  fields:
    - labels: Reference | Passage
      called: reference | passage
      holds: item
    - labels: Note | Your thoughts
      called: note | reflection
      holds: sentence
  sections:
    - labels: Plans | Reading plans
      icons: checklist
      asks: read it in a year | find a devotional | open my plan | see today's reading | browse study schedules
    - labels: Verse of the day | Daily verse
      icons: wb_sunny
      asks: get today's verse | see daily inspiration | read the daily scripture | show the featured verse | open the word for today
    - labels: Bookmarks | Saved
      icons: bookmark
      asks: see verses I kept | open bookmarks | view saved passages | find my marked places | list my favourites
    - labels: Versions | Translations
      icons: translate
      asks: switch to King James | download another translation | change the version | read in Spanish | pick a different Bible
    - labels: Prayers | Prayer list
      icons: volunteer_activism
      asks: see prayer requests | open my prayers | view what to pray for | check answered prayers | go to the prayer journal
    - labels: Commentaries | Study tools
      icons: library_books
      asks: read what scholars say | open a commentary | get an explanation | browse study helps | see expositions
  commands:
    - labels: Go to | Choose book
      icons: menu_book
      asks: jump to a book | pick a chapter | go to Psalms | select a reference | open the list of books
    - labels: Listen | Speak
      icons: volume_up
      asks: hear it read aloud | play the audio | listen to this chapter | have it narrated | read it to me
    - labels: Next chapter | Next
      icons: chevron_right
      asks: keep reading on | turn to the following chapter | move forward | advance a chapter | see what comes next
    - labels: Previous chapter | Previous
      icons: chevron_left
      asks: go back a chapter | read the one before | turn back | see the earlier chapter | return to the prior part
    - labels: Parallel view | Split screen
      icons: vertical_split
      asks: read two side by side | split the window | open a second pane | show parallel texts | add another column
    - labels: Strong's numbers | Original language
      asks: see the Greek words | show Hebrew roots | look at the original | display Strong's | open the lexicon links
  item-commands:
    - labels: Highlight | Mark
      icons: ink_highlighter
      asks: colour {item} yellow | highlight {item} | make {item} stand out | underline {item} | mark up {item}
    - labels: Cross references | Related verses
      asks: find verses like {item} | see references for {item} | show what relates to {item} | view links from {item} | look up parallels to {item}
    - labels: Create image | Verse image
      icons: image
      asks: make a picture of {item} | put {item} on a photo | design a card with {item} | turn {item} into art | create an image from {item}
    - labels: Memorize | Learn by heart
      asks: practise reciting {item} | memorise {item} | learn {item} | quiz me on {item} | commit {item} to memory
  settings:
    - labels: Text display | Reading
      called: text display | reading options
      rows:
        - labels: Red letters | Words of Jesus in red
          called: red letters | red text
          type: switch
          enable: use red lettering | colour what Jesus says
          disable: no more red lettering | keep all text one colour
        - labels: Verse numbers | Show verse numbers
          called: verse numbers | numbering
          type: switch
          enable: number the verses | mark where each verse starts
          disable: stop numbering verses | let it read like a normal book
        - labels: Footnotes | Show footnotes
          called: footnotes | translator notes
          type: switch
          enable: have footnotes shown | I want the translator's comments
          disable: hide footnotes | just give me the main text
    - labels: Audio | Speech
      called: audio options | narration
      rows:
        - labels: Speed | Speech rate
          called: reading speed | speech rate
          type: slider
        - labels: Auto advance | Continue playing
          called: auto advance | continuous play
          type: switch
          enable: advance automatically | go on to the next chapter
          disable: stop advancing automatically | halt at the end of a chapter
        - labels: Voice | Narrator
          called: voice | narrator
          options: Male | Female | Dramatised
- kind: remote control
  names: KDE Connect | Kore | IR Remote | Unified Remote
  called: remote | remote control
  item: device | remote
  items: Living room TV | Soundbar | Projector | Desktop | Kodi box | Bedroom TV | Laptop | Receiver | Set-top box | Blu-ray | Office PC | Air conditioner
  details: Connected | Offline | Infrared | Paired | Standby
  searches: samsung | lg | sony | kodi | projector
  facts: Brand | IP address | Last seen
  create:
    labels: Add device | Pair new device
    icons: add
    asks: set up another TV | pair my computer | add a remote | link a new box | register a device
  fields:
    - labels: Device name | Name
      called: name | label
      holds: item
    - labels: Brand | Manufacturer
      called: brand | maker
      options: Samsung | LG | Sony
  sections:
    - labels: Touchpad | Mouse
      icons: mouse
      asks: move the cursor | use it as a mouse | open the trackpad | control the pointer | click on my computer
    - labels: Keypad | Numbers
      icons: dialpad
      asks: type a channel number | open the number pad | show the digits | enter a channel directly | bring up the keypad
    - labels: Now playing | Media control
      icons: play_circle
      asks: see what is on | control playback | open media controls | view the current track | check what's playing
    - labels: Presentation | Slideshow remote
      icons: slideshow
      asks: advance my slides | use it as a clicker | control the slideshow | run my talk | open presenter mode
    - labels: Macros | Commands
      icons: bolt
      asks: see my button sequences | run a saved command | open macros | view automations | list custom actions
    - labels: TV guide | Channels
      icons: live_tv
      asks: see tonight's programmes | browse channels | open the guide | check the listings | find what airs next
  commands:
    - labels: Power | On/Off
      icons: power_settings_new
      asks: switch the TV off | turn the telly on | press power | put it in standby | shut the screen down
    - labels: Mute | Silence
      icons: volume_off
      asks: cut the sound | silence the TV | mute it | kill the audio | make it silent
    - labels: Volume up | Vol +
      icons: volume_up
      asks: make it louder | raise the volume | turn the sound up | boost the audio | increase loudness
    - labels: Volume down | Vol -
      icons: volume_down
      asks: make it quieter | lower the volume | turn the sound down | soften the audio | reduce loudness
    - labels: Source | Input
      icons: input
      asks: switch to HDMI | change the input | select the console | pick another source | go to the cable box
    - labels: Send text | Keyboard
      icons: keyboard
      asks: type on the TV | open the keyboard | enter text remotely | write from my phone | send some words over
  item-commands:
    - labels: Wake | Wake on LAN
      asks: wake {item} up | boot {item} remotely | rouse {item} | start {item} over the network | bring {item} out of sleep
    - labels: Send files | Share file
      icons: upload
      asks: transfer a photo to {item} | send a file to {item} | push a document to {item} | copy something to {item} | upload to {item}
    - labels: Ring | Find device
      asks: make {item} ring | locate {item} | find {item} | play a sound on {item} | help me spot {item}
    - labels: Unpair | Forget
      icons: link_off
      asks: forget {item} | unpair {item} | remove {item} | unlink {item} | drop {item} from my devices
      danger: true
  settings:
    - labels: Buttons | Controls
      called: button options | controls
      rows:
        - labels: Vibrate on press | Haptic feedback
          called: button vibration | haptics
          type: switch
          enable: give a vibration when I press | let me feel the buttons
          disable: stop vibrating on presses | no more buzzing buttons
        - labels: Use volume keys | Hardware keys
          called: volume keys | side buttons
          type: switch
          enable: let the volume keys control it | I want to use the side buttons
          disable: stop using the volume keys | leave the side buttons to my phone
        - labels: Pointer speed | Sensitivity
          called: pointer speed | sensitivity
          type: slider
    - labels: Connection | Network
      called: connection options | network
      rows:
        - labels: Auto connect | Reconnect
          called: auto connect | reconnection
          type: switch
          enable: connect automatically | link up as soon as I open the app
          disable: stop connecting automatically | I'll link up by hand
        - labels: Clipboard sync | Share clipboard
          called: clipboard sync | shared clipboard
          type: switch
          enable: keep my clipboard synced | let me paste across devices
          disable: stop syncing the clipboard | keep what I copy on this phone
        - labels: Pause during calls | Pause on ring
          called: pausing for calls | call pause
          type: switch
          enable: have playback paused for calls | hold the music when my phone rings
          disable: stop pausing for calls | keep playing when my phone rings
