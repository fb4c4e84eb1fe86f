/** Events in lines. What comes of a deed is told on the same line, and what a card says in small print below it. */
import { itemText } from '../../renderers/will/labels.ts';
import { withEmoji } from '../../renderers/will/pips.ts';
import type { Event } from '../../src/games/will/events.ts';
import { joined, type Markup, md } from '../../src/text/markup.ts';
import { quoted } from '../kit/suggest.ts';
import type { WillStage } from './desk.ts';
import { sentenceOf } from './sentences.ts';

const DEEDS: readonly Event['type'][] = [
  'started',
  'mulligan',
  'turn',
  'called',
  'played',
  'triggered',
  'resolved',
  'no-target',
  'attacked',
  'blocked',
  'passed',
  'battle',
  'manual',
];
const LONGEST_SMALL_PRINT = 300;

export function tell(stage: WillStage, events: Event[]): Markup[] {
  const lines: { deed: Event; sentences: Markup[] }[] = [];
  for (const [index, event] of events.entries()) {
    const deed = lines.at(-1)?.deed;
    if (goesWithoutSaying(event, deed, events[index + 1])) continue;
    const sentence = sentenceOf(stage, event);
    if (!sentence) continue;
    if (!deed || DEEDS.includes(event.type)) lines.push({ deed: event, sentences: [] });
    lines.at(-1)?.sentences.push(sentence);
  }
  return lines.map(({ deed, sentences }) => joined([joined(sentences, ' '), ...smallPrint(stage, deed)], '\n'));
}

/** What nobody answers is told as if there were no chase, and every turn has its draw. */
function goesWithoutSaying(event: Event, deed: Event | undefined, next: Event | undefined): boolean {
  // Told on one line, the pass would seem to be what dealt the damage.
  if (event.type === 'passed') return event.on === 'priority' && (next?.type === 'resolved' || next?.type === 'damage');
  const isUnanswered = deed?.type === 'played' || deed?.type === 'triggered';
  if (event.type === 'resolved') return isUnanswered && deed.source.id === event.source.id && deed.what === event.what;
  if (event.type === 'entered')
    return !event.host && deed !== undefined && 'source' in deed && deed.source?.card === event.card.card;
  return event.type === 'drew' && (next?.type === 'saw' || (deed?.type === 'turn' && event.count === 1));
}

function smallPrint({ view, words }: WillStage, deed: Event): Markup[] {
  if (deed.type !== 'played' && deed.type !== 'triggered') return [];
  const { source, what, modes } = deed;
  const flipped = view.cards[source.card]?.jRuler?.names.en === source.names.en;
  const text =
    what === 'judgment' ? '' : itemText({ view, words }, { source: { card: source.card, flipped }, what, modes });
  return text ? [md`-# ${quoted(withEmoji(text), LONGEST_SMALL_PRINT)}`] : [];
}
