## Figures and rolls

systotem-full-spirit = Предел Духа
systotem-life-per-box = Жизнь в ячейке
# Other names that a GM may type for a figure, with commas.
systotem-other-names-life = ХП, ОЗ, хиты, здоровье, жизни, очки жизни
systotem-other-names-spirit = ОД, очки Духа
systotem-other-names-armour = доспех, доспехи
systotem-other-names-initiative = иниц
systotem-roll-wounds = раны
systotem-roll-effort = усилие
systotem-roll-lacking = навыка «{ $skill }» нет в листе, он считается за 0
systotem-roll-dice-lost =
    раны отнимают { $count } { $count ->
        [one] кубик
        [few] кубика
       *[other] кубиков
    }

## Refusals

systotem-refused-not-enough-spirit = На это нужно Духа: { $needed }, а осталось { $left }. Дух возвращается, когда ведущий объявляет отдых.
systotem-refused-unknown-speciality = В листе нет специализации «{ $speciality }». Выбери из подсказок или не указывай её.
systotem-refused-npc-cannot-regenerate = Восстанавливаются только персонажи игроков. Жизнь НИП может вернуть ведущий.
systotem-refused-unhurt = Восстанавливать нечего, поэтому Дух не потрачен.
systotem-refused-down = Все четыре ячейки здоровья пусты. Что дальше, решает ведущий.
systotem-refused-out-of-range = Это значение бывает от { $least } до { $most }, поэтому { $value } не подходит.
systotem-refused-unchanged = Ничего не изменится: значение останется { $value }.
systotem-refused-bad-name = Нужно название длиной от 1 до { $most } знаков.
systotem-refused-list-full = В листе их уже { $most }, это предел. Сначала убери что-нибудь.
