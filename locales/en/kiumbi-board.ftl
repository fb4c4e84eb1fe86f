## What cards do. A sentence is a subject in the singular, and what it does. `.portal` is for a portal card.

kiumbi-text-sentence = { $subject } { $does }
kiumbi-text-to-enemy = an enemy kiumbi
kiumbi-text-to-friend = one of your kiumbi
kiumbi-text-to-enemy-or-hero = an enemy kiumbi or hero
kiumbi-text-to-either-hero = either hero
kiumbi-text-to-portal = a portal of your choice
kiumbi-text-to-self = it
    .portal = that kiumbi
kiumbi-text-to-strongest-enemy = the strongest enemy kiumbi
    .portal = its strongest enemy
kiumbi-text-to-every-enemy = every enemy kiumbi
    .portal = every kiumbi of the other side
kiumbi-text-to-every-friend = each of your kiumbi
    .portal = every kiumbi of its side
kiumbi-text-to-own-hero = your hero
    .portal = its hero
kiumbi-text-to-enemy-hero = the enemy hero
    .portal = the other hero
kiumbi-text-to-own-portals = every portal of your half
    .portal = every portal of its half

kiumbi-text-do-damage = takes { $amount } damage
kiumbi-text-do-heal = regains { $amount } life after its first blocker
    .hero = regains { $amount } life
kiumbi-text-do-boost-attack = gets +{ $amount } attack for the fight
kiumbi-text-do-boost-life = gets +{ $amount } life for the fight
kiumbi-text-do-weaken = gets −{ $amount } attack for the fight
kiumbi-text-do-sleep = sleeps for { $amount } { $amount ->
        [one] round
       *[other] rounds
    }
kiumbi-text-do-imprison = neither attacks nor blocks for { $amount } { $amount ->
        [one] round
       *[other] rounds
    }
kiumbi-text-do-wake = wakes up
kiumbi-text-do-mana = gains { $amount } mana
kiumbi-text-do-draw = draws { $amount } { $amount ->
        [one] card
       *[other] cards
    }
kiumbi-text-do-reap = empties its graveyard for { $amount } life a body
kiumbi-text-do-reveal = is revealed

kiumbi-text-when-summoned = when it is summoned, { $effects }
kiumbi-text-when-attacks = when it attacks, { $effects }
kiumbi-text-when-kills = when it kills in a fight, { $effects }
kiumbi-text-when-dies = when it dies, { $effects }
kiumbi-text-portal-aura = the kiumbi on it has { $change }
kiumbi-text-portal-spell = on each turn of the kiumbi on it, { $effects }
kiumbi-text-portal-trap = when a kiumbi steps on it, { $effects }
kiumbi-text-portal-idle = it does nothing
kiumbi-text-life = { $change } life
kiumbi-text-attack = { $change } attack
kiumbi-text-plain = no special property
kiumbi-text-artifact = your battle deck may hold { $count } more { $count ->
        [one] card
       *[other] cards
    }
kiumbi-text-mana = { $cost } mana

kiumbi-text-trait-awake = awake
    .does = arrives awake
kiumbi-text-trait-armoured = armoured
    .does = takes 1 less from each blow
kiumbi-text-trait-venomous = venomous
    .does = kills any kiumbi that it wounds in a fight
kiumbi-text-trait-draining = draining
    .does = heals your hero by the damage that it deals to the enemy hero
kiumbi-text-trait-warded = warded
    .does = is out of reach of enemy spells

kiumbi-text-kind-kiumbi = Kiumbi
kiumbi-text-kind-spell = Spell
kiumbi-text-kind-portal-aura = Aura
kiumbi-text-kind-portal-spell = Spell portal
kiumbi-text-kind-portal-trap = Trap
kiumbi-text-neutral = Neutral portal
kiumbi-text-helpful = Helpful portal
kiumbi-text-harmful = Harmful portal

kiumbi-text-if-mass-attack = the enemy attacks with 3 or more kiumbi
kiumbi-text-if-enemy-summons = the enemy summons a kiumbi
kiumbi-text-if-enemy-casts = the enemy casts a spell
kiumbi-text-if-hero-hurt = your hero is damaged
kiumbi-text-if-friend-dies = one of your kiumbi dies
kiumbi-text-if-low-life = your hero’s life falls to 5 or less

kiumbi-text-asleep = asleep
kiumbi-text-lulled = asleep for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
kiumbi-text-imprisoned = imprisoned for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
kiumbi-text-boosted = { $change } in the fight
kiumbi-text-healing = heals { $amount } in the fight

## The pictures

kiumbi-board-south = South
kiumbi-board-north = North
kiumbi-board-opening = Opening cards
kiumbi-board-round = Round { $round }
kiumbi-board-last-fight = Arrows: the fight of round { $round }
kiumbi-board-starts = { $name } starts
kiumbi-board-picking = Choosing
kiumbi-board-ready = Ready
kiumbi-board-turn = Attacks
kiumbi-board-blocks = Blocks
kiumbi-board-winner = Winner
kiumbi-board-reason-life = A hero fell
kiumbi-board-reason-both-fell = Both fell: more life
kiumbi-board-reason-last-round = Last round: more life
kiumbi-board-reason-tied = Equal life
kiumbi-board-reason-resigned = By resignation
kiumbi-board-reason-timed-out = On time
kiumbi-board-hand = Hand
kiumbi-board-deck = Deck
kiumbi-board-graveyard = Dead
kiumbi-board-portal-cards = Portals
kiumbi-board-pendants = Pendants
kiumbi-board-empty = empty
kiumbi-board-more = { $count } more
kiumbi-board-key-life = life
kiumbi-board-key-attack = attack
kiumbi-board-key-imprisoned = imprisoned
kiumbi-board-key-covered = portal card
kiumbi-board-key-blocked = blocked
kiumbi-board-key-died = died
kiumbi-board-key-power = has a power
kiumbi-board-own-skill = At { $experience } experience: { $name }
kiumbi-board-every-faction = every faction
kiumbi-board-portal-card = Portal card

## The same in words

kiumbi-board-alt-stage = Kiumbi. { $stage }.
kiumbi-board-alt-turn = { $name } attacks.
kiumbi-board-alt-blocks = { $name } names blockers.
kiumbi-board-alt-hero = { $name } ({ $faction }): life { $life }, mana { $mana }.
kiumbi-board-alt-counts = { $name }: hand { $hand }, deck { $deck }, graveyard { $graveyard }, portal cards { $portalCards }, pendants { $pendants } ({ $loaded } loaded).
kiumbi-board-alt-field = Kiumbi (life/attack): { $kiumbi }.
kiumbi-board-alt-unit = { $card } on { $slot }, { $state }
kiumbi-board-alt-no-kiumbi = No kiumbi.
kiumbi-board-alt-portals = Portals on { $name }’s half: { $portals }.
kiumbi-board-alt-covered = a card played by { $name }
kiumbi-board-alt-attacks = { $name } attacks with: { $attacks }.
kiumbi-board-alt-last-fight = In round { $round }, { $name } attacked with: { $attacks }.
kiumbi-board-alt-attack = portal { $slot }
kiumbi-board-alt-blocked = portal { $slot }, blocked from { $blockers }
kiumbi-board-alt-struck = portal { $slot }, { $damage } damage to the hero
kiumbi-board-alt-fallen = Died: { $cards }.
kiumbi-board-alt-hand = Your hand: { $cards }.
kiumbi-board-alt-portal-cards = Your portal cards: { $cards }.
kiumbi-board-alt-pendant = Your pendant ({ $card }): { $condition }.

## What is wrong with a pack's card

pack-problem-kiumbi-id = “{ $value }” cannot be an id. Use lower-case words joined by hyphens, such as “cave-worm”.
pack-problem-kiumbi-reserved = The id “{ $value }” is reserved. Choose another.
pack-problem-kiumbi-long-name = A name has { $most } characters at most.
pack-problem-kiumbi-target = “{ $verb }” is aimed at one of these: { $targets }.
pack-problem-kiumbi-no-amount = “{ $verb }” takes no amount.
pack-problem-kiumbi-amount = “{ $verb }” needs an amount from 1 to { $most }.
pack-problem-kiumbi-spell-target = A spell has no “self”, and its effects share one chosen target at most.
pack-problem-kiumbi-chosen-target = Only a spell has a chosen target. Here, use one of these: { $targets }.
pack-problem-kiumbi-dead-self = A kiumbi that has died is no longer there to be “self”.
pack-problem-kiumbi-empty-skill = A skill gives at least one of life, attack, traits and power.
pack-problem-kiumbi-empty-aura = An aura changes life, attack or both.
pack-problem-kiumbi-colour = A colour is written like “#4f9d55”, in quotes.
