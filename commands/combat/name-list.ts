/** A list of characters as a GM types it: "Marta, @bob and Guard", where "Guard" stands for Guard 1, Guard 2 and so on. */
import type { Campaign, RosterEntry } from '../../src/campaign/campaign.ts';
import { likeliestCharacter } from '../../src/campaign/characters.ts';
import { groupNamed, stemOf } from '../../src/engine/loose-names.ts';
import { fold } from '../../src/engine/names.ts';
import { userMention } from '../../src/text/markup.ts';
import { entryNamed } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';

const MOST_PARTS_OF_A_NAME = 4;
const MENTION = /^<@!?(\d+)>$/;
/** A comma, a word for "and", or the gap beside a mention. It is captured, since a name may hold one. */
const SEPARATOR = /(,(?: (?:and|et|y|и|&) )?| (?:and|et|y|и|&) |(?<=\d>) ?(?![ ,])| (?=<?@))/iu;

/** A group leaves out those in `except`, unless that is all of it. */
export function entriesListed(
  context: Context,
  campaign: Campaign,
  typed: string,
  except: readonly number[] = [],
): RosterEntry[] {
  const { roster } = campaign;
  const entries = namesIn(roster, typed).flatMap((name) => {
    const group = groupNamed(roster, name);
    const wanted = group.filter(({ id }) => !except.includes(id));
    if (wanted.length > 0) return wanted;
    return [group[0] ?? mentionedCharacter(context, campaign, name) ?? entryNamed(context, roster, name)];
  });
  return [...new Set(entries)];
}

/** Each suggestion is the whole list so far, with one more name or group. */
export function listChoices(roster: readonly RosterEntry[], typed = ''): Choice[] {
  const earlier = namesIn(roster, typed);
  const begun = typed.endsWith(',') ? '' : (earlier.pop() ?? '');
  const listed = earlier.flatMap((name) => groupNamed(roster, name));
  const left = roster.filter((entry) => !listed.includes(entry));
  const stems = left.map(({ name }) => stemOf(name)).filter((stem) => groupNamed(left, stem).length > 1);
  return matching([...new Set([...stems, ...left.map(({ name }) => name)])], (name) => [name], begun).map((name) => {
    const list = [...earlier, name].join(', ');
    const count = groupNamed(left, name).length;
    return { value: list, label: count > 1 ? `${list} ×${count}` : list };
  });
}

/** A name may itself hold a separator. A phone may send a suggestion's label, which counts a group. */
function namesIn(roster: readonly RosterEntry[], typed: string): string[] {
  // Parts and separators alternate.
  const pieces = typed
    .replace(/\s+/g, ' ')
    .replace(/ ×\d+ ?(?=,|$)/g, '')
    .split(SEPARATOR);
  const nameFrom = (parts: number): string =>
    pieces
      .slice(0, 2 * parts - 1)
      .join('')
      .trim();
  const names: string[] = [];
  while (pieces.length > 0) {
    let parts = Math.min(MOST_PARTS_OF_A_NAME, Math.ceil(pieces.length / 2));
    while (parts > 1 && groupNamed(roster, nameFrom(parts)).length === 0) parts--;
    names.push(nameFrom(parts));
    pieces.splice(0, 2 * parts);
  }
  return names.filter(Boolean);
}

/** The one that a player plays here. "@ann" may arrive as a mention, or as plain text. */
function mentionedCharacter(
  { channelIds, words }: Context,
  campaign: Campaign,
  typed: string,
): RosterEntry | undefined {
  const member = [...campaign.players, ...campaign.gms].find(({ name }) => fold(`@${name}`) === fold(typed));
  const userId = MENTION.exec(typed)?.[1] ?? member?.userId;
  if (userId === undefined) return undefined;
  const own = campaign.roster.filter(({ ownerId }) => ownerId === userId);
  const entry = likeliestCharacter(campaign, own, { userId, channelIds, present: [] });
  if (!entry) throw new Refused(words.markup('combat-refused-plays-nobody', { player: userMention(userId) }));
  return entry;
}
