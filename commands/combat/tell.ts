/** A fight's events as a story. Declarations and preparations are not told: the picture and the panels show them. */

import { type Event, merged, type PlainEvent } from '../../src/games/systotem/combat/events.ts';
import { joined, type Markup, md } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import type { Words } from '../../src/text/words.ts';
import { MESSAGE_BREAK } from '../match/game-module.ts';
import { nameOf } from './crowds.ts';
import { fightFigureName, namesOf, quotation, shapeText, smallPrint } from './describe.ts';
import type { FightStage } from './fight.ts';
import { resultTag, resultText, rollText } from './result-text.ts';

type EventOf<Type extends PlainEvent['type']> = Extract<PlainEvent, { type: Type }>;

export function tell(stage: FightStage, events: Event[]): Markup[] {
  const all = merged(events);
  return all.flatMap((event, index) => {
    const [previous, next] = [all[index - 1], all[index + 1]];
    const post = postOf(event);
    // An attack and its wound make one line, unless a question or another deed comes between them.
    if (event.type === 'attacking' && next?.type === 'attacked') return post;
    if (event.type === 'attacked' && isWoundFrom(event, next)) {
      return [resultText(stage, event.report, woundText(next, stage.words))];
    }
    if (event.type === 'passed' && previous?.type === 'skipped' && previous.who.seat === event.who.seat) return post;
    return isWoundFrom(previous, event) ? [] : [...post, ...linesOf(stage, event)];
  });
}

function isWoundFrom(attack: PlainEvent | undefined, wound: PlainEvent | undefined): wound is EventOf<'wounded'> {
  return attack?.type === 'attacked' && wound?.type === 'wounded' && wound.result === attack.report.number;
}

function postOf(event: PlainEvent): Markup[] {
  if (!('text' in event) || !event.text) return [];
  return [md`💬 **${nameOf('report' in event ? event.report.who : event.who)}**\n${quotation(event.text)}`];
}

function linesOf(stage: FightStage, event: PlainEvent): Markup[] {
  const { words } = stage;
  const name = 'who' in event ? nameOf(event.who) : '';
  const say = (attribute = '', values = {}): Markup[] => [
    words.markup(`combat-told-${event.type}${attribute && `.${attribute}`}`, { name, ...values }),
  ];
  switch (event.type) {
    case 'round-started':
      return event.round > 1 ? [MESSAGE_BREAK] : [];
    case 'paused':
      return [MESSAGE_BREAK];
    case 'initiative':
      return initiativeLines(event, words);
    case 'simultaneous':
      return say('', { names: namesOf(event.fighters, words) });
    case 'attacking':
      return say('', { target: nameOf(event.target), weapon: words.name(event.weapon) });
    case 'attacked':
    case 'tested':
      return [resultText(stage, event.report)];
    case 'wounded':
      return [md`🩸 **${name}** · ${woundText(event, words)}`];
    case 'told':
      return event.text ? [] : say();
    case 'lapsed':
      return say(event.why);
    case 'concentrating':
      return say(event.rounds > 1 ? 'slowly' : '', { round: event.round, rounds: event.rounds });
    case 'regenerated':
      return say('', { life: event.regained, shape: shapeText(event.shape, words) });
    case 'deed-dropped':
      return [
        ...(event.hitch ? say(event.hitch) : []),
        ...(event.deed.text ? [joined([...say('post'), quotation(event.deed.text)], '\n')] : []),
      ];
    case 'joined':
      return joinedLines(event, words);
    case 'adjusted':
      if (event.change) return say('figure', { ...event.change, figure: fightFigureName(event.change.figure, words) });
      return event.shape ? say('', { shape: shapeText(event.shape, words) }) : say('unseen');
    case 'condition-set':
      return say(event.on ? 'on' : 'off', { condition: event.name });
    case 'modifier-set':
      return event.modifier === undefined ? say() : say('known', { modifier: signed(event.modifier) });
    case 'corrected':
      return [correctionText(stage, event)];
    case 'ended':
      return event.woken.length > 0 ? say('', { names: namesOf(event.woken, words), count: event.woken.length }) : [];
    case 'held':
    case 'passed':
    case 'concentration-broken':
    case 'removed':
    case 'woken':
    case 'knocked-out':
    case 'skipped':
      return say();
    default:
      return [];
  }
}

function initiativeLines({ rolls }: EventOf<'initiative'>, words: Words): Markup[] {
  const order = joined(
    rolls.map(({ who, roll }) => md`${nameOf(who)} **${roll.total}**`),
    ' · ',
  );
  const details = rolls.map(({ who, roll }) => roll.detail && md`${nameOf(who)}, ${rollText(roll, words)}`);
  const late = rolls.filter(({ tooLate }) => tooLate);
  return [
    joined([words.markup('combat-told-initiative', { order }), ...smallPrint(details)], '\n'),
    ...late.map(({ who }) => words.markup('combat-told-initiative.too-late', { name: nameOf(who) })),
  ];
}

function woundText({ lifeLost, knockOut, shape }: EventOf<'wounded'>, words: Words): Markup {
  const state = shapeText({ ...shape, status: knockOut ? 'fit' : shape.status }, words);
  const wound =
    lifeLost === undefined ? md`${state}.` : words.markup('combat-told-life-lost', { life: lifeLost, shape: state });
  return knockOut ? md`${wound} ${words.markup(`combat-told-knock-out-${knockOut}`)}` : wound;
}

function joinedLines({ fighters }: EventOf<'joined'>, words: Words): Markup[] {
  return [...new Set(fighters.map(({ side }) => side))].map((side) => {
    const newcomers = fighters.filter((fighter) => fighter.side === side);
    return words.markup(`combat-told-joined.${side}`, { names: namesOf(newcomers, words), count: newcomers.length });
  });
}

function correctionText(stage: FightStage, { before, after, fighters }: EventOf<'corrected'>): Markup {
  const { words } = stage;
  const how = after.voided ? 'voided' : before.voided ? 'restored' : 'changed';
  const changes = fighters.flatMap((fighter) => {
    const [was, is] = [shapeText(fighter.before, words), shapeText(fighter.after, words)];
    return was === is ? [] : [md`**${nameOf(fighter.who)}** · ${was} → ${is}`];
  });
  const ruling = words.markup(`combat-told-corrected.${how}`, {
    result: resultTag(stage, after.number),
    name: nameOf(after.who),
  });
  return joined([ruling, ...(after.voided ? [] : [resultText(stage, after)]), ...changes], '\n');
}
