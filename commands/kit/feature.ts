import type { JobKind } from '../../src/table/jobs.ts';
import type { Table } from '../../src/table/table.ts';
import type { AnyCommand } from './command.ts';
import type { Context } from './context.ts';
import type { PressHandler } from './control.ts';
import type { Message } from './message.ts';

/** What one part of the bot adds to the catalogue. */
export interface Feature {
  commands: AnyCommand[];
  presses: PressHandler[];
  cards?: Card[];
  tasks?: Task[];
}

/** A job that changes a table. It is run like a command in that channel, on behalf of nobody, at least once. */
export interface Task<Payload extends { channelId: string } = { channelId: string }> {
  kind: JobKind<Payload>;
  run(context: Context, payload: Payload): Promise<void>;
}

/** A public message that is drawn again, by a job, whenever `Table.showCard` says that its subject has changed. */
export interface Card {
  kind: string;
  /** A new `edition` is posted anew, and pings. With the same one, or none, the last message is edited. */
  draw(table: Table, id: number): Promise<{ message: Message; edition?: string } | undefined>;
}
