/** `/privacy`. What becomes of each kind of record is in `src/privacy/kinds.ts`. */
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { packagePath } from '../../src/package-root.ts';
import { FORGET_USER } from '../../src/privacy/erase.ts';
import { jobOf } from '../../src/table/jobs.ts';
import { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Control, onPress } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import type { Button, Reply } from '../kit/message.ts';
import { exportData } from './export.ts';

const STEPS = { show, policy, export: exportData, delete: askToDelete, sure: deleteData };
type Step = keyof typeof STEPS;

const PRIVACY = new Control('privacy', z.tuple([z.enum(Object.keys(STEPS) as Step[])]));

const subcommands = (['show', 'export', 'delete'] as const).map(
  (name): Command => ({ name, text: `command-privacy-${name}`, options: [], run: STEPS[name] }),
);

export const privacy: Feature = {
  commands: [{ name: 'privacy', text: 'command-privacy', anywhere: true, subcommands }],
  presses: [onPress(PRIVACY, (context, [step]) => STEPS[step](context))],
};

/** From the user's indexes alone. Only the export goes through the servers' records. */
async function show({ accounts, user, words, privacyUrl }: Context): Promise<Reply> {
  const account = await accounts.read(user.userId);
  const memberships = await accounts.memberships(user.userId, account);
  const counts = {
    servers: memberships.length,
    channels: memberships.flatMap(({ member }) => Object.keys(member.tables)).length,
    macros: account.macros.length,
  };
  const link = privacyUrl && URL.canParse(privacyUrl) ? new Markup(`<${new URL(privacyUrl).href}>`) : undefined;
  const lines = [words.markup('privacy-show', counts), ...(link ? [words.markup('privacy-link', { link })] : [])];
  const steps: Step[] = link ? ['export', 'delete'] : ['export', 'delete', 'policy'];
  return { to: 'panel', message: { lines, rows: [steps.map((step) => button(step, words))] } };
}

/** For a host who has not published a policy of their own. */
async function policy({ words }: Context): Promise<Reply> {
  const file = { fileName: 'privacy.md', bytes: await readFile(packagePath('docs', 'privacy.md')) };
  return { to: 'user', message: { lines: [words.markup('privacy-policy')], file } };
}

async function askToDelete({ words }: Context): Promise<Reply> {
  const buttons: Button[] = [
    button('show', words),
    button('export', words),
    { ...button('sure', words), style: 'danger' },
  ];
  return { to: 'panel', message: { lines: [words.markup('privacy-delete-question')], rows: [buttons] } };
}

/** It spans all their servers, so it is a job, which outlives a crash. */
async function deleteData({ transaction, user: { userId }, words, now }: Context): Promise<Reply> {
  transaction.schedule(jobOf(FORGET_USER, userId, now, { userId }), { take: true });
  return { to: 'panel', message: { lines: [words.markup('privacy-deleting')] } };
}

function button(step: Step, words: Words): Button {
  return { id: PRIVACY.id(step), label: words.text(`privacy-button-${step}`) };
}
