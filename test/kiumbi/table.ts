/** Battles of Kiumbi on the sandbox. Against a GM the player starts, so no die has to fall one way. */
import { openServer } from '../support/server.ts';

export const optionsOf = (message, menu) => message.controls.find(({ label }) => label.startsWith(menu))?.options;

export async function openTable(options?) {
  const server = await openServer(options);
  await server.play(`gm: /campaign create name:Pelican
    gm: /campaign invite who:@ann
    gm: /campaign invite who:@bob`);
  return server;
}

export function opening(player: string, ...cards: string[]) {
  return `${player}: /play\n${player}: pick ${cards.map((card) => `"${card}"`).join(' ')} in "Choose my own"`;
}

/** Ann's first turn, with Forest against the GM's Earth. Give `mana` for a hero that can afford more. */
export async function annToPlay(hand = ['Crabe', 'Crabe, copy 2', 'Damage Boost'], { mana = 2, ...options } = {}) {
  const server = await openTable(options);
  if (mana !== 2) {
    await server.play(`gm: /kiumbi hero who:@ann\ngm: press "Change figures"\ngm: fill min-mana:${mana} max-mana:20`);
  }
  await server.play(`ann: /kiumbi start solo:true
    gm: press "Accept"
    ${opening('gm', 'Rockopendra', 'Rockopendra, copy 2', 'Life Boost')}
    ${opening('ann', ...hand)}`);
  return server;
}
