import { createRequire } from 'node:module';
import type { Random } from '../random.js';
import { anyGlyph } from './icons.js';
import { capitalised, word } from './words.js';

interface IconSet {
  readonly width?: number;
  readonly height?: number;
  readonly icons: Record<string, { body: string; width?: number; height?: number }>;
}

const load = (name: string): IconSet =>
  createRequire(import.meta.url)(`@iconify-json/${name}/icons.json`) as IconSet;
const SETS: Record<string, IconSet> = {
  logo: load('logos'),
  flat: load('flat-color-icons'),
  emoji: load('fluent-emoji-flat'),
};
const ALL_ARTWORK = Object.entries(SETS).map(([set, { icons }]) =>
  Object.keys(icons).map((name) => `${set}:${name}`),
);

/**
 * Well-known apps and the ways phones draw them: `set:name` is coloured artwork, and `glyph#colour` a Material
 * glyph. This only draws training screens; nothing like it exists when the model runs.
 */
const KNOWN: Record<string, string> = {
  'Maps, Google Maps':
    'logo:google-maps logo:google-maps logo:google-maps emoji:world-map place#ea4335 map#34a853',
  'Chrome, Google Chrome, browser': 'logo:chrome',
  'Gmail, mail': 'logo:google-gmail logo:google-gmail-2020 mail#d93025',
  YouTube: 'logo:youtube-icon',
  'Drive, Google Drive': 'logo:google-drive logo:google-drive-2020',
  'Photos, Google Photos': 'logo:google-photos logo:google-photos-2020',
  'Play Store, Google Play': 'logo:google-play-icon',
  Calendar: 'logo:google-calendar logo:google-calendar-2020 flat:calendar event#4285f4',
  Google: 'logo:google-icon',
  'Phone, dialer': 'call#1a73e8 call#1a73e8 call#1eaa55 call#4285f4',
  'Messages, messaging': 'message#1a73e8 chat#1a73e8 chat_bubble#4285f4 sms#1eaa55 flat:sms',
  Camera:
    'photo_camera#4285f4 photo_camera#3c4043 camera#5f6368 flat:camera emoji:camera flat:compact-camera',
  Contacts: 'person#1a73e8 person#1a73e8 account_circle#4285f4 contacts#f4511e',
  Settings: 'settings#5f6368 settings#1a73e8 settings#607d8b emoji:gear flat:settings',
  Clock: 'schedule#4285f4 access_time_filled#3f51b5 flat:clock emoji:alarm-clock',
  Calculator: 'calculate#3c4043 calculate#1eaa55 flat:calculator',
  Files: 'folder#4285f4 folder#f9ab00 flat:folder',
  Gallery: 'image#e91e63 flat:gallery flat:picture',
  Music: 'music_note#f4511e headphones#ff9800 flat:music',
  Weather: 'wb_sunny#039be5 emoji:sun-behind-cloud',
  'Keep Notes, Keep': 'logo:google-keep logo:google-keep-2020',
  Meet: 'logo:google-meet logo:google-meet-2020',
  Wallet: 'logo:google-wallet',
  WhatsApp: 'logo:whatsapp-icon',
  Facebook: 'logo:facebook',
  Messenger: 'logo:messenger',
  Spotify: 'logo:spotify-icon',
  Netflix: 'logo:netflix-icon',
  Telegram: 'logo:telegram',
  TikTok: 'logo:tiktok-icon',
  Slack: 'logo:slack-icon',
  Firefox: 'logo:firefox',
  Reddit: 'logo:reddit-icon',
};
const PREINSTALLED = 17;

const OTHER_NAMES =
  `Amazon, Instagram, Uber, eBay, News, Podcasts, Translate, Docs, Sheets, Slides, Duo, Play Music,
  Play Movies, YT Music, Play Games, Recorder, Notes, Radio, Safety, Lens, Assistant, Fit, Home, Books, Outlook, Email,
  Internet, Tasks, Health, Downloads, Voice Search, SIM Toolkit, Compass, Themes, Videos, Zoom, Bank, Mail`.split(
    /,\s*/,
  );

export interface App {
  /** The label first, then other names for it. */
  readonly names: readonly string[];
  readonly artwork: string;
  /** Whether the icon alone tells which app it is. */
  readonly recognisable: boolean;
}

function knownApp(random: Random, [names, artwork]: [string, string]): App {
  return { names: names.split(', '), artwork: random.pick(artwork.split(' ')), recognisable: true };
}

/** One of the apps that come with a phone. */
export function preinstalledApp(random: Random): App {
  return knownApp(random, random.pick(Object.entries(KNOWN).slice(0, PREINSTALLED)));
}

export function anyApp(random: Random): App {
  const colour = random.pick([
    '#e53935',
    '#8e24aa',
    '#3949ab',
    '#039be5',
    '#00897b',
    '#43a047',
    '#fb8c00',
    '#37474f',
  ]);
  const artwork = random.chance(0.4) ? `${anyGlyph(random)}${colour}` : random.pick(random.pick(ALL_ARTWORK));
  const unknown = (name: string): App => ({ names: [name], artwork, recognisable: false });
  return random.weighted<() => App>([
    [3.5, () => preinstalledApp(random)],
    [1, () => knownApp(random, random.pick(Object.entries(KNOWN)))],
    // Icon packs and redesigns: the label is then all there is to go by.
    [0.7, () => unknown(preinstalledApp(random).names[0]!)],
    [1.3, () => unknown(random.pick(OTHER_NAMES))],
    [3.5, () => unknown(capitalised(word(random)))],
  ])();
}

export function anyEmoji(random: Random): string {
  return random.pick(ALL_ARTWORK[2]!);
}

export function artworkSvg(artwork: string): string {
  const [setName, name] = artwork.split(':') as [string, string];
  const set = SETS[setName]!;
  const { body, width = set.width ?? 16, height = set.height ?? 16 } = set.icons[name]!;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}
