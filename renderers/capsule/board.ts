import { SIDES } from '../../src/games/capsule/squares.ts';
import type { View } from '../../src/games/capsule/view.ts';
import { type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { renderPng } from '../kit/png.ts';
import { drawVerdict, verdictOf } from '../kit/verdict.ts';
import type { Picture } from '../picture.ts';
import { altText } from './alt-text.ts';
import { drawChoices, drawSpotlight } from './focus.ts';
import { drawRim, drawSummoningAreas, drawTitle } from './frame.ts';
import type { Grid } from './grid.ts';
import { type Layout, layoutOf } from './layout.ts';
import { drawLegend } from './legend.ts';
import { drawPanel } from './panel.ts';
import { drawFigures, drawPieces } from './pieces.ts';
import { type BoardOptions, type Scene, sceneOf } from './scene.ts';
import { drawTerrain } from './terrain.ts';
import { drawBlows, drawTracks } from './trail.ts';

/** A match of Capsule Monsters, as the owner of this view may see it. */
export function capsuleBoard(view: View, options: BoardOptions): Picture {
  const scene = sceneOf(view, options);
  return { fileName: 'capsule-board.png', alt: altText(scene), png: () => render(scene) };
}

async function render(scene: Scene): Promise<Buffer> {
  const layout = layoutOf(scene);
  return renderPng(PICTURE_WIDTH, layout.height, (pen) => drawBoard(pen, scene, layout));
}

export function drawBoard(pen: Pen, scene: Scene, layout: Layout): void {
  drawTitle(pen, scene, layout.title);
  const verdict = verdictOf(scene, 'capsule');
  if (verdict) drawVerdict(pen, verdict, { ...layout.result, height: layout.result.height - 8 });
  for (const side of SIDES) drawPanel(pen, scene, side, layout.panels[side]);
  for (const { legend, box } of layout.legends) drawLegend(pen, legend, box);
  drawRim(pen, layout.grid);
  drawPosition(pen, scene, layout.grid);
}

/** From the ground up. A chosen piece's marks take the place of the trail, as both together are unreadable. */
function drawPosition(pen: Pen, { view, choices }: Scene, grid: Grid): void {
  drawTerrain(pen, view, grid);
  if (view.phase === 'setup') drawSummoningAreas(pen, grid);
  if (choices) drawSpotlight(pen, choices, grid);
  else drawTracks(pen, view, grid);
  drawPieces(pen, view, grid);
  if (choices) drawChoices(pen, view, choices, grid);
  else drawBlows(pen, view, grid);
  drawFigures(pen, view, grid);
}
