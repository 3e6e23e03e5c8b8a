# Android's Settings app as pages and rows, in Pixel, Samsung and Xiaomi wordings; model-labelled.
- labels: Network & internet | Connections | Network and Internet | Wireless & networks
  called: network settings | connection settings | internet options
  summary: Mobile, Wi-Fi, hotspot | Wi-Fi, Flight mode, Data usage
  icons: wifi | network_wifi
  asks: open the network settings | check how the phone gets online | manage my connections | go to the wireless options | see the connectivity settings | fix my internet connection
  rows:
    - labels: Internet | Wi-Fi | WLAN
      called: wifi settings | wireless networks | the Wi-Fi page
      summary: Connected | Not connected
      icons: wifi
      asks: see available wireless networks | check which wifi I'm on | open the Wi-Fi settings | look for a network to join | view nearby access points
      rows:
        - labels: Wi-Fi | Use Wi-Fi | WLAN
          called: wifi | Wi-Fi | wireless internet
          type: switch
          enable: get the phone on wifi | start using wireless internet
          disable: stop using wifi | cut the wireless connection
        - labels: Add network | Add Wi-Fi network
          called: a new network | manual network setup
          asks: join a hidden network | enter a wifi name by hand | set up a new wireless connection | connect to an unlisted SSID | add my router manually
        - labels: Saved networks | Manage networks
          called: remembered networks | known wifi networks
          summary: 6 networks
          asks: see the wifi networks I've used before | view remembered hotspots | check which networks the phone knows | list my stored wireless connections | find an old network to forget
        - labels: Turn on Wi-Fi automatically | Auto Wi-Fi
          called: automatic wifi | wifi auto-on
          type: switch
          summary: Wi-Fi will turn back on near high-quality saved networks
          enable: have wifi come back by itself at home
          disable: stop wifi from switching itself back on
        - labels: Notify for public networks | Network notification
          called: open network alerts | public wifi notifications
          type: switch
          enable: tell me when free wifi is nearby
          disable: stop telling me about open networks
    - labels: SIMs | Mobile networks | SIM cards & mobile networks | SIM manager
      called: mobile network settings | cellular settings | SIM settings
      summary: T-Mobile | Vodafone
      icons: sim_card
      asks: manage my SIM card | open the cellular options | check my carrier settings | go to the mobile network page | see which operator I'm using
      rows:
        - labels: Mobile data | Cellular data | Use mobile data
          called: mobile data | cellular internet | the data connection
          type: switch
          summary: Access data using mobile network
          enable: get online through my carrier
          disable: stop using my data plan
        - labels: Roaming | Data roaming | International roaming
          called: data roaming | roaming | data abroad
          type: switch
          summary: Connect to data services when roaming
          enable: let me use data while abroad
          disable: avoid data charges overseas
        - labels: Preferred network type | Network mode
          called: network type | network mode | the cellular band
          options: 5G (recommended) | LTE | 3G | 2G
        - labels: Wi-Fi calling | Make calls using Wi-Fi
          called: wifi calling | calls over wifi | VoWiFi
          type: switch
          enable: route my calls over wifi
          disable: keep calls on the cell network only
        - labels: Access Point Names | APN
          called: APN settings | access points
          asks: edit the APN | view my carrier's access point | configure the mobile internet gateway | check the APN list | set up MMS and data access details
        - labels: Add eSIM | Download a SIM instead? | Add mobile plan
          called: a new eSIM | eSIM setup
          asks: set up a digital SIM | activate an eSIM | add a second line | install a travel data plan | download a carrier profile
    - labels: Airplane mode | Flight mode | Aeroplane mode
      called: airplane mode | flight mode | plane mode
      type: switch
      enable: get the phone ready for takeoff | cut all the radios
      disable: reconnect now that we've landed
    - labels: Hotspot & tethering | Mobile Hotspot and Tethering | Portable hotspot
      called: hotspot settings | tethering | internet sharing
      summary: Off
      icons: wifi_tethering
      asks: see ways to share my internet | open the tethering options | set up a hotspot | go to connection sharing | manage how other devices use my data
      rows:
        - labels: Wi-Fi hotspot | Mobile Hotspot | Use Wi-Fi hotspot
          called: the hotspot | personal hotspot | wifi sharing
          type: switch
          summary: Not sharing internet with other devices
          enable: let my laptop get online through the phone's wifi
          disable: stop broadcasting my connection
        - labels: Hotspot password | Set up portable hotspot
          called: the hotspot password | hotspot key
          asks: change the password of my hotspot | see the key others need to join me | view the tethering passphrase | set a new hotspot code | check what my hotspot's password is
        - labels: USB tethering | Share via USB
          called: USB tethering | internet over the cable
          type: switch
          summary: Share phone's internet connection via USB
          enable: share my connection through the cable
          disable: stop sharing internet over USB
        - labels: Bluetooth tethering | Share via Bluetooth
          called: bluetooth tethering | internet sharing over bluetooth
          type: switch
    - labels: Data usage | App data usage | Mobile data usage
      called: data usage | data consumption
      summary: 2.4 GB used
      asks: check how much data I've used | see which apps eat my data | view this month's gigabytes | look at my mobile data consumption | find out if I'm near my data cap
    - labels: Data Saver | Use Data Saver | Data saving
      called: data saver | low data mode | data saving mode
      type: switch
      enable: cut down on background data
      disable: let apps use data freely
    - labels: VPN | Virtual private network
      called: VPN settings | the VPN
      summary: None
      asks: set up a VPN | see my virtual private networks | add a secure tunnel for work | manage VPN profiles | check the VPN connection
    - labels: Private DNS | Private DNS mode
      called: private DNS | secure DNS
      options: Off | Automatic | Private DNS provider hostname
- labels: Connected devices | Connection & sharing | Bluetooth & devices | Device connection
  called: connected devices | device connections | accessories
  summary: Bluetooth, pairing | Quick Share, Android Auto
  icons: devices_other | devices
  asks: see what's connected to my phone | manage my accessories | open the device connection settings | check my linked gadgets | go to the page for headphones and watches
  rows:
    - labels: Pair new device | Add device | Scan for devices
      called: pairing | a new bluetooth device
      summary: Bluetooth will turn on to pair
      asks: connect new headphones | pair my speaker | search for nearby bluetooth gadgets | link a new accessory | hook up my earbuds
    - labels: Saved devices | Previously connected devices | Paired devices
      called: paired devices | known devices
      asks: see the devices I've paired before | view remembered accessories | list my old bluetooth connections | find my car among past devices | check what was connected earlier
    - labels: Connection preferences | More connection settings
      called: connection preferences | other connection options
      summary: Bluetooth, Android Auto, NFC
      asks: see more ways to connect | open the preferences for connections | view the NFC and casting options | go to the advanced connection page | access short-range wireless options
      rows:
        - labels: Bluetooth | Use Bluetooth
          called: bluetooth | the bluetooth radio | BT
          type: switch
          enable: make bluetooth available for my headphones
          disable: shut down bluetooth
        - labels: NFC | Use NFC | NFC and contactless payments
          called: NFC | near field communication | tap to pay
          type: switch
          enable: let me pay by tapping the phone
          disable: stop contactless from working
        - labels: Cast | Smart View | Screen cast
          called: screen mirroring | casting
          summary: Not connected
          asks: mirror my screen to the TV | show the phone on a television | find a Chromecast | project my display wirelessly | start screen sharing to a big screen
        - labels: Printing | Print services
          called: printing | printer settings
          summary: 1 print service on
          asks: set up a printer | see the print services | add my wireless printer | check print jobs | manage how the phone prints
        - labels: Quick Share | Nearby Share | Who can share with you
          called: quick share visibility | nearby sharing
          options: Everyone | Contacts | Your devices | No one
        - labels: Android Auto | Car connection
          called: Android Auto | car mode
          summary: Use apps on your car display
          asks: connect the phone to my car | set up the dashboard display | open the in-car settings | configure apps for driving | manage my vehicle link
- labels: Apps | Apps & notifications | Applications | App management
  called: app settings | applications | the app manager
  summary: Recent apps, default apps | Default apps, App settings
  icons: apps
  asks: manage my applications | open the app manager | go to the settings for installed software | view the apps section | access application management
  rows:
    - labels: See all apps | All apps | Manage apps | App list
      called: installed apps | the app list
      summary: 84 apps installed
      asks: list everything that's installed | view all my applications | find an app to uninstall | browse the installed programs | check how many apps I have
    - labels: Default apps | Choose default apps
      called: default apps | default applications
      summary: Chrome, Phone and Messages
      asks: change which apps open by default | pick my standard apps | see the defaults | choose what handles calls and links | set preferred applications
      rows:
        - labels: Browser app | Default browser
          called: default browser | the web browser
          options: Chrome | Firefox | Samsung Internet | Edge | Brave
        - labels: Home app | Default launcher
          called: the launcher | home screen app
          options: Pixel Launcher | One UI Home | Nova Launcher
        - labels: SMS app | Messaging app
          called: default texting app | SMS app
          options: Messages | Textra | Messenger
        - labels: Digital assistant app | Assist & voice input
          called: voice assistant | default assistant
          options: Google | Gemini | Bixby | Alexa | None
    - labels: Unused apps | Rarely used apps
      called: unused apps | idle apps
      summary: 5 unused apps
      asks: see apps I never open | find applications I haven't touched in months | view dormant apps | check which apps are gathering dust | review apps I no longer use
    - labels: Special app access | Special access | Special permissions
      called: special access | advanced permissions
      asks: open the advanced app permissions | see which apps have special rights | manage elevated access | view unusual privileges | go to special permissions
      rows:
        - labels: Display over other apps | Appear on top | Display pop-up windows
          called: overlay permission | drawing over apps
          asks: choose which apps can float above others | manage screen overlays | see who can draw on top | check the overlay permission | control floating windows
        - labels: Install unknown apps | Unknown sources
          called: sideloading | unknown sources
          asks: allow installing APK files | manage sideloading | see which apps can install from outside the store | permit third-party installs | check the unknown sources permission
        - labels: Picture-in-picture | PiP
          called: picture in picture | the floating video window
          asks: choose which apps can play in a mini window | manage floating video | see PiP permissions | control the small video player | check who can keep video in a corner
    - labels: Reset app preferences | Restore default app settings
      called: app preferences reset | resetting app defaults
      asks: put all app preferences back to default | clear my default app choices | undo all app restrictions | restore the apps' original preferences | re-enable every disabled app at once
      danger: true
- labels: Notifications | Notifications & status bar | Notifications & Control center
  called: notification settings | alerts
  summary: Notification history, conversations | Status bar, Do not disturb
  icons: notifications
  asks: manage my notifications | open the alert settings | control how the phone notifies me | go to notification options | change how alerts appear
  rows:
    - labels: App notifications | App settings | Recently sent
      called: per-app notifications | app alerts
      summary: Control notifications from individual apps
      asks: choose which apps can notify me | silence one app's alerts | see which apps send notifications | manage alerts app by app | stop a noisy app from pinging
    - labels: Notification history | Notification log
      called: past notifications | notification history
      summary: Show recent and snoozed notifications
      asks: see notifications I dismissed | find an alert I swiped away | view earlier notifications | check what I missed today | read the log of alerts
    - labels: Bubbles | Floating notifications | Allow apps to show bubbles
      called: chat bubbles | chat heads | floating conversations
      type: switch
      enable: let chats float over other apps
      disable: get rid of the floating chat icons
    - labels: Notifications on lock screen | Lock screen notifications
      called: lock screen notifications | alerts on the locked screen
      options: Show all | Hide silent notifications | Don't show any notifications
    - labels: Sensitive notifications | Show sensitive content
      called: sensitive notification content | private previews
      type: switch
      summary: Show sensitive content when locked
      enable: show message contents while locked
      disable: keep message text private on the lock screen
    - labels: Notification dot on app icon | App icon badges | Notification badges
      called: notification dots | icon badges | unread badges
      type: switch
      enable: mark app icons that have alerts
      disable: remove the dots from my icons
    - labels: Allow notification snoozing | Show snooze button
      called: notification snoozing | the snooze button
      type: switch
      enable: let me postpone notifications
    - labels: Do Not Disturb | Do not disturb | DND
      called: do not disturb settings | quiet mode options
      summary: Off / 1 schedule can turn on automatically
      icons: do_not_disturb_on
      asks: set up quiet time | open the DND settings | manage interruptions | configure when the phone stays silent | view the do not disturb options
      rows:
        - labels: Use Do Not Disturb | Turn on now | Do not disturb
          called: do not disturb | DND | quiet mode
          type: switch
          enable: stop anything from interrupting me
          disable: let interruptions through again
        - labels: Schedules | Add schedule | Turn on as scheduled
          called: the DND schedule | quiet hours
          asks: silence the phone every night | plan quiet hours | set times for no interruptions | see when DND starts by itself | add a rule for meetings
        - labels: Calls | Calls that can interrupt
          called: calls allowed during DND | who can ring through
          options: Starred contacts | Contacts | Anyone | None
        - labels: Allow repeat callers | Repeat callers | Repeated calls
          called: repeat callers | second-call exception
          type: switch
          enable: let it ring if someone calls twice
- labels: Battery | Battery and device care | Battery & performance
  called: battery settings | power settings
  summary: 78% - About 9 hr left | 100%
  icons: battery_full | battery_android_full
  asks: check the battery | see how much charge is left | open the power settings | find out how long the phone will last | view battery status | manage power
  rows:
    - labels: Battery usage | View detailed usage | Battery usage stats
      called: battery usage | power consumption
      summary: View usage since last full charge
      asks: check battery use | see what's draining the battery | find which apps use the most power | view the consumption graph | look at where my charge went
    - labels: Battery Saver | Power saving | Power saving mode
      called: battery saver settings | power saving options
      summary: Off
      icons: battery_saver
      asks: open the power saving options | see ways to make the charge last | configure low power mode | go to the battery saver page | view energy saving settings
      rows:
        - labels: Use Battery Saver | Power saving | Battery saver
          called: battery saver | low power mode | power saving
          type: switch
          enable: make my battery last longer | start conserving power
          disable: go back to full performance
        - labels: Set a schedule | Turn on automatically
          called: the battery saver schedule | automatic power saving
          options: No schedule | Based on your routine | Based on percentage
        - labels: Turn off at 90% | Turn off when charged
          called: ending battery saver when charged | auto-off when charged
          type: switch
        - labels: Extreme Battery Saver | Ultra battery saver | Maximum power saving
          called: extreme battery saver | ultra power saving
          type: switch
          enable: squeeze out every last minute of charge
    - labels: Battery percentage | Show battery percentage
      called: battery percentage | the charge number | percent in the status bar
      type: switch
      summary: Show battery percentage in status bar
      enable: show the exact charge at the top
      disable: hide the number next to the battery icon
    - labels: Adaptive Battery | Put unused apps to sleep
      called: adaptive battery | smart battery management
      type: switch
      summary: Extend battery life based on your phone usage
      enable: limit power for apps I rarely use
    - labels: Adaptive charging | Protect battery | Optimized charging
      called: adaptive charging | battery protection | optimised charging
      type: switch
      enable: charge slowly overnight to spare the battery
      disable: always charge straight to full
    - labels: Battery Share | Wireless power sharing | Reverse wireless charging
      called: reverse charging | power sharing
      type: switch
      enable: charge my earbuds on the back of the phone
    - labels: Battery health | Battery information
      called: battery health | battery condition
      summary: Normal
      asks: see how worn the battery is | check the cycle count | find out if the battery needs replacing | view its remaining capacity | look at the battery's condition
- labels: Storage | Storage space | Storage & memory
  called: storage | disk space | phone memory
  summary: 46% used - 69 GB free | 58.2 GB of 128 GB used
  icons: storage
  asks: check how much space is left | see what's filling up my phone | view storage use | find out how full the device is | open the storage overview | look at the free gigabytes
  rows:
    - labels: Free up space | Clean up | Clean now
      called: cleanup | the space cleaner
      summary: Go to Files app to manage and free up space
      asks: make room on the phone | find junk files to clear | reclaim some storage | start the cleaner | get more free space
    - labels: Storage manager | Smart Storage
      called: automatic cleanup | smart storage
      type: switch
      enable: remove backed-up photos automatically
      disable: stop deleting old photos by itself
    - labels: Images | Photos & videos | Pictures
      called: photo storage | space used by pictures
      summary: 12 GB
      asks: see how much room my photos take | check the size of my pictures | view image storage | look at the space used by the gallery | find large photos
    - labels: Trash | Recycle bin
      called: the trash | deleted files
      summary: 340 MB
      asks: see recently deleted files | check how big the bin is | open the recycle bin | look through discarded items | view files waiting to be erased
    - labels: Format SD card | Erase SD card
      called: formatting the card | wiping the SD card
      asks: wipe the memory card | erase everything on the SD card | reformat external storage | blank my microSD | clear the card completely
      danger: true
- labels: Sound & vibration | Sounds and vibration | Sound | Sound & touch
  called: sound settings | audio settings | volume settings
  summary: Volume, haptics, Do Not Disturb | Sound mode, Ringtone
  icons: volume_up
  asks: open the sound settings | adjust the phone's volumes | manage audio | change how the phone sounds | go to ringer options | view the audio preferences
  rows:
    - labels: Media volume | Media | Music, video and games
      called: media volume | music volume | video loudness
      type: slider
    - labels: Call volume | In-call volume
      called: call volume | earpiece loudness
      type: slider
    - labels: Ring volume | Ringtone volume | Ring & notification volume
      called: ring volume | the ringer | ringtone loudness
      type: slider
    - labels: Alarm volume | Alarm
      called: alarm volume | alarm loudness
      type: slider
    - labels: Sound mode | Ringer mode
      called: sound mode | ringer mode | the sound profile
      options: Sound | Vibrate | Mute
    - labels: Phone ringtone | Ringtone
      called: the ringtone | call tone
      summary: Your New Adventure | Over the Horizon
      asks: change my ringtone | pick the tune for incoming calls | choose a different ring | set a song for when people call | see which melody the phone rings with
    - labels: Default notification sound | Notification sound
      called: notification sound | alert tone | message tone
      options: Eureka | Chime | Popcorn | Spaceline | None
    - labels: Default alarm sound | Alarm sound | Alarm ringtone
      called: alarm sound | wake-up tone
      options: Fresh Start | Bright Morning | Cesium | Oxygen
    - labels: Vibration & haptics | Vibration intensity | Haptic feedback
      called: vibration settings | haptics
      summary: On
      icons: vibration
      asks: adjust how the phone vibrates | open the haptics options | change the buzz strength | manage vibration | see the settings for buzzing
      rows:
        - labels: Vibrate for calls | Vibrate while ringing | Also vibrate for calls
          called: vibration for calls | vibrate on ring
          type: switch
          enable: make the phone buzz when someone calls
          disable: stop the phone from vibrating on calls
        - labels: Notification vibration | Notification intensity
          called: notification vibration strength | alert buzz
          type: slider
        - labels: Touch feedback | Touch interactions | Vibrate on tap
          called: touch vibration | haptic feedback
          type: switch
          enable: buzz when I tap things
          disable: stop the buzz when I touch the screen
    - labels: Dial pad tones | Dialing keypad
      called: dial pad tones | keypad beeps
      type: switch
      enable: beep when I dial
      disable: make dialing silent
    - labels: Screen locking sound | Screen lock/unlock
      called: the lock sound | the locking click
      type: switch
      disable: lock the phone silently
    - labels: Charging sounds and vibration | Charging sound
      called: charging sound | the plug-in chime
      type: switch
      enable: chime when I plug in
      disable: keep quiet when the charger is connected
    - labels: Touch sounds | Tap & click sounds
      called: touch sounds | tap clicks
      type: switch
      disable: silence the clicks when I tap
- labels: Display | Display & brightness | Display & touch
  called: display settings | screen settings
  summary: Dark theme, font size, brightness | Brightness, Eye comfort shield, Navigation bar
  icons: brightness_6 | brightness_medium
  asks: open the screen settings | change how the display looks | go to display options | adjust the screen | view the display preferences | manage brightness and theme
  rows:
    - labels: Brightness level | Brightness
      called: brightness | screen brightness | the backlight
      type: slider
    - labels: Adaptive brightness | Automatic brightness | Auto-brightness
      called: auto brightness | adaptive brightness
      type: switch
      enable: let the screen adjust to the light around me
      disable: stop the screen from dimming by itself
    - labels: Dark theme | Dark mode | Dark
      called: dark mode | night theme | the dark look
      type: switch
      summary: Will never turn on automatically
      enable: make the phone's background black | go dark
      disable: go back to the light look
    - labels: Screen timeout | Sleep | Auto screen off
      called: screen timeout | sleep time | the auto-lock delay
      options: 15 seconds | 30 seconds | 1 minute | 2 minutes | 5 minutes | 10 minutes | 30 minutes
    - labels: Display size and text | Font size and style | Font settings
      called: text and display size | font settings
      icons: format_size
      asks: change how big things look | open the font options | adjust the text appearance | see the settings for letter size | make the screen easier to read
      rows:
        - labels: Font size | Text size
          called: font size | text size | the size of the letters
          type: slider
        - labels: Display size | Screen zoom
          called: display size | screen zoom | interface scale
          type: slider
        - labels: Bold text | Bold font
          called: bold text | heavier letters
          type: switch
          enable: make all text thicker
          disable: return to normal weight text
        - labels: High contrast text | High contrast fonts
          called: high contrast text | outlined text
          type: switch
          enable: make words stand out from the background
    - labels: Night Light | Eye comfort shield | Reading mode
      called: night light settings | blue light options
      summary: Will turn on automatically at sunset
      icons: nightlight
      asks: set up the blue light filter | open the eye comfort options | configure the warm evening tint | go to night light | see the settings that reduce eye strain
      rows:
        - labels: Use Night Light | Eye comfort shield | Blue light filter
          called: night light | the blue light filter | eye comfort
          type: switch
          enable: cut the blue light | tint the screen warm
          disable: get rid of the yellow tint
        - labels: Intensity | Color temperature
          called: night light intensity | screen warmth
          type: slider
        - labels: Schedule | Set schedule
          called: the night light schedule | filter timing
          options: None | Turns on at custom time | Sunset to sunrise
    - labels: Colors | Screen mode | Color scheme
      called: screen colours | colour mode
      options: Natural | Boosted | Adaptive | Vivid
    - labels: Auto-rotate screen | Auto rotate
      called: auto-rotate | screen rotation
      type: switch
      enable: let the screen turn with the phone
      disable: lock the screen in portrait
    - labels: Refresh rate | Motion smoothness | Smooth Display
      called: refresh rate | screen smoothness
      options: 60 Hz | 90 Hz | 120 Hz
    - labels: Screen saver | Daydream
      called: the screen saver | the screensaver
      summary: On / Clock
      asks: choose what shows while charging | set up a screensaver | display photos when docked | change the idle screen | pick a clock for the dock
- labels: Wallpaper & style | Wallpaper and style | Wallpaper & personalization | Personalization
  called: wallpaper settings | personalisation
  summary: Colors, themed icons, app grid | Wallpapers, Color palette
  icons: palette | wallpaper
  asks: personalize my phone | open the wallpaper settings | customize the look of the phone | go to style options | give the phone a new look
  rows:
    - labels: Change wallpaper | More wallpapers | My wallpapers
      called: the wallpaper | background picture
      asks: set a new background | pick a photo for the home screen | swap the backdrop | browse background images | use a different picture behind my icons
    - labels: Color palette | Wallpaper colors | Basic colors
      called: system colour | accent colour
      options: Blue | Green | Purple | Orange | From wallpaper
    - labels: Themed icons | Apply palette to app icons
      called: themed icons | matching icon colours
      type: switch
      enable: match my icons to the wallpaper
      disable: give icons their own colours back
    - labels: Themes | Galaxy Themes | Theme store
      called: themes | theme packs
      asks: browse downloadable looks | get a new theme | shop for icon packs | apply a different skin | see the theme gallery
- labels: Home screen | Home settings | Launcher
  called: home screen settings | launcher options
  summary: Layout, App icon badges
  icons: home
  asks: customize the home screen | open the launcher settings | change how my icons are laid out | go to the desktop options | manage the start screen
  rows:
    - labels: App grid | Home screen grid | Home screen layout
      called: the app grid | icon grid
      options: 4x4 | 4x5 | 5x5 | 5x6
    - labels: Add app icons to home screen | Add new apps to Home screen
      called: automatic shortcuts | icons for new apps
      type: switch
      enable: put newly installed apps on the home screen
      disable: keep new apps off my home screen
    - labels: Lock Home screen layout | Lock layout
      called: the layout lock | locked icons
      type: switch
      enable: stop icons from being moved
      disable: let me rearrange icons again
    - labels: Hide apps | Hidden apps
      called: hidden apps | app hiding
      asks: keep an app out of sight | choose apps to conceal | see which apps are hidden | take an app out of the drawer | make an icon invisible
- labels: Lock screen | Lock screen and AOD | Always-on display & Lock screen
  called: lock screen settings | the locked screen
  summary: Screen lock type, Always On Display
  icons: lock | screen_lock_portrait
  asks: customize the lock screen | change what shows when the phone is locked | open lock screen options | manage the screen I see before unlocking | go to the locked display settings
  rows:
    - labels: Always show time and info | Always On Display | Always-on display
      called: always-on display | AOD | ambient display
      type: switch
      summary: Increased battery usage
      enable: keep the clock visible when the screen is off
      disable: let the screen go fully black when idle
    - labels: Lift to check phone | Lift to wake | Raise to wake
      called: raise to wake | lift to wake
      type: switch
      enable: wake the screen when I pick it up
      disable: stop it lighting up when lifted
    - labels: Tap to check phone | Double tap to turn on screen | Double tap to wake
      called: tap to wake | double tap to wake
      type: switch
      enable: light the screen when I tap it
    - labels: Add text on lock screen | Contact information | Lock screen owner info
      called: lock screen message | owner info
      summary: None
      asks: write a message on the lock screen | show my contact details in case it's lost | add owner information | put my name on the locked screen | edit the note shown before unlocking
    - labels: Clock style | Lock screen clock
      called: clock style | the lock screen clock
      options: Digital | Analog | Double-line | Minimal
- labels: Accessibility | Accessibility features | Ease of access
  called: accessibility settings | assistive features
  summary: Display, interaction, audio | TalkBack, Mono audio, Assistant menu
  icons: accessibility | accessibility_new
  asks: open the accessibility options | find features for poor eyesight or hearing | see the assistive tools | make the phone easier to use with a disability | go to ease of access
  rows:
    - labels: TalkBack | Screen reader | Use TalkBack
      called: TalkBack | the screen reader | spoken feedback
      type: switch
      summary: Speak items on screen
      enable: have the phone read out what I touch
      disable: stop the phone from talking
    - labels: Select to Speak | Speak selection
      called: select to speak | reading selected text aloud
      type: switch
      summary: Hear selected text
    - labels: Magnification | Magnifier shortcut
      called: magnification | the screen magnifier
      type: switch
      summary: Zoom in on screen
      enable: let me zoom into any screen
    - labels: Color and motion | Vision enhancements | Visibility enhancements
      called: colour and motion | vision aids
      asks: open the vision aids | see options for colour blindness | adjust colours and animations | go to visibility options | find settings that help me see
      rows:
        - labels: Color correction | Color filter | Color adjustment
          called: colour correction | colour-blind mode
          options: Off | Red-green | Blue-yellow | Grayscale
        - labels: Color inversion | Invert colors
          called: colour inversion | negative colours
          type: switch
          enable: flip the screen's colours
          disable: undo the negative look
        - labels: Remove animations | Reduce animations
          called: animation removal | reduced motion
          type: switch
          summary: Reduce movement on the screen
          enable: stop things from moving on screen
          disable: bring the animations back
        - labels: Extra dim | Reduce bright colors
          called: extra dim | extra dimming
          type: switch
          enable: dim the screen below its minimum
    - labels: Live Caption | Automatic captions
      called: live captions | automatic subtitles
      type: switch
      summary: Automatically caption speech
      enable: show subtitles for any audio
      disable: stop captioning speech
    - labels: Mono audio | Mono sound
      called: mono audio | single-channel sound
      type: switch
      summary: Combine channels when playing audio
      enable: play the same sound in both ears
      disable: go back to stereo
    - labels: Audio balance | Left/right sound balance
      called: audio balance | left-right balance
      type: slider
    - labels: Touch & hold delay | Touch and hold delay
      called: long-press delay | hold time
      options: Short | Medium | Long
    - labels: Hearing devices | Hearing aids | Hearing aid support
      called: hearing aids | hearing devices
      asks: connect my hearing aid | set up a hearing device | pair a cochlear implant | manage my hearing aids | open the options for assisted listening
    - labels: Flash notifications | Camera flash notification
      called: flash alerts | flashing for notifications
      type: switch
      enable: blink the light when I get an alert
    - labels: Text-to-speech output | Text-to-speech
      called: text to speech | the reading voice
      asks: change the voice that reads aloud | adjust the speech rate | pick a TTS engine | make the phone speak more slowly | listen to a voice sample
- labels: Security | Security and privacy | Passwords & security | Biometrics and security
  called: security settings | device protection
  summary: Screen lock, Find My Device, app security | Biometrics, Secure Folder
  icons: security | shield | lock
  asks: open the security settings | protect my phone | check the device's security status | manage how the phone is secured | go to protection options
  rows:
    - labels: Screen lock | Screen lock type | Lock screen password
      called: screen lock | the unlock method | lock type
      options: None | Swipe | Pattern | PIN | Password
    - labels: Fingerprint Unlock | Fingerprints | Fingerprint
      called: fingerprint settings | touch unlock
      summary: 2 fingerprints added
      icons: fingerprint
      asks: manage my fingerprints | open the finger sensor settings | set up unlocking by finger | see the enrolled prints | go to fingerprint options
      rows:
        - labels: Add fingerprint | Register fingerprint
          called: a new fingerprint | another finger
          asks: enrol another finger | register my thumb | scan a new print | add my left index finger | teach the sensor one more finger
        - labels: Use for unlocking | Fingerprint unlock
          called: fingerprint unlock | unlocking by finger
          type: switch
          enable: let my finger open the phone
        - labels: Delete fingerprint | Remove fingerprint
          called: fingerprint removal | deleting a print
          asks: erase my saved print | remove a registered finger | get rid of the stored fingerprint | make the phone forget my thumb | wipe the enrolled finger
          danger: true
    - labels: Face Unlock | Face recognition
      called: face unlock | facial recognition
      summary: Setup needed
      asks: unlock the phone with my face | set up facial recognition | register my face | open the face ID options | rescan my face
    - labels: Find My Device | Find My Mobile | Find device
      called: find my device | phone tracking
      type: switch
      enable: make the phone locatable if lost
      disable: stop the phone from being tracked remotely
    - labels: Google Play Protect | App security | Security scan
      called: Play Protect | malware scan
      summary: Apps scanned 2 hours ago
      asks: scan for harmful apps | check the phone for viruses | see if my apps are safe | run a malware check | view the last app scan
    - labels: Extend Unlock | Smart Lock
      called: smart lock | trusted places
      asks: keep the phone unlocked at home | add a trusted device | stay unlocked while it's on me | manage trusted locations | skip the PIN near my watch
    - labels: SIM lock | Lock SIM card | Set up SIM card lock
      called: SIM lock | the SIM PIN
      type: switch
      enable: require a PIN for my SIM
    - labels: App pinning | Pin windows | Screen pinning
      called: app pinning | screen pinning
      type: switch
      enable: let me lock the phone to one app
- labels: Privacy | Privacy protection | Privacy controls
  called: privacy settings | privacy controls
  summary: Permissions, account activity, personal data | Permission manager
  icons: privacy_tip | shield_person
  asks: open the privacy settings | control my personal data | manage what apps know about me | go to the privacy section | review my privacy choices
  rows:
    - labels: Privacy dashboard | Permissions used in last 24 hours
      called: privacy dashboard | recent permission use
      summary: Show which apps recently used permissions
      asks: see which apps used my data today | view the timeline of permission use | check who accessed the camera lately | review recent sensor access | find out what apps have been accessing
    - labels: Permission manager | Permissions | Manage permissions
      called: app permissions | the permission manager
      summary: Control app access to your data
      asks: manage what apps may access | review app permissions | see the rights I've granted | change which apps can use what | revoke an app's access
      rows:
        - labels: Camera | Camera permission
          called: camera permission | apps with the camera
          summary: 8 of 21 apps allowed
          asks: see which apps can take pictures | check who may use the camera | manage camera permission | take the camera away from an app | list apps allowed to record video
        - labels: Microphone | Microphone permission
          called: microphone permission | apps with the mic
          summary: 6 of 18 apps allowed
          asks: see which apps can listen | check who may record audio | manage mic permission | take the microphone away from an app | list apps that can hear me
        - labels: Contacts | Contacts permission
          called: contacts permission | address book access
          summary: 5 of 14 apps allowed
          asks: see which apps read my address book | check who can view my contacts | manage access to my phone book | stop an app reading my contacts | list apps with contact access
    - labels: Camera access | Allow camera access
      called: camera access | the camera for all apps
      type: switch
      summary: For apps and services
      enable: let apps use the camera
      disable: block every app from the camera
    - labels: Microphone access | Allow microphone access
      called: microphone access | the mic for all apps
      type: switch
      enable: let apps use the mic
      disable: stop all apps from listening
    - labels: Show passwords | Make passwords visible
      called: visible passwords | showing typed characters
      type: switch
      summary: Display characters briefly as you type
      enable: flash each character as I type a password
      disable: keep passwords fully masked
    - labels: Usage & diagnostics | Send diagnostic data | User Experience Program
      called: diagnostics | usage reporting
      type: switch
      enable: help improve Android with my data
      disable: stop sending usage data
    - labels: Delete advertising ID | Reset advertising ID
      called: the advertising ID | ad identifier
      asks: erase my ad identifier | get rid of the ID advertisers track | reset my ads profile | wipe the advertising number | remove the identifier used for ads
      danger: true
- labels: Location | Location services | Location access
  called: location settings | GPS settings
  summary: On - 12 apps have access to location | Location requests
  icons: location_on
  asks: open the location settings | manage GPS options | control how my position is used | go to the geolocation page | check the positioning settings
  rows:
    - labels: Use location | Location | Location access
      called: location | GPS | location services
      type: switch
      enable: let the phone know where I am
      disable: stop the phone from tracking my position
    - labels: App location permissions | App permissions
      called: location permissions | apps with location
      summary: 12 of 30 apps have access
      asks: see which apps know where I am | manage location access per app | check who can track me | take location away from an app | review apps using GPS
    - labels: Google Location Accuracy | Improve accuracy
      called: location accuracy | precise positioning
      type: switch
      enable: make my position more precise
    - labels: Wi-Fi scanning | Scan for Wi-Fi networks
      called: wifi scanning | background network scans
      type: switch
    - labels: Timeline | Location History | Google Location History
      called: location history | my timeline
      asks: see where I've been | view the places I visited | manage my location record | check my past movements | open the history of my trips
- labels: Safety & emergency | Safety and emergency | Emergency SOS
  called: emergency settings | safety features
  summary: Emergency SOS, medical info, alerts
  icons: emergency | sos
  asks: open the emergency settings | prepare the phone for an accident | see the personal safety features | go to the SOS options | manage what happens in a crisis
  rows:
    - labels: Medical information | Medical info
      called: medical info | health details
      summary: Name, blood type, and more
      asks: add my blood type | enter allergies for first responders | view my medical ID | update the health details for paramedics | list my medications
    - labels: Emergency contacts | ICE contacts
      called: emergency contacts | ICE contacts
      summary: No information
      asks: choose who to call if I'm hurt | add my next of kin | see who gets alerted in an emergency | edit my ICE list | set a person to notify in a crisis
    - labels: Use Emergency SOS | Emergency SOS
      called: emergency SOS | the SOS shortcut
      type: switch
      summary: Press the power button 5 times
      enable: let five presses call for help
      disable: prevent accidental emergency calls
    - labels: Earthquake alerts | Earthquake warning
      called: earthquake alerts | quake warnings
      type: switch
      enable: warn me about tremors
    - labels: Wireless emergency alerts | Emergency alerts
      called: emergency alerts | government warnings | AMBER alerts
      type: switch
      enable: receive public safety warnings
      disable: stop the government alerts
- labels: Passwords & accounts | Accounts and backup | Accounts & sync | Accounts
  called: account settings | accounts on the phone
  summary: Saved passwords, autofill, synced accounts | Manage accounts, Smart Switch
  icons: account_box | manage_accounts
  asks: see the accounts on this phone | manage my logins | open the accounts page | check which accounts are signed in | go to account and sync settings
  rows:
    - labels: Add account | Add an account
      called: a new account | another account
      asks: sign in with another Gmail | add my work email | put a second account on the phone | connect a new login | set up an Exchange mailbox
    - labels: Google Password Manager | Saved passwords | Samsung Pass
      called: saved passwords | the password manager
      asks: look up a stored password | see my saved logins | open the password vault | view my passkeys | check for compromised passwords
    - labels: Autofill service | Preferred service
      called: autofill service | the autofill provider
      options: Google | Samsung Pass | Bitwarden | 1Password | None
    - labels: Automatically sync app data | Auto sync data | Auto-sync data
      called: auto sync | account syncing
      type: switch
      summary: Let apps refresh data automatically
      enable: keep my accounts up to date by themselves
      disable: stop syncing in the background
    - labels: Remove account | Delete account from phone
      called: account removal | removing the account
      asks: take my account off this phone | sign the device out of Google | unlink the account | delete this login from the device | get rid of the old account
      danger: true
- labels: Digital Wellbeing & parental controls | Digital Wellbeing | Screen time
  called: digital wellbeing | screen time settings
  summary: Screen time, app timers, bedtime schedules
  icons: digital_wellbeing | self_improvement
  asks: open digital wellbeing | manage my phone habits | see tools for using the phone less | go to the screen time settings | get help to disconnect
  rows:
    - labels: Dashboard | View app activity details | Screen time report
      called: the usage dashboard | daily screen time
      summary: 3 hr, 12 min today
      asks: check how long I've been on my phone | see time spent in each app | view today's usage | find out how often I unlock | look at my weekly screen time
    - labels: App timers | App limits
      called: app timers | daily limits
      summary: No timers set
      asks: limit my time on an app | set a daily cap for social media | restrict how long I can play | add a usage limit | manage time allowances
    - labels: Bedtime mode | Wind Down | Sleep mode
      called: bedtime mode | wind down
      type: switch
      enable: quiet the phone for sleep
    - labels: Focus mode | Focus
      called: focus mode | distraction blocking
      type: switch
      enable: pause distracting apps
      disable: unpause my distracting apps
    - labels: Parental controls | Set up parental controls | Family Link
      called: parental controls | child restrictions
      summary: Add content restrictions and set other limits
      asks: supervise my child's phone | restrict content for kids | set up family supervision | make the device safe for children | manage what my kid can do
- labels: Google | Google services | Google settings
  called: Google settings | Google services
  summary: Services & preferences | Google services
  icons: account_circle
  asks: open the Google settings | see my Google services | go to the Google preferences | view the options for Google features | access the Play services settings
  rows:
    - labels: Manage your Google Account | Google Account
      called: my Google account | Google profile
      asks: view my Google profile | change my Gmail account details | check my Google personal info | open Google account management | update my Google password
    - labels: Backup | Back up data | Back up and restore
      called: backup settings | phone backup
      summary: On
      icons: backup
      asks: open the backup settings | check when the phone was last backed up | see what is saved to the cloud | manage device backups | view my backup status
      rows:
        - labels: Backup by Google One | Back up to Google Drive | Back up my data
          called: automatic backup | cloud backup
          type: switch
          enable: keep a copy of my phone in the cloud
          disable: stop saving my phone to Drive
        - labels: Back up now | Start backup
          called: a manual backup | backing up now
          asks: save my phone's data right away | run a backup | make a fresh copy in the cloud | back everything up immediately | start copying my data to Drive
        - labels: Back up using mobile data | Use mobile or metered data
          called: backup over mobile data | cellular backup
          type: switch
          disable: only back up on wifi
    - labels: Hey Google | Voice Match
      called: Hey Google | the wake word | voice activation
      type: switch
      enable: let me wake the assistant by voice
      disable: stop the assistant listening for its name
- labels: System | General management | Additional settings
  called: system settings | general management
  summary: Languages, gestures, time, backup | Language and keyboard, Date and time
  icons: info | settings | tune
  asks: open the system settings | go to general management | see the additional settings | access the system section | view the general device options
  rows:
    - labels: Languages & input | Language and input | Languages
      called: language and input | language settings
      summary: English (United States)
      icons: language
      asks: open the language settings | manage languages and typing | go to the input options | see the phone's language options | view language and keyboard choices
      rows:
        - labels: System language | Language | Preferred language
          called: the phone's language | system language
          options: English (United States) | English (United Kingdom) | Español | Français | Deutsch | हिन्दी
        - labels: Add a language | Add language
          called: another language | a second language
          asks: add a second language | install one more language | put Spanish on my language list | include another tongue | extend the list of languages
        - labels: On-screen keyboard | Keyboard list and default | Manage keyboards
          called: keyboard settings | the virtual keyboard
          summary: Gboard
          asks: change my keyboard | open the typing settings | see the installed keyboards | configure Gboard | switch the input method
        - labels: Spell checker | Spelling correction
          called: spell check | the spelling checker
          type: switch
          enable: underline my spelling mistakes
          disable: stop flagging typos
        - labels: Personal dictionary | Text shortcuts
          called: personal dictionary | custom words
          asks: teach the phone a new word | see the words I've added | create a typing shortcut | edit my custom vocabulary | remove a learned word
    - labels: Gestures | Motions and gestures | Gesture shortcuts
      called: gestures | motion shortcuts
      icons: gesture
      asks: open the gesture settings | see the motion shortcuts | configure swipes and presses | manage how I get around the phone | view movement controls
      rows:
        - labels: Navigation mode | Navigation bar | System navigation
          called: navigation style | the nav bar
          options: Gesture navigation | 3-button navigation
        - labels: Quickly open camera | Quick launch camera
          called: the camera shortcut | double press for camera
          type: switch
          enable: open the camera with a double press of power
        - labels: One-handed mode | One-hand mode
          called: one-handed mode | reachability
          type: switch
          enable: make the screen reachable with one thumb
        - labels: Flip to Shhh | Mute with gestures | Flip to silence
          called: flip to silence | turn over to mute
          type: switch
          enable: go quiet when I put the phone face down
    - labels: Date & time | Date and time
      called: date and time | clock settings
      summary: GMT-05:00 Eastern Standard Time
      icons: schedule
      asks: fix the phone's clock | open the date settings | change the time | correct the date | go to the time options
      rows:
        - labels: Set time automatically | Automatic date and time | Use network-provided time
          called: automatic time | network time
          type: switch
          enable: let the network set the clock
          disable: let me set the clock by hand
        - labels: Time zone | Select time zone
          called: time zone | the timezone
          options: London (GMT+00:00) | New York (GMT-05:00) | Los Angeles (GMT-08:00) | Berlin (GMT+01:00) | Kolkata (GMT+05:30) | Tokyo (GMT+09:00)
        - labels: Use 24-hour format | 24-hour time
          called: 24-hour format | military time | the 24h clock
          type: switch
          enable: show 13:00 instead of 1 PM
          disable: show the time with AM and PM
    - labels: Multiple users | Users | Second space
      called: users | user profiles
      summary: Signed in as Owner
      asks: add another user | switch to a guest profile | share the phone with someone | see who has a profile on this device | manage the people who use the phone
    - labels: Developer options | Developer settings
      called: developer options | dev settings
      icons: code | data_object
      asks: open the developer settings | see the debugging tools | go to the options for programmers | access the dev menu | view advanced engineering options
      rows:
        - labels: USB debugging | Android debugging
          called: USB debugging | ADB
          type: switch
          summary: Debug mode when USB is connected
          enable: let my computer connect over adb
          disable: block adb over the cable
        - labels: Stay awake | Keep screen on while charging
          called: stay awake | screen on while charging
          type: switch
          enable: never sleep while plugged in
        - labels: Show taps | Show touches
          called: tap indicators | visible touches
          type: switch
          enable: draw a dot where I touch
        - labels: Window animation scale | Animation scale
          called: animation scale | animation speed
          options: Animation off | 0.5x | 1x | 2x
    - labels: Reset options | Reset | Backup & reset
      called: reset options | the reset menu
      icons: restart_alt
      asks: see the ways to reset the phone | open the reset menu | view what can be reset | go to the restore-defaults page | find the reset choices
      rows:
        - labels: Reset Wi-Fi, mobile & Bluetooth | Reset network settings
          called: network reset | resetting connections
          asks: wipe all network settings | forget every wifi and pairing | put connections back to default | clear my wireless configuration | start over with networking
          danger: true
        - labels: Reset all settings | Reset settings
          called: settings reset | restoring default settings
          asks: restore every setting to default | undo all my settings changes | put preferences back without losing data | return to the original configuration | revert the phone's settings
          danger: true
        - labels: Erase all data (factory reset) | Factory data reset | Factory reset
          called: factory reset | a full wipe
          asks: wipe the phone | erase everything on the device | restore it to factory condition | clear the phone before selling it | do a hard reset
          danger: true
- labels: Software update | System update | Software updates | System updater
  called: software updates | system updates
  summary: Updated to Android 14 | Download and install
  icons: system_update
  asks: open the update settings | see if my software is current | go to system updates | manage OS upgrades | view the firmware update page
  rows:
    - labels: Check for update | Download and install | Check for updates
      called: the update check | new software
      summary: Last checked at 9:41 AM
      asks: look for a new Android version | see if an update is available | get the latest firmware | search for system upgrades | fetch the newest patch
    - labels: Auto download over Wi-Fi | Download automatically
      called: automatic update downloads | auto updates
      type: switch
      enable: fetch updates by themselves on wifi
      disable: don't download updates without asking
    - labels: Last update | Update history
      called: the last update | update history
      asks: see when the phone last updated | read what the previous update changed | view installed updates | check the most recent upgrade | look at past patches
- labels: About phone | About device | My device | About tablet
  called: phone information | device info | about the phone
  summary: Pixel 8 | Status, Legal information, Phone name
  icons: perm_device_information | info | smartphone
  asks: see information about my phone | view the device details | check the phone's specs | open the about section | find out about this handset | look at the system information
  rows:
    - labels: Device name | Phone name | Rename
      called: device name | the phone's name
      summary: Pixel 8 | Galaxy S23
      asks: rename my phone | change what the device is called | see the name other devices see | give the handset a new name | edit the phone's title
    - labels: Phone number | My phone number
      called: my number | own phone number
      asks: find out my own number | see this SIM's number | check what number I have | look up my mobile number | show the line's number
    - labels: Model | Model & hardware | Model name
      called: the model | hardware info
      asks: check which model I have | find the serial number | see the hardware version | look up the model number | view what kind of phone this is
    - labels: IMEI | IMEI (SIM slot 1) | IMEI information
      called: the IMEI | device identifier
      asks: find my IMEI | look up the handset's identity number | show the 15-digit device code | get the number the carrier needs to unlock it | check the equipment ID
    - labels: Android version | Software information | OS version
      called: Android version | the OS version
      summary: "14"
      asks: check which Android I'm running | see the operating system version | view the security patch level | find the software version | look at the kernel details
    - labels: Build number | Build version
      called: build number | the build
      summary: AP2A.240805.005
      asks: see the build ID | tap the build to become a developer | check the firmware build | find which build is installed | unlock developer mode
    - labels: Status information | Status | IP address
      called: device status | network addresses
      asks: find my IP address | look up the MAC address | see the phone's uptime | check the SIM status | view the device's network identifiers
    - labels: Legal information | Legal | Regulatory labels
      called: legal information | licences
      asks: read the legal notices | view third-party licences | see regulatory details | check the certifications | open the terms for this device
- labels: Tips & support | Tips and help | Services & feedback
  called: tips and support | phone help
  summary: Help articles, phone & chat | Useful tips, New features
  icons: help | help_outline
  asks: get help with my phone | open the support section | find assistance for this device | go to tips and help | see the support options
  rows:
    - labels: User manual | User guide | Help articles
      called: the manual | user guide
      asks: read the phone's manual | look up how to do something | browse the help articles | open the instructions | learn how to use the device
    - labels: Contact us | Contact support
      called: customer support | the support line
      asks: chat with a support agent | call the manufacturer | reach customer care | talk to someone about my phone | get in touch with the help desk
    - labels: Send feedback | Feedback | Error reports
      called: feedback | bug reports
      asks: report a problem with the phone | tell the maker what I think | send a bug report | suggest an improvement | describe a fault I found
