## Commands

command-pack = pack
    .about = The campaign's own monsters, maps, cards and weapons
command-pack-add = add
    .about = Add content from a YAML or JSON file
command-pack-list = list
    .about = See the campaign's packs
command-pack-remove = remove
    .about = Remove a pack from the campaign
command-pack-example = example
    .about = Get a commented file to start from
option-pack-file = file
    .about = A pack, or a file of Force of Will cards
option-pack-new-name = name
    .about = What to call it. A pack of the same name is replaced
option-pack-name = name
    .about = Which pack
option-pack-game = game
    .about = For one game. By default, for all

## Kinds of content

pack-section-monsters =
    { $count ->
        [one] { $count } monster
       *[other] { $count } monsters
    }
pack-section-maps =
    { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }
pack-section-weapons =
    { $count ->
        [one] { $count } weapon
       *[other] { $count } weapons
    }
pack-section-stages =
    { $count ->
        [one] { $count } stage of mutation
       *[other] { $count } stages of mutation
    }
pack-slower-regeneration =
    { $count ->
        [one] regeneration +{ $count } round
       *[other] regeneration +{ $count } rounds
    }

## Adding, listing and removing

pack-mistakes = **This pack was not added, and nothing changed.** Correct the file, and send it again:
pack-more-mistakes = There are more: see the attached list.
pack-long-name = A pack's name has { $most } characters at most.
pack-too-many = A campaign has { $most } packs at most. Remove one, or join two in one file.
pack-replaces-ours = In this campaign it takes the place of: { $names }.
pack-unsaved = Nothing changes until you press **{ pack-button-save }**.
pack-will-replace = **{ pack-button-save }** replaces the pack of this name, which holds { $contents }.
pack-saved = Saved **{ $name }**: { $contents }.
pack-matches-unchanged = This holds from the next match or fight in the campaign's channels. Those under way go on as they were.
pack-cancelled = Cancelled. Nothing changed.
pack-preview-closed = This preview is closed: it was saved or cancelled, or another file came after it. Use **/{ command-pack } { command-pack-add }** again.
pack-gone = That pack has been removed or replaced. **/{ command-pack } { command-pack-list }** shows those that there are.
pack-list = ### The packs of { $campaign }
pack-none = **{ $campaign }** has no packs. A GM gets a file to start from with **/{ command-pack } { command-pack-example }**, and adds it with **/{ command-pack } { command-pack-add }**.
pack-which = Which pack do you want to remove?
pack-no-such = No pack is called “{ $typed }”. Pick one:
pack-remove-question = Remove **{ $name }**, with its { $contents }? A deck that uses it will have to be changed.
pack-removed = Removed **{ $name }**.
pack-example = Here is a pack to start from. Change it in any text editor, and send it with **/{ command-pack } { command-pack-add }**. You will see what it holds before anything is saved.
pack-example-name = My pack ({ $game })
pack-example-all = all games
pack-example-preface =
    A pack for Longtable. Keep the headings that you need, and delete the rest. What follows a # is a comment.
    A name that is given once stands for every language. To translate it, give en, fr, es and ru under it.
    To change the pack later, add it again under the same name.

## Controls

pack-button-save = Save
pack-button-remove = Remove
pack-button-previous = Previous
pack-button-next = Next
pack-menu-item = Look at…
pack-menu-view = Look into a pack
pack-menu-remove = Remove a pack
