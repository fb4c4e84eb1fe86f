combat-title = SYSTOTEM
combat-occasion = Бой

## Commands

command-combat = бой
    .about = Бой по правилам SYSTOTEM
command-combat-start = начать
    .about = Начать бой в этом канале (ведущий)
command-combat-add = добавить
    .about = Ввести персонажей в бой (ведущий)
command-combat-remove = убрать
    .about = Вывести кого-то из боя (ведущий)
command-combat-attack = атаковать
    .about = Атаковать в этом раунде или в каждом
command-combat-act = действовать
    .about = Пройти проверку или просто описать действие
command-combat-hold = выждать
    .about = Отложить действие до более позднего момента раунда
command-combat-concentrate = концентрация
    .about = Потратить 2 Духа и вернуть ячейку здоровья, в бою или вне боя
command-combat-stance = стойка
    .about = Заранее выбрать, как персонаж отвечает на атаку
command-combat-next = дальше
    .about = Пропустить всех, кого ждут, или начать следующий раунд (ведущий)
command-combat-end = закончить
    .about = Закончить бой (ведущий)

option-combat-fighters = бойцы
    .about = Имена через запятую. «Охранник» берёт всех охранников. Без имён откроется меню
option-combat-fighter = боец
    .about = Кто выходит из боя
option-combat-order = порядок
    .about = Как идёт раунд. По умолчанию как в кампании
option-combat-side = сторона
    .about = По умолчанию НИП — враги, а остальные — в отряде
option-combat-target = цель
    .about = Кого атаковать
option-combat-weapon = оружие
    .about = По умолчанию то, что в руках
option-combat-fallback = запасная
    .about = Кого атаковать, если цель к тому времени выбыла
option-combat-standing = постоянно
    .about = Повторять эту атаку каждый раунд без вопросов
option-combat-stance-defence = защита
    .about = Когда тратить реакцию на активную защиту
option-combat-stance-counter = контратака
    .about = Когда тратить реакцию на контратаку
option-combat-stance-spirit = дух
    .about = Когда тратить 1 Дух, чтобы не потерять сознание

combat-order-declared = Все заявляют сразу
combat-order-turns = По очереди

## The line-up

combat-line-up-start = Кто сражается? Отметь бойцов каждой стороны и начинай.
    .button = Начать бой
combat-line-up-add = Кто вступает в бой и на чьей стороне?
    .button = Ввести в бой
combat-line-up-long = Имён в меню не больше { $most }. Остальных укажи в параметре команды **{ option-combat-fighters }**.
combat-line-up-nobody = Никого
combat-menu-party = Отряд…
combat-menu-foes = Враги…

## Where the fight stands

combat-round = Раунд { $round }
    .over = Раунд { $round } окончен
    .before = Перед первым раундом
combat-call-declare = ⚔️ **Раунд { $round }** · Ждём заявку: { $players }. Кнопка **{ button-play }**.
combat-call-act = ⚔️ **Раунд { $round }** · Ждём хода: { $players } за { $names }.
combat-call-last-call = ⚔️ **Раунд { $round }** · { $players }, последний шанс на отложенное действие: { $names }.
combat-call-defend = ⚔️ **Раунд { $round }** · { $players }, { $names } под ударом: выбери защиту.
combat-call-resist = ⚔️ **Раунд { $round }** · { $players }, { $names } теряет сознание: потратить Дух?
combat-call-paused = ⏸️ **{ $when }** · { $why } Решает { $players }.
combat-situation = **{ $when }** · Ждём: { $names }.
    .paused = **{ $when }** · { $why } Что дальше, решает ведущий.
combat-pause-nobody-left = Сражаться больше некому.
combat-pause-one-side = Сражаться может только одна сторона.
combat-pause-nobody-to-ask = Следующие действия у всех уже заданы.
combat-pause-ready = Бой можно продолжать.
combat-progress-declaring = заявок: { $declared } из { $count }
combat-closing =
    🏁 **Бой окончен**{ $rounds ->
        [0] .
        [one] , он длился { $rounds } раунд.
        [few] , он длился { $rounds } раунда.
       *[other] , он длился { $rounds } раундов.
    }
combat-elsewhere = Этот бой идёт в { $channel }, и управлять им нужно там.

## The story

combat-told-joined =
    .party =
        🔵 За отряд в бой { $count ->
            [1] вступает
           *[other] вступают
        } { $names }.
    .foes =
        🔶 Против отряда в бой { $count ->
            [1] вступает
           *[other] вступают
        } { $names }.
combat-untold = Заявка или подготовка, она остаётся тайной.
combat-told-initiative = 🎲 Инициатива: { $order }
    .too-late = **{ $name }** не успевает действовать в этом раунде.
combat-told-simultaneous = ⚡ { $names } действуют одновременно.
combat-told-attacking = ⚔️ **{ $name }** атакует ({ $weapon }), под ударом **{ $target }**…
combat-told-missed = 💨 **{ $name }** атакует ({ $weapon }), но **{ $target }** уходит от удара.
    .counter = 💨 **{ $name }** контратакует ({ $weapon }), но **{ $target }** уходит от удара.
combat-told-soaked = 🛡️ **{ $name }** попадает ({ $weapon }), но **{ $target }** держит удар.
    .counter = 🛡️ **{ $name }** контратакует ({ $weapon }), но **{ $target }** держит удар.
combat-told-wounded = 🩸 **{ $name }** попадает ({ $weapon }), и **{ $target }** получает рану!
    .counter = 🩸 **{ $name }** контратакует ({ $weapon }), и **{ $target }** получает рану!
combat-told-life-lost = Жизнь −{ $life }: { $shape }.
combat-life-left = осталось { $life }
combat-told-knock-out-suffered = 💫 **Теряет сознание!**
combat-told-knock-out-resisted = ✨ Остаётся на ногах за 1 Дух, но до конца раунда ничего не делает.
combat-told-test = 🎯 **{ $name }** делает проверку: **{ $total }**.
combat-told-test-passed = 🎯 **{ $name }** проходит проверку: **{ $total }**.
    .against = 🎯 **{ $name }** проходит проверку с запасом { $margin }: **{ $total }** против { $difficulty }.
combat-told-test-failed = 🎯 **{ $name }** проваливает проверку: **{ $total }**.
    .against =
        🎯 **{ $name }** проваливает проверку { $margin ->
            [0] при равенстве
           *[other] на { $margin }
        }: **{ $total }** против { $difficulty }.
combat-told-told = **{ $name }** действует без броска.
combat-told-held = ⏳ **{ $name }** выжидает.
combat-told-passed = **{ $name }** пропускает раунд.
combat-told-lapsed =
    .cannot-act = **{ $name }** не в силах действовать.
    .target-gone = **{ $name }** остаётся без цели.
combat-told-concentrating = 🧘 **{ $name }** концентрируется.
    .slowly = 🧘 **{ $name }** концентрируется ({ $round } из { $rounds }).
combat-told-concentration-broken = **{ $name }** теряет концентрацию.
combat-told-regenerated = 💚 **{ $name }** восстанавливается за 2 Духа, жизнь +{ $life }: { $shape }.
combat-regenerated-at-once = 💚 **{ $name }** концентрируется и восстанавливается за 2 Духа: +{ $regained }. Жизнь { $life }/{ $full }, Дух { $spirit }.
combat-told-deed-dropped =
    .target-gone = **{ $name }**: выбранная цель выбыла из боя.
    .cannot-regenerate = **{ $name }** больше не может восстановиться.
    .post = Этот пост (**{ $name }**) не был опубликован, вот он:
combat-told-removed = 🚪 **{ $name }** выходит из боя.
combat-told-adjusted = ⚖️ Поправка ведущего, **{ $name }**: { $shape }.
    .figure = ⚖️ Поправка ведущего, **{ $name }**: { $figure } { $before } → **{ $after }**.
    .unseen = ⚖️ Ведущий вносит поправку в лист: **{ $name }**.
combat-told-woken = ⚖️ По решению ведущего **{ $name }** приходит в себя.
combat-told-knocked-out = ⚖️ По решению ведущего **{ $name }** теряет сознание.
combat-told-condition-set =
    .on = ⚖️ По решению ведущего **{ $name }** получает состояние: { $condition }.
    .off = ⚖️ По решению ведущего **{ $name }** теряет состояние: { $condition }.
combat-told-modifier-set = ⚖️ По решению ведущего **{ $name }** получает модификатор к следующему броску.
    .known = ⚖️ По решению ведущего **{ $name }** получает { $modifier } к следующему броску.
combat-told-skipped = ⏭️ Ведущий больше не ждёт: **{ $name }**.
combat-told-corrected =
    .changed = ⚖️ Ведущий исправляет { $result }, кубики те же:
    .voided = ⚖️ Ведущий аннулирует { $result } (**{ $name }**).
    .restored = ⚖️ Ведущий возвращает в силу { $result }:
combat-told-ended =
    { $names } { $count ->
        [1] приходит
       *[other] приходят
    } в себя.

combat-roll-passive = пассивная защита **{ $total }**
    .hidden = пассивная защита
combat-roll-active = активная защита { $roll }
combat-roll-attack = атака { $roll }
combat-roll-damage = урон { $damage }
    .armoured = урон { $damage } − { $armour } броня
combat-roll-soak = поглощение { $roll }
    .against = поглощение { $roll } против { $total }
combat-planned = инициатива по навыку «{ $skill }»
combat-voided = Аннулирован

## What a fighter means to do

combat-deed-attack = атака ({ $weapon }), цель — { $target }
    .or-else = атака ({ $weapon }), цель — { $target }, запасная — { $fallback }
combat-deed-standing = каждый раунд { $attack }
combat-deed-test = проверка { $formula }
combat-deed-tell = действие без броска
combat-deed-hold = выждать
combat-deed-concentrate = концентрация
combat-deed-pass = пропуск
combat-someone-gone = кто-то выбывший
combat-spirit-points = Дух +{ $points }
combat-draft-fallback = запасная цель: { $name }
combat-braced = следующее поглощение: { $boost }
combat-chance-to-hit = шанс попасть { $percent } %
combat-none = Нет

## A fighter's panel

combat-prompt-declare = **Раунд { $round }** · Кого атакует **{ $name }**?
combat-prompt-act = **Раунд { $round }** · Ходит **{ $name }**: выбери цель.
combat-prompt-last-call = **Раунд { $round }** · **{ $name }**, последний шанс действовать: выбери цель.
combat-prompt-holding = **Раунд { $round }** · **{ $name }** выжидает: можно действовать сейчас или ждать дальше.
combat-prompt-change = Что **{ $name }** делает вместо этого?
combat-prompt-no-enemy = **Раунд { $round }** · Врагов на ногах не осталось. Что делает **{ $name }**?
combat-prompt-ally = **{ $target }** на той же стороне. Всё равно атаковать?
combat-prompt-helpless = **{ $target }** не может защищаться. Всё равно атаковать?
combat-prompt-standing = С постоянной атакой **{ $name }** атакует каждый раунд, и тебя никто не ждёт. Выбери цель.
combat-prompt-fallback = А когда **{ $target }** выйдет из строя?
combat-prompt-squad = Один приказ для всех: { $names }. Каждый бьёт тем, что в руках, а если цель выбыла — следующего врага.
combat-prompt-other = Что делает **{ $name }**?
combat-prompt-test = **{ $name }** бросит { $formula }: { $dice }.
combat-prompt-near-skill = Навыка «{ $typed }» нет в листе, он считался бы за 0. Если нужен навык **{ $skill }**, выбери его ниже.
combat-prompt-defend = **{ $attacker }** атакует ({ $weapon }), под ударом **{ $name }**. Выбери защиту.
    .hint = Пассивная равна { $passive } и ничего не стоит. Активная — бросок { $dice }. Активная и контратака стоят по реакции и дают −2 к следующим броскам.
combat-prompt-resist = От этого удара **{ $name }** потеряет сознание, если не потратить 1 Дух (осталось { $left }). Раунд потерян в любом случае.
combat-prompt-stances = Как **{ $name }** отвечает на атаку. Выбор сохраняется сразу, и только «спрашивать» заставляет всех ждать.
combat-prompt-plan = По какому навыку **{ $name }** бросает инициативу со следующего раунда?
combat-plan-none = Последний использованный

combat-menu-attack = Атаковать…
combat-menu-weapon = Оружие
combat-menu-standing = Атаковать каждый раунд…
combat-menu-fallback = Тогда атаковать…
combat-menu-squad = Все атакуют…
combat-menu-unusual = Атаковать союзника или лежачего…
combat-menu-totem = Тотем
combat-menu-skill = Навык
    .none = Без навыка
combat-menu-difficulty = Сложность
    .none = Без сложности: решает ведущий

combat-button-extras = Пост, Дух…
combat-button-other = Другое действие
combat-button-standing = Постоянная атака
combat-button-stances = Стойки
combat-button-squad = Все НИП
combat-button-spread = Каждому своя цель
combat-button-change = Сменить действие
combat-button-attack-anyway = Да, атаковать
combat-button-no-fallback = Тогда спросить меня
combat-button-stand-down = Прекратить
combat-button-test = Проверка
    .hint = **Проверка**: бросок любого тотема с навыком.
combat-button-tell = Описать
    .hint = **Описать**: рассказать, что делаешь, без броска.
combat-button-hold = Выждать
    .hint = **Выждать**: действовать позже в этом раунде.
combat-button-concentrate = Концентрация
    .hint = **Концентрация**: вернуть ячейку здоровья за 2 Духа, если ничто не помешает.
combat-button-pass = Пропустить
    .hint = **Пропустить**: ничего не делать в этом раунде.
combat-button-make-test = Сделать проверку
combat-button-passive = Пассивная
combat-button-active = Активная
combat-button-passive-counter = Пассивная + контратака
combat-button-active-counter = Активная + контратака
combat-button-resist = Потратить 1 Дух
combat-button-fall = Упасть
combat-button-brace = Усилить поглощение…
    .title = К следующему поглощению
combat-button-plan = Навык инициативы

combat-field-post = Пост от лица персонажа
combat-field-speciality = Подходящая специализация (+2)
combat-field-fallback = Запасная цель

## Stances

combat-stances-saved = ✅ Сохранено. **{ $stances }**
combat-stance-defence = Защита
combat-stance-defence-best-odds = Защита: самая надёжная
    .about = Активная, когда она надёжнее пассивной
combat-stance-defence-passive = Защита: всегда пассивная
    .about = Не тратит реакций
combat-stance-defence-active = Защита: всегда активная
    .about = Бросок, пока есть реакции
combat-stance-defence-ask = Защита: спрашивать
    .about = Бой ждёт тебя при каждой атаке
combat-stance-counter = Контратака
combat-stance-counter-when-able = Контратака: по возможности
    .about = Стоит реакции и даёт −2 к следующим броскам раунда
combat-stance-counter-never = Контратака: никогда
    .about = Реакции остаются для защиты
combat-stance-counter-ask = Контратака: спрашивать
    .about = { combat-stance-defence-ask.about }
combat-stance-spirit = Потеря сознания
combat-stance-spirit-always = Потеря сознания: держаться
    .about = Каждый раз стоит 1 Дух
combat-stance-spirit-never = Потеря сознания: не держаться
    .about = Дух не тратится
combat-stance-spirit-ask = Потеря сознания: спрашивать
    .about = Бой ждёт тебя, когда пустеет ячейка

## The GM's panel

combat-button-gm = Панель ведущего
combat-button-next-round = Следующий раунд
combat-button-skip-all = Никого не ждать
combat-button-correct = Исправить
combat-button-add = Добавить бойцов
combat-button-end = Закончить бой
combat-button-end-sure = Да, закончить
combat-button-modifier = Модификатор
combat-button-condition = Состояние
combat-button-wake = Привести в чувство
combat-button-knock-out = Оглушить
combat-button-remove = Убрать
combat-button-damage = Урон
combat-button-void = Аннулировать
combat-button-restore = Вернуть в силу
combat-menu-skip = Не ждать…
combat-menu-fighter = Изменить, разбудить или убрать…
combat-menu-remove = Убрать…
combat-menu-adjust = Изменить значение…
combat-menu-cure = Снять состояние…
combat-menu-result = Результат…
combat-menu-retarget = Другая цель…
combat-prompt-remove = Кто выходит из боя?
combat-prompt-end = Закончить бой? Раны останутся, оглушённые очнутся. Отменить это нельзя, и результаты боя уже не исправить.
combat-prompt-which-result = Какой результат исправить?
combat-prompt-correct = Что изменить? Кубики остаются, применяется только разница.
combat-prompt-voided = Этот результат аннулирован и не учитывается.
combat-field-change = 5 задаёт значение 5. +2 и -2 сдвигают его.
combat-field-modifier = Модификатор
    .next = Например, +2 или -2, к следующей атаке, проверке или активной защите
    .instead = Например, +2 или -2. Заменяет прежний твой модификатор к этому броску.
combat-field-damage = Урон
    .instead = Вместо урона оружия, до вычета брони
combat-field-condition = Состояние
    .example = На земле

## Refusals

combat-refused-no-fight = В этом канале нет боя. Ведущий начинает его через **/{ command-combat } { command-combat-start }**.
combat-refused-no-seat = У тебя нет персонажа в этом бою, поэтому ничего не изменилось. Его может добавить ведущий.
combat-refused-other-seat = Это не твой боец, поэтому ничего не изменилось. Твою панель откроет кнопка **{ button-play }**.
combat-refused-name-a-fighter = Никого из твоих НИП сейчас не ждут. Укажи бойца в параметре **{ option-as }**.
combat-refused-unknown-fighter = В этом бою нет никого по имени «{ $typed }». Выбери из подсказок.
combat-refused-plays-nobody = У { $player } нет персонажа в этой кампании. Назови персонажа по имени.
combat-refused-nobody-free = Нет свободных персонажей с тотемами. Создай их через **/{ command-sheet } { command-sheet-create }**.
combat-refused-nobody-ticked = Сначала отметь хотя бы одного бойца.
combat-refused-not-a-number = «{ $typed }» — не целое число вроде 5, +2 или -2. Ничего не изменилось.
combat-refused-fight-over = Этот бой окончен, поэтому ничего не изменилось.
combat-refused-not-a-fighter = Это может только боец, со своей панели.
combat-refused-gm-only = { refused-the-gms-control }
combat-refused-knocked-out = Без сознания действовать нельзя, пока ведущий не приведёт в чувство или не кончится бой.
combat-refused-shaken = Устояв на ногах, боец ничего не делает до следующего раунда.
combat-refused-waiting-for-gm = Раунд сейчас не идёт. Следующий начнёт ведущий.
combat-refused-already-declared = Действие уже заявлено. Сменить его можно через кнопку **{ button-play }**.
combat-refused-too-late-to-change = Раунд уже идёт, менять действие поздно.
combat-refused-not-your-turn = Ход этого бойца ещё не настал. Тебя позовут, а пока можно задать постоянную атаку.
combat-refused-already-acted = Этот боец уже действовал в этом раунде. В следующем тебя позовут.
combat-refused-attack-under-way = Сейчас разыгрывается атака. Отложенное действие можно совершить после неё.
combat-refused-already-held = Отложенное действие нельзя отложить снова или потратить на концентрацию. Соверши его или пропусти.
combat-refused-answer-first = Сначала этот боец должен ответить на удар. Вопрос покажет кнопка **{ button-play }**.
combat-refused-not-asked = Сейчас об этом не спрашивают. Что нужно, покажет кнопка **{ button-play }**.
combat-refused-no-reaction-left = Нужно реакций: { $needed }. Осталось в этом раунде: { $left }. Пассивная защита их не тратит.
combat-refused-cannot-counter = На контратаку нельзя ответить контратакой. Выбери только защиту.
combat-refused-turns-only = В этом бою навык для инициативы задаёт заявленное действие.
combat-refused-unknown-weapon = «{ $weapon }» не указывает на оружие этого бойца. Выбери из подсказок.
combat-refused-no-such-fighter = Этого персонажа нет в бою, поэтому ничего не изменилось.
combat-refused-self-target = Боец не может быть целью для самого себя. Выбери кого-то другого.
combat-refused-own-side = **{ $name }** на той же стороне. Для постоянной атаки и запасной цели нужен враг.
combat-refused-target-helpless = **{ $name }** уже не на ногах. Выбери врага, который ещё в строю.
combat-refused-close-skill = Навыка «{ $typed }» нет в листе. Может быть, **{ $skill }**? Попробуй с ним.
combat-refused-text-too-long = В бою пост не длиннее { $most } знаков, а в этом их { $length }. Сократи его и попробуй снова.
combat-refused-too-many-fighters = Бойцов в бою не больше { $most }. Возьми поменьше.
combat-refused-already-fighting = **{ $name }** уже в этом бою.
combat-refused-no-totems = **{ $name }** не может сражаться без тотемов. Задай их через **/{ command-sheet } { command-sheet-edit }**.
combat-refused-not-awaited = **{ $name }** никого не задерживает, пропускать нечего.
combat-refused-not-knocked-out = **{ $name }** и так в сознании.
combat-refused-still-down = **{ $name }**: жизни не осталось. Сначала верни хоть немного.
combat-refused-nobody-left = Сражаться больше некому. Добавь кого-нибудь или закончи бой.
combat-refused-unknown-result = Результат { $result } слишком старый или уже отменён. Измени сами значения.
combat-refused-not-an-attack = Результат { $result } — проверка, у неё нет ни цели, ни урона.
combat-refused-nothing-to-correct = Укажи, что изменить в результате { $result }.

## Rules

combat-rules-round =
    В начале раунда бот зовёт всех. Нажми **{ button-play }** и заяви одно действие. Порядок любой, и заявку можно менять, пока не подана последняя.
    Затем бот бросает инициативу по заявленным навыкам и разыгрывает действия от большей к меньшей. Если твоя цель уже выбыла, а запасной нет, тебя спросят снова.
    - При равенстве первым идёт тот, у кого больше Паук + Сова. Если равны и они, оба действуют одновременно, и оба удара в силе.
    - Действие — это атака, проверка, просто описание или концентрация. Его можно и отложить в пределах раунда.
    - Постоянная атака повторяется каждый раунд, и тебя никто не ждёт.
    В бою по очереди сначала бросается инициатива, а каждого бойца спрашивают в его ход.
    .title = Раунд боя
combat-rules-tests =
    В броске участвуют тотем и навык. Кубики выбирает кампания:
    - **Пул**: сумма кубиков d10, которых на один больше навыка, плюс тотем. Десятка один раз добрасывается.
    - **Просто**: 1d20 плюс тотем и навык.
    Подходящая специализация даёт +2, каждое заранее потраченное очко Духа — +1. Ведущий может добавить модификатор. Отсутствующий навык считается за 0.
    Во встречной проверке побеждает большая сумма, а ничья ничего не меняет. В остальных сложность нужно превысить, равенства мало:
    .title = Проверки
combat-rules-sheets =
    У персонажа восемь тотемов: Орёл, Волк, Черепаха, Ворон, Медведь, Паук, Койот и Сова. У людей они от 1 до 3, у мутантов и зверей — до 6. Навыки называются как угодно, а Атлетика есть у всех.
    Три значения вычисляются, если в листе не заданы свои:
    - **Инициатива**: Паук + Сова
    - **Дух**: Орёл + Ворон + 2. У НИП его нет.
    - **Жизнь в ячейке**: Медведь + Черепаха + 2
    У НИП игроки видят только итоги бросков и здоровье словами.
    .title = Значения в листе
combat-rules-defence =
    Атака — это бросок Койота с навыком оружия, и он должен превысить защиту.
    - **Пассивная защита** равна 10 + Паук + навык защиты, обычно лучший из Уклонения и Атлетики. Она ничего не стоит.
    - **Активная защита** заменяет её броском Паука с этим навыком и стоит реакции.
    - **Контратака** тоже стоит реакции и следует за атакой, если ты ещё в силах. Ответить на неё контратакой нельзя.
    Реакций за раунд столько, каков твой Паук. Каждое действие или реакция добавляет −2 к следующим в этом раунде.
    Твои **стойки** делают этот выбор за тебя, чтобы никто не ждал. Менять их можно когда угодно через **/{ command-combat } { command-combat-stance }**; там же можно попросить бота спрашивать тебя.
    .title = Защита и стойки
combat-rules-damage =
    Попадание наносит урон оружия за вычетом брони. Ты **поглощаешь** его, если 1d10 + Черепаха превышает весь урон по тебе за этот бой, считая этот удар и уже поглощённые. Иначе урон этого удара вычитается из жизни.
    Жизнь лежит в четырёх ячейках, которые пустеют по очереди.
    - Удар, опустошивший ячейку, **лишает сознания**, пока ведущий не приведёт тебя в чувство или не кончится бой.
    - Каждая пустая ячейка, кроме первой, отнимает кубик от всех бросков, кроме поглощения, а при простом броске даёт −2.
    - Когда пусты все четыре, ты **вне боя**, и твою судьбу решает ведущий.
    Кроме своего оружия, каждому доступно это:
    .title = Урон и здоровье
combat-rules-spirit =
    Потраченный Дух возвращается, когда ведущий объявляет отдых.
    - Каждое очко даёт +1 к броску, если объявить это заранее.
    - 1 очко спасает от потери сознания, но остаток раунда пропадает.
    - 2 очка и раунд концентрации заполняют ячейку здоровья, только у персонажей игроков. Рана или реакция всё срывает. Вне боя **/{ command-combat } { command-combat-concentrate }** действует сразу.
    Степень мутации задаёт ведущий. Стадии складываются, меняют тотемы и могут замедлять восстановление:
    .title = Дух и мутация
combat-rules-gm =
    Начни с **/{ command-combat } { command-combat-start }**. В каждом раунде кнопка **{ button-play }** ведёт тебя от одного НИП к другому, а **{ combat-button-squad }** отдаёт приказ всем сразу.
    {""}**{ combat-button-gm }** позволяет не ждать опоздавших, добавлять и убирать бойцов, менять любое значение и закончить бой. Игроки узнают о каждом решении, но не о значениях НИП.
    У каждой атаки и проверки есть номер. **{ combat-button-correct }**, на панели или в меню сообщения, сохраняет кубики и меняет модификатор, цель или урон либо аннулирует результат.
    .title = Как вести бой
