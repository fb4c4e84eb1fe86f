/** The chart's middle: bars, their axes, and flags for the mean and the target. */
import { clamped } from '../../src/dice/group.ts';
import type { Words } from '../../src/text/words.ts';
import type { Box, Pen } from '../kit/canvas.ts';
import { PALETTE, SIDES } from '../kit/palette.ts';
import { clipped, fillBox, roundBox, stroke, strokeEdged } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { type Bars, roundStep, shareAlong } from './bars.ts';
import { percent } from './summary.ts';

const BAR_COLOURS = { plain: SIDES.blue, reaching: SIDES.amber };
const FLAG = { height: 32, padding: 12, gap: 6, size: 22 };
const AXIS_TEXT = { size: 22, colour: PALETTE.muted } as const;
const WIDEST_BAR = 96;

export interface Flag {
  /** Where it stands, as a total. */
  at: number;
  label: string;
  colour: string;
  isDashed: boolean;
}

export function drawPlot(pen: Pen, bars: Bars, flags: Flag[], words: Words, panel: Box): void {
  const tallest = Math.max(...bars.bars.map(({ chance }) => chance));
  const step = roundStep(tallest / 5);
  const levels = Array.from({ length: Math.floor(tallest / step + 0.1) + 1 }, (_, index) => index * step);
  const labels = levels.map((level) => percent(level, 1, words));
  const left = Math.ceil(Math.max(...labels.map((label) => textWidth(label, AXIS_TEXT)))) + 24;
  const standing = flags.filter(({ at }) => Math.abs(shareAlong(bars, at) - 0.5) <= 0.5 + 1e-9);
  const top = 22 + standing.length * (FLAG.height + FLAG.gap);
  const box = { x: panel.x + left, y: panel.y + top, width: panel.width - left - 20, height: panel.height - top - 44 };
  const ceiling = Math.max(tallest, ...levels);

  levels.forEach((level, index) => {
    const y = Math.round(box.y + box.height * (1 - level / ceiling));
    fillBox(pen, { ...box, y, height: 2 }, index === 0 ? PALETTE.muted : PALETTE.raised);
    drawText(pen, labels[index] ?? '', { x: box.x - 10, y }, { ...AXIS_TEXT, align: 'right' });
  });
  drawBars(pen, bars, ceiling, box);
  drawTotals(pen, bars, box);
  const spots = standing.map((flag, row) => ({
    flag,
    x: Math.round(box.x + box.width * shareAlong(bars, flag.at)),
    y: panel.y + 12 + row * (FLAG.height + FLAG.gap),
  }));
  for (const { flag, x, y } of spots) drawPole(pen, flag, `M${x} ${y + FLAG.height}V${box.y + box.height - 2}`);
  for (const { flag, x, y } of spots) drawFlag(pen, flag, x, y, panel);
}

function drawBars(pen: Pen, { bars }: Bars, ceiling: number, box: Box): void {
  const pitch = box.width / bars.length;
  const gap = Math.max(Math.round(pitch * 0.14), 1, pitch - WIDEST_BAR);
  const floor = box.y + box.height;
  bars.forEach(({ chance, reaching }, index) => {
    if (chance === 0) return;
    const x = Math.round(box.x + index * pitch + gap / 2);
    const width = Math.round(box.x + (index + 1) * pitch - gap / 2) - x;
    // What is possible always shows.
    const height = Math.max(3, Math.round((box.height * chance) / ceiling));
    const bar = { x, y: floor - height, width, height };
    const radius = Math.min(6, width / 3);
    const paint = (part: Box, { main, light }: (typeof BAR_COLOURS)[keyof typeof BAR_COLOURS]): void => {
      fillBox(pen, part, main);
      if (part.y === bar.y) fillBox(pen, { ...part, height: Math.min(4, part.height) }, light);
    };
    clipped(pen, roundBox({ ...bar, height: height + radius }, radius), () => {
      paint(bar, BAR_COLOURS.plain);
      // A bar that the target falls within is split where the target does.
      const lit = Math.round((width * reaching) / chance);
      paint({ ...bar, x: x + width - lit, width: lit }, BAR_COLOURS.reaching);
    });
  });
}

function drawTotals(pen: Pen, bars: Bars, box: Box): void {
  const { first, stride, totalsPerBar } = bars;
  const slots = bars.bars.length * totalsPerBar;
  const last = first + (slots - 1) * stride;
  const room = Math.max(...[first, last].map((total) => textWidth(String(total), AXIS_TEXT))) + 6;
  const fitsAll = room * slots <= box.width;
  const step = fitsAll ? stride : Math.max(1, roundStep((slots * stride * (room + 20)) / box.width));
  const floor = box.y + box.height;
  for (let total = fitsAll ? first : Math.ceil(first / step) * step + 0; total <= last; total += step) {
    const x = Math.round(box.x + box.width * shareAlong(bars, total));
    if (!fitsAll) fillBox(pen, { x: x - 1, y: floor, width: 2, height: 8 }, PALETTE.muted);
    const at = { x: Math.min(x, box.x + box.width + 16 - room / 2), y: floor + 23 };
    drawText(pen, String(total), at, { ...AXIS_TEXT, colour: PALETTE.text, align: 'center' });
  }
}

function drawPole(pen: Pen, { colour, isDashed }: Flag, line: string): void {
  pen.setLineDash(isDashed ? [7, 10] : []);
  strokeEdged(pen, line, colour, 3, PALETTE.ink, 1.5);
  pen.setLineDash([]);
}

function drawFlag(pen: Pen, { label, colour }: Flag, pole: number, y: number, panel: Box): void {
  const width = Math.ceil(textWidth(label, FLAG)) + FLAG.padding * 2;
  const x = Math.round(clamped(pole - width / 2, { min: panel.x + 8, max: panel.x + panel.width - width - 8 }));
  const flag = { x, y, width, height: FLAG.height };
  stroke(pen, roundBox(flag, 10), PALETTE.panel, 4);
  fillBox(pen, flag, colour, 10);
  drawText(
    pen,
    label,
    { x: x + width / 2, y: y + FLAG.height / 2 },
    { size: FLAG.size, colour: PALETTE.ink, align: 'center' },
  );
}
