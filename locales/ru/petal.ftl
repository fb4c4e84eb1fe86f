petal-title = Дуэль лепестков

## Commands

command-petal = лепесток
    .about = Дуэли лепестков: побеждает тот, кто первым срежет чужой лепесток
command-petal-start = начать
    .about = Вызвать кого-нибудь на дуэль
command-petal-attack = атака
    .about = Атаковать шкалу соперника: 3 сегмента
command-petal-special = приём
    .about = Провести особый приём своего оружия
command-petal-cut = срезать
    .about = Попытаться срезать лепесток: 4 сегмента
command-petal-tire = утомить
    .about = Утомить соперника, что позорно: 3 сегмента
command-petal-wound = ранить
    .about = Ранить соперника, что позорно: 3 сегмента
command-petal-interact = вмешаться
    .about = Как свидетель, вмешаться сейчас или когда сработает сила
command-petal-reveal = раскрыть
    .about = Рассказчица: раскрыть тайную силу оружия
command-petal-duellist = дуэлянт
    .about = Дать персонажу оружие, добродетель и навыки для дуэли
command-petal-story = история
    .about = Ведущий: узнать или задать, до какой дуэли дошла кампания
option-petal-duellist = дуэлянт
    .about = За кого ты играешь: свой персонаж или готовый дуэлянт
option-petal-npc = нип
    .about = НИП, за которого играет Рассказчица или компьютер
option-petal-weapon = оружие
    .about = Другое оружие для твоего дуэлянта
option-petal-servant = слуга
    .about = Чья сила действует на претендента. По умолчанию по жребию
option-petal-duel = дуэль
    .about = Какая по счёту дуэль, для меток. По умолчанию следующая
option-petal-npc-challenges = нип-вызывает
    .about = Претендент — НИП: он ходит первым, и сила слуги действует на него
option-petal-attacks = атаки
    .about = Нужен ли бросок для атаки шкалы. По умолчанию нужен
option-petal-success-on = успех-от
    .about = Наименьшая грань, дающая успех. По умолчанию 5
option-petal-text = текст
    .about = Строка описания
option-petal-how = как
    .about = Подбодрить, отвлечь или дотянуться, и до кого
option-petal-told = текст
    .about = Строка описания или, без других полей, твой поступок
option-petal-cost = цена
    .about = Сколько сегментов потратить на свой поступок. По умолчанию 1
option-petal-bearer = дуэлянт
    .about = Чьё оружие
option-petal-character = имя
    .about = Персонаж
option-petal-finished = завершено
    .about = Сколько дуэлей истории уже позади

## The challenge

petal-attacks-contested = Атаки с броском
petal-attacks-sure = Атаки без броска
petal-term-duellist = дуэлянт: { $name }
petal-term-npc = НИП: { $name }
petal-term-any-npc = против НИП
petal-term-weapon = оружие: { $name }
petal-term-servant = слуга: { $name }
petal-term-npc-challenges = претендент — НИП
petal-term-success-on = успех на { $face }+
petal-button-accept-with = Принять в роли…
petal-menu-bring = Принять в роли…
petal-double = Двойник игрока
petal-character-ready = Персонаж кампании
petal-character-unready = Ещё без дуэлей: нужно будет выбрать оружие и навыки
petal-style-aurore = отвечает на удары и считает клетки
petal-style-bastien = медленные мощные удары
petal-style-selene = ускользает от среза
petal-style-eglantine = крадёт время
petal-style-octave = режет рано и рискует
petal-style-isaure = изматывает соперника

## A campaign's duellists

petal-button-enrol = Подготовить к дуэли
petal-menu-character = Персонаж
petal-menu-weapon = Дуэльное оружие
petal-enrol-who = Кого готовим к дуэли?
petal-enrol-weapon = Каким оружием владеет **{ $name }**? От него зависят три навыка, о которых я спрошу дальше.
petal-virtue = Добродетель
petal-enrol-virtue = Одна на всю дуэль. В проверке бросают добродетель + навык кубиков.
petal-enrol-attack = Навык атаки
petal-enrol-defence = Навык защиты
petal-enrol-special = Навык особого приёма
petal-enrol-kept = 🌹 **{ $name }**, оружие в этой и будущих дуэлях: **{ $weapon }**.
petal-enrol-accept = Тебя ждёт вызов: прими его ниже.
petal-enrol-start = Начни дуэль командой **/{ command-petal } { command-petal-start }**.
petal-story =
    В истории { $count } { $count ->
        [one] завершённая дуэль
        [few] завершённые дуэли
       *[other] завершённых дуэлей
    } против НИП. Следующая:

## Figures and effects

petal-bearer = владелец
petal-foe = соперник
petal-on = { $name }: { $what }
petal-quoted = «{ $text }»
petal-segments =
    { $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    }
petal-segments-short = { $count } сегм.
petal-amount-boxes =
    { $change } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
petal-amount-spent =
    { $change } { $count ->
        [one] потраченный сегмент
        [few] потраченных сегмента
       *[other] потраченных сегментов
    }
petal-amount-fatigue = { $change } к усталости
petal-amount-wounds =
    { $change } { $count ->
        [one] рана
        [few] раны
       *[other] ран
    }
petal-amount-dice =
    { $change } { $count ->
        [one] кубик
        [few] кубика
       *[other] кубиков
    } в следующей проверке
petal-amount-lastingDice =
    { $change } { $count ->
        [one] кубик
        [few] кубика
       *[other] кубиков
    } до конца дуэли
petal-on-a-miss = при промахе { $effects }
petal-special-fixed =
    { $skill }, от { $count } { $count ->
        [one] успеха
        [few] успехов
       *[other] успехов
    }
petal-special-contested = { $skill } против защиты
petal-special-uses =
    { $count } { $count ->
        [one] попытка
        [few] попытки
       *[other] попыток
    } за дуэль
petal-special-left = осталось попыток: { $count }
petal-when-parry = { $name } отбивает удар
petal-when-struck = { $name } пропускает удар
petal-when-miss = { $name } промахивается
petal-when-failed-cut = { $name } не срезает лепесток
petal-when-survived-cut = { $name } уходит от среза
petal-power = Помощь: { $help } · Цена: { $price }
petal-servant-each-firing = на каждой метке { $effect }
petal-servant-each-lap = на последней метке круга { $effect }
petal-pools = кубики: атака { $attack }, защита { $defence }, приём { $special }

## The position

petal-call-turn = 🌹 { $players }: ходит { $name }.
petal-call-window =
    🌹 { $players }: у свидетелей **{ $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    }** на всех.
petal-call-ruling = Рассказчице нужно вынести решение.
petal-button-join = Стать свидетелем
petal-result-cut = лепесток срезан
petal-result-killed = убить — значит проиграть
petal-result-ended = Рассказчица завершила дуэль
petal-brief = { $name } { $boxes }/{ $most }, сегмент { $segment }
petal-words-markers = Метки на сегментах { $segments }.
petal-words-bystanders = Свидетели: { $names }.

## What happened

petal-untold = план или заготовленное вмешательство
petal-told-started =
    Звонят колокола. Бросает вызов { $challenger }, принимает { $defender }.
    -# { $servant } наблюдает: { $power }.
petal-told-attack =
    .hit = { $name } атакует и попадает.
    .miss = { $name } атакует, но { $foe } отбивает удар.
petal-told-special =
    .hit = { $name } проводит приём **{ $move }**.
    .miss = { $name } пробует приём **{ $move }**, но тщетно.
petal-told-cut =
    .hit = ✂️ { $name } режет, и **лепесток падает**.
    .miss = ✂️ { $name } режет, но лепесток держится.
petal-told-tire =
    .hit = { $name }, забыв о чести, изматывает соперника.
    .miss = { $name } пытается измотать соперника, но { $foe } держится.
petal-told-wound =
    .hit = { $name }, забыв о чести, проливает кровь.
    .miss = { $name } бьёт, чтобы ранить, но { $foe } отбивает удар.
petal-roll-contested =
    🎲 Бросок { $number } · { $dice } → { $count } { $count ->
        [one] успех
        [few] успеха
       *[other] успехов
    } · защита { $against } → { $needed }
petal-roll-fixed =
    🎲 Бросок { $number } · { $dice } → { $count } { $count ->
        [one] успех
        [few] успеха
       *[other] успехов
    } · нужно { $needed }
petal-told-changed = { $name }: { $what }.
petal-told-gauge = { $name }: { $what } ({ $boxes }/{ $most }).
petal-told-milestone =
    Чтобы срезать этот лепесток, теперь нужно **{ $count } { $count ->
        [one] успех
        [few] успеха
       *[other] успехов
    }**.
petal-told-bare = Теперь срез **неизбежен**.
petal-told-passive = *{ $passive }!*
petal-told-fired = 🔮 Сегмент { $segment }: пробуждается **{ $servant }**.
petal-told-fired-again = 🔮 Сила срабатывает **второй раз**.
petal-told-asked = В истории что-то меняется.
petal-told-window-opened =
    У свидетелей { $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    }.
petal-told-revealed = 🌟 { $name }: { $weapon } раскрывает тайную силу — **{ $power }**.
petal-told-price = У неё есть цена.
petal-told-moved-on-gm = Рассказчица продолжает дуэль.
petal-told-moved-on-clock = Время свидетелей вышло.
petal-told-joined = **{ $bystander }** подходит к краю арены.
petal-told-passed = **{ $bystander }** пасует.
petal-told-rested = **{ $bystander }** пока только смотрит.
petal-told-woke = **{ $bystander }** снова хочет вмешиваться.
petal-told-encourage = **{ $bystander }** кричит слова поддержки.
petal-told-distract = **{ $bystander }** отвлекает внимание.
petal-told-reach-out = **{ $bystander }** тянется к дуэлянтам.
petal-told-told =
    {""}**{ $bystander }** вмешивается за { $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    }.
petal-told-ruled = ⚖️ Рассказчица выносит решение (**{ $from }**).
petal-told-ruled-nothing = ⚖️ Рассказчица выносит решение (**{ $from }**): числа не меняются.
petal-told-adjusted = ⚖️ Рассказчица вносит поправку.
petal-told-killed = Пятая рана смертельна, и убийца проигрывает.
petal-told-ended = Рассказчица завершает дуэль.
petal-told-planned = 📜 { $name } · { $plan }.
petal-told-plan-ended = 📜 { $name } больше не следует плану.
petal-told-queued = 📜 **{ $bystander }** заготавливает: { $interaction }
petal-told-unqueued = 📜 **{ $bystander }**: заготовки больше нет.

## A duellist's panel

petal-prompt-turn = { $name }, твой ход.
petal-prompt-waiting = Ходит { $name }.
petal-prompt-window =
    У свидетелей { $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    } в запасе.
petal-prompt-plan = План делает ходы за тебя, и никому не приходится ждать.
petal-deed-attack = Атака
petal-deed-cut = Срезать
petal-deed-tire = Утомить
petal-deed-wound = Ранить
petal-deed-harm = Утомить или ранить
petal-test-contested = { $pool } против: { $against }
petal-test-fixed =
    { $pool }, нужно { $count } { $count ->
        [one] успех
        [few] успеха
       *[other] успехов
    }
petal-outcome-cut = приносит победу
petal-outcome-wound = позорно: +1 к усталости или +1 рана. За каждые две соперник теряет кубик
petal-button-strike = Всё равно ударить
petal-button-narrate = Добавить фразу…
petal-form-narrate = Фраза к следующему действию
petal-field-narration = Описание
petal-narration-kept = К следующему действию добавится:
petal-menu-plan = Задать план…
petal-plan-none = Отменить план
petal-plan-until = Атаковать до { $boxes } клеток, потом срезать
    .about = Прерывается, когда срабатывает сила слуги
petal-plan-steadfast = Что бы ни было: { $boxes } клеток, потом срезать
    .about = Действует, пока не отменишь
petal-plan-instinct = Пусть НИП действует сам
    .about = Он выбирает ходы, пока ты не вернёшь управление

## A bystander's panel

petal-prompt-interact =
    Сила слуги сработала. У свидетелей **{ $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    }** на всех.
petal-prompt-queue = Ты у края арены, и тебя зовут всякий раз, когда срабатывает сила слуги. Заготовь вмешательство, и ждать тебя не придётся.
petal-your-queue = 📜 Заготовлено: { $interaction }
petal-prompt-resting = Ты только смотришь: дуэль тебя не ждёт. Вмешательство всё равно можно заготовить.
petal-menu-interact = Вмешаться…
petal-menu-queue = Заготовить на следующий раз…
petal-interaction-encourage = Подбодрить: { $name }
petal-interaction-distract = Отвлечь: { $name }
petal-interaction-reach-out = Дотянуться: { $name }, { $change } клетка
petal-interaction-once = раз за дуэль на всех свидетелей
petal-button-pass = Пас
petal-button-rest = Дальше только смотреть
petal-button-wake = Снова звать меня
petal-button-unqueue = Убрать заготовку
petal-button-told = Сделать что-то другое…
petal-form-told = Вмешательство своими словами
petal-field-told = Что ты делаешь?
    .ruled = Что из этого выйдет, решит Рассказчица.
    .unruled = В этой дуэли нет Рассказчицы, поэтому числа не изменятся.
petal-field-cost = Цена

## The Storyteller's panel

petal-button-storyteller = Рассказчица…
petal-button-play-npc = Играть: { $name }
petal-button-take-back = Вернуть управление НИП
petal-button-move-on = Продолжить дуэль
petal-button-reveal = Раскрыть…
petal-button-reveal-for = Раскрыть: { $name }
petal-button-adjust = Поправить…
petal-button-end = Завершить…
petal-prompt-reveal = Чью тайную силу раскрыть? Помощь и цена действуют вместе, раз за дуэль.
petal-prompt-all-revealed = Обе тайные силы уже раскрыты.
petal-prompt-end = Чем кончается дуэль? Отменить это будет нельзя.
petal-prompt-rule = ⚖️ Ждёт решения (1 из { $count }), **{ $from }**:
petal-menu-rule = Вынести решение…
petal-ruling-nothing = Числа не меняются
petal-still-to-answer = Ещё не ответили: { $names }.
petal-form-adjust = Поправить дуэль
petal-field-figure = Какое число
petal-field-value = Значение
    .hint = 12 задаёт число, а +2 или -1 меняет его.

## For the Storyteller alone. No other text may name Luck, or say that dice are staged.

petal-secret-heading = **Только для тебя**
petal-secret-luck =
    .wins = 🍀 { $name }: Удача **{ $luck }/{ $most }**. Срез добавит { $gain } и **принесёт победу**.
    .fails = 🍀 { $name }: Удача **{ $luck }/{ $most }**. Срез добавит { $gain } и сорвётся.
petal-secret-staged = Срезы НИП постановочные: игроки видят кубики, согласные с исходом.
petal-secret-power = 👁️ { $name } · тайная сила: **{ $power }**
petal-secret-cue =
    ❗ { $name } проваливает { $count } { $count ->
        [one] бросок
        [few] броска
       *[other] бросков
    } подряд: не пора ли раскрыть тайную силу?

## Refusals

petal-refused-duel-over = Дуэль окончена.
petal-refused-text-too-long = В тексте больше { $most } символов. Сократи его и попробуй снова.
petal-refused-not-a-duellist = Это могут только двое дуэлянтов. **{ button-play }** покажет, что можешь ты.
petal-refused-not-your-turn = Сейчас ходит { $side }. Пока можно задать план: **{ button-play }**.
petal-refused-bystanders-first = Сначала действуют свидетели. Пока можно задать план: **{ button-play }**.
petal-refused-gauge-full = Шкала заполнена, и срез будет верным. Режь!
petal-refused-special-spent = Попытки особого приёма ({ $uses }) исчерпаны. Можно атаковать или срезать.
petal-refused-already-exhausted = { $side } уже на пределе усталости. Можно атаковать или срезать.
petal-refused-could-kill = ⚠️ { $side }: уже четыре раны. Пятая убивает, а **убийца проигрывает дуэль**.
petal-refused-not-an-npc = Действовать сам может только НИП. Выбери другой план.
petal-refused-not-a-bystander = Это только для свидетелей. **{ button-play }** покажет, что можешь ты.
petal-refused-already-here = Ты уже свидетель.
petal-refused-edge-full = У дуэли не больше { $most } свидетелей. Смотреть можно и так.
petal-refused-no-window = Сейчас у свидетелей нет сегментов. Можно заготовить вмешательство на следующий раз.
petal-refused-already-passed = Твой пас уже учтён.
petal-refused-too-dear = Это стоит { $cost } сегмента, а у свидетелей осталось { $left }. Выбери что-то дешевле или пасуй.
petal-refused-reached-out = В этой дуэли уже дотягивались. Можно подбодрить или отвлечь.
petal-refused-gauge-at-its-end = { $side }: шкале дальше в эту сторону некуда. Выбери что-то другое.
petal-refused-no-words = Опиши в нескольких словах, что ты делаешь.
petal-refused-not-the-storyteller = Это может только Рассказчица этой дуэли. **{ button-play }** покажет, что можешь ты.
petal-refused-already-revealed = { $side }: тайная сила уже раскрыта.
petal-refused-no-such-question = Решение по этому уже вынесено.
petal-refused-out-of-range = Сейчас это число может быть от { $least } до { $most }, поэтому ничего не изменилось.
petal-refused-bad-figure = «{ $typed }» — не число. Напиши 12, чтобы задать его, либо +2 или -1, чтобы изменить.
petal-refused-which = Не понимаю, что здесь значит «{ $typed }». Это может быть: { $choices }.
petal-refused-npc-needs-gm = В кампании за НИП играет только ведущий или компьютер. Вызови кого-то из них или убери НИП.
petal-refused-unready = **{ $name }**: сначала нужны оружие, добродетель и дуэльные навыки. Я спрошу лишь раз.
petal-refused-bad-ratings = Добродетель бывает от 1 до 6, а навык от 0 до 6. Ничего не изменилось.

## Packs

pack-section-duel-weapons =
    { $count } { $count ->
        [one] вид
        [few] вида
       *[other] видов
    } дуэльного оружия
pack-section-servants =
    { $count } { $count ->
        [one] слуга
        [few] слуги
       *[other] слуг
    }
pack-problem-petal-zero = Величина 0 ничего не делает. Напиши другую или убери эффект.
pack-problem-petal-one-ruling = В списке эффектов может быть только один «ruling». Объедини тексты или убери лишний.
pack-problem-petal-same-skill = Для атаки, защиты и особого приёма нужны три разных навыка.
pack-problem-petal-each-lap = При каждом срабатывании можно дать или отнять только кубик: большее решит дуэль. Напиши «each: lap».
pack-problem-petal-servant-amount = Величина у слуги — 1 или -1, а для сегментов 1 или 2.

## The pages of /rules

petal-rules-basics =
    У каждого дуэлянта есть лепесток. Побеждает тот, кто первым срежет чужой.
    Есть **шкала** из 20 клеток с вехой через каждые 5: она показывает, насколько открыт твой лепесток. **Атака** стоит 3 сегмента и заполняет 2 клетки чужой шкалы, если успехов у тебя не меньше, чем у защиты. В проверке бросают добродетель + навык кубиков, и каждая 5 или 6 — успех.
    Попытка **срезать** стоит 4 сегмента, и в ней всегда 4 кубика. Нужно 4 успеха, минус один за каждую веху на чужой шкале:
    - меньше 5 клеток: 1 %
    - от 5: 11 %
    - от 10: 41 %
    - от 15: 80 %
    - при 20: наверняка
    На каждой кнопке заранее видны цена и вероятность.
    .title = Дуэль
petal-rules-ribbon =
    Ходы идут по **ленте** — кругу из 12 сегментов. Каждое действие сдвигает тебя вперёд, а ходит тот, кто потратил меньше. При равенстве — кто пришёл раньше. Начинает претендент.
    Твой **план** делает ходы за тебя, пока ты его не отменишь или не сработает сила слуги. План «что бы ни было» её переживает.
    Когда оба дуэлянта доходят до **метки**, сила слуги действует на претендента. Чем дальше зашла история, тем больше меток:
    .title = Лента
petal-rules-bystanders =
    Нажми **{ petal-button-join }** под позицией, чтобы подойти к краю арены. Каждый раз, когда срабатывает сила слуги, свидетели делят 3 сегмента:
    - **Подбодрить** (1): лишний кубик в следующей проверке дуэлянта, в атаке или в защите.
    - **Отвлечь** (2): на два кубика меньше в ней.
    - **Дотянуться** (3): на клетку больше или меньше на шкале, раз за дуэль на всех.
    - **Что угодно ещё** (от 1 до 3): опиши словами, а решит Рассказчица.
    Дуэль ждёт, пока сегменты не кончатся, все не спасуют, Рассказчица не продолжит или не пройдёт четверть темпа стола. Заготовь вмешательство или только смотри, и тебя ждать не будут.
    .title = Свидетели
petal-rules-wounds =
    Считается позором **утомить** или **ранить** соперника. То и другое стоит 3 сегмента, бросается как атака и добавляет одну ступень из пяти.
    Каждые две ступени, усталости и ран вместе, отнимают кубик в проверках навыков. У среза всегда 4 кубика.
    Усталость не убивает. Пятая рана убивает, и **убийца проигрывает**, поэтому перед таким ударом я переспрошу.
    Чтобы сдаться, используй **/{ command-resign }**.
    .title = Усталость и раны
petal-rules-weapons = Оружие задаёт навыки владельца, у него есть особый приём и постоянное свойство. А ещё тайная сила, которая может помочь, но не даром. У каждого готового дуэлянта своё:
    .title = Оружие и дуэлянты
petal-rules-servants = За каждой дуэлью наблюдает слуга. Его сила срабатывает на метках ленты и всегда действует на претендента.
    .title = Слуги
petal-rules-starting =
    Командой **/{ command-petal } { command-petal-start }** можно вызвать другого игрока, НИП ведущего или компьютер. Назови готового дуэлянта или своего персонажа. Принимающий выбирает кнопкой **{ petal-button-accept-with }**
    Командой **/{ command-petal } { command-petal-duellist }** персонаж получает оружие, добродетель и навыки насовсем. До тех пор он берёт их у готового дуэлянта.
    Та, кто играет за НИП, — **Рассказчица**, как и ведущий кампании в дуэли двух игроков. Она раскрывает тайные силы и решает, что выйдет из поступков свидетелей. Вне кампании и без Рассказчицы тайная сила раскрывается сама, когда владелец проваливает три броска подряд.
    .title = Как начать дуэль
