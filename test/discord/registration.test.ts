import { REST } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/catalogue.ts';
import { definitionOf, registerCommands } from '../../src/discord/registration.ts';
import { BOT_ID } from '../../src/sandbox/world/ids.ts';
import { wordsIn } from '../../src/text/words.ts';
import { openServer } from '../support/server.ts';

/** As Discord counts: names, descriptions and choice values, each in its longest translation. */
function sizeOf(part) {
  const longest = (field) =>
    Math.max(
      ...[part[field] ?? '', ...Object.values(part[`${field}_localizations`] ?? {})].map(({ length }) => length),
    );
  const children = [...(part.options ?? []), ...(part.choices ?? [])];
  return children.reduce(
    (sum, child) => sum + sizeOf(child),
    longest('name') + longest('description') + longest('value'),
  );
}

function listedIn(command) {
  return [command, ...(command.subcommands ?? command.options ?? []).flatMap(listedIn)];
}

describe('commands', () => {
  it.each(COMMANDS)('/$name leaves room under the 8,000 characters that Discord allows', (command) => {
    expect(sizeOf(definitionOf(command))).toBeLessThan(7000);
  });

  it('are called in the English texts what they are called in the code', () => {
    const listed = COMMANDS.flatMap(listedIn);
    expect(listed.map(({ text }) => wordsIn('en').text(text))).toEqual(listed.map(({ name }) => name));
  });

  it('are registered again only when they have changed', async () => {
    const { server } = (await openServer()).session;
    const rest = new REST({ api: server.api }).setToken(server.token);
    const [first, second, ...others] = COMMANDS;
    const reworded = { ...first, options: [{ ...first.options[0], text: 'option-rules-topic' }] };

    expect(await registerCommands(rest, BOT_ID, [second, first, ...others])).toBe(false);
    expect(await registerCommands(rest, BOT_ID, [reworded, second, ...others])).toBe(true);
    expect(await registerCommands(rest, BOT_ID, [reworded, second])).toBe(true);
    expect(await registerCommands(rest, BOT_ID, [reworded, second])).toBe(false);
  });

  it('can be typed in each language, and are answered in it', async () => {
    const { answer } = await openServer();
    expect((await answer('ann speaks fr\nann: /règles jeu:capsule sujet:bases')).text).toContain('Les bases');
    expect((await answer('ann speaks es\nann: /ayuda tema:idiomas')).text).toContain('Hablo inglés');
    expect((await answer('ann speaks ru\nann: /играть')).text).toContain('ничего не ждёт');
  });
});
