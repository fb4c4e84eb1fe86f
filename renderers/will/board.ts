import type { View } from '../../src/games/will/view.ts';
import { type Box, centreOf, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { renderPng } from '../kit/png.ts';
import { drawText } from '../kit/text.ts';
import { drawVerdict, verdictOf } from '../kit/verdict.ts';
import type { Picture } from '../picture.ts';
import { altText, turnText } from './alt-text.ts';
import { drawCentre } from './centre.ts';
import { phaseText } from './labels.ts';
import { layoutOf } from './layout.ts';
import { drawLegend } from './legend.ts';
import { drawPanel } from './panel.ts';
import { type BoardOptions, type Scene, sceneOf } from './scene.ts';

/** A match of Force of Will, as the owner of this view may see it, from their side of the table. */
export function willBoard(view: View, options: BoardOptions): Picture {
  const scene = sceneOf(view, options);
  return { fileName: 'will-board.png', alt: altText(scene, options.names), png: () => render(scene) };
}

async function render(scene: Scene): Promise<Buffer> {
  const { words } = scene;
  const layout = layoutOf(scene);
  return renderPng(PICTURE_WIDTH, layout.height, (pen) => {
    const verdict = verdictOf(scene);
    if (verdict) drawVerdict(pen, verdict, { ...layout.title, y: layout.title.y + 4, height: layout.title.height - 8 });
    else drawTitle(pen, scene, layout.title);
    drawPanel(pen, scene, scene.far, layout.farPanel);
    drawPanel(pen, scene, scene.near, layout.nearPanel);
    drawCentre(pen, scene, layout.centre);
    if (layout.handTitle.height > 0) {
      const at = centreOf(layout.handTitle);
      drawText(pen, words.text('will-board-hand'), at, { size: 22, align: 'center', colour: PALETTE.muted });
    }
    for (const { size, placed, overflow } of layout.spreads) {
      for (const { tile, box } of placed) size.draw(pen, tile, box);
      if (overflow) drawText(pen, `+${overflow.count}`, centreOf(overflow.box), { size: 24, align: 'center' });
    }
    drawLegend(pen, layout.legend.rows, layout.legend.box);
  });
}

function drawTitle(pen: Pen, scene: Scene, box: Box): void {
  const { y } = centreOf(box);
  const style = { size: 24, align: 'right', colour: PALETTE.muted } as const;
  const taken = drawText(pen, phaseText(scene), { x: box.x + box.width - 4, y }, style);
  drawText(pen, turnText(scene), { x: box.x + 4, y }, { size: 26, maxWidth: box.width - taken - 30 });
}
