import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** A name of our own, so that a Noto Sans installed on the machine is never picked instead. */
const FAMILY = 'Longtable Sans';
const FACES = { 500: '500Medium', 700: '700Bold' } as const;
export type Weight = keyof typeof FACES;

type Range = readonly [first: number, last: number];

/** The characters of each face, once the faces are registered. */
let loaded: Range[][] | undefined;

/** The value for a pen's `font`. */
export function font(size: number, weight: Weight): string {
  loadFaces();
  return `${weight} ${size}px "${FAMILY}"`;
}

/** Whether our fonts hold every character. The canvas would borrow a missing one from the machine's own fonts. */
export function canDraw(text: string): boolean {
  const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return loadFaces().every((ranges) =>
    codes.every((code) => ranges.some(([first, last]) => first <= code && code <= last)),
  );
}

function loadFaces(): Range[][] {
  loaded ??= Object.entries(FACES).map(([weight, face]) => {
    const path = createRequire(import.meta.url).resolve(`@expo-google-fonts/noto-sans/${face}/NotoSans_${face}.ttf`);
    if (!GlobalFonts.registerFromPath(path, FAMILY, { weight })) throw new Error(`Cannot load the font ${path}`);
    return characterRanges(readFileSync(path));
  });
  return loaded;
}

/** Reads the full Unicode map (format 12) of a TrueType file's `cmap` table. The canvas has no call for this. */
function characterRanges(file: Buffer): Range[] {
  const entry = offsets(12, 16, file.readUInt16BE(4)).find((at) => file.toString('latin1', at, at + 4) === 'cmap');
  if (entry === undefined) throw new Error('The font has no cmap table');
  const table = file.readUInt32BE(entry + 8);
  const map = offsets(table + 4, 8, file.readUInt16BE(table + 2))
    .map((at) => table + file.readUInt32BE(at + 4))
    .find((at) => file.readUInt16BE(at) === 12);
  if (map === undefined) throw new Error('The font has no full Unicode map');
  return offsets(map + 16, 12, file.readUInt32BE(map + 12)).map((at) => [
    file.readUInt32BE(at),
    file.readUInt32BE(at + 4),
  ]);
}

function offsets(first: number, step: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index * step);
}
