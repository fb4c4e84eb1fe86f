/** The pages of `/rules` for petal duels. They are for players, so they hold nothing of Luck or of hidden powers. */
import { petalContent } from '../../src/content/petal.ts';
import { LAST_DUEL, markersOf } from '../../src/games/petal/ribbon.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Topic } from '../kit/topics.ts';
import { anyParties, passiveText, servantText, specialText } from './describe.ts';
import { readyMade } from './set-up.ts';

const PAGES: Record<string, Topic['more']> = {
  basics: undefined,
  ribbon: markerLines,
  bystanders: undefined,
  wounds: undefined,
  weapons: weaponLines,
  servants: servantLines,
  starting: undefined,
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, more]) => ({ id, text: `petal-rules-${id}`, more }));

function markerLines(words: Words): Markup[] {
  const duels = Array.from({ length: LAST_DUEL }, (_, index) => index + 1);
  return duels.map((duel) => md`- **${words.text('petal-duel', { duel })}** · ${markersOf(duel).join(', ')}`);
}

function weaponLines(words: Words): Markup[] {
  const parties = anyParties(words);
  return petalContent().duellists.map((duellist) => {
    const { names, weapon, ratings } = readyMade(duellist);
    const pools = words.text('petal-pools', {
      attack: ratings.virtue + ratings.attack,
      defence: ratings.virtue + ratings.defence,
      special: ratings.virtue + ratings.special,
    });
    const heading = md`**${words.name(weapon.names)}** · ${dotted([words.name(names), pools])}`;
    return md`${heading}\n-# ${specialText(parties, weapon.special)}\n-# ${passiveText(parties, weapon)}`;
  });
}

function servantLines(words: Words): Markup[] {
  const challenger = words.text('petal-side-challenger');
  return petalContent().servants.map(
    (servant) => md`- **${words.name(servant.names)}** · ${servantText(servant, challenger, words)}`,
  );
}
