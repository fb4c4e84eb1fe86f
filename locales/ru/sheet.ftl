## Commands

command-sheet = лист
    .about = Листы персонажей
command-sheet-create = создать
    .about = Создать персонажа
command-sheet-import = импорт
    .about = Загрузить персонажей из файла CSV, YAML или JSON
command-sheet-export = экспорт
    .about = Получить листы файлом
command-sheet-show = показать
    .about = Посмотреть лист персонажа
command-sheet-edit = изменить
    .about = Изменить лист персонажа
command-sheet-use = играть
    .about = Играть за персонажа в этом канале или взять свободного
command-sheet-give = передать
    .about = Передать персонажа другому или освободить его
command-sheet-delete = удалить
    .about = Удалить персонажа

option-sheet-name = имя
    .about = Какой персонаж
option-sheet-new-name = имя
    .about = Как зовут персонажа
option-sheet-from = образец
    .about = Взять за основу готовый лист
option-sheet-npc = нип
    .about = Для ведущего: создать НИП, скрытого от игроков
option-sheet-count = количество
    .about = Для ведущего: создать столько НИП, с номерами
option-sheet-portrait = портрет
    .about = Изображение персонажа
option-sheet-text = текст
    .about = Показать весь лист текстом, без картинки
option-sheet-to = кому
    .about = Кто будет им играть. Не указывай, чтобы выбрать в меню или освободить
option-sheet-format = формат
    .about = По умолчанию CSV: он открывается в таблицах
option-sheet-file = файл
    .about = Файл CSV, YAML или JSON
option-sheet-import-name = имя
    .about = Взять из файла только этого персонажа
option-sheet-import-npc = нип
    .about = Для ведущего: загрузить всех как НИП

## Controls

sheet-button-steps = По шагам
sheet-button-new = Создать персонажа
sheet-button-speaker = Только имя
sheet-button-type = Ввести текстом
sheet-button-edit = Изменить
sheet-button-rename = Переименовать
sheet-button-share = Показать в канале
sheet-button-list = Все персонажи
sheet-button-reopen = Вернуться к форме
sheet-button-remove-portrait = Убрать портрет
sheet-button-make-npc = Сделать НИП
sheet-button-make-pc = Сделать игровым
sheet-button-free = Освободить
sheet-button-return = Вернуть ведущему
sheet-button-delete = Да, удалить
sheet-button-keep = Оставить
sheet-button-save = Сохранить
sheet-button-as-npcs = Отметить как НИП
sheet-button-as-in-file = Как в файле
sheet-menu-ready-made = Готовые листы
sheet-menu-player = Игрок

## Making a character

sheet-role-own = Для меня
    .title = ### Твой новый персонаж
sheet-role-free = Для игрока
    .title = ### Свободный персонаж для игрока
sheet-role-npc = НИП
    .title = ### Новый НИП
sheet-start = Возьми готовый лист или собери свой по шагам. Чтобы говорить, хватит имени.
sheet-start-locked = Листы закрыты: возьми готовый или задай имя, а значения попроси у ведущего.
sheet-new-title = Новый персонаж
sheet-name-in-use = «{ $name }» уже есть, нужно другое имя.
sheet-step-totems =
    {""}**{ $name }** · тотемы
    Выбери сильные и слабые. Остальные останутся на 2.
    .at-3 = Сильные (уровень 3)
    .at-1 = Слабые (уровень 1)
    .save = Дальше
sheet-step-skills =
    {""}**{ $name }** · навыки
    Выбери освоенные или впиши свои.
    .at-3 = Мастер (уровень 3)
    .at-2 = Опытный (уровень 2)
    .at-1 = Новичок (уровень 1)
    .save = Готово
sheet-step-none = Ничего из этого
sheet-use-of-eagle = Прибавляется к Духу
sheet-use-of-wolf = Только для проверок, где он назван
sheet-use-of-turtle = Прибавляется к жизни и поглощает урон
sheet-use-of-raven = Прибавляется к Духу
sheet-use-of-bear = Прибавляется к жизни
sheet-use-of-spider = Защита, реакции и Инициатива
sheet-use-of-coyote = Атаки
sheet-use-of-owl = Прибавляется к Инициативе
sheet-ready = **{ $name }** вступает в игру.
sheet-ready-to-speak = Лист **{ $name }** создан, пока с одним именем. Чтобы бросать кубики, возьми значения из готового листа или заполни его по шагам.
sheet-ready-several = { $names } вступают в игру.
sheet-others = ещё { $count }

## Showing

sheet-which =
    .show = ### Персонажи
    .edit = Чей лист изменить?
    .use = За кого ты здесь играешь? Свободный персонаж станет твоим.
    .give = Какого персонажа передать?
    .delete = Какого персонажа удалить?
sheet-free = свободен
sheet-entry = **{ $label }**: { $text }
sheet-against = защита: { $skill }
sheet-in-file = Лист не помещается в сообщение, поэтому он в файле.
sheet-npc-is-secret = Лист НИП скрыт от игроков.
sheet-pc-is-open = Игроки могут читать этот лист, пока ты не сделаешь персонажа НИП.
sheet-stance-defence = Защита
    .best-odds = Защищается по шансам
    .passive = Защищается пассивно
    .active = Защищается активно
    .ask = Спрашивает, как защищаться
sheet-stance-counter = Контратака
    .when-able = Контратакует по возможности
    .never = Не контратакует
    .ask = Спрашивает о контратаке
sheet-stance-spirit = Против нокаута
    .always = Тратит Дух, чтобы устоять
    .never = Не тратит Дух, чтобы устоять
    .ask = Спрашивает, тратить ли Дух

## Forms

sheet-section-name = Имя
sheet-section-totems = Тотемы
sheet-section-skills = Навыки
sheet-section-gear = Оружие и броня
sheet-section-state = Жизнь и счётчики
sheet-section-derived = Производные
sheet-section-stance = Стойка
sheet-section-notes = Заметки
sheet-field-name = Имя
    .hint = В кампании имена не повторяются.
sheet-field-totems = Тотемы
    .hint = Все восемь, от 0 до 6. У человека от 1 до 3.
sheet-field-skills = Навыки
    .hint = Любые, по одному в строке, с уровнем: Драка 2
sheet-field-specialities = Специализации
    .hint = По одной в строке. Подходящая даёт +2 к броску.
sheet-field-weapons = Оружие
    .hint = По одному в строке: Нож, или с навыком и уроном: Копьё (Ближний бой 5)
sheet-field-armour = Броня
    .hint = Вычитается из урона каждого удара.
sheet-field-defence-skill = Навык защиты
    .hint = Если пусто — лучший из навыков Уклонение и Атлетика.
sheet-field-life = Осталось жизни
    .hint = Во всех четырёх ячейках вместе.
sheet-field-spirit = Осталось Духа
    .hint = Возвращается, когда ведущий объявляет отдых.
sheet-field-conditions = Состояния
    .hint = По одному в строке: Отравление
sheet-field-counters = Счётчики
    .hint = По одному в строке: Деньги 30, или с пределом: Патроны 5/12
sheet-field-mutation = Мутация
    .hint = Сколько стадий достигнуто.
sheet-field-initiative = Инициатива
    .hint = Если пусто — Паук + Сова.
sheet-field-full-spirit = { systotem-full-spirit }
    .hint = Если пусто — Орёл + Ворон + 2, а у НИП 0.
sheet-field-life-per-box = { systotem-life-per-box }
    .hint = Если пусто — Медведь + Черепаха + 2.
sheet-field-defence-stance = { sheet-stance-defence }
    .hint = Активная защита стоит реакции. Вопрос заставляет бой ждать тебя.
sheet-field-counter-stance = { sheet-stance-counter }
    .hint = Стоит одной реакции.
sheet-field-spirit-stance = { sheet-stance-spirit }
    .hint = Дух помогает остаться в сознании.
sheet-field-notes = Заметки
    .hint = Их видят только игрок и ведущие.
sheet-field-portrait = Портрет
    .hint = PNG, JPEG, WebP или GIF. Обрезается до квадрата.
sheet-saved = Сохранено.
sheet-unchanged = Ничего не изменилось.
sheet-not-saved = Ничего не сохранено. Введённое осталось в форме.
sheet-overtaken = Поле **{ $label }** изменилось, пока форма была открыта. Теперь там: { $value }. Отправь форму ещё раз, чтобы заменить это.
sheet-in-fight = Идёт бой в { $channel }: до его конца здесь можно менять только портрет.

## Playing, giving and deleting

sheet-playing = Теперь в этом канале твой персонаж — **{ $name }**.
sheet-claimed = **{ $name }** — теперь твой персонаж. Его лист: **/{ command-sheet } { command-sheet-show }**.
sheet-give-whom = Кому передать персонажа **{ $name }**?
sheet-given = Персонажем **{ $name }** теперь играет { $player }.
sheet-given-npc = { $player } теперь видит персонажа **{ $name }** и может им играть. О НИП я не объявляю, так что сообщи об этом лично.
sheet-freed = Персонаж **{ $name }** свободен.
sheet-freed-npc = Персонаж **{ $name }** снова у ведущего.
sheet-delete-question = Удалить персонажа **{ $name }** навсегда? Копию можно сначала сохранить через **/{ command-sheet } { command-sheet-export }**.
sheet-deleted = Персонаж **{ $name }** удалён.
sheet-kept = **{ $name }** остаётся.

## Files

sheet-exported =
    Выгружено: { $names }.
    -# Файл можно изменить и загрузить обратно через **/{ command-sheet } { command-sheet-import }**.
sheet-import-read =
    Прочитано персонажей: { $count }{ $replaced ->
        [0] {""}
       *[other] , будет заменено листов: { $replaced }
    }. Пока ничего не сохранено.
sheet-import-fate =
    .new = новый
    .own = новый, твой
    .free = новый, свободный
    .replaces = заменит прежний лист
sheet-import-notes-follow = ⚠️ Кое-что пропущено или угадано. Список идёт после персонажей.
sheet-import-look-again = ⚠️ С тех пор как файл был прочитан, кампания изменилась. Проверь ещё раз и сохрани.
sheet-import-saved = Сохранено: { $names }.
sheet-import-hand-out = Свободных персонажей раздаёт ведущий через **/{ command-sheet } { command-sheet-give }** или берут сами игроки через **/{ command-sheet } { command-sheet-use }**.
sheet-import-cancelled = Ничего не загружено.
sheet-import-mistakes = Ничего не загружено. Исправь файл и отправь его снова:
sheet-import-more-mistakes = Дальше есть и другие ошибки.
sheet-import-closed = Этот импорт уже сохранён, отменён или заменён новым. Ничего не изменилось.
sheet-import-no-such-name = По имени «{ $typed }» не найти одного персонажа. В файле есть { $names }.
sheet-import-no-npcs = В файле **{ $name }** значится как НИП, а их загружает только ведущий. Возьми своего персонажа параметром **{ option-sheet-import-name }**.
sheet-import-not-yours = Персонаж **{ $name }** уже есть, и он не твой, поэтому ничего не загружено. Переименуй его в файле или возьми только своего параметром **{ option-sheet-import-name }**.

## For the table and the GMs

sheet-told-made = У { $user } новый персонаж: { $names }.
sheet-told-made-free = { $user } добавляет: { $names }. Взять себе: **/{ command-sheet } { command-sheet-use }**.
sheet-told-claimed = { $user } берёт персонажа **{ $name }**.
sheet-told-given = { $user } передаёт персонажа **{ $name }** игроку { $player }.
sheet-told-freed = { $user } освобождает персонажа **{ $name }**: его может взять любой.
sheet-told-changed = ✏️ { $user } меняет лист **{ $name }**.
sheet-told-deleted = { $user } удаляет персонажа **{ $name }**.
sheet-told-namesake = Игрок назвал персонажа **{ $name }**, поэтому твой НИП с этим именем теперь **{ $renamed }**. Игрок об этом не знает.
sheet-told-namesake-fighting = Игрок назвал персонажа **{ $name }**, как и НИП, который сейчас в бою. После боя переименуй одного из них.

## Refusals

sheet-locked = Листы в этой кампании закрыты: менять значения может только ведущий.
sheet-campaign-full = Предел персонажей в кампании — { $most }. Ведущий может удалить лишних.
sheet-player-full = Предел персонажей у одного игрока — { $most }, а вышло бы больше. Сначала нужно кого-то удалить или передать.
sheet-name-taken = В этой кампании уже есть персонаж **{ $name }**. Выбери другое имя.
sheet-needs-name = Укажи ещё параметр **{ option-sheet-new-name }** или **{ option-sheet-from }**.
sheet-no-longer-offered = Этого варианта больше нет, ничего не изменилось. Повтори команду.
sheet-changed-since = С тех пор лист изменился, поэтому ничего не сделано. **/{ command-sheet } { command-sheet-edit }** откроет его как есть.
sheet-too-long-for-form = Поле **{ $label }** не помещается в форму Discord. Выгрузи лист, измени файл и загрузи его обратно.
sheet-too-large = Файл слишком велик: предел — { $most } МБ.
sheet-no-download = Не удалось получить файл из Discord. Отправь его ещё раз.
sheet-not-a-picture = Не получается прочитать изображение. Отправь PNG, JPEG, WebP или GIF не больше { $most } Мп.
sheet-already-theirs = { $player } уже играет персонажем **{ $name }**.
sheet-already-free = У персонажа **{ $name }** и так нет игрока.
sheet-not-a-member = { $player } не участвует в этой кампании. Сначала нужно приглашение от ведущего.
sheet-npc-not-yours-to-give = Передать НИП другому может только ведущий. Ты можешь вернуть его ведущему.
sheet-borrowed = Персонаж **{ $name }** у тебя лишь на время. Это может сделать его игрок или ведущий.
