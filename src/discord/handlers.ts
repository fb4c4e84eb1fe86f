/** Finds the handler that a request is for. */
import { COMMANDS, PRESS_HANDLERS } from '../../commands/catalogue.ts';
import type { Command } from '../../commands/kit/command.ts';
import type { Context } from '../../commands/kit/context.ts';
import type { Reply } from '../../commands/kit/message.ts';
import type { Request } from './interaction.ts';

export function handlerFor(request: Request): ((context: Context) => Promise<Reply>) | undefined {
  if (request.kind === 'press') {
    return PRESS_HANDLERS.map((handler) => handler.match(request.controlId, request.press)).find(Boolean);
  }
  if (request.kind === 'message-command') {
    const found = COMMANDS.filter((command) => 'runOn' in command).find(({ name }) => name === request.name);
    return found && ((context) => found.runOn(context, request.message));
  }
  const command = commandNamed(request.names);
  return command && ((context) => command.run(context, request.given));
}

export function commandNamed([name, subcommand]: string[]): Command | undefined {
  const found = COMMANDS.find((command) => command.name === name);
  if (!found || 'runOn' in found) return undefined;
  return 'subcommands' in found ? found.subcommands.find((command) => command.name === subcommand) : found;
}
