/** Who holds each id and name of some sections: we, another pack, or an earlier item of this one. */
import { fold, type Names } from '../engine/names.ts';
import type { Item, Section, Shelf } from './section.ts';

/** Another pack of the same campaign. */
export interface Neighbour {
  name: string;
  content: Shelf;
}

export interface Claim {
  item: Item;
  holder: { kind: 'ours' } | { kind: 'pack'; name: string } | { kind: 'line'; line: number };
}

export class Claims {
  readonly #ids = new Map<string, Claim>();
  readonly #names = new Map<string, Claim>();

  static async on(sections: readonly Section[], neighbours: readonly Neighbour[]): Promise<Claims> {
    const claims = new Claims();
    for (const section of sections) {
      for (const item of section.builtIn()) claims.add({ item, holder: { kind: 'ours' } });
      for (const { name, content } of neighbours) {
        for (const item of await content.index(section)) claims.add({ item, holder: { kind: 'pack', name } });
      }
    }
    return claims;
  }

  add(claim: Claim): void {
    this.#ids.set(claim.item.id, claim);
    for (const name of new Set(Object.values(claim.item.names))) this.#names.set(fold(name), claim);
  }

  onId(id: string): Claim | undefined {
    return this.#ids.get(id);
  }

  /** Names are typed in any language, so one clashes with those of every language. */
  onNames(names: Names): (Claim & { name: string })[] {
    return Object.values(names).flatMap((name) => {
      const claim = this.#names.get(fold(name));
      return claim ? [{ ...claim, name }] : [];
    });
  }
}
