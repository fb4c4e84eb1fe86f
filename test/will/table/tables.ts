/** Positions as a player's desk, and as a match on the sandbox. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Given } from '../../../commands/kit/given.ts';
import { willModule } from '../../../commands/will/module.ts';
import { seated } from '../../../src/engine/game.ts';
import { will } from '../../../src/games/will/game.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { openServer } from '../../support/server.ts';
import { namesOf } from '../rules/position.ts';

export const NAMES = { south: 'Ann', north: 'Bob' };

export function deskAt(match, seat = match.awaited, language = 'en') {
  const legal = will.legalActions(match.state, seated(seat));
  return { view: match.view(seat), words: wordsIn(language), names: NAMES, seat, seats: [seat], legal };
}

/** Follows a panel's controls by their labels, fills in the form if there is one, and takes the action. */
export function tap(match, labels: string[], form = {}) {
  const desk = deskAt(match);
  let path = [];
  for (const label of labels) {
    const { rows, footer } = willModule.panel(desk, path);
    const controls = [...rows, footer]
      .flat()
      .flatMap((each) => each.options?.map(({ label, value }) => ({ label, path: [...each.path, value] })) ?? each);
    const found = controls.find((each) => each.label === label) ?? controls.find((each) => each.label.includes(label));
    if (!found) throw new Error(`"${label}" is not among ${controls.map((each) => each.label).join(' / ')}`);
    ({ path } = found);
  }
  const first = willModule.decide(desk, path, new Given({}));
  return match.do(('form' in first ? willModule.decide(desk, first.submitsTo, new Given(form)) : first).action);
}

export function fileWith(name: string, text: string) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

export const optionsOf = (event, menu) => event.controls.find(({ label }) => label.startsWith(menu)).options;

const KINDS = {
  Imp: { type: 'resonator', atk: 1000, def: 300, keywords: ['swiftness'] },
  Riddle: { type: 'chant', manual: true, printed: 'Each player ponders.', effects: [{ do: 'manual' }] },
};
const numbered = (kind: string) => [...'ABCDEFGHIJ'].map((letter) => `${kind} ${letter}`);

/** Forty free cards that all do the same, so that no test depends on the shuffle. */
export function listOf(kind: keyof typeof KINDS) {
  return ['Old King', ...numbered(kind).map((name) => `4 ${name}`), '10 Ember Stone'].join('\n');
}

/** A campaign whose pack holds the cards of `listOf`. */
export async function openWithCards() {
  const server = await openServer();
  const cardOf = (name: string, rest) => ({ id: name.replace(' ', '-').toLowerCase(), names: namesOf(name), ...rest });
  const jRuler = { names: namesOf('Young King'), type: 'j-ruler', atk: 500, def: 500 };
  const cards = [
    cardOf('Old King', { type: 'ruler', judgment: { cost: { will: 9 } }, jRuler }),
    ...Object.entries(KINDS).flatMap(([kind, rest]) => numbered(kind).map((name) => cardOf(name, rest))),
  ];
  await server.play(`gm: /campaign create name:Cards
    gm: /pack add file:<${fileWith('cards.yaml', JSON.stringify({ cards }))}>
    gm: press "Save"`);
  return server;
}

/** Both bring the same deck, and keep their hands. `first` is about to take turn 1. */
export async function openMatch(kind: keyof typeof KINDS) {
  const server = await openWithCards();
  const file = fileWith('deck.txt', listOf(kind));
  await server.play(`ann: /will deck file:<${file}>
    bob: /will deck file:<${file}>
    ann: /will start opponent:@bob
    bob: press "Accept"`);
  const [first, second] = server.publicMessages().at(-1).text.startsWith('@ann') ? ['ann', 'bob'] : ['bob', 'ann'];
  for (const player of [first, second]) await server.play(`${player}: /play\n${player}: press "Keep this hand"`);
  const panel = await server.answer(`${first}: /play`);
  return { ...server, first, second, opening: panel };
}
