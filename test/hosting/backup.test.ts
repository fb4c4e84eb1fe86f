import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entriesIn, refill, requireWhole } from '../../src/hosting/backup.ts';
import { readBackup, writeBackup } from '../../src/hosting/backup-file.ts';
import { InputError } from '../../src/input-error.ts';
import { transact } from '../../src/store/transaction.ts';
import { COUNTER } from '../store/counter.ts';
import { longtable } from '../support/cli.ts';
import { scratchFolder, scratchStore } from '../support/scratch.ts';
import { openServer } from '../support/server.ts';
import { all, linesIn } from './support.ts';

const ENTRIES = [
  { type: 'record', scope: '1', key: 'post/1', value: '{"text":"Éowé \u2028 Краб 🎲"}' },
  { type: 'record', scope: '1', key: 'match/1', value: '{"damaged' },
  { type: 'job', scope: '1', id: 'remind/7', due: 1_800_000_000_001, payload: '{}' },
];

async function sample() {
  const file = join(scratchFolder(), 'backup.jsonl');
  await writeBackup(file, ENTRIES);
  const text = readFileSync(file, 'utf8');
  const read = (contents) => {
    writeFileSync(file, contents);
    return all(readBackup(file));
  };
  return { file, text, read };
}

describe('a backup file', () => {
  it("is its owner's alone, and reads the same however it was saved again", async () => {
    const { file, text, read } = await sample();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const forms = [
      `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`,
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      gzipSync(text),
    ];
    for (const form of [text, text.trim(), ...forms]) expect(await read(form)).toEqual(ENTRIES);
  });

  it('is refused with the cause when it is not whole', async () => {
    const { text, read } = await sample();
    const lines = text.split('\n');
    const cases = [
      ['', 'is empty'],
      ['Name,NPC', 'is not a Longtable backup'],
      [text.replace('"format":1', '"format":2'), 'format 2'],
      [lines.slice(0, 3).join('\n'), 'cut short'],
      [text.slice(0, 130), 'cut short'],
      [lines.with(2, '{"type":').join('\n'), 'damaged at line 3'],
      [lines.toSpliced(2, 1).join('\n'), 'checksum'],
      [text + text, 'goes on at line 6'],
      [gzipSync(text).subarray(0, 99), 'Cannot read'],
    ];
    for (const [contents, cause] of cases) await expect(read(contents)).rejects.toThrow(cause);
  });

  it('is refused after any change to one of its characters', async () => {
    const { text, read } = await sample();
    const changed = fc.tuple(fc.nat(text.length - 1), fc.constantFrom(...'x0"{\\,'));
    const isRefused = async ([at, put]) =>
      text[at] === put ||
      (await read(text.slice(0, at) + put + text.slice(at + 1)).catch((error) => error)) instanceof InputError;
    await fc.assert(fc.asyncProperty(changed, isRefused), { seed: 1, numRuns: 150 });
  });
});

describe('a copy of a store', () => {
  it('never holds half of a commit that is made meanwhile', async () => {
    const store = await scratchStore();
    const write = (scope, n) =>
      transact(store, { scope }, async (transaction) => {
        transaction.put(COUNTER, 'a', n);
        transaction.put(COUNTER, 'b', n);
        transaction.schedule({ id: 'j', due: n, payload: '' });
      });
    await write('1', 0);
    const figures = [];
    for await (const { value, due } of entriesIn(store)) {
      figures.push(due ?? JSON.parse(value).data);
      await write('1', figures.length);
    }
    expect(figures).toEqual([0, 0, 0]);
  });

  it('that was left half restored is not started on, until it is restored again', async () => {
    const store = await scratchStore();
    function* broken() {
      yield* ENTRIES;
      throw new Error('power cut');
    }
    await expect(refill(store, broken())).rejects.toThrow('power cut');
    await expect(requireWhole(store)).rejects.toThrow('did not finish');
    await refill(store, ENTRIES);
    expect([await all(entriesIn(store)), await store.scopes()]).toEqual([expect.arrayContaining(ENTRIES), ['1']]);
  });
});

it('longtable backup copies a running sandbox, and restore gives one that plays on and loses nothing', async () => {
  const cwd = scratchFolder();
  const dataFolder = join(cwd, 'data');
  const run = async (...args) => {
    const { status, stdout } = await longtable([...args, '--json'], { cwd });
    return { status, ...JSON.parse(stdout) };
  };
  const first = await openServer({ sandboxName: 'one', dataFolder });
  await first.play('ann: /capsule start opponent:@bob\nbob: press "Accept"');
  expect(await run('backup', 'b.jsonl', '--sandbox', 'one')).toMatchObject({ status: 0, ok: true, jobs: 2 });
  expect(await run('restore', 'b.jsonl', '--sandbox', 'two')).toMatchObject({ status: 0, ok: true, jobs: 2 });

  const second = await openServer({ sandboxName: 'two', dataFolder });
  expect(await linesIn(second.session.store)).toEqual(await linesIn(first.session.store));
  await second.play('ann: press "Play"\nann: /roll dice:1d6');
  expect((await second.play('wait 3d')).flatMap(({ pings }) => pings ?? [])).toContain('bob');
  const later = await linesIn(second.session.store);
  await second.session.close();

  expect(await run('restore', 'b.jsonl', '--sandbox', 'two')).toMatchObject({
    status: 2,
    error: expect.stringContaining('--replace'),
  });
  const { replaced } = await run('restore', 'b.jsonl', '--sandbox', 'two', '--replace');
  const kept = await scratchStore();
  await refill(kept, readBackup(replaced));
  expect(await linesIn(kept)).toEqual(later);

  writeFileSync(join(cwd, 'notes.txt'), 'mine');
  const refusals = await Promise.all([
    run('backup', 'notes.txt', '--sandbox', 'one'),
    run('backup', 'b.jsonl'),
    run('backup', 'c.jsonl', '--sandbox', 'slip'),
  ]);
  expect(refusals.map(({ error }) => error)).toEqual(
    ['not a backup', 'is empty', 'no kept sandbox'].map((text) => expect.stringContaining(text)),
  );
  expect(readdirSync(cwd).sort()).toEqual(['b.jsonl', 'data', 'notes.txt']);
});
