/** A round of a scene. */
import { campaignWithId } from '../../../src/campaign/campaign.ts';
import { sceneWithId } from '../../../src/campaign/scenes.ts';
import type { Player } from '../../../src/table/schemas.ts';
import { channelMention, md } from '../../../src/text/markup.ts';
import { roundMessage } from '../../scene/round-card.ts';
import { awaitedIn, finishTurn } from '../../scene/rounds.ts';
import { termsOfCampaign, type WaitKind } from '../pending.ts';

export const roundKind: WaitKind = async ({ words }, table, id) => {
  const scene = await sceneWithId(table.transaction, id);
  const campaign = scene && (await campaignWithId(table.transaction, scene.campaignId));
  if (!scene?.round || !campaign) return undefined;
  const { round, title } = scene;
  const awaited = (): Player[] => scene.cast.filter(({ userId }) => awaitedIn(scene).includes(userId));

  return {
    ...termsOfCampaign(campaign),
    label: { text: 'waiting-for-post', title },
    playerIds: scene.cast.map(({ userId }) => userId),
    whenAway: 'pass-in-company',
    callsNewcomers: round.order === 'in-order',
    awaited: () =>
      awaited().map((player) => ({
        ...player,
        async pass() {
          const before = scene.rounds;
          await finishTurn(table, player.userId, 'skipped');
          return { newRound: scene.rounds > before };
        },
      })),
    open: async () => ({ ...roundMessage(scene, round, words), pings: [] }),
    async summary() {
      const number = words.text('gm-screen-round', { number: round.number });
      const names = words.list(awaited().map(({ name }) => name));
      return md`🎭 ${channelMention(table.channelId)} **${title}** · ${number} · ⏳ ${names}`;
    },
  };
};
