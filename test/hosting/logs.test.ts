import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { createLogger } from '../../src/log.ts';
import { openCampaign } from '../support/campaign.ts';
import { overwrite } from './support.ts';

function capturing() {
  const lines = [];
  return { lines, logger: createLogger('debug', { write: (line) => lines.push(line) }) };
}

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

it("logs each failure as JSON, with its place and cause, and without a token or a player's text", async () => {
  const { lines, logger } = capturing();
  const { session, script, faults } = await openCampaign({ logger });
  const tokens = [session.server.token];
  session.server.interactions.on('open', ({ token }) => tokens.push(token));

  faults.fail({ on: /^POST/, times: Infinity });
  session.server.interactions.deadlines.callbackMs = 300;
  await script.step('ann: /say text:"A quince"');
  await script.step('ann: /roll dice:"2d6 quince"');
  faults.clear();
  session.server.interactions.deadlines.callbackMs = 60_000;
  vi.spyOn(session.store, 'commit').mockImplementationOnce(({ writes }) => JSON.parse(`quince ${writes[0].value}`));
  await script.step('ann: /whisper to:@bob text:"A quince"');
  await overwrite(session.store, session.chat.home.id, `table/${script.channel.id}`, '{"format":1,"data":"quince"}');
  await script.step('ann: /roll dice:"2d6 quince"');

  const logged = lines.map((line) => JSON.parse(line));
  expect(logged.map(({ err }) => err?.type)).toEqual(expect.arrayContaining(['HTTPError', 'SyntaxError']));
  expect(logged).toContainEqual(
    expect.objectContaining({
      level: 'error',
      request: '/roll',
      channel: script.channel.id,
      err: expect.objectContaining({ type: 'DamagedRecord' }),
    }),
  );
  tokens.push(...Object.values(session.server.world.data.webhooks).map(({ token }) => token));
  expect([...tokens, 'quince', 'Éowé'].filter((secret) => lines.join().includes(secret))).toEqual([]);
});

it.each([
  ['a quotation', new Error('There is no skill "quince" here')],
  ['a second line', new Error('It failed\nquince\n    at quince (quince:1:2)')],
  ['a password', new Error('Cannot reach redis://user:quince@host:6379/0')],
  ["a webhook's address", new Error('POST https://discord.com/api/webhooks/1/quince failed')],
  ['a token', new Error(`Refused ${'quince'.repeat(4)}.abcdef.${'x'.repeat(27)}`)],
  ['a rejected value', thrownBy(() => z.strictObject({}).parse({ quince: 1 }))],
  ['a request', Object.assign(new Error('It failed', { cause: 'quince' }), { requestBody: { content: 'quince' } })],
  ['what is not an error', 'quince'],
])('leaves %s out of an error', (_, err) => {
  const { lines, logger } = capturing();
  logger.error({ err }, 'Failed');
  expect(lines).toEqual([expect.not.stringContaining('quince')]);
});
