/** A sheet's picture, and what it has no room or no letters for. */
import { drawableName } from '../../renderers/kit/names.ts';
import type { Picture } from '../../renderers/picture.ts';
import { cardOf } from '../../renderers/systotem/sheet/card.ts';
import { layoutOf } from '../../renderers/systotem/sheet/layout.ts';
import { skillRows } from '../../renderers/systotem/sheet/skills.ts';
import { sheetPicture } from '../../renderers/systotem/sheet.ts';
import { memberOf } from '../../src/campaign/campaign.ts';
import { portraitOf } from '../../src/campaign/characters.ts';
import type { Rulebook } from '../../src/games/systotem/content.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import type { Words } from '../../src/text/words.ts';
import { rulebookOf } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import type { Subject } from './rights.ts';
import { type Entry, listEntries } from './sheet-text.ts';

/** A longer name may be shortened to fit its place. */
const SURE_TO_FIT = 16;

export async function pictureOf(
  context: Context,
  { campaign, character }: Subject,
  words = context.words,
): Promise<Picture> {
  return sheetPicture(character.sheet, {
    words,
    rulebook: rulebookOf(campaign),
    portrait: await portraitOf(context.transaction, character.id),
    player: memberOf(campaign, character.ownerId)?.name,
  });
}

/** Each list that the picture does not show in full. */
export function beyondPicture(sheet: Sheet, rulebook: Rulebook, words: Words): Entry[] {
  const card = cardOf(sheet, { rulebook, words });
  const layout = layoutOf(card);
  const cut = layout.lists.filter(
    ({ flow }, at) => flow(Number.POSITIVE_INFINITY).length > (layout.listLines[at] ?? 0),
  );
  const unlessShown = <Item>(id: string, items: Item[], isLost: (item: Item) => boolean): Item[] =>
    items.some(isLost) || cut.some(({ title }) => title === words.text(`systotem-picture-${id}`)) ? items : [];
  const areSkillsCut = layout.skillRows < skillRows(card).dense;
  return listEntries(
    {
      ...sheet,
      skills: unlessShown('skills', sheet.skills, ({ name }) => areSkillsCut || isAltered(name)),
      weapons: unlessShown(
        'weapons',
        sheet.weapons,
        ({ name, skill, defence }) => Boolean(defence) || [name, skill].some(isAltered),
      ),
      specialities: unlessShown('specialities', sheet.specialities, isAltered),
      conditions: unlessShown('conditions', sheet.conditions, isAltered),
      counters: unlessShown('counters', sheet.counters, ({ name }) => isAltered(name)),
    },
    words,
  );
}

function isAltered(name: string): boolean {
  return name.length > SURE_TO_FIT || drawableName(name, '') !== name;
}
