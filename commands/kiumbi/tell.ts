/** Events in words. What comes of a deed is told on the same line as the deed, so each death stands beside its cause. */

import { changeText, conditionText, portalName, portalText } from '../../renderers/kiumbi/card-text.ts';
import type { Event } from '../../src/games/kiumbi/events.ts';
import { otherSide, type Side, type Target } from '../../src/games/kiumbi/places.ts';
import type { Who } from '../../src/games/kiumbi/view.ts';
import { joined, literal, type Markup } from '../../src/text/markup.ts';
import { numeral } from '../../src/text/signed.ts';
import { markedPlayer } from '../match/side-marks.ts';
import { cardName, cardNames, markedKiumbi, placeLabel } from './describe.ts';
import type { KiumbiStage } from './desk.ts';

type Kind = Event['type'];

const CONSEQUENCES: readonly Kind[] = [
  ...(['hurt', 'enchanted', 'withdrew', 'healed', 'died', 'revealed', 'drew'] as const),
  ...(['hero-hurt', 'hero-healed', 'reaped', 'mana-gained'] as const),
  ...(['you-covered', 'you-loaded', 'your-pendant-went'] as const),
];
/** A pendant's card is told with the pendant. */
const RUN_ON: readonly (Kind | undefined)[] = ['pendant-fired', 'your-pendant-went'];
const DEALING: readonly Kind[] = ['drew', 'you-drew', 'returned', 'you-returned'];

export function tell(stage: KiumbiStage, events: Event[]): Markup[] {
  const lines: Markup[][] = [];
  for (const [index, event] of events.entries()) {
    const sentence = isRoutineDraw(events, index) ? undefined : sentenceOf(stage, event);
    if (!sentence) continue;
    const isPlayed = event.type === 'summoned' || event.type === 'cast';
    const followsOn = CONSEQUENCES.includes(event.type) || (isPlayed && RUN_ON.includes(events[index - 1]?.type));
    if (lines.length === 0 || !followsOn) lines.push([]);
    lines.at(-1)?.push(sentence);
  }
  return lines.map((sentences) => joined(sentences, ' '));
}

export function rolls(stage: KiumbiStage, events: Event[]): { seat: Side; line: Markup }[] {
  return events.flatMap((event) =>
    event.type === 'mana-burnt' ? tell(stage, [event]).map((line) => ({ seat: event.side, line })) : [],
  );
}

/** The two cards that every round brings go without saying. */
function isRoutineDraw(events: Event[], index: number): boolean {
  return (
    events[index]?.type === 'drew' && events.slice(index).find(({ type }) => !DEALING.includes(type))?.type === 'round'
  );
}

function sentenceOf(stage: KiumbiStage, event: Event): Markup | undefined {
  const { view, words } = stage;
  const [player, kiumbi] = [markedPlayer.bind(null, stage), markedKiumbi.bind(null, stage)];
  const figures = Object.entries(event).filter(([, value]) => typeof value === 'number');
  const known = {
    ...Object.fromEntries(figures),
    ...('side' in event && { player: player(event.side) }),
    // Only a hero's life counts below 0.
    ...('life' in event && { life: numeral(event.life) }),
    ...('who' in event && { kiumbi: kiumbi(event.who), left: 'life' in event ? Math.max(0, event.life) : 0 }),
    ...('card' in event && { card: cardName(stage, event.card) }),
    ...('cards' in event && { cards: cardNames(stage, event.cards) }),
    ...('at' in event && { place: placeLabel(event.at) }),
    ...('change' in event && { change: changeText(event.change, words) }),
    ...('condition' in event && { condition: conditionText(event.condition, words) }),
  };
  const say = (text: string, values: Record<string, Markup | string | number> = {}): Markup =>
    words.markup(`kiumbi-told-${text}`, { ...known, ...values });
  const several = (some: Who[]): { kiumbi: Markup } => ({ kiumbi: words.markupList(some.map(kiumbi)) });

  switch (event.type) {
    case 'started': {
      const [dice, { starter }] = [event.rolls.at(-1), event];
      const values = { player: player(starter), high: dice?.[starter] ?? 0, low: dice?.[otherSide(starter)] ?? 0 };
      return say(dice ? 'rolled-to-start' : 'started', values);
    }
    case 'round':
      return say('round', { player: player(event.attacker) });
    case 'summoned':
      return say(event.awake ? 'summoned-awake' : 'summoned', {
        player: player(event.who.side),
        card: cardName(stage, event.who.card),
        slot: event.who.slot,
      });
    case 'cast':
      return event.target ? say('cast-at', { target: targetText(stage, event.target) }) : say('cast');
    case 'attacked':
      return event.attackers.length > 0 ? say('attacked', several(event.attackers)) : say('held-back');
    case 'woke':
      return say('woke', { ...several(event.kiumbi), count: event.kiumbi.length });
    case 'blocked':
      return say('blocked', { blocker: kiumbi(event.blocker), attacker: kiumbi(event.attacker) });
    case 'undefended':
      return say(event.byChoice ? 'unblocked' : 'defenceless');
    case 'power-acted':
      return say(`power-${event.when}`);
    case 'enchanted':
      return say(`enchanted-${event.effect}`);
    case 'revealed':
      return say('revealed', { places: event.places.map(placeLabel).join(', ') });
    case 'struck-hero':
      return say('struck-hero', { player: player(otherSide(event.who.side)) });
    case 'clashed':
      return say(event.first ? 'clashed' : 'ran-into', {
        attacker: kiumbi(event.attacker),
        blocker: kiumbi(event.blocker),
        attackerLife: Math.max(0, event.attackerLife),
        blockerLife: Math.max(0, event.blockerLife),
      });
    case 'died':
      return say(event.venom ? 'poisoned' : 'died');
    case 'you-learnt':
      return say(event.property === 'neutral' ? 'you-learnt-neutral' : 'you-learnt', {
        name: portalName(view.pool, event.property, words),
        does: portalText(view.pool, event.property, words),
      });
    case 'your-pendant-went':
      return event.fizzle ? say(`fizzled-${event.fizzle}`) : undefined;
    // The heading and the picture say these.
    case 'fight':
    case 'refilled':
    case 'returned':
    case 'ended':
      return undefined;
    default:
      return say(event.type);
  }
}

function targetText(stage: KiumbiStage, target: Target | Who): Markup {
  if ('card' in target) return markedKiumbi(stage, target);
  const { side, slot } = target;
  return slot === undefined ? markedPlayer(stage, side) : literal(placeLabel({ side, slot }));
}
