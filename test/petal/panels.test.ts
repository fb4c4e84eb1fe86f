import { expect, it } from 'vitest';
import { petalModule } from '../../commands/petal/module.ts';
import { seated } from '../../src/engine/game.ts';
import { petal } from '../../src/games/petal/game.ts';
import { wordsIn } from '../../src/text/words.ts';
import { Duel } from './rules/duel.ts';

function panelOf(duel, language = 'en') {
  const seat = 'challenger';
  const legal = petal.legalActions(duel.state, seated(seat));
  const desk = { view: duel.view(seat), words: wordsIn(language), names: {}, seat, seats: [seat], legal };
  const { lines, rows } = petalModule.panel(desk, []);
  return { text: lines.map(({ source }) => source).join('\n'), buttons: rows.flat() };
}

it('lights up Cut only once it has a fair chance', () => {
  const styleAt = (boxes) =>
    panelOf(new Duel({ defender: { boxes } })).buttons.find(({ path }) => path[0] === 'cut').style;
  expect([0, 9, 10, 20].map(styleAt)).toEqual(['secondary', 'secondary', 'success', 'success']);
});

it('says whose the other special attack is, and what tiring and wounding do', () => {
  const { text } = panelOf(new Duel());
  expect(text.split('\n').at(-1)).toMatch(/^-# 🔶 Rowan: /u);
  expect(text).toContain('+1 fatigue or +1 wound');
});

it('does not shorten segments to the Spanish for seconds', () => {
  expect(panelOf(new Duel(), 'es').buttons[0].label).toContain('3 segm.');
});
