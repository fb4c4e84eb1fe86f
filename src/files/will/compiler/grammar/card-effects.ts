/** Effects on cards, and damage. */
import type { Change, Effect } from '../../../../games/will/vocabulary/effects.ts';
import type { Amount, Cards, Subject } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, optional, phrase, type Rule, series } from '../parsing.ts';
import { speaksOfEarlierCard } from '../pronouns.ts';
import { scaled } from '../rewriting.ts';
import { howMany, measure, multipliedBy, points } from './amounts.ts';
import { change, duration, prevention } from './changes.ts';
import { both, group, isInField } from './filters.ts';
import { mention } from './mentions.ts';
import { ownersPlace, type Placing, yourPlace } from './places.ts';
import { affected, cards, fieldCards, filterOf, some, target, victim } from './subjects.ts';
import { counter, number } from './symbols.ts';

const verb = oneOf({ destroy: 'destroy', rest: 'rest', recover: 'recover', 'remove all damage from': 'heal' });

function isYours(card: Cards): boolean {
  const filter = filterOf(card);
  return card === 'self' || (filter?.controller === 'you' && !isInField(filter));
}

function moved(card: Cards, placing: Placing): Effect[] | undefined {
  const filter = filterOf(card);
  // A card that "a resonator you control" names is in the field already: the text has left out where it comes from.
  if (filter?.ability || (placing.to === 'field' && filter && isInField(filter))) return undefined;
  return [{ do: 'move', card, ...placing }];
}

const moves = anyOf<Effect[]>(
  phrase`put|return ${cards} ${ownersPlace}`.means(moved),
  phrase`put|return ${cards} ${yourPlace}`.means((card, placing) => (isYours(card) ? moved(card, placing) : undefined)),
  phrase`remove ${cards} from the game`.means((card) => moved(card, { to: 'removed' })),
  phrase`shuffle ${cards} into (its owner's|their owner's|their owners') main? deck|decks`.means((card) =>
    moved(card, { to: 'shuffle' }),
  ),
  phrase`shuffle ${cards} into your main? deck`.means((card) =>
    isYours(card) ? moved(card, { to: 'shuffle' }) : undefined,
  ),
);

/** The grammar writes `it` for any dealer but this card, and first aims at one that is a target. */
const dealer = anyOf<{ before: Effect[]; by?: 'it' | 'that-card' | 'host' }>(
  phrase`${mention}`.means((by) => (by === 'other-card' ? undefined : { before: [], ...(by !== 'self' && { by }) })),
  phrase`${target}`.means((card) => (filterOf(card)?.zone ? undefined : { before: [{ do: 'aim', card }], by: 'it' })),
);

const victims = anyOf<Subject[]>(
  series(victim, 'and to?'),
  phrase`each player and ${group}`.means((all) => (isInField(all) ? ['each-player', { all }] : undefined)),
  phrase`your opponent and each ${group} they control`.means((filter) => {
    const all = isInField(filter) ? both(filter, { controller: 'opponent' }) : undefined;
    return all && ['opponent', { all }];
  }),
);
const hits = (to: Subject[], amount: Amount): { to: Subject; amount: Amount }[] =>
  to.map((one) => ({ to: one, amount }));

const blow = anyOf(
  phrase`${points} damage to ${victims}`.means((amount, to) => hits(to, amount)),
  phrase`${number} damage ${multipliedBy} to ${victim}`.means((times, each, to) => hits([to], scaled(each, times))),
  phrase`damage equal to ${measure} to ${victim}`.means((amount, to) => hits([to], amount)),
  // In "damage to target resonator equal to its ATK", nothing says whose ATK it is.
  phrase`damage to ${victim} equal to ${measure}`.means((to, amount) =>
    typeof to === 'object' && speaksOfEarlierCard(amount) ? undefined : hits([to], amount),
  ),
);

const damage = phrase`${dealer} deals ${series(blow, 'and')}`.means(({ before, by }, blows): Effect[] | undefined => {
  const all = blows.flat();
  if (by && by !== 'it' && all.length > 1) return undefined;
  return [...before, ...all.map((hit): Effect => ({ do: 'damage', ...hit, ...(by && { by }) }))];
});

/** Such a change to "all" would reach cards that come later, as the rules' lasting changes do not. */
function changesTheRules({ gain = [], prevent }: Change): boolean {
  return prevent !== undefined || gain.some((quality) => quality.startsWith('cannot'));
}

function modified(
  card: Subject,
  change: Change,
  until: 'battle' | 'turn' | 'your-next-turn' | 'always',
): Effect[] | undefined {
  if (typeof card === 'object' && 'all' in card && changesTheRules(change)) return undefined;
  return [{ do: 'modify', card, ...change, ...(until !== 'turn' && { until }) }];
}

const counters = phrase`${howMany} ${counter}`.means((count, counter) => ({ counter, ...(count !== 1 && { count }) }));
const each = optional(phrase`each`.is(true), false);

export const cardEffect: Rule<Effect[]> = anyOf<Effect[]>(
  moves,
  damage,
  phrase`${verb} ${series(fieldCards, 'and')}`.means((kind, list) => list.map((card) => ({ do: kind, card }))),
  phrase`banish this card`.is([{ do: 'banish', card: 'self' }] as Effect[]),
  phrase`its controller banishes it`.is([{ do: 'banish', card: 'it' }] as Effect[]),
  phrase`banish ${oneOf({ 'it|them': 'it', 'that card|resonator|token': 'that-card' })}`.means((card) => [
    { do: 'banish', card },
  ]),
  phrase`you? banish ${some}`.means(({ filter: { controller = 'you', ...filter }, ...many }) => {
    const choose = controller === 'you' && isInField(filter) ? both(filter, { controller }) : undefined;
    return choose && [{ do: 'banish', card: { choose, ...many } }];
  }),
  phrase`cancel ${cards}`.means((card) => cancelled(card)),
  phrase`${affected} ${each} ${change} ${duration}`.means((card, _each, what, until) => modified(card, what, until)),
  phrase`${duration} , ${affected} ${change}`.means((until, card, what) => modified(card, what, until)),
  phrase`${prevention} ${victim} ${duration}`.means((what, card, until) => modified(card, what, until)),
  phrase`prevent the next ${points} damage that would be dealt to ${victim} ${duration}`.means((amount, to, until) =>
    until === 'turn' ? [{ do: 'shield', to, amount }] : undefined,
  ),
  phrase`put ${counters} on ${fieldCards}`.means((what, card) => [{ do: 'add-counters', card, ...what }]),
  phrase`remove ${counters} from ${fieldCards}`.means((what, card) => [{ do: 'remove-counters', card, ...what }]),
  phrase`${fieldCards} (doesn't|don't|does not|do not) recover during (its controller's|their controller's|their controllers') next recovery phase`.means(
    (card) => [{ do: 'freeze', card }],
  ),
  phrase`gain control of ${fieldCards} ${duration}`.means((card, until) =>
    until === 'turn' || until === 'always' ? [{ do: 'control', card, until }] : undefined,
  ),
  phrase`${fieldCards} and ${fieldCards} deal damage equal to their atk to each other`.means((card, other) =>
    [card, other].every(isOneCard) ? [{ do: 'fight', card, with: other }] : undefined,
  ),
);

function isOneCard(card: Cards): boolean {
  return typeof card === 'string' || ('target' in card && !card.count);
}

/** Only what is in the chase can be cancelled, so "cancel target chant" needs no "spell". */
function cancelled(card: Cards): Effect[] | undefined {
  if (typeof card === 'string') return card === 'it' || card === 'that-card' ? [{ do: 'cancel', card }] : undefined;
  if (!('target' in card) || (card.target.zone ?? 'chase') !== 'chase') return undefined;
  return [{ do: 'cancel', card: { ...card, target: { ...card.target, zone: 'chase' } } }];
}
