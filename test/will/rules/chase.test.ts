import { describe, expect, it } from 'vitest';
import { A_RESONATOR, card, position, trick, triggered, unit } from './position.ts';

const [squire, knight] = [unit(100, 100), unit(500, 500)];
const [A, B, C] = [...'abc'].map((id) => trick(id, { do: 'gain-life', amount: 100 }));
const slay = trick('slay', { do: 'destroy', card: A_RESONATOR });
const deny = trick('deny', { do: 'cancel', card: { target: { zone: 'chase' } } });
const resolvedIn = (match) => match.events('resolved').map(({ source }) => source.card);

describe('priority', () => {
  it('W13 stays with whoever acts, changes on a pass, and returns to the turn player after an item resolves', () => {
    const side = { hand: [A, B, C], stops: ['my-play', 'resolution'] };
    const match = position({ south: side, north: side });
    expect(match.play(A).waiting).toBe('south response');
    expect(match.pass().waiting).toBe('north response');
    expect(match.play(B).waiting).toBe('north response');
    expect([match.pass().waiting, resolvedIn(match)]).toEqual(['south response', []]);
    expect([match.pass().waiting, resolvedIn(match)]).toEqual(['south response', ['b']]);
    expect(match.refusal(match.playing(B), 'north')).toBe('not-awaited');
  });

  it('W14 E6 resolves answers to answers newest first', () => {
    const match = position({ south: { hand: [A, C] }, north: { hand: [B] } })
      .play(A)
      .play(B)
      .play(C);
    expect(resolvedIn(match)).toEqual(['c', 'b', 'a']);
    expect(match.events('played').map(({ depth }) => depth)).toEqual([1, 2, 3]);
  });

  const wand = card('wand', 'regalia', {
    abilities: [{ kind: 'activated', cost: { rest: true }, effects: A.effects }],
  });
  it.each([
    ['the chase holds something', (match) => match.play(A)],
    ['a battle is on', (match) => match.attack(knight)],
    ["it is the opponent's turn", (match) => match.nextTurn().end()],
  ])('W15 W47 allows only Quickcast and abilities while %s', (_, reach) => {
    const south = { will: 2, hand: [A, B, squire], field: [knight, unit(200, 200), wand], stops: ['my-play'] };
    const match = reach(position({ south }));
    const slow = [match.playing(squire), { type: 'call' }, { type: 'judgment' }, match.attacking(unit(200, 200))];
    expect(slow.map((action) => match.refusal(action))).toEqual(Array(4).fill('not-main-timing'));
    expect(match.legal).toEqual(expect.arrayContaining([match.playing(B), match.activating(wand)]));
  });
});

describe('playing a card', () => {
  it('W16 takes X, a mode and a target, and only then pays', () => {
    const modes = [[{ do: 'draw' }], [{ do: 'damage', to: A_RESONATOR, amount: { per: 'x', times: 100 } }]];
    const blast = card('blast', 'chant', { cost: 'RX', effects: [{ do: 'modes', modes }] });
    const match = position({ south: { will: 'R3', hand: [blast] }, north: { field: [knight] } }).play(blast);
    expect(match.options).toEqual([0, 1, 2, 3]);
    expect(match.choose(2, 1).view().players.south).toMatchObject({ available: 4, handSize: 1 });
    expect(match.choose(knight).view().players.south).toMatchObject({ available: 1, handSize: 0 });
    expect(match.figures(knight)).toBe('500/300');
  });

  it('can be withdrawn until the last choice, and the opponent sees none of it', () => {
    const match = position({ south: { hand: [slay], field: [knight] } });
    const [state, seen] = [match.state, match.view('north')];
    expect(match.play(slay).view('north')).toEqual(seen);
    expect([match.do({ type: 'withdraw' }).state, match.told]).toEqual([state, []]);
  });

  it('W16 needs a legal target', () => {
    const match = position({ south: { hand: [slay] } });
    expect(match.refusal(match.playing(slay))).toBe('no-targets');
  });

  it('W16 skips only the part whose target is gone', () => {
    const reap = trick('reap', { do: 'destroy', card: A_RESONATOR }, { do: 'gain-life', amount: 300 });
    const recall = trick('recall', { do: 'move', card: A_RESONATOR, to: 'hand' });
    const match = position({ south: { hand: [reap] }, north: { hand: [recall], field: [knight] } });
    match.play(reap, knight).play(recall, knight);
    expect([match.zone('north', 'hand'), match.life('south')]).toEqual([[knight.id], 4300]);
  });

  it('W16 sends a cancelled card to the graveyard', () => {
    const match = position({ south: { hand: [knight] }, north: { hand: [deny] } })
      .play(knight)
      .play(deny, knight);
    expect([match.zone('south', 'field'), match.zone('south', 'graveyard')]).toEqual([[], [knight.id]]);
  });

  it('W17 W18 leaves resonators, additions and regalia in the field, and chants in the graveyard', () => {
    const hand = [
      knight,
      card('banner', 'addition'),
      card('crown', 'regalia'),
      card('hymn', 'chant', { effects: A.effects }),
    ];
    const match = position({ south: { hand } });
    for (const each of hand) match.play(each);
    expect(match.zone('south', 'field')).toEqual([knight.id, 'banner', 'crown']);
    expect([match.zone('south', 'graveyard'), match.life('south')]).toEqual([['hymn'], 4100]);
  });
});

describe('an addition with a host', () => {
  const sword = card('sword', 'addition', {
    addTo: { type: ['resonator'] },
    abilities: [{ kind: 'continuous', affects: 'host', atk: 200 }],
  });

  it('W18 attaches to its target, and follows it to the graveyard', () => {
    const match = position({ south: { hand: [sword, slay], field: [squire, knight] } }).play(sword, knight);
    expect([match.figures(knight), match.figures(squire)]).toEqual(['700/500', '100/100']);
    expect(match.play(slay, knight).zone('south', 'graveyard')).toContain('sword');
  });

  it('W18 never enters if its target is gone', () => {
    const match = position({ south: { hand: [sword], field: [squire, knight] }, north: { hand: [slay] } });
    match.play(sword, knight).play(slay, knight);
    expect(match.zone('south', 'graveyard')).toEqual([knight.id, 'sword']);
  });

  it('W18 is given a host when an effect puts it into the field, if there is one', () => {
    const unearth = trick('unearth', { do: 'move', card: { all: { zone: 'graveyard' } }, to: 'field' });
    const played = (field) => position({ south: { hand: [unearth], graveyard: [sword], field } }).play(unearth);
    expect(played([squire, knight]).choose(knight).figures(knight)).toBe('700/500');
    expect(played([]).zone('south', 'graveyard')).toEqual(['unearth', 'sword']);
  });
});

describe('rule processes and triggers', () => {
  const watcher = (id) => card(id, 'regalia', { abilities: [{ ...triggered('enters', ...A.effects), card: {} }] });

  it('W19 W20 repeats rule processes until nothing changes, before any trigger goes on the chase', () => {
    const captain = card('captain', 'resonator', {
      def: 100,
      abilities: [{ kind: 'continuous', affects: { other: true }, def: 300 }, triggered('dies', ...A.effects)],
    });
    const sting = trick('sting', { do: 'damage', to: A_RESONATOR, amount: 100 });
    const match = position({ south: { hand: [sting] }, north: { field: [captain, { card: squire, damage: 200 }] } });
    const types = match
      .play(sting, captain)
      .events()
      .map(({ type }) => type);
    expect(types.slice(2, 6)).toEqual(['damage', 'moved', 'moved', 'triggered']);
    expect(match.zone('north', 'graveyard')).toEqual(['captain', squire.id]);
  });

  it("W19 stacks the turn player's triggers first, in the order that they choose", () => {
    const south = { hand: [knight], field: [watcher('bell'), watcher('drum')] };
    const match = position({ south, north: { field: [watcher('horn')] } }).play(knight);
    expect(match.waiting).toBe('south triggers');
    expect(resolvedIn(match.choose(watcher('drum')))).toEqual([knight.id, 'horn', 'bell', 'drum']);
  });

  it('asks for no order among triggers that are alike', () => {
    const match = position({ south: { hand: [knight], field: [watcher('bell'), watcher('bell')] } }).play(knight);
    expect([match.waiting, match.life('south')]).toEqual(['south main', 4200]);
  });

  it("W20 sends a destroyed resonator to its owner's graveyard", () => {
    const charm = trick(
      'charm',
      { do: 'control', card: A_RESONATOR, until: 'always' },
      { do: 'damage', to: 'it', amount: 500 },
    );
    const match = position({ south: { hand: [charm] }, north: { field: [knight] } }).play(charm, knight);
    expect(match.zone('north', 'graveyard')).toEqual([knight.id]);
  });
});

describe('who is asked', () => {
  const dear = { ...A, id: 'dear', cost: 1 };
  const cost = { cards: { how: 'discard', filter: { type: ['chant'] } } };
  const pyre = card('pyre', 'regalia', { abilities: [{ kind: 'activated', cost, effects: A.effects }] });

  it('W21 takes one visit for a turn that the opponent can neither answer nor block', () => {
    const match = position({
      south: { will: 2, hand: [squire, A, B], field: [knight] },
      north: { will: 3, hand: [knight] },
    });
    const visit = [
      () => match.call(),
      () => match.play(squire),
      () => match.play(A),
      () => match.attack(knight).settle(),
    ];
    expect(visit.map((act) => act().waiting)).toEqual(Array(4).fill('south main'));
    expect(match.events('passed').filter(({ seat }) => seat === 'north')).toEqual([]);
    expect([match.end().waiting, match.life('north')]).toEqual(['north main', 3500]);
  });

  it("W21 asks after the opponent's play, an attack, a block, and at the end of their turn", () => {
    const match = position({ south: { hand: [squire], field: [knight] }, north: { hand: [A], field: [unit(0, 900)] } });
    const asked = () => `${match.waiting} ${match.state.step}`;
    const moves = [
      [() => match.play(squire), 'north response main'],
      [() => match.pass(), 'south main main'],
      [() => match.attack(knight), 'north response after-attack'],
      [() => match.pass(), 'north block declare-block'],
      [() => match.block(unit(0, 900)), 'north response after-block'],
      [() => match.pass(), 'south main main'],
      [() => match.end(), 'north response end'],
      [() => match.pass(), 'north main main'],
    ];
    expect(moves.map(([move]) => move() && asked())).toEqual(moves.map(([, expected]) => expected));
  });

  it.each([
    ['fast', 'an answer', { will: 1, hand: [dear] }, 'north response'],
    ['fast', 'an answer that it cannot pay for', { hand: [dear] }, 'south main'],
    ['fast', 'no answer', { will: 1, hand: [knight] }, 'south main'],
    ['discreet', 'no answer', { will: 1, hand: [knight] }, 'north response'],
    ['discreet', 'an ability that its hand cannot pay for', { field: [pyre], hand: [knight] }, 'north response'],
    ['discreet', 'no cards', { will: 1 }, 'south main'],
    ['discreet', 'no will', { hand: [dear] }, 'south main'],
  ])('W21 with responses %s and %s', (responses, _, north, waiting) => {
    const match = position({ south: { hand: [squire] }, north, responses, freeAnswers: false });
    expect(match.play(squire).waiting).toBe(waiting);
  });

  it('W21 asks at a stop, which can be set out of turn', () => {
    const match = position({ south: { field: [knight] }, north: { hand: [slay] } });
    match.do({ type: 'stops', stops: ['their-battle'] }, 'north').attack(knight);
    expect([match.waiting, match.state.step, match.the(knight).rested]).toEqual([
      'north response',
      'battle-start',
      false,
    ]);
  });

  it('W21 passes in advance until the chosen point, and still asks for a block', () => {
    const match = position({
      south: { hand: [squire, squire], field: [knight] },
      north: { hand: [A], field: [squire] },
    });
    expect(match.play(squire).do({ type: 'skip', skip: { until: 'end', noBlocks: false } }).waiting).toBe('south main');
    expect(match.play(squire).attack(knight).waiting).toBe('north block');
    expect(match.pass().end().waiting).toBe('north response');
  });

  it('W21 can pass on blocks too, until my own turn', () => {
    const match = position({ south: { field: [knight] }, north: { hand: [A], field: [squire] } });
    match.do({ type: 'skip', skip: { until: 'my-turn', noBlocks: true } }, 'north');
    expect([match.attack(knight).waiting, match.end().waiting]).toEqual(['south main', 'north main']);
    expect(match.state.north.skip).toBeNull();
  });

  it('makes a play final once it has shown that the opponent had no answer', () => {
    const undoable = (hand) => position({ south: { hand: [squire] }, north: { hand } }).play(squire).last.freeToUndo;
    expect([undoable([]), undoable([knight])]).toEqual([true, false]);
  });
});
