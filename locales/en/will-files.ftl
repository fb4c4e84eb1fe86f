### Force of Will: deck lists and card files.

pack-section-cards =
    { $count ->
        [one] { $count } Force of Will card
       *[other] { $count } Force of Will cards
    }

## Deck lists

will-deck-file-formats = Send a list as plain text, or a file from Untap, TCG Arena, Lackey (.dek) or Cockatrice (.cod).
will-deck-file-list-too-large = A deck list may be { $most } kB at most. Send only the list.
will-deck-file-xml-entities = This file defines XML entities, which no deck needs. Export it again from your deck builder.
will-deck-file-xml-not-a-deck = This is XML or a web page, but not a deck from Lackey or Cockatrice. Export the deck as .dek, .cod or text.
will-deck-file-xml-syntax = The XML breaks at “{ $value }”. Export the deck again, or look for a tag that is not closed.
will-deck-file-no-cards = I found no cards. Write one on each line, such as “4 Gate Pikeman”.
will-deck-file-unknown = No card here is called “{ $value }”. Check the name, or ask a GM to add its card file with /pack add.
will-deck-file-misspelt = No card here is called “{ $value }”. Did you mean: { $cards }?
will-deck-file-bad-count = “{ $value }” is not a number of copies of { $card }. Write one whole number, such as 4.
will-deck-file-no-ruler = The deck has no Ruler. Add a line with its name.
will-deck-file-second-ruler = { $card } is a second Ruler. Keep only one.
will-deck-file-main-size = The main deck needs { $least } to { $most } cards, and has { $count }.
will-deck-file-stones-size = The stone deck needs { $least } to { $most } magic stones, and has { $count }.
will-deck-file-too-many-copies = { $card } is listed { $count } times. Keep { $most } at most.
will-deck-file-skipped = I took “{ $value }” for a heading, and skipped it.
will-deck-file-aside =
    { $count ->
        [one] I left out { $count } card of a sideboard or an extra deck.
       *[other] I left out { $count } cards of a sideboard or an extra deck.
    }
will-deck-file-summary = ✓ { $ruler }. Main deck: { $main }. Stones: { $stones }. Played by hand: { $manual }.

## Card files

will-card-file-formats = Send the file cards.json as it is.
will-card-file-no-cards = This card file holds no cards. They belong in fow.clusters[].sets[].cards[].
will-card-file-too-many-cards = This file holds { $count } cards, and the limit is { $most }. Remove some sets.
will-card-file-records = Records in the file: { $count }.
will-card-file-refereed = Refereed by the bot: { $count } (different names: { $names }).
will-card-file-manual = Playable, with their text carried out by hand: { $count }.
will-card-file-unsupported = Not playable: { $count }.
will-card-file-reason = – { $reason }: { $count }
will-card-file-why =
    .text = text that the bot does not wholly understand
    .keyword = a keyword beyond the rules that the bot knows
    .other-face = the other face of the Ruler is carried out by hand
    .two-faced = a second face that is not a J-Ruler
    .two-types = two card types at once
    .type = a card type beyond the rules that the bot knows
    .no-ruler = a J-Ruler that is not the face of a Ruler
    .malformed = a name, cost or figure that is missing or cannot be read
    .repeated = the id of an earlier record
