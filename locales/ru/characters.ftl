## Finding a character

character-unknown = В этой кампании нет персонажа «{ $typed }». Выбери из подсказок.
character-near = Кто такой «{ $typed }»? Попробуй ещё раз с полным именем: { $names }
character-gone = Этот персонаж удалён.
character-name-one = Укажи имя персонажа.
character-none = У тебя ещё нет персонажа в этой кампании. Создай его через **/{ command-sheet } { command-sheet-create }** или возьми свободного через **/{ command-sheet } { command-sheet-use }**.
character-not-yours = **{ $name }** — не твой персонаж. Это могут только его игрок и ведущие.
character-the-gms = Это персонаж ведущего. Это может только ведущий.
character-in-fight = **{ $name }** сейчас в бою в { $channel }, и до конца боя лист занят. Ничего не изменилось: действуй оттуда.
