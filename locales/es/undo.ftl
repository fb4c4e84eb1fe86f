## Undo

undo-nothing-here = Aquí no hay nada que deshacer. Fuera de una campaña una tirada se mantiene, porque no hay DJ que lo apruebe.
undo-pick-a-point = Elige lo primero que hay que deshacer. Todo lo posterior se va también, y verás la lista antes de que nada cambie.
undo-menu = Deshacer desde…
undo-will-be-lost = **Esto se perderá:**
undo-button-sure =
    { $count ->
        [1] Deshacer esto
       *[other] Deshacer estas { $count }
    }
undo-done = **Deshecho:**
undo-unseen-action = Una elección que aún no se ha mostrado
undo-list-stale = Aquí ha pasado algo desde esa lista, así que nada cambió. Usa **/{ command-undo }** de nuevo.
undo-told-story =
    ↩️ { $gm } deshace { $count ->
        [1] lo último que pasó
       *[other] las últimas { $count } cosas que pasaron
    }.
told-undo-by-gm =
    ↩️ El DJ deshace { $count ->
        [1] la última acción
       *[other] las últimas { $count } acciones
    }.
