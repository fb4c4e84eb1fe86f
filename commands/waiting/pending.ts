/** What reminders, deadlines, absences and the GM's tools need from anything that waits on people. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Concession } from '../../src/table/match.ts';
import type { Player } from '../../src/table/schemas.ts';
import type { Table } from '../../src/table/table.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { DeadlineChoice, Terms } from '../../src/waiting/countdown.ts';
import type { Context } from '../kit/context.ts';
import type { Message, Reply } from '../kit/message.ts';

/** Someone who is awaited. One user may be, for several characters. */
export interface Awaitee {
  userId: string;
  /** The character's, or else the player's. */
  name: string;
  characterId?: number;
  /** At a game in which they have no side. They never forfeit it, and it does not wait for them to come back. */
  isGuest?: boolean;
  /** Takes the harmless action, where there is one. What it does is the bot's doing, and nobody's action. */
  pass?(): Promise<{ newRound: boolean } | undefined>;
}

/** One subject at one table. */
export interface Pending extends Pick<Terms, 'label' | 'language' | 'paceHours'> {
  table: Table;
  subject: string;
  campaign: Campaign | undefined;
  deadline: DeadlineChoice;
  /** Those who may rule on it. A GM who plays in a game is not one of them. */
  gmIds: string[];
  /** Those who take part, but for its GMs. */
  playerIds: string[];
  /** For a player who is away: stop their clock, pass for them, or pass as long as some other player is there. */
  whenAway: 'stop' | 'pass' | 'pass-in-company';
  /** Whether its own message pings a player who takes over a place in it. */
  callsNewcomers?: boolean;

  /** As things stand now. */
  awaited(): Awaitee[];
  forfeit?(userId: string, reason?: Concession): Promise<void>;
  /** For `/gm skip`, where the rules have a ruling of their own for that. With nobody named, it skips all. */
  skip?(named: Awaitee | undefined): Promise<Reply>;
  /** Gives away a user's places in it, or one character's. A place in a scene's cast goes with the scene instead. */
  handOver?(fromId: string, to: Player, characterId?: number): Promise<void>;
  /** What `/play` shows to the user, if it awaits them. */
  open(): Promise<Message | undefined>;
  /** For the GM's screen. */
  summary(): Promise<Markup>;
}

/** Finds a subject, which is `KIND` or `KIND/ID`. Undefined if it is over. */
export type WaitKind = (context: Context, table: Table, id: number) => Promise<PendingOfKind | undefined>;
export type PendingOfKind = Omit<Pending, 'table' | 'subject'>;

/** What a campaign settles for everything that it runs. */
export function termsOfCampaign(
  campaign: Campaign,
): Pick<Pending, 'campaign' | 'language' | 'paceHours' | 'deadline' | 'gmIds'> {
  const { language, paceHours, deadline, gms } = campaign;
  return { campaign, language, paceHours, deadline, gmIds: gms.map(({ userId }) => userId) };
}

export function awaitedAs(pending: Pending, userId: string): Awaitee[] {
  return pending.awaited().filter((awaitee) => awaitee.userId === userId);
}

export function awaitedUsers(pending: Pending): string[] {
  return [...new Set(pending.awaited().map(({ userId }) => userId))];
}

/** Takes the harmless action once for each of these that is still awaited when its turn comes. */
export async function passAll(pending: Pending, awaitees: readonly Awaitee[]): Promise<void> {
  for (const { userId, characterId } of awaitees) {
    const passed = await awaitedAs(pending, userId)
      .find((awaitee) => awaitee.characterId === characterId)
      ?.pass?.();
    if (passed?.newRound) return;
  }
}
