/** What a pack may add to SYSTOTEM. These are the campaign's to set (Y18, Y25), so they may replace ours. */
import { systotemContent } from '../../src/content/systotem.ts';
import { type NamedWeapon, ownStageSchema, ownWeaponSchema, type Stage } from '../../src/games/systotem/content.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../../src/games/systotem/terms.ts';
import type { Section } from '../../src/packs/section.ts';
import { dotted } from '../../src/text/markup.ts';
import { weaponUse } from '../sheet/sheet-text.ts';

const example = 'systotem/example-pack.yaml';

export const weaponSection: Section<NamedWeapon> = {
  key: 'weapons',
  schema: ownWeaponSchema,
  builtIn: () => systotemContent().weapons,
  example,
  most: 50,
  replacesOurs: true,
  describe: (weapon, words) => weaponUse({ ...weapon, name: '' }, words),
};

export const stageSection: Section<Stage> = {
  key: 'stages',
  schema: ownStageSchema,
  builtIn: () => systotemContent().stages,
  example,
  most: 12,
  replacesOurs: true,
  describe: ({ sign, changes, slowerRegeneration: count }, words) =>
    dotted([
      words.name(sign),
      ...CHARACTERISTICS.map((totem) => {
        const change = changes[totem] ?? 0;
        return (
          change !== 0 && `${words.name(CHARACTERISTIC_NAMES[totem])} ${change > 0 ? '+' : '−'}${Math.abs(change)}`
        );
      }),
      count > 0 && words.text('pack-slower-regeneration', { count }),
    ]),
};
