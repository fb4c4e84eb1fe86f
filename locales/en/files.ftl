### What any kind of file can be told.

## Places

file-at-row = row { $row }
file-at-column = column { $column }
file-at-line = line { $line }
file-at-file = the file

## A file that cannot be read

file-empty = This file is empty.
file-spreadsheet = This is a workbook, a document or an archive. { $formats }
file-picture = This is a picture. { $formats }
file-binary = This is not plain text. { $formats }
file-mixed-encodings = This line is not in UTF-8, though others are. Type its accented letters again, and save the file as UTF-8.
file-open-quote = A quotation mark opens here and is not closed. Close it or remove it.
file-unsplit-row = “{ $value }” is all in one cell. Use the same separator as in the headings.
file-tab-indent = This line is indented with a tab, and others with spaces. Use spaces.
file-yaml-syntax = The YAML breaks at “{ $value }”. Check the indentation, put a space after each colon, and put quotes around text that holds a colon.
file-json-syntax = The JSON breaks at “{ $value }”. Look for a missing comma, quotation mark or bracket, here or just before.
file-unknown-alias = “{ $value }” refers to nothing above it. If it is text, put it in quotes.

## Limits

file-too-large = A file may be { $most } MB at most. Split it.
file-too-many-rows = Too many rows: the limit is { $most }. Remove some, or split the file.
file-too-many-columns = Too many columns: the limit is { $most }. Remove some, or split the file.
file-too-many-values = Too many values, counting those that are repeated: the limit is { $most }. Split the file.
file-too-many-aliases = Too many aliases: the limit is { $most }. Write the values out.
file-too-deep = This is nested more than { $most } deep. Look for a bracket that is not closed.
file-too-many-items = This list is too long: keep { $most } at most.
file-too-long = “{ $value }” is too long. Shorten it to { $most } characters.
file-more = And { $count } more.
file-unknown-key = “{ $value }” has no meaning here. Check its spelling, or remove it.

## Values

file-not-a-number = I cannot read “{ $value }” as a whole number. Write one from { $least } to { $most }, in digits alone.
file-out-of-range = { $value } is out of range. Write a number from { $least } to { $most }.
file-not-a-value = This needs a single value. If it is text that holds a colon or brackets, put it in quotes.
file-bad-choice = “{ $value }” is not a choice here. Write one of these: { $choices }.
file-repeated-item = “{ $value }” is given twice. Keep only one.

## Notes for the preview

file-note-encoding = Read as { $encoding }. If letters look wrong, save the file as UTF-8.
file-note-repaired = Some letters were garbled by a wrong encoding, and I restored them.
file-note-lost-letters = Some letters were lost when this file was saved. Check the names.
