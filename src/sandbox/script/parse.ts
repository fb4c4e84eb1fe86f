import { DAY, HOUR, MINUTE, SECOND } from '../../clock.ts';
import { CannotDo } from '../people/cannot-do.ts';
import { MAX_LINE_LENGTH } from './lines.ts';
import { Scanner, type Value } from './scanner.ts';

export type Pair = [name: string, value: Value];

/** What a person does. `on` is a message's short number. */
export type Act =
  | { verb: 'run' | 'suggest'; command: string; options: Pair[] }
  | { verb: 'press'; label: string; on: number | undefined }
  | { verb: 'pick'; options: Value[]; menu: string | undefined; on: number | undefined }
  | { verb: 'fill'; fields: Pair[] }
  | { verb: 'type'; text: string; files: string[] }
  | { verb: 'menu'; name: string; on: number | { user: string } };

export type Step =
  | { kind: 'in'; place: Value }
  | { kind: 'forum'; name: string }
  | { kind: 'speaks'; user: string; language: string }
  | { kind: 'act'; user: string; act: Act }
  | { kind: 'wait' | 'restart'; ms: number }
  | { kind: 'expect'; user: string; never: boolean; text: string };

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const LONGEST_WAIT = 3650 * DAY;
const ACTS = '/command, suggest, press, pick, fill, type or menu';

export function isBlankOrComment(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

export function parseStep(line: string): Step {
  if (line.length > MAX_LINE_LENGTH) throw new CannotDo(`the line is longer than ${MAX_LINE_LENGTH} characters`);
  if (/[\uFFFD\0]/.test(line)) throw new CannotDo('the line is not valid text: save the script as UTF-8');
  const scanner = new Scanner(line);
  const step = stepOf(scanner);
  if (!scanner.isAtEnd) scanner.fail('the end of the line (put a text with spaces in quotes)');
  return step;
}

function stepOf(scanner: Scanner): Step {
  const actor = scanner.take(/^@?([^\s:"]+)\s*:/)?.[1];
  if (actor) return { kind: 'act', user: actor, act: actOf(scanner) };
  if (scanner.keyword('in')) return { kind: 'in', place: placeOf(scanner) };
  if (scanner.keyword('forum')) return { kind: 'forum', name: placeOf(scanner).text };
  if (scanner.keyword('wait')) return { kind: 'wait', ms: durationOf(scanner) };
  if (scanner.keyword('restart')) return { kind: 'restart', ms: scanner.isAtEnd ? 0 : durationOf(scanner) };
  if (scanner.keyword('expect')) return expectationOf(scanner);
  const speaker = scanner.take(/^@?(\S+)\s+speaks(?=\s|$)/i)?.[1];
  if (speaker) return { kind: 'speaks', user: speaker, language: scanner.text('a language, such as fr') };
  return scanner.fail('a step ("NAME: …", "NAME speaks", in, forum, wait, restart or expect)');
}

function placeOf(scanner: Scanner): Value {
  const kind = scanner.take(/^[@#]/)?.[0] === '@' ? 'user' : 'channel';
  return { kind, text: scanner.quoted() ?? (scanner.remainder() || scanner.fail("a channel's name")) };
}

function durationOf(scanner: Scanner): number {
  let ms = 0;
  do {
    const [, amount, unit = ''] =
      scanner.take(/^(\d+(?:\.\d+)?)\s*([smhd])(?!\p{L})/iu) ?? scanner.fail('a time, such as 30m, 25h or 2d');
    ms += Number(amount) * (UNITS[unit.toLowerCase()] ?? 0);
  } while (!scanner.isAtEnd);
  if (ms > LONGEST_WAIT) throw new CannotDo(`the clock moves by ${LONGEST_WAIT / DAY}d at most in one step`);
  return Math.round(ms);
}

function expectationOf(scanner: Scanner): Step {
  const user = scanner.text("a user's name").replace(/^@/, '');
  const never = scanner.keyword('never');
  if (!scanner.keyword('sees')) scanner.fail('"sees" or "never sees"');
  const text = scanner.text('a text in quotes');
  if (!text.trim()) throw new CannotDo('the text to look for is empty');
  return { kind: 'expect', user, never, text };
}

function actOf(scanner: Scanner): Act {
  if (scanner.take(/^\//)) return { verb: 'run', ...commandOf(scanner) };
  if (scanner.keyword('suggest')) return { verb: 'suggest', ...commandOf(scanner) };
  if (scanner.keyword('press')) {
    return {
      verb: 'press',
      label: scanner.text("a button's label"),
      on: scanner.keyword('on') ? numberOf(scanner) : undefined,
    };
  }
  if (scanner.keyword('pick')) return pickOf(scanner);
  if (scanner.keyword('fill')) return { verb: 'fill', fields: pairsOf(scanner) };
  if (scanner.keyword('type')) return typeOf(scanner);
  if (!scanner.keyword('menu')) scanner.fail(ACTS);
  const name = scanner.text("a context menu's name");
  if (!scanner.keyword('on')) scanner.fail('"on" and a message\'s number');
  return { verb: 'menu', name, on: scanner.take(/^@/) ? { user: scanner.text("a user's name") } : numberOf(scanner) };
}

function commandOf(scanner: Scanner): { command: string; options: Pair[] } {
  const command =
    scanner.take(/^\/?[^\s:]+(\s+[^\s:"“”„«#]+(?=\s|$)(?!\s+:))*(?=\s|$)/)?.[0] ?? scanner.fail("a command's name");
  return { command, options: pairsOf(scanner) };
}

function pairsOf(scanner: Scanner): Pair[] {
  const pairs: Pair[] = [];
  while (!scanner.isAtEnd) pairs.push(scanner.pair() ?? scanner.fail('name:value (put a value with spaces in quotes)'));
  return pairs;
}

function numberOf(scanner: Scanner): number {
  return Number(scanner.take(/^["“]?(\d+)["”]?(?=\s|$)/)?.[1] ?? scanner.fail("a message's number"));
}

function pickOf(scanner: Scanner): Act {
  const act: Act = { verb: 'pick', options: [], menu: undefined, on: undefined };
  while (!scanner.isAtEnd) {
    if (scanner.keyword('in')) act.menu = scanner.text("a menu's label");
    else if (scanner.keyword('on')) act.on = numberOf(scanner);
    else act.options.push(scanner.value('an option'));
  }
  return act.options.length || act.menu !== undefined ? act : scanner.fail('an option to pick');
}

function typeOf(scanner: Scanner): Act {
  const text = scanner.quoted();
  const files: string[] = [];
  for (let file = scanner.take(/^<([^<>]+)>/); file; file = scanner.take(/^<([^<>]+)>/)) files.push(file[1] ?? '');
  return text !== undefined || files.length
    ? { verb: 'type', text: text ?? '', files }
    : scanner.fail('a text in quotes');
}
