/** Start reading at `pending.ts`, then `settle.ts` and `deadline.ts`. The GM's subcommands are listed under `/gm`. */
import type { Feature } from '../kit/feature.ts';
import { awayCommand, backCommand, pressBack } from './away.ts';
import { pressLendAnyway } from './gm-lend.ts';
import { inboxCommand, pressInbox } from './inbox.ts';
import { pressLate } from './late.ts';
import { windUpTask } from './leaving.ts';
import { pressMissing } from './missing.ts';
import { returnTask } from './presence.ts';
import { pressSetting, settingsCommand } from './settings.ts';

export const waiting: Feature = {
  commands: [inboxCommand, awayCommand, backCommand, settingsCommand],
  presses: [pressInbox, pressBack, pressSetting, pressLate, pressMissing, pressLendAnyway],
  tasks: [returnTask, windUpTask],
};
