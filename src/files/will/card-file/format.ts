/** A player's own file of Force of Will cards, in fowsim's format, as a pack. */
import type { Card } from '../../../games/will/vocabulary/card.ts';
import type { ForeignFormat } from '../../../packs/section.ts';
import { accepted, problemText, refusal } from '../../problem.ts';
import { cardsOf } from './cards.ts';
import { entriesOf, isCardFile } from './entries.ts';
import { reportOf, tallyOf } from './report.ts';

const FAMILY = 'will-card-file';

export const CARD_FILE: ForeignFormat<Card> = {
  family: FAMILY,
  recognises: isCardFile,
  async read(bytes, words) {
    const file = await entriesOf(bytes, words.language);
    if (!file.ok) return file;
    const { cards, marks } = await cardsOf(file.value.entries);
    const [first] = marks;
    if (cards.length === 0 && first?.mark === 'unsupported' && first.reason === 'malformed') {
      return refusal('unreadable', {}, { field: first.detail ?? '' });
    }
    const tally = tallyOf(marks);
    const notes = file.value.notes.map((note) => problemText(note, words, FAMILY).message);
    return accepted({ items: cards, report: [...notes, ...reportOf(tally, words)], value: tally });
  },
};
