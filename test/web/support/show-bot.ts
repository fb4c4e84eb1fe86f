// A small bot that sends what Longtable's own games do not: every kind of message, option and modal input.
import { createCanvas } from '@napi-rs/canvas';
import { Events, MessageFlags } from 'discord.js';
import { button, command, connect, labelled, menu, option, row, textInput } from '../../sandbox/support/bare-bot.ts';

const HEROES = ['Éowé', 'Eomer', 'Boris'];
const COMMANDS = [
  command(
    'order',
    [
      option(3, 'hero', { required: true, autocomplete: true, name_localizations: { fr: 'héros' } }),
      option(3, 'size', { choices: [{ name: 'Large', value: 'l' }] }),
      option(4, 'count', { min_value: 1, max_value: 9 }),
      option(5, 'hot'),
      option(6, 'who'),
      option(7, 'where'),
      option(11, 'file'),
    ],
    { name_localizations: { fr: 'commander' }, description_localizations: { fr: 'Passer commande' } },
  ),
  command('letter', [option(6, 'to', { required: true })]),
  ...['gallery', 'layout', 'speak', 'sheet', 'secret', 'slow', 'mute', 'crash'].map((name) => command(name)),
  { type: 3, name: 'Quote' },
  { type: 2, name: 'Greet' },
];

function picture(name, description) {
  const canvas = createCanvas(600, 240);
  const context = canvas.getContext('2d');
  context.fillStyle = 'teal';
  context.fillRect(0, 0, 600, 240);
  return { name, description, attachment: canvas.toBuffer('image/png') };
}

const textOf = async (file) => file && (await fetch(file.url)).text();

/** Gives Session's `startBot`, how often that was called, and `finish`, which lets `/slow` answer. */
export function showBot() {
  const bot = { starts: 0, finish: () => {}, startBot };
  async function startBot({ token, api, logger }) {
    const client = await connect({ api, token });
    await client.application.commands.set(COMMANDS);
    const running = new Set();
    client.on(Events.InteractionCreate, (interaction) => {
      const done = answer(interaction, bot)
        .catch((err) => logger.error({ err }))
        .finally(() => running.delete(done));
      running.add(done);
    });
    bot.starts++;
    const idle = async () => void (await Promise.all(running));
    return { inviteUrl: '', nextJobDue: async () => undefined, idle, stop: () => idle().then(() => client.destroy()) };
  }
  return bot;
}

async function answer(interaction, bot) {
  if (interaction.isChatInputCommand()) return SLASH[interaction.commandName](interaction, bot);
  if (interaction.isAutocomplete()) {
    const names = HEROES.filter((name) => name.includes(interaction.options.getFocused()));
    return interaction.respond(names.map((name) => ({ name, value: `hero-${HEROES.indexOf(name)}` })));
  }
  if (interaction.isButton()) return interaction.customId === 'Ignored' || interaction.reply('Pressed');
  if (interaction.isAnySelectMenu()) return interaction.reply(`Picked ${interaction.values.join(' and ')}`);
  if (interaction.isUserContextMenuCommand()) return interaction.reply(`Hello ${interaction.targetUser}`);
  if (interaction.isMessageContextMenuCommand())
    return SLASH.sheet(interaction, bot, interaction.targetMessage.content);
  const { fields } = interaction;
  const notes = await textOf(fields.getUploadedFiles('notes')?.first());
  const saved = [fields.getTextInputValue('name'), fields.getStringSelectValues('menu:Totem'), notes];
  return interaction.reply(`Saved ${saved.join(' / ')} / ${fields.getField('npc').value}`);
}

const SLASH = {
  async order(interaction) {
    const given = interaction.options.data.map(
      async ({ user, channel, attachment, value }) => user ?? channel ?? (await textOf(attachment)) ?? value,
    );
    return interaction.reply(`Ordered ${(await Promise.all(given)).join(' ')}`);
  },
  async letter(interaction) {
    const reply = await interaction.reply({ content: 'Sealed', withResponse: true });
    await interaction.options.getUser('to').send(`Read ${reply.resource.message.url}`);
  },
  gallery: (interaction) =>
    interaction.reply({
      content: `## Round 2\n- ${interaction.user} acts <t:${Math.floor(interaction.createdTimestamp / 1000) + 7200}:R>\n> ||a trap|| in </sheet:${interaction.commandId}>`,
      embeds: [
        {
          title: 'The ford',
          color: 0xaa3311,
          description: 'Cold **water**',
          fields: ['HP', 'Spirit'].map((name) => ({ name, value: '7', inline: true })),
          image: { url: 'attachment://ford.png' },
          footer: { text: 'Roll 12' },
        },
      ],
      files: [picture('ford.png', 'Two crabs'), { name: 'luck.csv', attachment: Buffer.from('Luck,7') }],
      components: [
        row(
          menu('Cards', [], {
            min_values: 2,
            max_values: 2,
            options: ['Crab', 'Heal', 'Fire'].map((label) => ({ label, value: label, description: `About ${label}` })),
          }),
        ),
        row(button('Go'), button('Ignored', 'Ignored', { style: 4 }), button('Shut', 'Shut', { disabled: true })),
      ],
    }),
  layout: (interaction) =>
    interaction.reply({
      flags: MessageFlags.IsComponentsV2,
      files: [picture('map.png')],
      components: [
        {
          type: 17,
          components: [
            { type: 9, components: [{ type: 10, content: '### Inbox' }], accessory: button('Open') },
            { type: 14 },
            { type: 12, items: [{ media: { url: 'attachment://map.png' }, description: 'A map' }] },
          ],
        },
      ],
    }),
  async speak(interaction) {
    const { resource } = await interaction.reply({ files: [picture('face.png')], withResponse: true });
    const webhook = await interaction.channel.createWebhook({ name: 'Voices' });
    await webhook.send({ username: 'Éowé', avatarURL: resource.message.attachments.first().url, content: 'Halt!' });
  },
  sheet: (interaction, _bot, value = 'Nameless') =>
    interaction.showModal({
      custom_id: 'sheet',
      title: 'New sheet',
      components: [
        labelled('Full name', textInput('name', { value })),
        labelled('Totem', menu('Totem', ['Bear', 'Turtle'], { required: false })),
        labelled('Notes', { type: 19, custom_id: 'notes', required: false }),
        labelled('NPC', { type: 23, custom_id: 'npc' }),
      ],
    }),
  secret: (interaction) => interaction.reply({ content: 'The butler did it', flags: MessageFlags.Ephemeral }),
  async slow(interaction, bot) {
    const finished = new Promise((resolve) => Object.assign(bot, { finish: resolve }));
    await interaction.deferReply();
    await finished;
    await interaction.editReply('At last');
  },
  mute: async () => {},
  async crash(interaction) {
    await interaction.reply('Oops');
    throw new Error('out of dice');
  },
};
