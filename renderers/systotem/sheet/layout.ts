import { type Box, MAX_PICTURE_HEIGHT, PICTURE_WIDTH } from '../../kit/canvas.ts';
import type { Card } from './card.ts';
import { type List, listsHeight, listsOf } from './lists.ts';
import { skillRows, skillsHeight } from './skills.ts';

export interface Layout {
  height: number;
  /** A part with nothing to show has no height. */
  boxes: Record<'header' | 'vitals' | 'totems' | 'skills' | 'lists', Box>;
  skillRows: number;
  lists: List[];
  listLines: number[];
}

const MARGIN = 10;
const GAP = 8;
const WIDTH = PICTURE_WIDTH - MARGIN * 2;

/** The skills and each list start with one line, and take turns to add another while there is room. */
export function layoutOf(card: Card): Layout {
  const lists = listsOf(card, WIDTH);
  const { roomy, dense } = skillRows(card);
  const wanted = [dense, ...lists.map(({ flow }) => flow(Number.POSITIVE_INFINITY).length)];
  let lines = wanted.map((count) => Math.min(count, 1));
  const tryLines = (index: number, count: number): void => {
    const grown = lines.with(index, count);
    if (stacked(card, lists, grown).height <= MAX_PICTURE_HEIGHT) lines = grown;
  };
  for (let count = 2; count <= Math.max(...wanted); count++) {
    for (const [index, most] of wanted.entries()) if (count <= most) tryLines(index, count);
  }
  tryLines(0, roomy);
  return stacked(card, lists, lines);
}

function stacked({ figures }: Card, lists: List[], [rows = 0, ...listLines]: readonly number[]): Layout {
  let y = MARGIN;
  const next = (height: number): Box => {
    const box = { x: MARGIN, y, width: WIDTH, height };
    if (height > 0) y += height + GAP;
    return box;
  };
  const boxes = {
    header: next(figures ? 224 : 160),
    vitals: next(figures ? 98 : 0),
    totems: next(figures ? 180 : 0),
    skills: next(rows > 0 ? skillsHeight(rows) : 0),
    lists: next(listsHeight(listLines)),
  };
  return { height: y - GAP + MARGIN, boxes, skillRows: rows, lists, listLines };
}
