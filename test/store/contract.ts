/** What every store must do. */
import { describe, expect, it, onTestFinished } from 'vitest';
import { ABSENT, COMMIT_MEMORY_MS, type Store } from '../../src/store/store.ts';

const SCOPE = '1001';

const lease = (holder: string, from = 0) => ({ holder, from, until: from + 100 });
const job = (id: string, due: number, take = false, payload = '{}') => ({ id, due, payload, take });

let commits = 0;
function commit(store: Store, parts) {
  const empty = { expected: [], writes: [], jobs: [], cancelledJobs: [] };
  return store.commit({ id: `commit-${commits++}`, scope: SCOPE, lease: lease('first'), ...empty, ...parts });
}

async function values(store: Store, keys: string[], scope = SCOPE) {
  return (await store.read(scope, keys)).map((record) => record?.value);
}

/** `place` gives a new, empty place, as a function that opens a namespace in it. */
export function describeStore(name: string, place: () => (namespace?: string) => Promise<Store>) {
  async function fresh() {
    const store = await place()();
    onTestFinished(() => store.destroy());
    return store;
  }

  describe(`${name}: records`, () => {
    it('reads back exactly what was written, and nothing for the rest', async () => {
      const store = await fresh();
      const value = JSON.stringify({ name: 'Éowé {0} 🎲 \n Крабе', long: 'x'.repeat(200_000) });
      await commit(store, { writes: [{ key: 'a/{odd} key*', value }] });
      expect(await values(store, ['a/{odd} key*', 'b'])).toEqual([value, undefined]);
      expect(await store.read(SCOPE, [])).toEqual([]);
    });

    it('keeps scopes apart, even for commits with one id', async () => {
      const store = await fresh();
      for (let scope = 0; scope < 100; scope++) {
        await commit(store, { id: 'same', scope: String(scope), writes: [{ key: 'a', value: `of ${scope}` }] });
      }
      for (let scope = 0; scope < 100; scope++)
        expect(await values(store, ['a'], String(scope))).toEqual([`of ${scope}`]);
    });

    it('saves nothing at all when one record that was read has changed', async () => {
      const store = await fresh();
      await commit(store, { id: 'one', writes: [{ key: 'a', value: '1' }] });
      await commit(store, { id: 'two', writes: [{ key: 'a', value: '2' }] });
      const late = { id: 'late', writes: [{ key: 'b', value: '3' }], jobs: [job('j', 0)] };
      const expected = (version: string) => [
        { key: 'b', version: ABSENT },
        { key: 'a', version },
      ];

      expect(await commit(store, { ...late, expected: expected('one') })).toEqual({ status: 'conflict' });
      expect(await values(store, ['a', 'b'])).toEqual(['2', undefined]);
      expect(await store.nextDue()).toBeUndefined();
      expect(await commit(store, { ...late, expected: expected('two') })).toMatchObject({ status: 'committed' });
    });

    it('lets exactly one of many rivals create a record', async () => {
      const store = await fresh();
      const rival = (n: number) =>
        commit(store, { expected: [{ key: 'a', version: ABSENT }], writes: [{ key: 'a', value: String(n) }] });
      const statuses = (await Promise.all(Array.from({ length: 20 }, (_, n) => rival(n)))).map(({ status }) => status);
      expect(statuses.filter((status) => status === 'committed')).toHaveLength(1);
      expect(await values(store, ['a'])).toEqual([String(statuses.indexOf('committed'))]);
    });

    it('sees that a record has changed when it was deleted and made again', async () => {
      const store = await fresh();
      await commit(store, { writes: [{ key: 'a', value: '1' }] });
      const [{ version }] = await store.read(SCOPE, ['a']);
      await commit(store, { writes: [{ key: 'a' }] });
      expect(await values(store, ['a'])).toEqual([undefined]);
      await commit(store, { writes: [{ key: 'a', value: '1' }] });
      expect(await commit(store, { expected: [{ key: 'a', version }] })).toEqual({ status: 'conflict' });
    });

    it('applies a commit once, and forgets its id only after an hour', async () => {
      const store = await fresh();
      const write = (value: string, at: number) =>
        commit(store, { id: 'once', writes: [{ key: 'a', value }], lease: lease('h', at) });
      await write('1', 1_800_000_000_000);
      await commit(store, { lease: lease('h', 1_800_000_000_000 + COMMIT_MEMORY_MS - 1) });
      expect(await write('2', 1_800_000_000_000 + COMMIT_MEMORY_MS - 1)).toEqual({ status: 'repeated' });
      expect(await values(store, ['a'])).toEqual(['1']);

      await commit(store, { lease: lease('h', 1_800_000_000_000 + COMMIT_MEMORY_MS + 1) });
      expect(await write('3', 1_800_000_000_000 + COMMIT_MEMORY_MS + 1)).toMatchObject({ status: 'committed' });
    });

    it('keeps records and jobs for whoever opens it next, and destroys only its own namespace', async () => {
      const open = place();
      const [first, neighbour] = [await open('one'), await open('one-more')];
      for (const store of [first, neighbour])
        await commit(store, { writes: [{ key: 'a', value: '1' }], jobs: [job('j', 5)] });
      await first.close();

      const second = await open('one');
      expect([await values(second, ['a']), await second.nextDue()]).toEqual([['1'], 5]);
      await second.destroy();

      const third = await open('one');
      expect([await values(third, ['a']), await third.nextDue()]).toEqual([[undefined], undefined]);
      expect(await values(neighbour, ['a'])).toEqual(['1']);
      await Promise.all([third.destroy(), neighbour.destroy()]);
    });
  });

  describe(`${name}: whole scopes`, () => {
    it('lists, walks, copies and erases one scope, and not those whose names begin alike', async () => {
      const store = await fresh();
      const writes = Array.from({ length: 600 }, (_, n) => ({ key: `log/${n}`, value: `entry ${n}` }));
      await commit(store, { id: 'first', writes, jobs: [job('held', 1, true), job('waiting', 2)] });
      await commit(store, { scope: '10010', writes: [{ key: 'a', value: '1' }] });
      await commit(store, { scope: '100', jobs: [job('alone', 3)] });
      expect((await store.scopes()).sort()).toEqual(['100', '1001', '10010']);

      const scanned = {};
      for await (const batch of store.scan(SCOPE)) for (const { key, value } of batch) scanned[key] = value;
      expect(scanned).toEqual(Object.fromEntries(writes.map(({ key, value }) => [key, value])));
      const copied = {};
      for await (const { scope, records, jobs } of store.snapshot(['1001', '100']))
        copied[scope] = [records.length, ...jobs.map(({ id, due }) => `${id} ${due}`).sort()];
      expect(copied).toEqual({ 1001: [600, 'held 1', 'waiting 2'], 100: [0, 'alone 3'] });

      await store.erase(SCOPE);
      expect([(await store.scopes()).sort(), await store.nextDue()]).toEqual([['100', '10010'], 3]);
      expect(await commit(store, { id: 'first' })).toMatchObject({ status: 'committed' });
    });
  });

  describe(`${name}: jobs`, () => {
    it('gives a scope no more than its share, however many older jobs it has', async () => {
      const store = await fresh();
      await commit(store, { jobs: Array.from({ length: 300 }, (_, n) => job(`flood-${n}`, n)) });
      // In Redis, these two scopes share a partition.
      await commit(store, { scope: '2041', jobs: [job('quiet', 999)] });
      const claimed = await store.claim(999, lease('h'), 9, { most: 3, running: { [SCOPE]: 1 } });
      expect(claimed.map(({ id }) => id)).toEqual(['flood-0', 'flood-1', 'quiet']);
    });

    it('gives out jobs when they fall due, oldest first, up to the limit', async () => {
      const store = await fresh();
      const day = 1_800_000_000_001;
      await commit(store, { jobs: [job('c', day + 2), job('a', day, false, '"é\\ud83d"'), job('b', day + 1)] });
      expect(await store.nextDue()).toBe(day);
      expect(await store.claim(day - 1, lease('h'), 9)).toEqual([]);
      expect(await store.claim(day + 2, lease('h'), 2)).toMatchObject([
        { scope: SCOPE, id: 'a', due: day, payload: '"é\\ud83d"', holder: 'h', failures: 0 },
        { id: 'b' },
      ]);
      expect(await store.nextDue()).toBe(day + 2);
    });

    it('gives each job of many scopes to exactly one of several claimers', async () => {
      const store = await fresh();
      for (let scope = 0; scope < 60; scope++) await commit(store, { scope: String(scope), jobs: [job('j', 0)] });
      const claims = await Promise.all(['x', 'y', 'z'].map((holder) => store.claim(0, lease(holder), 25)));
      expect(Math.max(...claims.map(({ length }) => length))).toBeLessThanOrEqual(25);
      const scopes = claims.flat().map(({ scope }) => Number(scope));
      expect(scopes.sort((a, b) => a - b)).toEqual(Array.from({ length: 60 }, (_, scope) => scope));
    });

    it('replaces a job that has the same id, and cancels one', async () => {
      const store = await fresh();
      await commit(store, { jobs: [job('a', 1), job('b', 2)] });
      await commit(store, { jobs: [job('a', 9, false, 'new')], cancelledJobs: ['b', 'unknown'] });
      expect(await store.claim(8, lease('h'), 9)).toEqual([]);
      expect(await store.claim(9, lease('h'), 9)).toMatchObject([{ id: 'a', payload: 'new' }]);
    });

    it('leases a job to the commit that takes it, and deletes it on release', async () => {
      const store = await fresh();
      const { taken } = await commit(store, { jobs: [job('a', 0, true)] });
      expect(await store.claim(0, lease('other', 99), 9)).toEqual([]);
      expect(await store.release(taken[0])).toBe('released');
      expect(await store.claim(0, lease('other', 999), 9)).toEqual([]);
    });

    it('leaves a held job with its holder when it is scheduled again, and then runs it once more', async () => {
      const store = await fresh();
      const { taken } = await commit(store, { jobs: [job('a', 0, true)] });
      expect((await commit(store, { jobs: [job('a', 0, true, 'new')], lease: lease('second', 50) })).taken).toEqual([]);
      expect(await store.claim(0, lease('third', 60), 9)).toEqual([]);
      expect(await store.release(taken[0])).toBe('rescheduled');
      expect(await store.claim(0, lease('third', 70), 9)).toMatchObject([{ id: 'a', payload: 'new' }]);
    });

    it('hands a job on when its lease runs out, and no longer listens to the old holder', async () => {
      const store = await fresh();
      const [old] = (await commit(store, { jobs: [job('a', 0, true)] })).taken;
      expect(await store.renew(old, 200)).toBe(true);
      expect(await store.claim(0, lease('next', 199), 9)).toEqual([]);
      const [next] = await store.claim(0, lease('next', 200), 9);
      expect([await store.renew(old, 999), await store.release(old)]).toEqual([false, 'lost']);
      expect(await store.release(next)).toBe('released');
    });

    it('holds a failed job back until its retry, unless a new commit asks for it', async () => {
      const store = await fresh();
      await store.release((await commit(store, { jobs: [job('a', 0, true)] })).taken[0], 500);
      expect(await store.claim(0, lease('h', 499), 9)).toEqual([]);
      const [retried] = await store.claim(0, lease('h', 500), 9);
      expect(retried.failures).toBe(1);

      await store.release(retried, 9000);
      expect((await commit(store, { jobs: [job('a', 0, true)], lease: lease('h', 600) })).taken).toHaveLength(1);
    });
  });
}
