import { desertStrikes, squaresOf, TERRAINS, type Terrain } from '../../src/games/capsule/terrain.ts';
import { type Box, inset, type Pen, type Point } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { CHOICE_KINDS } from './choices.ts';
import { drawChoiceMark } from './focus.ts';
import type { Scene } from './scene.ts';
import { drawSwatch } from './terrain.ts';
import { drawToken } from './tokens.ts';

interface Entry {
  name: string;
  brief?: string | undefined;
  drawSample(pen: Pen, box: Box): void;
}

/** Each width includes the gap after its entry. */
type Row = { entry: Entry; width: number }[];

/** Entries set in as few rows as will hold them. */
export interface Legend {
  rows: Row[];
  rowHeight: number;
  height: number;
}

const GAP = 7;
const ROW_GAP = 6;
const BRIEF = { weight: 500, colour: PALETTE.muted } as const;
/** Text is narrowed by up to this much to save a row. */
const SQUEEZE = 0.9;
/** How far a short row is spread out. */
const LOOSEST = 1.25;

export function terrainEntries(scene: {
  view: Pick<Scene['view'], 'map' | 'buttonOn'>;
  words: Scene['words'];
}): Entry[] {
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

export function symbolEntry({ view, words }: Scene): Entry {
  return {
    name: words.text('capsule-symbol'),
    brief: words.text('capsule-board-symbol-brief'),
    drawSample: (pen, box) => drawToken(pen, { seat: view.seat ?? 'south', form: 'symbol' }, box),
  };
}

/** The key to those marks of the chosen piece that are on the board. */
export function choiceEntries({ choices, words }: Scene): Entry[] {
  return CHOICE_KINDS.filter((kind) => choices?.squares[kind].length).map((kind) => ({
    name: words.text(`capsule-board-key-${kind}`),
    drawSample(pen, box) {
      fillBox(pen, box, '#d4d1cb', 5);
      drawChoiceMark(pen, kind, kind === 'move' || kind === 'fatal' ? inset(box, -6) : box);
    },
  }));
}

export function arrange(entries: Entry[], width: number): Legend {
  const rowHeight = entries.some(({ brief }) => brief) ? 48 : 36;
  const cells = entries.map((entry) => {
    const text = Math.max(textWidth(entry.name), textWidth(entry.brief ?? '', BRIEF));
    return { entry, width: rowHeight - ROW_GAP + GAP * 3 + text * SQUEEZE };
  });
  const flowed = inLines(cells, width);
  const aligned = inColumns(cells, Math.ceil(cells.length / flowed.length));
  const [first = []] = aligned;
  const rows =
    widthOf(first) <= width
      ? aligned.map((row) => stretched(row, width / widthOf(first)))
      : flowed.map((row) => stretched(row, Math.min(LOOSEST, width / widthOf(row))));
  return { rows, rowHeight, height: rows.length * rowHeight };
}

function widthOf(row: Row): number {
  return row.reduce((sum, { width }) => sum + width, 0);
}

function stretched(row: Row, by: number): Row {
  return row.map(({ entry, width }) => ({ entry, width: width * by }));
}

/** Like words in a paragraph, which takes the fewest rows. */
function inLines(cells: Row, width: number): Row[] {
  const rows: Row[] = [];
  for (const cell of cells) {
    const last = rows.at(-1);
    if (last && widthOf(last) + cell.width <= width) last.push(cell);
    else rows.push([cell]);
  }
  return rows;
}

/** Tidier, and used whenever it fits in as few rows. */
function inColumns(cells: Row, count: number): Row[] {
  const widest = (column: number): number =>
    Math.max(...cells.filter((_, index) => index % count === column).map(({ width }) => width));
  return Array.from({ length: Math.ceil(cells.length / count) }, (_, row) =>
    cells.slice(row * count, (row + 1) * count).map(({ entry }, column) => ({ entry, width: widest(column) })),
  );
}

export function drawLegend(pen: Pen, { rows, rowHeight }: Legend, corner: Point): void {
  rows.forEach((row, index) => {
    const y = corner.y + index * rowHeight + ROW_GAP / 2;
    row.forEach(({ entry, width }, column) => {
      const x = Math.round(corner.x + widthOf(row.slice(0, column)));
      drawEntry(pen, entry, { x, y, width, height: rowHeight - ROW_GAP });
    });
  });
}

function drawEntry(pen: Pen, { name, brief, drawSample }: Entry, box: Box): void {
  drawSample(pen, { ...box, width: box.height });
  const x = box.x + box.height + GAP;
  const maxWidth = box.width - box.height - GAP * 3;
  drawText(pen, name, { x, y: box.y + (brief ? 9 : box.height / 2) }, { maxWidth });
  if (brief) drawText(pen, brief, { x, y: box.y + 31 }, { ...BRIEF, maxWidth });
}
