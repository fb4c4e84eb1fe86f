import type { View } from '../../src/games/systotem/combat/view.ts';
import type { Words } from '../../src/text/words.ts';
import { PICTURE_WIDTH } from '../kit/canvas.ts';
import { renderPng } from '../kit/png.ts';
import type { Picture } from '../picture.ts';
import { altText } from './tracker/alt-text.ts';
import { drawBlowArrow, drawBlowCaption } from './tracker/blow.ts';
import { drawEmptyNotice, drawGmFrame, drawTitle } from './tracker/frame.ts';
import { layoutOf } from './tracker/layout.ts';
import { drawLegend } from './tracker/legend.ts';
import { drawOrder } from './tracker/order.ts';
import { drawRow } from './tracker/row.ts';
import { type Scene, sceneOf } from './tracker/scene.ts';

/** A fight, as the owner of this view may see it. */
export function trackerPicture(view: View, { words }: { words: Words }): Picture {
  const scene = sceneOf(view, words);
  return { fileName: 'tracker.png', alt: altText(scene), png: () => render(scene) };
}

async function render(scene: Scene): Promise<Buffer> {
  const layout = layoutOf(scene);
  return renderPng(PICTURE_WIDTH, layout.height, (pen) => {
    if (scene.isGms) drawGmFrame(pen, layout.height);
    drawTitle(pen, scene, layout.title);
    if (layout.rows.length === 0) drawEmptyNotice(pen, scene, layout.list);
    for (const row of layout.rows) drawRow(pen, scene, row);
    drawOrder(pen, scene, layout.rows);
    drawBlowArrow(pen, scene, layout.rows);
    drawBlowCaption(pen, scene, layout.blow);
    drawLegend(pen, layout.legend.lines, layout.legend.box);
  });
}
