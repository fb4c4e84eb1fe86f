/** Resolving a chase item, one instruction after another (W16, W17). */
import { remembered } from '../limits.ts';
import type { Item } from '../parts.ts';
import { permanent, textAt } from '../pieces.ts';
import { billFor, cardsToPay, pay, unpayable } from '../playing/costs.ts';
import { holds } from '../reading/conditions.ts';
import { scopeOf } from '../reading/layers.ts';
import { type Instruction, programOf } from '../reading/programs.ts';
import { isYes, NO, type Run, YES } from '../run.ts';
import { cardOf } from '../view.ts';
import { type Effect, takesFromHand } from '../vocabulary/effects.ts';
import { type Answer, choose, playerFor, stillTargeted, subjectOf } from './choosing.ts';
import { flipRuler } from './deeds.ts';
import { moveCards } from './moves.ts';
import { actOn } from './on-cards.ts';
import { actFor, putAsideAway, takeFromAside } from './on-players.ts';

/** Goes on to the next instruction, or to its `skipTo`, or waits for an answer. */
type Outcome = 'next' | 'skip' | 'wait';

/** Carries on with `state.resolving` until it is over, or has asked a question. */
export function resolve(run: Run, given?: Answer): void {
  const { state } = run;
  const item = { ...(state.resolving as Item) };
  state.resolving = item;
  const { instructions } = programOf(state, item);
  let answer = given;
  for (let next = instructions[item.at]; next && next.op !== 'stop'; next = instructions[item.at]) {
    if (run.isOverrun) return;
    const outcome = carryOut(run, item, next, answer);
    if (outcome === 'wait') return;
    item.at = outcome === 'skip' ? next.skipTo : item.at + 1;
    answer = undefined;
  }
  finish(run, item);
  state.resolving = null;
}

function carryOut(run: Run, item: Item, instruction: Instruction, answer: Answer): Outcome {
  const { state } = run;
  const { op, effect, index, subject, who } = instruction;
  const unless = (isOver: boolean): Outcome => (isOver ? 'next' : 'wait');
  if (op === 'jump') return 'skip';
  if (op === 'mode') return item.modes.includes(index) ? 'next' : 'skip';
  if (op === 'aim') {
    item.player = stillTargeted(run, item, index).find((each) => typeof each === 'string') ?? null;
    return 'next';
  }
  if (effect.do === 'later') {
    state.delayed = remembered(state.delayed, {
      ...item,
      what: item.what === 'card' ? 'later' : item.what,
      remnant: false,
      at: item.at + 1,
    });
    return 'skip';
  }
  if (effect.do === 'if') return holds(scopeOf(state, item), effect.if) ? 'next' : 'skip';
  if (effect.do === 'may') return offer(run, item, instruction, effect, answer);
  if (effect.do === 'look' && op !== 'effect') {
    return unless((op === 'take' ? takeFromAside : putAsideAway)(run, item, effect, answer));
  }
  if (subject === null) {
    const seat = playerFor(state, item, who);
    return unless(!seat || actFor(run, item, effect, seat, answer));
  }

  const chosen = subjectOf(run, item, instruction, answer);
  if (!chosen) return 'wait';
  const moved = op === 'hold' ? undefined : actOn(run, item, effect, chosen);
  item.done = (moved ?? chosen.targets).length > 0;
  // One card that could not be moved, such as an Eternal one, is still "it". Of `all`, only those that were are.
  const isGroup = typeof subject === 'object' && ('all' in subject || 'top' in subject);
  if (typeof subject === 'object' || subject === 'it' || op === 'hold' || moved) {
    item.it = moved && (item.done || isGroup) ? moved : chosen.targets;
  }
  if (index >= 0) item.player = chosen.targets.find((each) => typeof each === 'string') ?? item.player;
  return 'next';
}

/** `may` asks, and `pay` takes the cost from a player who said yes. */
function offer(
  run: Run,
  item: Item,
  { op, who }: Instruction,
  effect: Extract<Effect, { do: 'may' }>,
  answer: Answer,
): Outcome {
  const { state } = run;
  const seat = playerFor(state, item, who);
  if (!seat) return 'skip';
  const bill = billFor({ ...item, seat }, effect.cost ? [effect.cost] : []);
  if (op === 'pay') {
    const cards = choose(run, { seat, kind: 'cost', ...cardsToPay(state, bill) }, answer);
    if (!cards) return 'wait';
    const paid = pay(run, bill, cards);
    if (paid.will.length > 0) run.tell({ type: 'paid', seat, will: paid.will });
    if (cards.length > 0) item.it = paid.cards;
    return 'next';
  }

  if (answer) {
    item.done = isYes(answer);
    run.tell({ type: 'answered', seat, source: run.named(item.source), yes: item.done });
    if (who === 'active' || who === 'inactive') item.player = seat;
    return item.done ? 'next' : 'skip';
  }
  const isSecret = takesFromHand(effect.cost);
  run.blind ||= isSecret;
  const canPay = !unpayable(state, bill);
  item.done = false;
  if (!canPay && !(isSecret && state.responses === 'discreet' && state[seat].hand.length > 0)) return 'skip';
  run.ask(seat, 'may', canPay ? [YES, NO] : [NO], 1);
  return 'wait';
}

function finish(run: Run, item: Item): void {
  const { state } = run;
  const inChase = state.chase.find(({ id }) => id === item.id);
  if (!inChase) return;
  if (inChase.what === 'card') {
    settleCard(run, item);
    return;
  }
  state.chase = state.chase.filter((each) => each !== inChase);
  const ruler = item.what === 'judgment' ? permanent(state, item.source.id) : undefined;
  if (!ruler || ruler.flipped) return;
  run.changeCard(ruler.id, { x: item.x });
  flipRuler(run, ruler, true);
}

function settleCard(run: Run, item: Item): void {
  const { state } = run;
  const { source, seat, x, awakened } = item;
  const { addTo } = cardOf(state, source.card);
  const host = addTo && permanent(state, stillTargeted(run, item, 0)[0] ?? null);
  if (textAt(state, source).face.type === 'chant' || (addTo && !host)) {
    moveCards(run, [source], { to: 'graveyard', cause: null });
    return;
  }
  const before = run.events.length;
  const [id] = moveCards(run, [source], {
    to: 'field',
    cause: null,
    entry: { seat, x, awakened, host: host?.id ?? null },
  });
  const counters = run.events.splice(before);
  run.tell({ type: 'entered', card: run.named({ ...source, id: id as number }), host: host ? run.named(host) : null });
  run.events.push(...counters);
}
