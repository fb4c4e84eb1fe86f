## Commands

command-say = сказать
    .about = Написать от лица персонажа или рассказчика
command-whisper = шепнуть
    .about = Сказать что-то одному игроку и ведущим
command-prefix = префикс
    .about = Писать от лица персонажа, начиная сообщение с префикса
menu-edit-post = Изменить пост
menu-delete-post = Удалить пост
menu-who-wrote = Кто это написал?

option-say-text = текст
    .about = Твой пост. Без него откроется редактор
option-speech-as = персонаж
    .about = Кто говорит. По умолчанию твой персонаж, а у ведущего рассказчик
option-whisper-to = кому
    .about = Кто это услышит
option-whisper-text = текст
    .about = Что ты шепчешь
option-prefix-text = текст
    .about = Префикс, например к: (без него можно посмотреть или убрать свои)

## Posting

speech-narrator = Рассказчик
speech-on-its-way = Отправлено.
speech-field-text = Твой пост
    .hint = {"[["}1d20+3]] в новом посте бросает кубики. ((Двойные скобки)) в историю не попадают.
speech-field-more = Продолжение
speech-field-last = Окончание
speech-empty = Текста нет, поэтому ничего не изменилось.
speech-bad-dice = Не получилось бросить { $dice }.
speech-no-dice = Здесь нет кубиков. Для проверки нужен тотем, например `[[Койот+Драка]]`.
speech-many-dice = В посте может быть не больше { $most } бросков, поэтому не сделано ни одного.
speech-not-posted = Ничего не опубликовано. Вот твой текст:

## A post that Discord refused

returned-call = { $player }, Discord отклонил твой пост. Текст сохранён для тебя.
returned-call-edit = { $player }, Discord отклонил твою правку. Текст сохранён для тебя.
returned-post = Это не опубликовано: { $why }.
returned-edit = Пост остался прежним: { $why }. Вот твоя правка:
returned-for-gms = ⚠️ Не удалось опубликовать пост { $player } в { $channel }: { $why }.
returned-blocked = его заблокировал автомод или фильтр ссылок сервера
returned-locked = ветка заблокирована
returned-forbidden = у меня нет права там писать
returned-frozen = Discord больше не даёт мне менять это сообщение
returned-button-show = Забрать текст
returned-button-rewrite = Переписать
returned-button-discard = Удалить
returned-none = Твоего текста здесь нет.
returned-discarded = Текст удалён.

## A post's menu

speech-not-a-post = Это сообщение у меня не хранится. Это работает для сказанного через **/{ command-say }** и написанного в сцене.
speech-bots-own = Это моё собственное сообщение, а не чей-то пост.
speech-cannot-delete = У меня нет права удалить { $links }. Это может автор или модератор.
edit-gone = Этот пост удалён или отменён, изменить его нельзя.
edit-not-yours = Изменить пост может только автор.
edit-typed = Это твоё обычное сообщение: измени его как любое другое. История обновится.
edit-proxied = Это сообщение опубликовал другой бот: измени его через него. История обновится.
edit-too-long = Столько не поместится на месте этого поста. Сократи его, а остальное добавь через **/{ command-say }**. Вот твой текст:
edit-rolls-nothing = Правка не бросает кубики. Используй **/{ command-roll }** или новый пост.
delete-not-yours = Удалить пост может только автор или ведущий.
delete-done =
    { $rolls ->
        [0] Пост удалён.
       *[other] Пост удалён. Его броски остаются в силе.
    }
wrote-plain = Автор: { $player }.
wrote-as = Автор: { $player }, от лица **{ $speaker }**.
wrote-unknown = Это опубликовал другой бот, и мне не видно, за кого.

## Whispers

whisper-stub = 🤫 { $from } шепчет { $to }.
whisper-heading = 🤫 **{ $speaker }** шепчет { $to }:
whisper-not-for-you = Этот шёпот не для тебя.
whisper-gone = Этот шёпот отозван.
whisper-not-a-member = { $to } не участвует в этой кампании. Шепни игроку или ведущему.
whisper-to-self = Выбери кого-нибудь, кроме себя.
whisper-out-of-reach = { $to } не видит этот канал. Шепни оттуда, куда есть доступ у вас обоих.
whisper-too-long = В шёпоте не больше { $most } знаков. Отправь его по частям.
whisper-no-dice = Шёпот не бросает кубики. Убери их и используй **/{ command-roll }** с параметром **{ option-secret }**.

## Prefixes

prefix-set = В открытой сцене начни сообщение с **{ $prefix }**, чтобы говорить от лица **{ $speaker }**.
prefix-list = В открытой сцене начни сообщение с одного из префиксов:
prefix-none = У тебя нет префикса. Задай его, например **к:**, через **/{ command-prefix } { option-prefix-text }**, и «к: Привет» скажет твой персонаж.
prefix-menu-drop = Убрать префикс…
prefix-bad = В префиксе до { $most } знаков без пробелов, и он не начинается со скобки, косой черты, @ или знака разметки. Попробуй букву с двоеточием, например **к:**
prefix-too-many = У тебя здесь уже { $most } префиксов, это предел. Сначала убери один через **/{ command-prefix }** без параметров.
prefix-cannot-read = ⚠️ Мне нельзя читать обычные сообщения, поэтому префиксы пока не работают. Используй **/{ command-say }**.
