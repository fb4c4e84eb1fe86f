/** Where the rules' "it" and English's could part ways, the compiled card is played. */
import { describe, expect, it } from 'vitest';
import { card, position, trick, unit } from '../rules/position.ts';
import { byHand, compiled } from './support.ts';

const OTTER = card('otter', 'resonator', { races: ['Otter'], atk: 300, def: 700 });
const FOE = unit(200, 900);

describe('a compiled card', () => {
  it('reads the figures and the controller of what it destroyed, and not its own', () => {
    const text =
      '[Enter] ⇒ Destroy target non-Heron resonator. You gain life equal to its DEF. Its controller loses 50 life.';
    const subject = compiled('resonator', text);
    const match = position({ south: { hand: [subject] }, north: { field: [FOE] } });
    match.play(subject).settle().choose(FOE).settle();
    expect([match.life('south'), match.life('north'), match.zone('north', 'field')]).toEqual([4900, 3950, []]);
  });

  it('reads those of what it failed to destroy', () => {
    const subject = compiled('chant', 'Destroy target non-Heron resonator. Its controller loses 50 life.');
    const lasting = unit(200, 900, 'eternal');
    const match = position({ south: { hand: [subject] }, north: { field: [lasting] } });
    expect(match.play(subject, lasting).settle().life('north')).toBe(3950);
  });

  it('brings back to its owner what it removed', () => {
    const subject = compiled(
      'chant',
      "Remove target non-Otter resonator from the game. At the next end of turn ⇒ Put it into the field under its owner's control.",
    );
    const match = position({ south: { hand: [subject] }, north: { field: [FOE] } })
      .play(subject, FOE)
      .settle();
    expect(match.zone('north', 'removed')).toEqual([FOE.id]);
    expect(match.nextTurn().zone('north', 'field')).toEqual([FOE.id]);
  });

  it.each([
    [true, 4050],
    [false, 4000],
  ])("asks the spell's controller to pay, who answers %s", (pays, life) => {
    const subject = compiled('chant', '[Quickcast]\nCancel target chant unless its controller pays {4}.');
    const spell = trick('spell', { do: 'gain-life', amount: 50 });
    const match = position({ south: { hand: [spell], will: 4 }, north: { hand: [subject] } });
    match.play(spell).play(subject, spell).settle();
    expect(match.waiting).toBe('south may');
    expect(match.choose(pays).settle().life('south')).toBe(life);
  });

  it('lets one target deal damage to another', () => {
    const subject = compiled('chant', 'Target Otter you control deals damage equal to its ATK to target resonator.');
    const match = position({ south: { hand: [subject], field: [OTTER] }, north: { field: [FOE] } });
    expect(match.play(subject, OTTER, FOE).settle().figures(FOE)).toBe('200/600');
  });

  it('deals nothing once its dealer is gone', () => {
    const subject = compiled('chant', 'Target Otter you control deals damage equal to its ATK to target resonator.');
    const answer = trick('answer', { do: 'destroy', card: { all: { race: ['Otter'] } } });
    const match = position({ south: { hand: [subject], field: [OTTER] }, north: { field: [FOE], hand: [answer] } });
    expect(match.play(subject, OTTER, FOE).play(answer).settle().figures(FOE)).toBe('200/900');
  });

  it.each([
    [true, '300/150'],
    [false, '300/550'],
  ])('gives the same target one effect or the other: awakened %s', (awakened, figures) => {
    const subject = compiled(
      'chant',
      '[Awakening] {1}\nThis card deals 150 damage to target Otter. If this card was awakened, it deals 550 damage to that resonator instead.',
    );
    const match = position({ south: { hand: [subject], will: 1 }, north: { field: [OTTER] } });
    expect(match.play(subject, awakened, OTTER).settle().figures(OTTER)).toBe(figures);
    expect(match.events('damage')[0].source.card).toBe(subject.id);
  });

  it('comes back from the graveyard', () => {
    const subject = compiled('resonator', 'Banish an Otter: Put this card from your graveyard into the field rested.');
    const match = position({ south: { graveyard: [subject], field: [OTTER] } })
      .activate(subject, 0, OTTER)
      .settle();
    expect(match.the(subject)).toMatchObject({ zone: 'field', rested: true });
  });

  it('spends its limit counters', () => {
    const subject = compiled('resonator', '[Swiftness] [Limit] 4');
    const match = position({ south: { hand: [subject] } })
      .play(subject)
      .settle()
      .attack(subject)
      .settle();
    expect(match.the(subject).counters).toEqual([{ counter: 'limit', count: 3 }]);
  });
});

describe('a manual card', () => {
  it('applies none of its text, even the lines that are understood, and stops for its player', () => {
    const subject = byHand(
      'resonator',
      '[Bane]\n[Enter] ⇒ You gain 50 life.\nOtters gain [+50/+50].\nNobody may swim.',
    );
    const match = position({ south: { hand: [subject], field: [OTTER] } })
      .play(subject)
      .settle();
    expect([match.waiting, match.life('south'), match.figures(OTTER)]).toEqual(['south manual', 4000, '300/700']);
    expect(match.the(subject).now.keywords).toEqual(['bane']);
  });

  it('keeps no keyword that another line grants only at times', () => {
    expect(byHand('resonator', '[Pierce] [Undertow] 2\n[Bane]').keywords).toEqual(['pierce', 'bane']);
    expect(byHand('resonator', '[Pierce]\n[High Tide]\n[Bane]').keywords).toEqual(['pierce']);
    expect(byHand('resonator', '[High Tide] (3) - [Pierce]\n[Bane]').keywords).toEqual(['bane']);
    expect(byHand('resonator', 'During a flood, this card gains:\n[Bane]').keywords).toBeUndefined();
  });

  it('charges a cost that is clear, and produces no will that has strings attached', () => {
    const text =
      '{Rest}: Produce {U} or {T}.\n{Rest}: Produce {G} or {T}. Spend this will only on boats.\n{U}{2}: Open the sluice.';
    expect(byHand('stone', text).abilities).toEqual([
      { kind: 'activated', cost: { rest: true }, effects: [{ do: 'produce', will: ['water', 'time'] }] },
      { kind: 'activated', cost: { will: 'U2' }, effects: [{ do: 'manual', text: '{U}{2}: Open the sluice.' }] },
    ]);
  });

  it('can always do its Judgment', () => {
    expect(byHand('ruler', '[Judgment] {G}{5}. Only in a flood.').judgment).toEqual({ cost: { will: 'G5' } });
    expect(byHand('ruler', '[High Tide]\n[Judgment] Sink a boat.').judgment).toEqual({ cost: {} });
  });
});
