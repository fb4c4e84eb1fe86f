import type { Feature } from '../kit/feature.ts';
import { pressChooseFor } from './choose.ts';
import { createCommand } from './create.ts';
import { deleteCommand, deleting, pressDelete } from './delete.ts';
import { editCommand, editing, pressCount, pressEdit, pressPickCounter, pressSetNpc } from './edit.ts';
import { exportCommand } from './export.ts';
import { pressOpenForm, pressSubmitForm } from './forms.ts';
import { giveCommand, giving, pressGive } from './give.ts';
import { importCommand, pressCancel, pressPreview, pressSave } from './import.ts';
import { pressPortrait } from './portrait.ts';
import { pressShare, showCommand, showing } from './show.ts';
import { pressFill, pressFrom, pressNamed, pressRole } from './start.ts';
import { pressStartSteps, pressStep } from './steps.ts';
import { useCommand, using } from './use.ts';

const subcommands = [
  ...[createCommand, importCommand, exportCommand],
  ...[showCommand, editCommand, useCommand, giveCommand, deleteCommand],
];

export const sheets: Feature = {
  commands: [{ name: 'sheet', text: 'command-sheet', subcommands }],
  presses: [
    pressChooseFor({ show: showing, edit: editing, use: using, give: giving, delete: deleting }),
    ...[pressRole, pressFrom, pressNamed, pressFill, pressStartSteps, pressStep],
    ...[pressEdit, pressOpenForm, pressSubmitForm, pressPortrait, pressSetNpc, pressPickCounter, pressCount],
    ...[pressPreview, pressSave, pressCancel],
    ...[pressShare, pressGive, pressDelete],
  ],
};
