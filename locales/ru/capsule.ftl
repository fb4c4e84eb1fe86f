capsule-title = Капсульные монстры

## Commands

command-capsule = капсулы
    .about = Капсульные монстры: по четыре монстра на клетчатом поле
command-capsule-start = начать
    .about = Вызвать кого-нибудь на партию в «Капсульных монстров»
command-capsule-summon = призвать
    .about = Выпустить монстра из капсулы
command-capsule-move = идти
    .about = Передвинуть монстра или свой Символ
command-capsule-attack = атаковать
    .about = Атаковать монстром
command-capsule-ability = умение
    .about = Применить умение монстра
command-capsule-end = закончить
    .about = Закончить свой ход

option-capsule-map = карта
    .about = Где сражаться. По умолчанию карта случайная
option-capsule-attacks = атаки
    .about = Сколько раз монстр может атаковать за ход. По умолчанию один
option-capsule-turns = ходы
    .about = Предел ходов, считая ходы обоих игроков. По умолчанию 40
option-capsule-piece = фигура
    .about = Твоя фигура: её клетка, например c2, или название
option-capsule-to = куда
    .about = Клетка, на которую идти, например c4
option-capsule-target = цель
    .about = Цель: её клетка, например c4, или название

capsule-random-map = Случайная карта
capsule-no-such-map = Карты «{ $typed }» здесь нет. Попробуй одну из этих: { $maps }.
capsule-map-gone = Этой карты больше нет в наборах кампании. Начни другую партию командой **/{ command-capsule } { command-capsule-start }**.
capsule-attacks-once = Одна атака на монстра за ход
capsule-attacks-paid = Атаки, пока хватает ОД
capsule-turn-limit =
    не больше { $turns } { $turns ->
        [one] хода
       *[other] ходов
    }

## The position

capsule-call-set-up = { $players }, пора тайно выбрать команду: кнопка **{ button-play }**.
capsule-call-turn = { $players }, твой ход.
capsule-progress = ход { $turn } из { $limit }
capsule-progress-set-up = расстановка

capsule-result-symbol = Символ уничтожен
capsule-result-monsters = все четыре монстра уничтожены
capsule-result-both-lost = обе стороны пали одновременно
capsule-result-more-monsters = ходы кончились, решило число монстров
capsule-result-more-damage = ходы кончились, решил нанесённый урон
capsule-result-tied = ходы кончились при полном равенстве

## Monsters

capsule-level = уровень { $level }
capsule-pattern-straight =
    { $reach ->
        [1] на 1 клетку по ряду или столбцу
       *[other] до { $reach } клеток по ряду или столбцу
    }
capsule-pattern-diagonal =
    { $reach ->
        [1] на 1 клетку по диагонали
       *[other] до { $reach } клеток по диагонали
    }
capsule-pattern-any =
    { $reach ->
        [1] на 1 клетку в любую сторону
       *[other] до { $reach } клеток в любую сторону
    }
capsule-range-self = только на себя
capsule-patterns-short = ходит { $move } · бьёт { $attack }
capsule-pattern-key = «+» — по ряду или столбцу, «x» — по диагонали, «::» — и так и так, не дальше указанного числа клеток.
capsule-card-move = Ходит { $pattern } ({ $cost } ОД)
capsule-card-attack = Бьёт { $pattern } ({ $cost } ОД)
capsule-card-ability = { $name }: { $does }. Дальность: { $range } ({ $cost } ОД)

capsule-effect-heal = Лечение
    .does = возвращает { $amount } ОЗ
    .rule = Монстр или союзник восстанавливает ОЗ, но не выше начальных.
capsule-effect-shield = Щит
    .does = +{ $amount } ЗАЩ до твоего следующего хода
    .rule = У монстра или союзника больше ЗАЩ до твоего следующего хода.
capsule-effect-boost = Усиление
    .does = +{ $amount } АТК на этот ход
    .rule = У монстра или союзника больше АТК на этот ход.
capsule-effect-push = Толчок
    .does =
        отталкивает врага на { $amount } { $amount ->
            [one] клетку
            [few] клетки
           *[other] клеток
        }
    .rule = Враг отлетает от монстра по прямой, пока его что-нибудь не остановит.
capsule-effect-pull = Рывок
    .does =
        притягивает врага на { $amount } { $amount ->
            [one] клетку
            [few] клетки
           *[other] клеток
        }
    .rule = Враг притягивается к монстру по прямой, пока его что-нибудь не остановит.
capsule-effect-blast = Взрыв
    .does = урон { $amount } в обход ЗАЩ
    .rule = Враг получает урон, какой бы ни была его ЗАЩ.
capsule-effect-drain = Иссушение
    .does = крадёт { $amount } ОЗ в обход ЗАЩ
    .rule = Враг получает урон, какой бы ни была его ЗАЩ, а монстр на столько же лечится.

## The panel

capsule-set-up-intro =
    {""}**Тайно выбери четырёх монстров.** Сначала они спрятаны в капсулах рядом с твоим Символом. Чтобы победить, уничтожь чужой Символ или всех четырёх вражеских монстров.
    Играешь впервые? Кнопка **{ capsule-button-suggested }** выберет и расставит их за тебя.
capsule-set-up-choosing =
    {""}**Выбери { $count ->
        [one] ещё одного монстра
       *[other] { $count } монстров
    }.** Осталось уровней: { $levels }. Чем выше уровень, тем монстр сильнее и тем дороже его призыв.
capsule-set-up-complete = **Команда собрана.** Если хочешь, переставь фигуры, а потом нажми **{ capsule-button-ready }**.
capsule-set-up-waiting = **Твоя команда расставлена.** Партия начнётся, когда { $player } расставит свою.
capsule-button-suggested = Готовая команда
capsule-button-own-team = Собрать свою
capsule-button-ready = Готово
capsule-menu-add = Добавить монстра…
capsule-menu-place = Переставить фигуру…
capsule-menu-square = { $piece }: поставить на…
capsule-menu-remove = Убрать монстра…

capsule-your-turn = **Твой ход, у тебя { $ap } ОД.** { $advice }
capsule-their-turn = **Сейчас ходит** { $player }. Когда будет твой ход, придёт уведомление.
capsule-advice-choose-piece = Выбери фигуру. Непотраченные ОД сохраняются.
capsule-advice-nothing-left = Твои фигуры больше ничего не могут: закончи ход.
capsule-advice-give-order = Отдай этой фигуре приказ.
capsule-advice-other-piece = Этой фигуре сейчас нечего приказать. Выбери другую или закончи ход.
capsule-advice-save-up = На призыв этого монстра не хватает. Каждый ход прибавляется 50.
capsule-can-summon = Призыв: { $costs }
    .each = { $at } { $cost } ОД
capsule-can-attack = ⚔️ атаковать { $targets }
capsule-doomed = ⚠️ Если закончить ход сейчас, { $piece } погибнет ({ $cause }).
capsule-fatal-at-once = ⚠️ На { $to } { $piece } сразу погибнет ({ $cause }). Всё равно идти?
capsule-fatal-end-of-turn = ⚠️ На { $to } { $piece } погибнет в конце этого хода ({ $cause }). Всё равно идти?
capsule-button-summon = Призвать ({ $cost } ОД)
capsule-button-move-anyway = Всё равно идти
capsule-menu-move = Идти на…
capsule-menu-attack = Атаковать…
capsule-menu-ability = { $ability }…
capsule-menu-inspect = Осмотреть врага…

capsule-who-summon = Какого монстра призвать?
    .nobody = Сейчас призвать некого.
capsule-who-move = Какая фигура идёт?
    .nobody = Ни одна твоя фигура сейчас не может так пойти.
capsule-who-attack = Какой монстр атакует?
    .nobody = Ни один твой монстр сейчас не может так атаковать.
capsule-who-ability = Какой монстр применяет умение?
    .nobody = Ни один твой монстр сейчас не может так применить умение.

capsule-outlook-swap = Поменять местами: { $piece }
capsule-outlook-fatal = ☠️ Гибель: { $cause }
capsule-outlook-in-range = ⚔️ под ударом { $squares }
capsule-outlook-carried = окажется на { $square }
capsule-outlook-unknown = Раскроет монстра внутри и ударит его
capsule-outlook-damage =
    { $hp ->
        [0] Урон { $damage }: цель уничтожена
       *[other] Урон { $damage }, останется { $hp } ОЗ
    }
capsule-outlook-doll = Урон { $damage } случайному вражескому монстру
capsule-outlook-button = Переключит высокое напряжение
capsule-outlook-electric-machine = Твой монстр получит { $amount } ОЗ

## What happened

capsule-told-ready = { $player }: команда расставлена.
capsule-told-coin-tossed = { $player } выигрывает жребий и начинает.
capsule-told-turn-ended = { $player } заканчивает ход.
capsule-told-summoned = { $piece } выходит из капсулы на { $at }.
capsule-told-moved = { $piece } идёт { $at } → { $to }.
capsule-told-attacked = { $piece } атакует { $to }, цель — { $target }.
capsule-told-attacked-doll = { $piece } атакует куклу вуду на { $to }.
capsule-told-attacked-button = { $piece } бьёт по кнопке на { $to }.
capsule-told-attacked-electric-machine = { $piece } бьёт по генератору на { $to }.
capsule-told-ability = { $piece } применяет «{ $ability }» на { $to }, цель — { $target }.
capsule-told-ability-on-self = { $piece } применяет «{ $ability }».
capsule-told-shown = В капсуле на { $at } — { $piece }!
capsule-told-loss =
    { $amount ->
        [0] Без урона.
       *[other] { $hp ->
            [0] −{ $amount } ОЗ.
           *[other] −{ $amount } ОЗ, осталось { $hp }.
        }
    }
capsule-told-cursed = Жертва проклятия — { $piece } ({ $at }). { $loss }
capsule-told-hurt-by-ground = { $terrain }: { $piece } получает урон на { $at }. { $loss }
capsule-told-healed = +{ $amount } ОЗ, теперь { $hp }.
capsule-told-drained = { $piece } восстанавливает { $amount } ОЗ.
capsule-told-boosted = +{ $amount } АТК на этот ход.
capsule-told-shielded = +{ $amount } ЗАЩ до своего следующего хода.
capsule-told-push = Цель отброшена на { $to }.
capsule-told-pull = Цель притянута на { $to }.
capsule-told-slide = { $piece } скользит по льду { $at } → { $to }.
capsule-told-teleport = { $piece } проходит через магический круг { $at } → { $to }.
capsule-told-destroyed = 💥 Фигура уничтожена!
capsule-told-whirlpool = 💥 { $piece } тонет в водовороте на { $at }!
capsule-told-precipice = 💥 И падает в пропасть!
capsule-told-voltage-on = Высокое напряжение включено.
capsule-told-voltage-off = Высокое напряжение выключено.
capsule-told-doll-unharmed = Удар слишком слаб, чтобы кому-то навредить.

## The board in words

capsule-words-ready = команда расставлена, зона от { $first } до { $last }
capsule-words-not-ready = расставляет команду, зона от { $first } до { $last }
capsule-words-unsummoned = в капсуле
capsule-words-fallen = Потери: { $monsters }
capsule-words-previous-turn = **Прошлый ход:** { $steps }
capsule-words-current-turn = **Этот ход:** { $steps }
capsule-words-summon = призыв на { $at }
capsule-words-death = фигура уничтожена на { $at }
capsule-words-move = с { $from } на { $to }
capsule-words-attack = { $from } атакует { $to }
capsule-words-ability = { $from } применяет умение на { $to }
capsule-words-map = **{ $map }**, поле { $width } на { $height }, клетка a1 слева внизу
capsule-words-terrain = { $terrain } ({ $effect }): { $squares }
capsule-words-elsewhere = все остальные клетки
capsule-words-bitten = Чудища пустыни бьют по клеткам: { $squares }

## Refusals

capsule-typed-unknown = «{ $typed }» — не клетка и не подходящая фигура. Напиши клетку в виде c4 или выбери подсказку.
capsule-typed-ambiguous = Под «{ $typed }» подходят { $pieces }. Лучше укажи клетку.
capsule-refused-not-a-player = { refused-not-a-player }
capsule-refused-match-over = { refused-match-over }
capsule-refused-still-setting-up = Партия ещё не началась: сначала нужно расставить обе команды.
capsule-refused-already-deployed = Твоя команда уже расставлена.
capsule-refused-not-your-turn = Сейчас не твой ход: играет **{ $active }**. Когда будет твой, придёт уведомление.
capsule-refused-off-board = Клетки { $square } на этой карте нет. Клетки идут от a1 до { $last }.
capsule-refused-team-size = Монстров в команде должно быть { $size }, а у тебя { $count }.
capsule-refused-unknown-monster = В этой партии нет монстра «{ $monster }». Выбери монстра из меню.
capsule-refused-duplicate-monster = { $monster } встречается в команде дважды. Выбери четырёх разных монстров.
capsule-refused-too-many-levels = Сумма уровней твоей команды — { $levels }, а предел — { $most }. Замени монстра на младшего.
capsule-refused-outside-summoning-area = { $square } вне твоей зоны: она идёт от { $first } до { $last }.
capsule-refused-square-shared = На { $square } две твои фигуры. Переставь одну.
capsule-refused-no-piece = На { $square } нет фигуры. Выбери одну из своих.
capsule-refused-not-yours = На { $square } фигура соперника. Выбери одну из своих.
capsule-refused-symbol-only-moves = На { $square } твой Символ, он умеет только ходить. Выбери монстра.
capsule-refused-not-summoned = Монстр на { $square } ещё в капсуле. Сначала призови его за { $cost } ОД.
capsule-refused-already-summoned = Монстр на { $square } уже призван. Он может ходить и атаковать.
capsule-refused-already-moved = Фигура на { $square } уже ходила. Снова она сможет пойти в твой следующий ход.
capsule-refused-already-attacked = Монстр на { $square } уже атаковал. Снова он сможет в твой следующий ход.
capsule-refused-already-used-ability = Монстр на { $square } уже применял умение. Снова он сможет в твой следующий ход.
capsule-refused-no-ability = У монстра «{ $monster }» нет умения. Он может ходить и атаковать.
capsule-refused-cannot-pay = Это стоит { $cost } ОД, а у тебя { $ap }. Сделай что-нибудь подешевле или закончи ход: каждый ход прибавляется 50.
capsule-refused-out-of-pattern = С { $from } до { $to } не достать. Дальность: { $pattern }, без поворотов.
capsule-refused-blocked-by-terrain = Путь перекрыт на { $square } ({ $terrain }). Выбери другую клетку.
capsule-refused-blocked-by-piece = Мешает фигура на { $square }. Выбери другую клетку.
capsule-refused-no-target = На { $square } не во что целиться ({ $terrain }). Выбери другую цель.
capsule-refused-own-side = На { $square } твоя собственная фигура. Целься во врага.
capsule-refused-thunder-only = Генератор на { $square } может атаковать только монстр типа Гром.
capsule-refused-self-only = Это умение действует только на самого монстра. Целься в { $square }.
capsule-refused-friends-only = «{ $effect }» — для своих фигур, а на { $square } враг.
capsule-refused-target-not-summoned = Монстр на { $square } ещё в капсуле. Сначала призови его.
capsule-refused-unhurt = У фигуры на { $square } все ОЗ. Выбери раненую.
capsule-refused-nothing-to-boost = На { $square } твой Символ, он не атакует. Усиль монстра.
capsule-refused-no-room = «{ $effect }» ничего не даст: фигуре на { $square } некуда сдвинуться.

## /rules

capsule-rules-basics =
    У каждого игрока четыре монстра, спрятанных в капсулах, и один **Символ**. Чтобы победить, уничтожь чужой Символ или всех четырёх вражеских монстров.
    В свой ход ты получаешь 50 очков действия (**ОД**) и тратишь их на призыв, передвижение, атаки и умения. Атака отнимает у цели столько **ОЗ**, на сколько **АТК** атакующего больше её **ЗАЩ**.
    Если ходы кончились (обычно их 40, по 20 на каждого), побеждает сторона, у которой больше монстров, а затем та, что нанесла больше урона.
    .title = Основы
capsule-rules-set-up =
    Оба игрока расставляют фигуры тайно. Выбери четырёх разных монстров с суммой уровней не больше 18 и поставь их вместе с Символом на два своих крайних ряда. Кто начинает, решает монетка.
    Что в твоих закрытых капсулах, знаешь только ты. Капсула занимает клетку и больше ничего не делает. Если по ней ударить, монстр раскрывается и получает урон, но его всё равно нужно призвать.
    У Символа 3000 ОЗ и нет ЗАЩ. Призывать его не нужно, он ходит на одну клетку за 10 ОД и не атакует.
    .title = Расстановка и капсулы
capsule-rules-turn =
    Ты начинаешь с 50 ОД и получаешь ещё 50 в каждый свой ход, включая первый. Непотраченное сохраняется.
    Призыв стоит 10 ОД за уровень. За ход каждая фигура может один раз пойти, а каждый монстр — один раз атаковать и один раз применить умение, в любом порядке, даже сразу после призыва. Цель не бьёт в ответ.
    В конце хода действует местность, по порядку: лёд, магические круги, водовороты, магма и высокое напряжение, чудища пустыни.
    .title = Ход
capsule-rules-patterns =
    У каждого монстра одна схема для передвижения и одна для атаки. Число — это дальность.
    - **+ 2** — до двух клеток по ряду или столбцу.
    - **x 2** — до двух клеток по диагонали.
    - **:: 2** — и так и так.
    Ходят и бьют по прямой, никогда не через препятствие или фигуру. Диагональ может пройти между двумя препятствиями. Передвижение стоит одинаково на любое расстояние.
    .title = Передвижение и атака
capsule-rules-abilities = У некоторых монстров есть умение: оно стоит ОД и применяется раз за ход. Выбери монстра в своей панели, чтобы увидеть его числа.
    .title = Умения
capsule-rules-terrain = Бонус действует, пока монстр стоит на этой клетке. Местность твоей карты указана в легенде картинки.
    .title = Местность
capsule-rules-maps = Партия идёт на случайной карте, если при запуске не выбрать другую.
    .title = Карты
capsule-rules-monsters = { capsule-pattern-key }
    .title = Монстры
