kiumbi-title = Киумби

## Commands

command-kiumbi = киумби
    .about = Киумби: карточная дуэль на скрытых порталах
command-kiumbi-start = начать
    .about = Вызвать кого-нибудь на бой
command-kiumbi-portal = портал
    .about = Положить карту портала рубашкой вверх
command-kiumbi-summon = призвать
    .about = Призвать киумби
command-kiumbi-cast = колдовать
    .about = Прочитать заклинание
command-kiumbi-pendant = подвес
    .about = Вложить карту в подвес
command-kiumbi-attack = атаковать
    .about = Назначить атакующих и закончить ход
command-kiumbi-block = блок
    .about = Заблокировать атакующего
command-kiumbi-card = карта
    .about = Посмотреть карту
option-kiumbi-deck = колода
    .about = Твоя колода. По умолчанию последняя или стартовая
option-kiumbi-open = свободный
    .about = Все карты доступны обоим, но опыта не будет
option-kiumbi-solo = одиночный
    .about = За другого героя играет ведущий, начинает игрок
option-kiumbi-against = против
    .about = Фракция компьютера. По умолчанию случайная
option-kiumbi-rest = отдых
    .about = Сколько спят атаковавшие. По умолчанию ход
option-kiumbi-mana = мана
    .about = Мана на максимуме. По умолчанию обжигает
option-kiumbi-card = карта
    .about = Одна из твоих карт
option-kiumbi-card-name = название
    .about = Любая карта
option-kiumbi-portal = портал
    .about = Его номер, от 1 до 8
option-kiumbi-target = цель
    .about = Название или портал киумби либо «герой»
option-kiumbi-condition = условие
    .about = Какой подвес, если их несколько
option-kiumbi-with = кем
    .about = Порталы вроде «1 3», названия, «все» или «никто»
option-kiumbi-blocker = защитник
    .about = Твой киумби: название или портал
option-kiumbi-attacker = атакующий
    .about = Атакующий: название или портал
kiumbi-with-all = Все неспящие
kiumbi-with-none = Никто: закончить ход

## The challenge

kiumbi-rest-long = Атаковавшие отдыхают один ход
kiumbi-rest-short = Атаковавшие просыпаются к своему ходу
kiumbi-mana-burning = Полная мана обжигает
kiumbi-mana-rising = Полная мана обжигает всё сильнее
kiumbi-mana-capped = Мана не растёт выше максимума
kiumbi-terms-solo = Одиночный бой
kiumbi-terms-open = Доступны все карты, без опыта
kiumbi-button-accept-with = Принять с колодой…
kiumbi-menu-bring = Твоя колода…
kiumbi-against-whom = `{ option-kiumbi-against }` выбирает фракцию компьютера. Добавь `{ option-computer }` или убери этот параметр: человек выбирает колоду сам.
kiumbi-solo-needs-gm = Одиночный бой идёт против ведущего кампании или компьютера. Выбери одного из них или убери `{ option-kiumbi-solo }`.

## The position

kiumbi-call-opening = { $players }, пора тайно выбрать начальные карты: кнопка **{ button-play }**.
kiumbi-call-turn = { $players }, твой ход.
kiumbi-call-blocks = { $players }, тебя атакуют: выбери защитников.
kiumbi-progress = раунд { $round }
kiumbi-progress-opening = начальные карты
kiumbi-result-life = у героя не осталось жизни
kiumbi-result-both-fell = пали оба героя, и побеждает тот, у кого больше жизни
kiumbi-result-last-round = больше жизни после последнего раунда
kiumbi-result-tied = у героев поровну жизни

## The panel

kiumbi-opening = **Выбери { $count ->
        [one] ещё одну начальную карту
        [few] { $count } начальные карты
       *[other] { $count } начальных карт
    }.** Мана на старте: { $mana }.
kiumbi-opening-intro = Призывай существ, киумби, и атакуй ими, пока у другого героя не кончится жизнь. Числа киумби — это жизнь/атака.
kiumbi-opening-suggested = Совет: { $cards }.
kiumbi-opening-waiting = **Карты выбраны.** Бой начнётся, когда выберет и { $player }.
kiumbi-button-suggested = Взять по совету
kiumbi-menu-pick = Выбрать свои…
kiumbi-further-copy = { $card }, копия { $number }
kiumbi-return-before-turn = **Предел руки — { $limit }: верни { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } в колоду.** Потом твой ход, мана: { $mana }.
kiumbi-return-before-blocks = **Предел руки — { $limit }: верни { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } в колоду.** Потом выберешь защитников.
kiumbi-menu-return = Выбрать, что вернуть ({ $count })…
kiumbi-button-return-last = Вернуть: { $cards }
kiumbi-their-turn = **Сейчас ходит** { $player }. Когда будет твой ход, придёт уведомление.
kiumbi-your-turn = **Твой ход, мана: { $mana }.** { $advice }
kiumbi-advice-play-attack = Сначала сыграй карты: атака заканчивает ход.
kiumbi-advice-play-end = Сыграй карты и закончи ход. Мана не копится.
kiumbi-advice-no-play-attack = Киумби и заклинания сейчас не сыграть. Атакуй или оставь киумби для защиты.
kiumbi-advice-no-play-end = Киумби и заклинания сейчас не сыграть, и атаковать некому.
kiumbi-attackers-rest-long = Атаковавший засыпает: он не защищает в следующем раунде и не атакует в твой следующий ход.
kiumbi-attackers-rest-short = Атаковавший засыпает: он не защищает в следующем раунде.
kiumbi-menu-portal = Карта портала (бесплатно, до других карт)…
kiumbi-menu-play = Сыграть карту…
kiumbi-menu-load = Зарядить подвес (мана: { $cost })…
kiumbi-menu-attack = Выбрать атакующих…
kiumbi-menu-target = Цель…
kiumbi-load-choice = { $card }, когда { $condition }
kiumbi-pendant-holds = В подвесе **{ $card }**: сработает, когда { $condition }.
kiumbi-button-attack-one = В атаку: { $kiumbi }
kiumbi-button-attack-all = В атаку: все ({ $count })
kiumbi-button-hold-back = Закончить ход без атаки
kiumbi-where-summon = **На какой портал?** На каждой половине изначально один даёт +1 к атаке, а один −1. Какой попался, узнаешь в конце хода.
kiumbi-where-portal = **Какой портал накрыть?** Карта действует на любого киумби, который там встанет. Твоя половина — { $own }, а { $enemy } увидит, какой портал накрыт.
kiumbi-where-cast = **Выбери цель.**
kiumbi-this-round-only = Действует до конца раунда, так что поможет только тому, кто сейчас атакует.
kiumbi-hero-standing = герой, жизнь { $life }, мана { $mana }
kiumbi-your-blocks = **Выбери защитников.** Удар получает только первый защитник каждого атакующего.
kiumbi-threat = Сейчас твой герой получит урон **{ $damage }**, останется { $life }.
kiumbi-threat-fatal = ⚠️ Сейчас твой герой получит урон **{ $damage }** и падёт.
kiumbi-outlook-caveat = Порталы, способности и подвесы ещё могут изменить исход.
kiumbi-outlook-kills = ✅ Убьёт и выживет
kiumbi-outlook-trade = ⚔️ Погибнут оба
kiumbi-outlook-dies = 💀 Остановит, но погибнет
kiumbi-outlook-holds = 🛡️ Выживет, но не убьёт
kiumbi-outlook-needless = Тот погибнет раньше
kiumbi-menu-block = { $kiumbi }: кем блокировать…
kiumbi-menu-attacker = Кого блокировать…
kiumbi-button-no-block = Не блокировать
kiumbi-button-fight = В схватку

## What happened

kiumbi-untold = тайный выбор карт
kiumbi-told-started = Начинает { $player }.
kiumbi-told-rolled-to-start = 🎲 { $player } выбрасывает { $high } против { $low } и начинает.
kiumbi-told-ready = { $player }: карты выбраны.
kiumbi-told-round = **Раунд { $round }**: ходит { $player }.
kiumbi-told-pendants-given = Каждый герой получает подвес.
kiumbi-told-covered = { $player } накрывает картой портал { $place }.
kiumbi-told-summoned = { $player } призывает на портал { $slot }: **{ $card }** ({ $life }/{ $attack }), спит.
kiumbi-told-summoned-awake = { $player } призывает на портал { $slot }: **{ $card }** ({ $life }/{ $attack }), не спит.
kiumbi-told-cast = { $player } читает заклинание **{ $card }**.
kiumbi-told-cast-at = { $player } читает заклинание **{ $card }** → { $target }.
kiumbi-told-loaded = { $player } заряжает подвес.
kiumbi-told-attacked = { $player } посылает в атаку: { $kiumbi }.
kiumbi-told-held-back = { $player } не атакует.
kiumbi-told-woke = { $kiumbi } { $count ->
        [one] просыпается
       *[other] просыпаются
    }.
kiumbi-told-blocked = 🛡️ { $blocker } блокирует: { $attacker }.
kiumbi-told-unblocked = { $player } не блокирует.
kiumbi-told-defenceless = { $player }: защищаться некем.
kiumbi-told-drew = { $player } берёт { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    }.
kiumbi-told-pendant-fired = ✨ Срабатывает подвес!
kiumbi-told-pendant-fizzled = ✨ { $player }: подвес срабатывает впустую.
kiumbi-told-power-summoned = { $kiumbi }: способность при призыве.
kiumbi-told-power-attacks = { $kiumbi }: способность при атаке.
kiumbi-told-power-kills = { $kiumbi }: способность при убийстве.
kiumbi-told-power-dies = { $kiumbi }: способность при гибели.
kiumbi-told-portal-acted = 🌀 { $kiumbi }: срабатывает портал.
kiumbi-told-portal-changed = 🌀 { $kiumbi } получает от портала { $change }: теперь { $left }/{ $attack }.
kiumbi-told-boosted = { $kiumbi } получает на схватку { $change }: теперь { $left }/{ $attack }.
kiumbi-told-hurt = { $kiumbi } получает урон { $amount } (остаётся { $left }).
kiumbi-told-enchanted-heal = { $kiumbi } восстановит { $amount } после первого защитника.
kiumbi-told-enchanted-boost-attack = { $kiumbi } получит в схватке +{ $amount } к атаке.
kiumbi-told-enchanted-boost-life = { $kiumbi } получит в схватке +{ $amount } к жизни.
kiumbi-told-enchanted-weaken = { $kiumbi } получит в схватке −{ $amount } к атаке.
kiumbi-told-enchanted-sleep = { $kiumbi } засыпает на { $amount ->
        [one] { $amount } раунд
        [few] { $amount } раунда
       *[other] { $amount } раундов
    }.
kiumbi-told-enchanted-imprison = { $kiumbi } в плену на { $amount ->
        [one] { $amount } раунд
        [few] { $amount } раунда
       *[other] { $amount } раундов
    }.
kiumbi-told-enchanted-wake = { $kiumbi } просыпается.
kiumbi-told-withdrew = { $kiumbi } выбывает из схватки.
kiumbi-told-hero-hurt = { $player } получает урон { $amount } (❤️ { $life }).
kiumbi-told-hero-healed = { $player } получает +{ $amount } к жизни (❤️ { $life }).
kiumbi-told-reaped = Кладбище отдаёт павших: { $dead }.
kiumbi-told-mana-gained = { $player } получает +{ $amount } к мане, теперь { $mana }.
kiumbi-told-mana-burnt = 🔥 { $player }: лишняя мана ({ $excess }) обжигает, урон { $amount } на d{ $die } (❤️ { $life }).
kiumbi-told-revealed = { $player } узнаёт порталы: { $places }.
kiumbi-told-struck-hero = ⚔️ { $kiumbi } бьёт героя: { $player } получает урон { $amount } (❤️ { $life }).
kiumbi-told-clashed = ⚔️ { $attacker } получает урон { $taken } (остаётся { $attackerLife }), а { $blocker } — { $dealt } (остаётся { $blockerLife }).
kiumbi-told-ran-into = ⚔️ Затем бьёт { $blocker }: { $attacker } получает урон { $taken } (остаётся { $attackerLife }) и не отвечает.
kiumbi-told-healed = { $kiumbi } восстанавливает { $amount } (теперь { $left }).
kiumbi-told-died = 💀 { $kiumbi } погибает.
kiumbi-told-poisoned = 💀 { $kiumbi } погибает от яда.
kiumbi-told-you-picked = 🔒 Твой выбор: { $cards }.
kiumbi-told-you-drew = 🔒 Ты берёшь: { $cards }.
kiumbi-told-you-returned = 🔒 Обратно в колоду: { $cards }.
kiumbi-told-you-covered = 🔒 Это **{ $card }**.
kiumbi-told-you-learnt-neutral = 🔒 Портал { $place } нейтральный.
kiumbi-told-you-learnt = 🔒 { $place } — **{ $name }**. { $does }
kiumbi-told-you-got-pendant = 🔒 Твой новый подвес сработает, когда { $condition }. Вложенная в него карта сыграется бесплатно.
kiumbi-told-you-loaded = 🔒 В нём **{ $card }**: сработает, когда { $condition }.
kiumbi-told-fizzled-no-portal = 🔒 Нет свободного портала: **{ $card }** возвращается в колоду.
kiumbi-told-fizzled-no-control = 🔒 Не хватает управления: **{ $card }** возвращается в колоду.
kiumbi-told-fizzled-no-target = 🔒 Нет цели: **{ $card }** возвращается в колоду.

## What is typed. A list of words is understood in every language, and is split at its commas.

kiumbi-typed-word-all = все, всеми, { kiumbi-with-all }
kiumbi-typed-word-none = никто, никем, { kiumbi-with-none }
kiumbi-typed-word-hero = герой, героя
kiumbi-typed-word-mine = я, мой, свой, себя
kiumbi-typed-word-enemy = враг, врага, чужой, соперник
kiumbi-typed-near = Что значит «{ $typed }»? Попробуй одно из: { $names }.
kiumbi-typed-unknown = Здесь нет ничего с названием «{ $typed }». Выбери из подсказок.
kiumbi-typed-nobody = «{ $typed }» — не подходящий здесь киумби. Укажи номер его портала или выбери из подсказок.
kiumbi-typed-ambiguous = Под «{ $typed }» подходят { $kiumbi }. Укажи номер портала.
kiumbi-typed-not-a-portal = «{ $typed }» — не портал. Напиши номер от 1 до 8: «3», «свой 3» или «чужой 3».

## Refusals

kiumbi-own-half-only = Призывать можно только на свою половину. Укажи просто номер.
kiumbi-nobody-awake = Сейчас атаковать некому. Закончи ход без атаки.
kiumbi-no-empty-pendant = У тебя нет пустого подвеса. Новый даётся каждый третий раунд.
kiumbi-refused-not-a-player = { refused-not-a-player }
kiumbi-refused-match-over = { refused-match-over }
kiumbi-refused-still-opening = Бой ещё не начался: сначала оба выбирают начальные карты.
kiumbi-refused-already-picked = Начальные карты уже выбраны.
kiumbi-refused-not-your-turn = Сейчас не твой ход: играет **{ $awaited }**. Когда будет твой, придёт уведомление.
kiumbi-refused-only-blocks = В защите можно только блокировать. Твой ход будет сразу после схватки.
kiumbi-refused-not-defending = Тебя никто не атакует: сейчас твой ход. Играй карты или атакуй.
kiumbi-refused-must-return = Предел руки — { $limit }. Нажми **{ button-play }** и сначала верни лишние: { $count }.
kiumbi-refused-nothing-to-return = Рука не больше предела ({ $limit }): возвращать нечего.
kiumbi-refused-unknown-card = В этом бою нет карты «{ $card }». Выбери карту на своей панели.
kiumbi-refused-not-in-deck = В колоде больше нет карты **{ $card }**. Выбери другую.
kiumbi-refused-not-in-hand = Карты **{ $card }** нет у тебя в руке. Выбери другую.
kiumbi-refused-no-such-portal-card = Среди твоих оставшихся карт порталов нет карты **{ $card }**.
kiumbi-refused-not-a-kiumbi = **{ $card }** — не киумби, призвать нельзя. Сыграй эту карту с панели.
kiumbi-refused-not-a-spell = **{ $card }** — не заклинание. Сыграй эту карту с панели.
kiumbi-refused-cannot-pay = Нужно маны: { $cost }, а у тебя { $mana }. Сыграй что-нибудь дешевле или закончи ход.
kiumbi-refused-no-such-slot = Портала { $slot } нет. Их номера — от 1 до 8.
kiumbi-refused-occupied = На портале { $slot } стоит **{ $card }**. Выбери свободный.
kiumbi-refused-portals-closed = Карты порталов играются до киумби и заклинаний. Оставь её на следующий ход.
kiumbi-refused-no-control = Управление героя — { $control }, и столько киумби уже на поле. Колдуй или атакуй.
kiumbi-refused-wrong-target = Карте **{ $card }** нужна цель: { $needs }.
kiumbi-refused-takes-no-target = Карте **{ $card }** цель не нужна. Сыграй её без цели.
kiumbi-refused-warded = **{ $card }** ({ $slot }) под оберегом от чужих заклинаний. Выбери другую цель.
kiumbi-refused-already-known = Портал { $slot } тебе уже известен. Выбери другой.
kiumbi-refused-no-such-pendant = У тебя нет пустого подвеса, который срабатывает, когда { $condition }.
kiumbi-refused-no-kiumbi = На портале { $slot } нет киумби. Выбери другой.
kiumbi-refused-asleep = **{ $card }** ({ $slot }) спит. Выбери того, кто не спит.
kiumbi-refused-imprisoned = **{ $card }** ({ $slot }) в плену: не атакует и не защищает. Выбери другого.
kiumbi-refused-named-twice = **{ $card }** ({ $slot }) уже в деле. Киумби атакует или защищает один раз.
kiumbi-refused-not-attacking = С портала { $slot } никто не атакует. Выбери одного из атакующих.

## /rules

kiumbi-rules-basics =
    Два героя призывают существ, **киумби**, на закрытые порталы. Чтобы победить, доведи жизнь другого героя до 0. Числа киумби пишутся как жизнь/атака.
    В каждом раунде один герой атакует, а другой защищается, потом они меняются. После раунда оба берут по две карты, а мана восполняется на единицу выше прежнего.
    У нового героя 16 жизни и 2 маны. Мана сверх максимума (8) обжигает его на 1d4, а при избытке больше 5 — на 1d8, так что долгий бой кончается сам. Если оба пали разом или прошло 30 раундов, побеждает тот, у кого больше жизни.
    .title = Основы
kiumbi-rules-turn =
    Три начальные карты ты выбираешь. В руке помещается 5: лишние сначала возвращаются в колоду.
    В свой ход положи карты порталов, потрать ману на киумби, заклинания и подвесы, а затем назначь атакующих. На поле может быть 5 твоих киумби.
    Почти все киумби приходят спящими. Когда атакующие назначены (даже если их нет), они засыпают, а остальные твои киумби просыпаются. Поэтому новичок может защищать в следующем раунде, а атаковавший — нет.
    .title = Ход
kiumbi-rules-fight =
    Защищающийся может только блокировать. Каждый неспящий киумби может встать против любого атакующего, можно и нескольким против одного.
    Сначала действуют порталы, затем усиления. Потом, слева направо, свободные атакующие бьют героя, а остальные обмениваются ударом с первым защитником. Если атакующий выжил, срабатывает его лечение, и следующие защитники бьют его без ответа.
    После схватки выжившие полностью восстанавливаются. Погибшие киумби и сыгранные заклинания возвращаются в колоду.
    .title = Схватка
kiumbi-rules-portals =
    На каждой половине восемь перемешанных порталов: шесть ничего не делают, один даёт +1 к атаке, один −1. Ты узнаёшь портал, когда в конце хода на нём стоит твой киумби. Остальные видят только его действие.
    Карта портала бесплатна, играется до киумби и заклинаний и ложится рубашкой вверх на свободный портал любой половины.
    .title = Порталы
kiumbi-rules-pendants = Каждый третий раунд оба героя получают подвес с тайным условием. В свой ход за 1 ману в него можно вложить любую карту из руки. Когда условие выполнится, карта сыграется бесплатно, один раз: киумби придёт неспящим, а заклинание выберет киумби с наибольшей атакой или героя. Подвес срабатывает, когда:
    .title = Подвесы
kiumbi-rules-kiumbi = Любой герой может призывать любых киумби. Указаны цена и жизнь/атака.
    .title = Все киумби
kiumbi-rules-spells = Герою доступны заклинания его фракции и общие.
    .title = Заклинания
kiumbi-rules-decks = В колоде от 5 до 15 киумби и заклинаний, не больше 3 одинаковых, и ещё до 3 карт порталов. Собери или загрузи её командой **/{ command-kiumbi } { command-kiumbi-deck }**. Вот стартовые колоды.
    .title = Колоды
kiumbi-rules-heroes =
    В кампании герой сохраняет карты и опыт, а ведущий выдаёт новые карты и артефакты. Герой виден по команде **/{ command-kiumbi } { command-kiumbi-hero }**.
    Каждый вид киумби получает 1 опыта за бой, в котором его призывали, и 1 за каждое убийство. При 15 он обретает собственный навык, а при 5 ты выбираешь один из этих.
    .title = Герои и опыт
kiumbi-rules-artifact = Артефакт **{ $name }** · { $does }

## Packs

pack-section-kiumbi = { $count } киумби
pack-section-spells = { $count ->
        [one] { $count } заклинание
        [few] { $count } заклинания
       *[other] { $count } заклинаний
    }
pack-section-portals = { $count ->
        [one] { $count } карта портала
        [few] { $count } карты порталов
       *[other] { $count } карт порталов
    }
