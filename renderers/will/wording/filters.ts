/** A filter as a phrase, such as "target Elf resonator you control (cost 2 or less)". */
import type { Amount, Filter, Range } from '../../../src/games/will/vocabulary/subjects.ts';
import type { Words } from '../../../src/text/words.ts';
import { either, keywordName, raceName, say } from './terms.ts';

/** The part that a phrase plays in its sentence, for a language that declines its nouns. */
export type Case = 'subject' | 'object' | 'to' | 'of';

export interface Determiner {
  which: 'one' | 'any' | 'each' | 'target' | 'bare';
  count?: number | string;
  upTo?: boolean;
}

export function filterText(filter: Filter, determiner: Determiner, part: Case, words: Words): string {
  const { which, count = 1, upTo } = determiner;
  const number = which === 'bare' || count !== 1 ? 'many' : 'one';
  const nouns = nounsOf(filter);
  const noun = either(
    nouns.map((each) => words.text(`will-noun-${each}`, { form: part, number })),
    words,
  );
  const described = adjectivesOf(filter, words).reduce(
    (phrase, adjective) => say(words, 'described', { noun: phrase, adjective }),
    noun,
  );
  const gender = words.text(`will-noun-${nouns[0]}.gender`);
  const counted = say(
    words,
    number === 'one' ? `one.${which}` : `many.${which === 'bare' || which === 'target' ? which : 'some'}`,
    {
      gender,
      form: part,
      noun: described,
      count: upTo && number === 'many' ? say(words, 'up-to', { count }) : count,
    },
  );
  const limits = [...limitsOf(filter, words), ...(upTo && number === 'one' ? [say(words, 'or-none')] : [])];
  return [
    counted,
    placeOf(filter, words),
    filter.other && say(words, 'but-this'),
    limits.length > 0 && `(${limits.join(', ')})`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function rangeText({ min, max }: Range, words: Words): string {
  const [least, most] = [min, max].map((limit) =>
    limit === 'x' ? 'X' : typeof limit === 'object' ? measureText(limit, words) : limit,
  );
  if (least === undefined)
    return most === undefined ? say(words, 'at-least', { least: 1 }) : say(words, 'at-most', { most });
  if (most === undefined) return say(words, 'at-least', { least });
  return least === most ? String(least) : `${least}–${most}`;
}

export function measureText(amount: Amount, words: Words): string {
  if (typeof amount === 'number') return String(amount);
  const measure = unitText(amount, words);
  return (amount.times ?? 1) === 1 ? measure : `${amount.times} × ${measure}`;
}

function unitText(amount: Exclude<Amount, number>, words: Words): string {
  if (amount.per === 'card')
    return say(words, 'per.card', { cards: filterText(amount.filter, { which: 'bare' }, 'of', words) });
  if (!('of' in amount)) return say(words, `per.${amount.per}`);
  if (amount.per === 'life' || amount.per === 'played') return say(words, `per.${amount.per}`, { who: amount.of });
  const counter = amount.per === 'counter' ? amount.counter : '';
  return say(words, `per.${amount.per}`, { card: say(words, `card.${amount.of}`, { form: 'of' }), counter });
}

function nounsOf({ type = [], ability, zone }: Filter): string[] {
  if (ability) return ['ability'];
  if (type.length === 0) return [zone === 'chase' ? 'spell' : 'card'];
  const isUnit = type.includes('resonator') && type.includes('j-ruler');
  return isUnit ? ['unit', ...type.filter((each) => each !== 'resonator' && each !== 'j-ruler')] : type;
}

/** The nearest to the noun first. */
function adjectivesOf(filter: Filter, words: Words): string[] {
  const { race, attribute, state } = filter;
  return [
    race?.map((each) => say(words, 'of-race', { race: raceName(each, words) })),
    attribute?.map((each) => words.text(`will-attribute-${each}.adjective`)),
    state && [say(words, `state.${state}`)],
  ].flatMap((names) => (names ? [either(names, words)] : []));
}

function placeOf({ zone = 'field', controller }: Filter, words: Words): string | undefined {
  if (zone === 'field' || zone === 'chase') return controller && say(words, `controlled.${controller}`);
  return say(words, `in.${zone}`, { whose: controller ?? 'any' });
}

function limitsOf(filter: Filter, words: Words): string[] {
  const keywords = (list: Filter['keyword']): string[] => list?.map((each) => keywordName(each, words)) ?? [];
  const having = (has: boolean | undefined, what: string): string[] =>
    has === undefined ? [] : [has ? say(words, what) : say(words, 'not', { what: say(words, what) })];
  const excluded = [
    ...(filter.notType ?? []).map((each) => words.text(`will-type-${each}`)),
    ...(filter.notName ?? []).map((text) => say(words, 'quoted', { text })),
    ...(filter.notRace ?? []).map((each) => raceName(each, words)),
    ...(filter.notAttribute ?? []).map((each) => words.text(`will-attribute-${each}`)),
  ];
  return [
    ...(filter.ability && filter.ability !== 'any' ? [say(words, filter.ability)] : []),
    ...(filter.name ? [say(words, 'named', { name: either(filter.name, words) })] : []),
    ...(filter.nameHas ? [say(words, 'name-has', { name: filter.nameHas })] : []),
    ...(['cost', 'atk', 'def'] as const).flatMap((figure) =>
      filter[figure] ? [`${say(words, `figure.${figure}`)} ${rangeText(filter[figure], words)}`] : [],
    ),
    ...(filter.keyword ? [say(words, 'with', { what: either(keywords(filter.keyword), words) })] : []),
    ...keywords(filter.notKeyword).map((what) => say(words, 'without', { what })),
    ...(filter.counter ? [say(words, 'with-counter', { counter: filter.counter })] : []),
    ...having(filter.token, 'is-token'),
    ...having(filter.special, 'is-special'),
    ...excluded.map((what) => say(words, 'not', { what })),
  ];
}
