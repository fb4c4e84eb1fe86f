### Force of Will: deck lists, and the cards of a pack.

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
will-deck-file-main-size-anyway = Le deck principal doit avoir { $least } cartes au moins. Même avec les noms que je n’ai pas trouvés, il en aurait { $count }.
will-deck-file-stones-size-anyway = Le deck de pierres doit avoir { $least } pierres magiques au moins. Même avec les noms que je n’ai pas trouvés, il en aurait { $count }.
will-deck-file-too-many-copies = { $card } figure { $count } fois. Gardes-en { $most } au plus.
will-deck-file-skipped = J’ai pris « { $value } » pour un titre, et je l’ai ignoré.
will-deck-file-aside =
    { $count ->
        [one] J’ai laissé de côté { $count } carte de réserve ou de deck annexe.
       *[other] J’ai laissé de côté { $count } cartes de réserve ou de deck annexe.
    }
will-deck-file-summary = ✓ { $ruler }. Deck principal : { $main }. Pierres : { $stones }. À jouer à la main : { $manual }.

## A pack's cards

pack-problem-will-id = « { $value } » ne peut pas être un identifiant. Commence par une lettre ou un chiffre, et écris 40 caractères au plus, sans espace ni barre oblique.
pack-problem-will-cost = « { $value } » n’est pas un coût. Écris des majuscules (W lumière, R feu, U eau, G vent, B ténèbres, X au choix), puis le nombre libre : WW1, RX, 2.
pack-problem-will-counter = « { $value } » ne peut pas nommer un marqueur. Écris des valeurs, comme +100/+100, ou un mot en minuscules, comme braise.
pack-problem-will-too-large = Une carte contient { $values } valeurs au plus, sur { $depth } niveaux. Simplifie-la.
pack-problem-will-only-for = « { $field } » ne vaut que pour une carte de « type: { $type } ». Retire-le, ou change le type.
pack-problem-will-j-ruler = Un J-Souverain n’est pas une carte à part. Écris-le sous « jRuler » dans son Souverain.
pack-problem-will-no-j-ruler = Un Jugement a besoin d’une face à retourner. Ajoute « jRuler ».
pack-problem-will-two-card-costs = Un seul de « awakening » et « extraCost » peut se payer en cartes.
pack-problem-will-modes = Un texte a un seul « do: modes » au plus, et jamais dans un autre effet.
pack-problem-will-half-manual = Une carte est arbitrée en entier ou pas du tout. Avec « manual: true », n’utilise que « do: manual » et « do: produce ». Sinon, retire « do: manual ».
pack-problem-will-no-host = « host » est la carte à laquelle une addition est attachée, et cette carte n’a pas de « addTo ».
pack-problem-will-no-awakening = Cette carte ne peut jamais être éveillée. Donne-lui un coût « awakening ».
pack-problem-will-no-x = X vaut toujours 0 ici, car aucun coût de cette carte n’a de X.
pack-problem-will-race = « { $value } » s’écrit « { $race } » ailleurs, et compterait comme une autre race. Écris-le de la même façon.
