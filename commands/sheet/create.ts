/** `/sheet create` and its short cuts. With none of them, it opens the panel of `start.ts`. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { portraitOf, savePortrait } from '../../src/campaign/characters.ts';
import { groupNamed, stemOf } from '../../src/engine/loose-names.ts';
import { fold, isNamed } from '../../src/engine/names.ts';
import { sheetFrom, type Template } from '../../src/games/systotem/content.ts';
import { blankSheet, type Sheet } from '../../src/games/systotem/sheet.ts';
import { requireCharacter } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import type { Role } from './controls.ts';
import { allTemplates, isNpcTemplate, madePanel, make, requireRole, requireTemplate } from './make.ts';
import { namesakeIn, numbered, numberIn, requireFreeName, tidyName } from './names.ts';
import { pictureOf } from './picture.ts';
import { PORTRAIT_OPTION, requirePortrait } from './portrait.ts';
import { namesOf } from './report.ts';
import { requireWelcome } from './rights.ts';
import { startPanel } from './start.ts';

const MOST_AT_ONCE = 20;
const ORDINARY_TOTEMS = { eagle: 2, wolf: 2, turtle: 2, raven: 2, bear: 2, spider: 2, coyote: 2, owl: 2 };

/** What each new character is a copy of. */
interface Model {
  sheet: Sheet;
  portrait?: Buffer | undefined;
}

export const createCommand: Command = {
  name: 'create',
  text: 'command-sheet-create',
  options: [
    { name: 'name', text: 'option-sheet-new-name', type: 'text' },
    {
      name: 'from',
      text: 'option-sheet-from',
      type: 'text',
      choices: allTemplates().map((template) => ({
        value: template.id,
        label: (words) =>
          words.name(template.names) + (isNpcTemplate(template) ? ` (${words.text('systotem-npc')})` : ''),
      })),
    },
    { name: 'npc', text: 'option-sheet-npc', type: 'flag' },
    { name: 'count', text: 'option-sheet-count', type: 'integer', min: 1, max: MOST_AT_ONCE },
    PORTRAIT_OPTION,
  ],
  async run(context, given) {
    const { words } = context;
    const campaign = await requireWelcome(context);
    const [from, count, upload] = [given.text('from'), given.integer('count'), given.upload('portrait')];
    const template = from === undefined ? undefined : requireTemplate(context, campaign, from);
    const role = roleAskedFor(given, template);
    requireRole(context, campaign, role);

    const typed = given.text('name') ?? template?.names[campaign.language];
    if (typed === undefined && (count || upload)) throw new Refused(words.markup('sheet-needs-name'));
    if (typed === undefined) return startPanel(context, campaign, role);

    const name = isCrowd(given) ? oneOf(campaign, tidyName(context, typed)) : tidyName(context, typed);
    const npc = role === 'npc';
    const model = await modelFor(context, campaign, { name, template, isCrowd: isCrowd(given) });
    // A second guard needs no name of its own, but a name that was typed is meant.
    const isNumbered = isCrowd(given) || (npc && !given.text('name') && namesakeIn(campaign.roster, name));
    const names = isNumbered ? numbered(campaign, name, count ?? 1) : [requireFreeName(context, campaign, name)];
    const portrait = upload ? await requirePortrait(context, upload) : model.portrait;
    return makeAll(context, campaign, role, {
      portrait,
      sheets: names.map((each) => ({ ...model.sheet, name: each, npc })),
    });
  },
};

function isCrowd(given: Given): boolean {
  return given.integer('count') !== undefined;
}

/** "Guard" for "guards", if the campaign has guards or they come ready-made. */
function oneOf({ roster }: Campaign, typed: string): string {
  const known = [...roster, ...allTemplates().flatMap(({ names }) => Object.values(names).map((name) => ({ name })))];
  const [one] = groupNamed(known, typed);
  return one && fold(one.name) !== fold(typed) ? stemOf(one.name) : typed;
}

/** A crowd and an NPC's template make NPCs, unless `npc` says otherwise. */
function roleAskedFor(given: Given, template: Template | undefined): Role {
  const isImplied = isCrowd(given) || (template !== undefined && isNpcTemplate(template));
  if (given.values.npc === undefined ? isImplied : given.flag('npc')) return 'npc';
  return isCrowd(given) ? 'free' : 'own';
}

async function modelFor(
  context: Context,
  campaign: Campaign,
  { name, template, isCrowd }: { name: string; template: Template | undefined; isCrowd: boolean },
): Promise<Model> {
  if (template) return { sheet: sheetFrom(template, campaign.language, false) };
  if (!isCrowd) return { sheet: blankSheet(name, false) };

  const entry =
    namesakeIn(campaign.roster, name) ?? campaign.roster.findLast((each) => numberIn(each.name, name) !== undefined);
  if (entry) {
    const { sheet } = await requireCharacter(context, entry.id);
    const portrait = await portraitOf(context.transaction, entry.id);
    return { sheet: { ...sheet, lifeLost: 0, spiritSpent: 0, conditions: [] }, portrait };
  }
  const named = allTemplates().find(({ names }) => isNamed(names, name));
  return {
    sheet: named
      ? sheetFrom(named, campaign.language, false)
      : { ...blankSheet(name, false), characteristics: ORDINARY_TOTEMS },
  };
}

async function makeAll(
  context: Context,
  campaign: Campaign,
  role: Role,
  { sheets, portrait }: { sheets: Sheet[]; portrait: Buffer | undefined },
): Promise<Reply> {
  const { words, transaction } = context;
  const made = await make(context, campaign, role, sheets);
  for (const { character } of portrait ? made : []) savePortrait(transaction, character.id, portrait);
  if (made.length === 1) return madePanel(context, made[0]);
  const lines = [words.markup('sheet-ready-several', { names: namesOf(sheets, words) })];
  return { to: 'user', message: { lines, picture: await pictureOf(context, made[0]) } };
}
