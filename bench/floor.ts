/**
 * The floor: a bare discord.js bot that makes one Redis read and one durable write, and replies. For `/capsule` it also
 * encodes a finished canvas with the default settings, and uploads it. It loads nothing of Longtable.
 */
import { once } from 'node:events';
import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import { ApplicationCommandOptionType, Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';
import { Redis } from 'ioredis';

const { DISCORD_TOKEN, DISCORD_API_URL, REDIS_URL } = process.env;
if (!DISCORD_TOKEN || !DISCORD_API_URL || !REDIS_URL) throw new Error('The floor is started by `npm run bench`');

const redis = new Redis(REDIS_URL);
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });
let board: Canvas;

process.on('message', async (png: Uint8Array) => {
  const image = await loadImage(png);
  const drawn = createCanvas(image.width, image.height).getContext('2d');
  drawn.drawImage(image, 0, 0);
  // Reading a pixel finishes the drawing, so that none of it is left for the first answer.
  drawn.getImageData(0, 0, 1, 1);
  board = drawn.canvas;
  process.send?.('drawn');
});

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const key = `floor:${interaction.channelId}`;
  const count = Number(await redis.get(key)) + 1;
  await redis.set(key, count);
  const content = `Action ${count}`;
  if (interaction.commandName === 'test') return void (await interaction.reply(content));
  const files = [{ name: 'board.png', attachment: await board.encode('png') }];
  await interaction.reply({ content, files, flags: MessageFlags.Ephemeral });
});

const textOptions = (...names: string[]) =>
  names.map((name) => ({ type: ApplicationCommandOptionType.String, name, description: name }) as const);

await Promise.all([once(client, Events.ClientReady), client.login(DISCORD_TOKEN)]);
await client.application?.commands.set([
  { name: 'test', description: 'test', options: textOptions('characteristic', 'skill', 'difficulty') },
  { name: 'capsule', description: 'capsule', options: textOptions('piece', 'to') },
]);
console.log('The floor is running.');
