import type { Seat } from '../../src/engine/game.ts';
import { type Markup, md } from '../../src/text/markup.ts';

/** The same colours and shapes as in the pictures. */
export const SIDE_MARKS = { south: '🔵', north: '🔶' } as const;
type Side = keyof typeof SIDE_MARKS;

export function marked(side: Side, name: string): Markup {
  return md`${SIDE_MARKS[side]} **${name}**`;
}

export function markedPlayer({ names }: { names: Record<Seat, string> }, side: Side): Markup {
  return marked(side, names[side] ?? side);
}
