/** What happens in a battle, in the order in which it happens. `life` is always what is left afterwards. */
import type { Moment } from './content.ts';
import type { Place, Side, Target } from './places.ts';
import type { Change, Condition, KiumbiResult, Who } from './view.ts';

/** Why a pendant's card went back to the deck (K28). */
export type Fizzle = 'no-portal' | 'no-control' | 'no-target';

/** The effects that stay on a kiumbi. */
export type Enchantment = 'heal' | 'boost-attack' | 'boost-life' | 'weaken' | 'sleep' | 'imprison' | 'wake';

type TurnEvent =
  /** `rolls` is empty in a solo battle, and its last pair decided. */
  | { type: 'started'; starter: Side; rolls: Record<Side, number>[] }
  /** The hero has its three opening cards. The picks before the third have no public event. */
  | { type: 'ready'; side: Side }
  | { type: 'round'; round: number; attacker: Side }
  /** Both heroes got one. */
  | { type: 'pendants-given' }
  | { type: 'covered'; side: Side; at: Place }
  | { type: 'summoned'; who: Who; life: number; attack: number; awake: boolean }
  | { type: 'cast'; side: Side; card: string; target: Target | Who | null }
  | { type: 'loaded'; side: Side }
  /** There may be none. */
  | { type: 'attacked'; side: Side; attackers: Who[] }
  | { type: 'woke'; side: Side; kiumbi: Who[] }
  | { type: 'blocked'; blocker: Who; attacker: Who }
  /** The defender named no blocker at all, by choice or for want of one. */
  | { type: 'undefended'; side: Side; byChoice: boolean }
  | { type: 'refilled'; mana: Record<Side, number> }
  | { type: 'drew'; side: Side; count: number }
  /** `forced`: the hero had to draw again before it was asked (K24). */
  | { type: 'returned'; side: Side; count: number; forced: boolean }
  | { type: 'ended'; result: KiumbiResult };

/** Each of the first three is followed by what it did: `summoned` or `cast` for a pendant, effects for the others. */
type EffectEvent =
  | { type: 'pendant-fired'; side: Side }
  | { type: 'power-acted'; who: Who; when: Moment }
  | { type: 'portal-acted'; who: Who }
  /** Its card is not shown. */
  | { type: 'pendant-fizzled'; side: Side }
  | { type: 'hurt'; who: Who; amount: number; life: number }
  | { type: 'enchanted'; who: Who; effect: Enchantment; amount: number }
  /** An attacker or a blocker was put to sleep or imprisoned, and is out of this fight. */
  | { type: 'withdrew'; who: Who }
  | { type: 'hero-hurt'; side: Side; amount: number; life: number }
  /** `amount` may be 0. */
  | { type: 'hero-healed'; side: Side; amount: number; life: number }
  /** Followed by `hero-healed`. */
  | { type: 'reaped'; side: Side; dead: number }
  | { type: 'mana-gained'; side: Side; amount: number; mana: number }
  | { type: 'mana-burnt'; side: Side; excess: number; die: 4 | 8; amount: number; life: number }
  | { type: 'revealed'; side: Side; places: Place[] };

type FightEvent =
  /** Only if someone attacks. Portals act at the end of every turn, fight or no fight. */
  | { type: 'fight' }
  /** These two give the change, and the figures that it leads to (K18, K19). */
  | { type: 'portal-changed'; who: Who; change: Change; life: number; attack: number }
  | { type: 'boosted'; who: Who; change: Change; life: number; attack: number }
  /** `life` is the defending hero's. */
  | { type: 'struck-hero'; who: Who; amount: number; life: number }
  /** Only against the `first` blocker does the attacker deal anything (K21). Armour is already taken off. */
  | {
      type: 'clashed';
      attacker: Who;
      blocker: Who;
      first: boolean;
      dealt: number;
      taken: number;
      attackerLife: number;
      blockerLife: number;
    }
  | { type: 'healed'; who: Who; amount: number; life: number }
  /** `by` is the kiumbi that gets the experience. `venom`: the wound alone would not have killed it. */
  | { type: 'died'; who: Who; by: Who | null; venom: boolean };

/** Told to `side` alone. */
type SecretEvent =
  | { type: 'you-picked'; side: Side; cards: string[] }
  | { type: 'you-drew'; side: Side; cards: string[] }
  | { type: 'you-returned'; side: Side; cards: string[] }
  | { type: 'you-covered'; side: Side; at: Place; card: string }
  /** By standing on it, or by magic. */
  | { type: 'you-learnt'; side: Side; at: Place; property: string }
  | { type: 'you-got-pendant'; side: Side; condition: Condition }
  | { type: 'you-loaded'; side: Side; condition: Condition; card: string }
  | { type: 'your-pendant-went'; side: Side; condition: Condition; card: string; fizzle: Fizzle | null };

export type Event = TurnEvent | EffectEvent | FightEvent | SecretEvent;
