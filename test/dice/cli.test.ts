import { Command } from 'commander';
import { describe, expect, it, vi } from 'vitest';
import { addDiceCommands } from '../../src/cli/dice.ts';
import { InputError } from '../../src/input-error.ts';

async function run(...words: string[]): Promise<string> {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addDiceCommands(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(words, { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

const json = async (command: string, ...words: string[]) => JSON.parse(await run(command, '--json', ...words));

describe('longtable roll', () => {
  it('repeats with a seed, and not without', async () => {
    const totals = (...seed: string[]) => json('roll', '--times', '50', ...seed, '--', '1d100');
    const first = await totals('--seed', 'a');
    expect(first.totals).toHaveLength(50);
    expect(await totals('--seed', 'a')).toEqual(first);
    expect(await totals('--seed', 'b')).not.toEqual(first);
    expect(await totals()).not.toEqual(await totals());
  });

  it('takes an expression in several arguments, and shows its dice', async () => {
    expect(await run('roll', '--', '-2d1', '+', '5', 'to', 'hit')).toBe('-2d1 (1, 1) + 5 = 3 · to hit\n');
  });

  it('refuses a mistake, a roll that fails, and too many times', async () => {
    await expect(run('roll', '2d6+x')).rejects.toThrow(/At character 5/);
    await expect(run('roll', '1/(1d1-1)')).rejects.toThrow(InputError);
    await expect(run('roll', '--times', '1000001', '1d6')).rejects.toThrow(/from 1 to 1000000/);
  });
});

describe('longtable odds', () => {
  it('prints the bounds, the mean and the chance of each total', async () => {
    expect(await json('odds', '--', '-2d2')).toEqual({
      min: -4,
      max: -2,
      mean: -3,
      distribution: { '-4': 0.25, '-3': 0.5, '-2': 0.25 },
    });
  });

  it('says when there is no greatest total, and when the odds are estimated', async () => {
    expect(await json('odds', '1d6!')).toMatchObject({ max: null, mean: 4.2 });
    expect(await json('odds', '1000d1000')).toMatchObject({ mean: 500_500, estimated: true });
  });

  it('draws a chart for a person', async () => {
    expect(await run('odds', '2d2')).toMatch(/^2 +25% █{20}\n3 +50% █{40}\n.*\n\nFrom 2 to 4.\nMean: 3.\n$/);
  });
});
