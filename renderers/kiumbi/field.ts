import { SIDES, SLOTS } from '../../src/games/kiumbi/places.ts';
import { type Box, centreOf, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { drawChips } from '../kit/chips.ts';
import { PALETTE } from '../kit/palette.ts';
import { renderPng } from '../kit/png.ts';
import { fill, fillBox, polygon } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { drawVerdict, verdictOf } from '../kit/verdict.ts';
import type { Picture } from '../picture.ts';
import { altText } from './alt-text.ts';
import { drawArrows } from './arrows.ts';
import { drawHand } from './hand.ts';
import { type Layout, layoutOf, NOTE_HEIGHT } from './layout.ts';
import { drawPanel } from './panel.ts';
import { type FieldOptions, type Scene, sceneOf, stageText } from './scene.ts';
import { drawSquare } from './squares.ts';

/** The portal field, as the owner of this view may see it. A player's has their hand, pendants and known portals. */
export function fieldPicture(options: FieldOptions): Picture {
  return { fileName: 'kiumbi-field.png', alt: altText(options), png: () => render(sceneOf(options)) };
}

async function render(scene: Scene): Promise<Buffer> {
  const layout = layoutOf(scene);
  return renderPng(PICTURE_WIDTH, layout.height, (pen) => {
    drawTitle(pen, scene, layout.title);
    drawGround(pen, layout);
    for (const side of SIDES) {
      drawPanel(pen, scene, side, layout.panels[side]);
      for (const slot of SLOTS) drawSquare(pen, scene, side, slot, layout.square(side, slot));
    }
    drawArrows(pen, scene, layout);
    drawHand(pen, scene, layout.hand);
    const { lines, at, width } = layout.notes;
    lines.forEach((chips, index) => {
      drawChips(pen, chips, { x: at.x, y: at.y + index * NOTE_HEIGHT, width, height: NOTE_HEIGHT - 4 });
    });
  });
}

function drawTitle(pen: Pen, scene: Scene, box: Box): void {
  const verdict = verdictOf(scene, 'kiumbi');
  if (verdict) {
    drawVerdict(pen, verdict, { ...box, y: box.y + 4, height: box.height - 4 });
    return;
  }
  const y = centreOf(box).y + 2;
  const taken = drawText(pen, stageText(scene), { x: box.x + 4, y }, { size: 26 });
  const style = { size: 22, weight: 500, align: 'right', colour: PALETTE.muted } as const;
  drawText(pen, aside(scene), { x: box.x + box.width - 4, y }, { ...style, maxWidth: box.width - taken - 30 });
}

function aside({ view, words, names, arrows: { pastRound, attacks } }: Scene): string {
  if (view.phase === 'opening') return words.text('kiumbi-board-starts', { name: names[view.attacker] });
  return pastRound && attacks.length > 0 ? words.text('kiumbi-board-last-fight', { round: pastRound }) : '';
}

function drawGround(pen: Pen, { ground, lane, square }: Layout): void {
  const { y } = centreOf(lane);
  fillBox(pen, ground, PALETTE.ink, 18);
  fillBox(pen, { x: lane.x + 24, y: y - 1, width: lane.width - 48, height: 2 }, PALETTE.panel);
  for (const slot of SLOTS) fill(pen, polygon({ x: centreOf(square('south', slot)).x, y }, 8, 9, 3), PALETTE.raised);
}
