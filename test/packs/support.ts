import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { SECTIONS } from '../../commands/pack/sections.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { readPack } from '../../src/packs/read.ts';
import { wordsIn } from '../../src/text/words.ts';
import { scratchFolder } from '../support/scratch.ts';

export const TROLL = {
  ...{ name: 'Moss Troll', icon: 'troll', level: 4, type: 'plant', attribute: 'earth', hp: 1700, atk: 1550, def: 200 },
  move: { pattern: ':: 2', cost: 10 },
  attack: { pattern: 'x 2', cost: 20 },
};
export const YARD = { name: 'Yard', rows: ['.....', '.....', '.#~#.', '.....', '.....'] };

function textOf(content) {
  return typeof content === 'string' || content instanceof Uint8Array ? content : stringify(content);
}

/** `content` is a file's text or bytes, or a value to write as YAML. */
export function read(content, { language = 'en', ...reader } = {}) {
  const file = { name: 'my_pack.yaml', bytes: Buffer.from(textOf(content)) };
  return readPack(file, { sections: SECTIONS, words: wordsIn(language), neighbours: [], ...reader });
}

export async function packIn(content, reader?) {
  const result = await read(content, reader);
  if (!result.ok) throw new Error(JSON.stringify(result.mistakes));
  return result.pack;
}

/** Each in English, once it is known that every language can word it. */
export async function mistakesIn(content, reader?) {
  const [english] = await Promise.all(LANGUAGES.map((language) => read(content, { ...reader, language })));
  return (english.mistakes ?? []).map(({ where, message }) => `${where}: ${message}`);
}

export function fileOf(content, name = 'fens.yaml') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, textOf(content));
  return path;
}
