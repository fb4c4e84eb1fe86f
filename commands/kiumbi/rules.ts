/** The pages of `/rules` for Kiumbi. */
import { artifactText, conditionText, giftText } from '../../renderers/kiumbi/card-text.ts';
import { kiumbiContent } from '../../src/content/kiumbi.ts';
import { allCards, type Card, factionOf } from '../../src/games/kiumbi/pool.ts';
import { CONDITIONS } from '../../src/games/kiumbi/view.ts';
import type { Shelf } from '../../src/packs/section.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Topic } from '../kit/topics.ts';
import { cardSummary } from './describe.ts';
import { listOf } from './heroes/deck-text.ts';
import { poolOn } from './sections.ts';

const PAGES: Record<string, Pick<Topic, 'more' | 'fromShelf'>> = {
  basics: {},
  turn: {},
  fight: {},
  portals: cardsPage('portal'),
  pendants: { more: (words) => CONDITIONS.map((condition) => md`- ${conditionText(condition, words)}`) },
  kiumbi: cardsPage('kiumbi'),
  spells: cardsPage('spell'),
  decks: { more: starterLines },
  heroes: { more: giftLines },
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, page]) => ({ id, text: `kiumbi-rules-${id}`, ...page }));

function cardsPage(type: Card['type']): Pick<Topic, 'more' | 'fromShelf'> {
  const ours = allCards(kiumbiContent());
  const linesOf = (cards: Card[], words: Words): Markup[] =>
    cards.filter((card) => card.type === type).map((card) => cardEntry(card, words));
  return {
    more: (words) => linesOf(ours, words),
    async fromShelf(shelf: Shelf, words) {
      const added = allCards(await poolOn(shelf)).filter(({ id }) => !ours.some((card) => card.id === id));
      return linesOf(added, words);
    },
  };
}

function cardEntry(card: Card, words: Words): Markup {
  const faction = card.type === 'spell' && card.faction && words.name(factionOf(kiumbiContent(), card.faction).names);
  return md`- **${words.name(card.names)}** · ${dotted([faction, cardSummary(card, words)])}`;
}

function starterLines(words: Words): Markup[] {
  const pool = kiumbiContent();
  return pool.factions.map(
    ({ names, deck }) => md`- **${words.name(names)}** · ${listOf(pool, deck, words).join(', ')}`,
  );
}

function giftLines(words: Words): Markup[] {
  const { skills, artifacts } = kiumbiContent();
  return [
    ...skills.map((skill) => md`- **${words.name(skill.names)}** · ${giftText(skill, words)}`),
    ...artifacts.map((artifact) =>
      words.markup('kiumbi-rules-artifact', { name: words.name(artifact.names), does: artifactText(artifact, words) }),
    ),
  ];
}
