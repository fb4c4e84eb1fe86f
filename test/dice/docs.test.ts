import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { oddsFor } from './support.ts';

it('the examples in the manual have the figures that it gives', () => {
  const page = readFileSync(packagePath('docs', 'dice.md'), 'utf8');
  const rows = [...page.matchAll(/^\| `(.+?)` \|.+\| (\S+) \| (\S+) \| (\S+) \|$/gm)].map((row) => row.slice(1));
  expect(rows.length).toBeGreaterThan(15);
  for (const [text, ...figures] of rows) {
    const { min, max, mean } = oddsFor(text);
    expect([min ?? 'none', max ?? 'none', Number(mean.toFixed(2))].map(String), text).toEqual(figures);
  }
});
