/** Matches of Capsule Monsters on the sandbox, with known teams on known squares. */
import { openServer } from '../support/server.ts';

/** On c2 to f2, with the Symbol on e1. */
export const ANN_TEAM = ['Ember Imp', 'Dew Frog', 'Gale Harpy', 'Reef Crab'];
/** On c7 to f7, with the Symbol on e8. */
export const BOB_TEAM = ['Tin Sentry', 'Maze Bull', 'Dusk Bat', 'Bog Walker'];

export function challenge(options = 'map:canals') {
  return `ann: /capsule start opponent:@bob ${options}\nbob: press "Accept"`;
}

/** Stops short of pressing Ready. */
export function chooseTeam(player: string, team: string[]) {
  const picks = team.map((monster) => `${player}: pick "${monster}" in "Add"`);
  return [`${player}: /play`, `${player}: press "Choose my own"`, ...picks].join('\n');
}

/** Plays on until it is Ann's turn with nothing done. */
export async function setUp(server, options?: string) {
  await server.play(`${challenge(options)}\n${chooseTeam('ann', ANN_TEAM)}\nann: press "Ready"`);
  await server.play(`${chooseTeam('bob', BOB_TEAM)}\nbob: press "Ready"`);
  if (server.publicMessages().at(-1).text.startsWith('@bob')) await server.play('bob: /capsule end');
  return server;
}

export async function annToPlay(options?: string) {
  return setUp(await openServer(), options);
}
