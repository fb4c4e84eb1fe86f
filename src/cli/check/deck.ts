import { GAMES } from '../../../commands/games.ts';
import type { Checked } from '../../../commands/match/game-module.ts';
import { InputError } from '../../input-error.ts';
import { type Checking, shelfFor } from './request.ts';

/** Without `--game`, a deck is taken to be for the game that finds the least wrong with it. */
export async function checkDeck(checking: Checking): Promise<Checked> {
  const { file, words, game } = checking;
  const withDecks = GAMES.filter((module) => module.checkDeck);
  const tried: Checked[] = [];
  for (const module of withDecks.filter(({ game: { id } }) => id === (game ?? id))) {
    const checked = await module.checkDeck?.(file, shelfFor(checking), words);
    if (checked) tried.push({ ...checked, summary: [words.text(`${module.game.id}-title`), ...checked.summary] });
  }
  const [likeliest] = tried.toSorted((one, other) => one.problems.length - other.problems.length);
  if (likeliest) return likeliest;
  throw new InputError(`--game takes one of ${withDecks.map(({ game: { id } }) => id).join(', ')}; not "${game}".`);
}
