/** The ids of Force of Will's controls outside a match's panel. */
import { z } from 'zod';
import { Control } from '../kit/control.ts';

/** A menu of cards, by their ids. */
export const READ_CARD = new Control('will-card', z.tuple([]));

const DECK_VERBS = ['list', 'show', 'read', 'choose', 'delete', 'delete-sure', 'add', 'import'] as const;
/** A deck is one of the presser's own, or a starter deck. A menu's choice stands in for it. */
export const DECK = new Control('will-deck', z.tuple([z.enum(DECK_VERBS), z.string().optional()]));
