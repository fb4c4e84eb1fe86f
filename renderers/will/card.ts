/** One card, large enough to read. A Ruler shows both its faces. */
import type { Card, Face } from '../../src/games/will/vocabulary/card.ts';
import type { Words } from '../../src/text/words.ts';
import { altFrom } from '../kit/alt.ts';
import { type Box, inset, MAX_PICTURE_HEIGHT, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { type Chip, chipWidth, drawChip } from '../kit/chips.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { renderPng } from '../kit/png.ts';
import { clipped, fillBox, roundBox } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import type { Picture } from '../picture.ts';
import { iconOf, MANUAL_COLOUR } from './look.ts';
import { drawPips, signsIn, tintOf, withEmoji } from './pips.ts';
import { drawable, drawProse, proseLines } from './prose.ts';
import { drawWindow } from './tiles.ts';
import { kindText, paragraphsOf } from './wording/card-text.ts';
import { costSigns, letterOf } from './wording/terms.ts';

const MARGIN = 14;
const PADDING = 26;
const TEXT_WIDTH = PICTURE_WIDTH - (MARGIN + PADDING) * 2;
const TITLE = 72;
const KIND = 60;
const FIGURES = 64;
const MOST_LINES = 30;

interface Sheet {
  face: Face;
  paragraphs: string[][];
  size: number;
  art: number;
  height: number;
}

export function willCard(card: Card, words: Words): Picture {
  const faces = facesOf(card);
  const [gist = '', ...further] = faces.flatMap((face) => [`${summaryOf(face, words)}.`, ...paragraphsOf(face, words)]);
  return {
    fileName: 'will-card.png',
    alt: altFrom(withEmoji(gist), further.map(withEmoji)),
    png: () => render(faces, words),
  };
}

export function facesOf(card: Card): Face[] {
  return card.jRuler ? [card, card.jRuler] : [card];
}

export function hasCost({ type }: Face): boolean {
  return !['stone', 'ruler', 'j-ruler'].includes(type);
}

export function printedFigures({ type, atk = 0, def = 0 }: Face): string | undefined {
  return type === 'resonator' || type === 'j-ruler' ? `${atk}/${def}` : undefined;
}

function summaryOf(face: Face, words: Words): string {
  const parts = [
    words.name(face.names),
    hasCost(face) && costSigns(face.cost),
    kindText(face, words),
    printedFigures(face),
  ];
  return [...parts, face.manual && words.text('will-key-manual')].filter(Boolean).join(', ');
}

async function render(faces: Face[], words: Words): Promise<Buffer> {
  const heightOf = (sheets: Sheet[]): number => sheets.reduce((sum, { height }) => sum + height + MARGIN, MARGIN);
  const sized = (size: number, art: number): Sheet[] =>
    faces.map((face) => sheetOf(face, words, size, art / faces.length));
  const sheets =
    [sized(32, 320), sized(28, 260), sized(24, 200)].find((each) => heightOf(each) <= MAX_PICTURE_HEIGHT) ??
    sized(20, 140);
  return renderPng(PICTURE_WIDTH, heightOf(sheets), (pen) => {
    for (const [index, sheet] of sheets.entries()) {
      const box = {
        x: MARGIN,
        y: heightOf(sheets.slice(0, index)),
        width: PICTURE_WIDTH - MARGIN * 2,
        height: sheet.height,
      };
      drawSheet(pen, sheet, box, words);
    }
  });
}

function sheetOf(face: Face, words: Words, size: number, art: number): Sheet {
  let room = MOST_LINES;
  const paragraphs = paragraphsOf(face, words)
    .map((text) => {
      const lines = proseLines(text, size, TEXT_WIDTH).slice(0, room);
      room -= lines.length;
      return lines;
    })
    .filter((lines) => lines.length > 0);
  const text = paragraphs.reduce((sum, lines) => sum + (lines.length * 1.35 + 0.4) * size, 0);
  return {
    face,
    paragraphs,
    size,
    art,
    height: Math.round(TITLE + art + KIND + text + (printedFigures(face) ? FIGURES : 10)),
  };
}

function drawSheet(pen: Pen, { face, paragraphs, size, art }: Sheet, box: Box, words: Words): void {
  const signs = (face.attributes ?? []).map(letterOf);
  const isRuler = face.type.endsWith('ruler');
  const { bright } = tintOf(signs[0]);
  const [left, right] = [box.x + PADDING, box.x + box.width - PADDING];
  fillBox(pen, box, isRuler ? PALETTE.gold : bright, 26);
  fillBox(pen, inset(box, 5), PALETTE.panel, 21);

  const cost = signsIn(hasCost(face) ? costSigns(face.cost) : '');
  const costWidth = Math.min(cost.length * 46, 280);
  const titleY = box.y + TITLE / 2 + 3;
  drawPips(pen, cost, { x: right - costWidth, y: titleY }, 46, costWidth);
  drawText(
    pen,
    drawable(words.name(face.names)),
    { x: left, y: titleY },
    { size: 40, maxWidth: TEXT_WIDTH - costWidth - 10 },
  );
  const window = { x: box.x + 16, y: box.y + TITLE, width: box.width - 32, height: art };
  clipped(pen, roundBox(window, 14), () =>
    drawWindow(pen, { icon: iconOf(face), signs, isRuler, isRested: false }, window, art * 0.8),
  );

  let y = window.y + art + KIND / 2;
  const manual: Chip = { label: words.text('will-key-manual'), ground: MANUAL_COLOUR, colour: PALETTE.ink };
  const taken = face.manual ? drawChip(pen, manual, { x: right - chipWidth(manual), y }) : 0;
  drawText(
    pen,
    drawable(kindText(face, words)),
    { x: left, y },
    { size: 28, colour: bright, maxWidth: TEXT_WIDTH - taken - 10 },
  );
  y += KIND / 2;
  for (const lines of paragraphs) {
    for (const line of lines) {
      drawProse(pen, line, { x: left, y: y + size * 0.6 }, { size, width: TEXT_WIDTH + size });
      y += size * 1.35;
    }
    y += size * 0.4;
  }
  if (!printedFigures(face)) return;
  const foot = box.y + box.height - FIGURES / 2 - 8;
  let x = right;
  for (const [glyph, value] of [
    ['shield', face.def],
    ['sword', face.atk],
  ] as const) {
    x -= drawText(pen, String(value ?? 0), { x, y: foot }, { size: 42, align: 'right' }) + 26;
    drawGlyph(pen, glyph, { x, y: foot }, 38, bright);
    x -= 48;
  }
}
