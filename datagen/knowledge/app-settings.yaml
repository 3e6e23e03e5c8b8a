# Pages that any app's own settings may have, and their rows; model-labelled.
- labels: Appearance | Display | Look and feel | Theme & display | Interface
  called: appearance settings | display options | the look of the app
  summary: Theme, font size, layout | Customize how the app looks
  icons: palette | brush | contrast
  asks: change how the app looks | open the appearance settings | customize the interface | go to the display options | personalize the app's style | see the visual settings
  rows:
    - labels: Theme | App theme | Choose theme
      called: the theme | colour theme | the app's look
      options: Light | Dark | System default
    - labels: Dark mode | Night mode | Dark theme
      called: dark mode | night theme | the dark look
      type: switch
      summary: Easier on the eyes in low light
      enable: make the app dark | switch to a black background
      disable: go back to the light look | make the background white again
    - labels: Accent color | Primary color | Color scheme
      called: accent colour | highlight color | the main colour
      options: Blue | Green | Red | Purple | Orange | Teal
    - labels: Font size | Text size
      called: font size | text size | the size of the letters
      options: Small | Medium | Large | Extra large
    - labels: Font | Typeface | Font family
      called: the font | typeface | lettering style
      options: System | Serif | Sans serif | Monospace
    - labels: Layout | Default view | View mode
      called: the layout | view style
      options: List | Grid | Cards
    - labels: Compact mode | Compact view | Dense layout
      called: compact mode | the dense layout | tight spacing
      type: switch
      summary: Show more items on screen
      enable: fit more on the screen
      disable: give the rows more room
    - labels: Dynamic colors | Material You | Use wallpaper colors
      called: dynamic colours | Material You | wallpaper colours
      type: switch
      enable: match the app to my wallpaper
      disable: stop taking colours from the wallpaper
    - labels: Show thumbnails | Show images in lists | Image previews
      called: thumbnails | preview pictures
      type: switch
      enable: show a picture beside each item
      disable: hide the little pictures
    - labels: App icon | Change app icon
      called: the app icon | launcher icon
      summary: Default
      asks: pick a different launcher icon | change the app's logo on my home screen | choose an alternative icon | see the icon designs | swap the icon
- labels: Notifications | Notification settings | Alerts | Notifications & reminders | Manage notifications
  called: notification settings | alert preferences
  summary: Push, email and reminders | Choose what we notify you about
  icons: notifications | notifications_active
  asks: manage my notifications | choose which alerts I get | open the notification preferences | control when the app pings me | change how I'm notified | go to the alert settings
  rows:
    - labels: Push notifications | Allow notifications | Enable notifications | Show notifications
      called: push notifications | notifications | app alerts
      type: switch
      summary: Receive alerts on this device
      enable: let the app notify me | start getting alerts
      disable: stop the app from notifying me | silence all its alerts
    - labels: Email notifications | Email updates | Emails
      called: email notifications | email alerts | mails from the app
      type: switch
      enable: keep me posted by email
      disable: stop emailing me
    - labels: SMS notifications | Text messages | Text alerts
      called: SMS alerts | text notifications
      type: switch
      enable: send me updates by text
      disable: stop texting me
    - labels: Offers and promotions | Marketing | Deals & offers | Promotional notifications
      called: promotional notifications | marketing messages | deal alerts
      type: switch
      summary: Sales, coupons and special offers
      enable: tell me about deals
      disable: stop sending me promotions | opt out of marketing
    - labels: Newsletter | Weekly digest | Weekly summary
      called: the newsletter | weekly digest
      type: switch
      enable: subscribe me to the weekly roundup
      disable: unsubscribe from the newsletter
    - labels: Daily reminder | Reminders | Remind me every day
      called: daily reminder | reminders | the daily nudge
      type: switch
      enable: nudge me once a day
      disable: stop reminding me
    - labels: Reminder time | Remind me at | Notification time
      called: reminder time | the hour of the reminder
      summary: 8:00 PM | 9:00 AM
      asks: change when I'm reminded | set the hour for the daily nudge | move my reminder to the morning | pick a time for the alert | see what time the reminder comes
    - labels: Recommendations | Suggestions for you | Tips and suggestions
      called: recommendation alerts | suggestions
      type: switch
      enable: send me things I might like
      disable: stop suggesting things to me
    - labels: Quiet hours | Do not disturb | Mute schedule
      called: quiet hours | the do not disturb schedule
      summary: 10:00 PM - 7:00 AM
      asks: keep the app silent at night | set times when I get no alerts | schedule a notification break | choose hours without interruptions | edit my quiet period
    - labels: Show previews | Message preview | Show content in notifications
      called: notification previews | message previews
      type: switch
      enable: show the text inside alerts
      disable: hide what notifications say
    - labels: Badge count | App icon badge | Show unread count
      called: the badge | unread counter
      type: switch
      enable: show a number on the app icon
      disable: take the number off the icon
- labels: Privacy | Privacy settings | Privacy & safety | Data & privacy
  called: privacy settings | privacy controls
  summary: Visibility, blocking, personal data | Control who sees your activity
  icons: lock | privacy_tip | shield_person
  asks: open my privacy settings | control who sees my stuff | manage how my data is used | review the privacy options | go to privacy and safety | keep my information more private
  rows:
    - labels: Private account | Private profile | Make account private
      called: private account | private profile | private mode
      type: switch
      summary: Only people you approve can see your content
      enable: let only approved people see my posts
      disable: make my profile public
    - labels: Show activity status | Online status | Show when you're active
      called: activity status | online status | last seen
      type: switch
      enable: let others see when I'm online
      disable: appear offline | hide when I was last active
    - labels: Read receipts | Send read receipts
      called: read receipts | seen marks | blue ticks
      type: switch
      enable: let people know I've read their messages
      disable: hide that I've read messages
    - labels: Who can message me | Allow messages from | Direct messages
      called: who can message me | message permissions
      options: Everyone | Friends | People I follow | No one
    - labels: Blocked accounts | Blocked users | Block list
      called: blocked users | my blocklist
      summary: 3 accounts
      asks: see who I've blocked | unblock someone | manage the people I banned | view my blacklist | check the list of barred accounts
    - labels: Personalized ads | Ad personalization | Interest-based ads
      called: personalised ads | targeted advertising | ad tracking
      type: switch
      enable: tailor ads to my interests
      disable: stop targeting ads at me
    - labels: Share usage data | Analytics | Send anonymous statistics
      called: analytics | usage statistics | telemetry
      type: switch
      summary: Help us improve the app
      enable: share how I use the app
      disable: opt out of usage tracking | stop collecting statistics on me
    - labels: Use my location | Location access | Share location
      called: location sharing | location access
      type: switch
      enable: let the app see where I am
      disable: keep my whereabouts private
    - labels: Sync contacts | Upload contacts
      called: contact syncing | address book upload
      type: switch
      enable: find friends from my address book
      disable: stop uploading my phone book
    - labels: Download your data | Request my data | Get a copy of your data
      called: a copy of my data | data request
      asks: get everything they hold on me | request an archive of my information | ask for my personal data | obtain a copy of my account's records | make a GDPR access request
    - labels: Clear search history | Delete search history
      called: search history | past searches
      asks: erase what I searched for | wipe my recent searches | forget my past queries | remove old search terms | empty the search log
      danger: true
    - labels: Cookie preferences | Manage consent | Privacy choices
      called: cookie settings | consent choices
      asks: change my cookie choices | withdraw my consent | review which trackers I allowed | manage the cookies | update what I agreed to share with partners
- labels: Account | Account settings | My account | Manage account | Your account
  called: account settings | my account details
  summary: Email, phone, personal info | Manage your account
  icons: person | account_circle | manage_accounts
  asks: open my account settings | manage your account | view my registration details | go to the account section | update the details on my account | check my account information
  rows:
    - labels: Personal information | Edit profile | Personal details
      called: personal info | profile details
      summary: Name, birthday, gender
      asks: update my name | change my date of birth | edit my personal details | see the information about me | correct my profile data
    - labels: Email | Email address | Change email
      called: my email address | account email
      asks: use a different email | update my e-mail | see which address I signed up with | change where account mail goes | edit the email on file
    - labels: Phone number | Mobile number | Change number
      called: my phone number | mobile number
      summary: Not added
      asks: update my mobile | add a number to the account | switch to my new number | check which phone is linked | edit my contact number
    - labels: Username | Change username | Handle
      called: my username | handle
      asks: pick a new handle | change my user name | edit my nickname | see what my login name is | choose a different screen name
    - labels: Profile photo | Change picture | Avatar
      called: profile picture | avatar
      asks: change my avatar | upload a new picture of me | replace my profile image | set a display photo | update the photo on my account
    - labels: Linked accounts | Connected accounts | Social accounts
      called: linked accounts | connected services
      summary: Google, Facebook
      asks: connect my Google login | see which services are linked | unlink Facebook | manage third-party sign-ins | tie a social profile to my account
    - labels: Add account | Add another account
      called: a second account | another login
      asks: sign in with one more account | add my work profile | use two accounts here | set up an additional login | bring in another user
    - labels: Log out | Sign out | Logout
      called: logging out | sign-out
      asks: sign me out | end my session | log off this device | leave my account | get out of the account
      danger: true
    - labels: Deactivate account | Temporarily disable account | Pause account
      called: deactivation | disabling my account
      summary: You can come back any time
      asks: take a break from my account | disable my profile for a while | suspend my account temporarily | hide my account until I return | put the account on hold
      danger: true
    - labels: Delete account | Close account | Delete my account | Permanently delete account
      called: account deletion | closing my account
      summary: This can't be undone
      asks: remove my account for good | close the account permanently | erase my profile and data | terminate my account | get rid of my account forever
      danger: true
- labels: Security | Login & security | Password and security | Sign-in & security
  called: security settings | login protection
  summary: Password, two-step verification | Keep your account safe
  icons: security | shield | lock
  asks: open the security settings | protect my account | manage how I sign in | make my login safer | review the security options | go to password and login settings
  rows:
    - labels: Change password | Password | Update password
      called: my password | the login password
      summary: Last changed 3 months ago
      asks: set a new password | update my login password | pick a stronger password | replace the current password | modify your password
    - labels: Two-factor authentication | 2-Step Verification | Two-step login
      called: two-factor authentication | 2FA | two-step verification
      type: switch
      summary: Require a code when you sign in
      enable: ask for a code at every login
      disable: stop asking for a login code
    - labels: App lock | Passcode lock | Require PIN
      called: app lock | the passcode | PIN protection
      type: switch
      enable: require a PIN to open the app
      disable: let the app open without a code
    - labels: Unlock with fingerprint | Biometric login | Use biometrics
      called: fingerprint unlock | biometrics | face or finger login
      type: switch
      enable: let me get in with my finger
      disable: stop using my fingerprint
    - labels: Change PIN | Change passcode
      called: my PIN | the unlock code
      asks: set a new PIN | update the four-digit code | choose a different passcode | replace my unlock code | edit the app's PIN
    - labels: Auto-lock | Lock after | Lock timeout
      called: auto-lock time | lock delay
      options: Immediately | After 1 minute | After 5 minutes | After 1 hour | Never
    - labels: Active sessions | Devices | Where you're logged in | Login activity
      called: active sessions | logged-in devices
      summary: 3 devices
      asks: see where I'm signed in | check which devices use my account | review recent logins | look for suspicious sign-ins | view my open sessions
    - labels: Login alerts | Security alerts
      called: login alerts | new sign-in warnings
      type: switch
      enable: warn me about new sign-ins
      disable: stop alerting me about logins
    - labels: Backup codes | Recovery codes
      called: recovery codes | backup codes
      asks: get codes in case I lose my phone | view my recovery keys | see the one-time emergency codes | show my spare login codes | find the codes for account recovery
    - labels: Block screenshots | Screen security
      called: screenshot blocking | screen security
      type: switch
      enable: prevent screen captures in the app
      disable: let me take screenshots
    - labels: Log out of all devices | Sign out everywhere | End all sessions
      called: signing out everywhere | ending all sessions
      asks: kick every device off my account | end all my sessions | sign out on all phones and computers | disconnect the other devices | revoke every login
      danger: true
- labels: Language & region | Language and region | Regional settings | Units & formats | Localization
  called: language and region | regional settings | locale
  summary: Language, currency, units | English (US)
  icons: language | translate | public
  asks: open the regional settings | change language or country | manage my locale | go to the units and formats | see the localisation options | adapt the app to where I live
  rows:
    - labels: Language | App language | Display language
      called: the language | app language | interface language
      options: English | Español | Français | Deutsch | Português | Italiano | हिन्दी
    - labels: Country | Region | Country/Region
      called: my country | the region
      options: United States | United Kingdom | India | Canada | Australia | Germany
    - labels: Currency | Preferred currency | Display currency
      called: the currency | money unit
      options: USD | EUR | GBP | INR | JPY | CAD
    - labels: Units | Measurement system | Units of measure
      called: units | measurement system
      options: Metric | Imperial
    - labels: Temperature | Temperature unit
      called: temperature unit | the degree scale
      options: Celsius | Fahrenheit
    - labels: Date format | Date style
      called: date format | how dates are written
      options: DD/MM/YYYY | MM/DD/YYYY | YYYY-MM-DD
    - labels: Time format | Clock format
      called: time format | clock style
      options: 12-hour | 24-hour
    - labels: First day of week | Week starts on | Start of the week
      called: first day of the week | week start
      options: Saturday | Sunday | Monday
    - labels: Time zone | Timezone
      called: time zone | my timezone
      options: Automatic | Pacific Time | Eastern Time | London | Central European Time | India Standard Time
    - labels: Auto-translate | Translate automatically
      called: automatic translation | auto-translate
      type: switch
      enable: translate foreign posts for me
      disable: leave posts in their original language
- labels: Data and storage | Storage | Storage & data | Data usage | Downloads & storage
  called: storage settings | data settings
  summary: Network usage, auto-download | Cache, downloads
  icons: storage | data_usage | sd_card
  asks: manage the app's storage | open the data settings | control space and data use | go to the download and cache options | see the storage options | adjust how much data the app uses
  rows:
    - labels: Storage usage | Manage storage | Space used
      called: storage usage | space taken
      summary: 1.2 GB
      asks: check how much space the app takes | see what's using up room | view the storage breakdown | find the biggest files | look at the disk usage
    - labels: Network usage | Data used
      called: network usage | data consumption
      summary: 340 MB sent, 2.1 GB received
      asks: see how much data the app has used | check the bytes sent and received | view traffic statistics | look at my bandwidth use | find out the app's data consumption
    - labels: Data saver | Use less data | Low data mode
      called: data saver | low data mode
      type: switch
      summary: Reduces image and video quality
      enable: cut down on mobile data
      disable: load everything at full quality
    - labels: Download over Wi-Fi only | Wi-Fi only downloads
      called: wifi-only downloads | downloading on wifi only
      type: switch
      enable: wait for wifi before downloading
      disable: allow downloads on mobile data
    - labels: Download quality | Media quality
      called: download quality | quality of saved media
      options: Low | Standard | High | Best
    - labels: Auto-download media | Media auto-download
      called: auto-download | automatic downloads
      options: Never | Wi-Fi only | Wi-Fi and mobile data
    - labels: Storage location | Download location | Save to
      called: download location | where files are saved
      options: Internal storage | SD card
    - labels: Save to gallery | Save photos to device
      called: saving to the gallery | gallery copies
      type: switch
      enable: keep pictures in my camera roll
      disable: keep these photos out of my gallery
    - labels: Clear cache | Delete cache | Clear temporary files
      called: the cache | temporary files
      summary: 186 MB
      asks: empty the cache | free up space by removing temp files | wipe cached data | flush the stored thumbnails | get rid of temporary data
      danger: true
    - labels: Delete all downloads | Remove all downloads | Clear downloads
      called: all downloads | offline files
      asks: remove everything I downloaded | erase the offline content | wipe my saved files from the phone | get rid of all downloaded items | clear out the offline copies
      danger: true
    - labels: Clear all data | Erase app data | Delete all data
      called: all app data | erasing everything
      summary: This can't be undone
      asks: wipe everything in the app | erase all my entries | delete every record | start over with an empty app | remove all stored information
      danger: true
- labels: Sync & backup | Backup and restore | Backup | Cloud sync | Import & export
  called: backup settings | sync settings
  summary: "Last backup: yesterday | Keep your data safe"
  icons: backup | cloud_sync | sync
  asks: open the backup settings | manage syncing | see how my data is kept safe | go to backup and restore | check the cloud options | view when it last backed up
  rows:
    - labels: Auto sync | Sync automatically | Sync across devices
      called: auto sync | automatic syncing | cloud sync
      type: switch
      enable: keep my devices in step
      disable: stop syncing by itself
    - labels: Sync now | Synchronize now
      called: a manual sync | syncing now
      summary: Last synced 5 minutes ago
      asks: sync right away | push my changes to the cloud | force a synchronization | pull the latest from the server | bring this device up to date
    - labels: Automatic backup | Auto backup | Back up to cloud
      called: automatic backups | cloud backup
      type: switch
      enable: back up my data regularly
      disable: stop making backups
    - labels: Backup frequency | Back up every | Backup interval
      called: backup frequency | how often it backs up
      options: Daily | Weekly | Monthly
    - labels: Back up now | Create backup | Back up
      called: a manual backup | a new backup
      asks: make a backup right now | save a safety copy | run a backup immediately | create a snapshot of my data | back everything up
    - labels: Backup location | Cloud service | Back up to
      called: backup location | cloud provider
      options: Google Drive | Dropbox | OneDrive | This device
    - labels: Sync on Wi-Fi only | Only over Wi-Fi
      called: wifi-only sync | syncing on wifi only
      type: switch
      enable: avoid syncing on mobile data
      disable: let it sync over cellular
    - labels: Restore from backup | Restore | Restore data
      called: restoring a backup | data recovery
      summary: Replaces your current data
      asks: get my old data back | load a previous backup | recover from the saved copy | roll back to the last backup | bring back my data from the cloud
      danger: true
    - labels: Export data | Export to CSV | Export
      called: data export | exporting
      asks: save my entries to a file | get my data out as a spreadsheet | produce a CSV | take my records to another app | write everything to a file
    - labels: Import data | Import from file | Import
      called: data import | importing
      asks: load entries from a file | bring in data from another app | read in a CSV | move my records into this app | add items from an exported file
    - labels: Delete backups | Delete cloud data
      called: deleting backups | stored backups
      asks: erase my cloud copies | remove the old backups | wipe what's stored online | get rid of the saved snapshots | clear the backup files
      danger: true
- labels: Sound | Sounds & vibration | Audio | Sound and haptics
  called: sound settings | audio options
  summary: Tones, volume, vibration
  icons: volume_up | music_note
  asks: open the sound settings | change the app's audio | manage tones and vibration | go to the audio preferences | adjust what I hear | control the noises the app makes
  rows:
    - labels: Sound effects | In-app sounds | Sounds
      called: sound effects | app sounds
      type: switch
      enable: play sounds as I use the app
      disable: make the app silent | stop the beeps
    - labels: Background music | Music
      called: background music | the music
      type: switch
      enable: play music in the background
      disable: stop the music
    - labels: Volume | Sound volume | Master volume
      called: the volume | loudness | sound level
      type: slider
    - labels: Notification sound | Alert tone | Notification tone
      called: notification sound | alert tone
      options: Default | Chime | Bell | Ping | None
    - labels: Vibrate | Vibration | Vibrate on alerts
      called: vibration | buzzing
      type: switch
      enable: buzz when an alert arrives
      disable: stop the phone from vibrating for alerts
    - labels: Haptic feedback | Vibrate on touch | Haptics
      called: haptic feedback | touch vibration
      type: switch
      enable: give a little buzz when I tap
      disable: stop buzzing when I press things
    - labels: Start videos muted | Mute videos by default
      called: muted videos | silent video start
      type: switch
      enable: begin videos without sound
      disable: play videos with sound from the start
    - labels: Audio quality | Streaming quality
      called: audio quality | sound quality
      options: Automatic | Low | Normal | High
    - labels: Equalizer | Audio effects
      called: the equalizer | EQ
      asks: boost the bass | tune the frequencies | open the EQ | adjust treble and bass | choose a sound preset
- labels: Accessibility | Accessibility options | Ease of use
  called: accessibility settings | assistive options
  summary: Captions, contrast, motion
  icons: accessibility | accessibility_new
  asks: open the accessibility settings | make the app easier to see and hear | find the assistive features | go to options for impaired vision | adapt the app to my disability
  rows:
    - labels: High contrast | Increase contrast
      called: high contrast | stronger contrast
      type: switch
      enable: make things stand out more
      disable: go back to normal contrast
    - labels: Reduce motion | Reduce animations | Disable animations
      called: reduced motion | fewer animations
      type: switch
      enable: calm the moving effects
      disable: bring the animations back
    - labels: Captions | Subtitles | Always show captions
      called: captions | subtitles | closed captions
      type: switch
      enable: show the spoken words as text
      disable: hide the subtitles
    - labels: Caption size | Subtitle size
      called: caption size | subtitle size
      options: Small | Normal | Large | Very large
    - labels: Text scaling | Text zoom
      called: text scaling | text zoom
      type: slider
    - labels: Bold text | Use bold font
      called: bold text | thicker letters
      type: switch
      enable: make the writing heavier
      disable: use regular weight text
    - labels: Color blind mode | Color filters
      called: colour-blind mode | colour filter
      options: Off | Protanopia | Deuteranopia | Tritanopia
    - labels: Read aloud | Text to speech | Spoken feedback
      called: read aloud | text to speech
      type: switch
      enable: have the app speak the text
      disable: stop reading things out
    - labels: Larger buttons | Large touch targets
      called: bigger buttons | large controls
      type: switch
      enable: make the buttons easier to hit
    - labels: Left-handed mode | Left-hand layout
      called: left-handed mode | the lefty layout
      type: switch
      enable: move the controls to the left side
      disable: put the controls back on the right
- labels: General | General settings | Preferences | Behavior | App preferences
  called: general settings | basic preferences
  summary: Startup, links, behavior | Basic app options
  icons: settings | tune
  asks: open the general settings | see the basic options | change the app's everyday behaviour | go to the main preferences | view the common settings
  rows:
    - labels: Start screen | Open on launch | Default tab
      called: start screen | the opening page | default tab
      options: Home | Last used | Favorites | Search
    - labels: Default sort order | Sort by
      called: sort order | default ordering
      options: Newest first | Oldest first | Name | Most used
    - labels: Confirm before deleting | Ask before delete | Delete confirmation
      called: delete confirmation | the prompt before deleting
      type: switch
      enable: check with me before removing things
      disable: delete without asking me
    - labels: Open links in app | Use in-app browser
      called: the in-app browser | opening links inside the app
      type: switch
      enable: keep links inside the app
      disable: send links to my own browser
    - labels: Autoplay videos | Autoplay | Video autoplay
      called: autoplay | automatic video playback
      options: Always | On Wi-Fi only | Never
    - labels: Keep screen on | Prevent sleep | Stay awake
      called: keeping the screen on | the wake lock
      type: switch
      enable: stop the display from sleeping
      disable: let the screen time out
    - labels: Swipe action | Swipe gestures
      called: swipe action | what swiping does
      options: Archive | Delete | Mark as read | None
    - labels: Auto-save | Save automatically
      called: autosave | automatic saving
      type: switch
      enable: save my work as I go
      disable: only save when I say so
    - labels: Show tips | Hints | Show hints
      called: tips | hints
      type: switch
      enable: give me pointers as I go
      disable: stop showing hints
    - labels: Screen orientation | Rotation
      called: orientation | screen rotation
      options: Automatic | Portrait | Landscape
    - labels: Confirm on exit | Press back twice to exit
      called: exit confirmation | the prompt on leaving
      type: switch
      enable: ask before closing the app
      disable: quit without asking
- labels: Advanced | Advanced settings | Developer options | Troubleshooting | Experimental
  called: advanced settings | expert options
  summary: Proxy, logs, experimental features | For power users
  icons: build | code | science
  asks: open the advanced settings | see the expert options | go to the technical settings | access the power user section | view the troubleshooting tools
  rows:
    - labels: Beta features | Experimental features | Labs
      called: beta features | experiments | early access
      type: switch
      summary: May be unstable
      enable: let me try unreleased features
      disable: stick to the stable features
    - labels: Hardware acceleration | Use GPU rendering
      called: hardware acceleration | GPU rendering
      type: switch
    - labels: Debug logging | Enable logs | Verbose logging
      called: debug logging | detailed logs
      type: switch
      enable: record details for troubleshooting
      disable: stop writing logs
    - labels: View logs | Debug log | Show log
      called: the log | log file
      asks: read the app's log | look at the error output | see the diagnostic messages | check what went wrong behind the scenes | open the debug records
    - labels: Send crash reports | Crash reporting
      called: crash reports | error reporting
      type: switch
      enable: tell the developers when it crashes
      disable: keep crash data to myself
    - labels: Proxy | Proxy settings | Use proxy
      called: the proxy | proxy server
      summary: None
      asks: route traffic through a proxy | set up a SOCKS server | configure the network proxy | enter a proxy host | change how the app connects
    - labels: Run in background | Background activity | Background refresh
      called: background activity | background refresh
      type: switch
      enable: keep working when I leave the app
      disable: stop it running when closed
    - labels: Start on boot | Launch at startup | Auto-start
      called: auto-start | launch at startup
      type: switch
      enable: open the app when the phone starts
      disable: don't start with the phone
    - labels: Battery optimization | Ignore battery optimizations
      called: battery optimisation | power restrictions
      asks: keep Android from killing the app | exempt it from power saving | check the battery restrictions | let the app run unrestricted | fix alerts delayed by battery saving
    - labels: Reset settings | Restore defaults | Reset to default
      called: settings reset | default settings
      summary: Your data won't be deleted
      asks: put every option back to default | undo all my preference changes | return to the original settings | restore the factory configuration | start over with the settings
      danger: true
    - labels: Reset database | Rebuild database
      called: database reset | rebuilding the database
      asks: wipe the local database | recreate the app's database | throw away the local index | rebuild the stored tables from scratch | drop the corrupted database
      danger: true
- labels: About | About this app | App info | About & legal | Information
  called: app information | the about page
  summary: Version 4.12.0 | Version, licenses, legal
  icons: info
  asks: see information about the app | open the about page | learn who made this | view app details and legal notices | go to the information section
  rows:
    - labels: Version | App version | Build
      called: the version | build number
      summary: 4.12.0 (2381) | 2.7.1
      asks: check which version I have | see the build number | find the release I'm running | look up the installed version | show the app's version number
    - labels: Check for updates | Update app
      called: updates | the update check
      summary: You're up to date
      asks: see if there's a newer version | look for an update | get the latest release | find out whether I'm up to date | upgrade the app to the newest build
    - labels: What's new | Changelog | Release notes
      called: release notes | the changelog
      asks: read what changed | see the latest features | view the update notes | check recent fixes | look at the version history
    - labels: Terms of Service | Terms and conditions | Terms of use
      called: the terms | user agreement
      asks: read the terms | view the T&Cs | see the rules of the service | open the legal agreement | check what I agreed to
    - labels: Privacy Policy | Privacy notice
      called: privacy policy | the privacy statement
      asks: read how my data is handled | view the privacy statement | see what they collect | open the data policy | learn who gets my information
    - labels: Open source licenses | Third-party licenses | Acknowledgements
      called: licences | open source credits
      asks: see which libraries are used | read the software licences | view third-party notices | check the attributions | open the credits
    - labels: Rate this app | Rate us | Rate on Google Play
      called: rating the app | a store review
      asks: give the app five stars | leave a review on the Play Store | score the app | write a store rating | tell others how good it is with stars
    - labels: Share this app | Tell a friend
      called: sharing the app | recommending it
      asks: recommend the app to someone | send a friend the download link | spread the word | pass the app on | let others know about it
    - labels: Website | Visit our website | Homepage
      called: the website | their site
      asks: go to the developer's site | open the official web page | visit them online | see the company's homepage | check out their site
    - labels: Source code | GitHub | View source
      called: source code | the repository
      asks: see the code | open the project on GitHub | browse the repository | look at how it's programmed | find where to contribute code
- labels: Billing | Subscription | Payments & subscriptions | Plan & billing | Membership
  called: billing settings | my subscription | payment settings
  summary: Plan, payment methods, receipts | Free plan
  icons: credit_card | payments | workspace_premium
  asks: manage my subscription | open the billing settings | see what I'm paying for | go to payments | check my membership | review the charges and plan options
  rows:
    - labels: Current plan | Your plan | Plan details
      called: my plan | current subscription
      summary: Premium, renews on 12 March | Free
      asks: see which plan I'm on | check when my subscription renews | view what my tier includes | find out when the membership ends | look at my package
    - labels: Change plan | Upgrade | See all plans
      called: other plans | an upgrade
      asks: move to a different tier | compare the available plans | upgrade to premium | switch to yearly billing | look at a cheaper option
    - labels: Payment methods | Manage cards | Payment details
      called: payment methods | saved cards
      summary: Visa ending in 4242
      asks: update my credit card | see how I'm paying | add a new card | switch to PayPal | check the card on file
    - labels: Billing history | Invoices | Receipts | Purchase history
      called: invoices | payment history | receipts
      asks: see my past payments | download an invoice | check what I was charged | find last month's receipt | view previous transactions
    - labels: Billing address | Billing information
      called: billing address | invoice details
      asks: change the address on my invoices | update my billing details | add a VAT number | edit where bills are addressed | correct the postcode for my card
    - labels: Auto-renew | Automatic renewal | Recurring billing
      called: auto-renewal | recurring payments
      type: switch
      enable: renew my plan by itself
      disable: stop it from renewing automatically
    - labels: Redeem code | Promo code | Redeem gift card
      called: a promo code | gift card | voucher
      asks: enter a voucher | use my gift card | apply a discount code | claim a coupon | cash in a promotional code
    - labels: Restore purchases | Restore subscription
      called: restoring purchases | earlier purchases
      asks: get back what I already bought | recover my premium on this phone | reactivate a past purchase | reload my paid features | reclaim my licence
    - labels: Request a refund | Get a refund
      called: a refund | money back
      asks: ask for my money back | get reimbursed | reverse the last charge | claim a refund | have the payment returned
      danger: true
    - labels: Remove card | Delete payment method
      called: card removal | deleting my card
      asks: take my card off the account | delete the saved card | forget my payment details | get rid of the old Visa | unlink my credit card
      danger: true
    - labels: Cancel subscription | End membership | Cancel plan
      called: cancellation | ending my subscription
      summary: You'll keep access until the end of the period
      asks: stop paying for premium | end my membership | unsubscribe from the paid plan | quit the subscription | terminate my plan
      danger: true
- labels: Help & support | Support | Help and feedback | Get help
  called: help and support | support options
  summary: FAQ, contact us | Help center, report a problem
  icons: help | support_agent
  asks: get help with the app | open the support section | see ways to get assistance | go to help and feedback | find support
  rows:
    - labels: Help center | FAQ | Frequently asked questions
      called: the FAQ | help articles
      asks: read the common questions | browse the help articles | look up how something works | find an answer myself | open the knowledge base
    - labels: Contact us | Contact support | Chat with us
      called: customer support | the support team
      asks: talk to an agent | get in touch with the team | email customer service | reach a real person | write to the help desk
    - labels: Report a problem | Report a bug
      called: bug report | problem report
      asks: tell them something is broken | file a bug | report a crash | describe an error I hit | flag a technical issue
    - labels: Send feedback | Suggest a feature
      called: feedback | suggestions
      asks: share my opinion with the developers | propose an idea | request a new feature | say how it could be better | give the team my thoughts
    - labels: Replay tutorial | Show introduction | App tour
      called: the tutorial | the walkthrough
      asks: see the intro again | take the guided tour | go through the basics once more | restart the onboarding | show me around
    - labels: Community | Forum | User community
      called: the forum | community
      asks: ask other users | visit the discussion boards | join the user group | see what other people are asking | open the community pages
