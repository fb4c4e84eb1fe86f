## Commands

command-inbox = входящие
    .about = Всё, что тебя ждёт, на всех серверах
command-away = отлучиться
    .about = Сообщить всем своим столам, что тебя не будет
command-back = вернуться
    .about = Сообщить всем своим столам, что ты снова здесь
command-settings = настройки
    .about = Твой язык, часовой пояс, тихие часы и напоминания
command-gm-away = отсутствие
    .about = Отметить отсутствие или возвращение игрока в этой кампании
command-gm-lend = одолжить
    .about = Одолжить персонажа, пока его игрок не вернётся
command-gm-replace = заменить
    .about = Отдать место игрока другому

option-until = до
    .about = Срок или день возвращения: 3 дня, понедельник, 12 марта
option-deadline = срок
    .about = Что происходит, когда время выходит
option-gm-back = вернулся
    .about = Снять отметку
option-gm-to = кому
    .about = Кто пока за него играет. Не указывай, чтобы вернуть владельцу
option-gm-with = кем
    .about = Кто займёт место
option-settings-language = язык
    .about = Язык личных ответов и напоминаний
option-settings-timezone = пояс
    .about = Город или смещение, например UTC+3
option-settings-quiet = тишина
    .about = Когда упоминания беззвучны: 22-7 или нет
option-settings-dm = лс
    .about = Присылать напоминания в личные сообщения

## The choice at the deadline

deadline-tell = Сообщить ведущему или сопернику
    .term = при опоздании: сообщить ведущему
deadline-harmless = Сделать безобидный ход: пропустить
    .term = при опоздании: ход пропускается
    .applied = ⏰ У { $players } вышло время, игра идёт дальше.
deadline-forfeit = Засчитать поражение
    .term = при опоздании: поражение
    .applied = ⏰ У { $players } вышло время, засчитано поражение.

## What is waiting, and until when

waiting-for-test = Проверка
waiting-for-post = Пост в сцене «{ $title }»
request-challenge = Вызов: { $names }
request-match-undo = Просьба об отмене: { $names }
request-story-undo = Просьба об отмене: { $names }
request-application = Заявка в кампанию: { $names }
request-late = Время вышло, решать тебе: { $names }
due-tell = срок { $when }
due-harmless = срок { $when }, иначе пропуск хода
due-forfeit = срок { $when }, иначе поражение
due-overdue = срок прошёл
due-stopped = часы остановлены

reminder = ⏳ { $player }, тебя всё ещё ждут:
reminder-here = ⏳ { $player }, тебя всё ещё ждут: **{ $what }** · { $due }
reminder-elsewhere = ещё { $count } в других местах: смотри **/{ command-inbox }**
inbox-heading = Тебя ждут: { $count }
inbox-empty = Тебя ничего не ждёт.
inbox-button = Входящие
inbox-button-more = Ещё
waiting-not-in-scene = { $player } не участвует в этой закрытой сцене. Сначала используй **/{ command-scene } { command-scene-add }**.
waiting-shut = 🔒 { $people }, { $channel } закрыт или мне недоступен. Сроки там не действуют, пока кто-нибудь снова не сыграет.
    .in-campaign = 🔒 { $people }, ветка или канал, где ждут игроков, закрыты или мне недоступны. Подробности: **/{ command-gm } { command-gm-screen }**.
    .casual = 🔒 { $people }, ветка вашей партии закрыта или мне недоступна. Сроки не действуют, пока кто-нибудь снова не сыграет.

## Someone is late

late-once = ⏰ { $judges }, у { $players } вышло время: { $what }
late-again = ⏰ { $judges }, у { $players } снова вышло время, и с прошлого срока ответа не было: { $what }
late-button-skip = Пропустить ход
late-button-wait = Дать ещё время
late-button-forfeit = Засчитать поражение
late-done-skip = ⏭️ { $by } идёт дальше без { $players }: время вышло.
late-done-wait = ⏳ { $by } даёт { $players } ещё время.
late-done-forfeit = ⏰ { $by } засчитывает { $players } поражение.
late-no-longer = Там уже никто не опаздывает, поэтому ничего не изменилось.
late-not-yours = Это решать { $judges }.
missing-button-away = Отметить отсутствие: { $name }
missing-button-lend = Одолжить персонажа: { $name }
missing-button-replace = Заменить: { $name }
missing-ask-lend = Кто сыграет вместо { $player }? Я отмечу отсутствие, а по возвращении верну персонажа.
missing-ask-replace = Кто займёт место { $player }? Прежний игрок покинет кампанию.
missing-menu = Выбери человека…

## Being away

away-you = 🌙 Тебя нет, пока ты не используешь **/{ command-back }**.
    .until = 🌙 Тебя нет до { $until }.
away-effect = Сцены и бои идут без тебя, в партиях твои часы стоят, и я тебя не беспокою.
away-button-back = Я снова здесь
away-back = С возвращением! Твои столы снова на тебя рассчитывают.
away-back-already = У тебя не было отметки об отсутствии.
away-played = { $player } снова играет, отметка об отсутствии снята. Чтобы отлучиться опять: **/{ command-away }**.
away-is = { $player } отсутствует.
    .until = { $player } отсутствует до { $until }.
away-clock-stopped = Часы остановлены.
away-resumed = ▶️ С возвращением, { $players }. Часы снова идут.
away-marked = Отметка ведущего для этой кампании. Игрок может снять её через **/{ command-back }**.
away-unmarked = { $player } снова с нами.
away-not = У { $player } нет отметки об отсутствии.
away-own-word = { $player } отсутствует по команде **/{ command-away }**, и отменить это может только сам игрок.
away-choose-another = Выбери кого-нибудь другого.
away-nobody-to-call = Просить больше некого. Бросить за персонажа можно через **/{ command-test }**.
until-unknown = Не понимаю «{ $typed }». Попробуй «3 дня», «2 недели», «понедельник» или «12 марта».
until-ambiguous = «{ $typed }» может значить { $dates }. Напиши месяц словом или выбери из подсказок.
until-out-of-range = «{ $typed }» должно быть в будущем и не дальше { $most } дней. Не указывай срок, если он неизвестен.
until-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
until-weeks =
    { $count } { $count ->
        [one] неделя
        [few] недели
       *[other] недель
    }

## Lending and replacing

loan-made = 🤝 { $player } играет за **{ $names }**, пока не вернётся { $owner }.
loan-ended = 🤝 **{ $name }** возвращается к { $player }.
loan-taken-back = Персонаж возвращён.
loan-none = **{ $name }** никому не одолжен. Чтобы одолжить, укажи человека в параметре **{ option-gm-to }**.
loan-unowned = У персонажа **{ $name }** нет игрока. Передай его через **/{ command-sheet } { command-sheet-give }**.
loan-no-character = У { $player } не осталось персонажей, которых можно одолжить.
loan-opens-scenes = ⚠️ Вместе с персонажем { $player } получит доступ к закрытым сценам: прочтёт всё, что в них было, и сохранит это в своём экспорте даже после возврата. Пока ничего не изменилось.
loan-button-anyway = Всё равно одолжить
loan-plan-stale = Этот вопрос устарел, поэтому ничего не изменилось. Используй **/{ command-gm } { command-gm-lend }** ещё раз.
handover-call = { $player }, здесь тебя ждут.
replace-done = 🔁 { $player } занимает место { $other } и получает персонажей.
replace-same = Это тот же человек. Выбери на это место кого-нибудь другого.
replace-game-kept = { $other } остаётся в партии в { $channel }, потому что в ней играешь ты или { $player }.

## Settings

settings-summary =
    Язык: **{ $language }**
    Часовой пояс: **{ $zone }**
    Тихие часы: **{ $quiet }**
    Напоминания: **{ $reminders }**
settings-language-auto = Как в Discord
settings-quiet-off = Нет
settings-dm-off = в канале
settings-dm-on = в личных сообщениях
settings-dm-closed = в канале, потому что Discord не доставил моё личное сообщение
settings-zone-needed = Выбери часовой пояс, иначе эти часы считаются по UTC.
settings-menu-language = Язык
settings-menu-timezone = Часовой пояс (в команде их больше)
settings-menu-quiet = Тихие часы
settings-button-dm-on = Напоминать в личные сообщения
settings-button-dm-off = Напоминать в канале
settings-bad-zone = По названию «{ $typed }» пояс не определить. Выбери в подсказках крупный город рядом или укажи смещение, например UTC+3.
settings-bad-quiet = Не понимаю «{ $typed }». Укажи два разных времени, например 22-7 или 23:30-08:00, либо «нет».

## Cities

zone-los-angeles = Лос-Анджелес
zone-denver = Денвер
zone-mexico-city = Мехико
zone-chicago = Чикаго
zone-new-york = Нью-Йорк
zone-toronto = Торонто
zone-bogota = Богота
zone-santiago = Сантьяго
zone-buenos-aires = Буэнос-Айрес
zone-sao-paulo = Сан-Паулу
zone-london = Лондон
zone-madrid = Мадрид
zone-paris = Париж
zone-brussels = Брюссель
zone-berlin = Берлин
zone-kiev = Киев
zone-moscow = Москва
zone-yekaterinburg = Екатеринбург
zone-calcutta = Калькутта
zone-novosibirsk = Новосибирск
zone-singapore = Сингапур
zone-tokyo = Токио
zone-vladivostok = Владивосток
zone-sydney = Сидней
