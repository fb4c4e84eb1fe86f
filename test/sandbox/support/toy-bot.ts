// A small bot that uses everything a script can do, for the tests of sessions and scripts.
import { Events, MessageFlags } from 'discord.js';
import { HOUR } from '../../../src/clock.ts';
import { button, command, connect, labelled, menu, option, row, textInput } from './bare-bot.ts';

const flags = MessageFlags.Ephemeral;
const HEROES = ['Éowé', 'Eomer', 'Борис'];

const COMMANDS = [
  command(
    'echo',
    [
      option(3, 'text', { required: true, name_localizations: { fr: 'texte' } }),
      option(5, 'secret'),
      option(6, 'who'),
      option(7, 'where'),
      option(11, 'file'),
    ],
    { name_localizations: { fr: 'écho' } },
  ),
  command('sheet', [
    option(1, 'show', { options: [option(3, 'name', { autocomplete: true })] }),
    option(1, 'edit'),
    option(1, 'export'),
  ]),
  command('offer', [option(3, 'labels', { required: true })]),
  command('remind', [option(4, 'hours', { required: true })]),
  command('thread', [option(3, 'name', { required: true }), option(6, 'with')]),
  ...['cards', 'board', 'dice', 'slow', 'mute', 'stall', 'flood', 'crash'].map((name) => command(name)),
  { type: 3, name: 'Quote', name_localizations: { fr: 'Citer' } },
  { type: 2, name: 'Greet' },
];

const textOf = async ({ url }) => (await fetch(url)).text();

/** Gives a `startBot`. Its jobs outlive each bot, as they would in a store. */
export function toyBot() {
  const jobs = [];
  return async function startBot({ token, api, clock, seeds, logger }) {
    const client = await connect({ api, token });
    await client.application.commands.set(COMMANDS);
    const running = new Set();
    const track = (handler) => (event) => {
      const done = handler(event, { clock, seeds, jobs })
        .catch((err) => logger.child({ part: 'toy' }).error({ err }, 'A handler failed'))
        .finally(() => running.delete(done));
      running.add(done);
    };
    client.on(Events.InteractionCreate, track(answer));
    client.on(Events.MessageCreate, track(overhear));
    const drain = async () => {
      while (running.size) await Promise.all(running);
    };
    return {
      inviteUrl: '',
      nextJobDue: async () => jobs[0]?.due,
      async idle() {
        await drain();
        while (jobs[0]?.due <= clock.now()) {
          const { channelId, userId } = jobs.shift();
          const channel = await client.channels.fetch(channelId);
          await channel.send(`<@${userId}> it is ${new Date(clock.now()).toISOString()}`);
        }
      },
      async stop() {
        await drain();
        await client.destroy();
      },
    };
  };
}

async function overhear(message) {
  if (message.author.bot || !message.content.startsWith('!')) return;
  const files = await Promise.all(message.attachments.map(textOf));
  await message.channel.send(`Heard ${[message.content.slice(1), ...files].join(' ')}`);
  await message.delete();
}

async function answer(interaction, context) {
  if (interaction.isChatInputCommand()) return SLASH[interaction.commandName](interaction, context);
  if (interaction.isAutocomplete()) {
    const typed = interaction.options.getFocused().toLowerCase();
    const names = HEROES.filter((name) => name.toLowerCase().replace('é', 'e').startsWith(typed));
    return interaction.respond(names.map((name) => ({ name, value: `hero-${HEROES.indexOf(name)}` })));
  }
  if (interaction.isButton()) {
    if (interaction.customId === 'Hide') return interaction.update({ content: 'Hidden', components: [] });
    return interaction.reply({ content: `Pressed ${interaction.customId}`, flags });
  }
  if (interaction.isAnySelectMenu()) return interaction.reply({ content: `Picked ${interaction.values}`, flags });
  if (interaction.isMessageContextMenuCommand()) return interaction.reply(`> ${interaction.targetMessage.content}`);
  if (interaction.isUserContextMenuCommand()) return interaction.reply(`Hello ${interaction.targetUser}`);
  const { fields } = interaction;
  const files = await Promise.all(fields.getUploadedFiles('notes')?.map(textOf) ?? []);
  return interaction.reply(
    [fields.getTextInputValue('name'), fields.getStringSelectValues('menu:Totem'), files].join('|'),
  );
}

const SLASH = {
  async echo(interaction) {
    const { options } = interaction;
    const file = options.getAttachment('file');
    const parts = [
      options.getString('text'),
      options.getUser('who'),
      options.getChannel('where'),
      file && (await textOf(file)),
    ];
    return interaction.reply({
      content: parts.filter(Boolean).join(' '),
      ...(options.getBoolean('secret') && { flags }),
    });
  },
  sheet(interaction) {
    const subcommand = interaction.options.getSubcommand();
    if (subcommand === 'show') return interaction.reply(`Sheet ${interaction.options.getString('name')}`);
    if (subcommand === 'export')
      return interaction.reply({ files: [{ name: 'luck.csv', attachment: Buffer.from('Luck,7') }] });
    return interaction.showModal({
      custom_id: 'sheet',
      title: 'Edit',
      components: [
        labelled('Full name', textInput('name', { value: 'Nameless' })),
        labelled('Totem', menu('Totem', ['Bear', 'Turtle'], { required: false, max_values: 2 })),
        labelled('Notes', { type: 19, custom_id: 'notes', required: false }),
      ],
    });
  },
  offer(interaction) {
    const labels = interaction.options.getString('labels');
    const buttons = labels.split(',').map((label) => button(label));
    return interaction.reply({ content: `Offer of ${buttons.length}`, components: [row(...buttons)] });
  },
  cards: (interaction) =>
    interaction.reply({
      content: 'Your **hand** holds a \\*Joker\\*',
      flags,
      components: [
        row(menu('Card', ['Crabe', 'Heal', 'Fire'], { max_values: 2 })),
        row(menu('Discard', ['Heal', 'Ice'])),
        row({ type: 5, custom_id: 'target', placeholder: 'Target' }),
        row(button('Hide'), button('Locked', 'Locked', { disabled: true })),
      ],
    }),
  board: (interaction) =>
    interaction.reply({
      content: `${interaction.user} plays </board:${interaction.commandId}> in ${interaction.channel}`,
      embeds: [{ title: 'Round 2', fields: [{ name: 'HP', value: '7' }], image: { url: 'attachment://board.png' } }],
      files: [{ name: 'board.png', attachment: Buffer.from([137, 0, 1]), description: 'Two crabs' }],
    }),
  remind(interaction, { clock, jobs }) {
    const due = clock.now() + interaction.options.getInteger('hours') * HOUR;
    jobs.push({ due, channelId: interaction.channelId, userId: interaction.user.id });
    jobs.sort((a, b) => a.due - b.due);
    return interaction.reply('Noted');
  },
  async thread(interaction) {
    const guest = interaction.options.getUser('with');
    const thread = await interaction.channel.threads.create({
      name: interaction.options.getString('name'),
      type: guest ? 12 : 11,
    });
    if (guest) await thread.members.add(guest);
    await interaction.reply('Opened');
    await thread.send('Inside');
  },
  dice: (interaction, { seeds }) => interaction.reply(`${interaction.id} ${seeds(interaction.id)}`),
  async slow(interaction) {
    await interaction.deferReply();
    await interaction.editReply('At last');
  },
  mute: async () => {},
  stall: (interaction) => interaction.deferReply(),
  flood: (interaction) => interaction.reply('x'.repeat(2001)).catch(() => interaction.reply('Sorry')),
  async crash(interaction) {
    await interaction.reply('Oops');
    throw new Error('out of dice');
  },
};
