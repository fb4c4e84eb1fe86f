/** A whole line of a card's text. */
import type { Cost } from '../../../../games/will/vocabulary/effects.ts';
import { anyOf, phrase, type Rule, series, several } from '../parsing.ts';
import { merged, type Part } from '../parts.ts';
import { activation, cost } from './costs.ts';
import { keyword, qualifiedBarrier } from './keywords.ts';
import { attribute, willKind } from './symbols.ts';

const ownKeyword = anyOf<Part>(
  phrase`${keyword}`.means((one) => ({ keywords: [one] })),
  phrase`${qualifiedBarrier}`.means((barrierFrom) => ({ barrierFrom })),
);
export const keywords: Rule<Part> = phrase`${several(ownKeyword, ',?')}`.means(merged);
export const judgmentCost: Rule<Cost> = phrase`[judgment]|[judgement]|[j-activate] :? ${cost}`.means((paid) => paid);
export const awakeningCost: Rule<Cost> = phrase`[awakening] ${cost} :`.means((paid) => paid);
const stoneType = phrase`a? ${attribute} magic stone`.means((one) => one);

export const line: Rule<Part> = anyOf<Part>(
  keywords,
  phrase`${judgmentCost}`.means((cost) => ({ judgment: { cost } })),
  phrase`[energize] ${several(willKind, 'or?')}`.means((energize) => ({ energize })),
  phrase`treat this card as ${series(stoneType, 'and')}`.means((attributes) => ({ attributes })),
  phrase`${activation} produce ${series(willKind, 'or')}`.means((head, will) => ({
    abilities: [{ kind: 'activated', ...head, effects: [{ do: 'produce', will }] }],
  })),
);
