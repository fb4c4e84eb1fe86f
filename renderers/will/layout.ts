/** Where everything goes. Cards shrink, the fullest zone's first, until the picture fits a phone. */
import { type Box, columns, MAX_PICTURE_HEIGHT, PICTURE_WIDTH } from '../kit/canvas.ts';
import { centreHeight } from './centre.ts';
import { type Key, LEGEND_ROW, legendOf } from './legend.ts';
import { PANEL_HEIGHT } from './panel.ts';
import type { Scene, Tile } from './scene.ts';
import { TILE_SIZES, type TileSize } from './tiles.ts';

const MARGIN = 10;
const WIDTH = PICTURE_WIDTH - MARGIN * 2;
const GAP = 10;
/** Past this, the rest of a zone is counted and not drawn. */
const MOST_TILES = 45;

export interface Spread {
  size: TileSize;
  placed: { tile: Tile; box: Box }[];
  /** How many are not drawn, and where to say so. */
  overflow: { count: number; box: Box } | undefined;
}

export interface Layout {
  height: number;
  title: Box;
  farPanel: Box;
  centre: Box;
  nearPanel: Box;
  handTitle: Box;
  spreads: Spread[];
  legend: { rows: Key[][]; box: Box };
}

export function layoutOf(scene: Scene): Layout {
  const zones = [scene.fields[scene.far], scene.fields[scene.near], scene.hand ?? []];
  const levels = zones.map(() => 0);
  for (;;) {
    const layout = arranged(scene, zones, levels.map(sizeAt));
    const saving = zones.map((tiles, index) => {
      const level = levels[index] ?? 0;
      const smaller = TILE_SIZES.slice(level + 1).some(
        (size) => heightOf(tiles, size) < heightOf(tiles, sizeAt(level)),
      );
      // The smallest size leaves things out, so it comes last.
      return smaller ? heightOf(tiles, sizeAt(level)) / (level + 1) ** 2 : 0;
    });
    if (layout.height <= MAX_PICTURE_HEIGHT || Math.max(...saving) === 0) return layout;
    const fullest = saving.lastIndexOf(Math.max(...saving));
    levels[fullest] = (levels[fullest] ?? 0) + 1;
  }
}

function arranged(scene: Scene, zones: Tile[][], sizes: TileSize[]): Layout {
  let y = 2;
  const next = (height: number, gap = GAP): Box => {
    const box = { x: MARGIN, y, width: WIDTH, height };
    y += height > 0 ? height + gap : 0;
    return box;
  };
  const spread = (index: number): Spread => {
    const [tiles = [], size = sizeAt(0)] = [zones[index], sizes[index]];
    return spreadIn(tiles, size, next(heightOf(tiles, size)));
  };
  const title = next(scene.result ? 54 : 38, 2);
  const farPanel = next(PANEL_HEIGHT);
  const far = spread(0);
  const centre = next(centreHeight(scene));
  const near = spread(1);
  const nearPanel = next(PANEL_HEIGHT, 6);
  const handTitle = next(scene.hand?.length ? 28 : 0, 4);
  const spreads = [far, near, spread(2)];
  const rows = legendOf(scene, WIDTH);
  const legend = { rows, box: next(rows.length * LEGEND_ROW, 6) };
  return { title, farPanel, centre, nearPanel, handTitle, spreads, legend, height: y };
}

/** Whole cards are shared evenly between their rows, and each row stands in the middle. */
function spreadIn(tiles: Tile[], size: TileSize, box: Box): Spread {
  const cells = columns({ ...box, height: size.height }, size.columns, size.gap);
  const isWhole = size === sizeAt(0);
  const across = isWhole ? Math.ceil(tiles.length / Math.ceil(tiles.length / size.columns)) : size.columns;
  const boxAt = (index: number): Box => {
    const [row, cell] = [Math.floor(index / across), cells[index % across] ?? box];
    const missing = isWhole ? size.columns - Math.min(across, tiles.length - row * across) : 0;
    const indent = Math.round((missing * (box.width + size.gap)) / size.columns / 2);
    return { ...cell, x: cell.x + indent, y: box.y + row * (size.height + size.gap) };
  };
  const shown = tiles.length > MOST_TILES ? tiles.slice(0, MOST_TILES - 1) : tiles;
  const count = tiles.length - shown.length;
  return {
    size,
    placed: shown.map((tile, index) => ({ tile, box: boxAt(index) })),
    overflow: count > 0 ? { count, box: boxAt(shown.length) } : undefined,
  };
}

function heightOf(tiles: readonly Tile[], { columns: across, height, gap }: TileSize): number {
  return Math.max(0, Math.ceil(Math.min(tiles.length, MOST_TILES) / across) * (height + gap) - gap);
}

function sizeAt(level: number): TileSize {
  return TILE_SIZES[level] as TileSize;
}
