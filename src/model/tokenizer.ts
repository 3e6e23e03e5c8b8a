import { Tokenizer } from '@huggingface/tokenizers';

export interface Vocabulary {
  /** Text to token ids, with nothing added. */
  readonly encode: (text: string) => number[];
  readonly decode: (ids: number[]) => string;
  readonly idOf: (token: string) => number | undefined;
  /** Whether an id stands for text, and not for a marker or an unused row. */
  readonly isText: (id: number) => boolean;
}

/** The package's own declarations do not resolve under NodeNext. */
interface HubTokenizer {
  encode(text: string, options: object): { ids: number[] };
  decode(ids: number[], options: object): string;
  token_to_id(token: string): number | undefined;
  id_to_token(id: number): string | undefined;
}

export function vocabularyOf(description: { readonly added_tokens: readonly { id: number }[] }): Vocabulary {
  const tokenizer = new (Tokenizer as new (description: object, config: object) => HubTokenizer)(
    description,
    {},
  );
  const markers = new Set(description.added_tokens.map(({ id }) => id));
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode: (ids) => tokenizer.decode(ids, { clean_up_tokenization_spaces: false }),
    idOf: (token) => tokenizer.token_to_id(token),
    isText: (id) => !markers.has(id) && tokenizer.id_to_token(id) !== undefined,
  };
}
