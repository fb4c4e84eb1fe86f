import { type Box, centreOf, columns, inset, type Pen } from '../../kit/canvas.ts';
import { drawGlyph } from '../../kit/glyphs.ts';
import { drawableName } from '../../kit/names.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fill, fillBox, oval, stroke } from '../../kit/shapes.ts';
import { drawText } from '../../kit/text.ts';
import { moreChip, SPENT_COLOUR } from '../look.ts';
import type { Card } from './card.ts';

type Skill = Card['skills'][number];

/** Y2. Higher levels add pips of their own. */
const USUAL_LEVELS = 3;
const PIP_STEP = 19;
const HEADING = 44;
const ROW = 38;
const GAP = 4;
const PADDING = 8;
const COLUMNS = { roomy: 2, dense: 3 };

export function skillsHeight(rows: number): number {
  return HEADING + rows * ROW + PADDING - GAP;
}

/** The rows that would show every skill, in the fewest columns and in the most. */
export function skillRows({ skills }: Card): { roomy: number; dense: number } {
  return { roomy: Math.ceil(skills.length / COLUMNS.roomy), dense: Math.ceil(skills.length / COLUMNS.dense) };
}

export function drawSkills(pen: Pen, card: Card, rows: number, box: Box): void {
  const { words, skills } = card;
  const across = rows >= skillRows(card).roomy ? COLUMNS.roomy : COLUMNS.dense;
  const shown = skills
    .map(({ name, level }) => ({ name: drawableName(name, ''), level }))
    .filter(({ name }) => name !== '')
    .slice(0, rows * across);
  const y = box.y + HEADING / 2 + 1;
  fillBox(pen, box, PALETTE.panel, 12);
  drawGlyph(pen, 'star', { x: box.x + 24, y: y - 1 }, 24, PALETTE.gold);
  drawText(pen, words.text('systotem-picture-skills'), { x: box.x + 44, y }, { size: 24 });
  if (shown.length < skills.length) {
    const { label, colour } = moreChip(words, skills.length - shown.length);
    drawText(pen, label, { x: box.x + box.width - 16, y }, { weight: 500, colour, align: 'right' });
  }
  const cells = Array.from({ length: rows }, (_, row) =>
    columns({ ...inset(box, PADDING), y: box.y + HEADING + row * ROW, height: ROW - GAP }, across, GAP),
  ).flat();
  for (const [index, skill] of shown.entries()) drawSkill(pen, skill, cells[index] ?? box, across === COLUMNS.roomy);
}

function drawSkill(pen: Pen, { name, level }: Skill, box: Box, isRoomy: boolean): void {
  const { y } = centreOf(box);
  const pips = Math.max(USUAL_LEVELS, level);
  const step = pips > USUAL_LEVELS && !isRoomy ? PIP_STEP - 5 : PIP_STEP;
  const left = box.x + box.width - 8 - pips * step;
  fillBox(pen, box, PALETTE.backdrop, 8);
  drawText(pen, name, { x: box.x + 10, y }, { size: isRoomy ? 22 : 20, weight: 500, maxWidth: left - box.x - 16 });
  for (let index = 0; index < pips; index++) {
    const x = left + step * (index + 0.5);
    if (index < level) fill(pen, oval(x, y, step * 0.4), PALETTE.gold);
    else stroke(pen, oval(x, y, step * 0.4 - 1), SPENT_COLOUR, 2);
  }
}
