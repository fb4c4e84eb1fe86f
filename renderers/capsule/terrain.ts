/** Lays the terrain's artwork out as a landscape. */
import type { Canvas } from '@napi-rs/canvas';
import { allSquares, type Square, step, sweep } from '../../src/games/capsule/squares.ts';
import {
  desertStrikes,
  type Ground as Rows,
  sizeOf,
  type Terrain,
  terrainAt,
} from '../../src/games/capsule/terrain.ts';
import type { View } from '../../src/games/capsule/view.ts';
import { type Box, discard, type Pen, painted } from '../kit/canvas.ts';
import { Recent } from '../kit/recent.ts';
import { clipped, fillBox, fillEdged, roundBox } from '../kit/shapes.ts';
import { ART_SIDE, drawSprite } from '../kit/sprites.ts';
import { Grid, UP } from './grid.ts';
import * as grounds from './grounds.ts';
import * as obstacles from './obstacles.ts';

/** An obstacle stands on the ground that surrounds it, or else on the one named here. */
const ART: Record<Terrain, { ground: grounds.Ground; obstacle?: obstacles.Obstacle }> = {
  cement: { ground: grounds.cement },
  water: { ground: grounds.water },
  grass: { ground: grounds.grass },
  tree: { ground: grounds.grass, obstacle: obstacles.tree },
  stone: { ground: grounds.cement, obstacle: obstacles.stone },
  magma: { ground: grounds.magma },
  'dry-earth': { ground: grounds.dryEarth },
  sand: { ground: grounds.sand },
  blood: { ground: grounds.blood },
  circle: { ground: grounds.magicCircle },
  doll: { ground: grounds.cement, obstacle: obstacles.doll },
  'clear-water': { ground: grounds.clearWater },
  'dark-water': { ground: grounds.darkWater },
  whirlpool: { ground: grounds.whirlpool },
  voltage: { ground: grounds.highVoltage },
  metal: { ground: grounds.metal },
  button: { ground: grounds.metal, obstacle: obstacles.button },
  'electric-machine': { ground: grounds.metal, obstacle: obstacles.electricMachine },
  'desert-monster': { ground: grounds.sand, obstacle: obstacles.desertMonster },
  ice: { ground: grounds.ice },
  precipice: { ground: grounds.precipice },
};
const FOOTINGS: readonly Terrain[] = ['cement', 'grass', 'sand', 'dry-earth', 'metal'];
const WHOLE_TILE = { x: 0, y: 0, width: ART_SIDE, height: ART_SIDE };

const landscapes = new Recent<Canvas>(12, discard);

export function drawTerrain(
  pen: Pen,
  { map, buttonOn }: Pick<View, 'map' | 'buttonOn'>,
  { size, cell, box }: Grid,
): void {
  const landscape = landscapes.get(`${cell} ${buttonOn} ${map.rows}`, () =>
    painted(box.width, box.height, (own) => paintLandscape(own, map, buttonOn, new Grid(size, cell, { x: 0, y: 0 }))),
  );
  pen.drawImage(landscape, box.x, box.y);
}

/** One square on its own, for the legend. */
export function drawSwatch(pen: Pen, terrain: Terrain | 'bite', live: boolean, box: Box): void {
  drawSprite(pen, `swatch ${terrain} ${live}`, box, (own) =>
    clipped(own, roundBox(WHOLE_TILE, 16), () => {
      const shown = terrain === 'bite' ? 'sand' : terrain;
      paintTile(own, shown, shown, { odd: false, live });
      ART[shown].ground.bank?.paint(own);
      if (terrain === 'bite') paintBite(own);
    }),
  );
}

function paintLandscape(pen: Pen, map: Rows, live: boolean, grid: Grid): void {
  const bitten = new Set(desertStrikes(map));
  allSquares(grid.size).forEach((square, index) => {
    const terrain = terrainAt(map, square);
    const footing = footingOf(map, square);
    const odd = ((index % grid.size.width) + Math.floor(index / grid.size.width)) % 2 === 0;
    const banked = hasBank(map, square);
    const key = `tile ${terrain} ${footing} ${odd} ${live} ${banked} ${bitten.has(square)}`;
    drawSprite(pen, key, grid.boxOf(square), (own) => {
      paintTile(own, terrain, footing, { odd, live });
      if (banked) ART[terrain].ground.bank?.paint(own);
      if (bitten.has(square)) paintBite(own);
    });
  });
  paintGridLines(pen, grid);
}

function paintTile(pen: Pen, terrain: Terrain, footing: Terrain, tile: grounds.Tile): void {
  const { ground } = ART[footing];
  const { obstacle } = ART[terrain];
  fillBox(pen, WHOLE_TILE, ground.colours[tile.odd ? 1 : 0]);
  (obstacle ?? ground.paint)(pen, tile);
}

/** The terrain whose ground shows on a square: for an obstacle, the firm ground that is commonest around it. */
function footingOf(map: Rows, square: Square): Terrain {
  const own = terrainAt(map, square);
  if (!ART[own].obstacle) return own;
  const around = sweep(sizeOf(map), square, ':: 1', () => false)
    .map((neighbour) => terrainAt(map, neighbour))
    .filter((terrain) => FOOTINGS.includes(terrain));
  const count = (terrain: Terrain): number => around.filter((other) => other === terrain).length;
  return around.toSorted((one, other) => count(other) - count(one))[0] ?? own;
}

/** Whether a square lies lower than the one above it in the picture, so that the face of its bank shows. */
function hasBank(map: Rows, square: Square): boolean {
  const above = step(sizeOf(map), square, UP);
  const depthOf = (at: Square): number => ART[terrainAt(map, at)].ground.bank?.depth ?? 0;
  return depthOf(square) > (above === undefined ? 0 : depthOf(above));
}

/** Jaws close on each square that a desert monster reaches (C28). */
function paintBite(pen: Pen): void {
  fillBox(pen, WHOLE_TILE, '#d9442e50');
  const teeth = (base: number, tip: number): string =>
    `M6 ${base}${[17, 39, 61, 83].map((x) => `L${x} ${tip}L${x + 11} ${base}`).join('')}Z`;
  fillEdged(pen, teeth(5, 22) + teeth(95, 78), '#fff4dc', '#a63a34', 2.5);
}

function paintGridLines(pen: Pen, { box, cell }: Grid): void {
  const colour = '#0d102030';
  for (let x = cell; x < box.width; x += cell) fillBox(pen, { ...box, x: x - 1, width: 2 }, colour);
  for (let y = cell; y < box.height; y += cell) fillBox(pen, { ...box, y: y - 1, height: 2 }, colour);
}
