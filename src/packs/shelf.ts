import type { Pack } from './pack.ts';
import type { Item, Section, Shelf } from './section.ts';

/** Our own content, and then that of each other shelf. */
export function shelfOf(...others: Shelf[]): Shelf {
  const shelves = [listed((section) => section.builtIn()), ...others];
  const gathered = async <Kind extends Item>(from: (shelf: Shelf) => Promise<Kind[]>): Promise<Kind[]> => {
    const [ours = [], ...theirs] = await Promise.all(shelves.map(from));
    return withOwn(ours, theirs.flat());
  };
  return {
    all: (section) => gathered((shelf) => shelf.all(section)),
    index: (section) => gathered((shelf) => shelf.index(section)),
    withIds: (section, ids) => gathered((shelf) => shelf.withIds(section, ids)),
  };
}

/** Ours, and then a campaign's own. Where two have an id, the later takes the earlier's place. */
export function withOwn<Kind extends Item>(ours: readonly Kind[], own: readonly Kind[] = []): Kind[] {
  return [...new Map([...ours, ...own].map((item) => [item.id, item])).values()];
}

/** What one pack holds, for a pack that is in memory. */
export function contentOf({ items }: Pack): Shelf {
  return listed(<Kind extends Item>({ key }: Section<Kind>) => (items[key] ?? []) as Kind[]);
}

function listed(itemsOf: <Kind extends Item>(section: Section<Kind>) => readonly Kind[]): Shelf {
  return {
    all: async (section) => [...itemsOf(section)],
    index: async (section) =>
      itemsOf(section).map((item) => ({ id: item.id, names: item.names, alias: section.aliasOf?.(item) })),
    withIds: async (section, ids) => itemsOf(section).filter(({ id }) => ids.includes(id)),
  };
}
