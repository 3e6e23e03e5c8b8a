# Apps for reading and keeping informed, with what their controls are called and how people ask for them; model-labelled.
- kind: e-book reader
  names: Kindle | Play Books | Kobo Books | Moon+ Reader | ReadEra | Libby
  called: e-book | reading | book reader
  item: book | e-book
  items: Pride and Prejudice | Moby Dick | The Great Gatsby | Dracula | Jane Eyre | The Hobbit | Frankenstein | Atomic Habits | Little Women | Sapiens | Treasure Island | The Alchemist
  details: 42% read | Page 118 of 352 | EPUB • 1.2 MB | Sample | 3 hours left in book
  searches: Agatha Christie | fantasy | free classics | biographies | Stephen King
  create:
    labels: New collection | Create shelf | New shelf
    icons: add
    asks: make a shelf for my books | group some titles together | start a reading collection | set up a new bookshelf | add a category for my novels
  fields:
    - labels: Name | Collection name
      called: name | shelf name
      holds: item
    - labels: Sort books by | Order
      called: order | sorting
      options: Title | Author | Recent
  sections:
    - labels: Library | My Books | Bookshelf
      icons: library_books
      asks: see all the books I own | open my shelf | browse my titles | go to your library | list my e-books
    - labels: Store | Shop | Bookstore
      icons: storefront
      asks: buy something new to read | browse bestsellers | look for books on sale | visit the shop | find a novel to purchase
    - labels: Reading Now | Currently reading
      icons: auto_stories
      asks: get back to my current book | see what I am in the middle of | continue where I left off | show books in progress | pick my novel back up
    - labels: Audiobooks | Listen
      icons: headphones
      asks: find books I can listen to | see narrated titles | switch to spoken books | open my audio titles | browse recorded books
    - labels: Notes & Highlights | Notebook | Annotations
      icons: edit_note
      asks: see passages I marked | review my margin notes | find quotes I underlined | open my annotations | look at what I highlighted
    - labels: Reading Insights | Reading stats
      icons: insights
      asks: see how much I read | check my reading streak | view books finished this year | track my reading time | show progress toward my book goal
    - labels: Want to Read | Wishlist
      icons: bookmark_add
      asks: see books I plan to get | open my to-read pile | check titles I wished for | view my TBR | show what I want next
  commands:
    - labels: Table of Contents | Contents | Chapters
      icons: toc
      asks: jump to another chapter | see the chapter list | view the book's outline | find the epilogue | show how the book is divided
    - labels: Add bookmark | Bookmark
      icons: bookmark
      asks: mark this page | save my place | dog-ear this spot | remember where I am | flag the page for later
    - labels: Aa | Font options | Text settings
      icons: text_format | format_size
      asks: make the letters bigger | change the typeface | enlarge the print | adjust how the text looks | shrink the words
    - labels: Read aloud | Text-to-speech
      icons: record_voice_over
      asks: have the book read to me | speak this page | listen to the text | narrate the chapter | start the voice reader
    - labels: Go to page | Go to location
      asks: jump to a page number | skip to page 200 | enter a position in the book | move to an exact spot | flip to a certain page
    - labels: Dictionary | Define | Look up
      icons: dictionary
      asks: find what this word means | get a definition | explain the selected term | check the meaning | look the word up
    - labels: Import | Open file
      icons: file_open
      asks: load an EPUB from my phone | bring in my own PDF | add a book from storage | sideload a title | read a file I downloaded
  item-commands:
    - labels: Mark as finished | Mark as read
      icons: done
      asks: note that I completed {item} | set {item} as done | tick off {item} | record that I got through {item} | move {item} to my finished books
    - labels: Remove download | Remove from device
      icons: cloud_off
      asks: take {item} off this phone | free the space {item} uses | keep {item} in the cloud only | offload {item} | clear the local copy of {item}
    - labels: About this book | Book details
      icons: info
      asks: read the synopsis of {item} | see who wrote {item} | check the blurb for {item} | view information on {item} | find the publisher of {item}
    - labels: Add to collection | Add to shelf
      icons: library_add
      asks: shelve {item} | file {item} with my classics | put {item} in a collection | sort {item} into a group | place {item} on a shelf
    - labels: Buy | Buy ebook
      danger: true
      asks: purchase {item} | pay for {item} | get the full version of {item} | order {item} | buy {item} now
  facts: Author | Pages | Publisher | Progress | Language
  settings:
    - labels: Page layout | Reading display
      called: page layout | reading display settings
      rows:
        - labels: Page color | Background
          called: page colour | paper colour
          options: White | Sepia | Green | Black
        - labels: Line spacing | Spacing
          called: line spacing | gap between lines
          type: slider
        - labels: Margins | Page margins
          called: margins | page borders
          options: Narrow | Normal | Wide
        - labels: Hyphenation | Auto hyphenate
          called: hyphenation | word breaking
          type: switch
          enable: hyphenate long words | let words break at the end of a line
          disable: stop hyphenating | keep words in one piece
    - labels: Page turning | Reading controls
      called: page turning settings | reading controls
      rows:
        - labels: Turn pages with volume keys | Volume key paging
          called: volume key page turns | paging with the volume buttons
          type: switch
          enable: let me flip pages with the side buttons
          disable: don't flip pages when I press volume | leave the side buttons for sound only
        - labels: Page turn animation | Page curl
          called: page animation | curl effect
          type: switch
          enable: animate the pages as I flip | make it leaf over like real paper
          disable: stop animating pages | jump to the next page with no effect
        - labels: Keep screen on | Stay awake while reading
          called: keep screen on | screen wake lock
          type: switch
          enable: stop the display sleeping while I read
          disable: let the screen time out | allow the display to sleep as usual
- kind: news
  names: Google News | BBC News | The Guardian | CNN | Flipboard | Reuters | SmartNews
  called: news | newspaper | headlines
  item: article | story
  items: Markets rally after rate cut | Storm heads for the coast | New species found in Amazon | City opens metro line | Leaders meet for climate talks | Rents hit record high | Mars rover sends new images | Rail strike called off | Film festival winners named | Study links sleep and memory | Electric car sales climb | Museum returns ancient statue
  details: 2 hours ago | Reuters • 5 min read | Live updates | Analysis | Updated 09:30
  searches: inflation | elections | artificial intelligence | wildfires | housing market
  sections:
    - labels: Top Stories | Headlines | Front page
      icons: newspaper
      asks: see the main news today | catch up on the biggest events | read the lead stories | check what is making the news | view the headlines
    - labels: World | International
      icons: public
      asks: read news from abroad | see global events | check foreign affairs | find out what is happening in other countries | go to the world section
    - labels: Local | Near you
      icons: location_on
      asks: read about my town | see what is going on nearby | check neighbourhood news | view regional stories | find coverage of my city
    - labels: Business | Economy | Money
      icons: trending_up
      asks: read financial news | see stories on markets and companies | check how the economy is doing | view corporate coverage | open the finance pages
    - labels: Technology | Tech | Science & Tech
      icons: memory
      asks: read about gadgets | see the latest on AI and computers | check tech stories | catch up on Silicon Valley | browse innovation news
    - labels: Opinion | Editorials | Comment
      asks: read the columnists | see the op-eds | view commentary pieces | check what pundits think | open the viewpoints section
    - labels: Politics | Government
      icons: account_balance
      asks: follow the election coverage | read about parliament | see political stories | check on the campaign | find news about lawmakers
    - labels: Saved stories | Read later | Saved
      icons: bookmark
      asks: open articles I kept | see my reading list | find the piece I bookmarked | view what I put aside | go to my clippings
  commands:
    - labels: Watch live | Live TV
      icons: live_tv
      asks: stream the news channel | see the broadcast on now | tune in to rolling coverage | put on the live feed | watch the newscast
    - labels: Follow topic | Follow
      icons: star | add
      asks: get more on this subject | track this theme | add this topic to my feed | keep up with this issue | stay informed about this
    - labels: Edition | Change edition
      icons: language
      asks: switch to the UK version | read another country's front page | pick my news region | change to the international version | choose a different edition
    - labels: Newsletters | Email briefings
      icons: mail
      asks: get the news by email | sign up for the morning digest | browse mailing lists | manage my briefings | receive a daily roundup
    - labels: Text size | Font size
      icons: format_size
      asks: make the article easier to read | enlarge the type | use smaller print | bump up the letters | change how big the words are
    - labels: Crosswords | Puzzles
      icons: extension
      asks: do today's crossword | play the word game | solve a sudoku | open the daily puzzle | take a break with a brain teaser
  item-commands:
    - labels: Save for later | Bookmark
      icons: bookmark
      asks: keep {item} to read tonight | put {item} on my reading list | clip {item} | save {item} | set {item} aside
    - labels: Full Coverage | Related stories
      icons: full_coverage
      asks: see other outlets on {item} | get more perspectives on {item} | read around {item} | find further reports about {item} | show the background to {item}
    - labels: Listen | Listen to article
      icons: headphones
      asks: have {item} read out | hear {item} | play the audio of {item} | narrate {item} | speak {item} aloud
    - labels: Hide this source | Block publisher
      icons: block
      asks: stop showing the outlet behind {item} | ban the site that ran {item} | see nothing more from the publisher of {item} | mute the source of {item} | drop the paper that wrote {item}
  facts: Author | Published | Source | Reading time
  settings:
    - labels: News alerts | Notifications
      called: news alerts | notification settings
      rows:
        - labels: Breaking news | Breaking news alerts
          called: breaking news alerts | urgent news notifications
          type: switch
          enable: tell me right away when something big happens
          disable: don't alert me when news breaks | no more urgent headlines
        - labels: Daily briefing | Morning briefing
          called: daily briefing | morning summary
          type: switch
          enable: brief me every day | I want a news roundup each morning
          disable: stop briefing me every day | skip the morning roundup
        - labels: Number of notifications | Alert frequency
          called: alert frequency | amount of alerts
          options: Low | Standard | High
    - labels: Offline reading | Data usage
      called: offline reading settings | data options
      rows:
        - labels: Download stories automatically | Background download
          called: automatic downloads | offline stories
          type: switch
          enable: have articles ready without a connection
          disable: stop downloading stories by yourself | only fetch articles when I open them
        - labels: Text-only mode | Hide images
          called: text-only mode | picture-free reading
          type: switch
          enable: give me only the text | leave the pictures out
          disable: I want more than just text | bring the pictures back
        - labels: Autoplay videos | Video autoplay
          called: video autoplay | automatic videos
          options: Always | Wi-Fi only | Never
- kind: RSS reader
  names: Feedly | Inoreader | Feeder | NewsBlur | Read You
  called: RSS | feed reader | RSS reader
  item: feed | subscription
  items: Hacker News | Ars Technica | The Verge | xkcd | NASA Breaking News | Smitten Kitchen | Android Police | Wired | Daring Fireball | BBC World | Lifehacker | Nature News
  details: 24 unread | Updated 15 min ago | 10 articles per week | Failed to sync | In Tech
  searches: linux | design blogs | security | recipes | open source
  create:
    labels: Add feed | Add subscription | Follow website
    icons: add | rss_feed
    asks: subscribe to a blog | follow another site | put in an RSS link | add a new source | start tracking a website
  fields:
    - labels: Title | Feed name
      called: title | name
      holds: item
    - labels: Feed URL | Website or RSS link
      called: URL | address | link
      holds: url
    - labels: Folder | Group
      called: folder | group
      options: News | Tech | Blogs | Comics
  sections:
    - labels: All articles | All items | All feeds
      icons: list
      asks: see everything from every source | view the combined stream | show all entries | open the full list | browse all my feeds together
    - labels: Unread | New items
      icons: mark_email_unread
      asks: see what I have not read | show only fresh entries | check what is left to read | view unseen posts | list articles I missed
    - labels: Starred | Read Later
      icons: star
      asks: open the entries I saved | see my starred posts | find articles I flagged | view my keepers | go to what I marked as important
    - labels: Folders | Categories | Tags
      icons: folder
      asks: see how my feeds are grouped | browse sources by subject | manage my folders | open the feed groups | view my tags
    - labels: Recently read | History
      icons: history
      asks: find an article I opened earlier | see what I went through yesterday | check my reading history | show already viewed posts | get back to something I read
    - labels: Discover | Explore sources
      icons: explore
      asks: find blogs worth following | browse suggested sites | see popular feeds | get source recommendations | look through the catalogue
  commands:
    - labels: Mark all as read | Mark all read
      icons: done_all
      asks: clear the unread count | treat everything as seen | dismiss the whole backlog | zero out my list | say I am caught up
    - labels: Refresh | Sync feeds
      icons: refresh | sync
      asks: check for new posts | fetch the latest entries | update my sources | reload the feeds | pull in fresh articles
    - labels: Import OPML | Import feeds
      icons: file_download
      asks: bring in subscriptions from another reader | load my feed list from a file | restore my sources | migrate my blogs here | read in an OPML file
    - labels: Export OPML | Export feeds
      icons: file_upload
      asks: save my subscriptions to a file | back up my feed list | take my sources to another reader | write out an OPML | make a copy of what I follow
    - labels: Fetch full article | Full text
      icons: article
      asks: get the whole story instead of the excerpt | load the complete post | expand the truncated entry | read past the summary | pull the entire text
    - labels: Open in browser | Visit website
      icons: open_in_browser
      asks: see the original page | read it on the site | launch this in Chrome | go to the web version | view it outside the app
  item-commands:
    - labels: Unsubscribe | Unfollow | Delete feed
      icons: delete
      danger: true
      asks: stop following {item} | drop {item} | remove {item} from my sources | get rid of {item} | quit getting posts from {item}
    - labels: Move to folder | Change group
      icons: drive_file_move
      asks: file {item} under Tech | regroup {item} | put {item} in another folder | recategorize {item} | shift {item} elsewhere
    - labels: Notify for new items | Allow notifications
      icons: notifications
      asks: alert me when {item} posts | ping me about {item} | get notified by {item} | tell me when {item} updates | set up alerts for {item}
    - labels: Copy feed URL | Copy link
      icons: link
      asks: grab the address of {item} | put the link to {item} on the clipboard | copy the RSS of {item} | get the URL for {item} | take the link of {item}
  facts: Unread | Last updated | Feed URL | Followers
  settings:
    - labels: Synchronization | Sync
      called: sync settings | update options
      rows:
        - labels: Check for updates | Sync interval
          called: sync interval | refresh frequency
          options: Manually | Every 15 minutes | Every hour | Every day
        - labels: Only when charging | Sync while charging only
          called: charging-only sync | syncing only when plugged in
          type: switch
          enable: wait for the charger before syncing | refresh only while plugged in
          disable: sync without a charger too | let it refresh on battery
        - labels: Keep articles for | Retention
          called: article retention | how long entries stay
          options: 1 week | 1 month | 6 months | Forever
    - labels: Article list | Reading
      called: article list settings | reading options
      rows:
        - labels: Mark as read on scroll | Auto-mark as read
          called: mark on scroll | automatic read marking
          type: switch
          enable: count entries as read when I scroll past
          disable: stop marking things read as I scroll | keep entries unread until I open them
        - labels: Show thumbnails | Article images
          called: thumbnails | preview pictures
          type: switch
          enable: put a thumbnail beside each article | I want small pictures in the list
          disable: hide the thumbnails | list headlines without pictures
        - labels: Sort order | Order
          called: sort order | article order
          options: Newest first | Oldest first
- kind: comics
  names: WEBTOON | Tapas | MANGA Plus | Marvel Unlimited | Mihon
  called: comics | manga | comic reader
  item: series | comic
  items: One Piece | Tower of God | Spider-Man | Lore Olympus | Naruto | Saga | Batman Year One | Solo Leveling | Spy x Family | The Sandman | Heartstopper | Dragon Ball
  details: Chapter 112 | Updates every Friday | 6 unread | Fantasy • 9.7 | Completed
  searches: romance | superhero | isekai | slice of life | horror manga
  sections:
    - labels: Library | My Series | Subscribed
      icons: collections_bookmark
      asks: see the comics I follow | open my collection | view my manga shelf | list my subscribed series | go to my own titles
    - labels: Updates | New chapters
      icons: new_releases
      asks: see which series have new issues | check the latest chapters | find what came out today | view fresh episodes | show recent releases
    - labels: Rankings | Top charts | Hottest
      icons: leaderboard
      asks: see the most read comics | check the top ten | find the best rated manga | view what is popular | show the charts
    - labels: Genres | Browse
      icons: category
      asks: look for comics by type | find action or romance titles | explore the categories | pick a genre | browse by style of story
    - labels: Daily | Schedule
      icons: calendar_month
      asks: see what publishes on each weekday | check release days | view Monday's lineup | open the weekly calendar | find when series update
    - labels: History | Recent
      icons: history
      asks: see what I read last | find the comic from yesterday | view my reading log | show recently opened chapters | get back to an earlier read
    - labels: Canvas | Indie | Community comics
      icons: brush
      asks: read self-published comics | discover amateur artists | browse independent work | see user-made series | support small creators
  commands:
    - labels: Next chapter | Next episode
      icons: skip_next
      asks: keep reading the following part | go on to the next issue | continue the story | move ahead a chapter | open the one after this
    - labels: Previous chapter | Previous episode
      icons: skip_previous
      asks: go back an issue | reread the part before | return to the last chapter | step back one episode | open the one before this
    - labels: Guided View | Smart Panel
      icons: view_carousel
      asks: read one panel at a time | zoom frame by frame | step through the boxes | use panel mode | follow the art panel to panel
    - labels: Coin Shop | Buy Coins
      icons: paid
      asks: top up my coins | get more ink | purchase credit for episodes | refill my balance | see coin packs
    - labels: Chapter list | Episodes
      icons: list
      asks: see all the issues | pick a specific chapter | view every instalment | jump to another episode | show the index
    - labels: Comments | Discussion
      icons: comment
      asks: see what other readers think | read fan reactions | join the chat about this chapter | view reader theories | open the comment thread
  item-commands:
    - labels: Subscribe | Add to library
      icons: favorite | add
      asks: follow {item} | keep up with {item} | put {item} on my shelf | get new chapters of {item} | add {item} to my series
    - labels: Read first episode | Start reading
      icons: play_arrow
      asks: begin {item} from the start | open chapter one of {item} | try {item} | dive into {item} | read the opening of {item}
    - labels: Download chapters | Download
      icons: download
      asks: save {item} for offline | keep {item} on my phone | get {item} for the train | store the issues of {item} | download {item}
    - labels: Unlock | Fast Pass
      icons: lock_open
      danger: true
      asks: spend coins on {item} | get early access to {item} | pay for the locked part of {item} | read ahead in {item} | unlock {item}
  facts: Author | Artist | Status | Chapters | Rating
  settings:
    - labels: Reader | Viewer
      called: reader settings | viewer options
      rows:
        - labels: Reading direction | Default reading mode
          called: reading direction | page direction
          options: Left to right | Right to left | Vertical
        - labels: Crop borders | Trim margins
          called: border cropping | margin trimming
          type: switch
          enable: cut the white edges off pages
          disable: leave the borders uncropped | keep the white edges on pages
        - labels: Show page number | Page indicator
          called: page numbers | page counter
          type: switch
          enable: number the pages | let me see how far along I am
          disable: stop numbering the pages | get rid of the counter
        - labels: Double-page spread | Two pages in landscape
          called: double pages | two-page view
          type: switch
          enable: spread two pages across the screen | lay it out like an open book
          disable: stop doubling up pages | one page at a time please
    - labels: Downloads | Chapter downloads
      called: download settings | offline options
      rows:
        - labels: Download new chapters | Auto download
          called: automatic chapter downloads | auto download
          type: switch
          enable: have new chapters downloaded for me | fetch each release as it comes out
          disable: stop downloading chapters by yourself | I'll fetch new releases myself
        - labels: Delete after reading | Remove read chapters
          called: deletion after reading | cleanup of read chapters
          type: switch
          enable: have chapters deleted once read | clear out what I have finished
          disable: stop deleting read chapters | keep what I have finished
        - labels: Image quality | Page quality
          called: image quality | page resolution
          options: Low | Medium | High
- kind: encyclopedia
  names: Wikipedia | Britannica | Kiwix | Wikiwand | Fandom
  called: encyclopedia | wiki | reference
  item: article | entry
  items: Photosynthesis | Roman Empire | Mount Everest | Marie Curie | Black hole | French Revolution | Blue whale | Jazz | Great Wall of China | DNA | Solar System | Printing press
  details: Biological process | Available offline | Read yesterday | 142 languages | Featured article
  searches: Albert Einstein | volcanoes | World War II | capital of Peru | quantum mechanics
  create:
    labels: Create new list | New reading list
    icons: add | playlist_add
    asks: make a reading list | start a folder of articles | group entries for my research | set up a list on a topic | add another list
  fields:
    - labels: Name of this list | List name
      called: name | list title
      holds: item
    - labels: Description (optional) | Description
      called: description | note
      holds: sentence
  sections:
    - labels: Featured article | Today's article
      icons: star
      asks: read the pick of the day | see today's highlighted entry | open the featured piece | view the editors' selection | show the showcase article
    - labels: Saved | Reading lists
      icons: bookmark
      asks: open the entries I kept | see my offline articles | view my lists | find pages I bookmarked | go to my saved reading
    - labels: History | Recently viewed
      icons: history
      asks: see what I looked up before | find the page I read earlier | review my past lookups | show visited articles | retrace my reading
    - labels: Places | Nearby
      icons: near_me
      asks: learn about landmarks around me | see articles on a map | find sights close by | read about where I am | explore local points of interest
    - labels: On this day | This day in history
      icons: today
      asks: see what happened on today's date | check historical anniversaries | find who was born today | view past events for this date | read today's history
    - labels: Top read | Trending
      icons: trending_up
      asks: see the most viewed pages | check what people are looking up | view popular entries | show the top articles | find what everyone reads
    - labels: Contributions | Edits
      icons: edit
      asks: see the changes I made | review my editing record | check my contributions | view my impact as an editor | list pages I improved
  commands:
    - labels: Random article | Randomizer
      icons: casino
      asks: surprise me with a topic | learn something by chance | open any page | roll the dice | show an arbitrary entry
    - labels: Contents | Table of contents
      icons: toc
      asks: jump to a section | see the outline | list the headings | skip to a part of the page | view how the article is organised
    - labels: Find in article | Find in page
      icons: find_in_page
      asks: locate a word in this text | look for a phrase on the page | spot where a name is mentioned | hunt for a term here | highlight a keyword
    - labels: References | Sources | Citations
      icons: format_quote
      asks: check where the facts come from | see the footnotes | view the bibliography | verify this claim | list the cited works
    - labels: Quick facts | Infobox
      icons: info
      asks: see the key figures | get the summary table | view the basics at a glance | expand the fact box | show the main data
    - labels: Talk page | Discussion
      icons: forum
      asks: see what editors are debating | raise an issue about the page | read the editorial discussion | suggest a change to other editors | open the talk tab
  item-commands:
    - labels: Language | Read in another language
      icons: translate
      asks: read {item} in French | switch {item} to another language | see translations of {item} | view the German version of {item} | get {item} in my own language
    - labels: Save | Add to reading list
      icons: bookmark
      asks: keep {item} for offline | bookmark {item} | put {item} on my list | store {item} for later | hold on to {item}
    - labels: Edit history | View revisions
      icons: history
      asks: see who changed {item} | view older versions of {item} | check when {item} was last updated | compare revisions of {item} | trace the edits to {item}
    - labels: Edit article | Edit
      icons: edit
      asks: fix a mistake in {item} | improve {item} | add information to {item} | correct a typo in {item} | rewrite part of {item}
    - labels: Watch | Add to watchlist
      icons: visibility
      asks: monitor changes to {item} | keep an eye on {item} | alert me if {item} is edited | track {item} | put {item} on my watchlist
  facts: Last edited | Languages | Page views | Category
  settings:
    - labels: Articles | Reading preferences
      called: article settings | reading preferences
      rows:
        - labels: Show link previews | Link previews
          called: link previews | preview popups
          type: switch
          enable: preview links for me | give me a glimpse of where a link leads
          disable: open links straight away without a summary
        - labels: Collapse tables | Fold infoboxes
          called: table collapsing | folded tables
          type: switch
          enable: keep tables collapsed | tuck infoboxes away until I tap them
          disable: stop collapsing tables | have infoboxes open in full
        - labels: Reading font | Font
          called: font | typeface
          options: Sans-serif | Serif
    - labels: Data usage | Syncing
      called: data usage settings | sync options
      rows:
        - labels: Show images | Load pictures
          called: images | pictures in articles
          type: switch
          enable: have images shown in articles | I want to see the photos
          disable: load only the text
        - labels: Reading list syncing | Sync saved articles
          called: list syncing | reading list sync
          type: switch
          enable: sync my reading lists | have my saved articles on every device
          disable: don't sync my reading lists | keep saved articles on this phone only
        - labels: Prefer offline content | Use saved copies
          called: offline preference | offline copies first
          type: switch
          enable: make offline versions my preference | open the stored copy when there is one
          disable: stop preferring offline copies | always fetch the latest version
- kind: weather
  names: Weather | AccuWeather | The Weather Channel | Windy | Yr | WeatherBug
  called: weather | forecast | weather forecast
  item: location | city
  items: London | New York | Tokyo | Sydney | Paris | Chicago | Mumbai | Toronto | Cape Town | Berlin | San Francisco | Dubai
  details: 18° Partly cloudy | H 24° L 13° | Rain starting in 20 min | Feels like 31° | Clear skies
  searches: Seattle | Madrid | 90210 | Lake Tahoe | Singapore
  create:
    labels: Add location | Add city | New place
    icons: add | add_location
    asks: track the weather in another town | add a place to my list | follow the forecast somewhere else | save a new city | include my holiday destination
  fields:
    - labels: City or ZIP code | Location
      called: city | location | place
      holds: item
    - labels: Label | Tag
      called: label | tag
      options: Home | Work | School | Travel
  sections:
    - labels: Today | Now | Current conditions
      icons: sunny
      asks: see what it is like outside | check the temperature right now | view today's weather | find out how warm it is | show the present conditions
    - labels: Hourly | Next 48 hours
      icons: schedule
      asks: see the forecast hour by hour | check the weather at 5 pm | find out how this evening looks | view the next few hours | see when it cools down later
    - labels: 10 Day | Daily | Extended forecast
      icons: calendar_month
      asks: see the week ahead | check the weekend weather | view the long range outlook | look at the coming days | find out about next Tuesday
    - labels: Radar | Maps | Rain map
      icons: radar | map
      asks: see where the rain is | track the storm on a map | watch the clouds move | open the doppler | view precipitation around me
    - labels: Air Quality | AQI
      icons: air
      asks: check the pollution level | see if the air is safe to breathe | look at smog readings | find out how smoky it is | view the particulate count
    - labels: Alerts | Warnings | Severe weather
      icons: warning
      asks: see if there is a storm warning | check for flood advisories | view official notices | read the tornado watch | find out about dangerous conditions
    - labels: Allergies | Pollen
      icons: allergy
      asks: check the hay fever risk | see the pollen count | find out if I will be sneezing | view grass and tree levels | open the allergy outlook
    - labels: Sun & Moon | Sunrise & sunset
      icons: wb_twilight
      asks: see when it gets dark | check the moon phase | find the time of dawn | view daylight hours | look up when the sun goes down
  commands:
    - labels: Use current location | Locate me
      icons: my_location
      asks: get the weather where I am | find my position | use GPS for the forecast | detect my town | show conditions right here
    - labels: Refresh | Update now
      icons: refresh
      asks: get the latest readings | reload the forecast | fetch new data | update the weather | bring the numbers up to date
    - labels: Wind | Wind details
      icons: wind_power
      asks: see how gusty it is | check the breeze direction | find out if it is good for sailing | view wind speed | look at the gusts
    - labels: UV Index | UV
      icons: light_mode
      asks: see if I need sunscreen | check how strong the sun is | view the sunburn risk | look at ultraviolet levels | find the UV rating
    - labels: Map layers | Layers
      icons: layers
      asks: switch the map to satellite | overlay temperatures | choose what the map shows | display lightning on the map | change the overlay
    - labels: Report weather | Submit conditions
      icons: campaign
      asks: tell them it is raining here | correct the current conditions | send in what I see outside | contribute an observation | say the forecast is wrong
  item-commands:
    - labels: Set as default | Make primary
      icons: home
      asks: make {item} my main city | show {item} first | use {item} as home | open on {item} by default | have {item} as the usual place
    - labels: Remove location | Delete
      icons: delete
      danger: true
      asks: stop tracking {item} | take {item} off my list | delete {item} | drop {item} from my cities | get rid of {item}
    - labels: Share forecast | Share
      icons: share
      asks: send someone the weather for {item} | pass on the outlook for {item} | text the forecast of {item} | show a friend the conditions in {item} | share {item}
    - labels: Past weather | Climate averages
      icons: history
      asks: see how hot {item} was last week | check typical temperatures in {item} | view weather records for {item} | look up yesterday in {item} | find the usual rainfall of {item}
  facts: Humidity | Wind | Pressure | Feels like | Visibility | Dew point
  settings:
    - labels: Units | Units of measure
      called: units | measurement units
      rows:
        - labels: Temperature | Temperature unit
          called: temperature unit | temperature scale | degrees
          options: Celsius | Fahrenheit
        - labels: Wind speed | Wind unit
          called: wind unit | wind speed unit
          options: km/h | mph | m/s | Knots
        - labels: Precipitation | Rainfall unit
          called: rain unit | precipitation unit
          options: Millimeters | Inches
        - labels: Pressure | Air pressure unit
          called: pressure unit | barometer unit
          options: hPa | inHg | mmHg
    - labels: Notifications | Weather alerts
      called: weather notifications | alert settings
      rows:
        - labels: Rain alerts | Precipitation notifications
          called: rain alerts | shower warnings
          type: switch
          enable: warn me before it starts raining
          disable: don't alert me when it rains | no more warnings about showers
        - labels: Daily forecast | Morning report
          called: daily forecast notification | morning weather summary
          type: switch
          enable: send me the forecast each day | tell me the weather every morning
          disable: stop sending forecasts each day | I don't need the weather every morning
        - labels: Temperature in status bar | Ongoing notification
          called: status bar temperature | persistent weather notification
          type: switch
          enable: always show the degrees at the top of the screen
          disable: take the temperature out of the status bar | no more degrees at the top of the screen
