import { describe, expect, it } from 'vitest';
import { compiled, outcomeOf } from './support.ts';
import { ABILITIES, CHANTS } from './texts.ts';

describe('what is understood', () => {
  it.each(CHANTS)('%s', (text, ...effects) => {
    expect(compiled('chant', text).effects).toEqual(effects);
  });

  it.each(ABILITIES)('%s', (text, ...abilities) => {
    expect(compiled('resonator', text).abilities).toEqual(abilities);
  });

  it('reads keywords past their reminders, and keeps the qualifier of Barrier', () => {
    const card = compiled('resonator', '[Pierce] [Drain] (Its damage feeds you, as you know.)\r\n[Barrier] (Heron)');
    expect(card).toMatchObject({ keywords: ['pierce', 'drain'], barrierFrom: { race: ['Heron'] } });
  });

  it('finds a name however the file spells it', () => {
    const { playIf } = compiled('resonator', 'Play this card only if you control “old ferry”.');
    expect(playIf.filter.name).toEqual(['Old Ferry (Stranger)']);
  });

  it('reads the lines that only a Ruler or a stone has', () => {
    const jRuler = { names: compiled('resonator', '').names, type: 'j-ruler' };
    expect(compiled('ruler', '[J-Activate] Pay {U}{6}.\n[Energize] {U}{G}', { jRuler })).toMatchObject({
      judgment: { cost: { will: 'U6' } },
      energize: ['water', 'wind'],
    });
    const stone = compiled(
      'stone',
      'Treat this card as a water magic stone, a light magic stone and a fire magic stone.\n{Rest}: Produce {T}, {M} or {1}.',
    );
    expect(stone).toMatchObject({
      attributes: ['water', 'light', 'fire'],
      abilities: [{ effects: [{ will: ['time', 'moon', 'void'] }] }],
    });
  });
});

describe('what would be a guess', () => {
  it.each([
    ['words left over', 'You gain 50 life twice.'],
    ['a race that the file lacks', 'Destroy target Oter.'],
    ['a name that the file lacks', 'Destroy target "Reed King".'],
    ['an X that nothing gives', 'You gain X00 life.'],
    ['a change with no duration', 'Target Otter gains [+50/+50].'],
    ['a pronoun with nothing before it', 'It gains [+50/+50] until end of turn.'],
    ['a pronoun after a condition on other cards', 'Rest target Heron. If you control an Otter, destroy it.'],
    ['a pronoun for a card that may not have been chosen', 'You may rest target Heron. Destroy it.'],
    ['"that" after two cards', 'Rest target Heron. Rest target Otter. Destroy that resonator.'],
    ['"its" that could be either card', 'This card deals damage to target Otter equal to its ATK.'],
    ['"it deals" after this card has dealt', 'This card deals 50 damage to target Otter. It deals 50 damage to you.'],
    ['"that much" with no trigger', 'This card deals 50 damage to your opponent and you gain that much life.'],
    ['"its" after this card and another', 'Destroy target Otter. This card deals damage equal to its ATK to you.'],
    ['"it" after this card and another', 'Rest target Otter. Put a silt counter on this card if it is rested.'],
    ['one payer for many cards', 'Rest target Otter. Destroy all Herons unless its controller pays {7}.'],
    ['a second target that must differ', 'Rest target Otter. Recover another target Otter.'],
    ['a sentence that may hang on an "if"', 'If you control an Otter, you gain 50 life. Rest all Herons.'],
    ['"then" after "you may"', 'You may rest all Herons. Then you gain 50 life.'],
    ['a sentence after the last option', 'Choose one - You gain 50 life; or rest all Otters. Rest all Herons.'],
    ['an "if" after two effects', 'Rest all Herons and you gain 50 life if you control an Otter.'],
    ['words that may cover one type or two', 'Destroy target addition or resonator with [Bane].'],
    [
      'an X that the first effect changes',
      'Draw X cards, then discard X cards, where X is the number of cards in your hand.',
    ],
    ["your hand, for a card that may be the opponent's", 'Return target Otter to your hand.'],
    ['a rule for cards that are yet to come', 'Herons cannot block this turn.'],
    ['a search that is not shuffled', 'Search your deck for an Otter and put it into your hand.'],
    ['an ability that works from the field', 'At the end of your turn ⇒ You gain 50 life.'],
  ])('on a chant: %s', (_why, text) => {
    expect(outcomeOf('chant', text)).toEqual({ reason: 'text', detail: text });
  });

  it.each([
    ['an order with no cost or trigger', 'You gain 50 life.'],
    ['a host, on a card that is added to none', 'Added resonator gains [+50/+50].'],
    ["a stone's type", 'Treat this card as wind magic stone, fire magic stone and light magic stone.'],
    [
      'a limit for the whole game, of which four copies would each have their own',
      'God\'s Art "Spate" {G}: You gain 50 life.',
    ],
    ['a keyword that works from the hand', 'Otters you control gain [Quickcast].'],
    [
      'a count of the hand that it is played from',
      'You may pay {3} less to play this card for each Otter in your hand.',
    ],
    ['an unknown qualifier', '[Barrier] (Whatever your opponent last played this turn)'],
    [
      'one limit for two triggers',
      'Whenever this card attacks or blocks ⇒ You gain 50 life. This ability triggers only once per turn.',
    ],
  ])('on a resonator: %s', (_why, text) => {
    expect(outcomeOf('resonator', text)).toEqual({ reason: 'text', detail: text });
  });

  it('leaves the whole card if one line is not understood, and names that line', () => {
    expect(outcomeOf('resonator', '[Enter] ⇒ You gain 50 life.\n[Undertow] 2')).toEqual({
      reason: 'keyword',
      detail: '[Undertow] 2',
    });
  });

  it('does not take the text below a bare Awakening as always there', () => {
    expect(outcomeOf('resonator', '[Awakening] {G}\n[Enter] ⇒ You gain 50 life.').reason).toBe('text');
  });

  it('sees that a chant, or a resonator without DEF, has lost its text', () => {
    expect(outcomeOf('chant', '[Quickcast]').reason).toBe('no-text');
    expect(outcomeOf('resonator', '[Bane]', { def: 0 }).reason).toBe('no-text');
  });
});
