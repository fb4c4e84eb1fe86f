/** A monster by itself: its figures, and what it reaches on open ground. */
import type { Monster } from '../../src/games/capsule/content.ts';
import { allSquares, fitsPattern, reachOf, type Square, squareAt } from '../../src/games/capsule/squares.ts';
import type { Words } from '../../src/text/words.ts';
import { altFrom } from '../kit/alt.ts';
import { type Box, centreOf, columns, inset, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { wrap } from '../kit/chips.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { drawableName } from '../kit/names.ts';
import { PALETTE } from '../kit/palette.ts';
import { renderPng } from '../kit/png.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import type { Picture } from '../picture.ts';
import { drawChoiceMark } from './focus.ts';
import { Grid } from './grid.ts';
import { drawToken } from './tokens.ts';

/** `powers` are its move, its attack and any ability, in that order. */
interface Captions {
  kind: string;
  powers: string[];
}

const MARGIN = 16;
const WIDTH = PICTURE_WIDTH - MARGIN * 2;
const HEAD = 200;
const DIAGRAM = 300;
const LINE = 32;
const INDENT = 44;
const POWER = { size: 24, weight: 500 } as const;
const MARKS = ['move', 'range', 'ability'] as const;
const FIGURES = [
  ['hp', 'heart'],
  ['atk', 'sword'],
  ['def', 'shield'],
] as const;

export function monsterCard(monster: Monster, captions: Captions, words: Words): Picture {
  const figures = FIGURES.map(([name]) => words.text(`capsule-${name}`, { amount: monster[name] }));
  const alt = [words.name(monster.names), captions.kind, figures.join(', '), ...captions.powers].join('. ');

  function png(): Promise<Buffer> {
    const fits = (line: readonly string[]): boolean => textWidth(line.join(' '), POWER) <= WIDTH - INDENT;
    const powers = captions.powers.map((power) => wrap(power.split(' '), fits).map((line) => line.join(' ')));
    const top = HEAD + DIAGRAM + MARGIN * 2;
    return renderPng(PICTURE_WIDTH, top + powers.flat().length * LINE + powers.length * 8 + MARGIN, (pen) => {
      drawHead(pen, monster, drawableName(words.name(monster.names), monster.id), captions.kind, figures);
      drawReaches(pen, monster, { x: MARGIN, y: HEAD + MARGIN, width: WIDTH, height: DIAGRAM });
      drawPowers(pen, powers, top);
    });
  }
  return { fileName: 'capsule-monster.png', alt: altFrom(alt, []), png };
}

function drawHead(pen: Pen, { icon }: Monster, name: string, kind: string, figures: string[]): void {
  const portrait = { x: MARGIN, y: MARGIN, width: HEAD - MARGIN, height: HEAD - MARGIN };
  const x = HEAD + MARGIN;
  const width = PICTURE_WIDTH - MARGIN - x;
  drawToken(pen, { seat: 'south', form: 'monster', icon }, portrait);
  drawText(pen, name, { x, y: 48 }, { size: 44, maxWidth: width });
  drawText(pen, kind, { x, y: 98 }, { size: 26, weight: 500, colour: PALETTE.muted, maxWidth: width });
  columns({ x, y: 132, width, height: 54 }, FIGURES.length, 8).forEach((box, at) => {
    const { y } = centreOf(box);
    fillBox(pen, box, PALETTE.panel, 10);
    drawGlyph(pen, FIGURES[at]?.[1] ?? 'heart', { x: box.x + 24, y }, 26, PALETTE.gold);
    drawText(pen, figures[at] ?? '', { x: box.x + 46, y }, { size: 26, maxWidth: box.width - 52 });
  });
}

/** A diagram for each of its patterns, all to one scale. */
function drawReaches(pen: Pen, { icon, move, attack, ability }: Monster, box: Box): void {
  const patterns = [move.pattern, attack.pattern, ...(ability && ability.range !== 'self' ? [ability.range] : [])];
  // A board is twelve squares a side at most, so a longer reach runs off the diagram.
  const radius = Math.min(5, Math.max(2, ...patterns.map(reachOf)));
  const size = { width: radius * 2 + 1, height: radius * 2 + 1 };
  const middle = squareAt(size, radius, radius) as Square;
  columns(box, patterns.length, MARGIN).forEach((column, at) => {
    const cell = Math.floor(Math.min(column.width, column.height) / size.width);
    const { x, y } = centreOf(column);
    const half = (cell * size.width) / 2;
    const grid = new Grid(size, cell, { x: Math.round(x - half), y: Math.round(y - half) });
    for (const square of allSquares(size)) {
      const isReached = square !== middle && fitsPattern(patterns[at] ?? move.pattern, middle, square);
      fillBox(pen, inset(grid.boxOf(square), 1), isReached ? '#d4d1cb' : PALETTE.panel, 3);
      if (isReached) drawMark(pen, at, grid.boxOf(square));
    }
    drawToken(pen, { seat: 'south', form: 'monster', icon }, grid.boxOf(middle));
  });
}

function drawMark(pen: Pen, power: number, box: Box): void {
  drawChoiceMark(pen, MARKS[power] ?? 'move', power === 0 ? inset(box, -Math.round(box.width / 5)) : box);
}

function drawPowers(pen: Pen, powers: string[][], top: number): void {
  let y = top;
  powers.forEach((lines, at) => {
    const sample = { x: MARGIN, y, width: LINE, height: LINE };
    fillBox(pen, sample, '#d4d1cb', 5);
    drawMark(pen, at, sample);
    for (const line of lines) {
      drawText(pen, line, { x: MARGIN + INDENT, y: y + LINE / 2 }, POWER);
      y += LINE;
    }
    y += 8;
  });
}
