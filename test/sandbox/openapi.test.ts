import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { InputError } from '../../src/input-error.ts';
import { command } from './support/bare-bot.ts';
import { standIn, startServer } from './support/stand-in.ts';

const taking = (schema, operationId = undefined) => ({
  operationId,
  requestBody: { content: { 'application/json': { schema } } },
});
const short = (field) => ({ type: 'object', properties: { [field]: { type: 'string', maxLength: 5 } } });
const loose = { anyOf: [{ type: 'object' }] };

const folder = mkdtempSync(join(tmpdir(), 'longtable-test-'));
const openApiFile = join(folder, 'openapi.json');
writeFileSync(
  openApiFile,
  JSON.stringify({
    paths: {
      '/gateway/bot': { get: {} },
      '/applications/{id}/commands': {
        put: taking({
          type: 'array',
          items: { properties: { default_member_permissions: { type: ['integer', 'null'] } } },
        }),
      },
      '/channels/{id}/messages': { post: taking({ $ref: '#/components/schemas/Message' }) },
      '/channels/{id}/threads': { post: taking(loose, 'create_thread') },
      '/interactions/{id}/{token}/callback': { post: {} },
      '/webhooks/{id}/{token}/messages/{message}': { patch: taking({}) },
      '/webhooks/{id}/{token}/messages/@original': { patch: taking(short('content')) },
    },
    components: {
      schemas: {
        Message: { ...short('content'), allOf: [{ properties: { unused: { enum: [] } } }] },
        CreateForumThreadRequest: short('name'),
      },
    },
  }),
);

afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

describe('with an OpenAPI file', () => {
  test('DISCORD_OPENAPI turns the check on, for JSON and for the payload of an upload', async () => {
    vi.stubEnv('DISCORD_OPENAPI', openApiFile);
    const { post, table, violates } = await standIn();
    await post({ content: 'Short', tts: false });
    await violates(post({ content: 'Too long' }), 50035, 'content: OpenAPI');
    await violates(post({ content: 'Too long' }, table, [{ name: 'a.txt', data: 'a' }]), 50035, 'content: OpenAPI');
  });

  test('a route that the file lacks is a violation, even one that the sandbox serves', async () => {
    const { channel, violates } = await standIn({ openApiFile });
    await violates(channel.fetch(), 0, 'the OpenAPI file has no such route');
  });

  test('a literal route wins over one with a parameter, though its path is percent-encoded', async () => {
    const { received, violates } = await standIn({ openApiFile });
    const interaction = await received();
    await interaction.reply('Reply');
    await violates(interaction.editReply('Too long'), 50035, 'OpenAPI');
  });

  test('permissions pass as strings of digits', async () => {
    const { server } = await standIn({
      openApiFile,
      commands: [command('go', [], { default_member_permissions: '32' })],
    });
    expect(server.commandPuts).toBe(1);
  });

  test("a loose union is narrowed to the channel's own branch", async () => {
    const { rest, admin, table, violates } = await standIn({ openApiFile });
    const start = ({ id }) =>
      rest.post(`/channels/${id}/threads`, { body: { name: 'Too long', message: { content: 'x' } } });
    await start(table);
    await violates(start(admin.addForum('tales')), 50035, 'name: OpenAPI');
  });

  test('a file that cannot be read is named at start', async () => {
    const starting = startServer({ openApiFile: join(folder, 'missing.json') });
    await expect(starting).rejects.toBeInstanceOf(InputError);
    await expect(starting).rejects.toThrow('missing.json (DISCORD_OPENAPI)');
  });
});
