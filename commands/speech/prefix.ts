/** `/prefix`: a few characters that make a typed post a character's. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { type Character, characterWithId } from '../../src/campaign/characters.ts';
import { afterPrefix, type Prefix, prefixesOf, savePrefixes } from '../../src/campaign/prefixes.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { requireMember } from '../campaign/access.ts';
import { actingCharacter, playableCharacters } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Message, Refused } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { DROP_PREFIX } from './controls.ts';
import { AS_OPTION, suggestSpeaker } from './voice.ts';

const LONGEST_PREFIX = 16;
/** These begin commands, asides, dice, mentions, emphasis and quotes. */
const TAKEN = /^(?:[/([<*_~|`>]|@)|\s/;

export const prefixCommand: Command = {
  name: 'prefix',
  text: 'command-prefix',
  options: [{ name: 'text', text: 'option-prefix-text', type: 'text' }, AS_OPTION],
  async run(context, given) {
    const { transaction, user, words } = context;
    const campaign = await requireMember(context);
    const [text, as] = [given.text('text'), given.text('as')];
    if (!text) return { to: 'user', message: await listing(context, campaign) };
    if (text.length > LONGEST_PREFIX || TAKEN.test(text))
      throw new Refused(words.markup('prefix-bad', { most: LONGEST_PREFIX }));

    const isNarrator = !as && isGm(campaign, user.userId);
    const characterId = isNarrator ? undefined : (await actingCharacter(context, campaign, as)).id;
    const others = (await usablePrefixes(context, campaign)).filter(
      (other) => other.characterId !== characterId && other.text.toLowerCase() !== text.toLowerCase(),
    );
    if (others.length >= MENU_SIZE) throw new Refused(words.markup('prefix-too-many', { most: MENU_SIZE }));
    const prefix = { campaignId: campaign.id, characterId, text };
    await savePrefixes(transaction, user.userId, campaign.id, [...others, prefix]);
    const set = words.markup('prefix-set', { prefix: text, speaker: speakerOf(context, campaign, prefix) });
    return { to: 'user', message: { lines: [set, ...warnings(context)] } };
  },
  suggest: suggestSpeaker,
};

export const pressDropPrefix = onPress(DROP_PREFIX, async (context, [campaignId], { picked }) => {
  const campaign = await requireMember(context, campaignId);
  const kept = (await usablePrefixes(context, campaign)).filter(({ text }) => text !== picked);
  await savePrefixes(context.transaction, context.user.userId, campaignId, kept);
  return { to: 'panel', message: await listing(context, campaign) };
});

/** Who speaks and what they say, if a typed text begins with one of its author's prefixes. The longest wins. */
export async function readPrefix(
  context: Context,
  campaign: Campaign,
  typed: string,
): Promise<{ character: Character | undefined; text: string } | undefined> {
  for (const prefix of (await usablePrefixes(context, campaign)).toSorted((a, b) => b.text.length - a.text.length)) {
    const text = afterPrefix(prefix, typed);
    if (text === undefined) continue;
    const { characterId } = prefix;
    return { text, character: characterId ? await characterWithId(context.transaction, characterId) : undefined };
  }
  return undefined;
}

/** A prefix lapses when its character is deleted or changes hands. */
async function usablePrefixes(context: Context, campaign: Campaign): Promise<Prefix[]> {
  const { transaction, user } = context;
  const playable = playableCharacters(context, campaign);
  return (await prefixesOf(transaction, user.userId, campaign.id)).filter(({ characterId }) =>
    characterId ? playable.some(({ id }) => id === characterId) : isGm(campaign, user.userId),
  );
}

async function listing(context: Context, campaign: Campaign): Promise<Message> {
  const { words } = context;
  const options = (await usablePrefixes(context, campaign)).map((prefix) => ({
    label: speakerOf(context, campaign, prefix),
    value: prefix.text,
    description: prefix.text,
  }));
  return {
    lines: [
      words.markup(options.length > 0 ? 'prefix-list' : 'prefix-none'),
      ...options.map(({ label, value }) => md`- **${value}** · ${label}`),
      ...warnings(context),
    ],
    rows: [{ id: DROP_PREFIX.id(campaign.id), placeholder: words.text('prefix-menu-drop'), options }],
  };
}

function speakerOf({ words }: Context, { roster }: Campaign, { characterId }: Prefix): string {
  return roster.find(({ id }) => id === characterId)?.name ?? words.text('speech-narrator');
}

function warnings({ readsMessages, words }: Context): Markup[] {
  return readsMessages ? [] : [words.markup('prefix-cannot-read')];
}
