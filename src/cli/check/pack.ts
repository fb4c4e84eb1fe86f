import type { Checked } from '../../../commands/match/game-module.ts';
import { contentsText } from '../../../commands/pack/describe.ts';
import { PACK_GAMES, SECTIONS } from '../../../commands/pack/sections.ts';
import { InputError } from '../../input-error.ts';
import type { Neighbour } from '../../packs/claims.ts';
import { countsOf } from '../../packs/pack.ts';
import { readPack } from '../../packs/read.ts';
import { contentOf } from '../../packs/shelf.ts';
import type { Words } from '../../text/words.ts';
import { type Checking, fileAt } from './request.ts';

/** A pack's headings say which games it is for, so `--game` only has to be a game. */
export async function checkPack({ file, words, packs, game }: Checking): Promise<Checked> {
  const games = PACK_GAMES.map(({ id }) => id);
  if (game && !games.includes(game)) throw new InputError(`--game takes one of ${games.join(', ')}; not "${game}".`);
  const read = await readPack(file, { sections: SECTIONS, words, neighbours: packs });
  if (!read.ok) return { problems: read.mistakes, value: null, summary: [] };
  const { pack, notes, value } = read;
  return { problems: [], value, summary: [`✓ ${pack.name}: ${contentsText(countsOf(pack), words)}`, ...notes] };
}

/** The files of `--pack`, read as if each were added in turn. */
export async function packsIn(paths: readonly string[], words: Words): Promise<Neighbour[]> {
  const neighbours: Neighbour[] = [];
  for (const path of paths) {
    const read = await readPack(await fileAt(path), { sections: SECTIONS, words, neighbours });
    if (!read.ok) {
      const lines = read.mistakes.map(({ where, message }) => `${where}: ${message}`);
      throw new InputError([`Cannot use the pack ${path}:`, ...lines].join('\n'));
    }
    neighbours.push({ name: read.pack.name, content: contentOf(read.pack) });
  }
  return neighbours;
}
