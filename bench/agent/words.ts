import {
  mdiDelete,
  mdiDownload,
  mdiHeartOutline,
  mdiPencil,
  mdiPhone,
  mdiPlay,
  mdiShareVariant,
  mdiStarOutline,
} from '@mdi/js';

// What the rendered pages say.

const list = (text: string): string[] => text.split('|');

/** Some names on a page share words, as they do in real settings. */
export const SETTINGS = Object.entries({
  Notifications:
    'New messages|Group messages|Mentions|Order updates|Price drops|Weekly digest|Friend requests|Quiet hours|Badge count',
  Privacy:
    'Read receipts|Show last seen|Share location|Location history|Private profile|Crash reports|Personalised ads|Face unlock',
  Playback:
    'Autoplay|Autoplay on Wi-Fi|Subtitles|Gapless playback|Crossfade|Picture-in-picture|Skip intros|Mono audio|Lyrics',
  Camera:
    'Grid lines|Shutter sound|Save location|Mirror selfies|Auto HDR|Scan QR codes|Watermark|Save RAW copies',
  Sync: 'Sync contacts|Sync calendar|Back up photos|Back up videos|Use mobile data|Roaming|Only while charging|Offline files',
  Keyboard:
    'Auto-correct|Predictive text|Number row|Key sounds|Key vibration|Swipe typing|Spell check|Emoji bar',
}).map(([title, names]) => ({ title, names: list(names) }));

export const SUMMARIES = list(
  'Applies to this phone|Recommended|May use more battery|For all your accounts|Changed last week|Takes effect at once',
);

const ICONS = {
  delete: mdiDelete,
  edit: mdiPencil,
  share: mdiShareVariant,
  download: mdiDownload,
  heart: mdiHeartOutline,
  star: mdiStarOutline,
  play: mdiPlay,
  call: mdiPhone,
};

export interface Collection {
  readonly title: string;
  readonly names: readonly string[];
  /** `{}` stands for a number. */
  readonly detail: string;
  readonly buttons: readonly string[];
  readonly icons: readonly { readonly name: string; readonly path: string }[];
}

const collection = (
  title: string,
  names: string,
  detail: string,
  buttons: string,
  ...icons: (keyof typeof ICONS)[]
): Collection => ({
  title,
  names: list(names),
  detail,
  buttons: list(buttons),
  icons: icons.map((name) => ({ name, path: ICONS[name] })),
});

export const COLLECTIONS = [
  collection(
    'Bakery',
    'Rye bread|Corn bread|Pear tart|Plum tart|Croissant|Brownie|Focaccia|Pretzel',
    '${}.50',
    'Add|Buy|Reserve',
    'heart',
    'delete',
    'share',
  ),
  collection(
    'People',
    'Maya Chen|Maya Ortiz|Tom Becker|Priya Nair|Omar Haddad|Lena Fischer|Sam Okafor|Ivy Chen',
    '{} mutual friends',
    'Follow|Invite|Message',
    'call',
    'star',
    'edit',
  ),
  collection(
    'Billing',
    'Invoice 1042|Invoice 1024|Invoice 1043|Invoice 2210|Invoice 877|Invoice 3306|Invoice 3360',
    'Due in {} days',
    'View|Pay|Remind',
    'download',
    'share',
    'delete',
  ),
  collection(
    'Podcasts',
    'Deep Ocean|Deep Space|Night Trains|Bird Songs|Old Maps|City Gardens|Tiny Engines',
    '{} minutes',
    'Listen|Subscribe|Queue',
    'play',
    'download',
    'heart',
  ),
  collection(
    'Documents',
    'Budget 2023|Budget 2024|Lease|Travel plan|Floor plan|Minutes|Recipes|Warranty',
    '{} KB',
    'Open|Restore|Rename',
    'edit',
    'delete',
    'share',
  ),
  collection(
    'Trips',
    'Lisbon|Oslo|Kyoto|Nairobi|San Diego|San Jose|Tallinn|Cusco',
    '{} seats left',
    'Book|Details|Select',
    'star',
    'heart',
    'share',
  ),
];

export const SCRIPTS = Object.values({
  Cyrillic: [
    'Roboto',
    'Главная|Настройки|Уведомления|Мои заказы|Мои адреса|Корзина|Избранное|Помощь|Способы оплаты|Язык|Сохранить|Отмена|Выйти|Войти|Продолжить|История поиска|Безопасность|Поделиться|Обліковий запис|Сповіщення',
  ],
  Greek: [
    'Noto Sans',
    'Αρχική|Ρυθμίσεις|Ειδοποιήσεις|Παραγγελίες|Διευθύνσεις|Καλάθι|Αγαπημένα|Βοήθεια|Τρόποι πληρωμής|Γλώσσα|Αποθήκευση|Ακύρωση|Αποσύνδεση|Σύνδεση|Συνέχεια|Ιστορικό|Ασφάλεια|Κοινή χρήση|Νέο μήνυμα|Νέα επαφή',
  ],
  Japanese: [
    'Noto Sans CJK JP',
    'ホーム|設定|お知らせ|注文履歴|検索履歴|カート|お気に入り|ヘルプ|お支払い方法|言語|保存する|キャンセル|ログアウト|ログイン|次へ|お届け先|セキュリティ|共有|利用規約|プロフィール',
  ],
  Chinese: [
    'Noto Sans CJK SC',
    '首页|设置|消息通知|我的订单|我的地址|购物车|收藏夹|帮助中心|支付方式|语言|保存|取消|退出登录|登录|下一步|搜索历史|账号安全|分享|隱私權|關於我們',
  ],
  Korean: [
    'Noto Sans CJK KR',
    '홈 화면|설정|알림|주문 내역|검색 내역|장바구니|즐겨찾기|고객센터|결제 수단|언어|저장|취소|로그아웃|로그인|다음|배송지 관리|보안|공유하기|이용약관|내 프로필',
  ],
} as const).map(([font, labels]) => ({ font, labels: list(labels) }));
