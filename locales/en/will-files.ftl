### Force of Will: deck lists, and the cards of a pack.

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
will-deck-file-main-size-anyway = The main deck needs { $least } cards at least. Even with the names that I could not find, it would have { $count }.
will-deck-file-stones-size-anyway = The stone deck needs { $least } magic stones at least. Even with the names that I could not find, it would have { $count }.
will-deck-file-too-many-copies = { $card } is listed { $count } times. Keep { $most } at most.
will-deck-file-skipped = I took “{ $value }” for a heading, and skipped it.
will-deck-file-aside =
    { $count ->
        [one] I left out { $count } card of a sideboard or an extra deck.
       *[other] I left out { $count } cards of a sideboard or an extra deck.
    }
will-deck-file-summary = ✓ { $ruler }. Main deck: { $main }. Stones: { $stones }. Played by hand: { $manual }.

## A pack's cards

pack-problem-will-id = “{ $value }” cannot be an id. Start with a letter or a digit, and use 40 characters at most, with no space or slash.
pack-problem-will-cost = “{ $value }” is not a cost. Write capitals (W light, R fire, U water, G wind, B darkness, X as chosen), and last the free number: WW1, RX, 2.
pack-problem-will-counter = “{ $value }” cannot name a counter. Write figures, such as +100/+100, or a word in lower case, such as ember.
pack-problem-will-too-large = A card may hold { $values } values at most, nested { $depth } deep. Make it simpler.
pack-problem-will-only-for = “{ $field }” is only for a card with “type: { $type }”. Remove it, or change the type.
pack-problem-will-j-ruler = A J-Ruler is not a card of its own. Write it under “jRuler” in its Ruler.
pack-problem-will-no-j-ruler = A Judgment needs a face to turn up. Add “jRuler”.
pack-problem-will-two-card-costs = Only one of “awakening” and “extraCost” may be paid with cards.
pack-problem-will-modes = A text has one “do: modes” at most, and not inside another effect.
pack-problem-will-half-manual = A card is refereed wholly or not at all. With “manual: true”, use only “do: manual” and “do: produce”. Without it, leave out “do: manual”.
pack-problem-will-no-host = “host” is the card that an addition is added to, and this card has no “addTo”.
pack-problem-will-no-awakening = This card can never be awakened. Give it an “awakening” cost.
pack-problem-will-no-x = X is always 0 here, since no cost of this card has an X.
pack-problem-will-race = “{ $value }” is written “{ $race }” elsewhere, and would count as another race. Write it the same way.
