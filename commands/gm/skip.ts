/** `/gm skip`: moves past anyone who is awaited in this channel. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { fold } from '../../src/engine/names.ts';
import { publicWords, requireGm } from '../campaign/access.ts';
import { entryNamed } from '../campaign/characters.ts';
import { logNotice } from '../campaign/tell.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import { type Awaitee, type Pending, passAll } from '../waiting/pending.ts';
import { allPendingAt } from '../waiting/registry.ts';

export const skipCommand: Command = {
  name: 'skip',
  text: 'command-gm-skip',
  options: [{ name: 'who', text: 'option-gm-who', type: 'text', suggested: true }],
  async run(context, given) {
    const { user, words } = context;
    const campaign = await requireGm(context);
    const all = await allPendingAt(context, await context.table());
    const ruled = all.filter(({ gmIds }) => gmIds.includes(user.userId));
    const typed = given.text('who');
    const isMeant = typed === undefined ? () => true : meaning(context, campaign, ruled, typed);
    const skippable = (pending: Pending): Awaitee[] =>
      pending.awaited().filter((one) => isMeant(one) && (one.pass ?? pending.skip));

    // Only the most passing kind of wait is skipped: every call for a test, before the fight or the round.
    const first = ruled.find((pending) => skippable(pending).length > 0);
    if (!first) throw new Refused(words.markup(ruled.length < all.length ? 'gm-skip-own-game' : 'gm-nobody-to-skip'));
    if (first.skip) return first.skip(typed === undefined ? undefined : skippable(first)[0]);
    const alike = ruled.filter(({ label }) => label.text === first.label.text);
    const names = new Set(alike.flatMap(skippable).map(({ name }) => name));
    for (const pending of alike) await passAll(pending, skippable(pending));

    const shared = publicWords(context, campaign);
    const line = shared.markup('gm-skipped', { names: shared.list([...names]) });
    await logNotice(context, line);
    return { to: 'channel', message: { lines: [line] } };
  },
  async suggest(context, given) {
    await requireGm(context);
    const all = await allPendingAt(context, await context.table());
    const names = new Set(
      all.flatMap((pending) => pending.awaited().flatMap(({ name, pass }) => (pass ? [name] : []))),
    );
    return matching([...names], (name) => [name], given.text('who')).map((name) => ({ label: name, value: name }));
  },
};

/** A character by name, which in a round or a game stands for its player; or a player, by mention or by name. */
function meaning(
  context: Context,
  { roster, players }: Campaign,
  ruled: Pending[],
  typed: string,
): (one: Awaitee) => boolean {
  const isCharacter = roster.some(({ name }) => fold(name) === fold(typed));
  const people = [...players, ...ruled.flatMap((pending) => pending.awaited())];
  const player = isCharacter ? undefined : people.find(({ name }) => fold(name) === fold(typed));
  const playerId = /^<@!?(\d+)>$/.exec(typed)?.[1] ?? player?.userId;
  if (playerId) return ({ userId }) => userId === playerId;
  const { id, ownerId } = entryNamed(context, roster, typed);
  return ({ characterId, userId }) => (characterId === undefined ? userId === ownerId : characterId === id);
}
