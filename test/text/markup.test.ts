import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { literal, md } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';

/** What an independent parser of Discord's markdown would show. Anything but plain text appears as its type. */
function shown(source: string) {
  return parse(source, 'extended')
    .map((node) => (node.type === 'text' ? node.content : `<${node.type}>`))
    .join('');
}

const SYNTAX = ['**', '_', '`', '```', '~~', '||', '# ', '-# ', '> ', '- ', '1. ', '[a](b)', '\\', ' ', 'a', 'é'];
const MENTIONS = ['<@123456789012345678>', '<@&123456789012345678>', '<t:1:R>', '<script>', 'https://a.example'];

describe("a user's text", () => {
  it('is shown as typed, whatever markdown it holds', () => {
    const texts = fc
      .array(fc.constantFrom(...SYNTAX, ...MENTIONS), { minLength: 1, maxLength: 8 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => void expect(shown(literal(text).source)).toBe(text)),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('cannot start a heading, a quote or a list on any of its lines', () => {
    expect(literal('# a\n> b\n - c\n1. d').source).toBe('\\# a\n\\> b\n \\- c\n1\\. d');
  });

  it('is escaped in templates and translations, where our own markdown is not', () => {
    expect(md`**${'*a*'}** ${md`_b_`}`.source).toBe('**\\*a\\*** _b_');
    expect(wordsIn('en').markup('told-resign', { player: '{ $x }_' }).source).toBe('**{ $x }\\_** resigns.');
  });
});
