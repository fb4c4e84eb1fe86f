/** Searching a deck, and looking at its top. Each of these runs over several sentences. */
import type { Effect } from '../../../../games/will/vocabulary/effects.ts';
import type { Amount, Filter } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, optional, phrase, type Rule } from '../parsing.ts';
import { howMany } from './amounts.ts';
import { group, isInField, oneCard } from './filters.ts';
import { deck, type Placing, yourPlace } from './places.ts';
import { type HowMany, some } from './subjects.ts';
import { number } from './symbols.ts';

type Look = Extract<Effect, { do: 'look' }>;
type Take = NonNullable<Look['take']>;
type Wanted = HowMany & { filter?: Filter };

export const topCards: Rule<Amount> = anyOf<Amount>(
  phrase`the top card`.is(1),
  phrase`the top ${howMany} cards`.means((count) => count),
);

function inDeck({ filter, ...many }: HowMany & { filter: Filter }): Wanted | undefined {
  if (!isInField(filter) || filter.controller || filter.state || filter.other) return undefined;
  return Object.keys(filter).length > 0 ? { filter, ...many } : many;
}

const wanted = phrase`${some}`.means(inDeck);

const putIt = anyOf<Placing>(
  phrase`put (it|them|that card) ${yourPlace}`.means((placing) => placing),
  phrase`remove it|them from the game`.is({ to: 'removed' }),
);

const revealing = optional(phrase`(,|and)? reveal it|them`.is({ reveal: true }), {});
const shuffling = phrase`(. then|, then|. if you do ,|.|and) ,? shuffle your ${deck}`.means((which) => which);

const search = phrase`search your ${deck} for ${wanted} ${revealing} (,|and|, and) ${putIt} ${shuffling}`.means(
  (which, what, reveal, placing, shuffled): Effect | undefined =>
    which.deck === shuffled.deck && placing.to !== 'top' && placing.to !== 'bottom'
      ? { do: 'search', ...which, ...what, ...placing, ...reveal }
      : undefined,
);

const looking =
  phrase`${oneOf<{ reveal?: true }>({ 'look at': {}, reveal: { reveal: true } })} ${topCards} of your ${deck}`.means(
    (reveal, count, which) => ({ do: 'look' as const, count, ...which, ...reveal }),
  );

const among = anyOf<Wanted>(
  phrase`${wanted} (from among them|among them|from them)`.means((what) => what),
  phrase`${number} of them`.means((count) => (count === 1 ? {} : { count })),
  phrase`all ${group} (from among them|among them|revealed this way)`.means((filter) => inDeck({ filter, count: 20 })),
);

const taking = anyOf<Take>(
  phrase`put ${among} ${yourPlace}`.means((what, placing) => ({ ...what, ...placing })),
  phrase`reveal ${among} ,? and ${putIt}`.means((what, placing) => ({ ...what, ...placing, reveal: true })),
  phrase`choose ${among} ${revealing} ,? and ${putIt}`.means((what, reveal, placing) => ({
    ...what,
    ...placing,
    ...reveal,
  })),
  phrase`remove ${among} from the game`.means((what) => ({ ...what, to: 'removed' })),
);

const take = anyOf<Take>(
  taking,
  // "You may put two" would be both or neither.
  phrase`you may ${taking}`.means((what) => (what.count && !what.upTo ? undefined : { ...what, upTo: true })),
);

const REST = '(the rest|the other|the others|the rest of them|the remaining cards)';
const DECK = '(deck|main deck|magic stone deck)';

const others = oneOf<Look['others']>({
  [`put? ${REST} on|at the bottom of your ${DECK} (in any order)?`]: 'bottom',
  [`put? ${REST} on|at the bottom of your ${DECK} in a? random order`]: 'bottom-random',
  [`put? ${REST} back? on the? top of your ${DECK} (in any order)?`]: 'top',
  [`put? ${REST} into your|the graveyard`]: 'graveyard',
  [`remove ${REST} from the game`]: 'removed',
  [`shuffle ${REST} into your ${DECK}`]: 'shuffle',
});

const otherwise = optional(
  phrase`. (otherwise|if not|if it's not|if it isn't) ,? ${putIt}`.means(({ to }) => (to === 'field' ? undefined : to)),
  'top',
);

const ifItFits = anyOf<Take>(
  phrase`if (it's|it is|that card is) ${oneCard} , ${putIt}`.means((filter, placing) => taken(filter, placing)),
  phrase`if (it's|it is|that card is) ${oneCard} , you may ${putIt}`.means((filter, placing) =>
    taken(filter, { ...placing, upTo: true }),
  ),
  phrase`if (it's|it is|that card is) ${oneCard} , you may reveal it and ${putIt}`.means((filter, placing) =>
    taken(filter, { ...placing, upTo: true, reveal: true }),
  ),
);

function taken(filter: Filter, how: Take): Take | undefined {
  const what = inDeck({ filter });
  return what && { ...what, ...how };
}

const look = anyOf<Effect>(
  phrase`${looking} .|,|and ${take} (.|,|and|. then|, then|, and) ${others}`.means((start, take, others) => ({
    ...start,
    take,
    others,
  })),
  phrase`${looking} (.|and|, then) put them back (on top of your deck)? in any order`.means((start) => ({
    ...start,
    others: 'top',
  })),
  phrase`${looking} . you may ${putIt}`.means((start, placing) =>
    start.count === 1 ? { ...start, take: { ...placing, upTo: true }, others: 'top' } : undefined,
  ),
  // After "you may", "otherwise" could be for a card that does not fit, or for one that is turned down too.
  phrase`${looking} . ${ifItFits} ${otherwise}`.means((start, take, others) =>
    start.count === 1 && (!take.upTo || others === 'top') ? { ...start, take, others } : undefined,
  ),
  phrase`foresee ${number}`.means((count) => ({
    do: 'look',
    count,
    take: { ...(count > 1 && { count }), upTo: true, to: 'bottom' },
    others: 'top',
  })),
);

export const deckEffect: Rule<Effect> = anyOf<Effect>(
  search,
  look,
  phrase`put ${topCards} of your ${deck} ${yourPlace}`.means((top, which, placing) => ({
    do: 'move',
    card: { top, ...which },
    ...placing,
  })),
  phrase`put ${topCards} of your opponent's ${deck} into their|the graveyard`.means((top, which) => ({
    do: 'move',
    card: { top, of: 'opponent', ...which },
    to: 'graveyard',
  })),
  phrase`remove ${topCards} of your opponent's ${deck} from the game`.means((top, which) => ({
    do: 'move',
    card: { top, of: 'opponent', ...which },
    to: 'removed',
  })),
  phrase`remove ${topCards} of your ${deck} from the game`.means((top, which) => ({
    do: 'move',
    card: { top, ...which },
    to: 'removed',
  })),
);
