import type { Language } from '../../src/engine/names.ts';
import type { Seeds } from '../../src/seeds.ts';
import type { Player } from '../../src/table/schemas.ts';
import type { Table } from '../../src/table/table.ts';
import type { Words } from '../../src/text/words.ts';
import type { Permission } from './permissions.ts';

/**
 * Who is asking, and where. A handler runs inside a transaction, and is run again if someone else commits first, so
 * it changes nothing except through the table.
 */
export interface Context {
  user: Player;
  /** In the user's own language, for private replies. */
  words: Words;
  serverLanguage: Language;
  /** What the bot needs in this channel and lacks. */
  missingPermissions: Permission[];
  seeds: Seeds;
  table(): Promise<Table>;
}
