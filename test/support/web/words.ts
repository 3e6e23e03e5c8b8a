/** What the apps of the mutation test say, in each language. `{}` stands for a number. */
export interface Words {
  readonly titles: readonly string[];
  readonly products: readonly string[];
  readonly settings: readonly string[];
  readonly fields: readonly string[];
  readonly verbs: readonly string[];
  readonly price: string;
  readonly order: string;
  readonly questions: readonly string[];
  readonly warnings: readonly string[];
  readonly cancel: string;
  readonly errors: readonly string[];
  readonly typed: string;
}

const list = (text: string) => text.split('|');

export const WORDS: Record<string, Words> = {
  English: {
    titles: list('Menu|Basket|Orders|Preferences|Saved items|Account|Delivery|History'),
    products: list(
      'Espresso|Latte|Green tea|Mocha|Flat white|Bagel|Rye bread|Olive oil|Lemonade|Cold brew|Muffin|Pear tart|Oat milk|Brownie',
    ),
    settings: list(
      'Location|Backup|Reminders|Auto-play|Data saver|Sync photos|Read receipts|Sounds|Large text|Weekly report|Vibrate|Night mode',
    ),
    fields: list('First name|Last name|City|Street|Company|Nickname'),
    verbs: list('Add|Buy|Send|Remove|Book|Keep|Share'),
    price: '${}',
    order: 'Order {}',
    questions: list('Delete {} contacts?|Send ${} to Maria?|Archive {} messages?|Move {} files?'),
    warnings: list('This cannot be undone.|Your card will be charged.|Everyone will be told.'),
    cancel: 'Cancel',
    errors: list("Couldn't save changes|No connection|Out of stock|Your session has expired"),
    typed: 'Zelda',
  },
  German: {
    titles: list('Speisekarte|Warenkorb|Bestellungen|Einstellungen|Merkliste|Konto|Lieferung|Verlauf'),
    products: list(
      'Käsekuchen|Brezel|Grüner Tee|Milchkaffee|Apfelsaft|Brötchen|Müsli|Olivenöl|Limonade|Kakao|Waffel|Strudel|Joghurt|Suppe',
    ),
    settings: list(
      'Standort|Sicherung|Erinnerungen|Töne|Datensparen|Fotos abgleichen|Vorschau|Große Schrift|Bericht|Vibrieren|Nachtmodus|Werbung',
    ),
    fields: list('Vorname|Nachname|Stadt|Straße|Firma|Spitzname'),
    verbs: list('Kaufen|Senden|Buchen|Löschen|Merken|Teilen|Wählen'),
    price: '{} €',
    order: 'Auftrag {}',
    questions: list('{} Kontakte löschen?|{} € an Jörg senden?|{} Dateien verschieben?'),
    warnings: list('Das ist endgültig.|Ihre Karte wird belastet.|Alle werden informiert.'),
    cancel: 'Abbrechen',
    errors: list('Speichern fehlgeschlagen|Keine Verbindung|Leider ausverkauft'),
    typed: 'Greta',
  },
  Thai: {
    titles: list('รายการอาหาร|ตะกร้าสินค้า|คำสั่งซื้อ|การตั้งค่า|รายการโปรด|บัญชีของฉัน|การจัดส่ง|ประวัติ'),
    products: list(
      'กาแฟเย็น|ชาเขียว|ข้าวผัด|ผัดไทย|ต้มยำกุ้ง|ส้มตำ|น้ำมะนาว|ขนมปัง|โกโก้ร้อน|ข้าวมันไก่|แกงเขียวหวาน|นมสด|ไข่เจียว|หมูปิ้ง',
    ),
    settings: list(
      'ตำแหน่ง|สำรองข้อมูล|การแจ้งเตือน|เล่นอัตโนมัติ|ประหยัดเน็ต|ซิงค์รูปภาพ|เสียงเรียกเข้า|ตัวอักษรใหญ่|รายงาน|การสั่น|โหมดกลางคืน|โฆษณา',
    ),
    fields: list('ชื่อจริง|นามสกุล|จังหวัด|ถนน|บริษัท|ชื่อเล่น'),
    verbs: list('เพิ่ม|สั่งซื้อ|ส่งต่อ|นำออก|จองเลย|บันทึก|แบ่งปัน'),
    price: '{} บาท',
    order: 'คำสั่งซื้อ {}',
    questions: list('ลบรายชื่อ {} รายการ?|โอน {} บาทให้สมชาย?|ย้ายไฟล์ {} ไฟล์?'),
    warnings: list('ไม่สามารถย้อนกลับได้|ระบบจะตัดเงินจากบัตร|ทุกคนจะได้รับแจ้ง'),
    cancel: 'ยกเลิก',
    errors: list('บันทึกไม่สำเร็จ|ไม่มีการเชื่อมต่อ|สินค้าหมดแล้ว'),
    typed: 'มาลี',
  },
};
