// Checks requests against Discord's own OpenAPI file, which is not part of this package.
import { readFile } from 'node:fs/promises';
import type { Ajv2020 } from 'ajv/dist/2020.js';
import { InteractionResponseType as Answer } from 'discord.js';
import { InputError } from '../../input-error.ts';
import { type Mistake, Violation } from '../limits/errors.ts';
import type { Channel } from '../world/data.ts';
import { type ApiRequest, pathMatcher } from './route.ts';

interface Operation {
  operationId?: string;
  requestBody?: { content?: Record<string, unknown> };
}

interface Document {
  paths: Record<string, Record<string, Operation | undefined>>;
  components?: { schemas?: Record<string, unknown> };
}

/** Throws a `Violation` for a request that the file does not allow. `channel` is the one in its path. */
export type OpenApiCheck = (request: ApiRequest, channel: Channel | undefined) => void;

const PERMISSION_FIELDS = new Set(['default_member_permissions', 'permissions', 'allow', 'deny']);
const MOST_MISTAKES = 5;

const CALLBACK_SCHEMAS: Record<number, string> = {
  [Answer.ChannelMessageWithSource]: 'CreateMessageInteractionCallbackRequest',
  [Answer.DeferredChannelMessageWithSource]: 'CreateMessageInteractionCallbackRequest',
  [Answer.DeferredMessageUpdate]: 'UpdateMessageInteractionCallbackRequest',
  [Answer.UpdateMessage]: 'UpdateMessageInteractionCallbackRequest',
  [Answer.ApplicationCommandAutocompleteResult]: 'ApplicationCommandAutocompleteCallbackRequest',
  [Answer.Modal]: 'ModalInteractionCallbackRequest',
};

const loaded = new Map<string, Promise<OpenApiCheck>>();

/** A process reads each file once, however many servers it starts. */
export function loadOpenApiCheck(file: string): Promise<OpenApiCheck> {
  const check = loaded.get(file) ?? load(file);
  loaded.set(file, check);
  return check;
}

async function load(file: string): Promise<OpenApiCheck> {
  try {
    const document: Document = JSON.parse(await readFile(file, 'utf8'), patch);
    const { Ajv2020 } = await import('ajv/dist/2020.js');
    // Compiling unoptimised and without inlining keeps an operation's first request well within its three seconds.
    const options = { strict: false, validateFormats: false, validateSchema: false, inlineRefs: false };
    return checkWith(new Ajv2020({ ...options, code: { optimize: false } }).addSchema(document, 'discord'), document);
  } catch (error) {
    throw new InputError(`Cannot check requests against ${file} (DISCORD_OPENAPI): ${(error as Error).message}`);
  }
}

/** ajv cannot compile an empty `enum`, and permissions are typed as integers though they travel as strings. */
function patch(key: string, value: unknown): unknown {
  if (key === 'enum' && Array.isArray(value) && value.length === 0) return undefined;
  const isBitfield = PERMISSION_FIELDS.has(key) && [Object(value).type].flat().includes('integer');
  return isBitfield ? { anyOf: [value, { type: 'string', pattern: '^[0-9]+$' }] } : value;
}

function checkWith(ajv: Ajv2020, document: Document): OpenApiCheck {
  const match = pathMatcher(Object.keys(document.paths));
  return (request, channel) => {
    const method = request.method.toLowerCase();
    const template = match(request.path)?.template ?? '';
    const operation = document.paths[template]?.[method];
    if (!operation) throw new Violation('unknownRoute', [{ path: [], message: 'the OpenAPI file has no such route' }]);
    if (!operation.requestBody?.content?.['application/json']) return;
    const branch = branchOf(operation, request, channel);
    const pointer =
      branch && document.components?.schemas?.[branch]
        ? ['components', 'schemas', branch]
        : ['paths', template, method, 'requestBody', 'content', 'application/json', 'schema'];
    const validate = ajv.getSchema(`discord#/${pointer.map(escapePointer).join('/')}`);
    if (!validate || validate(request.body ?? {})) return;
    const mistakes = (validate.errors ?? []).map(
      ({ instancePath, message }): Mistake => ({
        path: instancePath.split('/').slice(1),
        message: `OpenAPI: ${message}`,
      }),
    );
    // Each branch of a union reports its own failure, and the deepest is most often the real one.
    throw new Violation('invalidBody', mistakes.sort((a, b) => b.path.length - a.path.length).slice(0, MOST_MISTAKES));
  };
}

/** The file's unions are loose enough to hide mistakes, so the branch is chosen here. */
function branchOf({ operationId }: Operation, { body }: ApiRequest, channel: Channel | undefined): string | undefined {
  if (operationId === 'execute_webhook') return 'IncomingWebhookRequestPartial';
  if (operationId === 'create_interaction_response') return CALLBACK_SCHEMAS[Object(body).type];
  if (operationId === 'update_channel' && channel?.thread) return 'UpdateThreadRequestPartial';
  if (operationId !== 'create_thread' || !channel) return undefined;
  return channel.forum ? 'CreateForumThreadRequest' : 'CreateTextThreadWithoutMessageRequest';
}

function escapePointer(part: string): string {
  return encodeURIComponent(part.replaceAll('~', '~0').replaceAll('/', '~1'));
}
