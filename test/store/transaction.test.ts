import { describe, expect, it, vi } from 'vitest';
import { DamagedRecord } from '../../src/store/records.ts';
import { newLease, Transaction, transact } from '../../src/store/transaction.ts';
import { scratchStore } from '../support/scratch.ts';
import { COUNTER } from './counter.ts';

const scope = '1';
const increment = async (transaction) =>
  transaction.put(COUNTER, 'a', ((await transaction.get(COUNTER, 'a')) ?? 0) + 1);
const count = (store) => new Transaction(store, scope).get(COUNTER, 'a');

describe('a transaction', () => {
  it('starts again after a conflict, so that no update is lost', async () => {
    const store = await scratchStore();
    await Promise.all(Array.from({ length: 15 }, () => transact(store, { scope }, increment)));
    expect(await count(store)).toBe(15);
  });

  it('takes effect once for an id', async () => {
    const store = await scratchStore();
    await transact(store, { scope, id: 'press' }, increment);
    expect(await transact(store, { scope, id: 'press' }, increment)).toEqual({ repeated: true });
    expect(await count(store)).toBe(1);
  });

  it('reads its own writes, and saves none of them if it throws', async () => {
    const store = await scratchStore();
    const failing = transact(store, { scope }, async (transaction) => {
      await increment(transaction);
      await increment(transaction);
      throw new Error(`saw ${await transaction.get(COUNTER, 'a')}`);
    });
    await expect(failing).rejects.toThrow('saw 2');
    expect(await count(store)).toBeUndefined();
  });

  it('brings what is foreseen with its next read, and depends only on what it then asks for', async () => {
    const store = await scratchStore();
    await transact(store, { scope }, increment);
    const read = vi.spyOn(store, 'read');
    const transaction = new Transaction(store, scope);
    transaction.foresee(COUNTER, ['a', 'unwanted']);
    expect([await transaction.get(COUNTER, 'b'), await transaction.get(COUNTER, 'a')]).toEqual([undefined, 1]);
    expect(read).toHaveBeenCalledOnce();
    expect(transaction.toCommit('id').expected.map(({ key }) => key)).toEqual(['counter/b', 'counter/a']);
  });

  it('conflicts if a foreseen record changed before it was asked for', async () => {
    const store = await scratchStore();
    const transaction = new Transaction(store, scope);
    transaction.foresee(COUNTER, ['a']);
    await transaction.get(COUNTER, 'b');
    await transact(store, { scope }, increment);
    await increment(transaction);
    expect(await store.commit(transaction.toCommit('id'))).toEqual({ status: 'conflict' });
  });

  it('drops a job that it cancels', async () => {
    const store = await scratchStore();
    await transact(store, { scope }, async (transaction) => transaction.schedule({ id: 'j', due: 7, payload: '' }));
    expect(await store.nextDue()).toBe(7);
    await transact(store, { scope }, async (transaction) => transaction.cancel('j'));
    expect(await store.nextDue()).toBeUndefined();
  });

  it.each([
    ['is not JSON', '{"format":1,"data":secret', /not JSON/],
    ['does not fit its schema', '{"format":1,"data":"secret"}', /not valid/],
    ['is from a later release', '{"format":2,"data":1}', /format 2/],
  ])('neither overwrites nor quotes a record that %s', async (_, value, cause) => {
    const store = await scratchStore();
    const writes = [{ key: 'counter/a', value }];
    await store.commit({ id: 'x', scope, expected: [], writes, jobs: [], cancelledJobs: [], lease: newLease() });

    const error = await transact(store, { scope }, increment).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DamagedRecord);
    expect(error.message).toMatch(cause);
    expect(error.message).not.toContain('secret');
    expect((await store.read(scope, ['counter/a']))[0].value).toBe(value);
  });
});
