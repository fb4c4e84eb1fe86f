import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { jsonLines, longtable } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Every script under examples/ plays through, with its own expectations met. */
export function playsTheExamples(env: () => Record<string, string>) {
  it.each(readdirSync('examples').filter((name) => name.endsWith('.txt')))('plays examples/%s', async (name) => {
    const args = ['script', resolve('examples', name), '--json', '--seed', 'example', '--out', scratchFolder()];
    const { status, stdout } = await longtable(args, { env: env() });
    const steps = jsonLines(stdout).filter(({ done }) => done);
    expect(steps.filter(({ error }) => error)).toEqual([]);
    expect(steps.length).toBeGreaterThan(10);
    expect(status).toBe(0);
  });
}
