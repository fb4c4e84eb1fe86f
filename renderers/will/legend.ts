/** What the signs in a picture stand for. */
import type { Box, Pen } from '../kit/canvas.ts';
import { wrap } from '../kit/chips.ts';
import { PALETTE } from '../kit/palette.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { type Badge, drawBadge } from './look.ts';
import { ZONE_BADGES } from './panel.ts';
import type { Scene } from './scene.ts';

export const LEGEND_ROW = 28;
const MOST_ROWS = 3;
const STATES: readonly Badge[] = ['rested', 'manual', 'sick', 'frozen', ...ZONE_BADGES];

export interface Key {
  badge: Badge;
  label: string;
}

/** Only the signs that are in use. */
export function legendOf({ fields, hand = [], words }: Scene, width: number): Key[][] {
  const used = new Set([...fields.south, ...fields.north, ...hand].flatMap(({ badges }) => badges));
  const keys = [...new Set<Badge>([...ZONE_BADGES, ...STATES.filter((state) => used.has(state)), ...used])].map(
    (badge) => ({
      badge,
      label: words.text(STATES.includes(badge) ? `will-key-${badge}` : `will-keyword-${badge}`),
    }),
  );
  return wrap(keys, (row) => row.reduce((sum, key) => sum + widthOf(key), -14) <= width).slice(0, MOST_ROWS);
}

export function drawLegend(pen: Pen, rows: Key[][], box: Box): void {
  for (const [index, row] of rows.entries()) {
    const y = box.y + (index + 0.5) * LEGEND_ROW;
    let { x } = box;
    for (const key of row) {
      drawBadge(pen, key.badge, { x: x + 12, y }, 24);
      drawText(pen, key.label, { x: x + 29, y }, { weight: 500, colour: PALETTE.muted });
      x += widthOf(key);
    }
  }
}

function widthOf({ label }: Key): number {
  return Math.ceil(textWidth(label, { weight: 500 })) + 43;
}
