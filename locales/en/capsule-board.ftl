## Terms that messages use too

capsule-seat-south = South
capsule-seat-north = North
capsule-symbol = Symbol
capsule-closed-capsule = Closed capsule
capsule-ap = { $amount } AP
capsule-hp = { $amount } HP
capsule-atk = { $amount } ATK
capsule-def = { $amount } DEF

capsule-type-aqua = Aqua
capsule-type-beast = Beast
capsule-type-bird = Bird
capsule-type-dragon = Dragon
capsule-type-fiend = Fiend
capsule-type-fish = Fish
capsule-type-insect = Insect
capsule-type-machine = Machine
capsule-type-plant = Plant
capsule-type-rock = Rock
capsule-type-sea-serpent = Sea Serpent
capsule-type-spellcaster = Spellcaster
capsule-type-thunder = Thunder
capsule-type-warrior = Warrior
capsule-type-zombie = Zombie

capsule-attribute-fire = FIRE
capsule-attribute-water = WATER
capsule-attribute-earth = EARTH
capsule-attribute-wind = WIND
capsule-attribute-light = LIGHT
capsule-attribute-dark = DARK

## Terrain: its name, a few words for the legend, and its rule in full

capsule-terrain-cement = Cement
    .brief = no effect
    .effect = Plain ground, with no effect.
capsule-terrain-water = Water
    .brief = +200 ATK Aqua
    .effect = An Aqua monster has +200 ATK here.
capsule-terrain-grass = Grass
    .brief = +200 ATK Plant
    .effect = A Plant monster has +200 ATK here.
capsule-terrain-tree = Tree
    .brief = obstacle
    .effect = An obstacle, which no move or attack gets past.
capsule-terrain-stone = Stone
    .brief = obstacle
    .effect = An obstacle, which no move or attack gets past.
capsule-terrain-magma = Magma
    .brief = −500 HP unless FIRE
    .effect = A monster here loses 500 HP at the end of its side's turn, unless it is FIRE.
capsule-terrain-dry-earth = Dry earth
    .brief = +200 ATK EARTH
    .effect = An EARTH monster has +200 ATK here.
capsule-terrain-sand = Sand
    .brief = +100 ATK EARTH
    .effect = An EARTH monster has +100 ATK here.
capsule-terrain-blood = Blood
    .brief = +200 ATK Zombie, vampire
    .effect = A Zombie, or a monster with “vampire” in its name, has +200 ATK here.
capsule-terrain-circle = Magic circle
    .brief = teleports
    .effect = At the end of every turn a monster or Symbol here goes to the other circle, swapping with any piece there.
capsule-terrain-doll = Voodoo doll
    .brief = hit it to hurt a foe
    .effect = An obstacle that you can attack as if it had 1000 DEF: the damage goes to a random enemy monster, whatever its own DEF.
capsule-terrain-clear-water = Clear water
    .brief = +100 ATK sea types
    .effect = An Aqua, Sea Serpent or Fish monster has +100 ATK here.
capsule-terrain-dark-water = Dark water
    .brief = +200 ATK sea types
    .effect = An Aqua, Sea Serpent or Fish monster has +200 ATK here.
capsule-terrain-whirlpool = Whirlpool
    .brief = fatal at turn’s end
    .effect = It can be crossed, but destroys a monster or Symbol that is here when a turn ends.
capsule-terrain-voltage = High voltage
    .brief = −500 HP unless Machine, Thunder
    .effect = Unless the button is OFF, a monster here loses 500 HP at the end of its side's turn, if it is neither Machine nor Thunder.
capsule-terrain-metal = Metal
    .brief = +200 ATK Machine
    .effect = A Machine monster has +200 ATK here.
capsule-terrain-button = Button
    .brief = hit to switch
    .effect = An obstacle that starts ON: each attack on a button switches all the high voltage off, or back on.
capsule-terrain-electric-machine = Electric machine
    .brief = Thunder hits it: +300 HP
    .effect = An obstacle that gives 300 HP to a Thunder monster that attacks it, even above its starting HP.
capsule-terrain-desert-monster = Desert monster
    .brief = bites along diagonals
    .effect = An obstacle that cannot be attacked, and at the end of every turn takes 400 HP from each monster and Symbol up to 3 squares away on a diagonal, unless an obstacle is between them.
capsule-terrain-ice = Slippery ice
    .brief = slides right
    .effect = At the end of every turn a monster or Symbol here slides one square to the right, unless the edge, an obstacle or a piece stops it.
capsule-terrain-precipice = Precipice
    .brief = fatal unless WIND
    .effect = It destroys at once any piece here but a WIND monster, and only WIND monsters and attacks cross it.

## The picture

capsule-board-turn = Turn { $turn } / { $limit }
capsule-board-set-up = Set-up
capsule-board-to-play = To play
capsule-board-ready = Ready
capsule-board-not-ready = Setting up
capsule-board-winner = Victory
capsule-board-empty-slot = Not chosen yet
capsule-board-reason-symbol = Symbol destroyed
capsule-board-reason-monsters = All four monsters destroyed
capsule-board-reason-both-lost = Both sides fell at once
capsule-board-reason-more-monsters = Turn limit: more monsters
capsule-board-reason-more-damage = Turn limit: more damage dealt
capsule-board-reason-tied = Turn limit: all square
capsule-board-symbol-brief = keep it alive
capsule-board-reason-resigned = By resignation
capsule-board-reason-timed-out = On time
capsule-board-button-on = Button ON
capsule-board-button-off = Button OFF
capsule-board-voltage-off = off, harmless
capsule-board-bite = Bite
    .brief = −400 HP every turn
capsule-board-key-move = Move
capsule-board-key-fatal = Fatal move
capsule-board-key-range = Attack range
capsule-board-key-target = Target
capsule-board-key-ability = Ability

## Alt text

capsule-board-alt-set-up = { capsule-title } on { $map }, during set-up.
capsule-board-alt-map = The map { $map }, { $width } by { $height }: { $terrains }.
capsule-board-alt-turn = { capsule-title } on { $map }, turn { $turn } of { $limit }.
capsule-board-alt-to-play = { $name } to play.
capsule-board-alt-result = { $outcome }. { $reason }.
capsule-board-alt-side = { $name } ({ $status }): { $pieces }.
capsule-board-alt-side-unseen = { $name } ({ $status }).
capsule-board-alt-piece = { $piece } { $square }, { $hp }
capsule-board-alt-unsummoned = { $piece } in its capsule
capsule-board-alt-capsules =
    { $count ->
        [one] a closed capsule on { $squares }
       *[other] closed capsules on { $squares }
    }
capsule-board-alt-focus = Chosen: { $square }.
capsule-board-alt-squares = { $label }: { $squares }.
capsule-board-alt-trail = Latest: { $steps }.
capsule-board-alt-move = { $from } to { $to }
capsule-board-alt-attack = { $from } attacks { $to }
capsule-board-alt-summon = summoning on { $at }
capsule-board-alt-death = a piece falls on { $at }
