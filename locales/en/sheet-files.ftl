## Places

sheet-file-at-row = row { $row }
sheet-file-at-column = column { $column }
sheet-file-at-line = line { $line }
sheet-file-at-file = the file

## A file that cannot be read

sheet-file-empty = This file is empty.
sheet-file-spreadsheet = This is a workbook, a document or an archive. In your spreadsheet, save or download the sheet as CSV, and send that.
sheet-file-picture = This is a picture. Send a CSV, YAML or JSON file.
sheet-file-binary = This is not plain text. Save it as CSV, YAML or JSON, and send that.
sheet-file-mixed-encodings = This line is not in UTF-8, though others are. Type its accented letters again, and save the file as UTF-8.
sheet-file-open-quote = A quotation mark opens here and is not closed. Close it or remove it.
sheet-file-unsplit-row = “{ $value }” is all in one cell. Use the same separator as in the headings.
sheet-file-tab-indent = This line is indented with a tab, and others with spaces. Use spaces.
sheet-file-yaml-syntax = The YAML breaks at “{ $value }”. Check the indentation, put a space after each colon, and put quotes around text that holds a colon.
sheet-file-json-syntax = The JSON breaks at “{ $value }”. Look for a missing comma, quotation mark or bracket, here or just before.
sheet-file-unknown-alias = “{ $value }” refers to nothing above it. If it is text, put it in quotes.

## Limits

sheet-file-too-large = A file may be { $most } MB at most. Split it.
sheet-file-too-many-characters = Too many characters: the limit is { $most } a file. Split it.
sheet-file-too-many-rows = Too many rows: the limit is { $most }. Remove some, or split the file.
sheet-file-too-many-columns = Too many columns: the limit is { $most }. Remove some, or split the file.
sheet-file-too-many-values = Too many values, counting those that are repeated: the limit is { $most }. Split the file.
sheet-file-too-many-aliases = Too many aliases: the limit is { $most }. Write the values out.
sheet-file-too-deep = This is nested more than { $most } deep. Look for a bracket that is not closed.
sheet-file-too-many-items = This list is too long: keep { $most } at most.
sheet-file-too-long = “{ $value }” is too long. Shorten it to { $most } characters.
sheet-file-more = And { $count } more.

## Headings

sheet-file-no-headings = I found no headings. Start with a row such as “Name, Eagle, Wolf, Turtle, Raven, Bear, Spider, Coyote, Owl”, and give each character a row below it.
sheet-file-no-name-heading = These headings have none for names. Add “Name”.
sheet-file-no-characters = I found no characters. Give each one at least a name, under “Name”.
sheet-file-no-heading = “{ $value }” has no heading. Add one, or remove it. If a comma pushed it here, put quotes around the text that holds the comma.
sheet-file-repeated-heading = “{ $value }” means the same as an earlier heading. Keep only one.
sheet-file-unknown-key = “{ $value }” has no meaning here. Check its spelling, or remove it.
sheet-file-misspelt-totem = “{ $value }” looks like a slip for { $totems }. Correct its spelling.
sheet-file-unknown-totem = “{ $value }” is not a totem. The totems are { $totems }.

## Values

sheet-file-no-name = This character has no name. Give it one.
sheet-file-repeated-name = An earlier character is also called “{ $value }”. Rename or remove one.
sheet-file-missing-totems = No figure for { $totems }. Give all eight totems, or none for a character who only speaks.
sheet-file-not-a-number = I cannot read “{ $value }” as a whole number. Write one from { $least } to { $most }, in digits alone.
sheet-file-out-of-range = { $value } is out of range. Write a number from { $least } to { $most }.
sheet-file-not-a-value = This needs a single value. If it is text that holds a colon or brackets, put it in quotes.
sheet-file-not-a-list = This needs a list of names, with commas between them.
sheet-file-bad-role = “{ $value }” does not say whether this is an NPC. Write “NPC” or “player”, or, under the heading NPC, “yes” or “no”.
sheet-file-bad-choice = “{ $value }” is not a choice here. Write one of these: { $choices }.
sheet-file-bad-skill = I cannot read “{ $value }”. Write each skill with its level, as in “Brawl 2, Dodge 1”.
sheet-file-bad-totem = I cannot read “{ $value }”. Write each totem with its figure, as in “Eagle 2, Wolf 1”.
sheet-file-bad-weapon = I do not know the weapon “{ $value }”. Give its skill and damage, as in “Spear (Melee 5)”, or name a standard one: { $weapons }.
sheet-file-bad-counter = I cannot read “{ $value }”. Write counters as in “Ammo 5/12, Money 30”, with quotes around a name that holds a number.
sheet-file-unnamed-item = Something in this list has no name. Name it or remove it.
sheet-file-repeated-item = “{ $value }” is given twice. Keep only one.

## Notes for the preview

sheet-file-note-encoding = Read as { $encoding }. If letters look wrong, save the file as UTF-8.
sheet-file-note-repaired = Some letters were garbled by a wrong encoding, and I restored them.
sheet-file-note-lost-letters = Some letters were lost when this file was saved. Check the names.
sheet-file-note-title = Skipped “{ $value }”, which comes before the headings.
sheet-file-note-totals = Skipped “{ $value }” as totals.
sheet-file-note-remark = Skipped “{ $value }” as a comment.
sheet-file-note-skill = Read “{ $value }” as a skill.
sheet-file-note-ignored = Ignored “{ $value }”, which is not part of a sheet.
sheet-file-note-speaker = “{ $value }” has no totems, and so will only speak.
