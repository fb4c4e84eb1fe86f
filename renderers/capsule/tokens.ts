/** The pieces' artwork. South's are round and north's are angular, so that colour is never the only clue. */

import { monsterOf } from '../../src/games/capsule/pieces.ts';
import type { Side } from '../../src/games/capsule/squares.ts';
import type { Piece, View } from '../../src/games/capsule/view.ts';
import type { Box, Pen, Point } from '../kit/canvas.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { clipped, fill, fillEdged, oval, type Shape, sideShape, stroke } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { SIDE_COLOURS } from './scene.ts';

export interface Token {
  seat: Side;
  form: 'monster' | 'symbol' | 'capsule';
  /** A capsule has one only if the viewer knows what it holds. */
  icon?: string;
  /** It has fallen, or has nothing left to do this turn. */
  dimmed?: boolean;
}

const FACE = { x: 50, y: 46 };
const CAPSULES: Record<Side, string> = {
  south: 'M20 35a30 30 0 0 1 60 0V62a30 30 0 0 1 -60 0Z',
  north: 'M50 4L81 22V75L50 93L19 75V22Z',
};

export function tokenOf(view: View, piece: Piece): Token {
  const { seat } = piece;
  if (piece.kind !== 'monster') return { seat, form: piece.kind };
  return { seat, form: piece.capsule === 'open' ? 'monster' : 'capsule', icon: monsterOf(view, piece).icon };
}

/** A side's own shape. */
export function emblem(seat: Side, centre: Point, radius: number): Shape {
  return sideShape(seat === 'south' ? 'blue' : 'amber', centre, radius);
}

export function drawToken(pen: Pen, token: Token, box: Box): void {
  drawSprite(pen, `token ${token.seat} ${token.form} ${token.icon} ${token.dimmed}`, box, (own) => {
    if (token.form === 'capsule') paintCapsule(own, token);
    else paintCounter(own, token);
    if (!token.dimmed) return;
    own.globalCompositeOperation = 'source-atop';
    fill(own, 'M0 0H100V100H0Z', '#2a2f4580');
  });
}

function paintCounter(pen: Pen, { seat, form, icon = '' }: Token): void {
  const colours = SIDE_COLOURS[seat];
  const base = emblem(seat, { ...FACE, y: FACE.y + 6 }, 39);
  const rim = emblem(seat, FACE, 39);
  for (const layer of [base, rim]) stroke(pen, layer, PALETTE.ink, 6);
  fill(pen, base, colours.shade);
  if (form === 'symbol') {
    fill(pen, rim, colours.main);
    fillEdged(pen, emblem(seat, FACE, 30), PALETTE.ink, PALETTE.text, 2);
    paintCrown(pen, colours.light);
    return;
  }
  fill(pen, rim, PALETTE.text);
  const face = emblem(seat, FACE, 35.5);
  fill(pen, face, colours.main);
  clipped(pen, face, () => {
    fill(pen, oval(50, 4, 56, 38), '#ffffff1f');
    drawIcon(pen, icon, { ...FACE, y: FACE.y - 2 }, 56, colours.onMain);
  });
}

function paintCrown(pen: Pen, colour: string): void {
  fill(pen, 'M33 54L29 34L41 43L50 27L59 43L71 34L67 54ZM33 57H67V62H33Z', colour);
  stroke(pen, 'M29 33h.1M50 26h.1M71 33h.1', PALETTE.text, 7);
}

/** Two halves with a seam. A window shows the monster to whoever knows it. */
function paintCapsule(pen: Pen, { seat, icon }: Token): void {
  const colours = SIDE_COLOURS[seat];
  const shell = CAPSULES[seat];
  fill(pen, oval(52, 89, 33, 9), '#10142a48');
  fillEdged(pen, shell, colours.main, PALETTE.ink, 3.5);
  clipped(pen, shell, () => {
    fillEdged(pen, 'M14 52l12 8l12 -8l12 8l12 -8l12 8l12 -8V100H14Z', '#f2f4fb', PALETTE.ink, 3.5);
    fill(pen, 'M68 0H100V100H58Q70 80 68 52Z', '#0d102030');
  });
  if (icon === undefined) {
    stroke(pen, seat === 'south' ? 'M30 36q0 -15 12 -20' : 'M28 38V27l13 -8', '#ffffffc0', 5);
    return;
  }
  const window = emblem(seat, { x: 50, y: 37 }, 23);
  fillEdged(pen, window, colours.deep, PALETTE.ink, 2.5);
  clipped(pen, window, () => drawIcon(pen, icon, { x: 50, y: 37 }, 39, PALETTE.text));
}
