## Commands

command-sheet = sheet
    .about = Character sheets
command-sheet-create = create
    .about = Make a character
command-sheet-import = import
    .about = Read characters from a CSV, YAML or JSON file
command-sheet-export = export
    .about = Get sheets as a file
command-sheet-show = show
    .about = See a character's sheet
command-sheet-edit = edit
    .about = Change a character's sheet
command-sheet-use = use
    .about = Play a character in this channel, or claim a free one
command-sheet-give = give
    .about = Hand a character to someone, or set it free
command-sheet-delete = delete
    .about = Delete a character

option-sheet-name = name
    .about = Which character
option-sheet-new-name = name
    .about = What the character is called
option-sheet-from = from
    .about = Start from a ready-made sheet
option-sheet-npc = npc
    .about = For a GM: make an NPC, hidden from the players
option-sheet-count = count
    .about = For a GM: make this many NPCs, numbered
option-sheet-portrait = portrait
    .about = A picture of the character
option-sheet-text = text
    .about = Give the whole sheet in words, without a picture
option-sheet-to = to
    .about = Who will play it. Leave it out to pick someone, or to set it free
option-sheet-format = format
    .about = CSV by default, which spreadsheets open
option-sheet-file = file
    .about = A CSV, YAML or JSON file
option-sheet-import-name = name
    .about = Take only this character from the file
option-sheet-import-npc = npc
    .about = For a GM: import them all as NPCs

## Controls

sheet-button-steps = Step by step
sheet-button-new = Make a character
sheet-button-speaker = Just a name
sheet-button-type = Type instead
sheet-button-edit = Edit
sheet-button-rename = Rename
sheet-button-share = Show to the channel
sheet-button-list = All characters
sheet-button-reopen = Reopen the form
sheet-button-remove-portrait = Remove portrait
sheet-button-make-npc = Make an NPC
sheet-button-make-pc = Make a player character
sheet-button-free = Set free
sheet-button-return = Return to the GM
sheet-button-delete = Yes, delete
sheet-button-keep = Keep
sheet-button-save = Save
sheet-button-as-npcs = Mark as NPCs
sheet-button-as-in-file = As in the file
sheet-menu-ready-made = Ready-made sheets
sheet-menu-player = Player

## Making a character

sheet-role-own = For me
    .title = ### Your new character
sheet-role-free = For a player
    .title = ### A character for a player to claim
sheet-role-npc = NPC
    .title = ### A new NPC
sheet-start = Pick a ready-made sheet, or build one step by step. To speak, a name is enough.
sheet-start-locked = Sheets are locked: pick a ready-made one, or give a name and ask the GM for the figures.
sheet-new-title = New character
sheet-name-in-use = There is already a “{ $name }”, so this one needs another name.
sheet-step-totems =
    {""}**{ $name }** · totems
    Pick the strong ones and the weak ones. The rest stay at 2.
    .at-3 = Strong (level 3)
    .at-1 = Weak (level 1)
    .save = Next
sheet-step-skills =
    {""}**{ $name }** · skills
    Pick those that are trained, or type your own.
    .at-3 = Expert (level 3)
    .at-2 = Skilled (level 2)
    .at-1 = Beginner (level 1)
    .save = Done
sheet-step-none = None of these
sheet-use-of-eagle = Adds to Spirit
sheet-use-of-wolf = Only for tests that name it
sheet-use-of-turtle = Adds to life, and soaks damage
sheet-use-of-raven = Adds to Spirit
sheet-use-of-bear = Adds to life
sheet-use-of-spider = Defence, reactions and Initiative
sheet-use-of-coyote = Attacks
sheet-use-of-owl = Adds to Initiative
sheet-ready = **{ $name }** is ready to play.
sheet-ready-to-speak = **{ $name }** is saved, with just a name. To roll dice, take a ready-made sheet's figures, or go step by step.
sheet-ready-several = { $names } are ready to play.
sheet-others = { $count } more

## Showing

sheet-which =
    .show = ### Characters
    .edit = Whose sheet do you want to change?
    .use = Who will you play here? A free character becomes yours.
    .give = Which character do you want to give?
    .delete = Which character do you want to delete?
sheet-free = free to claim
sheet-entry = **{ $label }**: { $text }
sheet-against = against { $skill }
sheet-in-file = The sheet is too long for a message, so it is in this file.
sheet-npc-is-secret = An NPC's sheet is hidden from the players.
sheet-pc-is-open = The players can read this sheet, unless you make it an NPC.
sheet-stance-defence = Defence
    .best-odds = Defends by the best odds
    .passive = Defends passively
    .active = Defends actively
    .ask = Asks how to defend
sheet-stance-counter = Counter-attack
    .when-able = Counters when able
    .never = Never counters
    .ask = Asks before countering
sheet-stance-spirit = Against a knock-out
    .always = Spends Spirit to stay up
    .never = Never spends Spirit to stay up
    .ask = Asks before spending Spirit

## Forms

sheet-section-name = Name
sheet-section-totems = Totems
sheet-section-skills = Skills
sheet-section-gear = Weapons & armour
sheet-section-state = Life & counters
sheet-section-derived = Derived figures
sheet-section-stance = Stance
sheet-section-notes = Notes
sheet-field-name = Name
    .hint = No two characters in a campaign share one.
sheet-field-totems = Totems
    .hint = All eight, from 0 to 6. A human has 1 to 3.
sheet-field-skills = Skills
    .hint = Any skill, one a line, with its level: Brawl 2
sheet-field-specialities = Specialities
    .hint = One a line. One that applies adds 2 to a roll.
sheet-field-weapons = Weapons
    .hint = One a line: Knife, or with its skill and damage: Spear (Melee 5)
sheet-field-armour = Armour
    .hint = Taken off the damage of each hit.
sheet-field-defence-skill = Defence skill
    .hint = If empty, the better of Dodge and Athlete.
sheet-field-life = Life left
    .hint = In all four boxes together.
sheet-field-spirit = Spirit left
    .hint = It comes back when the GM calls a rest.
sheet-field-conditions = Conditions
    .hint = One a line: Poisoned
sheet-field-counters = Counters
    .hint = One a line: Money 30, or with a maximum: Ammo 5/12
sheet-field-mutation = Mutation
    .hint = How many stages have been reached.
sheet-field-initiative = Initiative
    .hint = If empty, Spider + Owl.
sheet-field-full-spirit = { systotem-full-spirit }
    .hint = If empty, Eagle + Raven + 2, or 0 for an NPC.
sheet-field-life-per-box = { systotem-life-per-box }
    .hint = If empty, Bear + Turtle + 2.
sheet-field-defence-stance = { sheet-stance-defence }
    .hint = An active defence costs a reaction. Asking makes the fight wait for you.
sheet-field-counter-stance = { sheet-stance-counter }
    .hint = It costs a reaction.
sheet-field-spirit-stance = { sheet-stance-spirit }
    .hint = Spirit can keep a character conscious.
sheet-field-notes = Notes
    .hint = Only its player and the GMs can read them.
sheet-field-portrait = Portrait
    .hint = PNG, JPEG, WebP or GIF. It is cut to a square.
sheet-saved = Saved.
sheet-unchanged = Nothing changed.
sheet-not-saved = Nothing was saved. What you typed is still in the form.
sheet-overtaken = **{ $label }** changed while your form was open, and is now: { $value }. Send the form again to replace that.
sheet-in-fight = In a fight in { $channel }: until it ends, only the portrait can be changed here.

## Playing, giving and deleting

sheet-playing = You now play **{ $name }** in this channel.
sheet-claimed = **{ $name }** is yours. See the sheet with **/{ command-sheet } { command-sheet-show }**.
sheet-give-whom = Who will play **{ $name }**?
sheet-given = { $player } now plays **{ $name }**.
sheet-given-npc = { $player } can now see and play **{ $name }**. I announce nothing about an NPC, so tell them yourself.
sheet-freed = **{ $name }** is free to claim.
sheet-freed-npc = **{ $name }** is back with the GM.
sheet-delete-question = Delete **{ $name }** for good? To keep a copy, use **/{ command-sheet } { command-sheet-export }** first.
sheet-deleted = **{ $name }** has been deleted.
sheet-kept = **{ $name }** stays.

## Files

sheet-exported =
    Exported: { $names }.
    -# Edit the file if you like, and bring it back with **/{ command-sheet } { command-sheet-import }**.
sheet-import-read =
    I read { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }{ $replaced ->
        [0] {""}
        [one] , which would replace { $replaced } sheet
       *[other] , which would replace { $replaced } sheets
    }. Nothing is saved yet.
sheet-import-fate =
    .new = new
    .own = new, yours
    .free = new, free to claim
    .replaces = replaces the existing sheet
sheet-import-notes-follow = ⚠️ I skipped or guessed some things. They are listed after the characters.
sheet-import-look-again = ⚠️ The campaign has changed since I read the file. Look again before you save.
sheet-import-saved = Saved: { $names }.
sheet-import-hand-out = A GM hands out free characters with **/{ command-sheet } { command-sheet-give }**, or players claim them with **/{ command-sheet } { command-sheet-use }**.
sheet-import-cancelled = Nothing was imported.
sheet-import-mistakes = Nothing was imported. Mend the file, and send it again:
sheet-import-more-mistakes = There are more mistakes after these.
sheet-import-closed = That import has already been saved, cancelled or replaced by a newer one. Nothing changed.
sheet-import-no-such-name = “{ $typed }” does not name one character in this file, which has { $names }.
sheet-import-no-npcs = The file marks **{ $name }** as an NPC, and only a GM can import those. Take your own character from it with the option **{ option-sheet-import-name }**.
sheet-import-not-yours = **{ $name }** already exists and is not yours, so nothing was imported. Rename it in the file, or take only your own with the option **{ option-sheet-import-name }**.

## For the table and the GMs

sheet-told-made = { $user } now plays { $names }.
sheet-told-made-free = { $user } adds { $names }, free to claim with **/{ command-sheet } { command-sheet-use }**.
sheet-told-claimed = { $user } claims **{ $name }**.
sheet-told-given = { $user } gives **{ $name }** to { $player }.
sheet-told-freed = { $user } sets **{ $name }** free, for anyone to claim.
sheet-told-changed = ✏️ { $user } edits **{ $name }**.
sheet-told-deleted = { $user } deletes **{ $name }**.
sheet-told-namesake = A player has named a character **{ $name }**, so your NPC of that name is now **{ $renamed }**. The player knows nothing of it.
sheet-told-namesake-fighting = A player has named a character **{ $name }**, like an NPC who is in a fight. Rename one of them when it ends.

## Refusals

sheet-locked = Sheets are locked in this campaign: only a GM can change their figures.
sheet-campaign-full = A campaign holds { $most } characters at most. A GM can delete some to make room.
sheet-player-full = A player can have { $most } characters at most, and that would be more. Delete one or give one away first.
sheet-name-taken = This campaign already has a character called **{ $name }**. Choose another name.
sheet-needs-name = Also give the option **{ option-sheet-new-name }** or **{ option-sheet-from }**.
sheet-no-longer-offered = That is no longer on offer, so nothing changed. Run the command again.
sheet-changed-since = The sheet has changed since that was shown, so I did nothing. **/{ command-sheet } { command-sheet-edit }** opens it as it is now.
sheet-too-long-for-form = **{ $label }** is too long for one of Discord's forms. Export the sheet, edit the file, and import it.
sheet-too-large = That file is too large: the limit is { $most } MB.
sheet-no-download = I could not fetch that file from Discord. Send it again.
sheet-not-a-picture = I cannot read that as a picture. Send a PNG, JPEG, WebP or GIF of { $most } megapixels at most.
sheet-already-theirs = { $player } already plays **{ $name }**.
sheet-already-free = **{ $name }** already has no player.
sheet-not-a-member = { $player } is not in this campaign. Ask a GM to invite them first.
sheet-npc-not-yours-to-give = Only a GM can give an NPC to someone. You can return it to the GM.
sheet-borrowed = **{ $name }** is only lent to you, so that is for its player or a GM to do.
