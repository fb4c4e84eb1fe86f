/** What every game must do. A game joins by calling `describeConformance` from a test of its own. */
import { describe, expect, it } from 'vitest';
import type { MatchModule, Path } from '../../commands/match/game-module.ts';
import { eventsFor, GM_SEAT, occupantOf, SPECTATOR, seated, seatOf, type Viewer } from '../../src/engine/game.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import type { Random } from '../../src/engine/random.ts';
import { search } from '../../src/engine/search.ts';
import { Stream } from '../../src/engine/stream.ts';
import { wordsIn } from '../../src/text/words.ts';
import { reachable } from './panels.ts';
import { frozen, randomMatch, viaJson } from './walk.ts';

export interface Subject {
  module: MatchModule;
  /** One match is played with each of these options. */
  options: Record<string, string | number>[];
  /** For a match that does not start with a challenge. */
  makeSetup?(options, random: Random): unknown;
  /** For a game whose seats come and go. */
  seatsIn?(state): string[];
  /** Ordinary moves that look plausible, whether or not they are legal. */
  strayActions(state, random: Random): unknown[];
  /** The same state, but for all that this viewer may not know. It must not use the game's own `view` or `guess`. */
  changeSecrets(state, viewer: Viewer, random: Random): unknown;

  /** For a game with free-form actions. Every other match is played with some of `meddle`'s. */
  freeForm?: { includes(action): boolean; meddle(state, random: Random): { actor; action } | undefined };
  /** What the rules give away in events although no view keeps it, such as the total of a secret roll. */
  disclosedBy?(events): unknown;
  /** Whether an event is left to the picture, and gets no line. */
  isUntold?(event): boolean;
  /** Whether a path changes a draft on which the legal actions that the panel offers depend. */
  choosesAmongActions?(path: Path): boolean;
  /** Whether the menu with this path makes one action of several options. */
  picksSeveral?(path: Path): boolean;
}

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function describeConformance(subject: Subject) {
  const { module, options, strayActions, changeSecrets, freeForm, disclosedBy = () => undefined, isUntold } = subject;
  const { game, referee } = module;
  const { makeSetup = module.makeSetup, seatsIn = () => game.seats } = subject;
  const seatsOf = (state) => [...seatsIn(state), ...(referee ? [GM_SEAT] : [])];
  const viewersOf = (state) => [SPECTATOR, ...seatsOf(state).map(occupantOf)];
  const matches = options.map((chosen, number) => {
    const setup = makeSetup(chosen, new Stream(`setup-${number}`));
    return randomMatch(game, setup, `match-${number}`, number % 2 ? freeForm?.meddle : undefined);
  });
  const steps = matches.flatMap((match) => match.steps);
  const sample = (count: number) => steps.filter((_, index) => index % Math.ceil(steps.length / count) === 0);
  const legalFor = (state, viewer) => (viewer.kind === 'spectator' ? [] : game.legalActions(state, viewer));
  /** A referee may look on from any seat. */
  const deskOf = (state, viewer, language = 'en', seat = seatOf(viewer)) => ({
    matchId: 1,
    view: game.view(state, viewer),
    words: wordsIn(language),
    names: Object.fromEntries(seatsOf(state).map((each) => [each, `Player ${each}`])),
    result: game.result(state),
    seat,
    seats: viewer.kind === 'gm' ? seatsOf(state) : [seat],
    legal: seat ? legalFor(state, occupantOf(seat)) : [],
    draft: undefined,
  });

  describe(`${game.id} conforms`, () => {
    it('ends, and then waits on nobody and allows nothing', () => {
      for (const { final } of matches) {
        expect(game.result(final)).toBeDefined();
        expect(game.waitingOn(final)).toEqual([]);
        expect(viewersOf(final).flatMap((viewer) => legalFor(final, viewer))).toEqual([]);
      }
    });

    it('applies every action that it lists, and every harmless one', () => {
      const random = new Stream('listed');
      const refused = steps.flatMap(({ state }) =>
        game
          .waitingOn(state)
          .flatMap(({ seat, harmless }) =>
            [...game.legalActions(state, occupantOf(seat)), ...(harmless ? [harmless] : [])].filter(
              (action) => !game.apply(state, occupantOf(seat), action, random).ok,
            ),
          ),
      );
      expect(refused).toEqual([]);
    });

    it('refuses a move that it does not list, without drawing on chance, and can say why in every language', () => {
      const [random, untouched] = [new Stream('stray'), new Stream('untouched')];
      const explained = new Set();
      for (const { state } of [...sample(400), ...matches.map(({ final }) => ({ state: final }))]) {
        for (const actor of [...seatsOf(state).map(occupantOf), { kind: 'bystander', id: 'eve' }]) {
          const listed = game.legalActions(state, actor);
          for (const action of strayActions(state, random).filter(
            (stray) => !listed.some((each) => same(each, stray)),
          )) {
            const outcome = game.apply(state, actor, action, untouched);
            if (outcome.ok) expect.fail(`${JSON.stringify(action)} is not listed, but was applied`);
            if (explained.has(outcome.reason)) continue;
            explained.add(outcome.reason);
            const reader = occupantOf(seatsOf(state)[0]);
            for (const language of LANGUAGES) module.explain(deskOf(state, reader, language), outcome);
          }
        }
      }
      expect(explained.size).toBeGreaterThan(3);
      expect(untouched.position).toBe(0);
    });

    it('replays its log to the same states and events, stored as JSON at every step', () => {
      for (const { seed, setup, steps: log, final } of matches) {
        const chance = new Stream(seed);
        let { state } = game.setup(viaJson(setup), chance);
        for (const { actor, action, applied } of log) {
          const stored = game.schemas.state.parse(viaJson(state));
          const again = game.apply(stored, actor, game.schemas.action.parse(viaJson(action)), chance);
          expect(again.events).toEqual(viaJson(applied.events));
          state = again.state;
        }
        expect(state).toEqual(final);
      }
    });

    // The computer takes no seat in a match that a GM referees.
    if (!referee)
      it('guesses a state that gives the same view and the same legal actions', () => {
        const random = new Stream('guess');
        for (const { state } of sample(400)) {
          for (const viewer of game.seats.map(seated)) {
            const view = game.view(state, viewer);
            const guessed = game.guess(frozen(viaJson(view)), random);
            expect(game.view(guessed, viewer)).toEqual(view);
            expect(game.legalActions(guessed, viewer)).toEqual(game.legalActions(state, viewer));
            expect(Math.abs(game.score(guessed, viewer.seat) - 0.5)).toBeLessThanOrEqual(0.5);
          }
        }
      });

    if (!referee)
      it('has a computer that chooses the same legal action whatever is hidden from it', () => {
        const random = new Stream('computer');
        const asked = sample(30).filter(({ state, actor }) => {
          return game.seats.includes(seatOf(actor)) && game.legalActions(state, actor).length > 1;
        });
        const choiceIn = (state, actor) => {
          const question = { seat: actor.seat, view: game.view(state, actor), legal: game.legalActions(state, actor) };
          return search(game, { ...question, steps: 60 }, new Stream('its own'));
        };
        for (const { state, actor } of asked) {
          const choice = choiceIn(state, actor);
          expect(game.legalActions(state, actor)).toContainEqual(choice);
          expect(choiceIn(changeSecrets(state, actor, random), actor)).toEqual(choice);
        }
        expect(asked.length).toBeGreaterThan(5);
      });

    it('shows the same to a viewer whatever is hidden from them', () => {
      const random = new Stream('secrets');
      let changed = 0;
      for (const { state } of sample(400)) {
        for (const viewer of viewersOf(state)) {
          const other = changeSecrets(state, viewer, random);
          if (!same(other, state)) changed++;
          // Messages and pictures are made from this alone. It is compared as text, since even an order can tell.
          const seen = (each) =>
            JSON.stringify([game.view(each, viewer), legalFor(each, viewer), game.waitingOn(each)]);
          expect(seen(other)).toBe(seen(state));

          const refusals = (each, strays) => strays.map((stray) => game.apply(each, viewer, stray, random).reason);
          const strays = viewer.kind === 'seat' ? strayActions(state, random) : [];
          expect(refusals(other, strays)).toEqual(refusals(state, strays));
        }
      }
      expect(changed).toBeGreaterThan(100);
    });

    it('tells a viewer nothing in an event that their view does not show afterwards', () => {
      const random = new Stream('events');
      let compared = 0;
      for (const { seed, steps: log } of matches) {
        for (const { state, actor, action, applied, position } of log) {
          for (const viewer of viewersOf(state)) {
            const other = changeSecrets(state, viewer, random);
            const twin = game.apply(other, actor, action, new Stream(seed, position));
            const shown = (after) => [game.view(after.state, viewer), disclosedBy(eventsFor(viewer, after.events))];
            if (same(other, state) || !twin.ok || !same(shown(twin), shown(applied))) continue;
            compared++;
            expect(eventsFor(viewer, twin.events)).toEqual(eventsFor(viewer, applied.events));
          }
        }
      }
      expect(compared).toBeGreaterThan(100);
    });

    it('calls an action free to undo only if it drew no chance and depended on nothing hidden', () => {
      const random = new Stream('undo');
      const free = steps.filter(({ applied }) => applied.freeToUndo);
      expect(free.length).toBeGreaterThan(0);
      for (const { state, actor, action, applied, drew } of free) {
        const twin = game.apply(changeSecrets(state, actor, random), actor, action, random);
        expect(drew).toBe(false);
        expect(same(game.view(twin.state, actor), game.view(applied.state, actor))).toBe(true);
      }
    });

    it('can tell every event, and give the board in words, in every language', () => {
      for (const [index, { applied, actor }] of steps.entries()) {
        const desk = deskOf(applied.state, index % 3 ? actor : SPECTATOR, LANGUAGES[index % LANGUAGES.length]);
        const events = eventsFor(SPECTATOR, applied.events);
        const mayBeSilent = isUntold !== undefined && events.every(isUntold);
        expect(module.tell(desk, events).filter(({ source }) => source).length > 0).toBe(!mayBeSilent);
        module.tell(desk, eventsFor(actor, applied.events));
        if (index % 5 === 0) expect(module.inWords(desk).length).toBeGreaterThan(0);
      }
    });

    it('reaches exactly the legal actions by buttons and menus, and offers no other that is refused', () => {
      const texts = (actions) => [...new Set(actions.map((action) => JSON.stringify(action)))].sort();
      for (const [index, { state, actor }] of sample(120).entries()) {
        // A guest who is about to join has no panel yet.
        if (actor.kind === 'seat' && !seatsOf(state).includes(actor.seat)) continue;
        const language = LANGUAGES[index % LANGUAGES.length];
        const anySeat = seatsOf(state)[index % seatsOf(state).length];
        const desks = [deskOf(state, actor, language)];
        if (referee && index % 3 === 0) desks.push(deskOf(state, { kind: 'gm' }, language, anySeat));
        for (const desk of desks) {
          const actions = reachable(module, desk, subject.choosesAmongActions, subject.picksSeveral);
          const isExtra = (action) => freeForm?.includes(action) && !desk.legal.some((each) => same(each, action));
          expect(texts(actions.filter((action) => !isExtra(action)))).toEqual(texts(desk.legal));
          const isRefused = (action) => !game.apply(state, occupantOf(desk.seat), action, new Stream('extra')).ok;
          expect(actions.filter(isExtra).filter(isRefused)).toEqual([]);
        }
      }
    });
  });
}
