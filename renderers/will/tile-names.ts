/** A card's name in little room. "Nerisse, Reader of the Tides 2" loses its title first, and its number never. */
import type { Weight } from '../kit/fonts.ts';
import { fitText, shorten, textWidth } from '../kit/text.ts';
import type { Tile } from './scene.ts';

type Named = Pick<Tile, 'name' | 'numbering'>;

export interface Room {
  maxWidth: number;
  weight?: Weight;
}

export function nameLine({ name, numbering }: Named, room: Room): string {
  const fitsNumbered = (text: string): boolean => fits(text + numbering, room);
  return (fitsNumbered(name) ? name : shorten(withoutTitle(name), fitsNumbered)) + numbering;
}

/** On one line, or on the two that are nearest in length. */
export function nameLines({ name, numbering }: Named, maxWidth: number): string[] {
  const widest = (lines: string[]): number => Math.max(...lines.map((line) => textWidth(line)));
  for (const text of [name, withoutTitle(name)]) {
    if (textWidth(text + numbering) <= maxWidth) return [text + numbering];
    const [evenest] = splitsOf(text)
      .map(([first, second]) => [first, second + numbering])
      .filter((lines) => lines.every((line) => fits(line, { maxWidth })))
      .sort((a, b) => widest(a) - widest(b));
    if (evenest) return evenest;
  }
  const [first, rest] = splitsOf(name).findLast(([start]) => fits(start, { maxWidth })) ?? [];
  const last = nameLine({ name: rest ?? name, numbering }, { maxWidth });
  return first ? [first, last] : [last];
}

function splitsOf(text: string): [string, string][] {
  return [...text.matchAll(/[ -]/g)].map(({ index }) => [text.slice(0, index + 1).trim(), text.slice(index + 1)]);
}

function withoutTitle(name: string): string {
  return name.split(', ')[0] ?? name;
}

function fits(text: string, room: Room): boolean {
  return fitText(text, room).text === text;
}
