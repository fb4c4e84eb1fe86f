/** The pages of `/rules` for Force of Will. */
import { willContent } from '../../src/content/will.ts';
import { KEYWORDS } from '../../src/games/will/vocabulary/terms.ts';
import { md } from '../../src/text/markup.ts';
import type { Topic } from '../kit/topics.ts';
import { keywordLine } from './card-command.ts';
import { deckChoice } from './decks/at-hand.ts';

const PAGES: Record<string, Topic['more']> = {
  basics: undefined,
  turn: undefined,
  will: undefined,
  ruler: undefined,
  battle: undefined,
  chase: undefined,
  keywords: (words) => KEYWORDS.map((keyword) => md`- ${keywordLine(keyword, words)}`),
  asking: undefined,
  decks: (words) =>
    willContent().decks.map((deck) => {
      const { label, description = '' } = deckChoice(deck, words);
      return md`- **${label}** · ${description}`;
    }),
  manual: undefined,
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, more]) => ({ id, text: `will-rules-${id}`, more }));
