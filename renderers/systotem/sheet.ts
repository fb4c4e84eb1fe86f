import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { renderPng } from '../kit/png.ts';
import type { Picture } from '../picture.ts';
import { decoded } from '../portrait.ts';
import { altText } from './sheet/alt-text.ts';
import { type Card, cardOf, type SheetOptions } from './sheet/card.ts';
import { drawHeader, portraitBox } from './sheet/header.ts';
import { layoutOf } from './sheet/layout.ts';
import { drawLists } from './sheet/lists.ts';
import { drawSkills } from './sheet/skills.ts';
import { drawTotems } from './sheet/totems.ts';
import { drawVitals } from './sheet/vitals.ts';

/** A character's sheet, without its notes. It shows every figure, so an NPC's is for the GM's eyes. */
export function sheetPicture(sheet: Sheet, options: SheetOptions): Picture {
  const card = cardOf(sheet, options);
  return { fileName: 'sheet.png', alt: altText(card), png: () => render(card, options.portrait) };
}

async function render(card: Card, file: Buffer | undefined): Promise<Buffer> {
  const { words, figures } = card;
  const portrait = file && (await decoded(file));
  const { height, boxes, skillRows, lists, listLines } = layoutOf(card);
  const paint = (pen: Pen): void => {
    drawHeader(pen, card, boxes.header, portrait);
    if (figures) {
      drawVitals(pen, card, figures, boxes.vitals);
      drawTotems(pen, words, figures.totems, boxes.totems);
    }
    if (skillRows > 0) drawSkills(pen, card, skillRows, boxes.skills);
    if (lists.length > 0) drawLists(pen, lists, listLines, boxes.lists);
  };
  return renderPng(PICTURE_WIDTH, height, paint, portrait && portraitBox(boxes.header));
}
