import type { ServerResponse } from 'node:http';

/** Long enough for a burst of edits to go as one event. */
const GATHER_MS = 15;

/** Server-sent events. They carry nothing of the chat: on `change`, each page looks again as its own user. */
export class Events {
  readonly #streams = new Set<ServerResponse>();
  #timer: NodeJS.Timeout | undefined;

  open(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.write('retry: 1000\n\n');
    this.#streams.add(response);
    response.on('close', () => this.#streams.delete(response));
  }

  change(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#send('change', '');
    }, GATHER_MS).unref();
  }

  /** Something that the bot did wrong. */
  problem(text: string): void {
    this.#send('problem', text);
  }

  #send(event: string, data: string): void {
    for (const stream of this.#streams) stream.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  }
}
