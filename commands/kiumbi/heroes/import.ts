/** A deck from a typed list or a file. An illegal one is refused whole, and can be corrected where it was typed. */
import { LOCKER_LIMITS, type SavedDeck } from '../../../src/campaign/heroes.ts';
import { cleanName } from '../../../src/files/clean-text.ts';
import { LIST_LIMITS } from '../../../src/files/deck-rows.ts';
import { deckFrom, lexiconOf } from '../../../src/files/kiumbi/deck.ts';
import { type List, readList, readListFile, TOO_LARGE } from '../../../src/files/kiumbi/list.ts';
import { joined } from '../../../src/text/markup.ts';
import { onPress } from '../../kit/control.ts';
import type { Given } from '../../kit/given.ts';
import { type Button, type Form, type Message, Refused } from '../../kit/message.ts';
import { requireBytes } from '../../kit/upload.ts';
import { builderPanel } from './builder.ts';
import { DECK_LIST, decksButton } from './controls.ts';
import { listOf, problemLines } from './deck-text.ts';
import { addDeck, deckCalled, keyOfDeck, markUsed } from './decks.ts';
import { heroIn, type Keep, ownKeep, save } from './keep.ts';

/** What a form's field holds. */
const LONGEST_LIST = 4000;

interface Destination {
  /** The one to replace. */
  deck: SavedDeck | undefined;
  name: string | undefined;
  open: boolean;
}

export const pressList = onPress(DECK_LIST, async (context, [campaignId, deckId, kind, again], { given, isForm }) => {
  const keep = await ownKeep(context, campaignId);
  const { locker, pool, words } = keep;
  const deck = locker.decks.find(({ id }) => id === deckId);
  if (isForm) {
    const destination = { deck, name: deckName(keep, given.text('name')), open: kind === 'open' };
    return { to: 'panel', message: await importDeck(keep, destination, given) };
  }
  const current = { name: deck?.name ?? '', text: listOf(pool, deck?.cards ?? {}, words).join('\n') };
  return {
    to: 'form',
    form: listForm(keep, DECK_LIST.id(campaignId, deckId, kind), (again && locker.refused) || current),
  };
});

export async function importDeck(keep: Keep, { deck, name, open }: Destination, given: Given): Promise<Message> {
  const { words, pool, locker } = keep;
  const list = await listIn(keep, given);
  const hero = heroIn(keep);
  const read = deckFrom(list, pool, open ? { artifacts: hero.artifacts } : hero);
  const namesake = name === undefined ? undefined : deckCalled(keep, name);
  if (namesake && namesake !== deck)
    read.problems.push({ kind: 'name-taken', place: {}, values: { value: namesake.name } });

  if (read.problems.length > 0) {
    locker.refused = { name: name ?? '', text: list.text.length <= LONGEST_LIST ? list.text : '' };
    await save(keep);
    const button = (kind: 'own' | 'open', text: string): Button => ({
      id: DECK_LIST.id(locker.campaignId, deck?.id ?? 0, kind, 'again'),
      label: words.text(text),
    });
    const wantsLoan = read.problems.some(({ kind }) => kind === 'not-owned');
    return {
      lines: [words.markup('kiumbi-import-refused'), ...problemLines(read.problems, words)],
      rows: [
        [
          { ...button(open ? 'open' : 'own', 'kiumbi-button-correct'), style: 'primary' },
          ...(wantsLoan ? [button('open', 'kiumbi-button-correct-open')] : []),
          decksButton(locker.campaignId, words),
        ],
      ],
    };
  }

  const saved = deck ?? addDeck(keep, open, name);
  Object.assign(saved, { name: name ?? saved.name, open, cards: read.deck });
  locker.refused = undefined;
  markUsed(keep, keyOfDeck(saved));
  await save(keep);
  const news = [
    words.markup(deck ? 'kiumbi-import-replaced' : 'kiumbi-import-saved'),
    ...problemLines(list.notes, words),
  ];
  return builderPanel(keep, saved, { news });
}

export function deckName({ words }: Keep, typed = ''): string | undefined {
  const name = cleanName(typed);
  if (name.length <= LOCKER_LIMITS.deckName) return name || undefined;
  throw new Refused(words.markup('kiumbi-bad-deck-name', { most: LOCKER_LIMITS.deckName }));
}

/** A file takes the place of the text, since a form opens with the deck as it was. */
async function listIn({ context, pool, words }: Keep, given: Given): Promise<List> {
  const lexicon = lexiconOf(pool, words.language);
  const upload = given.upload('file');
  if (!upload) return readList(given.text('text') ?? '', lexicon);
  const tooLarge = joined([words.markup('kiumbi-import-refused'), ...problemLines([TOO_LARGE], words)], '\n');
  return readListFile(await requireBytes(context, upload, LIST_LIMITS.bytes, tooLarge), lexicon);
}

function listForm({ words }: Keep, id: string, { name, text }: { name: string; text: string }): Form {
  const labelled = (field: string): { name: string; label: string; hint: string } => ({
    name: field,
    label: words.text(`kiumbi-field-${field}`),
    hint: words.text(`kiumbi-field-${field}.hint`),
  });
  const example = words.text('kiumbi-field-text.example');
  return {
    id,
    title: words.text('kiumbi-list-title'),
    fields: [
      { ...labelled('name'), type: 'line', value: name, longest: LOCKER_LIMITS.deckName },
      { ...labelled('text'), type: 'paragraph', value: text, example, longest: LONGEST_LIST },
      { ...labelled('file'), type: 'file' },
    ],
  };
}
