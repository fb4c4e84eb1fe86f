import { desertStrikes, squaresOf, TERRAINS, type Terrain } from '../../src/games/capsule/terrain.ts';
import { type Box, inset, type Pen, type Point } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { CHOICE_KINDS } from './choices.ts';
import { drawChoiceMark } from './focus.ts';
import type { Scene } from './scene.ts';
import { drawSwatch } from './terrain.ts';

export interface Entry {
  name: string;
  brief?: string | undefined;
  drawSample(pen: Pen, box: Box): void;
}

/** Entries set in as many columns as fit. */
export interface Legend {
  entries: Entry[];
  /** The width of each, with the gap after it. */
  columns: number[];
  rowHeight: number;
  height: number;
}

const GAP = 8;
const BRIEF = { weight: 500, colour: PALETTE.muted } as const;
/** Text is narrowed by up to this much to save a row. */
const SQUEEZE = 0.9;

export function terrainEntries(scene: Scene): Entry[] {
  const { map, buttonOn } = scene.view;
  const shown: (Terrain | 'bite')[] = TERRAINS.filter((terrain) => squaresOf(map, terrain).length > 0);
  if (desertStrikes(map).length > 0) shown.splice(shown.indexOf('desert-monster') + 1, 0, 'bite');
  return shown.map((terrain) => {
    const id = terrain === 'bite' ? 'capsule-board-bite' : `capsule-terrain-${terrain}`;
    return {
      name: scene.words.text(terrain === 'button' ? `capsule-board-button-${buttonOn ? 'on' : 'off'}` : id),
      brief: scene.words.text(terrain === 'voltage' && !buttonOn ? 'capsule-board-voltage-off' : `${id}.brief`),
      drawSample: (pen, box) => drawSwatch(pen, terrain, buttonOn, box),
    };
  });
}

/** The key to those marks of the chosen piece that are on the board. */
export function choiceEntries({ choices, words }: Scene): Entry[] {
  return CHOICE_KINDS.filter((kind) => choices?.squares[kind].length).map((kind) => ({
    name: words.text(`capsule-board-key-${kind}`),
    drawSample(pen, box) {
      fillBox(pen, box, PALETTE.raised, 5);
      drawChoiceMark(pen, kind, kind === 'move' || kind === 'fatal' ? inset(box, -6) : box);
    },
  }));
}

export function arrange(entries: Entry[], width: number): Legend {
  const rowHeight = entries.some(({ brief }) => brief) ? 48 : 34;
  const beforeText = rowHeight - 6 + GAP;
  const needs = entries.map(
    ({ name, brief = '' }) => beforeText + Math.max(textWidth(name), textWidth(brief, BRIEF)) * SQUEEZE + GAP,
  );
  for (let rows = 1; ; rows++) {
    const count = Math.ceil(entries.length / rows);
    const least = Array.from({ length: count }, (_, column) =>
      Math.max(...needs.filter((_, index) => index % count === column)),
    );
    const spare = width - least.reduce((sum, need) => sum + need, 0);
    if (spare < 0 && count > 1) continue;
    const columns = least.map((need) => need + (spare * need) / (width - spare));
    return { entries, columns, rowHeight, height: entries.length > 0 ? rows * rowHeight : 0 };
  }
}

export function drawLegend(pen: Pen, { entries, columns, rowHeight }: Legend, corner: Point): void {
  const side = rowHeight - 6;
  entries.forEach(({ name, brief, drawSample }, index) => {
    const column = index % columns.length;
    const left = Math.round(columns.slice(0, column).reduce((sum, width) => sum + width, corner.x));
    const top = corner.y + Math.floor(index / columns.length) * rowHeight + 3;
    drawSample(pen, { x: left, y: top, width: side, height: side });
    const x = left + side + GAP;
    const maxWidth = (columns[column] ?? 0) - side - GAP * 2;
    drawText(pen, name, { x, y: top + (brief ? 9 : side / 2) }, { maxWidth });
    if (brief) drawText(pen, brief, { x, y: top + 31 }, { ...BRIEF, maxWidth });
  });
}
