/** These say only where to read on. What may be read there is decided again at each press. */
import { z } from 'zod';
import { Control, wholeNumber } from '../kit/control.ts';

export const FORMATS = ['html', 'markdown'] as const;

const sceneId = wholeNumber;
const entry = wholeNumber;
const time = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

/** When the user had last acted, then a scene (0 for this channel), an entry, and a row of that entry. */
export const RECAP_MORE = new Control('recap', z.tuple([time, sceneId, entry, wholeNumber]));
export const RECAP_LATEST = new Control('recap-latest', z.tuple([]));

/** The format, the campaign, whether it is wanted whole and the part's number; then that part's bookmark. */
export const EXPORT_PART = new Control(
  'export',
  z.tuple([z.enum(FORMATS), wholeNumber, z.enum(['campaign', 'scene']), wholeNumber, sceneId, entry, entry]),
);
