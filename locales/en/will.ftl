## Commands

command-will = will
    .about = Force of Will: a card game of stones, Rulers and quick answers
command-will-start = start
    .about = Challenge someone to Force of Will
command-will-play = play
    .about = Play a card. Its cost pays itself
command-will-activate = activate
    .about = Use a card's ability
command-will-call = call
    .about = Rest your Ruler to call a magic stone
command-will-judgment = judgment
    .about = Bring your Ruler into the field as a J-Ruler
command-will-attack = attack
    .about = Attack with a unit
command-will-block = block
    .about = Block the attack
command-will-pass = pass
    .about = Do not answer or block, now or for a while
command-will-end = end
    .about = End your turn
command-will-manual = manual
    .about = Carry out a card's text by hand
command-will-deck = deck
    .about = See, import, choose or delete your decks
command-will-card = card
    .about = Read any card

option-will-deck = deck
    .about = Your deck. By default, your usual one or a random starter deck
option-will-against = against
    .about = The computer's deck. By default, a random starter deck
option-will-responses = responses
    .about = When a player is asked to answer. By default, fast
option-will-first-draw = first-draw
    .about = Whether the starter draws in turn 1. By default, yes
option-will-card = card
    .about = The card to play
option-will-ability = ability
    .about = The card and its ability
option-will-aim = target
    .about = Its target. By default, you are asked
option-will-attacker = attacker
    .about = Your unit
option-will-target = target
    .about = An enemy unit. By default, the opponent
option-will-blocker = blocker
    .about = Your unit
option-will-until = until
    .about = Keep passing until then
option-will-step = step
    .about = What to do
option-will-deck-file = file
    .about = A deck list to import: text, .dek or .cod
option-will-deck-name = name
    .about = The deck to show, or a name for the imported one
option-will-card-name = name
    .about = The card's name

will-responses-fast = Fast: asked only if you can answer
will-responses-discreet = Discreet: asked whenever you might
will-first-draw-draw = The starter draws in turn 1
will-first-draw-skip = The starter skips the first draw
will-terms-deck = Challenger's deck: { $deck }
will-terms-random = Starter decks
will-button-accept-with = Accept with a deck…
will-menu-bring = Your deck…
will-against-needs-computer = **{ option-will-against }** chooses the computer's deck. A person chooses their own when they accept.

## The position

will-call =
    .mulligan = { $players }, look at your opening hand.
    .main = { $players }, it is your turn.
    .response = { $players }, you may answer.
    .attack = { $players }, declare your attack.
    .block = { $players }, will you block?
    .manual = { $players }, carry out your card's text.
    .choice = { $players }, you have a choice to make.
will-progress = turn { $turn }
will-untold = a choice for a card that is being played

will-result-life = no life left
will-result-deck = no card left to draw
will-result-both = both lost at once
will-result-endless = an endless loop

will-life = { $life } life
will-damaged = { $amount } damage
will-added-to = added to { $card }
will-awakened = awakened
will-that-card = That card
will-chase-heading = **The chase** (1 resolves first)
    .single = **The chase**
will-zone-field = In the field
will-zone-ruler = In the ruler area
will-zone-hand = In hand
will-zone-graveyard = Graveyard
will-zone-removed = Removed
will-zone-chase = In the chase
will-zone-aside = From the deck
will-zone-deck = Main deck
will-zone-stones = Stone deck

will-words-stones = Stones ready: { $cards }
will-words-rested-stones = Stones rested: { $cards }
will-words-will = Unspent will: { $will }
will-words-decks = Main deck: { $deck }. Stone deck: { $stones }.
will-words-graveyard = Graveyard, newest first: { $cards }
will-words-removed = Removed: { $cards }
will-words-no-judgment = no more Judgment

## The first panel

will-status-main = **Your turn, with { $will } will to spend.** { $advice }
will-advice-call = Call a stone, for one more will every turn.
will-advice-call-or-judgment = Your Ruler can call a stone, or do Judgment and join the fight, but not both.
will-advice-call-or-fight = Your J-Ruler can call a stone, but then it rests, and can neither attack nor block.
will-advice-play = Cards with a green edge can be played. Costs pay themselves.
will-advice-attack = You can attack. An attacker rests, and cannot block until your next turn.
will-advice-judgment = Your Ruler can do Judgment.
will-advice-activate = Use an ability, or end your turn.
will-advice-end = There is nothing more to do: end your turn.
will-status-waiting = **Waiting for** { $player }. You will be pinged when you are wanted.
will-status-attack = **Choose your attack.** If you decline, there may be no more battles this turn.
will-status-block = **Will you block?** A blocker rests, and fights in place of the target.
will-threat = As it stands, you take **{ $damage }**, and are left with { $life }.
will-threat-fatal = ⚠️ As it stands, you take **{ $damage }**, and lose.
will-status-answer =
    .chase = **You may answer, with { $will } will.** If you pass, the chase resolves.
    .battle = **You may act before the battle goes on, with { $will } will.**
    .end = **Last chance to act in this turn, with { $will } will.** Pass to begin yours.
    .stop = **{ $phase }: you may act, with { $will } will.**

will-menu-play = Play a card…
will-menu-attack = Attack…
will-menu-use = Use an ability…
will-menu-block = Block with…
will-menu-skip = Pass in advance…
will-menu-read = Read a card…
will-button-call = Call a stone
will-button-pass = Pass
will-button-no-block = Do not block
will-button-no-attack = Do not attack
will-button-cards = Read cards
will-button-manual = ✋ By hand
will-button-options = Options
will-button-play = Play it
will-button-graveyard = Graveyard: { $name } ({ $count })
will-attack-all = All { $count } → { $player }
    .about = One after another, until one is blocked or answered
will-ask-attacked = What does it attack?
will-forecast-life = If it is not blocked: { $life } → { $left } life
will-forecast-yours = 💀 Only yours would be destroyed
will-forecast-theirs = ✅ Only theirs would be destroyed
will-forecast-both = ⚔️ Both would be destroyed
will-forecast-neither = 🛡️ Both would survive

will-your-hand = **Your hand** ({ $count })
will-graveyard-of = { $player } · { $count ->
        [0] the graveyard is empty
       *[other] graveyard ({ $count }), newest first
    }
will-removed-of = { $player } · removed from the game ({ $count })

## Questions

will-how-many =
    .exactly = Pick { $max }.
    .between = Pick { $min } to { $max }.
    .up-to = Pick up to { $max }.
will-chosen = Chosen so far: { $choices }
will-button-done = Done
will-button-withdraw = Cancel
will-button-singly = One at a time
will-button-yes = Yes
will-button-no = No
will-awaken =
    .yes = Awaken it: +{ $cost }
    .no = Without Awakening
will-ask-mulligan = **Keep this hand?** You may once put any cards under your deck, and draw as many. You gain one stone a turn, so cheap cards make a good start.
    .menu = Swap these cards…
    .done = Keep this hand
will-ask-hand-limit = **You hold more than seven cards.** Choose what to discard.
    .menu = Discard…
    .done = Done
will-ask-triggers = **Several of your abilities trigger at once.** Choose which goes on the chase next. The last to go on resolves first.
    .menu = Next on the chase…
    .done = Keep this order
will-ask-awaken = **Pay more for its Awakening?**
    .menu = Awakening…
    .done = Done
will-ask-x = **Choose X.**
    .menu = X…
    .done = Done
will-ask-modes = **Choose what it does.**
    .menu = What it does…
    .done = None
will-ask-targets = **Choose its target.**
    .menu = Target…
    .done = No target
will-ask-cost = **Choose the cards that you pay with.**
    .menu = Pay with…
    .done = None
will-ask-cards = **Choose cards.**
    .menu = Choose…
    .done = None
will-ask-search = **Search your deck.**
    .menu = Take…
    .done = Take nothing
will-ask-take = **Choose among these cards.**
    .menu = Choose…
    .done = None
will-ask-host = **Choose the card that it is added to.**
    .menu = Add it to…
    .done = None
will-ask-order = **Put these cards in order.** The first that you choose ends up highest.
    .menu = Next card…
    .done = Keep this order
will-ask-may = **Do you want to?**
    .menu = Answer…
    .done = Done
will-ask-will = **Which will?**
    .menu = Will…
    .done = Done

## Stops, passing in advance, and paying

will-options-fast = **When you are asked.** After your opponent plays something, after an attack or a block, and at the end of their turn, but only if you have an answer that you can pay for.
will-options-discreet = **When you are asked.** After your opponent plays something, after an attack or a block, and at the end of their turn, whenever you could be holding an answer.
will-options-stops = Add stops to be asked at other moments too. Each can cost your opponent a wait.
will-menu-stops = Also stop me…
will-stop =
    .my-draw = After my draw
    .my-recovery = Before my cards recover
    .my-end = At the end of my turn
    .their-draw = After their draw
    .their-recovery = Before their cards recover
    .their-main = As their Main phase ends
    .their-battle = Before they declare an attack
    .damage = After battle damage
    .my-play = After each of my own plays
    .resolution = After each item of the chase
    .none = No stops
will-skip-chase = Until the chase is empty
    .about = Let all of it resolve
    .set = You pass until the chase is empty.
will-skip-battle = Until this battle is over
    .about = You are still asked to block
    .set = You pass until this battle is over.
will-skip-end = Until their End phase
    .about = You are still asked to block
    .set = You pass until the End phase.
will-skip-my-turn = Until my turn
    .about = You are still asked to block
    .set = You pass until your turn.
will-skip-no-blocks = Until my turn, without blocking
    .about = Your opponent plays their turn in one go
    .set = You pass until your turn, and do not block.
will-skip-none = Stop passing
    .about = Be asked as usual
    .set = You will be asked as usual.
will-button-pay = Choose the stones that pay
will-button-produce = Produce will
will-button-battle = Start a battle first
will-pay-for = **What do you want to pay for?** You choose the stones next.
    .menu = Pay for…
will-pay-with = **{ $what }** · Choose all the stones that may be rested for it.
    .menu = Pay with…
will-produce = **Produce will now.** Costs pay themselves, so this is seldom needed. Will that you do not spend is lost when the turn ends.
    .menu = Produce will with…

## What happened

will-told-started = { $player } goes first.
will-told-mulligan = { $player } { $count ->
        [0] keeps their hand.
        [one] swaps one card.
       *[other] swaps { $count } cards.
    }
will-told-turn = **Turn { $turn }**: { $player }.
will-told-drew = { $player } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
will-told-saw =
    .drew = You draw **{ $cards }**.
    .looked = You see **{ $cards }**.
    .moved = (Only you know: { $cards }.)
will-told-called = { $player } calls a stone: { $stone }.
will-told-play =
    .card = { $player } plays { $card }
    .ability = { $player } uses { $card }
    .judgment = { $player } does Judgment with { $card }
    .triggered = { $card } triggers
will-told-in-answer = ↪️ { $deed } The chase is { $depth } deep.
will-told-resolved = { $item } resolves.
will-told-cancelled = { $item } is cancelled.
will-told-no-target = { $item } has no target.
will-told-entered = { $card } enters the field.
will-told-attached = { $card } is added to { $host }.
will-some-cards = { $count ->
        [one] A card
       *[other] { $count } cards
    }
will-from =
    .field = the field
    .ruler = the ruler area
    .hand = hand
    .graveyard = the graveyard
    .removed = outside the game
    .chase = the chase
    .aside = the cards seen
    .deck = the deck
    .stones = the stone deck
will-to =
    .hand = to hand
    .field = to the field
    .graveyard = to the graveyard
    .removed = out of the game
    .top = to the top of the deck
    .bottom = to the bottom of the deck
    .shuffle = into the deck
will-told-moved =
    .destroyed = { $cards } { $count ->
        [one] is
       *[other] are
    } destroyed.
    .banished = { $cards } { $count ->
        [one] is
       *[other] are
    } banished.
    .discarded = { $player } discards { $cards }.
    .no-host = With no bearer, { $cards } { $count ->
        [one] goes
       *[other] go
    } to the graveyard.
    .effect = { $cards } { $count ->
        [one] goes
       *[other] go
    } from { $from } { $to }.
will-told-judgment = 👑 { $card } enters the field.
will-told-reverted = The J-Ruler leaves the field, and is { $card } again.
will-told-control = { $player } gains control of **{ $card }**.
will-told-attacked = ⚔️ { $attacker } attacks { $target }.
will-told-blocked = 🛡️ { $blocker } blocks { $attacker }.
will-told-passed =
    .priority = { $player } passes.
    .attack = { $player } does not attack.
    .block = { $player } does not block.
    .turn = { $player } ends the turn.
will-told-battle = { $player } starts a battle.
will-told-damage =
    .player = { $target } takes { $amount } damage (**{ $left }** life).
    .unit = { $target } takes { $amount } damage ({ $left } DEF left).
    .fatal = { $target } takes { $amount } damage.
will-told-prevented = { $amount } damage to { $target } is prevented.
will-told-shielded = { $target } is shielded from the next { $amount } damage.
will-told-life =
    .gained = { $player } gains { $amount } life (**{ $life }**).
    .lost = { $player } loses { $amount } life (**{ $life }**).
will-told-modified = { $cards } { $count ->
        [one] gets
       *[other] get
    } { $change }{ $until }.
will-told-rested = { $cards } { $count ->
        [one] is
       *[other] are
    } rested.
will-told-recovered = { $cards } { $count ->
        [one] recovers
       *[other] recover
    }.
will-told-frozen = { $cards } will miss the next Recovery.
will-told-healed = Damage is taken off { $cards }.
will-told-tokens = { $count ->
        [one] A token enters
       *[other] Tokens enter
    } the field: { $cards }.
will-told-counters = { $card }: { $change } “{ $counter }” (now { $count }).
will-told-produced = { $player } produces { $will }.
will-told-paid = { $player } pays { $will }.
will-told-energized = { $player } spends the Energize token.
will-told-revealed = { $player } reveals **{ $cards }**.
will-told-revealed-nothing = { $player } has nothing to reveal.
will-told-looked = { $player } looks at { $count ->
        [one] the top card
       *[other] the top { $count } cards
    } { $whose ->
        [own] of their deck
       *[other] ({ $deck }, { $owner })
    }.
will-told-searched = { $player } searches their { $deck ->
        [stones] stone deck
       *[deck] deck
    }.
will-told-shuffled = { $player } shuffles their { $deck ->
        [stones] stone deck
       *[deck] deck
    }.
will-told-answered =
    .yes = { $player } chooses to.
    .no = { $player } declines.
will-told-manual = { $player }, by hand:
will-told-manual-done = { $player } has carried out the text.
will-told-stops = { $count ->
        [0] You have no stops.
       *[other] Your stops: { $stops }.
    }

## Refusals

will-typed-unknown = Nothing here fits “{ $typed }”. You can choose: { $choices }.
will-typed-nothing = Nothing here fits “{ $typed }”, and there is nothing of the kind to choose just now.
will-typed-ambiguous = “{ $typed }” could mean several things: { $choices }. Pick one of the suggestions.
will-refused-not-a-player = Only the two players can do that.
will-refused-match-over = The match is over.
will-refused-not-awaited = The match is waiting for **{ $awaited }**. You will be pinged when you can act.
will-refused-decide-first = { $kind ->
        [block] First block, or decline to.
        [attack] First declare your attack, or decline to.
        [mulligan] First keep your opening hand, or swap cards.
        [manual] First finish carrying out your card, and press **{ will-button-done }**.
       *[other] First make the choice that is waiting for you.
    } **{ button-play }** opens it.
will-refused-nothing-to-decide = There is no choice to make just now.
will-refused-no-such-option = That is not one of the options, or you have chosen it already.
will-refused-wrong-count = Choose at least { $min }, and at most { $max }.
will-refused-nothing-to-withdraw = You are not in the middle of playing anything.
will-refused-not-main-timing = That can be done only in your own Main phase, with no battle and an empty chase. Just now you can play Quickcast cards, use abilities, or pass.
will-refused-end-instead = There is nothing to pass on: it is your Main phase. **/{ command-will } { command-will-end }** ends your turn.
will-refused-no-such-card = That card is not there any more.
will-refused-not-yours = **{ $card }** is not yours.
will-refused-not-playable = **{ $card }** cannot be played from there. Cards are played from your hand, or with Remnant from your graveyard.
will-refused-no-such-ability = **{ $card }** has no such ability that you can use.
will-refused-condition-unmet = The condition on **{ $card }** is not met. **/{ command-will } { command-will-card }** shows its text.
will-refused-used-up = That ability of **{ $card }** has been used as often as it can be.
will-refused-no-targets = **{ $card }** has nothing that it can target.
will-refused-cannot-pay-will = That costs { $cost }, which you cannot pay with { $available } will of these kinds. Stones recover at the start of your turn.
will-refused-cannot-pay = You cannot pay its cost: { $part ->
        [life] you have too little life.
        [cards] you lack the cards that it takes.
        [counters] there are too few counters.
       *[self] the card is not where it has to be.
    }
will-refused-rested = **{ $card }** is rested. It recovers at the start of your next turn.
will-refused-just-arrived = **{ $card }** has only just arrived, and must wait until your next turn. It can block meanwhile.
will-refused-chase-full = The chase is full, at { $most } items. Pass, so that some resolve.
will-refused-already-called = You have already called a stone this turn.
will-refused-already-judged = You have done Judgment this turn, so you can neither call a stone nor do it again.
will-refused-no-stones = Your stone deck is empty.
will-refused-no-judgment = Your Ruler has no Judgment to do, or is a J-Ruler already.
will-refused-judgment-lost = Your J-Ruler was destroyed, so your Ruler cannot do Judgment again. It can still call stones.
will-refused-no-more-battles = You declined an attack, so there are no more battles this turn.
will-refused-not-a-unit = **{ $card }** cannot fight. Only resonators and J-Rulers do.
will-refused-cannot-attack = An effect keeps **{ $card }** from attacking.
will-refused-bad-target = That cannot be attacked. Aim at your opponent, or at one of their rested units.
will-refused-target-recovered = **{ $card }** is not rested, so only a unit with Precision can attack it. Aim at your opponent, or at a rested unit.
will-refused-no-attack-to-block = There is no attack to block just now. If one has been declared, pass first, and you will be asked.
will-refused-cannot-block = An effect keeps **{ $card }** from blocking.
will-refused-target-cannot-block = **{ $card }** is the target, and fights anyway. Block with another unit, or not at all.
will-refused-needs-flying = The attacker has Flying, so only a unit with Flying can block it.
will-refused-unblockable = This attacker cannot be blocked.
will-refused-nothing-manual = The bot referees every card that you can see, so there is nothing to do by hand.
will-refused-manual-must-wait = **{ $awaited }** is in the middle of a choice. Steps by hand can be taken once it is made.
will-refused-no-effect = That would change nothing, or the rules do not allow it.
will-refused-not-in-deck = That card is no longer in your deck.
