import { describe, expect, it } from 'vitest';
import { linesOf } from '../../src/files/deck-rows.ts';

const KNOWN = ['Crabe', 'Heal', 'Zero', 'Shadow', 'Zero, Shadow'];
const read = (text) =>
  linesOf(text, (name) => KNOWN.includes(name)).value.map(({ line, count, name }) => `${line}: ${count} ${name}`);

describe('the lines of a deck list', () => {
  it('are taken from under their headings, whatever other columns there are', () => {
    expect(read('My deck\nNo;Cost;Name;Qty\n1;2;Crabe;3\n\n2;1;Heal;')).toEqual(['3: 3 Crabe', '5: 1 Heal']);
  });

  it.each(['n/a', 'NaN', '#REF!', 'two'])('have no count where its cell holds %s', (figure) => {
    const [first] = linesOf(`Name,Count\nCrabe,${figure}\nHeal,2`, (name) => KNOWN.includes(name)).value;
    expect(first).toEqual({ line: 2, name: 'Crabe', count: undefined, figure });
  });

  it('tell the French “Nombre” from the Spanish', () => {
    expect(read('Nombre,Carte\n2,Crabe')).toEqual(['2: 2 Crabe']);
    expect(read('Nombre,Cantidad\nCrabe,2')).toEqual(['2: 2 Crabe']);
  });

  it('may hold several cards, unless the comma belongs to a name', () => {
    expect(read('2 Crabe, Heal x3; 1 Hael')).toEqual(['1: 2 Crabe', '1: 3 Heal', '1: 1 Hael']);
    expect(read('2 Zero, Shadow')).toEqual(['1: 2 Zero, Shadow']);
  });

  it('are refused past the limit', () => {
    expect(linesOf('Crabe\n'.repeat(301), () => true).problems).toMatchObject([{ values: { most: 300 } }]);
  });
});
