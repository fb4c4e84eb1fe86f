import { pieceName } from '../../renderers/will/labels.ts';
import { withEmoji } from '../../renderers/will/pips.ts';
import { costSigns } from '../../renderers/will/wording/terms.ts';
import type { Refusal } from '../../src/engine/game.ts';
import type { Markup } from '../../src/text/markup.ts';
import { pieceWithId } from './describe.ts';
import type { WillDesk } from './desk.ts';

/** A refusal's details are ids, which are put into the player's words here. */
export function explain(desk: WillDesk, { reason, details }: Refusal): Markup {
  const { words, names } = desk;
  const { card, awaited, cost } = details;
  const piece = typeof card === 'number' ? pieceWithId(desk, card) : undefined;
  return words.markup(`will-refused-${reason}`, {
    ...details,
    card: piece ? pieceName(desk, piece) : words.text('will-that-card'),
    awaited: names[awaited ?? ''] ?? '',
    cost: withEmoji(costSigns(cost)),
  });
}
