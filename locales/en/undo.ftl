## Undo

undo-nothing-here = There is nothing to undo here. A roll outside a campaign stands, since there is no GM to agree.
undo-pick-a-point = Choose the first thing to undo. All that came after it goes too, and you will see the list before anything changes.
undo-menu = Undo from…
undo-will-be-lost = **This will be lost:**
undo-button-sure =
    { $count ->
        [1] Undo this
       *[other] Undo these { $count }
    }
undo-done = **Undone:**
undo-unseen-action = A choice that has not been shown yet
undo-list-stale = Something has happened here since that list was made, so nothing changed. Use **/{ command-undo }** again.
undo-told-story =
    ↩️ { $gm } undoes { $count ->
        [1] the last thing that happened
       *[other] the last { $count } things that happened
    }.
told-undo-by-gm =
    ↩️ The GM undoes { $count ->
        [1] the last action
       *[other] the last { $count } actions
    }.
