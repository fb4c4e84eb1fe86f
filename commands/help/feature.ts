import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { HELP } from '../controls.ts';
import type { AnyCommand, Command, CommandGroup } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import type { Message } from '../kit/message.ts';
import { type Topic, topicChoices, topicLines, topicMenu, topicsLike } from '../kit/topics.ts';
import { hereAndNow } from './here-and-now.ts';

type Slash = Command | CommandGroup;

const ROLE_PLAY = ['player', 'gm', 'dice', 'scenes', 'fights', 'waiting'];
const GAMES = ['starting', 'playing', 'undo'];

/** `/help` and its menu. They are given the other commands, which they list. */
export function helpFor(all: readonly AnyCommand[]): Feature {
  const commands = all.filter((command) => !('runOn' in command)) as Slash[];
  const plain = (id: string): Topic => ({ id, text: `help-${id}` });
  const topics: Topic[] = [
    ...[...ROLE_PLAY, ...GAMES].map(plain),
    {
      ...plain('commands'),
      more: (words) => commands.map((command) => entry(`/${words.text(command.text)}`, command, words)),
    },
    ...['languages', 'about'].map(plain),
  ];
  const page = async (context: Context, topic: string | undefined): Promise<Message> => {
    const { words } = context;
    const menu = topicMenu(HELP.id(), topics, words);
    if (topic) {
      const command = topics.some(({ id }) => id === topic) ? undefined : commandCalled(commands, topic);
      return { lines: command ? usage(command, words) : topicLines(topics, topic, words), rows: [menu] };
    }
    const { lines, buttons } = await hereAndNow(context);
    return { lines: [...lines, md`-# ${words.text('help-tagline')}`], rows: [buttons, menu] };
  };
  const command: Command = {
    name: 'help',
    text: 'command-help',
    anywhere: true,
    options: [{ name: 'topic', text: 'option-help-topic', type: 'text', suggested: true }],
    run: async (context, given) => ({ to: 'user', message: await page(context, given.text('topic')) }),
    suggest: async ({ words }, given) => topicChoices(topicsLike(topics, given.text('topic')), words),
  };
  const press = onPress(HELP, async (context, _, { picked }) => ({
    to: 'panel',
    message: await page(context, picked),
  }));
  return { commands: [command], presses: [press] };
}

function commandCalled(commands: readonly Slash[], typed: string): Slash | undefined {
  const wanted = fold(typed).replace(/^\//, '');
  return commands.find(({ text }) => LANGUAGES.some((language) => fold(wordsIn(language).text(text)) === wanted));
}

/** A group's subcommands, or a command's options. */
function usage(command: Slash, words: Words): Markup[] {
  const name = `/${words.text(command.text)}`;
  const parts =
    'subcommands' in command
      ? command.subcommands.map((each) => entry(`${name} ${words.text(each.text)}`, each, words))
      : command.options.map((option) => entry(words.text(option.text), option, words));
  return [md`### ${name}`, md`${words.text(`${command.text}.about`)}`, ...parts];
}

function entry(name: string, { text }: { text: string }, words: Words): Markup {
  return md`- **${name}** · ${words.text(`${text}.about`)}`;
}
