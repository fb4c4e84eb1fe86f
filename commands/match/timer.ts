/** A wait in a match that ends by itself. */
import { z } from 'zod';
import { campaignAt } from '../../src/campaign/campaign.ts';
import { HOUR } from '../../src/clock.ts';
import { SPECTATOR } from '../../src/engine/game.ts';
import { type JobKind, jobOf } from '../../src/table/jobs.ts';
import { PACE_HOURS } from '../../src/waiting/countdown.ts';
import type { Task } from '../kit/feature.ts';
import { timingOf } from '../waiting/options.ts';
import type { MatchModule } from './game-module.ts';
import { latestSitting, type Sitting } from './sitting.ts';

const timerSchema = z.object({ channelId: z.string(), matchId: z.int(), key: z.string() });
const TIMER: JobKind<z.infer<typeof timerSchema>> = { name: 'timer', schema: timerSchema };

export async function keepTimer(sitting: Sitting): Promise<void> {
  const { table, match } = sitting;
  const { transaction, channelId, within, now } = table;
  const timer = timerOf(sitting);
  if (!match.setTimer(timer?.key)) return;
  if (!timer) return transaction.cancel(`${TIMER.name}/${channelId}`);
  const campaign = await campaignAt(transaction, [channelId, ...within]);
  const pace = timingOf(match.options).pace ?? campaign?.paceHours ?? PACE_HOURS.usual;
  const due = now + Math.round(pace * HOUR * timer.share);
  transaction.schedule(jobOf(TIMER, channelId, due, { channelId, matchId: match.id, key: timer.key }));
}

export const timerTask: Task<z.infer<typeof timerSchema>> = {
  kind: TIMER,
  async run(context, { matchId, key }) {
    const sitting = await latestSitting(context);
    const timer = sitting?.match.id === matchId ? timerOf(sitting) : undefined;
    if (!sitting || timer?.key !== key) return;
    const refusal = await sitting.match.act({ kind: 'clock' }, timer.action);
    if (refusal) throw new Error(`The rules of ${sitting.match.gameId} refused their own clock: ${refusal.reason}`);
  },
};

function timerOf({ match, module }: Sitting): ReturnType<NonNullable<MatchModule['timer']>> {
  return match.result ? undefined : module.timer?.(match.view(SPECTATOR));
}
