/** A control's id comes back from the client, and an old or odd one must get an answer like any other. */
import { readdirSync, readFileSync } from 'node:fs';
import { ComponentType, InteractionType } from 'discord.js';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GAMES } from '../../commands/games.ts';
import { openCampaign } from '../support/campaign.ts';

const NAMES = readdirSync('commands', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => [...readFileSync(`commands/${file}`, 'utf8').matchAll(/new Control\(\s*'([\w-]+)'/g)])
  .map(([, name]) => name);
const ODD = [
  '',
  '0',
  '1',
  '2',
  '3',
  '-1',
  '1.5',
  '999999999',
  'NaN',
  '__proto__',
  'constructor',
  'length',
  'é🎲',
  '@everyone',
];

it('no control id, however mangled, makes the bot fail or fall silent', async () => {
  const { play, session, person, script } = await openCampaign();
  const { interactions, world } = session.server;
  await play(
    'gm: /scene open title:Docks\ngm: /combat start fighters:"Éowé, Warden"\nann: /sheet show\ngm: /gm screen',
  );
  for (const { game } of [{ game: {} }, ...GAMES]) {
    if (game.id) await play(`in ${game.id}\nann: /${game.id} start\nbob: press "Accept"`);
    await play('ann: /play\ngm: /play');
  }
  const offered = ['ann', 'gm'].flatMap((name) =>
    person(name)
      .channels()
      .flatMap((channel) => person(name).messages(channel))
      .flatMap((message) => message.controls.map(({ customId }) => ({ name, message, parts: customId?.split(':') })))
      .filter(({ parts }) => parts),
  );
  expect(Math.min(offered.length, NAMES.length)).toBeGreaterThan(40);

  const part = fc.oneof(fc.constantFrom(...ODD), fc.constantFrom(...offered.flatMap(({ parts }) => parts.slice(1))));
  const presses = fc.record({
    control: fc.constantFrom(...offered),
    rename: fc.option(fc.constantFrom(...NAMES), { freq: 2 }),
    dropped: fc.nat(2),
    added: fc.array(part, { maxLength: 3 }),
    values: fc.option(fc.array(part, { minLength: 1, maxLength: 2 }), { freq: 2 }),
  });
  const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
  const failed = [];
  for (const { control, rename, dropped, added, values } of fc.sample(presses, { seed: 9, numRuns })) {
    const { name, message, parts } = control;
    const id = [rename ?? parts[0], ...parts.slice(1, parts.length - dropped), ...added].join(':').slice(0, 100);
    if (!world.data.messages[message.id]) continue;
    const type = values ? ComponentType.StringSelect : ComponentType.Button;
    await interactions.open({
      type: InteractionType.MessageComponent,
      userId: person(name).id,
      channelId: message.channelId,
      messageId: message.id,
      data: { custom_id: id, component_type: type, values: values ?? undefined },
    });
    const { error } = await script.step('');
    if (error) failed.push(`${name}: ${id} ${values}: ${error}`);
  }
  expect(failed).toEqual([]);
  expect(Object.keys(Object.prototype)).toEqual([]);
});
