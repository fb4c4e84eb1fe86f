/** A weapon's hidden power (P2, P3). */
import type { Side } from './board.ts';
import { announce, type Draft } from './draft.ts';
import { applyEffects } from './effects.ts';
import { type Objection, refusal } from './refusals.ts';

/** So many failed rolls running are the Storyteller's cue. */
export const DESPERATE = 3;

export function reveal(draft: Draft, side: Side, text?: string): Objection {
  const { fighters, secrets } = draft.state;
  const { power } = secrets[side];
  if (!power) return refusal('already-revealed', { side });
  secrets[side].power = null;
  fighters[side].revealed = power;
  announce(draft, { type: 'revealed', side, power, text });
  applyEffects(draft, side, power.help);
  announce(draft, { type: 'price' });
  const told = draft.events.length;
  applyEffects(draft, side, power.price);
  if (draft.events.length === told) draft.events.pop();
  return undefined;
}

/** With no Storyteller to take the cue, the weapon takes it. */
export function revealIfDesperate(draft: Draft, side: Side): void {
  const { terms, fighters, result } = draft.state;
  if (!terms.hasStoryteller && !result && fighters[side].failuresRunning >= DESPERATE) reveal(draft, side);
}
