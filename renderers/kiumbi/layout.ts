/** Where everything goes. When a crowded private picture would be too tall, its rosters and then its notes give way. */
import { bySide, type Side, SLOTS } from '../../src/games/kiumbi/places.ts';
import { type Box, MAX_PICTURE_HEIGHT, PICTURE_WIDTH, type Point } from '../kit/canvas.ts';
import { type Chip, flowChips } from '../kit/chips.ts';
import { handHeight } from './hand.ts';
import { keyChips, secretChips } from './notes.ts';
import { PANEL_HEIGHT, rosterHeight } from './panel.ts';
import type { Scene } from './scene.ts';
import { SQUARE } from './squares.ts';

const MARGIN = 10;
const WIDTH = PICTURE_WIDTH - MARGIN * 2;
const GAP = 8;
const TITLE_HEIGHT = 36;
const RESULT_HEIGHT = 52;
const LANE_HEIGHT = 104;
export const NOTE_HEIGHT = 34;

export interface Layout {
  height: number;
  title: Box;
  panels: Record<Side, Box>;
  ground: Box;
  lane: Box;
  square(side: Side, slot: number): Box;
  hand: Box;
  notes: { lines: Chip[][]; at: Point; width: number };
}

export function layoutOf(scene: Scene): Layout {
  const { view, words } = scene;
  const flow = (chips: Chip[], lines: number): Chip[][] =>
    flowChips(chips, { width: WIDTH, lines }, (count) => ({ label: words.text('kiumbi-board-more', { count }) }));
  const secrets = secretChips(scene);
  const titleHeight = scene.result ? RESULT_HEIGHT : TITLE_HEIGHT;
  const groundHeight = SQUARE.height * 2 + LANE_HEIGHT + GAP * 2;
  const fixed = titleHeight + PANEL_HEIGHT * 2 + groundHeight + handHeight(scene) + GAP * 6;
  const rosters = bySide((side) => rosterHeight(view.heroes[side]));
  const spare = MAX_PICTURE_HEIGHT - fixed - flow(secrets, Infinity).length * NOTE_HEIGHT;
  // Players know their own kiumbi best, so that roster goes first.
  const needs = (side: Side): number => rosters[scene.top] + (side === scene.top ? 0 : rosters[side]);
  const heightOf = (side: Side): number => PANEL_HEIGHT + (needs(side) <= spare ? rosters[side] : 0);

  let y = GAP / 2;
  const next = (height: number): Box => {
    const box = { x: MARGIN, y, width: WIDTH, height };
    if (height > 0) y += height + GAP;
    return box;
  };
  const title = next(titleHeight);
  const above = next(heightOf(scene.top));
  const ground = next(groundHeight);
  const below = next(heightOf(scene.bottom));
  const hand = next(handHeight(scene));

  const room = Math.floor((MAX_PICTURE_HEIGHT - y) / NOTE_HEIGHT);
  const lines = flow(secrets, room);
  const key = flow(keyChips(scene), Infinity);
  if (lines.length + key.length <= room) lines.push(...key);
  const step = (WIDTH - GAP * 2 - SQUARE.width) / (SLOTS.length - 1);
  const lane = { ...ground, y: ground.y + GAP + SQUARE.height, height: LANE_HEIGHT };
  return {
    height: Math.min(MAX_PICTURE_HEIGHT, y + lines.length * NOTE_HEIGHT + GAP / 2),
    title,
    panels: bySide((side) => (side === scene.top ? above : below)),
    ground,
    lane,
    square: (side, slot) => ({
      ...SQUARE,
      x: Math.round(MARGIN + GAP + (slot - 1) * step),
      y: side === scene.top ? lane.y - SQUARE.height : lane.y + LANE_HEIGHT,
    }),
    hand,
    notes: { lines, at: { x: MARGIN, y }, width: WIDTH },
  };
}
