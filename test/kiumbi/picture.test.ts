import { expect, it } from 'vitest';
import { centreOf } from '../../renderers/kit/canvas.ts';
import { fieldPicture } from '../../renderers/kiumbi/field.ts';
import { layoutOf } from '../../renderers/kiumbi/layout.ts';
import { PANEL_HEIGHT } from '../../renderers/kiumbi/panel.ts';
import { sceneOf } from '../../renderers/kiumbi/scene.ts';
import { wordsIn } from '../../src/text/words.ts';
import { decode, shareChanged } from '../renderers/pixels.ts';
import { battle } from './rules/battle.ts';

async function drawn(fight) {
  const options = { view: fight.view(), words: wordsIn('en'), names: { south: 'Ann', north: 'Bob' } };
  return { ...(await decode(await fieldPicture(options).png())), layout: layoutOf(sceneOf(options)) };
}

it('ends an unblocked attack at a red heart, and not at the kiumbi opposite', async () => {
  const { rgba, layout } = await drawn(
    battle({ south: { field: { 1: 'crabe' } }, north: { field: { 1: 'indrik' } } }).attack(1),
  );
  const [red, , blue] = rgba({
    x: centreOf(layout.square('south', 1)).x,
    y: centreOf(layout.lane).y - 4,
    width: 1,
    height: 1,
  });
  expect(red - blue).toBeGreaterThan(100);
});

it('puts a trait’s sign beside its own kiumbi’s name', async () => {
  const [plain, armoured] = await Promise.all(
    [[], ['armoured']].map((traits) => drawn(battle({ south: { field: { 1: { card: 'crabe', traits } } } }))),
  );
  const { x, y } = plain.layout.panels.south;
  const halves = [0, 130].map((from) => ({ x: x + from, y: y + PANEL_HEIGHT - 4, width: 130, height: 28 }));
  expect(halves.map((box) => shareChanged(plain.grey(box), armoured.grey(box)) > 0)).toEqual([true, false]);
});
