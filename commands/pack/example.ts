import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/package-root.ts';
import type { Words } from '../../src/text/words.ts';
import type { Command } from '../kit/command.ts';
import { PACK_GAMES } from './sections.ts';

export const exampleCommand: Command = {
  name: 'example',
  text: 'command-pack-example',
  options: [
    {
      name: 'game',
      text: 'option-pack-game',
      type: 'text',
      choices: PACK_GAMES.map(({ id, title }) => ({ value: id, label: (words) => words.text(title) })),
    },
  ],
  async run({ words }, given) {
    const game = PACK_GAMES.find(({ id }) => id === given.text('game'))?.id;
    const file = { fileName: game ? `${game}-pack.yaml` : 'pack.yaml', bytes: Buffer.from(examplePack(game, words)) };
    return { to: 'user', message: { lines: [words.markup('pack-example')], file } };
  },
};

/** A pack that can be added as it is, for one game or for all. */
export function examplePack(game: string | undefined, words: Words): string {
  const games = PACK_GAMES.filter(({ id }) => id === (game ?? id));
  const files = new Set(games.flatMap(({ sections }) => sections.map(({ example }) => example)));
  const [only] = games;
  const name = words.text('pack-example-name', { game: words.text(game && only ? only.title : 'pack-example-all') });
  return [
    `${words.text('pack-example-preface').replace(/^/gm, '# ')}\n\nname: ${JSON.stringify(name)}\n`,
    ...[...files].map((path) => readFileSync(packagePath('content', path), 'utf8')),
  ].join('\n');
}
