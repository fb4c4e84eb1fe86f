/** The signs of will, which cards write as `{R}`, `{2}` or `{Rest}`: drawn, and in a message. */
import { type Pen, type Point, squareAround } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fill, fillEdged, oval, polygon } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { drawText } from '../kit/text.ts';

export interface Tint {
  /** Light enough to carry ink. */
  bright: string;
  /** Dark enough to carry white text. */
  deep: string;
}

interface Sign extends Tint {
  emoji: string;
  shape: string;
}

export const PLAIN: Tint = { bright: '#c4cbe4', deep: '#3f466b' };

/** Each has a shape of its own, so that colour is never the only clue. */
const SIGNS: Record<string, Sign> = {
  W: { bright: '#fff0a6', deep: '#6e5d1f', emoji: '☀️', shape: polygon({ x: 50, y: 50 }, 16, 37, 21) },
  R: {
    bright: '#ff8a6b',
    deep: '#80261f',
    emoji: '🔥',
    shape:
      'M52 12C56 32 76 40 76 60C76 76 64 85 50 85C36 85 24 76 24 60C24 50 29 43 35 37Q36 48 43 50C40 34 44 22 52 12Z',
  },
  U: {
    bright: '#7cc8ff',
    deep: '#174a85',
    emoji: '💧',
    shape: 'M50 13C60 32 74 45 74 61C74 75 63 85 50 85C37 85 26 75 26 61C26 45 40 32 50 13Z',
  },
  G: {
    bright: '#86e6a0',
    deep: '#1b5c3a',
    emoji: '🍃',
    shape: 'M78 20C82 60 64 80 38 74L27 85L20 78L56 42L28 62C20 34 46 22 78 20Z',
  },
  B: {
    bright: '#cfa3ff',
    deep: '#4a2878',
    emoji: '💀',
    shape:
      'M50 18C31 18 21 31 21 46Q21 60 34 64V80H66V64Q79 60 79 46C79 31 69 18 50 18ZM38 39a8 8 0 0 1 0 16a8 8 0 0 1 0 -16ZM62 39a8 8 0 0 1 0 16a8 8 0 0 1 0 -16Z',
  },
  M: { bright: '#dfe8ff', deep: '#46557d', emoji: '🌙', shape: 'M46 18A32 32 0 1 0 82 58A26 26 0 0 1 46 18Z' },
  T: { bright: '#e8c9a0', deep: '#60482b', emoji: '⏳', shape: 'M28 20H72V30L56 50L72 70V80H28V70L44 50L28 30Z' },
  V: { ...PLAIN, emoji: '◇', shape: 'M50 18L76 50L50 82L24 50Z' },
  Rest: { ...PLAIN, emoji: '↷', shape: 'M20 64C18 26 62 14 74 48H88L68 78L46 48H59C52 32 32 38 34 64Z' },
};

/** A sign among other text. It splits a text into words and signs in turn. */
export const SIGN = /\{(\d{1,2}|[WRUGBMTVX]|Rest)\}/g;

export function tintOf(sign: string | undefined): Tint {
  return SIGNS[sign ?? ''] ?? PLAIN;
}

/** A text's signs as a message or a menu can show them. A number stays in brackets, to tell it from a figure. */
export function withEmoji(text: string): string {
  return text.replace(SIGN, (_, sign: string) => SIGNS[sign]?.emoji ?? `(${sign})`);
}

export function signsIn(text: string): string[] {
  return [...text.matchAll(SIGN)].map(([, sign = '']) => sign);
}

export function drawPip(pen: Pen, sign: string, centre: Point, size: number): void {
  const shape = SIGNS[sign]?.shape;
  drawSprite(pen, `will pip ${shape ? sign : ''}`, squareAround(centre, size), (own) => {
    fillEdged(own, oval(50, 50, 45), tintOf(sign).bright, PALETTE.ink, 5);
    if (shape) fill(own, shape, PALETTE.ink);
  });
  if (!shape)
    drawText(pen, sign, centre, { size: size * 0.72, align: 'center', colour: PALETTE.ink, maxWidth: size - 6 });
}

/** Draws signs from the left of a point, closer together if they must be. Returns their width. */
export function drawPips(pen: Pen, signs: readonly string[], { x, y }: Point, size: number, most = Infinity): number {
  const step = Math.min(size, (most - size) / Math.max(1, signs.length - 1));
  for (const [index, sign] of signs.entries()) drawPip(pen, sign, { x: x + size / 2 + index * step, y }, size);
  return signs.length > 0 ? size + (signs.length - 1) * step : 0;
}

/** A magic stone, in the colours of the will that it gives. A rested one is an empty outline. */
export function drawStone(pen: Pen, signs: readonly string[], isRested: boolean, centre: Point, size: number): void {
  const [first, second] = signs;
  drawSprite(pen, `will stone ${first} ${second} ${isRested}`, squareAround(centre, size), (own) => {
    const gem = 'M28 6H72L94 28V72L72 94H28L6 72V28Z';
    const { bright, deep } = tintOf(first);
    fillEdged(own, gem, isRested ? PALETTE.backdrop : bright, isRested ? deep : PALETTE.ink, 6);
    if (second && !isRested) fill(own, 'M83 17L94 28V72L72 94H28L17 83Z', tintOf(second).bright);
    fill(own, (SIGNS[first ?? ''] ?? SIGNS.V)?.shape ?? '', isRested ? deep : PALETTE.ink);
  });
}
