/** What a GM's packs can add to duels. */
import { petalContent } from '../../src/content/petal.ts';
import { type Servant, servantSchema, type Weapon, weaponSchema } from '../../src/games/petal/content.ts';
import type { Section } from '../../src/packs/section.ts';
import { anyParties, servantText, specialText } from './describe.ts';

const example = 'petal/example-pack.yaml';

export const WEAPONS: Section<Weapon> = {
  ...{ key: 'duel-weapons', schema: weaponSchema, example },
  builtIn: () => petalContent().weapons,
  describe: ({ special }, words) => specialText(anyParties(words), special),
};

export const SERVANTS: Section<Servant> = {
  ...{ key: 'servants', schema: servantSchema, example },
  builtIn: () => petalContent().servants,
  describe: (servant, words) => servantText(servant, words.text('petal-side-challenger'), words),
};
