## Commands

command-will = воля
    .about = Force of Will: карточная игра о камнях, Правителях и быстрых ответах
command-will-start = начать
    .about = Вызвать кого-нибудь на партию в Force of Will
command-will-play = сыграть
    .about = Сыграть карту. Её стоимость оплатится сама
command-will-activate = применить
    .about = Применить способность карты
command-will-call = призвать
    .about = Отправить Правителя отдыхать и призвать магический камень
command-will-judgment = суд
    .about = Вывести Правителя на поле как J-Правителя
command-will-attack = атаковать
    .about = Атаковать существом
command-will-block = блокировать
    .about = Блокировать атаку
command-will-pass = пас
    .about = Не отвечать и не блокировать, сейчас или какое-то время
command-will-end = закончить
    .about = Закончить свой ход
command-will-manual = вручную
    .about = Выполнить текст карты вручную
command-will-deck = колода
    .about = Посмотреть, импортировать, выбрать или удалить свои колоды
command-will-card = карта
    .about = Прочитать любую карту

option-will-deck = колода
    .about = Твоя колода. По умолчанию обычная или случайная стартовая
option-will-against = против
    .about = Колода компьютера. По умолчанию случайная стартовая
option-will-responses = ответы
    .about = Когда игроку предлагают ответить. По умолчанию быстрые
option-will-first-draw = первый-добор
    .about = Берёт ли первый игрок карту в ход 1. По умолчанию да
option-will-card = карта
    .about = Какую карту сыграть
option-will-ability = способность
    .about = Карта и её способность
option-will-aim = цель
    .about = Её цель. По умолчанию тебя спросят
option-will-attacker = атакующий
    .about = Твоё существо
option-will-target = цель
    .about = Вражеское существо. По умолчанию соперник
option-will-blocker = блокирующий
    .about = Твоё существо
option-will-until = до
    .about = Пасовать до этого момента
option-will-step = шаг
    .about = Что сделать
option-will-deck-file = файл
    .about = Список колоды для импорта: текст, .dek или .cod
option-will-deck-name = название
    .about = Какую колоду показать или как назвать импортированную
option-will-card-name = название
    .about = Название карты

will-responses-fast = Быстрые: только если есть чем ответить
will-responses-discreet = Скрытные: всегда, когда ответ возможен
will-first-draw-draw = Первый игрок берёт карту в ход 1
will-first-draw-skip = Первый игрок пропускает первый добор
will-terms-deck = Колода вызывающего: { $deck }
will-terms-random = Стартовые колоды
will-button-accept-with = Принять с колодой…
will-menu-bring = Твоя колода…
will-against-needs-computer = Параметр **{ option-will-against }** выбирает колоду компьютера. Человек выбирает свою, принимая вызов.

## The position

will-call =
    .mulligan = { $players }, посмотри стартовую руку.
    .main = { $players }, твой ход.
    .response = { $players }, можешь ответить.
    .attack = { $players }, объяви атаку.
    .block = { $players }, будешь блокировать?
    .manual = { $players }, выполни текст своей карты.
    .choice = { $players }, нужно сделать выбор.
will-progress = ход { $turn }
will-untold = выбор для разыгрываемой карты

will-result-life = кончилась жизнь
will-result-deck = кончились карты в колоде
will-result-both = оба проиграли одновременно
will-result-endless = бесконечный цикл

will-life = { $life } жизни
will-damaged = { $amount } урона
will-added-to = носитель: { $card }
will-awakened = с Пробуждением
will-that-card = Эта карта
will-chase-heading = **Цепочка** (первым сработает номер 1)
    .single = **Цепочка**
will-zone-field = На поле
will-zone-ruler = В зоне Правителя
will-zone-hand = В руке
will-zone-graveyard = Кладбище
will-zone-removed = Вне игры
will-zone-chase = В цепочке
will-zone-aside = Из колоды
will-zone-deck = Основная колода
will-zone-stones = Колода камней

will-words-stones = Готовые камни: { $cards }
will-words-rested-stones = Отдыхающие камни: { $cards }
will-words-will = Непотраченная воля: { $will }
will-words-decks = Основная колода: { $deck }. Колода камней: { $stones }.
will-words-graveyard = Кладбище, начиная с последней: { $cards }
will-words-removed = Вне игры: { $cards }
will-words-no-judgment = Суда больше не будет

## The first panel

will-status-main = **Твой ход, воли в запасе: { $will }.** { $advice }
will-advice-call = Призови камень: он будет давать ещё одну волю каждый ход.
will-advice-call-or-judgment = Твой Правитель может призвать камень или свершить Суд и вступить в бой, но не то и другое сразу.
will-advice-call-or-fight = Твой J-Правитель может призвать камень, но тогда уйдёт на отдых и не сможет ни атаковать, ни блокировать.
will-advice-play = Карты с зелёной рамкой можно сыграть. Стоимость оплатится сама.
will-advice-attack = Можно атаковать. Атакующий уходит на отдых и не блокирует до твоего следующего хода.
will-advice-judgment = Твой Правитель может свершить Суд.
will-advice-activate = Примени способность или закончи ход.
will-advice-end = Больше делать нечего: закончи ход.
will-status-waiting = **Ждём:** { $player }. Когда дойдёт до тебя, придёт уведомление.
will-status-attack = **Выбери атаку.** Если откажешься, боёв в этот ход может больше не быть.
will-status-block = **Будешь блокировать?** Блокирующий уходит на отдых и сражается вместо цели.
will-threat = Сейчас ты получишь урон **{ $damage }**, останется { $life }.
will-threat-fatal = ⚠️ Сейчас ты получишь урон **{ $damage }** и проиграешь.
will-status-answer =
    .chase = **Можешь ответить, воли в запасе: { $will }.** Если спасуешь, цепочка сработает.
    .battle = **Можешь действовать, пока бой не продолжился. Воли в запасе: { $will }.**
    .end = **Последняя возможность действовать в этот ход, воли в запасе: { $will }.** Спасуй, чтобы начать свой.
    .stop = **{ $phase }: можешь действовать, воли в запасе: { $will }.**

will-menu-play = Сыграть карту…
will-menu-attack = Атаковать…
will-menu-use = Применить способность…
will-menu-block = Блокировать…
will-menu-skip = Спасовать заранее…
will-menu-read = Прочитать карту…
will-button-call = Призвать камень
will-button-pass = Пас
will-button-no-block = Не блокировать
will-button-no-attack = Не атаковать
will-button-cards = Читать карты
will-button-manual = ✋ Вручную
will-button-options = Настройки
will-button-play = Сыграть её
will-button-graveyard = Кладбище: { $name } ({ $count })
will-attack-all = Все ({ $count }) → { $player }
    .about = По очереди, до первого блока или ответа
will-ask-attacked = Кого атаковать?
will-forecast-life = Без блока жизнь: { $life } → { $left }
will-forecast-yours = 💀 Погибнет только твоё
will-forecast-theirs = ✅ Погибнет только вражеское
will-forecast-both = ⚔️ Погибнут оба
will-forecast-neither = 🛡️ Выживут оба

will-your-hand = **Твоя рука** ({ $count })
will-graveyard-of = { $player } · { $count ->
        [0] кладбище пусто
       *[other] кладбище ({ $count }), начиная с последней
    }
will-removed-of = { $player } · вне игры ({ $count })

## Questions

will-how-many =
    .exactly = Отметь { $max }.
    .between = Отметь от { $min } до { $max }.
    .up-to = Отметь не больше { $max }.
will-chosen = Уже выбрано: { $choices }
will-button-done = Готово
will-button-withdraw = Передумать
will-button-singly = По одной
will-button-yes = Да
will-button-no = Нет
will-awaken =
    .yes = Пробудить: +{ $cost }
    .no = Без Пробуждения
will-ask-mulligan = **Оставить эту руку?** Можно один раз положить любые карты под колоду и взять столько же. Камни прибывают по одному за ход, так что для начала хороши дешёвые карты.
    .menu = Заменить эти карты…
    .done = Оставить руку
will-ask-hand-limit = **У тебя больше семи карт.** Выбери, что сбросить.
    .menu = Сбросить…
    .done = Готово
will-ask-triggers = **Сразу несколько твоих способностей срабатывают.** Выбери, какая пойдёт в цепочку следующей. Последняя подействует первой.
    .menu = Следующая в цепочку…
    .done = Оставить этот порядок
will-ask-awaken = **Доплатить за Пробуждение?**
    .menu = Пробуждение…
    .done = Готово
will-ask-x = **Выбери X.**
    .menu = X…
    .done = Готово
will-ask-modes = **Выбери действие.**
    .menu = Действие…
    .done = Никакого
will-ask-targets = **Выбери цель.**
    .menu = Цель…
    .done = Без цели
will-ask-cost = **Выбери карты для оплаты.**
    .menu = Заплатить…
    .done = Никаких
will-ask-cards = **Выбери карты.**
    .menu = Выбрать…
    .done = Никаких
will-ask-search = **Поищи в своей колоде.**
    .menu = Взять…
    .done = Ничего не брать
will-ask-take = **Выбери из этих карт.**
    .menu = Выбрать…
    .done = Никаких
will-ask-host = **Выбери, к какой карте её приложить.**
    .menu = Приложить к…
    .done = Ни к какой
will-ask-order = **Расставь эти карты по порядку.** Первая выбранная окажется выше всех.
    .menu = Следующая карта…
    .done = Оставить этот порядок
will-ask-may = **Хочешь это сделать?**
    .menu = Ответ…
    .done = Готово
will-ask-will = **Какую волю?**
    .menu = Воля…
    .done = Готово

## Stops, passing in advance, and paying

will-options-fast = **Когда тебя спрашивают.** Когда соперник что-то играет, после атаки или блока и в конце его хода, но только если у тебя есть ответ и хватает на него воли.
will-options-discreet = **Когда тебя спрашивают.** Когда соперник что-то играет, после атаки или блока и в конце его хода — всякий раз, когда у тебя мог бы быть ответ.
will-options-stops = Добавь остановки, чтобы тебя спрашивали и в другие моменты. Каждая может заставить соперника ждать.
will-menu-stops = Останавливаться ещё и…
will-stop =
    .my-draw = После моего добора
    .my-recovery = Перед моим восстановлением
    .my-end = В конце моего хода
    .their-draw = После добора соперника
    .their-recovery = Перед восстановлением соперника
    .their-main = В конце основной фазы соперника
    .their-battle = Перед объявлением атаки соперника
    .damage = После боевого урона
    .my-play = После каждого моего розыгрыша
    .resolution = После каждого звена цепочки
    .none = Без остановок
will-skip-chase = Пока цепочка не опустеет
    .about = Пусть всё сработает
    .set = Ты пасуешь, пока цепочка не опустеет.
will-skip-battle = До конца этого боя
    .about = О блоке тебя всё равно спросят
    .set = Ты пасуешь до конца этого боя.
will-skip-end = До конца хода соперника
    .about = О блоке тебя всё равно спросят
    .set = Ты пасуешь до фазы конца хода.
will-skip-my-turn = До моего хода
    .about = О блоке тебя всё равно спросят
    .set = Ты пасуешь до своего хода.
will-skip-no-blocks = До моего хода, без блоков
    .about = Соперник сыграет свой ход за один раз
    .set = Ты пасуешь до своего хода и не блокируешь.
will-skip-none = Больше не пасовать
    .about = Спрашивать меня как обычно
    .set = Тебя будут спрашивать как обычно.
will-button-pay = Выбрать камни для оплаты
will-button-produce = Получить волю
will-button-battle = Сначала начать бой
will-pay-for = **За что заплатить?** Камни выберешь следом.
    .menu = Заплатить за…
will-pay-with = **{ $what }** · Выбери все камни, которыми можно за это платить.
    .menu = Чем платить…
will-produce = **Получить волю сейчас.** Это редко нужно: стоимость оплачивается сама. Непотраченная воля пропадает в конце хода.
    .menu = Источник воли…

## What happened

will-told-started = Начинает { $player }.
will-told-mulligan = { $player } { $count ->
        [0] оставляет руку.
        [one] меняет { $count } карту.
        [few] меняет { $count } карты.
       *[other] меняет { $count } карт.
    }
will-told-turn = **Ход { $turn }**: { $player }.
will-told-drew = { $player } берёт { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    }.
will-told-saw =
    .drew = Ты берёшь: **{ $cards }**.
    .looked = Ты видишь: **{ $cards }**.
    .moved = (Знаешь только ты: { $cards }.)
will-told-called = { $player } призывает камень: { $stone }.
will-told-play =
    .card = { $player } играет карту { $card }
    .ability = { $player } применяет карту { $card }
    .judgment = { $player } вершит Суд: { $card }
    .triggered = Срабатывает { $card }
will-told-in-answer = ↪️ { $deed } Звеньев в цепочке: { $depth }.
will-told-resolved = Действует { $item }.
will-told-cancelled = { $item } прерывается.
will-told-no-target = { $item } остаётся без цели.
will-told-entered = { $card } выходит на поле.
will-told-attached = { $card } прикладывается к карте { $host }.
will-some-cards = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }
will-from =
    .field = с поля
    .ruler = из зоны Правителя
    .hand = из руки
    .graveyard = с кладбища
    .removed = из-за пределов игры
    .chase = из цепочки
    .aside = из просмотренных карт
    .deck = из колоды
    .stones = из колоды камней
will-to =
    .hand = в руку
    .field = на поле
    .graveyard = на кладбище
    .removed = за пределы игры
    .top = на верх колоды
    .bottom = под колоду
    .shuffle = в колоду
will-told-moved =
    .destroyed = { $cards } { $count ->
        [1] уничтожается
       *[other] уничтожаются
    }.
    .banished = { $cards } { $count ->
        [1] изгоняется
       *[other] изгоняются
    }.
    .discarded = { $player } сбрасывает: { $cards }.
    .no-host = Без носителя { $cards } { $count ->
        [1] уходит
       *[other] уходят
    } на кладбище.
    .effect = { $cards } { $count ->
        [1] переходит
       *[other] переходят
    } { $from } { $to }.
will-told-judgment = 👑 { $card } выходит на поле.
will-told-reverted = J-Правитель покидает поле, и это снова { $card }.
will-told-control = { $player } берёт под контроль карту **{ $card }**.
will-told-attacked = ⚔️ { $attacker } атакует → { $target }.
will-told-blocked = 🛡️ { $blocker } блокирует: { $attacker }.
will-told-passed =
    .priority = { $player } пасует.
    .attack = { $player } не атакует.
    .block = { $player } не блокирует.
    .turn = { $player } заканчивает ход.
will-told-battle = { $player } начинает бой.
will-told-damage =
    .player = { $target } получает { $amount } урона (жизнь: **{ $left }**).
    .unit = { $target } получает { $amount } урона (осталось { $left } DEF).
    .fatal = { $target } получает { $amount } урона.
will-told-prevented = { $target } избегает { $amount } урона.
will-told-shielded = { $target } избежит следующих { $amount } урона.
will-told-life =
    .gained = { $player } получает { $amount } жизни (**{ $life }**).
    .lost = { $player } теряет { $amount } жизни (**{ $life }**).
will-told-modified = { $cards } { $count ->
        [1] получает
       *[other] получают
    }{ $until }: { $change }.
will-told-rested = { $cards } { $count ->
        [1] уходит
       *[other] уходят
    } на отдых.
will-told-recovered = { $cards } { $count ->
        [1] восстанавливается
       *[other] восстанавливаются
    }.
will-told-frozen = Следующее восстановление пропускается: { $cards }.
will-told-healed = Урон снят: { $cards }.
will-told-tokens = На поле { $count ->
        [1] выходит фишка
       *[other] выходят фишки
    }: { $cards }.
will-told-counters = { $card }: { $change } «{ $counter }» (теперь { $count }).
will-told-produced = { $player } получает { $will }.
will-told-paid = { $player } платит { $will }.
will-told-energized = { $player } тратит жетон Энергии.
will-told-revealed = { $player } показывает: **{ $cards }**.
will-told-revealed-nothing = { $player }: показать нечего.
will-told-looked = { $player } смотрит сверху { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } { $whose ->
        [own] своей колоды
       *[other] ({ $deck }, { $owner })
    }.
will-told-searched = { $player } ищет в своей { $deck ->
        [stones] колоде камней
       *[deck] колоде
    }.
will-told-shuffled = { $player } перемешивает свою { $deck ->
        [stones] колоду камней
       *[deck] колоду
    }.
will-told-answered =
    .yes = { $player } соглашается.
    .no = { $player } отказывается.
will-told-manual = { $player }, вручную:
will-told-manual-done = { $player }: текст выполнен.
will-told-stops = { $count ->
        [0] У тебя нет остановок.
       *[other] Твои остановки: { $stops }.
    }

## Refusals

will-typed-unknown = Ничто не подходит под «{ $typed }». Можно выбрать: { $choices }.
will-typed-nothing = Ничто не подходит под «{ $typed }», и ничего такого сейчас выбрать нельзя.
will-typed-ambiguous = «{ $typed }» может значить разное: { $choices }. Выбери одну из подсказок.
will-refused-not-a-player = Это могут только двое игроков.
will-refused-match-over = Партия окончена.
will-refused-not-awaited = Сейчас действует **{ $awaited }**. Когда дойдёт до тебя, придёт уведомление.
will-refused-decide-first = { $kind ->
        [block] Сначала заблокируй или откажись от блока.
        [attack] Сначала объяви атаку или откажись от неё.
        [mulligan] Сначала оставь стартовую руку или замени карты.
        [manual] Сначала выполни текст своей карты и нажми **{ will-button-done }**.
       *[other] Сначала сделай выбор, который тебя ждёт.
    } Для этого нажми **{ button-play }**.
will-refused-nothing-to-decide = Сейчас выбирать нечего.
will-refused-no-such-option = Такого варианта нет, или он уже выбран.
will-refused-wrong-count = Выбери не меньше { $min } и не больше { $max }.
will-refused-nothing-to-withdraw = Ты сейчас ничего не разыгрываешь.
will-refused-not-main-timing = Это можно только в твою основную фазу, вне боя и при пустой цепочке. Сейчас можно играть карты с Мгновенностью, применять способности или пасовать.
will-refused-end-instead = Пасовать не на что: идёт твоя основная фаза. **/{ command-will } { command-will-end }** заканчивает ход.
will-refused-no-such-card = Этой карты там больше нет.
will-refused-not-yours = **{ $card }** — не твоя карта.
will-refused-not-playable = Карту **{ $card }** нельзя сыграть оттуда. Карты играются из руки, а с Отголоском — и с твоего кладбища.
will-refused-no-such-ability = У карты **{ $card }** нет такой доступной тебе способности.
will-refused-condition-unmet = Условие карты **{ $card }** не выполнено. **/{ command-will } { command-will-card }** покажет её текст.
will-refused-used-up = Эта способность карты **{ $card }** уже применена предельное число раз.
will-refused-no-targets = Для карты **{ $card }** нет подходящей цели.
will-refused-cannot-pay-will = Это стоит { $cost }, и твоей воли ({ $available }) на это не хватает или она не той стихии. Камни восстанавливаются в начале твоего хода.
will-refused-cannot-pay = Стоимость не оплатить: { $part ->
        [life] у тебя слишком мало жизни.
        [cards] у тебя нет нужных карт.
        [counters] не хватает жетонов.
       *[self] карта не там, где должна быть.
    }
will-refused-rested = **{ $card }** отдыхает и восстановится в начале твоего следующего хода.
will-refused-just-arrived = **{ $card }** на поле первый ход и ждёт твоего следующего. Блокировать можно уже сейчас.
will-refused-chase-full = Цепочка заполнена: звеньев в ней { $most }. Спасуй, чтобы часть сработала.
will-refused-already-called = В этот ход камень уже призван.
will-refused-already-judged = В этот ход уже свершён Суд, поэтому нельзя ни призвать камень, ни повторить его.
will-refused-no-stones = Твоя колода камней пуста.
will-refused-no-judgment = У твоего Правителя нет Суда, или он уже J-Правитель.
will-refused-judgment-lost = Твой J-Правитель был уничтожен, поэтому Правитель больше не может вершить Суд. Призывать камни он может.
will-refused-no-more-battles = После отказа от атаки боёв в этот ход больше не будет.
will-refused-not-a-unit = **{ $card }** не может сражаться. Сражаются только резонаторы и J-Правители.
will-refused-cannot-attack = **{ $card }** не может атаковать из-за эффекта.
will-refused-bad-target = Это нельзя атаковать. Целься в соперника или в его отдыхающее существо.
will-refused-target-recovered = **{ $card }** не отдыхает, а такую цель может атаковать только существо с Точностью. Целься в соперника или в отдыхающее существо.
will-refused-no-attack-to-block = Сейчас блокировать нечего. Если атака объявлена, сначала спасуй, и тебя спросят.
will-refused-cannot-block = **{ $card }** не может блокировать из-за эффекта.
will-refused-target-cannot-block = **{ $card }** — цель атаки и сражается в любом случае. Блокируй другим существом или не блокируй вовсе.
will-refused-needs-flying = У атакующего есть Полёт, поэтому блокировать его может только существо с Полётом.
will-refused-unblockable = Этого атакующего нельзя блокировать.
will-refused-nothing-manual = Бот судит все карты, которые ты видишь, так что вручную делать нечего.
will-refused-manual-must-wait = **{ $awaited }** сейчас делает выбор. Шаги вручную станут доступны после него.
will-refused-no-effect = Это ничего не изменит, или правила этого не разрешают.
will-refused-not-in-deck = Этой карты больше нет в твоей колоде.
