/** `/kiumbi card`: one card, large, with all that it does. */
import { cardPicture } from '../../renderers/kiumbi/card.ts';
import { allCards } from '../../src/games/kiumbi/pool.ts';
import { md } from '../../src/text/markup.ts';
import type { Command } from '../kit/command.ts';
import { shelfHere } from '../pack/shelf.ts';
import { cardSummary } from './describe.ts';
import { poolOn } from './sections.ts';
import { itemsLike, requireNamed } from './typed.ts';

export const cardCommand: Command = {
  name: 'card',
  text: 'command-kiumbi-card',
  options: [{ name: 'name', text: 'option-kiumbi-card-name', type: 'text', required: true, suggested: true }],
  async run(context, given) {
    const { words } = context;
    const pool = await poolOn(await shelfHere(context));
    const card = requireNamed(allCards(pool), given.text('name') ?? '', words);
    const lines = [md`**${words.name(card.names)}** · ${cardSummary(card, words)}`];
    return { to: 'user', message: { lines, picture: cardPicture(card, words, pool.factions) } };
  },
  async suggest(context, given) {
    const { words } = context;
    const cards = itemsLike(allCards(await poolOn(await shelfHere(context))), given.text('name'));
    return cards.map((card) => ({
      value: card.id,
      label: words.name(card.names),
      description: cardSummary(card, words),
    }));
  },
};
