/** Fighters' names. However short of room, "Guard 1" and "Guard 2" keep their numbers. */
import type { FighterView } from '../../../src/games/systotem/combat/view.ts';
import { drawableName, spokenName } from '../../kit/names.ts';
import { fitText, shorten } from '../../kit/text.ts';
import type { Scene } from './scene.ts';

type Fits = (text: string) => boolean;

export function drawnName(scene: Scene, fighter: FighterView, maxWidth: number): string {
  return fitted(scene, fighter, drawableName, (text) => fitText(text, { maxWidth }).text === text);
}

export function altName(scene: Scene, fighter: FighterView, longest: number): string {
  return fitted(scene, fighter, spokenName, (text) => text.length <= longest);
}

function fitted(scene: Scene, fighter: FighterView, clean: typeof drawableName, fits: Fits): string {
  const [, typed = fighter.name, number] = fighter.name.match(/^(.+)( \d{1,3})$/s) ?? [];
  const stem = clean(typed, '');
  const end = number ?? (stem ? '' : ` ${letterOf(scene, fighter)}`);
  return shorten(stem || scene.words.text('systotem-picture-fighter'), (start) => fits(start + end)) + end;
}

/** For a name that cannot be shown. It goes by seat, so as not to change with the order. */
function letterOf({ view }: Scene, { seat }: FighterView): string {
  return String.fromCharCode('A'.charCodeAt(0) + view.fighters.filter((other) => other.seat < seat).length);
}
