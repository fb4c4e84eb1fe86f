# Force of Will: /will deck and /will card.

will-starter =
    .light = Стойкие защитники, лечение и ангелы
    .fire = Быстрые атаки и прямой урон
    .water = Берёт карты и возвращает врагов в руку
    .wind = Быстро копит камни ради огромных зверей
    .darkness = Уничтожает, пьёт жизнь и поднимает мёртвых
will-decks-heading = ### Твои колоды
will-decks-hint = Ты играешь своей обычной колодой, если не укажешь другую, начиная или принимая партию.
will-decks-hint-random = Пока обычная колода не выбрана, тебе достаётся случайная стартовая или та, что ты укажешь, начиная или принимая партию.
will-deck-own = Твоя собственная колода
will-deck-usual = ⭐ Твоя обычная колода
will-menu-deck = Посмотреть колоду…
will-button-import = Импортировать колоду
will-button-choose = Сделать обычной
will-button-delete = Удалить
will-button-delete-sure = Да, удалить
will-button-all-decks = Все колоды
will-deck-ruler = **Правитель** · { $ruler }
will-deck-main = **Основная колода** ({ $count })
will-deck-stones = **Колода камней** ({ $count })
will-deck-manual-count = { $count ->
        [0] Бот судит все её карты.
       *[other] ✋ Карт, которые играются вручную: { $count }. Бот ведёт их стоимость и бои, а текст выполняешь ты.
    }
will-deck-chosen = Теперь твоя обычная колода — **{ $deck }**.
will-deck-delete = Удалить колоду **{ $deck }**? Начатые партии сохранят свои карты.
will-deck-deleted = Колода **{ $deck }** удалена.
will-deck-gone = Эта колода удалена.
will-deck-gone-since = Колода, выбранная игроком **{ $player }**, с тех пор удалена. Брось новый вызов.
will-deck-unknown = «{ $typed }» не указывает на одну колоду. У тебя есть: { $decks }.
will-deck-lacks-cards = Колоде **{ $deck }** нужны карты, которых нет в этом канале. Играй в кампании, где они есть, или попроси ведущего добавить их файл через **/{ command-pack } { command-pack-add }**.
will-deck-not-for-computer = Компьютер играет только колодами, которые бот судит целиком, а в колоде **{ $deck }** есть карты, которые играются вручную ({ $count }). Дай ему другую.

will-import-form =
    .text = Вставь список колоды
    .example = По карте в строке, например «4 Гоблин с бочонком», вместе с Правителем и камнями
    .file = Или пришли её файл
    .name = Название колоды
will-import-pasted = Твой список
will-import-remark = { $where }: { $message }
will-import-mistakes = **Колода не сохранена.** Исправь это и импортируй её снова:
will-import-saved = Колода **{ $deck }** сохранена и стала твоей обычной.
will-import-replaced = Колода **{ $deck }** заменена этим списком и стала твоей обычной.
will-import-full = У тебя уже предельное число колод: { $most }. Удали одну или импортируй под её названием, чтобы заменить.
will-import-both = Вставь список или пришли файл, но не то и другое сразу.
will-import-nothing = Вставь список колоды или пришли её файл.

will-card-which = Какая карта?
will-card-unknown = Здесь нет карты «{ $typed }». Ведущий может добавить карты через **/{ command-pack } { command-pack-add }**.
will-card-is-manual = ✋ Играется вручную: бот ведёт её стоимость, числа, ключевые слова и бои, а остальное её игрок выполняет через **/{ command-will } { command-will-manual }**.
