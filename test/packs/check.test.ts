import { describe, expect, it } from 'vitest';
import { longtable } from '../support/cli.ts';
import { fileOf, TROLL } from './support.ts';

describe('longtable check', () => {
  it('prints what a pack holds', async () => {
    const { status, stdout } = await longtable(['check', 'pack', fileOf({ monsters: [TROLL] }), '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, problems: [], value: { monsters: [{ id: 'moss-troll' }] } });
  });

  it('fails on a mistake, which may be a clash with --pack', async () => {
    const [file, other] = ['one.yaml', 'other.yaml'].map((name) => fileOf({ monsters: [TROLL] }, name));
    const { status, stdout } = await longtable(['check', 'pack', file, '--pack', other, '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      ok: false,
      problems: [{ where: 'line 2 (Moss Troll)', message: expect.stringContaining('in the pack “other”') }],
      value: null,
    });
  });

  it('lets a sheet name a pack’s weapon', async () => {
    const pack = fileOf({ weapons: [{ name: 'Harpoon', skill: 'Melee', damage: 6 }] });
    const { stdout } = await longtable([
      'check',
      'sheet',
      fileOf('Name,Weapons\nAnn,Harpoon'),
      '--pack',
      pack,
      '--json',
    ]);
    expect(JSON.parse(stdout).value[0].weapons).toEqual([{ name: 'Harpoon', skill: 'Melee', damage: 6 }]);
  });

  it('cannot go on with a bad --pack', async () => {
    const { status, stderr } = await longtable(['check', 'deck', fileOf('1 x'), '--pack', fileOf('mobs: 1')]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot use the pack .*\nline 1/)]);
  });
});
