# Force of Will: what pictures, their alt text and menus have in common.

will-title = Force of Will
will-side-south = Azul
will-side-north = Ámbar
will-judgment = Juicio
will-energize = Ficha de Energía
will-chase = La cadena
will-gone = (ya no está)
will-item-ability = { $card } (habilidad)
will-item-judgment = El Soberano entra al campo como { $card }.

will-phase-mulligan = Manos iniciales
will-phase-draw = Fase de robo
will-phase-recovery = Fase de recuperación
will-phase-main = Fase principal
will-phase-battle = Batalla
will-phase-end = Fase final
will-turn-of = Turno { $turn } · { $name }

will-board-to-play = Le toca
will-board-to-answer = Puede responder
will-board-winner = Victoria
will-board-hand = Tu mano
will-board-blocked-by = bloquea:
will-board-chase-order = el 1 se resuelve primero
will-board-more-below = { $count } más debajo

will-key-hand = mano
will-key-deck = mazo
will-key-stones = mazo de piedras
will-key-graveyard = cementerio
will-key-rested = en reposo
will-key-manual = se juega a mano
will-key-sick = acaba de llegar
will-key-frozen = congelación

will-standing = { $life } de vida, { $hand } en la mano, piedras listas: { $ready } de { $stones }
will-battle = { $attacker } ataca a { $target }.
will-battle-blocked = { $attacker } ataca a { $target }, y { $blocker } bloquea.
will-alt-chase = La cadena, en orden de resolución: { $items }.
will-alt-field = { $name } tiene { $cards }.
will-alt-hand = Tu mano: { $cards }.
