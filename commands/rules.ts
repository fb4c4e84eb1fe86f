import { RULES } from './controls.ts';
import { MATCH_MODULES, moduleNamed } from './games.ts';
import type { Command } from './kit/command.ts';
import type { Context } from './kit/context.ts';
import { onPress } from './kit/control.ts';
import type { Given } from './kit/given.ts';
import type { Message } from './kit/message.ts';
import { topicChoices, topicLines, topicMenu, topicsLike } from './kit/topics.ts';
import type { MatchModule } from './match/game-module.ts';
import { titleOf } from './match/sitting.ts';
import { shelfHere } from './pack/shelf.ts';

export const rulesCommand: Command = {
  name: 'rules',
  text: 'command-rules',
  anywhere: true,
  options: [
    {
      name: 'game',
      text: 'option-rules-game',
      type: 'text',
      choices: MATCH_MODULES.map((module) => ({ value: module.game.id, label: (words) => titleOf(module, words) })),
    },
    { name: 'topic', text: 'option-rules-topic', type: 'text', suggested: true },
  ],
  run: async (context, given) => ({
    to: 'user',
    message: await rulesPage(context, gameIn(given), given.text('topic')),
  }),
  suggest: async ({ words }: Context, given) =>
    topicChoices(topicsLike(gameIn(given)?.rules ?? [], given.text('topic')), words),
};

export const pressRules = onPress(RULES, async (context, [gameId], { picked }) => ({
  // The button leaves the game's panel where it is, and the menus turn their own page.
  to: picked === undefined ? 'user' : 'panel',
  message: gameId
    ? await rulesPage(context, moduleNamed(gameId), picked ?? moduleNamed(gameId)?.rulesInPlay)
    : await rulesPage(context, moduleNamed(picked)),
}));

/** Without a game, a topic is looked for in every game's rules. */
function gameIn(given: Given): MatchModule | undefined {
  const topic = given.text('topic');
  return (
    moduleNamed(given.text('game')) ?? MATCH_MODULES.find(({ rules }) => topic && topicsLike(rules, topic).length > 0)
  );
}

async function rulesPage(context: Context, module: MatchModule | undefined, topic = ''): Promise<Message> {
  const { words } = context;
  if (module) {
    const { rules, game } = module;
    const listed = (await topicsLike(rules, topic)[0]?.fromShelf?.(await shelfHere(context), words)) ?? [];
    return {
      lines: [...topicLines(rules, topic, words), ...listed],
      rows: [topicMenu(RULES.id(game.id), rules, words)],
    };
  }
  const options = MATCH_MODULES.map((each) => ({ value: each.game.id, label: titleOf(each, words) }));
  return {
    lines: [words.markup('rules-which-game')],
    rows: [{ id: RULES.id(), placeholder: words.text('rules-game-menu'), options }],
  };
}
