# Apps for sport, games and going out, with what their controls are called and how people ask for them; model-labelled.
- kind: sports scores
  names: ESPN | FotMob | Sofascore | theScore | Flashscore | OneFootball
  called: sports | scores | football scores
  item: match | game
  items: Arsenal vs Chelsea | Lakers vs Celtics | Real Madrid vs Barcelona | Yankees vs Red Sox | India vs Australia | Chiefs vs Bills | Inter vs Milan | Bayern vs Dortmund | Maple Leafs vs Bruins | Brazil vs Argentina | Warriors vs Suns | Ajax vs PSV
  details: FT 2 - 1 | Today 19:45 | Live • 67 min | Half-time | Postponed
  searches: Premier League | NBA | Liverpool | Wimbledon | Formula 1
  sections:
    - labels: Live | Live scores | Ongoing
      icons: sensors
      asks: see games being played now | check the current scores | follow matches in progress | find out who is winning | show what is on at the moment
    - labels: Fixtures | Schedule | Upcoming
      icons: calendar_month
      asks: see when the next game is | check this weekend's matches | view kick-off times | find out who we play next | list future games
    - labels: Results | Finished
      icons: scoreboard
      asks: see who won last night | check final scores | view completed games | find how the match ended | look at yesterday's outcomes
    - labels: Standings | Table | Rankings
      icons: leaderboard
      asks: see who tops the league | check my team's position | view the points table | find who is near relegation | show the division order
    - labels: Favorites | My teams | Following
      icons: star
      asks: see the clubs I support | open my teams | check on the sides I follow | view my starred teams | go to my favourites
    - labels: Transfers | Trades
      icons: swap_horiz
      asks: see who signed where | check the latest player moves | read the rumours about signings | view done deals | follow the transfer window
    - labels: Leagues | Competitions
      icons: trophy
      asks: browse tournaments | pick a different competition | list all the cups and divisions | find the Champions League | look at leagues by country
    - labels: Top scorers | Player stats | Leaders
      icons: military_tech
      asks: see who has the most goals | check the golden boot race | view the best players this season | find the assist leaders | compare individual numbers
  commands:
    - labels: Follow team | Add team
      icons: add | star
      asks: track this club | make them one of my teams | keep up with this side | start supporting them | add this squad to my favourites
    - labels: Calendar | Pick date
      icons: calendar_today
      asks: jump to another day | see games on a certain date | choose a matchday | go to last Saturday | change the day shown
    - labels: Change sport | All sports
      icons: sports_soccer | sports_basketball
      asks: switch to basketball | look at tennis instead | choose another sport | swap from football to hockey | see the list of sports
    - labels: TV schedule | Where to watch
      icons: tv
      asks: find which channel shows the game | see televised matches | check the broadcasters | look up sports on TV tonight | find a place to stream it
    - labels: Odds | Betting lines
      asks: see who the bookies favour | check the spread | view the prices for a win | compare bookmakers | look at the over under
    - labels: Bracket | Knockout | Playoffs
      icons: account_tree
      asks: see the road to the final | view the tournament tree | check the quarter-final pairings | show the elimination rounds | look at the draw
  item-commands:
    - labels: Lineups | Starting XI
      icons: groups
      asks: see who is playing in {item} | check the formation for {item} | view the team sheets of {item} | find who is on the bench in {item} | show the starters for {item}
    - labels: Highlights | Watch recap
      icons: play_circle
      asks: watch the goals from {item} | see the best moments of {item} | play the clips of {item} | view a video summary of {item} | replay the key plays in {item}
    - labels: Stats | Box score
      icons: bar_chart
      asks: check possession in {item} | see the numbers for {item} | view shots on target in {item} | compare both sides' figures in {item} | open the statistics of {item}
    - labels: H2H | Head to head
      asks: see past meetings for {item} | check the rivalry record of {item} | view earlier results of {item} | find who usually wins {item} | show the history behind {item}
    - labels: Notify me | Match alerts
      icons: notifications
      asks: tell me when someone scores in {item} | get updates on {item} | ping me about {item} | keep me posted on {item} | set an alert for {item}
    - labels: Commentary | Play-by-play
      icons: chat
      asks: follow {item} minute by minute | read the live text of {item} | see each play of {item} | get a running account of {item} | open the ticker for {item}
  facts: Venue | Referee | Attendance | Kick-off | Competition
  settings:
    - labels: Match notifications | Alerts
      called: match notifications | game alerts
      rows:
        - labels: Goals | Scoring plays
          called: goal alerts | score notifications
          type: switch
          disable: no more pings for each goal | don't buzz me when someone scores
          enable: buzz me whenever someone scores
        - labels: Match start | Game start
          called: kick-off alerts | start notifications
          type: switch
          enable: tell me when the match is starting | ping me at kickoff
          disable: don't tell me when matches are starting | no more kickoff alerts
        - labels: Red cards | Sendings off
          called: red card alerts | sending-off notifications
          type: switch
          enable: tell me when a player is sent off | I want to hear about every red card
          disable: don't tell me who was sent off | no more pings for a red card
        - labels: Final score | Full-time result
          called: final score alerts | full-time notifications
          type: switch
          enable: tell me what the teams finally scored | let me know how the match ended
          disable: stop sending results at full time | don't tell me how the match ended
    - labels: Scores display | Match list
      called: score display settings | match list options
      rows:
        - labels: Hide scores | Spoiler-free mode
          called: spoiler-free mode | score hiding
          type: switch
          disable: stop hiding the scores | let me see results right away
          enable: don't give away results before I watch
        - labels: Order matches by | Sort games
          called: match order | game sorting
          options: League | Start time | Favorites first
        - labels: Odds format | Show odds as
          called: odds format | betting format
          options: Decimal | Fractional | American
- kind: casual game
  names: Candy Crush Saga | Royal Match | Wordscapes | Solitaire | Block Blast | Sudoku
  called: puzzle game | game | casual game
  item: level | stage | puzzle
  items: Level 12 | Level 48 | Candy Town | Lemon Lake | Castle Garden | Frozen Peaks | Level 103 | Pirate Cove | Bonus Round | Jungle Temple | Desert Trail | Boss Stage
  details: 3 stars | Best score 24,500 | Locked | 25 moves | Super hard
  searches: boosters | lives | active teams | coin packs | lost progress
  create:
    labels: Create team | New club
    icons: group_add
    asks: start my own team | found a club | set up a clan for my friends | make a guild | form a group of players
  fields:
    - labels: Team name | Name
      called: name | team name
      holds: item
    - labels: Required level | Minimum level
      called: required level | minimum level
      holds: number
    - labels: Team type | Who can join
      called: team type | access
      options: Open | Closed | Invite only
  sections:
    - labels: Shop | Store
      icons: storefront | shopping_cart
      asks: buy more coins | see the special offers | get gold bars | browse the bundles | visit the in-game store
    - labels: Leaderboard | High scores | Ranking
      icons: leaderboard
      asks: see the best players | check where I rank | compare scores with friends | view the top results | find who is number one
    - labels: Achievements | Trophies | Badges
      icons: trophy
      asks: see what I have unlocked | view my medals | check my milestones | open the trophy room | look at awards still to earn
    - labels: Daily Challenge | Daily Puzzle
      icons: today
      asks: play today's special | do the puzzle of the day | try the daily board | take on today's challenge | earn today's crown
    - labels: Events | Tournaments
      icons: celebration
      asks: see limited time contests | join the weekend competition | check the seasonal event | view running tournaments | find special races
    - labels: Map | Levels
      icons: map
      asks: choose a stage | see how far I have come | open the world map | pick an earlier level | view all the stages
    - labels: Themes | Skins | Customize
      icons: palette
      asks: change how the board looks | pick a new card back | try another tile design | dress up the game | choose a different backdrop
  commands:
    - labels: New Game | Deal
      icons: add
      asks: start a fresh round | deal another hand | begin a different board | have a new go | set up another game
    - labels: Hint | Clue
      icons: lightbulb
      asks: show me a move | give me a tip | help me get unstuck | reveal a letter | suggest what to do next
    - labels: Undo | Undo move
      icons: undo
      asks: take back my move | reverse that turn | go back one step | cancel what I just played | put the piece back
    - labels: Pause | Pause game
      icons: pause
      asks: stop the clock for a moment | take a break | freeze the round | hold the game | halt play
    - labels: Claim reward | Collect | Daily bonus
      icons: redeem
      asks: pick up my free gift | get today's login prize | open the chest | grab my bonus coins | take what I earned
    - labels: Spin | Lucky wheel
      icons: casino
      asks: turn the prize wheel | try my luck | use my free spin | give the wheel a whirl | play the roulette
    - labels: Ask for lives | Request lives
      icons: favorite
      asks: get hearts from friends | beg my team for another try | request more energy | have someone send me a life | ask teammates for help
    - labels: How to play | Rules | Tutorial
      icons: school
      asks: learn the game | read the instructions | explain the rules | show me how it works | go through the walkthrough
    - labels: Remove ads | No Ads
      icons: block
      danger: true
      asks: pay to stop the adverts | buy the ad-free version | get rid of commercials | play without interruptions | purchase no ads
  item-commands:
    - labels: Play | Start
      icons: play_arrow
      asks: begin {item} | have a go at {item} | take on {item} | launch {item} | jump into {item}
    - labels: Retry | Restart | Replay
      icons: replay
      asks: try {item} again | redo {item} | start {item} over | have another attempt at {item} | replay {item} for more stars
    - labels: Select boosters | Power-ups
      icons: bolt
      asks: bring a bomb into {item} | equip helpers for {item} | choose power-ups for {item} | get an edge in {item} | use a booster on {item}
    - labels: Challenge a friend | Send challenge
      icons: swords
      asks: dare a friend to beat {item} | invite someone to try {item} | compete with a buddy on {item} | see if my sister can top {item} | start a duel on {item}
  facts: Best score | Stars | Moves | Target | Best time
  settings:
    - labels: Sound | Audio
      called: sound settings | audio options
      rows:
        - labels: Music | Background music
          called: music | background music | soundtrack
          type: switch
          enable: give me a musical backdrop | I want a tune while I play
          disable: stop the tune that keeps playing
        - labels: Sound effects | SFX
          called: sound effects | game sounds
          type: switch
          enable: let me hear the game's sounds | I want noises when I make a move
          disable: silence the effect sounds | no more pops and dings
        - labels: Vibration | Haptics
          called: vibration | haptic feedback
          type: switch
          enable: make the phone vibrate as I play | let me feel a buzz when I match
          disable: stop the buzzing when I match
    - labels: Gameplay | Game options
      called: gameplay settings | game options
      rows:
        - labels: Difficulty | Skill level
          called: difficulty | challenge level
          options: Easy | Medium | Hard | Expert
        - labels: Auto hints | Show hints
          called: automatic hints | move suggestions
          type: switch
          enable: hint at a move when I am stuck | help me spot what to play next
          disable: let me find moves on my own
        - labels: Timer | Show time
          called: timer | game clock
          type: switch
          enable: time my games | let me see how long I am taking
          disable: stop timing me | let me play without a clock
        - labels: Color blind mode | Colorblind assist
          called: colour blind mode | colour assistance
          type: switch
          enable: adjust for my color blindness | help me tell red from green
          disable: i don't need help with color blindness | go back to the normal palette
        - labels: Reset progress | Erase saved game
          called: progress reset | saved game removal
          danger: true
          asks: go back to level one for good | wipe my save | erase all my stars | begin the whole game anew | delete my game data
- kind: events and tickets
  names: Ticketmaster | Eventbrite | StubHub | SeatGeek | DICE | Meetup
  called: tickets | events | ticketing
  item: event | show
  items: Summer Jazz Festival | Comedy Night | Hamilton | Food Truck Fair | Startup Mixer | Swan Lake | City Marathon | Wine Tasting | Comic Con | New Year's Eve Gala | Pottery Workshop | Symphony in the Park
  details: Sat, Jun 14 • 8:00 PM | From $45 | Almost sold out | Madison Square Garden | Free entry
  searches: concerts this weekend | stand-up comedy | Coldplay | free events | musicals
  create:
    labels: Create event | Host an event | New event
    icons: add
    asks: organize my own gathering | set up a meetup | list a show I am putting on | plan an event | announce a workshop
  fields:
    - labels: Event title | Event name
      called: title | name
      holds: item
    - labels: Date | Start date
      called: date | day
      holds: date
    - labels: Start time | Doors open
      called: time | start time
      holds: time
    - labels: Venue | Location
      called: venue | address | place
      holds: address
    - labels: Ticket price | Price
      called: price | cost
      holds: amount
  sections:
    - labels: My Tickets | Tickets | My Events
      icons: confirmation_number
      asks: see what I have booked | open my passes | find the tickets I bought | check my upcoming bookings | view my seats
    - labels: Discover | For You | Explore
      icons: explore
      asks: find something to do | see what is on nearby | browse suggested outings | get ideas for going out | look at recommended events
    - labels: Concerts | Music | Gigs
      icons: music_note
      asks: find live music | see which bands are touring | browse gigs | look for a festival | check upcoming concerts
    - labels: Sports | Games
      icons: sports_basketball
      asks: find seats for a ball game | browse sporting events | see matches I can attend | look for a home game | check stadium fixtures
    - labels: Arts & Theater | Theatre | Shows
      icons: theater_comedy
      asks: find a play | browse musicals | see ballet and opera | look for stage performances | check what is on Broadway
    - labels: Favorites | Saved | Interested
      icons: favorite
      asks: see events I hearted | open my shortlist | view shows I am considering | check what I saved | go to my liked events
    - labels: Sell | My Listings
      icons: sell
      asks: resell seats I cannot use | see the tickets I put up for sale | manage my listings | offload a spare ticket | check if my resale went through
    - labels: Past events | Order history
      icons: history
      asks: see shows I went to | find an old receipt | review previous orders | look at what I attended | view expired tickets
  commands:
    - labels: Change location | Choose city
      icons: location_on
      asks: see events in another town | switch my city | look somewhere else | set the area to browse | check what is on where I am travelling
    - labels: Dates | Any date | When
      icons: date_range
      asks: narrow it to this weekend | choose which days to show | see only tonight's events | filter by day | pick a date range
    - labels: Show QR code | View barcode
      icons: qr_code
      asks: get my ticket scanned | pull up the entry code | display my pass at the door | bring up the barcode | show the code for the gate
    - labels: Transfer | Send tickets
      icons: send
      asks: give a ticket to a friend | pass my seat to someone | hand over my booking | forward the passes | move a ticket to another person
    - labels: Add to Google Wallet | Save to wallet
      icons: wallet
      asks: keep the pass in my phone's wallet | store the ticket in Google Pay | have my ticket offline in the wallet | put it with my other passes | make a wallet pass
    - labels: Enter promo code | Presale code | Unlock
      icons: local_offer
      asks: use my discount code | get into the presale | apply a voucher | redeem an access code | type in a coupon
    - labels: Request a refund | Cancel order
      danger: true
      asks: get my money back | return my tickets | cancel my booking | ask to be reimbursed | back out of the purchase
  item-commands:
    - labels: Get tickets | Find Tickets | Buy tickets
      icons: confirmation_number
      asks: book seats for {item} | get me into {item} | reserve a place at {item} | purchase entry to {item} | grab two tickets for {item}
    - labels: Seat map | Seating chart
      icons: event_seat
      asks: see where I could sit at {item} | view the venue layout for {item} | check the sections for {item} | look at the floor plan of {item} | compare rows at {item}
    - labels: Add to calendar | Save the date
      icons: event
      asks: put {item} in my diary | block the time for {item} | schedule {item} | make a calendar entry for {item} | note the date of {item}
    - labels: Join waitlist | Notify me
      icons: hourglass_empty
      asks: tell me if seats free up for {item} | queue for returns to {item} | get in line for {item} | put me on standby for {item} | wait for a spot at {item}
    - labels: Directions | Get directions
      icons: directions
      asks: find the way to {item} | navigate to {item} | see how to get to {item} | map the route to {item} | take me to the venue of {item}
  facts: Date | Venue | Doors open | Price | Organizer | Age limit
  settings:
    - labels: Event alerts | Notifications
      called: event alerts | notification settings
      rows:
        - labels: Artist announcements | Favorite artist alerts
          called: artist alerts | tour announcements
          type: switch
          disable: stop announcing my artists' shows | no more news about bands touring
          enable: tell me when my bands come to town
        - labels: Price drops | Price alerts
          called: price drop alerts | cheaper ticket notifications
          type: switch
          enable: alert me when prices are dropping | tell me when tickets get cheaper
          disable: stop alerting me to dropping prices | I don't care if tickets get cheaper
        - labels: Event reminders | Remind me before events
          called: event reminder | advance reminder
          options: 1 hour before | 1 day before | 1 week before
    - labels: Ticket preferences | Browsing
      called: ticket preferences | browsing options
      rows:
        - labels: Show prices with fees | Include fees
          called: all-in pricing | prices with fees
          type: switch
          disable: show each price before any fee | leave the extra charges for checkout
          enable: show the full cost up front
        - labels: Accessible seating | Wheelchair accessible seats
          called: accessible seating | wheelchair seats
          type: switch
          enable: find seats with wheelchair access | I need step-free places
          disable: i don't need seats with wheelchair access | list the regular places
        - labels: Show resale tickets | Include resale
          called: resale tickets | second-hand seats
          type: switch
          enable: include tickets being resold | let me see what other fans are selling
          disable: hide resold tickets | only list box office seats
        - labels: Distance | Search radius
          called: distance | search radius
          type: slider
