/** A fighter's row: its name and states on the left, its health and figures on the right. */
import type { FighterView } from '../../../src/games/systotem/combat/view.ts';
import type { Health } from '../../../src/games/systotem/figures.ts';
import { type Box, centreOf, inset, type Pen } from '../../kit/canvas.ts';
import { type Chip, drawChips, flowChips, lineWidth } from '../../kit/chips.ts';
import { drawGlyph } from '../../kit/glyphs.ts';
import { drawableName } from '../../kit/names.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fillBox, roundBox, stroke } from '../../kit/shapes.ts';
import { drawText, textWidth } from '../../kit/text.ts';
import { drawHealthBoxes } from '../health.ts';
import { CONDITION_COLOURS, figureText, SPENT_COLOUR, WARNING_COLOUR } from '../look.ts';
import { drawBadge, statesOf, type Tally, talliesOf } from './marks.ts';
import { drawnName } from './names.ts';
import { orderWidth } from './order.ts';
import { isOut, type Row, type Scene } from './scene.ts';

const PADDING = 8;
const TALLY_WIDTH = 60;
const HEALTH_WIDTH = { roomy: 216, dense: 152 };
const BADGE_STEP = 32;
/** Room for a count of conditions, and for one of them cut short as well. */
const LEAST_FOR_A_COUNT = 64;
const LEAST_FOR_A_CONDITION = 170;

const HEALTH_COLOURS: Record<Health, string> = {
  unhurt: PALETTE.good,
  grazed: '#c8e87a',
  wounded: '#ffd98c',
  'badly-wounded': '#ffab70',
  critical: WARNING_COLOUR,
  down: PALETTE.muted,
};

export function drawRow(pen: Pen, scene: Scene, { fighter, box }: Row): void {
  const radius = scene.isDense ? 8 : 12;
  const ground = isOut(fighter) ? '#1b2038' : PALETTE.panel;
  fillBox(pen, box, fighter.awaited ? '#33375a' : ground, radius);
  if (fighter.awaited) stroke(pen, roundBox(inset(box, 1), radius - 1), PALETTE.gold, 2);
  const left = orderWidth(box);
  const inside = { ...box, x: box.x + left, width: box.width - left - PADDING };
  if (scene.isDense) drawOneLine(pen, scene, fighter, inside);
  else drawTwoLines(pen, scene, fighter, inside);
}

function drawTwoLines(pen: Pen, scene: Scene, fighter: FighterView, box: Box): void {
  const height = box.height < 76 ? 28 : 30;
  const margin = Math.round((box.height - height * 2) * 0.36);
  const upper = { ...box, y: box.y + margin, height };
  const lower = { ...box, y: box.y + box.height - margin - height, height };
  const tallies = talliesOf(scene, fighter);
  const [forName, forHealth] = split(upper, HEALTH_WIDTH.roomy);
  const [forChips, forTallies] = split(lower, spanOf(tallies));
  const states = statesOf(scene, fighter);
  const middle = { y: box.y, height: box.height };
  const isBare = states.length + fighter.conditions.length === 0;
  const nameWidth = drawName(pen, scene, fighter, isBare ? { ...forName, ...middle } : forName, 26);
  // Conditions follow the states, unless they are short of room there and have more after the name.
  const below = forChips.width - lineWidth(states) - PADDING;
  const [, above] = split(forName, forName.width - nameWidth - PADDING * 1.5);
  const isAbove =
    above.width > Math.max(below, LEAST_FOR_A_COUNT) && lineWidth(conditionChips(fighter, Infinity)) > below;
  if (isAbove) drawChips(pen, conditionChips(fighter, above.width), above);
  drawChips(pen, isAbove ? states : [...states, ...conditionChips(fighter, below)], forChips);
  drawHealth(pen, scene, fighter, fighter.figures ? forHealth : { ...forHealth, ...middle });
  drawTallies(pen, tallies, forTallies);
}

function drawOneLine(pen: Pen, scene: Scene, fighter: FighterView, box: Box): void {
  const line = { ...box, y: Math.round(centreOf(box).y - 13), height: 26 };
  const tallies = talliesOf(scene, fighter);
  const [rest, forHealth] = split(line, fighter.figures ? HEALTH_WIDTH.dense : HEALTH_WIDTH.roomy);
  const [free, forTallies] = split(rest, spanOf(tallies));
  const states = statesOf(scene, fighter);
  const marksWidth = states.length * BADGE_STEP + (fighter.conditions.length > 0 ? LEAST_FOR_A_COUNT : 0);
  let x = free.x + drawName(pen, scene, fighter, { ...free, width: free.width - marksWidth - PADDING }, 22) + PADDING;
  for (const state of states) {
    drawBadge(pen, state, { x: x + 14, y: centreOf(line).y });
    x += BADGE_STEP;
  }
  const width = free.x + free.width - x;
  drawChips(pen, conditionChips(fighter, width), { ...line, x, width });
  drawHealth(pen, scene, fighter, forHealth);
  drawTallies(pen, tallies, forTallies);
}

/** What is left of a box, and this much of its right end. */
function split(box: Box, width: number): [Box, Box] {
  return [
    { ...box, width: box.width - width - PADDING },
    { ...box, x: box.x + box.width - width, width },
  ];
}

function drawName(pen: Pen, scene: Scene, fighter: FighterView, box: Box, size: number): number {
  const style = { size, maxWidth: box.width, colour: isOut(fighter) ? PALETTE.muted : PALETTE.text };
  return drawText(pen, drawnName(scene, fighter, box.width), { x: box.x, y: centreOf(box).y }, style);
}

/** As many as there is room for, and a count of the rest. */
function conditionChips({ conditions }: FighterView, width: number): Chip[] {
  const chips = conditions.map((name) => ({ label: drawableName(name, ''), ...CONDITION_COLOURS }));
  const sumUp = (count: number): Chip => ({ label: `+${count}`, ...CONDITION_COLOURS });
  const [line = []] = flowChips(chips, { width, lines: 1 }, sumUp);
  const isCramped = lineWidth(line) > width && width < LEAST_FOR_A_CONDITION;
  return isCramped ? [sumUp(conditions.length)] : line;
}

function drawHealth(pen: Pen, { words, isDense }: Scene, { figures, health, status }: FighterView, box: Box): void {
  if (figures) {
    drawHealthBoxes(pen, figures.boxes, figures.lifePerBox, box);
    return;
  }
  if (status === 'down' && !isDense) return; // Its state says so already.
  const style = { size: 22, colour: HEALTH_COLOURS[health], align: 'right', maxWidth: box.width - 32 } as const;
  const { y } = centreOf(box);
  const end = box.x + box.width;
  drawText(pen, words.text(`systotem-health-${health}`), { x: end - 32, y }, style);
  drawGlyph(pen, 'heart', { x: end - 13, y }, 22, style.colour);
}

function spanOf(tallies: readonly Tally[]): number {
  return tallies.reduce(
    (sum, { value }) => sum + Math.max(TALLY_WIDTH, textWidth(figureText(value), { size: 22 }) + 34),
    0,
  );
}

function drawTallies(pen: Pen, tallies: readonly Tally[], box: Box): void {
  const { y } = centreOf(box);
  for (const [index, { glyph, colour, value }] of tallies.entries()) {
    const x = box.x + spanOf(tallies.slice(0, index)) + 8;
    drawGlyph(pen, glyph, { x: x + 10, y }, 20, value === 0 ? SPENT_COLOUR : colour);
    drawText(
      pen,
      figureText(value),
      { x: x + 23, y },
      { size: 22, colour: value === 0 ? PALETTE.muted : PALETTE.text },
    );
  }
}
