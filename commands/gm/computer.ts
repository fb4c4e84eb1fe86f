/** `/gm computer`: a GM hands their own side of a game, such as an NPC's, to the computer. */
import { seated } from '../../src/engine/game.ts';
import { LEVELS } from '../../src/engine/search.ts';
import { userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import { playButton } from '../controls.ts';
import { gameNamed } from '../games.ts';
import { type Command, choicesFrom } from '../kit/command.ts';
import { Refused } from '../kit/message.ts';
import { latestSitting } from '../match/sitting.ts';

export const computerCommand: Command = {
  name: 'computer',
  text: 'command-gm-computer',
  options: [
    {
      name: 'level',
      text: 'option-gm-computer-level',
      type: 'text',
      choices: choicesFrom('computer', [...LEVELS, 'off']),
    },
  ],
  async run(context, given) {
    const { user, words } = context;
    await requireGm(context);
    const match = (await latestSitting(context))?.match;
    const module = match?.result ? undefined : gameNamed(match?.gameId);
    const side = match?.seatsOf(user.userId).find((seat) => module?.game.seats.includes(seat));
    if (!match || !module || side === undefined) throw new Refused(words.markup('refused-computer-no-side'));

    const level = LEVELS.find((each) => each === (given.text('level') ?? 'hard'));
    if (level === match.place(side).computer) throw new Refused(words.markup('refused-computer-unchanged'));
    const isSuited = module.suitsComputer?.(match.view(seated(side)), side) ?? true;
    if (level && !isSuited) throw new Refused(words.markup('refused-computer-unsuited'));
    await match.giveSeat(side, user, level);

    const told = wordsIn(match.language);
    const player = userMention(user.userId);
    const line = level
      ? told.markup('computer-takes-over', { player, computer: told.text(`computer-${level}.player`) })
      : told.markup('computer-hands-back', { player });
    return { to: 'channel', message: { lines: [line], rows: [level ? [] : [playButton(told)]] } };
  },
};
