### What any kind of file can be told.

## Places

file-at-row = строка { $row }
file-at-column = столбец { $column }
file-at-line = строка { $line }
file-at-file = файл

## A file that cannot be read

file-empty = Этот файл пуст.
file-spreadsheet = Это книга, документ или архив. { $formats }
file-picture = Это картинка. { $formats }
file-binary = Это не простой текст. { $formats }
file-mixed-encodings = Эта строка не в UTF-8, в отличие от других. Набери её заново и сохрани файл в UTF-8.
file-open-quote = Здесь открыта кавычка, но не закрыта. Закрой или убери её.
file-unsplit-row = «{ $value }» попало в одну ячейку. Используй тот же разделитель, что и в заголовках.
file-tab-indent = В этой строке отступ сделан табуляцией, а в других — пробелами. Используй пробелы.
file-yaml-syntax = Ошибка YAML в «{ $value }». Проверь отступы, поставь пробел после двоеточий, а текст с двоеточием возьми в прямые кавычки.
file-json-syntax = Ошибка JSON в «{ $value }». Поищи пропущенную запятую, кавычку или скобку здесь или чуть выше.
file-unknown-alias = «{ $value }» ни на что выше не ссылается. Если это текст, возьми его в прямые кавычки.

## Limits

file-too-large = Файл может весить не больше { $most } МБ. Раздели его.
file-too-many-rows = Слишком много строк: предел — { $most }. Убери лишние или раздели файл.
file-too-many-columns = Слишком много столбцов: предел — { $most }. Убери лишние или раздели файл.
file-too-many-values = Слишком много значений, считая повторы: предел — { $most }. Раздели файл.
file-too-many-aliases = Слишком много ссылок: предел — { $most }. Запиши значения полностью.
file-too-deep = Вложенность больше { $most }. Поищи незакрытую скобку.
file-too-many-items = Список слишком длинный: оставь не больше { $most }.
file-too-long = «{ $value }» — слишком длинно. Предел по числу символов — { $most }.
file-more = И ещё { $count }.
file-unknown-key = «{ $value }» здесь ничего не значит. Проверь написание или убери.

## Values

file-not-a-number = Не могу прочесть «{ $value }» как целое число. Напиши число от { $least } до { $most } одними цифрами.
file-out-of-range = { $value } — вне допустимых значений. Напиши число от { $least } до { $most }.
file-not-a-value = Здесь нужно одно значение. Если это текст с двоеточием или скобками, возьми его в прямые кавычки.
file-bad-choice = «{ $value }» здесь не подходит. Выбери одно из: { $choices }.
file-repeated-item = «{ $value }» встречается дважды. Оставь что-то одно.

## Notes for the preview

file-note-encoding = Прочитано в кодировке { $encoding }. Если буквы искажены, сохрани файл в UTF-8.
file-note-repaired = Буквы, искажённые неверной кодировкой, восстановлены.
file-note-lost-letters = При сохранении файла часть букв потерялась. Проверь имена.
