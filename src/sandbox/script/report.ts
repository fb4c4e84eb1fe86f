import type { ScriptControl, ScriptEvent } from './events.ts';
import type { StepResult } from './script.ts';

/** What a step prints, given its line's number and text. */
type Report = (line: number, source: string, result: StepResult) => string;

export const asJson: Report = (line, _source, { events, error }) =>
  [...events, { done: true, error }].map((record) => `${JSON.stringify({ line, ...record })}\n`).join('');

export const asTranscript: Report = (line, source, { events, error }) => {
  const rows = [...events.flatMap(describe), ...(error ? [`error: ${error}`] : [])];
  const text = `${String(line).padStart(3)}> ${source.trim().slice(0, 500)}\n${rows.map((row) => `     ${row}\n`).join('')}`;
  // People's text must not drive the terminal.
  return text.replace(/[^\P{Cc}\n\t]/gu, '�');
};

const VERBS = { post: 'posts', edit: 'edits', modal: 'opens a modal', suggest: 'suggests' };

function describe({ event, id, channel, seenBy, author, text, pings, files, controls }: ScriptEvent): string[] {
  const heading = [
    event === 'delete' ? `message ${id} is deleted` : `${author} ${VERBS[event]}${id ? ` ${id}` : ''}`,
    ` in ${channel.startsWith('@') ? '' : '#'}${channel}`,
    seenBy === 'all' ? '' : `, for ${seenBy.join(', ')} only`,
    pings.length ? `, and pings ${pings.join(', ')}` : '',
  ];
  const body = [
    ...(text ? text.split('\n') : []),
    ...files.map(({ path, alt }) => `<${path}> ${alt}`.trim()),
    ...(controls.length && event !== 'suggest' ? [controls.map(drawn).join(' ')] : []),
  ];
  return [heading.join(''), ...body.map((row) => `| ${row}`)];
}

function drawn({ label, options }: ScriptControl): string {
  return options ? `[${label}: ${options.join(' / ')}]` : `[${label}]`;
}
