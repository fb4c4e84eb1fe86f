import { expect, it, vi } from 'vitest';
import { wordsIn } from '../../src/text/words.ts';
import { openServer } from '../support/server.ts';

it('suggests in the language of /settings, until that is given up', async () => {
  const { answer, play } = await openServer();
  const suggested = async () => (await answer('ann: suggest /help topic:langu')).controls[0].options;
  await play('ann: /settings language:es');
  expect(await suggested()).toEqual(['Idiomas']);
  await play('ann: pick "Discord"');
  expect(await suggested()).toEqual(['Languages']);
});

it('keeps to that language in an answer for which nothing is read', async () => {
  const { answer, play } = await openServer({ rates: { user: 2, server: 100 } });
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  await play('ann: /settings language:es\nann: /roll dice:d6');
  expect((await answer('ann: /roll dice:d6')).text).toBe(wordsIn('es').text('limit-user'));
});
