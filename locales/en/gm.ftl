## Commands

command-correct = Correct
command-gm = gm
    .about = The GM's own tools
command-gm-screen = screen
    .about = The secrets, and all that is waiting in the campaign
command-gm-adjust = adjust
    .about = Change any figure of a character
command-gm-skip = skip
    .about = Move past someone who is awaited here
command-gm-rest = rest
    .about = Call a rest, which brings Spirit back
command-gm-note = note
    .about = Keep a note that only GMs see

option-gm-name = name
    .about = Which character
option-gm-figure = figure
    .about = Life, Spirit, a totem, a skill, a counter…
option-gm-value = value
    .about = 5 sets it to 5; +2 or -3 shifts it; =-3 sets it to -3
option-gm-who = who
    .about = A character or a player. By default, everyone awaited
option-gm-rest-name = name
    .about = One character. By default, every player character
option-gm-heal = heal
    .about = Restore all life too
option-gm-text = text
    .about = The note. Leave it out to read or delete your notes

## Rulings

gm-adjusted = ⚖️ The GM changes **{ $name }**: { $figure } { $before } → **{ $after }**.
gm-unknown-figure = **{ $name }** has no figure “{ $typed }”. Pick a suggestion, or add it with **/{ command-sheet } { command-sheet-edit }**.
gm-bad-value = “{ $typed }” is not a whole number. Write 5 to set a figure, or +2 or -3 to shift it.
gm-figure-damage = Damage taken in this fight
gm-skipped = ⏭️ The GM moves past **{ $names }**.
gm-nobody-to-skip = Nobody like that is awaited in this channel. **/{ command-gm } { command-gm-screen }** shows all that is waiting.
gm-rested = 🌙 A rest: Spirit comes back to **{ $names }**.
gm-rested-and-healed = 🌙 A long rest: life and Spirit come back to **{ $names }**.
gm-still-fighting = No rest for **{ $names }**, still in a fight.
gm-nobody-to-rest = No player character is free to rest: there are none, or all are in a fight.
gm-fight-over = That fight is over, and its results are final. Change figures with **/{ command-gm } { command-gm-adjust }**.

## The screen

gm-screen-menu = Show…
gm-screen-waiting = Waiting
    .none = Nothing is waiting on anyone.
gm-screen-reports = Secret rolls and notices
    .none = There are none yet.
gm-screen-characters = Characters
    .none = There are no characters yet.
gm-screen-notes = Notes
    .none = There are none. Keep one with **/{ command-gm } { command-gm-note }**.
gm-screen-overview = Overview
gm-screen-more = …and { $count } more: choose this part in the menu.
gm-screen-applicants = Asking to join: { $people }
gm-button-more = More
gm-menu-delete-note = Delete a note…
gm-note-too-long = A note has { $most } characters at most. It was not kept, and here is your text.
gm-too-many-notes = The campaign has { $most } notes, which is the most. Delete one first.

## What is waiting

gm-screen-round = round { $number }
gm-screen-scene-open = open
gm-screen-scene-paused = paused
gm-skip-own-game = You play in this game, so you cannot rule on it.
