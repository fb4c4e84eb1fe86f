import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input-error.ts';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder } from '../support/scratch.ts';

function settingsFrom(contents: string | Buffer, environment = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, contents);
  return readSettings(environment, file);
}

const CLEAN = '# The bot\nDISCORD_TOKEN=a.b-c\nLONGTABLE_PORT=80\n';

describe('settings', () => {
  it.each([
    ['as it is', CLEAN],
    ['with a byte order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['with spaces, quotes and export', '  export DISCORD_TOKEN = "Bot a.b-c"  \n\nLONGTABLE_PORT= 80 # web'],
  ])('are read from a .env saved %s', (_, contents) => {
    expect(settingsFrom(contents)).toMatchObject({ token: 'a.b-c', port: 80, redisUrl: undefined });
  });

  it('of the environment win over the file, even when empty', () => {
    expect(settingsFrom(CLEAN, { DISCORD_TOKEN: '', LONGTABLE_PORT: '81' })).toMatchObject({
      token: undefined,
      port: 81,
    });
  });

  it.each([
    ['DISCORD_TOKEN=my hunter2', 'DISCORD_TOKEN is not a bot token'],
    ['REDIS_URL=hunter2@localhost:6379', 'REDIS_URL must look like'],
    ['DISCORD_API_URL=hunter2', 'DISCORD_API_URL must be'],
    ['LONGTABLE_PORT=70000', 'LONGTABLE_PORT must be a port'],
    ['LONGTABLE_LOG=loud', 'LONGTABLE_LOG must be one of'],
    ['DISCORD_TOKN=hunter2', 'DISCORD_TOKN, in'],
    ['discord_token=hunter2', 'discord_token, in'],
    ['\nhunter2.is.my-token', 'Line 2 of'],
  ])('that are wrong are named, and never quoted: %s', (contents, message) => {
    expect(() => settingsFrom(contents)).toThrow(InputError);
    expect(() => settingsFrom(contents)).toThrow(message);
    expect(() => settingsFrom(contents)).not.toThrow('hunter2');
  });
});
