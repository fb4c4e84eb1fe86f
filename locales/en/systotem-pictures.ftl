## Terms that messages use too

systotem-spirit = Spirit
systotem-initiative = Initiative
systotem-life = Life
systotem-armour = Armour
systotem-passive-defence = Passive defence
systotem-mutation = Mutation
systotem-npc = NPC

systotem-health-unhurt = Unhurt
systotem-health-grazed = Grazed
systotem-health-wounded = Wounded
systotem-health-badly-wounded = Badly wounded
systotem-health-critical = Critical
systotem-health-down = Down

systotem-state-fit = Able to fight
systotem-state-shaken = Shaken
systotem-state-knocked-out = Knocked out
systotem-state-down = { systotem-health-down }
systotem-state-concentrating = Concentrating
systotem-state-awaited = Awaited
systotem-state-to-come = Yet to act
systotem-state-declared = Declared
systotem-state-holding = Holding
systotem-state-acted = Acted

## Both pictures

systotem-picture-more = +{ $count } more
systotem-picture-conditions = Conditions
systotem-picture-alt-list = { $title }: { $items }.
systotem-picture-alt-share = { $label } { $left } of { $most }

## The sheet

systotem-picture-character = Character
systotem-picture-player-character = Player character
systotem-picture-speaker = Voice only
systotem-picture-stage = { systotem-mutation } { $stage }: { $name }
systotem-picture-totems = Totems
systotem-picture-was = was { $rating }
systotem-picture-dice-lost =
    { $count ->
        [one] −{ $count } die
       *[other] −{ $count } dice
    }
systotem-picture-points-lost = −{ $count } to rolls
systotem-picture-skills = Skills
systotem-picture-weapons = Weapons
systotem-picture-damage = { $damage } dmg
systotem-picture-specialities = Specialities
systotem-picture-counters = Counters
systotem-picture-alt-sheet = Character sheet: { $name } ({ $tags }).

## The tracker

systotem-picture-fight = Combat
systotem-picture-round = Round { $round }
systotem-picture-over = Combat over
systotem-picture-gm-only = GM only
systotem-picture-phase-declaring = Declarations
systotem-picture-phase-acting = Actions
systotem-picture-phase-paused = Waiting for the GM
systotem-picture-nobody = Nobody is in this fight
systotem-picture-fighter = Fighter
systotem-picture-someone = Someone
systotem-picture-side-party = Party
systotem-picture-side-foes = Foes
systotem-picture-asked-declare = To declare
systotem-picture-asked-act = To act
systotem-picture-asked-last-call = Last call
systotem-picture-asked-defend = To defend
systotem-picture-asked-resist = Resist?
systotem-picture-old-initiative = Last initiative
systotem-picture-tie = Simultaneous
systotem-picture-reactions = Reactions left
systotem-picture-penalty = Penalty
systotem-picture-damage-total = Damage so far
systotem-picture-blow = Latest blow
systotem-picture-blow-missed = Missed
systotem-picture-blow-soaked = Soaked
systotem-picture-blow-wounded = Wound
systotem-picture-alt-blow = { $attacker } against { $target } ({ $outcome })
systotem-picture-alt-awaited = Awaited
systotem-picture-alt-order = In order
systotem-picture-alt-tie = tied with the one before
