import { z } from 'zod';
import { Control, wholeNumber } from '../kit/control.ts';

const sceneId = wholeNumber;

/** Names the round, so that a late press cannot pass the next one. */
export const DONE = new Control('done', z.tuple([sceneId, wholeNumber]));
export const CAST = new Control('cast', z.tuple([sceneId, z.enum(['add', 'remove'])]));
