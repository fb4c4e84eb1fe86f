## Commands

command-kiumbi-hero = hero
    .about = Your hero: its figures, cards and experience
command-kiumbi-deck = deck
    .about = Build, import or change your decks
command-kiumbi-learn = learn
    .about = Teach an experienced kiumbi a skill
command-gm-grant = grant
    .about = Give a Kiumbi hero cards or an artifact
option-kiumbi-who = who
    .about = Someone else’s hero
option-kiumbi-deck-name = name
    .about = One of your decks, or a name for a new one
option-kiumbi-deck-text = text
    .about = A list, such as “2 Crabe, 3 Lightning”
option-kiumbi-deck-file = file
    .about = A list in a text or CSV file
option-kiumbi-deck-open = open
    .about = Build it from every card, for open battles
option-kiumbi-kiumbi = kiumbi
    .about = Who learns
option-kiumbi-skill = skill
    .about = What it learns, for good
option-kiumbi-grant-who = who
    .about = The hero’s player
option-kiumbi-grant-card = card
    .about = A card, an artifact, or a list of them
option-kiumbi-grant-count = count
    .about = How many: 1 by default, and below 0 to take back

## Heroes

kiumbi-no-heroes-here = Heroes belong to campaigns, and this channel has none. Here every card is lent, and you can keep decks.
kiumbi-not-a-member = { $who } is not in this campaign, so has no hero here.
kiumbi-hero-new = **Choose your hero’s faction.** It decides your spells and your starter deck, and only a GM can change it afterwards.
kiumbi-hero-none = { $who } has no hero yet. A first battle makes one.
kiumbi-hero-unchosen = You have not chosen this faction yourself, so you may change it once.
kiumbi-hero-title = **The hero of** { $who } · { $faction }
kiumbi-hero-figures = Life { $life } · mana { $minMana } to { $maxMana } · control { $control } · hand { $hand }
kiumbi-hero-artifact = **Artifact:** { $name } (deck +{ $count })
kiumbi-hero-changed = { $gm } changes a hero.
kiumbi-cards-kiumbi = **Kiumbi:** { $list }
kiumbi-cards-spell = **Spells:** { $list }
kiumbi-cards-portal = **Portal cards:** { $list }
kiumbi-menu-faction = Faction…
kiumbi-button-hero = My hero
kiumbi-button-figures = Change figures
kiumbi-field-life = Life
kiumbi-field-min-mana = Starting mana
kiumbi-field-max-mana = Maximum mana
kiumbi-field-control = Control: kiumbi on the field
kiumbi-field-hand = Hand: cards held
kiumbi-field-range = From { $least } to { $most }
kiumbi-bad-figure = **{ $figure }** is a whole number from { $least } to { $most }, not “{ $typed }”.
kiumbi-bad-mana = Starting mana ({ $minMana }) cannot be above the maximum ({ $maxMana }).

## Gifts

kiumbi-granted = { $who } receives { $list } from { $gm }.
kiumbi-taken = { $who } gives { $list } back to { $gm }.
kiumbi-granted-foreign = { $card } is another faction’s spell, so this hero cannot cast it.
kiumbi-grant-artifact = Artifact: deck +{ $count }
kiumbi-grant-unread = Nothing was granted.
kiumbi-grant-nothing-given = That adds nothing. A hero has each artifact once, and { $most } of a card at most.
kiumbi-grant-nothing-taken = This hero has none of that to take back.

## Experience

kiumbi-experience = experience { $points }
kiumbi-can-learn = ⭐ can learn a skill
kiumbi-rewards = **Experience** for the kiumbi of { $who }:
kiumbi-rewards-gain = { $kiumbi } +{ $gain }, now { $points }
kiumbi-rewards-own-skill = 🌟 gains { $skill }
kiumbi-button-learn = Learn a skill
kiumbi-menu-pupil = Kiumbi…
kiumbi-menu-skill = Skill…
kiumbi-learn-who = Which kiumbi learns a skill?
kiumbi-learn-which = **Which skill does { $kiumbi } learn?** The choice is final.
kiumbi-learn-own = -# At { $points } experience it also has { $skill }. { $does }
kiumbi-learn-none = None of your kiumbi can learn now. You choose a skill at { $common } experience, and its own comes at { $own }.
kiumbi-learn-too-soon = **{ $kiumbi }** has { $points } experience, and needs { $needed }. It earns 1 for a battle, and 1 for each kill.
kiumbi-learn-already = **{ $kiumbi }** already knows **{ $skill }**, and learns one common skill only.
kiumbi-learnt = **{ $kiumbi }** learns **{ $skill }**, from your next battle on. { $does }

## Decks

kiumbi-starter = Starter deck: { $faction }
kiumbi-starter-chooses = Makes this your hero’s faction
kiumbi-decks-title = **Your decks**
kiumbi-decks-none = You have no deck of your own yet, so you play with a starter deck. Build one with menus, or import a list.
kiumbi-decks-usual = Unless you choose another, you bring “{ $name }”.
kiumbi-deck-numbered = Deck { $number }
kiumbi-deck-size = { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } and { $portals ->
        [one] { $portals } portal card
       *[other] { $portals } portal cards
    }
kiumbi-deck-room = cards { $cards }/{ $mostCards } · portal cards { $portals }/{ $mostPortals }
kiumbi-deck-open = for open battles
kiumbi-deck-copies = { $card } ({ $count }/{ $most })
kiumbi-deck-empty = Pick cards in the menus, several at a time if you like. Every change is saved.
kiumbi-deck-ready = ✅ Ready for battle.
kiumbi-deck-unfinished = Saved, but not ready for battle:
kiumbi-deck-not-ready = ⚠️ not ready
kiumbi-deck-illegal = “{ $name }” cannot be brought to this battle:
kiumbi-their-deck-illegal = The deck of { $who } is no longer fit for this battle. They can mend it, or you can start a new battle with **/{ command-kiumbi } { command-kiumbi-start }**.
kiumbi-deck-unknown = You have no deck “{ $typed }”. You have { $names }.
kiumbi-deck-gone = That deck has been deleted.
kiumbi-deck-deleted = “{ $name }” is deleted.
kiumbi-deck-delete-question = Delete “{ $name }”? Its cards stay yours.
kiumbi-too-many-decks = You can keep { $most } decks here. Delete one first.
kiumbi-bad-deck-name = A deck’s name has { $most } characters at most.
kiumbi-button-decks = My decks
kiumbi-button-new-deck = New deck
kiumbi-button-new-open = New open deck
kiumbi-button-import = Import a list
kiumbi-button-deck-starter = Copy the starter deck
kiumbi-button-deck-text = Name and list
kiumbi-button-deck-delete = Delete
kiumbi-button-deck-delete-sure = Delete it
kiumbi-menu-deck = Open a deck…
kiumbi-menu-deck-kiumbi = Add kiumbi…
kiumbi-menu-deck-spell = Add spells…
kiumbi-menu-deck-portal = Add portal cards…
kiumbi-menu-deck-remove = Remove one of…

## Lists

kiumbi-list-title = A deck as a list
kiumbi-field-name = Name
    .hint = Only you see it
kiumbi-field-text = Cards
    .hint = One kind a line, with its count before or after
    .example =
    2 Crabe
    Lightning x2
kiumbi-field-file = Or a file
    .hint = Text or CSV. It takes the place of the list above
kiumbi-import-saved = The deck is saved.
kiumbi-import-replaced = The deck is changed.
kiumbi-import-refused = **This list was not saved as a deck.**
kiumbi-button-correct = Correct it
kiumbi-button-correct-open = Keep it for open battles
kiumbi-problem-at = { $where }: { $message }
kiumbi-file-formats = Send the list as plain text or CSV.
kiumbi-file-list-too-large = A list may be { $most } kB at most. Send the deck alone.
kiumbi-file-no-cards = This names no card. Write a line for each, such as “2 Crabe”.
kiumbi-file-unknown = No card is called “{ $value }”.
kiumbi-file-misspelt = No card is called “{ $value }”. Did you mean { $cards }?
kiumbi-file-skipped = “{ $value }” was taken for a heading, and skipped.
kiumbi-file-namesakes = Several cards are called “{ $value }”. Write one of these: { $ids }.
kiumbi-file-bad-count = “{ $value }” is not a count for { $card }. Write one whole number, such as 2.
kiumbi-file-too-few-cards = A deck needs at least { $least } kiumbi and spells, and this has { $count }.
kiumbi-file-too-many-cards = A deck holds at most { $most } kiumbi and spells, and this has { $count }.
kiumbi-file-too-many-portals = A deck has at most { $most } portal cards, and this has { $count }.
kiumbi-file-too-many-copies = { $card }: at most { $most } copies, not { $count }.
kiumbi-file-unknown-card = The card “{ $card }” is no longer in the campaign’s packs. Remove it.
kiumbi-file-other-faction = { $card } is a spell of { $faction }, and this deck’s faction is { $own }.
kiumbi-file-not-owned = { $card }: the deck has { $count }, and your hero owns { $owned }.
kiumbi-file-other-starter = This is the starter deck of { $faction }, and your hero’s faction is { $own }. An open battle would lend it.
kiumbi-file-name-taken = You already have a deck called “{ $value }”. Choose another name.
