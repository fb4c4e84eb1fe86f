import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../input-error.ts';

/** Far more than any record takes. It keeps a file of another sort from filling the memory. */
const LONGEST_LINE = 2 ** 27;

/** The lines of a text file of any size that hold something, trimmed. It may be gzipped, and in UTF-8 or UTF-16. */
export async function* linesOfFile(file: string): AsyncGenerator<{ number: number; text: string }> {
  let [number, rest] = [0, ''];
  for await (const piece of textOf(file)) {
    const [first = '', ...others] = piece.split(/\r\n?|\n/);
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new InputError(`Line ${number + 1} of ${file} is too long.`);
    for (const line of lines) {
      number++;
      if (line.trim()) yield { number, text: line.trim() };
    }
  }
}

async function* textOf(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of await bytesOf(file)) {
      decoder ??= new TextDecoder(encodingOf(bytes));
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
  yield '\n';
}

async function bytesOf(file: string): Promise<Readable> {
  const [start]: Buffer[] = await createReadStream(file, { end: 1 }).toArray();
  const stream = createReadStream(file);
  // A failure reaches whoever reads the last stream.
  return start?.toString('hex') === '1f8b' ? pipeline(stream, createGunzip(), () => {}) : stream;
}

/** PowerShell's `>` writes UTF-16, with a byte order mark. */
export function encodingOf([first]: Uint8Array): string {
  return first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8';
}
