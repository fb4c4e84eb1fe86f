# Force of Will: /will deck and /will card.

will-starter =
    .light = Défenseurs solides, soins et anges
    .fire = Attaquants rapides et dégâts directs
    .water = Pioche, et renvoie les ennemis en main
    .wind = Gagne vite des pierres, pour d'énormes bêtes
    .darkness = Détruit, draine et relève ses morts
will-decks-heading = ### Tes decks
will-decks-hint = Tu joues ton deck habituel, sauf si tu en indiques un autre en lançant ou en acceptant une partie.
will-decks-hint-random = Tant que tu n'as pas de deck habituel, tu reçois un deck de départ au hasard, ou celui que tu indiques en lançant ou en acceptant une partie.
will-deck-own = Ton propre deck
will-deck-usual = ⭐ Ton deck habituel
will-menu-deck = Voir un deck…
will-button-import = Importer un deck
will-button-choose = En faire mon deck habituel
will-button-delete = Supprimer
will-button-delete-sure = Oui, le supprimer
will-button-all-decks = Tous les decks
will-deck-ruler = **Souverain** · { $ruler }
will-deck-main = **Deck principal** ({ $count })
will-deck-stones = **Deck de pierres** ({ $count })
will-deck-manual-count = { $count ->
        [0] Le bot en arbitre toutes les cartes.
        [one] ✋ Une carte se joue à la main : le bot gère son coût et ses combats, et tu appliques son texte.
       *[other] ✋ { $count } cartes se jouent à la main : le bot gère leurs coûts et leurs combats, et tu appliques leur texte.
    }
will-deck-chosen = **{ $deck }** est maintenant ton deck habituel.
will-deck-delete = Supprimer **{ $deck }** ? Les parties commencées gardent leurs cartes.
will-deck-deleted = Le deck **{ $deck }** est supprimé.
will-deck-gone = Ce deck a été supprimé.
will-deck-gone-since = Le deck choisi par **{ $player }** a été supprimé depuis. Lance un nouveau défi.
will-deck-unknown = « { $typed } » ne désigne pas un deck précis. Tu as { $decks }.
will-deck-lacks-cards = **{ $deck }** demande des cartes que ce salon n'a pas. Joue dans la campagne qui les a, ou demande à un MJ d'ajouter leur fichier avec **/{ command-pack } { command-pack-add }**.
will-deck-not-for-computer = L'ordinateur ne joue que des decks entièrement arbitrés par le bot, et **{ $deck }** a { $count ->
        [one] une carte
       *[other] { $count } cartes
    } à jouer à la main. Donne-lui un autre deck.

will-import-form =
    .text = Colle une liste de deck
    .example = Une carte par ligne, comme « 4 Gobelin au baril », avec le Souverain et les pierres
    .file = Ou envoie son fichier
    .name = Nom du deck
will-import-pasted = Ta liste
will-import-remark = { $where } : { $message }
will-import-mistakes = **Le deck n'a pas été enregistré.** Corrige ceci, puis importe-le à nouveau :
will-import-saved = Le deck **{ $deck }** est enregistré, et devient ton deck habituel.
will-import-replaced = Le deck **{ $deck }** est remplacé par cette liste, et devient ton deck habituel.
will-import-full = Tu as { $most } decks, le maximum. Supprimes-en un, ou importe sous son nom pour le remplacer.
will-import-both = Colle une liste ou envoie un fichier, mais pas les deux.
will-import-nothing = Colle une liste de deck, ou envoie son fichier.

will-card-which = Quelle carte ?
will-card-unknown = Aucune carte ne s'appelle « { $typed } » ici. Un MJ peut en ajouter avec **/{ command-pack } { command-pack-add }**.
will-card-is-manual = ✋ Se joue à la main : le bot gère son coût, ses valeurs, ses mots-clés et ses combats, et son joueur applique le reste avec **/{ command-will } { command-will-manual }**.
