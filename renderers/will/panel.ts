/** A player's panel: their name, life, stones, will and the sizes of their zones. */
import type { Side } from '../../src/games/will/parts.ts';
import { faceOf } from '../../src/games/will/view.ts';
import { type Box, inset, type Pen, type Point } from '../kit/canvas.ts';
import { type Chip, chipWidth, drawChip } from '../kit/chips.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox, fillEdged, oval } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { lifeOf } from './labels.ts';
import { drawBadge, drawEmblem, MANUAL_COLOUR, SIDE_COLOURS } from './look.ts';
import { drawPips, drawStone } from './pips.ts';
import { type Scene, stonesOf, yieldOf } from './scene.ts';
import { letterOf } from './wording/terms.ts';

export const PANEL_HEIGHT = 90;
export const ZONE_BADGES = ['hand', 'deck', 'stones', 'graveyard'] as const;
const PADDING = 12;
const STONE = 34;

export function drawPanel(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const colours = SIDE_COLOURS[side];
  const status = statusOf(scene, side);
  fillBox(pen, box, status ? colours.main : PALETTE.panel, 12);
  if (status) fillBox(pen, inset(box, 3), colours.deep, 9);

  const [left, right] = [box.x + PADDING, box.x + box.width - PADDING];
  const y = box.y + 25;
  const life = lifeOf(scene.view, side);
  const lifeLeft = right - drawText(pen, String(life), { x: right, y }, { size: 34, align: 'right' });
  drawGlyph(pen, 'heart', { x: lifeLeft - 20, y }, 30, PALETTE.danger, true);
  drawEmblem(pen, side, { x: left + 15, y }, 10);
  const maxWidth = lifeLeft - left - 90 - (status ? chipWidth(status) + PADDING : 0);
  const nameWidth = drawText(pen, scene.names[side], { x: left + 38, y }, { size: 28, maxWidth });
  if (status) drawChip(pen, status, { x: Math.round(left + 38 + nameWidth + PADDING), y });

  const foot = box.y + 65;
  const zonesLeft = drawZones(pen, scene, side, { x: right, y: foot });
  drawWill(pen, scene, side, { x: left, y: foot }, zonesLeft - left);
}

function statusOf({ view, words, result }: Scene, side: Side): Chip | undefined {
  const { main: ground, onMain: colour } = SIDE_COLOURS[side];
  if (result)
    return result.winners.includes(side)
      ? { label: words.text('will-board-winner'), glyph: 'star', ground, colour }
      : undefined;
  if (view.waiting?.seat !== side) return undefined;
  const label = words.text(view.active === side || view.turn === 0 ? 'will-board-to-play' : 'will-board-to-answer');
  return { label, glyph: 'play', ground, colour };
}

/** Leftwards from a point. Returns where the free room ends. */
function drawZones(pen: Pen, { view }: Scene, side: Side, { x, y }: Point): number {
  const { handSize, deckSize, stonesSize, graveyard } = view.players[side];
  const sizes = { hand: handSize, deck: deckSize, stones: stonesSize, graveyard: graveyard.length };
  const start = x - ZONE_BADGES.length * 66 + 6;
  for (const [index, zone] of ZONE_BADGES.entries()) {
    drawBadge(pen, zone, { x: start + index * 66 + 14, y }, 28);
    drawText(pen, String(sizes[zone]), { x: start + index * 66 + 32, y }, { size: 22, maxWidth: 30 });
  }
  return start - PADDING;
}

/** The stones that can still pay come first, then the rested ones, and then will that needs no stone. */
function drawWill(pen: Pen, { view }: Scene, side: Side, { x, y }: Point, room: number): void {
  const { will, energize } = view.players[side];
  const loose = [...will, ...energize.slice(0, 1)].map(letterOf);
  const looseWidth = loose.length > 0 ? Math.min(loose.length * 28, 112) : 0;
  const stones = stonesOf(view, side).sort((a, b) => Number(a.rested) - Number(b.rested));
  const step = Math.min(STONE + 3, (room - looseWidth - (looseWidth && 24)) / Math.max(1, stones.length));
  const size = Math.max(22, Math.min(STONE, Math.floor(step)));
  for (const [index, stone] of stones.entries()) {
    const face = faceOf(view, stone);
    const centre = { x: x + size / 2 + index * step, y };
    drawStone(pen, yieldOf(face), stone.rested, centre, size);
    if (face.manual) fillEdged(pen, oval(centre.x + size * 0.32, y - size * 0.4, 5), MANUAL_COLOUR, PALETTE.ink, 2);
  }
  if (loose.length === 0) return;
  const after = x + stones.length * step;
  drawText(pen, '+', { x: after + 4, y }, { size: 24, colour: PALETTE.muted });
  drawPips(pen, loose, { x: after + 22, y }, 28, looseWidth);
}
