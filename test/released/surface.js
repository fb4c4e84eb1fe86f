/** The registered commands as a list: a line for each command, option and choice. `!` marks a required option. */
const TYPES = { 3: 'text', 4: 'integer', 5: 'flag', 6: 'user', 7: 'channel', 11: 'file' };
const SLASH_COMMAND = 1;

export function surfaceOf(commands) {
  return commands.flatMap((command) =>
    command.type === SLASH_COMMAND ? linesOf(`/${command.name}`, command) : [`menu ${command.name}`],
  );
}

function linesOf(path, { options = [] }) {
  return [
    path,
    ...options.flatMap((option) => {
      const name = `${path} ${option.name}`;
      if (!TYPES[option.type]) return linesOf(name, option);
      const choices = (option.choices ?? []).map(({ value }) => `${name}= ${value}`);
      return [`${name}: ${TYPES[option.type]}${option.required ? '!' : ''}`, ...choices];
    }),
  ];
}

export function breaks(released, current) {
  const offered = new Set(current.flatMap((line) => [line, line.replace(/!$/, ''), `${line}!`]));
  const isNewlyRequired = (line) =>
    line.endsWith('!') && !released.includes(line) && released.includes(line.replace(/ \S+: \S+$/, ''));
  return [
    ...released.filter((line) => !offered.has(line)).map((line) => `gone: ${line}`),
    ...current.filter(isNewlyRequired).map((line) => `now required: ${line}`),
  ];
}
