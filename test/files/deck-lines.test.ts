import { describe, expect, it } from 'vitest';
import { readDeckLine } from '../../src/files/deck-lines.ts';

describe('a line of a deck list', () => {
  it.each([
    ...['2 Crabe', '2x Crabe', '2 x Crabe', '2X Crabe', '2× Crabe', '2х Crabe', 'x2 Crabe', '2xCrabe', '(2) Crabe'],
    ...['Crabe x2', 'Crabe x 2', 'Crabe ×2', 'Crabe×2', 'Crabe х2', 'Crabe 2x', 'Crabe (2)', 'Crabe (x2)', 'Crabe 2'],
    ...['Crabe. 2шт.', 'Crabe 2 шт', 'Crabe — 2 штуки', '2 шт. Crabe', 'Crabe: 2', 'Crabe - 2', '2 - Crabe'],
    ...['Crabe, 2 copies', 'Crabe : 2 exemplaires', 'Crabe (2 uds.)', '2 Crabe,', '2 «Crabe»', '**2 Crabe**'],
    ...['- 2 Crabe', '* Crabe x2', '•2 Crabe', '7. Crabe x2', '7) 2 Crabe', '7.Crabe. 2шт.', '- [x] 2 Crabe'],
    ...['2,Crabe', 'Crabe,2', 'Crabe;2', '2\tCrabe', 'Crabe\t2\t\t', '"2","Crabe"', ';Crabe;2,0;', '| Crabe | 2 |'],
    ...['2.0,Crabe', "'2,Crabe", '="2",Crabe', '"2 Crabe"', '２ Crabe', '02 Crabe', '\u200b 2\u00a0Crabe  '],
    ...['2 Crabe # fast', '2 Crabe // fast'],
  ])('%j is two of Crabe, whether or not the name is known', (line) => {
    expect(readDeckLine(line)).toMatchObject({ count: 2, name: 'Crabe' });
    expect(readDeckLine(line, (name) => name === 'Crabe')).toMatchObject({ count: 2, name: 'Crabe' });
  });

  it.each(['Crabe', '- Crabe', '-Crabe', '3. Crabe', '3) Crabe', '"Crabe"'])('%j is a bare name', (line) => {
    expect(readDeckLine(line)).toEqual({ count: 1, name: 'Crabe', figure: '' });
  });

  it.each(['', ' \t', '# 2 Crabe', '// Spells', ';;;', '-----', '| --- | --- |', 'sep=;'])(
    '%j says nothing',
    (line) => {
      expect(readDeckLine(line)).toBeUndefined();
    },
  );

  it.each([
    ['2.5 Crabe', '2.5'],
    ['-2 Crabe', '-2'],
    ['Crabe;1,5', '1,5'],
    ['7;Crabe;2', '7 / 2'],
  ])('%j has a count that is not guessed at', (line, figure) => {
    expect(readDeckLine(line)).toEqual({ count: undefined, name: 'Crabe', figure });
  });

  it.each([
    ['7 Dwarves', 1, '7 Dwarves'],
    ['2 7 Dwarves', 2, '7 Dwarves'],
    ['7 Dwarves x3', 3, '7 Dwarves'],
    ['Agent 9', 1, 'Agent 9'],
    ['4 Agent 9', 4, 'Agent 9'],
    ['2 Xeex', 2, 'Xeex'],
    ['Xeex 2', 2, 'Xeex'],
    ['2 Хвост', 2, 'Хвост'],
    ['4 Mara, the Quiet', 4, 'Mara, the Quiet'],
    ['4,"Mara, the Quiet"', 4, 'Mara, the Quiet'],
    ['Mara, the Quiet,4', 4, 'Mara, the Quiet'],
    ['Xeex;spell;3', 3, 'Xeex'],
    ['2 Xeex;;', 2, 'Xeex'],
    ['Xeex.', 1, 'Xeex'],
    ['0 Xeex', 0, 'Xeex'],
  ])('%j is read in the way that gives a known name', (line, count, name) => {
    const known = ['7 Dwarves', 'Agent 9', 'Xeex', 'Хвост', 'Mara, the Quiet'];
    expect(readDeckLine(line, (one) => known.includes(one))).toMatchObject({ count, name });
  });

  it('reads a line with a stray quote, and cuts an endless one short', () => {
    expect(readDeckLine('2 "Crabe')).toMatchObject({ count: 2, name: '"Crabe' });
    expect(readDeckLine('"2 Crabe')?.name).toBe('"2 Crabe');
    expect(readDeckLine('1 '.repeat(500_000))?.name.length).toBeLessThan(500);
  });
});
