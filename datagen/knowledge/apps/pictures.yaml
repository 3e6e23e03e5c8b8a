# Apps for taking, making and keeping pictures, with what their controls are called and how people ask for them; model-labelled.
- kind: photo gallery
  names: Photos | Gallery | Simple Gallery | Amazon Photos | Aves
  called: gallery | photos | photo album
  item: album | photo album
  items: Summer Holiday | Wedding | Family | Christmas 2023 | Pets | Road Trip | Receipts | Garden | Birthday Party | Italy | Baby's First Year | Camping
  details: 128 items | 34 photos, 2 videos | Jul 4 - Jul 18 | Shared | Backed up
  searches: beach | dog | selfies | December 2022 | passport
  create:
    labels: New album | Create album
    icons: add | create_new_folder
    asks: make an album | group some pictures together | start a folder for my trip photos | set up a new photo collection | add another album
  fields:
    - labels: Album name | Add a title
      called: name | title
      holds: item
    - labels: Description | Add a note
      called: description | note
      holds: sentence
  sections:
    - labels: Favorites | Starred
      icons: favorite | star
      asks: see the pictures I hearted | open my best shots | view starred images | show my favourite photos | go to the ones I love
    - labels: Videos | Movies
      icons: videocam
      asks: see only my recordings | find clips I filmed | show the footage | browse my videos | list moving pictures only
    - labels: Screenshots | Screen captures
      icons: screenshot
      asks: find my screen grabs | see images I took of the display | open captured screens | view my screenshots | look for a screencap
    - labels: Trash | Recently deleted | Recycle bin
      icons: delete
      asks: recover a photo I removed | see deleted pictures | look in the bin | get back an image I erased | check what was thrown away
    - labels: People & pets | People | Faces
      icons: face
      asks: browse photos by person | find all pictures of someone | see the face groups | view shots of my family members | look up who is in my photos
    - labels: Places | Map | Locations
      icons: map
      asks: see where my photos were taken | browse pictures by city | view images on a map | find shots from a certain spot | explore by location
    - labels: Locked Folder | Hidden | Private album
      icons: lock
      asks: open my secret photos | see the pictures I hid | access the vault | view password protected images | go to the private area
    - labels: Memories | On this day
      icons: auto_awesome
      asks: see photos from a year ago | relive old moments | look at throwbacks | show this date in past years | view my highlights
  commands:
    - labels: Free up space | Clean up
      icons: cleaning_services
      asks: remove copies that are backed up | make room on my phone | clear out blurry and duplicate shots | reclaim storage | reduce the space photos use
    - labels: Collage | Create collage
      icons: auto_awesome_mosaic
      asks: combine several pictures in one | make a photo grid | put images side by side | build a montage | arrange shots in one frame
    - labels: Slideshow | Start slideshow
      icons: slideshow
      asks: play the photos one after another | show my pictures automatically | run through the images | present the album | cycle through my shots
    - labels: Select | Select items
      icons: check_circle
      asks: pick several photos | mark multiple pictures | choose a few images at once | start multi-selection | tick some shots
    - labels: Back up now | Sync now
      icons: cloud_upload
      asks: upload my pictures to the cloud | save my photos online right away | start a backup | copy new shots to my account | make sure my images are safe
    - labels: Order prints | Print store
      icons: local_printshop
      asks: get paper copies | make a photo book | have my pictures printed | buy a canvas | get physical photos delivered
  item-commands:
    - labels: Add photos | Add to album
      icons: add_photo_alternate
      asks: put more pictures in {item} | include new shots in {item} | fill {item} with images | add a photo to {item} | drop my latest pics into {item}
    - labels: Change cover | Set album cover
      icons: image
      asks: pick the front picture for {item} | swap the thumbnail of {item} | choose the image that represents {item} | give {item} a new cover | set the key photo of {item}
    - labels: Rename | Edit title
      icons: edit
      asks: call {item} something else | change the name of {item} | retitle {item} | give {item} a new name | fix the title of {item}
    - labels: Hide album | Hide
      icons: visibility_off
      asks: keep {item} out of sight | make {item} invisible | conceal {item} | stop showing {item} | tuck {item} away
    - labels: Delete album | Move to trash
      icons: delete
      danger: true
      asks: get rid of {item} | bin {item} | erase {item} | remove {item} from the gallery | throw away {item}
  facts: Items | Size | Date taken | Location | Path
  settings:
    - labels: Backup | Back up & sync
      called: backup settings | cloud sync options
      rows:
        - labels: Auto backup | Back up photos
          called: automatic backup | photo backup
          type: switch
          disable: stop backing up my photos | keep pictures on this phone only
          enable: keep my pictures in the cloud automatically
        - labels: Backup quality | Upload size
          called: backup quality | upload size
          options: Original quality | Storage saver | Express
        - labels: Use mobile data | Back up over cellular
          called: backup on mobile data | cellular uploads
          type: switch
          enable: allow backups using mobile data | upload photos even without Wi-Fi
          disable: upload photos only on Wi-Fi
    - labels: Thumbnails | Photo grid
      called: thumbnail settings | grid options
      rows:
        - labels: Columns | Grid size
          called: column count | grid size
          options: 2 | 3 | 4 | 5
        - labels: Stack similar photos | Group similar images
          called: photo stacks | grouping of similar shots
          type: switch
          enable: keep similar shots stacked | bundle near duplicates together
          disable: stop stacking similar shots | show every picture separately
        - labels: Show video duration | Display length on videos
          called: video duration labels | clip length display
          type: switch
          enable: have each video's length displayed | let me see how long clips are
          disable: stop displaying video lengths | hide the running time on thumbnails
- kind: camera
  names: Camera | Open Camera | Pixel Camera | ProShot | Camera FV-5
  called: camera | photo taking | cam
  item: shot | photo
  items: IMG_2041 | IMG_2042 | VID_0318 | PANO_0012 | DSC_1187 | Night shot | Portrait 3 | Burst 14 | Selfie 8 | PXL_0907 | Timelapse 2 | Scan 5
  details: 12 MP • 3.4 MB | 4032 x 3024 | Just now | f/1.8 • ISO 100 | RAW + JPEG
  searches: grid | watermark | shutter sound | resolution | HDR
  sections:
    - labels: Video | Movie
      icons: videocam
      asks: switch to filming | get ready to record a clip | change to video mode | shoot footage instead of stills | use it as a camcorder
    - labels: Portrait | Live focus
      icons: portrait
      asks: blur the background behind a person | get the bokeh look | shoot a headshot | use portrait mode | take a picture with shallow depth
    - labels: Night Sight | Night | Low light
      icons: nightlight
      asks: shoot in the dark | photograph the stars | use the mode for dim rooms | get brighter pictures after sunset | switch to night mode
    - labels: Panorama | Pano
      icons: panorama
      asks: capture a very wide view | sweep across the landscape | get the whole skyline in | take a panoramic shot | stitch a long picture
    - labels: Slow Motion | Slo-mo
      icons: slow_motion_video
      asks: film action slowed down | record at a high frame rate | capture a splash slowly | use slow-mo | make a slowed clip
    - labels: Time Lapse | Hyperlapse
      icons: timelapse
      asks: film a sped up video | condense an hour into seconds | record clouds racing by | make a fast-forward clip | shoot at intervals
    - labels: Pro | Manual | Expert
      icons: tune
      asks: control ISO and shutter speed myself | use the manual controls | shoot like a DSLR | set the focus by hand | go to professional mode
  commands:
    - labels: Shutter | Take photo | Capture
      icons: camera | photo_camera
      asks: snap a picture | take the shot | photograph this | click a pic | shoot it now
    - labels: Switch camera | Flip | Front camera
      icons: cameraswitch | flip_camera_android
      asks: turn the camera on me | use the selfie lens | swap to the rear lens | face the other way | get ready for a selfie
    - labels: Flash | Flash mode
      icons: flash_on | flash_auto
      asks: light up the shot | change the flash | fire the LED when shooting | stop the bright burst | set the strobe to auto
    - labels: Timer | Self-timer
      icons: timer
      asks: delay the shot by ten seconds | give me time to get in the picture | set a countdown | wait before capturing | prepare a group photo delay
    - labels: Aspect ratio | Ratio
      icons: aspect_ratio
      asks: shoot square pictures | change the frame shape | go widescreen | switch the photo proportions | make the picture fill the screen
    - labels: Zoom | 2x
      icons: zoom_in
      asks: get closer to the subject | magnify the view | use the telephoto lens | zoom in | bring far things nearer
    - labels: Exposure | Brightness
      icons: exposure
      asks: make the shot lighter | darken the viewfinder | compensate for backlight | adjust the EV | fix an overexposed scene
    - labels: Scan QR code | Lens
      icons: qr_code_scanner
      asks: read a barcode | scan the code on the menu | open the code reader | decode this QR | identify what I point at
  item-commands:
    - labels: Retake | Try again
      icons: replay
      asks: shoot {item} again | redo {item} | have another go at {item} | replace {item} with a new attempt | take {item} over
    - labels: Edit | Enhance
      icons: tune
      asks: touch up {item} | improve {item} | retouch {item} | open {item} in the editor | fix the colours of {item}
    - labels: Details | Info
      icons: info
      asks: see the EXIF data of {item} | check when {item} was taken | view the properties of {item} | find the size of {item} | show which settings {item} used
    - labels: Delete | Discard
      icons: delete
      danger: true
      asks: trash {item} | throw out {item} | erase {item} | get rid of {item} | remove {item}
  facts: Resolution | Aperture | ISO | Shutter speed | Focal length
  settings:
    - labels: Photo settings | Pictures
      called: photo settings | picture options
      rows:
        - labels: Grid lines | Framing grid
          called: grid | composition guides
          type: switch
          disable: remove the gridded overlay | I want a clean viewfinder
          enable: show rule of thirds lines
        - labels: Mirror selfies | Save selfie as previewed
          called: selfie mirroring | flipped selfies
          type: switch
          enable: have my selfies mirrored | keep front camera shots the way I see them
          disable: stop mirroring my selfies | save front camera shots as others see me
        - labels: Picture size | Photo resolution
          called: photo resolution | megapixels
          options: 8 MP | 12 MP | 50 MP
        - labels: Watermark | Date stamp
          called: watermark | photo stamp
          type: switch
          enable: stamp the date on my photos | print when each shot was taken
          disable: stop watermarking my photos | leave my shots free of text
    - labels: Video settings | Recording
      called: video settings | recording options
      rows:
        - labels: Video resolution | Video size
          called: video resolution | recording quality
          options: 720p | 1080p | 4K
        - labels: Video stabilization | Steady video
          called: stabilization | anti-shake
          type: switch
          disable: stop stabilizing my videos | leave the natural shake in
          enable: make my footage less shaky
        - labels: Frame rate | Frames per second
          called: frame rate | fps
          options: 24 fps | 30 fps | 60 fps
    - labels: General | Camera controls
      called: general settings | camera controls
      rows:
        - labels: Shutter sound | Camera sounds
          called: shutter sound | camera click
          type: switch
          enable: make the shutter audible | I want a click when I take a picture
          disable: take pictures silently
        - labels: Save location | Location tags
          called: geotagging | location tags
          type: switch
          enable: tag photos with their location | remember where I took each shot
          disable: stop recording where photos are taken
        - labels: Volume key action | Press volume keys to
          called: volume key action | volume button function
          options: Shutter | Zoom | Volume
- kind: photo editor
  names: Snapseed | Picsart | Lightroom | Photoshop Express | Pixlr | PhotoRoom
  called: photo editor | photo editing | image editor
  item: project | edit
  items: Beach sunset | Profile picture | Birthday card | Product shot | Wedding portrait | Food flat lay | Old family photo | Skyline | Passport photo | Party invite | Forest trail | Holiday collage
  details: Edited 5 min ago | 1080 x 1350 | 4 layers | JPG • 2.8 MB | Not exported
  searches: vintage | black and white | film grain | neon | birthday frames
  create:
    labels: New project | Start editing | Create new
    icons: add | add_photo_alternate
    asks: begin a fresh edit | work on another picture | set up a new design | start a project | open a blank composition
  fields:
    - labels: Project name | File name
      called: name | file name
      holds: item
    - labels: Size | Format
      called: size | format
      options: Square | Story | Portrait | Landscape
  sections:
    - labels: Filters | Looks | Presets
      icons: filter_vintage
      asks: give it a vintage feel | try a ready-made style | make it black and white | browse one-tap looks | apply a preset
    - labels: Adjust | Tune image | Light
      icons: tune
      asks: change the brightness and contrast | lift the shadows | tweak the saturation | make the picture lighter | fine-tune exposure
    - labels: Retouch | Beauty | Face
      icons: face_retouching_natural
      asks: smooth the skin | whiten the teeth | touch up a portrait | fix red eyes | make the face look better
    - labels: Stickers | Elements
      icons: add_reaction
      asks: put an emoji on the photo | decorate with clip art | browse little graphics | stick a heart on it | add a cute decal
    - labels: Frames | Borders
      icons: filter_frames
      asks: put an edge around the picture | give it a white margin | make it look like a Polaroid | choose a frame | outline the photo
    - labels: Templates | Layouts
      icons: dashboard
      asks: start from a premade design | browse ready layouts | pick a poster template | see designs I can fill in | find a card design
  commands:
    - labels: Crop | Crop & resize
      icons: crop
      asks: trim the edges | cut the picture to a square | chop off the sides | reframe the shot | keep only part of the image
    - labels: Rotate | Straighten
      icons: rotate_right | rotate_90_degrees_ccw
      asks: turn the picture sideways | level the horizon | spin it ninety degrees | fix the tilt | put the photo the right way up
    - labels: Remove background | Cutout
      icons: background_replace
      asks: isolate the subject | make the backdrop transparent | cut the person out | get rid of what is behind me | keep only the foreground
    - labels: Healing | Magic Eraser | Remove object
      icons: healing
      asks: erase a stranger from the shot | wipe out the power lines | take something out of the picture | patch a spot | make a photobomber vanish
    - labels: Text | Add text
      icons: text_fields | title
      asks: write on the photo | put a caption over it | type some words on the image | overlay a title | insert lettering
    - labels: Auto | Auto enhance
      icons: auto_fix_high
      asks: fix the photo in one tap | let the app improve it | correct everything automatically | use the magic wand | do a quick fix
    - labels: Compare | Show original
      icons: compare
      asks: see before and after | peek at the unedited version | check what changed | view how it looked at first | contrast it with the original
    - labels: Blur | Lens blur
      icons: blur_on
      asks: soften part of the picture | obscure a number plate | put an area out of focus | make it hazy | smudge a face
  item-commands:
    - labels: Export | Save to gallery
      icons: download
      asks: save {item} as a JPG | put {item} in my camera roll | output the finished {item} | write {item} to a file | export {item}
    - labels: Duplicate | Make a copy
      icons: content_copy
      asks: clone {item} | make a second version of {item} | copy {item} | create a twin of {item} | branch off from {item}
    - labels: Revert | Reset edits
      icons: restore
      danger: true
      asks: undo all changes to {item} | restore the original of {item} | strip the edits from {item} | start {item} over | put {item} back as it was
    - labels: Copy edits | Copy settings
      asks: reuse the look of {item} | grab the adjustments from {item} | take the style of {item} for another photo | copy the tweaks on {item} | lift the settings off {item}
  facts: Dimensions | File size | Format | Last edited
  settings:
    - labels: Export options | Export and sharing
      called: export settings | saving options
      rows:
        - labels: File format | Save as
          called: file format | image type
          options: JPG | PNG | WebP | TIFF
        - labels: Image quality | Compression
          called: image quality | compression level
          type: slider
        - labels: Include metadata | Keep EXIF data
          called: metadata | EXIF info
          type: switch
          enable: have metadata included in exports | leave the camera details in my files
          disable: strip camera details from exports
        - labels: Add watermark | Include watermark
          called: watermark | logo stamp
          type: switch
          enable: have my exports watermarked | put my logo on pictures
          disable: stop watermarking my exports | leave my logo out
    - labels: Editor | Workspace
      called: editor settings | workspace options
      rows:
        - labels: Show histogram | Histogram
          called: histogram | tone graph
          type: switch
          enable: have the histogram shown | let me see the exposure graph
          disable: stop showing the histogram | hide the exposure graph
        - labels: Snap to guides | Smart alignment
          called: snapping | alignment guides
          type: switch
          enable: have layers snapping into place | help me line things up
          disable: stop snapping to guides | let me place things freely
        - labels: Keep original | Save as copy
          called: keeping originals | saving as a copy
          type: switch
          disable: stop saving copies | overwrite the source photo with my edit
          enable: never overwrite the source photo
- kind: pin boards
  names: Pinterest | We Heart It | Cosmos | Are.na | Milanote
  called: pin board | inspiration | mood board
  item: board | mood board
  items: Kitchen Ideas | Wedding Inspiration | Fall Outfits | Dinner Recipes | Tattoo Ideas | Dream Garden | DIY Crafts | Travel Bucket List | Hairstyles | Nursery Decor | Quotes | Gift Ideas
  details: 86 Pins | 3 sections • 2w | Secret board | 2 collaborators | Updated today
  searches: small bathroom ideas | braided hairstyles | vegan dinner | boho bedroom | Halloween costumes
  create:
    labels: Create board | New board | Board
    icons: add
    asks: make a board | start collecting ideas on a new theme | set up a mood board | begin a place for my pins | add another collection
  fields:
    - labels: Board name | Name
      called: name | title
      holds: item
    - labels: Description | What's your board about?
      called: description | summary
      holds: sentence
    - labels: Visibility | Privacy
      called: visibility | privacy
      options: Public | Secret
  sections:
    - labels: Home feed | For you
      icons: home
      asks: browse ideas picked for me | see fresh inspiration | go to my feed | scroll suggested pins | return to the main page
    - labels: Pins | All Pins | Saved
      icons: push_pin
      asks: see everything I pinned | view all my saved ideas | find an image I kept | open my pins | look through what I collected
    - labels: Created | Your creations
      asks: see pins I made myself | view my own uploads | check what I published | show my original content | list the images I contributed
    - labels: Updates | Notifications
      icons: notifications
      asks: see who saved my pins | check recent activity | view my alerts | find out what is new on shared boards | read my updates
    - labels: Shop | Shopping
      icons: shopping_bag
      asks: find products to buy | see things for sale | browse shoppable pins | purchase the look | view items with prices
    - labels: Today | Trending ideas
      icons: trending_up
      asks: see the daily inspiration | check popular themes | view editors' picks | find what is in fashion | browse current trends
  commands:
    - labels: Create Pin | Pin
      icons: add_photo_alternate
      asks: upload my own picture | post an idea | turn a photo into a pin | publish an image | add a pin from my gallery
    - labels: Lens | Visual search
      icons: photo_camera
      asks: find ideas from a photo | look something up with the camera | identify this lamp | search by picture | match what I am looking at
    - labels: Visit site | Visit
      icons: open_in_new
      asks: go to the source page | open the original website | follow the link behind the pin | read the full recipe on the blog | see where this came from
    - labels: Organize | Organise Pins
      icons: drag_indicator
      asks: tidy up my pins | move ideas between boards | rearrange what I saved | reorder the images | sort out my collection
    - labels: Download image | Save to device
      icons: download
      asks: keep this picture on my phone | put the image in my gallery | get a copy of the photo | store the pin offline | grab this image
    - labels: Hide Pin | See fewer like this
      icons: visibility_off
      asks: remove this from my feed | stop showing such ideas | say this is not relevant | dismiss this pin | get less of this
  item-commands:
    - labels: Invite collaborators | Add people
      icons: person_add
      asks: let a friend add to {item} | work on {item} with someone | bring my sister into {item} | make {item} a group board | invite others to {item}
    - labels: Add section | New section
      icons: add
      asks: split {item} into parts | make a subgroup in {item} | divide {item} by theme | create a subfolder inside {item} | give {item} another section
    - labels: Merge | Merge board
      icons: merge
      asks: combine {item} with another board | fold {item} into a different one | join {item} to another | move all of {item} into another board | merge {item}
    - labels: More ideas | Find more ideas
      icons: auto_awesome
      asks: get suggestions for {item} | see pins that suit {item} | find inspiration for {item} | show recommendations based on {item} | discover things to add to {item}
    - labels: Archive | Archive board
      icons: archive
      asks: put {item} away | shelve {item} | take {item} off my profile but keep it | retire {item} | archive {item}
  facts: Pins | Sections | Followers | Collaborators
  settings:
    - labels: Home feed tuner | Refine your recommendations
      called: feed tuner | recommendation settings
      rows:
        - labels: Interests | Topics
          called: interests | followed topics
          asks: choose subjects I like | change my interests | pick themes for my feed | unfollow a topic | tell it what I am into
        - labels: Use browsing activity | Ideas from your history
          called: history-based ideas | activity recommendations
          type: switch
          enable: base ideas on what I browse | tailor suggestions to sites I visit
          disable: stop using what I browse | ignore the sites I visit
        - labels: Autoplay videos | Play video Pins automatically
          called: video autoplay | automatic video pins
          type: switch
          enable: have videos play automatically | let clips start as I scroll
          disable: stop videos playing by themselves | keep clips still until I tap
    - labels: Social permissions | Privacy and data
      called: social permissions | privacy settings
      rows:
        - labels: Search privacy | Hide from search engines
          called: search privacy | hiding from search engines
          type: switch
          disable: make my profile searchable | let Google list my page
          enable: keep my profile off Google
        - labels: Allow comments | Comments on your Pins
          called: comments | pin comments
          type: switch
          enable: let people comment on my Pins | I welcome replies to my pictures
          disable: no commenting on my Pins | stop people replying to my pictures
        - labels: Board invites | Who can invite you
          called: board invitations | invite permission
          options: Anyone | People you follow | No one
- kind: wallpapers
  names: Zedge | Walli | Backdrops | Wallpapers | Wallcraft
  called: wallpaper | backgrounds | wallpapers
  item: wallpaper | background
  items: Misty Forest | Neon City | Aurora | Pastel Waves | Milky Way | Desert Dunes | Cherry Blossom | Pure Black | Ocean Sunset | Geometric Blue | Snowy Peaks | Retro Car
  details: 4K • 3.1 MB | 12K downloads | Nature | Premium | Added today
  searches: dark | mountains | anime | minimal | flowers
  create:
    labels: Upload | Submit wallpaper
    icons: upload | add
    asks: contribute my own background | share an image I made | put my art in the catalogue | submit a picture | add my photo for others to use
  fields:
    - labels: Title | Wallpaper name
      called: title | name
      holds: item
    - labels: Category | Theme
      called: category | theme
      options: Nature | Abstract | Space | Animals | Minimal
  sections:
    - labels: Categories | Collections
      icons: category
      asks: browse backgrounds by theme | see groups like nature and space | pick a subject | view the collections | look through the kinds of wallpaper
    - labels: Popular | Top | Trending
      icons: local_fire_department
      asks: see the most downloaded ones | show what others like | view the best rated backgrounds | check the hits | browse crowd favourites
    - labels: Recent | New | Latest
      icons: new_releases
      asks: see what was just added | check fresh uploads | view the newest backgrounds | show this week's arrivals | browse recent additions
    - labels: Live wallpapers | Animated | Video wallpapers
      icons: animation
      asks: find a moving background | browse animated ones | get a wallpaper with motion | see video backdrops | look at 3D parallax designs
    - labels: Favorites | Liked
      icons: favorite
      asks: see the ones I hearted | open my saved backgrounds | view my favourites | go to my picks | find wallpapers I marked
    - labels: Ringtones | Sounds
      icons: music_note
      asks: find a new call tone | browse alert sounds | get a tune for my ringer | listen to notification tones | switch to ringtones
  commands:
    - labels: Random | Shuffle | Surprise me
      icons: shuffle
      asks: show any wallpaper | pick one for me | get a background by chance | roll the dice | try something unexpected
    - labels: Filter by color | Colors
      icons: palette
      asks: show only blue ones | find backgrounds in a certain shade | match my phone's colour | narrow by hue | browse by tint
    - labels: My photos | Choose from gallery
      icons: photo_library
      asks: use one of my own pictures | pick an image from my phone | make a family photo the background | select from the camera roll | bring in a personal shot
    - labels: Wallpaper of the day | Daily pick
      icons: today
      asks: see today's featured image | check the daily background | view the editor's choice for today | show the picture of the day | open today's selection
    - labels: Get credits | Buy coins
      icons: toll
      asks: top up my balance | purchase tokens for premium art | add more coins | refill my credits | get currency to unlock designs
    - labels: Restore default | Reset wallpaper
      icons: restore
      danger: true
      asks: go back to the stock background | undo my custom wallpaper | bring back the original look | remove the current backdrop | use the factory image
  item-commands:
    - labels: Set as home screen | Home screen
      icons: wallpaper
      asks: put {item} behind my icons | use {item} on the launcher | make {item} my main background | apply {item} to the home screen | have {item} on my desktop
    - labels: Set as lock screen | Lock screen
      icons: screen_lock_portrait
      asks: show {item} when the phone is locked | use {item} on the lockscreen | see {item} before I unlock | put {item} behind the lock clock | apply {item} to the lock display
    - labels: Preview | Try it
      icons: visibility
      asks: see how {item} would look | test {item} first | try out {item} | view a mockup of {item} | check {item} before applying
    - labels: Download | Save
      icons: download
      asks: keep {item} in my gallery | get the file for {item} | save {item} to the phone | grab {item} in full size | download {item}
  facts: Resolution | Size | Artist | Downloads | License
  settings:
    - labels: Auto changer | Wallpaper rotation
      called: auto changer | rotation settings
      rows:
        - labels: Change automatically | Auto change wallpaper
          called: automatic change | wallpaper cycling
          type: switch
          enable: give me a new background regularly
          disable: keep the same background
        - labels: Interval | Change every
          called: interval | change frequency
          options: Hourly | Every 6 hours | Daily | Weekly
        - labels: Source | Pick from
          called: source | image pool
          options: Favorites | Popular | Downloads
    - labels: Effects | Display
      called: wallpaper effects | display options
      rows:
        - labels: Scrolling wallpaper | Parallax
          called: parallax | wallpaper scrolling
          type: switch
          enable: make the wallpaper scroll | let the background move as I swipe
          disable: hold the background still when I swipe
        - labels: Dim | Darken wallpaper
          called: dimming | background darkness
          type: slider
        - labels: Blur amount | Blur
          called: blur | blur strength
          type: slider
- kind: drawing
  names: Sketchbook | ibis Paint X | Infinite Painter | Concepts | MediBang Paint
  called: drawing | painting | sketching
  item: drawing | sketch | artwork
  items: Dragon sketch | Self portrait | Logo draft | Still life | Comic page 1 | Watercolor lake | Hand study | Robot concept | Mandala | Cat doodle | Floor plan | Lettering practice
  details: 2048 x 2048 | 7 layers | Modified yesterday | 1 h 20 min drawing time | 300 dpi
  searches: watercolor brush | portrait | ink pen | paper texture | landscape
  create:
    labels: New canvas | New sketch | New drawing
    icons: add
    asks: start a blank page | begin another painting | draw something new | get a fresh sheet | set up an empty canvas
  fields:
    - labels: Name | Artwork name
      called: name | title
      holds: item
    - labels: Width | Width (px)
      called: width | horizontal size
      holds: number
    - labels: Height | Height (px)
      called: height | vertical size
      holds: number
    - labels: Paper | Background
      called: paper | background
      options: White | Transparent | Grid | Textured
  sections:
    - labels: My Gallery | My artwork
      icons: photo_library
      asks: see all my drawings | browse what I painted | open my past work | view my portfolio | go to my sketches
    - labels: Brushes | Brush library
      icons: brush
      asks: choose a different pen | switch to a pencil | browse painting tools | pick an airbrush | change what I draw with
    - labels: Layers | Layer panel
      icons: layers
      asks: see the stack of sheets | manage my layers | reorder line art and colour | open the layer list | hide the sketch underneath
    - labels: Colors | Palette | Color wheel
      icons: palette
      asks: pick another shade | switch to red paint | open my swatches | change the ink colour | mix a new hue
    - labels: Tutorials | Learn to draw
      icons: school
      asks: get drawing lessons | watch how-to guides | learn shading techniques | follow a step by step | improve my art skills
    - labels: Community | Online gallery
      icons: public
      asks: see other people's art | browse featured artists | get inspired by users' work | view shared paintings | look at the public showcase
  commands:
    - labels: Eraser | Erase
      icons: ink_eraser
      asks: rub out a line | use the rubber | wipe away part of the sketch | switch to erasing | clean up stray marks
    - labels: Fill | Bucket
      icons: format_color_fill
      asks: flood an area with colour | pour paint into the shape | colour in a whole region | use the paint can | fill the outline
    - labels: Undo | Step back
      icons: undo
      asks: take back that stroke | reverse my last move | cancel the line I just drew | fix that slip | go back one action
    - labels: Redo | Step forward
      icons: redo
      asks: bring back the stroke I undid | reapply the last change | restore what I took back | go forward one action | do it again after undoing
    - labels: Eyedropper | Color picker
      icons: colorize
      asks: sample a colour from the picture | match this exact shade | grab the hue under my finger | use the pipette | copy a tone from the canvas
    - labels: Symmetry | Mirror
      icons: flip
      asks: draw both halves at once | reflect my strokes | make the two sides match | set up a mirror line | paint symmetrically
    - labels: Shapes | Ruler
      icons: shapes | straighten
      asks: draw a perfect circle | make a straight line | insert a rectangle | use a drawing guide | add a geometric figure
    - labels: Clear canvas | Clear all
      icons: delete_sweep
      danger: true
      asks: wipe the whole page | erase everything | start over on this sheet | blank the drawing | remove all my strokes
  item-commands:
    - labels: Export as PNG | Export
      icons: ios_share
      asks: save {item} as an image | turn {item} into a picture file | output {item} | put {item} in my photos | export {item}
    - labels: Play time-lapse | Replay
      icons: play_circle
      asks: watch how {item} was drawn | see the making of {item} | replay the strokes of {item} | view the speedpaint of {item} | show {item} coming together
    - labels: Resize canvas | Canvas size
      icons: aspect_ratio
      asks: make {item} bigger | change the dimensions of {item} | give {item} more room | shrink {item} | resize {item}
    - labels: Delete | Delete artwork
      icons: delete
      danger: true
      asks: scrap {item} | throw {item} away | remove {item} from my gallery | bin {item} | get rid of {item}
  facts: Canvas size | Layers | Time spent | Strokes | Created
  settings:
    - labels: Stylus | Pen settings
      called: stylus settings | pen options
      rows:
        - labels: Palm rejection | Pen only mode
          called: palm rejection | stylus-only drawing
          type: switch
          disable: stop rejecting my palm | let me draw with my fingers too
          enable: ignore my hand resting on the screen
        - labels: Pressure sensitivity | Pressure curve
          called: pressure sensitivity | pen pressure
          type: slider
        - labels: Stabilizer | Stroke smoothing
          called: stabilizer | line smoothing
          type: slider
    - labels: Canvas | Gestures & canvas
      called: canvas settings | gesture options
      rows:
        - labels: Rotate canvas | Allow canvas rotation
          called: canvas rotation | two finger rotate
          type: switch
          enable: make the canvas rotatable | let me twist the page with two fingers
          disable: stop the canvas rotating | keep my drawing upright
        - labels: Left-handed mode | Toolbar on the right
          called: left-handed mode | lefty layout
          type: switch
          enable: set things up for my left hand | I am a lefty
          disable: set things up for my right hand | move the tools back to the left side
        - labels: Autosave interval | Save every
          called: autosave interval | saving frequency
          options: 1 minute | 5 minutes | 15 minutes | Never
