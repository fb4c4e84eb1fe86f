## Commands

command-correct = Исправить
command-gm = ведущий
    .about = Инструменты ведущего
command-gm-screen = ширма
    .about = Тайны и всё, что ждёт ответа в кампании
command-gm-adjust = изменить
    .about = Изменить любое значение персонажа
command-gm-skip = пропустить
    .about = Пойти дальше, не дожидаясь кого-то
command-gm-rest = отдых
    .about = Объявить отдых, который возвращает Дух
command-gm-note = заметка
    .about = Сохранить заметку, которую видят только ведущие

option-gm-name = имя
    .about = Какой персонаж
option-gm-figure = что
    .about = Жизнь, Дух, тотем, навык, счётчик…
option-gm-value = сколько
    .about = 5 задаёт 5; +2 или -3 сдвигает; =-3 задаёт -3
option-gm-who = кто
    .about = Персонаж или игрок. По умолчанию все, кого ждут
option-gm-rest-name = имя
    .about = Один персонаж. По умолчанию все персонажи игроков
option-gm-heal = вылечить
    .about = Вернуть и всю жизнь
option-gm-text = текст
    .about = Текст заметки. Без него можно прочитать или удалить заметки

## Rulings

gm-adjusted = ⚖️ Ведущий меняет лист **{ $name }**: { $figure } { $before } → **{ $after }**.
gm-unknown-figure = В листе **{ $name }** нет значения «{ $typed }». Выбери из подсказок или добавь его через **/{ command-sheet } { command-sheet-edit }**.
gm-bad-value = «{ $typed }» — не целое число. Напиши 5, чтобы задать значение, или +2 либо -3, чтобы сдвинуть его.
gm-figure-damage = Урон, полученный в этом бою
gm-skipped = ⏭️ Ведущий идёт дальше, пропуская: **{ $names }**.
gm-nobody-to-skip = В этом канале никого такого не ждут. Всё, что ждёт ответа, покажет **/{ command-gm } { command-gm-screen }**.
gm-rested = 🌙 Отдых, Дух восстановлен: **{ $names }**.
gm-rested-and-healed = 🌙 Долгий отдых, жизнь и Дух восстановлены: **{ $names }**.
gm-still-fighting = Без отдыха, потому что ещё в бою: **{ $names }**.
gm-nobody-to-rest = Отдыхать некому: персонажей игроков нет или все они в бою.
gm-fight-over = Тот бой окончен, и его результаты окончательны. Значения можно изменить через **/{ command-gm } { command-gm-adjust }**.

## The screen

gm-screen-menu = Показать…
gm-screen-waiting = Ожидание
    .none = Никто ничего не ждёт.
gm-screen-reports = Тайные броски и уведомления
    .none = Их пока нет.
gm-screen-characters = Персонажи
    .none = Персонажей пока нет.
gm-screen-notes = Заметки
    .none = Их нет. Сохрани первую через **/{ command-gm } { command-gm-note }**.
gm-screen-overview = Обзор
gm-screen-more = …и ещё { $count }: выбери этот раздел в меню.
gm-screen-applicants = Просятся в кампанию: { $people }
gm-button-more = Дальше
gm-menu-delete-note = Удалить заметку…
gm-note-too-long = В заметке может быть не больше { $most } знаков. Она не сохранена, вот твой текст.
gm-too-many-notes = В кампании уже { $most } заметок, это предел. Сначала удали какую-нибудь.

## What is waiting

gm-screen-round = круг { $number }
gm-screen-scene-open = идёт
gm-screen-scene-paused = на паузе
gm-skip-own-game = Ты играешь в этой партии, поэтому не можешь её судить.
