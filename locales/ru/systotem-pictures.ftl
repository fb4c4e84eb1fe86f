## Terms that messages use too

systotem-spirit = Дух
systotem-initiative = Инициатива
systotem-life = Жизнь
systotem-armour = Броня
systotem-passive-defence = Пассивная защита
systotem-mutation = Мутация
systotem-npc = НИП

systotem-health-unhurt = Без ран
systotem-health-grazed = Царапины
systotem-health-wounded = Лёгкое ранение
systotem-health-badly-wounded = Тяжёлое ранение
systotem-health-critical = На грани
systotem-health-down = Вне боя

systotem-state-fit = В строю
systotem-state-shaken = В шоке
systotem-state-knocked-out = Без сознания
systotem-state-down = { systotem-health-down }
systotem-state-concentrating = Концентрация
systotem-state-awaited = Ждём хода
systotem-state-to-come = Ход впереди
systotem-state-declared = Заявка сделана
systotem-state-holding = Выжидает
systotem-state-acted = Ход сделан

## Both pictures

systotem-picture-more = ещё { $count }
systotem-picture-conditions = Состояния
systotem-picture-alt-list = { $title }: { $items }.
systotem-picture-alt-share = { $label } { $left } из { $most }

## The sheet

systotem-picture-character = Персонаж
systotem-picture-player-character = Персонаж игрока
systotem-picture-speaker = Только голос
systotem-picture-stage = { systotem-mutation } { $stage }: { $name }
systotem-picture-totems = Тотемы
systotem-picture-was = было { $rating }
systotem-picture-dice-lost =
    { $count ->
        [one] −{ $count } кубик
       *[other] −{ $count } кубика
    }
systotem-picture-points-lost = −{ $count } к броскам
systotem-picture-skills = Навыки
systotem-picture-weapons = Оружие
systotem-picture-damage = урон { $damage }
systotem-picture-specialities = Специализации
systotem-picture-counters = Счётчики
systotem-picture-alt-sheet = Лист персонажа: { $name } ({ $tags }).

## The tracker

systotem-picture-fight = Бой
systotem-picture-round = Раунд { $round }
systotem-picture-over = Бой окончен
systotem-picture-gm-only = Только ведущему
systotem-picture-phase-declaring = Заявки
systotem-picture-phase-acting = Действия
systotem-picture-phase-paused = Ждём ведущего
systotem-picture-nobody = В этом бою никого нет
systotem-picture-fighter = Боец
systotem-picture-someone = Кто-то
systotem-picture-side-party = Отряд
systotem-picture-side-foes = Враги
systotem-picture-asked-declare = Ждём заявку
systotem-picture-asked-act = Ждём действия
systotem-picture-asked-last-call = Последний шанс
systotem-picture-asked-defend = Ждём защиты
systotem-picture-asked-resist = Устоять?
systotem-picture-old-initiative = Прошлая инициатива
systotem-picture-tie = Одновременно
systotem-picture-reactions = Реакции
systotem-picture-penalty = Штраф
systotem-picture-damage-total = Накопленный урон
systotem-picture-blow = Последний удар
systotem-picture-blow-missed = Промах
systotem-picture-blow-soaked = Без вреда
systotem-picture-blow-wounded = Рана
systotem-picture-alt-blow = { $attacker }, цель — { $target } ({ $outcome })
systotem-picture-alt-awaited = Ждём
systotem-picture-alt-order = По порядку
systotem-picture-alt-tie = одновременно с предыдущим
