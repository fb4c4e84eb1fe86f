/** What follows "if" or "as long as". */
import type { Amount, Condition, Filter } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, phrase, type Rule, series } from '../parsing.ts';
import { counterHolder, measure } from './amounts.ts';
import { both, group, isInField, names, oneCard, state } from './filters.ts';
import { keyword } from './keywords.ts';
import { mention } from './mentions.ts';
import { attribute, counter, number } from './symbols.ts';

type Bounds = { min?: number; max?: number };

const bounds = anyOf<Bounds>(
  phrase`${number} or more|greater`.means((min) => ({ min })),
  phrase`at least ${number}`.means((min) => ({ min })),
  phrase`${number} or less|fewer`.means((max) => ({ max })),
  phrase`no`.is({ max: 0 }),
);

type Count = Extract<Condition, { test: 'count' }>;

const cards = anyOf<Count>(
  phrase`${oneCard}`.means((filter) => ({ test: 'count', filter })),
  phrase`${bounds} ${group}`.means((within, filter) => ({ test: 'count', filter, ...within })),
);

function controlled(controller: 'you' | 'opponent', count: Count): Count | undefined {
  const filter = isInField(count.filter) ? both(count.filter, { controller }) : undefined;
  return filter && { ...count, filter };
}

const controller = oneOf({ 'you control': 'you', 'your|an opponent controls': 'opponent' });
const nonController = oneOf({ "you (don't|do not) control": 'you', "your opponent doesn't control": 'opponent' });
const side = oneOf({ you: 'you', 'your opponent': 'opponent' });
const anyCard = anyOf(
  oneCard,
  phrase`any ${group}`.means((filter) => filter),
);

const rulerType = oneOf<NonNullable<Filter['type']>>({
  'j/ruler': ['ruler', 'j-ruler'],
  ruler: ['ruler'],
  'j-ruler': ['j-ruler'],
});

const description = anyOf<Filter>(
  phrase`${state}`.means((state) => ({ state })),
  phrase`${series(attribute, 'or')}`.means((attribute) => ({ attribute, notType: ['stone'] })),
  phrase`${oneCard}`.means((filter) => (isInField(filter) && !filter.other ? filter : undefined)),
);

const within = (amount: Amount, limits: Bounds): Condition => ({ test: 'amount', amount, ...limits });
const someCounters = anyOf<Bounds>(bounds, phrase`a|an`.is({ min: 1 }));

const simple = anyOf<Condition>(
  phrase`${controller} ${series(cards, 'and')}`.means((whose, counts) => {
    // "An Elf and a Wizard" may or may not be met by one card that is both, but two names never are.
    if (counts.length > 1 && !counts.every(({ filter }) => filter.name)) return undefined;
    const each = counts.map((count) => controlled(whose, count));
    return each.every((one) => one !== undefined) ? allOf(each) : undefined;
  }),
  phrase`${nonController} ${anyCard}`.means((whose, filter) => controlled(whose, { test: 'count', filter, max: 0 })),
  phrase`(there is|there are|there's) ${cards}`.means((count) => count),
  phrase`you have ${cards}`.means((count) =>
    count.filter.zone && count.filter.controller === 'you' ? count : undefined,
  ),
  phrase`your opponent has ${bounds} card|cards in their? hand`.means((limits) => ({
    test: 'count',
    filter: { zone: 'hand', controller: 'opponent' },
    ...limits,
  })),
  phrase`(there is|there are|there's) ${someCounters} ${counter} on ${counterHolder}`.means((limits, counter, of) =>
    within({ per: 'counter', counter, of }, limits),
  ),
  phrase`${counterHolder} has ${someCounters} ${counter} on it`.means((of, limits, counter) =>
    within({ per: 'counter', counter, of }, limits),
  ),
  phrase`${measure} is ${bounds}`.means(within),
  phrase`${side} have|has ${bounds} life`.means((of, limits) => within({ per: 'life', of }, limits)),
  phrase`${side} have|has? played ${bounds} cards|spells this turn`.means((of, limits) =>
    within({ per: 'played', of }, limits),
  ),
  phrase`your ${rulerType} is ${anyOf(
    phrase`${names}`.means((name): Filter => ({ name })),
    description,
  )}`.means((type, what) => {
    const filter = both({ controller: 'you', type }, what);
    return filter && { test: 'count', filter };
  }),
  phrase`${mention} is|was ${description}`.means((card, filter) => ({ test: 'fits', card, filter })),
  phrase`it's ${description}`.means((filter) => ({ test: 'fits', card: 'it', filter })),
  phrase`${mention} has ${keyword}`.means((card, one) => ({ test: 'fits', card, filter: { keyword: [one] } })),
  oneOf<Condition>({
    "(it's|it is) your turn": { test: 'turn', of: 'you' },
    "(it's|it is) (not your|your opponent's) turn": { test: 'turn', of: 'opponent' },
    'this card was|is awakened': { test: 'awakened' },
  }),
);

export function allOf(conditions: readonly Condition[]): Condition | undefined {
  return conditions.length > 1 ? { test: 'all', of: [...conditions] } : conditions[0];
}

export const condition: Rule<Condition> = anyOf<Condition>(
  simple,
  phrase`${simple} and if? ${simple}`.means((one, other) => allOf([one, other])),
  phrase`${simple} or if? ${simple}`.means((one, other) => ({ test: 'any', of: [one, other] })),
);

export const during: Rule<Condition> = oneOf<Condition>({
  'during your turn': { test: 'turn', of: 'you' },
  "during your opponent's turn": { test: 'turn', of: 'opponent' },
});
