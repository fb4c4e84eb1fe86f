import { describe, expect, it } from 'vitest';
import { A_RESONATOR, card, namesOf, position, RULER, trick, triggered, unit } from './position.ts';

const [squire, knight] = [unit(100, 100), unit(500, 500)];
const GAIN = { do: 'gain-life', amount: 100 };
const slay = trick('slay', { do: 'destroy', card: A_RESONATOR });
const aura = (id, change) =>
  card(id, 'addition', { abilities: [{ kind: 'continuous', affects: { type: ['resonator'] }, ...change }] });

describe('keywords', () => {
  it("W45 Barrier stops the opponent's targeting, and neither one's own nor what has no target", () => {
    const [mine, theirs] = [unit(100, 100, 'barrier'), unit(200, 200, 'barrier')];
    const quake = trick('quake', { do: 'destroy', card: { all: {} } });
    const match = position({ south: { hand: [slay, quake], field: [mine] }, north: { field: [theirs] } });
    expect(match.play(slay).options).toEqual([mine.id]);
    expect(match.do({ type: 'withdraw' }).play(quake).zone('north', 'field')).toEqual([]);
  });

  it('W45 Barrier with a qualifier stops only what fits it', () => {
    const salamander = card('salamander', 'resonator', { def: 100, barrierFrom: { attribute: ['fire'] } });
    const scorch = { ...slay, id: 'scorch', attributes: ['fire'] };
    const match = position({ south: { hand: [slay, scorch] }, north: { field: [salamander] } });
    expect([match.refusal(match.playing(scorch)), match.refusal(match.playing(slay))]).toEqual([
      'no-targets',
      undefined,
    ]);
  });

  it('W16 W45 Barrier gained in response saves the target', () => {
    const ward = trick('ward', { do: 'modify', card: A_RESONATOR, gain: ['barrier'] });
    const match = position({ south: { hand: [slay] }, north: { hand: [ward], field: [knight] } });
    expect(match.play(slay, knight).play(ward, knight).zone('north', 'field')).toEqual([knight.id]);
  });

  it('W47 Quickcast lets a resonator arrive in time to block', () => {
    const ambusher = unit(600, 600, 'quickcast');
    const match = position({ south: { field: [knight] }, north: { hand: [ambusher] } });
    expect(match.attack(knight).play(ambusher).block(ambusher).zone('south', 'graveyard')).toEqual([knight.id]);
  });

  const echo = card('echo', 'chant', { keywords: ['remnant'], effects: [GAIN] });
  it('W48 Remnant is played again from the graveyard, and then removed', () => {
    const match = position({ south: { hand: [echo], graveyard: [knight] } })
      .play(echo)
      .play(echo);
    expect([match.life('south'), match.zone('south', 'removed')]).toEqual([4200, ['echo']]);
    expect(match.refusal(match.playing(knight))).toBe('not-playable');
  });

  it('W48 Remnant is removed when it is cancelled too', () => {
    const deny = trick('deny', { do: 'cancel', card: { target: { zone: 'chase' } } });
    const match = position({ south: { graveyard: [echo] }, north: { hand: [deny] } })
      .play(echo)
      .play(deny, echo);
    expect([match.life('south'), match.zone('south', 'removed')]).toEqual([4000, ['echo']]);
  });

  it.each([
    [3, [true], 4100, 0],
    [3, [false], 4000, 2],
    [2, [], 4000, 1],
  ])('W49 Awakening, with %i will and the answer %j', (will, answer, life, available) => {
    const abilities = [{ ...triggered('enters', GAIN), if: { test: 'awakened' } }];
    const seer = card('seer', 'resonator', { cost: 1, def: 100, awakening: { will: 2 }, abilities });
    expect(
      position({ south: { will, hand: [seer] } })
        .play(seer, ...answer)
        .view().players.south,
    ).toMatchObject({ life, available });
  });

  it('W50 Enter triggers however the card comes into the field', () => {
    const abilities = [triggered('enters', GAIN)];
    const herald = card('herald', 'resonator', { def: 100, abilities });
    const raise = trick('raise', { do: 'move', card: { target: { zone: 'graveyard' } }, to: 'field' });
    const ruler = { ...RULER, jRuler: { ...RULER.jRuler, abilities } };
    const match = position({ south: { ruler, will: 2, hand: [herald, raise], graveyard: [herald] } });
    expect([
      match.play(raise, herald).life('south'),
      match.play(herald).life('south'),
      match.judge().life('south'),
    ]).toEqual([4100, 4200, 4300]);
  });
});

describe('abilities', () => {
  it('W53 activated: the cost is paid at once, and the effect waits in the chase', () => {
    const abilities = [{ kind: 'activated', cost: { life: 300 }, once: 'turn', effects: [{ do: 'draw' }] }];
    const match = position({
      south: { ruler: { ...RULER, id: 'sage', abilities } },
      north: { hand: [slay], field: [knight] },
    });
    expect(match.activate({ id: 'sage' }).view().players.south).toMatchObject({ life: 3700, handSize: 0 });
    expect(match.pass().zone('south', 'hand')).toHaveLength(1);
    expect(match.refusal(match.activating({ id: 'sage' }))).toBe('used-up');
  });

  it('W53 triggered: it resolves although its source has left, as that last was', () => {
    const bomber = card('bomber', 'resonator', {
      atk: 300,
      def: 100,
      abilities: [triggered('attacks', { do: 'damage', to: 'opponent', amount: { per: 'atk', of: 'self' } })],
    });
    const match = position({ south: { field: [bomber, aura('banner', { atk: 100 })] }, north: { hand: [slay] } });
    expect(match.attack(bomber).play(slay, bomber).life('north')).toBe(3600);
  });

  it('W53 continuous: it works from the field, and nowhere else', () => {
    const banner = aura('banner', { atk: 100 });
    const match = position({ south: { field: [knight], hand: [banner], graveyard: [banner] } });
    expect([match.figures(knight), match.play(banner).figures(knight)]).toEqual(['500/500', '600/500']);
  });

  it("W53 a Ruler's work from the ruler area, and stop at its Judgment", () => {
    const match = position({
      south: { ruler: { ...RULER, abilities: aura('any', { def: 100 }).abilities }, will: 2, field: [knight] },
    });
    expect([match.figures(knight), match.judge().figures(knight)]).toEqual(['500/600', '500/500']);
  });
});

describe('terms', () => {
  it('W6 does as much of a text as it can, and lets "cannot" win', () => {
    const ruin = trick(
      'ruin',
      { do: 'discard', count: 3, player: 'opponent' },
      { do: 'destroy', card: { all: {} } },
      GAIN,
    );
    const statue = unit(100, 100, 'eternal');
    const match = position({ south: { hand: [ruin] }, north: { hand: [squire], field: [statue, knight] } }).play(ruin);
    expect([match.zone('north', 'graveyard'), match.life('south')]).toEqual([[squire.id, knight.id], 4100]);
  });

  it("W54 banishing takes one's own card, even an Eternal one, and does not destroy it", () => {
    const statue = card('statue', 'resonator', {
      def: 100,
      keywords: ['eternal'],
      abilities: [triggered('destroyed', GAIN)],
    });
    const rite = card('rite', 'chant', { extraCost: { cards: { how: 'banish' } } });
    const match = position({ south: { hand: [rite], field: [statue] }, north: { field: [knight] } }).play(rite);
    expect(match.options).toEqual(['statue']);
    expect([match.choose(statue).zone('south', 'graveyard'), match.life('south')]).toEqual([['statue', 'rite'], 4000]);
  });

  it('W54 discards from hand to graveyard, means the main deck by "deck", and reads X00 as X hundreds', () => {
    const effects = [
      { do: 'discard' },
      { do: 'move', card: { top: 1 }, to: 'removed' },
      { do: 'gain-life', amount: { per: 'x', times: 100 } },
    ];
    const purge = card('purge', 'chant', { cost: 'X', effects });
    const match = position({ south: { will: 3, hand: [purge, squire], deck: [knight] } }).play(purge, 3);
    expect([match.zone('south', 'graveyard'), match.zone('south', 'removed')]).toEqual([
      [squire.id, 'purge'],
      [knight.id],
    ]);
    expect(match.life('south')).toBe(4300);
  });

  it('W56 a token fights like a card, and vanishes when it leaves', () => {
    const conjure = trick('conjure', {
      do: 'token',
      token: { names: namesOf('Wisp'), atk: 200, def: 200, keywords: ['swiftness'] },
    });
    const recall = trick('recall', { do: 'move', card: { all: { token: true } }, to: 'hand' });
    const match = position({ south: { hand: [conjure, recall] } }).play(conjure);
    expect(match.attack(match.state.field.at(-1)).settle().life('north')).toBe(3800);
    expect([match.play(recall).zone('south', 'field'), match.zone('south', 'hand')]).toEqual([[], []]);
  });

  it('W56 counters disappear when their card leaves the field', () => {
    const recall = trick('recall', { do: 'move', card: A_RESONATOR, to: 'hand' });
    const match = position({
      south: { hand: [recall], field: [{ card: knight, counters: [{ counter: '+100/+100', count: 2 }] }] },
    });
    expect([match.figures(knight), match.play(recall, knight).play(knight).figures(knight)]).toEqual([
      '700/700',
      '500/500',
    ]);
  });

  it('W57 a blank figure is 0, unless the text defines it', () => {
    const shade = card('shade', 'resonator');
    const golem = card('golem', 'resonator', {
      abilities: [{ kind: 'continuous', setDef: { per: 'card', filter: { type: ['stone'] }, times: 100 } }],
    });
    const match = position({ south: { will: 3, hand: [shade, golem] } })
      .play(shade)
      .play(golem);
    expect([match.zone('south', 'graveyard'), match.figures(golem)]).toEqual([['shade'], '0/300']);
  });
});

describe('layers', () => {
  const figuresUnder = (...auras) => position({ south: { field: [knight, ...auras] } }).figures(knight);
  const [plus, set] = [aura('plus', { atk: 200 }), aura('set', { setAtk: 100 })];

  it('W55 applies races, then abilities, then numbers, whatever their age', () => {
    const wind = aura('wind', { affects: { keyword: ['flying'] }, atk: 300 });
    const wings = aura('wings', { affects: { race: ['Elf'] }, gain: ['flying'] });
    expect(figuresUnder(wind, wings, aura('ears', { addRaces: ['Elf'] }))).toBe('800/500');
  });

  it('W55 applies the oldest first within a layer', () => {
    expect([figuresUnder(plus, set), figuresUnder(set, plus)]).toEqual(['100/500', '300/500']);
  });

  it('W55 applies counters last', () => {
    const field = [{ card: knight, counters: [{ counter: '+100/+100', count: 1 }] }, set];
    expect(position({ south: { field } }).figures(knight)).toBe('200/600');
  });

  it('W55 holds back an effect until the one that it depends on has applied', () => {
    expect(figuresUnder(aura('might', { affects: { atk: { min: 700 } }, def: 400 }), plus)).toBe('700/900');
    const hush = aura('hush', { affects: { name: ['wings'] }, loseAbilities: true });
    const match = position({ south: { field: [knight, aura('wings', { gain: ['flying'] }), hush] } });
    expect(match.the(knight).now.keywords).toEqual([]);
  });
});
