/** Cards, kiumbi and players in words. */
import { cardFigures, cardText, giftText, portalName, unitText } from '../../renderers/kiumbi/card-text.ts';
import { UNTRAINED } from '../../src/games/kiumbi/hero.ts';
import type { Place } from '../../src/games/kiumbi/places.ts';
import { type Card, cardOf, findCard } from '../../src/games/kiumbi/pool.ts';
import { newUnit, skillsOf } from '../../src/games/kiumbi/units.ts';
import type { Who } from '../../src/games/kiumbi/view.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { SIDE_MARKS } from '../match/side-marks.ts';
import type { Fielded, KiumbiStage } from './desk.ts';

export function cardName({ view, words }: KiumbiStage, id: string): string {
  const card = findCard(view.pool, id);
  return card ? words.name(card.names) : id;
}

export function cardNames(stage: KiumbiStage, ids: readonly string[]): string {
  return stage.words.list(ids.map((id) => cardName(stage, id)));
}

/** Its figures, and what it does if it does anything. */
export function cardSummary(card: Card, words: Words): string {
  const isPlain = card.type === 'kiumbi' && !card.power && !card.traits?.length;
  return dotted([cardFigures(card, words), !isPlain && cardText(card, words)]);
}

/** The same for one of the viewer's own cards, with the skills that it has learnt. */
export function heldSummary({ view: { pool, own }, words }: KiumbiStage, id: string): string {
  const card = cardOf(pool, id);
  if (card.type !== 'kiumbi') return cardSummary(card, words);
  const training = own?.training[id] ?? UNTRAINED;
  const { life, attack, traits } = newUnit(pool, id, training, 0);
  const powers = skillsOf(pool, card, training).map(({ power }) => giftText({ power }, words));
  return dotted([cardSummary({ ...card, life, attack, traits: [...traits] }, words), ...powers]);
}

/** The number is that of its portal. */
export function markedKiumbi(stage: KiumbiStage, { side, slot, card }: Who): Markup {
  return md`${SIDE_MARKS[side]} **${cardName(stage, card)}** (${slot})`;
}

export function kiumbiLabel(stage: KiumbiStage, { slot, card }: Who): string {
  return `${cardName(stage, card)} (${slot})`;
}

export function kiumbiLine(stage: KiumbiStage, one: Fielded): Markup {
  return md`${markedKiumbi(stage, one)} · ${unitText(one.unit, stage.words)}`;
}

export function placeLabel({ side, slot }: Place): string {
  return `${SIDE_MARKS[side]} ${slot}`;
}

/** What the viewer knows of a portal, if anything. */
export function portalNote({ view, words, names }: KiumbiStage, { side, slot }: Place): string | undefined {
  const { property, coveredBy } = view.heroes[side].portals[slot - 1] ?? {};
  if (property) return portalName(view.pool, property, words);
  return coveredBy ? words.text('kiumbi-board-alt-covered', { name: names[coveredBy] ?? coveredBy }) : undefined;
}
