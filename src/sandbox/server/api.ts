import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordError, Violation } from '../limits/errors.ts';
import type { Faults } from './faults.ts';
import type { OpenApiCheck } from './openapi.ts';
import type { RateLimits } from './rate-limits.ts';
import { readBody } from './read-body.ts';
import { type Reply, sendReply } from './reply.ts';
import { type ApiRequest, type Backend, pathMatcher, type Routes } from './route.ts';
import { applicationRoutes } from './routes/application.ts';
import { channelRoutes } from './routes/channels.ts';
import { guildRoutes } from './routes/guilds.ts';
import { interactionRoutes } from './routes/interactions.ts';
import { messageRoutes } from './routes/messages.ts';
import { webhookRoutes } from './routes/webhooks.ts';

const ROUTES: Routes = {
  ...applicationRoutes,
  ...guildRoutes,
  ...channelRoutes,
  ...messageRoutes,
  ...webhookRoutes,
  ...interactionRoutes,
};
const matchRoute = pathMatcher(Object.keys(ROUTES));

/** These carry their own token in the path. */
const OWN_TOKEN = /^(\/(?:interactions|webhooks)\/[^/]+\/)[^/]+/;
const REQUESTS_KEPT = 1000;

/** Discord's HTTP API. */
export class Api {
  /** Each request that broke one of Discord's limits, with the reason. */
  readonly violations: string[] = [];
  /** The latest requests, oldest first, such as `POST /channels/123/messages`. */
  readonly requests: { request: string; status: number }[] = [];

  constructor(
    private readonly backend: Backend,
    private readonly faults: Faults,
    private readonly rateLimits: RateLimits,
    private readonly checkOpenApi: OpenApiCheck | undefined,
  ) {}

  async handle(
    incoming: IncomingMessage,
    response: ServerResponse,
    path: string,
    query: URLSearchParams,
  ): Promise<void> {
    const method = incoming.method ?? 'GET';
    const request = `${method} ${path.replace(OWN_TOKEN, '$1TOKEN')}`;
    const fault = this.faults.take(request);
    const { headers, refusal } = this.rateLimits.admit(method, path);
    let reply: Reply;
    try {
      const contents = await readBody(incoming);
      if (fault?.delayMs) await sleep(fault.delayMs);
      this.#authorize(incoming, path);
      reply = fault?.reply ?? refusal ?? this.#apply({ method, path, query, ...contents });
    } catch (error) {
      if (incoming.readableAborted) return;
      reply = this.#refuse(request, error);
    }
    if (this.requests.push({ request, status: reply.status }) > REQUESTS_KEPT) this.requests.shift();
    if (fault?.losesAnswer) response.socket?.resetAndDestroy();
    else sendReply(response, { ...reply, headers: { ...headers, ...reply.headers } });
  }

  #authorize({ headers }: IncomingMessage, path: string): void {
    if (OWN_TOKEN.test(path) || path === '/gateway') return;
    if (headers.authorization !== `Bot ${this.backend.settings.token}`) throw new DiscordError('unauthorized');
  }

  #apply(request: ApiRequest): Reply {
    const match = matchRoute(`${request.method} ${request.path}`);
    const param = (name: string): string => match?.params.get(name) ?? '';
    this.checkOpenApi?.(request, this.backend.world.data.channels[param('channel')]);
    const handler = ROUTES[match?.template ?? ''];
    if (!handler) throw new Violation('unknownRoute', [{ path: [], message: 'the sandbox has no such route' }]);
    const body = handler({ ...this.backend, ...request, param });
    return body ? { status: 200, body } : { status: 204 };
  }

  #refuse(request: string, error: unknown): Reply {
    if (error instanceof Violation) this.violations.push(`${request}: ${error.code} ${error.explanation()}`);
    if (error instanceof DiscordError) return { status: error.status, body: error.body() };
    this.violations.push(`${request}: the sandbox itself failed: ${error}`);
    return { status: 500, body: { code: 0, message: '500: Internal Server Error' } };
  }
}
