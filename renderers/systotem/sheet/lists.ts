/** The foot of a sheet: weapons, specialities, conditions and counters, as lines of chips. */
import { skillIn } from '../../../src/games/systotem/terms.ts';
import type { Box, Pen } from '../../kit/canvas.ts';
import { type Chip, drawChips, flowChips } from '../../kit/chips.ts';
import { drawableName } from '../../kit/names.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fillBox } from '../../kit/shapes.ts';
import { drawText, textWidth } from '../../kit/text.ts';
import { CONDITION_COLOURS, moreChip } from '../look.ts';
import { type Card, counterFigure } from './card.ts';

export interface List {
  title: string;
  /** Its chips, in at most so many lines. */
  flow(lines: number): Chip[][];
}

const LINE = 36;
const PADDING = 14;
/** Above and below each list. */
const MARGIN = 5;

export function listsOf(card: Card, width: number): List[] {
  const { words } = card;
  const lists = Object.entries(chipsOf(card))
    .filter(([, chips]) => chips.length > 0)
    .map(([id, chips]) => ({ title: words.text(`systotem-picture-${id}`), chips }));
  const room = width - indentOf(lists) - PADDING;
  return lists.map(({ title, chips }) => ({
    title,
    flow: (lines) => flowChips(chips, { width: room, lines }, (count) => moreChip(words, count)),
  }));
}

/** `lines` has a figure for each list. */
export function listsHeight(lines: readonly number[]): number {
  return lines.reduce((sum, count) => sum + count * LINE + MARGIN * 2, 0);
}

export function drawLists(pen: Pen, lists: readonly List[], lines: readonly number[], box: Box): void {
  const indent = indentOf(lists);
  fillBox(pen, box, PALETTE.panel, 12);
  for (const [index, { title, flow }] of lists.entries()) {
    const top = box.y + listsHeight(lines.slice(0, index));
    if (index > 0) fillBox(pen, { ...box, y: top - 1, height: 2 }, PALETTE.backdrop);
    drawText(pen, title, { x: box.x + PADDING, y: top + MARGIN + LINE / 2 }, { colour: PALETTE.muted });
    for (const [line, chips] of flow(lines[index] ?? 1).entries()) {
      const y = top + MARGIN + line * LINE;
      drawChips(pen, chips, { x: box.x + indent, y, width: box.width - indent - PADDING, height: LINE });
    }
  }
}

/** A label that the fonts cannot draw is left empty. */
function chipsOf({ sheet, words }: Card): Record<string, Chip[]> {
  const drawn = (name: string): string => drawableName(name, '');
  return {
    weapons: sheet.weapons.map(({ name, skill, damage }) => ({
      label: drawn(name) && [drawn(name), drawn(skillIn(words.language, skill))].filter(Boolean).join(' · '),
      figure: words.text('systotem-picture-damage', { damage }),
    })),
    specialities: sheet.specialities.map((name) => ({ label: drawn(name) })),
    conditions: sheet.conditions.map((name) => ({ label: drawn(name), ...CONDITION_COLOURS })),
    counters: sheet.counters.map((counter) => ({ label: drawn(counter.name), figure: counterFigure(counter) })),
  };
}

function indentOf(lists: readonly { title: string }[]): number {
  return Math.ceil(Math.max(0, ...lists.map(({ title }) => textWidth(title)))) + PADDING * 2;
}
