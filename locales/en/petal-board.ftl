## Terms that messages use too

petal-side-challenger = Challenger
petal-side-defender = Defender
petal-servant = Servant
petal-duel =
    { $duel ->
        [1] First duel
        [2] Second duel
        [3] Third duel
       *[4] Fourth duel
    }
petal-lap = Lap { $lap }
petal-percent = { $percent }%
petal-figure-boxes = Gauge
petal-figure-spent = Segments spent
petal-figure-fatigue = Fatigue
petal-figure-wounds = Wounds
petal-figure-dice = Dice on the next test
petal-figure-lastingDice = Dice for the whole duel

## The picture

petal-board-to-act = { $name } to act
petal-board-no-winner = No winner
petal-board-window =
    Bystanders: { $count } { $count ->
        [one] segment
       *[other] segments
    }
petal-board-pool = { $count }d6
petal-board-to-cut = To cut this petal
petal-board-fallen = The petal has fallen
petal-board-needs =
    { $count ->
        [0] any roll
        [one] { $count } success in { $dice }
       *[other] { $count } successes in { $dice }
    }
petal-board-dice = { $change } next test
petal-board-lasting-dice =
    { $change } { $count ->
        [one] die
       *[other] dice
    }

## The same in words

petal-alt = { $duel }, lap { $lap }. { $status }.
petal-next-marker = The servant's power fires next at segment { $segment }.
petal-standing =
    { $name } is on segment { $segment } ({ $spent } spent), with a gauge of { $boxes }/{ $most }, fatigue { $fatigue } and wounds { $wounds }; cutting that petal takes { $count ->
        [one] { $count } success
       *[other] { $count } successes
    } ({ $percent }).
