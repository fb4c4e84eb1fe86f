import type { Entry } from '../document.ts';
import type { Place, Problem } from '../problem.ts';

/** One character as a file has it, whatever the format: headings and their values, not yet understood. */
export interface Draft {
  place: Place;
  entries: Entry[];
  /** Set when it stands in a group such as "NPCs". */
  npc?: boolean | undefined;
}

export interface Drafts {
  drafts: Draft[];
  notes: Problem[];
}
