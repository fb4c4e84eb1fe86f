/** The marks of a private picture. Each kind has a shape of its own, and those that share a square do not overlap. */
import { allSquares } from '../../src/games/capsule/squares.ts';
import type { View } from '../../src/games/capsule/view.ts';
import { type Box, inset, type Pen } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox, fillEdged, oval, polygon, roundBox, stroke, strokeEdged } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { CHOICE_KINDS, type ChoiceKind, type Choices } from './choices.ts';
import type { Grid } from './grid.ts';
import { drawDamage } from './pieces.ts';

const { ink, danger, text: white } = PALETTE;

const MARKS: Record<ChoiceKind, (pen: Pen) => void> = {
  move: (pen) => strokeEdged(pen, oval(50, 50, 8), white, 17, ink, 4),
  fatal(pen) {
    fillEdged(pen, 'M50 24L78 72H22Z', PALETTE.gold, ink, 4);
    stroke(pen, 'M50 42V55M50 65v.1', ink, 6.5);
  },
  range: (pen) => strokeEdged(pen, 'M9 25V9H25M75 9H91V25M91 75V91H75M25 91H9V75', danger, 7, ink, 2.5),
  target(pen) {
    const sights = [oval(50, 48, 41), 'M50 4V16M50 80V94M5 48H17M83 48H95'];
    for (const part of sights) stroke(pen, part, white, 11);
    for (const part of sights) stroke(pen, part, '#e81e3c', 6.5);
  },
  ability: (pen) => fillEdged(pen, polygon({ x: 50, y: 50 }, 8, 44, 17), PALETTE.magic, ink, 5),
};

export function drawChoiceMark(pen: Pen, kind: ChoiceKind, box: Box): void {
  drawSprite(pen, `choice ${kind}`, box, MARKS[kind]);
}

/** Shades the ground that is out of the piece's reach, and lights its own square. */
export function drawSpotlight(pen: Pen, { from, squares }: Choices, grid: Grid): void {
  const lit = new Set([from, ...Object.values(squares).flat()]);
  for (const square of allSquares(grid.size)) {
    if (!lit.has(square)) fillBox(pen, grid.boxOf(square), '#0d102066');
  }
  for (const square of squares.target) fillBox(pen, grid.boxOf(square), `${danger}c0`);
  fillBox(pen, grid.boxOf(from), `${PALETTE.gold}70`);
  strokeEdged(pen, roundBox(inset(grid.boxOf(from), 1), 8), PALETTE.gold, 5, ink, 2);
}

export function drawChoices(pen: Pen, view: View, { squares, damage }: Choices, grid: Grid): void {
  for (const kind of CHOICE_KINDS) {
    for (const square of squares[kind]) {
      const box = grid.boxOf(square);
      const beside = { ...box, x: box.x - 6, y: box.y + box.height * 0.14, width: box.width * 0.42 };
      drawChoiceMark(pen, kind, kind === 'ability' ? beside : box);
    }
  }
  for (const { at, amount } of damage) drawDamage(pen, view, grid, at, amount);
}
