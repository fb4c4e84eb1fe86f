/** `/scene add` and `remove`. In a private thread, the cast is also who can read it. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { isInCast, type Scene, sceneWithId } from '../../src/campaign/scenes.ts';
import type { Player } from '../../src/table/schemas.ts';
import type { Table } from '../../src/table/table.ts';
import { channelMention, type Markup, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Menu, Refused, type Reply } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { requireSceneAsGm, saidOf } from './access.ts';
import { CAST } from './controls.ts';
import { settleRound } from './rounds.ts';

type Change = 'add' | 'remove';

export const castCommands = (['add', 'remove'] as const).map(
  (change): Command => ({
    name: change,
    text: `command-scene-${change}`,
    options: [{ name: 'who', text: 'option-campaign-who', type: 'user' }],
    async run(context, given) {
      const { scene, campaign } = await requireSceneAsGm(context);
      const userId = given.text('who');
      if (userId) return recast(context, campaign, scene, change, [userId]);
      const menu = castMenu(campaign, scene, change, context.words);
      const line = context.words.markup(menu.options.length > 0 ? `scene-menu-${change}` : `scene-nobody-to-${change}`);
      return { to: 'user', message: { lines: [line], rows: [menu] } };
    },
  }),
);

/** The menu may be in another channel than the scene, since `/scene open` offers it. */
export const pressCast = onPress(CAST, async (context, [id, change], { allPicked }) => {
  const scene = await sceneWithId(context.transaction, id);
  if (!scene || scene.status === 'closed') throw new Refused(context.words.markup('scene-over'));
  return recast(context, await requireGm(context, scene.campaignId), scene, change, allPicked);
});

export function castMenu({ players }: Campaign, scene: Scene, change: Change, words: Words): Menu {
  const people = change === 'add' ? players.filter(({ userId }) => !isInCast(scene, userId)) : scene.cast;
  const options =
    people.length > MENU_SIZE ? 'users' : people.map(({ userId, name }) => ({ value: userId, label: name }));
  return { id: CAST.id(scene.id, change), placeholder: words.text(`scene-menu-${change}`), options, most: MENU_SIZE };
}

export function playersAmong({ words }: Context, { players, name }: Campaign, userIds: readonly string[]): Player[] {
  return userIds.map((userId) => {
    const player = players.find((each) => each.userId === userId);
    if (!player) throw new Refused(words.markup('scene-not-a-player', { player: userMention(userId), campaign: name }));
    return player;
  });
}

/** Changes who is in a scene, and gives the users whose access to its channel could not be changed to match. */
export async function changeCast(
  { threads, directory }: Context,
  table: Table,
  scene: Scene,
  { joining = [], leaving = [] }: { joining?: Player[]; leaving?: string[] },
): Promise<string[]> {
  // A newcomer takes the place of whoever leaves, in the order of a round.
  const place = scene.cast.findIndex(({ userId }) => leaving.includes(userId));
  const staying = scene.cast.filter(({ userId }) => !leaving.includes(userId));
  scene.cast = staying.toSpliced(place < 0 ? staying.length : place, 0, ...joining);
  for (const userId of leaving) scene.leftAt[userId] = table.logLength;
  await settleRound(table, scene);

  if (scene.isPublic) return [];
  const changes = [
    ...joining.map(({ userId }) => [userId, true] as const),
    ...leaving.map((userId) => [userId, false] as const),
  ];
  const isChannel = directory.kindOf(scene.channelId) === 'text';
  const stuck: string[] = [];
  for (const [userId, isIn] of changes) {
    if (!isChannel) await threads.setMember(scene.channelId, userId, isIn);
    if ((await directory.readersAmong(scene.channelId, [userId])).includes(userId) !== isIn) stuck.push(userId);
  }
  return stuck;
}

async function recast(
  context: Context,
  campaign: Campaign,
  scene: Scene,
  change: Change,
  userIds: string[],
): Promise<Reply> {
  const { words } = context;
  const concerned = userIds.filter((userId) => isInCast(scene, userId) === (change === 'remove'));
  if (concerned.length === 0) throw new Refused(words.markup(`scene-cannot-${change}`));
  const changes = change === 'add' ? { joining: playersAmong(context, campaign, concerned) } : { leaving: concerned };
  const stuck = await changeCast(context, await context.table(scene.channelId), scene, changes);

  const mentions = (ids: string[], said: Words): Markup => said.markupList(ids.map(userMention));
  const line = saidOf(scene, campaign, `scene-told-${change}`, {
    players: mentions(concerned, wordsIn(campaign.language)),
  });
  context.post(scene.channelId, { lines: [line], pings: change === 'add' ? concerned : [] });
  const values = { title: scene.title, channel: channelMention(scene.channelId) };
  // In the scene's own channel, the GM has just read who it was.
  const told = scene.channelId === context.channelIds[0] ? 'scene-recast' : `scene-told-${change}`;
  const lines = [
    words.markup(told, { ...values, players: mentions(concerned, words) }),
    ...(stuck.length > 0
      ? [words.markup(`scene-access-${change}`, { ...values, players: mentions(stuck, words) })]
      : []),
  ];
  return { to: 'panel', message: { lines } };
}
