import { createReadStream } from 'node:fs';
import { JSONParser, TokenType } from '@streamparser/json';
import { systemCodeOf } from '../../errors.js';
import { utf8Decoder } from '../../files.js';
import { badRecord, MAX_RECORD_BYTES, tooLarge, unreadableFile } from './faults.js';

const MAX_DEPTH = 64;

/** A parser that adds records to `ready`, for a file that starts with `head`. */
function parserFor(head: Buffer, ready: unknown[]): JSONParser {
  // trimStart drops a byte order mark too.
  const isArray = head.toString().trimStart().startsWith('[');
  const parser = new JSONParser({ paths: [isArray ? '$.*' : '$'], separator: '', keepStack: false });
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ value }) => void ready.push(value);
  return parser;
}

/** Streams the items of a JSON array, the lines of a JSON Lines file, or a file's one object. */
export async function* readJsonRecords(file: string): AsyncGenerator<unknown> {
  const ready: unknown[] = [];
  const checkEncoding = utf8Decoder(file, 'input/unreadable-data');
  let parser: JSONParser | undefined;
  let [count, pendingBytes] = [0, 0];
  try {
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      checkEncoding(chunk, true);
      parser ??= parserFor(chunk, ready);
      parser.write(chunk);
      pendingBytes = ready.length > 0 ? 0 : pendingBytes + chunk.length;
      if (pendingBytes > MAX_RECORD_BYTES) throw tooLarge();
      count += ready.length;
      yield* ready.splice(0);
    }
    try {
      parser?.end();
    } catch (cause) {
      throw new Error('the file ends in the middle of it', { cause });
    }
  } catch (cause) {
    throw systemCodeOf(cause)
      ? unreadableFile(file, cause)
      : badRecord(file, count + ready.length + 1, cause);
  }
}
