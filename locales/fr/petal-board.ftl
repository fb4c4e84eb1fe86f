## Terms that messages use too. "Chance" is the name of an NPC's Luck, so no text for players uses that word.

petal-side-challenger = Challenger
petal-side-defender = Adversaire
petal-servant = Serviteur
petal-duel =
    { $duel ->
        [1] Premier duel
        [2] Deuxième duel
        [3] Troisième duel
       *[4] Quatrième duel
    }
petal-lap = Tour { $lap }
petal-percent = { $percent } %
petal-figure-boxes = Jauge
petal-figure-spent = Segments dépensés
petal-figure-fatigue = Fatigue
petal-figure-wounds = Blessures
petal-figure-dice = Dés au prochain test
petal-figure-lastingDice = Dés pour tout le duel

## The picture

petal-board-to-act = { $name } agit
petal-board-no-winner = Pas de vainqueur
petal-board-window =
    Témoins : { $count } { $count ->
        [one] segment
       *[other] segments
    }
petal-board-pool = { $count }d6
petal-board-to-cut = Pour couper ce pétale
petal-board-fallen = Le pétale est tombé
petal-board-needs =
    { $count ->
        [0] tout jet suffit
        [one] { $count } réussite sur { $dice }
       *[other] { $count } réussites sur { $dice }
    }
petal-board-dice = { $change } au test
petal-board-lasting-dice =
    { $change } { $count ->
        [one] dé
       *[other] dés
    }

## The same in words

petal-alt = { $duel }, tour { $lap }. { $status }.
petal-next-marker = Le pouvoir du serviteur se déclenchera au segment { $segment }.
petal-standing =
    { $name } est au segment { $segment } ({ $spent } en tout), jauge { $boxes }/{ $most }, fatigue { $fatigue }, blessures { $wounds } ; couper ce pétale demande { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    } ({ $percent }).
