import type { Refusal } from '../../src/engine/game.ts';
import type { Pattern } from '../../src/games/capsule/squares.ts';
import type { Markup } from '../../src/text/markup.ts';
import { patternText } from './describe.ts';
import type { CapsuleDesk } from './orders.ts';

/** A refusal's details are ids, which are put into the player's words here. */
export function explain({ view, words, names }: CapsuleDesk, { reason, details }: Refusal): Markup {
  const inWords = (detail: string, value: string): string => {
    const monster = detail === 'monster' ? view.monsters.find(({ id }) => id === value) : undefined;
    if (monster) return words.name(monster.names);
    if (detail === 'terrain' || detail === 'effect') return words.text(`capsule-${detail}-${value}`);
    if (detail === 'pattern') return patternText(value as Pattern, words);
    return detail === 'active' ? (names[value] ?? value) : value;
  };
  const values = Object.entries(details).map(([detail, value]): [string, string | number] => [
    detail,
    typeof value === 'string' ? inWords(detail, value) : value,
  ]);
  return words.markup(`capsule-refused-${reason}`, Object.fromEntries(values));
}
