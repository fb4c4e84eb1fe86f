import { CARD_FILE } from '../../../src/files/will/card-file/format.ts';
import { compile } from '../../../src/files/will/compiler/compile.ts';
import { Lexicon } from '../../../src/files/will/compiler/lexicon.ts';
import { manualCard } from '../../../src/files/will/compiler/manual-card.ts';
import { cardSchema } from '../../../src/games/will/vocabulary/card.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { namesOf } from '../rules/position.ts';

export const LEXICON = new Lexicon([
  { names: namesOf('Reed Queen'), races: ['Otter', 'Heron', 'Marsh', 'Marsh Wolf', 'Lady of the Weir'] },
  { names: namesOf('Old Ferry (Stranger)') },
]);

/** A resonator has 500/500 unless `rest` says otherwise. */
export function blank(type: string, printed: string, rest = {}) {
  const figures = type === 'resonator' ? { atk: 500, def: 500 } : {};
  return { id: 'subject', names: namesOf('Subject'), type, ...figures, printed, ...rest };
}

export const outcomeOf = (type: string, text: string, rest?) => compile(blank(type, text, rest), LEXICON);

export function compiled(type: string, text: string, rest?) {
  const outcome = outcomeOf(type, text, rest);
  if (!outcome.card) throw new Error(`Not understood: ${outcome.detail ?? text}`);
  return cardSchema.parse(outcome.card);
}

export const byHand = (type: string, text: string, rest?) => manualCard(blank(type, text, rest), LEXICON);

export function record(id: string, type: string | string[], abilities: string[] = [], rest = {}) {
  const figures = /^(Resonator|J-Ruler)/.test([type].flat()[0]) ? { ATK: 300, DEF: 400 } : { ATK: '', DEF: '' };
  return {
    id,
    name: `Card ${id}`,
    type: [type].flat(),
    race: [],
    cost: '{G}',
    colour: ['G'],
    ...figures,
    abilities,
    ...rest,
  };
}

export const fileWith = (cards: unknown[]) => JSON.stringify({ fow: { clusters: [{ sets: [{ cards }] }] } });

export const readFile = (content: string | Uint8Array) => CARD_FILE.read(Buffer.from(content), wordsIn('en'));

export async function readRecords(...cards: unknown[]) {
  const { value } = await readFile(fileWith(cards));
  return { items: value.items, report: value.report, ...value.value };
}
