/** A side's panel: its player, AP and monsters. */
import { TEAM_SIZE } from '../../src/games/capsule/content.ts';
import type { Side } from '../../src/games/capsule/squares.ts';
import { type Box, inset, type Pen, type Point } from '../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { fill, fillBox, fillEdged, stroke } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { drawRoster } from './roster.ts';
import { type Scene, SIDE_COLOURS } from './scene.ts';
import { emblem } from './tokens.ts';

export const BAR_HEIGHT = 46;
export const ROSTER_HEIGHT = 68;
const PADDING = 12;
const PIP_STEP = 24;

interface Status {
  id: string;
  /** A status with a glyph lights the panel. */
  glyph?: Glyph;
}

export function drawPanel(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const colours = SIDE_COLOURS[side];
  const status = statusOf(scene, side);
  if (status?.glyph) {
    fillBox(pen, box, colours.main, 12);
    fillBox(pen, inset(box, 3), colours.deep, 9);
  } else fillBox(pen, box, PALETTE.panel, 12);

  const y = box.y + BAR_HEIGHT / 2 + 1;
  const end = box.x + box.width - PADDING;
  const right = scene.view.phase === 'setup' ? end : drawCounts(pen, scene, side, { x: end, y });
  fillEdged(pen, emblem(side, { x: box.x + PADDING + 15, y }, 10), colours.main, PALETTE.text, 2);
  const x = box.x + PADDING + 38;
  const label = status ? scene.words.text(status.id) : '';
  const maxWidth = right - x - (status ? chipWidth(label) + PADDING : 0);
  const nameWidth = drawText(pen, scene.names[side], { x, y }, { size: 28, maxWidth });
  if (status) drawChip(pen, side, label, status.glyph, { x: Math.round(x + nameWidth + PADDING), y });

  if (box.height === BAR_HEIGHT) return;
  const inside = inset(box, 6);
  drawRoster(pen, scene, side, { ...inside, y: box.y + BAR_HEIGHT - 2, height: ROSTER_HEIGHT - 4 });
}

function statusOf({ view, result }: Scene, side: Side): Status | undefined {
  if (result) return result.winners.includes(side) ? { id: 'capsule-board-winner', glyph: 'star' } : undefined;
  if (view.phase === 'play') return view.active === side ? { id: 'capsule-board-to-play', glyph: 'play' } : undefined;
  return view.ready[side] ? { id: 'capsule-board-ready', glyph: 'tick' } : { id: 'capsule-board-not-ready' };
}

function chipWidth(label: string): number {
  return Math.ceil(textWidth(label)) + 44;
}

function drawChip(pen: Pen, side: Side, label: string, glyph: Glyph | undefined, { x, y }: Point): void {
  const { main, onMain } = SIDE_COLOURS[side];
  const width = chipWidth(label);
  fillBox(pen, { x, y: y - 14, width, height: 28 }, glyph ? main : PALETTE.raised, 14);
  if (glyph) drawGlyph(pen, glyph, { x: x + 18, y }, 18, onMain);
  drawText(
    pen,
    label,
    { x: x + width / 2 + (glyph ? 9 : 0), y },
    { align: 'center', colour: glyph ? onMain : PALETTE.muted },
  );
}

/** Draws the AP and a pip for each monster, leftwards from a point. Returns where the free room ends. */
function drawCounts(pen: Pen, { view, words }: Scene, side: Side, { x, y }: Point): number {
  const ap = words.text('capsule-ap', { amount: view.ap[side] });
  const apLeft = x - drawText(pen, ap, { x, y }, { size: 26, colour: PALETTE.gold, align: 'right' });
  drawGlyph(pen, 'energy', { x: apLeft - 14, y }, 24, PALETTE.gold);
  const alive = TEAM_SIZE - view.fallen.filter(({ seat }) => seat === side).length;
  const first = Math.round(Math.min(apLeft - 30, x - 120)) - TEAM_SIZE * PIP_STEP;
  for (let index = 0; index < TEAM_SIZE; index++) {
    const pip = emblem(side, { x: first + index * PIP_STEP + 8, y }, 8);
    if (index < alive) fill(pen, pip, SIDE_COLOURS[side].light);
    stroke(pen, pip, index < alive ? SIDE_COLOURS[side].light : '#ffffff50', 2);
  }
  return first - PADDING;
}
