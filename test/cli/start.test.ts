import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SandboxServer } from '../../src/sandbox/server/server.ts';
import { launch, longtable } from '../support/cli.ts';
import { freePort } from '../support/redis-server.ts';
import { scratchFolder } from '../support/scratch.ts';

async function standIn() {
  const discord = await SandboxServer.start();
  onTestFinished(() => discord.close());
  return discord;
}

async function started(options, awaited: RegExp) {
  const running = launch(['start'], options);
  await expect.poll(() => running.said.stdout + running.said.stderr, { timeout: 60_000 }).toMatch(awaited);
  return running;
}

describe('longtable start', () => {
  it('with a token in .env registers its commands once, prints its invite link, plays, and stops cleanly', async () => {
    const discord = await standIn();
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.api}\n`);
    const [ann, bob, channel] = [discord.chat.person('ann'), discord.chat.person('bob'), discord.chat.channel('table')];
    const invite = /oauth2\/authorize\?client_id=\d+&scope=bot\+applications\.commands&permissions=\d+/;

    const first = await started({ cwd }, invite);
    const { message } = await ann.run(channel, 'capsule start');
    first.child.kill('SIGTERM');
    expect(await first.finished).toMatchObject({ status: 0, stderr: expect.stringContaining('Registered') });

    const second = await started({ cwd }, invite);
    expect((await bob.press(message, 'Accept')).message.text).toContain('begins');
    second.child.kill('SIGINT');
    expect(await second.finished).toMatchObject({ status: 0, stderr: '' });
    expect(discord.violations).toEqual([]);
  });

  it("without a token serves the sandbox's page, and keeps its data apart from the real bot's", async () => {
    const cwd = scratchFolder();
    const { child, said, finished } = await started({ cwd, env: { LONGTABLE_PORT: '0' } }, /http:\/\/127\.0\.0\.1:\d+/);
    expect(await (await fetch(said.stdout.match(/http:\S+/)[0])).text()).toContain('Longtable');
    child.kill('SIGTERM');
    expect((await finished).status).toBe(0);
    expect(['sandboxes/page', 'bot.lmdb'].map((path) => existsSync(join(cwd, 'data', path)))).toEqual([true, false]);
  });

  it('names a token that is refused, without showing it', async () => {
    const env = { DISCORD_TOKEN: 'wrong.secret.token', DISCORD_API_URL: (await standIn()).api };
    const { status, stderr } = await longtable(['start'], { env });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Discord refused DISCORD_TOKEN')]);
    expect(stderr).not.toContain('secret');
  });

  it('says so when Discord cannot be reached', async () => {
    const env = { DISCORD_TOKEN: 'a.b.c', DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` };
    expect(await longtable(['start'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Cannot reach'),
    });
  });

  it('says so when Discord fails in the middle of the start, and does not call it a crash', async () => {
    const { token, api, faults } = await standIn();
    faults.fail({ on: /^GET \/gateway\/bot/, times: Infinity });
    expect(await longtable(['start'], { env: { DISCORD_TOKEN: token, DISCORD_API_URL: api } })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Discord failed while the bot was starting/),
    });
  });

  it('names a port that is taken', async () => {
    const env = { LONGTABLE_PORT: new URL((await standIn()).url).port };
    expect(await longtable(['start'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(env.LONGTABLE_PORT),
    });
  });
});
