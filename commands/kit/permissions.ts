import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';

export type Permission = 'view-channel' | 'send-messages' | 'send-in-threads' | 'attach-files' | 'embed-links';

export function permissionNames(permissions: readonly Permission[], words: Words): string {
  return words.list(permissions.map((permission) => words.text(`permission-${permission}`)));
}

export function lackingPermissions(missing: readonly Permission[], words: Words): Markup {
  return words.markup('permissions-lacking', { permissions: permissionNames(missing, words) });
}
