/** Explains each sign that this picture uses without words. */
import { SIDES } from '../../../src/games/systotem/combat/actions.ts';
import type { Box, Pen, Point } from '../../kit/canvas.ts';
import { wrap } from '../../kit/chips.ts';
import { drawGlyph } from '../../kit/glyphs.ts';
import { PALETTE } from '../../kit/palette.ts';
import { oval, stroke } from '../../kit/shapes.ts';
import { drawText, textWidth } from '../../kit/text.ts';
import { figureText, WARNING_COLOUR } from '../look.ts';
import { drawBadge, statesOf, talliesOf } from './marks.ts';
import { drawTie, drawToken } from './order.ts';
import { initiativeShown, isTied, type Scene } from './scene.ts';

export interface Key {
  label: string;
  draw(pen: Pen, centre: Point): void;
}

export const LEGEND_LINE = 29;
const SIGN = 30;
const GAP = 14;
const STYLE = { weight: 500, colour: PALETTE.muted } as const;

export function legendLines(scene: Scene, width: number): Key[][] {
  const keys = new Map([...orderKeys(scene), ...markKeys(scene)].map((key) => [key.label, key]));
  return wrap([...keys.values()], (line) => line.reduce((sum, key) => sum + widthOf(key), -GAP) <= width);
}

export function drawLegend(pen: Pen, lines: readonly Key[][], box: Box): void {
  for (const [index, line] of lines.entries()) {
    const y = Math.round(box.y + LEGEND_LINE * (index + 0.5));
    let { x } = box;
    for (const key of line) {
      key.draw(pen, { x: x + 13, y });
      drawText(pen, key.label, { x: x + SIGN, y }, STYLE);
      x += widthOf(key);
    }
  }
}

function orderKeys(scene: Scene): Key[] {
  const { view, words } = scene;
  const keys = SIDES.filter((side) => view.fighters.some((fighter) => fighter.side === side)).map(
    (side): Key => ({
      label: words.text(`systotem-picture-side-${side}`),
      draw: (pen, centre) => drawToken(pen, side, centre, 11, false),
    }),
  );
  const [initiative] = view.fighters.flatMap((fighter) => initiativeShown(scene, fighter) ?? []);
  if (initiative !== undefined) {
    const id = view.phase === 'acting' ? 'systotem-initiative' : 'systotem-picture-old-initiative';
    keys.push(writtenKey(words.text(id), figureText(initiative), PALETTE.text));
  }
  if (view.fighters.some((fighter) => isTied(scene, fighter))) {
    keys.push({ label: words.text('systotem-picture-tie'), draw: drawSmallTie });
  }
  return keys;
}

function drawSmallTie(pen: Pen, { x, y }: Point): void {
  drawTie(pen, { x, y: y - 2 }, { x, y: y + 2 }, 4);
  for (const end of [y - 8, y + 8]) stroke(pen, oval(x, end, 4.5), PALETTE.text, 2);
}

function markKeys(scene: Scene): Key[] {
  const { view, words, isDense } = scene;
  const tallies = view.fighters
    .map((fighter) => talliesOf(scene, fighter))
    .toSorted((one, other) => other.length - one.length)
    .flat()
    .map(
      ({ label, glyph, colour }): Key => ({ label, draw: (pen, centre) => drawGlyph(pen, glyph, centre, 20, colour) }),
    );
  if (!isDense) return tallies;
  const states = view.fighters
    .flatMap((fighter) => statesOf(scene, fighter))
    .map((state): Key => ({ label: state.label, draw: (pen, centre) => drawBadge(pen, state, centre) }));
  const more = writtenKey(words.text('systotem-picture-conditions'), '+1', WARNING_COLOUR);
  return [...tallies, ...states, ...(view.fighters.some(({ conditions }) => conditions.length > 0) ? [more] : [])];
}

function writtenKey(label: string, sign: string, colour: string): Key {
  return { label, draw: (pen, centre) => drawText(pen, sign, centre, { colour, align: 'center', maxWidth: SIGN }) };
}

function widthOf({ label }: Key): number {
  return SIGN + Math.ceil(textWidth(label, STYLE)) + GAP;
}
