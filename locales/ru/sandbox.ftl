### The sandbox's web page.

## Welcome

sandbox-tagline = Песочница
sandbox-welcome = Садись за стол
sandbox-welcome-about = Это настоящий бот Longtable в чате, который не покидает твой компьютер. Попробуй:
sandbox-both-sides = Ты играешь за всех.
sandbox-both-sides-how = Сейчас ты — { $name }. Выбери другое имя вверху, чтобы увидеть чат его глазами и ответить за него.
sandbox-things-to-try = Что попробовать
sandbox-try-systotem = Провести бой в SYSTOTEM
sandbox-try-capsule = Сыграть в «Капсульных монстров»
sandbox-try-kiumbi = Сыграть в «Киумби»
sandbox-try-petal = Сразиться в дуэли лепестков
sandbox-try-will = Сыграть в Force of Will
sandbox-try-challenge = Вызвать { $rival }
sandbox-try-campaign = Стать ведущим
sandbox-try-roll = Бросить кубики
sandbox-try-help = Открыть справку

## Users

sandbox-play-as = Ты —
sandbox-was-pinged = { $name }: новое упоминание.
sandbox-switch-to = Играть за { $name }
sandbox-pings =
    { $count ->
        [one] { $count } новое упоминание
        [few] { $count } новых упоминания
       *[other] { $count } новых упоминаний
    }
sandbox-add-user = Добавить пользователя
sandbox-languages = Языки
sandbox-languages-about = Эта страница, команды и личные ответы — на языке пользователя. Общие сообщения — на языке сервера.
sandbox-server = Сервер
sandbox-whole-table = Все

## Channels

sandbox-channels = Каналы
sandbox-direct-messages = Личные сообщения
sandbox-add-channel = Добавить канал
sandbox-kind = Тип
sandbox-kind-text = Канал
sandbox-kind-thread = Ветка
sandbox-kind-forum = Форум
sandbox-kind-category = Категория
sandbox-name = Имя
sandbox-title = Название
sandbox-inside = Где
sandbox-readers = Кому видно
sandbox-readers-about = Тебе и gm видно всегда.
sandbox-everyone = Всем
sandbox-private = закрытый
sandbox-unread = не прочитано
sandbox-archived = в архиве
sandbox-new-post = Новая публикация
sandbox-no-posts = На этом форуме пока нет публикаций.
sandbox-message-count =
    { $count ->
        [one] { $count } сообщение
        [few] { $count } сообщения
       *[other] { $count } сообщений
    }

## Messages

sandbox-beginning = Это начало #{ $name }. Введи /, чтобы увидеть команды бота.
sandbox-beginning-dm = Это твоя личная переписка с { $name }.
sandbox-earlier = Показать прежние сообщения
sandbox-new-messages = Новые сообщения
sandbox-bot = БОТ
sandbox-edited = изменено
sandbox-used = { $name } использует { $command }
sandbox-in-reply = в ответ
sandbox-thinking = { $name } думает…
sandbox-only-you = Это видишь только ты
sandbox-dismiss = Скрыть
sandbox-spoiler = Спойлер
sandbox-picture = Картинка
sandbox-enlarge = Увеличить
sandbox-zoom = Полный размер
sandbox-picture-elsewhere = Картинка с другого сайта не загружена: { $alt }
sandbox-message = Сообщение
sandbox-message-actions = Действия с сообщением
sandbox-message-by = Сообщение от { $name }
sandbox-edit = Изменить сообщение
sandbox-delete = Удалить сообщение
sandbox-copy-link = Скопировать ссылку

## The composer and forms

sandbox-write-as = Написать от имени { $name }
sandbox-write-hint = Текст или /команда
sandbox-commands = Команды
sandbox-attach = Прикрепить файлы: до { $files } шт. по { $each }
sandbox-choose-file = Выбрать файл (до { $each })
sandbox-remove-file = Убрать { $name }
sandbox-send = Отправить
sandbox-submit = Отправить
sandbox-save = Сохранить
sandbox-add = Добавить
sandbox-done = Готово
sandbox-cancel = Отмена
sandbox-close = Закрыть
sandbox-true = Да
sandbox-false = Нет
sandbox-choose = Выбрать…
sandbox-required = обязательно
sandbox-no-suggestions = Подсказок нет
sandbox-pick-exactly = Выбери { $max }
sandbox-pick-between = Выбери от { $min } до { $max }
sandbox-picked = выбрано: { $count }

## What is wrong with an entry

sandbox-needed = Заполни это поле.
sandbox-no-such-command = Здесь нет команды «{ $typed }». Введи /, чтобы увидеть все.
sandbox-not-an-option = «{ $typed }» нет в списке.
sandbox-too-short = Слишком коротко: минимум символов — { $min }.
sandbox-too-long = Слишком длинно: символов — { $count }, а можно не больше { $max }.
sandbox-not-whole = Введи целое число.
sandbox-not-a-number = Введи число, например 2.5.
sandbox-too-small = Не меньше { $least }.
sandbox-too-big = Не больше { $most }.
sandbox-over-limit = Файлов можно не больше { $files }: до { $each } каждый и до { $total } вместе.

## Failures

sandbox-failed-refused = Discord бы этого не позволил.
sandbox-failed-unanswered = Бот не ответил.
sandbox-failed-invalid = Песочница не поняла этот запрос.
sandbox-failed-broken = В песочнице что-то сломалось.
sandbox-failed-offline = Песочница недоступна. Longtable ещё запущен?
sandbox-failed-misbehaved = Бот допустил ошибку.
sandbox-failed-name-taken = Это имя уже занято.
sandbox-failed-bad-name = Имя — одно слово из букв и цифр, кроме «everyone» и «here».

## The clock

sandbox-clock = Часы
sandbox-clock-about = Переведи часы вперёд и посмотри, что бывает, пока никого нет.
sandbox-plus-hour = +1 час
sandbox-plus-day = +1 день
sandbox-amount = Сколько
sandbox-unit = Чего
sandbox-unit-minute = минут
sandbox-unit-hour = часов
sandbox-unit-day = дней
sandbox-move-clock = Перевести часы
sandbox-downtime = Перевести, выключив бота
sandbox-restart = Перезапустить бота
sandbox-clock-moved = Часы переведены.
sandbox-restarted = Бот перезапущен.
