import { z } from 'zod';
import { Control, discordId, wholeNumber } from '../kit/control.ts';

const postId = wholeNumber;

/** Stands for the character in the id of a post that has none: the narrator's, or a player's own. */
export const NO_CHARACTER = 0;

/** The editor: who speaks, and the returned post that it was filled with, if any. */
export const SAY = new Control('say', z.tuple([wholeNumber, discordId.optional(), postId.optional()]));
export const EDIT_POST = new Control('edit-post', z.tuple([postId]));
export const RETURNED = new Control('returned', z.tuple([z.enum(['show', 'rewrite', 'discard']), discordId, postId]));
export const SHOW_WHISPER = new Control('whisper', z.tuple([postId]));
/** The menu of a user's prefixes in a campaign. */
export const DROP_PREFIX = new Control('drop-prefix', z.tuple([wholeNumber]));
