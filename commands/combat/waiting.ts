/** A fight waits on people as any match does, but its GM skips by a ruling, and sees more of it on the screen. */
import { channelMention, joined, md } from '../../src/text/markup.ts';
import type { WaitKind } from '../waiting/pending.ts';
import { fightIn, fightSummary, skipInFight } from './referee.ts';

export function withFights(matchKind: WaitKind): WaitKind {
  return async (context, table, id) => {
    const pending = await matchKind(context, table, id);
    const fight = pending?.gmIds.includes(context.user.userId) ? await fightIn(context, table.channelId) : undefined;
    if (!pending || !fight) return pending;
    return {
      ...pending,
      skip: (named) => skipInFight(fight, named?.characterId),
      summary: async () => joined([md`⚔️ ${channelMention(table.channelId)}`, ...fightSummary(fight)], '\n'),
    };
  };
}
