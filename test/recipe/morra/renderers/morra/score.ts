import { type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { renderPng } from '../kit/png.ts';
import { drawText } from '../kit/text.ts';
import type { Picture } from '../picture.ts';

const HEIGHT = 160;

export function scoreBoard(score: string): Picture {
  const paint = (pen: Pen): void => {
    drawText(pen, score, { x: PICTURE_WIDTH / 2, y: HEIGHT / 2 }, { size: 64, align: 'center' });
  };
  return { fileName: 'morra.png', alt: score, png: () => renderPng(PICTURE_WIDTH, HEIGHT, paint) };
}
