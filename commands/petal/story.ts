/** How far a campaign's story has come (P6), and the options that its duels start with. */
import { campaignWithId } from '../../src/campaign/campaign.ts';
import { duellingOf, saveDuelling } from '../../src/campaign/petal.ts';
import { ATTACK_OPTIONS } from '../../src/games/petal/board.ts';
import { LAST_DUEL, markersOf } from '../../src/games/petal/ribbon.ts';
import type { PetalTypes } from '../../src/games/petal/types.ts';
import type { Match } from '../../src/table/match.ts';
import type { Table } from '../../src/table/table.ts';
import { dotted, md } from '../../src/text/markup.ts';
import { requireGm } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { RULE_OPTIONS, terms } from './options.ts';

export const storyCommand: Command = {
  name: 'story',
  text: 'command-petal-story',
  options: [{ name: 'finished', text: 'option-petal-finished', type: 'integer', min: 0, max: 99 }, ...RULE_OPTIONS],
  async run(context, given) {
    const { words, transaction } = context;
    const { id } = await requireGm(context);
    const before = await duellingOf(transaction, id);
    const finished = given.integer('finished') ?? before.finished;
    const attacks = given.oneOf('attacks', ATTACK_OPTIONS) ?? before.attacks;
    const successOn = given.integer('success-on') ?? before.successOn;
    saveDuelling(transaction, id, { ...before, finished, attacks, successOn });

    const duel = Math.min(finished + 1, LAST_DUEL);
    const next = terms({ duel, ...(attacks && { attacks }), ...(successOn && { 'success-on': successOn }) }, words);
    const markers = words.text('petal-words-markers', { segments: markersOf(duel).join(', ') });
    const lines = [words.markup('petal-story', { count: finished }), md`- ${dotted(next)}`, md`- ${markers}`];
    return { to: 'user', message: { lines } };
  },
};

/** A duel against the GM's NPC counts once somebody has won it. */
export async function concluded({ transaction }: Context, _table: Table, match: Match<PetalTypes>): Promise<void> {
  const { story } = match.options;
  const campaign = typeof story === 'number' ? await campaignWithId(transaction, story) : undefined;
  if (!campaign || !match.result?.winners.length) return;
  const duelling = await duellingOf(transaction, campaign.id);
  saveDuelling(transaction, campaign.id, { ...duelling, finished: duelling.finished + 1 });
}
