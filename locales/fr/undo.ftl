## Undo

undo-nothing-here = Il n'y a rien à annuler ici. Hors d'une campagne, un jet reste acquis, faute de MJ pour donner son accord.
undo-pick-a-point = Choisis la première chose à annuler. Tout ce qui a suivi part aussi, et tu verras la liste avant que rien ne change.
undo-menu = Annuler à partir de…
undo-will-be-lost = **Ceci sera perdu :**
undo-button-sure =
    { $count ->
        [1] Annuler ceci
       *[other] Annuler ces { $count }
    }
undo-done = **Annulé :**
undo-unseen-action = Un choix pas encore dévoilé
undo-list-stale = Il s'est passé quelque chose ici depuis cette liste : rien n'a changé. Relance **/{ command-undo }**.
undo-told-story =
    ↩️ { $gm } annule { $count ->
        [1] le dernier événement
       *[other] les { $count } derniers événements
    }.
told-undo-by-gm =
    ↩️ Le MJ annule { $count ->
        [1] la dernière action
       *[other] les { $count } dernières actions
    }.
