## Commands

command-kiumbi-hero = герой
    .about = Твой герой: параметры, карты и опыт
command-kiumbi-deck = колода
    .about = Собрать, загрузить или изменить колоду
command-kiumbi-learn = обучить
    .about = Обучить опытного киумби навыку
command-gm-grant = выдать
    .about = Выдать герою «Киумби» карты или артефакт
option-kiumbi-who = чей
    .about = Герой другого игрока
option-kiumbi-deck-name = название
    .about = Твоя колода или название новой
option-kiumbi-deck-text = текст
    .about = Список, например «2 Крабе, 3 Молния»
option-kiumbi-deck-file = файл
    .about = Список в текстовом файле или CSV
option-kiumbi-deck-open = свободная
    .about = Из любых карт, для свободных боёв
option-kiumbi-kiumbi = киумби
    .about = Кто учится
option-kiumbi-skill = навык
    .about = Чему он учится, навсегда
option-kiumbi-grant-who = кому
    .about = Игрок этого героя
option-kiumbi-grant-card = карта
    .about = Карта, артефакт или целый список
option-kiumbi-grant-count = количество
    .about = Сколько: по умолчанию 1, меньше 0 — забрать

## Heroes

kiumbi-no-heroes-here = Герои живут в кампаниях, а в этом канале её нет. Здесь доступны все карты, и можно хранить колоды.
kiumbi-not-a-member = { $who } не в этой кампании, поэтому героя здесь нет.
kiumbi-hero-new = **Выбери фракцию героя.** От неё зависят заклинания и стартовая колода. Потом сменить её сможет только ведущий.
kiumbi-hero-none = { $who } пока без героя. Он появится в первом бою.
kiumbi-hero-unchosen = Эта фракция выбрана за тебя, поэтому её можно один раз сменить.
kiumbi-hero-title = **Герой игрока** { $who } · { $faction }
kiumbi-hero-figures = Жизнь { $life } · мана от { $minMana } до { $maxMana } · управление { $control } · рука { $hand }
kiumbi-hero-artifact = **Артефакт:** { $name } (колода +{ $count })
kiumbi-hero-changed = { $gm } меняет героя.
kiumbi-cards-kiumbi = **Киумби:** { $list }
kiumbi-cards-spell = **Заклинания:** { $list }
kiumbi-cards-portal = **Карты порталов:** { $list }
kiumbi-menu-faction = Фракция…
kiumbi-button-hero = Мой герой
kiumbi-button-figures = Изменить параметры
kiumbi-field-life = Жизнь
kiumbi-field-min-mana = Начальная мана
kiumbi-field-max-mana = Максимум маны
kiumbi-field-control = Управление: киумби на поле
kiumbi-field-hand = Рука: сколько карт
kiumbi-field-range = От { $least } до { $most }
kiumbi-bad-figure = **{ $figure }** — целое число от { $least } до { $most }, а не «{ $typed }».
kiumbi-bad-mana = Начальная мана ({ $minMana }) не может быть выше максимума ({ $maxMana }).

## Gifts

kiumbi-granted = { $who } получает от { $gm }: { $list }.
kiumbi-taken = { $who } возвращает { $gm }: { $list }.
kiumbi-granted-foreign = { $card } — заклинание другой фракции, этому герою оно недоступно.
kiumbi-grant-artifact = Артефакт: колода +{ $count }
kiumbi-grant-unread = Ничего не выдано.
kiumbi-grant-nothing-given = Это ничего не добавит. Артефакт бывает у героя один раз, а копий карты — не больше { $most }.
kiumbi-grant-nothing-taken = У этого героя такого нет, забирать нечего.

## Experience

kiumbi-experience = опыт { $points }
kiumbi-can-learn = ⭐ может выучить навык
kiumbi-rewards = **Опыт** для киумби игрока { $who }:
kiumbi-rewards-gain = { $kiumbi } +{ $gain }, теперь { $points }
kiumbi-rewards-own-skill = 🌟 обретает навык «{ $skill }»
kiumbi-button-learn = Выучить навык
kiumbi-menu-pupil = Киумби…
kiumbi-menu-skill = Навык…
kiumbi-learn-who = Кто из киумби выучит навык?
kiumbi-learn-which = **Какой навык выучит { $kiumbi }?** Выбор окончательный.
kiumbi-learn-own = -# При опыте { $points } добавится навык «{ $skill }». { $does }
kiumbi-learn-none = Сейчас учиться некому. Навык на выбор даётся при опыте { $common }, а собственный — при { $own }.
kiumbi-learn-too-soon = **{ $kiumbi }**: опыт { $points }, а нужно { $needed }. Даётся 1 за бой и 1 за каждое убийство.
kiumbi-learn-already = **{ $kiumbi }** уже знает навык **{ $skill }**, а общий навык бывает только один.
kiumbi-learnt = **{ $kiumbi }** получает навык **{ $skill }** со следующего боя. { $does }

## Decks

kiumbi-starter = Стартовая колода: { $faction }
kiumbi-starter-chooses = Это станет фракцией твоего героя
kiumbi-decks-title = **Твои колоды**
kiumbi-decks-none = Своих колод у тебя пока нет, поэтому ты играешь стартовой. Собери колоду через меню или загрузи список.
kiumbi-decks-usual = Если не выберешь другую, в бой пойдёт «{ $name }».
kiumbi-deck-numbered = Колода { $number }
kiumbi-deck-size = { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    } и { $portals ->
        [one] { $portals } портал
        [few] { $portals } портала
       *[other] { $portals } порталов
    }
kiumbi-deck-room = карты { $cards }/{ $mostCards } · порталы { $portals }/{ $mostPortals }
kiumbi-deck-open = для свободных боёв
kiumbi-deck-copies = { $card } ({ $count }/{ $most })
kiumbi-deck-empty = Выбирай карты в меню, можно по несколько сразу. Каждое изменение сохраняется.
kiumbi-deck-ready = ✅ Колода готова к бою.
kiumbi-deck-unfinished = Колода сохранена, но к бою не готова:
kiumbi-deck-not-ready = ⚠️ не готова
kiumbi-deck-illegal = «{ $name }» не годится для этого боя:
kiumbi-their-deck-illegal = Колода игрока { $who } больше не годится для этого боя. Её нужно исправить, или начни новый бой: **/{ command-kiumbi } { command-kiumbi-start }**.
kiumbi-deck-unknown = У тебя нет колоды «{ $typed }». Есть { $names }.
kiumbi-deck-gone = Эта колода удалена.
kiumbi-deck-deleted = Колода «{ $name }» удалена.
kiumbi-deck-delete-question = Удалить колоду «{ $name }»? Её карты останутся у тебя.
kiumbi-too-many-decks = Здесь можно хранить { $most } колод. Сначала удали одну.
kiumbi-bad-deck-name = В названии колоды не больше { $most } знаков.
kiumbi-button-decks = Мои колоды
kiumbi-button-new-deck = Новая колода
kiumbi-button-new-open = Новая свободная
kiumbi-button-import = Загрузить список
kiumbi-button-deck-starter = Взять стартовую
kiumbi-button-deck-text = Название и список
kiumbi-button-deck-delete = Удалить
kiumbi-button-deck-delete-sure = Да, удалить
kiumbi-menu-deck = Открыть колоду…
kiumbi-menu-deck-kiumbi = Добавить киумби…
kiumbi-menu-deck-spell = Добавить заклинания…
kiumbi-menu-deck-portal = Добавить порталы…
kiumbi-menu-deck-remove = Убрать по одной…

## Lists

kiumbi-list-title = Колода списком
kiumbi-field-name = Название
    .hint = Его видишь только ты
kiumbi-field-text = Карты
    .hint = По виду на строку, количество до или после названия
    .example =
    Крабе. 2шт.
    2 Молния
kiumbi-field-file = Или файл
    .hint = Текст или CSV. Он заменит список выше
kiumbi-import-saved = Колода сохранена.
kiumbi-import-replaced = Колода изменена.
kiumbi-import-refused = **Этот список не сохранён как колода.**
kiumbi-button-correct = Исправить
kiumbi-button-correct-open = Оставить для свободных боёв
kiumbi-problem-at = { $where }: { $message }
kiumbi-file-formats = Пришли список обычным текстом или в CSV.
kiumbi-file-list-too-large = Список может занимать не больше { $most } КБ. Пришли только колоду.
kiumbi-file-no-cards = Здесь нет ни одной карты. Пиши по строке на карту, например «2 Крабе».
kiumbi-file-unknown = Нет карты «{ $value }».
kiumbi-file-misspelt = Нет карты «{ $value }». Может быть, { $cards }?
kiumbi-file-skipped = Строка «{ $value }» принята за заголовок и пропущена.
kiumbi-file-namesakes = Название «{ $value }» есть у нескольких карт. Напиши одно из: { $ids }.
kiumbi-file-bad-count = { $card }: «{ $value }» — не количество. Напиши одно целое число, например 2.
kiumbi-file-too-few-cards = Киумби и заклинаний нужно не меньше { $least }, а здесь { $count }.
kiumbi-file-too-many-cards = Киумби и заклинаний может быть не больше { $most }, а здесь { $count }.
kiumbi-file-too-many-portals = Карт порталов может быть не больше { $most }, а здесь { $count }.
kiumbi-file-too-many-copies = { $card }: копий не больше { $most }, а здесь { $count }.
kiumbi-file-unknown-card = Карты «{ $card }» больше нет в наборах кампании. Убери её.
kiumbi-file-other-faction = { $card } — заклинание фракции { $faction }, а у этой колоды фракция { $own }.
kiumbi-file-not-owned = { $card }: в колоде { $count }, а у героя { $owned }.
kiumbi-file-other-starter = Это стартовая колода фракции { $faction }, а у твоего героя фракция { $own }. Её можно взять в свободный бой.
kiumbi-file-name-taken = У тебя уже есть колода «{ $value }». Выбери другое название.
