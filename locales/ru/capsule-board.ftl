## Terms that messages use too

capsule-seat-south = Юг
capsule-seat-north = Север
capsule-symbol = Символ
capsule-closed-capsule = Закрытая капсула
capsule-ap = { $amount } ОД
capsule-hp = { $amount } ОЗ
capsule-atk = { $amount } АТК
capsule-def = { $amount } ЗАЩ

capsule-type-aqua = Аква
capsule-type-beast = Зверь
capsule-type-bird = Птица
capsule-type-dragon = Дракон
capsule-type-fiend = Демон
capsule-type-fish = Рыба
capsule-type-insect = Насекомое
capsule-type-machine = Машина
capsule-type-plant = Растение
capsule-type-rock = Скала
capsule-type-sea-serpent = Морской змей
capsule-type-spellcaster = Чародей
capsule-type-thunder = Гром
capsule-type-warrior = Воин
capsule-type-zombie = Зомби

capsule-attribute-fire = ОГОНЬ
capsule-attribute-water = ВОДА
capsule-attribute-earth = ЗЕМЛЯ
capsule-attribute-wind = ВЕТЕР
capsule-attribute-light = СВЕТ
capsule-attribute-dark = ТЬМА

## Terrain: its name, a few words for the legend, and its rule in full

capsule-terrain-cement = Бетон
    .brief = без эффекта
    .effect = Обычная клетка без эффектов.
capsule-terrain-water = Вода
    .brief = +200 АТК: Аква
    .effect = Монстр типа «Аква» получает здесь +200 АТК.
capsule-terrain-grass = Трава
    .brief = +200 АТК: Растение
    .effect = Монстр типа «Растение» получает здесь +200 АТК.
capsule-terrain-tree = Дерево
    .brief = преграда
    .effect = Преграда: сквозь неё нельзя ни пройти, ни атаковать.
capsule-terrain-stone = Камень
    .brief = преграда
    .effect = Преграда: сквозь неё нельзя ни пройти, ни атаковать.
capsule-terrain-magma = Магма
    .brief = −500 ОЗ, если не ОГОНЬ
    .effect = Монстр здесь теряет 500 ОЗ в конце хода своей стороны, если его стихия — не ОГОНЬ.
capsule-terrain-dry-earth = Сухая земля
    .brief = +200 АТК: ЗЕМЛЯ
    .effect = Монстр стихии ЗЕМЛЯ получает здесь +200 АТК.
capsule-terrain-sand = Песок
    .brief = +100 АТК: ЗЕМЛЯ
    .effect = Монстр стихии ЗЕМЛЯ получает здесь +100 АТК.
capsule-terrain-blood = Кровь
    .brief = +200 АТК: Зомби, вампир
    .effect = Зомби или монстр со словом «вампир» в имени получает здесь +200 АТК.
capsule-terrain-circle = Магический круг
    .brief = телепорт
    .effect = В конце каждого хода монстр или Символ переносится отсюда в другой круг, а если тот занят, фигуры меняются местами.
capsule-terrain-doll = Кукла вуду
    .brief = удар по ней ранит врага
    .effect = Преграда, которую можно атаковать, как монстра с 1000 ЗАЩ: урон получает случайный вражеский монстр, и его ЗАЩ не учитывается.
capsule-terrain-clear-water = Чистые воды
    .brief = +100 АТК: морские типы
    .effect = Монстр типа «Аква», «Морской змей» или «Рыба» получает здесь +100 АТК.
capsule-terrain-dark-water = Тёмные воды
    .brief = +200 АТК: морские типы
    .effect = Монстр типа «Аква», «Морской змей» или «Рыба» получает здесь +200 АТК.
capsule-terrain-whirlpool = Водоворот
    .brief = губит в конце хода
    .effect = Его можно пересечь, но монстр или Символ, оставшийся здесь в конце хода, гибнет.
capsule-terrain-voltage = Высокое напряжение
    .brief = −500 ОЗ, если не Машина, Гром
    .effect = Пока ток включён, монстр здесь теряет 500 ОЗ в конце хода своей стороны, если его тип — не «Машина» и не «Гром».
capsule-terrain-metal = Металл
    .brief = +200 АТК: Машина
    .effect = Монстр типа «Машина» получает здесь +200 АТК.
capsule-terrain-button = Кнопка
    .brief = удар переключает
    .effect = Преграда, вначале включена: каждая атака по кнопке выключает или снова включает всё высокое напряжение.
capsule-terrain-electric-machine = Генератор
    .brief = удар даёт Грому +300 ОЗ
    .effect = Преграда: атаковав её, монстр типа «Гром» получает 300 ОЗ, даже сверх начальных.
capsule-terrain-desert-monster = Чудище пустыни
    .brief = кусает по диагонали
    .effect = Преграда, которую нельзя атаковать: в конце каждого хода отнимает 400 ОЗ у всех монстров и Символов не дальше 3 клеток по диагонали, если их не закрывает другая преграда.
capsule-terrain-ice = Скользкий лёд
    .brief = сносит вправо
    .effect = В конце каждого хода монстр или Символ скользит отсюда на клетку вправо, если не мешает край поля, преграда или фигура.
capsule-terrain-precipice = Пропасть
    .brief = гибель, если не ВЕТЕР
    .effect = Сразу губит любую фигуру, кроме монстров стихии ВЕТЕР; пересекают её только они и атаки.

## The picture

capsule-board-turn = Ход { $turn } / { $limit }
capsule-board-set-up = Расстановка
capsule-board-to-play = Ходит
capsule-board-ready = Готово
capsule-board-not-ready = Готовится
capsule-board-winner = Победа
capsule-board-empty-slot = Не выбран
capsule-board-reason-symbol = Символ уничтожен
capsule-board-reason-monsters = Все четыре монстра уничтожены
capsule-board-reason-both-lost = Обе стороны пали разом
capsule-board-reason-more-monsters = Лимит ходов: больше монстров
capsule-board-reason-more-damage = Лимит ходов: больше урона
capsule-board-reason-tied = Лимит ходов: силы равны
capsule-board-symbol-brief = береги его
capsule-board-reason-resigned = Соперник сдался
capsule-board-reason-timed-out = По времени
capsule-board-button-on = Кнопка ВКЛ
capsule-board-button-off = Кнопка ВЫКЛ
capsule-board-voltage-off = выключено, безопасно
capsule-board-bite = Укус
    .brief = −400 ОЗ каждый ход
capsule-board-key-move = Ход
capsule-board-key-fatal = Гибель
capsule-board-key-range = Зона атаки
capsule-board-key-target = Цель
capsule-board-key-ability = Умение

## Alt text

capsule-board-alt-set-up = { capsule-title }, карта «{ $map }», расстановка.
capsule-board-alt-map = Карта «{ $map }», { $width } на { $height }: { $terrains }.
capsule-board-alt-turn = { capsule-title }, карта «{ $map }», ход { $turn } из { $limit }.
capsule-board-alt-to-play = Ходит { $name }.
capsule-board-alt-result = { $outcome }. { $reason }.
capsule-board-alt-side = { $name } ({ $status }): { $pieces }.
capsule-board-alt-side-unseen = { $name } ({ $status }).
capsule-board-alt-piece = { $piece } { $square }, { $hp }
capsule-board-alt-unsummoned = { $piece } в капсуле
capsule-board-alt-capsules =
    { $count ->
        [one] закрытая капсула на { $squares }
       *[other] закрытые капсулы на { $squares }
    }
capsule-board-alt-focus = Выбрана фигура на { $square }.
capsule-board-alt-squares = { $label }: { $squares }.
capsule-board-alt-trail = Последние действия: { $steps }.
capsule-board-alt-move = с { $from } на { $to }
capsule-board-alt-attack = { $from } атакует { $to }
capsule-board-alt-summon = призыв на { $at }
capsule-board-alt-death = гибель на { $at }
