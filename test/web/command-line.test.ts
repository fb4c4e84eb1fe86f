import { expect, test } from 'vitest';
import { commandsLike, readLine } from '../../src/sandbox/web/page/forms/command-line.ts';

const text = (id, label = id) => ({ id, label, kind: 'text' });
const who = { id: 'who', label: 'qui', kind: 'menu', options: [{ value: '42', label: '@bob' }] };
const COMMANDS = [
  { name: 'rolls', label: 'jets', fields: [] },
  { name: 'roll', label: 'lancer', fields: [text('dice', 'dés'), who] },
  { name: 'sheet show', label: 'fiche voir', fields: [text('name', 'nom')] },
];

test.each([
  ['/roll dice:2d6 + 3 who:@bob', 'roll', { dice: ['2d6 + 3'], who: ['42'] }],
  ['/LANCER qui: Bob des:1d4', 'roll', { who: ['42'], dice: ['1d4'] }],
  ['/roll 1d10+Turtle note: high', 'roll', { dice: ['1d10+Turtle note: high'] }],
  ['/roll dice:"1d4 who:me" who:eve', 'roll', { dice: ['1d4 who:me'], who: ['eve'] }],
  ['/fiche  voir nom:« Éowé »', 'sheet show', { name: ['Éowé'] }],
  ['/rolls', 'rolls', {}],
])('%s is read', (line, name, values) => {
  const read = readLine(COMMANDS, line);
  expect([read.command.name, read.values]).toEqual([name, values]);
});

test.each(['/', '/sheet', '/rol', '/rolls extra'])('%s is not a whole command', (line) => {
  expect(readLine(COMMANDS, line)).toBeUndefined();
});

test.each([
  ['/', ['rolls', 'roll', 'sheet show']],
  ['/roll', ['roll', 'rolls']],
  ['/roll 2d6', ['roll']],
  ['/voir', ['sheet show']],
])('%s lists the commands that it could become', (line, names) => {
  expect(commandsLike(COMMANDS, line).map(({ name }) => name)).toEqual(names);
});
