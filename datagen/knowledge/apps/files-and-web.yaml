# File, cloud, browser, password, VPN and store apps: their controls, settings and how people ask for them (model-labelled).
- kind: file manager
  names: Files | My Files | File Manager | Solid Explorer | Cx File Explorer
  called: file manager | files | file explorer
  item: file | folder
  items: DCIM | Screenshots | report_final.docx | IMG_2041.jpg | backup.zip | Ringtones | budget.xlsx | holiday.mp4 | notes.txt | Podcasts | ticket.pdf | Old photos
  details: 24 items | 3.2 MB | Modified Jan 8 | Internal storage | 1.1 GB, 2 days ago
  searches: pdf | screenshot | zip | mp3 | invoice
  create:
    labels: New folder | Create folder | Add new folder
    icons: create_new_folder
    asks: make a folder | create a new directory | add a place to keep files | set up a subfolder | start an empty folder here
  fields:
    - labels: Folder name | Name
      called: name | folder name
      holds: item
    - labels: Location | Create in
      called: location | storage
      options: Internal storage | SD card | USB drive
  sections:
    - labels: Downloads | Download
      icons: download
      asks: see what I downloaded | find the file I got from the web | open the downloads folder | check saved attachments | view downloaded files
    - labels: Images | Pictures
      icons: image
      asks: browse my photos | see all picture files | show the images on the phone | go to the photo category | list every JPG
    - labels: Audio | Music
      icons: music_note
      asks: see my sound files | browse the mp3s | find songs stored on the phone | open the audio category | list the music files
    - labels: Documents | Documents & other
      icons: description
      asks: see my PDFs and Word files | browse office files | go to documents | find text files and spreadsheets | list my paperwork
    - labels: Internal storage | Device storage
      icons: smartphone
      asks: browse the phone's folders | open the built-in memory | go to the root of the device | explore main storage | see the directories on my phone
    - labels: SD card | External storage
      icons: sd_card
      asks: browse the memory card | see what is on the microSD | open removable storage | switch to the card | check the external files
    - labels: Safe folder | Vault
      icons: lock
      asks: open my locked files | see the private folder | access PIN-protected items | go to the vault | view the files I secured
  commands:
    - labels: Clean | Free up space
      icons: cleaning_services
      asks: get rid of junk files | make room on the phone | clean up storage | recover some space | find things I can clear out
    - labels: Analyze storage | Storage usage
      icons: pie_chart
      asks: check how much space is left | see what takes up the most room | view the storage breakdown | find the biggest files | show how full the phone is
    - labels: Sort by | Sort
      icons: sort
      asks: order files by size | put the newest files first | arrange by name | change the file order | pick how the folder is sorted
    - labels: Grid view | Switch to grid
      icons: grid_view
      asks: show files as thumbnails | change to tiles | use large icons | view the folder as a grid | see previews instead of rows
    - labels: Select all | Check all
      icons: select_all
      asks: pick every file | highlight everything here | tick all the items | choose the entire folder's contents | mark them all
    - labels: Paste | Paste here
      icons: content_paste
      asks: put the copied files here | drop what I cut into this folder | paste the clipboard | place the copy in this directory | finish copying to here
  item-commands:
    - labels: Move to | Move
      icons: drive_file_move
      asks: put {item} in another folder | relocate {item} | shift {item} to the SD card | move {item} somewhere else | transfer {item}
    - labels: Rename | Change name
      icons: edit
      asks: give {item} a different name | rename {item} | change what {item} is called | retitle {item} | fix the name of {item}
    - labels: Compress | Zip
      icons: folder_zip
      asks: zip up {item} | make an archive of {item} | pack {item} into a zip | compress {item} | bundle {item} into a smaller file
    - labels: Open with | Open in another app
      icons: open_in_new
      asks: choose an app for {item} | view {item} in a different program | pick what opens {item} | launch {item} with something else | use another viewer for {item}
    - labels: Delete permanently | Delete
      icons: delete
      asks: erase {item} | remove {item} from the phone | get rid of {item} | wipe {item} | delete {item} for good
      danger: true
  facts: Size | Path | Type | Modified | Contains
  settings:
    - labels: Display | View options
      called: display settings | view options
      rows:
        - labels: Show hidden files | Show hidden system files
          called: hidden files | dot files
          type: switch
          enable: reveal the invisible files
          disable: keep dot files out of sight
        - labels: Show file extensions | File extensions
          called: file extensions | file endings
          type: switch
          enable: have extensions shown | I want to see file endings
          disable: hide extensions | just show plain file names
        - labels: Folders first | List folders on top
          called: folders first | folders on top
          type: switch
          enable: put directories above files
          disable: mix folders in with files
    - labels: File management | Deleting files
      called: file management settings | deletion options
      rows:
        - labels: Use recycle bin | Trash
          called: recycle bin | trash
          summary: Keep deleted files for 30 days
          type: switch
          enable: keep deleted files for a while
          disable: erase files straight away
        - labels: Confirm before deleting | Ask before delete
          called: delete confirmation | asking before deleting
          type: switch
          enable: ask for confirmation on deletes | check with me before erasing files
          disable: delete without confirming | just erase files straight away
        - labels: Large file size | Large file threshold
          called: large file size | big file limit
          options: 25 MB | 100 MB | 500 MB
- kind: cloud drive
  names: Drive | Dropbox | OneDrive | MEGA | Box | Nextcloud
  called: cloud storage | drive | cloud
  item: file | folder
  items: Tax documents | Wedding photos | Q3 report.xlsx | Pitch deck.pptx | Camera Uploads | School work | House plans.pdf | Receipts | Portfolio | Family videos | Contracts | Travel plans
  details: Modified 3 hours ago | Shared with 4 people | Available offline | 12.6 MB | Only you
  searches: taxes | photos | report | contract | slides
  create:
    labels: Create folder | New folder
    icons: create_new_folder
    asks: make a folder in the cloud | add a directory to my drive | set up a place for these files | start a new folder | create somewhere to store things
  fields:
    - labels: Folder name | Name
      called: name | folder name
      holds: item
    - labels: Share with | Add people
      called: email | collaborator
      holds: email
    - labels: Access | Permission
      called: access level | permission
      options: Viewer | Commenter | Editor
  sections:
    - labels: My Drive | Files | My files
      icons: folder
      asks: browse everything I store | go to my own files | see all my cloud folders | open the main file list | view the top of my drive
    - labels: Shared | Shared with me
      icons: group
      asks: see what others sent me | find a folder a colleague shared | view files I was given access to | open shared items | check other people's files
    - labels: Recent | Recents
      icons: schedule
      asks: see what I opened lately | find the file I just edited | show the latest files | view recently changed items | go to what I last worked on
    - labels: Offline | Available offline
      icons: offline_pin
      asks: see files I can open without internet | check what is kept on the phone | view offline copies | go to locally stored items | list what works with no connection
    - labels: Uploads | Transfers
      icons: sync
      asks: check the upload progress | see what is still transferring | view the upload queue | find failed transfers | watch files going to the cloud
    - labels: Storage | Manage storage
      icons: cloud
      asks: check how much space is left | see my quota | find out how full my drive is | view storage usage | look at what uses my gigabytes
    - labels: Trash | Deleted files
      icons: delete
      asks: find a file I deleted | open the bin | see removed items | look for something to recover | go to the recycle bin
  commands:
    - labels: Upload | Upload files
      icons: upload
      asks: put a file in the cloud | add something from my phone | copy a document to my drive | upload a video | store a local file online
    - labels: Scan | Scan document
      icons: document_scanner
      asks: photograph a receipt into my drive | scan some paper | digitise a page | use the camera to make a PDF | capture a document
    - labels: Request files | File request
      icons: move_to_inbox
      asks: ask someone to send me files | collect documents from others | make an upload link | let people drop files in my folder | set up a file request
    - labels: Get more storage | Upgrade
      asks: see the bigger plans | increase my quota | get extra space | look at storage upgrades | add more gigabytes
    - labels: Sort by | Sort
      icons: sort
      asks: order files by date | arrange my drive by name | show the largest first | change the ordering | sort the folder
    - labels: Empty trash | Empty bin
      icons: delete_forever
      asks: permanently remove deleted files | clear out the bin | purge the trash | wipe discarded items | erase everything in the recycle bin
      danger: true
  item-commands:
    - labels: Copy link | Get link
      icons: link
      asks: get a URL for {item} | copy the address of {item} | make a shareable link to {item} | grab the link to {item} | put a link to {item} on the clipboard
    - labels: Manage access | Who has access
      icons: manage_accounts
      asks: see who can open {item} | change permissions on {item} | control who edits {item} | review the sharing of {item} | restrict {item} to certain people
    - labels: Make available offline | Keep offline
      icons: offline_pin
      asks: keep {item} for use without internet | have {item} ready on the plane | make {item} work offline | keep a synced copy of {item} | let me open {item} with no signal
    - labels: Version history | Manage versions
      icons: history
      asks: see older copies of {item} | find a previous version of {item} | check how {item} changed | view the revisions of {item} | look at yesterday's version of {item}
    - labels: Remove | Move to trash
      icons: delete
      asks: delete {item} | take {item} out of my drive | bin {item} | get rid of {item} | throw {item} away
      danger: true
  facts: Owner | Size | Location | Modified | Shared with
  settings:
    - labels: Camera uploads | Photo backup
      called: camera upload settings | photo backup
      rows:
        - labels: Back up photos | Camera backup
          called: automatic photo backup | camera backup
          type: switch
          enable: save my pictures to the cloud automatically
          disable: stop uploading my pictures
        - labels: Include videos | Upload videos
          called: video backup | video uploads
          type: switch
          enable: back up my clips too
          disable: leave videos out of the backup
        - labels: Only while charging | Upload when charging
          called: uploading only while charging | charging-only backup
          type: switch
          enable: wait for the charger to upload | back up only when plugged in
          disable: upload even when not charging | back up on battery too
    - labels: Data usage | Data and cache
      called: data usage settings | transfer options
      rows:
        - labels: Transfer files only over Wi-Fi | Wi-Fi only
          called: wifi-only transfers | uploading only on Wi-Fi
          type: switch
          enable: don't use mobile data for files
          disable: allow transfers on mobile data
        - labels: Cache size | Cache limit
          called: cache size | cache limit
          options: 100 MB | 250 MB | 500 MB | 1 GB
        - labels: Clear cache | Delete cached files
          called: cache | temporary files
          asks: remove temporary copies | empty the cache | free the space the app uses | wipe cached documents | flush stored previews
          danger: true
- kind: web browser
  names: Chrome | Firefox | Samsung Internet | Brave | Edge | Opera
  called: browser | web browser | internet
  item: page | site | tab
  items: Wikipedia | BBC News | Weather forecast | Easy pancake recipe | Train times | Stack Overflow | City library | How to tie a tie | Football scores | Cheap flights | Movie showtimes | Hiking trails near me
  details: en.wikipedia.org | Visited today | Secure connection | bbc.com | Opened 2 hours ago
  searches: weather tomorrow | pizza near me | world news | flight status | how to boil an egg
  create:
    labels: Add bookmark | New bookmark | Add shortcut
    icons: bookmark_add
    asks: save a website for later | create a bookmark | add a site to my favourites | keep a web address | enter a new favourite site
  fields:
    - labels: Name | Title
      called: name | title
      holds: item
    - labels: URL | Address
      called: url | web address
      holds: url
    - labels: Folder | Save in
      called: folder | bookmark folder
      options: Mobile bookmarks | Bookmarks bar | Other bookmarks
  sections:
    - labels: Bookmarks | Favorites
      icons: star | bookmarks
      asks: see my saved sites | open the bookmark list | find a page I favourited | view your favourite websites | go to the sites I kept
    - labels: History | Browsing history
      icons: history
      asks: see the sites I visited | find a page from yesterday | check where I have been online | view my browsing record | look up something I read earlier
    - labels: Downloads | Downloaded files
      icons: download
      asks: see the files I saved from the web | check download progress | find the PDF I just got | open the download list | view what I downloaded
    - labels: Tabs | Open tabs | Switch tabs
      icons: tab
      asks: see all open pages | switch to another tab | show the tab overview | check what I have open | bring up the tab switcher
    - labels: Reading list | Saved pages
      icons: chrome_reader_mode
      asks: see articles I kept for later | open offline pages | view my read-later list | find a story I meant to read | go to the reading list
    - labels: Extensions | Add-ons
      icons: extension
      asks: manage my add-ons | see installed plugins | find an ad blocker to add | open the extensions page | check browser add-ons
    - labels: Recent tabs | Synced tabs
      icons: devices
      asks: see tabs from my laptop | find a tab I just closed | view pages open on other devices | continue from my computer | show recently closed pages
  commands:
    - labels: New tab | Open new tab
      icons: add
      asks: open a blank page | start another tab | browse in a fresh tab | get an empty tab | add one more tab
    - labels: New Incognito tab | New private tab | Secret mode
      icons: visibility_off
      asks: browse privately | go incognito | surf without saving history | open a private window | look something up without a trace
    - labels: Reload | Refresh
      icons: refresh
      asks: load the page again | refresh this site | get the latest version of the page | retry loading | update what is shown
    - labels: Find in page | Find on page
      icons: find_in_page
      asks: look for a word on this page | locate some text in the article | search within the site I'm on | spot a phrase here | find where it mentions something
    - labels: Desktop site | Request desktop site
      icons: desktop_windows
      asks: show the computer version | load the full website | leave the mobile layout | view it as on a PC | switch to desktop mode
    - labels: Reader view | Reading mode
      icons: article
      asks: show just the article text | strip away the clutter | simplify the page | read without distractions | switch to the clean view
    - labels: Delete browsing data | Clear browsing data
      icons: delete
      asks: wipe my history and cookies | erase my tracks | clear the browser cache | remove the record of sites I visited | forget what I browsed
      danger: true
    - labels: Close all tabs | Close tabs
      icons: tab_close
      asks: shut every open page | get rid of all my tabs | close everything | clear the tab list | dismiss all the tabs
  item-commands:
    - labels: Translate | Translate page
      icons: translate
      asks: show {item} in English | translate {item} | read {item} in my language | change the language of {item} | get a translation of {item}
    - labels: Add to Home screen | Install
      icons: add_to_home_screen
      asks: put {item} on my launcher | make an icon for {item} | install {item} as an app | create a home screen shortcut to {item} | reach {item} from my home screen
    - labels: Copy link | Copy link address
      icons: link
      asks: copy the URL of {item} | grab the address of {item} | put the link to {item} on the clipboard | get the link for {item} | copy where {item} points
    - labels: Download page | Save for offline
      icons: download
      asks: keep {item} to read offline | save a copy of {item} | download {item} | store {item} on my phone | make {item} readable without internet
  facts: Address | Last visited | Connection | Cookies | Trackers blocked
  settings:
    - labels: Privacy and security | Privacy
      called: privacy settings | security options
      rows:
        - labels: Block third-party cookies | Block cross-site cookies
          called: third-party cookie blocking | cross-site cookie blocking
          type: switch
          enable: stop other sites leaving cookies
          disable: accept cookies from other sites
        - labels: Send a "Do Not Track" request | Do Not Track
          called: do not track | the no-tracking request
          type: switch
          enable: ask sites not to follow me
          disable: stop sending the no-tracking request | don't bother asking sites not to follow me
        - labels: Always use secure connections | HTTPS-Only Mode
          called: HTTPS-only mode | secure connections
          type: switch
          enable: only load encrypted sites
          disable: allow unencrypted sites
    - labels: Site settings | Site permissions
      called: site settings | website permissions
      rows:
        - labels: JavaScript | Allow JavaScript
          called: javascript | scripts
          type: switch
          enable: let sites run scripts
          disable: stop sites running scripts
        - labels: Block pop-ups | Pop-up blocker
          called: pop-up blocker | blocking pop-ups
          type: switch
          enable: stop windows from popping up
          disable: let sites open pop-ups
        - labels: Default zoom | Text scaling
          called: page zoom | text scaling
          type: slider
    - labels: General | Basics
      called: general settings | basic options
      rows:
        - labels: Search engine | Default search engine
          called: search engine | search provider
          options: Google | Bing | DuckDuckGo | Ecosia
        - labels: Toolbar position | Address bar
          called: address bar position | toolbar location
          options: Top | Bottom
        - labels: Homepage | Start page
          called: homepage | start page
          asks: change the page that opens first | set my home page | choose the starting site | pick what loads at launch | edit the home address
- kind: password manager
  names: Bitwarden | 1Password | LastPass | Dashlane | Proton Pass | KeePassDX
  called: password manager | passwords | vault
  item: login | entry
  items: Personal email | Online banking | Netflix | Home Wi-Fi | Work laptop | Amazon | Electric company | Library account | Airline miles | Router admin | Student portal | Gym membership
  details: user@example.com | Last used yesterday | Weak password | 2FA enabled | Shared with family
  searches: bank | email | wifi | netflix | work
  create:
    labels: Add item | New login | Add password
    icons: add
    asks: save a new password | store a login | add an account to the vault | enter new credentials | keep the sign-in for a site
  fields:
    - labels: Item name | Title
      called: name | title
      holds: item
    - labels: Username | Email or username
      called: username | login email
      holds: email
    - labels: Website | URL
      called: website | site address
      holds: url
    - labels: Folder | Vault
      called: folder | vault
      options: Personal | Work | Family | Finance
  sections:
    - labels: My vault | All items
      icons: lock
      asks: see all my passwords | open the vault | browse saved logins | show everything I stored | go to the full list of entries
    - labels: Generator | Password generator
      icons: autorenew
      asks: come up with a strong password | make a random passphrase | open the generator | get a secure password suggestion | invent a new password for me
    - labels: Cards | Payment cards
      icons: credit_card
      asks: see my saved credit cards | look up a card number | open stored payment details | view the debit cards | go to my bank cards
    - labels: Secure notes | Notes
      icons: sticky_note_2
      asks: see my encrypted notes | open private memos | read a secret note | view protected text | go to secure notes
    - labels: Identities | Personal info
      icons: badge
      asks: see my saved addresses | open my identity details | view the form-filling profiles | check my stored passport info | go to identities
    - labels: Watchtower | Password health | Security dashboard
      icons: shield
      asks: find my weak passwords | see which passwords I reused | check my security score | audit the vault | review at-risk logins
    - labels: Authenticator | Verification codes
      icons: timer
      asks: get my two-factor code | see the one-time codes | open the 2FA list | find the six digit number | view TOTP tokens
  commands:
    - labels: Lock now | Lock vault
      icons: lock
      asks: lock up my passwords | secure the vault right away | close the vault | make it ask for the master password | lock the app
    - labels: Sync now | Sync vault
      icons: sync
      asks: fetch changes from my other devices | refresh the vault | update my passwords from the server | pull in the newest logins | synchronise everything
    - labels: Import items | Import passwords
      icons: download
      asks: bring in passwords from my browser | load logins from a CSV | move over from another manager | import my old vault | add entries from a file
    - labels: Export vault | Export
      icons: upload
      asks: save my passwords to a file | make a backup of the vault | download all my logins | get a CSV of my entries | take my data out
    - labels: Emergency access | Trusted contacts
      icons: emergency
      asks: let someone in if something happens to me | name a trusted person | set up emergency access | give my partner a way in | choose who inherits my vault
    - labels: Dark web monitoring | Breach scan
      icons: travel_explore
      asks: check if my email was leaked | scan for data breaches | see if I have been exposed | look for my details on the dark web | run a leak check
  item-commands:
    - labels: Copy password | Copy
      icons: content_copy
      asks: copy the password for {item} | put the secret for {item} on the clipboard | grab my {item} password | get the password of {item} ready to paste | copy the passphrase in {item}
    - labels: Copy username | Copy email
      icons: person
      asks: copy the login name for {item} | grab the user ID of {item} | put the username of {item} on the clipboard | copy the email used for {item} | get the account name for {item}
    - labels: Show password | Reveal
      icons: visibility
      asks: let me see the password for {item} | unmask {item} | reveal the hidden characters in {item} | display the password of {item} | uncover {item}
    - labels: Launch | Open website
      icons: open_in_new
      asks: go to the site for {item} | visit {item} in the browser | open the sign-in page of {item} | launch {item} | take me to the website of {item}
    - labels: Delete | Move to trash
      icons: delete
      asks: remove {item} from the vault | erase {item} | forget {item} | get rid of {item} | discard the entry for {item}
      danger: true
  facts: Username | Website | Password strength | Last modified | Folder
  settings:
    - labels: Account security | Unlock options
      called: security settings | unlock options
      rows:
        - labels: Unlock with biometrics | Fingerprint unlock
          called: biometric unlock | fingerprint unlock
          type: switch
          enable: open the vault with my finger
          disable: stop using my fingerprint to get in
        - labels: Vault timeout | Auto-lock
          called: auto-lock time | vault timeout
          options: Immediately | 1 minute | 15 minutes | On app restart
        - labels: Allow screen capture | Allow screenshots
          called: screenshots | screen capture
          type: switch
          enable: let me take screenshots here
          disable: block screenshots of the vault
        - labels: Change master password | Master password
          called: master password | main password
          asks: set a new master password | replace the password for my vault | update my main password | pick a different unlock password | change the one password I remember
    - labels: Autofill | Auto-fill services
      called: autofill settings | form filling
      rows:
        - labels: Autofill service | Fill in apps
          called: autofill | automatic filling
          type: switch
          enable: fill in my logins for me
          disable: stop filling in logins
        - labels: Ask to add login | Offer to save passwords
          called: save prompts | offering to save passwords
          type: switch
          enable: prompt me to keep new logins
          disable: stop asking to save logins
        - labels: Clear clipboard | Clipboard timeout
          called: clipboard timeout | clipboard clearing
          options: Never | 30 seconds | 1 minute | 5 minutes
- kind: VPN
  names: NordVPN | ExpressVPN | Proton VPN | Surfshark | Mullvad VPN | Windscribe
  called: VPN | private network | VPN client
  item: server | location
  items: United States | United Kingdom | Germany | Japan | Canada | Netherlands | Switzerland | Australia | Singapore | France | Sweden | Brazil
  details: 24 ms | Load 38% | 5 cities | Recommended | Optimized for streaming
  searches: London | Japan | streaming | New York | P2P
  create:
    labels: Create profile | New profile
    icons: add
    asks: save my own connection setup | make a connection preset | add a custom profile | set up a profile for streaming | store a server and protocol combination
  fields:
    - labels: Profile name | Name
      called: name | profile name
      holds: item
    - labels: Country | Location
      called: country | location
      options: United States | Germany | Japan | Canada
    - labels: Protocol | Connection type
      called: protocol | connection type
      options: WireGuard | OpenVPN | IKEv2
  sections:
    - labels: Countries | Locations | All servers
      icons: public
      asks: see where I can connect | browse the server list | choose another country | view all locations | change my virtual location
    - labels: Favorites | Favorite locations
      icons: star
      asks: see my saved servers | open starred locations | view the countries I marked | go to favourites | show my preferred servers
    - labels: Recents | Recent connections
      icons: history
      asks: see servers I used lately | find the last location I was on | view past connections | check where I connected before | open the recent list
    - labels: Specialty servers | Secure Core | Multi-hop
      icons: security
      asks: route through two servers | see the double VPN options | browse special-purpose servers | find obfuscated servers | view the extra secure locations
    - labels: Statistics | Usage
      icons: bar_chart
      asks: check how much data I used | see my time protected | view traffic numbers | look at connection stats | show my weekly usage
    - labels: Threat Protection | NetShield | CleanWeb
      icons: shield
      asks: see blocked ads and trackers | open malware protection | check what threats were stopped | manage the ad blocker | view web protection
  commands:
    - labels: Quick Connect | Connect
      icons: power_settings_new
      asks: turn the VPN on | protect my connection | hop on the fastest server | hide my IP address | start the tunnel
    - labels: Disconnect | Stop VPN
      icons: link_off
      asks: turn the VPN off | go back to my normal connection | end the session | drop the tunnel | stop using the VPN
    - labels: Pause | Snooze VPN
      icons: pause
      asks: take a five minute break from the VPN | suspend protection briefly | pause the connection | switch off for a short while | snooze the tunnel
    - labels: Reconnect | Rotate IP
      icons: refresh
      asks: get a new IP address | restart the connection | connect again | refresh my session | cycle to a fresh address
    - labels: Speed test | Test speed
      icons: speed
      asks: measure how fast the servers are | check my connection speed | run a bandwidth test | see my download rate | compare server latency
    - labels: DNS leak test | Leak check
      icons: policy
      asks: see if my real address is leaking | check that I am really hidden | test for DNS leaks | verify my privacy | make sure nothing gets exposed
  item-commands:
    - labels: Connect | Connect to server
      icons: power_settings_new
      asks: connect through {item} | switch to {item} | route my traffic via {item} | browse from {item} | use {item} now
    - labels: Add to favorites | Favorite
      icons: star
      asks: star {item} | save {item} for next time | make {item} a favourite | bookmark {item} | keep {item} in my shortlist
    - labels: Set as default | Default connection
      icons: check_circle
      asks: always start with {item} | make {item} my usual choice | use {item} by default | have quick connect pick {item} | prefer {item} from now on
    - labels: View cities | Show servers
      icons: expand_more
      asks: see the cities in {item} | list individual servers for {item} | expand {item} | pick a region of {item} | browse the options within {item}
  facts: IP address | Latency | Server load | Protocol | Connected for
  settings:
    - labels: Connection | VPN settings
      called: connection settings | VPN options
      rows:
        - labels: Kill switch | Network Lock
          called: kill switch | network lock
          summary: Block internet if the VPN drops
          type: switch
          enable: cut the internet if the VPN fails
          disable: stay online when the VPN drops
        - labels: Protocol | VPN protocol
          called: protocol | tunnel type
          options: Automatic | WireGuard | OpenVPN (UDP) | OpenVPN (TCP)
        - labels: Allow LAN connections | Local network sharing
          called: LAN access | local network access
          type: switch
          enable: let me reach my printer while connected
          disable: block devices on my local network
        - labels: Split tunneling | Bypass VPN
          called: split tunnelling | app exclusions
          asks: let some apps skip the VPN | choose which apps use the tunnel | exclude my banking app | pick apps that go direct | set up split tunnelling
    - labels: Auto-connect | Automatic connection
      called: auto-connect settings | automatic connection
      rows:
        - labels: Connect on startup | Start on boot
          called: connecting at startup | start on boot
          type: switch
          enable: protect me as soon as the phone starts
          disable: don't start with the phone
        - labels: On unsecured Wi-Fi | Public Wi-Fi protection
          called: public wifi protection | connecting on open networks
          type: switch
          enable: always protect me on public hotspots
          disable: stop protecting me on public Wi-Fi | don't connect by itself on open hotspots
        - labels: On mobile networks | On cellular
          called: auto-connect on mobile data | cellular protection
          type: switch
          enable: protect me on mobile networks | connect by itself when I'm on data
          disable: don't connect on mobile networks | leave cellular unprotected
- kind: app store
  names: Play Store | Galaxy Store | F-Droid | Aurora Store | AppGallery | Amazon Appstore
  called: app store | store | app market
  item: app | game
  items: Spotify | Duolingo | Minecraft | VLC | Telegram | Candy Crush Saga | Canva | Strava | Firefox | Subway Surfers | Pinterest | Shazam
  details: 4.6 stars, 85 MB | Installed | Update available | Contains ads | In-app purchases
  searches: photo editor | puzzle games | podcast player | budget tracker | offline maps
  sections:
    - labels: Games | Play games
      icons: sports_esports
      asks: find something to play | browse the games | see new mobile games | open the gaming tab | look for a fun game
    - labels: Top charts | Most popular
      icons: leaderboard
      asks: see the most downloaded apps | check what is trending | view the rankings | show the best sellers | find the number one app
    - labels: Categories | Browse categories
      icons: category
      asks: browse apps by type | see the different genres | look through app topics | open the category list | explore by subject
    - labels: Manage apps & device | My apps | Installed
      icons: apps
      asks: see what I have installed | manage the apps on my phone | view my app library | check which apps take up space | list everything I downloaded
    - labels: Updates | Pending downloads
      icons: update
      asks: see which apps have new versions | check for updates | view what needs updating | open the pending list | find outdated apps
    - labels: Wishlist | Saved
      icons: bookmark
      asks: see apps I saved for later | open my wish list | view what I wanted to get | check the games I bookmarked | go to saved apps
    - labels: Payments & subscriptions | Subscriptions
      icons: credit_card
      asks: see what I'm paying for | manage recurring charges | check my purchase history | view billing methods | find a subscription to cancel
    - labels: Kids | Family
      icons: child_care
      asks: find apps for children | browse child-friendly games | see teacher approved picks | open the family section | get something for my toddler
  commands:
    - labels: Update all | Install all updates
      icons: system_update
      asks: bring every app up to date | get all the new versions | update everything | run all pending updates | upgrade my apps in one go
    - labels: Redeem code | Redeem gift card
      icons: redeem
      asks: use a gift card | enter a promo code | cash in my voucher | add credit with a code | claim a coupon
    - labels: Play Protect | Scan apps
      icons: verified_user
      asks: check my apps for malware | run a safety scan | see if any app is harmful | verify installed apps | look for dangerous software
    - labels: Play Points | Rewards
      icons: loyalty
      asks: check my points balance | see the perks I earned | spend my store points | open the rewards programme | view my loyalty level
    - labels: Share apps | Send apps nearby
      icons: share
      asks: give an app to a friend nearby | transfer apps without internet | beam an app to another phone | receive apps from someone | pass on an installed app
    - labels: Cancel all | Stop downloads
      icons: close
      asks: stop everything that is downloading | abort the running updates | cancel the queue | halt all installs | quit downloading
  item-commands:
    - labels: Install | Get | Download
      icons: download
      asks: put {item} on my phone | download {item} | get {item} | add {item} to this device | install {item} now
    - labels: Uninstall | Remove
      icons: delete
      asks: take {item} off my phone | delete {item} | get rid of {item} | remove {item} from the device | uninstall {item}
      danger: true
    - labels: Write a review | Rate this app
      icons: rate_review
      asks: give {item} some stars | say what I think of {item} | rate {item} | leave feedback on {item} | review {item}
    - labels: Add to wishlist | Save for later
      icons: bookmark_add
      asks: remember {item} for later | put {item} on my wish list | bookmark {item} | save {item} without installing | keep {item} in mind
    - labels: Data safety | App permissions
      icons: privacy_tip
      asks: see what data {item} collects | check the permissions of {item} | find out what {item} can access | read the privacy details of {item} | learn what {item} shares about me
  facts: Version | Downloads | Download size | Rating | Updated on | Offered by
  settings:
    - labels: Network preferences | Download settings
      called: network preferences | download settings
      rows:
        - labels: Auto-update apps | Automatic updates
          called: auto-update | automatic app updates
          options: Over any network | Over Wi-Fi only | Don't auto-update apps
        - labels: App download preference | Download over
          called: download preference | download network
          options: Any network | Wi-Fi only | Ask me every time
        - labels: Auto-play videos | Autoplay trailers
          called: video autoplay | trailer autoplay
          type: switch
          enable: play trailers by themselves
          disable: stop trailers from starting on their own
    - labels: Purchase verification | Authentication
      called: purchase verification | purchase security
      rows:
        - labels: Biometric verification | Fingerprint for purchases
          called: fingerprint for purchases | biometric verification
          type: switch
          enable: confirm purchases with my finger
          disable: stop verifying with biometrics | don't ask for my finger when I buy
        - labels: Verification frequency | Require authentication
          called: verification frequency | how often to verify
          options: Always | Every 30 minutes | Never
        - labels: Parental controls | Content restrictions
          called: parental controls | age restrictions
          type: switch
          enable: restrict what my kids can download
          disable: lift the age limits
