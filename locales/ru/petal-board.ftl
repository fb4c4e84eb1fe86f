## Terms that messages use too. "Удача" is the name of an NPC's Luck, so no text for players uses that root.

petal-side-challenger = Претендент
petal-side-defender = Защитник
petal-servant = Слуга
petal-duel =
    { $duel ->
        [1] Первая дуэль
        [2] Вторая дуэль
        [3] Третья дуэль
       *[4] Четвёртая дуэль
    }
petal-lap = Круг { $lap }
petal-percent = { $percent } %
petal-figure-boxes = Шкала
petal-figure-spent = Потрачено сегментов
petal-figure-fatigue = Усталость
petal-figure-wounds = Раны
petal-figure-dice = Кубики в следующей проверке
petal-figure-lastingDice = Кубики до конца дуэли

## The picture

petal-board-to-act = Ходит { $name }
petal-board-no-winner = Без победителя
petal-board-window =
    Свидетели: { $count } { $count ->
        [one] сегмент
        [few] сегмента
       *[other] сегментов
    }
petal-board-pool = { $count }d6
petal-board-to-cut = Чтобы срезать лепесток
petal-board-fallen = Лепесток упал
petal-board-needs =
    { $count ->
        [0] любой бросок
        [one] { $count } успех из { $dice }
       *[other] { $count } успеха из { $dice }
    }
petal-board-dice = { $change } к проверке
petal-board-lasting-dice =
    { $change } { $count ->
        [one] кубик
        [few] кубика
       *[other] кубиков
    }

## The same in words

petal-alt = { $duel }, круг { $lap }. { $status }.
petal-next-marker = Сила слуги сработает на сегменте { $segment }.
petal-standing =
    { $name }: сегмент { $segment } (всего { $spent }), шкала { $boxes }/{ $most }, усталость { $fatigue }, раны { $wounds }; чтобы срезать этот лепесток, нужно { $count ->
        [one] { $count } успех
        [few] { $count } успеха
       *[other] { $count } успехов
    } ({ $percent }).
