/** The cards and players that an effect acts on. */
import type { Cards, Filter, PlayerWord, Subject } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, phrase, type Rule } from '../parsing.ts';
import { both, filter, group, oneCard } from './filters.ts';
import { mention } from './mentions.ts';
import { number } from './symbols.ts';

export type HowMany = { count?: number | 'x'; upTo?: true };
const MOST_CHOSEN = 20;

const counting = (count: number | 'x'): HowMany => (count === 1 ? {} : { count });
const size = anyOf<number | 'x'>(number, phrase`x`.is('x'));

const howMany = anyOf<HowMany>(
  phrase`${size}`.means(counting),
  phrase`up to ${size}`.means((count) => ({ ...counting(count), upTo: true })),
  phrase`any number of`.is({ count: MOST_CHOSEN, upTo: true }),
);

/** "A resonator", "up to two Elves". */
export const some: Rule<HowMany & { filter: Filter }> = anyOf(
  phrase`${oneCard}`.means((filter) => ({ filter })),
  phrase`${howMany} ${filter}`.means((many, filter) => ({ filter, ...many })),
);

const targeted = anyOf<Filter>(
  phrase`a? target ${filter}`.means((one) => one),
  phrase`(another|other) target ${filter}`.means((one) => both(one, { other: true })),
  phrase`target another ${filter}`.means((one) => both(one, { other: true })),
);

export const target: Rule<Cards> = anyOf<Cards>(
  phrase`${targeted}`.means((target) => (target.zone === 'hand' ? undefined : { target })),
  phrase`${howMany} ${targeted}`.means((many, target) => (target.zone === 'hand' ? undefined : { target, ...many })),
);

export const cards: Rule<Cards> = anyOf<Cards>(
  mention,
  target,
  phrase`all|each the? ${group}`.means((all) => ({ all })),
  // A choice must say where it is made, or "a card" could be any card of the game.
  phrase`${some}`.means(({ filter, ...many }) => (filter.controller ? { choose: filter, ...many } : undefined)),
  oneOf<Cards>({
    'your j/ruler': 'ruler',
    'your ruler': { all: { controller: 'you', type: ['ruler'] } },
    'your j-ruler': { all: { controller: 'you', type: ['j-ruler'] } },
  }),
);

/** "Resonators you control", with no "all". */
const everyOne: Rule<Cards> = (input, at) => {
  const isPlural = (end: number): boolean =>
    input.tokens
      .slice(at, end)
      .some((word) => /(?:s|men)$/.test(word) && !/^(?:controls|darkness|less|this|its)$/.test(word));
  return group(input, at).flatMap(({ value, end }) =>
    isPlural(end) || input.tokens[end] === 'gain' ? { value: { all: value }, end } : [],
  );
};

export function filterOf(subject: Subject): Filter | undefined {
  if (typeof subject === 'string' || 'top' in subject) return undefined;
  return 'target' in subject ? subject.target : 'all' in subject ? subject.all : subject.choose;
}

function inField(rule: Rule<Cards>): Rule<Cards> {
  return anyOf(phrase`${rule}`.means((subject) => (filterOf(subject)?.zone ? undefined : subject)));
}

export const fieldCards: Rule<Cards> = inField(cards);
/** What can stand before "gains" or "cannot". */
export const affected: Rule<Cards> = inField(anyOf(cards, everyOne));

export const otherPlayer: Rule<PlayerWord> = oneOf<PlayerWord>({
  'your|each opponent': 'opponent',
  'each player': 'each-player',
  'target player': 'target-player',
  'target opponent': 'target-opponent',
  'that player': 'that-player',
  "(its|that resonator's|that j/resonator's|that spell's|that card's) controller": 'its-controller',
});

export const player: Rule<PlayerWord> = anyOf<PlayerWord>(phrase`you`.is('you'), otherPlayer);

const playerKind = oneOf({ player: 'player', opponent: 'opponent' });

/** What damage can be dealt to. */
export const victim: Rule<Subject> = anyOf<Subject>(
  affected,
  player,
  phrase`target ${playerKind} or target? ${filter}`.means((or, target) => (target.zone ? undefined : { target, or })),
  phrase`target ${filter} or target? ${playerKind}`.means((target, or) => (target.zone ? undefined : { target, or })),
);
