import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileOf } from '../../packs/support.ts';
import { longtable } from '../../support/cli.ts';
import { fours } from './support.ts';

const OURS = [
  'Rockpool Crab',
  'Pearl Diver',
  'Mist Heron',
  'Undertow Siren',
  'Glass Eel',
  'Reef Lurker',
  'Ebb Away',
  'Gale Hawk',
  'Rising Sap',
];
const LIST = `Tide Reader Nerisse\n4 Lighthouse Keeper\n${fours(OURS)}\n6 Tide Stone\n4 Gale Stone`;
const check = (...more) => longtable(['check', 'deck', fileOf(LIST, 'deck.txt'), '--game', 'will', '--json', ...more]);

describe('longtable check deck --game will', () => {
  const pack = resolve('content/will/example.yaml');

  it("reads a deck of our cards and a pack's", async () => {
    const { status, stdout } = await check('--pack', pack);
    const { ok, value } = JSON.parse(stdout);
    expect([status, ok, value.ruler.id]).toEqual([0, true, 'tide-reader-nerisse']);
    expect(value.main).toContainEqual({ id: 'lighthouse-keeper', name: 'Lighthouse Keeper', count: 4, manual: false });
  });

  it('names the card that only the pack has, and fails', async () => {
    const { status, stdout } = await check();
    expect(status).toBe(1);
    expect(JSON.parse(stdout).problems).toEqual([
      { where: 'line 2', message: expect.stringContaining('Lighthouse Keeper') },
    ]);
  });
});
