# Model-labelled: the concepts that apps draw as icons, the glyphs that show each one, and what people call it.
# A glyph is named as in any icon set, in snake case and without its style. The first name is the plain one.
- id: arrow_back
  glyphs: arrow_left | west | keyboard_backspace | chevron_left | arrow_back_ios | arrow_back_ios_new | keyboard_arrow_left | navigate_before | angle_left | arrow_narrow_left | nav_arrow_left | move_left | left | caret_left | arrow_left_s
  names: back | navigate up | go back | up | left arrow | previous | return | back arrow | navigate back | previous page | collapse | previous month
- id: arrow_forward
  glyphs: arrow_right | east | arrow_narrow_right | move_right | arrow_right_alt | trending_flat
  names: forward | next | right arrow | continue | go | proceed | submit | go forward | next page
- id: chevron_right
  glyphs: keyboard_arrow_right | navigate_next | arrow_forward_ios | angle_right | nav_arrow_right | right | caret_right | arrow_right_s
  names: next | right chevron | open | details | see all | forward | next month | right arrow | view more
- id: expand_more
  glyphs: keyboard_arrow_down | chevron_down | arrow_drop_down | caret_down | angle_down | nav_arrow_down | menu_down | down | arrow_down_s
  names: expand | show more | dropdown | down arrow | show dropdown menu | open list | show details | down chevron | minimize
- id: expand_less
  glyphs: keyboard_arrow_up | chevron_up | arrow_drop_up | caret_up | angle_up | nav_arrow_up | menu_up | up | arrow_up_s
  names: collapse | show less | hide details | up chevron | fold | up arrow
- id: arrow_upward
  glyphs: arrow_up | north | arrow_narrow_up | move_up | arrow_big_up
  names: up arrow | move up | scroll to top | upvote | ascending | increase
- id: arrow_downward
  glyphs: arrow_down | south | arrow_narrow_down | move_down | arrow_big_down
  names: down arrow | move down | scroll to bottom | downvote | descending | decrease
- id: north_west
  glyphs: arrow_up_left | arrow_top_left | arrow_left_up | arrow_insert
  names: use suggestion | refine query | insert suggestion | edit suggestion | diagonal arrow
- id: menu
  glyphs: dehaze | menu_2 | navigation_menu | bars_3 | three_bars | bars | line_horizontal_3 | justify | density_medium | menu_open
  names: menu | open navigation drawer | hamburger | navigation menu | main menu | drawer | sidebar | open menu | three lines | show navigation | side menu
- id: more_vert
  glyphs: dots_vertical | more_vertical | ellipsis_vertical | three_dots_vertical | dots_three_vertical | overflow_menu_vertical | more_2 | ellipsis_v | dots_vertical_rounded
  names: more options | more | overflow menu | options | three dots | menu | more actions | context menu | actions
- id: more_horiz
  glyphs: dots_horizontal | more_horizontal | ellipsis | dots | three_dots | dots_three | overflow_menu_horizontal | more | ellipsis_h | kebab_horizontal | more_1 | ellipsis_horizontal | pending
  names: more | more options | three dots | ellipsis | options | more actions | overflow menu
- id: close
  glyphs: clear | x | x_lg | x_mark | xmark | dismiss | times | multiply | close_large | window_close | close_small
  names: close | cancel | dismiss | clear | clear query | x | exit | remove | clear text | cross | clear search | close dialog
- id: cancel
  glyphs: highlight_off | x_circle | circle_x | close_circle | dismiss_circle | times_circle | xmark_circle
  names: clear | clear text | clear query | cancel | remove | close | clear search | dismiss | delete text
- id: check
  glyphs: done | checkmark | check_lg | check_2
  names: done | confirm | save | ok | check mark | tick | apply | accept | submit | finish
- id: check_circle
  glyphs: task_alt | circle_check | checkmark_circle | checkbox_circle | check_circle_2
  names: completed | done | selected | success | mark as done | tasks | check mark
- id: done_all
  glyphs: checks | check_all | check_check | check_double
  names: mark all as read | select all | double check | read | all done
- id: add
  glyphs: plus | plus_lg | add_large | add_2
  names: add | create | new | plus | add new | create new | add item | increase | compose | new item | increment
- id: add_circle
  glyphs: plus_circle | circle_plus | control_point | add_box | plus_square | square_plus | plus_box | add_square | add_alt
  names: add | create | new | plus | add item | new post | add more | insert
- id: remove
  glyphs: minus | subtract | dash | dash_lg | horizontal_rule
  names: minus | decrease | remove | less | decrement | subtract | reduce
- id: remove_circle
  glyphs: minus_circle | circle_minus | do_not_disturb_on | subtract_circle | dash_circle | indeterminate_circle
  names: remove | remove item | do not disturb | minus | decrease | delete
- id: search
  glyphs: magnify | magnifying_glass | search_2 | search_alt | search_1
  names: search | find | magnifying glass | look up | search button | submit query | open search | explore
- id: zoom_in
  glyphs: magnify_plus | magnifying_glass_plus | search_plus
  names: zoom in | enlarge | magnify | bigger | zoom
- id: zoom_out
  glyphs: magnify_minus | magnifying_glass_minus | search_minus
  names: zoom out | shrink | smaller | reduce zoom | zoom
- id: settings
  glyphs: cog | gear | gear_six | cog_6_tooth | cog_8_tooth | setting | settings_3 | settings_5 | settings_applications
  names: settings | preferences | gear | options | configuration | cog | open settings | setup | manage
- id: tune
  glyphs: sliders | sliders_horizontal | adjustments | adjustments_horizontal | faders | options | settings_adjust | equalizer_2 | slider_alt | sliders_2 | tune_variant | tune_vertical | instant_mix
  names: filters | adjust | filter | sliders | options | customize | refine | settings | equalizer
- id: filter_list
  glyphs: filter_variant | list_filter | funnel_simple | filter_3 | filter_alt | filter | funnel | filter_2
  names: filter | filters | funnel | refine | filter results | narrow down | sort and filter
- id: sort
  glyphs: sort_variant | sort_by_alpha | sort_ascending | sort_descending | sort_alphabetical_ascending | arrow_down_wide_narrow | sort_down | sort_desc | sort_asc | bars_arrow_down | arrow_down_a_z | sort_alpha_down
  names: sort | sort by | order | sort order | arrange | sorting options
- id: swap_vert
  glyphs: import_export | swap_vertical | arrow_up_down | arrows_up_down | arrow_down_up | arrows_down_up | arrow_sort | arrows_sort
  names: swap | sort | reverse | switch direction | swap origin and destination | import and export | data usage
- id: swap_horiz
  glyphs: compare_arrows | sync_alt | swap_horizontal | arrow_left_right | arrows_left_right | arrow_right_left | arrows_right_left | arrow_swap | transfer
  names: switch | swap | transfer | exchange | swap languages | convert | compare
- id: home
  glyphs: house | home_2 | home_alt | home_variant | house_door | home_4 | home_5 | house_simple | home_simple | cottage
  names: home | house | home page | main screen | start page | go home | homescreen | feed
- id: refresh
  glyphs: reload | arrow_clockwise | rotate_cw | renew | redo_alt | restart | replay | restart_alt | arrow_counterclockwise | rotate_ccw
  names: refresh | reload | retry | update | try again | restart | reset | replay
- id: sync
  glyphs: autorenew | cached | loop | refresh_cw | refresh_ccw | arrows_clockwise | arrow_sync | arrow_path | arrow_repeat
  names: sync | refresh | synchronize | update | reload | sync now
- id: undo
  glyphs: arrow_undo | undo_2 | arrow_back_up | arrow_uturn_left | arrow_go_back | arrow_u_up_left
  names: undo | revert | take back | undo last change | step back
- id: redo
  glyphs: arrow_redo | redo_2 | arrow_forward_up | arrow_uturn_right | arrow_go_forward | arrow_u_up_right
  names: redo | do again | reapply | redo last change | step forward
- id: edit
  glyphs: create | mode_edit | pencil | pen | pencil_simple | edit_2 | edit_alt | border_color | drive_file_rename_outline
  names: edit | pencil | compose | write | modify | rename | change | new note | create
- id: edit_square
  glyphs: edit_note | square_pen | pencil_square | note_pencil | square_edit | compose | edit_box | note_edit | rate_review
  names: compose | new message | write | edit | new note | create post | write a review
- id: delete
  glyphs: trash | trash_can | trash_2 | delete_bin | delete_forever | trash_simple | trash_alt | trash_3 | delete_2 | delete_sweep | delete_bin_6
  names: delete | trash | remove | bin | discard | erase | move to trash | clear all
- id: share
  glyphs: share_variant | share_2 | share_android | share_network | share_alt
  names: share | share with | send to | share via | share link | share this
- id: ios_share
  glyphs: export | export_variant | share_ios | box_arrow_up | arrow_up_on_square | share_fat | share_forward | share_3
  names: share | export | send to | share with | share link
- id: send
  glyphs: paper_plane | paper_airplane | send_plane | send_horizontal | paper_plane_right | paper_plane_tilt | send_2 | send_alt | send_plane_2 | send_diagonal
  names: send | send message | submit | paper plane | post | direct messages
- id: reply
  glyphs: arrow_reply | arrow_bend_up_left | corner_up_left | reply_all
  names: reply | respond | answer | reply all | write back
- id: forward
  glyphs: arrow_bend_up_right | corner_up_right | shortcut
  names: forward | forward message | pass on | share | send on
- id: favorite
  glyphs: heart | favorite_border | heart_straight | heart_3 | suit_heart
  names: favorite | like | heart | add to favorites | love | save | wishlist | favorites | liked
- id: star
  glyphs: star_border | grade | star_rate | star_half
  names: star | favorite | add to favorites | rate | rating | bookmark | starred | favorites | important
- id: bookmark
  glyphs: bookmark_border | turned_in | turned_in_not | bookmark_simple | bookmarks | bookmark_add | bookmark_plus
  names: bookmark | save | saved | save for later | bookmarks | add bookmark | reading list | watchlist
- id: thumb_up
  glyphs: thumbs_up | thumb_like | hand_thumbs_up | hand_thumb_up | like | thumbsup | thumb_up_alt
  names: like | thumbs up | upvote | helpful | approve | recommend
- id: thumb_down
  glyphs: thumbs_down | thumb_dislike | hand_thumbs_down | hand_thumb_down | dislike | thumbsdown | thumb_down_alt
  names: dislike | thumbs down | downvote | not helpful | not interested
- id: person
  glyphs: account | user | person_outline | perm_identity | user_2 | user_3 | user_round | user_alt
  names: profile | account | person | user | me | my account | contact | sign in
- id: account_circle
  glyphs: user_circle | circle_user | person_circle | circle_user_round | user_avatar | profile_circle | account_box | user_square
  names: account | profile | my account | user | avatar | signed in as | sign in | profile picture | switch account
- id: person_add
  glyphs: account_plus | user_plus | user_add | person_plus | person_add_alt | user_follow | group_add | user_round_plus
  names: add contact | add person | invite | add friend | follow | create contact | add member | invite friends
- id: group
  glyphs: people | users | account_multiple | account_group | groups | user_group | people_alt | user_multiple | users_three | users_alt | supervisor_account | team
  names: people | group | friends | contacts | community | members | team | participants
- id: contacts
  glyphs: address_book | contact | perm_contact_calendar | contacts_book | contact_page | book_user | contact_phone
  names: contacts | address book | choose contact | phone book | pick contact
- id: badge
  glyphs: id_card | card_account_details | identification | contact_card | id | person_vcard | identification_card
  names: id card | badge | identity | membership card | personal details
- id: notifications
  glyphs: bell | notifications_none | notification | alert_bell | bell_simple | notifications_active | bell_ring | bell_ringing | notification_2 | add_alert
  names: notifications | bell | alerts | reminder | notify me | activity | subscribe | updates
- id: notifications_off
  glyphs: bell_off | bell_slash | notification_off | alert_off
  names: mute notifications | notifications off | silence | mute | turn off alerts
- id: mail
  glyphs: email | envelope | envelope_simple | mail_outline | markunread | drafts | mail_open | envelope_open | email_open
  names: email | mail | envelope | messages | inbox | send email | mark as unread | contact us
- id: inbox
  glyphs: tray | mail_inbox | move_to_inbox | all_inbox
  names: inbox | tray | incoming | move to inbox | received
- id: archive
  glyphs: archive_box | box_archive | inventory_2 | unarchive | archive_arrow_down
  names: archive | move to archive | box | archived | store away
- id: chat
  glyphs: message | comment | chat_bubble | sms | textsms | message_square | message_circle | chat_circle | chat_dots | message_text | chat_left | mode_comment | chat_1 | chat_3 | message_2 | comment_text | chat_text | message_dots
  names: chat | message | comments | messages | comment | speech bubble | send message | text | conversation | start chat
- id: forum
  glyphs: question_answer | messages | chats | messages_square | chat_bubble_left_right | comment_discussion | chat_multiple | comments | discuss
  names: conversations | forum | discussion | chats | messages | community
- id: feedback
  glyphs: sms_failed | message_alert | announcement | message_square_warning | message_report | chat_warning | comment_alert
  names: feedback | send feedback | report a problem | report issue | give feedback
- id: call
  glyphs: phone | telephone | local_phone | phone_call | phone_in_talk
  names: call | phone | dial | make a call | telephone | voice call | calls | phone number
- id: call_end
  glyphs: phone_hangup | phone_disconnect | phone_off | phone_disabled
  names: end call | hang up | decline | reject call | disconnect
- id: dialpad
  glyphs: numpad | dots_nine_keypad | dialpad_alt
  names: dial pad | keypad | key pad | dialer | number pad
- id: voicemail
  glyphs: record_mail
  names: voicemail | voice messages | voice mail | mailbox | recorded messages
- id: videocam
  glyphs: video | video_camera | camera_video | vidicon | video_call | camcorder | video_plus
  names: video | video call | record video | video camera | start meeting | camcorder
- id: videocam_off
  glyphs: video_off | video_camera_slash | camera_video_off | video_slash
  names: turn off camera | video off | stop video | camera off | disable video
- id: photo_camera
  glyphs: camera | camera_alt | camera_2 | add_a_photo | camera_plus | camera_enhance
  names: camera | take photo | take a picture | capture | add photo | open camera | search by image | shutter
- id: cameraswitch
  glyphs: flip_camera_android | flip_camera_ios | camera_flip | camera_switch | switch_camera | camera_rotate
  names: switch camera | flip camera | front camera | rotate camera | selfie
- id: image
  glyphs: photo | insert_photo | picture | image_2 | pic | media_image | photo_library | collections | images | image_multiple | add_photo_alternate | image_plus | image_add
  names: gallery | image | photos | picture | add image | choose photo | albums | attach photo | media | wallpaper
- id: mic
  glyphs: microphone | keyboard_voice | mic_none | settings_voice | microphone_2
  names: voice search | microphone | voice input | record | speak | dictate | record audio | voice message | search by voice
- id: mic_off
  glyphs: microphone_off | microphone_slash | mic_mute
  names: mute microphone | mute | microphone off | unmute | mic off
- id: play_arrow
  glyphs: play | player_play | play_circle | circle_play | play_large | smart_display
  names: play | start | resume | play video | watch | listen | play button
- id: pause
  glyphs: player_pause | pause_circle | circle_pause | pause_large
  names: pause | pause playback | hold | suspend | pause button
- id: stop
  glyphs: player_stop | stop_circle | circle_stop
  names: stop | stop playback | end | stop recording | halt
- id: skip_next
  glyphs: skip_forward | player_skip_forward | skip_end | step_forward
  names: next track | next | skip | next song | skip forward | next episode
- id: skip_previous
  glyphs: skip_back | player_skip_back | skip_start | skip_backward | step_backward | skip_prev
  names: previous track | previous | previous song | skip back | go to start
- id: fast_forward
  glyphs: player_track_next | forward_10 | forward_30 | speed_forward | skip_forward_10 | rewind_forward_10
  names: fast forward | forward | skip ahead | seek forward | jump forward
- id: fast_rewind
  glyphs: rewind | player_track_prev | replay_10 | replay_30 | backward | skip_back_10 | rewind_backward_10
  names: rewind | skip back | seek backward | jump back | go back 10 seconds
- id: shuffle
  glyphs: shuffle_variant | arrows_shuffle | arrow_shuffle | shuffle_simple
  names: shuffle | random | shuffle play | mix | random order
- id: repeat
  glyphs: repeat_one | repeat_once | repeat_2 | arrow_repeat_all | repeat_1
  names: repeat | loop | repeat mode | repost | retweet | recurring
- id: volume_up
  glyphs: volume_high | volume_2 | speaker_high | speaker_wave | speaker_2 | sound_high | volume_full | volume | volume_down | volume_medium | unmute
  names: volume | sound | speaker | audio | listen | unmute | pronounce | read aloud
- id: volume_off
  glyphs: volume_mute | volume_x | speaker_x | speaker_slash | speaker_off | speaker_mute | sound_off | mute | speaker_x_mark
  names: mute | sound off | silent | volume off | muted | no sound
- id: music_note
  glyphs: music | audiotrack | music_notes | musical_note | music_2 | music_note_beamed | music_note_2 | library_music
  names: music | song | audio | songs | ringtone | sounds | track
- id: queue_music
  glyphs: playlist | playlist_music | list_music | playlist_play | play_list | queue | music_note_list
  names: playlist | queue | up next | play queue | playlists
- id: playlist_add
  glyphs: playlist_plus | list_plus | play_list_add | text_bullet_list_add
  names: add to playlist | add to list | add to queue | save to playlist | enqueue
- id: headphones
  glyphs: headset | headphone | headset_mic | support_agent | customer_service
  names: headphones | listen | audio | support | customer service | headset
- id: radio
  glyphs: radio_2
  names: radio | stations | fm | live radio | tuner
- id: podcasts
  glyphs: podcast | broadcast | sensors | wifi_tethering | radio_tower | access_point | cell_tower
  names: podcasts | live | broadcast | hotspot | go live
- id: equalizer
  glyphs: graphic_eq | audio_lines | waveform | soundwave | voiceprint
  names: equalizer | sound effects | now playing | audio levels | waveform
- id: cast
  glyphs: cast_connected | screencast | chromecast | airplay
  names: cast | cast to device | chromecast | stream to tv | screen cast | play on
- id: tv
  glyphs: television | device_tv | live_tv | television_classic | tv_2 | monitor | desktop_windows | desktop
  names: tv | television | shows | live tv | channels | display | desktop
- id: movie
  glyphs: film | clapperboard | theaters | film_slate | movie_open | filmstrip | local_movies | film_strip | video_library
  names: movies | film | videos | cinema | clips
- id: closed_caption
  glyphs: subtitles | captions | closed_captioning | badge_cc | cc_square
  names: captions | subtitles | closed captions | cc | transcript
- id: fullscreen
  glyphs: maximize | corners_out | open_in_full | arrows_out | arrows_maximize | arrow_expand | maximize_2 | arrows_fullscreen | zoom_out_map | full_screen_maximize | arrows_pointing_out
  names: full screen | expand | maximize | enlarge | enter fullscreen
- id: fullscreen_exit
  glyphs: minimize | corners_in | close_fullscreen | arrows_in | arrows_minimize | arrow_collapse | minimize_2 | arrows_pointing_in
  names: exit full screen | minimize | shrink | collapse | leave fullscreen
- id: download
  glyphs: file_download | get_app | save_alt | arrow_download | download_simple | arrow_down_tray | download_2 | tray_arrow_down | download_for_offline | arrow_down_to_line
  names: download | save | downloads | save offline | install | import | get
- id: upload
  glyphs: file_upload | publish | arrow_upload | upload_simple | arrow_up_tray | upload_2 | tray_arrow_up
  names: upload | export | publish | upload file | send file
- id: cloud
  glyphs: cloud_queue | cloud_done | cloud_check | cloudy | weather_cloudy | wb_cloudy
  names: cloud | cloud storage | weather | online | synced
- id: cloud_upload
  glyphs: backup | cloud_arrow_up | upload_cloud
  names: backup | upload to cloud | back up | upload | cloud sync
- id: cloud_download
  glyphs: cloud_arrow_down | download_cloud
  names: download from cloud | download | restore | fetch | get offline
- id: cloud_off
  glyphs: cloud_slash | cloud_offline
  names: offline | no connection | backup off | sync off | not synced
- id: save
  glyphs: content_save | floppy_disk | device_floppy | floppy | save_2 | save_3 | save_as
  names: save | save changes | floppy disk | store | save file
- id: content_copy
  glyphs: copy | file_copy | copy_simple | document_duplicate | files | filter_none | square_2_stack
  names: copy | duplicate | copy to clipboard | copy link | copy text | clone
- id: content_paste
  glyphs: clipboard | paste | assignment | clipboard_text | clipboard_list | clipboard_paste
  names: paste | clipboard | orders | assignments | tasks | form
- id: content_cut
  glyphs: scissors | cut | scissor
  names: cut | scissors | trim | clip | snip
- id: attach_file
  glyphs: paperclip | attachment | attach | attachment_2 | paper_clip
  names: attach | attachment | attach file | paperclip | add attachment
- id: link
  glyphs: link_variant | insert_link | link_2 | link_simple | link_45deg | links
  names: link | copy link | url | insert link | hyperlink
- id: open_in_new
  glyphs: launch | external_link | arrow_square_out | box_arrow_up_right | arrow_top_right_on_square | link_external | open
  names: open in browser | open externally | open in new window | external link | launch | open
- id: folder
  glyphs: folder_open | folder_simple | folder_2 | file_directory
  names: folder | files | open folder | browse | directory | move to folder | open file
- id: create_new_folder
  glyphs: folder_plus | folder_add | new_folder
  names: new folder | create folder | add folder | make directory | new collection
- id: description
  glyphs: file | file_text | document | insert_drive_file | file_document | document_text | file_earmark | page | text_snippet | draft | file_earmark_text
  names: document | file | page | notes | details | terms | report
- id: note_add
  glyphs: file_plus | document_add | file_add | document_plus | post_add | file_earmark_plus
  names: new file | new document | add note | create document | new page
- id: sticky_note_2
  glyphs: note | sticky_note | notes | notebook | notepad | note_text | sticky
  names: note | notes | memo | notebook | sticky note
- id: picture_as_pdf
  glyphs: file_pdf | file_type_pdf | document_pdf | file_pdf_box | filetype_pdf
  names: pdf | export as pdf | pdf file | save as pdf | open pdf
- id: article
  glyphs: newspaper | news | feed | newspaper_variant
  names: news | articles | feed | headlines | top stories | reader mode
- id: menu_book
  glyphs: book_open | book | auto_stories | import_contacts | book_2 | library_books | books | local_library | book_open_variant | library
  names: book | library | read | guide | dictionary | chapters | manual
- id: print
  glyphs: printer | local_printshop
  names: print | printer | print page | print document | printing
- id: list
  glyphs: format_list_bulleted | view_list | list_bullets | list_ul | list_unordered | list_bullet | list_bulleted | text_bullet_list | list_alt | toc | list_check | view_agenda
  names: list | list view | show as list | bulleted list | contents | items | categories
- id: format_list_numbered
  glyphs: list_numbers | list_ordered | list_ol | list_numbered | numbered_list
  names: numbered list | ordered list | numbering | steps | ranking
- id: checklist
  glyphs: list_checks | list_todo | format_list_checks | task_list | tasklist | playlist_add_check | rule | list_check_2
  names: checklist | tasks | to-do list | select items | new list
- id: grid_view
  glyphs: view_grid | layout_grid | squares_four | squares_2x2 | grid | view_module | dashboard | view_dashboard | layout_dashboard | widgets | category | grid_alt
  names: grid view | grid | dashboard | categories | change layout | tiles | overview | widgets
- id: apps
  glyphs: dots_grid | dots_nine | grid_dots | grid_3x3_gap | grid_on | grid_3x3
  names: apps | all apps | app drawer | grid | launcher | more apps
- id: drag_handle
  glyphs: drag_indicator | drag | grip_vertical | grip_horizontal | dots_six_vertical | reorder | draggable | drag_vertical | drag_horizontal_variant | equal
  names: drag handle | reorder | move | drag to reorder | rearrange
- id: tab
  glyphs: tabs | browsers | app_window | window | web_asset | browser | looks_one | numeric_1_box | square_number_1 | number_square_one | square_number_2 | number_square_two
  names: tabs | switch tabs | open tabs | tab switcher | window
- id: layers
  glyphs: stack | layers_2 | layer | stack_2 | layers_subtract | square_3_stack_3d
  names: layers | map type | map layers | stack | overlays
- id: info
  glyphs: information | info_circle | information_circle | info_outline | info_square
  names: info | information | about | details | more info | learn more | help
- id: help
  glyphs: help_circle | question_circle | circle_help | question | question_mark | question_mark_circle | help_outline | circle_question_mark | live_help | contact_support
  names: help | question mark | support | faq | help and feedback | what is this | hint
- id: warning
  glyphs: alert_triangle | triangle_alert | exclamation_triangle | report_problem | warning_amber | warning_triangle | warning_alt
  names: warning | alert | caution | problem | report | attention
- id: error
  glyphs: alert_circle | exclamation_circle | circle_alert | error_outline | warning_circle | error_warning | report | error_circle | priority_high
  names: error | alert | problem | important | report spam | failed
- id: block
  glyphs: ban | prohibit | not_interested | do_not_disturb_alt | no_symbol | forbid | prohibited | slash_circle | prohibition
  names: block | ban | not allowed | disable | none | blocked
- id: flag
  glyphs: outlined_flag | flag_2 | flag_variant | flag_banner | tour
  names: flag | report | mark | priority | goal
- id: lock
  glyphs: locked | lock_closed | lock_simple | https | lock_alt | lock_2 | lock_keyhole
  names: lock | password | privacy | secure | locked | security | private | padlock
- id: lock_open
  glyphs: unlock | unlocked | lock_unlock | lock_open_variant | lock_simple_open
  names: unlock | unlocked | open lock | public | not secure
- id: key
  glyphs: vpn_key | key_variant | key_2 | key_round | password
  names: key | password | passwords | vpn | credentials | access
- id: shield
  glyphs: security | verified_user | shield_check | shield_checkmark | privacy_tip | shield_lock | gpp_good
  names: security | protection | shield | privacy | safety | secure
- id: fingerprint
  glyphs: finger_print | fingerprint_simple
  names: fingerprint | biometrics | touch id | unlock with fingerprint | authenticate
- id: visibility
  glyphs: eye | remove_red_eye | view | show | eye_2
  names: show password | show | view | eye | preview | toggle password visibility | visible | reveal
- id: visibility_off
  glyphs: eye_off | eye_slash | view_off | hide | eye_closed | eye_close
  names: hide password | hide | show password | toggle password visibility | hidden | invisible | crossed eye
- id: login
  glyphs: log_in | sign_in | box_arrow_in_right | login_box | signin
  names: log in | sign in | enter | login | join
- id: logout
  glyphs: log_out | sign_out | exit_to_app | box_arrow_right | exit | signout | logout_box_r
  names: log out | sign out | exit | leave | quit
- id: power_settings_new
  glyphs: power | shut_down | power_off | power_standby
  names: power | turn off | shut down | on off | power button
- id: calendar_today
  glyphs: calendar | event | calendar_month | date_range | today | calendar_blank | calendar_days | calendar_event | calendar_alt | calendar_ltr | edit_calendar | calendar_check
  names: calendar | date | pick a date | today | events | schedule | agenda | select date | go to today
- id: schedule
  glyphs: clock | access_time | time | watch_later | query_builder | clock_3 | time_five | clock_4 | clock_hour_4
  names: clock | time | schedule | recent | set time | watch later | pending
- id: history
  glyphs: restore | clock_counter_clockwise | clock_history | recently_viewed | update | settings_backup_restore
  names: history | recent | recents | recent searches | restore | activity log | recently viewed
- id: alarm
  glyphs: access_alarm | alarm_clock | clock_alarm | alarm_add | snooze | alarm_on | alarm_1 | alarm_plus
  names: alarm | alarm clock | reminder | set alarm | snooze | wake up
- id: timer
  glyphs: stopwatch | timer_2 | av_timer | stop_watch
  names: timer | stopwatch | countdown | sleep timer | duration
- id: hourglass_empty
  glyphs: hourglass | hourglass_top | hourglass_bottom | timer_sand | hourglass_half | hourglass_split
  names: hourglass | timer | waiting | pending | time left
- id: location_on
  glyphs: place | map_pin | map_marker | location | geo_alt | room | pin_drop | location_pin | fmd_good
  names: location | place | map pin | address | marker | nearby | places | add location
- id: my_location
  glyphs: gps_fixed | crosshairs_gps | crosshair | current_location | locate | locate_fixed | location_searching | gps | gps_fix | focus_3 | location_current | gps_not_fixed
  names: my location | current location | locate me | gps | recenter | center map | use my location
- id: navigation
  glyphs: near_me | navigation_arrow | location_arrow | navigation_2 | navigation_variant | cursor
  names: navigate | start navigation | directions | near me | current location
- id: directions
  glyphs: route | sign_turn_right | direction | assistant_direction | alt_route | signpost
  names: directions | route | get directions | navigate | plan route
- id: map
  glyphs: map_trifold | map_2 | road_map
  names: map | map view | show on map | maps | open map
- id: explore
  glyphs: compass | compass_3 | compass_northwest
  names: explore | discover | compass | browse | north
- id: language
  glyphs: public | globe | world | earth | web | global | globe_alt | globe_simple | globe_2 | travel_explore
  names: language | globe | web | website | browser | internet | world | region
- id: translate
  glyphs: languages | g_translate | translate_2 | language_hiragana
  names: translate | language | translation | change language | languages
- id: shopping_cart
  glyphs: cart | shopping_cart_simple | local_grocery_store | cart_2 | shopping_cart_2 | cart_3
  names: cart | shopping cart | basket | checkout | view cart | buy | trolley
- id: add_shopping_cart
  glyphs: cart_plus | shopping_cart_plus | cart_add
  names: add to cart | add to basket | buy | purchase | order
- id: shopping_bag
  glyphs: bag | handbag | local_mall | shopping | shopping_basket | basket | tote
  names: bag | shopping bag | basket | shop | cart | orders
- id: store
  glyphs: storefront | shop | building_store | building_storefront | store_2
  names: store | shop | marketplace | stores | find a store
- id: sell
  glyphs: local_offer | tag | price_tag_3 | purchase_tag | tags | label | tag_alt | loyalty | discount
  names: tag | label | offers | deals | price tag | sell | labels
- id: percent
  glyphs: percentage | badge_percent | discount_percent | sale | seal_percent
  names: discount | percent | sale | promotions | deals
- id: redeem
  glyphs: gift | card_giftcard | gift_2 | featured_seasonal_and_gifts
  names: gift | rewards | present | redeem | gift card | offers
- id: credit_card
  glyphs: payment | card | bank_card | credit_card_2_front
  names: card | payment | credit card | pay | payment methods | billing
- id: account_balance_wallet
  glyphs: wallet | wallet_2 | wallet_3
  names: wallet | balance | payments | funds | accounts
- id: attach_money
  glyphs: currency_dollar | dollar_sign | dollar | paid | monetization_on | currency_usd | coin | coins | money | payments | cash | banknote | circle_dollar_sign
  names: money | price | dollar | pay | cash | currency | earnings | coins
- id: account_balance
  glyphs: bank | landmark | building_bank | building_library
  names: bank | accounts | banking | museum | government
- id: savings
  glyphs: piggy_bank | pig_money
  names: savings | piggy bank | budget | save money | goals
- id: receipt
  glyphs: receipt_long | receipt_text | invoice | bill | receipt_2
  names: receipt | orders | bill | invoice | transactions
- id: confirmation_number
  glyphs: ticket | local_activity | coupon | ticket_2
  names: ticket | tickets | coupon | voucher | bookings
- id: qr_code
  glyphs: qrcode | qr_code_2 | qr_code_scanner | qrcode_scan | scan_qr_code
  names: qr code | scan qr code | scan | scanner | show code
- id: barcode_scanner
  glyphs: barcode | barcode_scan | scan_barcode | upc_scan | scan | scan_line | document_scanner | center_focus_weak | qr_scan
  names: scan | barcode | scan barcode | scanner | lens
- id: local_shipping
  glyphs: truck | truck_delivery | delivery | delivery_truck | vehicle_truck
  names: delivery | shipping | truck | track order | shipment
- id: package_2
  glyphs: package | box | cube | box_seam | deployed_code | package_variant
  names: package | parcel | box | orders | products
- id: bar_chart
  glyphs: chart_bar | leaderboard | insert_chart | assessment | poll | analytics | chart_column | graph
  names: statistics | chart | stats | reports | analytics | poll | graph
- id: show_chart
  glyphs: trending_up | chart_line | timeline | trend_up | line_chart | graph_up | insights | arrow_trending_up | monitoring
  names: trending | trends | line chart | progress | stocks | insights
- id: pie_chart
  glyphs: chart_pie | donut_large | chart_donut | data_usage | data_pie
  names: pie chart | breakdown | usage | reports | statistics
- id: calculate
  glyphs: calculator | calculator_variant
  names: calculator | calculate | math | compute | estimate
- id: wifi
  glyphs: wi_fi | wifi_high | signal_wifi_4_bar | network_wifi | wifi_1 | wifi_strength_4
  names: wi-fi | wifi | internet | network | wireless
- id: wifi_off
  glyphs: wifi_slash | signal_wifi_off
  names: wi-fi off | no internet | offline | disconnected | no network
- id: bluetooth
  glyphs: bluetooth_connected | bluetooth_searching
  names: bluetooth | pair device | connected devices | pairing | connect
- id: signal_cellular_alt
  glyphs: signal | signal_cellular_4_bar | cell_signal_full | network_cell | antenna_bars_5 | reception_4 | cellular_data_1
  names: signal | mobile network | mobile data | cellular | reception
- id: battery_full
  glyphs: battery | battery_std | battery_charging_full | battery_charging | battery_high | battery_half
  names: battery | battery level | charging | power | battery saver
- id: flight
  glyphs: airplane | plane | airplanemode_active | flight_takeoff | airplane_tilt | plane_departure | travel
  names: flights | airplane | airplane mode | travel | trips | plane
- id: directions_car
  glyphs: car | drive_eta | local_taxi | taxi | car_front | vehicle_car | car_simple
  names: car | driving | drive | vehicle | ride | taxi
- id: directions_bus
  glyphs: bus | bus_front | vehicle_bus | train | tram | directions_transit | subway | train_front
  names: transit | bus | train | public transport | metro
- id: directions_bike
  glyphs: bike | bicycle | pedal_bike | cycling | motorbike | motorcycle | two_wheeler | moped
  names: bike | cycling | bicycle | motorbike | ride
- id: directions_walk
  glyphs: walk | person_walking | directions_run | run | person_simple_run | person_simple_walk | running | hiking
  names: walking | walk | running | activity | steps | exercise
- id: local_gas_station
  glyphs: gas_station | fuel | gas_pump | fuel_pump | ev_station
  names: fuel | gas station | petrol | charging station | refuel
- id: hotel
  glyphs: bed | bed_double | king_bed | hotel_bed
  names: hotel | bed | stays | sleep | rooms
- id: restaurant
  glyphs: utensils | fork_knife | silverware_fork_knife | restaurant_menu | local_dining | tools_kitchen_2 | food | fastfood | cutlery
  names: restaurants | food | dining | meals | eat | recipes
- id: local_cafe
  glyphs: coffee | cup | cup_hot | mug | free_breakfast | coffee_cup
  names: coffee | cafe | drinks | cup | break
- id: fitness_center
  glyphs: dumbbell | barbell | exercise | weight_lifter
  names: workout | fitness | gym | exercise | training
- id: medical_services
  glyphs: first_aid | first_aid_kit | local_hospital | medical_bag | stethoscope | heart_pulse | monitor_heart
  names: health | medical | doctor | first aid | hospital
- id: medication
  glyphs: pill | capsule | pills
  names: medication | pill | medicine | pharmacy | prescriptions
- id: work
  glyphs: briefcase | business_center | suitcase | luggage
  names: work | jobs | briefcase | business | work profile
- id: school
  glyphs: graduation_cap | academic_cap | mortarboard | education | hat_graduation
  names: education | learn | school | courses | study
- id: apartment
  glyphs: building | business | domain | buildings | location_city | office_building | building_office | city
  names: building | company | office | city | organization
- id: emoji_events
  glyphs: trophy | award | medal | military_tech | workspace_premium
  names: trophy | achievements | awards | leaderboard | rewards
- id: crown
  glyphs: vip_crown | diamond | gem | vip_diamond | crown_simple
  names: premium | upgrade | pro | crown | subscription | vip
- id: sports_esports
  glyphs: gamepad | game_controller | controller | videogame_asset | gamepad_2 | device_gamepad_2 | games | gamepad_variant
  names: games | game controller | gaming | play games | gamepad
- id: sports_soccer
  glyphs: soccer | soccer_ball | ball_football | basketball | sports_basketball | football | ball_basketball
  names: sports | football | ball | scores | matches
- id: casino
  glyphs: dice | dice_5 | dice_five | dices | dice_6
  names: random | dice | roll | random pick | surprise me
- id: pets
  glyphs: paw | paw_print | animal_paw_print
  names: pets | paw | animals | dog | cat
- id: eco
  glyphs: leaf | plant | sprout | energy_savings_leaf | seedling
  names: leaf | eco | nature | plants | vegetarian
- id: mood
  glyphs: emoji_emotions | sentiment_satisfied | smile | smiley | emoticon | emoji_smile | mood_smile | face_smile | insert_emoticon | emoji | emotion_happy | add_reaction | emoticon_happy
  names: emoji | smiley | insert emoji | stickers | reaction | mood | emoticons
- id: gif_box
  glyphs: gif | file_gif_box | filetype_gif
  names: gif | insert gif | gifs | animation | add gif
- id: light_mode
  glyphs: sun | wb_sunny | sunny | weather_sunny | brightness_high | brightness_7 | brightness_5 | brightness_6 | sun_light | brightness
  names: brightness | light mode | sun | day mode | weather | display
- id: dark_mode
  glyphs: moon | bedtime | nightlight | weather_night | brightness_2 | brightness_3 | moon_stars | weather_moon | half_moon | nights_stay
  names: dark mode | night mode | moon | sleep | dark theme | bedtime
- id: contrast
  glyphs: circle_half | invert_colors | contrast_2 | dark_theme | tonality
  names: contrast | theme | invert colors | appearance | switch theme
- id: water_drop
  glyphs: drop | droplet | water | opacity | droplets
  names: water | drop | humidity | rain | hydration
- id: thermostat
  glyphs: thermometer | temperature | device_thermostat | thermometer_half
  names: temperature | thermometer | thermostat | heat | climate
- id: local_fire_department
  glyphs: fire | flame | whatshot
  names: hot | trending | fire | streak | popular | calories
- id: bolt
  glyphs: flash_on | flash | zap | lightning | lightning_bolt | electric_bolt | lightning_charge | flash_auto
  names: flash | lightning | turn flash on | quick actions | boost | energy
- id: flash_off
  glyphs: zap_off | lightning_slash | bolt_off | bolt_slash
  names: flash off | turn flash off | no flash | flash | disable flash
- id: flashlight_on
  glyphs: flashlight | highlight | torch | flashlight_off
  names: flashlight | torch | turn flashlight on | light | toggle torch
- id: lightbulb
  glyphs: bulb | light_bulb | idea | tips_and_updates | emoji_objects | lightbulb_on
  names: tips | idea | light bulb | hint | suggestions | lights
- id: auto_awesome
  glyphs: sparkles | sparkle | magic | auto_fix_high | wand | magic_wand | creation | wand_sparkles | sparkling | stars
  names: magic | enhance | ai | assistant | effects | sparkles | for you
- id: palette
  glyphs: color_lens | color_palette | color
  names: color | palette | theme | change color | appearance | background
- id: brush
  glyphs: paint_brush | paintbrush | draw | format_paint | gesture | paint_roller | cleaning_services | broom
  names: brush | draw | paint | drawing | customize | clean
- id: ink_eraser
  glyphs: eraser | erase
  names: eraser | erase | rub out | clear drawing | wipe
- id: colorize
  glyphs: eyedropper | pipette | color_picker | eye_dropper
  names: color picker | eyedropper | pick color | sample color | pipette
- id: crop
  glyphs: crop_rotate | crop_alt | transform
  names: crop | crop image | trim | resize | cut picture
- id: rotate_right
  glyphs: rotate_left | rotate_90_degrees_ccw | screen_rotation | rotate_90_degrees_cw | rotate
  names: rotate | turn | rotate image | auto-rotate | orientation
- id: format_bold
  glyphs: bold | text_bold | type_bold | text_b
  names: bold | bold text | make bold | strong | letter b
- id: format_italic
  glyphs: italic | text_italic | type_italic
  names: italic | italic text | italics | slanted | emphasis
- id: format_underlined
  glyphs: underline | text_underline | format_underline | type_underline
  names: underline | underlined text | underline text | letter u | underscore
- id: text_fields
  glyphs: format_size | text_size | font_size | text_aa | type | title | text_format | font | text_font | letter_case | text_t | font_download | typography
  names: text size | font | text | font size | formatting | add text
- id: format_align_left
  glyphs: align_left | text_align_left | text_left | subject | format_align_center | align_center | text_align_center | short_text
  names: align text | alignment | align left | description | paragraph
- id: format_quote
  glyphs: quote | quotes | format_quote_close | double_quotes_r | text_quote
  names: quote | quotation | citation | block quote | quotes
- id: code
  glyphs: code_tags | code_slash | code_bracket | terminal | braces | data_object
  names: code | developer options | source code | terminal | embed
- id: keyboard
  glyphs: keyboard_alt | keyboard_hide | keyboard_box
  names: keyboard | show keyboard | type | input method | switch to text input
- id: backspace
  glyphs: delete_back | delete_back_2 | backspace_alt
  names: backspace | delete | erase | delete last digit | clear
- id: alternate_email
  glyphs: at | at_sign | at_symbol | mention
  names: mention | at sign | email address | username | mentions
- id: numbers
  glyphs: hash | hashtag | pound
  names: hashtag | number | channel | topics | tags
- id: push_pin
  glyphs: pin | pinned | thumbtack | pushpin | pin_angle
  names: pin | pinned | pin to top | unpin | keep
- id: rss_feed
  glyphs: rss | rss_simple
  names: rss | feed | subscribe | subscriptions | news feed
- id: campaign
  glyphs: megaphone | bullhorn | speakerphone
  names: announcements | megaphone | promote | what's new | ads
- id: build
  glyphs: wrench | tool | tools | construction | handyman | hammer
  names: tools | wrench | repair | maintenance | utilities
- id: extension
  glyphs: puzzle | puzzle_piece
  names: extensions | add-ons | plugins | puzzle | integrations
- id: bug_report
  glyphs: bug
  names: bug | report bug | debug | report a problem | diagnostics
- id: science
  glyphs: flask | beaker | flask_conical | test_tube
  names: labs | experiments | science | beta features | flask
- id: rocket_launch
  glyphs: rocket
  names: rocket | boost | launch | get started | speed up
- id: speed
  glyphs: gauge | speedometer | dashboard_speed | tachometer
  names: speed | playback speed | speedometer | performance | speed test
- id: smartphone
  glyphs: phone_android | cellphone | device_mobile | mobile | phone_iphone | device_phone_mobile | tablet | devices
  names: device | phone | mobile | devices | about phone
- id: laptop
  glyphs: computer | device_laptop | laptop_mac
  names: computer | laptop | desktop site | pc | linked devices
- id: watch
  glyphs: smartwatch | device_watch
  names: watch | smartwatch | wearable | wear | band
- id: storage
  glyphs: database | server | dns | hard_drive | sd_card | sd_storage | harddisk
  names: storage | database | server | sd card | memory
- id: accessibility
  glyphs: accessibility_new | human | universal_access | accessible | wheelchair
  names: accessibility | accessible | assistance | body | wheelchair
- id: verified
  glyphs: badge_check | check_decagram | seal_check | patch_check | check_badge | new_releases | verified_badge
  names: verified | verified badge | official | certified | trusted
- id: check_box
  glyphs: checkbox_marked | check_square | square_check | checkbox_checked | checkbox | select_all
  names: select | checked | checkbox | select all | tasks
- id: radio_button_unchecked
  glyphs: circle | panorama_fish_eye | radio_button_checked | fiber_manual_record | record | lens | record_circle
  names: circle | record | dot | shutter | select | option
- id: check_box_outline_blank
  glyphs: square | crop_square | checkbox_blank | checkbox_unchecked | crop_din
  names: square | unchecked | empty checkbox | overview | recent apps
- id: unfold_more
  glyphs: chevrons_up_down | selector | caret_up_down | chevron_up_down | chevron_expand | expand_up_down
  names: expand all | choose | unfold | switcher | selector
- id: keyboard_double_arrow_right
  glyphs: chevrons_right | chevron_double_right | caret_double_right | last_page | double_arrow | angle_double_right
  names: skip | last page | double arrow right | go to end | jump ahead
- id: keyboard_double_arrow_left
  glyphs: chevrons_left | chevron_double_left | caret_double_left | first_page | angle_double_left
  names: first page | double arrow left | go to start | jump to beginning | collapse panel
- id: cake
  glyphs: birthday_cake | cake_variant | celebration | party_popper | confetti
  names: birthday | cake | celebration | party | anniversary
- id: checkroom
  glyphs: shirt | t_shirt | hanger | tshirt_crew | apparel | coat_hanger
  names: clothing | fashion | wardrobe | shirt | outfits
- id: smart_toy
  glyphs: robot | bot
  names: assistant | bot | robot | chatbot | ai
- id: logo_android
  glyphs: android | android_icon | brand_android | android_logo
  names: android | android logo | app icon | system | default app
- id: logo_apple
  glyphs: apple | brand_apple | apple_logo
  names: apple | sign in with apple | apple logo | continue with apple | ios
- id: logo_google
  glyphs: google | google_icon | brand_google | google_logo
  names: google | sign in with google | google logo | continue with google | google search
- id: logo_chrome
  glyphs: chrome | google_chrome | brand_chrome | googlechrome | google_chrome_logo | browser_chrome
  names: chrome | browser | google chrome | web browser | internet
- id: logo_gmail
  glyphs: gmail | google_gmail | brand_gmail
  names: gmail | email | mail | google mail | inbox
- id: logo_maps
  glyphs: google_maps | googlemaps | brand_google_maps
  names: maps | google maps | map | navigation | directions
- id: logo_drive
  glyphs: google_drive | googledrive | brand_google_drive | google_drive_logo
  names: drive | google drive | cloud storage | save to drive | files
- id: logo_photos
  glyphs: google_photos | googlephotos | brand_google_photos | google_photos_logo
  names: photos | google photos | gallery | pictures | albums
- id: logo_play_store
  glyphs: google_play | google_play_icon | googleplay | brand_google_play | google_play_logo | play_store
  names: play store | google play | app store | get the app | store
- id: logo_youtube
  glyphs: youtube | youtube_icon | brand_youtube | youtube_logo
  names: youtube | videos | youtube logo | watch on youtube | video channel
- id: logo_facebook
  glyphs: facebook | brand_facebook | facebook_logo | facebook_f | facebook_circle | facebook_box
  names: facebook | sign in with facebook | share on facebook | facebook logo | continue with facebook
- id: logo_messenger
  glyphs: messenger | facebook_messenger | brand_messenger | messenger_logo
  names: messenger | facebook messenger | chat | messages | send in messenger
- id: logo_instagram
  glyphs: instagram | instagram_icon | brand_instagram | instagram_logo
  names: instagram | share on instagram | instagram logo | follow on instagram | insta
- id: logo_twitter
  glyphs: twitter | brand_twitter | twitter_logo | twitter_x | brand_x | x_logo
  names: twitter | tweet | share on twitter | twitter logo | x
- id: logo_whatsapp
  glyphs: whatsapp | whatsapp_icon | brand_whatsapp | whatsapp_logo
  names: whatsapp | share on whatsapp | whatsapp logo | chat on whatsapp | whatsapp message
- id: logo_telegram
  glyphs: telegram | brand_telegram | telegram_logo
  names: telegram | share on telegram | telegram logo | telegram channel | telegram chat
- id: logo_linkedin
  glyphs: linkedin | linkedin_icon | brand_linkedin | linkedin_logo | linkedin_box
  names: linkedin | share on linkedin | linkedin logo | sign in with linkedin | linkedin profile
- id: logo_pinterest
  glyphs: pinterest | brand_pinterest | pinterest_logo
  names: pinterest | pin it | share on pinterest | pinterest logo | save to pinterest
- id: logo_reddit
  glyphs: reddit | reddit_icon | brand_reddit | reddit_logo
  names: reddit | share on reddit | reddit logo | subreddit | reddit community
- id: logo_tiktok
  glyphs: tiktok | tiktok_icon | brand_tiktok | tiktok_logo
  names: tiktok | share on tiktok | tiktok logo | short videos | follow on tiktok
- id: logo_spotify
  glyphs: spotify | spotify_icon | brand_spotify | spotify_logo
  names: spotify | music | spotify logo | listen on spotify | open spotify
- id: logo_github
  glyphs: github | github_icon | brand_github | github_logo | mark_github
  names: github | source code | github logo | sign in with github | repository
- id: logo_discord
  glyphs: discord | discord_icon | brand_discord | discord_logo
  names: discord | discord logo | join discord | discord server | community chat
- id: logo_paypal
  glyphs: paypal | brand_paypal | paypal_logo
  names: paypal | pay with paypal | paypal logo | donate | payment
- id: logo_microsoft
  glyphs: microsoft | microsoft_icon | windows | microsoft_windows | microsoft_windows_icon | brand_windows | windows_logo
  names: microsoft | sign in with microsoft | windows | microsoft logo | microsoft account
- id: logo_dropbox
  glyphs: dropbox | brand_dropbox | dropbox_logo
  names: dropbox | save to dropbox | dropbox logo | cloud storage | dropbox sync
- id: logo_other
  glyphs: ''
  names: logo | app icon | app logo | brand logo | company logo | app
- id: photo
  glyphs: ''
  names: photo | picture | image | thumbnail | cover | poster | preview | banner | artwork
- id: avatar
  glyphs: ''
  names: profile picture | avatar | profile | account | contact photo | user photo | profile photo | signed in as
- id: other
  glyphs: ''
  names: decoration | symbol | shape | graphic | illustration
