import type { Result } from '../../src/engine/game.ts';
import { type Board, bySide, SIDES } from '../../src/games/petal/board.ts';
import type { Words } from '../../src/text/words.ts';
import { type Box, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { renderPng } from '../kit/png.ts';
import type { Picture } from '../picture.ts';
import { altText } from './alt-text.ts';
import { drawCaptions, drawGarden } from './garden.ts';
import { drawPanel } from './panel.ts';
import { drawRibbon } from './ribbon.ts';
import { type Scene, sceneOf } from './scene.ts';

const HEIGHT = 1064;

export const PANELS = bySide((side): Box => ({ x: side === 'challenger' ? 10 : 405, y: 644, width: 385, height: 410 }));

/** A duel at a glance. It shows only what everyone knows, so even the Storyteller's can be passed round. */
export function duelPicture(board: Board, words: Words, result: Result | undefined): Picture {
  const scene = sceneOf(board, words, result);
  return {
    fileName: 'petal-duel.png',
    alt: altText(scene),
    png: () => renderPng(PICTURE_WIDTH, HEIGHT, (pen) => paint(pen, scene)),
  };
}

function paint(pen: Pen, scene: Scene): void {
  drawGarden(pen, scene, { x: 0, y: 0, width: PICTURE_WIDTH, height: HEIGHT });
  drawRibbon(pen, scene);
  drawCaptions(pen, scene);
  for (const side of SIDES) drawPanel(pen, scene, side, PANELS[side]);
}
