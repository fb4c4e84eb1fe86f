import { z } from 'zod';
import { Control, discordId, wholeNumber } from '../kit/control.ts';

const rollNumber = wholeNumber;

/** Answers its audience alone, and never goes stale. */
export const SHOW_ROLLS = new Control('show-rolls', z.tuple([z.enum(['roll', 'ask']), wholeNumber]));
/** The rolls up to a number, of one user or of all. */
export const OLDER_ROLLS = new Control('older-rolls', z.tuple([rollNumber, discordId.optional()]));
/** The latest fight's results up to a number, of one user's fighters or of all. */
export const OLDER_RESULTS = new Control('older-results', z.tuple([wholeNumber, discordId.optional()]));
/** Which of a doubt's skills was meant. */
export const MEANT_SKILL = new Control('meant-skill', z.tuple([wholeNumber, wholeNumber]));
/** The last is the character, where a GM has had to choose one. */
export const ANSWER_ASK = new Control(
  'answer-ask',
  z.tuple([wholeNumber, z.enum(['roll', 'with']), wholeNumber.optional()]),
);
/** Without a roll, it is the menu of those that a message shows. */
export const CORRECT_ROLL = new Control(
  'correct-roll',
  z.tuple([rollNumber.optional(), z.enum(['change', 'void']).optional()]),
);
export const DELETE_MACRO = new Control('delete-macro', z.tuple([]));
