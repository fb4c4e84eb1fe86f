import { pino } from 'pino';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { LEASE_MS, transact } from '../../src/store/transaction.ts';
import { handleJobs, jobOf } from '../../src/table/jobs.ts';
import { Worker } from '../../src/table/worker.ts';
import { scratchStore } from '../support/scratch.ts';

const GREET = { name: 'greet', schema: z.string() };

async function workshop(run, failure = 'passing') {
  const store = await scratchStore();
  const clock = { time: 0, now: () => clock.time };
  const options = { store, clock, logger: pino({ level: 'silent' }), judge: () => failure };
  const newWorker = () => new Worker({ ...options, handlers: [handleJobs(GREET, async (_, name) => run(name))] });
  const schedule = (name: string, due = 0, take = false) =>
    transact(store, { scope: '1' }, async (transaction) =>
      transaction.schedule(jobOf(GREET, 'key', due, name), { take }),
    );
  return { store, clock, schedule, worker: newWorker(), newWorker };
}

function passRealTime(ms: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
}

afterEach(() => vi.useRealTimers());

describe('the worker', () => {
  it("runs a job once, when the game's clock reaches it, though two processes look", async () => {
    const run = vi.fn();
    const { clock, schedule, worker, newWorker } = await workshop(run);
    await schedule('ann', 50);
    await worker.idle();
    expect(run).not.toHaveBeenCalled();
    clock.time = 50;
    await Promise.all([worker.idle(), newWorker().idle()]);
    expect(run.mock.calls).toEqual([['ann']]);
  });

  it('takes over the job of a process that died, once its lease has run out', async () => {
    const run = vi.fn();
    const { schedule, worker } = await workshop(run);
    await schedule('ann', 0, true);
    await worker.idle();
    expect(run).not.toHaveBeenCalled();
    passRealTime(LEASE_MS);
    await worker.idle();
    expect(run).toHaveBeenCalledOnce();
  });

  it('keeps the lease of a job that waits its turn behind a slow one', async () => {
    const gate = { resolve() {} };
    const run = vi.fn((name) => name === 'slow' && new Promise((resolve) => Object.assign(gate, { resolve })));
    const { store, worker, newWorker } = await workshop(run);
    const { taken } = await transact(store, { scope: '1' }, async (transaction) => {
      for (const name of ['slow', 'next']) transaction.schedule(jobOf(GREET, name, 0, name), { take: true });
    });
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    worker.run(...taken);
    vi.advanceTimersByTime(LEASE_MS * 2);
    await newWorker().idle();
    expect(run.mock.calls).toEqual([['slow']]);
    gate.resolve();
    await worker.idle();
    expect(run.mock.calls).toEqual([['slow'], ['next']]);
  });

  it('runs a job again if it was scheduled again while it ran', async () => {
    const run = vi.fn((name) => name === 'ann' && shop.schedule('bob', 0, true));
    const shop = await workshop(run);
    await shop.schedule('ann');
    await shop.worker.idle();
    expect(run.mock.calls).toEqual([['ann'], ['bob']]);
  });

  it.each([
    ['passing', 2],
    ['lasting', 1],
  ])('after a %s failure, has made %i tries a minute later', async (failure, tries) => {
    const run = vi.fn().mockRejectedValueOnce(new Error('no'));
    const { schedule, worker } = await workshop(run, failure);
    await schedule('ann');
    await worker.idle();
    passRealTime(60_000);
    await worker.idle();
    expect(run).toHaveBeenCalledTimes(tries);
  });
});
