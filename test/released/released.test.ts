/** Each folder here is what one release left in the world. CONTRIBUTING.md says how one is made. None is ever rewritten. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonLines, longtable } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openServer } from '../support/server.ts';
import { breaks, surfaceOf } from './surface.js';

const RELEASES = readdirSync('test/released').filter((name) => /^\d/.test(name));

describe.each(RELEASES)('release %s', (release) => {
  const fixture = (name) => resolve(join('test/released', release, name));

  it('has lost no command, option or choice, and asks for nothing more', async () => {
    const { session } = await openServer();
    const released = readFileSync(fixture('commands.txt'), 'utf8').trim().split(/\r?\n/);
    expect(breaks(released, surfaceOf(session.server.world.data.commands))).toEqual([]);
  });

  it('restores its backup, and plays every system on from the old buttons', async () => {
    const cwd = scratchFolder();
    const restored = await longtable(['restore', fixture('backup.jsonl'), '--sandbox', 'old'], { cwd });
    expect(restored).toMatchObject({ status: 0 });

    const script = ['script', fixture('play-on.txt'), '--sandbox', 'old', '--seed', 'later', '--json', '--out', 'out'];
    const { status, stdout } = await longtable(script, { cwd });
    expect(jsonLines(stdout).filter(({ error }) => error)).toEqual([]);
    expect(status).toBe(0);
  });

  it('reads its pack', async () => {
    const { stdout } = await longtable(['check', 'pack', fixture('pack.yaml'), '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, problems: [] });
  });
});

it('counts a removal and a new required option as breaks, and an addition as none', () => {
  const released = ['/roll', '/roll dice: text!', '/roll times: integer'];
  expect(breaks(released, [...released, '/roll as: text', '/odds', '/odds dice: text!'])).toEqual([]);
  expect(breaks(released, ['/roll', '/roll dice: text', '/roll times: integer'])).toEqual([]);
  expect(breaks(released, released.slice(0, 2))).toEqual(['gone: /roll times: integer']);
  expect(breaks(released, [...released, '/roll as: text!'])).toEqual(['now required: /roll as: text!']);
});
