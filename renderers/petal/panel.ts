/** One duellist: the gauge, what a cut at it needs, the tracks, and the dice that were last rolled. */

import { type Side, TRACK_STEPS } from '../../src/games/petal/board.ts';
import { diceLostToInjury, poolOf } from '../../src/games/petal/forecast.ts';
import { CUT_DICE, GAUGE_BOXES, MILESTONE, successesToCut } from '../../src/games/petal/gauge.ts';
import { signed } from '../../src/text/signed.ts';
import { type Box, columns, inset, type Pen } from '../kit/canvas.ts';
import { type Chip, drawChips } from '../kit/chips.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox, roundBox, stroke } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { drawDice } from './dice.ts';
import { drawBlossom, drawLoosePetal, type PetalState } from './flowers.ts';
import { COLOURS, exposure, GARDEN, type Scene } from './scene.ts';
import { drawToken } from './token.ts';

const TRACKS = [
  { track: 'fatigue', glyph: 'moon', colour: '#9cc8ff' },
  { track: 'wounds', glyph: 'claws', colour: PALETTE.danger },
] as const;

const SKILLS = [
  ['attack', 'sword'],
  ['defence', 'shield'],
  ['special', 'star'],
] as const;
const DEED_GLYPHS = { attack: 'sword', special: 'star', cut: 'target', tire: 'moon', wound: 'claws' } as const;

export function drawPanel(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const isLit = side === (scene.toAct ?? scene.winner);
  fillBox(pen, box, GARDEN.panel, 18);
  stroke(pen, roundBox(inset(box, 2), 17), isLit ? COLOURS[side].main : GARDEN.line, isLit ? 5 : 1.5);
  const row = (top: number, height: number): Box => ({ x: box.x + 14, y: box.y + top, width: box.width - 28, height });
  drawHeading(pen, scene, side, row(12, 58));
  drawGauge(pen, scene, side, row(78, 88));
  if (scene.board.result?.reason === 'cut' && side !== scene.winner) drawFallen(pen, scene, row(176, 70));
  else drawCut(pen, scene, side, row(176, 70));
  drawTracks(pen, scene, side, row(256, 56));
  drawLastDice(pen, scene, side, row(320, 38));
  drawChips(pen, chipsOf(scene, side), row(368, 30));
}

function drawHeading(pen: Pen, scene: Scene, side: Side, { x, y, width }: Box): void {
  const { boxes, weapon } = scene.board.fighters[side];
  drawToken(pen, scene, side, { x: x + 26, y: y + 28 }, 24);
  const most = { align: 'right', colour: GARDEN.muted } as const;
  const outOf = drawText(pen, `/${GAUGE_BOXES}`, { x: x + width, y: y + 20 }, most);
  const count = { size: 36, align: 'right', colour: GARDEN.blush } as const;
  const taken = outOf + drawText(pen, String(boxes), { x: x + width - outOf, y: y + 15 }, count);
  const name = { size: 30, colour: COLOURS[side].light, maxWidth: width - 72 - taken };
  drawText(pen, scene.names[side], { x: x + 62, y: y + 15 }, name);
  const small = { weight: 500, colour: GARDEN.muted, maxWidth: width - 62 } as const;
  drawText(pen, scene.words.name(weapon.names), { x: x + 62, y: y + 46 }, small);
}

function drawGauge(pen: Pen, { board }: Scene, side: Side, box: Box): void {
  const [now, before] = [board.fighters[side].boxes, board.before[side].boxes];
  const stateOf = (index: number): PetalState => {
    if (index < now) return index < before ? 'filled' : 'just-filled';
    return index < before ? 'just-emptied' : 'empty';
  };
  columns(box, GAUGE_BOXES / MILESTONE, 0).forEach(({ x, y, width, height }, blossom) => {
    const petals = Array.from({ length: MILESTONE }, (_, petal) => stateOf(blossom * MILESTONE + petal));
    drawBlossom(pen, { x: x + width / 2, y: y + height / 2 + 2 }, 42, petals, (blossom + 1) * MILESTONE);
  });
}

function drawCut(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const { board, words } = scene;
  const { x, y, width } = inset(box, 12);
  fillBox(pen, box, GARDEN.hollow, 12);
  const label = { weight: 500, colour: GARDEN.muted, maxWidth: width } as const;
  drawText(pen, words.text('petal-board-to-cut'), { x, y: y + 7 }, label);
  const chance = { size: 30, align: 'right', colour: PALETTE.gold } as const;
  const taken = drawText(pen, exposure(scene, side), { x: x + width, y: y + 36 }, chance);
  const needs = words.text('petal-board-needs', { count: successesToCut(board.fighters[side].boxes), dice: CUT_DICE });
  drawText(pen, needs, { x, y: y + 37 }, { size: 24, maxWidth: width - taken - 10 });
}

function drawFallen(pen: Pen, { words }: Scene, box: Box): void {
  const y = box.y + box.height / 2;
  fillBox(pen, box, GARDEN.wine, 12);
  drawLoosePetal(pen, { x: box.x + 16, y: y - 16 }, 52, 2.2, GARDEN.blush);
  drawText(pen, words.text('petal-board-fallen'), { x: box.x + 76, y }, { size: 26, maxWidth: box.width - 88 });
}

function drawTracks(pen: Pen, { board, words }: Scene, side: Side, box: Box): void {
  columns(inset(box, 4), TRACKS.length, 12).forEach(({ x, y, width }, index) => {
    const { track, glyph, colour } = TRACKS[index] as (typeof TRACKS)[number];
    const label = { weight: 500, colour: GARDEN.muted, maxWidth: width } as const;
    drawText(pen, words.text(`petal-figure-${track}`), { x, y: y + 8 }, label);
    for (let step = 0; step < TRACK_STEPS; step++) {
      const isTaken = step < board.fighters[side][track];
      drawGlyph(pen, glyph, { x: x + 13 + step * 31, y: y + 37 }, isTaken ? 28 : 20, isTaken ? colour : '#513a66');
    }
  });
}

/** For a duellist who had no part in the last roll, the pools that the next would use. */
function drawLastDice(pen: Pen, { board: { lastRoll, terms, fighters }, words }: Scene, side: Side, box: Box): void {
  const dice = lastRoll?.side === side ? lastRoll.dice : lastRoll?.against;
  if (!lastRoll || !dice) {
    const pools = SKILLS.map(([skill, glyph]): Chip => {
      const label = words.text('petal-board-pool', { count: poolOf(fighters[side], skill) });
      return { label, glyph, ground: GARDEN.hollow, colour: GARDEN.muted };
    });
    drawChips(pen, pools, box);
    return;
  }
  const glyph = lastRoll.side === side ? DEED_GLYPHS[lastRoll.deed] : 'shield';
  drawGlyph(pen, glyph, { x: box.x + 16, y: box.y + box.height / 2 }, 28, COLOURS[side].light);
  drawDice(pen, dice, terms.successOn, { ...box, x: box.x + 40, width: box.width - 40 });
}

function chipsOf({ board, words }: Scene, side: Side): Chip[] {
  const fighter = board.fighters[side];
  const diceChip = (id: string, amount: number): Chip[] => {
    const label = words.text(id, { change: signed(amount), count: Math.abs(amount) });
    return amount === 0 ? [] : [{ label, ground: amount > 0 ? '#1f6b4a' : '#8a2040' }];
  };
  const { revealed } = fighter;
  return [
    ...diceChip('petal-board-dice', fighter.dice),
    ...diceChip('petal-board-lasting-dice', fighter.lastingDice - diceLostToInjury(fighter)),
    ...(revealed ? [{ label: words.name(revealed.names), glyph: 'eye', ground: '#7d4fb0' } as const] : []),
  ];
}
