/** A campaign's own content. */
import type { Feature } from '../kit/feature.ts';
import { addCommand, pressCancel, pressSave } from './add.ts';
import { exampleCommand } from './example.ts';
import { listCommand, pressPick, pressRemove, removeCommand } from './list.ts';
import { pressView } from './view.ts';

export const packs: Feature = {
  commands: [
    { name: 'pack', text: 'command-pack', subcommands: [addCommand, listCommand, removeCommand, exampleCommand] },
  ],
  presses: [pressView, pressSave, pressCancel, pressPick, pressRemove],
};
