/** What a deck list says, before any of its names is looked up. */
import type { ListLine } from '../../deck-rows.ts';

/** Cards are sorted by their type, so a zone only settles namesakes, or sets cards aside. */
export type Zone = 'ruler' | 'main' | 'stones' | 'aside';

export interface Entry extends ListLine {
  zone?: Zone;
  /** A card's id or a set's code, if the list says which printing it means. */
  printings: string[];
}

export interface DeckList {
  title?: string;
  entries: Entry[];
}

export type IsKnown = (name: string) => boolean;
