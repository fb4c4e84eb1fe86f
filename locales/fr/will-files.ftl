### Force of Will: deck lists and card files.

pack-section-cards =
    { $count ->
        [one] { $count } carte de Force of Will
       *[other] { $count } cartes de Force of Will
    }

## Deck lists

will-deck-file-formats = Envoie une liste en texte brut, ou un fichier d’Untap, de TCG Arena, de Lackey (.dek) ou de Cockatrice (.cod).
will-deck-file-list-too-large = Une liste de deck fait { $most } ko au plus. N’envoie que la liste.
will-deck-file-xml-entities = Ce fichier définit des entités XML, dont aucun deck n’a besoin. Exporte-le à nouveau depuis ton éditeur de decks.
will-deck-file-xml-not-a-deck = C’est du XML ou une page web, mais pas un deck de Lackey ni de Cockatrice. Exporte le deck en .dek, en .cod ou en texte.
will-deck-file-xml-syntax = Le XML se casse à « { $value } ». Exporte le deck à nouveau, ou cherche une balise qui n’est pas fermée.
will-deck-file-no-cards = Je n’ai trouvé aucune carte. Écris-en une par ligne, par exemple « 4 Piquier de la porte ».
will-deck-file-unknown = Aucune carte ne s’appelle « { $value } » ici. Vérifie le nom, ou demande à un MJ d’ajouter son fichier de cartes avec /pack add.
will-deck-file-misspelt = Aucune carte ne s’appelle « { $value } » ici. Voulais-tu dire : { $cards } ?
will-deck-file-bad-count = « { $value } » n’est pas un nombre d’exemplaires de { $card }. Écris un seul nombre entier, par exemple 4.
will-deck-file-no-ruler = Le deck n’a pas de Souverain. Ajoute une ligne avec son nom.
will-deck-file-second-ruler = { $card } est un second Souverain. N’en garde qu’un.
will-deck-file-main-size = Le deck principal doit avoir de { $least } à { $most } cartes, et il en a { $count }.
will-deck-file-stones-size = Le deck de pierres doit avoir de { $least } à { $most } pierres magiques, et il en a { $count }.
will-deck-file-too-many-copies = { $card } figure { $count } fois. Gardes-en { $most } au plus.
will-deck-file-skipped = J’ai pris « { $value } » pour un titre, et je l’ai ignoré.
will-deck-file-aside =
    { $count ->
        [one] J’ai laissé de côté { $count } carte de réserve ou de deck annexe.
       *[other] J’ai laissé de côté { $count } cartes de réserve ou de deck annexe.
    }
will-deck-file-summary = ✓ { $ruler }. Deck principal : { $main }. Pierres : { $stones }. À jouer à la main : { $manual }.

## Card files

will-card-file-formats = Envoie le fichier cards.json tel quel.
will-card-file-no-cards = Ce fichier ne contient aucune carte. Elles vont dans fow.clusters[].sets[].cards[].
will-card-file-too-many-cards = Ce fichier contient { $count } cartes, et la limite est de { $most }. Retire des extensions.
will-card-file-records = Fiches dans le fichier : { $count }.
will-card-file-refereed = Arbitrées par le bot : { $count } (noms différents : { $names }).
will-card-file-manual = Jouables, en appliquant leur texte à la main : { $count }.
will-card-file-unsupported = Injouables : { $count }.
will-card-file-reason = – { $reason } : { $count }
will-card-file-why =
    .text = un texte que le bot ne comprend pas entièrement
    .keyword = un mot-clé hors des règles que le bot connaît
    .other-face = l’autre face du Souverain s’applique à la main
    .two-faced = une seconde face qui n’est pas un J-Souverain
    .two-types = deux types de carte à la fois
    .type = un type de carte hors des règles que le bot connaît
    .no-ruler = un J-Souverain qui n’est la face d’aucun Souverain
    .malformed = un nom, un coût ou une valeur qui manque ou est illisible
    .repeated = l’identifiant d’une fiche précédente
