import { z } from 'zod';
import { Control, wholeNumber } from '../kit/control.ts';

/** A campaign's id, and a pack's. */
const pack = [wholeNumber, wholeNumber] as const;

/** Shows the item at a position in a pack, saved or not. Without a position, it is the menu of its items. */
export const VIEW_PACK = new Control('pack-view', z.tuple([...pack, wholeNumber.optional()]));
export const SAVE_PACK = new Control('pack-save', z.tuple(pack));
export const CANCEL_PACK = new Control('pack-cancel', z.tuple(pack));
export const REMOVE_PACK = new Control('pack-remove', z.tuple([...pack, z.enum(['ask', 'sure'])]));
/** The menu of a campaign's packs. */
export const PICK_PACK = new Control('pack-pick', z.tuple([wholeNumber, z.enum(['view', 'remove'])]));
