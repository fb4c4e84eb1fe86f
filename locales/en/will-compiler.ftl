### Force of Will: card files.

will-card-file-formats = Send the file cards.json as it is.
will-card-file-no-cards = This card file holds no cards. They belong in fow.clusters[].sets[].cards[].
will-card-file-too-many-cards = This file holds { $count } cards, and the limit is { $most }. Remove some sets.
will-card-file-unreadable = No record of this file can be read. In the first, “{ $field }” is missing or is not valid.
will-card-file-records = Records in the file: { $count }.
will-card-file-refereed = Refereed by the bot: { $count } (different names: { $names }).
will-card-file-manual = Playable, with their text carried out by hand: { $count }.
will-card-file-unsupported = Not playable: { $count }.
will-card-file-reason = – { $reason }: { $count }
will-card-file-why =
    .text = text that the bot does not wholly understand
    .keyword = a keyword beyond the rules that the bot knows
    .no-text = no text, where a card of its type needs some
    .other-face = the other face of the Ruler is carried out by hand
    .two-faced = a second face that is not a J-Ruler
    .two-types = two card types at once
    .standby = a standby chant
    .type = a card type beyond the rules that the bot knows
    .no-ruler = a J-Ruler that is not the face of a Ruler
    .malformed = a name, cost or figure that is missing or cannot be read
    .repeated = the id of an earlier record
