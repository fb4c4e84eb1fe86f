## Commands

command-recap = сводка
    .about = Всё, что случилось после твоего последнего действия
command-export = экспорт
    .about = Сцена или кампания в виде файла для чтения
option-export-format = формат
    .about = Тип файла. По умолчанию веб-страница
option-export-scene = сцена
    .about = Какая сцена или вся кампания. По умолчанию сцена этого канала
export-format-html = Веб-страница (HTML)
export-format-markdown = Markdown
export-whole-campaign = Вся кампания

## The story

story-someone = кто-то
story-whisper = шёпотом для: { $name }
story-unread = Этот пост можно прочесть только в Discord
story-ask = Проверка ({ $names }): { $test }
story-still-playing = Ещё идёт · { $progress }

## A recap

recap-news = **После твоего последнего действия**
    .empty = После твоего последнего действия ничего нового.
recap-more = **Продолжение**
    .empty = Это всё, больше ничего нового.
recap-latest = **Последние события**
    .empty = Здесь пока не о чем рассказать.
recap-has-the-rest = … Всё пропущенное покажет **/{ command-recap }**.
recap-button-more = Читать дальше
recap-button-latest = Последние события

## An export

export-ready = 📖 **{ $title }**
    .part = 📖 **{ $title }**, часть { $number }. История не помещается в один файл.
    .last-part = 📖 **{ $title }**, часть { $number }, последняя.
export-copy-player = В файле то, что тебе можно видеть, включая твои тайны. Скачай его, чтобы прочесть.
export-copy-gm = Это экземпляр ведущего, с шёпотом и тайными бросками. Игроки могут выгрузить свои.
export-button-next = Часть { $number }
export-no-scene = Для тебя пока нет ни одной сцены. История начнётся, когда ведущий вызовет **/{ command-scene } { command-scene-open }**.
export-unknown-scene = Не понимаю, какая из твоих сцен — «{ $typed }». Выбери из подсказок.

## The exported book

book-contents = Оглавление
book-chapter = Глава { $number }
    .continued = Глава { $number }, продолжение
book-part = Часть { $number }
book-copy-player = История глазами игрока { $name }
book-copy-gm = Экземпляр ведущего. В нём есть тайны, которых игроки не видели.
book-left = Здесь твоё участие в сцене закончилось.
book-blank = В этой сцене ничего не рассказано.
book-goes-on = Продолжение в части { $number }
book-end = Конец сцены
book-so-far = История по состоянию на { $date }
book-role = роль
book-channel = канал
