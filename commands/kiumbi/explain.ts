import { conditionText } from '../../renderers/kiumbi/card-text.ts';
import type { Refusal } from '../../src/engine/game.ts';
import type { Condition } from '../../src/games/kiumbi/view.ts';
import type { Markup } from '../../src/text/markup.ts';
import { cardName } from './describe.ts';
import type { KiumbiDesk } from './desk.ts';

/** A refusal's details are ids, which are put into the player's words here. */
export function explain(desk: KiumbiDesk, { reason, details }: Refusal): Markup {
  const { words, names } = desk;
  const worded: Record<string, (id: string) => string> = {
    card: (id) => cardName(desk, id),
    awaited: (side) => names[side] ?? side,
    needs: (target) => words.text(`kiumbi-text-to-${target}`),
    condition: (condition) => conditionText(condition as Condition, words),
  };
  const values = Object.entries(details).map(([detail, value]) => [detail, worded[detail]?.(String(value)) ?? value]);
  return words.markup(`kiumbi-refused-${reason}`, Object.fromEntries(values));
}
