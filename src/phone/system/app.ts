import type { Theme } from '../ui/theme.js';
import type { Rect, View } from '../ui/view.js';
import type { Keyboard } from './keyboard.js';
import type { Storage } from './storage.js';

/** One screen of an app. It keeps its own state, and is asked for its views afresh for each frame and touch. */
export interface Page {
  /** It shows the wallpaper, not the theme's surface. */
  readonly onWallpaper?: boolean;
  /** `area` is what the system bars and the keyboard leave free. */
  views(area: Rect): View[];
  /** Hears of a link that its app was opened with. */
  openLink?(link: URL): void;
  /** Returns true if the page used up the back key itself. */
  back?(): boolean;
}

export interface App {
  readonly label: string;
  readonly packageName: string;
  /** SVG on a 24 x 24 grid. */
  readonly logo: string;
  readonly background: string;
  firstPage(system: System): Page;
}

/** What a page may ask of Android. */
export interface System {
  readonly theme: Theme;
  readonly keyboard: Keyboard;
  readonly storage: Storage;
  readonly apps: readonly App[];
  readonly time: Date;
  readonly cursorIsLit: boolean;
  push(page: Page): void;
  pop(): void;
  launch(app: App): void;
}

export const componentOf = ({ packageName }: App): string => `${packageName}/.MainActivity`;
