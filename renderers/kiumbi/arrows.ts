/**
 * Attacks and blocks, in the lane between the rows. An attacker aims at the hero and not at the kiumbi opposite, so
 * its arrow stops halfway: at a heart, or at the shield where its blockers' lines meet it.
 */
import { otherSide, type Side } from '../../src/games/kiumbi/places.ts';
import { centreOf, type Pen, type Point } from '../kit/canvas.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { arrow, fillEdged, oval, polygon, strokeEdged } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import type { Layout } from './layout.ts';
import { SIDE_COLOURS } from './look.ts';
import type { Scene } from './scene.ts';

/** How far into the lane an attacker's arrow reaches, and where its mark is. */
const TIP = 40;
const MARK = 58;
const WOUND = '#d6283f';

export function drawArrows(pen: Pen, scene: Scene, layout: Layout): void {
  const { attacker, attacks, pastRound } = scene.arrows;
  const defender = otherSide(attacker);
  const { lane } = layout;
  const point = (side: Side, slot: number, depth: number): Point => ({
    x: centreOf(layout.square(side, slot)).x,
    y: side === scene.top ? lane.y + depth : lane.y + lane.height - depth,
  });

  for (const { slot, blockers } of attacks) {
    const end = point(attacker, slot, MARK);
    for (const blocker of blockers) {
      const start = point(defender, blocker, 0);
      const line = `M${start.x} ${start.y}Q${start.x} ${(start.y + end.y * 2) / 3} ${end.x} ${end.y}`;
      strokeEdged(pen, line, SIDE_COLOURS[defender].light, 5, PALETTE.ink, 2);
    }
  }
  for (const { slot, blockers, damage } of attacks) {
    const mark = point(attacker, slot, MARK);
    const shaft = arrow(point(attacker, slot, 2), point(attacker, slot, TIP), 14);
    fillEdged(pen, shaft, SIDE_COLOURS[attacker].main, pastRound === null ? PALETTE.text : PALETTE.ink, 2);
    if (blockers.length > 0) drawGlyph(pen, 'shield', mark, 44, SIDE_COLOURS[defender].light, true);
    else if (!damage) drawGlyph(pen, 'heart', mark, 36, WOUND, true);
    if (damage) drawBlow(pen, damage, mark);
    blockers.forEach((blocker, index) => {
      drawOrder(pen, defender, blockers.length > 1 ? index + 1 : null, point(defender, blocker, 7));
    });
    // Where a newcomer has taken the square, the square itself no longer shows the death.
    for (const [side, each] of [
      [attacker, slot] as const,
      ...blockers.map((blocker) => [defender, blocker] as const),
    ]) {
      const arrived = scene.view.heroes[side].field[each - 1]?.arrived ?? 0;
      const died = scene.fallen.some((who) => who.side === side && who.slot === each);
      if (pastRound === null || !died || arrived < pastRound) continue;
      const tail = point(side, each, 13);
      drawGlyph(pen, 'skull', { ...tail, x: tail.x - 27 }, 26, PALETTE.text, true);
    }
  }
}

function drawBlow(pen: Pen, damage: number, at: Point): void {
  fillEdged(pen, polygon(at, 20, 29, 21), WOUND, PALETTE.ink, 2);
  drawText(pen, `−${damage}`, at, { size: 24, align: 'center', maxWidth: 42 });
}

function drawOrder(pen: Pen, side: Side, order: number | null, at: Point): void {
  fillEdged(pen, oval(at.x, at.y, order ? 13 : 7), SIDE_COLOURS[side].light, PALETTE.ink, 2);
  if (order) drawText(pen, String(order), at, { align: 'center', colour: PALETTE.ink });
}
