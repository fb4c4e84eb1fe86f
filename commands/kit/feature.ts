import type { Table } from '../../src/table/table.ts';
import type { AnyCommand } from './command.ts';
import type { PressHandler } from './control.ts';
import type { Message } from './message.ts';

/** What one part of the bot adds to the catalogue. */
export interface Feature {
  commands: AnyCommand[];
  presses: PressHandler[];
  cards?: Card[];
}

/** A public message that is drawn again, by a job, whenever `Table.showCard` says that its subject has changed. */
export interface Card {
  kind: string;
  /** A new `edition` is posted anew, and pings. Otherwise the last message is edited. */
  draw(table: Table, id: number): Promise<{ message: Message; edition: number } | undefined>;
}
