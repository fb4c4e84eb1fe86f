/** `/sheet show`: a sheet for one user, or for the whole channel. */
import { isGm } from '../../src/campaign/campaign.ts';
import { joined, literal, type Markup, md, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords, requireMember, rulebookOf } from '../campaign/access.ts';
import { knownCharacters, requireCharacter, usualCharacter } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Message, Refused, type Reply } from '../kit/message.ts';
import { type Choosing, chooser, NAME_OPTION, subjectNamed, suggesting } from './choose.ts';
import { CHOOSE, EDIT, SHARE } from './controls.ts';
import { beyondPicture, pictureOf } from './picture.ts';
import { requireWelcome, type Subject } from './rights.ts';
import { type Entry, habitEntries, sheetEntries } from './sheet-text.ts';

/** What a message holds after its first line. More than that goes in a file. */
const LONGEST_TEXT = 4000;

type Look = 'picture' | 'text';

export const showing: Choosing = {
  purpose: 'show',
  among: knownCharacters,
  open: (context, subject, look) => show(context, subject, look === 'text' ? 'text' : 'picture'),
};

export const showCommand: Command = {
  name: 'show',
  text: 'command-sheet-show',
  options: [NAME_OPTION, { name: 'text', text: 'option-sheet-text', type: 'flag' }],
  async run(context, given) {
    const campaign = await requireWelcome(context);
    const [name, look] = [given.text('name'), given.flag('text') ? 'text' : 'picture'] as const;
    if (name) return show(context, await subjectNamed(context, campaign, name), look);
    const character = await usualCharacter(context, campaign);
    return character
      ? show(context, { campaign, character }, look)
      : chooser(context, campaign, showing, { detail: look });
  },
  suggest: suggesting(knownCharacters),
};

export const pressShare = onPress(SHARE, async (context, [id, look]) => {
  const character = await requireCharacter(context, id);
  const campaign = await requireMember(context, character.campaignId);
  if (character.sheet.npc) throw new Refused(context.words.markup('sheet-npc-is-secret'));
  const words = publicWords(context, campaign);
  return { to: 'everyone', message: await sheetMessage(context, { campaign, character }, { look, words, notes: '' }) };
});

export function editButton(characterId: number, words: Words): Button {
  return { id: EDIT.id(characterId), label: words.text('sheet-button-edit') };
}

async function show(context: Context, subject: Subject, look: Look): Promise<Reply> {
  const { user, words } = context;
  const { campaign, character } = subject;
  const isOwn = character.ownerId === user.userId || isGm(campaign, user.userId);
  const buttons = [
    ...(isOwn ? [editButton(character.id, words)] : []),
    ...(character.sheet.npc ? [] : [{ id: SHARE.id(character.id, look), label: words.text('sheet-button-share') }]),
    { id: CHOOSE.id(campaign.id, 'show', look), label: words.text('sheet-button-list') },
  ];
  const message = await sheetMessage(context, subject, { look, words, notes: isOwn ? character.sheet.notes : '' });
  return { to: 'panel', message: { ...message, rows: [buttons] } };
}

async function sheetMessage(
  context: Context,
  subject: Subject,
  { look, words, notes }: { look: Look; words: Words; notes: string },
): Promise<Message> {
  const { sheet } = subject.character;
  const rulebook = rulebookOf(subject.campaign);
  const figures = look === 'text' ? sheetEntries(sheet, rulebook, words) : beyondPicture(sheet, rulebook, words);
  const habits = look === 'text' ? [] : habitEntries(sheet, rulebook, words);
  const noted: Entry[] = notes ? [[words.text('sheet-field-notes'), notes]] : [];
  const lines = [
    ...figures.map((entry) => entryLine(entry, words)),
    ...habits.map((entry) => md`-# ${entryLine(entry, words)}`),
    ...noted.map((entry) => entryLine(entry, words)),
  ];
  const heading = headingOf(subject, words);
  const picture = look === 'picture' ? await pictureOf(context, subject, words) : undefined;
  if (joined(lines, '\n').source.length <= LONGEST_TEXT) return { lines: [heading, ...lines], picture };

  const whole = [...sheetEntries(sheet, rulebook, words), ...noted].map((entry) => entry.join('\n'));
  const file = { fileName: 'sheet.txt', bytes: Buffer.from([sheet.name, ...whole].join('\n\n')) };
  return { lines: [heading, words.markup('sheet-in-file')], picture, file };
}

function headingOf({ character: { sheet, ownerId } }: Subject, words: Words): Markup {
  const standing = sheet.npc ? 'systotem-npc' : !ownerId && 'sheet-free';
  const tags = [...(standing ? [literal(words.text(standing))] : []), ...(ownerId ? [userMention(ownerId)] : [])];
  return joined([md`**${sheet.name}**`, ...tags], ' · ');
}

function entryLine([label, text]: Entry, words: Words): Markup {
  return words.markup('sheet-entry', { label, text });
}
