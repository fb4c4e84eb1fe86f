/** `/sheet export`. A file holds the notes, so it has only sheets that the user may change. */
import { charactersIn } from '../../src/campaign/characters.ts';
import { writeSheets } from '../../src/files/sheets/write.ts';
import { requireMember } from '../campaign/access.ts';
import { actingCharacter, playableCharacters } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import { Refused } from '../kit/message.ts';
import { NAME_OPTION, suggesting } from './choose.ts';
import { namesOf } from './report.ts';

const FORMATS = ['csv', 'yaml', 'json'] as const;

export const exportCommand: Command = {
  name: 'export',
  text: 'command-sheet-export',
  options: [
    NAME_OPTION,
    {
      name: 'format',
      text: 'option-sheet-format',
      type: 'text',
      choices: FORMATS.map((value) => ({ value, label: () => value.toUpperCase() })),
    },
  ],
  async run(context, given) {
    const { words, transaction } = context;
    const campaign = await requireMember(context);
    const name = given.text('name');
    const characters = name
      ? [await actingCharacter(context, campaign, name)]
      : await charactersIn(transaction, playableCharacters(context, campaign));
    if (characters.length === 0) throw new Refused(words.markup('character-none'));
    const sheets = characters.map(({ sheet }) => sheet);
    const file = writeSheets(sheets, given.oneOf('format', FORMATS) ?? FORMATS[0], words.language);
    return {
      to: 'user',
      message: { lines: [words.markup('sheet-exported', { names: namesOf(sheets, words) })], file },
    };
  },
  suggest: suggesting(playableCharacters),
};
