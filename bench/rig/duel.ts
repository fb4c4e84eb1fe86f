/** Two people who play random Capsule Monsters matches in a channel, by commands. */
import { capsuleContent } from '../../src/content/capsule.ts';
import { seated } from '../../src/engine/game.ts';
import { pick } from '../../src/engine/random.ts';
import { Stream } from '../../src/engine/stream.ts';
import type { Action } from '../../src/games/capsule/actions.ts';
import { fateOfMove } from '../../src/games/capsule/forecast.ts';
import { capsule } from '../../src/games/capsule/game.ts';
import { pieceAt } from '../../src/games/capsule/pieces.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import type { View } from '../../src/games/capsule/view.ts';
import type { Options } from '../../src/sandbox/people/command-line.ts';
import type { Answer, Person } from '../../src/sandbox/people/person.ts';
import type { Channel } from '../../src/sandbox/world/data.ts';
import { Transaction } from '../../src/store/transaction.ts';
import { Match } from '../../src/table/match.ts';
import { Table } from '../../src/table/table.ts';
import { type Bot, hasPicture, requireAnswer, type Timed } from './bot.ts';

export interface Order {
  player: string;
  command: string;
  options: Options;
  /** What its player sees before giving it. */
  view: View;
}

export class Duel {
  readonly channel: Channel;
  readonly #players: [Person, Person];
  readonly #random: Stream;
  #matches: number;

  /** Its number chooses its channel, its players and its first map. */
  constructor(
    private readonly bot: Bot,
    number: number,
  ) {
    const { chat } = bot.sandbox;
    this.channel = chat.channel(`duel-${number}`);
    this.#players = [chat.person(`ann${number}`), chat.person(`bob${number}`)];
    this.#random = new Stream(this.channel.name);
    this.#matches = number;
  }

  /** Starts a match first, on the next map, if none is being played. */
  async nextOrder(): Promise<Order> {
    const match = await this.match();
    const [seat] = match?.awaited ?? [];
    if (!match || !seat) return this.#challenge().then(() => this.nextOrder());
    const view = match.view(seated(seat));
    const player = match.place(seat).player.name;
    if (view.phase === 'setup') return this.#deploy(player).then(() => this.nextOrder());
    const choices = match.legalActions(seat).filter((action) => !needsConfirming(view, action));
    return { player, view, ...commandFor(pick(this.#random, choices)) };
  }

  /** Until the player has their panel. */
  give({ player, command, options }: Order): Promise<Timed> {
    return this.bot.time(this.bot.sandbox.chat.person(player), this.channel, command, options);
  }

  /** Until the channel has its new board too. */
  async giveAndWatch(order: Order): Promise<{ panelMs: number; bothMs: number }> {
    const [timed, shownAt] = await Promise.all([this.give(order), this.bot.nextPublicPicture(this.channel)]);
    const { ms, sentAt } = requireAnswer(timed, hasPicture);
    return { panelMs: ms, bothMs: Math.max(ms, shownAt - sentAt) };
  }

  async play(actions: number): Promise<void> {
    for (let played = 0; played < actions; played++) await this.giveAndWatch(await this.nextOrder());
  }

  /** Plays on until the next order is a move. */
  async nextMove(): Promise<Order> {
    for (;;) {
      const order = await this.nextOrder();
      if (order.command === 'capsule move') return order;
      await this.giveAndWatch(order);
    }
  }

  async match(): Promise<Match<CapsuleTypes> | undefined> {
    const reading = new Transaction(this.bot.database.store, this.bot.sandbox.chat.home.id);
    const table = await Table.load(reading, this.channel.id, Date.now());
    if (table.matchId === undefined) return undefined;
    return (await Match.load(table, table.matchId, () => capsule)) as Match<CapsuleTypes>;
  }

  async #challenge(): Promise<void> {
    const [challenger, opponent] = this.#players;
    const { maps } = capsuleContent();
    const map = maps[this.#matches++ % maps.length]?.id ?? '';
    await this.#press(opponent, await challenger.run(this.channel, 'capsule start', { map }), 'Accept');
  }

  async #deploy(name: string): Promise<void> {
    const player = this.bot.sandbox.chat.person(name);
    await this.#press(player, await player.run(this.channel, 'play'), 'Suggested team');
  }

  /** After a late answer there is nothing to press, and the step is simply taken again. */
  async #press(player: Person, { message }: Answer, label: string): Promise<void> {
    if (!message || message.thinking) return;
    await Promise.all([this.bot.nextPublicPicture(this.channel), player.press(message, label)]);
  }
}

function needsConfirming(view: View, action: Action): boolean {
  const piece = action.type === 'move' ? pieceAt(view, action.from) : undefined;
  if (action.type !== 'move' || !piece || piece.kind === 'capsule') return false;
  return fateOfMove(view, piece, action.to)?.destroyed === true;
}

function commandFor(action: Action): Pick<Order, 'command' | 'options'> {
  const command = `capsule ${action.type}`;
  if (action.type === 'summon') return { command, options: { piece: action.at } };
  if (action.type === 'move') return { command, options: { piece: action.from, to: action.to } };
  return { command, options: 'target' in action ? { piece: action.from, target: action.target } : {} };
}
