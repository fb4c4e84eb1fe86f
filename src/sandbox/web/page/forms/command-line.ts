// Reads what is typed after `/`. Names count in English and in the user's language.
import type { CommandView, Field, Values } from '../../protocol.ts';

interface Invocation {
  command: CommandView;
  values: Values<never>;
}

const QUOTED = '"[^"]*"|“[^”]*”|«[^»]*»';
const NAME_OR_QUOTED = new RegExp(`(?<=^|[\\s:])(?:${QUOTED})|(?<=^|\\s)([^\\s:]+):`, 'g');

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function wordsOf(line: string): string[] {
  return plain(line).replace(/^\//, '').split(/\s+/).filter(Boolean);
}

/** The commands that a line could be on its way to, those that start with it first. */
export function commandsLike(commands: CommandView[], line: string): CommandView[] {
  const whole = readLine(commands, line)?.command;
  if (whole && /\s/.test(line)) return [whole];
  const typed = wordsOf(line).join(' ');
  const rank = (command: CommandView): number => {
    const places = [command.label, command.name].map((name) => plain(name).indexOf(typed));
    return command === whole ? -1 : Math.min(...places.filter((place) => place >= 0));
  };
  return commands.filter((command) => Number.isFinite(rank(command))).sort((a, b) => rank(a) - rank(b));
}

/**
 * The command that a line names in full, with its options. A value runs up to the next option's name, so it needs
 * no quotes, and one with no name goes to the first option that has none: `/roll 2d6 + 3`.
 */
export function readLine(commands: CommandView[], line: string): Invocation | undefined {
  const words = wordsOf(line);
  const isNamed = (name: string): boolean => wordsOf(name).every((word, index) => word === words[index]);
  const command = commands.find(({ label }) => isNamed(label)) ?? commands.find(({ name }) => isNamed(name));
  if (!command) return undefined;
  const rest = line.replace(new RegExp(`^/\\s*(\\S+\\s*){${wordsOf(command.name).length}}`), '');
  const values = valuesIn(rest, command.fields);
  return values && { command, values };
}

function valuesIn(text: string, fields: Field[]): Values<never> | undefined {
  const names = [...text.matchAll(NAME_OR_QUOTED)].flatMap(({ 0: whole, 1: name = '', index }) => {
    const field = fields.find(({ id, label }) => [plain(id), plain(label)].includes(plain(name)));
    return field ? [{ field, start: index, end: index + whole.length }] : [];
  });
  const given = names.map(({ field, end }, index) => ({ field, typed: text.slice(end, names[index + 1]?.start) }));
  const unnamed = text.slice(0, names[0]?.start);
  if (unnamed.trim()) {
    const field = fields.find((field) => !names.some((name) => name.field === field));
    if (!field) return undefined;
    given.push({ field, typed: unnamed });
  }
  return Object.fromEntries(given.map(({ field, typed }) => [field.id, entriesFor(field, typed.trim())]));
}

function entriesFor(field: Field, typed: string): string[] {
  const text = new RegExp(`^(?:${QUOTED})$`).test(typed) ? typed.slice(1, -1).trim() : typed;
  if (!text || field.kind === 'files') return [];
  if (field.kind !== 'menu') return [text];
  const bare = (name: string): string => plain(name).replace(/^[@#]/, '');
  const option = field.options.find(({ value, label }) => value === text || bare(label) === bare(text));
  return [option?.value ?? text];
}
