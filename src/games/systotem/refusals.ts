/** Why something cannot be done with a sheet. The details are that sheet's own figures, or the actor's own text. */
import { type Refusal, type RefuseWith, refuse } from '../../engine/game.ts';

export type None = Record<string, never>;

export interface SheetRefusalDetails {
  'not-enough-spirit': { needed: number; left: number };
  'unknown-speciality': { speciality: string };
  /** Only player characters regenerate (Y24). */
  'npc-cannot-regenerate': None;
  /** There is no life to regain. */
  unhurt: None;
  /** All four boxes are empty (Y21). */
  down: None;
  'out-of-range': { value: number; least: number; most: number };
  /** An adjustment would leave its figure where it is. */
  unchanged: { value: number };
  /** The name of a skill, counter or condition is empty, or longer than `most`. */
  'bad-name': { most: number };
  /** The sheet has no room for another skill, counter or condition. */
  'list-full': { most: number };
}

export type SheetRefusal = Refusal<keyof SheetRefusalDetails>;

export const sheetRefusal: RefuseWith<SheetRefusalDetails> = refuse;

export function whyPointless({ before, after }: { before: number; after: number }): SheetRefusal | undefined {
  return before === after ? sheetRefusal('unchanged', { value: before }) : undefined;
}

export function whyOutOfRange(value: number, least: number, most: number): SheetRefusal | undefined {
  return value < least || value > most ? sheetRefusal('out-of-range', { value, least, most }) : undefined;
}
