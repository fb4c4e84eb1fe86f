/** Cards drawn at random from the whole vocabulary, as a careless or a mischievous pack might write them. */
import { pick } from '../../../src/engine/random.ts';
import { CARD_EVENTS, PLAYER_EVENTS } from '../../../src/games/will/vocabulary/abilities.ts';
import { DURATIONS } from '../../../src/games/will/vocabulary/effects.ts';
import { CARD_STATES, CARD_WORDS, PLAYER_WORDS } from '../../../src/games/will/vocabulary/subjects.ts';
import { DESTINATIONS, KEYWORDS, TRAITS } from '../../../src/games/will/vocabulary/terms.ts';
import { card, namesOf, stones } from './position.ts';

export function randomSetup(random, options = {}) {
  const one = (...items) => pick(random, items);
  /** Each field is made, and kept, one time in `odds`. */
  const some = (odds, fields) =>
    Object.fromEntries(Object.entries(fields).flatMap(([key, make]) => (random.below(odds) ? [] : [[key, make()]])));
  const made = (...makers) => one(...makers)();
  const yes = () => true;
  const player = () => one(...PLAYER_WORDS);
  const counter = () => one('+100/+100', '-100/-100', 'ember');
  const qualities = () => [one(...KEYWORDS, ...KEYWORDS, ...TRAITS)];
  const filter = () =>
    some(5, {
      type: () => one(['resonator'], ['resonator', 'j-ruler'], ['stone', 'ruler', 'addition']),
      controller: () => one('you', 'opponent'),
      notRace: () => ['Elf'],
      notKeyword: qualities,
      cost: () => ({ max: one(2, 'x', { per: 'card', filter: { type: ['stone'] } }) }),
      other: yes,
      ...(random.below(3) ? {} : { state: () => one(...CARD_STATES) }),
    });
  const anywhere = () => ({ ...filter(), ...some(3, { zone: () => one('graveyard', 'removed', 'chase') }) });
  const amount = (times = 100) =>
    made(
      () => times,
      () => times * 2,
      () => one({ per: one('x', 'it'), times }, { per: 'played', of: 'you', times }),
      () => ({ per: 'card', filter: { ...filter(), type: ['resonator'] }, times }),
      () => (times === 1 ? 1 : one({ per: 'that-much' }, { per: one('atk', 'def'), of: one(...CARD_WORDS) })),
    );
  const howMany = () => some(3, { count: () => one(2, 'x'), upTo: yes });
  const cards = () =>
    made(
      () => one(...CARD_WORDS, 'ruler'),
      () => ({ target: anywhere(), ...howMany() }),
      () => ({
        target: one({ type: ['resonator'] }, { zone: 'chase', ability: 'any' }),
        ...some(3, { or: () => 'player' }),
      }),
      () => ({ all: { ...anywhere(), type: ['resonator'] } }),
      () => ({
        choose: { ...filter(), zone: one('field', 'hand') },
        ...howMany(),
        ...some(3, { by: player, random: yes }),
      }),
      () => ({ top: 1, ...some(3, { of: player, deck: () => 'stones' }) }),
    );
  const subject = () => made(cards, player);
  const condition = () =>
    one(
      { test: 'count', filter: anywhere() },
      { test: 'fits', card: 'it', filter: filter() },
      {
        test: one('any', 'all'),
        of: [
          { test: 'turn', of: 'you' },
          { test: 'not', of: { test: 'done' } },
        ],
      },
      { test: one('awakened', 'done') },
    );
  const surcharge = () =>
    some(5, { life: () => 200, cards: () => ({ how: one('banish', 'discard', 'remove', 'return', 'rest') }) });
  const cost = () => ({
    ...surcharge(),
    ...some(5, { rest: yes, self: () => one('banish', 'discard', 'remove', 'return') }),
  });
  const change = () =>
    some(5, {
      addRaces: () => ['Elf'],
      loseAbilities: yes,
      gain: qualities,
      barrierFrom: filter,
      prevent: () => ({ damage: one('taken', 'dealt'), battle: one(true, false) }),
      setDef: amount,
      atk: amount,
      def: () => amount(one(100, -100)),
    });
  const placing = () => ({ to: one(...DESTINATIONS), ...some(4, { rested: yes, owners: yes }) });
  const plainEffect = () =>
    made(
      () => ({ do: one('damage', 'damage', 'shield'), to: subject(), amount: amount() }),
      () => ({ do: 'fight', card: cards(), with: cards() }),
      () => ({ do: 'modify', card: subject(), ...change(), until: one(...DURATIONS) }),
      () => ({
        do: one('destroy', 'banish', 'rest', 'recover', 'freeze', 'heal', 'cancel', 'reveal', 'aim'),
        card: cards(),
      }),
      () => ({ do: 'move', card: cards(), ...placing() }),
      () => ({ do: 'control', card: cards(), until: one('turn', 'always') }),
      () => ({ do: one('add-counters', 'remove-counters'), card: cards(), counter: counter() }),
      () => ({ do: 'token', token: { names: namesOf('Wisp'), atk: 200, def: one(0, 200) }, count: amount(1) }),
      () => ({ do: one('draw', 'reveal-hand', 'shuffle'), player: player() }),
      () => ({ do: 'discard', player: player(), ...some(4, { random: yes, youChoose: yes, filter }) }),
      () => ({ do: one('gain-life', 'lose-life'), amount: amount(), player: player() }),
      () => ({ do: 'produce', will: one(['fire'], ['fire', 'wind']) }),
      () => ({ do: 'search', ...some(2, { filter, reveal: yes, deck: () => 'stones' }), ...howMany(), ...placing() }),
      () => ({
        do: 'look',
        count: 3,
        ...some(2, { of: player, take: () => ({ ...howMany(), ...placing() }) }),
        others: one(...DESTINATIONS, 'bottom-random'),
      }),
    );
  const effect = (depth = 0) => {
    if (depth === 2 || random.below(5)) return plainEffect();
    const effects = [effect(depth + 1)];
    return made(
      () => ({ do: 'if', if: condition(), effects, otherwise: [effect(depth + 1)] }),
      () => ({ do: 'may', effects, ...some(2, { player, cost: () => ({ ...cost(), will: 1 }) }) }),
      () => ({ do: 'later', effects }),
    );
  };
  const effects = () =>
    made(
      () => [effect()],
      () => [effect(), effect()],
      () => [{ do: 'modes', modes: [[plainEffect()], [plainEffect()]] }],
    );
  const ability = () =>
    made(
      () => ({
        kind: 'activated',
        cost: { ...cost(), will: one(1, 'R', 'X1') },
        effects: effects(),
        ...some(6, { once: () => one('turn', 'game'), from: () => one('hand', 'graveyard') }),
      }),
      () => ({ kind: 'triggered', when: one('enters', 'dies'), effects: effects() }),
      () => ({
        kind: 'triggered',
        when: one(...CARD_EVENTS, ...PLAYER_EVENTS),
        effects: effects(),
        once: 'turn',
        ...some(2, { card: filter }),
      }),
      () => ({
        kind: 'continuous',
        affects: made(filter, () => one('self', 'host', 'you')),
        ...change(),
        ...some(3, { if: condition }),
      }),
      () => ({ kind: 'discount', on: made(filter, () => 'self'), amount: one(1, -1), will: one(1, 'R') }),
    );
  const figures = () => ({
    atk: one(300, 600, 900),
    def: one(300, 700),
    keywords: qualities(),
    abilities: [ability()],
    ...some(5, { entersWith: () => ({ counter: counter(), count: amount(1) }) }),
  });
  const cue = [{ do: 'manual', aims: true }];
  const playable = (id) => {
    const [type, rest] = made(
      () => ['resonator', figures()],
      () => ['resonator', { ...figures(), races: ['Elf'] }],
      () => ['chant', { keywords: [one('quickcast', 'quickcast', 'remnant')], effects: effects() }],
      () => ['addition', { abilities: [ability()], ...some(2, { addTo: () => ({ type: ['resonator'] }) }) }],
      () =>
        one(
          ['chant', { manual: true }],
          ['regalia', { manual: true, abilities: [{ kind: 'triggered', when: 'enters', effects: cue }] }],
        ),
    );
    return card(id, type, {
      cost: one(1, 'R', 'G1', 'RX'),
      ...rest,
      ...some(6, { awakening: () => ({ will: 1 }), extraCost: surcharge }),
    });
  };
  const dear = card('dear-stone', 'stone', {
    special: true,
    abilities: [
      { kind: 'activated', cost: { rest: true, life: 100 }, effects: [{ do: 'produce', will: ['fire', 'wind'] }] },
    ],
  });
  const deck = (seat) => ({
    ruler: card(`${seat}-ruler`, 'ruler', {
      abilities: [ability()],
      energize: ['fire'],
      judgment: { cost: { will: 2 } },
      jRuler: { names: namesOf('J'), type: 'j-ruler', ...figures() },
    }),
    main: Array.from({ length: 20 }, (_, index) => playable(`${seat}-${index}`)).flatMap((each) => [each, each]),
    stones: [...stones('RRRRGGGG'), dear, dear],
  });
  const decks = { south: deck('south'), north: deck('north') };
  return { decks, pool: [], firstDraw: 'draw', responses: 'fast', ...options };
}
