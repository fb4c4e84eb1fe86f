/** A GM's call for a test. */
import { askWithId, saveAsk, stillCalled } from '../../../src/campaign/asks.ts';
import { campaignWithId } from '../../../src/campaign/campaign.ts';
import { channelMention, md } from '../../../src/text/markup.ts';
import { answerButtons, tellIfAnswered, termsText } from '../../rolls/ask-card.ts';
import { termsOfCampaign, type WaitKind } from '../pending.ts';

export const askKind: WaitKind = async (context, table, id) => {
  const { user, words } = context;
  const ask = await askWithId(table, id);
  const campaign = ask && (await campaignWithId(table.transaction, ask.campaignId));
  if (!ask || !campaign) return undefined;

  return {
    ...termsOfCampaign(campaign),
    label: { text: 'waiting-for-test' },
    playerIds: ask.called.map(({ userId }) => userId),
    whenAway: 'pass',
    awaited: () =>
      stillCalled(ask).map((called) => ({
        ...called,
        async pass() {
          called.answer = 'skipped';
          await saveAsk(table, ask);
          tellIfAnswered(context, table, campaign, ask);
          return undefined;
        },
      })),
    async handOver(fromId, to, characterId) {
      const theirs = stillCalled(ask).filter(
        (called) => called.userId === fromId && called.characterId === (characterId ?? called.characterId),
      );
      for (const called of theirs) called.userId = to.userId;
      if (theirs.length > 0) await saveAsk(table, ask);
    },
    async open() {
      const called = stillCalled(ask).find(({ userId }) => userId === user.userId);
      const line = words.markup('ask-for-you', { name: called?.name ?? '', test: termsText(ask, words) });
      return called && { lines: [line], rows: [answerButtons(ask, words, called.characterId)] };
    },
    async summary() {
      const names = words.list(stillCalled(ask).map(({ name }) => name));
      return md`🎲 ${channelMention(table.channelId)} ${termsText(ask, words, { isGm: true })} · ⏳ ${names}`;
    },
  };
};
