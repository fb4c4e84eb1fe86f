/** `/pack add`: read a file, show what it holds, and save all of it or none. */
import { newId } from '../../src/campaign/campaign.ts';
import { cleanName } from '../../src/files/clean-text.ts';
import { type Library, libraryOf, saveLibrary } from '../../src/packs/library.ts';
import { PACK_LIMITS, SIZES_IN_WORDS } from '../../src/packs/limits.ts';
import { type Mistake, readPack } from '../../src/packs/read.ts';
import { type StoredPack, storedContent, storePack } from '../../src/packs/stored-pack.ts';
import { literal, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import { type Message, Refused } from '../kit/message.ts';
import { changePacks } from './change.ts';
import { CANCEL_PACK, SAVE_PACK } from './controls.ts';
import { contentsText, packNamed } from './describe.ts';
import { SECTIONS } from './sections.ts';
import { packView } from './view.ts';

/** In characters. A longer list is also sent as a file, since a message could not hold it. */
const ROOM_FOR_MISTAKES = 3500;

export const addCommand: Command = {
  name: 'add',
  text: 'command-pack-add',
  options: [
    { name: 'file', text: 'option-pack-file', type: 'file', required: true },
    { name: 'name', text: 'option-pack-new-name', type: 'text' },
  ],
  async run(context, given) {
    const { transaction, words } = context;
    const campaign = await requireGm(context);
    const name = nameIn(given, words);
    const file = await fileIn(given, words);
    const { packs } = await libraryOf(transaction, campaign.id);
    const neighbours = packs.map((pack) => ({ name: pack.name, content: storedContent(transaction, pack) }));
    const read = await readPack(file, { sections: SECTIONS, words, neighbours, name });
    if (!read.ok) return { to: 'user', message: mistakesMessage(read.mistakes, words) };
    if (packs.length >= PACK_LIMITS.perCampaign && !packNamed(packs, read.pack.name)) {
      throw new Refused(words.markup('pack-too-many', { most: PACK_LIMITS.perCampaign }));
    }

    const pack = storePack(transaction, await newId(transaction), read.pack, SECTIONS);
    const notes = read.notes.map((note) => literal(note).source);
    await saveLibrary(transaction, campaign.id, { packs, pending: { pack, notes } });
    return { to: 'user', message: await packView(context, { campaignId: campaign.id, packId: pack.id }) };
  },
};

/** Only a pending pack can be saved, and adding another ends the wait, so nothing can have come to clash with it. */
export const pressSave = onPress(SAVE_PACK, async (context, [campaignId, packId]) => {
  const { words } = context;
  const campaign = await requireGm(context, campaignId);
  const { packs, pack } = await requirePending(context, campaignId, packId);
  const old = packNamed(packs, pack.name);
  await changePacks(context, campaign, { packs: old ? packs.with(packs.indexOf(old), pack) : [...packs, pack] });
  const line = words.markup('pack-saved', { name: pack.name, contents: contentsText(pack.counts, words) });
  return { to: 'panel', message: { lines: [line, md`-# ${words.markup('pack-matches-unchanged')}`] } };
});

export const pressCancel = onPress(CANCEL_PACK, async (context, [campaignId, packId]) => {
  await requireGm(context, campaignId);
  const { packs } = await requirePending(context, campaignId, packId);
  await saveLibrary(context.transaction, campaignId, { packs });
  return { to: 'panel', message: { lines: [context.words.markup('pack-cancelled')] } };
});

async function requirePending(
  { transaction, words }: Context,
  campaignId: number,
  packId: number,
): Promise<{ packs: Library['packs']; pack: StoredPack }> {
  const { packs, pending } = await libraryOf(transaction, campaignId);
  if (pending?.pack.id !== packId) throw new Refused(words.markup('pack-preview-closed'));
  return { packs, pack: pending.pack };
}

function nameIn(given: Given, words: Words): string | undefined {
  const name = cleanName(given.text('name') ?? '');
  if (name.length > PACK_LIMITS.name) throw new Refused(words.markup('pack-long-name', { most: PACK_LIMITS.name }));
  return name || undefined;
}

/** A file that is too large is never downloaded. */
async function fileIn(given: Given, words: Words): Promise<{ name: string; bytes: Uint8Array }> {
  const upload = given.upload('file');
  if (upload && upload.size > PACK_LIMITS.foreignBytes) {
    throw new Refused(words.markup('pack-problem-large-file', SIZES_IN_WORDS));
  }
  const bytes = await upload?.bytes();
  if (!upload || !bytes) throw new Refused(words.markup('sheet-no-download'));
  return { name: upload.name, bytes };
}

function mistakesMessage(mistakes: Mistake[], words: Words): Message {
  let room = ROOM_FOR_MISTAKES;
  const shown = mistakes
    .map(({ where, message }) => md`- ${words.markup('sheet-entry', { label: where, text: message })}`)
    .filter(({ source }) => {
      room -= source.length;
      return room > 0;
    });
  const lines = [words.markup('pack-mistakes'), ...shown];
  if (shown.length === mistakes.length) return { lines };
  const list = mistakes.map(({ where, message }) => `${where}: ${message}\n`).join('');
  return {
    lines: [...lines, words.markup('pack-more-mistakes')],
    file: { fileName: 'mistakes.txt', bytes: Buffer.from(list) },
  };
}
