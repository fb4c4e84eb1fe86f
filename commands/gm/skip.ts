/** `/gm skip`: moves past anyone who is awaited in this channel. */

import { openAsks, stillCalled } from '../../src/campaign/asks.ts';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { fold } from '../../src/engine/names.ts';
import { publicWords, requireGm } from '../campaign/access.ts';
import { characterChoices, entryNamed } from '../campaign/characters.ts';
import { logNotice } from '../campaign/tell.ts';
import { fightIn, skipInFight } from '../combat/referee.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { skipInAsks } from '../rolls/ask.ts';

export const skipCommand: Command = {
  name: 'skip',
  text: 'command-gm-skip',
  options: [{ name: 'who', text: 'option-gm-who', type: 'text', suggested: true }],
  async run(context, given) {
    const campaign = await requireGm(context);
    const typed = given.text('who');
    const meant = typed === undefined ? undefined : charactersMeant(context, campaign, typed);

    // A call for a test is the more passing of the two, so it goes first.
    const names = await skipInAsks(context, ({ characterId }) => meant?.includes(characterId) ?? true);
    if (names.length > 0) {
      const words = publicWords(context, campaign);
      const line = words.markup('gm-skipped', { names: words.list(names) });
      await logNotice(context, line);
      return { to: 'channel', message: { lines: [line] } };
    }
    const fight = await fightIn(context);
    const awaited = meant?.find((id) => fight?.match.awaited.includes(String(id)));
    if (!fight || (meant && awaited === undefined)) throw new Refused(context.words.markup('gm-nobody-to-skip'));
    return skipInFight(fight, awaited);
  },
  async suggest(context, given) {
    const campaign = await requireGm(context);
    const called = (await openAsks(await context.table())).flatMap(stillCalled).map(({ characterId }) => characterId);
    const awaited = [...called, ...((await fightIn(context))?.match.awaited.map(Number) ?? [])];
    return characterChoices(
      context,
      campaign.roster.filter(({ id }) => awaited.includes(id)),
      given.text('who'),
    );
  },
};

/** A character by name, or all of a player's, by mention or by name. */
function charactersMeant(context: Context, { roster, players }: Campaign, typed: string): number[] {
  const isCharacter = roster.some(({ name }) => fold(name) === fold(typed));
  const player = isCharacter ? undefined : players.find(({ name }) => fold(name) === fold(typed));
  const userId = /^<@!?(\d+)>$/.exec(typed)?.[1] ?? player?.userId;
  return userId
    ? roster.filter(({ ownerId }) => ownerId === userId).map(({ id }) => id)
    : [entryNamed(context, roster, typed).id];
}
