/** From a card's printed text to its abilities: all of them, or none. */
import type { Card } from '../../../games/will/vocabulary/card.ts';
import { isUnknownKeyword } from './grammar/keywords.ts';
import { line } from './grammar/lines.ts';
import type { Lexicon } from './lexicon.ts';
import { meaningOf } from './parsing.ts';
import { withParts } from './parts.ts';
import { suits } from './suiting.ts';
import { linesOf, tokensOf } from './tokens.ts';

/** `detail` is the first line that was not understood. */
export type Compiled = { card: Card } | { reason: 'text' | 'keyword' | 'no-text'; detail?: string };

export function compile(blank: Card, lexicon: Lexicon): Compiled {
  const lines = linesOf(blank.printed);
  let card = blank;
  for (const text of lines) {
    const part = meaningOf(line, text, lexicon);
    const fuller = part && suits(part, blank) ? withParts(card, [part]) : undefined;
    if (!fuller) return { reason: tokensOf(text).some(isUnknownKeyword) ? 'keyword' : 'text', detail: text };
    card = fuller;
  }
  return lacksText(card) ? { reason: 'no-text' } : { card };
}

/** Only a unit or a basic stone is printed without an ability (W57). Of any other, the file has lost something. */
function lacksText({ type, effects, abilities, special, attributes, judgment, def }: Card): boolean {
  if (type === 'chant') return !effects;
  if (abilities) return false;
  if (type === 'resonator' || type === 'j-ruler') return !def;
  return type === 'stone' ? special === true || attributes?.length !== 1 : !judgment;
}
