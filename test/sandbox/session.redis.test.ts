import { expect, inject, onTestFinished, test } from 'vitest';
import { Session } from '../../src/sandbox/session.ts';
import { openStore } from '../../src/store/open.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyBot } from './support/toy-bot.ts';

const redisUrl = inject('redisUrl');
const lease = { holder: 'test', from: 0, until: 0 };
const write = (store, value) =>
  store.commit({
    id: value,
    scope: '1',
    expected: [],
    writes: [{ key: 'k', value }],
    jobs: [],
    cancelledJobs: [],
    lease,
  });
const read = async (store) => (await store.read('1', ['k']))[0]?.value;

test("on Redis, a kept sandbox's records last, and no other sandbox or bot sees or deletes them", async () => {
  const dataFolder = scratchFolder();
  const visit = async (sandboxName, value) => {
    const session = await Session.start({ redisUrl, dataFolder, sandboxName, startBot: toyBot() });
    const found = await read(session.store);
    await write(session.store, value);
    await session.close();
    return found;
  };
  await visit('weekly', 'kept');
  expect([await visit(undefined, 'fresh'), await visit(undefined, 'fresh'), await visit('other', 'other')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const real = await openStore({ redisUrl, folder: dataFolder, namespace: 'bot' });
  onTestFinished(() => real.close());
  expect([await read(real), await visit('weekly', 'later')]).toEqual([undefined, 'kept']);
});
