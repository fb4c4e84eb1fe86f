/** Numbers that a text works out, such as "the number of Elves you control". */
import type { Amount, CardWord } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, phrase, type Rule } from '../parsing.ts';
import { group } from './filters.ts';
import { mention, owner } from './mentions.ts';
import { counter, number, quantity } from './symbols.ts';

export type Measure = Exclude<Amount, number>;

const x = oneOf<Amount>({ x: { per: 'x' }, x00: { per: 'x', times: 100 } });
const thatMuch = phrase`that much`.is({ per: 'that-much' });

/** Of damage or life. */
export const points: Rule<Amount> = anyOf<Amount>(number, x, thatMuch);
/** Of cards, counters or tokens. */
export const howMany: Rule<Amount> = anyOf<Amount>(quantity, x);

export const counterHolder: Rule<CardWord | 'ruler'> = anyOf(mention, phrase`your j/ruler`.is('ruler'));
const figure = oneOf({ atk: 'atk', def: 'def', 'total cost': 'cost' });

/** What follows "for each" or "the number of". */
export const counted: Rule<Measure> = anyOf<Measure>(
  // Without a place, "for each card" is not a count of the field.
  phrase`${group}`.means((filter) =>
    filter.type || filter.controller || filter.race ? { per: 'card', filter } : undefined,
  ),
  phrase`${counter} on ${counterHolder}`.means((counter, of) => ({ per: 'counter', counter, of })),
  phrase`card|cards you played this turn`.is({ per: 'played', of: 'you' }),
);

export const measure: Rule<Measure> = anyOf<Measure>(
  phrase`the number of ${counted}`.means((amount) => amount),
  phrase`${owner} ${figure}`.means((of, per) => ({ per, of })),
  phrase`the ${figure} of ${mention}`.means((per, of) => ({ per, of })),
  oneOf<Measure>({ 'your life': { per: 'life', of: 'you' }, "your opponent's life": { per: 'life', of: 'opponent' } }),
);

export const forEach: Rule<Measure> = phrase`for each ${counted}`.means((amount) => amount);
export const multipliedBy: Rule<Measure> = phrase`multiplied by ${anyOf(measure, phrase`x`.is({ per: 'x' }))}`.means(
  (amount) => amount,
);
export const whereX: Rule<Measure> = phrase`,? where x is (equal to)? ${measure}`.means((amount) => amount);
