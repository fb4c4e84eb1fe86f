import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jsonLines, launch, longtable } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const OPENING = 'ann: /capsule start\nbob: press "Accept"\nann: press "Play"\nann: press "Suggested team"\n';

describe('longtable', () => {
  it.each([
    [['dance'], 'unknown command'],
    [['script'], 'missing required argument'],
    [['script', 'nowhere.txt', '--json'], 'no such file'],
    [['simulate', 'chess', '--games', '1', '--seats', 'random,random'], 'not a game'],
    [['simulate', 'capsule', '--games', '0', '--seats', 'random,random'], 'whole number'],
    [['simulate', 'capsule', '--games', '1', '--seats', 'random'], '--seats takes two'],
  ])('%j exits with 2, and gives the reason on standard error', async (args, reason) => {
    expect(await longtable(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  });
});

describe('longtable script', () => {
  it('repeats a run with the same seed, pictures included, and not with another', async () => {
    const run = async (seed) => {
      const { stdout } = await longtable(['script', '-', '--json', '--seed', seed, '--out', scratchFolder()], {
        input: OPENING,
      });
      return jsonLines(stdout).map((line) => ({
        ...line,
        files: line.files?.map(({ path }) => readFileSync(path, 'base64')),
      }));
    };
    const [first, again, other] = [await run('1'), await run('1'), await run('2')];
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('goes on after a step that fails, and exits with 1', async () => {
    const { status, stdout } = await longtable(['--json', 'script', '-'], {
      input: 'ann: press "Nothing"\nann: /help',
    });
    expect(jsonLines(stdout)).toMatchObject([
      { line: 1, done: true, error: expect.any(String) },
      { event: 'post' },
      { line: 2, done: true },
    ]);
    expect(status).toBe(1);
  });

  it('carries on in a kept sandbox, and starts afresh without one', async () => {
    const cwd = scratchFolder();
    const run = (input, ...args) => longtable(['script', '-', ...args], { cwd, input });
    const carryOn = 'bob: press "Play"\nexpect bob sees "ann is ready"';
    await run(OPENING, '--sandbox', 'kept');
    expect([(await run(carryOn, '--sandbox', 'kept')).status, (await run(carryOn)).status]).toEqual([0, 1]);
  });
});

describe('longtable simulate', () => {
  it('counts the results of seeded matches', async () => {
    const run = () => longtable('simulate capsule --games 30 --seats random,random --seed 1 --json'.split(' '));
    const { stdout } = await run();
    const { games, wins, draws, starterWins, medianActions, medianHandovers, fielded, ...others } = JSON.parse(stdout);

    expect([games, wins[0] + wins[1] + draws, others]).toEqual([30, 30, {}]);
    expect(Object.values(fielded).reduce((sum, monster) => sum + monster.games, 0)).toBe(30 * 2 * 4);
    expect(Math.min(...wins, starterWins)).toBeGreaterThan(5);
    expect(medianHandovers).toBeLessThanOrEqual(41);
    expect(medianActions).toBeGreaterThan(medianHandovers);
    expect((await run()).stdout).toBe(stdout);
  });
});

it('ends quietly when its reader has left', async () => {
  const { child, finished } = launch(['roll', '--times', '100000', '--json', '--', '1d6']);
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
});
