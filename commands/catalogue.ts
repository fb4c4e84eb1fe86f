/** Everything that the bot answers to. */
import { campaigns } from './campaign/feature.ts';
import { combats } from './combat/feature.ts';
import { dice } from './dice/feature.ts';
import { gmTools } from './gm/feature.ts';
import { helpFor } from './help/feature.ts';
import type { Feature } from './kit/feature.ts';
import { matches } from './match/feature.ts';
import { packs } from './pack/feature.ts';
import { privacy } from './privacy/feature.ts';
import { rolls } from './rolls/feature.ts';
import { pressRules, rulesCommand } from './rules.ts';
import { scenes } from './scene/feature.ts';
import { sheets } from './sheet/feature.ts';
import { speech } from './speech/feature.ts';
import { story } from './story/feature.ts';
import { undoing } from './undo/feature.ts';
import { waiting } from './waiting/feature.ts';

const explained: Feature[] = [
  matches,
  dice,
  campaigns,
  sheets,
  rolls,
  combats,
  scenes,
  speech,
  story,
  gmTools,
  packs,
  waiting,
  undoing,
  privacy,
  { commands: [rulesCommand], presses: [pressRules] },
];
const features = [helpFor(explained.flatMap(({ commands }) => commands)), ...explained];

export const COMMANDS = features.flatMap(({ commands }) => commands);
export const PRESS_HANDLERS = features.flatMap(({ presses }) => presses);
export const CARDS = features.flatMap(({ cards = [] }) => cards);
export const TASKS = features.flatMap(({ tasks = [] }) => tasks);
