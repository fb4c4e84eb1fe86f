/** Those at the edge of the duel, and the window in which they act (P8). */
import type { ActionOf, Interaction } from './actions.ts';
import { type Board, type Bystander, inEveryLanguage } from './board.ts';
import { announce, confide, type Draft } from './draft.ts';
import { awaitRuling, change } from './effects.ts';
import { costOfInteraction, INTERACTION_DICE, whyNever, whyNotInteract } from './interactions.ts';
import { type Objection, refusal } from './refusals.ts';

export const SEGMENTS_A_FIRING = 3;
const MOST_BYSTANDERS = 8;

export function join(draft: Draft, seat: string, name: string): Objection {
  const { state } = draft;
  if (state.bystanders.some((each) => each.seat === seat)) return refusal('already-here', {});
  if (state.bystanders.length === MOST_BYSTANDERS) return refusal('edge-full', { most: MOST_BYSTANDERS });
  state.bystanders = [...state.bystanders, { seat, name, resting: false }];
  announce(draft, { type: 'joined', name });
  return undefined;
}

/** Those for whom the duel waits. */
export function undecided({ window, bystanders }: Board): Bystander[] {
  return window ? bystanders.filter(({ seat, resting }) => !resting && !window.passed.includes(seat)) : [];
}

export function actAtTheEdge(
  draft: Draft,
  bystander: Bystander,
  action: ActionOf<'interact' | 'queue' | 'pass' | 'rest'>,
): Objection {
  switch (action.type) {
    case 'interact':
      return whyNotInteract(draft.state, action.interaction) ?? interact(draft, bystander, action.interaction);
    case 'queue':
      return queue(draft, bystander, action.interaction);
    case 'pass':
      return pass(draft, bystander);
    case 'rest':
      return rest(draft, bystander, action.resting);
  }
}

/** Opens the window, or adds to the one that is open. A queued interaction is its bystander's whole answer. */
export function openWindow(draft: Draft, firings: number): void {
  const { state } = draft;
  const queuers = state.bystanders.filter(({ seat }) => state.queued[seat]);
  if (queuers.length === 0 && state.bystanders.every(({ resting }) => resting)) return;
  const segments = (state.window?.segments ?? 0) + firings * SEGMENTS_A_FIRING;
  state.window = { opened: state.fired, segments, passed: queuers.map(({ seat }) => seat) };
  announce(draft, { type: 'window-opened', segments });
  for (const bystander of queuers) playQueued(draft, bystander);
}

export function closeWindowIfDone({ state }: Draft): void {
  if (state.window?.segments === 0 || undecided(state).length === 0) state.window = null;
}

/** One that cannot be had now stays for the next window, unless it never could. */
function playQueued(draft: Draft, bystander: Bystander): void {
  const { state } = draft;
  const interaction = state.queued[bystander.seat] as Interaction;
  if (whyNever(state, interaction)) queue(draft, bystander, null);
  if (whyNotInteract(state, interaction)) return;
  state.queued = without(state.queued, bystander.seat);
  interact(draft, bystander, interaction);
}

function interact(draft: Draft, { name }: Bystander, interaction: Interaction): undefined {
  const { state } = draft;
  state.window &&= { ...state.window, segments: state.window.segments - costOfInteraction(interaction) };
  announce(draft, { type: 'interacted', name, interaction });
  if (interaction.kind === 'told') {
    awaitRuling(draft, inEveryLanguage(name), inEveryLanguage(interaction.text));
  } else if (interaction.kind === 'reach-out') {
    state.reachedOut = true;
    change(draft, interaction.side, 'boxes', interaction.boxes);
  } else {
    change(draft, interaction.side, 'dice', INTERACTION_DICE[interaction.kind]);
  }
}

function queue(draft: Draft, { seat, name }: Bystander, interaction: Interaction | null): Objection {
  const { state } = draft;
  const objection = interaction ? whyNever(state, interaction) : undefined;
  if (objection) return objection;
  state.queued = interaction ? { ...state.queued, [seat]: interaction } : without(state.queued, seat);
  confide(draft, seat, { type: 'queued', name, interaction });
  return undefined;
}

function pass(draft: Draft, bystander: Bystander): Objection {
  const { state } = draft;
  if (!state.window) return refusal('no-window', {});
  if (!undecided(state).includes(bystander)) return refusal('already-passed', {});
  state.window = { ...state.window, passed: [...state.window.passed, bystander.seat] };
  announce(draft, { type: 'passed', name: bystander.name });
  return undefined;
}

function rest(draft: Draft, bystander: Bystander, resting: boolean): Objection {
  const { state } = draft;
  if (bystander.resting === resting) return refusal(resting ? 'already-passed' : 'already-here', {});
  state.bystanders = state.bystanders.map((each) => (each === bystander ? { ...each, resting } : each));
  announce(draft, { type: 'rested', name: bystander.name, resting });
  return undefined;
}

function without(queued: Record<string, Interaction>, seat: string): Record<string, Interaction> {
  return Object.fromEntries(Object.entries(queued).filter(([other]) => other !== seat));
}
