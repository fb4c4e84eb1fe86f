## Places

sheet-file-at-row = строка { $row }
sheet-file-at-column = столбец { $column }
sheet-file-at-line = строка { $line }
sheet-file-at-file = файл

## A file that cannot be read

sheet-file-empty = Этот файл пуст.
sheet-file-spreadsheet = Это книга, документ или архив. Сохрани или скачай таблицу в формате CSV и пришли этот файл.
sheet-file-picture = Это картинка. Пришли файл CSV, YAML или JSON.
sheet-file-binary = Это не простой текст. Сохрани его как CSV, YAML или JSON и пришли этот файл.
sheet-file-mixed-encodings = Эта строка не в UTF-8, в отличие от других. Набери её заново и сохрани файл в UTF-8.
sheet-file-open-quote = Здесь открыта кавычка, но не закрыта. Закрой или убери её.
sheet-file-unsplit-row = «{ $value }» попало в одну ячейку. Используй тот же разделитель, что и в заголовках.
sheet-file-tab-indent = В этой строке отступ сделан табуляцией, а в других — пробелами. Используй пробелы.
sheet-file-yaml-syntax = Ошибка YAML в «{ $value }». Проверь отступы, поставь пробел после двоеточий, а текст с двоеточием возьми в прямые кавычки.
sheet-file-json-syntax = Ошибка JSON в «{ $value }». Поищи пропущенную запятую, кавычку или скобку здесь или чуть выше.
sheet-file-unknown-alias = «{ $value }» ни на что выше не ссылается. Если это текст, возьми его в прямые кавычки.

## Limits

sheet-file-too-large = Файл может весить не больше { $most } МБ. Раздели его.
sheet-file-too-many-characters = Слишком много персонажей: в файле их может быть не больше { $most }. Раздели его.
sheet-file-too-many-rows = Слишком много строк: предел — { $most }. Убери лишние или раздели файл.
sheet-file-too-many-columns = Слишком много столбцов: предел — { $most }. Убери лишние или раздели файл.
sheet-file-too-many-values = Слишком много значений, считая повторы: предел — { $most }. Раздели файл.
sheet-file-too-many-aliases = Слишком много ссылок: предел — { $most }. Запиши значения полностью.
sheet-file-too-deep = Вложенность больше { $most }. Поищи незакрытую скобку.
sheet-file-too-many-items = Список слишком длинный: оставь не больше { $most }.
sheet-file-too-long = «{ $value }» — слишком длинно. Предел по числу символов — { $most }.
sheet-file-more = И ещё { $count }.

## Headings

sheet-file-no-headings = Не нахожу заголовков. Начни со строки вроде «Имя, Орёл, Волк, Черепаха, Ворон, Медведь, Паук, Койот, Сова», а ниже дай по строке на персонажа.
sheet-file-no-name-heading = Нет заголовка для имён. Добавь «Имя».
sheet-file-no-characters = Не нахожу персонажей. Дай каждому хотя бы имя под заголовком «Имя».
sheet-file-no-heading = У «{ $value }» нет заголовка. Добавь его или убери значение. Если его сдвинул разделитель, возьми текст с разделителем в прямые кавычки.
sheet-file-repeated-heading = «{ $value }» повторяет один из прежних заголовков. Оставь только один.
sheet-file-unknown-key = «{ $value }» здесь ничего не значит. Проверь написание или убери.
sheet-file-misspelt-totem = «{ $value }» похоже на опечатку в слове «{ $totems }». Исправь её.
sheet-file-unknown-totem = «{ $value }» — не тотем. Тотемы такие: { $totems }.

## Values

sheet-file-no-name = У этого персонажа нет имени. Дай ему имя.
sheet-file-repeated-name = Персонаж с именем «{ $value }» уже есть. Переименуй или убери одного.
sheet-file-missing-totems = Нет значения: { $totems }. Укажи все восемь тотемов или ни одного, если персонаж только говорит.
sheet-file-not-a-number = Не могу прочесть «{ $value }» как целое число. Напиши число от { $least } до { $most } одними цифрами.
sheet-file-out-of-range = { $value } — вне допустимых значений. Напиши число от { $least } до { $most }.
sheet-file-not-a-value = Здесь нужно одно значение. Если это текст с двоеточием или скобками, возьми его в прямые кавычки.
sheet-file-not-a-list = Здесь нужен список названий через запятую.
sheet-file-bad-role = Из «{ $value }» неясно, НИП ли это. Напиши «НИП» или «игрок», а под заголовком «НИП» можно «да» или «нет».
sheet-file-bad-choice = «{ $value }» здесь не подходит. Выбери одно из: { $choices }.
sheet-file-bad-skill = Не понимаю «{ $value }». Пиши каждый навык с уровнем, например «Драка 2, Уклонение 1».
sheet-file-bad-totem = Не понимаю «{ $value }». Пиши каждый тотем со значением, например «Орёл 2, Волк 1».
sheet-file-bad-weapon = Не знаю оружия «{ $value }». Укажи навык и урон, например «Копьё (Ближний бой 5)», или назови стандартное: { $weapons }.
sheet-file-bad-counter = Не понимаю «{ $value }». Пиши счётчики так: «Патроны 5/12, Деньги 30». Название с числом возьми в прямые кавычки.
sheet-file-unnamed-item = В этом списке есть пункт без названия. Назови или убери его.
sheet-file-repeated-item = «{ $value }» встречается дважды. Оставь что-то одно.

## Notes for the preview

sheet-file-note-encoding = Прочитано в кодировке { $encoding }. Если буквы искажены, сохрани файл в UTF-8.
sheet-file-note-repaired = Буквы, искажённые неверной кодировкой, восстановлены.
sheet-file-note-lost-letters = При сохранении файла часть букв потерялась. Проверь имена.
sheet-file-note-title = Пропущено перед заголовками: «{ $value }».
sheet-file-note-totals = Пропущено как итоги: «{ $value }».
sheet-file-note-remark = Пропущено как комментарий: «{ $value }».
sheet-file-note-skill = Прочитано как навык: «{ $value }».
sheet-file-note-ignored = Пропущено: «{ $value }» не входит в лист персонажа.
sheet-file-note-speaker = У персонажа «{ $value }» нет тотемов: он сможет только говорить.
