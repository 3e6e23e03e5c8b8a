import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Random } from '../random.js';
import { objectName } from './words.js';

const FOLDER = dirname(createRequire(import.meta.url).resolve('@material-design-icons/svg/package.json'));
const GLYPHS = readdirSync(join(FOLDER, 'filled')).map((file) => file.replace('.svg', ''));

/** Material 2's five styles, Material 3's symbols, and Lucide's thin lines, which are like some vendors' own. */
export type IconStyle = 'filled' | 'outlined' | 'round' | 'sharp' | 'two-tone' | 'symbol' | 'line';

const LINE_ICONS = Object.fromEntries(
  `arrow_back:chevron-left menu:menu close:x more_vert:ellipsis-vertical search:search add:plus edit:pencil
  delete:trash-2 share:share-2 settings:settings check:check star_border:star favorite_border:heart call:phone
  message:message-square videocam:video mail:mail photo_camera:camera image:image mic:mic send:send refresh:refresh-cw
  home:house person:user account_circle:circle-user person_add:user-plus notifications:bell shopping_cart:shopping-cart
  filter_list:funnel tune:sliders-horizontal info:info download:download attach_file:paperclip bookmark:bookmark
  place:map-pin play_arrow:play pause:pause content_copy:copy lock:lock visibility:eye event:calendar history:history
  undo:undo archive:archive label:tag volume_up:volume-2 upload:upload print:printer link:link flag:flag`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const iconsOf = (set: string): Record<string, { body: string } | undefined> =>
  (createRequire(import.meta.url)(`@iconify-json/${set}/icons.json`) as { icons: Record<string, never> })
    .icons;
const [LUCIDE, SYMBOLS] = [iconsOf('lucide'), iconsOf('material-symbols')];

/** What people and Android's own descriptions call each glyph. `*` stands for whatever it acts on. */
const USUAL_NAMES = {
  arrow_back: 'navigate up, back, back arrow, back button, up, exit *',
  menu: 'menu, open navigation drawer, navigation menu, show navigation drawer, hamburger menu, drawer, open menu',
  close: 'close, cancel, dismiss, x, clear, close *, clear *, clear text, remove *',
  more_vert: 'more options, more, overflow menu, options, three dots, more actions',
  search: 'search, search, look up, search *, find, magnifying glass',
  add: 'add, plus, create, new, add *, create *, new *, create new *, add new *',
  edit: 'edit, pencil, edit *, compose, rename',
  delete: 'delete, trash, bin, delete *, remove',
  share: 'share, share *',
  settings: 'settings, gear, preferences',
  check: 'done, confirm, check mark, tick, save',
  star: 'star, favorite, add to favorites, remove from favorites, starred',
  star_border: 'star, favorite, add to favorites',
  favorite: 'like, heart, favorite',
  call: 'call, phone, dial, call *, voice call',
  message: 'message, text, sms, chat, send message, text *',
  videocam: 'video, video call, record video',
  mail: 'email, mail, send email, inbox',
  photo_camera: 'camera, take photo, add photo, change photo',
  add_a_photo: 'add photo, add picture, * photo',
  image: 'image, picture, gallery, photo, choose photo',
  mic: 'microphone, voice search, voice input, mic',
  send: 'send, send *',
  refresh: 'refresh, reload',
  home: 'home',
  person: 'profile, account, person, user',
  account_circle: 'account, profile, my account, account and settings, avatar',
  person_add: 'add person, add *, invite, add friend',
  notifications: 'notifications, bell, alerts',
  shopping_cart: 'cart, shopping cart, basket',
  filter_list: 'filter, filter *, sort',
  tune: 'filters, adjust, tune',
  info: 'info, information, details, about',
  help: 'help, question mark',
  download: 'download, download *',
  attach_file: 'attach, attachment, attach file, paperclip',
  bookmark: 'bookmark, save *',
  place: 'location, place, pin, map',
  my_location: 'my location, current location, locate me',
  directions: 'directions, navigate, route',
  play_arrow: 'play',
  pause: 'pause',
  skip_next: 'next, skip, next track',
  arrow_forward: 'forward, next',
  expand_more: 'expand, show more, more *, dropdown',
  expand_less: 'collapse, show less',
  content_copy: 'copy, copy *',
  lock: 'lock',
  visibility: 'show password, eye, show',
  event: 'calendar, date, pick date',
  history: 'history, recent',
  undo: 'undo',
  archive: 'archive',
  label: 'label, tag',
  dialpad: 'dial pad, keypad',
  volume_up: 'volume, speaker',
  volume_off: 'mute, unmute',
  more_horiz: 'more options, more, three dots, options',
  cancel: 'clear, clear *, remove, close, cancel',
  add_circle: 'add, plus, add *',
  remove: 'minus, decrease, remove',
  favorite_border: 'like, heart, favorite, add to favorites',
  thumb_up: 'like, thumbs up',
  arrow_drop_down: 'dropdown, expand, show more',
  skip_previous: 'previous, previous track',
  shuffle: 'shuffle',
  repeat: 'repeat, loop',
  reply: 'reply',
  redo: 'redo',
  upload: 'upload, upload *',
  print: 'print',
  link: 'link, copy link',
  flag: 'flag, report',
  push_pin: 'pin, unpin',
  sort: 'sort, sort by',
  grid_view: 'grid, grid view',
  view_list: 'list, list view',
  qr_code_scanner: 'scan, qr code, scan qr code',
  mood: 'emoji, smiley',
  fullscreen: 'full screen, fullscreen',
  cast: 'cast',
  layers: 'layers, map type',
  logout: 'log out, sign out',
  folder: 'folder, move to folder',
  save: 'save, save *',
  call_end: 'end call, hang up',
  cameraswitch: 'switch camera, flip camera',
  group: 'people, group, members',
  alarm: 'alarm',
} as const;

export type UsualGlyph = keyof typeof USUAL_NAMES;
const USUAL_GLYPHS = Object.keys(USUAL_NAMES) as UsualGlyph[];

export interface Icon {
  readonly glyph: string;
  readonly names: readonly string[];
}

export function usualIcon(random: Random, glyph: UsualGlyph = random.pick(USUAL_GLYPHS)): Icon {
  const names = USUAL_NAMES[glyph].split(', ').map((name) => name.replace('*', objectName(random)));
  return { glyph, names };
}

/** Every name that a glyph might be given, with `*` left in. */
export function usualNamesOf(glyph: string): string[] {
  return (
    (USUAL_NAMES as Record<string, string | undefined>)[glyph]?.split(', ') ?? [glyph.replaceAll('_', ' ')]
  );
}

/** An icon for decoration, which no goal names. */
export function anyGlyph(random: Random): string {
  return random.pick(random.chance(0.5) ? USUAL_GLYPHS : GLYPHS);
}

function redrawn(glyph: string, style: IconStyle): string | undefined {
  if (style === 'line') return LUCIDE[LINE_ICONS[glyph] ?? '']?.body;
  const symbol = glyph.replace('_border', '').replaceAll('_', '-');
  return style === 'symbol' ? (SYMBOLS[`${symbol}-outline`] ?? SYMBOLS[symbol])?.body : undefined;
}

export function glyphSvg(glyph: string, style: IconStyle, colour: string): string {
  const body = redrawn(glyph, style)?.replaceAll('currentColor', colour);
  if (body)
    return `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">${body}</svg>`;
  const file = join(FOLDER, style === 'line' || style === 'symbol' ? 'outlined' : style, `${glyph}.svg`);
  return readFileSync(file, 'utf8').replace('<svg', `<svg fill="${colour}"`);
}
