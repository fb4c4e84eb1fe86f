## What cards do. A sentence is a subject in the singular, and what it does. `.portal` is for a portal card.

kiumbi-text-sentence = { $subject } { $does }
kiumbi-text-to-enemy = вражеский киумби
kiumbi-text-to-friend = один твой киумби
kiumbi-text-to-enemy-or-hero = вражеский киумби или герой
kiumbi-text-to-either-hero = любой из героев
kiumbi-text-to-portal = выбранный портал
kiumbi-text-to-self = он
    .portal = этот киумби
kiumbi-text-to-strongest-enemy = сильнейший вражеский киумби
    .portal = его сильнейший противник
kiumbi-text-to-every-enemy = каждый вражеский киумби
    .portal = каждый киумби другой стороны
kiumbi-text-to-every-friend = каждый твой киумби
    .portal = каждый киумби его стороны
kiumbi-text-to-own-hero = твой герой
    .portal = его герой
kiumbi-text-to-enemy-hero = вражеский герой
    .portal = другой герой
kiumbi-text-to-own-portals = каждый портал твоей половины
    .portal = каждый портал его половины

kiumbi-text-do-damage = получает { $amount } { $amount ->
        [one] урон
        [few] урона
       *[other] урона
    }
kiumbi-text-do-heal = восстанавливает { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    } после первого защитника
    .hero = восстанавливает { $amount } { $amount ->
            [one] жизнь
            [few] жизни
           *[other] жизней
        }
kiumbi-text-do-boost-attack = получает +{ $amount } к атаке на эту схватку
kiumbi-text-do-boost-life = получает +{ $amount } к жизни на эту схватку
kiumbi-text-do-weaken = получает −{ $amount } к атаке на эту схватку
kiumbi-text-do-sleep = спит { $amount } { $amount ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
kiumbi-text-do-imprison = не атакует и не защищает { $amount } { $amount ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
kiumbi-text-do-wake = просыпается
kiumbi-text-do-mana = получает { $amount } { $amount ->
        [one] ману
        [few] маны
       *[other] маны
    }
kiumbi-text-do-draw = берёт { $amount } { $amount ->
        [one] карту
        [few] карты
       *[other] карт
    }
kiumbi-text-do-reap = очищает кладбище: +{ $amount } к жизни за каждого павшего
kiumbi-text-do-reveal = раскрывается

kiumbi-text-when-summoned = при призыве { $effects }
kiumbi-text-when-attacks = при атаке { $effects }
kiumbi-text-when-kills = при убийстве в схватке { $effects }
kiumbi-text-when-dies = при гибели { $effects }
kiumbi-text-portal-aura = киумби на нём получает { $change }
kiumbi-text-portal-spell = в каждый ход стоящего на нём киумби { $effects }
kiumbi-text-portal-trap = когда на него встаёт киумби, { $effects }
kiumbi-text-portal-idle = ничего не делает
kiumbi-text-life = { $change } к жизни
kiumbi-text-attack = { $change } к атаке
kiumbi-text-plain = без особых свойств
kiumbi-text-artifact = в боевую колоду входит на { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    } больше
kiumbi-text-mana = { $cost } { $cost ->
        [one] мана
        [few] маны
       *[other] маны
    }

kiumbi-text-trait-awake = бодрый
    .does = появляется бодрствующим
kiumbi-text-trait-armoured = в броне
    .does = получает на 1 меньше от каждого удара
kiumbi-text-trait-venomous = ядовитый
    .does = убивает любого киумби, которого ранит в схватке
kiumbi-text-trait-draining = кровопийца
    .does = лечит твоего героя на урон, нанесённый вражескому
kiumbi-text-trait-warded = под оберегом
    .does = недосягаем для вражеских заклинаний

kiumbi-text-kind-kiumbi = Киумби
kiumbi-text-kind-spell = Заклинание
kiumbi-text-kind-portal-aura = Аура
kiumbi-text-kind-portal-spell = Чары
kiumbi-text-kind-portal-trap = Ловушка
kiumbi-text-neutral = Нейтральный портал
kiumbi-text-helpful = Полезный портал
kiumbi-text-harmful = Вредный портал

kiumbi-text-if-mass-attack = враг атакует тремя киумби или больше
kiumbi-text-if-enemy-summons = враг призывает киумби
kiumbi-text-if-enemy-casts = враг читает заклинание
kiumbi-text-if-hero-hurt = твой герой получает урон
kiumbi-text-if-friend-dies = твой киумби погибает
kiumbi-text-if-low-life = жизнь твоего героя падает до 5 или ниже

kiumbi-text-asleep = спит
kiumbi-text-lulled = спит { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
kiumbi-text-imprisoned = в плену { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
kiumbi-text-boosted = { $change } в схватке
kiumbi-text-healing = лечение на { $amount } в схватке

## The pictures

kiumbi-board-south = Юг
kiumbi-board-north = Север
kiumbi-board-opening = Начальные карты
kiumbi-board-round = Раунд { $round }
kiumbi-board-last-fight = Стрелки: схватка раунда { $round }
kiumbi-board-starts = Начинает { $name }
kiumbi-board-picking = Выбирает
kiumbi-board-ready = Готово
kiumbi-board-turn = Атакует
kiumbi-board-blocks = Защищается
kiumbi-board-winner = Победа
kiumbi-board-reason-life = Герой пал
kiumbi-board-reason-both-fell = Пали оба: больше жизни
kiumbi-board-reason-last-round = Раунды вышли: больше жизни
kiumbi-board-reason-tied = Жизни поровну
kiumbi-board-reason-resigned = Соперник сдался
kiumbi-board-reason-timed-out = По времени
kiumbi-board-hand = Рука
kiumbi-board-deck = Колода
kiumbi-board-graveyard = Павшие
kiumbi-board-portal-cards = Порталы
kiumbi-board-pendants = Подвесы
kiumbi-board-empty = пусто
kiumbi-board-more = ещё { $count }
kiumbi-board-key-life = жизнь
kiumbi-board-key-attack = атака
kiumbi-board-key-imprisoned = в плену
kiumbi-board-key-covered = карта портала
kiumbi-board-key-blocked = блок
kiumbi-board-key-died = погиб
kiumbi-board-key-power = есть способность
kiumbi-board-own-skill = При опыте { $experience }: { $name }
kiumbi-board-every-faction = все фракции
kiumbi-board-portal-card = Карта портала

## The same in words

kiumbi-board-alt-stage = Киумби. { $stage }.
kiumbi-board-alt-turn = Атакует { $name }.
kiumbi-board-alt-blocks = { $name } выбирает защитников.
kiumbi-board-alt-hero = { $name } ({ $faction }): жизнь { $life }, мана { $mana }.
kiumbi-board-alt-counts = { $name }: рука { $hand }, колода { $deck }, кладбище { $graveyard }, карты порталов { $portalCards }, подвесы { $pendants } (заряжено { $loaded }).
kiumbi-board-alt-field = Киумби (жизнь/атака): { $kiumbi }.
kiumbi-board-alt-unit = { $card } на { $slot }, { $state }
kiumbi-board-alt-no-kiumbi = Киумби нет.
kiumbi-board-alt-portals = Порталы на половине игрока { $name }: { $portals }.
kiumbi-board-alt-covered = карта игрока { $name }
kiumbi-board-alt-attacks = { $name } атакует: { $attacks }.
kiumbi-board-alt-last-fight = Атака игрока { $name } в раунде { $round }: { $attacks }.
kiumbi-board-alt-attack = портал { $slot }
kiumbi-board-alt-blocked = портал { $slot }, защита с { $blockers }
kiumbi-board-alt-struck = портал { $slot }, урон герою { $damage }
kiumbi-board-alt-fallen = Погибли: { $cards }.
kiumbi-board-alt-hand = Твоя рука: { $cards }.
kiumbi-board-alt-portal-cards = Твои карты порталов: { $cards }.
kiumbi-board-alt-pendant = Твой подвес ({ $card }): { $condition }.

## What is wrong with a pack's card

pack-problem-kiumbi-id = «{ $value }» не годится как id. Нужны строчные латинские слова через дефис, например «cave-worm».
pack-problem-kiumbi-reserved = Id «{ $value }» занят самой игрой. Выбери другой.
pack-problem-kiumbi-long-name = Наибольшая длина имени: { $most }.
pack-problem-kiumbi-target = Для «{ $verb }» годятся такие цели: { $targets }.
pack-problem-kiumbi-no-amount = Для «{ $verb }» поле amount не нужно.
pack-problem-kiumbi-amount = Для «{ $verb }» нужно поле amount от 1 до { $most }.
pack-problem-kiumbi-spell-target = У заклинания нет «self», а выбранная цель у всех его эффектов одна.
pack-problem-kiumbi-chosen-target = Цель выбирают только для заклинания. Здесь годятся: { $targets }.
pack-problem-kiumbi-dead-self = Погибший киумби уже не может быть целью «self».
pack-problem-kiumbi-empty-skill = Навык даёт хотя бы одно из: life, attack, traits, power.
pack-problem-kiumbi-empty-aura = Аура меняет life, attack или и то и другое.
pack-problem-kiumbi-colour = Цвет пишется в кавычках, например «#4f9d55».
