/** Slips in a GM's card that its schema allows, and that would leave part of it doing nothing in a match. */
import { fold } from '../../engine/names.ts';
import type { Card } from '../../games/will/vocabulary/card.ts';
import { priceOf, type WillCost } from '../../games/will/vocabulary/terms.ts';
import type { Flaw } from '../../packs/section.ts';

const RACE_KEYS = ['races', 'race', 'notRace', 'addRaces'];
const SUBJECT_KEYS = ['affects', 'card', 'to', 'with', 'of', 'by'];
const X_KEYS = ['per', 'count', 'min', 'max'];

/** A text in a card, with the nearest key above it. */
interface Word {
  path: Flaw['path'];
  key: string;
  text: string;
}

/** Each race in the spelling that it is first given, by its folded name. */
export function racesIn(cards: readonly Card[]): Map<string, string> {
  const races = wordsIn(cards).filter(({ key }) => RACE_KEYS.includes(key));
  return new Map(races.reverse().map(({ text }) => [fold(text), text]));
}

export function flawsOf(card: Card, races: ReadonlyMap<string, string>): Flaw[] {
  const words = wordsIn(card);
  const uses = (keys: string[], text: string): Word[] =>
    words.filter((word) => keys.includes(word.key) && word.text === text);
  const hasX = words.some(({ key, text }) => ['cost', 'will'].includes(key) && isVariable(text));
  const orphans = [
    { kind: 'will-no-host', found: card.addTo ? [] : uses(SUBJECT_KEYS, 'host') },
    { kind: 'will-no-awakening', found: card.awakening ? [] : uses(['test'], 'awakened') },
    { kind: 'will-no-x', found: hasX ? [] : uses(X_KEYS, 'x') },
  ];
  const flaws: Flaw[] = orphans.flatMap(({ kind, found }) => found.map(({ path }) => ({ kind, path })));
  for (const { key, text, path } of words) {
    const race = RACE_KEYS.includes(key) ? races.get(fold(text)) : undefined;
    if (race && race !== text) flaws.push({ kind: 'will-race', path, values: { race } });
  }
  return [...flaws, ...gapsIn(card)];
}

/** A DEF of 0 is allowed, but has to be written, since such a unit is destroyed as it enters (W20). */
function gapsIn(card: Card): Flaw[] {
  const gaps = [
    { key: 'def', path: [], isMissing: card.type === 'resonator' && card.def === undefined },
    { key: 'def', path: ['jRuler'], isMissing: card.jRuler !== undefined && card.jRuler.def === undefined },
    { key: 'effects', path: [], isMissing: card.type === 'chant' && !card.effects && !card.manual },
  ];
  return gaps.filter(({ isMissing }) => isMissing).map(({ key, path }) => ({ kind: 'missing', path, values: { key } }));
}

function isVariable(cost: WillCost): boolean {
  return priceOf(cost).xs > 0;
}

function wordsIn(value: unknown, path: Flaw['path'] = [], key = ''): Word[] {
  if (typeof value === 'string') return [{ path, key, text: value }];
  if (Array.isArray(value)) return value.flatMap((item, at) => wordsIn(item, [...path, at], key));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([inner, item]) => wordsIn(item, [...path, inner], inner));
}
