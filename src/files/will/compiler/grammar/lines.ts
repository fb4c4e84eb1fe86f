/** A whole line of a card's text. */
import type { Ability } from '../../../../games/will/vocabulary/abilities.ts';
import type { Cost, Effect } from '../../../../games/will/vocabulary/effects.ts';
import type { Condition } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, optional, phrase, type Rule, series, several } from '../parsing.ts';
import { holds, merged, type Part } from '../parts.ts';
import { bound } from '../pronouns.ts';
import { activated, onlyIf, triggered } from './abilities.ts';
import { howMany } from './amounts.ts';
import { allOf } from './conditions.ts';
import { cost, payment } from './costs.ts';
import { keyword, parenthesised, qualifiedBarrier } from './keywords.ts';
import { text } from './sentences.ts';
import { continuous, discount, judgmentDiscount } from './statics.ts';
import { attribute, counter, number, willKind } from './symbols.ts';

const ownKeyword = anyOf<Part>(
  phrase`${keyword}`.means((one) => ({ keywords: [one] })),
  phrase`${qualifiedBarrier}`.means((barrierFrom) => ({ barrierFrom })),
);
export const keywords: Rule<Part> = anyOf(phrase`${several(ownKeyword, ',?')}`.means(merged));

const abilities = anyOf<Ability[]>(
  triggered,
  phrase`${activated}`.means((ability) => [ability]),
  phrase`${several(anyOf<Ability>(continuous, discount), '.')}`.means((list) => list),
);

const chantText = anyOf<Effect[]>(phrase`${text}`.means((effects) => bound(effects, {})));

export const judgmentCost: Rule<Cost> = phrase`[judgment]|[judgement]|[j-activate] :? ${cost}`.means((paid) => paid);

const rulerLine = anyOf<Part>(
  phrase`${judgmentCost}`.means((cost) => ({ judgment: { cost } })),
  phrase`${judgmentCost} .|: play this (ability|judgment process) only ${onlyIf}`.means((cost, test) => ({
    judgment: { cost, if: test },
  })),
  phrase`${judgmentCost} . ${judgmentDiscount}`.means((cost, less) => ({ judgment: { cost }, abilities: [less] })),
  phrase`[energize] ${several(willKind, '(,|or|, or)?')}`.means((energize) => ({ energize })),
);

const surcharge = phrase`${cost}`.means((paid) => (paid.rest || paid.self ? undefined : paid));
export const awakeningCost: Rule<Cost> = phrase`[awakening] ${surcharge} :`.means((paid) => paid);

/** A limit that is tested as an ability is played or triggers, and all the while for a continuous one. */
function only(test: Condition, list: readonly Ability[]): Ability[] {
  return list.map((ability) => ({ ...ability, if: allOf([test, ...(ability.if ? [ability.if] : [])]) }));
}

const AWAKENED: Condition = { test: 'awakened' };

const awakening = anyOf<Part>(
  phrase`[awakening] ${surcharge}`.means((awakening) => ({ awakening })),
  phrase`${awakeningCost} ${chantText}`.means((awakening, effects) => ({
    awakening,
    effects: [{ do: 'if', if: AWAKENED, effects }],
  })),
  phrase`${awakeningCost} ${triggered}`.means((awakening, list) =>
    list.every(({ when, card }) => when === 'enters' && !card)
      ? { awakening, abilities: only(AWAKENED, list) }
      : undefined,
  ),
);

/** Keywords that grant the rest of their line for as long as something holds. */
const gate = anyOf<Condition>(
  phrase`[seal] ${parenthesised(number)}`.means((min) => ({
    test: 'count',
    filter: { controller: 'you', type: ['stone'] },
    min,
  })),
  phrase`[null]`.means(() => ({ test: 'count', filter: { zone: 'hand', controller: 'you' }, max: 0 })),
);

const granted = anyOf<Ability[]>(
  phrase`${abilities}`.means((list) => (list.some(worksOutsideTheField) ? undefined : list)),
  phrase`${keywords}`.means(({ keywords: gain, barrierFrom }) =>
    gain?.includes('quickcast') || gain?.includes('remnant')
      ? undefined
      : [{ kind: 'continuous', ...(gain && { gain }), ...(barrierFrom && { barrierFrom }) }],
  ),
);

function worksOutsideTheField(ability: Ability): boolean {
  return 'from' in ability || holds(ability, (key, value) => key === 'on' && value === 'self');
}

const stoneType = phrase`a? ${anyOf(attribute, phrase`dark`.is('darkness'))} magic stone`.means((one) => one);
const ENTERS = '(enters the field|enters your field|enters a field|comes into your field)';

const playing = anyOf<Part>(
  phrase`as an additional cost to play this card , ${payment}`.means((paid) =>
    paid.self ? undefined : { extraCost: paid },
  ),
  phrase`(play this card|you can play this card|you may play this card) only ${onlyIf}`.means((playIf) => ({ playIf })),
  oneOf<Part>({
    'this card cannot be canceled|cancelled': { keywords: ['cannot-be-cancelled'] },
    [`this card ${ENTERS} rested`]: { keywords: ['enters-rested'] },
  }),
  phrase`this card enters the|your field with ${howMany} ${counter} on it`.means((count, counter) => ({
    entersWith: { counter, count },
  })),
);

/** As its reminder spells it out. */
const limit = phrase`[limit] ${number}`.means(
  (count): Part => ({
    entersWith: { counter: 'limit', count },
    abilities: (['attacks', 'blocks'] as const).map((when) => ({
      kind: 'triggered',
      when,
      effects: [{ do: 'remove-counters', card: 'self', counter: 'limit' }],
    })),
  }),
);

export const line: Rule<Part> = anyOf<Part>(
  keywords,
  rulerLine,
  awakening,
  playing,
  phrase`${optional(keywords, {})} ${limit}`.means((before, part) => ({ ...before, ...part })),
  phrase`${abilities}`.means((abilities) => ({ abilities })),
  phrase`${chantText}`.means((effects) => ({ effects })),
  phrase`${gate} -|:? ${granted}`.means((test, list) => ({ abilities: only(test, list) })),
  phrase`treat this card as ${series(stoneType, 'and')}`.means((attributes) => ({ attributes })),
);
