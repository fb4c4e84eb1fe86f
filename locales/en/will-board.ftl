# Force of Will: what pictures, their alt text and menus have in common.

will-title = Force of Will
will-side-south = Blue
will-side-north = Amber
will-judgment = Judgment
will-energize = Energize token
will-chase = The chase
will-gone = (gone)
will-item-ability = { $card } (ability)
will-item-judgment = The Ruler enters the field as { $card }.

will-phase-mulligan = Opening hands
will-phase-draw = Draw phase
will-phase-recovery = Recovery phase
will-phase-main = Main phase
will-phase-battle = Battle
will-phase-end = End phase
will-turn-of = Turn { $turn } · { $name }

will-board-to-play = To play
will-board-to-answer = To answer
will-board-winner = Winner
will-board-hand = Your hand
will-board-blocked-by = blocked by
will-board-chase-order = number 1 resolves first
will-board-more-below = { $count } more below these

will-key-hand = hand
will-key-deck = deck
will-key-stones = stone deck
will-key-graveyard = graveyard
will-key-rested = rested
will-key-manual = played by hand
will-key-sick = just arrived
will-key-frozen = frozen

will-standing = { $life } life, { $hand } in hand, stones ready: { $ready } of { $stones }
will-battle = { $attacker } attacks { $target }.
will-battle-blocked = { $attacker } attacks { $target }, and { $blocker } blocks.
will-alt-chase = The chase, the first to resolve first: { $items }.
will-alt-field = { $name } has { $cards }.
will-alt-hand = Your hand: { $cards }.
