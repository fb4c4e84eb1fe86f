import type { IncomingMessage, ServerResponse } from 'node:http';
import { prettifyError, ZodError } from 'zod';
import { DiscordError } from '../limits/errors.ts';
import { CannotDo } from '../people/cannot-do.ts';
import { readBody } from '../server/read-body.ts';
import { type Reply, sendReply } from '../server/reply.ts';
import type { Session } from '../session.ts';
import { CONTENT_SECURITY_POLICY, listAssets } from './assets.ts';
import { Events } from './events.ts';
import { furnish } from './manage.ts';
import { perform } from './perform.ts';
import { type Failure, type Outcome, PATHS } from './protocol.ts';
import { Reading } from './reading.ts';
import { type ActRequest, actRequestSchema, viewpointSchema } from './requests.ts';
import { look } from './view/screen.ts';

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

/** Puts the web page on the session's own server, which keeps other hosts and origins out, and gives its address. */
export function servePage(session: Session): string {
  furnish(session);
  const site = new Site(session);
  session.server.servePage((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    site.answer(request, response).catch((error: unknown) => sendReply(response, replyTo(error)));
  });
  return `${session.server.url}/`;
}

class Site {
  readonly #assets = listAssets();
  readonly #events = new Events();
  readonly #reading: Reading;

  constructor(private readonly session: Session) {
    this.#reading = new Reading(session.chat);
    session.server.world.onChange(() => this.#events.change());
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST') return sendReply(response, await this.#post(path, request));
    if (path === PATHS.events) return this.#events.open(response);
    const asset = this.#assets.get(path);
    if (!asset) return sendReply(response, { status: 404 });
    response.setHeader('Content-Type', asset.type).end(asset.read());
  }

  async #post(path: string, request: IncomingMessage): Promise<Reply> {
    if (path !== PATHS.look && path !== PATHS.act) return { status: 404 };
    const { body, uploads } = await readBody(request);
    if (path === PATHS.act) return { status: 200, body: await this.#act(actRequestSchema(uploads).parse(body)) };
    return { status: 200, body: look(this.session, this.#reading, viewpointSchema.parse(body)) };
  }

  /** It answers as soon as the bot has, and lets what follows settle in the background. */
  async #act(request: ActRequest): Promise<Outcome> {
    const outcome = await perform(this.session, this.#reading, request);
    this.#events.change();
    if (outcome.failure) return { failure: { ...outcome.failure, detail: await this.#settle() } };
    void this.#settle().then((problems) => problems && this.#events.problem(problems));
    return outcome;
  }

  /** Gives what went wrong meanwhile, a line for each thing. */
  #settle(): Promise<string> {
    return this.session.settle().then(() => this.session.takeProblems().join('\n'), String);
  }
}

function replyTo(error: unknown): Reply {
  const failed = (status: number, failure: Failure): Reply => ({ status, body: { failure } });
  if (error instanceof ZodError) return failed(400, { reason: 'invalid', detail: prettifyError(error) });
  if (error instanceof DiscordError) return failed(error.status, { reason: 'refused', detail: error.message });
  if (error instanceof CannotDo) return failed(422, { reason: 'refused', detail: error.message });
  return failed(500, { reason: 'broken', detail: String(error) });
}
