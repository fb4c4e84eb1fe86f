/** The pages of `/rules` for petal duels. They are for players, so they hold nothing of Luck or of hidden powers. */
import { petalContent } from '../../src/content/petal.ts';
import type { Duellist } from '../../src/games/petal/content.ts';
import { LAST_DUEL, markersOf } from '../../src/games/petal/ribbon.ts';
import type { Shelf } from '../../src/packs/section.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Topic } from '../kit/topics.ts';
import { anyParties, passiveText, servantText, specialText } from './describe.ts';
import { SERVANTS, WEAPONS } from './sections.ts';

const PAGES: Record<string, Pick<Topic, 'more' | 'fromShelf'>> = {
  basics: {},
  ribbon: { more: markerLines },
  bystanders: {},
  wounds: {},
  weapons: { fromShelf: weaponLines },
  servants: { fromShelf: servantLines },
  starting: {},
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, lists]) => ({ id, text: `petal-rules-${id}`, ...lists }));

function markerLines(words: Words): Markup[] {
  const duels = Array.from({ length: LAST_DUEL }, (_, index) => index + 1);
  return duels.map((duel) => md`- **${words.text('petal-duel', { duel })}** · ${markersOf(duel).join(', ')}`);
}

async function weaponLines(shelf: Shelf, words: Words): Promise<Markup[]> {
  const parties = anyParties(words);
  return (await shelf.all(WEAPONS)).map((weapon) => {
    const bearer = petalContent().duellists.find((each) => each.weapon === weapon.id);
    const heading = md`**${words.name(weapon.names)}**${bearer ? md` · ${duellistText(bearer, words)}` : md``}`;
    return md`${heading}\n-# ${specialText(parties, weapon.special)}\n-# ${passiveText(parties, weapon)}`;
  });
}

function duellistText({ names, ratings: { virtue, attack, defence, special } }: Duellist, words: Words): string {
  const pools = { attack: virtue + attack, defence: virtue + defence, special: virtue + special };
  return dotted([words.name(names), words.text('petal-pools', pools)]);
}

async function servantLines(shelf: Shelf, words: Words): Promise<Markup[]> {
  const challenger = words.text('petal-side-challenger');
  return (await shelf.all(SERVANTS)).map(
    (servant) => md`- **${words.name(servant.names)}** · ${servantText(servant, challenger, words)}`,
  );
}
