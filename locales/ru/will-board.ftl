# Force of Will: what pictures, their alt text and menus have in common.

will-title = Force of Will
will-side-south = Синие
will-side-north = Янтарные
will-judgment = Суд
will-energize = Жетон Энергии
will-chase = Цепочка
will-gone = (уже нет)
will-item-ability = { $card } (способность)
will-item-judgment = Правитель выходит на поле как { $card }.

will-phase-mulligan = Стартовые руки
will-phase-draw = Фаза добора
will-phase-recovery = Фаза восстановления
will-phase-main = Основная фаза
will-phase-battle = Бой
will-phase-end = Конец хода
will-turn-of = Ход { $turn } · { $name }

will-board-to-play = Ходит
will-board-to-answer = Отвечает
will-board-winner = Победа
will-board-hand = Твоя рука
will-board-blocked-by = блокирует
will-board-chase-order = первым сработает номер 1
will-board-more-below = ниже ещё { $count }

will-key-hand = рука
will-key-deck = колода
will-key-stones = колода камней
will-key-graveyard = кладбище
will-key-rested = отдыхает
will-key-manual = играется вручную
will-key-sick = первый ход на поле
will-key-frozen = заморозка

will-standing = жизнь: { $life }, в руке: { $hand }, готовых камней: { $ready } из { $stones }
will-battle = { $attacker } атакует, цель — { $target }.
will-battle-blocked = { $attacker } атакует, цель — { $target }, блокирует { $blocker }.
will-alt-chase = Цепочка в порядке срабатывания: { $items }.
will-alt-field = { $name }, на столе: { $cards }.
will-alt-hand = Твоя рука: { $cards }.
