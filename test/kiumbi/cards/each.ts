import { expect, it } from 'vitest';

/** One test an item, and one that fails when an item has none. */
export function itPlaysEach(items, cases) {
  it('has a test for each', () => {
    expect(Object.keys(cases).sort()).toEqual(items.map(({ id }) => id).sort());
  });
  for (const [id, play] of Object.entries(cases)) it(id, () => play(id));
}

/** The life that each side had left after the first blows of the last fight: the attacker's, then the blocker's. */
export function afterClash(game) {
  const [{ attackerLife, blockerLife }] = game.events('clashed');
  return [attackerLife, blockerLife];
}
