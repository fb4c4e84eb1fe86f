/** From what was chosen to a duel's set-up. Whatever was left open is drawn by lot. */
import { petalContent } from '../../src/content/petal.ts';
import { isNamed } from '../../src/engine/names.ts';
import { pick, type Random, shuffled } from '../../src/engine/random.ts';
import type { Duellist, Ratings, Servant, Weapon } from '../../src/games/petal/content.ts';
import { LAST_DUEL } from '../../src/games/petal/ribbon.ts';
import type { Entry, Setup } from '../../src/games/petal/set-up.ts';
import { InputError } from '../../src/input-error.ts';
import type { Item } from '../../src/packs/section.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import { DOUBLE, type DuelOptions, optionsSchema } from './options.ts';

/** A duellist, as far as it is known. A ready-made one lends the rest. */
export interface Wish {
  npc: boolean;
  names?: Entry['names'];
  ratings?: Ratings;
  weapon?: Weapon;
  /** It takes all that it lacks from the other duellist. */
  isDouble?: boolean;
}

interface Occasion {
  duel: number;
  servant: Servant | undefined;
  hasStoryteller: boolean;
  /** Hidden powers stay out of it. */
  isPractice: boolean;
}

export function readyMade({ names, ratings, weapon }: Duellist): Required<Pick<Wish, 'names' | 'ratings' | 'weapon'>> {
  return { names, ratings, weapon: petalContent().weapons.find(({ id }) => id === weapon) as Weapon };
}

/** `wishes` has the challenger's first. */
export function setupOf(options: DuelOptions, wishes: [Wish, Wish], occasion: Occasion, random: Random): Setup {
  const { duel, hasStoryteller, isPractice, servant = pick(random, petalContent().servants) } = occasion;
  const isTaken = ({ weapon }: Duellist): boolean => wishes.some((wish) => wish.weapon?.id === weapon);
  const spare = shuffled(random, petalContent().duellists).filter((each) => !isTaken(each));
  const complete = (wish: Wish, lender: Omit<Entry, 'npc'>): Entry => {
    const { power, ...open } = wish.weapon ?? lender.weapon;
    const { npc, names = lender.names, ratings = lender.ratings } = wish;
    return { npc, names, ratings, weapon: isPractice ? open : { ...open, power } };
  };
  const first = complete(wishes[0], readyMade(spare[0] as Duellist));
  const second = complete(wishes[1], readyMade(spare[1] as Duellist));
  return {
    terms: {
      ...{ duel: Math.min(duel, LAST_DUEL), servant, hasStoryteller },
      ...{ attacks: options.attacks, successOn: options['success-on'] },
    },
    duellists: {
      challenger: wishes[0].isDouble ? complete(wishes[0], second) : first,
      defender: wishes[1].isDouble ? complete(wishes[1], first) : second,
    },
  };
}

/** For simulations: a player against an NPC, from our own content. */
export function makeSetup(asked: MatchOptions, random: Random): Setup {
  const options = optionsSchema.parse(asked);
  const { duellists, weapons, servants } = petalContent();
  const wishFor = (typed: string | undefined, npc: boolean): Wish => {
    const duellist = ours(duellists, typed);
    return { npc, ...(duellist && readyMade(duellist)) };
  };
  const weapon = ours(weapons, options.weapon);
  const player = { ...wishFor(options.duellist, false), ...(weapon && { weapon }) };
  const npc = options.npc === DOUBLE ? { npc: true, isDouble: true } : wishFor(options.npc, true);
  const servant = ours(servants, options.servant);
  const occasion = { duel: options.duel ?? 1, servant, hasStoryteller: false, isPractice: false };
  return setupOf(options, options['npc-challenges'] ? [npc, player] : [player, npc], occasion, random);
}

function ours<Kind extends Item>(items: readonly Kind[], typed: string | undefined): Kind | undefined {
  const found = items.find(({ id, names }) => id === typed || isNamed(names, typed ?? ''));
  if (found || typed === undefined) return found;
  throw new InputError(`"${typed}" is none of ${items.map(({ id }) => id).join(', ')}.`);
}
