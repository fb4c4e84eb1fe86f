import type { Interaction, Plan } from './actions.ts';
import type { Board, Side } from './board.ts';
import type { Power } from './content.ts';

/** What a viewer knows of one duellist's secrets. What they may not know is absent. */
export interface Known {
  /** For the Storyteller, and for the NPC's own seat. */
  luck?: number;
  /** For the Storyteller alone (P3). */
  power?: Power;
  plan?: Plan;
}

export interface View extends Board {
  known: Record<Side, Known>;
  /** A bystander's own, or all of them for the Storyteller. */
  queued: Record<string, Interaction>;
}
