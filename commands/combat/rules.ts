/** The pages of `/rules` for SYSTOTEM. */
import { weaponsOf } from '../../src/games/systotem/figures.ts';
import { blankSheet } from '../../src/games/systotem/sheet.ts';
import { skillIn } from '../../src/games/systotem/terms.ts';
import { LADDER } from '../../src/games/systotem/test.ts';
import type { Shelf } from '../../src/packs/section.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Topic } from '../kit/topics.ts';
import { difficultyText } from '../rolls/describe.ts';
import { stageSection, weaponSection } from '../systotem/sections.ts';

const PAGES: Record<string, Pick<Topic, 'more' | 'fromShelf'>> = {
  tests: { more: (words) => Object.values(LADDER).map((difficulty) => md`- ${difficultyText(difficulty, words)}`) },
  sheets: {},
  round: {},
  defence: {},
  damage: { fromShelf: weaponLines },
  spirit: { fromShelf: stageLines },
  gm: {},
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, lists]) => ({
  id,
  text: `combat-rules-${id}`,
  ...lists,
}));

async function stageLines(shelf: Shelf, words: Words): Promise<Markup[]> {
  return (await shelf.all(stageSection)).map(({ names, sign }) => md`- **${words.name(names)}** · ${words.name(sign)}`);
}

async function weaponLines(shelf: Shelf, words: Words): Promise<Markup[]> {
  const weapons = await shelf.all(weaponSection);
  return weaponsOf(blankSheet('', false), { dice: 'pool', weapons, stages: [] }).map(
    ({ names, skill, damage }) =>
      md`- **${words.name(names)}** · ${skillIn(words.language, skill)} · ${words.text('combat-roll-damage', { damage })}`,
  );
}
