/** The duellists, weapons and servants that a user can name here. */
import { type Campaign, isGm, type RosterEntry } from '../../src/campaign/campaign.ts';
import { duellingOf } from '../../src/campaign/petal.ts';
import { petalContent } from '../../src/content/petal.ts';
import { fold, LANGUAGES, type Names } from '../../src/engine/names.ts';
import { inEveryLanguage } from '../../src/games/petal/board.ts';
import type { Item, Section } from '../../src/packs/section.ts';
import { dotted } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { campaignHere } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { shelfHere } from '../pack/shelf.ts';
import { DOUBLE, type NamedOption } from './options.ts';
import { SERVANTS, WEAPONS } from './sections.ts';
import { readyMade } from './set-up.ts';

export interface Candidate {
  value: string;
  names: Names;
  description: string | undefined;
}

const MOST_NAMES_LISTED = 8;

/** No id of ours has a colon. */
export function valueOfCharacter({ id }: RosterEntry): string {
  return `character:${id}`;
}

/** A player's own characters, and for a GM the NPCs too, whose names players may not know. */
export function charactersOf(campaign: Campaign | undefined, userId: string): RosterEntry[] {
  return campaign?.roster.filter(({ ownerId, npc }) => ownerId === userId || (npc && isGm(campaign, userId))) ?? [];
}

export async function candidatesFor(context: Context, option: NamedOption): Promise<Candidate[]> {
  if (option === 'weapon') return shelved(context, WEAPONS);
  if (option === 'servant') return shelved(context, SERVANTS);
  const { words, user, transaction } = context;
  const campaign = await campaignHere(context);
  const profiles = campaign ? (await duellingOf(transaction, campaign.id)).profiles : {};
  const characters = charactersOf(campaign, user.userId)
    .filter(({ npc }) => npc === (option === 'npc'))
    .map((entry) => ({
      value: valueOfCharacter(entry),
      names: inEveryLanguage(entry.name),
      description: words.text(profiles[entry.id] ? 'petal-character-ready' : 'petal-character-unready'),
    }));
  const ours = petalContent().duellists.map((duellist) => ({
    value: duellist.id,
    names: duellist.names,
    description: dotted([words.name(readyMade(duellist).weapon.names), words.text(`petal-style-${duellist.id}`)]),
  }));
  return [...characters, ...ours, ...(option === 'npc' ? [double()] : [])];
}

export function choicesAmong({ words }: Context, candidates: Candidate[], typed?: string): Choice[] {
  return matching(candidates, namesOf, typed).map(({ value, names, description }) => ({
    ...{ value, description },
    label: words.name(names),
  }));
}

export function candidateNamed({ words }: Context, candidates: Candidate[], typed: string): Candidate {
  const partly = matching(candidates, namesOf, typed);
  const exact =
    candidates.find(({ value }) => value === typed) ??
    partly.find((each) => namesOf(each).some((name) => fold(name) === fold(typed)));
  const found = exact ?? (partly.length === 1 ? partly[0] : undefined);
  if (found) return found;
  const listed = (partly.length > 0 ? partly : candidates).slice(0, MOST_NAMES_LISTED);
  const choices = listed.map(({ names }) => words.name(names)).join(' / ');
  throw new Refused(words.markup('petal-refused-which', { typed: quoted(typed), choices }));
}

async function shelved<Kind extends Item>(context: Context, section: Section<Kind>): Promise<Candidate[]> {
  const items = await (await shelfHere(context)).all(section);
  return items.map((item) => ({
    value: item.id,
    names: item.names,
    description: section.describe?.(item, context.words),
  }));
}

function double(): Candidate {
  const names = Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language).text('petal-double')]));
  return { value: DOUBLE, names: names as Names, description: undefined };
}

function namesOf({ names }: Candidate): string[] {
  return Object.values(names);
}
