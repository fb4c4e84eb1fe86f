import type { GameTypes } from '../../src/engine/game.ts';
import { playButton } from '../controls.ts';
import type { Command, CommandGroup } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import type { Extras, GameModule, Shortcut } from './game-module.ts';
import { follow } from './panel.ts';
import { deskOf, join, latestSitting, type PlayerSitting, requirePlayer, stageOf, titleOf } from './sitting.ts';
import { startCommand } from './start-command.ts';

/** `/GAME start`, the game's short cuts, and whatever else it offers. */
export function gameCommand(module: GameModule): CommandGroup {
  return {
    name: module.game.id,
    text: `command-${module.game.id}`,
    subcommands: [
      startCommand(module),
      ...module.shortcuts.map((shortcut) => shortcutCommand(module, shortcut)),
      ...(extrasOf(module).commands ?? []),
    ],
  };
}

export function extrasOf(module: GameModule): Extras {
  return (
    module.extras?.(async (context) => {
      const sitting = await latestSitting(context);
      if (sitting?.module !== module) return undefined;
      return stageOf(sitting, context.words, (await join(context, sitting))?.viewer);
    }) ?? {}
  );
}

function shortcutCommand(module: GameModule, shortcut: Shortcut<GameTypes>): Command {
  const { name, text, options } = shortcut;
  return {
    name,
    text,
    options,
    async run(context, given) {
      const sitting = await requireGameOf(context, module);
      return follow(sitting, shortcut.path(deskOf(sitting), given), given);
    },
    suggest: async (context, given, option) =>
      shortcut.suggest(deskOf(await requireGameOf(context, module)), given, option),
  };
}

async function requireGameOf(context: Context, module: GameModule): Promise<PlayerSitting> {
  const { words } = context;
  const sitting = await requirePlayer(context);
  if (sitting.module === module) return sitting;
  throw new Refused(words.markup('refused-other-game', { game: titleOf(sitting.module, words) }), playButton(words));
}
