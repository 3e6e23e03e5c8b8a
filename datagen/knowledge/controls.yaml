# Controls that any app may have, where they sit and how people ask for them; model-labelled.
- labels: Navigate up | Back | Go back | Back button
  icons: arrow_back | arrow_back_ios | chevron_left
  places: bar
  asks: go back | return to the previous screen | go to the previous page | head back to where you were | step back one screen | use the arrow at the top left | leave this page and return to the last one | go up one level | take me to the page before | return to the list | navigate to the earlier screen | tap the left arrow | back out of this section | move to the screen you came from | return | press the back arrow | get me to the last screen I was on
- labels: Close | Dismiss | Close dialog | Close button
  icons: close | cancel
  places: bar | dialog | button
  asks: close the pop-up | get rid of this window | tap the X | shut this panel | dismiss the message | make the banner go away | exit this overlay | hit the cross in the corner | close the ad | remove the popup from the screen | hide this notice | get out of this sheet | click on the cross icon | clear the promotion off my screen | close the current window | exit the offer | put this box away
- labels: Open navigation drawer | Menu | Open menu | Show navigation drawer | Main menu
  icons: menu
  places: bar
  asks: open the side menu | tap the three lines | bring up the sidebar | open the hamburger menu | show the app's sections | pull out the drawer | access the main navigation | view the menu | expand the left panel | click the three bars at the top left | see the list of places in the app | go to the menu | reveal the side panel | display the navigation options | press the burger icon | slide the navigation pane open | check what's in the sidebar
- labels: More options | More | Options | More actions | Overflow menu
  icons: more_vert | more_horiz
  places: bar | button
  asks: tap the three dots | open the overflow menu | see what else you can do here | show additional options | bring up the extra actions | view other options | click the dots at the top right | open the kebab menu | access further actions | reveal the hidden commands | check the other available actions | press the ellipsis | see more options | expand the options list | open the three-dot menu | display the rest of the actions | go to the additional choices
- labels: Search | Search here | Open search | Find
  icons: search
  places: bar | tab | button | floating
  page: true
  asks: look something up | start a search | tap the magnifying glass | open the search bar | find something in the app | go to the search page | look for an item | begin searching | bring up the box for a query | search for something | click on the magnifier | access the search function | hunt for something by name | use the lookup feature | activate the search field | find a specific thing by keyword | get ready to type what I'm looking for
- labels: Voice search | Search by voice | Speak to search | Search with your voice
  icons: mic | keyboard_voice
  places: bar | button
  asks: search by speaking | say what you are looking for | use the microphone to search | dictate a query | look something up out loud | tap the mic in the search bar | start a spoken search | find it without typing | speak my search
- labels: Clear query | Clear search | Clear text | Clear
  icons: close | cancel | backspace
  places: bar | button
  asks: empty the search box | erase what I typed | wipe the search text | remove the current query | clear the field | delete the words in the search bar | blank out the input | get rid of the typed keyword | start the query from scratch
- labels: Settings | Preferences | App settings | Open settings
  icons: settings
  places: bar | menu | drawer | tab | row
  page: true
  asks: open the settings | go to the app's preferences | tap the gear | change how the app works | configure the app | access the settings page | adjust my preferences | click the cog icon | view the app configuration | navigate to settings | customize the app's behaviour | check the app settings | bring up the configuration screen | tweak the app options | manage your preferences | see what can be configured | press the gear wheel
- labels: Profile | My profile | Me | You | View profile
  icons: person | account_circle
  places: bar | tab | drawer | row
  page: true
  asks: go to my profile | view your own page | tap my avatar | see how others see me | open the user profile | check my bio | show my personal page | access your profile section | click on the person icon | switch to the profile tab | look at my public details | navigate to the page about me | bring up my user page | tap your picture | see my profile information | visit my own page
- labels: Account | My account | Your account | Manage account
  icons: manage_accounts | account_box | account_circle
  places: bar | tab | drawer | row | menu
  page: true
  asks: open my account | view your account details | manage my membership details | check the information I registered with | go to the account section | see my login details | access account management | review your account information | show which email I'm registered under | navigate to the account page | look over my user account | bring up the account overview | change my account settings | check my account status | switch to the account tab | see the details held on my account
- labels: Home | Home page | Main | Homepage
  icons: home
  places: tab | drawer | bar
  page: true
  asks: go to the main page | return to the app's start page | tap the house icon | switch to the home tab | open the front page | show the main feed | navigate to the homepage | go back to the app's main screen | view the landing page | take me to the first tab | see the home section | head to the starting screen of the app | access the primary page | bring up the home feed | jump to the main view | visit the app's home
- labels: Notifications | Alerts | Notification center | Your notifications
  icons: notifications
  places: bar | tab | drawer | row
  page: true
  asks: check my notifications | tap the bell | see recent alerts | view what I missed | open the notification list | look at the latest pings | see if anything new has come in for me | go to your alerts | read my unread notices | show the app's notifications | access the alert centre | click on the bell icon | review the updates I was sent | navigate to the notifications tab | check for new alerts | bring up what the app has notified me of
- labels: Help | Help Center | Help & support | Get help | Support
  icons: help | help_center
  places: bar | menu | drawer | row | link
  page: true
  asks: get some help | open the support section | find out how to use the app | tap the question mark | look for assistance | go to the help articles | read the user guide | troubleshoot a problem | access the support pages | view the documentation | see how to fix my issue | navigate to the help centre | find instructions | get guidance on using this | browse the support topics | check the manual
- labels: About | About us | About this app | App info
  icons: info
  places: menu | drawer | row
  page: true
  asks: see information about the app | check the app version | find out who made this | view the about page | learn about the company | show which build is installed | read about the developers | open the application's details | see what version I'm running | get to know the team behind it | go to the about section | look up the version number | access the app information | read what this app is | check the release number | see who publishes the app
- labels: Send feedback | Feedback | Give feedback | Leave feedback
  icons: feedback | rate_review
  places: menu | drawer | row | link
  page: true
  asks: tell the developers what you think | give my opinion to the team | make a suggestion | open the feedback form | suggest an improvement | share your thoughts with the makers | propose a new feature | provide feedback on the app | write to the team with an idea | let them know how it could be better
- labels: Rate us | Rate this app | Rate app | Rate on Google Play
  icons: star_rate | thumb_up
  places: menu | drawer | row | dialog
  asks: give the app five stars | leave a rating | review the app on the Play Store | score this application | rate the app | give it some stars | leave a store review | go to the app rating | support the app with a good rating
- labels: Privacy Policy | Privacy notice | Privacy statement
  icons: privacy_tip | policy
  places: link | row | drawer | menu
  page: true
  asks: read the privacy policy | see how my data is used | find out what information they collect | view the data protection statement | check how personal details are handled | open the privacy document | learn who my data is shared with | review the policy on personal information | go through their privacy practices
- labels: Terms of Service | Terms & Conditions | Terms of use | User agreement
  icons: description | gavel
  places: link | row | drawer | menu
  page: true
  asks: read the terms | view the T&Cs | see the rules for using the service | open the legal agreement | check the conditions of use | review what I'm agreeing to | look at the small print | go through the usage terms | show the service contract
- labels: Sign in | Log in | Login | LOG IN | I already have an account
  icons: login
  places: button | link | bar | drawer | row
  asks: log in to my account | sign in | get into your account | access my existing account | go to the login page | log on | authenticate with my credentials | use the account I already have | enter the app as a returning user | open the sign-in screen | proceed with logging in | hit the login button | sign me in | connect to my account | submit my username and password | log back in
- labels: Sign up | Create account | Register | Join now | Create new account
  icons: person_add
  places: button | link
  asks: create a new account | register | make an account | join as a new user | open the registration form | set up an account for me | become a member | start the sign-up process | enrol as a first-time user | get myself an account | go to registration | sign up for the service | open a fresh account | begin creating your account | register as a new customer | join the app
- labels: Sign out | Log out | Logout | LOG OUT
  icons: logout
  places: menu | drawer | row | button
  danger: true
  asks: log out of my account | sign me out | end my session | log off | leave the account on this device | disconnect from your account | exit my account | sign out of the app | stop being logged in | get out of this account | sign off | close the current session | log the current user out | hit the logout button | make sure I'm no longer signed in | take my login off this phone
- labels: Forgot password? | Forgot your password? | Reset password | Trouble logging in?
  places: link | button
  page: true
  asks: recover my password | reset the password I forgot | get help signing in | say I can't remember my password | request a password reset link | regain access to the account | start password recovery | retrieve a lost password | get back into my locked account
- labels: Continue with Google | Sign in with Google | Google | Log in with Google
  places: button
  asks: use my Google account | log in through Google | sign in using Gmail | choose Google to authenticate | register with your Google account | connect via Google | pick the Google login | go on with my Gmail account | sign up using Google
- labels: Continue with Facebook | Log in with Facebook | Facebook | Connect with Facebook
  places: button
  asks: use my Facebook account | sign in through Facebook | log in via FB | choose Facebook to authenticate | register using your Facebook profile | pick the Facebook login | sign up by way of Facebook | get in with my FB credentials
- labels: Continue with Apple | Sign in with Apple | Apple
  places: button
  asks: use my Apple ID | log in through Apple | choose the Apple login | register with your Apple account | sign up via Apple | authenticate using iCloud | connect my Apple ID | go on with an Apple account
- labels: Continue with email | Sign in with email | Use email | Sign up with email
  icons: mail
  places: button | link
  asks: use my email address to log in | register by email | choose the email option | sign in using an e-mail and password | go on with your email | pick email as the login method | get in via my mail address | join using an email address
- labels: Continue with phone | Use phone number | Sign in with phone | Log in with mobile number
  icons: phone_iphone | call
  places: button | link
  asks: log in using my mobile number | register by phone | choose the phone number option | sign in by text message | use my cell number instead | pick mobile as the login method | get in via SMS | join using your telephone number
- labels: Continue as guest | Browse as guest | Use without an account | Guest mode
  places: button | link
  asks: go on without logging in | use the app as a visitor | enter without an account | look around without registering | proceed as a guest | try it without signing up | stay anonymous and go in | choose guest access | carry on signed out
- labels: Skip | SKIP | Skip intro | Skip this step | Skip for now
  places: button | link | bar
  asks: skip this | bypass the introduction | jump past the tutorial | pass over this step | skip the onboarding | move on without filling this in | leave out the walkthrough | go straight to the app | get past the welcome slides | omit this part | ignore the intro screens | skip ahead | proceed without doing this step | cut the tour short | avoid the setup questions | hop over this page
- labels: Next | NEXT | Next step | Next page
  icons: arrow_forward | navigate_next | chevron_right
  places: button | bar | floating
  asks: go to the next step | move forward | advance to the following page | show the next slide | go on to the following screen | tap the right arrow | see what comes after this | step ahead | turn the page | move to the next question | head to the following stage | click next | go forward one page | view the following card | progress to the step after | take me onward
- labels: Previous | Prev | Previous step | Previous page
  icons: navigate_before | chevron_left
  places: button
  asks: go to the step before | show the earlier slide | return to the prior question | flip back a page | see the preceding one | move one step earlier | revisit the last step | view the previous card
- labels: Continue | CONTINUE | Proceed | Keep going
  places: button | dialog
  asks: carry on | proceed | go ahead | continue with the process | keep going with the setup | press on | move along with these details | go on | proceed further | hit the continue button
- labels: Get started | Let's go | Start | Start now | Let's get started
  places: button
  asks: begin using the app | start the setup | kick things off | get going | begin | dive in | start the onboarding | launch into the app | set off from the welcome screen | make a start
- labels: OK | Got it | Okay | I understand
  places: dialog | button
  asks: acknowledge the message | press OK | say you understand | okay the notice | confirm I've read this | tap okay | acknowledge the tip | say that's fine | let it know I got it | click ok on the dialog | okay the alert | tell it that's understood | hit OK to move on | acknowledge the warning | respond with okay | show that you have seen the notice
- labels: Cancel | CANCEL | Never mind
  places: dialog | button | bar
  asks: cancel this | call it off | abort the action | don't go through with it | back out of the dialog | stop this operation | forget about it | say I changed my mind | abandon the process | cancel the prompt | drop the request | do not proceed | scrap this action | quit without doing it | hit cancel | halt what I started
- labels: Allow | ALLOW | While using the app | Grant permission | Allow access
  places: dialog | button
  asks: give the app permission | grant access | let the app use it | approve the permission request | permit it | say yes to the permission | authorize the app | allow it | give it the access it wants | let it have access while I use it
- labels: Don't allow | Deny | DENY | Don't allow access
  places: dialog | button
  asks: refuse the permission | deny access | don't let the app use it | reject the permission request | withhold permission | say no to the access request | keep the app from getting access | disallow it | turn down the permission prompt
- labels: Only this time | Allow once | Just once
  places: dialog
  asks: allow it one time only | grant temporary access | permit it just for now | give one-off permission | let it this once | approve for this session only | choose the single-use option | give access for a single time
- labels: Accept | I agree | Agree and continue | Accept all | Agree
  places: dialog | button
  asks: agree to the terms | accept the conditions | give my consent | accept the cookies | consent to the policy | say I agree | approve the agreement | go along with the terms | okay all cookies | sign off on the conditions
- labels: Decline | Reject all | Disagree | I do not agree
  places: dialog | button
  asks: refuse the terms | reject the cookies | don't give consent | turn down the agreement | say I disagree | decline it | withhold my consent | opt out of all cookies
- labels: Not now | Maybe later | Later | Remind me later | No thanks
  places: dialog | button | link
  asks: put it off for now | do this another time | postpone it | pass on the offer | ask me again later | leave it for another day | politely turn down the suggestion | defer the prompt | say not at the moment | hold off on this
- labels: Yes | YES | Confirm | Yes, I'm sure
  places: dialog | button
  asks: confirm the action | answer yes | say I'm sure | confirm my choice | reply in the affirmative | approve it | give the go-ahead | validate the selection | say yes to the question
- labels: No | NO | No, go back
  places: dialog
  asks: answer no | say no | reply in the negative | choose no | respond with a no | tell it no | give a negative answer | pick the no option
- labels: Done | DONE | Finish | Complete
  icons: check | done
  places: bar | button | dialog
  asks: finish up | say I'm finished | tap the check mark | wrap this up | complete the process | finish editing | hit the tick | finalize it | end the setup | indicate that you are done | conclude this step | finish the selection | click the tick at the top | round it off | complete the last step | tell it that's everything
- labels: Save | SAVE | Save changes | Save and close
  icons: save | check
  places: bar | button | dialog | menu
  asks: save it | keep my changes | store what I entered | save the edits | make sure this isn't lost | record these details | commit the changes | preserve your work | tap the floppy disk | save the new information | keep this version | store the entry | write the changes | save what you've done | retain the updated details | lock in my edits
- labels: Apply | Apply filters | Show results | APPLY
  places: button | dialog | bar
  asks: apply the selection | put these filters into effect | see the matching results | use the chosen options | make the choices take effect | view the filtered list | go with these criteria | show what matches | activate the selected filters
- labels: Reset | Reset filters | Clear filters | Reset all
  icons: restart_alt | filter_alt_off
  places: button | bar | link | menu
  danger: true
  asks: remove all the filters | put the options back as they were | undo my filter choices | start the selection over | return to the default values | drop every criterion | show everything unfiltered | reset the choices | wipe the selected filters
- labels: Retry | Try again | RETRY | Tap to retry
  icons: replay | refresh
  places: button | dialog | link
  asks: give it another go | attempt it once more | try that again | have another try at connecting | repeat the failed request | make a second attempt | reattempt loading | run it again after the error
- labels: Refresh | Reload | Update list
  icons: refresh
  places: bar | menu | button
  asks: reload the page | get the latest content | update what's shown | fetch new items | refresh the feed | load the newest data | bring the list up to date | tap the circular arrow | load this screen afresh
- labels: Edit | EDIT | Modify | Change
  icons: edit
  places: bar | menu | button | floating
  asks: edit this | make changes to it | tap the pencil | modify the details | change what it says | correct this entry | switch to editing mode | update the information | revise the item | alter the content | fix a mistake in it | open it for editing | amend the text | click the pen icon | adjust this entry | start editing
- labels: Delete | Remove | Move to trash | DELETE
  icons: delete
  places: bar | menu | button | dialog
  danger: true
  asks: delete this | get rid of the item | throw it away | tap the trash can | erase this entry | remove it | bin it | send this to the trash | wipe out the selected item | take it off the list for good | trash the current one | click the dustbin icon | delete the selected ones | eliminate this record | toss it out | confirm the deletion
- labels: Share | Share via | Share with | Send to
  icons: share | ios_share
  places: bar | menu | button | floating
  asks: share this | send it to a friend | pass this along to someone | open the sharing options | tap the share icon | show this to others through another app | share it on social media | bring up the share sheet | let my friends see this | send this via WhatsApp or another app | spread this around | share the item with family | see ways to share | get this over to a colleague | distribute it to others | share the current page | choose an app to share it with
- labels: Copy | Copy text | Copy to clipboard
  icons: content_copy
  places: menu | bar | button
  asks: copy this | put the text on the clipboard | grab the text so I can paste it | copy the selection | take a copy of these words | copy the code | store it in the clipboard | copy what's highlighted
- labels: Paste | Paste from clipboard | Paste here
  icons: content_paste
  places: menu | bar | button
  asks: paste it in | insert what I copied | drop in the clipboard contents | put the copied text here | fill it from the clipboard | add the text you copied | stick in what was cut | paste the copied item
- labels: Cut | Cut text | Cut selection
  icons: content_cut
  places: menu | bar
  asks: cut this out | tap the scissors | move the selection to the clipboard | snip the highlighted text | lift the text out to paste elsewhere | cut the selected words | take it out and hold it on the clipboard | clip this part out
- labels: Undo | UNDO | Undo last action
  icons: undo
  places: bar | menu | button
  asks: take that back | reverse the last change | undo what I just did | revert my last edit | roll back one step | fix the slip I just made | put it back how it was a moment ago | cancel the last stroke
- labels: Redo | REDO | Redo last action
  icons: redo
  places: bar | menu
  asks: do it again after undoing | bring back the change I undid | reapply the last edit | reverse the undo | redo that step | restore the undone action | step forward in the edit history | put back what was undone
- labels: Select all | Check all | Mark all
  icons: select_all | done_all
  places: menu | bar | button
  asks: select everything | tick every item | highlight the whole lot | choose all of them | mark the entire list | pick every entry | check all the boxes | include all items in the selection
- labels: Deselect all | Select none | Clear selection | Unselect all
  icons: deselect
  places: menu | bar
  asks: untick everything | drop the selection | uncheck all the boxes | unmark every item | leave nothing selected | remove all the ticks | deselect the items | unpick them all
- labels: Select | Select items | Multi-select
  icons: checklist | check_box
  places: menu | bar
  asks: pick several items | enter selection mode | choose multiple entries | start ticking items | show the checkboxes | mark a few at once | begin a bulk selection | select more than one
- labels: Sort | Sort by | Sort order | Order by
  icons: sort | swap_vert | sort_by_alpha
  places: bar | menu | button
  asks: change the order of the list | sort the results | arrange the items differently | open the sorting options | reorder by date or name | choose how things are ranked | see the ways to order them | organize the list by price | pick what comes first | rearrange the results | bring up the sort menu | put them in a different order | set the ordering | view sort choices | list them in another sequence | change how results are arranged
- labels: Filter | Filters | Refine | All filters | Filter by
  icons: filter_list | filter_alt | tune
  places: bar | button | menu | floating
  asks: narrow down the results | open the filters | refine my search | show only certain items | tap the funnel | set criteria for the list | limit what is displayed | filter the products | bring up the filtering options | restrict the results | choose which ones to show | access the filter panel | cut the list down to what I want | adjust the search criteria | add a filter | see the refinement options
- labels: Grid view | Show as grid | Switch to grid | Grid
  icons: grid_view | view_module
  places: bar | menu
  asks: show the items as tiles | switch to thumbnails | change the layout to a grid | display them in several columns | view as cards side by side | use the tiled layout | lay them out in squares | see it in grid form
- labels: List view | Show as list | Switch to list | List
  icons: view_list | list
  places: bar | menu
  asks: show the items in rows | change the layout to a list | display them one under another | use a single column | see the results in list form | switch to the row layout | view one per line | go back to the list layout
- labels: Add to favorites | Favorite | Favourite | Add to favourites | Star
  icons: favorite | star
  places: bar | button | menu
  asks: mark this as a favourite | add it to my favorites | star this item | make this one of my favourites | put it among my faves | tap the star | favorite this one | keep this with the ones I love | save it as a favorite
- labels: Favorites | Favourites | My favorites | Starred
  icons: favorite | star
  places: tab | drawer | row | bar
  page: true
  asks: see my favourites | open the favorites list | view the things I starred | show what I've hearted | go to your favourite items | check my faves | browse the ones I marked as favorite | switch to the favorites tab | access my starred items
- labels: Like | Thumbs up | I like this | Upvote
  icons: thumb_up | favorite
  places: button
  asks: like this | give it a thumbs up | show that I enjoyed it | leave a like on the post | vote it up | react positively | show some love for this | hit the like button
- labels: Dislike | Thumbs down | Downvote
  icons: thumb_down
  places: button
  asks: give it a thumbs down | say I didn't enjoy it | vote it down | dislike this | react negatively | show disapproval | mark it as bad | leave a dislike
- labels: Bookmark | Save for later | Add bookmark | Read later
  icons: bookmark | bookmark_add
  places: bar | button | menu
  asks: bookmark this | keep it to read later | mark this page so I can return | put it on my reading list | set this aside for later | add it to my saved items | tap the ribbon | remember this page | stash it for another time
- labels: Saved | Bookmarks | Saved items | Reading list
  icons: bookmarks | bookmark
  places: tab | drawer | row | menu
  page: true
  asks: see what I saved | open my bookmarks | view the things kept for later | show your saved posts | go to the pages I marked | check my reading list | find what I set aside | access the bookmarked items
- labels: Comment | Comments | Add a comment | View comments
  icons: comment | chat_bubble
  places: button | bar | link
  page: true
  asks: open the comments | see what people are saying | leave a remark on this | read the discussion | write a comment | join the conversation under the post | tap the speech bubble | check others' responses | view the comment thread
- labels: Follow | FOLLOW | + Follow | Follow back
  icons: person_add
  places: button
  asks: follow this account | start following them | get their posts in my feed | become a follower | keep up with this person | follow the author | track this creator's updates | add them to those I follow
- labels: Unfollow | Stop following | UNFOLLOW
  icons: person_remove
  places: button | menu
  asks: stop following this account | unfollow them | take their posts out of my feed | quit being a follower | drop this person from those I follow | no longer follow the page | cease following the author | remove my follow
- labels: Download | Save to device | Download now | Make available offline
  icons: download | download_for_offline
  places: bar | button | menu
  asks: download this | save it to my phone | get a copy for offline use | store the file locally | keep it for when I have no internet | tap the down arrow to get the file | start the download | pull this onto the device | fetch the file
- labels: Downloads | My downloads | Offline | Downloaded
  icons: download_done | download
  places: tab | drawer | row | menu
  page: true
  asks: see what I've downloaded | open my offline content | view the files saved on this phone | check download progress | go to the downloads section | show what's available without internet | find the file I just fetched | browse your downloaded items
- labels: Upload | Upload file | Choose file | Upload from device
  icons: upload | cloud_upload
  places: button | menu | floating | bar
  asks: upload a file | send a document up to the cloud | put a file from my phone online | add something from the device to the server | start an upload | pick a file to upload | transfer my file to the site | load a document into my online storage
- labels: Attach | Attach file | Add attachment | Attachment
  icons: attach_file | attachment
  places: bar | button | menu
  asks: attach a document | tap the paperclip | include a file with the message | add a file to this | enclose something | clip a PDF to it | put in an attachment | append a file to the email
- labels: Camera | Take photo | Take a picture | Open camera
  icons: photo_camera | add_a_photo
  places: bar | button | dialog | floating
  asks: snap a picture | take a new photo | use the camera | capture an image | shoot a photo now | launch the camera | photograph it | get a shot with the phone's camera | take a selfie for it
- labels: Gallery | Choose from gallery | Photo library | Choose photo
  icons: image | photo_library | add_photo_alternate
  places: button | dialog | bar
  asks: pick an existing picture | choose an image from my phone | select from the camera roll | use a photo I already have | browse my pictures | add an image from the album | insert a saved photo | open the photo picker
- labels: Send | SEND | Send message | Send now
  icons: send
  places: bar | button | floating
  danger: true
  asks: send it | send the message | tap the paper plane | fire it off | deliver what I wrote | dispatch this | get this text out to them | send off my reply | shoot the message over | hit send | transmit it | let the message go | mail it off | send what's typed | push the message out | send this to the recipient
- labels: Submit | SUBMIT | Submit form
  places: button | dialog
  danger: true
  asks: hand in the form | submit my answers | turn in the application | file the request | send in the completed form | put the entry through | lodge these details | submit it
- labels: Post | Publish | POST | Post now
  icons: publish
  places: button | bar
  danger: true
  asks: publish this | put it on my feed | make the post live | post it for everyone to see | put it online | release what I wrote publicly | go public with it | publish the draft
- labels: Play | Resume | Play now | Start playback
  icons: play_arrow | play_circle
  places: button | floating | bar
  asks: play it | start the video | listen to this | begin playback | resume playing | start watching | put the track on | hit the play button | unpause it
- labels: Pause | Pause playback | PAUSE
  icons: pause | pause_circle
  places: button | floating
  asks: pause it | hold the video for a moment | freeze playback | halt the music temporarily | take a break from listening | put it on hold | suspend the audio | pause what's playing
- labels: Stop | STOP | Stop playback
  icons: stop | stop_circle
  places: button
  asks: stop it | end the playback | stop playing altogether | cut the audio off | tap the square button | bring it to a halt | terminate the stream | quit playing
- labels: Mute | Mute sound | Sound off
  icons: volume_off
  places: button | bar | menu
  asks: silence it | turn the sound off | mute the audio | make it quiet | kill the volume | watch without sound | cut the noise | switch off the speaker
- labels: Full screen | Enter full screen | Fullscreen | Maximize
  icons: fullscreen | open_in_full
  places: button | bar | menu
  asks: fill the whole screen | go fullscreen | make the video take up the display | watch it in the big view | maximize the player | expand to the entire screen | view it edge to edge | switch to full-screen mode
- labels: Cart | Shopping cart | Basket | Bag | My cart
  icons: shopping_cart | shopping_bag | shopping_basket
  places: bar | tab | floating | drawer
  page: true
  asks: open my cart | see what's in the basket | view the shopping bag | check the items I'm about to buy | go to your trolley | review what I added | tap the cart icon | show my shopping basket | look at the products I picked | navigate to the cart | access the bag | check my cart total | see the things waiting to be bought | bring up the basket | switch to the cart tab | verify the item is in my bag
- labels: Add to cart | Add to bag | Add to basket | ADD TO CART
  icons: add_shopping_cart
  places: button | floating
  asks: put this in my cart | add the product to the basket | drop it in the bag | place the item in your trolley | add it to my order | throw one in the cart | include this in my shopping | pop it into the shopping bag | add this to the cart | get this into my basket | put the product in the shopping basket | stick the product in the cart | add the selected size to my bag | put one in the basket to buy later | load it into the shopping cart | add the item to your shopping cart
- labels: Checkout | Proceed to checkout | Check out | Go to checkout
  icons: shopping_cart_checkout
  places: button
  page: true
  asks: go on to payment | start checking out | proceed to buy what's in the cart | head to the till | move on to delivery and payment | begin the purchase process | continue to the checkout page | get ready to pay for my basket
- labels: Buy now | Place order | Pay now | Confirm and pay
  places: button
  danger: true
  asks: buy it | complete the purchase | pay for this | put the order through | make the payment | purchase it right away | confirm my order | settle the bill | order this immediately
- labels: Orders | My orders | Order history | Purchases
  icons: receipt_long | package_2
  places: tab | drawer | row
  page: true
  asks: see what I bought before | check my orders | view past purchases | track my order status | look at your previous orders | find an earlier purchase | open the list of things I ordered | review my buying history
- labels: Wishlist | My wishlist | Wish list
  icons: favorite
  places: tab | drawer | row | bar
  page: true
  asks: open my wish list | see the things I want to buy someday | view the products I wished for | check your wanted items | go to the wishlist | show what I'm hoping to get | browse my gift list | look at the products I have my eye on
- labels: History | Recent | Recently viewed | Recent activity
  icons: history
  places: tab | drawer | row | menu | bar
  page: true
  asks: see what I looked at before | open my history | view past activity | check the things I opened lately | show recently seen items | find something I viewed yesterday | go through your earlier visits | look back at what I did | access the history log
- labels: Clear history | Clear all | Delete history | Clear recent searches
  icons: delete_sweep | clear_all
  places: menu | button | link | bar
  danger: true
  asks: wipe my history | erase the recent searches | remove all past activity | forget what I looked at | empty the recent list | delete everything I searched for | get rid of the old entries | purge your viewing record
- labels: Go Premium | Upgrade | Get Pro | Premium | Upgrade to Pro
  icons: workspace_premium | diamond
  places: bar | drawer | row | button | menu
  page: true
  asks: see the paid plans | upgrade my account | unlock all features | check out the pro version | view premium benefits | tap the crown | look at the subscription offers | get the full version | find out what premium costs | become a VIP member
- labels: Start free trial | Try for free | Try 7 days free
  places: button | dialog
  danger: true
  asks: begin the trial | try premium without paying yet | activate my free week | take the trial offer | test the paid plan at no cost | claim the free period | sign up for the trial | start trying the pro features
- labels: Remove ads | Go ad-free | No ads
  icons: block
  places: drawer | row | menu | button
  page: true
  asks: get rid of the adverts | stop seeing ads | use the app without advertising | see the ad-free option | make the commercials go away | look at paying to hide ads | disable the advertisements | switch to the version with no banners
- labels: Restore purchases | Restore purchase | Already purchased?
  icons: restore
  places: link | row | button
  asks: get back what I paid for | recover my subscription | reactivate an earlier purchase | restore my pro licence | bring my purchases to this phone | reclaim the premium I bought | reload past in-app purchases | say I already paid
- labels: Invite friends | Refer a friend | Invite | Refer & earn | Tell a friend
  icons: group_add | person_add
  places: drawer | row | button | menu
  page: true
  asks: invite someone to the app | get my referral link | ask friends to join | recommend the app to others | bring a friend on board | open the referral programme | earn a bonus for referrals | see my invite code | tell people about this app
- labels: See all | View all | Show all | See more
  icons: arrow_forward | chevron_right
  places: link | button
  page: true
  asks: view the full list | show every item in this section | see the rest of them | open the complete collection | browse all of these | display the entire selection | look at everything in the row | check the whole range
- labels: Expand | Show more | Read more
  icons: expand_more | keyboard_arrow_down
  places: button | link
  asks: expand this section | read the full text | unfold the details | reveal the rest of the description | open up the collapsed part | tap the down chevron | continue reading | show the hidden lines
- labels: Collapse | Show less | Read less
  icons: expand_less | keyboard_arrow_up
  places: button | link
  asks: fold this section away | shorten the text | hide the extra details | collapse it | shrink the description | tap the up chevron | roll the panel up | minimize the expanded part
- labels: Learn more | More info | Find out more | Details
  icons: info
  places: link | button | dialog
  page: true
  asks: get more information about this | read the explanation | find out what this means | see further details | learn how this feature works | open the additional information | dig deeper into this | tell me more
- labels: Zoom in | Magnify | Enlarge
  icons: zoom_in | add
  places: button | floating | menu
  asks: make it bigger | get a closer look | magnify the view | zoom closer | enlarge the picture | increase the zoom | move in on the map | blow it up
- labels: Zoom out | Reduce | Shrink
  icons: zoom_out | remove
  places: button | floating | menu
  asks: make it smaller | see a wider area | pull back the view | decrease the zoom | shrink the picture | move away from the map | lower the magnification | fit more on the screen
- labels: Print | Print page | PRINT
  icons: print
  places: menu | bar | button
  asks: print this out | send it to the printer | get a paper copy | make a hard copy | open the printing options | put it on paper | run off a printout | print the document
- labels: Export | Export data | Export as | Export to file
  icons: file_export | output
  places: menu | row | button
  asks: export my data | save it out as a CSV | get the entries out into a file | produce a PDF of this | take my records to another app | write everything to a spreadsheet | generate a file from it | download my entries in another format
- labels: Import | Import data | Import from file
  icons: file_open | input
  places: menu | row | button
  asks: bring in data from a file | import my records | load entries from another app | read in a CSV | move my old data into this app | pull in an existing file | start importing | add items from an exported file
- labels: Scan | Scan QR code | Scan barcode | Scanner
  icons: qr_code_scanner | barcode_scanner
  places: bar | button | floating | tab | menu
  page: true
  asks: scan a code | read a QR code | open the barcode reader | point the camera at a code | use the scanner | capture the product's barcode | start scanning | look it up by its barcode
- labels: My QR code | Show QR code | My code
  icons: qr_code | qr_code_2
  places: bar | row | menu
  page: true
  asks: display my QR code | show the code for others to scan | bring up your personal code | let someone scan me | view my own barcode | present my code | get a QR for my profile | open the code that identifies me
- labels: Use current location | My location | Locate me | Current location
  icons: my_location | near_me
  places: floating | button | row
  asks: find where I am | use my GPS position | centre the map on me | detect my location | show my position | go by where I am now | fill in my whereabouts automatically | jump to your current spot
- labels: Change location | Select location | Choose city | Set location
  icons: location_on | edit_location
  places: bar | button | row | link
  page: true
  asks: pick a different place | choose my area | switch to another city | set where I want results for | update the location | enter a location manually | select another region | tap the location pin
- labels: Map | Map view | Show on map
  icons: map
  places: button | tab | floating | bar
  page: true
  asks: see these on a map | switch to the map | view where they are | open the map | show the results geographically | display the places as pins | look at it on the map | check the area around it
- labels: Directions | Get directions | Navigate
  icons: directions | navigation
  places: button | floating
  asks: show me how to get there | plan a route to it | start navigating to this place | find the way there | guide me to the address | get the route | see the driving route | take me there
- labels: Calendar | Select date | Pick a date | Choose date
  icons: calendar_month | calendar_today | event
  places: bar | button | row
  asks: open the date picker | choose a day | bring up the calendar | change the date | pick another day | set the date | see the month to select from | jump to a specific date
- labels: Today | Go to today | Jump to today
  icons: today
  places: bar | button | menu
  asks: return to the current day | show today's entries | jump to the present date | see what's on for this day | go back to today's date | view the current date | snap the calendar to now | check today
- labels: Select time | Set time | Pick a time
  icons: schedule
  places: button | row
  asks: choose the hour | open the time picker | change the time | set when it starts on the clock | pick a different time of day | adjust the hour and minutes | specify what time | tap the clock to set it
- labels: Show password | Toggle password visibility | Reveal password
  icons: visibility
  places: button
  asks: reveal what I typed as the password | tap the eye icon | make the password visible | unmask the password | let me see my password | check the hidden characters | display the password in plain text | unhide the passcode
- labels: Resend code | Send again | Didn't get a code? | Resend OTP
  places: link | button
  asks: get a new verification code | have the code sent once more | request another OTP | say the text never came | ask for a fresh code | resend the SMS | get them to text me again | request the confirmation email again
- labels: Verify | Verify code | Confirm code
  places: button
  asks: check the code I entered | validate the OTP | complete the verification | confirm my number with this code | verify my identity | submit the one-time password | prove it's me | finish verifying the email
- labels: Add | New | Create | Add new | Create new
  icons: add | add_circle
  places: floating | bar | button
  asks: add a new one | tap the plus | create something new | make a new entry | start a new item | add another | click the + button | begin a fresh one | put a new item on the list | create a record | press the plus sign | insert a new entry | open a blank one | set up a new item | add one more to the list | start from a blank entry
- labels: Rename | Change name | Edit name
  icons: drive_file_rename_outline
  places: menu | button
  asks: give it a new name | change the title | call it something else | rename this item | retitle it | correct the file name | relabel this | alter what it's called
- labels: Duplicate | Make a copy | Clone
  icons: file_copy | control_point_duplicate
  places: menu
  asks: make a second one like this | clone the item | create an identical entry | duplicate it | replicate this | make a twin of it | produce another version to work on | create a copy of this file
- labels: Move | Move to | Move to folder
  icons: drive_file_move
  places: menu | bar
  asks: put it in another folder | relocate this item | move it somewhere else | file it under a different folder | transfer it to another list | change where it's kept | shift this to a new place | send it to a different directory
- labels: Archive | Move to archive | ARCHIVE
  icons: archive
  places: menu | bar | button
  asks: archive this | put it away without deleting | shelve the item | file it out of sight | get it out of the inbox but keep it | store this in the archives | tuck it away | retire this entry to the archive
- labels: Trash | Bin | Recently deleted | Recycle bin
  icons: delete
  places: drawer | row
  page: true
  asks: see what I deleted | open the recycle bin | view removed items | look in the trash folder | find something I threw away | check the deleted files | go to the bin | browse discarded entries
- labels: Restore | Recover | Put back
  icons: restore_from_trash
  places: menu | button | bar
  asks: undelete this | bring the item back | take it out of the trash | recover the deleted one | return it to where it was | rescue it from the bin | reinstate this entry | get the removed file back
- labels: Pin | Pin to top | Keep on top
  icons: push_pin | keep
  places: menu | bar
  asks: stick it at the top | pin this | keep it first in the list | fix it above the others | tap the thumbtack | make it stay on top | anchor this item | hold it at the head of the list
- labels: Report | Report abuse | Flag as inappropriate | Report post
  icons: flag | report
  places: menu | link
  danger: true
  asks: flag this content | tell the moderators about it | report it as spam | mark this as offensive | complain about this post | alert them to a rule violation | report the user | flag it for review
- labels: Block | Block user | Block this account
  icons: block
  places: menu | button
  danger: true
  asks: block this person | stop them from contacting me | ban this user | prevent them from seeing my stuff | put them on my blocklist | cut off this account | never hear from them again | bar this sender
- labels: Hide | Not interested | Hide this | Show fewer like this
  icons: visibility_off
  places: menu
  asks: hide this from my feed | stop recommending this | say it doesn't interest me | see less of this kind | take it out of my suggestions | don't show me this again | conceal the post | tell it this isn't for me
- labels: Report a problem | Report a bug | Something isn't working
  icons: bug_report
  places: menu | row | drawer
  page: true
  asks: tell them about a bug | report a technical issue | let the developers know it crashed | file a bug report | describe an error I ran into | flag a glitch in the app | say that something is broken | log a fault
- labels: Contact us | Contact support | Customer service | Get in touch
  icons: contact_support | support_agent
  places: row | drawer | link | menu | button
  page: true
  asks: reach customer care | talk to someone from the company | get in touch with the team | find their contact details | email the support staff | speak to an agent | write to the help desk | see how to reach them
- labels: FAQ | FAQs | Frequently asked questions | Common questions
  icons: quiz | live_help
  places: row | drawer | link
  page: true
  asks: read the common questions | see answers to popular questions | open the FAQ | check what others often ask | browse the Q&A | look for a ready answer | view the frequent queries | go to the questions and answers
- labels: What's new | Release notes | Changelog
  icons: new_releases | campaign
  places: row | drawer | menu
  page: true
  asks: see the latest features | read what changed in this version | view the update notes | check recent improvements | open the change log | find out what the update added | look at the version history | learn about new additions
- labels: Tutorial | How it works | Take a tour | Quick start
  icons: school | lightbulb
  places: row | drawer | menu | link
  page: true
  asks: show me around the app | start the walkthrough | watch the introduction again | learn the basics | get a guided tour | see a step-by-step demo | replay the onboarding | view the beginner's tips
- labels: Messages | Inbox | Chats | Direct messages
  icons: chat | mail | inbox
  places: tab | bar | drawer
  page: true
  asks: check my messages | open the inbox | see my conversations | read your DMs | view who wrote to me | go to the chats | look for unread messages | switch to the messaging tab | access private messages
- labels: Reply | Respond | Write a reply
  icons: reply
  places: button | menu | bar
  asks: answer this message | write back | respond to them | reply to the comment | get back to the sender | start a response | compose an answer | tap the reply arrow
- labels: Forward | Forward message | Forward to
  icons: forward
  places: menu | button | bar
  asks: pass this message on | forward it to someone else | relay the email | send this on to another person | redirect the message to a colleague | hand this mail along | forward the conversation | route it to another contact
- labels: Mark all as read | Mark as read | Read all
  icons: done_all | mark_email_read
  places: menu | bar | link
  asks: clear the unread badges | set everything as seen | mark them read | get rid of the unread count | treat all of these as opened | flag the notifications as viewed | remove the unread dots | show them as already read
- labels: Call | Call now | Phone | Voice call
  icons: call
  places: button | bar
  danger: true
  asks: ring them | make a phone call | dial this number | give them a call | phone the business | start an audio call | tap the handset | speak to them by phone
- labels: Emoji | Insert emoji | Emojis and stickers
  icons: mood | sentiment_satisfied
  places: button
  asks: add a smiley | open the emoji picker | insert an emoticon | choose a sticker | tap the smiling face | put a funny face in the message | browse the emojis | bring up the smileys
- labels: Explore | Discover | Browse
  icons: explore | travel_explore
  places: tab | drawer
  page: true
  asks: discover new content | go to the explore tab | find something new | tap the compass | browse around for ideas | see what's out there | open the discovery page | look for inspiration
- labels: Categories | All categories | Browse by category | Topics
  icons: category | apps
  places: tab | drawer | row | button
  page: true
  asks: see the list of categories | browse by type | view the departments | pick a topic to look through | open the category page | show the different kinds | check which groups there are | look through things by subject
- labels: Library | My library | Your Library | Collections
  icons: library_books | video_library
  places: tab | drawer
  page: true
  asks: open my library | see my collection | view the content I own | go to your shelf | show everything I've collected | switch to the library tab | browse my own stuff | access my personal collections
- labels: Offers | Deals | Coupons | Promotions
  icons: local_offer | sell | percent
  places: tab | drawer | row
  page: true
  asks: see the current discounts | check for deals | view my coupons | find what's on sale | browse special offers | look for savings | open the promotions page | show available vouchers
- labels: Rewards | My rewards | Points | Loyalty
  icons: redeem | loyalty
  places: tab | drawer | row
  page: true
  asks: check my points balance | see the rewards I've earned | open the loyalty programme | view your perks | find out what I can redeem | go to the rewards section | look at my member bonuses | show how many points I have
- labels: Add promo code | Redeem code | Have a coupon? | Enter promo code
  icons: confirmation_number
  places: link | row | button
  asks: use a discount code | enter my voucher | apply a coupon | redeem a gift code | put in a promotional code | claim a discount with my code | type in the offer code | cash in a voucher
- labels: Payment methods | Wallet | Payments | Saved cards
  icons: credit_card | account_balance_wallet
  places: row | drawer | tab
  page: true
  asks: manage my cards | see how I pay | open the wallet | check my saved payment options | change the card on file | view your payment details | update my credit card | go to the payment section
- labels: Addresses | Saved addresses | Address book | Delivery addresses
  icons: home_pin | location_on
  places: row | drawer
  page: true
  asks: manage where things are delivered | see my saved addresses | change my shipping address | view your delivery locations | update where I live | open the address list | check the address on file | edit my postal details
- labels: Edit profile | Update profile | Edit my info
  icons: edit | person_edit
  places: button | row | menu | link
  page: true
  asks: change my profile details | update your bio | modify my personal information | change my display name | edit the info on my page | fix my profile | revise what people see about me | complete my profile
- labels: Switch account | Change account | Use another account
  icons: switch_account
  places: menu | drawer | row | link
  asks: change to my other account | log in as someone else | swap users | go to a different account | use my work account instead | pick another profile | move to the second login | choose which account is active
- labels: Language | Change language | Select language
  icons: language | translate
  places: row | drawer | menu | bar
  page: true
  asks: switch the app's language | use the app in another language | pick a different language | see the available languages | change the interface language | tap the globe | choose which language is shown | open the language options
- labels: Statistics | Stats | Insights | Reports
  icons: bar_chart | insights | analytics
  places: tab | drawer | bar | row
  page: true
  asks: see my stats | view the charts | check my progress over time | open the analytics | look at the numbers | show the trends | review your performance graphs | go to the summary report
- labels: Reviews | Ratings & reviews | Customer reviews | See all reviews
  icons: reviews
  places: tab | link | row
  page: true
  asks: read what customers think | see the ratings | check other people's opinions | view buyer feedback | look at the reviews | find out how it's rated | browse user experiences | show the testimonials
- labels: Copy link | Copy URL | Get link
  icons: link
  places: menu | button
  asks: copy the web address | grab the link to this | put the URL on the clipboard | get a shareable link | copy this page's address | take the link so I can paste it | obtain the URL | copy the hyperlink
- labels: Open in browser | Open in Chrome | View on web | Visit website
  icons: open_in_browser | open_in_new
  places: menu | link | button
  asks: view this in the web browser | go to the website | see the web version | launch it in Chrome | open the page outside the app | visit their site | show the original page online | load it in an external browser
- labels: Sync now | Sync | Synchronize
  icons: sync | cloud_sync
  places: menu | bar | button | row
  asks: sync my data | bring my devices into line | push changes to the cloud now | run a synchronization | update from the server | force a sync | match this phone with my account | start syncing
- labels: Update | Update now | Install update
  icons: system_update | upgrade
  places: dialog | button
  asks: get the newest version | update the app | install the latest release | move to the new version | download the app update | go ahead with updating | bring the app up to date | accept the update
- labels: Discard | Discard changes | Don't save | Discard draft
  places: dialog | menu
  danger: true
  asks: throw away my changes | leave without saving | drop the draft | abandon the edits | forget what I wrote | scrap the unsaved work | exit and lose the changes | ditch this draft
- labels: Exit | Quit | Exit app
  icons: exit_to_app | power_settings_new
  places: menu | drawer | dialog
  asks: quit the application | leave the app | shut the app down | close the whole program | exit the application | get out of the app entirely | end the app | stop running this app
- labels: Increase quantity | Increase | Add one | Plus
  icons: add
  places: button
  asks: raise the quantity | make it one more | bump up the number | order an extra one | increment the count | up the amount by one | add another unit | increase how many
- labels: Decrease quantity | Decrease | Remove one | Minus
  icons: remove
  places: button
  asks: lower the quantity | make it one fewer | reduce the number | take one off | decrement the count | tap the minus sign | cut the amount by one | order one less
- labels: Set reminder | Remind me | Add reminder | Notify me
  icons: notification_add | alarm_add
  places: button | menu | bar
  asks: get reminded about this | set an alert for it | make sure I don't forget | have the app nudge me | create a reminder | tell me when it's time | schedule a heads-up | ask to be alerted
- labels: Cast | Cast to device | Play on TV
  icons: cast
  places: bar | button
  asks: watch it on the television | stream to my Chromecast | send this to the TV | connect to a big screen | cast the video | play it on another device | beam it to the living room | tap the cast icon
- labels: Open source licenses | Licenses | Third-party notices | Acknowledgements
  places: row | link
  page: true
  asks: see which libraries the app uses | read the software licences | view the open-source credits | check third-party attributions | look at the licence texts | open the list of open source components | show the copyright notices | find the credits for outside code
- labels: Friends | People | My friends | Connections
  icons: group | people
  places: tab | drawer | row
  page: true
  asks: see my friends | view the people I'm connected to | open the friend list | check who I've added | go to your network | show my buddies | browse my connections | look through the people I know here
- labels: Translate | See translation | Translate page
  icons: translate | g_translate
  places: menu | link | button
  asks: translate this | show the text in my language | read it in English | get a translation of the post | convert this page to another language | make the foreign text understandable | view the translated version | tell me what this says in my own language
- labels: Preview | Show preview | PREVIEW
  icons: preview | visibility
  places: bar | button | menu
  asks: see how it will look | check it before publishing | view a mock-up of the result | take a look before sending | preview the final version | show what others will get | glance at the outcome first | display a sample of the finished thing
- labels: Donate | Support the developer | Buy me a coffee
  icons: volunteer_activism
  places: drawer | row | menu
  page: true
  asks: give money to the project | see how to make a donation | tip the developer | contribute financially | open the donation page | chip in to fund the app | become a sponsor | back the makers with a small gift
- labels: More apps | Our other apps | More from us
  icons: apps
  places: drawer | row | menu
  page: true
  asks: see other apps by this developer | browse the rest of their apps | find what else they make | view the publisher's catalogue | check out related applications | discover their other products | open the developer's store page | look at sister apps
