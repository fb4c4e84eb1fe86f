import { ApplicationCommandType, ComponentType, type InteractionResponseType, InteractionType } from 'discord.js';
import { type Choice, nameIn } from '../limits/commands.ts';
import type { Modal } from '../limits/modal.ts';
import { dmChannelOf, revive } from '../world/channels.ts';
import type { Channel, Command, User } from '../world/data.ts';
import type { Upload } from '../world/files.ts';
import type { Gesture, Interaction, Interactions } from '../world/interactions.ts';
import { deleteMessage, editMessage, postMessage } from '../world/messages.ts';
import { canRead, canSee, permissionToPost } from '../world/permissions.ts';
import { wireMessage } from '../world/wire.ts';
import type { World } from '../world/world.ts';
import { CannotDo, quotedList } from './cannot-do.ts';
import { autocompleteOf, choose, namesIn, type Options, runOf } from './command-line.ts';
import { type Control, chosenValues } from './controls.ts';
import { findLabelled } from './matching.ts';
import { type Entries, type SeenModal, seeModal, submission } from './modals.ts';
import type { Setting } from './option-values.ts';
import { commandsOffered, enter, localeOf, visibleMessage } from './presence.ts';
import { Resolved } from './resolved.ts';
import { type SeenMessage, seeMessage } from './seen.ts';
import { ownMessage, typed } from './typing.ts';

/** How the bot answered, as soon as it did. More may follow until the session has settled. */
export interface Answer {
  /** Undefined if no callback came in time. */
  type: InteractionResponseType | undefined;
  /** The reply, its placeholder, or the message that was updated. */
  message: SeenMessage | undefined;
  modal: SeenModal | undefined;
  suggestions: Choice[];
}

type Ref = { id: string };

/**
 * What one person can see and do. An interaction is sent before its method returns, so several can be in flight at
 * once. What Discord's client would not allow is a `CannotDo`.
 */
export class Person {
  #modal: (Interaction & { modal: Modal }) | undefined;
  #suggested: Interaction | undefined;

  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
    readonly user: User,
  ) {}

  get id(): string {
    return this.user.id;
  }

  get name(): string {
    return this.user.name;
  }

  /** The modal that is open. */
  get modal(): SeenModal | undefined {
    const channel = this.world.data.channels[this.#modal?.channelId ?? ''];
    return this.#modal && channel && seeModal(this.world, channel, this.id, this.#modal.modal);
  }

  /** The suggestions that are open: those of their last interaction. */
  get suggestions(): Choice[] {
    const choices = this.#suggested?.callback?.choices ?? [];
    return choices.map((choice) => ({ name: nameIn(choice, this.user.locale), value: choice.value }));
  }

  speak(language: string): void {
    this.user.locale = localeOf(language);
  }

  /** Everything that they can open, in every server, with their direct messages if there are any. */
  channels(): Channel[] {
    return Object.values(this.world.data.channels).filter((channel) => canRead(this.world, channel, this.id));
  }

  /** Their direct messages with the bot. */
  dm(): Channel {
    return dmChannelOf(this.world, this.user);
  }

  /** What they see in a channel, oldest first. */
  messages(channel: Ref): SeenMessage[] {
    return [...this.newestFirst(channel)].reverse();
  }

  *newestFirst(channel: Ref): Generator<SeenMessage> {
    for (const id of this.world.data.channels[channel.id]?.messageIds.toReversed() ?? []) {
      const message = this.world.message(id);
      if (canSee(this.world, message, this.id)) yield seeMessage(this.world, message);
    }
  }

  /** The message with this short number, in whichever channel, if they can see it. */
  message(number: number): SeenMessage | undefined {
    const message = Object.values(this.world.data.messages).find((message) => message.number === number);
    return message && canSee(this.world, message, this.id) ? seeMessage(this.world, message) : undefined;
  }

  /** The slash commands and context menus that they are offered there. */
  commands(channel: Ref): Command[] {
    return commandsOffered(this.world, this.user, this.world.channel(channel.id));
  }

  /** Runs a command, such as `sheet show`. The name of one of the last suggestions stands for its value. */
  async run(channel: Ref, command: string, options: Options = {}): Promise<Answer> {
    const setting = this.#toWriteIn(channel);
    return this.#interact(setting, runOf(setting, this.user, command, options, this.#suggested));
  }

  /** Asks for suggestions for the last of the options. */
  async suggest(channel: Ref, command: string, options: Options): Promise<Answer> {
    const setting = this.#toWriteIn(channel);
    return this.#interact(setting, autocompleteOf(setting, this.user, command, options));
  }

  /** Presses a button, by custom id or label, of the message as it was when seen: an old snapshot gives a stale press. */
  async press(message: SeenMessage, button: string): Promise<Answer> {
    const { customId, label, url } = controlOn(message, 'button', button);
    if (!customId) throw new CannotDo(`"${label}" is a link, to ${url}`);
    return this.#use(message, () => ({ custom_id: customId, component_type: ComponentType.Button }));
  }

  /** Picks options, by value or label, in a menu named by custom id or placeholder. */
  async pick(message: SeenMessage, menu: string, options: readonly string[]): Promise<Answer> {
    const control = controlOn(message, 'menu', menu);
    const values = chosenValues(control, options);
    return this.#use(message, (resolved) => {
      if (control.type !== ComponentType.StringSelect) for (const id of values) resolved.add(id);
      return { custom_id: control.customId, component_type: control.type, values, resolved };
    });
  }

  /** Submits the open modal, which stays open if the client refuses an entry. */
  async fill(entries: Entries): Promise<Answer> {
    if (!this.#modal) throw new CannotDo(`${this.name} has no modal open`);
    const { modal, channelId, messageId } = this.#modal;
    const setting = this.#in(channelId);
    const { resolved } = setting;
    const components = submission(modal, this.modal?.fields ?? [], entries, resolved);
    const data = { custom_id: modal.custom_id, components, resolved };
    return this.#interact(setting, { type: InteractionType.ModalSubmit, messageId, data });
  }

  dismissModal(): void {
    this.#modal = undefined;
  }

  /** Uses a context menu on a message or on a person. */
  async menu(name: string, target: SeenMessage | { person: Ref; channel: Ref }): Promise<Answer> {
    const { world, user } = this;
    const setting = this.#in('person' in target ? target.channel.id : target.channelId);
    const type = 'person' in target ? ApplicationCommandType.User : ApplicationCommandType.Message;
    const offered = this.commands(setting.channel).filter((command) => command.type === type);
    const command = choose(offered, name, user.locale);
    if (!command) throw new CannotDo(`there is no context menu "${name}"; there are ${namesIn(offered, user.locale)}`);
    const targetId = 'person' in target ? setting.resolved.add(target.person.id) : target.id;
    const resolved =
      'person' in target
        ? setting.resolved
        : { messages: { [targetId]: wireMessage(world, visibleMessage(world, user, targetId)) } };
    const data = { id: command.id, name: command.name, type, target_id: targetId, resolved };
    return this.#interact(setting, { type: InteractionType.ApplicationCommand, command: command.name, data });
  }

  type(where: Ref, text: string, files: readonly Upload[] = []): SeenMessage {
    const { world } = this;
    const { channel } = this.#toWriteIn(where);
    if (files.length) enter(world, this.user, channel.id, 'AttachFiles');
    return seeMessage(
      world,
      postMessage(world, channel, { authorId: this.id }, typed(world, channel.guildId, text, files)),
    );
  }

  edit({ id }: Ref, text: string): SeenMessage {
    const { world } = this;
    const message = ownMessage(world, this.user, id);
    const { channel } = this.#in(message.channelId);
    const sent = typed(world, channel.guildId, text, []);
    revive(world, channel);
    return seeMessage(world, editMessage(world, message, sent));
  }

  delete({ id }: Ref): void {
    deleteMessage(this.world, ownMessage(this.world, this.user, id));
  }

  #in(channelId: string): Setting {
    const channel = enter(this.world, this.user, channelId);
    return { world: this.world, channel, resolved: new Resolved(this.world, channel, this.id) };
  }

  #toWriteIn({ id }: Ref): Setting {
    const setting = this.#in(id);
    enter(this.world, this.user, id, permissionToPost(setting.channel));
    return setting;
  }

  #use({ id }: Ref, dataOf: (resolved: Resolved) => object): Promise<Answer> {
    const setting = this.#in(visibleMessage(this.world, this.user, id).channelId);
    return this.#interact(setting, {
      type: InteractionType.MessageComponent,
      messageId: id,
      data: dataOf(setting.resolved),
    });
  }

  async #interact({ world, channel }: Setting, gesture: Omit<Gesture, 'userId' | 'channelId'>): Promise<Answer> {
    this.dismissModal();
    // The client unarchives a thread before it sends anything there.
    if (channel.thread?.archived && !gesture.focused) revive(world, channel);
    const interaction = await this.interactions.open({ ...gesture, userId: this.id, channelId: channel.id });
    const { type, originalId = '', modal, choices } = interaction.callback ?? {};
    if (modal) this.#modal = { ...interaction, modal };
    this.#suggested = choices && interaction;
    const original = world.data.messages[originalId];
    return {
      type,
      message: original && seeMessage(world, original),
      modal: modal && this.modal,
      suggestions: this.suggestions,
    };
  }
}

function controlOn<Kind extends Control['kind']>(
  message: SeenMessage,
  kind: Kind,
  name: string,
): Control & { kind: Kind } {
  const controls = message.controls.filter((control): control is Control & { kind: Kind } => control.kind === kind);
  const control = controls.find(({ customId }) => customId === name) ?? findLabelled(controls, name);
  if (control) return control;
  throw new CannotDo(
    `message ${message.number} has no ${kind} "${name}"; it has ${quotedList(controls.map(({ label }) => label))}`,
  );
}
