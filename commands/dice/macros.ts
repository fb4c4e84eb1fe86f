/** `/macro`: named rolls, which follow their user from server to server. */
import { parseDice } from '../../src/dice/parse.ts';
import { fold } from '../../src/engine/names.ts';
import { cleanName } from '../../src/files/sheets/cells.ts';
import type { Account } from '../../src/table/accounts.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Command, CommandGroup, Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Choice, Refused, type Reply } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { DELETE_MACRO } from '../rolls/controls.ts';
import { orRefuse } from './expression.ts';

const MOST_MACROS = 50;
const LONGEST_NAME = 40;

const nameOption: Option = { name: 'name', text: 'option-macro-name', type: 'text' };

const save: Command = {
  name: 'save',
  text: 'command-macro-save',
  options: [
    { ...nameOption, required: true },
    { name: 'dice', text: 'option-dice', type: 'text', required: true },
  ],
  async run({ accounts, user, words }, given) {
    const [name, dice] = [cleanName(given.text('name') ?? ''), given.text('dice') ?? ''];
    if (!name || name.length > LONGEST_NAME) throw new Refused(words.markup('macro-bad-name', { most: LONGEST_NAME }));
    // `/roll` would read such a name as dice, and never reach the macro.
    if (parseDice(name).ok) throw new Refused(words.markup('macro-name-is-dice', { name }));
    // Names are looked up when it is rolled, on whichever sheet is played there.
    const plain = parseDice(dice);
    if (!plain.ok)
      orRefuse(
        parseDice(dice, (typed) => (/^\p{L}[\p{L}\p{M}' -]*$/u.test(typed) ? { name: typed, value: 1 } : undefined)),
        words,
      );

    await accounts.change(user.userId, (account) => {
      const others = without(account, name);
      if (others.length >= MOST_MACROS) throw new Refused(words.markup('macro-too-many', { most: MOST_MACROS }));
      account.macros = [...others, { name, dice }];
    });
    return { to: 'user', message: { lines: [words.markup('macro-saved', { name, dice })] } };
  },
};

const list: Command = { name: 'list', text: 'command-macro-list', options: [], run: (context) => listing(context, []) };

const remove: Command = {
  name: 'delete',
  text: 'command-macro-delete',
  options: [{ ...nameOption, suggested: true }],
  run(context, given) {
    const name = given.text('name');
    return name === undefined ? listing(context, []) : deleted(context, name);
  },
  suggest: (context, given) => macroChoices(context, given.text('name')),
};

export const macroCommand: CommandGroup = {
  name: 'macro',
  text: 'command-macro',
  anywhere: true,
  subcommands: [save, list, remove],
};

export const pressDeleteMacro = onPress(DELETE_MACRO, (context, _, { picked = '' }) => {
  const page = pageAskedBy(picked);
  return page === undefined ? deleted(context, picked) : listing(context, [], page);
});

export async function macroChoices({ accounts, user }: Context, typed?: string): Promise<Choice[]> {
  const { macros } = await accounts.read(user.userId);
  return matching(macros, ({ name }) => [name], typed).map(({ name, dice }) => ({
    label: name,
    value: name,
    description: dice,
  }));
}

async function deleted(context: Context, name: string): Promise<Reply> {
  const { accounts, user, words } = context;
  await accounts.change(user.userId, (account) => {
    const others = without(account, name);
    if (others.length === account.macros.length)
      throw new Refused(words.markup('macro-unknown', { name: quoted(name) }));
    account.macros = others;
  });
  return listing(context, [words.markup('macro-deleted', { name })]);
}

async function listing(context: Context, news: Markup[], page = 0): Promise<Reply> {
  const { words } = context;
  const macros = await macroChoices(context);
  const lines = [
    ...news,
    words.markup(macros.length > 0 ? 'macro-list' : 'macro-none'),
    ...macros.map(({ label, description = '' }) => md`- **${label}** · ${quoted(description, 30)}`),
  ];
  const menu = {
    id: DELETE_MACRO.id(),
    placeholder: words.text('macro-menu-delete'),
    options: pageOf(macros, page, words),
  };
  return { to: 'panel', message: { lines, rows: [menu] } };
}

function without({ macros }: Account, name: string): Account['macros'] {
  return macros.filter((macro) => fold(macro.name) !== fold(name));
}
