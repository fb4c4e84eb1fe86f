/** Telling apart the one-byte encodings that Excel and old editors save in. */
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Language } from '../engine/names.ts';

/** Whether a piece of text is one that files of this kind are expected to hold, such as a heading. */
export type Recognise = (text: string) => boolean;

// In each list, the commonest is first.
const WESTERN = ['Windows-1252', 'MacRoman', 'CP850'] as const;
const CYRILLIC = ['Windows-1251', 'CP866', 'KOI8-R', 'MacCyrillic'] as const;
type Encoding = (typeof WESTERN | typeof CYRILLIC)[number];

const SAMPLE_PIECES = 500;
const LONGEST_PIECE = 200;

/** What text rarely holds, unless it is read in the wrong encoding. */
const ODDITIES = [
  /[^ -~a-zа-яёàâæçéèêëîïôœùûüÿáíóúñäößãõåø\u00a0«»‘’“”–—…¡¿°€№•]/giu,
  /\p{sc=Latin}\p{sc=Cyrillic}|\p{sc=Cyrillic}\p{sc=Latin}/gu,
  /\p{Ll}(?![A-Z])\p{Lu}|(?![A-Z])\p{Lu}{2}\p{Ll}|\p{Lu}(?![A-Z])\p{Lu}\p{Ll}/gu,
  /[À-ÿ](?=[À-ÿ]{2})/gu,
  /\p{L}[«»‘“”–—…¡¿°€№•]\p{L}|\p{L}[«‘“¡¿€№•]|(?<!\p{L})[»’”…°€•–—]\p{L}/gu,
];

/** The encoding in which most is recognised, then the one that looks least odd, then the likeliest for the language. */
export function guessEncoding(buffer: Buffer, language: Language, recognise: Recognise): Encoding {
  const sample = buffer
    .toString('latin1')
    .split(/[\n\r\t,;|:"{}[\]()=\d]+/)
    .filter((piece) => /[\x80-\xff]/.test(piece))
    .slice(0, SAMPLE_PIECES)
    .map((piece) => Buffer.from(piece.slice(0, LONGEST_PIECE), 'latin1'));
  const likeliestFirst = language === 'ru' ? [...CYRILLIC, ...WESTERN] : [...WESTERN, ...CYRILLIC];
  const [best] = likeliestFirst
    .map((encoding) => {
      const pieces = sample.map((piece) => iconv.decode(piece, encoding));
      return { encoding, recognised: pieces.filter(recognise).length, oddness: oddnessOf(pieces.join(' ')) };
    })
    .sort((a, b) => b.recognised - a.recognised || a.oddness - b.oddness);
  return best?.encoding ?? WESTERN[0];
}

function oddnessOf(text: string): number {
  return ODDITIES.reduce((sum, oddity) => sum + (text.match(oddity)?.length ?? 0), 0);
}

const MISREADINGS = [
  ['Windows-1252', /[ÃÐ][^ -~\n]/],
  ['Windows-1251', /(?:[РС][^ -~\n]){3}/],
] as const;

/** Excel opens unmarked UTF-8 in the system's encoding, and then saves `Ã©` for `é`. That can be undone exactly. */
export function undoMisreading(text: string): string | undefined {
  for (const [encoding, telltale] of MISREADINGS) {
    if (!telltale.test(text)) continue;
    // Windows reads the few bytes that its encodings leave out as the control characters of the same number.
    const byteOf = new Map(
      Array.from({ length: 256 }, (_, byte) => {
        const character = iconv.decode(Buffer.of(byte), encoding);
        return [character === '\ufffd' ? String.fromCharCode(byte) : character, byte];
      }),
    );
    const original = Buffer.from([...text].map((character) => byteOf.get(character) ?? 0xff));
    if (isUtf8(original)) return original.toString();
  }
  return undefined;
}
