/** Paragraphs in which signs of will stand among the words. */
import type { Pen, Point } from '../kit/canvas.ts';
import { wrap } from '../kit/chips.ts';
import { canDraw } from '../kit/fonts.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { drawPip, SIGN } from './pips.ts';

const WEIGHT = 500;
/** Printed text has arrows and brackets that the fonts lack. */
const STAND_INS: Record<string, string> = { '⇒': '»', '→': '»', '《': '«', '》': '»', '【': '[', '】': ']' };

export function drawable(text: string): string {
  const letters = Array.from(text.normalize('NFKC').replace(/\s+/g, ' '), (letter) => STAND_INS[letter] ?? letter);
  return letters.map((letter) => (canDraw(letter) ? letter : '?')).join('');
}

export function proseLines(text: string, size: number, width: number): string[] {
  const fits = (words: readonly string[]): boolean => proseWidth(words.join(' '), size) <= width;
  return wrap(drawable(text).split(' '), fits).map((words) => words.join(' '));
}

/** Draws one line from the middle of its left end, and as much of it as fits. */
export function drawProse(
  pen: Pen,
  line: string,
  at: Point,
  style: { size: number; width: number; colour?: string },
): void {
  const { size, width, colour } = style;
  let { x } = at;
  for (const [index, part] of line.split(SIGN).entries()) {
    const room = at.x + width - x;
    if (room < pipSize(size)) return;
    if (index % 2) drawPip(pen, part, { x: x + pipSize(size) / 2, y: at.y }, pipSize(size));
    else if (part) drawText(pen, part, { x, y: at.y }, { size, weight: WEIGHT, colour, maxWidth: room });
    x += partWidth(part, index, size);
  }
}

function proseWidth(line: string, size: number): number {
  return line.split(SIGN).reduce((sum, part, index) => sum + partWidth(part, index, size), 0);
}

function partWidth(part: string, index: number, size: number): number {
  return index % 2 ? pipSize(size) : textWidth(part, { size, weight: WEIGHT });
}

function pipSize(size: number): number {
  return Math.round(size * 1.2);
}
