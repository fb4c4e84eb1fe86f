import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CannotDo } from '../../src/sandbox/people/cannot-do.ts';
import { linesOf } from '../../src/sandbox/script/lines.ts';
import { isBlankOrComment, parseStep } from '../../src/sandbox/script/parse.ts';

const CLEAN = `in Old Mill
Éa speaks fr
Éa: /roll dice:"2d6+3" who:@bob in:#duel file:<sheet.csv>
Борис: pick "Crabe" "Heal" in "Card" on 12
wait 25h
expect bob never sees "Crabe"
`;

async function stepsOf(...chunks) {
  const steps = [];
  for await (const line of linesOf(Readable.from(chunks))) if (!isBlankOrComment(line)) steps.push(parseStep(line));
  return steps;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const text = (text) => ({ kind: 'text', text });

describe('reading a script', () => {
  test('gives each step with its values', async () => {
    const options = [
      ['dice', text('2d6+3')],
      ['who', { kind: 'user', text: 'bob' }],
      ['in', { kind: 'channel', text: 'duel' }],
      ['file', { kind: 'file', text: 'sheet.csv' }],
    ];
    expect(await stepsOf(CLEAN)).toEqual([
      { kind: 'in', place: { kind: 'channel', text: 'Old Mill' } },
      { kind: 'speaks', user: 'Éa', language: 'fr' },
      { kind: 'act', user: 'Éa', act: { verb: 'run', command: 'roll', options } },
      {
        kind: 'act',
        user: 'Борис',
        act: { verb: 'pick', options: [text('Crabe'), text('Heal')], menu: 'Card', on: 12 },
      },
      { kind: 'wait', ms: 90_000_000 },
      { kind: 'expect', user: 'bob', never: true, text: 'Crabe' },
    ]);
  });

  test.each([
    ['a BOM', `\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no last line end', CLEAN.trimEnd()],
    ['UTF-16', utf16(`\uFEFF${CLEAN}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['UTF-16 and no BOM', utf16(CLEAN)],
    ['spaces around its lines', CLEAN.replaceAll('\n', ' \t\n  ')],
    ['tabs', CLEAN.replaceAll(' ', '\t')],
    ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['French spaces before colons', CLEAN.replaceAll(':', '\u00A0:')],
    ['curly quotes', CLEAN.replace(/"(.*?)"/g, '“$1”')],
    ['guillemets', CLEAN.replace(/"(.*?)"/g, '« $1 »')],
    ['comments after its steps', CLEAN.replaceAll('\n', '  # why\n')],
  ])('one saved with %s reads like a clean one, whole or byte by byte', async (_, saved) => {
    const bytes = Buffer.from(saved);
    expect(await stepsOf(bytes)).toEqual(await stepsOf(CLEAN));
    expect(await stepsOf(...[...bytes].map((byte) => Buffer.of(byte)))).toEqual(await stepsOf(CLEAN));
  });

  test.each([
    ['ann: /say text:"“Hi”, she said # softly"', [['text', text('“Hi”, she said # softly')]]],
    ['ann: /say text:@everyone', [['text', text('@everyone')]]],
    ['ann: /say text:"@bob"', [['text', text('@bob')]]],
    ['ann: /say text: "spaced"', [['text', text('spaced')]]],
    [
      'ann: /say text: as:Bo',
      [
        ['text', text('')],
        ['as', text('Bo')],
      ],
    ],
    ['ann: /roll dice:4d6>3', [['dice', text('4d6>3')]]],
    ['ann: /away until:12:30', [['until', text('12:30')]]],
    ['ann: /go to:#"Old Mill"', [['to', { kind: 'channel', text: 'Old Mill' }]]],
  ])('%s', (line, options) => {
    expect(parseStep(line).act.options).toEqual(options);
  });

  test.each([
    ['ann: type "open', 'a quote is not closed'],
    ['ann: type hello there', 'expected a text in quotes'],
    ['ann: jump', 'expected /command, suggest, press'],
    ['ann: /roll dice:2d6 to hit', 'put a value with spaces in quotes'],
    ['ann: press End turn', 'put a text with spaces in quotes'],
    ['ann: press "Go" on last', "expected a message's number"],
    ['ann: pick', 'expected an option to pick'],
    ['ann: menu "Edit"', 'expected "on"'],
    ['wait', 'a time, such as'],
    ['wait 3 weeks', 'a time, such as'],
    ['wait -1h', 'a time, such as'],
    ['wait 99999d', '3650d at most'],
    ['expect bob hears "x"', '"sees" or "never sees"'],
    ['expect bob sees ""', 'is empty'],
    ['in', "a channel's name"],
  ])('%s is refused with its cause', (line, reason) => {
    expect(() => parseStep(line)).toThrow(reason);
  });

  test('a line that is too long or not UTF-8 is refused', async () => {
    await expect(stepsOf(`ann: type "${'x'.repeat(100_000)}"`)).rejects.toThrow('longer than 32000');
    await expect(stepsOf(Buffer.from('ann: type "Éowé"', 'latin1'))).rejects.toThrow('save the script as UTF-8');
  });

  test('any text survives being quoted', () => {
    const quote = (text) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
    const texts = fc.string({ unit: fc.constantFrom(...'an"\\\n #@<>:“”é🎲') });
    const survives = (text) => parseStep(`ann: type ${quote(text)}`).act.text === text;
    fc.assert(fc.property(texts, survives), { seed: 1 });
  });

  test('any line is a step or a refusal', () => {
    const pieces = [
      'ann',
      ':',
      ' ',
      '/',
      '"',
      '“',
      '\\',
      '@',
      '#',
      '<',
      '>',
      '1',
      'h',
      'in ',
      'on ',
      'pick ',
      'fill ',
      'wait ',
      'type ',
    ];
    const lines = fc.tuple(fc.constantFrom('', 'ann: ', 'ann: /go '), fc.string({ unit: fc.constantFrom(...pieces) }));
    const isHandled = (parts) => {
      try {
        return 'kind' in parseStep(parts.join(''));
      } catch (error) {
        return error instanceof CannotDo;
      }
    };
    fc.assert(fc.property(lines, isHandled), { seed: 1, numRuns: 2000 });
  });
});
