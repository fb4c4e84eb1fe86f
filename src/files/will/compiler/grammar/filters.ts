/** Descriptions of cards, such as "other fire resonators you control with total cost 2 or less". */
import type { Filter, Range } from '../../../../games/will/vocabulary/subjects.ts';
import { ATTRIBUTES, CARD_TYPES } from '../../../../games/will/vocabulary/terms.ts';
import { anyOf, oneOf, optional, phrase, type Rule, series, several } from '../parsing.ts';
import { merged } from '../parts.ts';
import { keyword } from './keywords.ts';
import { attribute, cardName, counter, number, quoted, race } from './symbols.ts';

const OR = 'or|and/or';

const cardType = oneOf<NonNullable<Filter['type']>>({
  'resonator|resonators': ['resonator'],
  'j/resonator|j/resonators': ['resonator', 'j-ruler'],
  'j-ruler|j-rulers': ['j-ruler'],
  'j/ruler|j/rulers': ['ruler', 'j-ruler'],
  'ruler|rulers': ['ruler'],
  'chant|chants': ['chant'],
  'addition|additions': ['addition'],
  'regalia|regalias': ['regalia'],
  'magic stone|stones': ['stone'],
});

export const state: Rule<NonNullable<Filter['state']>> = oneOf({
  rested: 'rested',
  recovered: 'recovered',
  attacking: 'attacking',
  blocking: 'blocking',
  'attacking or blocking': 'battling',
  damaged: 'damaged',
});

const exclusion = anyOf<Filter>(
  phrase`non- ${cardType}`.means((notType) => ({ notType })),
  phrase`non- ${attribute}`.means((one) => ({ notAttribute: [one] })),
  phrase`non- ${race}`.means((one) => ({ notRace: [one] })),
  oneOf<Filter>({ 'non- token': { token: false }, 'non- special': { special: false } }),
);

const adjective = anyOf<Filter>(
  exclusion,
  oneOf<Filter>({ other: { other: true }, special: { special: true }, basic: { special: false } }),
  phrase`${state}`.means((state) => ({ state })),
  phrase`${series(attribute, OR)}`.means((attribute) => ({ attribute })),
);

const races = phrase`${series(race, OR)}`.means((race): Filter => ({ race }));

const noun = anyOf<Filter>(
  phrase`${cardType} card|cards?`.means((type) => ({ type })),
  phrase`${cardType} spell|spells`.means((type) => ({ zone: 'chase', type })),
  oneOf<Filter>({
    'card|cards': {},
    'entity|entities': { zone: 'field' },
    'spell|spells': { zone: 'chase' },
    'summon spell|spells': { zone: 'chase', type: ['resonator'] },
    'resonator token|tokens': { type: ['resonator'], token: true },
    '(activate or automatic|automatic or activate) ability': { zone: 'chase', ability: 'any' },
    'token|tokens': { token: true },
    'automatic ability': { zone: 'chase', ability: 'triggered' },
    'activate|[activate] ability': { zone: 'chase', ability: 'activated' },
  }),
);

const head = anyOf<Filter>(noun, races, phrase`${races} ${noun}`.means(both));

const limit = anyOf<number | 'x'>(number, phrase`x`.is('x'));

const range: Rule<Range> = anyOf<Range>(
  phrase`${limit} or less|fewer`.means((max) => ({ max })),
  phrase`${limit} or more|greater`.means((min) => ({ min })),
);

const exactly = phrase`${limit}`.means((value): Range => ({ min: value, max: value }));
const figure = oneOf({ atk: 'atk', def: 'def' });

export const names: Rule<string[]> = phrase`${series(cardName, 'or')}`.means((list) => list.flat());

export const place: Rule<Filter> = oneOf<Filter>({
  'you control': { controller: 'you' },
  "(your opponent controls|your opponents control|an opponent controls|you don't control)": { controller: 'opponent' },
  'in the|a field': { zone: 'field' },
  'in your field': { zone: 'field', controller: 'you' },
  'in|from your graveyard': { zone: 'graveyard', controller: 'you' },
  "in|from your opponent's graveyard": { zone: 'graveyard', controller: 'opponent' },
  'in|from (a graveyard|any graveyard|all graveyards)': { zone: 'graveyard' },
  'in|from your hand': { zone: 'hand', controller: 'you' },
  "in your opponent's hand": { zone: 'hand', controller: 'opponent' },
  'in|from your removed area': { zone: 'removed', controller: 'you' },
  "in your opponent's removed area": { zone: 'removed', controller: 'opponent' },
});

const totalCost = phrase`with a? total cost of? ${anyOf(range, exactly)}`.means((cost): Filter => ({ cost }));

const qualifier = anyOf<Filter>(
  place,
  totalCost,
  phrase`with ${figure} ${range}`.means((which, within) => ({ [which]: within })),
  phrase`with ${range} ${figure}`.means((within, which) => ({ [which]: within })),
  phrase`with ${series(keyword, 'or')}`.means((keyword) => ({ keyword })),
  phrase`without ${keyword}`.means((one) => ({ notKeyword: [one] })),
  phrase`with no attribute`.means(() => ({ notAttribute: [...ATTRIBUTES] })),
  phrase`with (a|an|one or more) ${counter} on it|them`.means((counter) => ({ counter })),
  phrase`named ${names}`.means((name) => ({ name })),
  phrase`not named ${names}`.means((notName) => ({ notName })),
  phrase`with ${quoted} in its|their name|names`.means((nameHas) => ({ nameHas })),
  phrase`other than this card`.is({ other: true }),
);

const many = (rule: Rule<Filter>, between = ''): Rule<Filter[]> =>
  optional(several(rule, between), []) as Rule<Filter[]>;

/** In "fire resonator or addition with [Flying]" nothing says how far each word reaches, so a list takes few. */
function typesJoinedBy(joiner: string): Rule<Filter> {
  return phrase`${series(cardType, joiner)} ${many(anyOf(place, totalCost))}`.means((types, after) =>
    types.length > 1 ? described([{ type: [...new Set(types.flat())] }, ...after]) : undefined,
  );
}

export const filter: Rule<Filter> = anyOf<Filter>(
  phrase`${many(adjective, ',?')} ${head} ${many(qualifier)}`.means((before, what, after) =>
    described([...before, what, ...after]),
  ),
  phrase`${names} ${optional(place, {})}`.means((name, where) => described([{ name }, where])),
  typesJoinedBy(OR),
);

/** After "all", "resonators and additions" means either. */
export const group: Rule<Filter> = anyOf(filter, typesJoinedBy('and'));

/** "A resonator", "another resonator". */
export const oneCard: Rule<Filter> = anyOf<Filter>(
  phrase`a|an ${filter}`.means((one) => one),
  phrase`another ${filter}`.means((one) => both(one, { other: true })),
  phrase`${names}`.means((name) => described([{ name }])),
);

export function both(one: Filter, other: Filter): Filter | undefined {
  return merged([one, other]);
}

export function isInField({ zone }: Filter): boolean {
  return zone === undefined;
}

function described(parts: readonly Filter[]): Filter | undefined {
  const whole = merged(parts);
  if (!whole) return undefined;
  if (whole.zone === 'field') delete whole.zone;
  if (!isInField(whole) && (whole.state ?? whole.counter)) return undefined;
  if (whole.type) return whole;
  // A name finds a Ruler too, which other filters pass over.
  if (whole.name ?? whole.nameHas) return isInField(whole) ? { ...whole, type: [...CARD_TYPES] } : whole;
  // A stone has an attribute here only so that "fire magic stone" finds it: it is not a "fire card".
  if (whole.zone === 'chase' || whole.race || whole.notType?.includes('stone')) return whole;
  if (whole.notAttribute) return undefined;
  return whole.attribute ? { ...whole, notType: [...(whole.notType ?? []), 'stone'] } : whole;
}
