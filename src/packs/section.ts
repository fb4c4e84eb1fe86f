/** What a game lets a GM's packs add, and how it reads what they have added. */
import type { z } from 'zod';
import type { Picture } from '../../renderers/picture.ts';
import type { Names } from '../engine/names.ts';
import type { Parsed, Problem } from '../files/problem.ts';
import type { Words } from '../text/words.ts';

export interface Item {
  id: string;
  names: Names;
}

/** What is known of an item without loading it. */
export interface Entry extends Item {
  alias?: Names;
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
  /** A second name by which it is looked up, such as that of a card's other face. */
  aliasOf?(item: Kind): Names | undefined;
  /** How many a campaign's packs may hold between them, if not `PACK_LIMITS.ofOneKind`. */
  most?: number;
  /** An item that has the id or a name of one of ours takes its place. Without this, it is refused. */
  replacesOurs?: boolean;
  /** Sections that give the same one share their ids and names, as the kinds of card in one deck do. */
  namespace?: string;
  /**
   * Checks what an item refers to. The shelf holds our own content and the item's pack alone, so that no pack ever
   * depends on another.
   */
  vet?(item: Kind, shelf: Shelf): Promise<Flaw[]>;
  foreign?: ForeignFormat<Kind>;
}

/** Its text is `pack-problem-KIND`. The path leads from the item to what is wrong, whose text is `$value`. */
export interface Flaw {
  kind: string;
  path: (string | number)[];
  values?: Problem['values'];
}

/** Another program's file, which is a whole pack of one section. Its items may share names. */
export interface ForeignFormat<Kind extends Item> {
  recognises(bytes: Uint8Array): boolean;
  /** The `family` in which its problems are worded. */
  family: string;
  read(bytes: Uint8Array, words: Words): Promise<Parsed<Adopted<Kind>>>;
}

export interface Adopted<Kind extends Item = Item> {
  items: Kind[];
  /** For the GM, in plain text. */
  report: string[];
  /** For `longtable check pack`. */
  value: object;
}

/** The content at hand in one place: our own first, then that of the campaign's packs. */
export interface Shelf {
  all<Kind extends Item>(section: Section<Kind>): Promise<Kind[]>;
  /** For a section that may hold thousands: what there is, without loading it. */
  index(section: Section): Promise<Entry[]>;
  /** Each once, in the shelf's order. Leaves out an id that nothing has. */
  withIds<Kind extends Item>(section: Section<Kind>, ids: readonly string[]): Promise<Kind[]>;
}
