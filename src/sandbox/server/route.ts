import { parseMessageBody } from '../limits/message.ts';
import type { Upload } from '../world/files.ts';
import type { Interactions } from '../world/interactions.ts';
import type { Sent } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import type { Gateway } from './gateway.ts';
import type { Settings } from './settings.ts';

export interface ApiRequest {
  method: string;
  /** Decoded, without `/api/v10` or the query. */
  path: string;
  query: URLSearchParams;
  /** The JSON body, or a multipart body's `payload_json`. */
  body: unknown;
  uploads: ReadonlyMap<string, Upload>;
}

export interface Backend {
  world: World;
  interactions: Interactions;
  gateway: Gateway;
  settings: Settings;
}

export interface Call extends ApiRequest, Backend {
  /** The part of the path that stands where the route has `{name}`. */
  param(name: string): string;
}

/** Handlers by method and path, such as `GET /channels/{channel}`. One that returns nothing answers 204. */
export type Routes = Record<string, (call: Call) => unknown>;

/** Finds the template that a path fits, preferring literal parts to parameters from left to right. */
export function pathMatcher(
  templates: string[],
): (path: string) => { template: string; params: Map<string, string> } | undefined {
  const shape = (parts: string[]): string => parts.map((part) => (part.startsWith('{') ? 1 : 0)).join('');
  const known = templates
    .map((template) => ({ template, parts: template.split('/') }))
    .sort((a, b) => shape(a.parts).localeCompare(shape(b.parts)));
  return (path) => {
    const given = path.split('/');
    const match = known.find(
      ({ parts }) =>
        parts.length === given.length && parts.every((part, at) => part.startsWith('{') || part === given[at]),
    );
    if (!match) return undefined;
    const params = match.parts.flatMap((part, at) =>
      part.startsWith('{') ? [[part.slice(1, -1), given[at] ?? ''] as const] : [],
    );
    return { template: match.template, params: new Map(params) };
  };
}

/** The message that a request sends, which is its body or else a part of it. */
export function sentBy({ uploads }: ApiRequest, body: unknown): Sent {
  return { body: parseMessageBody(body), uploads };
}

export function isSet({ query }: ApiRequest, name: string): boolean {
  return /^(true|1)$/i.test(query.get(name) ?? '');
}
