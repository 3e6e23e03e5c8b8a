import * as mdi from '@mdi/js';
import type { App } from '../system/app.js';
import { contactList, CONTACTS_PACKAGE } from './contacts.js';
import { mapPage } from './maps.js';
import { plainPage } from './plain.js';
import { MAPS_LOGO } from './scenery.js';
import { settingsHome } from './settings.js';
import { signInPage } from './sign-in.js';
import { TASKS_PACKAGE, tasksPage } from './tasks.js';

const WHITE = '#ffffff';

function app(label: string, packageName: string, path: string, color: string, background = WHITE): App {
  const logo = `<path fill="${color}" d="${path}"/>`;
  return { label, packageName, logo, background, firstPage: (system) => plainPage(system, label, path) };
}

/** Every installed app, in the drawer's order. */
export const APPS: readonly App[] = [
  app('Books', 'com.google.android.apps.books', mdi.mdiBookOpenPageVariant, '#039be5'),
  app('Calculator', 'com.google.android.calculator', mdi.mdiCalculatorVariant, WHITE, '#3c4043'),
  app('Calendar', 'com.google.android.calendar', mdi.mdiCalendar, '#1a73e8'),
  app('Camera', 'com.android.camera2', mdi.mdiCamera, WHITE, '#5f6368'),
  app('Chrome', 'com.android.chrome', mdi.mdiGoogleChrome, '#ea4335'),
  app('Clock', 'com.google.android.deskclock', mdi.mdiClockOutline, WHITE, '#3b66d6'),
  { ...app('Contacts', CONTACTS_PACKAGE, mdi.mdiAccount, WHITE, '#1a73e8'), firstPage: contactList },
  app('Docs', 'com.google.android.apps.docs.editors.docs', mdi.mdiFileDocument, '#4285f4'),
  app('Drive', 'com.google.android.apps.docs', mdi.mdiGoogleDrive, '#0f9d58'),
  app('Files', 'com.google.android.apps.nbu.files', mdi.mdiFolder, '#4285f4'),
  app('Fit', 'com.google.android.apps.fitness', mdi.mdiHeartPulse, '#ea4335'),
  { ...app('Gmail', 'com.google.android.gm', mdi.mdiGmail, '#d93025'), firstPage: signInPage },
  app('Keep', 'com.google.android.keep', mdi.mdiLightbulb, WHITE, '#f9ab00'),
  {
    label: 'Maps',
    packageName: 'com.google.android.apps.maps',
    logo: MAPS_LOGO,
    background: WHITE,
    firstPage: mapPage,
  },
  app('Meet', 'com.google.android.apps.tachyon', mdi.mdiVideo, '#00897b'),
  app('Messages', 'com.google.android.apps.messaging', mdi.mdiMessageText, '#1a73e8'),
  app('Music', 'com.android.music', mdi.mdiMusicNote, WHITE, '#f4511e'),
  app('News', 'com.google.android.apps.magazines', mdi.mdiNewspaperVariant, '#4285f4'),
  app('Phone', 'com.google.android.dialer', mdi.mdiPhone, '#1a73e8'),
  app('Photos', 'com.google.android.apps.photos', mdi.mdiPinwheel, '#f9ab00'),
  app('Play Store', 'com.android.vending', mdi.mdiGooglePlay, '#01875f'),
  app('Podcasts', 'com.google.android.apps.podcasts', mdi.mdiPodcast, WHITE, '#8e24aa'),
  app('Recorder', 'com.google.android.apps.recorder', mdi.mdiWaveform, WHITE, '#e53935'),
  { ...app('Settings', 'com.android.settings', mdi.mdiCog, WHITE, '#546e7a'), firstPage: settingsHome },
  app('Sheets', 'com.google.android.apps.docs.editors.sheets', mdi.mdiTableLarge, '#0f9d58'),
  { ...app('Tasks', TASKS_PACKAGE, mdi.mdiCheckCircleOutline, '#1a73e8'), firstPage: tasksPage },
  app('Translate', 'com.google.android.apps.translate', mdi.mdiTranslate, '#4285f4'),
  app('Wallet', 'com.google.android.apps.walletnfcrel', mdi.mdiWallet, '#34a853'),
  app('Weather', 'com.google.android.apps.weather', mdi.mdiWeatherPartlyCloudy, WHITE, '#039be5'),
  app('YouTube', 'com.google.android.youtube', mdi.mdiYoutube, '#ff0000'),
];
