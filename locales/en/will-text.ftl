# What cards say, put together from their data by renderers/will/wording.

will-type-resonator = Resonator
will-type-chant = Chant
will-type-addition = Addition
will-type-regalia = Regalia
will-type-stone = Magic stone
will-type-ruler = Ruler
will-type-j-ruler = J-Ruler

will-attribute-light = light
    .adjective = light
will-attribute-fire = fire
    .adjective = fire
will-attribute-water = water
    .adjective = water
will-attribute-wind = wind
    .adjective = wind
will-attribute-darkness = darkness
    .adjective = darkness
will-attribute-moon = moon
will-attribute-time = time
will-attribute-void = no attribute

will-race-angel = Angel
will-race-beast = Beast
will-race-bird = Bird
will-race-dragon = Dragon
will-race-elf = Elf
will-race-goblin = Goblin
will-race-human = Human
will-race-merfolk = Merfolk
will-race-spirit = Spirit
will-race-undead = Undead
will-race-vampire = Vampire

will-keyword-flying = Flying
    .rule = Only a unit with Flying can block it.
will-keyword-swiftness = Swiftness
    .rule = It can attack, and rest for its abilities, in the turn that it arrives.
will-keyword-first-strike = First Strike
    .rule = When it attacks, it hits first. What it destroys does not hit back.
will-keyword-precision = Precision
    .rule = It can attack units that are not rested.
will-keyword-pierce = Pierce
    .rule = When it is blocked, damage beyond the blocker's DEF goes on to its target.
will-keyword-explode = Explode
    .rule = When it deals battle damage to a resonator, both are destroyed.
will-keyword-drain = Drain
    .rule = You gain as much life as it deals damage.
will-keyword-barrier = Barrier
    .rule = The opponent's cards and abilities cannot target it.
will-keyword-imperishable = Imperishable
    .rule = If this J-Ruler is destroyed, its Ruler can do Judgment again.
will-keyword-quickcast = Quickcast
    .rule = You can play it whenever you are asked, even in answer to another card.
will-keyword-remnant = Remnant
    .rule = You can play it from your graveyard. It is then removed from the game.
will-keyword-eternal = Eternal
    .rule = It cannot be destroyed.
will-keyword-bane = Bane
    .rule = A unit that it damages is destroyed.
will-keyword-cannot-attack = Cannot attack
will-keyword-cannot-block = Cannot block
will-keyword-cannot-be-blocked = Cannot be blocked
will-keyword-cannot-be-attacked = Cannot be attacked
will-keyword-cannot-be-targeted = Cannot be targeted
will-keyword-cannot-be-cancelled = Cannot be cancelled
will-keyword-does-not-recover = Does not recover
will-keyword-enters-rested = Enters rested

## Phrases. $form is a case: subject, object, to or of. $gender is the noun's own `.gender`. English needs neither, but
## a translation may use only the values that English names, so a selector with a single branch names them.

will-noun-resonator = { $number ->
        [many] resonators
       *[one] { $form ->
           *[other] resonator
        }
    }
    .gender = n
will-noun-chant = { $number ->
        [many] chants
       *[one] { $form ->
           *[other] chant
        }
    }
    .gender = n
will-noun-addition = { $number ->
        [many] additions
       *[one] { $form ->
           *[other] addition
        }
    }
    .gender = n
will-noun-regalia = { $number ->
        [many] regalia
       *[one] { $form ->
           *[other] regalia
        }
    }
    .gender = n
will-noun-stone = { $number ->
        [many] magic stones
       *[one] { $form ->
           *[other] magic stone
        }
    }
    .gender = n
will-noun-ruler = { $number ->
        [many] Rulers
       *[one] { $form ->
           *[other] Ruler
        }
    }
    .gender = n
will-noun-unit = { $number ->
        [many] units
       *[one] { $form ->
           *[other] unit
        }
    }
    .gender = n
will-noun-card = { $number ->
        [many] cards
       *[one] { $form ->
           *[other] card
        }
    }
    .gender = n
will-noun-spell = { $number ->
        [many] spells
       *[one] { $form ->
           *[other] spell
        }
    }
    .gender = n
will-noun-ability = { $number ->
        [many] abilities
       *[one] { $form ->
           *[other] ability
        }
    }
    .gender = n
will-noun-j-ruler = { $number ->
        [many] J-Rulers
       *[one] { $form ->
           *[other] J-Ruler
        }
    }
    .gender = n

will-text-described = { $adjective } { $noun }
will-text-of-race = { $race }
will-text-one =
    .one = { $gender ->
       *[other] { $form ->
           *[other] one { $noun }
        }
    }
    .any = { $gender ->
       *[other] { $form ->
           *[other] any { $noun }
        }
    }
    .each = { $gender ->
       *[other] { $form ->
           *[other] each { $noun }
        }
    }
    .target = { $gender ->
       *[other] { $form ->
           *[other] target { $noun }
        }
    }
will-text-many =
    .bare = { $noun }
    .some = { $gender ->
       *[other] { $form ->
           *[other] { $count } { $noun }
        }
    }
    .target = { $gender ->
       *[other] { $form ->
           *[other] { $count } target { $noun }
        }
    }
will-text-up-to = up to { $count }
will-text-or-none = or none
will-text-either = { $one } or { $other }
will-text-quoted = “{ $text }”
will-text-but-this = other than this card
will-text-at-least = { $least } or more
will-text-at-most = { $most } or less
will-text-state =
    .rested = rested
    .recovered = recovered
    .attacking = attacking
    .blocking = blocking
    .battling = attacking or blocking
    .damaged = damaged
    .new = newly arrived
will-text-controlled =
    .you = you control
    .opponent = your opponent controls
will-text-in =
    .hand = { $whose ->
        [you] in your hand
        [opponent] in your opponent's hand
       *[any] in hand
    }
    .graveyard = { $whose ->
        [you] in your graveyard
        [opponent] in your opponent's graveyard
       *[any] in a graveyard
    }
    .removed = { $whose ->
        [you] among your removed cards
        [opponent] among your opponent's removed cards
       *[any] among the removed cards
    }
will-text-figure =
    .cost = cost
    .atk = ATK
    .def = DEF
will-text-activated = activated
will-text-triggered = triggered
will-text-named = named { $name }
will-text-name-has = with “{ $name }” in its name
will-text-with = with { $what }
will-text-without = without { $what }
will-text-with-counter = with { $counter } counters
will-text-not = non-{ $what }
will-text-is-token = token
will-text-is-special = Special

will-text-card =
    .self = { $form ->
       *[other] this card
    }
    .host = { $form ->
       *[other] its bearer
    }
    .it = { $form ->
       *[other] it
    }
    .that-card = { $form ->
       *[other] that card
    }
    .other-card = { $form ->
       *[other] the other card
    }
    .ruler = { $form ->
       *[other] your Ruler or J-Ruler
    }
will-text-player =
    .you = { $form ->
       *[other] you
    }
    .opponent = { $form ->
       *[other] your opponent
    }
    .each-player = { $form ->
       *[other] each player
    }
    .that-player = { $form ->
       *[other] that player
    }
    .its-controller = { $form ->
       *[other] its controller
    }
    .target-player = { $form ->
       *[other] target player
    }
    .target-opponent = { $form ->
       *[other] target opponent
    }
will-text-deck = { $who ->
        [you] { $form ->
           *[other] your deck
        }
       *[other] { $player }'s deck
    }
will-text-stones = { $who ->
        [you] { $form ->
           *[other] your stone deck
        }
       *[other] { $player }'s stone deck
    }
will-text-top = { $count ->
        [1] { $form ->
           *[other] the top card of { $deck }
        }
       *[other] the top { $count } cards of { $deck }
    }
will-text-at-random = { $cards } at random
will-text-you-choose = { $cards } that you choose from their revealed hand
will-text-chosen-by = { $cards } that { $player } chooses
will-text-chosen-among-own = { $cards } that { $player } chooses among their own
will-text-counters = { $count ->
        [1] one { $counter } counter
       *[other] { $count } { $counter } counters
    }

## Amounts and conditions

will-text-where = ({ $letter } is { $meaning }.)
will-text-per =
    .x = X
    .played = { $who ->
        [you] the number of cards that you played this turn
       *[other] the number of cards that your opponent played this turn
    }
    .that-much = that amount
    .it = the number of those cards
    .card = the number of { $cards }
    .atk = the ATK of { $card }
    .def = the DEF of { $card }
    .cost = the total cost of { $card }
    .counter = the number of { $counter } counters on { $card }
    .life = { $who ->
        [you] your life
       *[other] your opponent's life
    }
will-text-there-is = there is at least { $card }
will-text-comes-to = { $amount } is { $range }
will-text-fits = { $card } counts as { $kind }
will-text-turn-of =
    .you = it is your turn
    .opponent = it is your opponent's turn
will-text-is-not-so = it is not so that { $condition }
will-text-awakened = this card was awakened
will-text-done = you did

## Costs and changes

will-text-pay =
    .life = pay { $life } life
    .banish = banish { $cards }
    .discard = discard { $cards }
    .remove = remove { $cards } from the game
    .return = return { $cards } to hand
    .rest = rest { $cards }
    .counters = remove { $counters } from { $card }
will-text-the-race = the race { $race }
will-text-the-attribute = the attribute { $attribute }
will-text-loses = “Loses { $keyword }”
will-text-loses-all = “Loses all abilities”
will-text-barrier-from = Barrier against { $cards }
will-text-harm =
    .any = damage
    .battle = battle damage
    .other = non-battle damage
will-text-harm-from = { $kind } from { $cards }
will-text-prevent =
    .taken = Takes no { $harm }
    .dealt = Deals no { $harm }
    .both = Deals and takes no { $harm }
will-text-until =
    .battle = for this battle
    .turn = until end of turn
    .your-next-turn = until your next turn

## Effects

will-text-do =
    .damage = { $by ->
        [self] Deal { $amount } damage to { $to }.
       *[other] { $source } deals { $amount } damage to { $to }.
    }
    .fight = { $card } and { $other } each deal damage equal to their ATK to the other.
    .shield = Prevent the next { $amount } damage to { $to } this turn.
    .modify = Give { $to } { $change }{ $until }.
    .aim = Choose { $card }.
    .destroy = Destroy { $card }.
    .banish = Banish { $card }.
    .rest = Rest { $card }.
    .recover = Recover { $card }.
    .freeze = Freeze { $card }: it misses its next Recovery.
    .heal = Heal { $card } of all damage.
    .cancel = Cancel { $card }.
    .reveal = Reveal { $card }.
    .move = { $to ->
        [hand] Return { $card } to its owner's hand.
        [removed] Remove { $card } from the game.
       *[other] Put { $card } { $place }.
    }
    .control = Gain control of { $card }{ $until }.
    .add-counters = Put { $counters } on { $card }.
    .remove-counters = Remove { $counters } from { $card }.
    .token = { $who ->
        [you] Create
       *[other] { $player } creates
    } { $count ->
        [1] a token
       *[other] { $count } tokens
    }: { $token }.
    .draw = { $who ->
        [you] Draw
       *[other] { $player } draws
    } { $count ->
        [1] a card
       *[other] { $count } cards
    }.
    .discard = { $who ->
        [you] Discard
       *[other] { $player } discards
    } { $cards }.
    .gain-life = { $who ->
        [you] Gain
       *[other] { $player } gains
    } { $amount } life.
    .lose-life = { $who ->
        [you] Lose
       *[other] { $player } loses
    } { $amount } life.
    .produce = Produce { $will }.
    .search = Find { $cards } in { $deck }, put what you find { $place }, then shuffle.
    .look = { $reveal ->
        [yes] Reveal
       *[no] Look at
    } { $cards }. { $rest }
    .shuffle = Shuffle { $deck }.
    .reveal-hand = { $who ->
        [you] Reveal your hand.
       *[other] { $player } reveals their hand.
    }
    .manual = Carry out the text by hand.
will-text-place =
    .hand = into its owner's hand
    .own-hand = into your hand
    .field = into the field
    .graveyard = into the graveyard
    .removed = out of the game
    .top = on top of the deck
    .bottom = under the deck
    .bottom-random = under the deck, in a random order
    .shuffle = into the deck, shuffled
    .rested = rested
    .owners = under its owner's control
    .revealed = { $place }, revealed
will-text-take = Put { $cards } from there { $place }, and the rest { $others }.
will-text-put-back = Then put what you saw { $others }, in any order.
will-text-then = { $first }, then { $next }
will-text-if = If { $condition }, { $effects }
will-text-otherwise = If not, { $effects }
will-text-may = { $who ->
        [you] You may { $effects }
       *[other] If { $player } wishes, { $effects }
    }
will-text-may-pay = { $who ->
        [you] You
       *[other] { $player }
    } may pay this: { $cost }.
will-text-if-paid = If it is paid, { $effects }
will-text-modes = Choose { $count ->
        [1] one
       *[other] { $count }
    }:
will-text-modes-up-to = Choose up to { $count }:
will-text-later = At the end of the turn, { $effects }

## Abilities

will-text-energize = Energize { $will }
will-text-judgment = Judgment { $cost }
will-text-awakening = Awakening: { $cost }
will-text-add-to = Add it to { $card }.
will-text-enters-with = It starts with { $counters } on it.
will-text-extra-cost = Extra cost: { $cost }.
will-text-only-if = Only if { $condition }.
will-text-activate = { $cost }: { $effects }
will-text-main-timing = Only in your Main phase, and not as an answer.
will-text-from =
    .hand = Use this from your hand.
    .graveyard = Use this from your graveyard.
will-text-once =
    .turn = Once a turn.
    .game = Once a game.
will-text-has = { $card } { $who ->
        [you] have
       *[other] has
    } { $change }.
will-text-as-long-as = As long as { $condition }, { $statement }
will-text-its-judgment = its Judgment
will-text-cheaper = { $card } costs { $amount } less.
will-text-dearer = { $card } costs { $amount } more.
will-text-trigger = { $occasion }, { $effects }
will-text-when-if = { $occasion }, if { $condition }
will-text-hit-to = { $occasion } to { $victim }
will-text-hit =
    .player = a player
    .opponent = your opponent
will-text-actor =
    .you = you
    .opponent = your opponent
    .any = a player
will-text-whose-turn =
    .you = your turn
    .opponent = your opponent's turn
    .any = each turn
will-text-when =
    .enters = When { $card } enters the field
    .leaves = When { $card } leaves the field
    .dies = When { $card } goes from the field to a graveyard
    .destroyed = When { $card } is destroyed
    .attacks = When { $card } attacks
    .blocks = When { $card } blocks
    .is-blocked = When { $card } is blocked
    .deals-damage = When { $card } deals { $harm }
    .takes-damage = When { $card } takes { $harm }
    .rests = When { $card } is rested
    .recovers = When { $card } recovers
    .played = When { $card } is played
    .game-begins = At the start of the game
    .turn-begins = At the start of { $turn }
    .main-begins = At the start of the Main phase of { $turn }
    .battle-begins = As a battle begins in { $turn }
    .battle-ends = As a battle ends in { $turn }
    .turn-ends = At the end of { $turn }
    .draws = { $who ->
        [you] When you draw a card
       *[other] When { $player } draws a card
    }
    .discards = { $who ->
        [you] When you discard a card
       *[other] When { $player } discards a card
    }
    .gains-life = { $who ->
        [you] When you gain life
       *[other] When { $player } gains life
    }
    .is-damaged = { $who ->
        [you] When you take { $harm }
       *[other] When { $player } takes { $harm }
    }
    .calls = { $who ->
        [you] When you call a stone
       *[other] When { $player } calls a stone
    }
    .does-judgment = { $who ->
        [you] When you do Judgment
       *[other] When { $player } does Judgment
    }
