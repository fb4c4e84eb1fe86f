import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { problemText } from '../../src/files/problem.ts';
import { wordsIn } from '../../src/text/words.ts';
import { notesOn, PARTY_CSV, problemsIn, read, sheetsIn } from './support.ts';

const PARTY = sheetsIn(PARTY_CSV);
const ROWS: string[][] = parse(PARTY_CSV);
const [HEADER, ...BODY] = ROWS;
const COLUMNS = HEADER.map((_, at) => ROWS.map((row) => row[at]));
const TOTEMS = 'Eagle,Wolf,Turtle,Raven,Bear,Spider,Coyote,Owl';
const EIGHT = '1,2,3,1,2,3,1,2';

const eachCell = (change, delimiter = ',') =>
  stringify(
    ROWS.map((row) => row.map(change)),
    { delimiter },
  );
const figuresAs = (form, delimiter?) => eachCell((cell) => cell.replace(/^\d$/, form), delimiter);

it('the example party is read field by field', () => {
  expect(PARTY.map(({ name, npc }) => [name, npc])).toEqual([
    ['Maëlle Kerbrat', false],
    ['Iñaki Soto', false],
    ['Dock thug', true],
    ['Harbour master', true],
  ]);
  expect(PARTY[0]).toMatchObject({
    characteristics: { eagle: 2, wolf: 2, turtle: 1, raven: 3, bear: 1, spider: 3, coyote: 2, owl: 2 },
    skills: [
      { name: 'Athlete', level: 1 },
      { name: 'Dodge', level: 2 },
      { name: 'Sailing', level: 3 },
    ],
    specialities: ['Knots', 'Night watch'],
    weapons: [
      { name: 'Knife', skill: 'Melee', damage: 4 },
      { name: 'Harpoon', skill: 'Melee', damage: 5 },
    ],
    counters: [{ name: 'Flares', value: 2, max: 3 }],
    notes: 'Owes the harbour master a boat.',
  });
  expect(PARTY[3].characteristics).toBeUndefined();
});

describe('the same sheets come from a table with', () => {
  it.each(
    Object.entries({
      semicolons: stringify(ROWS, { delimiter: ';' }),
      tabs: stringify(ROWS, { delimiter: '\t' }),
      'a sep= line': `sep=~\r\n${stringify(ROWS, { delimiter: '~' })}`,
      "Markdown's pipes and fence": `\`\`\`\n${[HEADER, HEADER.map(() => '---'), ...BODY].map((row) => `| ${row.join(' | ')} |\n`).join('')}\`\`\``,
      'every cell quoted and padded': ROWS.map((row) => row.map((cell) => ` "${cell}" `).join(',')).join('\n'),
      'each row saved as one cell': stringify(
        PARTY_CSV.trim()
          .split('\n')
          .map((line) => [line]),
      ),
      "Windows' line ends and DOS's last byte": `${PARTY_CSV.replaceAll('\n', '\r\n')}\x1a`,
      "the old Mac's line ends": PARTY_CSV.replaceAll('\n', '\r'),
      'headings in capitals': stringify([HEADER.map((text) => text.toUpperCase()), ...BODY]),
      'headings in small letters, with colons': stringify([HEADER.map((text) => `${text.toLowerCase()}:`), ...BODY]),
      'headings in other languages': PARTY_CSV.replace('Name,NPC,Eagle,Wolf', 'Personnage,НИП,aguila,Loup (1-3)'),
      'non-breaking spaces': eachCell((cell) => `\u00a0${cell.replace('lle ', 'lle\u00a0')} `),
      'separate accents': PARTY_CSV.normalize('NFD'),
      'empty rows and columns': `\n,,\n${stringify(ROWS.flatMap(([first, ...rest]) => [['', first, '', ...rest, ''], []]))}${',,,\n'.repeat(5000)}`,
      'short rows': PARTY_CSV.replace(/,+$/gm, ''),
      'a title and details above': `Campaign: Pelican\nExported,2024-05-01\n\n${PARTY_CSV}`,
      'names of groups above the headings': `Character,,Totems,,,,,,,,Skills\n${PARTY_CSV}`,
      'a heading merged over two rows': `Name,,Totems\n${PARTY_CSV.replace('Name', '')}`,
      'hints below the headings': stringify([HEADER, ['', '(yes/no)', '1-3', '1-3'], ...BODY]),
      'the header repeated': stringify([HEADER, ...BODY.slice(0, 2), HEADER, ...BODY.slice(2)]),
      'the header sorted among the rows': stringify([BODY[0], HEADER, ...BODY.slice(1)]),
      comments: `# Eagle, Wolf, Owl and "so on\n${PARTY_CSV}// Ann,no,1\nPrinted on 1/5/2024\n`,
      totals: `${PARTY_CSV}Total,,6,5,5,6,5,5,6,6\n`,
      'row numbers': stringify(ROWS.map((row, at) => [at || '#', ...row])),
      'row numbers with no heading': stringify(ROWS.map((row, at) => [at || '', ...row])),
      'a column of other text': stringify(ROWS.map((row, at) => [...row, at ? 'checked' : 'Status'])),
      'its columns reversed': stringify(ROWS.map((row) => row.toReversed())),
      'decimal points': figuresAs('$&.0'),
      'decimal commas': figuresAs('$&,00', ';'),
      exponents: figuresAs('$&.00E+00'),
      apostrophes: figuresAs("'$&"),
      'full-width digits': figuresAs((digit) => String.fromCharCode(0xff10 + Number(digit))),
      'dashes for nothing': eachCell((cell) => cell || '-'),
      'a column a character': stringify(COLUMNS),
      'a column a character, a title and an empty corner': `The crew\n\n${stringify(COLUMNS, { delimiter: ';' }).replace('Name', '')}`,
      'a column a character, and one of remarks': stringify(
        COLUMNS.map((row, at) => [...row, at ? 'seen' : 'Remarks']),
      ),
    }),
  )('%s', (_, text) => {
    expect(sheetsIn(text)).toEqual(PARTY);
  });
});

describe('encodings', () => {
  const WESTERN = ['windows-1252', 'macroman', 'cp850'];
  const CYRILLIC = ['windows-1251', 'cp866', 'koi8-r', 'maccyrillic'];
  const namesIn = (text, encoding, language) =>
    sheetsIn(iconv.encode(text, encoding), language).map(({ name }) => name);

  it.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])('%s is read by its mark', (encoding) => {
    expect(sheetsIn(iconv.encode(PARTY_CSV, encoding, { addBOM: true }))).toEqual(PARTY);
  });

  it.each(['utf-16le', 'utf-16be', ...WESTERN])('%s is read with no mark, even for a Russian', (encoding) => {
    expect(sheetsIn(iconv.encode(PARTY_CSV, encoding))).toEqual(PARTY);
    expect(namesIn('Name\nÉloïse\nZoé\nÁlvaro Núñez', encoding, 'ru')).toEqual(['Éloïse', 'Zoé', 'Álvaro Núñez']);
  });

  it.each(CYRILLIC)('%s is known by its headings, or by its names alone', (encoding) => {
    expect(namesIn('Имя;Драка\nЯ;1', encoding, 'fr')).toEqual(['Я']);
    expect(namesIn('Name\nПётр Иванов\nМарья', encoding, 'en')).toEqual(['Пётр Иванов', 'Марья']);
  });

  it("the reader's language settles what nothing else does, and the guess is noted", () => {
    const bytes = iconv.encode('Name\nЯн', 'windows-1251');
    expect(sheetsIn(bytes, 'ru')[0].name).toBe('Ян');
    expect(notesOn(bytes)).toEqual([expect.stringContaining('Read as Windows-1252')]);
  });

  it.each(['windows-1252', 'windows-1251'])('UTF-8 that was opened as %s and saved again is restored', (encoding) => {
    const garbled = iconv.decode(Buffer.from('Name\nПетр Белов'), encoding);
    expect(sheetsIn(garbled)[0].name).toBe('Петр Белов');
    expect(notesOn(garbled)).toEqual([expect.stringContaining('restored')]);
  });

  it('a line in another encoding than the rest is named', () => {
    const bytes = Buffer.concat([Buffer.from('Name\nZoé\n'), iconv.encode('Chloé', 'windows-1252')]);
    expect(problemsIn(bytes)).toEqual([expect.stringContaining('line 3: This line is not in UTF-8')]);
  });
});

describe('a table', () => {
  it('says which characters it marks, by a column or by a section', () => {
    const roles = (text) => read(text).sheets.map(({ npc }, at) => [npc, read(text).marked[at]]);
    const expected = [
      [false, false],
      [true, true],
      [false, true],
    ];
    expect(roles('Name,NPC\nA,\nB,x\nC,нет')).toEqual(expected);
    expect(roles('Name,Type\nA,-\nB,PNJ\nC,player')).toEqual(expected);
    expect(roles('Name,Brawl\nA,1\nNPCs\nB,2\nPlayers\nC')).toEqual(expected);
  });

  it('may be followed by another, with other columns', () => {
    const [speaker, rated] = sheetsIn(`Name,Notes\nAnn,Hello\n\n${TOTEMS},Name\n${EIGHT},Bob`);
    expect([speaker.notes, rated.name, rated.characteristics.turtle]).toEqual(['Hello', 'Bob', 3]);
  });

  it.each(['Wolf', 'Nan', '__proto__', "'Iolana", '"Doc" Reed', '#1 fan', 'Dr. A. Reed Jr.', '007'])(
    'takes %s as a name',
    (name) => {
      expect(sheetsIn(`Name,Brawl\n${name}\nRaven,1`).map((sheet) => sheet.name)).toEqual([name, 'Raven']);
    },
  );

  it('is not split at the commas of its lists', () => {
    const rows = ['A', 'B', 'C'].map((name) => `${name};Knots, Lore, Stealth, Survival, Tracking`);
    expect(sheetsIn(['Name;Specialities', ...rows].join('\n'))[2].specialities).toHaveLength(5);
  });

  it('tells the preview all that was skipped or guessed', () => {
    expect(notesOn(`The crew\nName,${TOTEMS},Sailing,Age,Type\nAnn,${EIGHT},2,31,Sailor\nBob\nTotal,${EIGHT}`)).toEqual(
      [
        'row 1: Skipped “The crew”, which comes before the headings.',
        'row 2, column J: Read “Sailing” as a skill.',
        'row 2, column K: Ignored “Age”, which is not part of a sheet.',
        'row 2, column L: Ignored “Type”, which is not part of a sheet.',
        'row 4: “Bob” has no totems, and so will only speak.',
        'row 5: Skipped “Total” as totals.',
      ],
    );
  });
});

describe('a mistake in a table', () => {
  it.each([
    [PARTY_CSV.replace('no,3,1', 'no,7,1'), 'row 3, column C (Eagle): 7 is out of range. Write a number from 0 to 6.'],
    [stringify(COLUMNS).replace('Wolf,2,1', 'Wolf,2,1.5'), 'row 4, column C (Wolf): I cannot read “1.5”'],
    [PARTY_CSV.replace('no,3,1', 'no,3,'), 'row 3, column D (Wolf): No figure for Wolf.'],
    [PARTY_CSV.replace('Turtle', 'Turtel'), 'row 1, column E: “Turtel” looks like a slip for Turtle.'],
    [PARTY_CSV.replace('Raven', 'Corbau'), 'row 1, column F: “Corbau” looks like a slip for Raven.'],
    [PARTY_CSV.replace('Sailing', 'Bagarre'), 'row 1, column O: “Bagarre” means the same as an earlier heading.'],
    [PARTY_CSV.replace('Dock thug', 'INAKI soto'), 'row 4: An earlier character is also called “INAKI soto”.'],
    [PARTY_CSV.replace('Dock thug', ''), 'row 4, column A (Name): This character has no name.'],
    [PARTY_CSV.replace('club', 'halberd'), 'row 4, column Q (Weapons): I do not know the weapon “halberd”.'],
    [PARTY_CSV.replace('thug,yes', 'thug,maybe'), 'row 4, column B (NPC): “maybe” does not say'],
    [PARTY_CSV.replace('Knows who', 'Knows, who'), 'row 5, column U: “who sank the ferry.” has no heading.'],
    [PARTY_CSV.replace('Dock', '"Dock'), 'row 4: A quotation mark opens here'],
    [PARTY_CSV.replace('Iñaki', '"Iñaki'), 'row 3'],
    [`${PARTY_CSV}Ann;no;1;2;3;1`, 'row 6: “Ann;no;1;2;3;1” is all in one cell.'],
    ['Name,Eagle\nAnn,2', 'row 2: No figure for Wolf, Turtle'],
    ['Name,Sailing\nAnn,2\nBob,good', 'row 3, column B (Sailing): I cannot read “good”'],
    ['Name,Counter stance\nAnn,active', 'Write one of these: when able, never, ask.'],
    ['sep=,\n\nName,Notes,Armour\nAnn,"a\nb"\nBob,,x', 'row 4, column C (Armour)'],
    [`Name${','.repeat(27)}Brawl\nAnn${','.repeat(27)}9`, 'row 2, column AB (Brawl)'],
    [`${TOTEMS}\n${EIGHT}`, 'row 1: These headings have none for names.'],
    [`Ann,${EIGHT}`, 'party.txt: I found no headings.'],
    [`Name,${TOTEMS}`, 'party.txt: I found no characters.'],
  ])('is named, with its place (%#)', (text, message) => {
    expect(problemsIn(text)).toEqual([expect.stringContaining(message)]);
  });

  it('comes with all the others, up to thirty', () => {
    const problems = problemsIn(`Name,Brawl,Dodge\n${Array.from({ length: 20 }, (_, at) => `N${at},8,9\n`).join('')}`);
    expect(problems).toHaveLength(31);
    expect(problems.slice(-2)).toEqual([expect.stringContaining('row 16, column C'), 'party.txt: And 10 more.']);
  });

  it("is told in the reader's language", () => {
    expect(problemText(read(PARTY_CSV.replace('Turtle', 'Turtel')).problems[0], wordsIn('fr'))).toEqual({
      where: 'ligne 1, colonne E',
      message: '« Turtel » ressemble à Tortue. Corrige son orthographe.',
    });
  });
});
