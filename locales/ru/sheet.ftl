## Commands

command-sheet = лист
    .about = Листы персонажей
command-sheet-create = создать
    .about = Создать персонажа
command-sheet-import = импорт
    .about = Загрузить персонажей из файла CSV, YAML или JSON
command-sheet-export = экспорт
    .about = Получить листы файлом
command-sheet-show = показать
    .about = Посмотреть лист персонажа
command-sheet-edit = изменить
    .about = Изменить лист персонажа
command-sheet-use = играть
    .about = Играть за персонажа в этом канале или взять свободного
command-sheet-give = передать
    .about = Передать персонажа другому или освободить его
command-sheet-delete = удалить
    .about = Удалить персонажа
