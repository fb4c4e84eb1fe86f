import { LANGUAGES } from '../../../src/engine/names.ts';
import { deckProblemText } from '../../../src/files/will/decks/check.ts';
import { readDeck } from '../../../src/files/will/decks/read.ts';
import { contentOf, shelfOf } from '../../../src/packs/shelf.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { card, namesOf } from '../rules/position.ts';

const named = (id, name, type, rest = {}) => card(id, type, { names: namesOf(name), ...rest });
const FOLK = ['Baker', 'Cooper', 'Drover', 'Fletcher', 'Glover', 'Hatter', 'Mason', 'Potter'].map((name, at) =>
  named(`ZZ-10${at}`, `Fen ${name}`, 'resonator'),
);

/** As a card file gives them: ids begin with a set's code, and reprints share a name. */
const PRINTED = [
  named('ZZ-001', 'Queen Orla', 'ruler', { jRuler: { names: namesOf('Orla Unbound'), type: 'j-ruler' } }),
  named('YY-002', 'Moss Sentry', 'resonator', { manual: true }),
  named('ZZ-002', 'Moss Sentry', 'resonator'),
  named('ZZ-003', "Éloi, the Reed's Voice", 'chant'),
  named('ZZ-004', 'Dawn Pebble', 'stone'),
  named('ZZ-005', 'Moon Pebble', 'stone', { special: true }),
  named('ZZ-006', 'Queen Orla', 'resonator'),
  named('ZZ-007', '7 Lanterns', 'regalia'),
  named('ZZ-008', 'Heron (Stranger)', 'resonator'),
  ...FOLK,
];
const shelf = shelfOf(contentOf({ name: 'fens', items: { cards: PRINTED } }));

/** With Queen Orla and ten Dawn Pebbles, four of each make a legal deck. */
export const MAIN = ['Moss Sentry', "Éloi, the Reed's Voice", ...FOLK.map(({ names }) => names.en)];
export const fours = (names = MAIN) => names.map((name) => `4 ${name}`).join('\n');
/** Twelve lines. */
export const PLAIN = `1 Queen Orla\n${fours()}\n10 Dawn Pebble\n`;

export function read(content: string | Uint8Array, language = 'en') {
  return readDeck({ name: 'deck.txt', bytes: Buffer.from(content) }, shelf, language);
}

/** Each in English, once it is known that every language can word it. */
export function worded(problems) {
  const [english] = LANGUAGES.map((language) => problems.map((one) => deckProblemText(one, wordsIn(language))));
  return english.map(({ where, message }) => `${where}: ${message}`);
}

export async function accepted(content, language?) {
  const result = await read(content, language);
  if (!result.ok) throw new Error(worded(result.problems).join('\n'));
  return result;
}

export const problemsIn = async (content) => worded((await read(content)).problems ?? []);

/** How many of each id a deck holds. */
export async function countsIn(content, language?) {
  const { ruler, main, stones } = (await accepted(content, language)).deck;
  const counts = {};
  for (const { id } of [ruler, ...main, ...stones]) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

export const COUNTS = {
  ...{ 'ZZ-001': 1, 'ZZ-002': 4, 'ZZ-003': 4, 'ZZ-004': 10 },
  ...Object.fromEntries(FOLK.map(({ id }) => [id, 4])),
};

const copies = (count, name, id = '') =>
  `\t\t<card><name id="${id}">${name.replace("'", '&apos;')}</name><set>ZZ</set></card>\n`.repeat(count);

export const FORMATS = {
  plain: `Ruler: Queen Orla // Orla Unbound\n4 Moss Sentry\n4x ${MAIN[1]}\nFen Baker x4\n${fours(MAIN.slice(3))}\n10 Dawn Pebble`,
  untap: `//deck-1\n${fours()}\n\n//play-1\n1 Queen Orla\n\n//deck-2\n10 Dawn Pebble\n\n//sideboard-1\n2 Moss Sentry\n\n//pile-facedown\n1 Lost Rune\n`,
  arena: `//maindeck\n${PLAIN}\n//extra-deck\n1 Lost Rune\n\n//sideboard\n2 Moss Sentry\n`,
  lackey: `<deck version="0.8">
\t<meta><game>fens</game></meta>
\t<superzone name="Ruler">\n${copies(1, 'Queen Orla | Orla Unbound', 'ZZ-001-r,ZZ-001-j')}\t</superzone>
\t<superzone name="Deck">\n${MAIN.map((name) => copies(4, name.replace('Fen', 'FEN'))).join('')}\t</superzone>
\t<superzone name="Stone deck">\n${copies(10, 'Dawn Pebble (ZZ)')}\t</superzone>
</deck>`,
  cockatrice: `<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
  <deckname>Fen Folk</deckname>
  <zone name="main">
    <card number="1" name="Queen Orla"/>
${MAIN.map((name) => `    <card number="4" name="${name}"/>`).join('\n')}
    <card number="10" name="Dawn Pebble"/>
  </zone>
  <zone name="side"><card number="2" name="Moss Sentry"/></zone>
</cockatrice_deck>`,
  spreadsheet: `Name;Qty;Note\nQueen Orla;1;\n${MAIN.map((name) => `${name};4;good`).join('\n')}\nDawn Pebble;10;`,
};
