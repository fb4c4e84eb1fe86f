import { destination, type Logger, pino } from 'pino';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Writes to standard error, which leaves standard output to the command line's results. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  return pino({ level, base: undefined, serializers: { err: describeError } }, destination({ dest: 2, sync: true }));
}

/** discord.js puts the request on its errors, and that holds tokens and players' text. So fields are picked. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: 'code' in error ? error.code : undefined, stack: error.stack };
}
