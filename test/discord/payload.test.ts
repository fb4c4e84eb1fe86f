import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRESS_HANDLERS } from '../../commands/catalogue.ts';
import { PANEL } from '../../commands/controls.ts';
import { onPress } from '../../commands/kit/control.ts';
import { pageAskedBy, pageOf } from '../../commands/kit/paging.ts';
import { payloadOf } from '../../src/discord/payload.ts';
import { literal } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';

describe('a message', () => {
  it('notifies only those that it lists', async () => {
    const { body } = await payloadOf({ lines: [literal('@everyone')], pings: ['1', '1'] });
    expect(body.allowed_mentions).toEqual({ parse: [], users: ['1'] });
  });

  it('that is too long goes on in an embed, whole', async () => {
    const lines = ['first', 'a'.repeat(2000), 'b'.repeat(2000)];
    const { body } = await payloadOf({ lines: lines.map(literal) });
    expect([body.content, body.embeds[0].description].join('\n')).toBe(lines.join('\n'));
  });

  it('is cut to size between characters', async () => {
    const long = '🎲'.repeat(3000);
    const picture = { fileName: 'a.png', alt: long, png: async () => Buffer.alloc(1) };
    const menu = { id: 'b', placeholder: long, options: [{ label: long, value: 'v', description: long }] };
    const { body } = await payloadOf({
      lines: [literal(long), literal(long)],
      picture,
      rows: [[{ id: 'a', label: long }], menu],
    });
    const [button, { placeholder, options }] = body.components.map(({ components }) => components[0]);
    const texts = [
      body.content,
      body.embeds[0].description,
      body.attachments[0].description,
      button.label,
      placeholder,
      options[0].label,
    ];

    expect(texts.map(({ length }) => length)).toEqual([1999, 4095, 1023, 79, 149, 99]);
    expect(texts.every((text) => text.isWellFormed())).toBe(true);
  });
});

describe('a menu', () => {
  it.each([0, 1, 25, 26, 46, 47, 300])('of %i choices offers each once, 25 at most at a time', (length) => {
    const choices = Array.from({ length }, (_, index) => ({ label: `${index}`, value: `${index}` }));
    const offered = [];
    for (let page = 0; page !== undefined; ) {
      const options = pageOf(choices, page, wordsIn('en'));
      expect(options.length).toBeLessThanOrEqual(25);
      offered.push(...options.filter(({ value }) => pageAskedBy(value) === undefined));
      page = options.map(({ value }) => pageAskedBy(value)).find((target) => target > page);
    }
    expect(offered).toEqual(choices);
  });
});

describe('a control id', () => {
  it('gives back what it was made from', async () => {
    const handler = onPress(PANEL, async (_, values) => values);
    expect(await handler.match(PANEL.id(7, 'south', 12, 'move', 'c2'))()).toEqual([7, 'south', 12, 'move', 'c2']);
  });

  it('is claimed by one handler at most, and never throws, whatever it holds', () => {
    const part = fc.oneof(
      fc.constantFrom('panel', 'accept', 'undo', 'rules', 'play', '1', 'south', '-1', '1e3'),
      fc.string(),
    );
    const claims = (parts) => PRESS_HANDLERS.filter((handler) => handler.match(parts.join(':'))).length;
    fc.assert(
      fc.property(fc.array(part, { maxLength: 6 }), (parts) => claims(parts) <= 1),
      { seed: 1, numRuns: 3000 },
    );
    expect([['accept', '1'], ['accept', '1e3'], ['accept'], ['play', '1']].map(claims)).toEqual([1, 0, 0, 0]);
  });
});
