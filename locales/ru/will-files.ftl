### Force of Will: deck lists and card files.

pack-section-cards =
    { $count ->
        [one] { $count } карта Force of Will
        [few] { $count } карты Force of Will
       *[other] { $count } карт Force of Will
    }

## Deck lists

will-deck-file-formats = Пришли список простым текстом или файл из Untap, TCG Arena, Lackey (.dek) или Cockatrice (.cod).
will-deck-file-list-too-large = Список колоды может занимать не больше { $most } КБ. Пришли только список.
will-deck-file-xml-entities = В этом файле объявлены сущности XML, а колоде они не нужны. Экспортируй её из редактора колод ещё раз.
will-deck-file-xml-not-a-deck = Это XML или веб-страница, но не колода из Lackey или Cockatrice. Экспортируй колоду в .dek, .cod или текст.
will-deck-file-xml-syntax = XML ломается на «{ $value }». Экспортируй колоду ещё раз или поищи незакрытый тег.
will-deck-file-no-cards = Карты не найдены. Пиши по одной в строке, например «4 Пикинёр у ворот».
will-deck-file-unknown = Здесь нет карты «{ $value }». Проверь название или попроси ведущего добавить файл карт через /pack add.
will-deck-file-misspelt = Здесь нет карты «{ $value }». Может быть: { $cards }?
will-deck-file-bad-count = «{ $value }» — не число копий карты «{ $card }». Напиши одно целое число, например 4.
will-deck-file-no-ruler = В колоде нет Правителя. Добавь строку с его именем.
will-deck-file-second-ruler = { $card } — второй Правитель. Оставь одного.
will-deck-file-main-size = В основной колоде должно быть от { $least } до { $most } карт, а сейчас их { $count }.
will-deck-file-stones-size = В колоде камней должно быть от { $least } до { $most } магических камней, а сейчас их { $count }.
will-deck-file-too-many-copies = Копий карты «{ $card }» в списке: { $count }. Оставь не больше { $most }.
will-deck-file-skipped = Строка «{ $value }» похожа на заголовок и пропущена.
will-deck-file-aside =
    { $count ->
        [one] Пропущена { $count } карта из запаса или дополнительной колоды.
        [few] Пропущены { $count } карты из запаса или дополнительной колоды.
       *[other] Пропущено { $count } карт из запаса или дополнительной колоды.
    }
will-deck-file-summary = ✓ { $ruler }. Основная колода: { $main }. Камни: { $stones }. Разыгрываются вручную: { $manual }.

## Card files

will-card-file-formats = Пришли файл cards.json как есть.
will-card-file-no-cards = В этом файле нет карт. Их место — в fow.clusters[].sets[].cards[].
will-card-file-too-many-cards = Карт в этом файле: { $count }, а предел — { $most }. Убери часть выпусков.
will-card-file-records = Записей в файле: { $count }.
will-card-file-refereed = Судит бот: { $count } (разных названий: { $names }).
will-card-file-manual = Можно играть, выполняя текст вручную: { $count }.
will-card-file-unsupported = Играть нельзя: { $count }.
will-card-file-reason = – { $reason }: { $count }
will-card-file-why =
    .text = текст, который бот понимает не полностью
    .keyword = ключевое слово за пределами известных боту правил
    .other-face = другая сторона Правителя выполняется вручную
    .two-faced = вторая сторона, которая не является J-Правителем
    .two-types = два типа карты сразу
    .type = тип карты за пределами известных боту правил
    .no-ruler = J-Правитель без своего Правителя
    .malformed = название, стоимость или число отсутствует или не читается
    .repeated = идентификатор одной из предыдущих записей
