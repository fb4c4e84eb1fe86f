/**
 * Words for a card that the text has already named. The grammar writes `it` for any pronoun and `that-card` for any
 * "that resonator", and `pronouns.ts` then settles what each stands for.
 */
import type { CardWord } from '../../../../games/will/vocabulary/subjects.ts';
import { oneOf, type Rule } from '../parsing.ts';

const NOUNS = ['card', 'resonator', 'j/resonator', 'entity', 'spell', 'addition', 'token', 'magic stone', 'j-ruler'];
const nouns = (ending: string): string => `(${NOUNS.map((noun) => noun + ending).join('|')})`;

export const host: Rule<'host'> = oneOf({
  'the? added resonator|j/resonator': 'host',
  'resonator|j/resonator with this': 'host',
});

export const mention: Rule<CardWord> = oneOf<CardWord>({
  'this card|resonator': 'self',
  'the? added resonator|j/resonator': 'host',
  'resonator|j/resonator with this': 'host',
  'it|them|they': 'it',
  [`that ${nouns('')}`]: 'that-card',
  [`those ${nouns('s')}`]: 'that-card',
});

export const owner: Rule<CardWord> = oneOf<CardWord>({
  "this card's": 'self',
  "the? added resonator's|j/resonator's": 'host',
  its: 'it',
  [`that ${nouns("'s")}`]: 'that-card',
});
