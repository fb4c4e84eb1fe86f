/** Experience for the heroes who entered a battle (K6). The table calls this once, in the commit that ends it. */
import { lockerOf, saveLocker } from '../../../src/campaign/heroes.ts';
import { SPECTATOR } from '../../../src/engine/game.ts';
import { type Hero, readyToLearn, trainingOf, withExperience } from '../../../src/games/kiumbi/hero.ts';
import { SIDES } from '../../../src/games/kiumbi/places.ts';
import type { Pool } from '../../../src/games/kiumbi/pool.ts';
import type { KiumbiTypes } from '../../../src/games/kiumbi/types.ts';
import type { Match } from '../../../src/table/match.ts';
import type { Table } from '../../../src/table/table.ts';
import { dotted, type Markup, md, userMention } from '../../../src/text/markup.ts';
import { type Words, wordsIn } from '../../../src/text/words.ts';
import type { Context } from '../../kit/context.ts';
import { learnButton } from './controls.ts';

/** The match's notes name its `campaign`, and for each side that has a hero at stake, its owner. */
export async function reward(context: Context, table: Table, match: Match<KiumbiTypes>): Promise<void> {
  const { transaction } = context;
  const { pool, heroes } = match.view(SPECTATOR);
  const words = wordsIn(match.language);
  const campaignId = Number(match.options.campaign);
  const lines: Markup[] = [];
  let canLearn = false;
  for (const side of SIDES) {
    const [userId, { earned }] = [match.options[side], heroes[side]];
    if (typeof userId !== 'string' || Object.keys(earned).length === 0) continue;
    const locker = await lockerOf(transaction, campaignId, userId);
    const before = locker.hero;
    // Its owner, or its whole campaign, has been deleted meanwhile.
    if (!before) continue;
    locker.hero = withExperience(before, earned);
    await saveLocker(transaction, locker);
    lines.push(
      words.markup('kiumbi-rewards', { who: userMention(userId) }),
      ...gains(pool, before, locker.hero, words),
    );
    canLearn ||= readyToLearn(locker.hero).length > 0;
  }
  if (lines.length > 0)
    context.post(table.channelId, { lines, rows: [canLearn ? [learnButton(campaignId, words)] : []] });
}

function gains(pool: Pool, before: Hero, after: Hero, words: Words): Markup[] {
  return pool.kiumbi.flatMap(({ id, names, skill }) => {
    const points = after.experience[id] ?? 0;
    const gain = points - (before.experience[id] ?? 0);
    const isMaster = trainingOf(after, id).own && !trainingOf(before, id).own;
    const line = dotted([
      words.text('kiumbi-rewards-gain', { kiumbi: words.name(names), gain, points }),
      isMaster && skill && words.text('kiumbi-rewards-own-skill', { skill: words.name(skill.names) }),
      readyToLearn(after).includes(id) && words.text('kiumbi-can-learn'),
    ]);
    return gain > 0 ? [md`- ${line}`] : [];
  });
}
