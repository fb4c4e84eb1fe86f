import { useEffect, useState } from 'preact/hooks';
import type { Values } from '../../protocol.ts';
import { type Action, useAction, usePage } from '../page.ts';
import { problemWith, problemWithFiles } from './checks.ts';
import { readLine } from './command-line.ts';

interface Contents {
  text: string;
  files: File[];
  /** The command whose options are being asked for. */
  asking?: { name: string; given?: Values<File> | undefined } | undefined;
  problem?: string | undefined;
}

export interface Draft extends Contents, Pick<Action, 'pending' | 'failure' | 'clearFailure'> {
  change(changes: Partial<Contents>): void;
  /** Sends a message or a whole command. A command that lacks something opens as a form instead. */
  send(line: string): Promise<void>;
  /** Opens a command's form, with any options that the line gives it. */
  ask(name: string, line: string): void;
}

/** By user and channel, so that a look elsewhere loses no text. */
const kept = new Map<string, Contents>();

/** What is being written in the composer. */
export function useDraft(): Draft {
  const page = usePage();
  const { t, screen } = page;
  const place = `${screen.me.id}/${screen.channel.id}`;
  const { perform, ...action } = useAction();
  const [contents, setContents] = useState(kept.get(place) ?? { text: '', files: [] });
  useEffect(() => void kept.set(place, contents), [place, contents]);
  const change = (changes: Partial<Contents>): void =>
    setContents((before) => ({ ...before, problem: undefined, ...changes }));
  // Whatever has been typed since the line went stays.
  const sent = (line: string, files: File[] = []): void =>
    setContents((now) => ({
      text: now.text.startsWith(line) ? now.text.slice(line.length) : now.text,
      files: now.files.filter((file) => !files.includes(file)),
    }));

  const ask = (name: string, line: string): void => {
    const typed = readLine(screen.commands, line);
    const given = typed?.command.name === name && Object.keys(typed.values).length ? typed.values : undefined;
    change({ asking: { name, given }, ...(contents.text === line && { text: '' }) });
  };
  const run = async (line: string): Promise<void> => {
    const { command, values = {} } = readLine(screen.commands, line) ?? {};
    if (!command) return change({ problem: t('no-such-command', { typed: line.trim().slice(0, 60) }) });
    if (command.fields.some((field) => problemWith(page, field, values[field.id]))) ask(command.name, line);
    else if (await perform({ verb: 'run', command: command.name, values })) sent(line);
  };
  const post = async (text: string): Promise<void> => {
    const { files } = contents;
    const [count, max] = [[...text.trim()].length, screen.limits.characters];
    const problem = count > max ? t('too-long', { max, count }) : problemWithFiles(page, files);
    if (problem || count + files.length === 0) change({ problem });
    else if (await perform({ verb: 'type', text, files })) sent(text, files);
  };
  return { ...contents, ...action, change, ask, send: (line) => (line.startsWith('/') ? run(line) : post(line)) };
}
