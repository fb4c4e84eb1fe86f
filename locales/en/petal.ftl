petal-title = Petal Duel

## Commands

command-petal = petal
    .about = Petal duels: the first to cut the other's petal wins
command-petal-start = start
    .about = Challenge someone to a duel
command-petal-attack = attack
    .about = Attack the other's gauge: 3 segments
command-petal-special = special
    .about = Use your weapon's special attack
command-petal-cut = cut
    .about = Try to cut the petal: 4 segments
command-petal-tire = tire
    .about = Tire the other, shamefully: 3 segments
command-petal-wound = wound
    .about = Wound the other, shamefully: 3 segments
command-petal-interact = interact
    .about = As a bystander, act now or when the power next fires
command-petal-reveal = reveal
    .about = Storyteller: reveal a weapon's hidden power
command-petal-duellist = duellist
    .about = Give a character a duelling weapon, virtue and skills
command-petal-story = story
    .about = GM: see or set how far the campaign's duels have come
option-petal-duellist = duellist
    .about = Who you are: a character of yours, or a ready-made duellist
option-petal-npc = npc
    .about = The NPC, played by the Storyteller or the computer
option-petal-weapon = weapon
    .about = Another weapon for the duellist you play
option-petal-servant = servant
    .about = Whose power falls on the challenger. By default, drawn by lot
option-petal-duel = duel
    .about = Which duel of the story, for the markers. By default, the next
option-petal-npc-challenges = npc-challenges
    .about = The NPC is the challenger: it acts first, and bears the servant's power
option-petal-attacks = attacks
    .about = Whether an attack on the gauge is rolled. By default it is
option-petal-success-on = success-on
    .about = The lowest face that is a success. By default, 5
option-petal-text = text
    .about = A line of narration
option-petal-how = how
    .about = Encourage, distract or reach out, and to whom
option-petal-told = text
    .about = A line of narration or, alone, whatever you do
option-petal-cost = cost
    .about = The segments to spend on what you tell. By default, 1
option-petal-bearer = duellist
    .about = Whose weapon
option-petal-character = name
    .about = The character
option-petal-finished = finished
    .about = How many of the story's duels are over

## The challenge

petal-attacks-contested = Attacks are rolled
petal-attacks-sure = Attacks always land
petal-term-duellist = as { $name }
petal-term-npc = NPC: { $name }
petal-term-any-npc = against an NPC
petal-term-weapon = weapon: { $name }
petal-term-servant = servant: { $name }
petal-term-npc-challenges = the NPC is the challenger
petal-term-success-on = successes on { $face }+
petal-button-accept-with = Accept as…
petal-menu-bring = Accept as…
petal-double = The player's double
petal-character-ready = A character of the campaign
petal-character-unready = New to duels: you will be asked for a weapon and skills
petal-style-aurore = ripostes, and counts every box
petal-style-bastien = slow, huge blows
petal-style-selene = slips away from the cut
petal-style-eglantine = steals time
petal-style-octave = cuts early, and takes risks
petal-style-isaure = wears the other down

## A campaign's duellists

petal-button-enrol = Make a duellist
petal-menu-character = Character
petal-menu-weapon = Duelling weapon
petal-enrol-who = Who is to be a duellist?
petal-enrol-weapon = Which weapon does **{ $name }** bear? It names the three skills that I will ask for next.
petal-virtue = Virtue
petal-enrol-virtue = The one used throughout a duel. A test rolls virtue + skill dice.
petal-enrol-attack = The attack skill
petal-enrol-defence = The defence skill
petal-enrol-special = The skill of the special attack
petal-enrol-kept = 🌹 **{ $name }** now bears **{ $weapon }**, in this duel and those to come.
petal-enrol-accept = A challenge is waiting: accept it below.
petal-enrol-start = Start a duel with **/{ command-petal } { command-petal-start }**.
petal-story =
    The story has { $count } finished { $count ->
        [one] duel
       *[other] duels
    } against NPCs. The next will be:

## Figures and effects

petal-bearer = bearer
petal-foe = foe
petal-on = { $name }: { $what }
petal-quoted = “{ $text }”
petal-segments =
    { $count } { $count ->
        [one] segment
       *[other] segments
    }
petal-segments-short = { $count } seg.
petal-amount-boxes =
    { $change } { $count ->
        [one] box
       *[other] boxes
    }
petal-amount-spent =
    { $change } { $count ->
        [one] segment
       *[other] segments
    } spent
petal-amount-fatigue = { $change } fatigue
petal-amount-wounds =
    { $change } { $count ->
        [one] wound
       *[other] wounds
    }
petal-amount-dice =
    { $change } { $count ->
        [one] die
       *[other] dice
    } on the next test
petal-amount-lastingDice =
    { $change } { $count ->
        [one] die
       *[other] dice
    } for the duel
petal-on-a-miss = on a miss, { $effects }
petal-special-fixed =
    { $skill }, { $count } { $count ->
        [one] success
       *[other] successes
    } needed
petal-special-contested = { $skill } against the defence
petal-special-uses =
    { $count } { $count ->
        [one] try
       *[other] tries
    } a duel
petal-special-left =
    { $count } { $count ->
        [one] try
       *[other] tries
    } left
petal-when-parry = { $name } parries
petal-when-struck = { $name } is struck
petal-when-miss = { $name } misses
petal-when-failed-cut = { $name } fails a cut
petal-when-survived-cut = { $name } survives a cut
petal-power = Help: { $help } · Price: { $price }
petal-servant-each-firing = at each marker, { $effect }
petal-servant-each-lap = at each lap's last marker, { $effect }
petal-pools = dice: attack { $attack }, defence { $defence }, special { $special }

## The position

petal-call-turn = 🌹 { $players }: { $name } is to act.
petal-call-window =
    🌹 { $players }: the bystanders have **{ $count } { $count ->
        [one] segment
       *[other] segments
    }** to share.
petal-call-ruling = The Storyteller has a ruling to make.
petal-button-join = Stand by
petal-result-cut = the petal is cut
petal-result-killed = to kill is to lose
petal-result-ended = the Storyteller ended the duel
petal-brief = { $name } { $boxes }/{ $most }, segment { $segment }
petal-words-markers = Markers on segments { $segments }.
petal-words-bystanders = Bystanders: { $names }.

## What happened

petal-untold = a plan, or a queued interaction
petal-told-started =
    The bells ring. { $challenger } challenges { $defender }.
    -# { $servant } is watching: { $power }.
petal-told-attack =
    .hit = { $name } attacks, and the blow lands.
    .miss = { $name } attacks, but { $foe } parries.
petal-told-special =
    .hit = { $name } plays **{ $move }**, and succeeds.
    .miss = { $name } tries **{ $move }**, and fails.
petal-told-cut =
    .hit = ✂️ { $name } cuts, and **the petal falls**.
    .miss = ✂️ { $name } cuts, but the petal holds.
petal-told-tire =
    .hit = { $name } stoops to wearing { $foe } down.
    .miss = { $name } tries to wear { $foe } down, in vain.
petal-told-wound =
    .hit = { $name } stoops to drawing blood.
    .miss = { $name } strikes to wound, but { $foe } parries.
petal-roll-contested =
    🎲 Roll { $number } · { $dice } → { $count } { $count ->
        [one] success
       *[other] successes
    } · defence { $against } → { $needed }
petal-roll-fixed =
    🎲 Roll { $number } · { $dice } → { $count } { $count ->
        [one] success
       *[other] successes
    } · { $needed } needed
petal-told-changed = { $name }: { $what }.
petal-told-gauge = { $name }: { $what } ({ $boxes }/{ $most }).
petal-told-milestone =
    Cutting that petal now takes **{ $count } { $count ->
        [one] success
       *[other] successes
    }**.
petal-told-bare = A cut is now **certain**.
petal-told-passive = *{ $passive }!*
petal-told-fired = 🔮 Segment { $segment }: **{ $servant }** stirs.
petal-told-fired-again = 🔮 The power fires **a second time**.
petal-told-asked = Something stirs in the story.
petal-told-window-opened =
    The bystanders have { $count } { $count ->
        [one] segment
       *[other] segments
    }.
petal-told-revealed = 🌟 In the hands of { $name }, the { $weapon } reveals its hidden power: **{ $power }**.
petal-told-price = There is a price.
petal-told-moved-on-gm = The Storyteller moves on.
petal-told-moved-on-clock = The bystanders' moment has passed.
petal-told-joined = **{ $bystander }** comes to the edge of the duel.
petal-told-passed = **{ $bystander }** passes.
petal-told-rested = **{ $bystander }** only watches, until further notice.
petal-told-woke = **{ $bystander }** is ready to step in again.
petal-told-encourage = **{ $bystander }** calls out encouragement.
petal-told-distract = **{ $bystander }** makes a distraction.
petal-told-reach-out = **{ $bystander }** reaches out into the duel.
petal-told-told =
    {""}**{ $bystander }** steps in, for { $count } { $count ->
        [one] segment
       *[other] segments
    }.
petal-told-ruled = ⚖️ The Storyteller rules (**{ $from }**).
petal-told-ruled-nothing = ⚖️ The Storyteller rules (**{ $from }**): the figures stay as they are.
petal-told-adjusted = ⚖️ The Storyteller makes an adjustment.
petal-told-killed = The fifth wound kills, and the killer has lost.
petal-told-ended = The Storyteller ends the duel.
petal-told-planned = 📜 { $name } · { $plan }.
petal-told-plan-ended = 📜 { $name } no longer has a plan.
petal-told-queued = 📜 **{ $bystander }** has queued: { $interaction }
petal-told-unqueued = 📜 **{ $bystander }** has nothing queued any more.

## A duellist's panel

petal-prompt-turn = { $name }, it is your turn.
petal-prompt-waiting = { $name } is to act.
petal-prompt-window =
    The bystanders have { $count } { $count ->
        [one] segment
       *[other] segments
    } to spend.
petal-prompt-plan = A plan plays your turns for you, so that nobody waits.
petal-deed-attack = Attack
petal-deed-cut = Cut
petal-deed-tire = Tire
petal-deed-wound = Wound
petal-deed-harm = Tire or wound
petal-test-contested = { $pool } against { $against }
petal-test-fixed =
    { $pool }, { $count } { $count ->
        [one] success
       *[other] successes
    } needed
petal-outcome-cut = wins the duel
petal-outcome-wound = shameful: +1 fatigue or +1 wound. For every two, they roll one die fewer
petal-button-strike = Strike anyway
petal-button-narrate = Add a line…
petal-form-narrate = A line for your next action
petal-field-narration = Narration
petal-narration-kept = Your next action will carry this:
petal-menu-plan = Set a plan…
petal-plan-none = Cancel the plan
petal-plan-until = Attack until { $boxes } boxes, then cut
    .about = Stops when the servant's power fires
petal-plan-steadfast = Come what may: { $boxes } boxes, then cut
    .about = Goes on until you cancel it
petal-plan-instinct = Let the NPC act by itself
    .about = It chooses its own moves until you take over

## A bystander's panel

petal-prompt-interact =
    The servant's power has fired. The bystanders have **{ $count } { $count ->
        [one] segment
       *[other] segments
    }** left to share.
petal-prompt-queue = You stand at the edge of the duel, and are called each time the servant's power fires. Queue an interaction now, and nobody will wait for you.
petal-your-queue = 📜 Queued: { $interaction }
petal-prompt-resting = You only watch: the duel does not wait for you. You can still queue an interaction.
petal-menu-interact = Step in…
petal-menu-queue = Queue for the next firing…
petal-interaction-encourage = Encourage { $name }
petal-interaction-distract = Distract { $name }
petal-interaction-reach-out = Reach out to { $name }: { $change } box
petal-interaction-once = once a duel, for all bystanders together
petal-button-pass = Pass
petal-button-rest = Only watch from now on
petal-button-wake = Call me again
petal-button-unqueue = Empty my queue
petal-button-told = Do something else…
petal-form-told = An interaction in words
petal-field-told = What do you do?
    .ruled = The Storyteller rules on what it does.
    .unruled = This duel has no Storyteller, so it changes no figure.
petal-field-cost = Cost

## The Storyteller's panel

petal-button-storyteller = Storyteller…
petal-button-play-npc = Play { $name }
petal-button-take-back = Take over the NPC again
petal-button-move-on = Move on
petal-button-reveal = Reveal…
petal-button-reveal-for = Reveal for { $name }
petal-button-adjust = Adjust…
petal-button-end = End…
petal-prompt-reveal = Whose hidden power? Its help and its price apply together, once a duel.
petal-prompt-all-revealed = Both hidden powers have been revealed.
petal-prompt-end = How does the duel end? This cannot be undone.
petal-prompt-rule = ⚖️ To rule on (1 of { $count }), from **{ $from }**:
petal-menu-rule = Rule on it…
petal-ruling-nothing = No figure changes
petal-still-to-answer = Still to answer: { $names }.
petal-form-adjust = Adjust the duel
petal-field-figure = Which figure
petal-field-value = Value
    .hint = 12 sets it. +2 or -1 changes it.

## For the Storyteller alone. No other text may name Luck, or say that dice are staged.

petal-secret-heading = **For your eyes only**
petal-secret-luck =
    .wins = 🍀 { $name } has **{ $luck }/{ $most }** Luck. A cut now adds { $gain }, and **wins**.
    .fails = 🍀 { $name } has **{ $luck }/{ $most }** Luck. A cut now adds { $gain }, and fails.
petal-secret-staged = An NPC's cuts are staged: players are shown dice that agree with the outcome.
petal-secret-power = 👁️ { $name } · hidden power: **{ $power }**
petal-secret-cue = ❗ { $name } has failed { $count } rolls running: a moment for the hidden power?

## Refusals

petal-refused-duel-over = The duel is over.
petal-refused-text-too-long = That text has more than { $most } characters. Shorten it, and nothing else need change.
petal-refused-not-a-duellist = Only the two duellists can do that. **{ button-play }** shows what you can do.
petal-refused-not-your-turn = { $side } is to act. Meanwhile you can set a plan, with **{ button-play }**.
petal-refused-bystanders-first = The bystanders act first. Meanwhile you can set a plan, with **{ button-play }**.
petal-refused-gauge-full = That gauge is full, so a cut is certain. Cut!
petal-refused-special-spent =
    Your special attack has had its { $uses } { $uses ->
        [one] try
       *[other] tries
    }. You can still attack or cut.
petal-refused-already-exhausted = { $side } can be no more tired. You can attack or cut instead.
petal-refused-could-kill = ⚠️ { $side } has four wounds. A fifth kills, and **the killer loses the duel**.
petal-refused-not-an-npc = Only an NPC can be left to act by itself. Choose another plan.
petal-refused-not-a-bystander = That is for those at the edge of the duel. **{ button-play }** shows what you can do.
petal-refused-already-here = You are a bystander already.
petal-refused-edge-full = A duel has room for { $most } bystanders. You can still watch it.
petal-refused-no-window = The bystanders have no segments just now. They can queue an interaction for the next firing.
petal-refused-already-passed = You have passed already.
petal-refused-too-dear = That costs { $cost } segments, and the bystanders have { $left }. Choose something cheaper, or pass.
petal-refused-reached-out = Someone has already reached out in this duel. You can still encourage or distract.
petal-refused-gauge-at-its-end = The gauge of { $side } can go no further that way. Choose something else.
petal-refused-no-words = Say what you do, in a few words.
petal-refused-not-the-storyteller = Only this duel's Storyteller can do that. **{ button-play }** shows what you can do.
petal-refused-already-revealed = The hidden power of { $side } has been revealed already.
petal-refused-no-such-question = That has been ruled on already.
petal-refused-out-of-range = That figure can be set from { $least } to { $most } now, so nothing changed.
petal-refused-bad-figure = “{ $typed }” is not a figure. Write 12 to set one, or +2 or -1 to change it.
petal-refused-which = I cannot tell what “{ $typed }” means here. It could be: { $choices }.
petal-refused-npc-needs-gm = In a campaign, only a GM or the computer plays an NPC. Challenge one of them, or leave the NPC out.
petal-refused-unready = **{ $name }** needs a weapon, a virtue and duelling skills first. I ask only once.
petal-refused-bad-ratings = A virtue is from 1 to 6, and a skill from 0 to 6. Nothing changed.

## Packs

pack-section-duel-weapons =
    { $count } duelling { $count ->
        [one] weapon
       *[other] weapons
    }
pack-section-servants =
    { $count } { $count ->
        [one] servant
       *[other] servants
    }
pack-problem-petal-zero = An amount of 0 does nothing. Write another, or leave the effect out.
pack-problem-petal-one-ruling = A list of effects has one ruling at most. Join their texts, or leave one out.
pack-problem-petal-same-skill = The attack, the defence and the special attack need three different skills.
pack-problem-petal-each-lap = Only a die can be given or taken at each firing: more would decide the duel. Write “each: lap”.
pack-problem-petal-servant-amount = A servant's amount is 1 or -1, or for segments 1 or 2.

## The pages of /rules

petal-rules-basics =
    Each duellist wears a petal. The first to cut the other's wins.
    A **gauge** of 20 boxes shows how exposed your petal is, with a milestone every 5. An **attack** costs 3 segments, and fills 2 boxes of the other's gauge if you roll at least as many successes as their defence. A test rolls virtue + skill dice, and each 5 or 6 is a success.
    A **cut** costs 4 segments and always rolls 4 dice. It needs 4 successes, less one for each milestone on the other's gauge:
    - under 5 boxes: 1%
    - from 5: 11%
    - from 10: 41%
    - from 15: 80%
    - at 20: certain
    Every button shows its cost and its odds before you press it.
    .title = The duel
petal-rules-ribbon =
    The **ribbon** is a circle of 12 segments. Every action moves you along it, and whoever has spent fewer acts next. On a tie, whoever got there first does. The challenger begins.
    A **plan** plays your turns for you, until you cancel it or the servant's power fires. One that holds “come what may” outlasts the power.
    When both duellists have reached a **marker**, the servant's power fires on the challenger. The further the story has come, the more markers there are:
    .title = The ribbon
petal-rules-bystanders =
    Press **{ petal-button-join }** under the position to come to the edge of a duel. Each time the servant's power fires, the bystanders share 3 segments:
    - **Encourage** (1): one more die on a duellist's next skill test, in attack or in defence.
    - **Distract** (2): two dice fewer on it.
    - **Reach out** (3): one box more or less on a gauge, once a duel for all of you.
    - **Anything else** (1 to 3): tell it in words, and the Storyteller rules on it.
    The duel waits until the segments are spent, all have passed, the Storyteller moves on, or a quarter of the table's pace has gone by. Queue an interaction, or only watch, and it does not wait for you.
    .title = Bystanders
petal-rules-wounds =
    To **tire** or **wound** the other is thought shameful. Either costs 3 segments, is rolled as an attack is, and adds one step to a track of five.
    Every two steps, both tracks added, take one die from that duellist's skill tests. A cut always keeps its 4 dice.
    Fatigue never kills. The fifth wound does, and **the killer loses**, so I ask before such a strike.
    To yield, use **/{ command-resign }**.
    .title = Fatigue and wounds
petal-rules-weapons = A weapon names its bearer's skills, and has a special attack and a passive effect. It also has a hidden power, which may come to its bearer's help, at a price. Each ready-made duellist bears one:
    .title = Weapons and duellists
petal-rules-servants = A servant watches every duel. Its power fires at the ribbon's markers, and always falls on the challenger.
    .title = Servants
petal-rules-starting =
    Use **/{ command-petal } { command-petal-start }** to challenge another player, the GM's NPC or the computer. Name a ready-made duellist, or a character of yours. Whoever accepts can choose with **{ petal-button-accept-with }**
    With **/{ command-petal } { command-petal-duellist }**, a character gets a weapon, a virtue and skills, and keeps them. Until then it borrows those of a ready-made duellist.
    Whoever plays the NPC is the **Storyteller**, as is a campaign's GM when two players duel. She reveals hidden powers, and rules on what bystanders tell. In a duel outside any campaign that has no Storyteller, a hidden power reveals itself when its bearer fails three rolls running.
    .title = Starting a duel
