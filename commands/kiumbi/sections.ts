/** What packs may add to Kiumbi, and the pool that a shelf makes. */
import { z } from 'zod';
import { cardPicture } from '../../renderers/kiumbi/card.ts';
import { kiumbiContent } from '../../src/content/kiumbi.ts';
import { kiumbiSchema, portalSchema, spellSchema } from '../../src/games/kiumbi/content.ts';
import type { Card, Pool } from '../../src/games/kiumbi/pool.ts';
import type { Item, Section, Shelf } from '../../src/packs/section.ts';

/** With ours, they stay within what a battle's pool holds. */
const MOST_OF_A_KIND = 200;

function section<Kind extends Item>(
  key: 'kiumbi' | 'spells' | 'portals',
  schema: z.ZodType<Kind>,
  builtIn: () => Kind[],
  asCard: (item: Kind) => Card,
): Section<Kind> {
  return {
    ...{ key, schema, builtIn },
    namespace: 'kiumbi-cards',
    most: MOST_OF_A_KIND,
    example: 'kiumbi/example-pack.yaml',
    preview: (item, words) => cardPicture(asCard(item), words, kiumbiContent().factions),
  };
}

const KIUMBI = section(
  'kiumbi',
  kiumbiSchema,
  () => kiumbiContent().kiumbi,
  (item) => ({ type: 'kiumbi', ...item }),
);
const SPELLS = section(
  'spells',
  spellSchema.extend({ faction: z.enum(kiumbiContent().factions.map(({ id }) => id)).optional() }),
  () => kiumbiContent().spells,
  (item) => ({ type: 'spell', ...item }),
);
const PORTALS = section(
  'portals',
  portalSchema,
  () => kiumbiContent().portals,
  (item) => ({ type: 'portal', ...item }),
);

export const sections: Section[] = [KIUMBI, SPELLS, PORTALS];

export async function poolOn(shelf: Shelf): Promise<Pool> {
  const [kiumbi, spells, portals] = await Promise.all([shelf.all(KIUMBI), shelf.all(SPELLS), shelf.all(PORTALS)]);
  return { ...kiumbiContent(), kiumbi, spells, portals };
}
