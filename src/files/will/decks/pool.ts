/** Finding cards by name among thousands, of which only the ids and names are at hand. */
import { nearNamed } from '../../../engine/near-names.ts';
import type { Item } from '../../../packs/section.ts';
import { keyOf } from '../../deck-rows.ts';

const MOST_SUGGESTIONS = 3;
const SHORTEST_PART = 5;
const LONGEST_NAME = 200;
/** `(SET)`, `[SET-001]` or `(SET) 012` after a name. Neither of these two takes in a count, such as `(x4)` or `| 4`. */
const PRINTING = /\s?[([](?![xх]\s?\d)(?<set>\p{L}[^()[\]]{0,23})[)\]](?: (?<number>\d{3}))?$/iu;
const OTHER_FACE = / ?(?:\||\/\/| \/ )(?!.*\d\s?[xх]?[)\]]?$).*$/i;

export interface Found {
  /** Every printing that has the name. */
  ids: string[];
  /** What followed the name in brackets. */
  printings: string[];
}

export class Pool {
  readonly #idsByKey = new Map<string, string[]>();

  constructor(private readonly index: readonly Item[]) {
    for (const { id, names } of index) {
      for (const key of new Set([...new Set([id, ...Object.values(names)])].map(keyOf))) {
        const ids = this.#idsByKey.get(key);
        if (ids) ids.push(id);
        else this.#idsByKey.set(key, [id]);
      }
    }
  }

  find(written: string): Found | undefined {
    if (written.length > LONGEST_NAME) return undefined;
    const { set, number } = PRINTING.exec(written)?.groups ?? {};
    const printings = set ? [`${set}-${number}`, set] : [];
    const [ids] = spellingsOf(written).flatMap((name) => {
      const named = this.#idsByKey.get(keyOf(name));
      return named ? [named] : [];
    });
    return ids && { ids, printings };
  }

  /** The nearest names, each once. Failing those, names that hold what was written, or that it holds. */
  suggestions(written: string): Item[] {
    const name = spellingsOf(written.slice(0, LONGEST_NAME)).at(-1) ?? '';
    const spellings = ({ names }: Item): string[] => [...new Set(Object.values(names))];
    const near = nearNamed(this.index, spellings, name);
    const alike = near.length > 0 ? near : this.#overlapping(keyOf(name));
    return [...new Map(alike.map((item) => [item.names.en, item])).values()].slice(0, MOST_SUGGESTIONS);
  }

  #overlapping(written: string): Item[] {
    const holds = (whole: string, piece: string): boolean => piece.length >= SHORTEST_PART && whole.includes(piece);
    const ids = new Set(
      [...this.#idsByKey].flatMap(([key, named]) => (holds(key, written) || holds(written, key) ? named : [])),
    );
    return this.index.filter(({ id }) => ids.has(id));
  }
}

/** A name may have brackets of its own, so it is tried whole first, and then with less and less. */
function spellingsOf(written: string): string[] {
  const unprinted = written.replace(PRINTING, '');
  const front = unprinted.replace(OTHER_FACE, '');
  return [...new Set([written, unprinted, front, front.replace(PRINTING, '')])];
}
