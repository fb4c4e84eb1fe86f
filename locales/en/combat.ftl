combat-title = SYSTOTEM
combat-occasion = A fight

## Commands

command-combat = combat
    .about = A SYSTOTEM fight
command-combat-start = start
    .about = Start a fight in this channel (GM)
command-combat-add = add
    .about = Bring characters into the fight (GM)
command-combat-remove = remove
    .about = Take someone out of the fight (GM)
command-combat-attack = attack
    .about = Attack, this round or every round
command-combat-act = act
    .about = Make a test, or just tell what you do
command-combat-hold = hold
    .about = Keep your action for later in the round
command-combat-concentrate = concentrate
    .about = Spend 2 Spirit to regain a health box, in a fight or outside one
command-combat-stance = stance
    .about = Choose in advance how your character answers an attack
command-combat-next = next
    .about = Skip everyone who is awaited, or start the next round (GM)
command-combat-end = end
    .about = End the fight (GM)

option-combat-fighters = fighters
    .about = Names, with commas. “Guard” takes every guard. Leave it out for a menu
option-combat-fighter = fighter
    .about = Who leaves the fight
option-combat-order = order
    .about = How a round is played. By default, as the campaign says
option-combat-side = side
    .about = By default, NPCs are foes and the others join the party
option-combat-target = target
    .about = Whom to attack
option-combat-weapon = weapon
    .about = By default, the one in hand
option-combat-fallback = fallback
    .about = Whom to attack if the target has fallen by then
option-combat-standing = standing
    .about = Repeat this attack every round, without being asked
option-combat-stance-defence = defence
    .about = When to spend a reaction on an active defence
option-combat-stance-counter = counter
    .about = When to spend a reaction on a counter-attack
option-combat-stance-spirit = spirit
    .about = When to spend 1 Spirit against a knock-out

combat-order-declared = All declare at once
combat-order-turns = Turn by turn

## The line-up

combat-line-up-start = Who fights? Tick each side, then start.
    .button = Start the fight
combat-line-up-add = Who joins the fight, and on which side?
    .button = Send them in
combat-line-up-long = A menu holds { $most } names. Name any others in the command's option **{ option-combat-fighters }**.
combat-line-up-nobody = Nobody
combat-menu-party = The party…
combat-menu-foes = Their foes…

## Where the fight stands

combat-round = Round { $round }
    .over = Round { $round } is over
    .before = Before the first round
combat-call-declare = ⚔️ **Round { $round }** · Waiting for { $players } to declare: press **{ button-play }**.
combat-call-act = ⚔️ **Round { $round }** · Waiting for { $players } to act as { $names }.
combat-call-last-call = ⚔️ **Round { $round }** · { $players }, last chance for { $names } to use the held action.
combat-call-defend = ⚔️ **Round { $round }** · { $players }, { $names } is under attack: choose a defence.
combat-call-resist = ⚔️ **Round { $round }** · { $players }, { $names } is about to be knocked out: spend Spirit, or fall?
combat-call-paused = ⏸️ **{ $when }** · { $why } Waiting for { $players }.
combat-situation = **{ $when }** · Waiting for { $names }.
    .paused = **{ $when }** · { $why } The GM says what comes next.
combat-pause-nobody-left = Nobody is left to fight.
combat-pause-one-side = Only one side can fight.
combat-pause-nobody-to-ask = Everyone's next action is already set.
combat-pause-ready = The fight can go on.
combat-progress-declaring = declared: { $declared } of { $count }
combat-closing =
    🏁 **The fight is over**{ $rounds ->
        [0] .
        [one] , after { $rounds } round.
       *[other] , after { $rounds } rounds.
    }
combat-elsewhere = That fight is in { $channel }, and so are its controls.

## The story

combat-told-joined =
    .party =
        🔵 { $names } { $count ->
            [one] joins
           *[other] join
        } the fight, for the party.
    .foes =
        🔶 { $names } { $count ->
            [one] joins
           *[other] join
        } the fight, against the party.
combat-untold = A declaration or a preparation, which is secret.
combat-told-initiative = 🎲 Initiative: { $order }
    .too-late = **{ $name }** comes too late to act this round.
combat-told-simultaneous = ⚡ { $names } act at the same instant.
combat-told-attacking = ⚔️ **{ $name }** goes for **{ $target }** ({ $weapon })…
combat-told-missed = 💨 **{ $name }** misses **{ $target }** ({ $weapon }).
    .counter = 💨 **{ $name }** strikes back at **{ $target }** ({ $weapon }), and misses.
combat-told-soaked = 🛡️ **{ $name }** hits **{ $target }** ({ $weapon }), who shrugs it off.
    .counter = 🛡️ **{ $name }** strikes back at **{ $target }** ({ $weapon }), who shrugs it off.
combat-told-wounded = 🩸 **{ $name }** wounds **{ $target }** ({ $weapon })!
    .counter = 🩸 **{ $name }** strikes back and wounds **{ $target }** ({ $weapon })!
combat-told-life-lost = −{ $life } life: { $shape }.
combat-life-left = { $life } left
combat-told-knock-out-suffered = 💫 **Knocked out!**
combat-told-knock-out-resisted = ✨ Stays standing for 1 Spirit, but is out of this round.
combat-told-test = 🎯 **{ $name }** makes a test: **{ $total }**.
combat-told-test-passed = 🎯 **{ $name }** passes a test with **{ $total }**.
    .against = 🎯 **{ $name }** passes a test by { $margin }: **{ $total }** against { $difficulty }.
combat-told-test-failed = 🎯 **{ $name }** fails a test with **{ $total }**.
    .against =
        🎯 **{ $name }** fails a test { $margin ->
            [0] on a tie
           *[other] by { $margin }
        }: **{ $total }** against { $difficulty }.
combat-told-told = **{ $name }** acts, with no roll.
combat-told-held = ⏳ **{ $name }** waits for an opening.
combat-told-passed = **{ $name }** lets the round go by.
combat-told-lapsed =
    .cannot-act = **{ $name }** is in no state to act.
    .target-gone = **{ $name }** has lost the target.
combat-told-concentrating = 🧘 **{ $name }** concentrates.
    .slowly = 🧘 **{ $name }** concentrates ({ $round } of { $rounds }).
combat-told-concentration-broken = **{ $name }** loses concentration.
combat-told-regenerated = 💚 **{ $name }** regains { $life } life for 2 Spirit: { $shape }.
combat-regenerated-at-once = 💚 **{ $name }** concentrates, and regains { $regained } life for 2 Spirit. Life { $life }/{ $full }, Spirit { $spirit }.
combat-told-deed-dropped =
    .target-gone = The target that **{ $name }** chose is out of the fight.
    .cannot-regenerate = **{ $name }** can no longer regenerate.
    .post = This post for **{ $name }** was not published, so here it is:
combat-told-removed = 🚪 **{ $name }** leaves the fight.
combat-told-adjusted = ⚖️ The GM adjusts **{ $name }**: { $shape }.
    .figure = ⚖️ The GM adjusts **{ $name }**: { $figure } { $before } → **{ $after }**.
    .unseen = ⚖️ The GM changes something on the sheet of **{ $name }**.
combat-told-woken = ⚖️ The GM rules that **{ $name }** comes round.
combat-told-knocked-out = ⚖️ The GM rules that **{ $name }** is knocked out.
combat-told-condition-set =
    .on = ⚖️ The GM gives **{ $name }** a condition: { $condition }.
    .off = ⚖️ The GM lifts a condition from **{ $name }**: { $condition }.
combat-told-modifier-set = ⚖️ The GM gives **{ $name }** a modifier for the next roll.
    .known = ⚖️ The GM gives **{ $name }** { $modifier } on the next roll.
combat-told-skipped = ⏭️ The GM moves past **{ $name }**.
combat-told-corrected =
    .changed = ⚖️ The GM corrects { $result }, with the same dice:
    .voided = ⚖️ The GM voids { $result }, rolled by **{ $name }**.
    .restored = ⚖️ The GM restores { $result }:
combat-told-ended =
    { $names } { $count ->
        [one] comes
       *[other] come
    } round.

combat-roll-passive = passive defence **{ $total }**
    .hidden = passive defence
combat-roll-active = active defence { $roll }
combat-roll-attack = attack { $roll }
combat-roll-damage = damage { $damage }
    .armoured = damage { $damage } − { $armour } armour
combat-roll-soak = soak { $roll }
    .against = soak { $roll } against { $total }
combat-planned = initiative with { $skill }
combat-voided = Voided

## What a fighter means to do

combat-deed-attack = attack { $target } ({ $weapon })
    .or-else = attack { $target }, or else { $fallback } ({ $weapon })
combat-deed-standing = every round, { $attack }
combat-deed-test = test { $formula }
combat-deed-tell = act with no roll
combat-deed-hold = hold the action
combat-deed-concentrate = concentrate
combat-deed-pass = pass
combat-someone-gone = someone who has left
combat-spirit-points = +{ $points } Spirit
combat-draft-fallback = fallback: { $name }
combat-braced = next soak: { $boost }
combat-chance-to-hit = { $percent }% to hit
combat-none = None

## A fighter's panel

combat-prompt-declare = **Round { $round }** · Whom does **{ $name }** attack?
combat-prompt-act = **Round { $round }** · **{ $name }** acts now: pick a target.
combat-prompt-last-call = **Round { $round }** · Last chance for **{ $name }** to act: pick a target.
combat-prompt-holding = **Round { $round }** · **{ $name }** is holding, and can act now or go on waiting.
combat-prompt-change = What does **{ $name }** do instead?
combat-prompt-no-enemy = **Round { $round }** · No enemy is standing. What does **{ $name }** do?
combat-prompt-ally = **{ $target }** is on the same side. Attack all the same?
combat-prompt-helpless = **{ $target }** cannot fight back. Attack all the same?
combat-prompt-standing = With a standing attack, **{ $name }** attacks every round and nobody waits for you. Pick its target.
combat-prompt-fallback = And once **{ $target }** has fallen?
combat-prompt-squad = One order for { $names }. Each uses the weapon in hand, and turns on the next enemy if the target has fallen.
combat-prompt-other = What does **{ $name }** do?
combat-prompt-test = **{ $name }** will roll { $formula }: { $dice }.
combat-prompt-near-skill = “{ $typed }” is not on the sheet, and would count as 0. If you meant **{ $skill }**, pick it below.
combat-prompt-defend = **{ $attacker }** attacks **{ $name }** ({ $weapon }). Choose a defence.
    .hint = Passive is { $passive }, and free. Active rolls { $dice }. Active and counter each take a reaction, and −2 on later rolls.
combat-prompt-resist = This blow knocks **{ $name }** out, unless you spend 1 Spirit of the { $left } left. Either way, this round is lost.
combat-prompt-stances = How **{ $name }** answers an attack. Each choice is saved at once, and only “ask me” makes the table wait.
combat-prompt-plan = Which skill does **{ $name }** roll initiative with, from the next round on?
combat-plan-none = The last one used

combat-menu-attack = Attack…
combat-menu-weapon = Weapon
combat-menu-standing = Attack every round…
combat-menu-fallback = Then attack…
combat-menu-squad = All attack…
combat-menu-unusual = Attack an ally, or someone fallen…
combat-menu-totem = Totem
combat-menu-skill = Skill
    .none = No skill
combat-menu-difficulty = Difficulty
    .none = No difficulty: the GM judges

combat-button-extras = Post, Spirit…
combat-button-other = Other action
combat-button-standing = Standing attack
combat-button-stances = Stances
combat-button-squad = All NPCs
combat-button-spread = One target each
combat-button-change = Change action
combat-button-attack-anyway = Yes, attack
combat-button-no-fallback = Ask me then
combat-button-stand-down = Stop it
combat-button-test = Test
    .hint = **Test**: roll any totem and skill.
combat-button-tell = Tell
    .hint = **Tell**: say what you do, with no roll.
combat-button-hold = Hold
    .hint = **Hold**: act later in the round.
combat-button-concentrate = Concentrate
    .hint = **Concentrate**: regain a health box for 2 Spirit, if nothing disturbs you.
combat-button-pass = Pass
    .hint = **Pass**: do nothing this round.
combat-button-make-test = Make this test
combat-button-passive = Passive
combat-button-active = Active
combat-button-passive-counter = Passive + counter
combat-button-active-counter = Active + counter
combat-button-resist = Spend 1 Spirit
combat-button-fall = Fall
combat-button-brace = Boost the next soak…
    .title = Add to the next soak
combat-button-plan = Initiative skill

combat-field-post = Post in character
combat-field-speciality = Speciality that applies (+2)
combat-field-fallback = If the target has fallen, attack

## Stances

combat-stances-saved = ✅ Saved. **{ $stances }**
combat-stance-defence = Defence
combat-stance-defence-best-odds = Defence: best odds
    .about = Active when that is safer than passive
combat-stance-defence-passive = Defence: always passive
    .about = Costs no reaction
combat-stance-defence-active = Defence: always active
    .about = Rolled while reactions last
combat-stance-defence-ask = Defence: ask me
    .about = The fight waits for you at each attack
combat-stance-counter = Counter-attack
combat-stance-counter-when-able = Counter: when able
    .about = Takes a reaction, and −2 on later rolls this round
combat-stance-counter-never = Counter: never
    .about = Keeps reactions for defence
combat-stance-counter-ask = Counter: ask me
    .about = { combat-stance-defence-ask.about }
combat-stance-spirit = Knock-out
combat-stance-spirit-always = Knock-out: always resist
    .about = Costs 1 Spirit each time
combat-stance-spirit-never = Knock-out: never resist
    .about = Keeps your Spirit
combat-stance-spirit-ask = Knock-out: ask me
    .about = The fight waits for you when a box empties

## The GM's panel

combat-button-gm = GM's panel
combat-button-next-round = Next round
combat-button-skip-all = Skip everyone awaited
combat-button-correct = Correct
combat-button-add = Add fighters
combat-button-end = End the fight
combat-button-end-sure = Yes, end it
combat-button-modifier = Modifier
combat-button-condition = Condition
combat-button-wake = Wake
combat-button-knock-out = Knock out
combat-button-remove = Remove
combat-button-damage = Damage
combat-button-void = Void
combat-button-restore = Restore
combat-menu-skip = Skip…
combat-menu-fighter = Adjust, wake or remove…
combat-menu-remove = Remove…
combat-menu-adjust = Change a figure…
combat-menu-cure = Lift a condition…
combat-menu-result = Result…
combat-menu-retarget = Another target…
combat-prompt-remove = Who leaves the fight?
combat-prompt-end = End the fight? Wounds stay, and the knocked out wake. It cannot be undone, and its results can no longer be corrected.
combat-prompt-which-result = Which result is to be corrected?
combat-prompt-correct = What is to change? The dice stay, and only the difference is applied.
combat-prompt-voided = This result is void, and counts for nothing.
combat-field-change = 5 sets it to 5. +2 and -2 shift it.
combat-field-modifier = Modifier
    .next = Such as +2 or -2, for the next attack, test or active defence
    .instead = Such as +2 or -2. It replaces any that you gave this roll.
combat-field-damage = Damage
    .instead = In place of the weapon's, before armour
combat-field-condition = Condition
    .example = Prone

## Refusals

combat-refused-no-fight = There is no fight in this channel. A GM starts one with **/{ command-combat } { command-combat-start }**.
combat-refused-no-seat = You have no character in this fight, so nothing changed. The GM can add yours.
combat-refused-other-seat = That fighter is not yours, so nothing changed. **{ button-play }** opens your own panel.
combat-refused-name-a-fighter = None of your NPCs is awaited. Name a fighter in the option **{ option-as }**.
combat-refused-unknown-fighter = Nobody in this fight is called “{ $typed }”. Pick one of the suggestions.
combat-refused-plays-nobody = { $player } has no character in this campaign. Name a character instead.
combat-refused-nobody-free = No character with totems is free to fight. Make some with **/{ command-sheet } { command-sheet-create }**.
combat-refused-nobody-ticked = Tick at least one fighter first.
combat-refused-not-a-number = “{ $typed }” is not a whole number, such as 5, +2 or -2. Nothing changed.
combat-refused-fight-over = That fight is over, so nothing changed.
combat-refused-not-a-fighter = Only a fighter can do that, from its own panel.
combat-refused-gm-only = { refused-the-gms-control }
combat-refused-knocked-out = Someone who is knocked out cannot act, until the GM wakes them or the fight ends.
combat-refused-shaken = After resisting a knock-out, a fighter does nothing until the next round.
combat-refused-waiting-for-gm = No round is under way. The GM starts the next one.
combat-refused-already-declared = An action is already declared. **{ button-play }** lets you change it.
combat-refused-too-late-to-change = The round is under way, so it is too late to change that action.
combat-refused-not-your-turn = It is not this fighter's turn yet. You will be pinged, or you can leave a standing attack.
combat-refused-already-acted = This fighter has had its action this round. You will be pinged for the next.
combat-refused-attack-under-way = An attack is being resolved. A held action can be used once it is over.
combat-refused-already-held = A held action cannot be held again, or spent on concentrating. Use it, or pass.
combat-refused-answer-first = This fighter has a blow to answer first. **{ button-play }** shows the question.
combat-refused-not-asked = That is not being asked now. **{ button-play }** shows what is.
combat-refused-no-reaction-left = Reactions needed: { $needed }. Left this round: { $left }. A passive defence takes none.
combat-refused-cannot-counter = A counter-attack cannot be countered. Choose a defence alone.
combat-refused-turns-only = In this fight, the action that you declare gives the skill for initiative.
combat-refused-unknown-weapon = “{ $weapon }” does not name one of this fighter's weapons. Pick one of the suggestions.
combat-refused-no-such-fighter = That character is not in this fight, so nothing changed.
combat-refused-self-target = A fighter cannot be its own target. Choose someone else.
combat-refused-own-side = **{ $name }** is on the same side. A standing attack or a fallback needs an enemy.
combat-refused-target-helpless = **{ $name }** has already fallen. Choose an enemy who is standing.
combat-refused-close-skill = “{ $typed }” is not on the sheet. Did you mean **{ $skill }**? Try again with that.
combat-refused-text-too-long = A post in a fight has { $most } characters at most, and this one has { $length }. Shorten it and try again.
combat-refused-too-many-fighters = A fight holds { $most } fighters at most. Leave some out.
combat-refused-already-fighting = **{ $name }** is already in this fight.
combat-refused-no-totems = **{ $name }** has no totems to fight with. Give some with **/{ command-sheet } { command-sheet-edit }**.
combat-refused-not-awaited = Nobody is waiting for **{ $name }**, so there is nothing to skip.
combat-refused-not-knocked-out = **{ $name }** is wide awake.
combat-refused-still-down = **{ $name }** has no life left. Give some back first.
combat-refused-nobody-left = Nobody is left to fight. Add someone, or end the fight.
combat-refused-unknown-result = Result { $result } is too old to correct, or was undone. Adjust the figures instead.
combat-refused-not-an-attack = Result { $result } is a test, which has no target and no damage.
combat-refused-nothing-to-correct = Say what is to change in result { $result }.

## Rules

combat-rules-round =
    Everyone is pinged at the top of a round. Press **{ button-play }** and declare one action, in any order, and change it freely until the last is in.
    The bot then rolls initiative with the skill that each has declared, and plays the actions from the highest down. If your target has fallen by then, you are asked again, unless you named a fallback.
    - A tie goes to the higher Spider + Owl. If that ties too, both act at once and both blows land.
    - An action is an attack, a test, something only told, or concentrating. You can also hold it until later in the round.
    - A standing attack repeats every round, so nobody waits for you.
    A fight played turn by turn rolls initiative first, and asks each fighter when its turn comes.
    .title = A round of combat
combat-rules-tests =
    A roll takes a totem and a skill. The campaign chooses its dice:
    - **Pool**: one d10 more than your skill, summed, plus the totem. A 10 is rolled once more and added.
    - **Flat**: 1d20, plus totem and skill.
    A speciality that applies gives +2, and each point of Spirit spent beforehand +1. The GM may add a modifier. A skill that you lack counts as 0.
    In an opposed test the higher total wins, and a tie changes nothing. Otherwise you have to beat the difficulty, not just equal it:
    .title = Tests
combat-rules-sheets =
    A character has eight totems: Eagle, Wolf, Turtle, Raven, Bear, Spider, Coyote and Owl. People rate 1 to 3 in them, and mutants and beasts up to 6. Skills go by any name, and everyone has Athlete.
    Three figures are worked out, unless the sheet gives its own:
    - **Initiative**: Spider + Owl
    - **Spirit**: Eagle + Raven + 2. An NPC has none.
    - **Life per box**: Bear + Turtle + 2
    Of an NPC, players see only the totals of its rolls, and its health in words.
    .title = A sheet's figures
combat-rules-defence =
    An attack rolls Coyote with the weapon's skill, and has to beat the defence.
    - **Passive defence** is 10 + Spider + your defence skill, usually the better of Dodge and Athlete. It is free.
    - **Active defence** rolls Spider with that skill instead, and takes a reaction.
    - **A counter-attack** takes a reaction too, and comes after the attack if you are still able. It cannot be countered.
    You have as many reactions in a round as your Spider. Each action or reaction puts a further −2 on your later ones that round.
    Your **stances** make these choices for you, so that nobody waits. Change them at any time with **/{ command-combat } { command-combat-stance }**, where you can also have the bot ask you.
    .title = Defence and stances
combat-rules-damage =
    A hit deals the weapon's damage, less armour. You **soak** it if 1d10 + Turtle beats all the damage dealt to you in this fight, this hit and the soaked ones included. Otherwise you lose this hit's damage in life.
    Life fills four boxes, which empty in turn.
    - A hit that empties a box **knocks you out**, until the GM wakes you or the fight ends.
    - Every empty box but the first costs a die on all rolls except soak, or −2 with flat dice.
    - With all four empty you are **down**, and your fate is the GM's.
    Anyone may use these weapons, besides their own:
    .title = Damage and health
combat-rules-spirit =
    Spirit that is spent comes back when the GM calls a rest.
    - Each point adds 1 to a roll, if you say so beforehand.
    - 1 point keeps you standing through a knock-out, though you lose the rest of the round.
    - 2 points and a round of concentration refill a health box, for player characters only. A wound or a reaction spoils it. Outside a fight, **/{ command-combat } { command-combat-concentrate }** works at once.
    The GM sets how far a character has mutated. The stages add up, change its totems, and can slow its regeneration:
    .title = Spirit and mutation
combat-rules-gm =
    Start with **/{ command-combat } { command-combat-start }**. Each round, **{ button-play }** takes you through your NPCs one after another, and **{ combat-button-squad }** orders them together.
    The **{ combat-button-gm }** skips whoever is slow, adds and removes fighters, changes any figure, and ends the fight. The table is told of every ruling, but never of an NPC's figures.
    Each attack and test has a number. **{ combat-button-correct }**, there or in a message's context menu, keeps its dice and changes its modifier, target or damage, or voids it.
    .title = Running a fight
