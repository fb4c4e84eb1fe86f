import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import { type Pen, type Point, placed } from './canvas.ts';

const ICON_SIDE = 512;
const FALLBACK = 'monster-grasp';

const paths = new Map<string, Path2D>();

/** Draws one of game-icons.net's icons, or a stand-in if there is none of that name. */
export function drawIcon(pen: Pen, name: string, centre: Point, size: number, colour: string): void {
  placed(pen, { x: centre.x - size / 2, y: centre.y - size / 2 }, size / ICON_SIDE, () => {
    pen.fillStyle = colour;
    pen.fill(pathOf(name) ?? pathOf(FALLBACK) ?? new Path2D());
  });
}

export function iconNames(): string[] {
  return Object.keys(collection());
}

function pathOf(name: string): Path2D | undefined {
  if (!paths.has(name)) {
    const outline = collection()[name]?.body?.match(/ d="([^"]+)"/)?.[1];
    if (outline) paths.set(name, new Path2D(outline));
  }
  return paths.get(name);
}

/** Six megabytes, so it is read at the first picture and not at start. */
function collection(): Record<string, { body?: string }> {
  return createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons;
}
