import type { Pen, Point } from './canvas.ts';
import { painted } from './canvas.ts';
import { font, type Weight } from './fonts.ts';
import { PALETTE } from './palette.ts';
import { Recent } from './recent.ts';

/** Ten pixels on a phone. Nothing is written smaller. */
const SMALLEST_TEXT = 20;
const CAP_HEIGHT = 0.714;
/** How far letters may be narrowed before any are dropped. */
const NARROWEST = 0.84;
const ELLIPSIS = '…';

interface TextStyle {
  size?: number;
  weight?: Weight;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** Longer text shrinks down to the smallest size, then narrows a little, and then loses its end. */
  maxWidth?: number;
  /** A dark edge, for text over artwork. */
  outlined?: boolean;
}

const widths = new Recent<number>(4000);
let ruler: Pen | undefined;

export function textWidth(text: string, { size = SMALLEST_TEXT, weight = 700 }: TextStyle = {}): number {
  return widths.get(`${size} ${weight} ${text}`, () => {
    ruler ??= painted(1, 1, () => {}).getContext('2d');
    ruler.font = font(size, weight);
    return ruler.measureText(text).width;
  });
}

/** The text and size at which it is drawn. */
export function fitText(text: string, style: TextStyle): { text: string; size: number; width: number } {
  const { maxWidth = Number.POSITIVE_INFINITY } = style;
  let size = Math.max(Math.round(style.size ?? 0), SMALLEST_TEXT);
  const widthOf = (candidate: string): number => textWidth(candidate, { ...style, size });
  while (size > SMALLEST_TEXT && widthOf(text) > maxWidth) size--;
  const fitted = shorten(text, (candidate) => widthOf(candidate) * NARROWEST <= maxWidth);
  return { text: fitted, size, width: Math.min(widthOf(fitted), maxWidth) };
}

/** The text itself if it fits, or else as much of it as fits before an ellipsis. No letter is parted from its accent. */
export function shorten(text: string, fits: (candidate: string) => boolean): string {
  if (fits(text)) return text;
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  const cut = (count: number): string => letters.slice(0, count).join('').trimEnd() + ELLIPSIS;
  let [most, tooMany] = [0, letters.length];
  while (tooMany - most > 1) {
    const middle = (most + tooMany) >> 1;
    if (fits(cut(middle))) most = middle;
    else tooMany = middle;
  }
  return cut(most);
}

/** Writes one line exactly as typed, with its capitals centred on `at.y`. Returns its width. */
export function drawText(pen: Pen, text: string, at: Point, style: TextStyle = {}): number {
  const fitted = fitText(text, style);
  const before = { left: 0, center: fitted.width / 2, right: fitted.width }[style.align ?? 'left'];
  const x = Math.round(at.x - before);
  const y = Math.round(at.y + (fitted.size * CAP_HEIGHT) / 2);
  pen.font = font(fitted.size, style.weight ?? 700);
  if (style.outlined) {
    pen.strokeStyle = PALETTE.ink;
    pen.lineWidth = fitted.size / 4;
    pen.strokeText(fitted.text, x, y, fitted.width);
  }
  pen.fillStyle = style.colour ?? PALETTE.text;
  pen.fillText(fitted.text, x, y, fitted.width);
  return fitted.width;
}
