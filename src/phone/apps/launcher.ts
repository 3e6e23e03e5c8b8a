import { mdiInformationOutline, mdiMagnify, mdiMicrophone } from '@mdi/js';
import type { App, Page, System } from '../system/app.js';
import type { Profile } from '../system/profile.js';
import type { Tasks } from '../system/tasks.js';
import { TextField } from '../ui/field.js';
import { Scroller } from '../ui/scroller.js';
import { below, column, inset, rect, type Rect, type Swipe, type View } from '../ui/view.js';
import { appBar, APP_BAR_HEIGHT, icon, label, listRow } from '../ui/widgets.js';
import { appInfo } from './plain.js';

export const LAUNCHER_PACKAGE = 'com.google.android.apps.nexuslauncher';

const ICON_SIZE = 56;
const CELL_HEIGHT = 104;
const HOME_ROWS = 4;
const DATE = new Intl.DateTimeFormat('en-US', {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  timeZone: 'UTC',
});

type Mode = 'home' | 'folder' | 'drawer' | 'recents';

/** The home pages, a folder, the app drawer and the list of recent apps. */
export class Launcher implements Page {
  private mode: Mode = 'home';
  private pageIndex = 0;
  private menu?: { app: App; near: Rect };
  private readonly search = new TextField('Search apps');
  private readonly scroller = new Scroller();

  constructor(
    private readonly system: System,
    private readonly profile: Profile,
    private readonly tasks: Tasks,
  ) {}

  get onWallpaper(): boolean {
    return this.mode === 'home' || this.mode === 'folder';
  }

  show(mode: Mode): void {
    this.tasks.leave();
    this.system.keyboard.focus(undefined);
    this.mode = mode;
    this.menu = undefined;
    this.search.value = '';
    this.scroller.offset = 0;
  }

  goHome(): void {
    this.pageIndex = 0;
    this.show('home');
  }

  back(): boolean {
    if (this.menu) this.menu = undefined;
    else this.show('home');
    return true;
  }

  views(area: Rect): View[] {
    return [...this[this.mode](area), ...this.menuViews(area)];
  }

  private home(area: Rect): View[] {
    const { system, profile } = this;
    const { container, secondaryText, accent } = system.theme;
    const bar = rect(24, area.y + area.h - 60, area.w - 48, 52);
    const dock = rect(8, bar.y - 84, area.w - 16, 72);
    const rowHeight = Math.min(CELL_HEIGHT + 8, (dock.y - area.y - 110) / HOME_ROWS);
    const apps = this.named(profile.homePages[this.pageIndex] ?? []);
    const rows = this.pageIndex === 0 ? Math.ceil(apps.length / profile.columns) : HOME_ROWS;
    const onSwipe = ({ direction }: Swipe) => {
      if (direction === 'down') this.show('drawer');
      if (direction === 'right') this.pageIndex = Math.min(this.pageIndex + 1, profile.homePages.length - 1);
      if (direction === 'left') this.pageIndex = Math.max(this.pageIndex - 1, 0);
    };
    const onSearch = () => {
      this.show('drawer');
      system.keyboard.focus(this.search);
    };
    const date = label(rect(28, area.y + 40, 240, 32), DATE.format(system.time), { size: 24, color: '#fff' });
    const children: View[] = [
      ...(this.pageIndex === 0 ? [date] : []),
      ...this.grid(apps, { ...dock, y: dock.y - 24 - rows * rowHeight, h: rowHeight }, '#fff'),
      ...(this.pageIndex === profile.homePages.length - 1
        ? [this.folderIcon({ ...dock, y: dock.y - 24 - rowHeight, h: rowHeight })]
        : []),
      ...profile.homePages.map((_, index) => ({
        box: rect(area.w / 2 - 10 + index * 14, dock.y - 14, 6, 6),
        radius: 3,
        fill: index === this.pageIndex ? '#fff' : '#ffffff66',
      })),
      ...this.grid(this.named(profile.dock), dock),
      {
        ...{ box: bar, fill: container, radius: 26, description: 'Search', onTap: onSearch },
        children: [
          icon({ ...bar, w: 56 }, mdiMagnify, accent),
          icon({ ...bar, x: bar.x + bar.w - 56, w: 56 }, mdiMicrophone, secondaryText),
        ],
      },
    ];
    return [{ box: area, onSwipe, children }];
  }

  private named(labels: readonly string[]): App[] {
    return labels.flatMap((name) => this.system.apps.filter((app) => app.label === name));
  }

  private folderIcon(row: Rect): View {
    const { columns, iconRadius, labelSize, folder } = this.profile;
    const box = column(row, 0, columns);
    const disc = rect(box.x + (box.w - ICON_SIZE) / 2, box.y + 8, ICON_SIZE, ICON_SIZE);
    const previews = this.named(folder.apps).map(({ logo, background }, index) => ({
      box: rect(disc.x + 9 + (index % 2) * 20, disc.y + 9 + Math.floor(index / 2) * 20, 18, 18),
      fill: background,
      radius: 9,
      art: `<g transform="translate(3 3) scale(0.5)">${logo}</g>`,
    }));
    const name = label(rect(box.x, disc.y + ICON_SIZE + 6, box.w, 18), folder.name, {
      size: labelSize,
      color: '#fff',
      centred: true,
    });
    const tile = { box: disc, fill: this.system.theme.container, radius: ICON_SIZE * iconRadius };
    return { box, onTap: () => this.show('folder'), children: [tile, ...previews, name] };
  }

  private folder(area: Rect): View[] {
    const { text, container } = this.system.theme;
    const { name, apps } = this.profile.folder;
    const box = rect(24, area.y + area.h * 0.45, Math.min(area.w - 48, 300), CELL_HEIGHT + 64);
    const children = [
      ...this.grid(this.named(apps), { ...box, y: box.y + 12, h: CELL_HEIGHT }, text, apps.length),
      label(below(box, CELL_HEIGHT + 16), name, { size: 15, color: text, centred: true }),
    ];
    return [
      {
        box: area,
        onTap: () => this.back(),
        children: [{ id: 'folder', box, fill: container, radius: 24, children }],
      },
    ];
  }

  private drawer(area: Rect): View[] {
    const apps = this.system.apps.filter((app) => this.search.finds(app.label));
    const height = Math.ceil(apps.length / this.profile.columns) * CELL_HEIGHT;
    const grid = (top: number) =>
      this.grid(apps, rect(8, top, area.w - 16, CELL_HEIGHT), this.system.theme.text);
    return [
      this.search.searchBar(this.system, rect(16, area.y + 12, area.w - 32, 52)),
      this.scroller.view(below(area, 80), height, grid, () => this.show('home')),
    ];
  }

  private recents(area: Rect): View[] {
    const { system } = this;
    const rows = this.tasks.recent.map((app) => ({
      title: app.label,
      avatar: '#5f6368',
      onTap: () => system.launch(app),
    }));
    return [
      appBar(system.theme, area, rows.length > 0 ? 'Recent apps' : 'No recent items'),
      this.scroller.list(system.theme, below(area, APP_BAR_HEIGHT), rows),
    ];
  }

  /** Icons in rows, from `firstRow` down. They are labelled if there is a colour for it. */
  private grid(apps: readonly App[], firstRow: Rect, color?: string, columns = this.profile.columns): View[] {
    const { iconRadius, labelSize } = this.profile;
    return apps.map((app, index) => {
      const box = column(
        { ...firstRow, y: firstRow.y + Math.floor(index / columns) * firstRow.h },
        index % columns,
        columns,
      );
      const disc = rect(box.x + (box.w - ICON_SIZE) / 2, box.y + 8, ICON_SIZE, ICON_SIZE);
      const name = rect(box.x + 2, disc.y + ICON_SIZE + 6, box.w - 4, 18);
      return {
        box,
        description: app.label,
        onTap: () => this.system.launch(app),
        onLongPress: () => (this.menu = { app, near: disc }),
        children: [
          { box: disc, fill: app.background, stroke: '#00000018', radius: ICON_SIZE * iconRadius },
          { box: inset(disc, 10), art: `<g transform="scale(${(ICON_SIZE - 20) / 24})">${app.logo}</g>` },
          ...(color ? [label(name, app.label, { size: labelSize, color, centred: true })] : []),
        ],
      };
    });
  }

  private menuViews(area: Rect): View[] {
    if (!this.menu) return [];
    const { system } = this;
    const { app, near } = this.menu;
    const box = rect(Math.min(near.x, area.w - 196), Math.max(area.y, near.y - 64), 180, 56);
    const onTap = () => {
      const settings = system.apps.find((each) => each.label === 'Settings');
      if (settings) system.launch(settings);
      system.push(appInfo(system, app));
    };
    const row = listRow(system.theme, box, { title: 'App info', icon: mdiInformationOutline, onTap });
    return [
      {
        box: area,
        onTap: () => this.back(),
        children: [{ ...row, fill: system.theme.container, radius: 20 }],
      },
    ];
  }
}
