/** The parts of a sheet that a file has no heading for. Importing over a character leaves those as they are. */
import { type Sheet, sheetSchema } from '../../games/systotem/sheet.ts';
import type { Meaning } from './meanings.ts';

export function partsUnmentioned(meanings: Iterable<Meaning>): (keyof Sheet)[] {
  const mentioned = new Set([...meanings].map(partMeant));
  return sheetSchema.keyof().options.filter((part) => !mentioned.has(part));
}

function partMeant(meaning: Meaning): keyof Sheet | undefined {
  if ('ignored' in meaning) return undefined;
  if ('totem' in meaning) return 'characteristics';
  if ('skill' in meaning) return 'skills';
  switch (meaning.field) {
    case 'totems':
      return 'characteristics';
    case 'type':
      return 'npc';
    case 'defenceStance':
    case 'counterStance':
    case 'spiritStance':
      return 'stance';
    default:
      return meaning.field;
  }
}
