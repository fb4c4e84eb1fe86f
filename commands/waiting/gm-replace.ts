/** `/gm replace`. */
import { type Campaign, saveCampaign } from '../../src/campaign/campaign.ts';
import { channelMention, type Markup, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import { asPlayer } from '../campaign/people.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Person } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { calling, handOver, recastAll, scenesWith } from './handover.ts';
import { settleUp } from './leaving.ts';
import { pendingIn } from './registry.ts';
import { admit, announce, askWhom, requirePlayerOf, requirePresent, WHO } from './stand-in.ts';

export const replaceCommand: Command = {
  name: 'replace',
  text: 'command-gm-replace',
  options: [WHO, { name: 'with', text: 'option-gm-with', type: 'user' }],
  async run(context, given) {
    const campaign = await requireGm(context);
    const { userId } = requirePlayerOf(context, campaign, given.text('who'));
    const to = given.person('with');
    return to ? replace(context, campaign, userId, to) : askWhom(context, campaign, 'replace', userId);
  },
};

export async function replace(context: Context, campaign: Campaign, fromId: string, person: Person): Promise<Reply> {
  const values = { player: userMention(person.userId), other: userMention(fromId) };
  if (person.userId === fromId) throw new Refused(context.words.markup('replace-same'));
  await settleUp(context, campaign, fromId);
  campaign.players = campaign.players.filter(({ userId }) => userId !== fromId);
  const to = asPlayer(person, context.words);
  await requirePresent(context, campaign, to);
  admit(context, campaign, to);
  const choices = campaign.choices[fromId];
  if (choices) campaign.choices[to.userId] ??= choices;
  delete campaign.choices[fromId];
  saveCampaign(context.transaction, campaign);

  const warnings: Markup[] = [];
  const isCalled = await calling(context, campaign, to.userId, async () => {
    await handOver(context, campaign, { fromId, to });
    warnings.push(
      ...(await recastAll(context, await scenesWith(context, campaign, fromId), { joining: to, leaving: fromId })),
    );
  });
  for (const { table, playerIds, forfeit } of await pendingIn(context, campaign, fromId)) {
    const kept = context.words.markup('replace-game-kept', { ...values, channel: channelMention(table.channelId) });
    if (forfeit && playerIds.includes(fromId)) warnings.push(kept);
  }
  return announce(
    context,
    wordsIn(campaign.language).markup('replace-done', values),
    isCalled ? [] : [to.userId],
    warnings,
  );
}
