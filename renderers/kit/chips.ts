/** Short labels on rounded grounds, and lines of them. */
import type { Box, Pen, Point } from './canvas.ts';
import { drawGlyph, type Glyph } from './glyphs.ts';
import { PALETTE } from './palette.ts';
import { fillBox } from './shapes.ts';
import { drawText, textWidth } from './text.ts';

export interface Chip {
  /** Shortened if room is lacking. What follows it never is. */
  label: string;
  /** Before the label. */
  glyph?: Glyph;
  /** After the label, in gold. */
  figure?: string;
  ground?: string;
  colour?: string;
}

interface Room {
  width: number;
  lines: number;
}

const CHIP_HEIGHT = 30;
const PADDING = 11;
const GLYPH_ROOM = 23;
const GAP = 6;

export function chipWidth(chip: Chip): number {
  return Math.ceil(textWidth(chip.label, { weight: weightOf(chip) })) + trimmingsWidth(chip);
}

/** Draws a chip from the middle of its left end. Returns its width. */
export function drawChip(pen: Pen, chip: Chip, { x, y }: Point, maxWidth = Infinity, height = CHIP_HEIGHT): number {
  const { label, glyph, figure, ground = PALETTE.raised, colour = PALETTE.text } = chip;
  const width = Math.min(chipWidth(chip), maxWidth);
  fillBox(pen, { x, y: y - height / 2, width, height }, ground, height / 2);
  if (glyph) drawGlyph(pen, glyph, { x: x + PADDING + 9, y }, 20, colour);
  const style = { weight: weightOf(chip), colour, maxWidth: width - trimmingsWidth(chip) };
  drawText(pen, label, { x: x + PADDING + (glyph ? GLYPH_ROOM : 0), y }, style);
  if (figure) drawText(pen, figure, { x: x + width - PADDING, y }, { align: 'right', colour: PALETTE.gold });
  return width;
}

/** A line of chips across the middle of a box. If it is too long, its longest chips give way. */
export function drawChips(pen: Pen, chips: readonly Chip[], box: Box): void {
  const widths = chips.map(chipWidth);
  let longest = Math.max(0, ...widths);
  while (longest > 0 && widths.reduce((sum, width) => sum + Math.min(width, longest) + GAP, -GAP) > box.width)
    longest--;
  const height = Math.min(box.height, CHIP_HEIGHT);
  let { x } = box;
  for (const chip of chips) x += drawChip(pen, chip, { x, y: box.y + box.height / 2 }, longest, height) + GAP;
}

/** Breaks chips into lines. Those that have no room, or no label, are summed up in a last chip. */
export function flowChips(chips: readonly Chip[], room: Room, sumUp: (count: number) => Chip): Chip[][] {
  const fits = (line: readonly Chip[]): boolean => lineWidth(line) <= room.width;
  const labelled = chips.filter(({ label }) => label !== '');
  const lines = wrap(labelled, fits).slice(0, room.lines);
  const missing = (): number => chips.length - lines.flat().length;
  if (missing() === 0) return lines;
  if (lines.length < room.lines) return wrap([...labelled, sumUp(missing())], fits);
  const last = lines.at(-1) ?? [];
  while (last.length > 1 && !fits([...last, sumUp(missing())])) last.pop();
  last.push(sumUp(missing()));
  return lines;
}

export function lineWidth(chips: readonly Chip[]): number {
  return chips.reduce((sum, chip, index) => sum + chipWidth(chip) + (index > 0 ? GAP : 0), 0);
}

/** Breaks anything into lines that fit, or that hold one item. */
export function wrap<Item>(items: readonly Item[], fits: (line: readonly Item[]) => boolean): Item[][] {
  const lines: Item[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else lines.push([item]);
  }
  return lines;
}

function trimmingsWidth({ glyph, figure }: Chip): number {
  return PADDING * 2 + (glyph ? GLYPH_ROOM : 0) + (figure ? Math.ceil(textWidth(figure)) + 8 : 0);
}

function weightOf({ glyph }: Chip): 500 | 700 {
  return glyph ? 700 : 500;
}
