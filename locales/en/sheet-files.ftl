## A file that cannot be read

sheet-file-formats = Send a CSV, YAML or JSON file. In a spreadsheet, save or download the sheet as CSV.

## Limits

sheet-file-too-many-characters = Too many characters: the limit is { $most } a file. Split it.

## Headings

sheet-file-no-headings = I found no headings. Start with a row such as “Name, Eagle, Wolf, Turtle, Raven, Bear, Spider, Coyote, Owl”, and give each character a row below it.
sheet-file-no-name-heading = These headings have none for names. Add “Name”.
sheet-file-no-characters = I found no characters. Give each one at least a name, under “Name”.
sheet-file-no-heading = “{ $value }” has no heading. Add one, or remove it. If a comma pushed it here, put quotes around the text that holds the comma.
sheet-file-repeated-heading = “{ $value }” means the same as an earlier heading. Keep only one.
sheet-file-misspelt-totem = “{ $value }” looks like a slip for { $totems }. Correct its spelling.
sheet-file-unknown-totem = “{ $value }” is not a totem. The totems are { $totems }.

## Values

sheet-file-no-name = This character has no name. Give it one.
sheet-file-repeated-name = An earlier character is also called “{ $value }”. Rename or remove one.
sheet-file-missing-totems = No figure for { $totems }. Give all eight totems, or none for a character who only speaks.
sheet-file-not-a-list = This needs a list of names, with commas between them.
sheet-file-bad-role = “{ $value }” does not say whether this is an NPC. Write “NPC” or “player”, or, under the heading NPC, “yes” or “no”.
sheet-file-bad-skill = I cannot read “{ $value }”. Write each skill with its level, as in “Brawl 2, Dodge 1”.
sheet-file-bad-totem = I cannot read “{ $value }”. Write each totem with its figure, as in “Eagle 2, Wolf 1”.
sheet-file-bad-weapon = I do not know the weapon “{ $value }”. Give its skill and damage, as in “Spear (Melee 5)”, or name a standard one: { $weapons }.
sheet-file-bad-counter = I cannot read “{ $value }”. Write counters as in “Ammo 5/12, Money 30”, with quotes around a name that holds a number.
sheet-file-unnamed-item = Something in this list has no name. Name it or remove it.

## Notes for the preview

sheet-file-note-title = Skipped “{ $value }”, which comes before the headings.
sheet-file-note-totals = Skipped “{ $value }” as totals.
sheet-file-note-remark = Skipped “{ $value }” as a comment.
sheet-file-note-skill = Read “{ $value }” as a skill.
sheet-file-note-ignored = Ignored “{ $value }”, which is not part of a sheet.
sheet-file-note-speaker = “{ $value }” has no totems, and so will only speak.
