/** A map by itself, with its key. */
import type { CapsuleMap } from '../../src/games/capsule/content.ts';
import { sizeOf } from '../../src/games/capsule/terrain.ts';
import type { Words } from '../../src/text/words.ts';
import { altFrom } from '../kit/alt.ts';
import { MAX_PICTURE_HEIGHT, PICTURE_WIDTH } from '../kit/canvas.ts';
import { drawableName } from '../kit/names.ts';
import { renderPng } from '../kit/png.ts';
import { drawText } from '../kit/text.ts';
import type { Picture } from '../picture.ts';
import { drawRim } from './frame.ts';
import { Grid } from './grid.ts';
import { arrange, drawLegend, terrainEntries } from './legend.ts';
import { drawTerrain } from './terrain.ts';

const MARGIN = 10;
const TOP = 60;
/** Room for the coordinates. */
const RIM = 40;
const LARGEST_CELL = 100;

export function mapCard(map: CapsuleMap, words: Words): Picture {
  const view = { map, buttonOn: true };
  const size = sizeOf(map);
  const entries = terrainEntries({ view, words });
  const terrains = words.list(entries.map(({ name }) => name));

  function png(): Promise<Buffer> {
    const legend = arrange(entries, PICTURE_WIDTH - MARGIN * 2);
    const rest = TOP + RIM + legend.height + MARGIN;
    const widest = (PICTURE_WIDTH - RIM * 2) / size.width;
    const cell = Math.floor(Math.min(LARGEST_CELL, widest, (MAX_PICTURE_HEIGHT - rest) / size.height));
    const grid = new Grid(size, cell, { x: Math.round((PICTURE_WIDTH - size.width * cell) / 2), y: TOP });
    return renderPng(PICTURE_WIDTH, rest + grid.box.height, (pen) => {
      const title = { size: 30, align: 'center', maxWidth: PICTURE_WIDTH - RIM * 2 } as const;
      drawText(pen, drawableName(words.name(map.names), map.id), { x: PICTURE_WIDTH / 2, y: TOP / 2 - 2 }, title);
      drawRim(pen, grid);
      drawTerrain(pen, view, grid);
      drawLegend(pen, legend, { x: MARGIN, y: TOP + grid.box.height + RIM });
    });
  }

  const alt = words.text('capsule-board-alt-map', { map: words.name(map.names), ...size, terrains });
  return { fileName: 'capsule-map.png', alt: altFrom(alt, []), png };
}
