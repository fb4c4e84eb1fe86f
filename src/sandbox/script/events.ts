import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Chat, Shown } from '../people/chat.ts';
import type { SeenFile } from '../people/seen.ts';

export interface ScriptControl {
  label: string;
  options?: string[];
  min?: number;
  max?: number;
}

/** One line of a script's JSON output, but for its `line`. */
export interface ScriptEvent {
  event: Exclude<Shown['event'], 'thinking'>;
  /** The message's short number. A modal and suggestions have none. */
  id?: string;
  channel: string;
  seenBy: 'all' | string[];
  author: string;
  text: string;
  pings: string[];
  files: { path: string; alt: string }[];
  controls: ScriptControl[];
}

/** Writes a file that was shown, and gives its path. */
export type SaveFile = (file: SeenFile) => string;

/** Saves files in a folder, or in a temporary one that is made for the first and outlives the run. */
export function savingIn(chat: Chat, outDir: string | undefined): SaveFile {
  let folder = outDir === undefined ? undefined : resolve(outDir);
  return (file) => {
    folder ??= mkdtempSync(join(tmpdir(), 'longtable-files-'));
    mkdirSync(folder, { recursive: true });
    const safeName = [...file.name.replace(/[^\p{L}\p{N}._-]/gu, '_')].slice(-50).join('');
    const path = join(folder, `${String(file.number).padStart(4, '0')}-${safeName}`);
    writeFileSync(path, chat.read(file) ?? '');
    return path;
  };
}

/** The placeholder of a deferred reply is left out, so that a slow run prints what a quick one does. */
export function eventOf(shown: Shown, saveFile: SaveFile): ScriptEvent | undefined {
  const { channel, seenBy, author, text } = shown;
  const common = { channel, seenBy, author, text, pings: [], files: [] };
  if (shown.event === 'modal') return { event: 'modal', ...common, controls: shown.fields.map(controlOf) };
  if (shown.event === 'suggest') {
    const control = { label: shown.option, options: shown.suggestions.map(({ name }) => name), min: 1, max: 1 };
    return { event: 'suggest', ...common, controls: [control] };
  }
  if (shown.event === 'thinking' || shown.thinking) return undefined;
  const message = { event: shown.event, id: String(shown.number), ...common };
  if (shown.event === 'delete') return { ...message, text: '', controls: [] };
  const files = shown.files.map((file) => ({ path: saveFile(file), alt: file.alt }));
  return { ...message, pings: shown.pings, files, controls: shown.controls.map(controlOf) };
}

function controlOf({
  label,
  options,
  min,
  max,
}: {
  label: string;
  options?: { label: string }[];
  min?: number;
  max?: number;
}): ScriptControl {
  return options ? { label, options: options.map((option) => option.label), min, max } : { label };
}
