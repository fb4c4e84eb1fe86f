import { z } from 'zod';
import {
  type Duellist,
  duellistSchema,
  type Servant,
  servantSchema,
  type Weapon,
  weaponSchema,
} from '../games/petal/content.ts';
import { readBuiltIn } from './built-in.ts';

interface PetalContent {
  weapons: Weapon[];
  servants: Servant[];
  duellists: Duellist[];
}

let content: PetalContent | undefined;

/** The weapons, servants and ready-made duellists that come with the bot, read once. */
export function petalContent(): PetalContent {
  content ??= {
    weapons: readBuiltIn('petal/weapons.yaml', z.array(weaponSchema)),
    servants: readBuiltIn('petal/servants.yaml', z.array(servantSchema)),
    duellists: readBuiltIn('petal/duellists.yaml', z.array(duellistSchema)),
  };
  return content;
}
