## A file that cannot be read

sheet-file-formats = Пришли файл CSV, YAML или JSON. Таблицу сохрани или скачай в формате CSV.

## Limits

sheet-file-too-many-characters = Слишком много персонажей: в файле их может быть не больше { $most }. Раздели его.

## Headings

sheet-file-no-headings = Не нахожу заголовков. Начни со строки вроде «Имя, Орёл, Волк, Черепаха, Ворон, Медведь, Паук, Койот, Сова», а ниже дай по строке на персонажа.
sheet-file-no-name-heading = Нет заголовка для имён. Добавь «Имя».
sheet-file-no-characters = Не нахожу персонажей. Дай каждому хотя бы имя под заголовком «Имя».
sheet-file-no-heading = У «{ $value }» нет заголовка. Добавь его или убери значение. Если его сдвинул разделитель, возьми текст с разделителем в прямые кавычки.
sheet-file-repeated-heading = «{ $value }» повторяет один из прежних заголовков. Оставь только один.
sheet-file-misspelt-totem = «{ $value }» похоже на опечатку в слове «{ $totems }». Исправь её.
sheet-file-unknown-totem = «{ $value }» — не тотем. Тотемы такие: { $totems }.

## Values

sheet-file-no-name = У этого персонажа нет имени. Дай ему имя.
sheet-file-repeated-name = Персонаж с именем «{ $value }» уже есть. Переименуй или убери одного.
sheet-file-missing-totems = Нет значения: { $totems }. Укажи все восемь тотемов или ни одного, если персонаж только говорит.
sheet-file-not-a-list = Здесь нужен список названий через запятую.
sheet-file-bad-role = Из «{ $value }» неясно, НИП ли это. Напиши «НИП» или «игрок», а под заголовком «НИП» можно «да» или «нет».
sheet-file-bad-skill = Не понимаю «{ $value }». Пиши каждый навык с уровнем, например «Драка 2, Уклонение 1».
sheet-file-bad-totem = Не понимаю «{ $value }». Пиши каждый тотем со значением, например «Орёл 2, Волк 1».
sheet-file-bad-weapon = Не знаю оружия «{ $value }». Укажи навык и урон, например «Копьё (Ближний бой 5)», или назови стандартное: { $weapons }.
sheet-file-bad-counter = Не понимаю «{ $value }». Пиши счётчики так: «Патроны 5/12, Деньги 30». Название с числом возьми в прямые кавычки.
sheet-file-unnamed-item = В этом списке есть пункт без названия. Назови или убери его.

## Notes for the preview

sheet-file-note-title = Пропущено перед заголовками: «{ $value }».
sheet-file-note-totals = Пропущено как итоги: «{ $value }».
sheet-file-note-remark = Пропущено как комментарий: «{ $value }».
sheet-file-note-skill = Прочитано как навык: «{ $value }».
sheet-file-note-ignored = Пропущено: «{ $value }» не входит в лист персонажа.
sheet-file-note-speaker = У персонажа «{ $value }» нет тотемов: он сможет только говорить.
