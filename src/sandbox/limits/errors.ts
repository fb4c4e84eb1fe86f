/** Discord's refusals, as code, HTTP status and message. */
const REFUSALS = {
  unknownRoute: [0, 404, '404: Not Found'],
  unauthorized: [0, 401, '401: Unauthorized'],
  unknownApplication: [10002, 404, 'Unknown Application'],
  unknownChannel: [10003, 404, 'Unknown Channel'],
  unknownGuild: [10004, 404, 'Unknown Guild'],
  unknownMember: [10007, 404, 'Unknown Member'],
  unknownMessage: [10008, 404, 'Unknown Message'],
  unknownUser: [10013, 404, 'Unknown User'],
  unknownWebhook: [10015, 404, 'Unknown Webhook'],
  unknownInteraction: [10062, 404, 'Unknown interaction'],
  tooManyPins: [30003, 400, 'Maximum number of pins reached (250)'],
  tooManyWebhooks: [30007, 400, 'Maximum number of webhooks reached'],
  threadFull: [30033, 400, 'Maximum number of thread participants reached (1000)'],
  tooManyOldEdits: [30046, 429, 'Maximum number of edits to messages older than 1 hour reached'],
  openingDmsTooFast: [40003, 400, 'You are opening direct messages too fast'],
  tooLarge: [40005, 413, 'Request entity too large'],
  alreadyAcknowledged: [40060, 400, 'Interaction has already been acknowledged'],
  tagRequired: [40067, 400, 'A tag is required to create a forum post in this channel'],
  missingAccess: [50001, 403, 'Missing Access'],
  notTheAuthor: [50005, 403, 'Cannot edit a message authored by another user'],
  emptyMessage: [50006, 400, 'Cannot send an empty message'],
  dmClosed: [50007, 403, 'Cannot send messages to this user'],
  notATextChannel: [50008, 400, 'Cannot send messages in a non-text channel'],
  missingPermissions: [50013, 403, 'Missing Permissions'],
  wrongChannelType: [50024, 400, 'Cannot execute action on this channel type'],
  invalidWebhookToken: [50027, 401, 'Invalid Webhook Token'],
  invalidBody: [50035, 400, 'Invalid Form Body'],
  threadArchived: [50083, 400, 'Thread is archived'],
  invalidJson: [50109, 400, 'The request body contains invalid JSON'],
  noSharedGuild: [50278, 403, 'Cannot send messages to this user due to having no mutual guilds'],
  messageHasThread: [160004, 400, 'A thread has already been created for this message'],
  threadLocked: [160005, 403, 'Thread is locked'],
  tooManyThreads: [160006, 400, 'Maximum number of active threads reached'],
  blockedByAutoMod: [200000, 400, 'Message was blocked by automatic moderation'],
  forumNeedsThread: [220001, 400, 'Webhooks posted to forum channels must have a thread_name or thread_id'],
  threadNameAndId: [220002, 400, 'Webhooks posted to forum channels cannot have both a thread_name and thread_id'],
  threadNameOutsideForum: [220003, 400, 'Webhooks can only create threads in forum channels'],
  harmfulLink: [240000, 400, 'Message blocked by harmful links filter'],
} as const;

export type Refusal = keyof typeof REFUSALS;

/** One mistake in a request's body. */
export interface Mistake {
  path: readonly PropertyKey[];
  message: string;
}

/** A refusal that a correct bot can meet, such as a message that someone has deleted. */
export class DiscordError extends Error {
  readonly code: number;
  readonly status: number;

  constructor(refusal: Refusal) {
    const [code, status, message] = REFUSALS[refusal];
    super(message);
    this.code = code;
    this.status = status;
  }

  body(): object {
    return { code: this.code, message: this.message };
  }
}

/** A refusal that only a bug can earn. The server records each one. */
export class Violation extends DiscordError {
  constructor(
    refusal: Refusal,
    readonly mistakes: readonly Mistake[] = [],
  ) {
    super(refusal);
  }

  override body(): object {
    if (this.mistakes.length === 0) return super.body();
    const errors = this.mistakes.map(({ path, message }) => [
      path.join('.') || 'body',
      { _errors: [{ code: 'INVALID', message }] },
    ]);
    return { ...super.body(), errors: Object.fromEntries(errors) };
  }

  explanation(): string {
    const details = this.mistakes.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
    return details.length ? `${this.message} (${details.join('; ')})` : this.message;
  }
}

export function invalid(field: string, message: string): Violation {
  return new Violation('invalidBody', [{ path: [field], message }]);
}

export function refusalWithCode(code: number): DiscordError {
  const found = Object.entries(REFUSALS).find(([, [known]]) => known === code);
  if (!found) throw new RangeError(`The sandbox does not know Discord's error code ${code}`);
  return new DiscordError(found[0] as Refusal);
}
