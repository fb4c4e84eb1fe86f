/** The latest blow: an arrow beside the rows, and a line under them. */
import type { AttackOutcome, FighterView } from '../../../src/games/systotem/combat/view.ts';
import { type Box, centreOf, type Pen } from '../../kit/canvas.ts';
import { type Chip, chipWidth, drawChip } from '../../kit/chips.ts';
import { PALETTE } from '../../kit/palette.ts';
import { arrow, fill, oval, stroke } from '../../kit/shapes.ts';
import { drawText } from '../../kit/text.ts';
import { drawnName } from './names.ts';
import type { Row, Scene } from './scene.ts';

/** Kept free on the right of the rows. */
export const ARROW_ROOM = 30;

const OUTCOMES = {
  missed: { glyph: 'cross', ground: PALETTE.muted },
  soaked: { glyph: 'shield', ground: '#9cc8ff' },
  wounded: { glyph: 'burst', ground: '#ff6b7a' },
} as const satisfies Record<AttackOutcome, Partial<Chip>>;

export function drawBlowArrow(pen: Pen, { view: { latestBlow } }: Scene, rows: readonly Row[]): void {
  const [from, to] = [latestBlow?.attacker, latestBlow?.target].map(
    (seat) => rows.find(({ fighter }) => fighter.seat === seat)?.box,
  );
  if (!latestBlow || !from || !to || from === to) return;
  const colour = OUTCOMES[latestBlow.outcome].ground;
  const [x, start, end] = [from.x + from.width, centreOf(from).y, centreOf(to).y];
  const turn = Math.sign(end - start) * 10;
  stroke(pen, `M${x + 6} ${start}h10q10 0 10 ${turn}V${end - turn}q0 ${turn} -10 ${turn}`, colour, 4);
  fill(pen, oval(x + 6, start, 6), colour);
  fill(pen, `M${x} ${end}l17 -11v22Z`, colour);
}

export function drawBlowCaption(pen: Pen, scene: Scene, box: Box): void {
  const { view, words } = scene;
  if (!view.latestBlow) return;
  const { attacker, target, outcome } = view.latestBlow;
  const chip = { label: words.text(`systotem-picture-blow-${outcome}`), ...OUTCOMES[outcome], colour: PALETTE.ink };
  const { y } = centreOf(box);
  let x = box.x + 6;
  x += drawText(pen, words.text('systotem-picture-blow'), { x, y }, { weight: 500, colour: PALETTE.muted }) + 14;
  const style = { size: 22, maxWidth: (box.x + box.width - x - chipWidth(chip) - 64) / 2 };
  const nameOf = (fighter: FighterView): string => drawnName(scene, fighter, style.maxWidth);
  x += drawText(pen, nameAt(scene, attacker, nameOf), { x, y }, style) + 10;
  fill(pen, arrow({ x, y }, { x: x + 28, y }, 6), chip.ground);
  x += 38;
  x += drawText(pen, nameAt(scene, target, nameOf), { x, y }, style) + 14;
  drawChip(pen, chip, { x: Math.round(x), y });
}

/** Whoever struck or was struck may have left since. */
export function nameAt({ view, words }: Scene, seat: string, nameOf: (fighter: FighterView) => string): string {
  const fighter = view.fighters.find((each) => each.seat === seat);
  return fighter ? nameOf(fighter) : words.text('systotem-picture-someone');
}
