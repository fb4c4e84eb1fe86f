/** The pages of `/rules` for SYSTOTEM. */
import { systotemContent } from '../../src/content/systotem.ts';
import { weaponsOf } from '../../src/games/systotem/figures.ts';
import { blankSheet } from '../../src/games/systotem/sheet.ts';
import { skillIn } from '../../src/games/systotem/terms.ts';
import { LADDER } from '../../src/games/systotem/test.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Topic } from '../kit/topics.ts';
import { difficultyText } from '../rolls/describe.ts';

const PAGES: Record<string, Topic['more']> = {
  tests: (words) => Object.values(LADDER).map((difficulty) => md`- ${difficultyText(difficulty, words)}`),
  sheets: undefined,
  round: undefined,
  defence: undefined,
  damage: weaponLines,
  spirit: (words) =>
    systotemContent().stages.map(({ names, sign }) => md`- **${words.name(names)}** · ${words.name(sign)}`),
  gm: undefined,
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, more]) => ({ id, text: `combat-rules-${id}`, more }));

function weaponLines(words: Words): Markup[] {
  const { weapons, stages } = systotemContent();
  return weaponsOf(blankSheet('', false), { dice: 'pool', weapons, stages }).map(
    ({ names, skill, damage }) =>
      md`- **${words.name(names)}** · ${skillIn(words.language, skill)} · ${words.text('combat-roll-damage', { damage })}`,
  );
}
