/** Qwen2's rule for cutting text into pieces, which no token crosses. */
const PIECES = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** Byte-level BPE spells each byte as a printable character. */
const ALPHABET = (() => {
  let spare = 256;
  const isPrintable = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  return Array.from({ length: 256 }, (_, byte) => String.fromCodePoint(isPrintable(byte) ? byte : spare++));
})();

/** A tokenizer.json like Qwen2's, in which each piece of `sample` is one token, and other text is spelt in bytes. */
export function tinyTokenizer(sample: string, markers: readonly string[]) {
  const pieces = sample.match(new RegExp(PIECES.replace('(?i:', '(?:'), 'gu')) ?? [];
  const words = pieces.map((piece) => Array.from(Buffer.from(piece), (byte) => ALPHABET[byte]).join(''));
  const tokens = [...new Set([...ALPHABET, ...words])];
  const byteLevel = { type: 'ByteLevel', add_prefix_space: false, trim_offsets: false, use_regex: false };
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  const split = { type: 'Split', pattern: { Regex: PIECES }, behavior: 'Isolated', invert: false };
  return {
    version: '1.0',
    added_tokens: markers.map((content, index) => ({ id: tokens.length + index, content, ...flags })),
    normalizer: null,
    pre_tokenizer: { type: 'Sequence', pretokenizers: [split, byteLevel] },
    post_processor: byteLevel,
    decoder: byteLevel,
    model: {
      type: 'BPE',
      ignore_merges: true,
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
      merges: [],
    },
  };
}

/** A tokenizer.json like BERT's, which spells most words in letters. */
export function tinyWordPieces() {
  const markers = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];
  const letters = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
  const tokens = [
    ...markers,
    ...letters,
    ...letters.map((letter) => `##${letter}`),
    ...'"-.,',
    'open',
    'tap',
  ];
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  return {
    version: '1.0',
    added_tokens: markers.map((content, id) => ({ id, content, ...flags })),
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: null,
      lowercase: true,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: null,
    decoder: { type: 'WordPiece', prefix: '##', cleanup: true },
    model: {
      ...{
        type: 'WordPiece',
        unk_token: '[UNK]',
        continuing_subword_prefix: '##',
        max_input_chars_per_word: 100,
      },
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
    },
  };
}
