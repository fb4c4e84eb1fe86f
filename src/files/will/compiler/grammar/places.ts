/** Where cards are put. */
import type { DeckName, Destination } from '../../../../games/will/vocabulary/terms.ts';
import { anyOf, oneOf, optional, phrase, type Rule } from '../parsing.ts';

export interface Placing {
  to: Destination;
  rested?: true;
  owners?: true;
}

const OWNERS = "(its owner's|their owner's|their owners'|their owners)";
const DECK = '(deck|decks|main deck|magic stone deck)';

const rested = optional(phrase`rested`.is({ rested: true }), {});
const control = oneOf<{ owners?: true }>({
  '(under your control)?': {},
  [`under ${OWNERS} control`]: { owners: true },
});

const field = anyOf<Placing>(
  phrase`into|to|onto the|your field ${rested} ${control}`.means((how, whose) => ({ to: 'field', ...how, ...whose })),
  phrase`into|to the field under your control rested`.is({ to: 'field', rested: true }),
  phrase`into your magic stone area ${rested}`.means((how) => ({ to: 'field', ...how })),
  phrase`into|to its owner's field ${rested}`.means((how) => ({ to: 'field', owners: true, ...how })),
);

/** For a card of either player. */
export const ownersPlace: Rule<Placing> = anyOf<Placing>(
  field,
  oneOf<Placing>({
    [`into|to ${OWNERS} hand|hands`]: { to: 'hand' },
    [`into ${OWNERS} graveyard|graveyards`]: { to: 'graveyard' },
    [`on the? top of ${OWNERS} ${DECK}`]: { to: 'top' },
    [`on|at the bottom of ${OWNERS} ${DECK}`]: { to: 'bottom' },
  }),
);

/** A card always goes to its owner's zones, so these are only for a card that is yours. */
export const yourPlace: Rule<Placing> = anyOf<Placing>(
  ownersPlace,
  oneOf<Placing>({
    'into|to|in your hand': { to: 'hand' },
    'into your|the graveyard': { to: 'graveyard' },
    [`on the? top of your ${DECK}`]: { to: 'top' },
    [`on|at the bottom of your ${DECK}`]: { to: 'bottom' },
  }),
);

export const deck: Rule<{ deck?: DeckName }> = oneOf<{ deck?: DeckName }>({
  'main? deck': {},
  'magic stone deck': { deck: 'stones' },
});
