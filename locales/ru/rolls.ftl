## Commands

command-roll = бросок
    .about = Бросить кубики
command-odds = шансы
    .about = Точные шансы броска, с графиком
command-rolls = броски
    .about = Пронумерованные броски этого канала
command-macro = макрос
    .about = Твои именованные броски
command-macro-save = сохранить
    .about = Сохранить бросок под именем
command-macro-list = список
    .about = Посмотреть свои макросы
command-macro-delete = удалить
    .about = Удалить макрос
command-test = проверка
    .about = Сделать проверку SYSTOTEM по своему листу
command-ask = запросить
    .about = Ведущий: запросить проверку у игрока или у всех

option-dice = кубики
    .about = Например 2к6+3, 4d6kh3, 1к10+Черепаха или имя макроса
option-secret = тайно
    .about = Кто увидит результат
option-times = раз
    .about = Сколько раз бросить
option-as = персонаж
    .about = Какой персонаж. По умолчанию тот, за кого ты здесь играешь
option-target = цель
    .about = Сумма, которую нужно набрать или превысить
option-rolls-who = кто
    .about = Только броски этого человека
option-macro-name = имя
    .about = Имя макроса
option-characteristic = характеристика
    .about = Какой тотем
option-skill = навык
    .about = Какой навык, если он нужен
option-difficulty = сложность
    .about = Число, которое нужно превысить: 6 легко, 10 обычно, 15 трудно
option-spirit = дух
    .about = Сколько очков Духа потратить, каждое даёт +1
option-speciality = специализация
    .about = Подходящая специализация, даёт +2
option-text = текст
    .about = Сопроводительный пост от лица персонажа
option-modifier = поправка
    .about = Ведущий: бонус или штраф за обстоятельства
option-against = против
    .about = Персонаж-соперник для встречной проверки
option-against-characteristic = характеристика-соперника
    .about = Тотем соперника. По умолчанию тот же
option-against-skill = навык-соперника
    .about = Навык соперника
option-ask-who = кто
    .about = Один игрок. По умолчанию все
option-ask-secret = тайно
    .about = Что скрыть

roll-secret-gm = Я и ведущие
roll-secret-blind = Вслепую: только ведущие
ask-secret-difficulty = Скрыть сложность
ask-secret-gm = Каждый видит только свой результат
ask-secret-blind = Вслепую: результаты видят только ведущие

## Rolls

roll-made-gm = **{ $player }** делает тайный бросок.
roll-made-blind = **{ $player }** бросает вслепую: результат видит только ведущий.
roll-corrected = исправлен ведущим
roll-void = отменён
roll-button-show = Показать
roll-nothing-to-show = Остальное — тайна, и она не для тебя.
roll-blind-needs-gm = Бросок вслепую видит только ведущий, а в этом канале нет кампании. Брось открыто или тайно для себя.
roll-no-sheet = Название берётся из листа твоего персонажа, а здесь у тебя его нет.
roll-near-name = Может быть, **{ $name }**?
rolls-heading = **Броски в этом канале**
rolls-none = Таких бросков в этом канале нет.
rolls-none-lately = Среди этих бросков таких нет. Посмотри более ранние.
rolls-results-heading = **Результаты последнего боя или дуэли**
rolls-results-gone = Этих результатов больше нет в списке. Они остались в сообщениях боя.
rolls-button-results = Более ранние
rolls-button-older = Раньше

## Macros

macro-saved =
    Макрос **{ $name }** сохранён: { $dice }
    Теперь **/{ command-roll }** предлагает его на любом сервере.
macro-deleted = Макрос **{ $name }** удалён.
macro-list = **Твои макросы**
macro-none = У тебя нет макросов. Создай первый через **/{ command-macro } { command-macro-save }**.
macro-menu-delete = Удалить макрос…
macro-unknown = У тебя нет макроса «{ $name }». Свои можно увидеть через **/{ command-macro } { command-macro-list }**.
macro-bad-name = В имени макроса должно быть от 1 до { $most } знаков.
macro-name-is-dice = «{ $name }» уже читается как бросок. Выбери для имени слово.
macro-too-many = У тебя уже { $most } макросов, это предел. Сначала удали какой-нибудь.

## Tests

test-difficulty-easy = легко
test-difficulty-ordinary = обычно
test-difficulty-hard = трудно
test-difficulty-very-hard = очень трудно
test-difficulty-heroic = подвиг
test-success = ✅ **Успех**
    .with-margin = ✅ **Успех** с запасом { $margin } при сложности { $difficulty }
test-failure = ❌ **Провал**
    .with-margin =
        ❌ **Провал** { $margin ->
            [0] вровень со сложностью { $difficulty }
           *[other] на { $margin } при сложности { $difficulty }
        }
test-won = 🏅 **{ $name }** побеждает с перевесом { $margin }.
test-tied = Ничья: ничего не меняется.
test-while-knocked-out = ⚠️ без сознания
test-while-down = ⚠️ жизнь на нуле
test-which-skill = В листе нет навыка «{ $typed }». Какой имеется в виду? Бросок ещё не сделан.
test-button-as-typed = Бросить «{ $typed }» за 0
test-doubt-settled = Эта проверка уже сделана или заменена, поэтому ничего не изменилось.
test-slip = Ни у кого из участников нет навыка «{ $typed }». Может быть, **{ $skill }**? Попробуй с этим названием.
test-bad-difficulty = «{ $typed }» — не сложность. Укажи целое число до { $most } или одно из: { $ladder }.
test-difficulty-or-opponent = У проверки бывает либо сложность, либо соперник. Убери одно из двух.
test-no-opponent = Укажи и персонажа-соперника в параметре **{ option-against }**.
test-against-self = Персонаж не может состязаться сам с собой. Укажи другого.
test-modifier-is-gms = Поправку даёт только ведущий. Брось без неё: ведущий сможет добавить её потом.
test-post-too-long = В посте к броску может быть не больше { $most } знаков. Бросок не сделан, вот твой текст.

## The GM's call

ask-call = { $players }, ведущий просит проверку: { $test }
ask-made = Проверка запрошена: { $test }. Когда все бросят, придёт уведомление.
ask-for-you = **{ $name }**: ведущий просит проверку. { $test }
ask-answered = { $gm }, все ответили: { $test }
ask-difficulty = сложность { $difficulty }
ask-difficulty-hidden = сложность скрыта
ask-opposed = встречная
ask-remark-gm = тайно
ask-remark-blind = вслепую
ask-awaited = ⏳ **{ $name }**: броска ещё нет.
ask-skipped = ⏭️ **{ $name }**: бросок пропущен.
ask-button-roll = Бросить
ask-button-roll-with = Бросить с…
ask-field-speciality = Специализация
ask-field-text = Пост от лица персонажа
ask-for-whom = Ведущий может бросить за любого, кто ещё не бросал.
ask-menu-for-whom = Бросить за…
ask-no-party = Ни у кого из игроков ещё нет персонажа. Пригласи игроков через **/{ command-campaign } { command-campaign-invite }**, и пусть они создадут или возьмут персонажей.
ask-no-character = У этого человека нет персонажа для такой проверки. Выдай его через **/{ command-sheet } { command-sheet-give }**.
ask-too-many = В этом канале открыто уже { $most } запросов, это предел. Закрой их через **/{ command-gm } { command-gm-skip }**.
ask-not-you = Эту проверку просят не у тебя, поэтому ничего не изменилось. Свою можно сделать через **/{ command-test }**.
ask-already-rolled = Твой бросок уже сделан, поэтому ничего не изменилось.
ask-you-were-skipped = Ведущий уже пошёл дальше. Проверку всё ещё можно сделать через **/{ command-test }**.
ask-closed = Этот запрос закрыт: больше никого не ждут.

## Corrections

correct-which = Какой результат исправить?
correct-menu = Результат
correct-button-change = Изменить…
correct-button-void = Отменить его
correct-title = Исправить #{ $number }
correct-field-modifier = Поправка
    .hint = Например +2 или -3. Кубики остаются прежними.
correct-field-difficulty = Сложность
    .hint = Число, которое нужно превысить. Если его нет, оставь пустым.
correct-told-corrected = ⚖️ { $gm } исправляет бросок { $number }.
correct-told-void = ⚖️ { $gm } отменяет бросок { $number }.
correct-no-result = В этом сообщении нет результата этой кампании, который можно исправить. Возьми сообщение бота с номером броска в том канале, где он сделан.
correct-already-void = Этот бросок уже отменён. Сделай новый.
correct-bad-modifier = Поправка — целое число от -{ $most } до +{ $most }. Ничего не изменилось.
