import { beforeAll, describe, expect, it } from 'vitest';
import { eventsFor, SPECTATOR, seated } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { will } from '../../../src/games/will/game.ts';
import { SIDES } from '../../../src/games/will/parts.ts';
import { frozen, randomMatch, viaJson } from '../../conformance/walk.ts';
import { randomSetup } from './random-cards.ts';
import { changeSecrets, disclosedBy, freeForm, strayActions } from './subject.ts';

/** Set WILL_MATCHES for a longer hunt. */
const MATCHES = Number(process.env.WILL_MATCHES ?? 4);
const VIEWERS = [SPECTATOR, ...SIDES.map(seated)];
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

describe.each(Array.from({ length: MATCHES }, (_, number) => number))('random cards in random match %i', (number) => {
  const setup = randomSetup(new Stream(`cards-${number}`), { responses: number % 4 < 2 ? 'fast' : 'discreet' });
  let match;
  const sample = (count) => match.steps.filter((_, index) => index % Math.ceil(match.steps.length / count) === 0);

  beforeAll(() => {
    match = randomMatch(will, setup, `match-${number}`, number % 2 ? freeForm.meddle : undefined);
  }, 120_000);

  it('ends, with no card lost or made and no id used twice', () => {
    expect(will.result(match.final)).toBeDefined();
    for (const { state } of match.steps) {
      const piles = SIDES.flatMap((seat) => [...state[seat].hand, ...state[seat].graveyard, ...state[seat].removed]);
      const played = state.chase.filter(({ what }) => what === 'card').map(({ source }) => source);
      const pieces = [...state.field, ...piles, ...played, ...(state.aside?.pieces ?? [])];
      const inDecks = SIDES.flatMap((seat) => [...state[seat].deck, ...state[seat].stones]);
      expect(new Set(pieces.map(({ id }) => id)).size).toBe(pieces.length);
      expect(pieces.filter(({ card }) => card[0] !== '~').length + inDecks.length).toBe(102);
    }
  });

  it('carries on alike from a state that was saved', () => {
    for (const { state, actor, action, applied, position } of sample(12)) {
      const again = will.apply(
        will.schemas.state.parse(viaJson(state)),
        actor,
        action,
        new Stream(match.seed, position),
      );
      expect(again).toEqual(applied);
      expect(viaJson(applied.events)).toEqual(applied.events);
    }
  });

  it('applies what it lists, and nothing else that is ordinary', () => {
    const random = new Stream('listed');
    for (const { state } of sample(100)) {
      const [{ seat, harmless }] = will.waitingOn(state);
      const legal = will.legalActions(state, seated(seat));
      const applies = (action) => will.apply(state, seated(seat), action, random).ok;
      expect([...legal, harmless].filter((action) => !applies(action))).toEqual([]);
      expect(
        strayActions(state, random).filter((stray) => !legal.some((each) => same(each, stray)) && applies(stray)),
      ).toEqual([]);
    }
  });

  it('guesses a state with the same view and actions, from which play goes on', () => {
    const random = new Stream('guess');
    for (const { state } of sample(25)) {
      for (const viewer of SIDES.map(seated)) {
        const view = will.view(state, viewer);
        let guessed = will.guess(frozen(view), random);
        expect(will.view(guessed, viewer)).toEqual(view);
        expect(will.legalActions(guessed, viewer)).toEqual(will.legalActions(state, viewer));
        expect(Math.abs(will.score(guessed, viewer.seat) - 0.5)).toBeLessThan(0.5);
        for (let step = 0; step < 4 && !guessed.result; step++) {
          const [{ seat, harmless }] = will.waitingOn(guessed);
          guessed = will.apply(guessed, seated(seat), harmless, random).state;
        }
      }
    }
  });

  it('W3 keeps hands and decks out of views, events and what is free to undo', () => {
    const random = new Stream('secrets');
    for (const { state, actor, action, applied, position, drew } of sample(60)) {
      for (const viewer of VIEWERS) {
        const other = changeSecrets(state, viewer, random);
        expect(JSON.stringify(will.view(other, viewer))).toBe(JSON.stringify(will.view(state, viewer)));
        const twin = will.apply(other, actor, action, new Stream(match.seed, position));
        const looksAlike = twin.ok && same(will.view(twin.state, viewer), will.view(applied.state, viewer));
        if (applied.freeToUndo && viewer.seat === actor.seat)
          expect([action, drew, looksAlike]).toEqual([action, false, true]);
        const [told, twinTold] = [applied, twin].map(({ events = [] }) => eventsFor(viewer, events));
        if (looksAlike && same(disclosedBy(told), disclosedBy(twinTold))) expect(twinTold).toEqual(told);
      }
    }
  });
});
