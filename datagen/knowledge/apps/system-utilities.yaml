# System utility apps: their names, controls and the ways people ask for them. Model-labelled.
- kind: launcher
  names: Lawnchair | KISS Launcher | Nova Launcher | Olauncher
  called: launcher | home screen
  item: shortcut | app
  items: Camera | Clock | Firefox | Maps | Phone | Gallery | Signal | Calendar | Files | Music | Weather | Notes
  details: In dock | Hidden | Page 2 | Work profile | Used today
  searches: camera | browser | bank | mail | games
  facts: Version | Package | Installed
  sections:
    - labels: Widgets | Add widget
      icons: widgets
      asks: browse the widgets | put a clock on my home screen | open the widget picker | see available gadgets | place a weather panel
    - labels: Wallpaper | Wallpaper & style
      icons: wallpaper
      asks: change the background | pick a new wallpaper | set a backdrop photo | swap the home picture | view wallpapers
    - labels: App drawer | All apps
      icons: apps
      asks: see everything installed | open the drawer | list my apps | show every program | view the full app list
    - labels: Hidden apps | Private space
      icons: visibility_off
      asks: see apps I hid | view concealed icons | open the private area | check what is hidden | find my secret apps
    - labels: Gestures | Swipe actions
      icons: gesture
      asks: set what double tap does | edit the gestures | configure swiping | change the pinch action | assign a swipe
    - labels: Icon packs | Icon style
      icons: palette
      asks: change how icons look | choose an icon theme | browse installed packs | restyle my icons | apply another icon set
  commands:
    - labels: Set as default | Default launcher
      asks: make this my main launcher | use it as the home app | replace the stock launcher | make it the default | always start with this launcher
    - labels: Lock layout | Lock home screen
      icons: lock
      asks: stop icons from moving | freeze the layout | prevent accidental rearranging | lock my desktop | keep icons in place
    - labels: Add page | New screen
      icons: add
      asks: get another home page | add a blank screen | make room for more icons | extend the desktop | insert a page
    - labels: New folder | Create folder
      icons: create_new_folder
      asks: group some apps | make a folder | bundle icons together | start an app group | add an empty folder
    - labels: Restart launcher | Reload
      icons: restart_alt
      asks: relaunch the home screen | restart it | refresh the launcher | reload the desktop | reboot the home app
    - labels: Reset layout | Clear home screen
      asks: wipe my arrangement | restore the original layout | remove all icons | start the desktop over | reset icon positions
      danger: true
  item-commands:
    - labels: App info | Details
      icons: info
      asks: see details of {item} | view info on {item} | check permissions of {item} | open the system page for {item} | learn about {item}
    - labels: Add to dock | Pin
      icons: push_pin
      asks: dock {item} | put {item} in the bottom row | keep {item} handy | pin {item} down | move {item} to the dock
    - labels: Hide | Hide app
      asks: conceal {item} | keep {item} out of sight | hide {item} from the drawer | make {item} invisible | stop listing {item}
    - labels: Uninstall | Remove app
      icons: delete
      asks: get rid of {item} | delete {item} from the phone | uninstall {item} | take {item} off my device | remove {item} for good
      danger: true
  settings:
    - labels: Home screen | Desktop
      called: home screen options | desktop settings
      rows:
        - labels: Grid size | Grid
          called: grid | rows and columns
          options: 4x4 | 4x5 | 5x5
        - labels: Icon size | Icon scale
          called: icon size | size of icons
          type: slider
        - labels: Show labels | Icon labels
          called: app names | text under icons
          type: switch
          enable: label the icons | put names under my apps
          disable: leave icons unlabelled | hide the app names
    - labels: Dock | Favourites bar
      called: dock options | bottom bar
      rows:
        - labels: Search bar | Show search
          called: search box | dock search
          type: switch
          enable: let me search from the home screen | give me a box to look things up
          disable: remove the bar for searching | I don't need the lookup box
        - labels: Dock icons | Columns
          called: dock slots | icon count
          options: 4 | 5 | 6
        - labels: Opacity | Background opacity
          called: transparency | dock opacity
          type: slider
- kind: firewall
  names: NetGuard | AFWall+ | Rethink | Blokada
  called: firewall | network blocker
  item: rule | filter
  items: Block trackers | Chrome | Play services | Night rule | Allow LAN | Games | Ad servers | YouTube | Telemetry | Port 443 | Work apps | Maps
  details: Blocked | Wi-Fi only | 214 attempts | Allowed | System app
  searches: ads | google | dns | port | system
  facts: Data sent | Data received | Last attempt
  create:
    labels: Add rule | New rule
    icons: add
    asks: create a rule | block a new address | write a custom filter | set up another restriction | define a rule
  fields:
    - labels: Rule name | Name
      called: name | title
      holds: item
    - labels: Domain | Host
      called: domain | address
      holds: url
  sections:
    - labels: Log | Traffic log
      icons: list
      asks: see recent connections | view the logs | check what got blocked | inspect network activity | show access attempts
    - labels: Blocklists | Hosts files
      icons: block
      asks: manage ad lists | choose tracker lists | open the blocklists | see hosts sources | view filter subscriptions
    - labels: Allowlist | Exceptions
      icons: check_circle
      asks: see trusted sites | view allowed domains | open the whitelist | manage exceptions | check what is never blocked
    - labels: DNS | Resolver
      icons: dns
      asks: change the name server | open DNS options | pick a resolver | switch to Cloudflare | set up encrypted lookups
    - labels: Statistics | Stats
      icons: bar_chart
      asks: see blocking totals | view traffic charts | check the stats | show top domains | see the numbers
    - labels: Port forwarding | Forwarding
      icons: swap_horiz
      asks: redirect a port | view forwarded ports | set up forwarding | map a port | route traffic elsewhere
  commands:
    - labels: Start | Enable firewall
      icons: shield
      asks: turn protection on | begin filtering | activate the firewall | start blocking | protect my phone
    - labels: Pause | Snooze
      icons: pause
      asks: suspend protection briefly | stop filtering for a while | pause the firewall | take a short break | let traffic through for now
    - labels: Lockdown | Block all
      icons: lock
      asks: cut off all traffic | lock the network down | deny every connection | take every app offline | block everything
    - labels: Apply rules | Apply
      icons: check
      asks: put my changes into effect | apply the changes | commit the rules | enforce the new setup | load the edited rules
    - labels: Export rules | Export
      icons: upload
      asks: save rules to a file | back up my filters | export the configuration | keep a copy of rules | write out my setup
    - labels: Clear log | Delete logs
      icons: delete_sweep
      asks: erase connection history | empty the log | wipe logged traffic | remove old entries | purge the records
      danger: true
  item-commands:
    - labels: Block Wi-Fi | Deny Wi-Fi
      icons: wifi_off
      asks: keep {item} off wireless | cut wifi for {item} | deny {item} the WLAN | stop {item} using wifi | block wireless for {item}
    - labels: Block mobile data | Deny cellular
      asks: keep {item} off cellular | stop {item} using my data plan | cut 4G for {item} | deny {item} mobile internet | block data for {item}
    - labels: Allow | Unblock
      asks: let {item} through | permit {item} | unblock {item} | give {item} access | trust {item}
    - labels: Notify on access | Alert
      icons: notifications
      asks: warn me when {item} connects | get alerts for {item} | notify me about {item} | tell me if {item} goes online | watch {item}
  settings:
    - labels: Defaults | Default policy
      called: default behaviour | defaults
      rows:
        - labels: Block roaming | Deny when roaming
          called: roaming block | blocking abroad
          type: switch
          enable: keep apps blocked while I roam | allow no data when I'm abroad
          disable: stop blocking apps when I roam | let data through abroad
        - labels: Block new apps | Deny on install
          called: new app blocking | blocking fresh installs
          type: switch
          enable: have new apps blocked | keep fresh installs offline
          disable: stop blocking new apps | let fresh installs go online
        - labels: Mode | Filter mode
          called: mode | policy
          options: Whitelist | Blacklist
    - labels: Advanced | Expert
      called: advanced options | expert settings
      rows:
        - labels: Start on boot | Autostart
          called: autostart | launch at startup
          type: switch
          enable: have it started when the phone boots | launch by itself after a restart
          disable: don't start when the phone boots | I'll launch it myself after a restart
        - labels: Manage system apps | Show system apps
          called: system apps | built-in apps
          type: switch
          enable: have system apps managed too | include the preinstalled ones
          disable: stop managing system apps | leave the preinstalled ones alone
        - labels: IPv6 | IPv6 support
          called: IPv6 | IPv6 filtering
          type: switch
          enable: handle IPv6 traffic too | support the newer internet protocol
          disable: ignore IPv6 traffic | stick to IPv4
- kind: backup tool
  names: Neo Backup | Swift Backup | Seedvault | SMS Backup & Restore
  called: backup | restore
  item: backup | snapshot
  items: Full backup | Messages | Call logs | Before update | Weekly apps | Photos | Contacts | Old phone | Wi-Fi networks | Game saves | Nightly | Documents
  details: 1.2 GB | Yesterday | Encrypted | 48 apps | Failed
  searches: sms | photos | weekly | apk | contacts
  facts: Size | Created | Location
  create:
    labels: New backup | Set up a backup
    icons: add
    asks: create a backup | make a safety copy | configure a new snapshot | add a backup job | protect more data
  fields:
    - labels: Backup name | Name
      called: name | label
      holds: item
    - labels: Destination | Save to
      called: destination | location
      options: Phone | SD card | Nextcloud
  sections:
    - labels: Schedules | Scheduler
      icons: schedule
      asks: automate my backups | see planned runs | open the schedule | set up nightly copies | check when it runs
    - labels: Storage | Locations
      icons: storage
      asks: see where copies go | check space left | view storage | manage destinations | choose the target folder
    - labels: History | Logs
      icons: history
      asks: see past runs | check for errors | view the history | read the log | find why it failed
    - labels: Apps | Installed apps
      icons: apps
      asks: choose apps to save | list my applications | view app backups | see unsaved apps | go to apps
    - labels: Cloud | Cloud sync
      icons: cloud
      asks: connect Google Drive | see online copies | open cloud accounts | link Dropbox | view remote backups
    - labels: Exclusions | Blocklist
      icons: block
      asks: see what gets skipped | leave out a folder | edit excluded files | manage exclusions | ignore some apps
  commands:
    - labels: Back up now | Run now
      icons: backup
      asks: save everything right now | start backing up | run it immediately | copy my data now | trigger a manual run
    - labels: Transfer | Move to new phone
      asks: send data to another phone | migrate my stuff | start a transfer | switch devices | move everything over
    - labels: Import | Open archive
      icons: file_open
      asks: load an existing archive | import a zip | bring in an old file | pick an archive | read a backup file
    - labels: Recovery code | Show key
      icons: key
      asks: see my recovery words | view the secret phrase | show the decryption key | check my code | reveal the key
    - labels: Clean up | Delete old backups
      icons: delete_sweep
      asks: remove outdated copies | free some space | prune old snapshots | clean out leftovers | purge stale backups
      danger: true
    - labels: Rescan | Refresh
      icons: refresh
      asks: look for backups again | reload the list | scan the folder again | refresh the view | find missing archives
  item-commands:
    - labels: Restore | Recover
      icons: restore
      asks: bring back {item} | recover {item} | roll back to {item} | restore my data from {item} | put {item} back
    - labels: Verify | Check integrity
      asks: test {item} for damage | verify {item} | make sure {item} is intact | validate {item} | see if {item} is corrupt
    - labels: Protect | Keep forever
      icons: lock
      asks: never expire {item} | protect {item} | keep {item} permanently | save {item} from cleanup | lock {item}
    - labels: Browse | View contents
      asks: look inside {item} | see what {item} holds | browse {item} | list files in {item} | explore {item}
  settings:
    - labels: Conditions | Constraints
      called: run conditions | constraints
      rows:
        - labels: Only while charging | Require charger
          called: charging requirement | charger-only runs
          type: switch
          enable: wait for the charger | run only when plugged in
          disable: don't wait for the charger | let it run on battery too
        - labels: Wi-Fi only | Unmetered only
          called: wifi-only uploads | wifi restriction
          type: switch
          enable: wait until I'm on wifi | never use my mobile data
          disable: don't wait for wifi | use mobile data as well
        - labels: Frequency | Repeat
          called: frequency | interval
          options: Daily | Weekly | Monthly
    - labels: Archive | Format
      called: archive options | file format
      rows:
        - labels: Encrypt | Encryption
          called: encryption | password protection
          type: switch
          enable: keep everything encrypted | lock my data with a password
          disable: stop encrypting | store my data without a password
        - labels: Compression | Compression level
          called: compression | zip level
          type: slider
        - labels: Revisions | Copies to keep
          called: revisions | kept versions
          options: 1 | 3 | 10
- kind: torrent client
  names: LibreTorrent | Flud | BiglyBT | Transdroid
  called: torrent | BitTorrent
  item: torrent | download
  items: Debian 12 | Ubuntu ISO | Big Buck Bunny | Sintel | Fedora Live | Wikipedia dump | Arch Linux | LibreOffice | Tears of Steel | Linux Mint | Map extract | Tails
  details: Seeding | 64% done | 2.1 MB/s | 12 peers | Stalled
  searches: linux | iso | film | archive | audio
  facts: Ratio | Seeds | ETA | Size
  create:
    labels: Add torrent | Add link
    icons: add
    asks: paste a magnet link | start a new download | add a torrent | fetch from a URL | enter an info hash
  fields:
    - labels: Name | Torrent name
      called: name | title
      holds: item
    - labels: Link | Magnet URL
      called: link | magnet
      holds: url
  sections:
    - labels: Downloading | Active
      icons: download
      asks: see what is in progress | view running transfers | show active torrents | check current downloads | list unfinished ones
    - labels: Finished | Completed
      icons: done
      asks: see what is done | view completed files | show finished torrents | find what I downloaded | list the ready ones
    - labels: Seeding | Uploading
      icons: upload
      asks: see what I am sharing | view seeded torrents | check my uploads | show seeds | list what others get from me
    - labels: Queued | Waiting
      icons: queue
      asks: see what is next | open the queue | view pending ones | show waiting torrents | check the backlog
    - labels: Feeds | RSS
      icons: rss_feed
      asks: see my subscriptions | open RSS channels | view feeds | set up auto downloads | check new releases
    - labels: Session stats | Statistics
      icons: bar_chart
      asks: see total traffic | check my overall ratio | view statistics | show session totals | see data transferred
  commands:
    - labels: Pause all | Stop all
      icons: pause
      asks: halt every transfer | pause everything | put downloads on hold | stop all activity | freeze the list
    - labels: Resume all | Start all
      icons: play_arrow
      asks: continue every transfer | resume everything | get downloads going again | unpause them all | restart paused ones
    - labels: Speed limit | Throttle
      icons: speed
      asks: cap the bandwidth | slow downloads down | limit the speed | set a maximum rate | throttle transfers
    - labels: Open file | From file
      icons: folder_open
      asks: pick a .torrent file | load one from storage | browse for a file | use a local torrent | choose a saved file
    - labels: Sort | Sort by
      icons: sort
      asks: order by size | change the sorting | arrange by progress | reorder the list | put newest first
    - labels: Shutdown | Exit
      icons: power_settings_new
      asks: quit the client | close the app fully | shut it down | exit completely | end the background service
  item-commands:
    - labels: Force recheck | Verify data
      asks: recheck {item} | verify {item} | test {item} for corruption | hash check {item} | validate the pieces of {item}
    - labels: Trackers | Edit trackers
      asks: see trackers of {item} | add a tracker to {item} | view announce URLs for {item} | edit servers of {item} | check who tracks {item}
    - labels: Move storage | Set location
      icons: drive_file_move
      asks: relocate {item} | move {item} to the SD card | change the folder of {item} | store {item} elsewhere | set where {item} goes
    - labels: Remove | Delete
      icons: delete
      asks: get rid of {item} | drop {item} | delete {item} | erase {item} | take {item} off the list
      danger: true
  settings:
    - labels: Network | Connection
      called: network options | connection settings
      rows:
        - labels: DHT | Enable DHT
          called: DHT | trackerless discovery
          type: switch
          enable: look for peers over DHT | find peers without a tracker
          disable: stop using DHT | rely on trackers to find peers
        - labels: Random port | Use random port
          called: random port | port randomising
          type: switch
          enable: pick the port randomly | listen somewhere different each time
          disable: stop randomising the port | stick to one fixed port
        - labels: Encryption | Encryption mode
          called: encryption | encrypted peers
          options: Prefer | Require | Off
    - labels: Power | Battery
      called: power options | battery settings
      rows:
        - labels: Keep CPU awake | Wake lock
          called: wake lock | staying awake
          type: switch
          enable: have the CPU kept awake | don't let the processor sleep
          disable: stop keeping the CPU awake | let the processor sleep
        - labels: Quit when done | Auto shutdown
          called: auto exit | closing when finished
          type: switch
          enable: have it quit once everything is done | close the app after the last download
          disable: stop quitting when done | stay open after downloads finish
        - labels: Battery limit | Minimum charge
          called: battery threshold | minimum charge
          type: slider
- kind: terminal
  names: Termux | ConnectBot | JuiceSSH | Termius
  called: terminal | SSH | shell
  item: host | server
  items: Raspberry Pi | Home NAS | Web server | Staging | Router | Build box | Database | VPS | Laptop | Media centre | Bastion | Lab machine
  details: Connected | Port 22 | 2 days ago | Key auth | Never connected
  searches: pi | root | prod | nas | dev
  facts: Address | Port | Last connected
  create:
    labels: New host | Add connection
    icons: add
    asks: add a server | set up an SSH connection | save another machine | create a host | register a remote computer
  fields:
    - labels: Nickname | Alias
      called: nickname | name
      holds: item
    - labels: Port | Port number
      called: port | port number
      holds: number
  sections:
    - labels: Sessions | Terminals
      icons: terminal
      asks: see open shells | switch sessions | view running consoles | list active terminals | return to my shell
    - labels: Keys | Manage pubkeys
      icons: key
      asks: see my SSH keys | open the keychain | manage identities | view public keys | check key pairs
    - labels: Snippets | Scripts
      icons: code
      asks: see saved commands | open my scripts | view snippets | find a stored one-liner | browse macros
    - labels: SFTP | File transfer
      icons: folder
      asks: browse remote files | upload to the server | open SFTP | transfer a file | copy files across
    - labels: Tunnels | Port forwards
      icons: swap_horiz
      asks: forward a port | view my tunnels | set up tunnelling | see forwarded ports | open a SOCKS proxy
    - labels: Known hosts | Fingerprints
      icons: fingerprint
      asks: see trusted servers | check fingerprints | view known machines | review host signatures | list verified hosts
  commands:
    - labels: New session | Local shell
      asks: open another shell | start a fresh console | get a local prompt | launch a new session | spawn a terminal
    - labels: Keyboard | Toggle keyboard
      icons: keyboard
      asks: bring up the keyboard | hide the keys | let me type | show the on-screen keyboard | toggle typing
    - labels: Paste | Paste text
      icons: content_paste
      asks: insert the clipboard | paste the command | drop in what I copied | put copied text here | paste it in
    - labels: Generate key | New key pair
      asks: make an RSA key | generate a keypair | create an identity | produce a fresh key | get a new ed25519 key
    - labels: Kill process | Terminate
      asks: force the program to stop | kill it | end the stuck command | terminate the job | abort what is running
      danger: true
    - labels: Share transcript | Export output
      icons: share
      asks: send the console output | share the log | export the scrollback | save the transcript | pass on the printed text
  item-commands:
    - labels: Connect | Open shell
      asks: log in to {item} | ssh into {item} | connect to {item} | reach {item} | get a prompt on {item}
    - labels: Disconnect | Close connection
      icons: link_off
      asks: hang up on {item} | leave {item} | disconnect from {item} | drop the link to {item} | end my session on {item}
    - labels: Duplicate | Clone
      icons: content_copy
      asks: copy {item} | clone {item} | make another like {item} | duplicate {item} | use {item} as a template
    - labels: Delete host | Remove
      icons: delete
      asks: forget {item} | remove {item} | delete {item} | erase {item} | get rid of {item}
      danger: true
  settings:
    - labels: Terminal | Emulation
      called: terminal options | console settings
      rows:
        - labels: Font size | Text size
          called: font size | letter size
          type: slider
        - labels: Colour scheme | Colors
          called: colours | palette
          options: Solarized | Dracula | Monokai
        - labels: Audible bell | Bell
          called: bell | beep
          type: switch
          enable: let me hear the bell | make the terminal beep
          disable: silence the bell | no more beeping
    - labels: Connection | SSH
      called: connection options | SSH settings
      rows:
        - labels: Keep alive | Persist connections
          called: keepalive | persistent connections
          type: switch
          enable: have connections kept alive | don't let idle sessions drop
          disable: stop keeping connections alive | let idle sessions drop
        - labels: Compression | Use compression
          called: compression | compressed traffic
          type: switch
          enable: compress the traffic | shrink the data before sending
          disable: stop compressing | send the data at full size
        - labels: Agent forwarding | Forward agent
          called: agent forwarding | auth agent
          type: switch
          enable: have my agent forwarded | let the server use my local keys
          disable: don't forward my agent | keep the server from using my keys
- kind: authenticator
  names: Aegis | FreeOTP | 2FAS | Ente Auth | Authenticator
  called: authenticator | two-factor | 2FA
  item: account | token
  items: GitHub | Google | Dropbox | Amazon | Discord | PayPal | Proton | Reddit | Steam | Microsoft | GitLab | Work VPN
  details: 482 913 | Expires in 12 s | TOTP | Work | Tap to reveal
  searches: google | work | bank | mail | git
  facts: Issuer | Algorithm | Digits | Period
  create:
    labels: Enter manually | Enter a setup key
    icons: edit
    asks: type in a secret | add an account by hand | enter the key myself | set up without the camera | add a token manually
  fields:
    - labels: Issuer | Service
      called: issuer | service
      holds: item
    - labels: Account | Email
      called: login | email
      holds: email
  sections:
    - labels: Codes | Tokens
      icons: pin
      asks: see my one-time passwords | show login codes | view all tokens | get a six digit number | open the code list
    - labels: Groups | Categories
      icons: label
      asks: organise my accounts | view groups | manage categories | see my folders | edit the grouping
    - labels: Backups | Cloud backup
      icons: backup
      asks: keep my vault safe | open backup options | check the last backup | see saved copies | back up my tokens
    - labels: Trash | Recently deleted
      icons: delete
      asks: see removed tokens | open the bin | recover a deleted account | view trashed codes | find what I deleted
    - labels: Audit log | Activity
      icons: history
      asks: see vault events | check failed unlocks | view the audit trail | review activity | see when it was opened
    - labels: Devices | Paired browsers
      icons: devices
      asks: see linked devices | pair my browser | view connected computers | manage pairings | check where I am synced
  commands:
    - labels: Scan QR code | Scan
      icons: qr_code_scanner
      asks: add one with the camera | scan the barcode | read the setup code | capture a QR | point the camera at it
    - labels: Lock | Lock vault
      icons: lock
      asks: secure the vault now | lock the app | close my vault | require the password again | lock it up
    - labels: Import | Import from app
      icons: download
      asks: bring in tokens from Authy | load an export file | import my accounts | migrate from another app | read in old codes
    - labels: Export | Transfer accounts
      icons: upload
      asks: move codes to a new phone | export the vault | save tokens to a file | transfer everything | write out my accounts
    - labels: Sync time | Time correction
      asks: fix codes being rejected | correct the clock | resync the time | repair clock drift | adjust the time offset
    - labels: Reorder | Sort
      icons: sort
      asks: arrange alphabetically | change the order | sort my tokens | put most used first | rearrange the entries
  item-commands:
    - labels: Copy code | Copy
      icons: content_copy
      asks: copy the code for {item} | grab the number for {item} | put {item} on the clipboard | get the OTP of {item} | copy {item}
    - labels: Show QR | View QR code
      icons: qr_code
      asks: display {item} as a barcode | show the QR for {item} | let another phone scan {item} | make {item} scannable | view the QR of {item}
    - labels: Change icon | Icon
      icons: image
      asks: give {item} a logo | change the picture of {item} | pick an icon for {item} | set an image on {item} | swap the logo of {item}
    - labels: Delete | Remove account
      icons: delete
      asks: remove {item} | erase {item} | stop generating codes for {item} | delete {item} | get rid of {item}
      danger: true
  settings:
    - labels: Security | Protection
      called: security options | protection
      rows:
        - labels: Biometric unlock | Fingerprint
          called: fingerprint unlock | biometrics
          type: switch
          enable: let me unlock with biometrics | open with my finger
          disable: stop unlocking with biometrics | don't accept my finger to get in
        - labels: Screen security | Block screenshots
          called: screenshot blocking | screen security
          type: switch
          enable: secure the screen | don't let anything capture the app
          disable: stop securing the screen | let me take screenshots
        - labels: Auto lock | Lock after
          called: auto lock | lock timeout
          options: Immediately | 1 minute | Never
    - labels: Behavior | Code display
      called: behaviour | code options
      rows:
        - labels: Tap to reveal | Hide codes
          called: code hiding | masked digits
          type: switch
          enable: only reveal codes when tapped | keep the digits masked
          disable: show codes without tapping | keep the digits visible
        - labels: Show next code | Upcoming code
          called: next code | upcoming token
          type: switch
          enable: have the next code shown too | let me see which digits come after
          disable: hide the next code | only display the current digits
        - labels: Digit grouping | Group size
          called: digit grouping | number spacing
          options: Two | Three | None
