import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { longtable } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

function check(content: string, ...options: string[]) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'party'), content);
  return longtable(['check', 'sheet', 'party', ...options], { cwd });
}

describe('longtable check sheet', () => {
  it('prints the same value however the file was written', async () => {
    const table = await check('NOM;DEEP DIVING;Bagarre;Compteurs\nAnn;1;2;Gold 3, Ammo 1', '--json');
    const yaml = await check(
      'Ann:\n  skills: { brawl: 2, Deep Diving: 1 }\n  counters: { ammo: 1, gold: 3 }',
      '--json',
    );
    expect(yaml).toEqual(table);
    expect(table.status).toBe(0);
    expect(JSON.parse(table.stdout)).toMatchObject({
      ok: true,
      problems: [],
      value: [
        {
          name: 'Ann',
          skills: [
            { name: 'Brawl', level: 2 },
            { name: 'Deep diving', level: 1 },
          ],
        },
      ],
    });
  });

  it('exits with 1 and lists the problems, in the language asked for', async () => {
    const { status, stdout } = await check('Name,Brawl\nAnn,9', '--json', '--language', 'es');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      ok: false,
      problems: [{ where: 'fila 2, columna B (Brawl)', message: expect.stringContaining('9 está fuera de rango') }],
      value: null,
    });
  });

  it('shows a person the names and the notes', async () => {
    expect((await check('Name,Sailing\nAnn,1')).stdout).toBe('✓ Ann\nrow 1, column B: Read “Sailing” as a skill.\n');
  });

  it.each([
    [['sheet', 'nowhere.csv'], 'no such file'],
    [['poem', 'party'], 'not a kind of file'],
    [['sheet', 'party', '--language', 'de'], '--language takes one of'],
  ])('exits with 2 for %j', async (args, reason) => {
    expect(await longtable(['check', ...args])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
  });
});
