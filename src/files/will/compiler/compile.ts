/** From a card's printed text to its abilities: all of them, or none. */
import type { Card } from '../../../games/will/vocabulary/card.ts';
import { isUnknownKeyword } from './grammar/keywords.ts';
import { line } from './grammar/lines.ts';
import type { Lexicon } from './lexicon.ts';
import { meaningOf } from './parsing.ts';
import { holds, type Part, withParts } from './parts.ts';
import { suits } from './suiting.ts';
import { linesOf, tokensOf } from './tokens.ts';

/** `detail` is the first line that was not understood. */
export type Compiled = { card: Card } | { reason: 'text' | 'keyword' | 'no-text'; detail?: string };

export function compile(blank: Card, lexicon: Lexicon): Compiled {
  const lines = linesOf(blank.printed);
  let card = blank;
  for (const text of lines) {
    const part = partOf(text, lexicon);
    const fuller = part && suits(part, blank) ? withParts(card, [part]) : undefined;
    if (!fuller) return { reason: tokensOf(text).some(isUnknownKeyword) ? 'keyword' : 'text', detail: text };
    card = fuller;
  }
  if (lacksText(card)) return { reason: 'no-text' };
  // An Awakening that no line speaks of grants some text that would otherwise be taken as always there.
  const speaksOfAwakening = holds(card, (key, value) => key === 'test' && value === 'awakened');
  return speaksOfAwakening === (card.awakening !== undefined) ? { card } : { reason: 'text' };
}

/** Only a unit or a basic stone is printed without an ability (W57). Of any other, the file has lost something. */
function lacksText({ type, effects, abilities, special, attributes, judgment, def, entersWith }: Card): boolean {
  if (type === 'chant') return !effects;
  if (type === 'resonator' || type === 'j-ruler') {
    return !def && !entersWith && !abilities?.some((ability) => 'def' in ability || 'setDef' in ability);
  }
  if (abilities) return false;
  return type === 'stone' ? special === true || attributes?.length !== 1 : !judgment;
}

const known = new WeakMap<Lexicon, Map<string, Part | undefined>>();

/** A file repeats many of its lines, and each is read once. */
export function partOf(text: string, lexicon: Lexicon): Part | undefined {
  const parts = known.get(lexicon) ?? new Map<string, Part | undefined>();
  known.set(lexicon, parts);
  if (!parts.has(text)) parts.set(text, meaningOf(line, text, lexicon));
  return parts.get(text);
}
