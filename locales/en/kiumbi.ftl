kiumbi-title = Kiumbi

## Commands

command-kiumbi = kiumbi
    .about = Kiumbi: a card duel on hidden portals
command-kiumbi-start = start
    .about = Challenge someone to a battle
command-kiumbi-portal = portal
    .about = Play a portal card face down
command-kiumbi-summon = summon
    .about = Summon a kiumbi
command-kiumbi-cast = cast
    .about = Cast a spell
command-kiumbi-pendant = pendant
    .about = Put a card into a pendant
command-kiumbi-attack = attack
    .about = Name your attackers, and end your turn
command-kiumbi-block = block
    .about = Block an attacker
command-kiumbi-card = card
    .about = Look at a card
option-kiumbi-deck = deck
    .about = Your deck. By default, the last one, or a starter deck
option-kiumbi-open = open
    .about = Lend every card to both sides, for no experience
option-kiumbi-solo = solo
    .about = The GM plays the other hero, and the player starts
option-kiumbi-against = against
    .about = The computer’s faction. By default, a random one
option-kiumbi-rest = rest
    .about = How long attackers sleep. By default, a turn
option-kiumbi-mana = mana
    .about = What mana does at its maximum. By default, it burns
option-kiumbi-card = card
    .about = One of your cards
option-kiumbi-card-name = name
    .about = Any card
option-kiumbi-portal = portal
    .about = Its number, from 1 to 8
option-kiumbi-target = target
    .about = A kiumbi’s name or portal, or “hero”
option-kiumbi-condition = condition
    .about = Which pendant, if you have several
option-kiumbi-with = with
    .about = Portals such as “1 3”, names, “all” or “none”
option-kiumbi-blocker = blocker
    .about = Your kiumbi: its name or portal
option-kiumbi-attacker = attacker
    .about = The attacker: its name or portal
kiumbi-with-all = All who are awake
kiumbi-with-none = Nobody: end the turn

## The challenge

kiumbi-rest-long = Attackers rest for a turn
kiumbi-rest-short = Attackers wake for their next turn
kiumbi-mana-burning = Full mana burns
kiumbi-mana-rising = Full mana burns more and more
kiumbi-mana-capped = Mana stops at its maximum
kiumbi-terms-solo = Solo battle
kiumbi-terms-open = Every card lent, no experience
kiumbi-button-accept-with = Accept with a deck…
kiumbi-menu-bring = Your deck…
kiumbi-against-whom = `{ option-kiumbi-against }` chooses the computer’s faction. Add `{ option-computer }`, or leave it out: a person chooses their own deck.
kiumbi-solo-needs-gm = A solo battle is played against a campaign’s GM or the computer. Name one of them, or leave out `{ option-kiumbi-solo }`.

## The position

kiumbi-call-opening = { $players }, choose your opening cards in secret: press **{ button-play }**.
kiumbi-call-turn = { $players }, it is your turn.
kiumbi-call-blocks = { $players }, you are attacked: choose your blockers.
kiumbi-progress = round { $round }
kiumbi-progress-opening = opening cards
kiumbi-result-life = a hero has no life left
kiumbi-result-both-fell = both heroes fell, and the one with more life wins
kiumbi-result-last-round = more life after the last round
kiumbi-result-tied = the heroes end with equal life

## The panel

kiumbi-opening = **Choose { $count ->
        [one] one more opening card
       *[other] your { $count } opening cards
    }.** You start with { $mana } mana.
kiumbi-opening-intro = Summon creatures, the kiumbi, and attack with them until the other hero has no life left. A kiumbi’s figures are life/attack.
kiumbi-opening-suggested = Suggested: { $cards }.
kiumbi-opening-waiting = **You are ready.** The battle begins when { $player } is too.
kiumbi-button-suggested = Suggested cards
kiumbi-menu-pick = Choose my own…
kiumbi-further-copy = { $card }, copy { $number }
kiumbi-return-before-turn = **Your hand holds { $limit } cards at most: return { $count } to your deck.** Then it is your turn, with { $mana } mana.
kiumbi-return-before-blocks = **Your hand holds { $limit } cards at most: return { $count } to your deck.** Then you choose your blockers.
kiumbi-menu-return = Choose { $count } to return…
kiumbi-button-return-last = Return { $cards }
kiumbi-their-turn = **Waiting for** { $player }. You will be pinged when it is your turn.
kiumbi-your-turn = **Your turn, with { $mana } mana.** { $advice }
kiumbi-advice-play-attack = Play your cards first: attacking ends the turn.
kiumbi-advice-play-end = Play your cards, then end the turn. Mana is not saved up.
kiumbi-advice-no-play-attack = No kiumbi or spell can be played now. Attack, or keep your kiumbi awake to block.
kiumbi-advice-no-play-end = No kiumbi or spell can be played now, and nobody can attack.
kiumbi-attackers-rest-long = An attacker falls asleep: it cannot block next round, nor attack in your next turn.
kiumbi-attackers-rest-short = An attacker falls asleep: it cannot block next round.
kiumbi-menu-portal = Portal card (free, before other cards)…
kiumbi-menu-play = Play a card…
kiumbi-menu-load = Load a pendant ({ $cost } mana)…
kiumbi-menu-attack = Attack with some…
kiumbi-menu-target = Target…
kiumbi-load-choice = { $card }, when { $condition }
kiumbi-pendant-holds = Your pendant plays **{ $card }** when { $condition }.
kiumbi-button-attack-one = Attack with { $kiumbi }
kiumbi-button-attack-all = Attack with all { $count }
kiumbi-button-hold-back = End turn, no attack
kiumbi-where-summon = **On which portal?** Each half began with one that gives +1 attack and one that gives −1. You learn which it is when the turn ends.
kiumbi-where-portal = **Which portal does it cover?** It acts on whichever kiumbi stands there. Your half is { $own }, and { $enemy } sees which you cover.
kiumbi-where-cast = **Choose its target.**
kiumbi-this-round-only = It ends with this round, so it only helps a kiumbi that attacks now.
kiumbi-hero-standing = hero, life { $life }, mana { $mana }
kiumbi-your-blocks = **Choose your blockers.** Only the first on each attacker is hit back.
kiumbi-threat = As it stands, your hero takes **{ $damage }**, and is left with { $life }.
kiumbi-threat-fatal = ⚠️ As it stands, your hero takes **{ $damage }**, and falls.
kiumbi-outlook-caveat = Portals, powers and pendants may still change the outcome.
kiumbi-outlook-kills = ✅ Kills it, and lives
kiumbi-outlook-trade = ⚔️ Both die
kiumbi-outlook-dies = 💀 Stops it, but dies
kiumbi-outlook-holds = 🛡️ Lives, but does not kill it
kiumbi-outlook-needless = It will be dead by then
kiumbi-menu-block = Block { $kiumbi } with…
kiumbi-menu-attacker = Block an attacker…
kiumbi-button-no-block = Do not block
kiumbi-button-fight = Fight

## What happened

kiumbi-untold = a choice of cards, which is secret
kiumbi-told-started = { $player } starts.
kiumbi-told-rolled-to-start = 🎲 { $player } rolls { $high } against { $low }, and starts.
kiumbi-told-ready = { $player } is ready.
kiumbi-told-round = **Round { $round }**: the turn of { $player }.
kiumbi-told-pendants-given = Each hero receives a pendant.
kiumbi-told-covered = { $player } covers portal { $place } with a card.
kiumbi-told-summoned = { $player } summons **{ $card }** ({ $life }/{ $attack }) on portal { $slot }, asleep.
kiumbi-told-summoned-awake = { $player } summons **{ $card }** ({ $life }/{ $attack }) on portal { $slot }, awake.
kiumbi-told-cast = { $player } casts **{ $card }**.
kiumbi-told-cast-at = { $player } casts **{ $card }** on { $target }.
kiumbi-told-loaded = { $player } loads a pendant.
kiumbi-told-attacked = { $player } attacks with { $kiumbi }.
kiumbi-told-held-back = { $player } does not attack.
kiumbi-told-woke = { $kiumbi } { $count ->
        [one] wakes
       *[other] wake
    } up.
kiumbi-told-blocked = 🛡️ { $blocker } blocks { $attacker }.
kiumbi-told-unblocked = { $player } does not block.
kiumbi-told-defenceless = { $player } has nobody who can block.
kiumbi-told-drew = { $player } draws { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
kiumbi-told-pendant-fired = ✨ A pendant fires!
kiumbi-told-pendant-fizzled = ✨ A pendant of { $player } fires, in vain.
kiumbi-told-power-summoned = { $kiumbi } uses its power as it arrives.
kiumbi-told-power-attacks = { $kiumbi } uses its power as it attacks.
kiumbi-told-power-kills = { $kiumbi } uses its power as it kills.
kiumbi-told-power-dies = { $kiumbi } uses its power as it dies.
kiumbi-told-portal-acted = 🌀 The portal under { $kiumbi } acts.
kiumbi-told-portal-changed = 🌀 { $kiumbi } gets { $change } from its portal: now { $left }/{ $attack }.
kiumbi-told-boosted = { $kiumbi } has { $change } for this fight: now { $left }/{ $attack }.
kiumbi-told-hurt = { $kiumbi } takes { $amount } ({ $left } left).
kiumbi-told-enchanted-heal = { $kiumbi } will heal { $amount } after its first blocker.
kiumbi-told-enchanted-boost-attack = { $kiumbi } will have +{ $amount } attack in the fight.
kiumbi-told-enchanted-boost-life = { $kiumbi } will have +{ $amount } life in the fight.
kiumbi-told-enchanted-weaken = { $kiumbi } will have −{ $amount } attack in the fight.
kiumbi-told-enchanted-sleep = { $kiumbi } sleeps for { $amount ->
        [one] { $amount } round
       *[other] { $amount } rounds
    }.
kiumbi-told-enchanted-imprison = { $kiumbi } is imprisoned for { $amount ->
        [one] { $amount } round
       *[other] { $amount } rounds
    }.
kiumbi-told-enchanted-wake = { $kiumbi } wakes up.
kiumbi-told-withdrew = { $kiumbi } is out of this fight.
kiumbi-told-hero-hurt = { $player } takes { $amount } (❤️ { $life }).
kiumbi-told-hero-healed = { $player } regains { $amount } life (❤️ { $life }).
kiumbi-told-reaped = The graveyard gives up { $dead } dead.
kiumbi-told-mana-gained = { $player } gains { $amount } mana, and has { $mana }.
kiumbi-told-mana-burnt = 🔥 { $player } has { $excess } mana too many, and burns for { $amount } on a d{ $die } (❤️ { $life }).
kiumbi-told-revealed = { $player } looks under { $places }.
kiumbi-told-struck-hero = ⚔️ { $kiumbi } hits { $player } for { $amount } (❤️ { $life }).
kiumbi-told-clashed = ⚔️ { $attacker } hits { $blocker } for { $dealt } ({ $blockerLife } left), and takes { $taken } ({ $attackerLife } left).
kiumbi-told-ran-into = ⚔️ { $attacker } then meets { $blocker }, and takes { $taken } ({ $attackerLife } left) without hitting back.
kiumbi-told-healed = { $kiumbi } heals { $amount } (now { $left }).
kiumbi-told-died = 💀 { $kiumbi } dies.
kiumbi-told-poisoned = 💀 { $kiumbi } dies of venom.
kiumbi-told-you-picked = 🔒 You choose { $cards }.
kiumbi-told-you-drew = 🔒 You draw { $cards }.
kiumbi-told-you-returned = 🔒 Back to your deck: { $cards }.
kiumbi-told-you-covered = 🔒 It is **{ $card }**.
kiumbi-told-you-learnt-neutral = 🔒 Portal { $place } is neutral.
kiumbi-told-you-learnt = 🔒 { $place }: **{ $name }**. { $does }
kiumbi-told-you-got-pendant = 🔒 Your new pendant fires when { $condition }. Load a card into it, and it is then played for free.
kiumbi-told-you-loaded = 🔒 It plays **{ $card }** when { $condition }.
kiumbi-told-fizzled-no-portal = 🔒 **{ $card }** has no free portal, and goes back to your deck.
kiumbi-told-fizzled-no-control = 🔒 You can control no more kiumbi, so **{ $card }** goes back to your deck.
kiumbi-told-fizzled-no-target = 🔒 **{ $card }** has no target, and goes back to your deck.

## What is typed. A list of words is understood in every language, and is split at its commas.

kiumbi-typed-word-all = all, everyone, { kiumbi-with-all }
kiumbi-typed-word-none = none, nobody, { kiumbi-with-none }
kiumbi-typed-word-hero = hero
kiumbi-typed-word-mine = me, my, mine, own
kiumbi-typed-word-enemy = enemy, opponent, their
kiumbi-typed-near = Which is “{ $typed }”? Try one of these: { $names }.
kiumbi-typed-unknown = Nothing here is called “{ $typed }”. Pick a suggestion.
kiumbi-typed-nobody = “{ $typed }” is no kiumbi that fits here. Give its portal’s number, or pick a suggestion.
kiumbi-typed-ambiguous = “{ $typed }” fits { $kiumbi }. Give the portal’s number instead.
kiumbi-typed-not-a-portal = “{ $typed }” is not a portal. Write a number from 1 to 8, such as “3”, “mine 3” or “enemy 3”.

## Refusals

kiumbi-own-half-only = You summon onto your own half only. Give the number alone.
kiumbi-nobody-awake = None of your kiumbi can attack now. End your turn without an attack.
kiumbi-no-empty-pendant = You have no empty pendant. One comes every third round.
kiumbi-refused-not-a-player = { refused-not-a-player }
kiumbi-refused-match-over = { refused-match-over }
kiumbi-refused-still-opening = The battle has not begun: both players first choose their opening cards.
kiumbi-refused-already-picked = You already have your opening cards.
kiumbi-refused-not-your-turn = It is not your turn: **{ $awaited }** is playing. You will be pinged when it is.
kiumbi-refused-only-blocks = A defender can only block. Your own turn comes straight after the fight.
kiumbi-refused-not-defending = Nobody is attacking you: it is your own turn. Play cards, or attack.
kiumbi-refused-must-return = Your hand holds { $limit } cards at most. Press **{ button-play }**, and first return { $count }.
kiumbi-refused-nothing-to-return = Your hand is within its limit of { $limit }, so nothing goes back.
kiumbi-refused-unknown-card = This battle has no card “{ $card }”. Choose one from your panel.
kiumbi-refused-not-in-deck = No **{ $card }** is left in your deck. Choose another card.
kiumbi-refused-not-in-hand = **{ $card }** is not in your hand. Choose a card that is.
kiumbi-refused-no-such-portal-card = **{ $card }** is not among the portal cards that you have left.
kiumbi-refused-not-a-kiumbi = **{ $card }** is not a kiumbi, so it is not summoned. Play it from your panel.
kiumbi-refused-not-a-spell = **{ $card }** is not a spell, so it is not cast. Play it from your panel.
kiumbi-refused-cannot-pay = That costs { $cost } mana, and you have { $mana }. Play something cheaper, or end your turn.
kiumbi-refused-no-such-slot = There is no portal { $slot }. They are numbered from 1 to 8.
kiumbi-refused-occupied = **{ $card }** stands on portal { $slot }. Choose a free one.
kiumbi-refused-portals-closed = Portal cards are played before any kiumbi or spell. Keep it for your next turn.
kiumbi-refused-no-control = Your hero controls { $control } kiumbi at most, and has them all. Cast a spell, or attack.
kiumbi-refused-wrong-target = **{ $card }** needs a target: { $needs }.
kiumbi-refused-takes-no-target = **{ $card }** takes no target. Cast it without one.
kiumbi-refused-warded = **{ $card }** ({ $slot }) is out of reach of enemy spells. Choose another target.
kiumbi-refused-already-known = You already know portal { $slot }. Choose another.
kiumbi-refused-no-such-pendant = You have no empty pendant that fires when { $condition }.
kiumbi-refused-no-kiumbi = No kiumbi stands on portal { $slot }. Choose another.
kiumbi-refused-asleep = **{ $card }** ({ $slot }) is asleep. Choose a kiumbi that is awake.
kiumbi-refused-imprisoned = **{ $card }** ({ $slot }) is imprisoned, and neither attacks nor blocks. Choose another.
kiumbi-refused-named-twice = **{ $card }** ({ $slot }) is already named. A kiumbi attacks or blocks once.
kiumbi-refused-not-attacking = Nothing attacks from portal { $slot }. Block one of the attackers.

## /rules

kiumbi-rules-basics =
    Two heroes summon creatures, the **kiumbi**, onto face-down portals. You win by bringing the other hero’s life to 0. A kiumbi’s figures are written life/attack.
    In each round one hero attacks and the other defends, and then they change roles. After each round both draw two cards, and their mana is refilled, one higher than before.
    A new hero has 16 life and 2 mana. Mana above its maximum of 8 burns it for 1d4 (1d8 if it is more than 5 over), so a long battle ends by itself. If both fall at once, or after 30 rounds, the one with more life wins.
    .title = The basics
kiumbi-rules-turn =
    You choose your three opening cards. A hand holds 5: if you have more, you first return some to your deck.
    On your turn, play any portal cards, then spend mana on kiumbi, spells and pendants, then name your attackers. You may have 5 kiumbi on the field.
    Most kiumbi arrive asleep. When you name attackers, even none, they fall asleep and your other kiumbi wake up. So a newcomer can block in the next round, and an attacker cannot.
    .title = A turn
kiumbi-rules-fight =
    The defender can only block. Any awake kiumbi may block any one attacker, and several may block the same.
    Portals act first, then boosts. Then, from left to right, each unblocked attacker hits the hero, and each blocked one trades blows with its first blocker. If it lives, a heal on it fires, and its further blockers hit it unanswered.
    Afterwards the survivors regain all their life. Dead kiumbi and spent spells go back to the deck.
    .title = The fight
kiumbi-rules-portals =
    Each half has eight shuffled portals: six do nothing, one gives +1 attack and one −1. You learn a portal when a turn ends with your kiumbi on it. Others see only what it does.
    A portal card is free, is played before any kiumbi or spell, and covers a free portal of either half, face down.
    .title = Portals
kiumbi-rules-pendants = Every third round each hero gets a pendant with a secret condition. On your turn, 1 mana puts any card of your hand into it. When the condition is met the card is played for free, once: a kiumbi arrives awake, and a spell takes the kiumbi with most attack, or else the hero. A pendant fires when:
    .title = Pendants
kiumbi-rules-kiumbi = Any hero may use any kiumbi. Each is shown with its cost and its life/attack.
    .title = The kiumbi
kiumbi-rules-spells = A hero casts its own faction’s spells, and those that name none.
    .title = Spells
kiumbi-rules-decks = A deck has 5 to 15 kiumbi and spells, at most 3 of each, and up to 3 portal cards besides. Build or import one with **/{ command-kiumbi } { command-kiumbi-deck }**. These are the starter decks.
    .title = Decks
kiumbi-rules-heroes =
    In a campaign your hero keeps its cards and experience, and the GM grants more cards and artifacts. See it with **/{ command-kiumbi } { command-kiumbi-hero }**.
    Each kind of kiumbi earns 1 experience for a battle in which it was summoned, and 1 for each kill. At 15 it gains a skill of its own, and at 5 you choose one of these.
    .title = Heroes and experience
kiumbi-rules-artifact = The artifact **{ $name }** · { $does }

## Packs

pack-section-kiumbi = { $count } kiumbi
pack-section-spells = { $count ->
        [one] { $count } spell
       *[other] { $count } spells
    }
pack-section-portals = { $count ->
        [one] { $count } portal card
       *[other] { $count } portal cards
    }
