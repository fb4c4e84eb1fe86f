/** One card, large, with all that it does. */
import type { Faction } from '../../src/games/kiumbi/content.ts';
import { OWN_SKILL_AT } from '../../src/games/kiumbi/hero.ts';
import type { Card } from '../../src/games/kiumbi/pool.ts';
import type { Words } from '../../src/text/words.ts';
import { altFrom } from '../kit/alt.ts';
import { MAX_PICTURE_HEIGHT, PICTURE_WIDTH } from '../kit/canvas.ts';
import { drawableName } from '../kit/names.ts';
import { PALETTE } from '../kit/palette.ts';
import { renderPng } from '../kit/png.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import type { Picture } from '../picture.ts';
import { cardFigures, cardText, giftText, kindText } from './card-text.ts';
import { drawFace, linesOf } from './face.ts';
import { tintOf } from './look.ts';

const FACE = { x: 24, y: 24, width: 270, height: 350 };
const TEXT = { x: 320, y: 112, width: 456 };
const SIZES = [28, 24, 20];

interface Paragraph {
  text: string;
  isHeading?: boolean;
}

/** A spell's faction is named if it is among `factions`, and otherwise given by its id. */
export function cardPicture(card: Card, words: Words, factions: readonly Faction[] = []): Picture {
  const subtitle = subtitleOf(card, words, factions);
  const paragraphs = paragraphsOf(card, words);
  return {
    fileName: 'kiumbi-card.png',
    alt: altFrom(
      `${words.name(card.names)}. ${subtitle}. ${cardFigures(card, words)}.`,
      paragraphs.map(({ text, isHeading }) => (isHeading ? `${text}.` : text)),
    ),
    png: () => render(card, words, subtitle, paragraphs),
  };
}

function subtitleOf(card: Card, words: Words, factions: readonly Faction[]): string {
  if (card.type === 'portal') return words.text('kiumbi-board-portal-card');
  if (card.type === 'kiumbi') return kindText(card, words);
  const names = factions.find(({ id }) => id === card.faction)?.names;
  const faction = card.faction && (names ? drawableName(words.name(names), card.faction) : card.faction);
  return `${kindText(card, words)} · ${faction ?? words.text('kiumbi-board-every-faction')}`;
}

function paragraphsOf(card: Card, words: Words): Paragraph[] {
  const own = { text: cardText(card, words) };
  if (card.type !== 'kiumbi' || !card.skill) return [own];
  const name = drawableName(words.name(card.skill.names), card.id);
  const heading = words.text('kiumbi-board-own-skill', { experience: OWN_SKILL_AT, name });
  return [own, { text: heading, isHeading: true }, { text: giftText(card.skill, words) }];
}

/** Each line with its place, in the largest type in which they all fit. */
function typeset(
  paragraphs: Paragraph[],
  sizes = SIZES,
): { lines: (Paragraph & { y: number })[]; size: number; end: number } {
  const [size = 20, ...smaller] = sizes;
  let end = TEXT.y;
  const lines = paragraphs.flatMap(({ text, isHeading }) => {
    if (isHeading) end += size * 0.8;
    return linesOf(text, TEXT.width, size, isHeading ? 700 : 500).map((line) => {
      end += size * 1.3;
      return { text: line, isHeading, y: end };
    });
  });
  const isTooTall = end + FACE.y * 2 > MAX_PICTURE_HEIGHT && smaller.length > 0;
  return isTooTall ? typeset(paragraphs, smaller) : { lines, size, end };
}

async function render(card: Card, words: Words, subtitle: string, paragraphs: Paragraph[]): Promise<Buffer> {
  const { lines, size, end } = typeset(paragraphs);
  const { light, main } = tintOf(card);
  const height = Math.min(MAX_PICTURE_HEIGHT, Math.ceil(Math.max(FACE.height, end) + FACE.y * 2));
  const { x, width: maxWidth } = TEXT;
  return renderPng(PICTURE_WIDTH, height, (pen) => {
    const foot = drawFace(pen, card, FACE, FACE.height - 56, 72);
    drawText(pen, cardFigures(card, words), foot, { size: 26, align: 'center', maxWidth: FACE.width - 20 });
    drawText(pen, drawableName(words.name(card.names), card.id), { x, y: 48 }, { size: 40, maxWidth });
    drawText(pen, subtitle, { x, y: 90 }, { size: 24, weight: 500, colour: light, maxWidth });
    fillBox(pen, { x, y: TEXT.y + 2, width: maxWidth, height: 2 }, main);
    for (const { text, isHeading, y } of lines) {
      const style = isHeading ? { colour: PALETTE.gold } : { weight: 500 as const };
      drawText(pen, text, { x, y }, { ...style, size, maxWidth });
    }
  });
}
