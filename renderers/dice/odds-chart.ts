import { type Expression, notationOf } from '../../src/dice/expression.ts';
import { chanceToReach, type Odds } from '../../src/dice/odds.ts';
import { type Box, centreOf, inset, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { canDraw } from '../kit/fonts.ts';
import { drawIcon } from '../kit/icons.ts';
import { drawableName } from '../kit/names.ts';
import { PALETTE, SIDES } from '../kit/palette.ts';
import { renderPng } from '../kit/png.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import type { Picture } from '../picture.ts';
import { type Bars, barsOf } from './bars.ts';
import { drawPlot, type Flag } from './plot.ts';
import {
  chanceText,
  estimateSentence,
  meanText,
  type OddsOptions,
  shortNotation,
  summaryOf,
  targetSentence,
} from './summary.ts';

const MARGIN = 10;
const HEIGHTS = { title: 60, plot: 400, note: 30, tiles: 82 };

interface Tile {
  label: string;
  figure: string;
  isLit?: boolean;
}

/** A bar chart of an expression's odds. */
export function oddsChart(expression: Expression, odds: Odds, options: OddsOptions): Picture {
  return {
    fileName: 'odds.png',
    alt: altText(expression, odds, options),
    png: () => render(expression, odds, options),
  };
}

function altText(expression: Expression, odds: Odds, options: OddsOptions): string {
  const { words } = options;
  const title = { id: 'dice-chart-alt', values: { notation: shortNotation(expression) } };
  const sentences = [title, ...summaryOf(odds, words), targetSentence(odds, options), estimateSentence(odds)];
  return sentences.flatMap((sentence) => (sentence ? words.text(sentence.id, sentence.values) : [])).join(' ');
}

async function render(expression: Expression, odds: Odds, options: OddsOptions): Promise<Buffer> {
  const bars = barsOf(odds, options.target);
  const note = noteOf(bars, options);
  const title = { x: MARGIN, y: 0, width: PICTURE_WIDTH - MARGIN * 2, height: HEIGHTS.title };
  const panel = { ...title, y: title.height, height: HEIGHTS.plot + HEIGHTS.note };
  const tiles = { ...title, y: panel.y + panel.height + MARGIN, height: HEIGHTS.tiles };
  return renderPng(PICTURE_WIDTH, tiles.y + tiles.height + MARGIN, (pen) => {
    drawTitle(pen, titleOf(expression), odds.estimate && options.words.text('dice-chart-estimated'), title);
    fillBox(pen, panel, PALETTE.panel, 12);
    drawPlot(pen, bars, flagsOf(odds, bars, options), options.words, note ? { ...panel, height: HEIGHTS.plot } : panel);
    const noteStyle = { weight: 500, colour: PALETTE.muted, align: 'center', maxWidth: panel.width - 24 } as const;
    if (note) drawText(pen, note, { x: centreOf(panel).x, y: panel.y + panel.height - 22 }, noteStyle);
    drawTiles(pen, tilesOf(odds, options), tiles);
  });
}

/** A name shows its value, and a label that the fonts cannot draw is left out. */
function titleOf({ parts }: Expression): string {
  const texts = parts.map((part) => {
    if (part.kind === 'name') return `${drawableName(part.name, '')} (${part.value})`.trim();
    if (part.kind !== 'label') return notationOf([part]).replace('≥', '>=').replace('≤', '<=');
    const text = drawableName(part.text, '');
    return text && notationOf([{ ...part, text }]);
  });
  return texts.filter(canDraw).join('');
}

function drawTitle(pen: Pen, title: string, warning: string | undefined, box: Box): void {
  const y = centreOf(box).y + 1;
  const taken = warning ? Math.ceil(textWidth(warning, { size: 22 })) + 28 : 0;
  if (warning) {
    const chip = { x: box.x + box.width - taken, y: y - 17, width: taken, height: 34 };
    fillBox(pen, chip, PALETTE.magic, 17);
    drawText(pen, warning, centreOf(chip), { size: 22, colour: PALETTE.ink, align: 'center' });
  }
  drawIcon(pen, 'inverted-dice-5', { x: box.x + 22, y }, 38, PALETTE.gold);
  drawText(pen, title, { x: box.x + 52, y }, { size: 32, maxWidth: box.width - taken - 64 });
}

function flagsOf(odds: Odds, { first, stride }: Bars, { words, target }: OddsOptions): Flag[] {
  const label = `${words.text('dice-chart-mean')} ${meanText(odds, words)}`;
  const mean = { at: odds.mean, label, colour: PALETTE.text, isDashed: true };
  if (target === undefined) return [mean];
  // Between the last total that falls short and the first that does not.
  const at = first + (Math.ceil((target - first) / stride) - 0.5) * stride;
  return [mean, { at, label: words.text('dice-chart-target', { target }), colour: SIDES.amber.main, isDashed: false }];
}

function noteOf({ totalsPerBar, isCut }: Bars, { words }: OddsOptions): string {
  const notes = totalsPerBar > 1 ? [words.text('dice-chart-bar-width', { count: totalsPerBar })] : [];
  if (isCut) notes.push(words.text('dice-chart-cut'));
  return notes.join('  ·  ');
}

function tilesOf(odds: Odds, { words, target }: OddsOptions): Tile[] {
  const bound = (total: number | null): string => (total === null ? words.text('dice-chart-no-limit') : String(total));
  const tiles = [
    { label: words.text('dice-chart-lowest'), figure: bound(odds.min) },
    { label: words.text('dice-chart-mean'), figure: meanText(odds, words) },
    { label: words.text('dice-chart-highest'), figure: bound(odds.max) },
  ];
  if (target === undefined) return tiles;
  const figure = chanceText(chanceToReach(odds, target), odds, words);
  return [...tiles, { label: words.text('dice-chart-target', { target }), figure, isLit: true }];
}

function drawTiles(pen: Pen, tiles: Tile[], row: Box): void {
  const pitch = (row.width + MARGIN) / tiles.length;
  tiles.forEach(({ label, figure, isLit }, index) => {
    const box = { ...row, x: Math.round(row.x + index * pitch), width: Math.round(pitch - MARGIN) };
    fillBox(pen, box, isLit ? SIDES.amber.main : PALETTE.panel, 12);
    if (isLit) fillBox(pen, inset(box, 3), SIDES.amber.deep, 9);
    const { x } = centreOf(box);
    const style = { align: 'center', maxWidth: box.width - 16 } as const;
    drawText(
      pen,
      label,
      { x, y: box.y + 21 },
      { ...style, size: 22, weight: 500, colour: isLit ? SIDES.amber.light : PALETTE.muted },
    );
    drawText(pen, figure, { x, y: box.y + 55 }, { ...style, size: 34, colour: isLit ? PALETTE.gold : PALETTE.text });
  });
}
