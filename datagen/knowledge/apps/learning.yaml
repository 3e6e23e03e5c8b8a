# Apps for studying, with what their controls are called and how people ask for them; model-labelled.
- kind: language learning
  names: Duolingo | Babbel | Busuu | Memrise | Rosetta Stone | Drops
  called: language learning | language | Spanish learning
  item: lesson | unit
  items: Greetings | Ordering Food | Numbers 1-20 | Family Members | At the Airport | Past Tense | Asking Directions | Colors | Daily Routine | Shopping for Clothes | Telling Time | Making Plans
  details: Lesson 3 of 5 | +15 XP | Beginner A1 | Completed | 12 new words
  searches: irregular verbs | travel phrases | subjunctive | animals | days of the week
  sections:
    - labels: Learn | Path | Lessons
      icons: home | school
      asks: see my course map | go to the lesson path | view the units ahead | open the main course | check which lesson comes next
    - labels: Practice | Review | Practice Hub
      icons: fitness_center
      asks: brush up on old material | strengthen weak skills | revise what I learned | do some drills | refresh my memory
    - labels: Leaderboard | Leagues
      icons: leaderboard | trophy
      asks: see my rank this week | compare my XP with others | check if I will be promoted | view the standings | find out who is ahead of me
    - labels: Quests | Challenges | Goals
      icons: flag
      asks: see today's tasks | check the monthly challenge | view missions I can complete | find ways to earn a badge | open my daily quests
    - labels: Vocabulary | Words | My words
      icons: dictionary
      asks: see the words I know | open my word bank | list terms I have learned | go over my vocab | check how many words I picked up
    - labels: Stories | Reading
      icons: auto_stories
      asks: read a short tale in Spanish | practise with a dialogue | try a mini story | work on reading comprehension | browse the stories
    - labels: Grammar | Guidebook | Tips
      icons: menu_book
      asks: learn the rules of the language | see how verbs conjugate | read the explanation for this unit | understand sentence structure | open the grammar notes
    - labels: Shop | Store
      icons: storefront
      asks: spend my gems | buy a power-up | see what my coins can get | visit the item shop | browse boosts
  commands:
    - labels: Add a course | Switch language | My courses
      icons: language
      asks: learn another language | change from Spanish to French | start Japanese as well | pick a different language to study | swap my course
    - labels: Check | Check answer
      asks: see if I got it right | submit my translation | confirm my response | grade this exercise | verify what I typed
    - labels: Play slowly | Slow audio
      icons: slow_motion_video
      asks: hear it at a slower pace | use the turtle button | have it said word by word | slow the voice down | repeat the phrase less quickly
    - labels: Tap to speak | Speak
      icons: mic
      asks: say the phrase out loud | test my pronunciation | record my voice | answer by talking | try my accent
    - labels: Streak Freeze | Protect streak
      icons: ac_unit
      asks: keep my streak if I miss a day | save my run of days | take a day off safely | equip a freeze | guard my streak over the weekend
    - labels: Placement test | Find my level
      icons: quiz
      asks: check how much I already know | assess my ability | work out where I should start | take the level exam | see if I am beginner or advanced
    - labels: Mistakes | Review mistakes
      icons: error
      asks: redo the ones I got wrong | go over my errors | retry missed questions | fix what I failed | learn from my slips
    - labels: Refill hearts | Get more hearts
      icons: favorite
      asks: restore my lives | top up my health | get more tries | recharge so I can keep going | fill my hearts back up
  item-commands:
    - labels: Start lesson | Start
      icons: play_arrow
      asks: begin {item} | study {item} now | do {item} | get going with {item} | work through {item}
    - labels: Test out | Jump here
      icons: fast_forward
      asks: skip {item} with a quiz | prove I already know {item} | bypass {item} | take the shortcut exam for {item} | leap past {item}
    - labels: Download lesson | Save offline
      icons: download
      asks: keep {item} for the plane | make {item} work without internet | store {item} on my phone | get {item} offline | download {item}
    - labels: Key phrases | Word list
      icons: list
      asks: preview the vocabulary in {item} | see which expressions {item} teaches | list the terms of {item} | view the phrases from {item} | check the new words in {item}
  facts: XP earned | Accuracy | Level | New words | Time
  settings:
    - labels: Lesson experience | Exercises
      called: lesson settings | exercise preferences
      rows:
        - labels: Speaking exercises | Speech recognition
          called: speaking exercises | microphone tasks
          type: switch
          enable: let me speak in lessons | I want to practice talking out loud
          disable: stop asking me to talk out loud
        - labels: Listening exercises | Audio exercises
          called: listening exercises | listening tasks
          type: switch
          enable: give me exercises where I listen | I want to train my ear
          disable: don't make me listen in lessons | skip the tasks that need sound
        - labels: Motivational messages | Encouragement
          called: motivational messages | pep talks
          type: switch
          enable: motivate me during lessons | cheer me on as I go
          disable: stop trying to motivate me | no more pep talks
        - labels: Show pronunciation | Romanization
          called: pronunciation guide | romanized text
          type: switch
          enable: show how words are pronounced | put Latin letters above the characters
          disable: hide how words are pronounced | let me read the characters unaided
    - labels: Goals and reminders | Study plan
      called: goal settings | study plan
      rows:
        - labels: Daily goal | Daily target
          called: daily goal | minutes per day
          options: Casual | Regular | Serious | Intense
        - labels: Practice reminder | Daily reminder
          called: practice reminder | study nudge
          type: switch
          disable: stop reminding me to practice | no more nudges to study every day
          enable: remind me to study every day
        - labels: Reminder time | Remind me at
          called: reminder time | time of the nudge
          options: Morning | Afternoon | Evening
- kind: online courses
  names: Coursera | Udemy | Khan Academy | edX | Skillshare | LinkedIn Learning
  called: online course | e-learning | courses
  item: course | class
  items: Python for Beginners | Intro to Psychology | Excel Essentials | Machine Learning | Digital Marketing | Algebra 1 | Photography Basics | Public Speaking | Financial Accounting | Web Development Bootcamp | Music Theory | Project Management
  details: 35% complete | 4.7 ★ (12,480) | 24 lectures • 6 hours | Beginner | Starts Mar 3
  searches: data science | SQL | graphic design | calculus | leadership
  create:
    labels: Add note | New note | Take a note
    icons: note_add
    asks: jot down something from the lecture | write a study note | record a thought at this point | note what the teacher said | capture a key idea
  fields:
    - labels: Title | Topic
      called: title | topic
      holds: item
    - labels: Your note | Note
      called: note | text
      holds: sentence
  sections:
    - labels: My learning | My courses | Enrolled
      icons: play_circle | school
      asks: see the classes I am taking | open what I signed up for | continue my studies | view my enrolled courses | go to my classroom
    - labels: Explore | Catalog | Browse
      icons: explore
      asks: find a new subject to study | look through available classes | see what I could learn | browse the catalogue | discover courses
    - labels: Certificates | Accomplishments
      icons: workspace_premium
      asks: see the diplomas I earned | get proof that I finished | view my credentials | find my certificate | show completed qualifications
    - labels: Grades | Scores
      icons: grading
      asks: see my marks | check how I did on the tests | find out if I am passing | view my results | look at the gradebook
    - labels: Assignments | Deadlines
      icons: assignment
      asks: see what homework is due | check upcoming due dates | view my coursework | find tasks to hand in | list this week's work
    - labels: Discussions | Q&A | Forums
      icons: forum
      asks: talk with classmates | read other students' questions | open the class forum | see answers from the teaching staff | join the course conversation
    - labels: Wishlist | Saved courses
      icons: favorite
      asks: see classes I want to take | open my saved courses | view what I hearted | check my someday list | find the course I bookmarked
  commands:
    - labels: Next lecture | Next item
      icons: skip_next
      asks: move on to the following lesson | continue to the next video | go ahead in the course | play the lecture after this | advance one lesson
    - labels: Transcript | View transcript
      icons: subject
      asks: read the lecture as text | see what the teacher says in writing | follow along with the script | open the written version | skim the spoken content
    - labels: Take quiz | Start quiz
      icons: quiz
      asks: test my knowledge | begin the assessment | answer the practice questions | attempt the exam | see how much I remember
    - labels: Resources | Course materials
      icons: attach_file
      asks: get the slides | find the handouts | open the exercise files | see the supplementary reading | access the worksheets
    - labels: Mark as complete | Complete
      icons: check_circle
      asks: tick off this lesson | say I finished the lecture | count this one as done | record my progress on it | set the video as watched
    - labels: Submit assignment | Turn in
      icons: upload
      danger: true
      asks: hand in my homework | send my project for grading | deliver my essay | upload my finished work | give the teacher my answers
    - labels: Financial aid | Apply for aid
      asks: get help paying for it | request a scholarship | ask for a fee waiver | see if I can study for less | seek tuition support
  item-commands:
    - labels: Enroll | Enroll now | Join course
      danger: true
      asks: sign up for {item} | register for {item} | take {item} | become a student of {item} | get a place in {item}
    - labels: Syllabus | Curriculum
      icons: list_alt
      asks: see what {item} covers | view the modules of {item} | check the outline of {item} | list the topics in {item} | read the plan for {item}
    - labels: Instructor | About the teacher
      icons: person
      asks: see who teaches {item} | read about the professor of {item} | check the tutor behind {item} | view the lecturer's bio for {item} | find out who runs {item}
    - labels: Leave a rating | Rate course
      icons: star
      asks: review {item} | give {item} five stars | say what I thought of {item} | score {item} | leave feedback on {item}
    - labels: Unenroll | Leave course
      danger: true
      asks: drop {item} | withdraw from {item} | quit {item} | cancel my place in {item} | stop taking {item}
  facts: Instructor | Duration | Level | Rating | Students | Progress
  settings:
    - labels: Video preferences | Lecture playback
      called: video preferences | lecture playback settings
      rows:
        - labels: Continue in background | Background audio
          called: background playback | background audio
          type: switch
          disable: stop continuing when I leave the app | pause the lecture when the screen locks
          enable: keep the lecture going with the screen off
        - labels: Subtitle language | Captions
          called: subtitle language | caption language
          options: English | Spanish | French | Portuguese
        - labels: Download quality | Video download quality
          called: download quality | offline video quality
          options: 360p | 480p | 720p
    - labels: Learning reminders | Study schedule
      called: learning reminders | study schedule
      rows:
        - labels: Deadline reminders | Due date alerts
          called: deadline reminders | due date alerts
          type: switch
          disable: don't remind me of deadlines | no more warnings about work being due
          enable: warn me before work is due
        - labels: Weekly goal | Days per week
          called: weekly goal | study days
          options: 2 days | 3 days | 5 days | 7 days
        - labels: Sync to calendar | Add deadlines to calendar
          called: calendar sync | deadlines in my calendar
          type: switch
          enable: keep deadlines synced with my calendar | put due dates in my agenda
          disable: stop syncing with my calendar | keep due dates out of my agenda
- kind: flashcards
  names: AnkiDroid | Quizlet | Brainscape | Cram | Flashcards World
  called: flashcard | flashcards | study cards
  item: deck | study set
  items: Spanish Verbs | Human Anatomy | World Capitals | SAT Vocabulary | Periodic Table | JLPT N5 Kanji | Driving Theory | Pharmacology | US Presidents | Times Tables | Art History | Biology Chapter 4
  details: 120 cards | 18 due today | 64% mastered | Studied yesterday | 20 new • 5 learning
  searches: French basics | MCAT | bones | chemistry | GRE words
  create:
    labels: Create deck | New set | Create a study set
    icons: add | library_add
    asks: make a new pack of cards | start a deck for my exam | build a study set | set up flashcards on a new subject | begin another stack
  fields:
    - labels: Deck name | Title
      called: name | title
      holds: item
    - labels: Description | What is this set about?
      called: description | summary
      holds: sentence
    - labels: Subject | Folder
      called: subject | folder
      options: Languages | Science | History | Maths
  sections:
    - labels: Decks | Your library | Sets
      icons: style
      asks: see all my stacks | list my study sets | go to my decks | view the packs I made | open my flashcard library
    - labels: Card browser | All cards
      icons: view_list
      asks: look through every card | find one particular card | list all my questions and answers | browse individual cards | inspect my whole collection card by card
    - labels: Statistics | Progress
      icons: bar_chart
      asks: see how well I remember | check my retention rate | view my study graphs | find how many reviews I did | track my improvement
    - labels: Shared decks | Get shared decks | Discover
      icons: public
      asks: find cards other people made | download a ready-made set | browse public decks | get premade flashcards | look for community sets
    - labels: Classes | Study groups
      icons: groups
      asks: see sets from my teacher | open my class | study with classmates | view the groups I joined | go to my school group
    - labels: Due today | Review queue
      icons: today
      asks: see what I need to revise now | check today's workload | show cards waiting for review | view my pending repetitions | find what is scheduled today
  commands:
    - labels: Show answer | Flip | Reveal
      icons: flip
      asks: turn the card over | see the back | uncover the solution | tell me what it is | look at the other side
    - labels: Again | Still learning | Forgot
      asks: say I got it wrong | show this card again soon | mark it as not known | admit I did not remember | keep this one in the pile
    - labels: Easy | Know it | Got it
      asks: say I knew that one | mark the card as mastered | count it as correct | rate it as simple | tell it I remembered
    - labels: Shuffle | Shuffle cards
      icons: shuffle
      asks: mix up the cards | study in random order | jumble the pile | randomize the questions | scramble the sequence
    - labels: Suspend card | Suspend
      icons: pause
      asks: take this card out of rotation | stop showing this one | put the question on hold | exclude it from reviews | park this card
    - labels: Match | Matching game
      icons: extension
      asks: pair terms with definitions | play the timed game | race to connect the cards | study with a game | link words to meanings
    - labels: Import | Import from file
      icons: upload_file
      asks: load cards from a spreadsheet | bring in a CSV | add a deck file from my phone | open an apkg | transfer cards from elsewhere
  item-commands:
    - labels: Study now | Learn
      icons: play_arrow
      asks: revise {item} | go through {item} | practise {item} | start a session on {item} | drill {item}
    - labels: Add card | Add term
      icons: add
      asks: put a new question in {item} | add a word to {item} | write another flashcard for {item} | extend {item} by one card | enter a term into {item}
    - labels: Test | Practice test
      icons: quiz
      asks: quiz me on {item} | take a mock exam for {item} | check my knowledge of {item} | get graded on {item} | generate a test from {item}
    - labels: Reset progress | Forget cards
      icons: restart_alt
      danger: true
      asks: start {item} from scratch | wipe my history for {item} | make all of {item} new again | clear my scores on {item} | relearn {item} from zero
    - labels: Delete deck | Delete set
      icons: delete
      danger: true
      asks: throw out {item} | remove {item} and its cards | erase {item} | get rid of {item} | trash {item}
  facts: Cards | Due | New | Mastered | Last studied
  settings:
    - labels: Scheduling | Daily limits
      called: scheduling settings | daily limits
      rows:
        - labels: New cards per day | New cards/day
          called: new card limit | daily new cards
          options: 5 | 10 | 20 | 50
        - labels: Maximum reviews per day | Review limit
          called: review limit | daily review cap
          options: 50 | 100 | 200 | Unlimited
        - labels: Spaced repetition | Smart scheduling
          called: spaced repetition | smart scheduling
          type: switch
          enable: space out my reviews | bring cards back just before I forget them
          disable: stop spacing out my reviews | go through the cards in plain order
    - labels: Reviewing | Study options
      called: review settings | study options
      rows:
        - labels: Show first | Card front
          called: front side | side shown first
          options: Term | Definition | Both
        - labels: Play audio automatically | Text to speech
          called: automatic audio | spoken cards
          type: switch
          disable: stop playing audio by itself | keep cards silent until I tap
          enable: read each card out loud
        - labels: Type answers | Written answers
          called: typed answers | answer typing
          type: switch
          disable: no more typing answers | let me just flip the card
          enable: make me spell out the answer
        - labels: Show timer | Answer timer
          called: answer timer | stopwatch
          type: switch
          enable: time my answers | let me see the seconds tick by
          disable: stop timing my answers | hide the clock while I study
