language-name = English
seat-gm = GM
picture-won = { $name } wins
picture-drawn = Draw

## Commands. The value is the name, and .about the description.

command-play = play
    .about = Open whatever is waiting for you in this channel
command-board = board
    .about = See the position
command-undo = undo
    .about = Take back the last action, or ask to
command-resign = resign
    .about = Give up the match at once
command-help = help
    .about = What you can do here, now
command-rules = rules
    .about = How a game is played

option-opponent = opponent
    .about = Whom to challenge. Leave it out, and anyone may accept
option-language = language
    .about = The language of the match's public messages. By default, the server's
option-board-text = text
    .about = Give the position in words, without a picture
option-help-topic = topic
    .about = What you want help with
option-rules-game = game
    .about = Which game
option-rules-topic = topic
    .about = Which part of the rules

## Controls

button-play = Play
button-rules = Rules
button-anyone = Anyone here
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-rematch = Rematch
button-undo = Undo
button-agree = Agree
button-back = Back
button-cancel = Cancel
button-end-turn = End turn
button-resign = Resign
button-resign-sure = Yes, resign
button-keep-playing = Keep playing
menu-previous-page = ← Page { $page } of { $pages }
menu-next-page = → Page { $page } of { $pages }
menu-other-seat = Play as…
topic-menu = Read about…
topic-unknown = There is no page about “{ $typed }”. Pick one below.
rules-which-game = Which game's rules?
rules-game-menu = Game

## A match

challenge-direct = { $challenger } challenges { $opponent } to **{ $game }**.
challenge-open = { $challenger } wants to play **{ $game }**. Anyone may accept.
challenge-whom = **{ $game }**: who is your opponent?
challenge-accepted = { $player } accepts the challenge from { $challenger }. **{ $game }** begins!
challenge-declined = { $player } declines to play **{ $game }** with { $challenger }.
challenge-withdrawn = { $player } withdraws the challenge to **{ $game }**.
challenge-bring = Pick what you bring. That accepts the challenge.
challenge-taken = The match begins.

play-missed = Since you last played
play-nothing = Nothing is waiting for you in this channel.
play-watching = You are watching this match.
play-elsewhere = You are awaited in { $channels }.

undo-request = { $other }, { $player } asks to undo this:
undo-agreed = { $other } agrees to the undo that { $player } asked for.
undo-declined = { $other } declines the undo that { $player } asked for.
resign-question = Resign this match? It cannot be undone.

told-undo = ↩️ **{ $player }** takes back the last action.
told-undo-agreed = ↩️ The last action is undone: **{ $player }** asked, and **{ $other }** agreed.
told-undo-declined = **{ $player }** declines to undo the last action.
told-on-behalf = The GM plays for **{ $player }**.
told-resign = **{ $player }** resigns.
told-timed-out = **{ $player }** runs out of time.

result-won = 🏆 { $winners } wins against { $others }: { $reason }.
result-drawn = 🤝 { $others } draw: { $reason }.
result-resigned = by resignation
result-timed-out = on time

## Refusals

refused-unknown-control = I no longer know that command or button. **{ button-play }** opens what is going on here.
refused-repeated = That is already done.
refused-no-match = There is no match in this channel yet. You can start one.
refused-match-over = That match is over, so nothing changed. **{ button-play }** opens what is going on here now.
refused-newer-match = Another match has been started here since. **{ button-play }** opens it.
refused-other-game = The match in this channel is { $game }. **{ button-play }** opens it.
refused-not-a-player = Only this match's players can do that. You can watch it, or start your own in another channel.
refused-not-your-control = That belongs to the other player. **{ button-play }** opens your own panel.
refused-the-gms-control = That is for the GM alone. **{ button-play }** opens your own panel.
refused-resign-refereed = Nobody resigns from a fight. Tell the GM, who can take a character out or end it.
refused-resign-no-side = You have no side in this match, so there is nothing to resign.
refused-join-first = You have no part in this match yet. You can join it.
refused-guests-full = This match has as many onlookers as it can take.
refused-stale = That button is out of date, so nothing changed. **{ button-play }** opens the position as it is now.
refused-channel-busy = A match is already being played here. Start yours in another channel or in a thread.
refused-bot-opponent = A bot cannot accept a challenge. Choose a person, or leave the opponent out so that anyone may accept.
refused-own-opponent = You cannot challenge yourself. Choose someone else, or leave the opponent out so that anyone may accept.
refused-own-challenge = This is your own challenge. Someone else has to accept it.
refused-not-your-challenge = This challenge is not yours to answer. You can make your own: see **/{ command-help }**.
refused-challenge-closed = That challenge is no longer open. **{ button-play }** opens what is going on here now.
refused-rematch-offered = You have already offered a rematch. Your opponent has yet to accept it.
refused-undo-nothing = There is nothing left to undo.
refused-undo-already-asked = You have already asked. Wait for the answer, or play on.
refused-undo-already-declined = That undo has been declined. Play on.
refused-undo-lapsed = That request has been answered, or the match has moved on. Nothing changed.
refused-undo-not-yours-to-answer = The other player has to answer this. You can also play on, which drops your request.

fault-store-unchanged = I cannot reach my storage just now. Nothing was changed: try again in a moment.
fault-store-unknown = My storage did not answer, so I do not know yet whether that was saved. Check with **{ button-play }** in a moment.
fault-form-late = That took me too long to open. Please try again.
fault-damaged = What is saved for this channel cannot be read, and I have left it untouched. Tell whoever hosts the bot. Other channels still work.
fault-unexpected = Something went wrong on my side, and nothing was changed. If it happens again, tell whoever hosts the bot.

permissions-lacking = ⚠️ I cannot show a game in this channel. Ask a server manager to give me these permissions here: { $permissions }.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links

## The computer

option-computer = computer
    .about = Play against the computer
computer-easy = easy
    .player = Computer (easy)
computer-hard = hard
    .player = Computer (hard)
computer-off = off: I play again
command-gm-computer = computer
    .about = Hand your side of this game to the computer, or take it back
option-gm-computer-level = level
    .about = How well it plays. By default, hard
challenge-computer = { $player } plays **{ $game }** against **{ $computer }**.
computer-takes-over = **{ $computer }** now plays for { $player }.
computer-hands-back = { $player } takes over from the computer.
computer-to-play = { $computer } is to play.
refused-two-opponents = Choose a person or the computer, not both. A GM can hand their own side to the computer later, with **/{ command-gm } { command-gm-computer }**.
refused-computer-no-side = You have no side to hand over in this channel’s game.
refused-computer-unsuited = The computer plays only with cards that I referee in full, and this deck has others.
refused-computer-unchanged = That is how it is already.
refused-undo-computer = Against the computer, you can take back only your own last action, and only if it involved no chance and showed you nothing new.
