/** A card on the table, in the sizes that it takes as a field fills up. */
import { type Box, centreOf, inset, type Pen, type Point } from '../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { clipped, fill, fillBox, fillEdged, oval, polygon, roundBox, stroke } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { type Badge, drawArt, drawBadge } from './look.ts';
import { drawPips, PLAIN, type Tint, tintOf } from './pips.ts';
import type { Figure, Role, Tile } from './scene.ts';
import { nameLine, nameLines, type Room } from './tile-names.ts';

export interface TileSize {
  columns: number;
  height: number;
  gap: number;
  draw(pen: Pen, tile: Tile, box: Box): void;
}

/** The largest first. */
export const TILE_SIZES: readonly TileSize[] = [
  { columns: 5, height: 168, gap: 12, draw: drawCard },
  { columns: 3, height: 62, gap: 6, draw: (pen, tile, box) => drawPlate(pen, tile, box, 56) },
  { columns: 4, height: 52, gap: 4, draw: (pen, tile, box) => drawPlate(pen, tile, box, 0) },
  { columns: 3, height: 29, gap: 3, draw: drawStrip },
];

const RESTED: Tint = { bright: '#7d86ad', deep: '#262b47' };
const RESTED_TILT = 0.075;
const HURT = '#ff9aa5';
const BADGE = 26;

const ROLES: Record<Role, { colour: string; glyph?: Glyph }> = {
  attacker: { colour: PALETTE.danger, glyph: 'sword' },
  blocker: { colour: PALETTE.text, glyph: 'shield' },
  target: { colour: PALETTE.magic, glyph: 'target' },
  usable: { colour: PALETTE.good },
};

/** A rested card is turned a little, as on a real table, and loses its colour. */
function drawCard(pen: Pen, tile: Tile, place: Box): void {
  const { x, y } = centreOf(place);
  const box = { ...place, x: -place.width / 2, y: -place.height / 2 };
  pen.save();
  pen.translate(x, y);
  if (tile.isRested) pen.rotate(RESTED_TILT);
  const art = { ...box, height: 88 };
  drawGround(pen, tile, box, 12, PALETTE.panel);
  clipped(pen, roundBox(inset(box, 3), 9), () => drawWindow(pen, tile, art, 72));

  const lines = nameLines(tile, box.width - 14);
  for (const [row, line] of lines.entries()) {
    const at = { x: 0, y: art.y + art.height + 26 + (row - (lines.length - 1) / 2) * 22 };
    drawText(pen, line, at, { align: 'center', maxWidth: box.width - 14, colour: inkOf(tile) });
  }
  const foot = box.y + box.height - 17;
  if (tile.figures) drawFigures(pen, tile.figures, { x: 0, y: foot }, 23, 'center');
  else drawKind(pen, tile, { x: 0, y: foot }, box.width - 14, 'center');

  drawPips(pen, tile.cost, { x: box.x + 5, y: box.y + 19 }, 28, box.width - 40);
  for (const [index, badge] of tile.badges.slice(0, 6).entries()) {
    const across = box.x + box.width - 19 - Math.floor(index / 3) * (BADGE + 1);
    drawBadge(pen, badge, { x: across, y: box.y + 18 + (index % 3) * (BADGE + 1) }, BADGE);
  }
  if (tile.counters) {
    const style = { colour: PALETTE.gold, outlined: true, maxWidth: box.width - 44 };
    drawText(pen, tile.counters, { x: box.x + 8, y: art.y + art.height - 13 }, style);
  }
  drawRole(pen, tile, { x: box.x + 17, y: box.y + 17 }, 17);
  pen.restore();
}

function drawPlate(pen: Pen, tile: Tile, box: Box, artWidth: number): void {
  drawGround(pen, tile, box, 9, artWidth ? PALETTE.panel : coloursOf(tile).deep);
  if (artWidth) clipped(pen, roundBox(inset(box, 3), 6), () => drawWindow(pen, tile, { ...box, width: artWidth }, 46));
  const [left, right] = [box.x + artWidth + 7, box.x + box.width - 6];
  const [top, foot] = [box.y + box.height * 0.29, box.y + box.height * 0.72];
  const roleWidth = drawRole(pen, tile, { x: right - 10, y: top }, 12);
  drawName(pen, tile, { x: left, y: top }, { maxWidth: right - left - roleWidth });

  const taken = tile.figures
    ? drawFigures(pen, tile.figures, { x: left, y: foot }, 20, 'left')
    : drawKind(pen, tile, { x: left, y: foot }, (right - left) * (tile.counters ? 0.35 : 0.6), 'left');
  const start = left + taken + 5;
  const costWidth = drawPips(pen, tile.cost, { x: start, y: foot }, 23, right - start);
  const count = tile.counters.replace(/×[^,]*/g, '×');
  const countWidth = drawText(pen, count, { x: start, y: foot }, { colour: PALETTE.gold, maxWidth: right - start });
  drawBadges(pen, tile.badges, { x: right, y: foot }, right - start - costWidth - countWidth);
}

function drawStrip(pen: Pen, tile: Tile, box: Box): void {
  const { y } = centreOf(box);
  drawGround(pen, tile, box, 7, coloursOf(tile).deep);
  let right = box.x + box.width - 5;
  if (tile.cost.length > 0)
    right -= drawPips(pen, tile.cost, { x: right - Math.min(66, tile.cost.length * 22), y }, 22, 66);
  else if (tile.figures) right -= drawFigures(pen, tile.figures, { x: right, y }, 20, 'right') + 2;
  right -= drawRole(pen, tile, { x: right - 12, y }, 11) || drawBadges(pen, tile.badges, { x: right, y }, 23);
  drawName(pen, tile, { x: box.x + 6, y }, { weight: 500, maxWidth: right - box.x - 9 });
}

function drawGround(pen: Pen, tile: Tile, box: Box, radius: number, colour: string): void {
  const isSmall = box.height < 60;
  const edge = tile.isRuler && !tile.isRested ? PALETTE.gold : `${coloursOf(tile).bright}${isSmall ? '70' : 'ff'}`;
  fillBox(pen, box, colour, radius);
  if (tile.role) stroke(pen, roundBox(inset(box, isSmall ? 1 : 0), radius), ROLES[tile.role].colour, isSmall ? 3 : 6);
  else stroke(pen, roundBox(inset(box, 1), radius), edge, tile.isRuler ? 3 : 2);
}

/** A card's picture: its icon on rays in the colours of its attributes. */
export function drawWindow(
  pen: Pen,
  tile: Pick<Tile, 'icon' | 'signs' | 'isRested' | 'isRuler'>,
  box: Box,
  size: number,
): void {
  const { bright, deep } = coloursOf(tile);
  const centre = centreOf(box);
  const second = tile.signs[1];
  clipped(pen, roundBox(box, 0), () => {
    fillBox(pen, box, deep);
    if (second && !tile.isRested) fillBox(pen, { ...box, x: centre.x }, tintOf(second).deep);
    fill(pen, polygon(centre, tile.isRuler ? 32 : 16, size * 1.5, size * 0.5), `${bright}1c`);
    fill(pen, oval(centre.x, centre.y, size * 0.56), `${PALETTE.ink}50`);
    drawArt(pen, tile.icon, centre, size, bright);
  });
}

function drawName(pen: Pen, tile: Tile, at: Point, room: Room): void {
  drawText(pen, nameLine(tile, room), at, { ...room, colour: inkOf(tile) });
}

function drawFigures(
  pen: Pen,
  [atk, def]: [Figure, Figure],
  at: Point,
  size: number,
  align: 'left' | 'center' | 'right',
): number {
  const parts = [String(atk.value), '/', String(def.value)];
  const colours = [toneOf(atk), PALETTE.muted, toneOf(def)];
  const width = parts.reduce((sum, part) => sum + textWidth(part, { size }), 0);
  let x = at.x - { left: 0, center: width / 2, right: width }[align];
  for (const [index, part] of parts.entries())
    x += drawText(pen, part, { x, y: at.y }, { size, colour: colours[index] });
  return width;
}

function drawKind(pen: Pen, { kind, isRuler }: Tile, at: Point, maxWidth: number, align: 'left' | 'center'): number {
  return drawText(pen, kind, at, { weight: 500, align, maxWidth, colour: isRuler ? PALETTE.gold : PALETTE.muted });
}

/** As many as there is room for, leftwards from a point. Returns their width. */
function drawBadges(pen: Pen, badges: readonly Badge[], { x, y }: Point, room: number): number {
  const shown = badges.slice(0, Math.max(0, Math.floor(room / 23)));
  for (const [index, badge] of shown.entries()) drawBadge(pen, badge, { x: x - 11 - index * 23, y }, 22);
  return shown.length * 23;
}

function drawRole(pen: Pen, { role }: Tile, centre: Point, radius: number): number {
  const { glyph, colour } = ROLES[role ?? 'usable'];
  if (!glyph) return 0;
  fillEdged(pen, oval(centre.x, centre.y, radius), colour, PALETTE.ink, 2);
  drawGlyph(pen, glyph, centre, radius * 1.45, PALETTE.ink);
  return radius * 2 + 3;
}

function coloursOf({ signs, isRested }: Pick<Tile, 'signs' | 'isRested'>): Tint {
  return isRested ? RESTED : signs[0] ? tintOf(signs[0]) : PLAIN;
}

function inkOf({ isRested }: Tile): string {
  return isRested ? PALETTE.muted : PALETTE.text;
}

function toneOf({ change }: Figure): string {
  return change > 0 ? PALETTE.good : change < 0 ? HURT : PALETTE.text;
}
