import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { campaignAt } from '../../src/campaign/campaign.ts';
import { charactersIn, portraitOf, saveCharacter } from '../../src/campaign/characters.ts';
import { transact } from '../../src/store/transaction.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openServer } from '../support/server.ts';

/** A campaign whose GM is gm, and whose players are ann and bob. */
export async function openCampaign() {
  const server = await openServer();
  const { session, script } = server;
  const { id: channelId, guildId } = script.channel;
  const folder = scratchFolder();
  await server.play(`
    gm: /campaign create name:Pelican
    gm: /campaign invite who:@ann
    gm: /campaign invite who:@bob`);

  const stored = async (work) => {
    const outcome = await transact(session.store, { scope: guildId }, async (transaction) => {
      const campaign = await campaignAt(transaction, [channelId]);
      return work({ transaction, campaign, characters: await charactersIn(transaction, campaign.roster) });
    });
    return outcome.value;
  };
  const characters = () => stored(({ characters }) => characters);
  const character = async (name) => (await characters()).find(({ sheet }) => sheet.name === name);
  return {
    ...server,
    character,
    characters,
    names: async () => (await characters()).map(({ sheet }) => sheet.name),
    sheet: async (name) => (await character(name)).sheet,
    says: async (lines) => (await server.answer(lines)).text,
    async portrait(name) {
      const { id } = await character(name);
      return stored(({ transaction }) => portraitOf(transaction, id));
    },
    /** Marks a character as a fight does. */
    async putInFight(name) {
      const fighter = { ...(await character(name)), fightIn: channelId };
      await stored(({ transaction, campaign }) => saveCharacter(transaction, campaign, fighter));
    },
    /** Writes a file, and gives it as a script names it. */
    file(name, content) {
      writeFileSync(join(folder, name), content);
      return `<${join(folder, name)}>`;
    },
    /** The last file of the user's newest private message. */
    async download(user) {
      return Buffer.from(await (await fetch(server.panel(user).files.at(-1).url)).arrayBuffer());
    },
    /** Presses a button of a message as it once was, and gives the answer's text. */
    async pressOld(user, message, label) {
      await server.person(user).press(message, label);
      await session.settle();
      return server.panel(user).text;
    },
    publicText: () =>
      server
        .publicMessages()
        .map(({ text }) => text)
        .join('\n'),
  };
}
