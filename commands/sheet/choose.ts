/** What the subcommands that act on one character share: its name as an option, or else a menu. */
import { type Campaign, memberOf, type RosterEntry } from '../../src/campaign/campaign.ts';
import { type Markup, md, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { campaignHere } from '../campaign/access.ts';
import { characterChoices, characterNamed, requireCharacter } from '../campaign/characters.ts';
import type { Command, Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress, type PressHandler } from '../kit/control.ts';
import { type Choice, type Message, Refused, type Reply } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import { quoted } from '../kit/suggest.ts';
import { CHOOSE, type Purpose } from './controls.ts';
import { requireWelcome, type Subject } from './rights.ts';

export const NAME_OPTION: Option = { name: 'name', text: 'option-sheet-name', type: 'text', suggested: true };

export interface Choosing {
  purpose: Purpose;
  /** Those that are offered to this user. */
  among(context: Context, campaign: Campaign): RosterEntry[];
  /** Where a typed name can reach it, it checks the user's rights itself. `detail` is the command's other option. */
  open(context: Context, subject: Subject, detail?: string): Promise<Reply>;
}

export function suggesting(among: Choosing['among']): Command['suggest'] {
  return async (context, given) => {
    const campaign = await campaignHere(context);
    const isWelcome = campaign && (campaign.open || memberOf(campaign, context.user.userId));
    return isWelcome ? characterChoices(context, among(context, campaign), given.text('name')) : [];
  };
}

export async function subjectNamed(context: Context, campaign: Campaign, typed: string): Promise<Subject> {
  return { campaign, character: await characterNamed(context, campaign, typed) };
}

/** Player characters first. The list that `show` gives is also written out. */
export function chooser(
  context: Context,
  campaign: Campaign,
  { purpose, among }: Choosing,
  { page = 0, detail }: { page?: number; detail?: string } = {},
): Reply {
  const { words } = context;
  const byName = new Intl.Collator(words.language, { numeric: true });
  const entries = among(context, campaign).toSorted(
    (a, b) => Number(a.npc) - Number(b.npc) || byName.compare(a.name, b.name),
  );
  if (entries.length === 0) throw new Refused(words.markup('character-none'));
  const choices = entries.map((entry) => choiceOf(entry, campaign, words));
  const options = pageOf(choices, page, words);
  const listed = entries.filter(({ id }) => purpose === 'show' && options.some(({ value }) => value === String(id)));
  const message: Message = {
    lines: [words.markup(`sheet-which.${purpose}`), ...listed.map((entry) => lineOf(entry, words))],
    rows: [
      { id: CHOOSE.id(campaign.id, purpose, detail), placeholder: words.text('systotem-picture-character'), options },
    ],
  };
  return { to: 'panel', message };
}

/** A subcommand whose only option is the name. */
export function choosingCommand(choosing: Choosing): Command {
  return {
    name: choosing.purpose,
    text: `command-sheet-${choosing.purpose}`,
    options: [NAME_OPTION],
    async run(context, given) {
      const campaign = await requireWelcome(context);
      const name = given.text('name');
      if (!name) return chooser(context, campaign, choosing);
      return choosing.open(context, await subjectNamed(context, campaign, name));
    },
    suggest: suggesting(choosing.among),
  };
}

export function pressChooseFor(choosings: Record<Purpose, Choosing>): PressHandler {
  return onPress(CHOOSE, async (context, [campaignId, purpose, detail], { picked }) => {
    const campaign = await requireWelcome(context, campaignId);
    const choosing = choosings[purpose];
    const page = pageAskedBy(picked);
    if (picked === undefined || page !== undefined) return chooser(context, campaign, choosing, { page, detail });
    const entry = choosing.among(context, campaign).find(({ id }) => String(id) === picked);
    if (!entry) throw new Refused(context.words.markup('sheet-no-longer-offered'));
    return choosing.open(context, { campaign, character: await requireCharacter(context, entry.id) }, detail);
  });
}

function lineOf({ name, npc, ownerId }: RosterEntry, words: Words): Markup {
  const line = md`- **${quoted(name)}** · ${ownerId && !npc ? userMention(ownerId) : standingOf(npc, words)}`;
  return ownerId && npc ? md`${line} · ${userMention(ownerId)}` : line;
}

function choiceOf({ id, name, npc, ownerId }: RosterEntry, campaign: Campaign, words: Words): Choice {
  return { value: String(id), label: name, description: memberOf(campaign, ownerId)?.name ?? standingOf(npc, words) };
}

function standingOf(npc: boolean, words: Words): string {
  return words.text(npc ? 'systotem-npc' : 'sheet-free');
}
