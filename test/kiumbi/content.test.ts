import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { kiumbiContent } from '../../src/content/kiumbi.ts';
import { poolProblems } from '../../src/games/kiumbi/pool-problems.ts';

const pool = kiumbiContent();

it('agrees with itself, and has a real icon for everything', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  expect(poolProblems(pool)).toEqual([]);
  expect(Object.values(pool).flatMap((items) => items.map(({ icon }) => icon).filter((icon) => !icons[icon]))).toEqual(
    [],
  );
});
