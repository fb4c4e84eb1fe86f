/** From the choices for a play or a trigger to its place on the chase (W16, W19). */
import type { Answer } from '../effects/choosing.ts';
import { countUse, fire } from '../effects/triggers.ts';
import { alert, keepPriority } from '../flow/asking.ts';
import { type Announcement, type Item, type Option, opponentOf, type Piece, type Target } from '../parts.ts';
import { find, plain, textAt } from '../pieces.ts';
import { countOf } from '../reading/filters.ts';
import { scopeOf } from '../reading/layers.ts';
import { programOf } from '../reading/programs.ts';
import { candidates, fewestFor, isNeeded, openModes } from '../reading/targets.ts';
import { cardOptions, chosenCards, isYes, NO, type Run, YES } from '../run.ts';
import type { State } from '../state.ts';
import { cardOf } from '../view.ts';
import type { WillKind } from '../vocabulary/terms.ts';
import { billOf, cardsToPay, pay } from './costs.ts';
import { canAimItem, itemObjection, possibleXs } from './permissions.ts';

interface Question {
  options: Option[];
  min: number;
  max: number;
}

const NOTHING: Question = { options: [], min: 0, max: 0 };
const numbers = (values: number[]): Option[] => values.map((value) => ({ is: 'number', value }));

export function startPlay(run: Run, item: Item, only: number[] | undefined): void {
  run.state.announcing = { item, stage: 'awaken', isTrigger: false, with: only ?? null };
}

/** A trigger that has no legal target never reaches the chase. */
export function startTrigger(run: Run, item: Item): void {
  const { seat, source, what } = item;
  if (item.at > 0) addToChase(run, item, 'triggered', []);
  else if (canAimItem(run.state, item)) run.state.announcing = { item, stage: 'modes', isTrigger: true, with: null };
  else run.tell({ type: 'no-target', seat, source: run.named(source), what });
}

/** Carries on with `state.announcing` until it is on the chase, or has asked a question. */
export function announce(run: Run, given?: Answer): void {
  const { state } = run;
  for (let answer = given; state.announcing; answer = undefined) {
    const { announcing } = state;
    if (!answer) {
      const { options, min, max } = questionFor(state, announcing);
      // A player sees what their own play will hit or cost before it is made, even if there is no other way.
      const isWorthSeeing = !announcing.isTrigger && options.some(({ is }) => is === 'card' || is === 'item');
      if (max > 0 && (options.length > min || isWorthSeeing)) {
        run.ask(announcing.item.seat, announcing.stage, options, min, max);
        return;
      }
      answer = options.slice(0, max);
    }
    if (announcing.stage === 'cost') complete(run, announcing, chosenCards(answer));
    else state.announcing = answered(state, announcing, answer);
  }
}

function questionFor(state: State, { item, stage, isTrigger, with: only }: Announcement): Question {
  const program = programOf(state, item);
  switch (stage) {
    case 'awaken': {
      if (item.what !== 'card' || !cardOf(state, item.source.card).awakening) return NOTHING;
      const options = [YES, NO].filter((each) => !itemObjection(state, { ...item, awakened: each === YES }, only));
      return { options, min: 1, max: 1 };
    }
    case 'x':
      return billOf(state, item).hasX ? { options: numbers(possibleXs(state, item, only)), min: 1, max: 1 } : NOTHING;
    case 'modes': {
      if (!program.modes) return NOTHING;
      const { count = 1, upTo } = program.modes;
      return { options: numbers(openModes(scopeOf(state, item), program)), min: upTo ? 0 : count, max: count };
    }
    case 'targets': {
      const slot = program.slots[item.targets.length];
      if (!slot || !isNeeded(slot, item)) return NOTHING;
      const scope = scopeOf(state, item);
      const options = candidates(scope, slot).map((target) => optionFor(state, target));
      return { options, min: fewestFor(scope, slot), max: countOf(scope, slot.count) };
    }
    case 'cost': {
      if (isTrigger) return NOTHING;
      const { among, count } = cardsToPay(state, billOf(state, item, only));
      return { options: cardOptions(among), min: count, max: count };
    }
  }
}

function optionFor(state: State, target: Target): Option {
  if (typeof target === 'string') return { is: 'player', seat: target };
  const piece = find(state, target);
  return piece
    ? { is: 'card', piece: plain(piece) }
    : { is: 'item', item: state.chase.find(({ id }) => id === target) as Item };
}

function targetOf(option: Option): Target | [] {
  if (option.is === 'card') return option.piece.id;
  return option.is === 'player' ? option.seat : option.is === 'item' ? option.item.id : [];
}

function answered(state: State, announcing: Announcement, answer: readonly Option[]): Announcement {
  const { item, stage } = announcing;
  const values = answer.flatMap((option) => (option.is === 'number' ? option.value : []));
  const next = (to: Announcement['stage'], change: Partial<Item>): Announcement => ({
    ...announcing,
    stage: to,
    item: { ...item, ...change },
  });
  if (stage === 'awaken') return next('x', { awakened: isYes(answer) });
  if (stage === 'x') return next('modes', { x: values[0] ?? 0 });
  const left = programOf(state, item).slots.length - item.targets.length;
  if (stage === 'modes')
    return next(left > 0 ? 'targets' : 'cost', { modes: values.toSorted((one, other) => one - other) });
  return next(left > 1 ? 'targets' : 'cost', { targets: [...item.targets, answer.flatMap(targetOf)] });
}

function complete(run: Run, { item, isTrigger, with: only }: Announcement, cards: Piece[]): void {
  const { state } = run;
  state.announcing = null;
  if (isTrigger) {
    addToChase(run, item, 'triggered', []);
    return;
  }
  const { seat, source, what } = item;
  const { abilities, willAbilities } = textAt(state, source);
  const ability = typeof what === 'number' ? abilities[what] : undefined;
  if (ability?.kind === 'activated') countUse(run, source, what as number, ability.once === 'game');
  const targets = run.parties(item.targets.flat());
  const before = run.events.length;
  const paid = pay(run, billOf(state, item, only), cards);
  const payments = run.events.splice(before);
  const made = { ...item, source: { ...source, id: paid.source }, it: paid.cards };

  if (willAbilities.some(({ index }) => index === what)) {
    // It resolves at once, and its player still has priority (W12).
    if (paid.will.length > 0) run.tell({ type: 'paid', seat, will: paid.will });
    state.resolving = made;
  } else {
    addToChase(run, made, 'played', paid.will, targets);
    keepPriority(run, seat);
  }
  run.events.push(...payments);
}

export function addToChase(
  run: Run,
  made: Item,
  type: 'played' | 'triggered',
  paid: WillKind[],
  targets = run.parties(made.targets.flat()),
): void {
  const { state } = run;
  const { seat, what, modes, awakened } = made;
  const item = { ...made, id: run.newId() };
  if (what === 'card') {
    const from = made.source.zone === 'graveyard' ? 'graveyard' : 'hand';
    run.changePlayer(seat, { [from]: state[seat][from].filter(({ id }) => id !== made.source.id) });
    item.source = { ...made.source, id: item.id, zone: 'chase' };
    state.cardsPlayed = { ...state.cardsPlayed, [seat]: state.cardsPlayed[seat] + 1 };
    item.remnant = from === 'graveyard';
  }
  state.chase = [...state.chase, item];
  state.passed = false;
  alert(run, opponentOf(seat));

  const x = type === 'played' && billOf(state, made).hasX ? made.x : null;
  run.tell({
    type,
    seat,
    source: run.named(item.source),
    what,
    targets,
    modes,
    x,
    awakened,
    paid,
    depth: state.chase.length,
  });
  if (what === 'card') fire(run, 'played', { card: item.source, player: seat });
  if (what === 'judgment') {
    state.judged = true;
    fire(run, 'does-judgment', { card: item.source, player: seat });
  }
}
