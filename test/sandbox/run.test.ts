import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { InputError } from '../../src/input-error.ts';
import { keptPlace } from '../../src/sandbox/place.ts';
import { runScript } from '../../src/sandbox/script/run.ts';
import { Session } from '../../src/sandbox/session.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyBot } from './support/toy-bot.ts';

let folder: string;

beforeEach(() => {
  folder = scratchFolder();
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

async function run(script, options = {}) {
  const output = new PassThrough();
  const printed = text(output);
  const defaults = { file: '-', json: true, dataFolder: folder, startBot: toyBot() };
  const status = await runScript({ ...defaults, input: Readable.from([script]), output, ...options });
  output.end();
  return { status, printed: await printed };
}

const records = ({ printed }) =>
  printed
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('running a script', () => {
  test('takes its seed from the first line of a file, unless one is given', async () => {
    const file = join(folder, 'seeded.txt');
    writeFileSync(file, '# seed: deal\nann: /offer labels:Accept\n');
    const start = vi.spyOn(Session, 'start');
    onTestFinished(() => start.mockRestore());
    const [first] = records(await run('', { file }));
    await run('', { file, seed: 'other' });
    expect(first.line).toBe(2);
    expect(start.mock.calls.map(([{ seed }]) => seed)).toEqual(['deal', 'other']);
  });

  test('prints a line for each event and one for each step, and nothing for comments', async () => {
    const { status, printed } = await run('# a comment\n\nin duel\nann: /offer labels:Accept\n');
    const post = '"event":"post","id":"1","channel":"duel","seenBy":"all","author":"Longtable","text":"Offer of 1"';
    expect(printed).toBe(
      `{"line":3,"done":true}\n{"line":4,${post},"pings":[],"files":[],"controls":[{"label":"Accept"}]}\n{"line":4,"done":true}\n`,
    );
    expect(status).toBe(0);
  });

  test('goes on after an error, and exits with 1', async () => {
    const result = await run('ann dances\nann: /echo text:on');
    expect(records(result)).toMatchObject([
      { line: 1, done: true, error: expect.stringContaining('expected a step') },
      { line: 2, text: 'on' },
      { line: 2, done: true },
    ]);
    expect(result.status).toBe(1);
  });

  test('answers each line of standard input before the next is written', async () => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const status = runScript({ file: '-', json: true, input, output, startBot: toyBot() });
    const answers = createInterface(output)[Symbol.asyncIterator]();
    const next = async () => JSON.parse((await answers.next()).value);
    input.write('ann: /offer labels:Hide\n');
    const { id, controls } = await next();
    await next();
    input.write(`bob: press "${controls[0].label}" on ${id}\n`);
    expect(await next()).toMatchObject({ line: 2, event: 'edit', id });
    input.end();
    expect(await status).toBe(0);
  });

  test('finds uploads beside the script, and writes files under --out', async () => {
    writeFileSync(join(folder, 'notes.txt'), 'brave');
    writeFileSync(join(folder, 'game.txt'), 'ann: /echo text:so file:<notes.txt>\nann: /sheet export');
    const [echo, , exported] = records(
      await run('', { file: join(folder, 'game.txt'), outDir: join(folder, 'a', 'b') }),
    );
    expect(echo.text).toBe('so brave');
    expect(dirname(exported.files[0].path)).toBe(join(folder, 'a', 'b'));
    expect(readFileSync(exported.files[0].path, 'utf8')).toBe('Luck,7');
  });

  test('leaves nothing behind but the files that its JSON names', async () => {
    vi.stubEnv('TMPDIR', folder);
    await run('ann: /sheet export', { json: false });
    expect(readdirSync(folder)).toEqual([]);
    const [{ files }] = records(await run('ann: /sheet export'));
    expect(readFileSync(files[0].path, 'utf8')).toBe('Luck,7');
    expect(readdirSync(folder).map((name) => join(folder, name))).toEqual([dirname(files[0].path)]);
  });

  test('prints a transcript without --json', async () => {
    const { printed } = await run('ann: /offer labels:Yes,No\nbob: press Yes\nbob: press Maybe', { json: false });
    expect(printed.split('\n')).toEqual([
      '  1> ann: /offer labels:Yes,No',
      '     Longtable posts 1 in #table',
      '     | Offer of 2',
      '     | [Yes] [No]',
      '  2> bob: press Yes',
      '     Longtable posts 2 in #table, for bob only',
      '     | Pressed Yes',
      '  3> bob: press Maybe',
      '     error: no button "Maybe" is in sight; the buttons are "Yes", "No"',
      '',
    ]);
  });

  test('repeats its ids and seeds under one seed, and not under another or none', async () => {
    const dice = async (seed) => (await run('ann: /dice\nwait 1h\nann: /dice', { seed })).printed;
    expect(await dice('a')).toBe(await dice('a'));
    expect(new Set([await dice('a'), await dice('b'), await dice(), await dice()]).size).toBe(4);
  });

  test("passes the bot's log on, and notices errors even when that log is silent", async () => {
    const lines = [];
    const serializers = { err: (error) => error.constructor.name };
    await run('ann: /crash', { logger: pino({ serializers }, { write: (line) => lines.push(JSON.parse(line)) }) });
    expect(lines).toMatchObject([{ level: 50, part: 'toy', err: 'Error', msg: 'A handler failed' }]);
    expect((await run('ann: /crash', { logger: pino({ level: 'silent' }) })).status).toBe(1);
  });

  test.each([
    ['a missing script', () => ({ file: join(folder, 'missing.txt') }), 'there is no such file'],
    ['a folder for a script', () => ({ file: folder }), 'it is a folder'],
    ['a file for --out', () => ({ outDir: import.meta.filename }), '--out'],
    ['a path for a name', () => ({ sandboxName: '../bot' }), "A sandbox's name"],
    ['an empty name', () => ({ sandboxName: '' }), "A sandbox's name"],
  ])('refuses %s as bad input', async (_, options, reason) => {
    const running = run('', options());
    await expect(running).rejects.toBeInstanceOf(InputError);
    await expect(running).rejects.toThrow(reason);
  });
});

describe('a kept sandbox', () => {
  const kept = { sandboxName: 'weekly', seed: 'a' };

  async function sessionOf(options) {
    const session = await Session.start({ dataFolder: folder, startBot: toyBot(), ...options });
    onTestFinished(() => session.close());
    return session;
  }

  test('carries on with its messages, files, languages, clock, ids and past', async () => {
    const first = records(
      await run(
        'ann: /dice\nann speaks fr\nann: /cards\nann: press Hide\nann: /sheet export\nann: /offer labels:Go',
        kept,
      ),
    );
    const second = records(
      await run('ann: /dice\nbob: press Go\nann: /echo texte:oui\nwait 2h\nexpect ann never sees "Crabe"', kept),
    );
    expect(second[0].text).not.toBe(first[0].text);
    expect(second.filter(({ event }) => event).map(({ id }) => id)).toEqual(['5', '6', '7']);
    expect(second.flatMap(({ error }) => error ?? [])).toEqual(['ann was shown "Crabe", in message 2 in table']);
    const { chat, clock } = await sessionOf(kept);
    expect(new Date(clock.now()).toISOString()).toBe('2026-01-05T14:00:00.000Z');
    expect(await (await fetch(chat.person('bob').message(3).files[0].url)).text()).toBe('Luck,7');
    expect(readdirSync(folder)).toEqual(['sandboxes']);
    rmSync(dirname(first.find(({ files }) => files?.length).files[0].path), { recursive: true });
  });

  test('is saved after each step, and is refused to a second run meanwhile', async () => {
    const session = await sessionOf(kept);
    session.chat.person('ann').type(session.chat.channel('table'), 'Keep me');
    await session.settle();
    expect(readFileSync(join(folder, 'sandboxes', 'weekly', 'world.json'), 'utf8')).toContain('Keep me');
    await expect(run('', kept)).rejects.toThrow(`in use by process ${process.pid}`);
  });

  test('repeats no id after a run that was killed before it could save', async () => {
    const own = join(folder, 'sandboxes', 'weekly');
    await run('ann: /dice', kept);
    const saved = readFileSync(join(own, 'world.json'));
    const [unsaved] = records(await run('ann: /dice', kept));
    writeFileSync(join(own, 'world.json'), saved);
    writeFileSync(join(own, 'lock'), String(spawnSync(process.execPath, ['--version']).pid));
    expect(records(await run('ann: /dice', kept))[0].text).not.toBe(unsaved.text);
  });

  test('that is damaged is named, and left as it is', async () => {
    const file = join(folder, 'sandboxes', 'weekly', 'world.json');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '{"format');
    await expect(run('', kept)).rejects.toThrow(`Cannot read the kept sandbox ${file}`);
    expect([readFileSync(file, 'utf8'), existsSync(join(dirname(file), 'lock'))]).toEqual(['{"format', false]);
  });

  test('has a namespace of its own, which a new sandbox of the same name does not inherit', () => {
    const { namespace, folder: own } = keptPlace(folder, 'weekly');
    expect(keptPlace(folder, 'weekly').namespace).toBe(namespace);
    rmSync(own, { recursive: true });
    expect(keptPlace(folder, 'weekly').namespace).not.toBe(namespace);
    expect(namespace).toMatch(/^sandbox-/);
  });

  test('with a running clock keeps ahead of real time by what it has waited', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
    const session = await sessionOf({ ...kept, clockRuns: true });
    await session.wait(2 * HOUR);
    await session.close();
    vi.setSystemTime(Date.UTC(2030, 0, 2));
    const { clock } = await sessionOf({ ...kept, clockRuns: true });
    vi.setSystemTime(Date.UTC(2030, 0, 2, 1));
    expect(clock.now()).toBe(Date.UTC(2030, 0, 2, 3));
  });
});
