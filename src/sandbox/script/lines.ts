import { TextDecoder } from 'node:util';

export const MAX_LINE_LENGTH = 32_000;

/**
 * The lines of a script, each as soon as it has ended, however the file was saved: UTF-8 or UTF-16, with or without
 * a BOM, with LF, CRLF or CR. Of a line that is too long, only enough is kept to tell that it is.
 */
export async function* linesOf(input: AsyncIterable<Uint8Array | string>): AsyncGenerator<string> {
  let line = '';
  let wasAfterCr = false;
  for await (const chunk of decoded(input)) {
    if (!chunk) continue;
    const [first = '', ...others] = chunk.slice(wasAfterCr && chunk.startsWith('\n') ? 1 : 0).split(/\r\n|\r|\n/);
    wasAfterCr = chunk.endsWith('\r');
    line = (line + first).slice(0, MAX_LINE_LENGTH + 1);
    for (const next of others) {
      yield line;
      line = next.slice(0, MAX_LINE_LENGTH + 1);
    }
  }
  if (line) yield line;
}

async function* decoded(input: AsyncIterable<Uint8Array | string>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of input) {
    held = Buffer.concat([held, Buffer.from(chunk)]);
    if (!decoder && held.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(held));
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(held);
}

/** UTF-16 without a BOM gives itself away by the zero byte of its first space or letter of ASCII. */
function encodingOf(start: Buffer): string {
  if (start.readUInt16BE() === 0xfffe) return 'utf-16le';
  if (start.readUInt16BE() === 0xfeff) return 'utf-16be';
  const zeroAt = start.subarray(0, 64).indexOf(0);
  if (zeroAt < 0) return 'utf-8';
  return zeroAt % 2 ? 'utf-16le' : 'utf-16be';
}
