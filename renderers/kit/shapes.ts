import { Path2D } from '@napi-rs/canvas';
import type { Box, Pen, Point } from './canvas.ts';
import type { SIDES } from './palette.ts';

/** A path, or the same in SVG's notation. */
export type Shape = Path2D | string;

export function fill(pen: Pen, shape: Shape, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(pathOf(shape));
}

export function stroke(pen: Pen, shape: Shape, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(pathOf(shape));
}

/** Fills a shape, with an edge of this width outside it. */
export function fillEdged(pen: Pen, shape: Shape, colour: string, edge: string, width: number): void {
  const path = pathOf(shape);
  stroke(pen, path, edge, width * 2);
  fill(pen, path, colour);
}

/** Draws a line with an edge on both sides, so that it shows on any ground. */
export function strokeEdged(pen: Pen, shape: Shape, colour: string, width: number, edge: string, by: number): void {
  const path = pathOf(shape);
  stroke(pen, path, edge, width + by * 2);
  stroke(pen, path, colour, width);
}

export function clipped(pen: Pen, shape: Shape, paint: () => void): void {
  pen.save();
  pen.clip(pathOf(shape));
  paint();
  pen.restore();
}

export function fillBox(pen: Pen, { x, y, width, height }: Box, colour: string, radius = 0): void {
  pen.fillStyle = colour;
  if (radius === 0) pen.fillRect(x, y, width, height);
  else pen.fill(roundBox({ x, y, width, height }, radius));
}

export function roundBox({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function oval(x: number, y: number, across: number, down = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, Math.PI * 2);
  path.closePath();
  return path;
}

/** A polygon with a corner at the top. Its corners take the radii in turn, so two radii make a star. */
export function polygon({ x, y }: Point, corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (index / corners) * Math.PI * 2;
    const radius = radii[index % radii.length] ?? 0;
    return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join('L')}Z`;
}

/** Blue's shape is round and amber's is angular, so that colour is never the only clue. */
export function sideShape(side: keyof typeof SIDES, centre: Point, radius: number): Shape {
  return side === 'blue' ? oval(centre.x, centre.y, radius) : polygon(centre, 6, radius * 1.1);
}

/** An arrow as one outline, so that it can be filled and edged. */
export function arrow(from: Point, to: Point, thickness: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const neck = Math.max(0, length - thickness * 2.1);
  const point = (along: number, aside: number): string =>
    `${(from.x + dx * along - dy * aside * thickness).toFixed(2)} ${(from.y + dy * along + dx * aside * thickness).toFixed(2)}`;
  const flank = (side: number): string[] => [point(0, side * 0.35), point(neck, side * 0.5), point(neck, side * 1.4)];
  return `M${[...flank(1), point(length, 0), ...flank(-1).reverse()].join('L')}Z`;
}

function pathOf(shape: Shape): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}
