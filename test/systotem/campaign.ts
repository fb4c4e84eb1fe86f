/** A campaign on the sandbox, with two players and three guards. */
import { openServer } from '../support/server.ts';

export async function openCampaign(options?) {
  const server = await openServer(options);
  await server.play(`
    gm: /campaign create name:Pelican
    gm: /campaign invite who:@ann
    gm: /campaign invite who:@bob
    ann: /sheet create from:marta name:Marta
    bob: /sheet create from:ilan name:Ilan
    gm: /sheet create from:guard count:3`);
  return {
    ...server,
    /** The text of the bot's answer to the last of these lines. */
    said: async (lines: string) => (await server.answer(lines)).text,
    /** The newest message that holds the public tracker. */
    position: () => server.publicMessages().findLast(({ files }) => files[0]?.name === 'tracker.png'),
    story: () =>
      server
        .publicMessages()
        .map(({ text }) => text)
        .join('\n'),
    /** Sets a figure through the GM's panel. */
    adjust: (fighter: string, figure: string, value: string) =>
      server.play(`
        gm: /combat remove
        gm: press "Back"
        gm: pick "${fighter}" in "Adjust, wake"
        gm: pick "${figure}" in "Change a figure"
        gm: fill value:"${value}"`),
  };
}

export const pingsIn = (events) => events.flatMap(({ pings = [] }) => pings).sort();
