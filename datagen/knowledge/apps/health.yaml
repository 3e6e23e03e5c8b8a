# Health and fitness apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: workouts
  names: Strong | Hevy | Nike Training | Home Workout | JEFIT
  called: workout | gym | fitness
  item: workout | routine
  items: Push day | Leg day | Full body | Abs beginner | HIIT 20 | Upper body | Morning stretch | Back and biceps | Kettlebell circuit | Core blast | Glute builder | Power yoga
  details: 45 min | 8 exercises | Intermediate | Done 3 days ago | No equipment
  searches: bench press | squat | abs | dumbbell | stretching
  create:
    labels: New routine | Create workout
    icons: add
    asks: build my own session | put together a routine | design a custom workout | make a training template | set up a new gym day
  fields:
    - labels: Routine name | Workout title
      called: name | title
      holds: item
    - labels: Sets | Rounds
      called: sets | rounds
      holds: number
    - labels: Level | Difficulty
      called: level | difficulty
      options: Beginner | Intermediate | Advanced
  sections:
    - labels: Exercises | Exercise library
      icons: fitness_center
      asks: browse all the moves | look up a lift | find something for my shoulders | see the movement list | learn a new exercise
    - labels: History | Log
      icons: history
      asks: see my past sessions | check what I lifted last week | view finished workouts | open the training diary | find when I last trained
    - labels: Programs | Plans
      asks: find a multi-week course | follow a training programme | browse coached schedules | see my plan | pick a 30 day programme
    - labels: Progress | Statistics
      icons: monitoring
      asks: see if I'm getting stronger | view my volume chart | check my gains | show training trends | look at my improvement
    - labels: Measurements | Body
      icons: straighten
      asks: log my waist size | check my body fat | record my arm size | see my body stats | update chest and hips
    - labels: Personal records | PRs
      icons: trophy
      asks: see my best lifts | check my heaviest squat | view my maxes | show all-time bests | look at the records I set
  commands:
    - labels: Start empty workout | Quick start
      asks: train without a plan | begin a blank session | log as I go | start a freestyle workout | just begin lifting
    - labels: Add set | + Set
      asks: do one more round | log another set | add a row of reps | put in an extra set | record a further set
    - labels: Rest timer | Start rest
      icons: timer
      asks: time my break | count down between sets | take a breather | start the recovery clock | rest for a minute
    - labels: Finish | Complete workout
      asks: end the session | wrap up training | say I'm done at the gym | log this workout as over | stop and save my lifts
    - labels: Replace exercise | Swap
      icons: swap_horiz
      asks: do a different move instead | find an alternative lift | substitute this exercise | switch out the squats | change to another movement
    - labels: Plate calculator | Plates
      asks: work out what to load on the bar | see which discs I need | calculate barbell weights | figure out each side | do the plate math
  item-commands:
    - labels: Start | Start routine
      icons: play_arrow
      asks: begin {item} | do {item} now | get going with {item} | train with {item} | kick off {item}
    - labels: Schedule | Add to calendar
      asks: plan {item} for Monday | pick a day for {item} | put {item} in my week | set when to do {item} | book time for {item}
    - labels: Duplicate | Copy routine
      asks: clone {item} | make a second version of {item} | copy {item} | use {item} as a base | replicate {item}
    - labels: Delete routine | Delete
      icons: delete
      danger: true
      asks: remove {item} | get rid of {item} | erase {item} | drop {item} for good | discard {item}
  facts: Duration | Total volume | Equipment | Last performed
  settings:
    - labels: Workout settings | Training
      called: workout settings | training options
      rows:
        - labels: Weight unit | Units
          called: weight unit | units
          options: kg | lbs
        - labels: Warm-up sets | Include warm-up
          called: warm-ups | warm-up sets
          type: switch
          enable: have warm-ups included | start me with lighter sets
          disable: skip warming up | go straight to the working sets
        - labels: Default rest time | Rest duration
          called: rest time | break length
          options: 30 s | 60 s | 90 s | 2 min
    - labels: Sound options | Audio
      called: sound options | audio settings
      rows:
        - labels: Voice coach | Coach tips
          called: the coach's voice | spoken tips
          type: switch
          enable: coach me out loud | talk me through the workout
          disable: silence the coach | no more spoken tips
        - labels: Countdown beeps | Timer sound
          called: beeps | countdown sound
          type: switch
          enable: beep during the countdown | let me hear the last seconds
          disable: stop the beeping | keep the timer silent
        - labels: Music volume | Background music
          called: music volume | music level
          type: slider
- kind: running tracker
  names: Strava | Nike Run Club | Runkeeper | adidas Running | MapMyRun
  called: running | run tracker | jogging
  item: run | activity
  items: Morning Run | Sunday long run | Park 5K | Hill repeats | Lunch jog | Tempo run | Trail loop | Recovery run | Track intervals | Half marathon | Evening walk | River 10K
  details: 5.02 km | 5'32" per km | 28 min | 12 kudos | Last Tuesday
  searches: 10k | trail | intervals | marathon | park loop
  create:
    labels: Add manual activity | Manual entry
    icons: add
    asks: log a run I didn't record | type in a treadmill session | enter yesterday's jog | add a workout by hand | put in a missed activity
  fields:
    - labels: Title | Name your run
      called: title | name
      holds: item
    - labels: Distance | Distance (km)
      called: distance | length
      holds: number
    - labels: Sport | Activity type
      called: sport | activity type
      options: Run | Walk | Ride | Hike
  sections:
    - labels: Feed | Friends
      icons: group
      asks: see what my friends ran | check others' activities | view the social stream | catch up on people I follow | browse buddies' workouts
    - labels: Routes | Maps
      icons: route
      asks: find somewhere to jog | browse local trails | see my saved courses | discover a new loop | pick a path to run
    - labels: Challenges | Events
      icons: trophy
      asks: join a monthly contest | find a virtual race | see competitions | take on a distance dare | view active challenges
    - labels: Training plans | Coach
      asks: prepare for a marathon | get a running schedule | follow couch to 5k | see my coaching programme | train for a race
    - labels: My gear | Shoes
      asks: check the mileage on my trainers | add new sneakers | see my equipment | retire an old pair | manage my footwear
    - labels: Progress | Stats
      icons: bar_chart
      asks: see my weekly mileage | check how far I ran this year | view my totals | see if I'm getting faster | show my trends
  commands:
    - labels: Record | Start run | START
      icons: play_arrow
      asks: begin tracking | go for a jog | start the GPS | time my run | set off running
    - labels: Pause | Pause run
      icons: pause
      asks: halt the clock for a moment | take a short break | hold the recording | stop tracking briefly | freeze the timer
    - labels: Finish | End run
      icons: stop
      asks: wrap up the run | stop and save | say I'm done running | complete the activity | end the recording
    - labels: Lap | New lap
      asks: mark a split | start the next interval | note this circuit | begin another lap | record a lap time
    - labels: Set a goal | Weekly goal
      icons: flag
      asks: aim for twenty miles a week | choose a target distance | change my objective | decide how much to run | give myself a target
    - labels: Connect a sensor | Heart rate monitor
      asks: pair my chest strap | link my watch | hook up a pulse sensor | add a foot pod | connect my tracker
  item-commands:
    - labels: Give kudos | Cheer
      icons: thumb_up
      asks: applaud {item} | like {item} | give {item} a thumbs up | congratulate them on {item} | show support for {item}
    - labels: Splits | View analysis
      asks: see each mile of {item} | break down {item} | check my pace through {item} | analyse {item} | view lap times for {item}
    - labels: Export GPX | Export
      asks: download the track of {item} | save {item} as a file | get the GPS data for {item} | export {item} | take {item} to another app
    - labels: Crop | Trim activity
      asks: cut the end off {item} | remove the car ride from {item} | shorten {item} | clip the start of {item} | trim {item}
  facts: Distance | Avg pace | Moving time | Elevation gain | Calories
  settings:
    - labels: Run settings | Recording
      called: run settings | recording options
      rows:
        - labels: Auto-pause | Pause automatically
          called: auto-pause | automatic pausing
          type: switch
          enable: stop the clock when I stand still
          disable: stop pausing automatically | keep the clock running when I stand still
        - labels: Audio cues | Voice feedback
          called: audio cues | pace announcements
          type: switch
          enable: cue me out loud | announce my pace
          disable: no more audio cues | let me run without announcements
        - labels: Countdown | Start delay
          called: countdown | start delay
          options: Off | 3 seconds | 10 seconds
    - labels: Privacy controls | Visibility
      called: privacy controls | activity visibility
      rows:
        - labels: Who can see activities | Activities
          called: run visibility | activity audience
          options: Everyone | Followers | Only you
        - labels: Hide start and end | Privacy zone
          called: privacy zone | start point hiding
          type: switch
          enable: keep my start and end hidden | don't reveal where I live
          disable: stop hiding my start and end | show my whole route
        - labels: Show on leaderboards | Leaderboards
          called: leaderboards | rankings
          type: switch
          enable: put me on the leaderboard | let me be ranked with others
          disable: keep me off the leaderboard | don't rank me
- kind: calorie counter
  names: MyFitnessPal | YAZIO | Lose It! | Lifesum | Cronometer
  called: calorie counter | diet | food diary
  item: food | meal
  items: Oatmeal | Boiled egg | Chicken salad | Banana | Protein shake | Brown rice | Almonds | Tuna sandwich | Avocado toast | Lentil soup | Dark chocolate | Cottage cheese
  details: 150 kcal | 1 cup | 24 g protein | Breakfast | 2 servings
  searches: apple | yogurt | pasta | peanut butter | latte
  create:
    labels: Add food | Log food
    icons: add
    asks: record what I ate | track my lunch | enter a snack | put breakfast in | note down a meal
  fields:
    - labels: Food name | Description
      called: food | name
      holds: item
    - labels: Calories | Energy (kcal)
      called: calories | energy
      holds: number
    - labels: Meal | Meal type
      called: meal | mealtime
      options: Breakfast | Lunch | Dinner | Snack
  sections:
    - labels: Diary | Today
      icons: book
      asks: see what I've eaten | check calories left | open my food log | review the day's meals | view my intake
    - labels: Nutrition | Macros
      icons: pie_chart
      asks: check my protein | see carbs and fat | view my vitamins | show the nutrient breakdown | find how much fibre I got
    - labels: Progress | Weight trend
      icons: monitoring
      asks: see how much I've lost | view my weight graph | check if the diet works | show my results | look at change over time
    - labels: Goals | My targets
      icons: flag
      asks: change my calorie budget | set a target weight | adjust how fast I lose | edit my daily allowance | review my aims
    - labels: Fasting | Fasting timer
      icons: timer
      asks: start a fast | check my eating window | see when I can eat again | track 16/8 | open intermittent fasting
    - labels: Meal plans | Recipes
      icons: restaurant_menu
      asks: get healthy dinner ideas | find low carb dishes | see what to cook | browse diet menus | follow an eating plan
  commands:
    - labels: Scan barcode | Barcode scanner
      icons: barcode_scanner
      asks: read the packet's code | look up food with the camera | scan the wrapper | get calories from the packaging | open the scanner
    - labels: Add water | Log water
      icons: water_drop
      asks: record a glass | track my hydration | note that I drank | count another cup | update my fluid intake
    - labels: Log weight | Weigh in
      icons: monitor_weight
      asks: enter what the scale says | record today's kilos | update how heavy I am | add a weight reading | put in my pounds
    - labels: Add exercise | Log activity
      asks: count calories I burned | record a workout | enter my walk | earn calories back | track some cardio
    - labels: Copy from yesterday | Repeat last meal
      asks: log the same as the day before | reuse yesterday's breakfast | bring over my previous meal | say I ate the same again | duplicate yesterday
    - labels: Complete diary | Finish day
      asks: close today's log | say I'm done eating | wrap up the day | finalise my entries | end logging for today
  item-commands:
    - labels: Serving size | Edit portion
      asks: change how much {item} I had | halve {item} | set the grams of {item} | adjust the helping of {item} | make {item} two servings
    - labels: Move to | Change meal
      asks: put {item} under dinner | shift {item} to lunch | count {item} as a snack | move {item} | reassign {item} to breakfast
    - labels: Save to My Foods | Favorite
      icons: star
      asks: keep {item} for quick logging | star {item} | remember {item} | add {item} to my regulars | bookmark {item}
    - labels: Delete entry | Remove
      icons: delete
      danger: true
      asks: take {item} out of my diary | unlog {item} | erase {item} | say I didn't eat {item} | get rid of {item}
  facts: Calories | Protein | Carbs | Fat | Sodium
  settings:
    - labels: Diary settings | Logging
      called: diary settings | logging options
      rows:
        - labels: Energy unit | Energy
          called: energy unit | calorie unit
          options: Calories | Kilojoules
        - labels: Net carbs | Track net carbs
          called: net carbs | net carb counting
          type: switch
          enable: have net carbs tracked | subtract fibre from my carbs
          disable: stop tracking net carbs | count total carbs instead
        - labels: Add burned calories | Exercise calories
          called: exercise calories | calorie adjustment
          type: switch
          enable: add the calories I burn | let workouts raise my food budget
          disable: stop adding what I burn | keep my budget the same after workouts
    - labels: Reminders | Meal reminders
      called: reminders | logging nudges
      rows:
        - labels: Breakfast reminder | Breakfast
          called: breakfast reminder | the morning nudge
          type: switch
          enable: remind me about breakfast | nudge me to log my morning meal
          disable: don't remind me about breakfast | no more morning meal nudges
        - labels: Water reminder | Drink water
          called: water reminders | hydration alerts
          type: switch
          enable: remind me to drink
          disable: stop reminding me about water | don't nag me to drink
        - labels: Weigh-in day | Weekly weigh-in
          called: weigh-in day | scale day
          options: Monday | Friday | Sunday
- kind: habit tracker
  names: Habits | HabitNow | Habitica | Fabulous | Habitify
  called: habit tracker | habits | routine
  item: habit | routine
  items: Drink water | Read 20 pages | Floss | Walk the dog | No sugar | Practice piano | Wake up early | Journal | Learn Spanish | Make the bed | Take the stairs | Stretch
  details: 12 day streak | Every day | 3 times a week | 80% this month | Not done yet
  searches: reading | water | morning | exercise | sleep
  create:
    labels: New habit | Add habit
    icons: add
    asks: start tracking something new | build a new routine | set up a daily practice | commit to another habit | add something to do each day
  fields:
    - labels: Name | Habit name
      called: name | habit
      holds: item
    - labels: Frequency | Repeat
      called: frequency | repetition
      options: Daily | Weekdays | Weekly | Monthly
    - labels: Reminder | Remind me at
      called: reminder | reminder time
      holds: time
  sections:
    - labels: Today | My day
      icons: today
      asks: see what's due now | check what's left to do | view the daily checklist | show today's habits | open the current day
    - labels: Statistics | Insights
      icons: bar_chart
      asks: see how consistent I am | check my success rate | view the charts | show completion trends | review my performance
    - labels: Streaks | Best streaks
      icons: local_fire_department
      asks: see my longest run | check days in a row | view unbroken chains | show how long I've kept it up | look at my streak
    - labels: Achievements | Badges
      icons: trophy
      asks: see what I unlocked | view my medals | check milestones | show earned awards | open the trophy shelf
    - labels: Archived | Inactive habits
      icons: archive
      asks: see habits I shelved | find old routines | view retired ones | bring up what I stopped tracking | open the archive
    - labels: Ideas | Suggested habits
      icons: lightbulb
      asks: get inspiration | browse ready-made routines | see popular habits | find something to work on | look at presets
  commands:
    - labels: Hide completed | Hide done
      asks: show only what's left | tuck away finished habits | filter out ticked ones | clear done ones from view | see just the pending
    - labels: Reorder | Arrange habits
      icons: swap_vert
      asks: change the order | move one to the top | rearrange my list | sort them by hand | shuffle the sequence
    - labels: Log mood | How do you feel?
      icons: mood
      asks: record my feelings | say I'm happy today | rate my day | track my emotions | do a mood check-in
    - labels: Take a break | Vacation mode
      asks: pause everything for a holiday | protect my streaks while away | have some days off | suspend all tracking | rest for a week
    - labels: Start timer | Focus timer
      icons: timer
      asks: time my practice | count the minutes | run a countdown | begin a timed session | clock how long I do it
    - labels: Previous day | Yesterday
      icons: chevron_left
      asks: go back one day | fill in last night | see the day before | catch up on a missed tick | step to the earlier date
  item-commands:
    - labels: Mark done | Check in | Complete
      icons: check
      asks: tick off {item} | say I did {item} | log {item} for today | count {item} as finished | check {item} off
    - labels: Skip today | Skip
      asks: pass on {item} this time | excuse {item} for the day | take a day off {item} | miss {item} without penalty | leave out {item} today
    - labels: Archive | Archive habit
      icons: archive
      asks: shelve {item} | retire {item} but keep its history | put {item} away | stop tracking {item} for now | stash {item}
    - labels: Reset progress | Restart
      danger: true
      asks: start {item} from zero | wipe the history of {item} | clear my streak for {item} | begin {item} afresh | reset {item}
  facts: Current streak | Best streak | Completion rate | Started
  settings:
    - labels: Tracking | Habit settings
      called: tracking options | habit settings
      rows:
        - labels: Week starts on | First day of the week
          called: week start | first weekday
          options: Monday | Saturday | Sunday
        - labels: Extend day past midnight | Night owl mode
          called: late day end | night owl mode
          type: switch
          enable: have my day extended past midnight | count late nights as the same day
          disable: stop extending my day | start a new day at twelve
        - labels: Toggle with short press | One-tap check
          called: one-tap ticking | short press toggling
          type: switch
          enable: make a short press toggle habits | let me tick with one tap
          disable: stop toggling on short presses | make me hold to tick
    - labels: Motivation | Encouragement
      called: motivation settings | encouragement
      rows:
        - labels: Daily quote | Motivational quotes
          called: quotes | the daily quote
          type: switch
          enable: give me a quote every day | I want some words of inspiration
          disable: no more quotes | spare me the inspiration
        - labels: Confetti | Celebration animation
          called: confetti | celebrations
          type: switch
          enable: throw confetti for me | celebrate when I finish
          disable: no more confetti | skip the celebrating
        - labels: Evening review | Daily summary
          called: evening recap | daily summary
          type: switch
          enable: review my day each evening | send me a recap at night
          disable: stop the evening reviews | no more nightly recaps
- kind: meditation and sleep
  names: Calm | Headspace | Insight Timer | Sleep Cycle | Medito
  called: meditation | sleep | mindfulness
  item: session | meditation
  items: Body scan | Letting go of stress | Deep sleep | Morning calm | Loving kindness | Rain on leaves | Mindful walking | Easing anxiety | Night train | Gratitude | Ocean waves | Five minute reset
  details: 10 min | Guided | Beginner | Day 3 of 7 | Premium
  searches: anxiety | insomnia | focus | rain | self compassion
  sections:
    - labels: Meditate | Meditations
      icons: self_improvement
      asks: find a guided practice | browse mindfulness sessions | clear my head | pick something to calm my mind | see the guided library
    - labels: Sleep stories | Bedtime
      icons: bedtime
      asks: hear a tale to drift off | find a bedtime story | have someone read to me | browse night-time narrations | listen to a sleepcast
    - labels: Soundscapes | Sounds
      icons: graphic_eq
      asks: play white noise | listen to nature | find ambient audio | put on some rain | browse background noises
    - labels: Sleep report | Sleep journal
      icons: bar_chart
      asks: see how I slept | check last night's quality | view my deep sleep | find out if I snored | show hours in bed
    - labels: Courses | Programs
      asks: learn to meditate step by step | follow a series | see multi-day lessons | continue my course | browse structured classes
    - labels: My journey | Mindful minutes
      asks: see how long I've meditated | check my streak | view my practice history | show completed sessions | look at my totals
  commands:
    - labels: Breathe | Breathing exercise
      icons: air
      asks: take some deep breaths | do box breathing | slow my breath | follow the inhale and exhale guide | start breathwork
    - labels: Sleep timer | Stop audio after
      icons: timer
      asks: end the sound in half an hour | have it switch off by itself | fade out when I doze | limit how long it plays | set an auto stop
    - labels: Track sleep | Start sleep
      asks: monitor my night | say I'm going to bed | record tonight's rest | begin sleep analysis | measure how I sleep
    - labels: Smart alarm | Wake-up window
      icons: alarm
      asks: wake me gently | get up during light sleep | set my morning time | choose when to be woken | adjust the alarm
    - labels: Unguided timer | Silent meditation
      asks: sit without a voice | meditate on my own | use only bells | time a quiet sit | practise in silence
    - labels: Check in | Mood check-in
      icons: mood
      asks: say how I feel | log my stress | record my mood | reflect on my emotions | note my state of mind
  item-commands:
    - labels: Play | Begin
      icons: play_arrow
      asks: listen to {item} | start {item} | put on {item} | do {item} now | hear {item}
    - labels: Download | Save offline
      icons: download
      asks: keep {item} for the plane | store {item} on my phone | get {item} without internet | make {item} available offline | download {item}
    - labels: Narrator | Change teacher
      asks: hear {item} in another voice | pick who guides {item} | switch the speaker of {item} | use a female voice for {item} | choose the instructor for {item}
    - labels: Duration | Length
      asks: make {item} shorter | do a longer {item} | choose the minutes for {item} | set how long {item} lasts | extend {item}
  facts: Length | Narrator | Level | Times played
  settings:
    - labels: Session settings | Playback
      called: session settings | playback options
      rows:
        - labels: Background volume | Scene volume
          called: background volume | ambience level
          type: slider
        - labels: Ending bell | End sound
          called: closing bell | end sound
          options: Singing bowl | Gong | Chime | None
        - labels: Do not disturb | Silence phone during sessions
          called: do not disturb | session silencing
          type: switch
          enable: keep me undisturbed in sessions | mute my phone while I meditate
          disable: stop silencing my phone in sessions | let calls through while I meditate
    - labels: Sleep settings | Night
      called: sleep settings | night options
      rows:
        - labels: Snore detection | Record snoring
          called: snore detection | snore recording
          type: switch
          enable: detect if I snore | listen to my night noises
          disable: stop detecting snores | don't listen while I sleep
        - labels: Bedtime reminder | Wind down reminder
          called: bedtime reminder | wind-down alert
          type: switch
          enable: tell me when it's time for bed
          disable: stop reminding me of bedtime | don't tell me when to sleep
        - labels: Sleep goal | Target sleep
          called: sleep goal | target hours
          options: 7 hours | 8 hours | 9 hours
- kind: medication and doctor appointments
  names: Medisafe | MyTherapy | MyChart | Zocdoc | Doctolib | NHS App
  called: medication | pill reminder | patient portal
  item: medication | medicine
  items: Ibuprofen | Vitamin D | Metformin | Lisinopril | Amoxicillin | Omeprazole | Levothyroxine | Cetirizine | Iron tablets | Atorvastatin | Eye drops | Inhaler
  details: 1 tablet at 8 AM | Twice daily | 12 pills left | With food | As needed
  searches: dermatologist | aspirin | blood test | dentist | flu shot
  create:
    labels: Add medication | Add a med
    icons: add
    asks: enter a new prescription | set up a pill reminder | track another drug | put a tablet on my list | register a new medicine
  fields:
    - labels: Medication name | Medicine
      called: name | medicine
      holds: item
    - labels: Dose | Strength (mg)
      called: dose | strength
      holds: number
    - labels: Time | Take at
      called: time | intake time
      holds: time
  sections:
    - labels: Appointments | Visits
      icons: event
      asks: see when I next see the doctor | view upcoming consultations | check my clinic dates | show past visits | look at my booked check-ups
    - labels: Test results | Lab results
      icons: labs
      asks: see my bloodwork | check if the lab is back | view my scan report | look at my cholesterol numbers | open my results
    - labels: Care team | My doctors
      icons: stethoscope
      asks: see who treats me | find my GP's details | view my physicians | list my providers | look up my specialist
    - labels: Immunizations | Vaccinations
      icons: vaccines
      asks: see which shots I've had | check my jab record | view my vaccine history | find my last tetanus date | show my boosters
    - labels: Insurance | Coverage
      asks: show my health plan card | check what's covered | see my policy | view my member ID | update my insurer
    - labels: Pharmacies | My pharmacy
      icons: local_pharmacy
      asks: find a chemist | choose where prescriptions go | see nearby drugstores | change my pickup pharmacy | locate a dispensary
  commands:
    - labels: Book appointment | Schedule a visit
      asks: arrange to see a doctor | get a check-up slot | make a GP booking | set up a consultation | reserve a time at the clinic
    - labels: Message your doctor | Ask a question
      icons: mail
      asks: write to my physician | get medical advice | contact the nurse | send the clinic a note | ask about my treatment
    - labels: Video visit | Join video call
      icons: videocam
      asks: see the doctor online | start my telehealth call | enter the virtual waiting room | consult remotely | connect to the e-visit
    - labels: Log symptom | Add symptom
      asks: record a headache | note how unwell I feel | track my pain | write down nausea | enter what's bothering me
    - labels: Add measurement | Record vitals
      asks: enter my blood pressure | log my glucose | note my temperature | put in a pulse reading | save a health reading
    - labels: Cancel appointment | Cancel visit
      danger: true
      asks: tell the clinic I can't come | call off my check-up | give up my slot | drop the consultation | withdraw my booking
  item-commands:
    - labels: Take | Mark as taken
      icons: check
      asks: say I had {item} | confirm my dose of {item} | tick off {item} | log that I swallowed {item} | record taking {item}
    - labels: Skip | Skip dose
      asks: miss {item} this time | leave out {item} today | say I'm not taking {item} | pass on {item} | omit this dose of {item}
    - labels: Request refill | Renew prescription
      asks: order more {item} | get a repeat of {item} | say I'm running out of {item} | reorder {item} | ask for another supply of {item}
    - labels: Side effects | Drug information
      icons: info
      asks: read the leaflet for {item} | see the risks of {item} | check warnings on {item} | learn about {item} | find out what {item} can cause
  facts: Dose | Next dose | Pills left | Prescribed by
  settings:
    - labels: Medication reminders | Pill alerts
      called: medication reminders | pill alerts
      rows:
        - labels: Snooze duration | Snooze for
          called: snooze length | snooze time
          options: 5 min | 10 min | 30 min
        - labels: Refill reminders | Low supply alert
          called: refill reminders | low supply warnings
          type: switch
          enable: remind me to refill | warn me when pills run low
          disable: don't remind me to refill | no more warnings about running out
        - labels: Show med names | Names in notifications
          called: medicine names in alerts | drug name display
          type: switch
          enable: name my meds in alerts | say which pill is due
          disable: hide med names | keep reminders vague about what I take
    - labels: Sharing | Health data sharing
      called: sharing settings | record access
      rows:
        - labels: Notify caregiver | Missed dose alerts
          called: caregiver alerts | missed dose notices
          type: switch
          enable: have my caregiver notified | tell my family if I miss a dose
          disable: stop notifying my caregiver | keep missed doses to myself
        - labels: Share with providers | Share my record
          called: record sharing | provider access
          type: switch
          enable: have my record shared with providers | let my doctors see my chart
          disable: stop sharing with providers | keep my chart from other doctors
        - labels: Research participation | Contribute to research
          called: research sharing | study participation
          type: switch
          enable: let me participate in research | use my data for studies
          disable: stop participating in research | keep my data out of studies
