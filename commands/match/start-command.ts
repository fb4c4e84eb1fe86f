import { languageSchema } from '../../src/engine/names.ts';
import { type Command, LANGUAGE_CHOICES } from '../kit/command.ts';
import { Refused } from '../kit/message.ts';
import { TIMING_OPTIONS } from '../waiting/options.ts';
import { propose } from './challenge.ts';
import { COMPUTER_OPTION, levelIn } from './computer-option.ts';
import type { GameModule } from './game-module.ts';

export function startCommand(module: GameModule): Command {
  return {
    name: 'start',
    text: `command-${module.game.id}-start`,
    options: [
      { name: 'opponent', text: 'option-opponent', type: 'user' },
      COMPUTER_OPTION,
      ...module.options,
      ...TIMING_OPTIONS,
      { name: 'language', text: 'option-language', type: 'text', choices: LANGUAGE_CHOICES },
    ],
    async run(context, given) {
      const { words, user } = context;
      const opponent = given.person('opponent');
      const { opponent: _opponent, language, ...options } = given.values;
      if (opponent?.isBot) throw new Refused(words.markup('refused-bot-opponent'));
      if (opponent?.userId === user.userId) throw new Refused(words.markup('refused-own-opponent'));
      if (opponent && levelIn(options)) throw new Refused(words.markup('refused-two-opponents'));
      return propose(context, module, {
        options,
        language: languageSchema.safeParse(language).data,
        opponentId: opponent?.userId,
      });
    },
    suggest: async (context, given, option) => (await module.suggest?.(context, given, option)) ?? [],
  };
}
