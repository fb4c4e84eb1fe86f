/** Shares the picture's height out. The board gets all that the rest can spare. */
import { sizeOf } from '../../src/games/capsule/terrain.ts';
import { type Box, MAX_PICTURE_HEIGHT, PICTURE_WIDTH } from '../kit/canvas.ts';
import { Grid } from './grid.ts';
import { arrange, choiceEntries, type Legend, symbolEntry, terrainEntries } from './legend.ts';
import { BAR_HEIGHT, ROSTER_HEIGHT } from './panel.ts';
import type { Scene } from './scene.ts';

export interface Layout {
  height: number;
  title: Box;
  /** Without height until the match is over. */
  result: Box;
  panels: { north: Box; south: Box };
  grid: Grid;
  legends: { legend: Legend; box: Box }[];
}

const MARGIN = 10;
const WIDTH = PICTURE_WIDTH - MARGIN * 2;
const TITLE_HEIGHT = 44;
const RESULT_HEIGHT = 54;
/** Round the board: room for the coordinates at its sides and foot, and for marks that stick out at the top. */
const FRAME = { side: 34, top: 12, foot: 32 };
const LARGEST_CELL = 120;
/** The least that holds a readable icon and four digits of HP. */
const SMALLEST_CELL = 50;

/** What is given up, in this order, until the squares are large enough. Only crowded custom maps get past the first. */
const ECONOMIES = [
  { rosters: true, briefs: true },
  { rosters: true, briefs: false },
] as const;
const BAREST = { rosters: false, briefs: false };

export function layoutOf(scene: Scene): Layout {
  for (const economy of ECONOMIES) {
    const layout = layOut(scene, economy);
    if (layout.grid.cell >= SMALLEST_CELL) return layout;
  }
  return layOut(scene, BAREST);
}

/** It names the Symbol too, in set-up and whenever that takes no more room. */
function mainLegend(scene: Scene, briefs: boolean): Legend {
  const entries = [...terrainEntries(scene), symbolEntry(scene)].map((entry) =>
    briefs ? entry : { ...entry, brief: undefined },
  );
  const [full, bare] = [arrange(entries, WIDTH), arrange(entries.slice(0, -1), WIDTH)];
  return scene.view.phase === 'setup' || full.height === bare.height ? full : bare;
}

function layOut(scene: Scene, { rosters, briefs }: { rosters: boolean; briefs: boolean }): Layout {
  const legends = [arrange(choiceEntries(scene), WIDTH), mainLegend(scene, briefs)];
  const panelHeight = BAR_HEIGHT + (rosters ? ROSTER_HEIGHT : 0);
  const resultHeight = scene.result ? RESULT_HEIGHT : 0;
  const legendsHeight = legends.reduce((sum, { height }) => sum + height, 0);
  const rest = TITLE_HEIGHT + resultHeight + panelHeight * 2 + FRAME.top + FRAME.foot + legendsHeight + MARGIN + 4;

  const size = sizeOf(scene.view.map);
  const widest = (WIDTH - FRAME.side * 2) / size.width;
  const cell = Math.floor(Math.min(LARGEST_CELL, widest, (MAX_PICTURE_HEIGHT - rest) / size.height));

  let y = 0;
  const take = (height: number): Box => {
    y += height;
    return { x: MARGIN, y: y - height, width: WIDTH, height };
  };
  const title = take(TITLE_HEIGHT);
  const result = take(resultHeight);
  const north = take(panelHeight);
  const stage = take(FRAME.top + size.height * cell + FRAME.foot);
  const south = take(panelHeight);
  take(MARGIN - 2);
  const corner = { x: Math.round((PICTURE_WIDTH - size.width * cell) / 2), y: stage.y + FRAME.top };
  return {
    height: rest + size.height * cell,
    title,
    result,
    panels: { north, south },
    grid: new Grid(size, cell, corner),
    legends: legends.map((legend) => ({ legend, box: take(legend.height) })),
  };
}
