## Terms that messages use too

petal-side-challenger = Retador
petal-side-defender = Defensor
petal-servant = Sirviente
petal-duel =
    { $duel ->
        [1] Primer duelo
        [2] Segundo duelo
        [3] Tercer duelo
       *[4] Cuarto duelo
    }
petal-lap = Vuelta { $lap }
petal-percent = { $percent } %
petal-figure-boxes = Medidor
petal-figure-spent = Segmentos gastados
petal-figure-fatigue = Fatiga
petal-figure-wounds = Heridas
petal-figure-dice = Dados en la próxima prueba
petal-figure-lastingDice = Dados para todo el duelo

## The picture

petal-board-to-act = Actúa { $name }
petal-board-no-winner = Nadie gana
petal-board-window =
    Testigos: { $count } { $count ->
        [one] segmento
       *[other] segmentos
    }
petal-board-pool = { $count }d6
petal-board-to-cut = Para cortar este pétalo
petal-board-fallen = El pétalo ha caído
petal-board-needs =
    { $count ->
        [0] cualquier tirada
        [one] { $count } éxito de { $dice }
       *[other] { $count } éxitos de { $dice }
    }
petal-board-dice = { $change } a la prueba
petal-board-lasting-dice =
    { $change } { $count ->
        [one] dado
       *[other] dados
    }

## The same in words

petal-alt = { $duel }, vuelta { $lap }. { $status }.
petal-next-marker = El poder del sirviente se activará en el segmento { $segment }.
petal-standing =
    { $name } está en el segmento { $segment } ({ $spent } en total), medidor { $boxes }/{ $most }, fatiga { $fatigue }, heridas { $wounds }; cortar ese pétalo exige { $count ->
        [one] { $count } éxito
       *[other] { $count } éxitos
    } ({ $percent }).
