/** Sends what a player does through the sandbox, and notes what the player was told of it. */
import { ComponentType, InteractionResponseType, InteractionType } from 'discord.js';
import { SECOND } from '../src/clock.ts';
import type { Options } from '../src/sandbox/people/command-line.ts';
import type { Person } from '../src/sandbox/people/person.ts';
import type { Channel, Message } from '../src/sandbox/world/data.ts';
import type { Interaction } from '../src/sandbox/world/interactions.ts';
import { isPlaceholder } from '../src/sandbox/world/messages.ts';
import { isEphemeral } from '../src/sandbox/world/permissions.ts';
import { wordsIn } from '../src/text/words.ts';
import type { Host } from './host.ts';
import type { Press } from './moves.ts';

export type Outcome = 'acknowledged' | 'refused' | 'unchanged' | 'unknown' | 'unanswered';

/** What something is meant to add to its table's log. */
export interface Aim {
  /** The same for every try at it. */
  key: string;
  /** The game's action, or the text of a roll or a post, where that is known. */
  action?: unknown;
  text?: string;
}

export interface Deed {
  interaction: Interaction;
  aim: Aim | undefined;
  outcome: Outcome;
  answer: Message | undefined;
}

/** How many times the three seconds a deferred answer is waited for. */
const PATIENCE = 4;
/** What an answer to a deferred command holds until its public follow-up has been posted. */
const STOPGAP = '…';

const words = wordsIn('en');
const OUTCOMES = new Map<string, Outcome>([
  [words.markup('fault-store-unchanged').source, 'unchanged'],
  [words.markup('fault-store-unknown').source, 'unknown'],
  [words.markup('fault-unexpected').source, 'unchanged'],
  [words.markup('fault-damaged').source, 'refused'],
  [words.markup('refused-repeated').source, 'acknowledged'],
]);

export class Hands {
  readonly deeds: Deed[] = [];
  readonly #listeners = new Set<(message: Message) => void>();

  constructor(private readonly host: Host) {
    host.discord.world.onChange((change) => {
      if (change.of === 'message' && change.what !== 'delete') for (const hear of this.#listeners) hear(change.message);
    });
  }

  run(person: Person, channel: Channel, command: string, options: Options = {}, aim?: Aim): Promise<Deed> {
    return this.#send(channel, aim, () => person.run(channel, command, options));
  }

  /** On a private message of theirs, as if they had followed its menus to this control. */
  press(person: Person, channel: Channel, messageId: string, { id, values }: Press, aim?: Aim): Promise<Deed> {
    const data = { custom_id: id, component_type: values ? ComponentType.StringSelect : ComponentType.Button, values };
    const gesture = {
      type: InteractionType.MessageComponent,
      userId: person.id,
      channelId: channel.id,
      messageId,
      data,
    };
    return this.#send(channel, aim, () => this.host.discord.interactions.open(gesture));
  }

  async #send(channel: Channel, aim: Aim | undefined, send: () => Promise<unknown>): Promise<Deed> {
    const { interactions } = this.host.discord;
    const bot = this.host.botFor(channel.guildId ?? '');
    const { interaction, closed } = this.#open(send);
    const answer = await new Promise<Message | undefined>((resolve) => {
      const settle = (message?: Message): void => {
        clearTimeout(timer);
        this.#listeners.delete(hear);
        bot.off('down', settle);
        resolve(message && { ...message });
      };
      const hear = (message: Message): unknown => isAnswerTo(interaction, message) && settle(message);
      const timer = setTimeout(settle, PATIENCE * interactions.deadlines.callbackMs + SECOND);
      this.#listeners.add(hear);
      bot.once('down', settle);
      closed.then(() => interaction.callback ?? settle());
    });
    const deed = { interaction, aim, outcome: outcomeOf(interaction, answer), answer };
    this.deeds.push(deed);
    return deed;
  }

  #open(send: () => Promise<unknown>): { interaction: Interaction; closed: Promise<unknown> } {
    const opened: Interaction[] = [];
    this.host.discord.interactions.once('open', (interaction) => opened.push(interaction));
    const closed = send();
    if (!opened[0]) throw new Error('The sandbox would not send an interaction', { cause: closed });
    return { interaction: opened[0], closed };
  }
}

function isAnswerTo({ id, messageId, callback }: Interaction, message: Message): boolean {
  if (message.id === messageId) return callback?.type !== InteractionResponseType.ChannelMessageWithSource;
  return message.interaction?.id === id && !isPlaceholder(message) && message.content !== STOPGAP;
}

/** A press that is carried out updates its panel or is answered in public. One that is refused gets a private note. */
function outcomeOf({ messageId }: Interaction, answer: Message | undefined): Outcome {
  if (!answer) return 'unanswered';
  const isNote = messageId !== undefined && answer.id !== messageId && isEphemeral(answer);
  return OUTCOMES.get(answer.content.split('\n')[0] ?? '') ?? (isNote ? 'refused' : 'acknowledged');
}
