import { z } from 'zod';
import type { Words } from '../../src/text/words.ts';
import { Control, discordId, wholeNumber } from '../kit/control.ts';
import type { Button } from '../kit/message.ts';

/** The number of waits to pass over, for a later page. */
export const INBOX = new Control('inbox', z.tuple([wholeNumber.optional()]));
export const BACK = new Control('back', z.tuple([]));
/** A setting, and for a button the value that it sets. */
export const SETTING = new Control('setting', z.tuple([z.string(), z.string().optional()]));

/** What to do about those who are late in a channel. It may be pressed in the GM's channel. */
export const LATE = new Control('late', z.tuple([z.enum(['skip', 'wait', 'forfeit']), discordId]));
/** What to do about a campaign's player who keeps missing deadlines. As a menu, it asks who takes over. */
export const MISSING = new Control('missing', z.tuple([z.enum(['away', 'lend', 'replace']), wholeNumber, discordId]));
/** Confirms the loan that the GM was last warned about, which it names. */
export const LEND_ANYWAY = new Control('lend-anyway', z.tuple([wholeNumber]));

export function inboxButton(words: Words): Button {
  return { id: INBOX.id(undefined), label: words.text('inbox-button') };
}
