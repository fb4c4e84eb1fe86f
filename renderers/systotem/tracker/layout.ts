import { type Box, MAX_PICTURE_HEIGHT, PICTURE_WIDTH } from '../../kit/canvas.ts';
import { ARROW_ROOM } from './blow.ts';
import { type Key, LEGEND_LINE, legendLines } from './legend.ts';
import type { Row, Scene } from './scene.ts';

interface Layout {
  height: number;
  title: Box;
  list: Box;
  rows: Row[];
  blow: Box;
  legend: { lines: Key[][]; box: Box };
}

const MARGIN = 10;
const WIDTH = PICTURE_WIDTH - MARGIN * 2;
const TITLE = 50;
const BLOW = 42;
const GAP = 6;
const EMPTY_LIST = 110;
/** From one row to the next, at most, and the gap that this includes. */
const STEPS = { roomy: { step: 88, gap: 6 }, dense: { step: 50, gap: 3 } };

/** The rows share what the rest leaves of the tallest picture. */
export function layoutOf(scene: Scene): Layout {
  const { fighters, latestBlow } = scene.view;
  const band = (y: number, height: number): Box => ({ x: MARGIN, y, width: WIDTH, height });
  const lines = legendLines(scene, WIDTH - GAP);
  const [top, blowHeight, legendHeight] = [MARGIN + TITLE + GAP, latestBlow ? BLOW : GAP, lines.length * LEGEND_LINE];
  const room = MAX_PICTURE_HEIGHT - top - blowHeight - legendHeight - MARGIN;
  const most = scene.isDense ? STEPS.dense : STEPS.roomy;
  const step = Math.min(most.step, Math.floor(room / fighters.length));
  const list = band(top, fighters.length * step || EMPTY_LIST);
  const blow = band(top + list.height, blowHeight);
  const legend = { ...band(blow.y + blowHeight, legendHeight), x: MARGIN + GAP };
  const width = WIDTH - (latestBlow ? ARROW_ROOM : 0);
  return {
    height: legend.y + legendHeight + MARGIN,
    title: band(MARGIN, TITLE),
    list,
    rows: fighters.map((fighter, index) => ({ fighter, box: { ...band(top + index * step, step - most.gap), width } })),
    blow,
    legend: { lines, box: legend },
  };
}
