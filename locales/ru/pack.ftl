## Commands

command-pack = набор
    .about = Собственные монстры, карты и оружие кампании
command-pack-add = добавить
    .about = Добавить содержимое из файла YAML или JSON
command-pack-list = список
    .about = Посмотреть наборы кампании
command-pack-remove = убрать
    .about = Убрать набор из кампании
command-pack-example = пример
    .about = Получить образец файла с пояснениями
option-pack-file = файл
    .about = Набор или файл с картами Force of Will
option-pack-new-name = название
    .about = Как его назвать. Набор с тем же названием будет заменён
option-pack-name = название
    .about = Какой набор
option-pack-game = игра
    .about = Для одной игры. По умолчанию для всех

## Kinds of content

pack-section-monsters =
    { $count ->
        [one] { $count } монстр
        [few] { $count } монстра
       *[other] { $count } монстров
    }
pack-section-maps =
    { $count ->
        [one] { $count } карта местности
        [few] { $count } карты местности
       *[other] { $count } карт местности
    }
pack-section-weapons =
    { $count ->
        [one] { $count } вид оружия
        [few] { $count } вида оружия
       *[other] { $count } видов оружия
    }
pack-section-stages =
    { $count ->
        [one] { $count } стадия мутации
        [few] { $count } стадии мутации
       *[other] { $count } стадий мутации
    }
pack-slower-regeneration =
    { $count ->
        [one] восстановление +{ $count } раунд
        [few] восстановление +{ $count } раунда
       *[other] восстановление +{ $count } раундов
    }

## Adding, listing and removing

pack-mistakes = **Набор не добавлен, ничего не изменилось.** Исправь файл и пришли его снова:
pack-more-mistakes = Это не всё: смотри приложенный список.
pack-long-name = Название набора слишком длинное. Предел по числу символов — { $most }.
pack-too-many = Наборов в кампании может быть не больше { $most }. Убери один или объедини два в один файл.
pack-replaces-ours = В этой кампании он заменит: { $names }.
pack-unsaved = Ничего не изменится, пока ты не нажмёшь **{ pack-button-save }**.
pack-will-replace = Кнопка **{ pack-button-save }** заменит набор с этим названием. Сейчас в нём { $contents }.
pack-saved = Набор **{ $name }** сохранён: { $contents }.
pack-matches-unchanged = Это действует со следующей партии или боя в каналах кампании. Уже начатые идут как прежде.
pack-cancelled = Отменено. Ничего не изменилось.
pack-preview-closed = Этот просмотр закрыт: его сохранили, отменили или прислали другой файл. Используй **/{ command-pack } { command-pack-add }** ещё раз.
pack-gone = Этот набор убрали или заменили. **/{ command-pack } { command-pack-list }** покажет те, что есть.
pack-list = ### Наборы кампании { $campaign }
pack-none = В кампании **{ $campaign }** нет наборов. Ведущий может взять образец командой **/{ command-pack } { command-pack-example }** и добавить его командой **/{ command-pack } { command-pack-add }**.
pack-which = Какой набор убрать?
pack-no-such = Набора «{ $typed }» нет. Выбери из списка:
pack-remove-question = Убрать набор **{ $name }** ({ $contents })? Колоды, в которых он используется, придётся изменить.
pack-removed = Набор **{ $name }** убран.
pack-example = Вот образец набора с пояснениями на английском. Измени его в любом текстовом редакторе и пришли командой **/{ command-pack } { command-pack-add }**. Перед сохранением ты увидишь, что в нём.
pack-example-name = Мой набор ({ $game })
pack-example-all = все игры
pack-example-preface =
    Набор для Longtable. Оставь нужные разделы, а остальные удали. Всё после # — комментарий.
    Название, указанное один раз, годится для всех языков. Чтобы перевести его, укажи под ним en, fr, es и ru.
    Ключевые слова пишутся по-английски. Чтобы изменить набор позже, добавь его снова под тем же названием.

## Controls

pack-button-save = Сохранить
pack-button-remove = Убрать
pack-button-previous = Назад
pack-button-next = Дальше
pack-menu-item = Посмотреть…
pack-menu-view = Открыть набор
pack-menu-remove = Убрать набор
