import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openServer } from '../support/server.ts';

const SCRIPT = readFileSync('examples/kiumbi.txt', 'utf8');

it('E1 is replayed in Russian, and played on to the end with buttons and menus alone', async () => {
  const { play, panel, publicMessages } = await openServer({ seed: /^# seed: (\S+)/.exec(SCRIPT)[1] });
  const [firstRound, rest] = SCRIPT.split(/# Раунд 2\r?\n/);
  expect(SCRIPT.match(/: \/\S+ \S+/g)).toEqual([': /kiumbi start']);

  await play(firstRound);
  expect(panel('рон').text).toContain('Портал 🔵 1 нейтральный');
  const [second] = await play('гарри: /board');
  expect(second.files[0].alt).toContain('Раунд 2. Атакует гарри');
  expect(second.files[0].alt).toContain('Крабе на 1, 1/3, спит. гарри (Земля): жизнь 13, мана 3');
  expect(second.files[0].alt).toMatch(/Твоя рука: Скало пендра, .*гарри: рука 5/);

  const told = (await play(rest)).map(({ text }) => text).join('\n');
  expect(told).toMatch(/блокирует.*💀/s);
  expect(told).toContain('Срабатывает подвес');
  expect(publicMessages().at(-1).text).toMatch(/^🏆/);
});
