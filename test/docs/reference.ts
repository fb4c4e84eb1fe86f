/** Writes docs/commands.md from the catalogue. */
import { COMMANDS } from '../../commands/catalogue.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { wordsIn } from '../../src/text/words.ts';

const INTRODUCTION = `# Commands

\`npm run reference\` writes this page from the bot's own catalogue, and a test fails when it is out of date. A bold
option is required. One that is left out takes its default, or is asked for with a menu. Discord shows each name in the
user's language.`;

const KINDS = { flag: 'true or false', user: 'a user', channel: 'a channel', file: 'a file' };
const about = ({ text }) => wordsIn('en').text(`${text}.about`).replaceAll('|', '\\|');
const translations = ({ text }, prefix) =>
  LANGUAGES.slice(1)
    .map((language) => `${prefix}${wordsIn(language).text(text)}`)
    .join(', ');

function takes(option) {
  if (option.type === 'integer') return `${option.min} to ${option.max}`;
  return option.choices?.map(({ value }) => `\`${value}\``).join(', ') ?? KINDS[option.type];
}

function row(name, command) {
  const options = command.options.map((option) => {
    const label = option.required ? `**\`${option.name}\`**` : `\`${option.name}\``;
    return `${label}${takes(option) ? ` (${takes(option)})` : ''}: ${about(option)}`;
  });
  return `| \`${name}\` | ${about(command)} | ${options.join('<br>')} |`;
}

function section(command) {
  const rows = command.subcommands?.map((each) => row(`/${command.name} ${each.name}`, each));
  return [
    `## /${command.name}`,
    `In French, Spanish and Russian: ${translations(command, '/')}.${command.anywhere ? ' It also works in a direct message.' : ''}`,
    ['| command | does | options |', '| --- | --- | --- |', ...(rows ?? [row(`/${command.name}`, command)])].join('\n'),
  ].join('\n\n');
}

export function reference() {
  const sorted = COMMANDS.toSorted((one, other) => (one.name < other.name ? -1 : 1));
  const menus = sorted.filter((command) => 'runOn' in command);
  const listed = menus.map((command) => `- **${command.name}** (${translations(command, '')})`).join('\n');
  const slashes = sorted.filter((command) => !menus.includes(command)).map(section);
  return `${[INTRODUCTION, ...slashes, "## In a message's menu, under Apps", listed].join('\n\n')}\n`;
}
