/** From a file's entries to playable cards: Rulers get their J-rulers, and every record gets its mark. */
import { type Card, cardSchema } from '../../../games/will/vocabulary/card.ts';
import { compile } from '../compiler/compile.ts';
import { Lexicon } from '../compiler/lexicon.ts';
import { manualCard } from '../compiler/manual-card.ts';
import { type Blank, blankCardOf } from './blank-card.ts';
import type { Mark, Marked } from './marks.ts';
import { mapPolitely } from './politely.ts';
import { raceSpeller } from './races.ts';
import { readRecord } from './record.ts';

/** An id is that of the front face, and then one of these. */
const BACK_FACES = ['J', '^', '*'];
const REFEREED: Mark = { mark: 'refereed' };

/** A record in the file's order. Its mark is settled once its card is made. */
interface Place {
  id: string;
  name: string;
  mark: Mark;
}
type Face = Place & Blank;

export async function cardsOf(entries: readonly unknown[]): Promise<{ cards: Card[]; marks: Marked[] }> {
  const faces = new Map<string, Face>();
  const ids = new Set<string>();
  const places = await mapPolitely(entries, (entry): Place => {
    const record = readRecord(entry);
    const { id, name } = record;
    if ('field' in record)
      return { id, name, mark: { mark: 'unsupported', reason: 'malformed', detail: record.field } };
    if (ids.has(id)) return { id, name, mark: { mark: 'unsupported', reason: 'repeated' } };
    ids.add(id);
    const blank = blankCardOf(record);
    if (!blank) return { id, name, mark: { mark: 'unsupported', reason: 'type', detail: record.type.join(', ') } };
    const face: Face = { id, name, ...blank, mark: { mark: 'unsupported', reason: 'no-ruler' } };
    faces.set(id, face);
    return face;
  });

  const respelt = raceSpeller([...faces.values()].map(({ card }) => card));
  for (const face of faces.values()) face.card = respelt(face.card);
  const blanks = [...faces.values()].map(({ card }) => card);
  const file = { faces, ids: new Set(places.map(({ id }) => id)), lexicon: new Lexicon(blanks) };
  const fronts = [...faces.values()].filter(({ card }) => card.type !== 'j-ruler');
  const cards = await mapPolitely(fronts, (front) => cardOf(front, file));
  return { cards, marks: places.map(({ id, name, mark }) => ({ id, name, ...mark })) };
}

interface File {
  faces: ReadonlyMap<string, Face>;
  ids: ReadonlySet<string>;
  lexicon: Lexicon;
}

function cardOf(front: Face, file: File): Card {
  const turned = front.card.type === 'ruler' ? file.faces.get(`${front.id}J`) : undefined;
  const faces = turned?.card.type === 'j-ruler' ? [front, turned] : [front];
  const compiled = faces.map((face) => compiledFace(face, faces, file));
  if (compiled.every((card) => card !== undefined)) {
    const checked = cardSchema.safeParse(joined(compiled));
    if (checked.success) return checked.data;
    front.mark = { mark: 'manual', reason: 'text' };
  }
  for (const face of faces) if (face.mark === REFEREED) face.mark = { mark: 'manual', reason: 'other-face' };
  const manual = cardSchema.safeParse(joined(faces.map(({ card }) => manualCard(card, file.lexicon))));
  return manual.data ?? joined(faces.map(({ card }) => ({ ...card, manual: true })));
}

/** It also marks the face. */
function compiledFace(face: Face, together: readonly Face[], { ids, lexicon }: File): Card | undefined {
  const related = [...BACK_FACES.map((suffix) => face.id + suffix), face.id.replace(/[J^*]$/, '')];
  const hasOtherFace = related.some((id) => ids.has(id) && !together.some((each) => each.id === id));
  const obstacle = hasOtherFace ? 'two-faced' : face.obstacle;
  const outcome = obstacle ? ({ reason: obstacle } as const) : compile(face.card, lexicon);
  face.mark = 'reason' in outcome ? { mark: 'manual', ...outcome } : REFEREED;
  return 'reason' in outcome ? undefined : outcome.card;
}

function joined(faces: readonly Card[]): Card {
  const [front, back] = faces as [Card, Card?];
  if (back) {
    const { id: _id, ...face } = back;
    return { ...front, jRuler: { ...face, type: 'j-ruler' } };
  }
  if (!front.manual) return front;
  const { judgment: _nothingToTurnInto, ...card } = front;
  return card;
}
