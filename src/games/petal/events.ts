/** No event holds an NPC's Luck, so no log, recap or export can (P14). */
import type { Figure, Interaction, Plan } from './actions.ts';
import type { Deed, Ending, Question, Roll, Side } from './board.ts';
import type { Power } from './content.ts';

export type Event =
  | { type: 'started' }
  /** An attack that is sure has no roll. */
  | { type: 'deed'; side: Side; deed: Deed; succeeded: boolean; roll: Roll | null; text?: string }
  | { type: 'changed'; side: Side; figure: Figure; by: number; now: number }
  | { type: 'passive'; side: Side }
  /** `again` for the second of two markers on one segment. */
  | { type: 'fired'; segment: number; again: boolean }
  | { type: 'asked'; text: Question['text'] }
  | { type: 'revealed'; side: Side; power: Power; text?: string }
  | { type: 'price' }
  | { type: 'window-opened'; segments: number }
  | { type: 'moved-on'; by: 'gm' | 'clock' }
  | { type: 'joined' | 'passed'; name: string }
  | { type: 'rested'; name: string; resting: boolean }
  | { type: 'interacted'; name: string; interaction: Interaction }
  | { type: 'ruled'; question: Question; changes: boolean; text?: string }
  | { type: 'adjusted'; text?: string }
  | { type: 'finished'; result: Ending; text?: string }
  // These are for one seat, and the Storyteller.
  | { type: 'planned'; side: Side; plan: Plan | null }
  | { type: 'plan-ended'; side: Side }
  | { type: 'queued'; name: string; interaction: Interaction | null };
