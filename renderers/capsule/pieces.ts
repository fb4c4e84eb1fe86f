import { figuresOf, monsterOf } from '../../src/games/capsule/pieces.ts';
import { type Square, step } from '../../src/games/capsule/squares.ts';
import type { Piece, View } from '../../src/games/capsule/view.ts';
import { type Box, centreOf, inset, type Pen } from '../kit/canvas.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText, fitText } from '../kit/text.ts';
import { type Grid, UP } from './grid.ts';
import { drawToken, tokenOf } from './tokens.ts';

const DAMAGE_COLOUR = '#c8102e';
const GAUGE_COLOURS = { sound: '#17834a', hurt: '#9a6a00', dying: '#c2243b' };

export function drawPieces(pen: Pen, view: View, grid: Grid): void {
  for (const piece of view.pieces) {
    const box = grid.boxOf(piece.at);
    // On a small square the token steps up, so that the gauge does not hide its icon.
    const lift = showsHp(piece) ? Math.max(2, Math.round((84 - grid.cell) / 5)) : 0;
    drawToken(pen, { ...tokenOf(view, piece), dimmed: isSpent(view, piece) }, { ...box, y: box.y - lift });
  }
}

/** HP, boosts and shields. They are drawn after every mark, so that nothing hides them. */
export function drawFigures(pen: Pen, view: View, grid: Grid): void {
  for (const piece of view.pieces) {
    if (piece.kind === 'capsule') continue;
    const box = grid.boxOf(piece.at);
    if (showsHp(piece)) drawGauge(pen, piece.hp, figuresOf(view, piece).hp, box);
    const size = Math.max(20, grid.cell * 0.3);
    const y = box.y + box.height - gaugeHeight(box) - size / 2;
    if (piece.shield > 0) drawGlyph(pen, 'shield', { x: box.x + size / 2, y }, size, '#8fe9ff', true);
    if (piece.kind === 'monster' && piece.boost > 0) {
      drawGlyph(pen, 'boost', { x: box.x + box.width - size / 2, y }, size, PALETTE.good, true);
    }
  }
}

/** A tag at the top of a square. It sticks out, to leave the icon in sight, unless a gauge is just above. */
export function drawDamage(pen: Pen, view: View, grid: Grid, at: Square, amount: number): void {
  const square = grid.boxOf(at);
  const isUnderGauge = view.pieces.some((piece) => showsHp(piece) && piece.at === step(grid.size, at, UP));
  const text = amount > 0 ? `−${amount}` : '0';
  const style = { align: 'center', colour: DAMAGE_COLOUR, maxWidth: square.width - 4 } as const;
  const width = Math.round(fitText(text, style).width) + 12;
  const y = square.y - (isUnderGauge ? 1 : Math.max(4, Math.round((90 - square.height) / 3)));
  const tag = { x: square.x + Math.round((square.width - width) / 2), y, width, height: 24 };
  fillBox(pen, tag, DAMAGE_COLOUR, 7);
  fillBox(pen, inset(tag, 2), PALETTE.text, 5);
  drawText(pen, text, centreOf(tag), style);
}

/** A closed capsule has no gauge even for its owner, who can thus tell it from one that has been shown (C4). */
function showsHp(piece: Piece): boolean {
  return piece.kind === 'symbol' || (piece.kind === 'monster' && piece.capsule !== 'closed');
}

function isSpent(view: View, piece: Piece): boolean {
  if (view.phase !== 'play' || piece.seat !== view.active || piece.kind === 'capsule' || !piece.moved) return false;
  if (piece.kind === 'symbol') return true;
  const abilityLeft = monsterOf(view, piece).ability !== undefined && !piece.usedAbility;
  return piece.attacked && view.attacks === 'once' && !abilityLeft;
}

function gaugeHeight(square: Box): number {
  return Math.max(22, Math.round(square.height * 0.13) * 2);
}

function drawGauge(pen: Pen, hp: number, full: number, square: Box): void {
  const width = Math.min(square.width, Math.max(60, Math.round(square.width * 0.35) * 2));
  const x = square.x + Math.round((square.width - width) / 2);
  const height = gaugeHeight(square);
  const gauge = { x, y: square.y + square.height - height, width, height };
  const inside = inset(gauge, 2);
  const share = Math.min(1, hp / full);
  const colour = share > 0.6 ? GAUGE_COLOURS.sound : share > 0.3 ? GAUGE_COLOURS.hurt : GAUGE_COLOURS.dying;
  fillBox(pen, gauge, PALETTE.ink, 7);
  fillBox(pen, { ...inside, width: Math.max(6, Math.round(inside.width * share)) }, colour, 5);
  drawText(pen, String(hp), centreOf(gauge), { size: height - 3, align: 'center', maxWidth: inside.width - 2 });
}
