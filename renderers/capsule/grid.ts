import { columnOf, rowOf, type Size, type Square } from '../../src/games/capsule/squares.ts';
import { type Box, centreOf, type Point } from '../kit/canvas.ts';

export const UP = { columns: 0, rows: 1 };

/** Where the squares lie in the picture. It is the same for everybody: `a1` is at the bottom left. */
export class Grid {
  readonly box: Box;

  constructor(
    readonly size: Size,
    /** The side of a square, in pixels. */
    readonly cell: number,
    corner: Point,
  ) {
    this.box = { ...corner, width: size.width * cell, height: size.height * cell };
  }

  boxOf(square: Square): Box {
    const { box, cell, size } = this;
    return {
      x: box.x + columnOf(square) * cell,
      y: box.y + (size.height - 1 - rowOf(square)) * cell,
      width: cell,
      height: cell,
    };
  }

  centreOf(square: Square): Point {
    return centreOf(this.boxOf(square));
  }
}
