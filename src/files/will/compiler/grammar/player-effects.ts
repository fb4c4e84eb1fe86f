/** What players do: draw, discard, gain and lose life, produce will, and make tokens. */
import type { Effect, Token } from '../../../../games/will/vocabulary/effects.ts';
import type { Amount, Filter, PlayerWord } from '../../../../games/will/vocabulary/subjects.ts';
import { ATTRIBUTES, priceOf } from '../../../../games/will/vocabulary/terms.ts';
import { sameEverywhere } from '../../../../packs/pack.ts';
import { anyOf, oneOf, optional, phrase, type Rule, series, several, token as tokenOf } from '../parsing.ts';
import { howMany, measure, points } from './amounts.ts';
import { figures } from './changes.ts';
import { topCards } from './deck-effects.ts';
import { filter, isInField, oneCard } from './filters.ts';
import { keyword } from './keywords.ts';
import { deck } from './places.ts';
import { otherPlayer, some } from './subjects.ts';
import { race, will, willKind } from './symbols.ts';

const counting = (count: Amount): { count?: Amount } => (count === 1 ? {} : { count });

const drawn = anyOf<Amount>(
  phrase`${howMany} card|cards`.means((count) => count),
  phrase`cards equal to ${measure}`.means((count) => count),
);

const life = anyOf<Amount>(
  phrase`${points} life`.means((amount) => amount),
  phrase`life equal to ${measure}`.means((amount) => amount),
);

type Discarded = Omit<Extract<Effect, { do: 'discard' }>, 'do'>;

const discarded = anyOf<Discarded>(
  phrase`${howMany} card|cards`.means(counting),
  phrase`${howMany} card|cards at random`.means((count) => ({ ...counting(count), random: true })),
  phrase`(all cards in|all cards from)? (your|their|his or her) hand`.is({ count: 'all' }),
  phrase`${oneCard}`.means((filter) => (isKindOfCard(filter) ? { filter } : undefined)),
);

function isKindOfCard(filter: Filter): boolean {
  return isInField(filter) && !filter.controller && Object.keys(filter).length > 0;
}

const tokenKeywords = optional(
  phrase`with ${series(keyword, 'and')}`.means((keywords) => ({ keywords })),
  {},
);
const attributePair = tokenOf((text) => {
  const both = text.split('/').map((word) => ATTRIBUTES.find((one) => one === word));
  return both.every((one) => one !== undefined) ? { attributes: both } : undefined;
});
const tokenAttributes = optional(attributePair, {});

/** A token is named by its races. */
const token = phrase`${figures} ${tokenAttributes} ${several(race, ',')} resonator token|tokens ${tokenKeywords}`.means(
  (size, attributes, races, keywords): Token => ({
    names: sameEverywhere(races.join(' ')),
    ...attributes,
    races,
    ...size,
    ...keywords,
  }),
);

const tokens = phrase`${howMany} ${token} into the|your|their field`.means(
  (count, token): Effect => ({ do: 'token', token, ...counting(count) }),
);

const production: Rule<Effect[]> = anyOf<Effect[]>(
  phrase`produce ${series(willKind, 'or')}`.means((will) => [{ do: 'produce', will }]),
  phrase`produce ${willKind} and ${willKind}`.means((...kinds) =>
    kinds.map((kind) => ({ do: 'produce', will: [kind] })),
  ),
  phrase`produce one will of any attribute`.means(() => [{ do: 'produce', will: [...ATTRIBUTES] }]),
  phrase`produce ${will}`.means((cost) => {
    const { symbols, free, xs } = priceOf(cost);
    const kinds = [...symbols, ...Array.from({ length: free }, () => 'void' as const)];
    if (xs > 0 || kinds.length === 0) return undefined;
    return [...new Set(kinds)].map((kind) => ({
      do: 'produce',
      will: [kind],
      ...counting(kinds.filter((each) => each === kind).length),
    }));
  }),
);

const ownDeed = anyOf<Effect>(
  phrase`you? draw ${drawn}`.means((count) => ({ do: 'draw', ...counting(count) })),
  phrase`you? discard ${discarded}`.means((what) => ({ do: 'discard', ...what })),
  phrase`you? gain ${life}`.means((amount) => ({ do: 'gain-life', amount })),
  phrase`you? lose ${life}`.means((amount) => ({ do: 'lose-life', amount })),
  phrase`put ${tokens}`.means((effect) => effect),
);

type Deed = (player: PlayerWord) => Effect;

const milled = oneOf({ 'into their|the graveyard': 'graveyard' });

/** The verbs end in "s": without it, they would be orders to you. */
const deed = anyOf<Deed>(
  phrase`draws ${drawn}`.means((count) => (player) => ({ do: 'draw', ...counting(count), player })),
  phrase`discards ${discarded}`.means((what) => (player) => ({ do: 'discard', ...what, player })),
  phrase`gains ${life}`.means((amount) => (player) => ({ do: 'gain-life', amount, player })),
  phrase`loses ${life}`.means((amount) => (player) => ({ do: 'lose-life', amount, player })),
  phrase`puts ${tokens}`.means((effect) => (player) => ({ ...effect, player })),
  phrase`reveals (their|his or her) hand`.means(() => (player) => ({ do: 'reveal-hand', player })),
  phrase`puts ${topCards} of (their|his or her) ${deck} ${milled}`.means((top, which, to) => (of) => ({
    do: 'move',
    card: { top, of, ...which },
    to,
  })),
  phrase`removes ${topCards} of (their|his or her) ${deck} from the game`.means((top, which) => (of) => ({
    do: 'move',
    card: { top, of, ...which },
    to: 'removed',
  })),
  // The chooser is the filter's "you".
  phrase`banishes ${some} (they control)?`.means(({ filter, ...many }) =>
    isKindOfCard(filter) && !filter.other
      ? (by) => ({ do: 'banish', card: { choose: { ...filter, controller: 'you' }, ...many, by } })
      : undefined,
  ),
);

const handOf = oneOf<PlayerWord>({
  "look at your opponent's hand": 'opponent',
  'your opponent reveals their hand': 'opponent',
  "look at target opponent's hand": 'target-opponent',
  'target opponent reveals their hand': 'target-opponent',
});

export const playerEffect: Rule<Effect[]> = anyOf<Effect[]>(
  production,
  phrase`they discard ${discarded}`.means((what) => [{ do: 'discard', ...what, player: 'that-player' }]),
  phrase`${ownDeed}`.means((effect) => [effect]),
  phrase`${otherPlayer} ${several(deed, '(,|and|, and|then|, then)')}`.means((player, deeds) =>
    deeds.map((one, index) => one(index > 0 && player.startsWith('target') ? 'that-player' : player)),
  ),
  phrase`${handOf} (and|.|, then) you? choose a|an ${filter} (from it|from among them)? (.|, then|and) (they discard|that player discards|your opponent discards) (it|that card)`.means(
    (player, filter) =>
      isInField(filter) && !filter.controller
        ? [{ do: 'discard', player, youChoose: true, ...(isKindOfCard(filter) && { filter }) }]
        : undefined,
  ),
  phrase`look at your opponent's hand`.means(() => [{ do: 'reveal-hand', player: 'opponent' }]),
);
