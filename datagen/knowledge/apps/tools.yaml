# Clock, calculator, recorder, scanner, converter and keyboard apps: their controls, settings and how people ask for them (model-labelled).
- kind: clock and alarms
  names: Clock | Alarm Clock | Alarmy | Simple Alarm | AMdroid
  called: clock | alarm | alarm clock
  item: alarm
  items: Wake up | Gym | Take medicine | School run | Weekend | Power nap | Early flight | Leave for work | Feed the cat | Night shift | Bins out | Morning run
  details: Mon, Tue, Wed, Thu, Fri | Every day | 6:30 AM | Rings in 7 hr 20 min | Tomorrow
  searches: London | Tokyo | New York | Sydney | Paris
  create:
    labels: Add alarm | New alarm | Set alarm
    icons: add | alarm_add
    asks: set a wake-up time | create an alarm for the morning | make another alarm | have the phone wake me | schedule a new wake-up call
  fields:
    - labels: Label | Alarm name
      called: label | name
      holds: item
    - labels: Time | Alarm time
      called: time | wake-up time
      holds: time
    - labels: Repeat | Days
      called: repeat | days
      options: Once | Every day | Weekdays | Weekends
  sections:
    - labels: Alarm | Alarms
      icons: alarm
      asks: see my alarms | check when I'm being woken | go to the alarm list | view the wake-up times | show which alarms are set
    - labels: World clock | Clock
      icons: schedule | language
      asks: see the time in other cities | check what time it is abroad | view different time zones | open the world clock | compare times around the globe
    - labels: Timer | Timers
      icons: hourglass_empty
      asks: set up a countdown | go to the timer | count down ten minutes | time the eggs | open the kitchen timer
    - labels: Stopwatch | Stop watch
      icons: timer
      asks: time my run | measure how long something takes | switch to the stopwatch | count up from zero | open the chronometer
    - labels: Bedtime | Sleep
      icons: bedtime
      asks: see my sleep schedule | set when I go to bed | open the bedtime tab | plan my night routine | check my sleeping hours
    - labels: Reports | Wake-up record
      icons: bar_chart
      asks: see how fast I get up | check my snoozing history | view wake-up statistics | review past mornings | open the morning report
  commands:
    - labels: Start | Resume
      icons: play_arrow
      asks: start the clock running | begin counting | get the timer going | kick off the countdown | continue timing
    - labels: Pause | Stop
      icons: pause
      asks: halt the countdown | freeze the stopwatch | pause the timer | stop counting for a moment | hold the time
    - labels: Lap | Split
      icons: flag
      asks: record a lap | mark a split time | log this round | note the time without stopping | take an interval reading
    - labels: Reset | Reset timer
      icons: restart_alt
      asks: go back to zero | clear the stopwatch | start the count over | zero the timer | wipe the elapsed time
    - labels: Add city | Add a clock
      icons: add_location
      asks: show another city's time | add a time zone | put Tokyo on my clocks | track the time somewhere else | include one more location
    - labels: +1:00 | Add 1 minute
      icons: more_time
      asks: give the timer another minute | extend the countdown | add sixty seconds | get a bit more time | lengthen the running timer
    - labels: Screen saver | Night clock
      icons: nightlight
      asks: use the phone as a bedside clock | show the time full screen | start the screen saver | display a dim clock | go into nightstand mode
  item-commands:
    - labels: Alarm sound | Ringtone
      icons: music_note
      asks: change the tone of {item} | pick a song for {item} | choose what {item} plays | give {item} a gentler sound | set the melody for {item}
    - labels: Skip next | Dismiss once
      icons: skip_next
      asks: skip {item} tomorrow | don't ring {item} next time | pass over {item} just once | give {item} a day off | cancel only the next ring of {item}
    - labels: Preview alarm | Test
      icons: play_circle
      asks: hear how {item} sounds | try out {item} | test {item} now | do a trial ring of {item} | preview {item}
    - labels: Delete | Delete alarm
      icons: delete
      asks: remove {item} | get rid of {item} | erase {item} for good | take {item} off the list | discard {item}
      danger: true
  facts: Time | Repeat | Sound | Snooze | Next ring
  settings:
    - labels: Alarms | Alarm settings
      called: alarm settings | alarm options
      rows:
        - labels: Snooze length | Snooze duration
          called: snooze length | snooze time
          options: 5 minutes | 10 minutes | 15 minutes | 20 minutes
        - labels: Alarm volume | Volume
          called: alarm volume | alarm loudness
          type: slider
        - labels: Gradually increase volume | Fade in
          called: gradual volume | fade-in
          type: switch
          enable: make alarms start softly
          disable: ring at full volume straight away
        - labels: Silence after | Auto silence
          called: auto silence | how long alarms ring
          options: 1 minute | 5 minutes | 10 minutes | Never
    - labels: Clock display | Clock style
      called: clock settings | clock appearance
      rows:
        - labels: Style | Clock face
          called: clock style | clock face
          options: Analog | Digital
        - labels: Display time with seconds | Show seconds
          called: seconds display | seconds on the clock
          type: switch
          enable: include seconds in the time
          disable: hide the seconds
        - labels: Automatic home clock | Show home time
          called: home clock | home time when travelling
          summary: While traveling, add a clock for home
          type: switch
          enable: add a home clock automatically | show the time back home when I travel
          disable: stop adding a clock for home | only show local time on trips
- kind: calculator
  names: Calculator | CalcKit | HiPER Calc | ClevCalc | Calculator Plus
  called: calculator | calc | math
  item: calculation | result
  items: Monthly budget | Dinner split | Car loan | Sales tax | Paint needed | Holiday savings | Fuel cost | Rent share | Grade average | Floor area | Overtime pay | Sale price
  details: = 1,250 | 48 × 12 | Today | 15% of 86 | = 3.1416
  searches: percentage | loan | tip | area | tax
  sections:
    - labels: Basic | Standard
      icons: calculate
      asks: use the simple keypad | go to the ordinary calculator | do plain arithmetic | switch to standard mode | show just the basic keys
    - labels: Scientific | Advanced
      icons: function
      asks: get the sine and cosine keys | show advanced functions | switch to scientific mode | work with logarithms | open the trigonometry keys
    - labels: History | Calculation history
      icons: history
      asks: see my earlier sums | check previous results | view what I calculated before | open the tape | find an old answer
    - labels: Tip | Tip calculator
      icons: receipt
      asks: work out the gratuity | split a restaurant bill | see how much to tip | calculate the service charge | figure out what to leave the waiter
    - labels: Loan | Mortgage
      icons: account_balance
      asks: work out monthly repayments | calculate interest on a loan | estimate my mortgage | see what borrowing costs | open the EMI calculator
    - labels: Graphing | Graph
      icons: show_chart
      asks: plot a function | draw an equation | see the curve | open the graph view | chart a formula
    - labels: Date calculation | Date difference
      icons: date_range
      asks: count the days between two dates | work out my age | add weeks to a date | see how long until a day | do date math
  commands:
    - labels: AC | Clear | All clear
      asks: wipe the display | start the sum over | clear everything I entered | reset to zero | blank the calculation
    - labels: Backspace | Delete digit
      icons: backspace
      asks: remove the last digit | erase one character | fix the number I mistyped | take off the final figure | delete the last key press
    - labels: Equals | =
      icons: equal
      asks: get the answer | work out the result | finish the sum | show the total | evaluate the expression
    - labels: Square root | √
      asks: take the root of the number | find the square root | use the radical sign | get the number that squares to this | apply a root
    - labels: Percent | %
      icons: percent
      asks: turn it into a percentage | use the percent key | take a percent of the number | work out per hundred | apply a percentage
    - labels: Multiply | ×
      asks: times it by another number | press the times sign | do a multiplication | get the product | use the multiply key
    - labels: Divide | ÷
      asks: do a division | split it by another number | press the division sign | get the quotient | use the divide key
    - labels: M+ | Memory add
      asks: add this to memory | keep the number for later | accumulate the result in memory | store this value | remember this figure
  item-commands:
    - labels: Copy result | Copy
      icons: content_copy
      asks: copy the answer of {item} | put {item} on the clipboard | grab the total from {item} | copy {item} | get {item} ready to paste
    - labels: Use expression | Reuse
      icons: replay
      asks: load {item} back into the calculator | continue from {item} | work on {item} again | recall {item} | bring {item} back to the display
    - labels: Add comment | Add note
      icons: comment
      asks: annotate {item} | write what {item} was for | label {item} | attach a remark to {item} | put a memo on {item}
    - labels: Delete | Remove from history
      icons: delete
      asks: erase {item} | remove {item} | drop {item} from the history | get rid of {item} | forget {item}
      danger: true
  facts: Expression | Result | Date | Note
  settings:
    - labels: Number format | Formatting
      called: number format | result formatting
      rows:
        - labels: Decimal places | Precision
          called: decimal places | precision
          options: Auto | 2 | 4 | 8
        - labels: Thousands separator | Digit grouping
          called: thousands separator | digit grouping
          type: switch
          enable: put commas in big numbers
          disable: show big numbers without commas
        - labels: Angle unit | Angle mode
          called: angle unit | angle mode
          options: Degrees | Radians | Gradians
    - labels: Keypad | Buttons
      called: keypad settings | button options
      rows:
        - labels: Vibrate on button press | Haptic feedback
          called: key vibration | haptics
          type: switch
          enable: buzz when I tap a key
          disable: stop the keys from buzzing
        - labels: Show memory buttons | Memory keys
          called: memory buttons | memory keys
          type: switch
          enable: give me buttons to memorise numbers | I want the M+ and MR keys
          disable: hide the memory buttons | get rid of the M+ and MR keys
        - labels: Live result | Instant preview
          called: live result | answer preview
          type: switch
          enable: show the answer as I type
          disable: wait for equals before showing the answer
- kind: voice recorder
  names: Recorder | Voice Recorder | Easy Voice Recorder | Smart Recorder | Otter
  called: voice recorder | recorder | voice memo
  item: recording | voice memo
  items: Lecture 12 | Interview take 2 | Song idea | Voice 004 | Staff meeting | Guitar riff | Podcast intro | Doctor's advice | Birdsong | Speech practice | Choir rehearsal | Bedtime story
  details: 03:42 | Today, 11:05 AM | M4A, 2.4 MB | Transcribed | 1 hr 12 min
  searches: lecture | interview | song | meeting | idea
  create:
    labels: Record | New recording | Start recording
    icons: mic | fiber_manual_record
    asks: record my voice | capture some audio | make a voice memo | begin taping | start a new audio clip
  fields:
    - labels: Recording name | File name
      called: name | title
      holds: item
    - labels: Category | Save in
      called: category | folder
      options: Interviews | Lectures | Music | Uncategorized
  sections:
    - labels: Recordings | Listen | List
      icons: list
      asks: see everything I recorded | browse my voice memos | go to the saved audio | show the list of clips | find an earlier recording
    - labels: Transcripts | Speech-to-text
      icons: subject
      asks: read my recordings as text | see the transcriptions | open the written versions | view what was typed out | go to transcripts
    - labels: Favorites | Starred
      icons: star
      asks: see my best clips | show starred recordings | open favourites | view the memos I marked | go to the audio I liked
    - labels: Categories | Folders
      icons: folder
      asks: browse recordings by folder | see how clips are grouped | open the categories | view my audio folders | manage the groups of memos
    - labels: Scheduled | Timed recordings
      icons: schedule
      asks: see recordings planned for later | check the recording timer | view upcoming automatic recordings | plan a recording for a set time | open the schedule
    - labels: Recently deleted | Trash
      icons: delete
      asks: find a clip I erased | open the bin | see deleted memos | look for a removed recording | go to discarded audio
  commands:
    - labels: Pause | Pause recording
      icons: pause
      asks: take a break from recording | hold the recording | suspend taping for a moment | pause the mic | halt for now without finishing
    - labels: Stop | Stop and save
      icons: stop
      asks: finish the recording | end the take | stop taping and keep it | wrap up this memo | be done recording
    - labels: Bookmark | Add marker
      icons: bookmark_add
      asks: mark this moment | flag this point in the audio | drop a marker here | tag the current spot | remember this part
    - labels: Playback speed | Speed
      icons: speed
      asks: play it faster | slow the audio down | listen at double speed | change how quickly it plays | adjust the tempo
    - labels: Skip silence | Skip muted
      icons: fast_forward
      asks: jump over the quiet parts | leave out the gaps when playing | skip the pauses | hear only the talking | pass over dead air
    - labels: Import audio | Import
      icons: upload_file
      asks: bring in a sound file | add an mp3 from my phone | load outside audio | import an existing clip | open a recording from another app
  item-commands:
    - labels: Play | Play recording
      icons: play_arrow
      asks: listen to {item} | play back {item} | hear {item} | start {item} playing | let me hear {item} again
    - labels: Trim | Crop
      icons: content_cut
      asks: cut the end off {item} | shorten {item} | clip out part of {item} | trim the start of {item} | keep just a piece of {item}
    - labels: Transcribe | Convert to text
      icons: speech_to_text
      asks: turn {item} into text | get a transcript of {item} | have {item} typed out | write down what is said in {item} | transcribe {item}
    - labels: Rename | Edit name
      icons: edit
      asks: give {item} a new name | retitle {item} | change what {item} is called | rename {item} | fix the title of {item}
    - labels: Set as ringtone | Use as ringtone
      icons: ring_volume
      asks: make {item} my ringtone | have {item} play when someone calls | use {item} for incoming calls | ring with {item} | set {item} as the call sound
  facts: Length | Size | Format | Recorded | Bitrate
  settings:
    - labels: Recording quality | Audio format
      called: recording quality | audio format settings
      rows:
        - labels: File type | Recording format
          called: file format | audio format
          options: M4A | MP3 | WAV | AAC
        - labels: Sample rate | Sampling rate
          called: sample rate | sampling frequency
          options: 16 kHz | 44.1 kHz | 48 kHz
        - labels: Record in stereo | Stereo
          called: stereo recording | two-channel audio
          type: switch
          enable: capture left and right channels
          disable: record in mono
    - labels: Microphone | Tuning
      called: microphone settings | input tuning
      rows:
        - labels: Microphone gain | Input level
          called: mic gain | input level
          type: slider
        - labels: Noise reduction | Noise suppression
          called: noise reduction | noise filter
          type: switch
          enable: cut out background hiss
          disable: keep the raw sound
        - labels: Block calls while recording | Reject calls
          called: call blocking while recording | rejecting calls
          type: switch
          enable: don't let calls interrupt a recording
          disable: let calls through while I record
- kind: QR and document scanner
  names: Adobe Scan | CamScanner | QR & Barcode Scanner | Genius Scan | Microsoft Lens
  called: scanner | QR scanner | document scanner
  item: scan | document
  items: Grocery receipt | Signed lease | Whiteboard notes | Warranty card | Cafe menu QR | Homework page | Utility bill | Event ticket | Prescription | Product barcode | Scan Mar 12 | Parking permit
  details: 3 pages | QR code | Scanned today | PDF, 860 KB | EAN-13
  searches: receipt | lease | bill | ticket | warranty
  create:
    labels: Create QR code | Generate code | Create
    icons: qr_code | add
    asks: make my own QR code | turn a link into a code | generate a barcode | build a code for others to scan | encode a website as a QR
  fields:
    - labels: Name | Title
      called: name | title
      holds: item
    - labels: Website | URL
      called: link | web address
      holds: url
    - labels: Code type | Format
      called: code type | format
      options: QR code | Data Matrix | Code 128 | Aztec
  sections:
    - labels: Document | Scan document
      icons: document_scanner
      asks: scan a sheet of paper | digitise a page | photograph a contract as a PDF | switch to document mode | capture some paperwork
    - labels: QR code | Scan code | Barcode
      icons: qr_code_scanner
      asks: read a QR code | scan a barcode | point the camera at a code | check a product's code | see where this square code leads
    - labels: ID card | ID scan
      icons: badge
      asks: scan both sides of my licence | copy an identity card | capture my ID | switch to card mode | put the front and back of a card on one page
    - labels: History | My scans | Recent scans
      icons: history
      asks: see what I scanned before | find an earlier scan | browse my saved scans | open the scan log | view past codes and pages
    - labels: Favorites | Starred
      icons: star
      asks: see the scans I starred | open my favourite codes | view marked scans | go to favorites | show the ones I kept handy
    - labels: Book | Book scan
      icons: menu_book
      asks: scan two facing pages | digitise a book | capture an open spread | switch to book mode | copy pages from a textbook
  commands:
    - labels: Flashlight | Flash | Torch
      icons: flash_on | flashlight_on
      asks: light up the page | use the torch | scan in the dark | add some light | put the flash on
    - labels: Scan from gallery | Import image
      icons: photo_library
      asks: scan a picture I already have | read a code from a screenshot | pick a photo to scan | use an image from my gallery | import an existing shot
    - labels: Batch scan | Multi-page
      icons: burst_mode
      asks: scan several pages in a row | capture many at once | keep scanning continuously | switch to batch mode | do a whole stack
    - labels: Crop | Adjust borders
      icons: crop
      asks: fix the page edges | cut away the background | move the corners | trim the margins | adjust the scan's outline
    - labels: Retake | Rescan
      icons: replay
      asks: take that shot again | redo the blurry page | scan it over | try the capture once more | replace this picture
    - labels: Filters | Enhance
      icons: auto_fix_high
      asks: make the scan black and white | improve the contrast | clean up the look of the page | apply a colour filter | brighten the scanned text
  item-commands:
    - labels: Extract text | OCR | Recognize text
      icons: text_fields
      asks: get the words out of {item} | run OCR on {item} | make {item} searchable | convert {item} to editable text | pull the text from {item}
    - labels: Save as PDF | Export PDF
      icons: picture_as_pdf
      asks: turn {item} into a PDF | export {item} | make a PDF file of {item} | download {item} as a PDF | get a PDF of {item}
    - labels: Add page | Keep scanning
      icons: add_a_photo
      asks: append a sheet to {item} | scan one more page into {item} | extend {item} with another page | add the back side to {item} | continue scanning {item}
    - labels: Add watermark | Watermark
      icons: branding_watermark
      asks: stamp {item} as confidential | put a watermark on {item} | overlay my name on {item} | mark {item} against copying | brand {item}
    - labels: Delete | Delete scan
      icons: delete
      asks: throw out {item} | remove {item} | erase {item} | get rid of {item} | discard {item}
      danger: true
  facts: Pages | Type | Scanned on | Size | Content
  settings:
    - labels: Code scanning | Scan controls
      called: code scanning settings | QR options
      rows:
        - labels: Beep | Play sound
          called: scan beep | scan sound
          type: switch
          enable: make a sound when a code is read
          disable: scan silently
        - labels: Open websites automatically | Auto-open links
          called: opening links automatically | auto-open
          type: switch
          enable: go straight to scanned links
          disable: ask before visiting scanned links
        - labels: Copy to clipboard | Auto copy
          called: automatic copying | copying results to the clipboard
          type: switch
          enable: have results copied for me | make each answer ready to paste
          disable: stop copying results | leave my clipboard alone
    - labels: Document scanning | Capture settings
      called: document scan settings | capture options
      rows:
        - labels: Auto-capture | Automatic capture
          called: auto capture | automatic shutter
          type: switch
          enable: take the shot as soon as a page is found
          disable: let me press the shutter myself
        - labels: Scan quality | Image quality
          called: scan quality | resolution
          options: Low | Medium | High | Original
        - labels: Default filter | Color mode
          called: default filter | colour mode
          options: Auto color | Grayscale | Black & white
- kind: unit converter
  names: Unit Converter | ConvertPad | Unitto | All-in-One Converter | Unit Lab
  called: unit converter | converter | conversion
  item: conversion | unit pair
  items: Miles to kilometers | Pounds to kilograms | Celsius to Fahrenheit | Cups to milliliters | Inches to centimeters | Ounces to grams | Gallons to liters | Feet to meters | Acres to hectares | Knots to mph | PSI to bar | Euros to dollars
  details: 1 mi = 1.609 km | Used today | Weight | Cooking | 1 in = 2.54 cm
  searches: miles | ounces | kelvin | liters | horsepower
  create:
    labels: Add custom unit | New unit
    icons: add
    asks: define my own unit | create a measure that is missing | make a custom conversion | enter a unit of my own | set up a new measurement
  fields:
    - labels: Unit name | Name
      called: name | unit name
      holds: item
    - labels: Conversion factor | Factor
      called: factor | multiplier
      holds: number
    - labels: Category | Quantity
      called: category | quantity
      options: Length | Weight | Volume | Area
  sections:
    - labels: Length | Distance
      icons: straighten
      asks: convert between metres and feet | work with distances | open the length units | find a height in centimetres | change yards into metres
    - labels: Weight | Mass
      icons: scale
      asks: convert stones and kilos | work out how heavy something is | go to mass units | find my weight in kilos | change tons into kilograms
    - labels: Temperature | Temp
      icons: thermostat
      asks: convert degrees | work out the oven heat | see how hot that is in Celsius | open temperature units | change kelvin to Fahrenheit
    - labels: Volume | Capacity
      icons: water_drop
      asks: convert liquids | change pints into litres | work out how much a container holds | go to volume units | measure fluid ounces
    - labels: Currency | Exchange rates
      icons: currency_exchange
      asks: convert money | check the exchange rate | see what a price is in yen | open the currency converter | work out foreign cash
    - labels: Area | Surface
      icons: square_foot
      asks: convert square feet | work out land size | change square metres into yards | go to area units | measure floor space
    - labels: Speed | Velocity
      icons: speed
      asks: convert km/h | work out how fast that is | open the speed units | translate a speed limit | compare velocities
  commands:
    - labels: Swap | Swap units | Reverse
      icons: swap_vert | swap_horiz
      asks: flip the two units | convert the other way | reverse the direction | switch from and to | invert the conversion
    - labels: From | Source unit
      asks: choose the unit I have | change the starting unit | pick what to convert from | set the input measure | select the original unit
    - labels: To | Target unit
      asks: choose the unit I want | change the result's unit | pick what to convert into | set the output measure | select the destination unit
    - labels: Clear | Clear input
      icons: backspace
      asks: erase the number | empty the value | start with a blank amount | wipe what I typed | reset the figure
    - labels: Update rates | Refresh rates
      icons: refresh
      asks: get the latest exchange rates | refresh currency prices | download today's rates | bring the rates up to date | reload the money values
    - labels: Show all units | Batch convert
      icons: list
      asks: see the value in every unit | list all the equivalents | convert to everything at once | view the full table | compare all measures together
  item-commands:
    - labels: Add to favorites | Favorite
      icons: star
      asks: star {item} | keep {item} handy | save {item} as a favourite | bookmark {item} | pin {item} for quick use
    - labels: Copy result | Copy value
      icons: content_copy
      asks: copy the answer for {item} | put the result of {item} on the clipboard | grab the figure from {item} | copy {item} | get the value of {item} to paste
    - labels: Show formula | Formula
      icons: function
      asks: see how {item} is calculated | explain the maths behind {item} | view the equation for {item} | check the factor used in {item} | show the working for {item}
    - labels: Add to Home screen | Create shortcut
      icons: add_to_home_screen
      asks: make a shortcut to {item} | put {item} on my launcher | get an icon for {item} | reach {item} from the home screen | place {item} on the desktop
  facts: Factor | Category | Symbol | Last used
  settings:
    - labels: Results | Output format
      called: result settings | output format
      rows:
        - labels: Precision | Decimal places
          called: precision | number of decimals
          options: 2 | 3 | 4 | 6
        - labels: Scientific notation | Exponential notation
          called: scientific notation | exponents
          type: switch
          enable: write huge numbers as powers of ten
          disable: write numbers out in full
        - labels: Fractional inches | Show fractions
          called: fractions | fractional output
          type: switch
          enable: write inches as fractions | I want halves and eighths
          disable: no more fractions of an inch | give me decimals instead
    - labels: Units | Unit groups
      called: unit settings | unit options
      rows:
        - labels: Measurement system | Default system
          called: measurement system | default units
          options: Metric | US customary | Imperial
        - labels: Sort units | Unit order
          called: unit order | unit sorting
          options: Alphabetical | Most used | By scale
        - labels: Remember last units | Restore last conversion
          called: remembering the last units | last used conversion
          type: switch
          enable: reopen on the units I used last
          disable: start fresh every time
- kind: keyboard settings app
  names: Gboard | SwiftKey | Samsung Keyboard | HeliBoard | Typewise
  called: keyboard | keyboard settings | typing
  item: text shortcut | phrase
  items: On my way | Be right back | Thank you so much | Talk to you later | Best regards | Running late | Happy birthday | Call me when you can | No problem | Let me know | Good morning | See you soon
  details: "Shortcut: omw | English (US) | Used 14 times | All languages | Added yesterday"
  searches: autocorrect | emoji | vibration | Spanish | number row
  create:
    labels: Add shortcut | Add word | New phrase
    icons: add
    asks: teach the keyboard a phrase | create a text expansion | add an abbreviation | save a word to my dictionary | set up a typing shortcut
  fields:
    - labels: Phrase | Type a word
      called: phrase | word
      holds: item
    - labels: Language | For language
      called: language | dictionary language
      options: All languages | English | Spanish | German
  sections:
    - labels: Languages | Languages and types
      icons: language
      asks: see which languages I can type in | manage keyboard languages | check my input languages | go to the language list | view the installed layouts
    - labels: Theme | Themes
      icons: palette
      asks: change how the keyboard looks | pick a keyboard colour | browse keyboard skins | give the keys a new style | put a photo behind the keys
    - labels: Clipboard | Clipboard history
      icons: content_paste
      asks: see what I copied | open saved clips | find text I copied earlier | manage the clipboard | view pinned snippets
    - labels: Personal dictionary | Dictionary
      icons: book
      asks: see the words I added | open my own word list | check saved spellings | manage custom words | view your dictionary
    - labels: Emoji, stickers & GIFs | Emojis
      icons: mood
      asks: manage my stickers | see the emoji options | browse sticker packs | set up smileys | go to GIF preferences
    - labels: Voice typing | Voice input
      icons: mic
      asks: set up dictation | see speech input options | configure typing by voice | open talk-to-type | manage speech recognition
    - labels: Typing stats | Statistics
      icons: bar_chart
      asks: check how fast I type | see how many keystrokes I saved | view my typing heatmap | look at my accuracy | show keyboard usage numbers
  commands:
    - labels: Add keyboard | Add language
      icons: add_circle
      asks: type in another language | install a French layout | get a second language | download a new language pack | add one more keyboard
    - labels: Resize | Keyboard size
      icons: aspect_ratio
      asks: make the keyboard taller | shrink the keys | adjust the keyboard's height | get bigger keys | change how much room the keyboard takes
    - labels: One-handed | One-handed mode
      asks: type with one thumb | move the keys to one side | dock the keyboard to the right | make typing easier with a single hand | use the compact side layout
    - labels: Floating | Floating keyboard
      icons: picture_in_picture
      asks: undock the keyboard | let me drag the keyboard around | make the keys float | detach it from the bottom | use a movable keyboard
    - labels: Set as default | Select input method
      icons: keyboard
      asks: make this my main keyboard | use this keyboard everywhere | switch the phone to this keyboard | choose the default input method | activate this keyboard
    - labels: Delete learned words and data | Clear typing data
      icons: delete_forever
      asks: make the keyboard forget what I typed | erase learned predictions | wipe my typing history | reset the personalised suggestions | remove everything it has learned
      danger: true
  item-commands:
    - labels: Edit | Edit shortcut
      icons: edit
      asks: change the abbreviation for {item} | fix the spelling of {item} | reword {item} | modify {item} | update {item}
    - labels: Pin | Pin to toolbar
      icons: push_pin
      asks: keep {item} above the keys | pin {item} | put {item} on the toolbar | have {item} always within reach | stick {item} to the top
    - labels: Don't suggest | Block suggestion
      icons: block
      asks: stop predicting {item} | never offer {item} again | hide {item} from suggestions | blacklist {item} | keep {item} out of predictions
    - labels: Delete | Remove word
      icons: delete
      asks: remove {item} | erase {item} from the dictionary | get rid of {item} | delete {item} | drop {item} from my shortcuts
      danger: true
  facts: Shortcut | Language | Times used | Added
  settings:
    - labels: Text correction | Corrections & suggestions | Smart typing
      called: text correction | correction settings
      rows:
        - labels: Auto-correction | Autocorrect | Auto replace
          called: autocorrect | automatic correction
          summary: Correct words while typing
          type: switch
          enable: fix my typos automatically
          disable: stop changing the words I type
        - labels: Auto-capitalization | Auto capitalize
          called: auto caps | automatic capitals
          summary: Capitalize the first word of each sentence
          type: switch
          enable: start sentences with a capital
          disable: stop capitalising for me
        - labels: Next-word suggestions | Predictive text
          called: predictive text | word predictions
          type: switch
          enable: guess my next word
          disable: stop guessing my next word
        - labels: Block offensive words | Filter profanity
          called: profanity filter | offensive word blocking
          type: switch
          enable: keep swear words out of suggestions
          disable: allow swear words in suggestions
        - labels: Double-space period | Quick period
          called: double-space full stop | period shortcut
          type: switch
          enable: add a period when I space twice | end the sentence on two taps of the spacebar
          disable: no period when I space twice | let two spaces stay two spaces
    - labels: Preferences | Keys and feedback
      called: keyboard preferences | key settings
      rows:
        - labels: Number row | Number keys
          called: number row | row of digits
          type: switch
          enable: always show digits above the letters
          disable: hide the digits above the letters
        - labels: Sound on keypress | Key sounds
          called: key sounds | typing clicks
          type: switch
          enable: make the keys click
          disable: type silently
        - labels: Vibration strength on keypress | Key vibration
          called: key vibration strength | haptic strength
          type: slider
        - labels: Glide typing | Swipe to type
          called: swipe typing | gesture typing
          type: switch
          enable: let me slide across letters to type
          disable: only type by tapping
