# Force of Will: /will deck and /will card.

will-starter =
    .light = Sturdy defenders, healing and angels
    .fire = Swift attackers and direct damage
    .water = Draws cards, and sends enemies back to hand
    .wind = Gains stones fast, for huge beasts
    .darkness = Destroys, drains, and raises its dead
will-decks-heading = ### Your decks
will-decks-hint = You bring your usual deck unless you name another as you start or accept a match.
will-decks-hint-random = Until you choose a usual deck, you get a random starter deck, or the one that you name as you start or accept a match.
will-deck-own = Your own deck
will-deck-usual = ⭐ Your usual deck
will-menu-deck = Look at a deck…
will-button-import = Import a deck
will-button-choose = Make it my usual deck
will-button-delete = Delete
will-button-delete-sure = Yes, delete it
will-button-all-decks = All decks
will-deck-ruler = **Ruler** · { $ruler }
will-deck-main = **Main deck** ({ $count })
will-deck-stones = **Stone deck** ({ $count })
will-deck-manual-count = { $count ->
        [0] The bot referees every card of it.
        [one] ✋ One card is played by hand: the bot handles its cost and battles, and you carry out its text.
       *[other] ✋ { $count } cards are played by hand: the bot handles their costs and battles, and you carry out their text.
    }
will-deck-chosen = **{ $deck }** is now your usual deck.
will-deck-delete = Delete **{ $deck }**? Matches that have begun keep their cards.
will-deck-deleted = **{ $deck }** is deleted.
will-deck-gone = That deck has been deleted.
will-deck-gone-since = The deck that **{ $player }** chose has been deleted since. Make a new challenge.
will-deck-unknown = “{ $typed }” does not name one deck. You have { $decks }.
will-deck-lacks-cards = **{ $deck }** needs cards that this channel does not have. Play in the campaign that has them, or ask a GM to add their file with **/{ command-pack } { command-pack-add }**.
will-deck-not-for-computer = The computer plays only decks that the bot referees wholly, and **{ $deck }** has { $count ->
        [one] a card
       *[other] { $count } cards
    } played by hand. Give it another deck.

will-import-form =
    .text = Paste a deck list
    .example = One card on each line, such as “4 Keg Goblin”, with the Ruler and the stones
    .file = Or send its file
    .name = Name of the deck
will-import-pasted = Your list
will-import-remark = { $where }: { $message }
will-import-mistakes = **The deck was not saved.** Mend this, and import it again:
will-import-saved = **{ $deck }** is saved, and is now your usual deck.
will-import-replaced = **{ $deck }** is replaced with this list, and is now your usual deck.
will-import-full = You have { $most } decks, which is the most. Delete one, or import under its name to replace it.
will-import-both = Paste a list or send a file, but not both.
will-import-nothing = Paste a deck list, or send its file.

will-card-which = Which card?
will-card-unknown = No card here is called “{ $typed }”. A GM can add cards with **/{ command-pack } { command-pack-add }**.
will-card-is-manual = ✋ Played by hand: the bot handles its cost, figures, keywords and battles, and its player carries out the rest with **/{ command-will } { command-will-manual }**.
