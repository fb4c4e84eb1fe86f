/** A campaign on the sandbox: `gm` runs it, Ann plays Éowé, Bob plays White Eagle, and a Warden is the GM's NPC. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from './scratch.ts';
import { openServer } from './server.ts';

const PARTY = `Name,NPC,Eagle,Wolf,Turtle,Raven,Bear,Spider,Coyote,Owl,Brawl,Tracking,Specialities,Counters
Éowé,no,3,2,1,2,1,2,1,3,1,2,Forests,Luck -2
White Eagle,no,2,1,3,1,2,2,2,1,2,,,
Warden,yes,1,1,5,1,3,2,2,1,4,,,
`;

export async function openCampaign(options?) {
  const server = await openServer(options);
  const file = join(scratchFolder(), 'party.csv');
  writeFileSync(file, PARTY);
  await server.play(`gm: /campaign create name:Pelican
    gm: /campaign invite who:@ann
    gm: /campaign invite who:@bob
    gm: /sheet import file:<${file}>
    gm: press "Save"
    gm: /sheet give name:Éowé to:@ann
    gm: /sheet give name:"White Eagle" to:@bob`);
  return server;
}

/** Gives the campaign a channel, `screen`, that only the GM can read. */
export async function addGmChannel({ session, person, play }) {
  session.admin.restrict(session.admin.addChannel('screen'), [person('gm')]);
  await play('gm: /campaign set gm-channel:#screen');
}

/** A note for one person alone that holds this text. */
export function noteFor(name: string, text: string) {
  return { seenBy: [name], text: expect.stringContaining(text) };
}
