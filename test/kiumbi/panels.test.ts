import { expect, it } from 'vitest';
import { Given } from '../../commands/kit/given.ts';
import { kiumbiModule } from '../../commands/kiumbi/module.ts';
import { seated } from '../../src/engine/game.ts';
import { kiumbi } from '../../src/games/kiumbi/game.ts';
import { wordsIn } from '../../src/text/words.ts';
import { battle } from './rules/battle.ts';

function deskAt(fight, language = 'en') {
  const [seat = 'south'] = fight.awaited;
  const legal = kiumbi.legalActions(fight.state, seated(seat));
  const names = { south: 'Ann', north: 'Bob' };
  return { view: fight.view(seat), words: wordsIn(language), names, seat, seats: [seat], legal };
}

const textOf = (lines) => lines.map(({ source }) => source).join('\n');

function stylesAt(fight) {
  const { rows, footer } = kiumbiModule.panel(deskAt(fight), []);
  return Object.fromEntries([...rows, footer].flat().map(({ label, style }) => [label, style]));
}

it('K16 warns before a boost is wasted on a sleeper, and points to the end of the turn instead', () => {
  const holding = (resting) => battle({ south: { hand: ['damage-boost'], field: { 1: { card: 'crabe', resting } } } });
  const press = (fight) => kiumbiModule.decide(deskAt(fight), ['play', 'damage-boost'], new Given({}));
  const [asleep, awake] = [holding('arrived'), holding(null)];
  expect(stylesAt(asleep)).toMatchObject({ 'Damage Boost': 'secondary', 'End turn': 'success' });
  expect(press(asleep)).toBeUndefined();
  expect(textOf(kiumbiModule.panel(deskAt(asleep), ['play', 'damage-boost']).lines)).toContain('only helps');
  expect(stylesAt(awake)).toMatchObject({ 'Damage Boost → 🔵 Crabe (1)': 'primary', 'Attack with Crabe': 'primary' });
  expect(press(awake).action.type).toBe('cast');
});

it('keeps red for the choice that loses the battle', () => {
  const attackedWith = (life) => battle({ south: { field: { 1: 'k1-3' } }, north: { life, field: { 1: 'k1-1' } } });
  expect([4, 3].map((life) => stylesAt(attackedWith(life).attack(1))['Do not block'])).toEqual(['success', 'danger']);
});

it('writes a life below 0 as the picture does', () => {
  const fight = battle({ south: { field: { 1: 'k1-3' } }, north: { life: 2 } }).attack(1);
  expect(textOf(kiumbiModule.tell(deskAt(fight), fight.events()))).toContain('(❤️ −1)');
});

it.each([
  ['en', 'Your new pendant'],
  ['ru', 'Твой новый подвес'],
])('names the pendant that a hero is given, in %s', (language, opening) => {
  const fight = battle({ round: 2 }).attack();
  expect(textOf(kiumbiModule.tell(deskAt(fight, language), fight.events('you-got-pendant', 'south')))).toContain(
    opening,
  );
});
