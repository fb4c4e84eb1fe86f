import type { Feature } from '../kit/feature.ts';
import { act, attack, concentrate, hold, stance } from './fighter-commands.ts';
import { add, end, next, remove, start } from './gm-commands.ts';
import { pressLineUp, pressReinforce } from './line-up.ts';
import { pressStance } from './outside.ts';

export const combats: Feature = {
  commands: [
    {
      name: 'combat',
      text: 'command-combat',
      subcommands: [start, add, remove, attack, act, hold, concentrate, stance, next, end],
    },
  ],
  presses: [pressLineUp, pressReinforce, pressStance],
};
