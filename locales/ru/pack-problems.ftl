## The whole file

pack-problem-formats = Пришли файл YAML или JSON.
pack-problem-large-file = Файл слишком большой. Набор может весить не больше { $most } КБ, а файл с картами Force of Will — { $foreign } МБ. Раздели его.
pack-problem-no-headings = Добавлять нечего. Помести содержимое в один из разделов: { $choices }. /{ command-pack } { command-pack-example } покажет, как это сделать.
pack-problem-nothing-playable = В этом файле нет ничего, чем можно играть.
pack-problem-too-many = В наборах кампании раздел «{ $key }» дошёл бы до { $total }, а предел — { $most }. Убери лишнее.

## Keys and values

pack-problem-missing = Не хватает «{ $key }». Добавь.
pack-problem-misspelt-key = «{ $value }» здесь ничего не значит. Может быть, «{ $key }»?
pack-problem-stray-key = «{ $value }» здесь ничего не значит. Проверь отступ или выбери одно из: { $choices }.
pack-problem-needs-keys = «{ $value }» здесь недостаточно. Укажи части в виде «ключ: значение», как в образце.
pack-problem-not-a-list = Это список, а здесь нужны строки «ключ: значение». Убери дефисы или квадратные скобки.
pack-problem-too-high = { $value } — слишком много: можно не больше { $most }.
pack-problem-too-low = { $value } — слишком мало: нужно не меньше { $least }.
pack-problem-not-a-multiple = { $value } не делится на { $step }.
pack-problem-too-short = Здесь пусто или слишком коротко. Если текст начинается с #, возьми его в прямые кавычки.
pack-problem-too-few-items = Список слишком короткий: нужно не меньше { $least }.
pack-problem-bad-value = Не могу это прочесть. Сравни с образцом.
pack-problem-unworded = { $reason }
pack-problem-bad-id = «{ $value }» не годится в идентификаторы. Напиши слова строчной латиницей через дефис, например «moss-troll», или не указывай его.
pack-problem-unknown-icon =
    Значка «{ $value }» нет. { $count ->
        [0] Найди подходящий на game-icons.net и укажи его название.
       *[other] Может быть, { $choices }? Все значки есть на game-icons.net.
    }

## Clashes

pack-problem-taken-by-ours = «{ $value }» уже занято в самой игре. Выбери другое.
pack-problem-taken-by-pack = «{ $value }» уже есть в наборе «{ $name }». Выбери другое, а чтобы заменить тот набор, назови этот так же.
pack-problem-taken-by-line = «{ $value }» уже встречается в строке { $line }. Измени одно из двух.

## Capsule Monsters

pack-problem-pattern = «{ $value }» — не схема. Напиши в кавычках +, x или :: и дальность от 1 до 9: '+ 2', 'x 3', ':: 1'.
pack-problem-range = «{ $value }» — не дальность. Напиши self или схему вроде '+ 2'.
pack-problem-hostile-self = Способности, направленной на врага, нужна схема дальности, например '+ 2'.
pack-problem-map-size = Сторона карты — от { $least } до { $most } клеток, а эта карта — { $width } на { $height }. Возьми каждый ряд в прямые кавычки.
pack-problem-map-sign = «{ $stranger }» не обозначает никакую местность. Вот знаки: { $signs }
pack-problem-map-row = В верхнем ряду { $width } клеток, а в этом — { $count }. Если в нём есть #, возьми его в прямые кавычки.
pack-problem-map-circles = Магических кругов на карте либо два, либо ни одного, а здесь — { $count }.
pack-problem-map-blocked = На { $square } препятствие. Два верхних и два нижних ряда нужны для расстановки: оставь их свободными.
pack-problem-map-unsafe = { $square } может ранить или сдвинуть фигуру. Два верхних и два нижних ряда нужны для расстановки: оставь их безопасными.
pack-problem-map-struck = Чудище пустыни достаёт до { $square }, где идёт расстановка. Передвинь его или поставь между ними препятствие.
pack-problem-map-walled = Препятствия, пропасти или водовороты отрезают стороны друг от друга. Оставь проход.
