/** What a record's types, cost and figures make of it, apart from its text. */
import type { Card } from '../../../games/will/vocabulary/card.ts';
import { ATTRIBUTES } from '../../../games/will/vocabulary/terms.ts';
import { sameEverywhere } from '../../../packs/pack.ts';
import type { CardRecord } from './record.ts';

type Typing = Pick<Card, 'type' | 'keywords' | 'addTo' | 'special' | 'attributes'>;

/** A standby chant is played from an area that the rules lack, so its player sees to that. */
const STANDBY = 'spell:chant-standby';

const TYPINGS = new Map<string, Typing>([
  ['resonator', { type: 'resonator' }],
  ['chant', { type: 'chant' }],
  ['spell:chant', { type: 'chant' }],
  ['spell:chant-instant', { type: 'chant', keywords: ['quickcast'] }],
  [STANDBY, { type: 'chant' }],
  ['addition', { type: 'addition' }],
  ['addition:field', { type: 'addition' }],
  ['addition:resonator', { type: 'addition', addTo: { type: ['resonator'] } }],
  ['addition:j/resonator', { type: 'addition', addTo: { type: ['resonator', 'j-ruler'] } }],
  ['regalia', { type: 'regalia' }],
  ['ruler', { type: 'ruler' }],
  ['j-ruler', { type: 'j-ruler' }],
  ['magic stone', { type: 'stone' }],
  ['special magic stone', { type: 'stone', special: true }],
  ['true magic stone', { type: 'stone', special: true }],
  ...ATTRIBUTES.map((one): [string, Typing] => [`${one} magic stone`, { type: 'stone', attributes: [one] }]),
]);

export interface Blank {
  card: Card;
  /** Why the rules cannot referee it, whatever its text. */
  obstacle?: 'two-types' | 'standby';
}

/** Gives nothing for a card that has no type of the rulebook. */
export function blankCardOf(record: CardRecord): Blank | undefined {
  const written = record.type.map(plainType);
  const typings = written.flatMap((type) => TYPINGS.get(type) ?? []);
  const type = (typings.find((each) => each.type !== 'stone') ?? typings[0])?.type;
  if (!type) return undefined;

  const own = typings.filter((each) => each.type === type);
  const attributes = [...new Set([...record.colour, ...own.flatMap((each) => each.attributes ?? [])])];
  const isUnit = type === 'resonator' || type === 'j-ruler';
  const card: Card = {
    id: record.id,
    names: sameEverywhere(record.name.replace(/ \[J-Ruler\]$/i, '')),
    ...Object.assign({ type }, ...own),
    ...(attributes.length > 0 && { attributes }),
    ...(record.race.length > 0 && { races: record.race }),
    ...(record.cost !== 0 && { cost: record.cost }),
    ...(isUnit && { atk: record.atk, def: record.def }),
    ...(record.abilities !== '' && { printed: record.abilities }),
  };
  if (own.length < written.length) return { card, obstacle: 'two-types' };
  return written.includes(STANDBY) ? { card, obstacle: 'standby' } : { card };
}

function plainType(written: string): string {
  return written
    .toLowerCase()
    .replace(/ ?: ?/, ':')
    .replace(/^basic | \((?:shift|stranger)\)$/g, '');
}
