/** The controls that work before a fight, or outside one. Those within a fight are its panel's paths. */
import { z } from 'zod';
import { SIDES } from '../../src/games/systotem/combat/actions.ts';
import { stanceSchema } from '../../src/games/systotem/sheet.ts';
import { Control, wholeNumber } from '../kit/control.ts';

/** Opens the menus of those who could join this fight. */
export const REINFORCE = new Control('reinforce', z.tuple([wholeNumber]));
/** A line-up's number, and then one side's menu or the button that sends them in. */
export const LINE_UP = new Control('line-up', z.tuple([wholeNumber, z.enum([...SIDES, 'go'])]));
/** A character, and one of its stances. */
export const STANCE = new Control('stance', z.tuple([wholeNumber, stanceSchema.keyof()]));
