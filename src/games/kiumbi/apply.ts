/** One action: `judge` says whether it may be taken, and it is then played out on a draft. */
import type { Actor, Applied, Refusal } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Action, ActionOf } from './actions.ts';
import { pickCards, returnCard, returnLastDrawn, suggestedCards } from './cards.ts';
import { type Draft, draftOf, tell, without } from './draft.ts';
import { OPENING_CARDS } from './hero.ts';
import { judge, LOADING_COST } from './judge.ts';
import { firePendants, load } from './pendants.ts';
import { otherSide, SIDES, type Side, sideOf } from './places.ts';
import { cast, summon } from './playing.ts';
import { cardOf } from './pool.ts';
import { cover } from './portal-lore.ts';
import { refusal } from './refusals.ts';
import { beginRound, finishRound, nameAttackers, nameBlocker } from './rounds.ts';
import type { State } from './state.ts';
import type { KiumbiTypes } from './types.ts';

export function apply(before: State, actor: Actor, action: Action, random: Random): Applied<KiumbiTypes> | Refusal {
  const side = sideOf(actor);
  if (!side) return refusal('not-a-player', {});
  const objection = judge(before, side, before.heroes[side], action);
  if (objection) return objection;

  const draft = draftOf(before, random);
  const { state, events } = draft;
  perform(draft, side, action);
  if (state.result) {
    state.phase = 'over';
    state.attacks = [];
    tell(draft, { type: 'ended', result: state.result });
  }
  const newRound = state.round > before.round;
  return { ok: true, state, events, freeToUndo: !draft.final[side] && !state.result, newRound };
}

function perform(draft: Draft, side: Side, action: Action): void {
  const { pool, heroes } = draft.state;
  const hero = heroes[side];
  switch (action.type) {
    case 'pick':
    case 'pick-suggested':
      pickCards(draft, side, action.type === 'pick' ? [action.card] : suggestedCards(pool, hero));
      if (SIDES.every((each) => heroes[each].hand.length === OPENING_CARDS)) beginRound(draft);
      break;
    case 'return':
      returnCard(draft, side, action.card);
      break;
    case 'return-last':
      returnLastDrawn(draft, side, false);
      break;
    case 'portal':
      cover(draft, side, action.card, { side: action.side, slot: action.slot });
      break;
    case 'summon':
    case 'cast':
      play(draft, side, action);
      break;
    case 'load':
      hero.mana -= LOADING_COST;
      hero.hand = without(hero.hand, action.card);
      load(draft, side, action.card, action.pendant);
      break;
    case 'attack':
      nameAttackers(draft, action.slots);
      break;
    case 'block':
      nameBlocker(draft, action.blocker, action.attacker);
      break;
    case 'fight':
      finishRound(draft);
      break;
  }
}

function play(draft: Draft, side: Side, action: ActionOf<'summon' | 'cast'>): void {
  const { state } = draft;
  const hero = state.heroes[side];
  const card = cardOf(state.pool, action.card);
  if (card.type !== 'portal') hero.mana -= card.cost;
  hero.hand = without(hero.hand, card.id);
  state.portalsClosed = true;
  if (action.type === 'summon') summon(draft, side, card.id, action.slot, false);
  else if (card.type === 'spell') cast(draft, side, card, action.target);
  draft.signals.push({ side: otherSide(side), condition: action.type === 'summon' ? 'enemy-summons' : 'enemy-casts' });
  firePendants(draft);
}
