/** Terrain that blocks the way. Each stands on a square of side 100, over its shadow, so that it looks raised. */
import type { Pen } from '../kit/canvas.ts';
import { fill, fillEdged, oval, polygon, roundBox, stroke, strokeEdged } from '../kit/shapes.ts';
import type { Tile } from './grounds.ts';

export type Obstacle = (pen: Pen, tile: Tile) => void;

const EDGE = 3;

function shadow(pen: Pen): void {
  fill(pen, oval(52, 83, 43, 13), '#10142a48');
}

export const tree: Obstacle = (pen) => {
  shadow(pen);
  fillEdged(pen, 'M43 60H57L59 82L65 88H35L41 82Z', '#8a5a33', '#3d2613', EDGE);
  const crown =
    'M24 68A17 17 0 0 1 16 37A19 19 0 0 1 36 16A19 19 0 0 1 66 16A19 19 0 0 1 84 37A17 17 0 0 1 76 68Q50 77 24 68Z';
  fillEdged(pen, crown, '#1f7040', '#103d26', EDGE);
  fill(
    pen,
    'M18 40A17 17 0 0 1 37 18A18 18 0 0 1 65 18A17 17 0 0 1 81 38A13 13 0 0 1 62 51A14 14 0 0 1 38 53A13 13 0 0 1 18 40Z',
    '#2f9650',
  );
  stroke(pen, 'M29 34q2 -8 10 -8M46 20q7 -4 13 1M53 37q6 -4 12 1', '#6fcb6f', 4);
};

export const stone: Obstacle = (pen) => {
  shadow(pen);
  fillEdged(pen, 'M10 76L16 38L36 13L66 11L85 36L91 74L72 89H28Z', '#767b8d', '#2b2e3f', EDGE);
  fill(pen, 'M16 38L36 13L66 11L85 36L62 50L34 50Z', '#b4b9c7');
  fill(pen, 'M16 38L34 50L28 89L10 76Z', '#9297a8');
  fill(pen, 'M85 36L91 74L72 89L62 50Z', '#575b6e');
  stroke(pen, 'M48 50l-4 12l7 7l-3 9', '#4a4e60', 2.5);
  stroke(pen, 'M29 33l10 -13l13 -1', '#e4e7ef', 3.5);
};

export const doll: Obstacle = (pen) => {
  const [cloth, seam] = ['#dcb77c', '#42290f'];
  shadow(pen);
  strokeEdged(pen, 'M22 60L50 54L78 60M37 84L50 62L63 84', cloth, 14, seam, EDGE);
  fill(pen, oval(50, 62, 15, 16), cloth);
  fillEdged(pen, oval(50, 28, 23, 20), cloth, seam, EDGE);
  stroke(pen, 'M36 20l9 9m0 -9l-9 9M39 38h22M44 35v6M50 35v6M56 35v6', seam, 2.8);
  fillEdged(pen, oval(60, 25, 2), cloth, seam, 4);
  fill(pen, 'M50 73l-9 -9a5.5 5.5 0 0 1 9 -6a5.5 5.5 0 0 1 9 6Z', '#c92a45');
  stroke(pen, 'M52 63L84 40M31 17L17 9', '#2b2e3f', 3);
  for (const head of [oval(85, 39, 4.5), oval(15, 9, 4)]) fillEdged(pen, head, '#e23d5b', seam, 2);
};

export const button: Obstacle = (pen, { live }) => {
  shadow(pen);
  fillEdged(pen, roundBox({ x: 11, y: 24, width: 78, height: 65 }, 12), '#3a4258', '#161a2b', EDGE);
  fill(pen, roundBox({ x: 11, y: 24, width: 78, height: 54 }, 12), '#626e8a');
  const [top, side, mark] = live ? ['#5cf08f', '#1d9c52', '#0b4a26'] : ['#4a3a46', '#2a2029', '#ff7d8a'];
  // It stands tall and lit while it is on, and lies flat and dark while it is off.
  const y = live ? 32 : 49;
  fillEdged(pen, `M21 ${y}a29 23 0 0 1 58 0V51a29 23 0 0 1 -58 0Z`, side, '#161a2b', EDGE);
  fill(pen, oval(50, y, 29, 23), top);
  stroke(pen, live ? `M50 ${y - 14}v13M41 ${y - 9}a14 12 0 1 0 18 0` : 'M40 40l20 18m0 -18l-20 18', mark, 5);
};

export const electricMachine: Obstacle = (pen) => {
  const edge = '#161a2b';
  shadow(pen);
  for (const x of [28, 72]) {
    strokeEdged(pen, `M${x - 7} 31h14M${x - 9} 39h18`, '#e08a4a', 5, edge, EDGE);
    fillEdged(pen, oval(x, 17, 8), '#c9f6ff', edge, EDGE);
  }
  strokeEdged(pen, 'M37 17l8 -7l5 13l6 -12l7 6', '#ffffff', 3, '#19b6e6', 2);
  fillEdged(pen, roundBox({ x: 12, y: 46, width: 76, height: 43 }, 7), '#1f6f7c', edge, EDGE);
  fill(pen, roundBox({ x: 12, y: 46, width: 76, height: 10 }, 5), '#48aab4');
  fillEdged(pen, oval(34, 72, 10), '#f2fbff', edge, 2.5);
  stroke(pen, 'M34 73l5 -7', '#e23d5b', 3);
  stroke(pen, 'M56 65h22M56 72h22M56 79h22', '#0f3d47', 4);
};

export const desertMonster: Obstacle = (pen) => {
  const edge = '#3b1420';
  fillEdged(pen, oval(50, 79, 43, 14), '#8a6230', '#cfa458', 4);
  fillEdged(pen, 'M27 80Q31 62 20 42H80Q69 62 73 80Q50 92 27 80Z', '#9c4258', edge, EDGE);
  stroke(pen, 'M29 72q21 11 42 0', edge, 2.5);
  fillEdged(pen, oval(50, 38, 33, 29), '#cf6b78', edge, EDGE);
  fill(pen, oval(50, 38, 25, 22), '#fff4dc');
  pen.save();
  pen.translate(50, 38);
  pen.scale(1, 0.88);
  fill(pen, polygon({ x: 0, y: 0 }, 18, 27, 13), edge);
  pen.restore();
  fill(pen, oval(50, 39, 6, 5), '#e23d5b');
};
