import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const LONGEST_MESSAGE = 300;
const QUOTED = /["'`“«].*["'`”»]/;
const ADDRESS = /\b([a-z]+:\/\/)(?:\S*@)?([^/\s]*)\S*/gi;
/** Tokens are longer than any word or id. */
const TOKEN = /[\w.-]{28,}/g;

/** Writes to standard error, which leaves standard output to the command line's results. */
export function createLogger(
  level: (typeof LOG_LEVELS)[number],
  output: DestinationStream = destination({ dest: 2, sync: true }),
): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  const serializers = { err: describeError };
  return pino({ level, base: undefined, timestamp: stdTimeFunctions.isoTime, formatters, serializers }, output);
}

/** discord.js puts the request on its errors, and that holds tokens and players' text. So fields are picked. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status, method }: Record<string, unknown> = Object(error);
  return { type: error.constructor.name, message: safeMessage(error), code, status, method, stack: framesOf(error) };
}

/** Many a message quotes the input that it did not like. */
function safeMessage(error: Error): string | undefined {
  if (error instanceof SyntaxError) return undefined;
  if ('issues' in error && Array.isArray(error.issues))
    return [...new Set(error.issues.map(({ code }) => code))].join();
  const [first = '', ...details] = error.message.split('\n');
  // Discord lists what was wrong as `field[CODE]: explanation`.
  const fields = 'rawError' in error ? details.flatMap((line) => line.match(/^[\w.[\]]*\[[A-Z_]+\](?=:)/) ?? []) : [];
  const cleaned = first
    .slice(0, LONGEST_MESSAGE * 100)
    .replace(QUOTED, '…')
    .replace(ADDRESS, '$1$2')
    .replace(TOKEN, '…');
  return [cleaned.slice(0, LONGEST_MESSAGE), ...fields].join(' ');
}

/** A stack begins with the message, which may run over many lines. */
function framesOf({ stack = '', message }: Error): string[] {
  return stack
    .replace(message, '')
    .split('\n')
    .filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line))
    .map((line) => line.trim());
}
