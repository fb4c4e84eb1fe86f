/** From an upload's bytes to its text, whichever program saved it. */
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Language } from '../engine/names.ts';
import { guessEncoding, type Recognise, undoMisreading } from './legacy-encodings.ts';
import { accepted, type Parsed, type Problem, problem, refusal } from './problem.ts';

/** How files that are not text begin, read as Latin-1. */
const SIGNATURES: [start: string, kind: string][] = [
  ['PK\x03\x04', 'spreadsheet'],
  ['\xd0\xcf\x11\xe0', 'spreadsheet'],
  ['\x89PNG', 'picture'],
  ['\xff\xd8\xff', 'picture'],
  ['GIF87a', 'picture'],
  ['GIF89a', 'picture'],
  ['%PDF-', 'binary'],
  ['{\\rtf', 'binary'],
];

const BYTE_ORDER_MARKS = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;

const MARKUP = /^\s*<(?:\?xml|!doctype|html|table)/i;
const CONTROL_CHARACTER = /[^\P{Cc}\s]/gu;
/** A byte-order mark, an accented letter or some Russian, in UTF-8 read as Latin-1. */
const UTF8_LETTER = /\xef\xbb\xbf|[a-z]\xc3[\xa0-\xbc]|(?:[\xd0\xd1][\x80-\xbf]){3}/;

interface Hints {
  language: Language;
  recognise: Recognise;
  /** Whether XML is a format of this kind of file, and not a workbook sent by mistake. */
  xml?: boolean;
}

interface Decoded {
  /** Its lines end in `\n`. */
  text: string;
  notes: Problem[];
}

export function decodeText(bytes: Uint8Array, hints: Hints): Parsed<Decoded> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = buffer.toString('latin1', 0, 8);
  const signature = SIGNATURES.find(([magic]) => start.startsWith(magic));
  if (signature) return refusal(signature[1], {});

  const wide = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(buffer);
  const encoding = wide ?? (isUtf8(buffer) ? 'utf-8' : guessEncoding(buffer, hints.language, hints.recognise));
  const text = unfenced(tidy(iconv.decode(buffer, encoding)));
  if (isBinary(text)) return refusal('binary', {});
  if (!hints.xml && MARKUP.test(text)) return refusal('spreadsheet', {});
  if (text.trim() === '') return refusal('empty', {});
  if (encoding.startsWith('utf')) return accepted(fromUnicode(text));

  const lines = buffer.toString('latin1').split(/\r\n?|\n/);
  const isSound = (line: string): boolean => isUtf8(Buffer.from(line, 'latin1'));
  if (lines.some((line) => UTF8_LETTER.test(line) && isSound(line))) {
    return refusal('mixed-encodings', { line: lines.findIndex((line) => !isSound(line)) + 1 });
  }
  return accepted({ text, notes: [problem('note-encoding', {}, { encoding })] });
}

/** In UTF-16, every separator, digit and Latin letter has a zero byte on the same side. */
function unmarkedUtf16(buffer: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const sample = buffer.subarray(0, 2000);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) * 20 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** DOS ends a file with Ctrl-Z, and files that were joined have a byte-order mark at each join. */
function tidy(text: string): string {
  return text
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/^\ufeff+/gm, '')
    .replaceAll('\x1a', '');
}

/** Text that was copied from a chat comes between lines of backticks. */
function unfenced(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 2000);
  return (sample.match(CONTROL_CHARACTER)?.length ?? 0) > Math.max(2, sample.length / 50);
}

function fromUnicode(text: string): Decoded {
  const repaired = undoMisreading(text);
  if (repaired) return { text: tidy(repaired), notes: [problem('note-repaired', {})] };
  const line = text.split('\n').findIndex((one) => one.includes('\ufffd')) + 1;
  return { text, notes: line ? [problem('note-lost-letters', { line })] : [] };
}
