/** The keywords of W38 to W51, and Barrier's qualifiers. */
import type { Filter } from '../../../../games/will/vocabulary/subjects.ts';
import { CARD_TYPES, KEYWORDS, type Keyword } from '../../../../games/will/vocabulary/terms.ts';
import { anyOf, oneOf, phrase, type Rule, series, several, token } from '../parsing.ts';
import { attribute, attributeSymbol, number, race } from './symbols.ts';

const BRACKETED = new Map<string, Keyword>([
  ...KEYWORDS.map((one): [string, Keyword] => [`[${one.replace('-', ' ')}]`, one]),
  ['[target attack]', 'precision'],
]);

/** The other brackets that the grammar reads. */
const LABELS =
  /^\[(?:enter|awakening|energize|judge?ment|j-activate|activate|continuous|resonance|inheritance|seal|null|limit|[^a-wz]*)\]$/;

export const keyword: Rule<Keyword> = token((text) => BRACKETED.get(text.toLowerCase()));

export function isUnknownKeyword(text: string): boolean {
  const bracket = text.toLowerCase();
  return /^\[.+\]$/.test(bracket) && !BRACKETED.has(bracket) && !LABELS.test(bracket);
}

/** A stone's "attribute" is only its type, as in "fire magic stone". */
const TYPES_WITH_ATTRIBUTES = CARD_TYPES.filter((type) => type !== 'stone');

const sourceType = oneOf({ chant: 'chant', resonator: 'resonator', addition: 'addition', regalia: 'regalia' });

const source: Rule<Filter> = anyOf<Filter>(
  phrase`${series(sourceType, 'or')}`.means((type) => ({ type })),
  phrase`${series(attribute, 'or')}`.means((attribute) => ({ type: TYPES_WITH_ATTRIBUTES, attribute })),
  phrase`${race}`.means((one) => ({ type: [...CARD_TYPES], race: [one] })),
  phrase`total cost ${number} or less`.means((max) => ({ type: [...CARD_TYPES], cost: { max } })),
  phrase`total cost ${number} or more`.means((min) => ({ type: [...CARD_TYPES], cost: { min } })),
);

const sign = (wanted: string): Rule<string> => token((text) => (text === wanted ? text : undefined));

export function parenthesised<Value>(rule: Rule<Value>): Rule<Value> {
  return phrase`${sign('(')} ${rule} ${sign(')')}`.means((_open, value) => value);
}

export const qualifiedBarrier: Rule<Filter> = anyOf<Filter>(
  phrase`[barrier] ${parenthesised(source)}`.means((from) => from),
  phrase`[barrier] ${several(attributeSymbol)}`.means((attribute) => ({ type: TYPES_WITH_ATTRIBUTES, attribute })),
);
