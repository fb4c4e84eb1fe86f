import type { Feature } from '../kit/feature.ts';
import { linkCommand, pressLink, unlinkCommand } from './channels.ts';
import { createCommand, deleteCommand, pressDelete, showCommand } from './lifecycle.ts';
import {
  gmCommand,
  inviteCommand,
  joinCommand,
  leaveCommand,
  pressAdmit,
  pressInvite,
  pressJoin,
  removeCommand,
} from './people.ts';
import { pressSetting, setCommand } from './settings.ts';

const subcommands = [
  ...[createCommand, showCommand, setCommand, gmCommand, deleteCommand],
  ...[inviteCommand, removeCommand, joinCommand, leaveCommand],
  ...[linkCommand, unlinkCommand],
];

export const campaigns: Feature = {
  commands: [{ name: 'campaign', text: 'command-campaign', subcommands }],
  presses: [pressSetting, pressInvite, pressJoin, pressAdmit, pressLink, pressDelete],
};
