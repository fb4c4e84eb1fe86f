import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';

export type Permission = 'view-channel' | 'send-messages' | 'send-in-threads' | 'attach-files' | 'embed-links';

export function lackingPermissions(missing: readonly Permission[], words: Words): Markup {
  const permissions = words.list(missing.map((permission) => words.text(`permission-${permission}`)));
  return words.markup('permissions-lacking', { permissions });
}
