import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { downloaderFor } from '../../src/discord/uploads.ts';

async function standIn(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request.url, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${server.address().port}` };
}

it('fetches an upload from what stands in for Discord, and is not led from there to another host', async () => {
  const other = await standIn((_, response) => response.end('private'));
  const discord = await standIn((path, response) => {
    if (path === '/moved') response.writeHead(302, { location: `${other.url}/file` }).end();
    else if (path === '/gone') response.writeHead(404).end('not found');
    else response.end(path === '/huge' ? Buffer.alloc(20 * 2 ** 20 + 1) : 'sheet');
  });
  const download = downloaderFor(`${discord.url}/api`);

  expect(Buffer.from(await download(`${discord.url}/file`)).toString()).toBe('sheet');
  const refused = [`${other.url}/file`, ...['moved', 'gone', 'huge'].map((path) => `${discord.url}/${path}`)];
  expect(await Promise.all(refused.map(download))).toEqual(refused.map(() => undefined));
  expect(await downloaderFor(undefined)(`${discord.url}/file`)).toBeUndefined();
  expect([other.asked, discord.asked.length]).toEqual([[], 4]);
});

it("knows Discord's own hosts from those that only look like them", async () => {
  // Nothing is dialled: this takes the place of the network.
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response('sheet'));
  const own = ['https://cdn.discordapp.com/attachments/1/2/a.csv', 'https://media.discordapp.net/a.png'];
  const alike = [
    'http://cdn.discordapp.com/a.csv',
    'https://cdn.discordapp.com:8443/a.csv',
    'https://cdn.discordapp.com.invalid/a.csv',
    'https://cdn.discordapp.com@host.invalid/a.csv',
    'https://host.invalid/cdn.discordapp.com',
    'file:///a.csv',
    'data:text/plain,a',
    'a.csv',
  ];
  await Promise.all([...own, ...alike].map(downloaderFor(undefined)));
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(own);
});
