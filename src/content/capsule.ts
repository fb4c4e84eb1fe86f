import { z } from 'zod';
import { type CapsuleMap, type Monster, mapSchema, rosterSchema } from '../games/capsule/content.ts';
import { readBuiltIn } from './built-in.ts';

export interface CapsuleContent {
  monsters: Monster[];
  maps: CapsuleMap[];
}

let content: CapsuleContent | undefined;

/** The monsters and maps that come with the bot, read once. */
export function capsuleContent(): CapsuleContent {
  content ??= {
    monsters: readBuiltIn('capsule/monsters.yaml', rosterSchema),
    maps: readBuiltIn('capsule/maps.yaml', z.array(mapSchema)),
  };
  return content;
}
