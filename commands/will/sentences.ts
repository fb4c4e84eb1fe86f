/** One event, in a sentence that makes sense days later. */

import { printedFigures } from '../../renderers/will/card.ts';
import { deedName } from '../../renderers/will/labels.ts';
import { withEmoji } from '../../renderers/will/pips.ts';
import { changeText } from '../../renderers/will/wording/changes.ts';
import { untilText } from '../../renderers/will/wording/effects.ts';
import { willSigns } from '../../renderers/will/wording/terms.ts';
import type { Event, Named, Party } from '../../src/games/will/events.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import type { Values } from '../../src/text/words.ts';
import { marked, markedPlayer } from '../match/side-marks.ts';
import { counted, MANUAL_MARK, namesText, times } from './describe.ts';
import type { WillStage } from './desk.ts';

type Play = Extract<Event, { depth: number }>;

export function sentenceOf(stage: WillStage, event: Event): Markup | undefined {
  const { words } = stage;
  const party = (each: Party): Markup => partyText(stage, each);
  const listed = (cards: Named[]): string => namesText(cards.map(({ names }) => words.name(names)));
  const player = 'seat' in event ? markedPlayer(stage, event.seat) : '';
  const say = (text: string, values: Values<Markup | string | number> = {}): Markup =>
    words.markup(`will-told-${text}`, { player, ...values });

  switch (event.type) {
    case 'started':
      return say(event.type, { player: party(event.starter) });
    case 'mulligan':
    case 'drew':
      return say(event.type, { count: event.count });
    case 'turn':
      return say(event.type, { turn: event.turn });
    case 'saw':
      return say(`saw.${event.how}`, { cards: listed(event.cards) });
    case 'called':
      return say(event.type, { stone: listed([event.stone]) });
    case 'played':
    case 'triggered':
      return playSentence(stage, event);
    case 'resolved':
    case 'cancelled':
    case 'no-target':
      return say(event.type, { item: marked(event.seat, deedName(words, words.name(event.source.names), event.what)) });
    case 'entered':
      return event.host
        ? say('attached', { card: party(event.card), host: party(event.host) })
        : say(event.type, { card: party(event.card) });
    case 'attached':
      return say(event.type, { card: party(event.card), host: party(event.host) });
    case 'moved': {
      const cards =
        event.cards.length > 0
          ? partiesText(stage, event.cards)
          : words.text('will-some-cards', { count: event.count });
      const values = {
        cards,
        count: event.count,
        from: words.text(`will-from.${event.from}`),
        to: words.text(`will-to.${event.to}`),
      };
      return say(`moved.${event.cause}`, values);
    }
    case 'judgment':
    case 'reverted':
      return say(event.type, { card: party(event.card) });
    case 'control':
      return say(event.type, { card: listed([event.card]), player: party(event.card.seat) });
    case 'attacked':
      return say(event.type, { attacker: party(event.attacker), target: party(event.target) });
    case 'blocked':
      return say(event.type, { attacker: party(event.attacker), blocker: party(event.blocker) });
    case 'passed':
      return say(`passed.${event.on}`);
    case 'damage': {
      const kind = typeof event.to === 'string' ? 'player' : event.left > 0 ? 'unit' : 'fatal';
      return say(`damage.${kind}`, { target: party(event.to), amount: event.amount, left: Math.max(0, event.left) });
    }
    case 'prevented':
    case 'shielded':
      return say(event.type, { target: party(event.to), amount: event.amount });
    case 'life':
      return say(event.change < 0 ? 'life.lost' : 'life.gained', {
        amount: Math.abs(event.change),
        life: Math.max(0, event.life),
      });
    case 'modified': {
      const change = changeText(event.change, { words, unknowns: [] });
      return say(event.type, {
        cards: partiesText(stage, event.on),
        count: event.on.length,
        change,
        until: untilText(event.until, words),
      });
    }
    case 'rested':
    case 'recovered':
    case 'frozen':
    case 'healed':
    case 'tokens':
      return say(event.type, { cards: partiesText(stage, event.cards), count: event.cards.length });
    case 'counters':
      return say(event.type, {
        card: party(event.card),
        counter: event.counter,
        change: signed(event.change),
        count: event.count,
      });
    case 'produced':
    case 'paid':
      return say(event.type, { will: withEmoji(willSigns(event.will)) });
    case 'battle':
    case 'energized':
      return say(event.type);
    case 'revealed':
      return say(event.cards.length > 0 ? event.type : 'revealed-nothing', { cards: listed(event.cards) });
    case 'looked':
      return say(event.type, {
        count: event.count,
        deck: words.text(`will-zone-${event.deck}`),
        owner: stage.names[event.of] ?? '',
        whose: event.of === event.seat && event.deck === 'deck' ? 'own' : 'other',
      });
    case 'searched':
    case 'shuffled':
      return say(event.type, { deck: event.deck });
    case 'answered':
      return say(`answered.${event.yes ? 'yes' : 'no'}`);
    case 'manual':
      return md`${MANUAL_MARK} ${say(event.step === 'done' ? 'manual-done' : 'manual')}`;
    case 'stops':
      return say(event.type, {
        count: event.stops.length,
        stops: event.stops.map((stop) => words.text(`will-stop.${stop}`)).join('; '),
      });
    case 'skip':
      return md`${words.text(`will-skip-${event.skip?.noBlocks ? 'no-blocks' : (event.skip?.until ?? 'none')}.set`)}`;
    // The heading says it.
    case 'ended':
      return undefined;
  }
}

function playSentence(stage: WillStage, { type, seat, source, what, targets, x, awakened, depth }: Play): Markup {
  const { view, words } = stage;
  const card = what === 'card' ? view.cards[source.card] : undefined;
  const notes = [
    card && printedFigures(card),
    x !== null && `X = ${x}`,
    awakened && words.text('will-awakened'),
    card?.manual && MANUAL_MARK,
  ].filter(Boolean);
  const kind = type === 'triggered' ? type : what === 'card' || what === 'judgment' ? what : 'ability';
  const name = words.name(source.names);
  const deed = words.markup(`will-told-play.${kind}`, {
    player: markedPlayer(stage, seat),
    card:
      type === 'triggered'
        ? marked(seat, typeof what === 'number' ? name : deedName(words, name, what))
        : md`**${name}**`,
  });
  const noted = notes.length > 0 ? md`${deed} (${notes.join(', ')})` : deed;
  const aimed = targets.length > 0 ? md`${noted} → ${partiesText(stage, targets)}.` : md`${noted}.`;
  return depth > 1 && type === 'played' ? words.markup('will-told-in-answer', { deed: aimed, depth }) : aimed;
}

function partyText(stage: WillStage, party: Party): Markup {
  return typeof party === 'string' ? markedPlayer(stage, party) : marked(party.seat, stage.words.name(party.names));
}

function partiesText(stage: WillStage, parties: Party[]): Markup {
  const texts = parties.map((party) => partyText(stage, party));
  return stage.words.markupList(
    counted(texts, ({ source }) => source).map(([text, count]) => md`${text}${times(count, '')}`),
  );
}
