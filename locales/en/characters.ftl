## Finding a character

character-unknown = This campaign has no character called “{ $typed }”. Pick one of the suggestions.
character-near = Who is “{ $typed }”? Try again with the whole name: { $names }
character-gone = That character has been deleted.
character-name-one = Say which character you mean, by name.
character-none = You have no character in this campaign yet. Make one with **/{ command-sheet } { command-sheet-create }**, or claim a free one with **/{ command-sheet } { command-sheet-use }**.
character-not-yours = **{ $name }** is not your character. Only its player and the GMs can do that.
character-the-gms = That character is the GM's. Only a GM can do that.
character-in-fight = **{ $name }** is in a fight in { $channel }, which holds the sheet until it ends. Nothing changed: act from there.
