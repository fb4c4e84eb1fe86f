/** What is paid to play an ability. */
import type { Activated } from '../../../../games/will/vocabulary/abilities.ts';
import type { Cost } from '../../../../games/will/vocabulary/effects.ts';
import type { Filter } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, optional, phrase, type Rule, several, token } from '../parsing.ts';
import { merged } from '../parts.ts';
import { filter, oneCard } from './filters.ts';
import { counter, number, quantity, quoted, will } from './symbols.ts';

type Some = { filter: Filter; count: number };

const some = anyOf<Some>(
  phrase`${oneCard}`.means((filter) => ({ filter, count: 1 })),
  phrase`${number} ${filter}`.means((count, filter) => ({ filter, count })),
);

/** Only one's own cards pay, and only from the given zones. */
function cardCost(how: NonNullable<Cost['cards']>['how'], some: Some, zones: Filter['zone'][]): Cost | undefined {
  const { controller, ...filter } = some.filter;
  const mustSayWhose = how !== 'banish' && how !== 'discard';
  if (controller === 'opponent' || (mustSayWhose && !controller) || !zones.includes(filter.zone)) return undefined;
  return {
    cards: { how, ...(Object.keys(filter).length > 0 && { filter }), ...(some.count !== 1 && { count: some.count }) },
  };
}

const counterHolder = oneOf<{ from?: 'ruler' }>({ 'this card': {}, 'your j/ruler': { from: 'ruler' } });
const willCost = phrase`${will}`.means((will): Cost => (will === 0 ? {} : { will }));

/** A cost that begins with a verb, and so can follow "you may". */
export const payment: Rule<Cost> = anyOf<Cost>(
  phrase`pay|pays ${willCost}`.means((cost) => cost),
  phrase`pay|pays ${number} life`.means((life) => ({ life })),
  phrase`banish this card`.is({ self: 'banish' }),
  phrase`banish|banishes ${some}`.means((cards) => cardCost('banish', cards, [undefined])),
  phrase`discard|discards ${some}`.means((cards) => cardCost('discard', cards, [undefined, 'hand'])),
  phrase`rest ${some}`.means((cards) => cardCost('rest', cards, [undefined])),
  phrase`remove ${some} from the game`.means((cards) => cardCost('remove', cards, [undefined, 'graveyard', 'hand'])),
  phrase`return ${some} to (its owner's hand|their owner's hand|their owners' hands|your hand)`.means((cards) =>
    cardCost('return', cards, [undefined]),
  ),
  phrase`remove ${quantity} ${counter} from ${counterHolder}`.means((count, counter, holder) => ({
    counters: { counter, count, ...holder },
  })),
);

const costPart = anyOf<Cost>(
  payment,
  willCost,
  oneOf<Cost>({
    '{rest}': { rest: true },
    'remove this card from the game': { self: 'remove' },
    "return this card to (its owner's|your) hand": { self: 'return' },
  }),
);

export const cost: Rule<Cost> = phrase`${several(costPart, '(,|and|, and)?')}`.means(merged);

type Activation = Pick<Activated, 'cost' | 'from' | 'once'>;

const fromElsewhere = oneOf<Activation>({
  'discard this card': { cost: { self: 'discard' }, from: 'hand' },
  'remove this card in|from your hand from the game': { cost: { self: 'remove' }, from: 'hand' },
  'remove this card in|from your graveyard from the game': { cost: { self: 'remove' }, from: 'graveyard' },
});

const sign = token((text) => (/^[<>]$/.test(text) ? text : undefined));
const title = anyOf<unknown>(
  quoted,
  token((text) => (text.startsWith('[') ? text : undefined)),
  phrase`${sign} ${several(token((text) => (/^[\p{L},!]/u.test(text) ? text : undefined)))} ${sign}`.is(true),
);

/** All that stands before an activated ability's colon, and the colon. */
export const activation: Rule<Activation> = anyOf<Activation>(
  phrase`${cost} :`.means((cost) => ({ cost })),
  phrase`${optional(
    phrase`${cost} ,`.means((paid) => paid),
    {},
  )} ${fromElsewhere} :`.means(alsoPaying),
  phrase`[inheritance] ${cost} :`.means((paid) => alsoPaying(paid, { cost: { self: 'discard' }, from: 'hand' })),
  phrase`god's art ${title} -? ${cost} :`.means((_title, cost) => ({ cost, once: 'game' })),
);

function alsoPaying(paid: Cost, activation: Activation): Activation | undefined {
  const cost = merged([paid, activation.cost]);
  return cost && !cost.rest ? { ...activation, cost } : undefined;
}
