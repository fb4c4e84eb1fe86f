## Commands

command-inbox = inbox
    .about = Everything that is waiting for you, in every server
command-away = away
    .about = Tell all your tables that you are away
command-back = back
    .about = Tell all your tables that you are back
command-settings = settings
    .about = Your language, time zone, quiet hours and reminders
command-gm-away = away
    .about = Mark a player away in this campaign, or back
command-gm-lend = lend
    .about = Lend a character until its player is back
command-gm-replace = replace
    .about = Give a player's seat to someone else

option-until = until
    .about = How long, or the day you are back: 3 days, Monday, 12 March
option-deadline = deadline
    .about = What happens when someone's time runs out
option-gm-back = back
    .about = Take the mark off
option-gm-to = to
    .about = Who plays it meanwhile. Leave it out to end the loan
option-gm-with = with
    .about = Who takes the seat
option-settings-language = language
    .about = The language of what only you see, and of your reminders
option-settings-timezone = timezone
    .about = A city, or an offset such as UTC+2
option-settings-quiet = quiet
    .about = When pings are silent, such as 22-7, or off
option-settings-dm = dm
    .about = Send reminders by direct message

## The choice at the deadline

deadline-tell = Tell the GM, or the opponent
    .term = if late: the GM is told
deadline-harmless = Take the harmless action: pass
    .term = if late: the turn is skipped
    .applied = ⏰ Time is up for { $players }, so play goes on.
deadline-forfeit = Forfeit the game
    .term = if late: forfeit
    .applied = ⏰ Time is up for { $players }, who forfeits.

## What is waiting, and until when

waiting-for-test = A test
waiting-for-post = A post in “{ $title }”
request-challenge = A challenge: { $names }
request-match-undo = A request to undo: { $names }
request-story-undo = A request to undo: { $names }
request-application = A request to join: { $names }
request-late = Time is up, and you decide: { $names }
due-tell = due { $when }
due-harmless = due { $when }, or you pass
due-forfeit = due { $when }, or you forfeit
due-overdue = overdue
due-stopped = clock stopped

reminder = ⏳ { $player }, still waiting for you:
reminder-here = ⏳ { $player }, still waiting for you: **{ $what }** · { $due }
reminder-elsewhere = { $count } elsewhere: see **/{ command-inbox }**
inbox-heading = Waiting for you: { $count }
inbox-empty = Nothing is waiting for you.
inbox-button = Inbox
inbox-button-more = More
waiting-not-in-scene = { $player } is not in this private scene. Bring them in with **/{ command-scene } { command-scene-add }** first.
waiting-shut = 🔒 { $people }, { $channel } is locked or out of my reach. No deadline applies there until someone plays in it again.
    .in-campaign = 🔒 { $people }, a thread or channel where players are awaited is locked or out of my reach. **/{ command-gm } { command-gm-screen }** says which.
    .casual = 🔒 { $people }, the thread of your match is locked or out of my reach. No deadline applies until someone plays in it again.

## Someone is late

late-once = ⏰ { $judges }, time is up for { $players }: { $what }
late-again = ⏰ { $judges }, time is up again for { $players }, with no answer since the last deadline: { $what }
late-button-skip = Skip their turn
late-button-wait = Give more time
late-button-forfeit = Declare a forfeit
late-done-skip = ⏭️ { $by } moves past { $players }, whose time was up.
late-done-wait = ⏳ { $by } gives { $players } more time.
late-done-forfeit = ⏰ { $by } declares that { $players } forfeits.
late-no-longer = Nobody is late for that now, so nothing changed.
late-not-yours = That is for { $judges } to decide.
missing-button-away = Mark away: { $name }
missing-button-lend = Lend character: { $name }
missing-button-replace = Replace: { $name }
missing-ask-lend = Who plays for { $player }? I will mark them away, and the loan ends when they are back.
missing-ask-replace = Who takes the seat of { $player }, who then leaves the campaign?
missing-menu = Choose someone…

## Being away

away-you = 🌙 You are away until you use **/{ command-back }**.
    .until = 🌙 You are away until { $until }.
away-effect = Scenes and fights go on without you, your clock stops in games, and I will not ping you.
away-button-back = I am back
away-back = Welcome back. Your tables count on you again.
away-back-already = You were not marked away.
away-played = { $player } is playing, and so no longer away. To step away again: **/{ command-away }**.
away-is = { $player } is away.
    .until = { $player } is away until { $until }.
away-clock-stopped = The clock is stopped.
away-resumed = ▶️ Welcome back, { $players }. The clock is running again.
away-marked = Marked by the GM, for this campaign. The player can end it with **/{ command-back }**.
away-unmarked = { $player } is back.
away-not = { $player } is not marked away.
away-own-word = { $player } has used **/{ command-away }**, and only they can end that.
away-choose-another = Choose someone else.
away-nobody-to-call = That leaves nobody to call on. You can roll for a character with **/{ command-test }**.
until-unknown = I cannot read “{ $typed }” as a time. Try “3 days”, “2 weeks”, “Monday” or “12 March”.
until-ambiguous = “{ $typed }” could mean { $dates }. Write the month's name, or pick a suggestion.
until-out-of-range = “{ $typed }” has to be in the future, and within { $most } days. Leave it out for an absence with no end.
until-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
until-weeks =
    { $count } { $count ->
        [one] week
       *[other] weeks
    }

## Lending and replacing

loan-made = 🤝 { $player } plays **{ $names }** until { $owner } is back.
loan-ended = 🤝 **{ $name }** goes back to { $player }.
loan-taken-back = The loan has ended.
loan-none = **{ $name }** is not on loan. To lend it, name someone with the option **{ option-gm-to }**.
loan-unowned = **{ $name }** has no player to borrow from. Give it to someone with **/{ command-sheet } { command-sheet-give }**.
loan-no-character = { $player } has no character left to lend.
loan-opens-scenes = ⚠️ This loan brings { $player } into private scenes. They will read all that has happened there, and keep it in their export after the loan. Nothing has changed yet.
loan-button-anyway = Lend anyway
loan-plan-stale = That question is out of date, so nothing changed. Use **/{ command-gm } { command-gm-lend }** again.
handover-call = { $player }, you are awaited here.
replace-done = 🔁 { $player } takes the seat of { $other }, with their characters.
replace-same = That is the same person. Choose someone else to take the seat.
replace-game-kept = { $other } keeps their seat in the game in { $channel }, since you or { $player } play in it.

## Settings

settings-summary =
    Language: **{ $language }**
    Time zone: **{ $zone }**
    Quiet hours: **{ $quiet }**
    Reminders: **{ $reminders }**
settings-language-auto = As in Discord
settings-quiet-off = None
settings-dm-off = in the channel
settings-dm-on = by direct message
settings-dm-closed = in the channel, since Discord refused my direct message
settings-zone-needed = Choose your time zone, or these hours are read in UTC.
settings-menu-language = Language
settings-menu-timezone = Time zone (the command has more)
settings-menu-quiet = Quiet hours
settings-button-dm-on = Remind me by direct message
settings-button-dm-off = Remind me in the channel
settings-bad-zone = I do not know one time zone by the name “{ $typed }”. Pick a suggestion for a large city near you, or give an offset such as UTC+2.
settings-bad-quiet = I cannot read “{ $typed }” as quiet hours. Write two different times, such as 22-7 or 23:30-08:00, or “off”.

## Cities

zone-los-angeles = Los Angeles
zone-denver = Denver
zone-mexico-city = Mexico City
zone-chicago = Chicago
zone-new-york = New York
zone-toronto = Toronto
zone-bogota = Bogotá
zone-santiago = Santiago
zone-buenos-aires = Buenos Aires
zone-sao-paulo = São Paulo
zone-london = London
zone-madrid = Madrid
zone-paris = Paris
zone-brussels = Brussels
zone-berlin = Berlin
zone-kiev = Kyiv
zone-moscow = Moscow
zone-yekaterinburg = Yekaterinburg
zone-calcutta = Kolkata
zone-novosibirsk = Novosibirsk
zone-singapore = Singapore
zone-tokyo = Tokyo
zone-vladivostok = Vladivostok
zone-sydney = Sydney
