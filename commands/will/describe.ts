/** Cards and players in messages and menus. */

import { facesOf, hasCost, printedFigures } from '../../renderers/will/card.ts';
import {
  chaseOf,
  countersText,
  fieldCard,
  figuresText,
  isUnit,
  itemLine,
  itemText,
  pieceName,
  visiblePieces,
} from '../../renderers/will/labels.ts';
import { withEmoji } from '../../renderers/will/pips.ts';
import { kindText, paragraphsOf } from '../../renderers/will/wording/card-text.ts';
import { costSigns, keywordName } from '../../renderers/will/wording/terms.ts';
import type { Piece, Side, Target } from '../../src/games/will/parts.ts';
import { type FieldCard, faceOf } from '../../src/games/will/view.ts';
import type { Card, Face } from '../../src/games/will/vocabulary/card.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Choice } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { SIDE_MARKS } from '../match/side-marks.ts';
import type { WillStage } from './desk.ts';

export const MANUAL_MARK = '✋';
const MOST_ITEMS_LISTED = 8;

/** Such as "Keg Goblin 🔥(1)". */
export function faceLabel(face: Face, words: Words): string {
  const parts = [words.name(face.names), hasCost(face) && withEmoji(costSigns(face.cost)), face.manual && MANUAL_MARK];
  return parts.filter(Boolean).join(' ');
}

export function faceText(face: Face, words: Words): string {
  return withEmoji(dotted(paragraphsOf(face, words))).replaceAll('· •', '•');
}

/** Its figures or its type, and then its text. */
export function faceSummary(face: Face, words: Words): string {
  return dotted([printedFigures(face) ?? words.text(`will-type-${face.type}`), faceText(face, words)]);
}

/** A card in full, for someone who cannot see its picture. */
export function cardLines(card: Card, words: Words): Markup[] {
  return facesOf(card).flatMap((face) => [
    md`**${faceLabel(face, words)}** · ${dotted([kindText(face, words), printedFigures(face)])}`,
    ...paragraphsOf(face, words).map((paragraph) => md`-# ${withEmoji(paragraph)}`),
  ]);
}

/** All that is true of a card in the field and is not printed on it. */
export function stateText(stage: WillStage, card: FieldCard): string {
  const { view, words } = stage;
  const host = fieldCard(view, card.host);
  return dotted([
    card.rested && words.text('will-key-rested'),
    card.sick && card.seat === view.active && words.text('will-key-sick'),
    card.frozen && words.text('will-key-frozen'),
    card.damage > 0 && words.text('will-damaged', { amount: card.damage }),
    countersText(card),
    host && words.text('will-added-to', { card: pieceName(stage, host) }),
    ...card.now.keywords.map((keyword) => keywordName(keyword, words)),
  ]);
}

/** A card in the field has its side and its figures as they are now, and any other its cost. */
export function pieceLabel(stage: WillStage, piece: Piece): string {
  const { view, words } = stage;
  const card = fieldCard(view, piece.id);
  if (!card) return faceLabel(faceOf(view, piece), words);
  const parts = [SIDE_MARKS[card.seat], pieceName(stage, card), isUnit(view, card) && figuresText(card)];
  return [...parts, faceOf(view, card).manual && MANUAL_MARK].filter(Boolean).join(' ');
}

export function pieceChoice(stage: WillStage, piece: Piece): Choice {
  const { view, words } = stage;
  const card = fieldCard(view, piece.id);
  const face = faceOf(view, piece);
  const isOpen = ['graveyard', 'removed', 'chase'].includes(piece.zone);
  const place = isOpen && `${SIDE_MARKS[piece.seat]} ${words.text(`will-zone-${piece.zone}`)}`;
  return {
    value: String(piece.id),
    label: pieceLabel(stage, piece),
    description: card
      ? dotted([stateText(stage, card), faceText({ ...face, keywords: undefined }, words)]) || kindText(face, words)
      : dotted([place, faceSummary(face, words)]),
  };
}

export function playerChoice({ view, words, names }: WillStage, seat: Side): Choice {
  const description = words.text('will-life', { life: view.players[seat].life });
  return { value: seat, label: `${SIDE_MARKS[seat]} ${names[seat]}`, description };
}

export function pieceWithId({ view }: WillStage, id: Target): Piece | undefined {
  return visiblePieces(view).find((piece) => piece.id === id);
}

/** In the order in which it resolves, with what the next item does. */
export function chaseLines(stage: WillStage): Markup[] {
  const items = chaseOf(stage.view);
  const lines = items.slice(0, MOST_ITEMS_LISTED).flatMap((item, index) => {
    const text = index === 0 ? quoted(withEmoji(itemText(stage, item)), 400) : '';
    return [md`${index + 1}. ${SIDE_MARKS[item.seat]} ${itemLine(stage, item)}`, ...(text ? [md`-# ${text}`] : [])];
  });
  const more = items.length > MOST_ITEMS_LISTED ? [md`…`] : [];
  const heading = items.length > 1 ? 'will-chase-heading' : 'will-chase-heading.single';
  return items.length > 0 ? [stage.words.markup(heading), ...lines, ...more] : [];
}

/** Copies are counted, in the order in which each first comes. */
export function counted<Thing>(things: readonly Thing[], keyOf: (thing: Thing) => string): [Thing, number][] {
  const groups = new Map<string, [Thing, number]>();
  for (const thing of things) {
    const [first = thing, count = 0] = groups.get(keyOf(thing)) ?? [];
    groups.set(keyOf(thing), [first, count + 1]);
  }
  return [...groups.values()];
}

export function times(count: number, name: string): string {
  return count > 1 ? `${name} ×${count}` : name;
}

/** Many real cards have a comma in their name. */
export function namesText(names: readonly string[]): string {
  return counted(names, String)
    .map(([name, count]) => times(count, name))
    .join(names.some((name) => name.includes(',')) ? '; ' : ', ');
}
