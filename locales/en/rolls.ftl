## Commands

command-roll = roll
    .about = Roll dice
command-odds = odds
    .about = The exact chances of a roll, with a chart
command-rolls = rolls
    .about = This channel's numbered rolls
command-macro = macro
    .about = Your named rolls
command-macro-save = save
    .about = Save a roll under a name
command-macro-list = list
    .about = See your macros
command-macro-delete = delete
    .about = Delete a macro
command-test = test
    .about = Make a SYSTOTEM test from your sheet
command-ask = ask
    .about = GM: call on a player or the party for a test

option-dice = dice
    .about = Such as 2d6+3, 4d6kh3, 1d10+Turtle, or a macro's name
option-secret = secret
    .about = Who sees the result
option-times = times
    .about = How many times to roll
option-as = as
    .about = Which character. By default, the one you play here
option-target = target
    .about = The total to reach or beat
option-rolls-who = who
    .about = Only this person's rolls
option-macro-name = name
    .about = The macro's name
option-characteristic = characteristic
    .about = Which totem
option-skill = skill
    .about = Which skill, if any
option-difficulty = difficulty
    .about = The figure to exceed: 6 easy, 10 ordinary, 15 hard
option-spirit = spirit
    .about = Points of Spirit to spend, for +1 each
option-speciality = speciality
    .about = A speciality that applies, for +2
option-text = text
    .about = A post in character, to go with it
option-modifier = modifier
    .about = GM: a bonus or a penalty for circumstances
option-against = against
    .about = The opposing character, for an opposed test
option-against-characteristic = against-characteristic
    .about = The opponent's totem. By default, the same
option-against-skill = against-skill
    .about = The opponent's skill
option-ask-who = who
    .about = One player. By default, the whole party
option-ask-secret = secret
    .about = What to hide

roll-secret-gm = Me and the GMs
roll-secret-blind = Blind: the GMs alone
ask-secret-difficulty = Hide the difficulty
ask-secret-gm = Each sees only their own result
ask-secret-blind = Blind: only the GMs see the results

## Rolls

roll-made-gm = **{ $player }** makes a secret roll.
roll-made-blind = **{ $player }** makes a blind roll, for the GM's eyes alone.
roll-corrected = corrected by the GM
roll-void = void
roll-button-show = Show
roll-nothing-to-show = The rest is secret, and not yours to see.
roll-blind-needs-gm = Only a GM sees a blind roll, and this channel has no campaign. Roll it in the open, or as a secret for yourself.
roll-no-sheet = A name is read from your character's sheet, and you play no character here.
roll-near-name = Did you mean **{ $name }**?
rolls-heading = **Rolls in this channel**
rolls-none = There are no such rolls in this channel.
rolls-none-lately = There are no such rolls among these. Look further back.
rolls-results-heading = **Results of the latest fight or duel**
rolls-results-gone = Those results are no longer listed. They are still in the fight's own messages.
rolls-button-results = Earlier results
rolls-button-older = Older

## Macros

macro-saved =
    Saved **{ $name }**: { $dice }
    {""}**/{ command-roll }** now offers it, in every server.
macro-deleted = Deleted **{ $name }**.
macro-list = **Your macros**
macro-none = You have no macros. Make one with **/{ command-macro } { command-macro-save }**.
macro-menu-delete = Delete a macro…
macro-unknown = You have no macro called “{ $name }”. **/{ command-macro } { command-macro-list }** shows yours.
macro-bad-name = A macro's name has 1 to { $most } characters.
macro-name-is-dice = “{ $name }” already reads as dice. Choose a word as its name.
macro-too-many = You have { $most } macros, which is the most. Delete one first.

## Tests

test-difficulty-easy = easy
test-difficulty-ordinary = ordinary
test-difficulty-hard = hard
test-difficulty-very-hard = very hard
test-difficulty-heroic = heroic
test-success = ✅ **Success**
    .with-margin = ✅ **Success** by { $margin }, against { $difficulty }
test-failure = ❌ **Failure**
    .with-margin =
        ❌ **Failure** { $margin ->
            [0] on a tie with { $difficulty }
           *[other] by { $margin }, against { $difficulty }
        }
test-won = 🏅 **{ $name }** wins by { $margin }.
test-tied = A tie: nothing changes.
test-while-knocked-out = ⚠️ knocked out
test-while-down = ⚠️ no life left
test-which-skill = The sheet has no skill “{ $typed }”. Which did you mean? Nothing has been rolled yet.
test-button-as-typed = Roll “{ $typed }” at 0
test-doubt-settled = That test has been rolled or replaced, so nothing changed.
test-slip = Nobody concerned has the skill “{ $typed }”. Did you mean **{ $skill }**? Try again with that.
test-bad-difficulty = “{ $typed }” is not a difficulty. Give a whole number up to { $most }, or one of: { $ladder }.
test-difficulty-or-opponent = A test has a difficulty or an opponent, never both. Leave one out.
test-no-opponent = Name the opposing character too, with **{ option-against }**.
test-against-self = A character cannot oppose itself. Name another.
test-modifier-is-gms = Only a GM gives a modifier. Roll without it: the GM can add one afterwards.
test-post-too-long = A post with a roll has { $most } characters at most. Nothing was rolled, and here is your text.

## The GM's call

ask-call = { $players }, the GM calls for a test: { $test }
ask-made = You have called for { $test }. You will be pinged when everyone has rolled.
ask-for-you = The GM calls on **{ $name }** for a test: { $test }
ask-answered = { $gm }, everyone has answered: { $test }
ask-difficulty = difficulty { $difficulty }
ask-difficulty-hidden = hidden difficulty
ask-opposed = opposed
ask-remark-gm = secret
ask-remark-blind = blind
ask-awaited = ⏳ **{ $name }** has yet to roll.
ask-skipped = ⏭️ Play has moved past **{ $name }**.
ask-button-roll = Roll
ask-button-roll-with = Roll with…
ask-field-speciality = Speciality
ask-field-text = A post in character
ask-for-whom = As the GM, you can roll for anyone who has not yet.
ask-menu-for-whom = Roll for…
ask-no-party = No player has a character yet. Invite players with **/{ command-campaign } { command-campaign-invite }**, and have them make or claim one.
ask-no-character = That person has no character who could roll this. Give them one with **/{ command-sheet } { command-sheet-give }**.
ask-too-many = { $most } calls are still open in this channel, which is the most. Close them with **/{ command-gm } { command-gm-skip }**.
ask-not-you = This test is asked of someone else, so nothing changed. You can make your own with **/{ command-test }**.
ask-already-rolled = You have already rolled for this, so nothing changed.
ask-you-were-skipped = The GM has moved on from this test. You can still make one with **/{ command-test }**.
ask-closed = This call is closed: nobody is awaited any more.

## Corrections

correct-which = Which result do you want to correct?
correct-menu = Result
correct-button-change = Change…
correct-button-void = Void it
correct-title = Correct #{ $number }
correct-field-modifier = Modifier
    .hint = Such as +2 or -3. The dice are kept.
correct-field-difficulty = Difficulty
    .hint = The figure to exceed. Leave it empty for none.
correct-told-corrected = ⚖️ { $gm } corrects roll { $number }.
correct-told-void = ⚖️ { $gm } voids roll { $number }.
correct-no-result = That message holds no result of this campaign that can be corrected. Use the bot's own message with the roll's number, in the channel where it was rolled.
correct-already-void = That roll is already void. Make a new one instead.
correct-bad-modifier = A modifier is a whole number from -{ $most } to +{ $most }. Nothing changed.
