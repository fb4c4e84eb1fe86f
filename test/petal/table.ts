/** Duels on the sandbox. */
import { openServer } from '../support/server.ts';

/** Ann is Aurore and the challenger, and the Storyteller plays Isaure. */
export function challenge(options = '') {
  return `gm: /petal start opponent:@ann npc:Isaure servant:"The Page of Thorns" attacks:sure ${options}
    ann: press "Accept as"
    ann: pick "Aurore"`;
}

export async function annToAct(options?: string) {
  const server = await openServer();
  await server.play(challenge(options));
  return server;
}

/** `figure` is as the menu names it, such as "Aurore · Gauge". */
export function adjusting(figure: string, value: string | number) {
  return `gm: /play\ngm: press "Adjust"\ngm: fill figure:"${figure}" value:"${value}"`;
}

export const BOTH_ATTACK = 'ann: /petal attack\ngm: /petal attack';
