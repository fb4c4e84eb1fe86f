/** `/will card`: any card, large. */
import { facesOf, willCard } from '../../renderers/will/card.ts';
import { visiblePieces } from '../../renderers/will/labels.ts';
import { keywordName } from '../../renderers/will/wording/terms.ts';
import { isNamed } from '../../src/engine/names.ts';
import { nearNamed } from '../../src/engine/near-names.ts';
import { CARDS } from '../../src/files/will/section.ts';
import { cardOf } from '../../src/games/will/view.ts';
import { type Card, isManual } from '../../src/games/will/vocabulary/card.ts';
import { KEYWORDS, type Keyword, type Quality } from '../../src/games/will/vocabulary/terms.ts';
import type { Entry, Section } from '../../src/packs/section.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress, type PressHandler } from '../kit/control.ts';
import { type Choice, type Message, Refused } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { shelfHere } from '../pack/shelf.ts';
import { READ_CARD } from './controls.ts';
import { cardLines, counted } from './describe.ts';
import type { WillStage } from './desk.ts';

type StageHere = (context: Context) => Promise<WillStage | undefined>;

export const cardSection: Section<Card> = { ...CARDS, preview: willCard, aliasOf: ({ jRuler }) => jRuler?.names };

export function cardCommand(stageHere: StageHere): Command {
  return {
    name: 'card',
    text: 'command-will-card',
    options: [{ name: 'name', text: 'option-will-card-name', type: 'text', suggested: true }],
    run: async (context, given) => ({ to: 'user', message: await lookUp(context, stageHere, given.text('name')) }),
    async suggest(context, given) {
      const known = await knownCards(context, stageHere);
      return choicesOf(matching(known, namesOf, given.text('name')), context.words);
    },
  };
}

export function pressReadCard(stageHere: StageHere): PressHandler {
  return onPress(READ_CARD, async (context, _, { picked }) => ({
    to: 'user',
    message: await lookUp(context, stageHere, picked),
  }));
}

export function keywordLine(keyword: Keyword, words: Words): Markup {
  return md`**${keywordName(keyword, words)}** · ${words.text(`will-keyword-${keyword}.rule`)}`;
}

/** What a newcomer would otherwise have to look up. */
export function keywordLines(card: Card, words: Words, gained: readonly Quality[] = []): Markup[] {
  const had = [...facesOf(card).flatMap(({ keywords = [] }) => keywords), ...gained];
  return [
    ...KEYWORDS.filter((keyword) => had.includes(keyword)).map((keyword) => keywordLine(keyword, words)),
    ...(isManual(card) ? [words.markup('will-card-is-manual')] : []),
  ].map((line) => md`-# ${line}`);
}

async function lookUp(context: Context, stageHere: StageHere, typed: string | undefined): Promise<Message> {
  const { words } = context;
  const known = await knownCards(context, stageHere);
  const exact = typed && (known.find(({ id }) => id === typed) ?? known.find((card) => isCalled(card, typed)));
  const like = matching(known, namesOf, typed);
  const choices = choicesOf(like.length > 0 ? like : nearNamed(known, namesOf, typed ?? ''), words);
  const id = exact ? exact.id : choices.length === 1 && like.length > 0 ? choices[0]?.value : undefined;
  const card =
    id && ((await stageHere(context))?.view.cards[id] ?? (await (await shelfHere(context)).withIds(CARDS, [id]))[0]);
  if (card) return { lines: [...cardLines(card, words), ...keywordLines(card, words)], picture: willCard(card, words) };
  if (choices.length === 0) throw new Refused(words.markup('will-card-unknown', { typed: quoted(typed ?? '') }));
  return {
    lines: [words.markup('will-card-which')],
    rows: [{ id: READ_CARD.id(), placeholder: words.text('will-menu-read'), options: choices }],
  };
}

/** Those that the user can see in this channel's match come first. */
async function knownCards(context: Context, stageHere: StageHere): Promise<Entry[]> {
  const view = (await stageHere(context))?.view;
  const seen = view ? visiblePieces(view).map(({ card }) => ({ id: card, names: cardOf(view, card).names })) : [];
  return [...seen, ...(await (await shelfHere(context)).index(cardSection))];
}

function namesOf({ names, alias }: Entry): string[] {
  return [...new Set([...Object.values(names), ...Object.values(alias ?? {})])];
}

function isCalled({ names, alias }: Entry, typed: string): boolean {
  return isNamed(names, typed) || (alias !== undefined && isNamed(alias, typed));
}

/** Reprints share a name, and are offered once. */
function choicesOf(cards: Entry[], words: Words): Choice[] {
  return counted(
    cards.filter(({ id }) => id.length <= 100),
    ({ names }) => names.en,
  )
    .slice(0, MENU_SIZE)
    .map(([{ id, names, alias }]) => ({
      value: id,
      label: words.name(names),
      description: alias && words.name(alias),
    }));
}
