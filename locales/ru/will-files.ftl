### Force of Will: deck lists, and the cards of a pack.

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
will-deck-file-main-size-anyway = В основной колоде должно быть не меньше { $least } карт. Даже с ненайденными названиями их было бы { $count }.
will-deck-file-stones-size-anyway = В колоде камней должно быть не меньше { $least } магических камней. Даже с ненайденными названиями их было бы { $count }.
will-deck-file-too-many-copies = Копий карты «{ $card }» в списке: { $count }. Оставь не больше { $most }.
will-deck-file-skipped = Строка «{ $value }» похожа на заголовок и пропущена.
will-deck-file-aside =
    { $count ->
        [one] Пропущена { $count } карта из запаса или дополнительной колоды.
        [few] Пропущены { $count } карты из запаса или дополнительной колоды.
       *[other] Пропущено { $count } карт из запаса или дополнительной колоды.
    }
will-deck-file-summary = ✓ { $ruler }. Основная колода: { $main }. Камни: { $stones }. Разыгрываются вручную: { $manual }.

## A pack's cards

pack-problem-will-id = «{ $value }» не годится в идентификаторы. Начни с буквы или цифры и уложись в 40 знаков без пробелов и косых черт.
pack-problem-will-cost = «{ $value }» — не стоимость. Напиши заглавные латинские буквы (W свет, R огонь, U вода, G ветер, B тьма, X на выбор), а в конце свободное число: WW1, RX, 2.
pack-problem-will-counter = «{ $value }» не годится в названия жетона. Напиши числа, например +100/+100, или слово строчными буквами, например уголёк.
pack-problem-will-too-large = Предел для одной карты: значений — { $values }, уровней вложенности — { $depth }. Упрости её.
pack-problem-will-only-for = «{ $field }» бывает только у карты с «type: { $type }». Убери это или смени тип.
pack-problem-will-j-ruler = J-Правитель — не отдельная карта. Опиши его в «jRuler» его Правителя.
pack-problem-will-no-j-ruler = Для Суда нужна вторая сторона карты. Добавь «jRuler».
pack-problem-will-two-card-costs = Картами можно оплачивать только что-то одно: «awakening» или «extraCost».
pack-problem-will-modes = В тексте может быть только один «do: modes», и не внутри другого эффекта.
pack-problem-will-half-manual = Бот судит карту целиком или не судит вовсе. С «manual: true» оставь только «do: manual» и «do: produce». Без него убери «do: manual».
pack-problem-will-no-host = «host» — карта, к которой прикреплено дополнение, а у этой карты нет «addTo».
pack-problem-will-no-awakening = Эту карту нельзя пробудить. Задай ей стоимость «awakening».
pack-problem-will-no-x = Здесь X всегда равен 0: ни в одной стоимости этой карты нет X.
pack-problem-will-race = «{ $value }» в другом месте пишется «{ $race }» и сойдёт за другую расу. Напиши одинаково.
