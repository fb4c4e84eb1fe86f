/** The computer's turns. They are jobs, so any process can take one, and a restart loses none. */
import { z } from 'zod';
import { think } from '../../src/computer/pool.ts';
import { type Seat, seated } from '../../src/engine/game.ts';
import type { Level } from '../../src/engine/search.ts';
import { type JobKind, jobOf } from '../../src/table/jobs.ts';
import type { Match } from '../../src/table/match.ts';
import type { Task } from '../kit/feature.ts';
import { latestSitting, type Sitting } from './sitting.ts';

const THINK: JobKind<{ channelId: string }> = { name: 'think', schema: z.object({ channelId: z.string() }) };

/** In one commit. Whatever is left of a longer turn is the next job's. */
const MOST_ACTIONS = 40;

export function callComputer({ table, match }: Sitting): void {
  const { transaction, channelId, now } = table;
  if (awaitedComputer(match)) transaction.schedule(jobOf(THINK, channelId, now, { channelId }), { take: true });
}

export const thinkTask: Task = {
  kind: THINK,
  async run(context) {
    const sitting = await latestSitting(context);
    if (!sitting) return;
    const { table, match } = sitting;
    for (let actions = 0; actions < MOST_ACTIONS; actions++) {
      const awaited = awaitedComputer(match);
      if (!awaited) return;
      const { seat, level } = awaited;
      const action = await think({
        ...{ gameId: match.gameId, level, seat },
        view: match.view(seated(seat)),
        legal: match.legalActions(seat),
        seed: context.seeds(`computer/${table.idOf(table.logLength)}`),
      });
      const refusal = await match.act(seated(seat), action);
      if (refusal) throw new Error(`${match.gameId} refused an action that it had listed: ${refusal.reason}`);
    }
  },
};

function awaitedComputer(match: Match): { seat: Seat; level: Level } | undefined {
  for (const seat of match.awaited) {
    const level = match.place(seat).computer;
    if (level) return { seat, level };
  }
  return undefined;
}
