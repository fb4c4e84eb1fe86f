import { type Markup, md } from '../src/text/markup.ts';
import type { Words } from '../src/text/words.ts';
import { HELP, playButton, rulesButton } from './controls.ts';
import type { AnyCommand, Command } from './kit/command.ts';
import type { Context } from './kit/context.ts';
import { onPress } from './kit/control.ts';
import type { Feature } from './kit/feature.ts';
import type { Button, Message } from './kit/message.ts';
import { type Topic, topicChoices, topicLines, topicMenu, topicsLike } from './kit/topics.ts';
import { isOpenTo } from './match/challenge.ts';
import { awaitedElsewhere } from './match/play.ts';
import { mentionsOf } from './match/position.ts';
import { challengeButtons, join, latestSitting, titleOf } from './match/sitting.ts';

/** `/help` and its menu. They are given the other commands, which they list. */
export function helpFor(commands: readonly AnyCommand[]): Feature {
  const topics: Topic[] = [
    ...['starting', 'playing', 'undo'].map((id) => ({ id, text: `help-${id}` })),
    { id: 'commands', text: 'help-commands', more: (words) => commands.flatMap((each) => usage(each, words)) },
    ...['languages', 'about'].map((id) => ({ id, text: `help-${id}` })),
  ];
  const page = async (context: Context, topic: string | undefined): Promise<Message> => {
    const { words } = context;
    const menu = topicMenu(HELP.id(), topics, words);
    if (topic) return { lines: topicLines(topics, topic, words), rows: [menu] };
    const { line, buttons } = await hereAndNow(context);
    const elsewhere = await awaitedElsewhere(context, await context.table());
    return { lines: [line, ...elsewhere, md`-# ${words.text('help-tagline')}`], rows: [buttons, menu] };
  };
  const command: Command = {
    name: 'help',
    text: 'command-help',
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

/** What this user can do in this channel at this moment. */
async function hereAndNow(context: Context): Promise<{ line: Markup; buttons: Button[] }> {
  const { user, words } = context;
  const sitting = await latestSitting(context);
  if (!sitting || sitting.match.result) {
    const isChallenged = (await context.table()).challenges.some((challenge) => isOpenTo(challenge, user.userId));
    return isChallenged
      ? { line: words.markup('help-now-challenged'), buttons: [playButton(words)] }
      : { line: words.markup('help-now-free'), buttons: challengeButtons(words) };
  }
  const { match, module } = sitting;
  const isAwaited = match.usersAt(match.awaited).includes(user.userId);
  const role = (await join(context, sitting)) && (isAwaited ? 'awaited' : 'waiting');
  return {
    line: words.markup(`help-now-${role ?? 'watching'}`, {
      game: titleOf(module, words),
      players: mentionsOf(sitting, match.awaited, words),
    }),
    buttons: [playButton(words), rulesButton(match.gameId, words)],
  };
}

function usage(command: AnyCommand, words: Words, prefix = '/'): Markup[] {
  if ('runOn' in command) return [];
  const name = `${prefix}${words.text(command.text)}`;
  if ('subcommands' in command) return command.subcommands.flatMap((each) => usage(each, words, `${name} `));
  return [md`- **${name}** · ${words.text(`${command.text}.about`)}`];
}
