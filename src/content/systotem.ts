import { z } from 'zod';
import {
  type NamedWeapon,
  namedWeaponSchema,
  type Stage,
  stageSchema,
  type Template,
  templateSchema,
} from '../games/systotem/content.ts';
import { readBuiltIn } from './built-in.ts';

export interface SystotemContent {
  /** With a choice of dice, these two make a campaign's `Rulebook`. */
  weapons: NamedWeapon[];
  stages: Stage[];
  characters: Template[];
  npcs: Template[];
}

let content: SystotemContent | undefined;

/** The weapons, stages of mutation and ready-made sheets that come with the bot, read once. */
export function systotemContent(): SystotemContent {
  content ??= {
    weapons: readBuiltIn('systotem/weapons.yaml', z.array(namedWeaponSchema)),
    stages: readBuiltIn('systotem/stages.yaml', z.array(stageSchema)),
    characters: readBuiltIn('systotem/characters.yaml', z.array(templateSchema)),
    npcs: readBuiltIn('systotem/npcs.yaml', z.array(templateSchema)),
  };
  return content;
}
