import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { InputError } from '../../input-error.ts';
import { contentTypeOf } from '../world/files.ts';
import type { World } from '../world/world.ts';
import type { Api } from './api.ts';
import type { Gateway } from './gateway.ts';
import { sendReply } from './reply.ts';

const MAX_GATEWAY_FRAME = 4096;

/** The one port on loopback that serves the API, the gateway, attachments and a page. */
export class Listener {
  /** Answers whatever is not the API or an attachment, behind the same check of host and origin. */
  page: RequestListener = (_request, response) => sendReply(response, { status: 404 });
  readonly #http = createServer();
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_GATEWAY_FRAME });

  constructor(
    private readonly world: World,
    private readonly api: Api,
    gateway: Gateway,
  ) {
    // Closing an idle connection could race with the bot's next request on it, which discord.js would then send twice.
    this.#http.keepAliveTimeout = 0;
    this.#http.on('request', (request, response) => {
      if (this.#isOwn(request)) this.#route(request, response);
      else sendReply(response, { status: 403, body: { message: 'The sandbox answers its own host and origin only.' } });
    });
    this.#http.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      if (!this.#isOwn(request)) socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      else this.#sockets.handleUpgrade(request, socket, head, (accepted) => gateway.accept(accepted));
    });
  }

  async listen(port: number): Promise<void> {
    await once(this.#http.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
      const reason = error.code === 'EADDRINUSE' ? 'it is already in use' : error.message;
      throw new InputError(`The sandbox cannot listen on port ${port}: ${reason}.`, { cause: error });
    });
    this.world.origin = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => this.#http.close(resolve));
    this.#http.closeAllConnections();
    await closed;
  }

  /** Keeps other sites' pages out, whether they call across origins or point a name of their own at loopback. */
  #isOwn({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
    const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
    return hosts.includes(host) && (origin === undefined || hosts.some((own) => origin === `http://${own}`));
  }

  #route(request: IncomingMessage, response: ServerResponse): void {
    const [target = '', search] = (request.url ?? '').split('?');
    const query = new URLSearchParams(search);
    const path = decoded(target);
    const apiPath = /^\/api\/v10(\/.*)$/s.exec(path)?.[1];
    const [, fileId, filename = ''] = /^\/attachments\/(\d{1,20})\/(.+)$/s.exec(path) ?? [];
    if (apiPath) void this.api.handle(request, response, apiPath, query);
    else if (fileId) this.#sendFile(response, fileId, filename, Number.parseInt(query.get('ex') ?? '', 16) * 1000);
    else this.page(request, response);
  }

  #sendFile(response: ServerResponse, id: string, filename: string, expiresAt: number): void {
    const bytes = expiresAt > this.world.clock.now() ? this.world.files.get(id) : undefined;
    if (!bytes)
      return void sendReply(response, { status: 404, body: { message: 'This content is no longer available.' } });
    response.writeHead(200, {
      'Content-Type': contentTypeOf(filename),
      'Content-Length': bytes.length,
      // An uploaded page must not run with the sandbox's origin.
      'Content-Security-Policy': 'sandbox',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(bytes);
  }
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
