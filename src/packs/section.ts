/** What a game lets a GM's packs add, and how it reads what they have added. */
import type { z } from 'zod';
import type { Picture } from '../../renderers/picture.ts';
import type { Names } from '../engine/names.ts';
import type { Parsed } from '../files/problem.ts';
import type { Words } from '../text/words.ts';

export interface Item {
  id: string;
  names: Names;
}

/** One kind of content. It supplies the Fluent message `pack-section-KEY`, which counts `$count` of them. */
export interface Section<Kind extends Item = Item> {
  /** Its heading in a pack's file, such as `monsters`. */
  key: string;
  /**
   * What it has read, it reads again unchanged. A check of its own gives as its message the id of a Fluent message,
   * `pack-problem-KIND`, whose values are the issue's `params`, and `$value` for what was written.
   */
  schema: z.ZodType<Kind>;
  builtIn(): readonly Kind[];
  /** A commented YAML file under `content/` that holds this heading, for a GM to start from. */
  example: string;
  /** Shown before it is saved. */
  preview?(item: Kind, words: Words): Picture;
  /** A line about it, shown beside its preview or in place of one. */
  describe?(item: Kind, words: Words): string;
  /** How many a campaign's packs may hold between them, if not `PACK_LIMITS.ofOneKind`. */
  most?: number;
  /** An item that has the id or a name of one of ours takes its place. Without this, it is refused. */
  replacesOurs?: boolean;
  foreign?: ForeignFormat<Kind>;
}

/** Another program's file, which is a whole pack of one section. Its items may share names. */
export interface ForeignFormat<Kind extends Item> {
  recognises(bytes: Uint8Array): boolean;
  /** The `family` in which its problems are worded. */
  family: string;
  /** `report` is for the GM, and `value` for `longtable check pack`. */
  read(bytes: Uint8Array, words: Words): Promise<Parsed<{ items: Kind[]; report: string[]; value: object }>>;
}

/** The content at hand in one place: our own first, then that of the campaign's packs. */
export interface Shelf {
  all<Kind extends Item>(section: Section<Kind>): Promise<Kind[]>;
  /** For a section that may hold thousands: what there is, without loading it. */
  index(section: Section): Promise<Item[]>;
  /** Each once, in the shelf's order. Leaves out an id that nothing has. */
  withIds<Kind extends Item>(section: Section<Kind>, ids: readonly string[]): Promise<Kind[]>;
}
