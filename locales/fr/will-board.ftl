# Force of Will: what pictures, their alt text and menus have in common.

will-title = Force of Will
will-side-south = Bleu
will-side-north = Ambre
will-judgment = Jugement
will-energize = Jeton d'Énergie
will-chase = La chaîne
will-gone = (n'est plus là)
will-item-ability = { $card } (capacité)
will-item-judgment = Le Souverain entre sur le terrain en tant que { $card }.

will-phase-mulligan = Mains de départ
will-phase-draw = Phase de pioche
will-phase-recovery = Phase de récupération
will-phase-main = Phase principale
will-phase-battle = Combat
will-phase-end = Phase de fin
will-turn-of = Tour { $turn } · { $name }

will-board-to-play = À son tour
will-board-to-answer = Peut répondre
will-board-winner = Victoire
will-board-hand = Ta main
will-board-blocked-by = bloque :
will-board-chase-order = le 1 se résout en premier
will-board-more-below = encore { $count } en dessous

will-key-hand = main
will-key-deck = deck
will-key-stones = deck de pierres
will-key-graveyard = cimetière
will-key-rested = au repos
will-key-manual = se joue à la main
will-key-sick = vient d'arriver
will-key-frozen = gel

will-standing = { $life } PV, { $hand } en main, pierres prêtes : { $ready } sur { $stones }
will-battle = { $attacker } attaque { $target }.
will-battle-blocked = { $attacker } attaque { $target }, et { $blocker } bloque.
will-alt-chase = La chaîne, dans l'ordre de résolution : { $items }.
will-alt-field = { $name } a { $cards }.
will-alt-hand = Ta main : { $cards }.
