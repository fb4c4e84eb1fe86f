/** Posts in character. Typed ones come from the gateway, by way of `typed.ts`. */
import type { Feature } from '../kit/feature.ts';
import { postMenus, pressEdit } from './menus.ts';
import { prefixCommand, pressDropPrefix } from './prefix.ts';
import { pressReturned } from './returned.ts';
import { pressSay, sayCommand } from './say.ts';
import { pressShowWhisper, whisperCommand } from './whisper.ts';

export const speech: Feature = {
  commands: [sayCommand, whisperCommand, prefixCommand, ...postMenus],
  presses: [pressSay, pressEdit, pressReturned, pressShowWhisper, pressDropPrefix],
};
