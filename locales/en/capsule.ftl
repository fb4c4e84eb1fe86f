capsule-title = Capsule Monsters

## Commands

command-capsule = capsule
    .about = Capsule Monsters: four monsters a side, on a grid
command-capsule-start = start
    .about = Challenge someone to Capsule Monsters
command-capsule-summon = summon
    .about = Bring a monster out of its capsule
command-capsule-move = move
    .about = Move a monster or your Symbol
command-capsule-attack = attack
    .about = Attack with a monster
command-capsule-ability = ability
    .about = Use a monster's ability
command-capsule-end = end
    .about = End your turn

option-capsule-map = map
    .about = Where to fight. By default, a random map
option-capsule-attacks = attacks
    .about = How often a monster may attack in a turn. By default, once
option-capsule-turns = turns
    .about = The turn limit, counting both players' turns. By default, 40
option-capsule-piece = piece
    .about = Your piece: its square, such as c2, or its name
option-capsule-to = to
    .about = The square to go to, such as c4
option-capsule-target = target
    .about = The target: its square, such as c4, or its name

capsule-random-map = Random map
capsule-no-such-map = There is no map “{ $typed }” here. Try one of these: { $maps }.
capsule-map-gone = This map is no longer in the campaign's packs. Start another match with **/{ command-capsule } { command-capsule-start }**.
capsule-attacks-once = Each monster attacks once a turn
capsule-attacks-paid = As many attacks as AP allow
capsule-turn-limit = { $turns } turns at most

## The position

capsule-call-set-up = { $players }, choose your team in secret: press **{ button-play }**.
capsule-call-turn = { $players }, it is your turn.
capsule-progress = turn { $turn } of { $limit }
capsule-progress-set-up = set-up

capsule-result-symbol = the Symbol is destroyed
capsule-result-monsters = all four monsters are destroyed
capsule-result-both-lost = both sides fell at once
capsule-result-more-monsters = more monsters left at the turn limit
capsule-result-more-damage = more damage dealt at the turn limit
capsule-result-tied = all square at the turn limit

## Monsters

capsule-level = level { $level }
capsule-pattern-straight =
    { $reach ->
        [1] 1 square along a row or column
       *[other] up to { $reach } squares along a row or column
    }
capsule-pattern-diagonal =
    { $reach ->
        [1] 1 square diagonally
       *[other] up to { $reach } squares diagonally
    }
capsule-pattern-any =
    { $reach ->
        [1] 1 square in any direction
       *[other] up to { $reach } squares in any direction
    }
capsule-range-self = itself only
capsule-patterns-short = moves { $move } · hits { $attack }
capsule-pattern-key = “+” is along a row or column, “x” diagonally and “::” both, up to that many squares.
capsule-card-move = Moves { $pattern } ({ $cost } AP)
capsule-card-attack = Attacks { $pattern } ({ $cost } AP)
capsule-card-ability = { $name }: { $does }. Range: { $range } ({ $cost } AP)

capsule-effect-heal = Heal
    .does = gives back { $amount } HP
    .rule = The monster or a friend gets HP back, up to what it started with.
capsule-effect-shield = Shield
    .does = +{ $amount } DEF until your next turn
    .rule = The monster or a friend has more DEF until your next turn.
capsule-effect-boost = Boost
    .does = +{ $amount } ATK this turn
    .rule = The monster or a friend has more ATK for this turn.
capsule-effect-push = Push
    .does =
        pushes an enemy { $amount ->
            [one] { $amount } square
           *[other] up to { $amount } squares
        }
    .rule = An enemy is moved straight away from the monster, until something stops it.
capsule-effect-pull = Pull
    .does =
        pulls an enemy { $amount ->
            [one] { $amount } square
           *[other] up to { $amount } squares
        }
    .rule = An enemy is moved straight towards the monster, until something stops it.
capsule-effect-blast = Blast
    .does = { $amount } damage, ignoring DEF
    .rule = An enemy takes damage, whatever its DEF.
capsule-effect-drain = Drain
    .does = steals { $amount } HP, ignoring DEF
    .rule = An enemy takes damage, whatever its DEF, and the monster heals by as much.

## The panel

capsule-set-up-intro =
    {""}**Choose four monsters, in secret.** They start hidden in capsules, next to your Symbol. You win by destroying the other Symbol, or all four enemy monsters.
    New to the game? **{ capsule-button-suggested }** chooses and places them for you.
capsule-set-up-choosing =
    {""}**Choose { $count ->
        [one] one more monster
       *[other] { $count } monsters
    }.** Levels left to spend: { $levels }. Higher levels are stronger, but cost more to summon.
capsule-set-up-complete = **Your team is complete.** Rearrange it if you like, then press **{ capsule-button-ready }**.
capsule-set-up-waiting = **You are ready.** The match begins when { $player } is too.
capsule-button-suggested = Suggested team
capsule-button-own-team = Choose my own
capsule-button-ready = Ready
capsule-menu-add = Add a monster…
capsule-menu-place = Rearrange a piece…
capsule-menu-square = Put { $piece } on…
capsule-menu-remove = Remove a monster…

capsule-your-turn = **Your turn, with { $ap } AP.** { $advice }
capsule-their-turn = **Waiting for** { $player }. You will be pinged when it is your turn.
capsule-advice-choose-piece = Choose a piece. AP that you do not spend are kept.
capsule-advice-nothing-left = Your pieces can do nothing more: end your turn.
capsule-advice-give-order = Give this piece an order.
capsule-advice-other-piece = This piece has no order to take now. Choose another, or end your turn.
capsule-advice-save-up = That is too few to summon this monster. You gain 50 each turn.
capsule-can-summon = To summon: { $costs }
    .each = { $at } { $cost } AP
capsule-can-attack = ⚔️ attack { $targets }
capsule-doomed = ⚠️ If you end your turn now, you lose { $piece } ({ $cause }).
capsule-fatal-at-once = ⚠️ On { $to } you would lose { $piece } at once ({ $cause }). Move there anyway?
capsule-fatal-end-of-turn = ⚠️ On { $to } you would lose { $piece } when this turn ends ({ $cause }). Move there anyway?
capsule-button-summon = Summon ({ $cost } AP)
capsule-button-move-anyway = Move anyway
capsule-menu-move = Move to…
capsule-menu-attack = Attack…
capsule-menu-ability = { $ability }…
capsule-menu-inspect = Look at an enemy…

capsule-who-summon = Which monster do you summon?
    .nobody = You have no monster that can be summoned now.
capsule-who-move = Which piece moves?
    .nobody = None of your pieces can make that move now.
capsule-who-attack = Which monster attacks?
    .nobody = None of your monsters can make that attack now.
capsule-who-ability = Which monster uses its ability?
    .nobody = None of your monsters can use that ability now.

capsule-outlook-swap = Swaps with { $piece }
capsule-outlook-fatal = ☠️ Fatal: { $cause }
capsule-outlook-in-range = ⚔️ { $squares } in range
capsule-outlook-carried = carried to { $square }
capsule-outlook-unknown = Shows what is inside, and hits it
capsule-outlook-damage =
    { $hp ->
        [0] { $damage } damage: destroys it
       *[other] { $damage } damage, leaving { $hp } HP
    }
capsule-outlook-doll = { $damage } damage to a random enemy monster
capsule-outlook-button = Switches the high voltage
capsule-outlook-electric-machine = Your monster gains { $amount } HP

## What happened

capsule-told-ready = { $player } is ready.
capsule-told-coin-tossed = { $player } wins the toss, and starts.
capsule-told-turn-ended = { $player } ends the turn.
capsule-told-summoned = { $piece } is summoned on { $at }.
capsule-told-moved = { $piece } moves { $at } → { $to }.
capsule-told-attacked = { $piece } attacks { $target } on { $to }.
capsule-told-attacked-doll = { $piece } attacks the voodoo doll on { $to }.
capsule-told-attacked-button = { $piece } hits the button on { $to }.
capsule-told-attacked-electric-machine = { $piece } hits the electric machine on { $to }.
capsule-told-ability = { $piece } uses { $ability } on { $target } ({ $to }).
capsule-told-ability-on-self = { $piece } uses { $ability }.
capsule-told-shown = The capsule on { $at } holds { $piece }!
capsule-told-loss =
    { $amount ->
        [0] No damage.
       *[other] { $hp ->
            [0] −{ $amount } HP.
           *[other] −{ $amount } HP, { $hp } left.
        }
    }
capsule-told-cursed = The curse falls on { $piece } ({ $at }). { $loss }
capsule-told-hurt-by-ground = { $terrain } hurts { $piece } on { $at }. { $loss }
capsule-told-healed = +{ $amount } HP, now { $hp }.
capsule-told-drained = { $piece } regains { $amount } HP.
capsule-told-boosted = +{ $amount } ATK this turn.
capsule-told-shielded = +{ $amount } DEF until its next turn.
capsule-told-push = Pushed to { $to }.
capsule-told-pull = Pulled to { $to }.
capsule-told-slide = { $piece } slides on the ice { $at } → { $to }.
capsule-told-teleport = { $piece } goes through the magic circle { $at } → { $to }.
capsule-told-destroyed = 💥 Destroyed!
capsule-told-whirlpool = 💥 { $piece } is lost in the whirlpool on { $at }!
capsule-told-precipice = 💥 It falls into the precipice!
capsule-told-voltage-on = The high voltage is ON.
capsule-told-voltage-off = The high voltage is OFF.
capsule-told-doll-unharmed = The blow is too weak to harm anyone.

## The board in words

capsule-words-ready = ready, in the area from { $first } to { $last }
capsule-words-not-ready = setting up, in the area from { $first } to { $last }
capsule-words-unsummoned = in its capsule
capsule-words-fallen = Lost: { $monsters }
capsule-words-previous-turn = **Last turn:** { $steps }
capsule-words-current-turn = **This turn:** { $steps }
capsule-words-summon = summons on { $at }
capsule-words-death = piece destroyed on { $at }
capsule-words-move = { $from } to { $to }
capsule-words-attack = { $from } attacks { $to }
capsule-words-ability = { $from } uses its ability on { $to }
capsule-words-map = **{ $map }**, { $width } by { $height } squares, with a1 at the bottom left
capsule-words-terrain = { $terrain } ({ $effect }): { $squares }
capsule-words-elsewhere = every other square
capsule-words-bitten = Desert monsters strike: { $squares }

## Refusals

capsule-typed-unknown = “{ $typed }” is neither a square nor a piece that fits here. Write a square as c4, or pick a suggestion.
capsule-typed-ambiguous = “{ $typed }” fits { $pieces }. Give the square instead.
capsule-refused-not-a-player = { refused-not-a-player }
capsule-refused-match-over = { refused-match-over }
capsule-refused-still-setting-up = The match has not begun: both players have to set up first.
capsule-refused-already-deployed = Your team is already placed.
capsule-refused-not-your-turn = It is not your turn: **{ $active }** is playing. You will be pinged when it is.
capsule-refused-off-board = { $square } is not on this map. Squares run from a1 to { $last }.
capsule-refused-team-size = A team has { $size } monsters, and yours has { $count }.
capsule-refused-unknown-monster = This match has no monster “{ $monster }”. Choose one from the menu.
capsule-refused-duplicate-monster = { $monster } is in your team twice. Choose four different monsters.
capsule-refused-too-many-levels = Your team's levels add up to { $levels }, and the most is { $most }. Swap a monster for a smaller one.
capsule-refused-outside-summoning-area = { $square } is outside your area, which runs from { $first } to { $last }.
capsule-refused-square-shared = Two of your pieces are on { $square }. Move one of them.
capsule-refused-no-piece = There is no piece on { $square }. Choose one of yours.
capsule-refused-not-yours = The piece on { $square } is your opponent's. Choose one of yours.
capsule-refused-symbol-only-moves = { $square } is your Symbol, which can only move. Choose a monster.
capsule-refused-not-summoned = The monster on { $square } is still in its capsule. Summon it first, for { $cost } AP.
capsule-refused-already-summoned = The monster on { $square } is already summoned. It can move and attack.
capsule-refused-already-moved = The piece on { $square } has already moved this turn. It can move again in your next.
capsule-refused-already-attacked = The monster on { $square } has already attacked this turn. It can attack again in your next.
capsule-refused-already-used-ability = The monster on { $square } has already used its ability this turn. It can use it again in your next.
capsule-refused-no-ability = { $monster } has no ability. It can move and attack.
capsule-refused-cannot-pay = That costs { $cost } AP, and you have { $ap }. Do something cheaper, or end your turn: you gain 50 each turn.
capsule-refused-out-of-pattern = { $to } is out of reach from { $from }. The reach is { $pattern }, in a straight line.
capsule-refused-blocked-by-terrain = The way is blocked on { $square } ({ $terrain }). Choose another square.
capsule-refused-blocked-by-piece = A piece on { $square } is in the way. Choose another square.
capsule-refused-no-target = There is nothing to aim at on { $square } ({ $terrain }). Choose another target.
capsule-refused-own-side = The piece on { $square } is your own. Aim at an enemy.
capsule-refused-thunder-only = Only a Thunder monster can attack the electric machine on { $square }.
capsule-refused-self-only = This ability works only on the monster itself. Aim it at { $square }.
capsule-refused-friends-only = { $effect } is for your own pieces, and the one on { $square } is an enemy.
capsule-refused-target-not-summoned = The monster on { $square } is still in its capsule. Summon it first.
capsule-refused-unhurt = The piece on { $square } has all its HP. Choose one that is hurt.
capsule-refused-nothing-to-boost = { $square } is your Symbol, which never attacks. Boost a monster.
capsule-refused-no-room = { $effect } would do nothing: the piece on { $square } has no free square to go to.

## /rules

capsule-rules-basics =
    Each player has four monsters, hidden in capsules, and one **Symbol**. You win by destroying the other Symbol, or all four enemy monsters.
    On your turn you gain 50 action points (**AP**), and spend them to summon, move, attack and use abilities. An attack takes the attacker's **ATK**, less the defender's **DEF**, from the defender's **HP**.
    If nobody has won at the turn limit (usually 40, so 20 each), the side with more monsters wins, then the side that dealt more damage.
    .title = The basics
capsule-rules-set-up =
    Both players set up in secret. Choose four different monsters whose levels add up to 18 at most, and place them and your Symbol on your two outer rows. A coin decides who starts.
    Only you know what your closed capsules hold. A capsule blocks its square, and does nothing else. If it is hit, its monster is shown and takes the damage, but must still be summoned.
    The Symbol has 3000 HP and no DEF. It needs no summoning, moves one square for 10 AP, and cannot attack.
    .title = Set-up and capsules
capsule-rules-turn =
    You begin with 50 AP and gain 50 in each of your turns, the first included. What you do not spend is kept.
    Summoning costs 10 AP a level. Each piece may move once a turn, and each monster may attack once and use its ability once, in any order, even in the turn it is summoned. The defender does not strike back.
    When a turn ends the ground acts, in this order: ice, magic circles, whirlpools, magma and high voltage, desert monsters.
    .title = A turn
capsule-rules-patterns =
    Each monster has one pattern for moving and one for attacking. The number is its reach.
    - **+ 2** is up to two squares along a row or column.
    - **x 2** is up to two squares along a diagonal.
    - **:: 2** is either.
    Moves and attacks go in a straight line, and never pass over an obstacle or a piece. A diagonal may pass between two obstacles. A move costs the same however far it goes.
    .title = Moving and attacking
capsule-rules-abilities = Some monsters have an ability, which costs AP and can be used once a turn. Choose a monster in your panel to see its figures.
    .title = Abilities
capsule-rules-terrain = A bonus counts while the monster stands on that square. The picture's legend lists the terrain of your map.
    .title = Terrain
capsule-rules-maps = A match is played on a random map, unless one is chosen when it is started.
    .title = Maps
capsule-rules-monsters = { capsule-pattern-key }
    .title = Monsters
