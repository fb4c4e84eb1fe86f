import type { ServerResponse } from 'node:http';

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: object | undefined;
}

/** discord.js reads only the headers of a 429. */
export function throttled(retryAfterMs: number, isGlobal: boolean): Reply {
  const seconds = Math.ceil(retryAfterMs) / 1000;
  return {
    status: 429,
    headers: {
      'Retry-After': String(seconds),
      'X-RateLimit-Scope': isGlobal ? 'global' : 'user',
      ...(isGlobal && { 'X-RateLimit-Global': 'true' }),
    },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: isGlobal },
  };
}

export function sendReply(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, { ...headers, ...(body && { 'Content-Type': 'application/json' }) });
  response.end(body && JSON.stringify(body));
}
