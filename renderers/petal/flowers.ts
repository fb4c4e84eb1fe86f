/** Petals, and the flowers that are made of them. */
import { type Pen, type Point, placed } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fill, fillEdged, oval, stroke } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { GARDEN } from './scene.ts';

/** They point up from the origin, and are 100 long. */
const PETAL = 'M0 -8C-16 -28 -40 -48 -36 -72C-33 -90 -14 -94 0 -104C14 -94 33 -90 36 -72C40 -48 16 -28 0 -8Z';
const VEIN = 'M0 -22C-10 -36 -16 -50 0 -76C16 -50 10 -36 0 -22Z';
const ROSE_PETAL = 'M0 0C-30 -12 -58 -42 -50 -70C-44 -92 -20 -104 0 -97C20 -104 44 -92 50 -70C58 -42 30 -12 0 0Z';
const ROSE_RIM = 'M-45 -70C-39 -88 -19 -98 0 -92C19 -98 39 -88 45 -70';
const LEAF = 'M0 -50C-22 -66 -20 -86 0 -104C20 -86 22 -66 0 -50Z';
const TURN = Math.PI * 2;

/** From the outside in: length, petals, colour and rim. */
const WHORLS = [
  [1, 6, '#7c1038', '#a81c4b'],
  [0.83, 5, '#9d1543', '#c92a5a'],
  [0.66, 5, '#bf1d4f', '#e8446f'],
  [0.5, 4, '#dc2a5d', '#fb6b8e'],
  [0.35, 3, '#f0436f', '#ff93ad'],
  [0.21, 3, '#ff6b8e', '#ffc0cf'],
] as const;

export type PetalState = 'empty' | 'filled' | 'just-filled' | 'just-emptied';

function turned(pen: Pen, centre: Point, length: number, angle: number, paint: () => void): void {
  placed(pen, centre, length / 100, () => {
    pen.rotate(angle);
    paint();
  });
}

export function drawRose(pen: Pen, centre: Point, radius: number): void {
  for (let leaf = 0; leaf < 6; leaf++) {
    turned(pen, centre, radius * 1.12, ((leaf + 0.5) / 6) * TURN, () => fill(pen, LEAF, '#2f6b4f'));
  }
  WHORLS.forEach(([length, petals, colour, rim], whorl) => {
    // Each whorl's shadow on the one beneath it.
    fill(pen, oval(centre.x, centre.y, radius * (length + 0.03)), '#2a041440');
    for (let petal = 0; petal < petals; petal++) {
      turned(pen, centre, radius * length, (petal / petals) * TURN + whorl * 0.7, () => {
        fillEdged(pen, ROSE_PETAL, colour, '#4d0923', 0.8 / length);
        stroke(pen, ROSE_RIM, rim, 2.4 / length);
      });
    }
  });
  fill(pen, oval(centre.x, centre.y, radius * 0.05), GARDEN.wine);
}

export function drawLoosePetal(pen: Pen, at: Point, length: number, angle: number, colour: string): void {
  turned(pen, at, length, angle, () => fill(pen, PETAL, colour));
}

/** Five boxes of a gauge, clockwise from the top. Its heart is the milestone, and turns gold once that is passed. */
export function drawBlossom(pen: Pen, centre: Point, radius: number, petals: PetalState[], milestone: number): void {
  petals.forEach((state, index) => {
    turned(pen, centre, radius, (index / petals.length) * TURN, () => drawBox(pen, state));
  });
  const isPassed = petals.every((state) => state === 'filled' || state === 'just-filled');
  const [ground, edge] = isPassed ? [PALETTE.gold, GARDEN.wine] : [GARDEN.panel, GARDEN.line];
  fillEdged(pen, oval(centre.x, centre.y, 15), ground, edge, 1.5);
  drawText(pen, String(milestone), centre, { align: 'center', colour: isPassed ? PALETTE.ink : GARDEN.muted });
}

function drawBox(pen: Pen, state: PetalState): void {
  if (state === 'empty' || state === 'just-emptied') {
    fillEdged(pen, PETAL, GARDEN.hollow, state === 'empty' ? GARDEN.line : PALETTE.text, state === 'empty' ? 3 : 5);
  } else {
    fillEdged(pen, PETAL, GARDEN.rose, state === 'filled' ? GARDEN.wine : PALETTE.text, state === 'filled' ? 3 : 6);
    fill(pen, VEIN, GARDEN.blush);
  }
}
