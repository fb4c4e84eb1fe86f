/** The ribbon as a clock face, with its markers and both duellists. */
import { Path2D } from '@napi-rs/canvas';
import { foeOf, SIDES, type Side } from '../../src/games/petal/board.ts';
import { LAP, markersOf, nextMarker, segmentAt } from '../../src/games/petal/ribbon.ts';
import type { Pen, Point } from '../kit/canvas.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { fill, fillEdged, oval, polygon, stroke, strokeEdged } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { COLOURS, GARDEN, type Scene } from './scene.ts';
import { drawToken } from './token.ts';

export const CENTRE: Point = { x: 400, y: 346 };
const RADIUS = 205;
const BAND = 62;
const MARKER_RADIUS = 265;
const TOKEN = 29;
/** Each side's last move runs along its own edge of the band. */
const LANES = { challenger: RADIUS + BAND / 2 - 6, defender: RADIUS - BAND / 2 + 6 };

export function drawRibbon(pen: Pen, scene: Scene): void {
  stroke(pen, oval(CENTRE.x, CENTRE.y, RADIUS), PALETTE.gold, BAND + 8);
  stroke(pen, oval(CENTRE.x, CENTRE.y, RADIUS), GARDEN.wine, BAND + 2);
  pen.lineCap = 'butt';
  for (let segment = 1; segment <= LAP; segment++) {
    stroke(pen, arc(segment - 0.49, segment + 0.49, RADIUS), segment % 2 ? GARDEN.fold : GARDEN.silk, BAND - 2);
    drawText(pen, String(segment), pointAt(segment), { size: 26, align: 'center', colour: GARDEN.wine });
  }
  pen.lineCap = 'round';
  drawMarkers(pen, scene);
  for (const side of SIDES) drawTrail(pen, scene, side);
  for (const side of SIDES) drawDuellist(pen, scene, side);
}

export function pointAt(position: number, radius = RADIUS): Point {
  const angle = (position / LAP) * Math.PI * 2;
  return { x: CENTRE.x + radius * Math.sin(angle), y: CENTRE.y - radius * Math.cos(angle) };
}

/** It bears the servant's sign, and is gold if it is the next to fire. */
export function drawMarker(pen: Pen, { board }: Scene, at: Point, isNext: boolean): void {
  fillEdged(pen, polygon(at, 4, 27), isNext ? PALETTE.gold : '#7d4fb0', isNext ? PALETTE.text : PALETTE.magic, 2);
  drawIcon(pen, board.terms.servant.icon, at, 27, isNext ? PALETTE.ink : PALETTE.text);
}

function drawMarkers(pen: Pen, scene: Scene): void {
  const markers = markersOf(scene.board.terms.duel);
  const next = scene.isOver ? undefined : segmentAt(nextMarker(scene.board));
  markers.forEach((segment, index) => {
    const aside = markers[index + 1] === segment ? -0.21 : markers[index - 1] === segment ? 0.21 : 0;
    drawMarker(pen, scene, pointAt(segment + aside, MARKER_RADIUS), segment === next);
  });
}

function drawTrail(pen: Pen, { board }: Scene, side: Side): void {
  const to = board.fighters[side].spent;
  const from = Math.max(board.before[side].spent, to - LAP + 1);
  if (from >= to) return;
  const { main } = COLOURS[side];
  strokeEdged(pen, arc(from, to, LANES[side]), main, 8, PALETTE.ink, 2);
  const start = pointAt(from, LANES[side]);
  fillEdged(pen, oval(start.x, start.y, 8), main, PALETTE.ink, 2);
}

/** Two on one segment stand side by side, the one who acts later in front. */
function drawDuellist(pen: Pen, scene: Scene, side: Side): void {
  const { fighters, lastMoved } = scene.board;
  const lead = fighters[side].spent - fighters[foeOf(side)].spent;
  const isInFront = lead === 0 ? side === lastMoved : lead > 0;
  const at = pointAt(fighters[side].spent + (lead % LAP === 0 ? (isInFront ? 0.3 : -0.3) : 0));
  if (side === (scene.toAct ?? scene.winner)) {
    fillEdged(pen, polygon(at, 24, TOKEN + 17, TOKEN + 7), PALETTE.text, PALETTE.ink, 2);
  }
  drawToken(pen, scene, side, at, TOKEN);
  if (lead < LAP) return;
  const badge = { x: at.x + 24, y: at.y + 24 };
  fill(pen, oval(badge.x, badge.y, 19, 14), PALETTE.ink);
  drawText(pen, `+${Math.floor(lead / LAP)}`, badge, { align: 'center' });
}

function arc(from: number, to: number, radius: number): Path2D {
  const angleOf = (position: number): number => (position / LAP - 0.25) * Math.PI * 2;
  const path = new Path2D();
  path.arc(CENTRE.x, CENTRE.y, radius, angleOf(from % LAP), angleOf((from % LAP) + to - from));
  return path;
}
