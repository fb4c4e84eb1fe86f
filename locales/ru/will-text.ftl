# What cards say, put together from their data by renderers/will/wording.

will-type-resonator = Резонатор
will-type-chant = Заклятие
will-type-addition = Дополнение
will-type-regalia = Регалия
will-type-stone = Магический камень
will-type-ruler = Правитель
will-type-j-ruler = J-Правитель

will-attribute-light = свет
    .adjective = света
will-attribute-fire = огонь
    .adjective = огня
will-attribute-water = вода
    .adjective = воды
will-attribute-wind = ветер
    .adjective = ветра
will-attribute-darkness = тьма
    .adjective = тьмы
will-attribute-moon = луна
will-attribute-time = время
will-attribute-void = без стихии

will-race-angel = Ангел
will-race-beast = Зверь
will-race-bird = Птица
will-race-dragon = Дракон
will-race-elf = Эльф
will-race-goblin = Гоблин
will-race-human = Человек
will-race-merfolk = Русалка
will-race-spirit = Дух
will-race-undead = Нежить
will-race-vampire = Вампир

will-keyword-flying = Полёт
    .rule = Блокировать это существо может только существо с Полётом.
will-keyword-swiftness = Стремительность
    .rule = Может атаковать и уходить на отдых ради способностей в тот же ход, когда выходит на поле.
will-keyword-first-strike = Первый удар
    .rule = Атакуя, бьёт первым. Уничтоженный противник не бьёт в ответ.
will-keyword-precision = Точность
    .rule = Может атаковать существ, которые не отдыхают.
will-keyword-pierce = Пробой
    .rule = Если его блокируют, урон сверх DEF блокирующего достаётся цели.
will-keyword-explode = Взрыв
    .rule = Когда наносит боевой урон резонатору, уничтожаются оба.
will-keyword-drain = Вампиризм
    .rule = Ты получаешь столько жизни, сколько урона наносит эта карта.
will-keyword-barrier = Барьер
    .rule = Не может быть целью карт и способностей соперника.
will-keyword-imperishable = Нетленность
    .rule = Если этот J-Правитель уничтожен, его Правитель может снова свершить Суд.
will-keyword-quickcast = Мгновенность
    .rule = Можно играть всякий раз, когда тебя спрашивают, даже в ответ на другую карту.
will-keyword-remnant = Отголосок
    .rule = Можно сыграть со своего кладбища. После этого карта удаляется из игры.
will-keyword-eternal = Вечность
    .rule = Эту карту нельзя уничтожить.
will-keyword-bane = Погибель
    .rule = Существо, получившее от этой карты урон, уничтожается.
will-keyword-cannot-attack = Не может атаковать
will-keyword-cannot-block = Не может блокировать
will-keyword-cannot-be-blocked = Нельзя блокировать
will-keyword-cannot-be-attacked = Нельзя атаковать
will-keyword-cannot-be-targeted = Нельзя выбрать целью
will-keyword-cannot-be-cancelled = Нельзя прервать
will-keyword-does-not-recover = Не восстанавливается
will-keyword-enters-rested = Выходит отдыхающей

## Phrases. The forms are the nominative (subject), accusative (object), dative (to) and genitive (of). A count stands
## in brackets, where it governs no case.

will-noun-resonator = { $number ->
        [many] { $form ->
            [object] резонаторов
            [to] резонаторам
            [of] резонаторов
           *[subject] резонаторы
        }
       *[one] { $form ->
            [object] резонатора
            [to] резонатору
            [of] резонатора
           *[subject] резонатор
        }
    }
    .gender = animate
will-noun-chant = { $number ->
        [many] { $form ->
            [object] заклятия
            [to] заклятиям
            [of] заклятий
           *[subject] заклятия
        }
       *[one] { $form ->
            [object] заклятие
            [to] заклятию
            [of] заклятия
           *[subject] заклятие
        }
    }
    .gender = n
will-noun-addition = { $number ->
        [many] { $form ->
            [object] дополнения
            [to] дополнениям
            [of] дополнений
           *[subject] дополнения
        }
       *[one] { $form ->
            [object] дополнение
            [to] дополнению
            [of] дополнения
           *[subject] дополнение
        }
    }
    .gender = n
will-noun-regalia = { $number ->
        [many] { $form ->
            [object] регалии
            [to] регалиям
            [of] регалий
           *[subject] регалии
        }
       *[one] { $form ->
            [object] регалию
            [to] регалии
            [of] регалии
           *[subject] регалия
        }
    }
    .gender = f
will-noun-stone = { $number ->
        [many] { $form ->
            [object] камни
            [to] камням
            [of] камней
           *[subject] камни
        }
       *[one] { $form ->
            [object] камень
            [to] камню
            [of] камня
           *[subject] камень
        }
    }
    .gender = m
will-noun-ruler = { $number ->
        [many] { $form ->
            [object] Правителей
            [to] Правителям
            [of] Правителей
           *[subject] Правители
        }
       *[one] { $form ->
            [object] Правителя
            [to] Правителю
            [of] Правителя
           *[subject] Правитель
        }
    }
    .gender = animate
will-noun-unit = { $number ->
        [many] { $form ->
            [object] существ
            [to] существам
            [of] существ
           *[subject] существа
        }
       *[one] { $form ->
            [object] существо
            [to] существу
            [of] существа
           *[subject] существо
        }
    }
    .gender = n
will-noun-card = { $number ->
        [many] { $form ->
            [object] карты
            [to] картам
            [of] карт
           *[subject] карты
        }
       *[one] { $form ->
            [object] карту
            [to] карте
            [of] карты
           *[subject] карта
        }
    }
    .gender = f
will-noun-spell = { $number ->
        [many] { $form ->
            [object] заклинания
            [to] заклинаниям
            [of] заклинаний
           *[subject] заклинания
        }
       *[one] { $form ->
            [object] заклинание
            [to] заклинанию
            [of] заклинания
           *[subject] заклинание
        }
    }
    .gender = n
will-noun-ability = { $number ->
        [many] { $form ->
            [object] способности
            [to] способностям
            [of] способностей
           *[subject] способности
        }
       *[one] { $form ->
            [object] способность
            [to] способности
            [of] способности
           *[subject] способность
        }
    }
    .gender = f
will-noun-j-ruler = { $number ->
        [many] { $form ->
            [object] J-Правителей
            [to] J-Правителям
            [of] J-Правителей
           *[subject] J-Правители
        }
       *[one] { $form ->
            [object] J-Правителя
            [to] J-Правителю
            [of] J-Правителя
           *[subject] J-Правитель
        }
    }
    .gender = animate

will-text-described = { $noun } { $adjective }
will-text-of-race = расы «{ $race }»
will-text-one =
    .one = { $noun }
    .any = { $noun }
    .each = { $gender ->
        [f] { $form ->
            [object] каждую
            [to] каждой
            [of] каждой
           *[subject] каждая
        }
        [n] { $form ->
            [object] каждое
            [to] каждому
            [of] каждого
           *[subject] каждое
        }
        [animate] { $form ->
            [object] каждого
            [to] каждому
            [of] каждого
           *[subject] каждый
        }
       *[m] { $form ->
            [object] каждый
            [to] каждому
            [of] каждого
           *[subject] каждый
        }
    } { $noun }
    .target = { $gender ->
        [f] { $form ->
            [object] целевую
            [to] целевой
            [of] целевой
           *[subject] целевая
        }
        [n] { $form ->
            [object] целевое
            [to] целевому
            [of] целевого
           *[subject] целевое
        }
        [animate] { $form ->
            [object] целевого
            [to] целевому
            [of] целевого
           *[subject] целевой
        }
       *[m] { $form ->
            [object] целевой
            [to] целевому
            [of] целевого
           *[subject] целевой
        }
    } { $noun }
will-text-many =
    .bare = { $noun }
    .some = { $noun } ({ $count })
    .target = { $form ->
        [object] { $gender ->
            [animate] целевых
           *[other] целевые
        }
        [to] целевым
        [of] целевых
       *[subject] целевые
    } { $noun } ({ $count })
will-text-up-to = до { $count }
will-text-or-none = по желанию
will-text-either = { $one } или { $other }
will-text-quoted = «{ $text }»
will-text-but-this = (кроме этой карты)
will-text-at-least = не меньше { $least }
will-text-at-most = не больше { $most }
will-text-state =
    .rested = на отдыхе
    .recovered = не на отдыхе
    .attacking = в атаке
    .blocking = в блоке
    .battling = в атаке или в блоке
    .damaged = с уроном
    .new = с первым ходом на поле
will-text-controlled =
    .you = под твоим контролем
    .opponent = под контролем соперника
will-text-in =
    .hand = { $whose ->
        [you] в твоей руке
        [opponent] в руке соперника
       *[any] в руке
    }
    .graveyard = { $whose ->
        [you] с твоего кладбища
        [opponent] с кладбища соперника
       *[any] с любого кладбища
    }
    .removed = { $whose ->
        [you] среди твоих удалённых карт
        [opponent] среди удалённых карт соперника
       *[any] среди удалённых карт
    }
will-text-figure =
    .cost = стоимость
    .atk = ATK
    .def = DEF
will-text-activated = активируемая
will-text-triggered = срабатывающая
will-text-named = с названием { $name }
will-text-name-has = с «{ $name }» в названии
will-text-with = со свойством «{ $what }»
will-text-without = без свойства «{ $what }»
will-text-with-counter = с жетонами { $counter }
will-text-not = не { $what }
will-text-is-token = фишка
will-text-is-special = особый

will-text-card =
    .self = { $form ->
        [object] эту карту
        [to] этой карте
        [of] этой карты
       *[subject] эта карта
    }
    .host = { $form ->
        [object] носителя
        [to] носителю
        [of] носителя
       *[subject] носитель
    }
    .it = { $form ->
        [object] ту же карту
        [to] той же карте
        [of] той же карты
       *[subject] та же карта
    }
    .that-card = { $form ->
        [object] ту карту
        [to] той карте
        [of] той карты
       *[subject] та карта
    }
    .other-card = { $form ->
        [object] другую карту
        [to] другой карте
        [of] другой карты
       *[subject] другая карта
    }
    .ruler = { $form ->
        [object] твоего Правителя
        [to] твоему Правителю
        [of] твоего Правителя
       *[subject] твой Правитель
    }
will-text-player =
    .you = { $form ->
        [object] себя
        [to] себе
        [of] тебя
       *[subject] ты
    }
    .opponent = { $form ->
        [object] соперника
        [to] сопернику
        [of] соперника
       *[subject] соперник
    }
    .each-player = { $form ->
        [object] каждого игрока
        [to] каждому игроку
        [of] каждого игрока
       *[subject] каждый игрок
    }
    .that-player = { $form ->
        [object] того игрока
        [to] тому игроку
        [of] того игрока
       *[subject] тот игрок
    }
    .its-controller = { $form ->
        [object] хозяина той карты
        [to] хозяину той карты
        [of] хозяина той карты
       *[subject] хозяин той карты
    }
    .target-player = { $form ->
        [object] целевого игрока
        [to] целевому игроку
        [of] целевого игрока
       *[subject] целевой игрок
    }
    .target-opponent = { $form ->
        [object] целевого соперника
        [to] целевому сопернику
        [of] целевого соперника
       *[subject] целевой соперник
    }
will-text-deck = { $who ->
        [you] { $form ->
            [of] своей колоды
           *[other] свою колоду
        }
       *[other] { $form ->
            [of] колоды
           *[other] колоду
        } { $player }
    }
will-text-stones = { $who ->
        [you] { $form ->
            [of] своей колоды
           *[other] свою колоду
        } камней
       *[other] { $form ->
            [of] колоды
           *[other] колоду
        } камней { $player }
    }
will-text-top = { $count ->
        [1] верхнюю карту { $deck }
        [one] { $count } верхнюю карту { $deck }
        [few] { $count } верхние карты { $deck }
       *[other] { $count } верхних карт { $deck }
    }
will-text-at-random = { $cards } наугад
will-text-you-choose = { $cards } по твоему выбору, показав руку
will-text-chosen-by = { $cards } (выбирает { $player })
will-text-chosen-among-own = { $cards } ({ $player } выбирает из своих)
will-text-counters = { $count ->
        [one] { $count } жетон
        [few] { $count } жетона
       *[other] { $count } жетонов
    } { $counter }

## Amounts and conditions

will-text-where = ({ $letter } — это { $meaning }.)
will-text-per =
    .x = X
    .played = число карт, сыгранных в этот ход { $who ->
        [you] тобой
       *[other] соперником
    }
    .that-much = та же величина
    .it = число этих карт
    .card = число { $cards }
    .atk = ATK { $card }
    .def = DEF { $card }
    .cost = полная стоимость { $card }
    .counter = число жетонов { $counter } у { $card }
    .life = { $who ->
        [you] твоя жизнь
       *[other] жизнь соперника
    }
will-text-there-is = есть { $card }
will-text-comes-to = { $amount } — { $range }
will-text-fits = { $card } — это { $kind }
will-text-turn-of =
    .you = идёт твой ход
    .opponent = идёт ход соперника
will-text-is-not-so = неверно, что { $condition }
will-text-awakened = эта карта пробуждена
will-text-done = это сделано

## Costs and changes

will-text-pay =
    .life = заплати { $life } жизни
    .banish = изгони { $cards }
    .discard = сбрось { $cards }
    .remove = удали из игры { $cards }
    .return = верни в руку { $cards }
    .rest = отправь отдыхать { $cards }
    .counters = сними { $counters } с { $card }
will-text-the-race = раса «{ $race }»
will-text-the-attribute = стихия «{ $attribute }»
will-text-loses = потеря свойства «{ $keyword }»
will-text-loses-all = потеря всех способностей
will-text-barrier-from = Барьер против { $cards }
will-text-harm =
    .any = урон
    .battle = боевой урон
    .other = небоевой урон
will-text-harm-from = { $kind } от { $cards }
will-text-prevent =
    .taken = Не получает { $harm }
    .dealt = Не наносит { $harm }
    .both = Не наносит и не получает { $harm }
will-text-until =
    .battle = на этот бой
    .turn = до конца хода
    .your-next-turn = до твоего следующего хода

## Effects

will-text-do =
    .damage = { $by ->
        [self] Нанеси { $amount } урона { $to }.
       *[other] { $source } наносит { $amount } урона { $to }.
    }
    .fight = { $card } и { $other } наносят друг другу урон, равный своей ATK.
    .shield = Предотврати следующие { $amount } урона { $to } в этот ход.
    .modify = Дай { $to }{ $until }: { $change }.
    .aim = Выбери { $card }.
    .destroy = Уничтожь { $card }.
    .banish = Изгони { $card }.
    .rest = Отправь отдыхать { $card }.
    .recover = Восстанови { $card }.
    .freeze = Заморозь { $card }: следующее восстановление пропускается.
    .heal = Исцели { $card } от всего урона.
    .cancel = Прерви { $card }.
    .reveal = Покажи { $card }.
    .move = { $to ->
        [hand] Верни { $card } в руку владельца.
        [removed] Удали из игры { $card }.
       *[other] Положи { $card } { $place }.
    }
    .control = Возьми под свой контроль { $card }{ $until }.
    .add-counters = Положи { $counters } на { $card }.
    .remove-counters = Сними { $counters } с { $card }.
    .token = { $who ->
        [you] Создай
       *[other] { $player } создаёт
    } { $count ->
        [one] { $count } фишку
        [few] { $count } фишки
       *[other] { $count } фишек
    }: { $token }.
    .draw = { $who ->
        [you] Возьми
       *[other] { $player } берёт
    } { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    }.
    .discard = { $who ->
        [you] Сбрось
       *[other] { $player } сбрасывает
    } { $cards }.
    .gain-life = { $who ->
        [you] Получи
       *[other] { $player } получает
    } { $amount } жизни.
    .lose-life = { $who ->
        [you] Потеряй
       *[other] { $player } теряет
    } { $amount } жизни.
    .produce = Получи { $will }.
    .search = Возьми из { $deck } { $cards }, положи найденное { $place } и перемешай колоду.
    .look = { $reveal ->
        [yes] Покажи
       *[no] Посмотри
    } { $cards }. { $rest }
    .shuffle = Перемешай { $deck }.
    .reveal-hand = { $who ->
        [you] Покажи свою руку.
       *[other] { $player } показывает свою руку.
    }
    .manual = Выполни текст вручную.
will-text-place =
    .hand = в руку владельца
    .own-hand = в свою руку
    .field = на поле
    .graveyard = на кладбище
    .removed = за пределы игры
    .top = на верх колоды
    .bottom = под колоду
    .bottom-random = под колоду в случайном порядке
    .shuffle = в колоду, перемешав её
    .rested = на отдых
    .owners = под контроль владельца
    .revealed = { $place } в открытую
will-text-take = Оттуда положи { $cards } { $place }, а остальное — { $others }.
will-text-put-back = Затем положи увиденное { $others } в любом порядке.
will-text-then = { $first }, затем { $next }
will-text-if = Если { $condition }, { $effects }
will-text-otherwise = Иначе { $effects }
will-text-may = { $who ->
        [you] Если хочешь, { $effects }
       *[other] Если { $player } хочет, { $effects }
    }
will-text-may-pay = { $who ->
        [you] Можешь
       *[other] { $player } может
    } заплатить: { $cost }.
will-text-if-paid = Если это оплачено, { $effects }
will-text-modes = Выбери { $count ->
        [1] одно
       *[other] { $count }
    }:
will-text-modes-up-to = Выбери не больше { $count }:
will-text-later = В конце хода { $effects }

## Abilities

will-text-energize = Энергия { $will }
will-text-judgment = Суд { $cost }
will-text-awakening = Пробуждение: { $cost }
will-text-add-to = Приложи эту карту к { $card }.
will-text-enters-with = Эта карта сразу получает { $counters }.
will-text-extra-cost = Доплата: { $cost }.
will-text-only-if = Только если { $condition }.
will-text-activate = { $cost }: { $effects }
will-text-main-timing = Только в твою основную фазу и не в ответ.
will-text-from =
    .hand = Применяется из руки.
    .graveyard = Применяется с твоего кладбища.
will-text-once =
    .turn = Раз в ход.
    .game = Раз за партию.
will-text-has = { $card } { $who ->
        [you] получаешь
       *[other] получает
    }: { $change }.
will-text-as-long-as = Пока { $condition }, { $statement }
will-text-its-judgment = Суд этой карты
will-text-cheaper = { $card } стоит на { $amount } меньше.
will-text-dearer = { $card } стоит на { $amount } больше.
will-text-trigger = { $occasion }, { $effects }
will-text-when-if = { $occasion } и при этом { $condition }
will-text-hit-to = { $occasion } { $victim }
will-text-hit =
    .player = игроку
    .opponent = сопернику
will-text-actor =
    .you = ты
    .opponent = соперник
    .any = игрок
will-text-whose-turn =
    .you = твой ход
    .opponent = ход соперника
    .any = любой ход
will-text-when =
    .enters = Когда { $card } выходит на поле
    .leaves = Когда { $card } покидает поле
    .dies = Когда { $card } уходит с поля на кладбище
    .destroyed = Когда { $card } уничтожается
    .attacks = Когда { $card } атакует
    .blocks = Когда { $card } блокирует
    .is-blocked = Когда { $card } встречает блок
    .deals-damage = Когда { $card } наносит { $harm }
    .takes-damage = Когда { $card } получает { $harm }
    .rests = Когда { $card } уходит на отдых
    .recovers = Когда { $card } восстанавливается
    .played = Когда разыгрывается { $card }
    .game-begins = Когда начинается партия
    .turn-begins = Когда начинается { $turn }
    .main-begins = Когда в { $turn } начинается основная фаза
    .battle-begins = Когда в { $turn } начинается бой
    .battle-ends = Когда в { $turn } заканчивается бой
    .turn-ends = Когда заканчивается { $turn }
    .draws = Когда { $player } { $who ->
        [you] берёшь
       *[other] берёт
    } карту
    .discards = Когда { $player } { $who ->
        [you] сбрасываешь
       *[other] сбрасывает
    } карту
    .gains-life = Когда { $player } { $who ->
        [you] получаешь
       *[other] получает
    } жизнь
    .is-damaged = Когда { $player } { $who ->
        [you] получаешь
       *[other] получает
    } { $harm }
    .calls = Когда { $player } { $who ->
        [you] призываешь
       *[other] призывает
    } камень
    .does-judgment = Когда { $player } { $who ->
        [you] вершишь
       *[other] вершит
    } Суд
