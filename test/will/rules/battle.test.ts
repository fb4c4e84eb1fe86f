import { describe, expect, it } from 'vitest';
import { A_RESONATOR, card, position, trick, triggered, unit } from './position.ts';

const [raider, guard, wall] = [unit(500, 300), unit(500, 400), unit(100, 900)];
const rested = (each) => ({ card: each, rested: true });
const recall = trick('recall', { do: 'move', card: A_RESONATOR, to: 'hand' });
const idle = trick('idle', { do: 'shuffle' });
const facing = (mine, theirs, hand = []) => position({ south: { field: mine, hand }, north: { field: theirs } });
const fallen = (match) => [...match.zone('south', 'graveyard'), ...match.zone('north', 'graveyard')];
const blocking = (match, blocker) => ({ type: 'block', blocker: match.the(blocker).id });

describe('attacking and blocking', () => {
  const healer = card('healer', 'resonator', {
    def: 900,
    abilities: [
      { kind: 'activated', cost: { rest: true }, effects: [{ do: 'gain-life', amount: 100 }], mainTiming: true },
    ],
  });

  it('W30 keeps a new unit from attacking or resting for an ability, but not from blocking', () => {
    const match = facing([], [raider], [healer]).play(healer);
    expect([match.refusal(match.attacking(healer)), match.refusal(match.activating(healer))]).toEqual([
      'just-arrived',
      'just-arrived',
    ]);
    expect(match.nextTurn().attack(raider).block(healer).nextTurn().activate(healer).life('south')).toBe(4100);
  });

  it('W30 counts from when control changed', () => {
    const charm = trick('charm', { do: 'control', card: A_RESONATOR, until: 'turn' });
    const match = facing([], [raider], [charm]).play(charm, raider);
    expect(match.refusal(match.attacking(raider))).toBe('just-arrived');
    expect(match.nextTurn().attack(raider).life('south')).toBe(3500);
  });

  it('W31 rests the attacker, which aims at the opponent or a rested enemy unit', () => {
    const match = facing([raider], [rested(wall), guard]);
    expect(match.legal.filter(({ type }) => type === 'attack')).toEqual([
      match.attacking(raider),
      match.attacking(raider, wall),
    ]);
    expect(match.refusal(match.attacking(raider, guard))).toBe('target-recovered');
    expect(match.refusal({ ...match.attacking(raider), target: 'south' })).toBe('bad-target');
    expect(match.attack(raider).settle().refusal(match.attacking(raider))).toBe('rested');
  });

  it('W32 W33 rests the blocker, which takes the place of the target', () => {
    const match = facing([raider], [rested(guard), wall]).attack(raider, guard);
    expect(match.refusal(blocking(match, guard))).toBe('target-cannot-block');
    match.block(wall);
    expect([raider, guard, wall].map((each) => match.figures(each))).toEqual(['500/200', '500/400', '100/400']);
    expect(match.the(wall).rested).toBe(true);
  });

  it('W32 lets no rested unit block', () => {
    const match = facing([raider], [rested(guard), wall]).attack(raider);
    expect(match.refusal(blocking(match, guard))).toBe('rested');
  });

  it('W32 E7 hits the original target if the blocker leaves', () => {
    const match = facing([raider], [guard], [recall]).attack(raider).pass().block(guard).play(recall, guard);
    expect([match.life('north'), match.figures(raider)]).toEqual([3500, '500/300']);
  });

  it('W34 takes its steps in order, and ends what lasts for the battle', () => {
    const duellist = card('duellist', 'resonator', {
      def: 900,
      keywords: ['first-strike'],
      abilities: [triggered('attacks', { do: 'modify', card: 'self', atk: 200, until: 'battle' })],
    });
    const match = position({
      south: { field: [duellist] },
      north: { field: [wall], hand: [idle], stops: ['their-battle', 'damage'] },
    });
    const seen = [];
    for (
      match.attack(duellist);
      match.state.battle;
      match.waiting === 'north block' ? match.block(wall) : match.pass()
    ) {
      seen.push(`${match.state.step} ${match.figures(duellist)} ${match.figures(wall)}`);
    }
    expect(seen).toEqual([
      'battle-start 0/900 100/900',
      'after-attack 0/900 100/900',
      'declare-block 200/900 100/900',
      'after-block 200/900 100/900',
      'first-strike 200/900 100/700',
      'damage 200/800 100/700',
    ]);
    expect(match.figures(duellist)).toBe('0/800');
  });

  it('W35 has no block and no damage once the attacker is gone', () => {
    const match = position({ south: { field: [raider] }, north: { field: [guard], hand: [recall] } });
    expect([match.attack(raider).play(recall, raider).waiting, match.events('damage')]).toEqual(['south main', []]);
  });

  it('W35 forbids more battles after declining to attack, unless the opponent played something', () => {
    const battle = () =>
      position({ south: { field: [raider] }, north: { hand: [idle], stops: ['their-battle'] } }).do({ type: 'battle' });
    const [quiet, answered] = [battle().pass().pass(), battle().play(idle).pass()];
    expect(quiet.refusal(quiet.attacking(raider))).toBe('no-more-battles');
    expect(answered.attack(raider).life('north')).toBe(3500);
  });

  it('asks again what attacks if the opponent played something as the battle began', () => {
    const match = position({ south: { field: [raider] }, north: { hand: [idle], stops: ['their-battle'] } });
    expect(match.attack(raider).play(idle).waiting).toBe('south attack');
  });
});

describe('damage', () => {
  const champion = unit(800, 800);

  it('W36 E1 takes ATK off an unblocked player', () => {
    expect(facing([raider], []).attack(raider).life('north')).toBe(3500);
  });

  it('W36 E2 is dealt by both units at once', () => {
    const match = facing([unit(400, 400)], [rested(guard)]).attack(unit(400, 400), guard);
    expect(match.events('damage').map(({ amount }) => amount)).toEqual([400, 500]);
    expect(fallen(match)).toEqual(['400-400', guard.id]);
  });

  it('W36 E3 lowers the DEF of the survivor', () => {
    const match = facing([champion], [rested(guard)]).attack(champion, guard);
    expect([match.figures(champion), fallen(match)]).toEqual(['800/300', [guard.id]]);
  });

  it('W36 E4 adds up within a turn, and is gone in the next', () => {
    const hurt = (amount) => {
      const sting = trick('sting', { do: 'damage', to: A_RESONATOR, amount });
      return facing([champion], [rested(guard)], [sting])
        .attack(champion, guard)
        .settle()
        .play(sting, champion);
    };
    expect(fallen(hurt(300))).toContain(champion.id);
    expect([hurt(200).figures(champion), hurt(200).nextTurn().figures(champion)]).toEqual(['800/100', '800/800']);
  });

  it('W37 does not occur with neither target nor blocker left', () => {
    const match = facing([raider], [rested(guard)], [recall])
      .attack(raider, guard)
      .play(recall, guard);
    expect([match.waiting, match.events('damage')]).toEqual(['south main', []]);
  });
});

describe('keywords in battle', () => {
  it('W38 Flying is blocked only by Flying, which can block anything', () => {
    const [hawk, owl] = [unit(300, 300, 'flying'), unit(100, 400, 'flying')];
    const match = facing([hawk, raider], [guard, owl]).attack(hawk);
    expect([match.refusal(blocking(match, guard)), match.refusal(blocking(match, owl))]).toEqual([
      'needs-flying',
      undefined,
    ]);
    expect(match.pass().attack(raider).refusal(blocking(match, owl))).toBeUndefined();
  });

  it('W39 Swiftness attacks on arriving', () => {
    const runner = unit(300, 300, 'swiftness');
    expect(facing([], [], [runner]).play(runner).attack(runner).life('north')).toBe(3700);
  });

  const lancer = unit(400, 300, 'first-strike');
  it('W40 First Strike is not hit back by what it destroys, nor by the target behind it', () => {
    const match = facing([lancer], [guard, rested(wall)])
      .attack(lancer, wall)
      .block(guard);
    expect([match.figures(lancer), match.figures(wall), fallen(match)]).toEqual(['400/300', '100/900', [guard.id]]);
  });

  it('W40 First Strike hits once, and is hit back by a survivor', () => {
    const match = facing([lancer], [wall]).attack(lancer).block(wall);
    expect([match.figures(lancer), match.figures(wall)]).toEqual(['400/200', '100/500']);
  });

  it('W40 First Strike does nothing for a defender', () => {
    expect(fallen(facing([raider], [lancer]).attack(raider).block(lancer))).toEqual([raider.id, lancer.id]);
  });

  it('W31 W41 Precision attacks a recovered unit, which stays recovered', () => {
    const archer = unit(300, 300, 'precision');
    expect(facing([archer], [wall]).attack(archer, wall).the(wall)).toMatchObject({ damage: 300, rested: false });
  });

  const ram = unit(800, 900, 'pierce');
  it.each([
    [{ card: guard }, 3600],
    [{ card: guard, damage: 100 }, 3500],
    [{ card: guard, damage: 150 }, 3500],
    [{ card: wall }, 4000],
  ])('W42 Pierce passes on, in hundreds, what the blocker does not need (%#)', (blocker, life) => {
    expect(facing([ram], [blocker]).attack(ram).block(blocker.card).life('north')).toBe(life);
  });

  it('W42 Pierce reaches an attacked unit behind the blocker, and never the player behind a target', () => {
    const blocked = facing([ram], [guard, rested(wall)])
      .attack(ram, wall)
      .block(guard);
    expect([blocked.figures(wall), blocked.figures(ram)]).toEqual(['100/500', '800/400']);
    expect(
      facing([ram], [rested(guard)])
        .attack(ram, guard)
        .life('north'),
    ).toBe(4000);
  });

  it('W43 Explode destroys both resonators, and spares a J-Ruler', () => {
    const keg = unit(100, 2000, 'explode');
    expect(fallen(facing([keg], [wall]).attack(keg).block(wall))).toEqual([keg.id, wall.id]);
    const match = position({ south: { field: [keg] }, north: { judged: true } })
      .attack(keg)
      .block({ id: 'ruler' });
    expect(match.events('triggered')).toEqual([]);
  });

  it('W44 Drain is a trigger on a unit, and immediate on a chant', () => {
    const leech = unit(300, 300, 'drain');
    const sip = card('sip', 'chant', { keywords: ['drain'], effects: [{ do: 'damage', to: 'opponent', amount: 200 }] });
    const match = facing([leech], [], [sip]);
    expect([match.play(sip).life('south'), match.events('triggered').length]).toEqual([4200, 0]);
    expect([match.attack(leech).life('south'), match.events('triggered').length]).toEqual([4500, 1]);
  });

  it('W51 Bane destroys a unit that it damages, unless that is Eternal', () => {
    const [asp, statue] = [unit(100, 900, 'bane'), unit(100, 100, 'eternal')];
    expect(fallen(facing([asp], [wall]).attack(asp).block(wall))).toEqual([wall.id]);
    expect(facing([asp], [statue]).attack(asp).block(statue).zone('north', 'field')).toEqual([statue.id]);
  });

  it('W6 lets a prohibition override the rules and any permission', () => {
    const [coward, ghost] = [unit(100, 100, 'swiftness', 'cannot-attack'), unit(200, 100, 'cannot-be-blocked')];
    const match = facing([coward, ghost], [unit(100, 400, 'flying')]);
    expect(match.refusal(match.attacking(coward))).toBe('cannot-attack');
    expect(match.attack(ghost).life('north')).toBe(3800);
  });
});
