### The sandbox's web page.

## Welcome

sandbox-tagline = Sandbox
sandbox-welcome = Pull up a chair
sandbox-welcome-about = This is the real Longtable bot, in a chat that never leaves your computer. Try something:
sandbox-both-sides = You play every side.
sandbox-both-sides-how = Right now you are { $name }. Pick another name at the top to see what they see, and to answer for them.
sandbox-things-to-try = Things to try
sandbox-try-systotem = Run a SYSTOTEM fight
sandbox-try-capsule = Play Capsule Monsters
sandbox-try-kiumbi = Play Kiumbi
sandbox-try-petal = Fight a petal duel
sandbox-try-will = Play Force of Will
sandbox-try-challenge = Challenge { $rival }
sandbox-try-campaign = Be the GM
sandbox-try-roll = Roll some dice
sandbox-try-help = Ask for help

## Users

sandbox-play-as = You are
sandbox-was-pinged = { $name } has a ping.
sandbox-switch-to = Switch to { $name }
sandbox-pings =
    { $count ->
        [one] { $count } unread ping
       *[other] { $count } unread pings
    }
sandbox-add-user = Add a user
sandbox-languages = Languages
sandbox-languages-about = This page, commands and private replies follow the user's language. Public messages follow the server's.
sandbox-server = The server
sandbox-whole-table = Everyone

## Channels

sandbox-channels = Channels
sandbox-direct-messages = Direct messages
sandbox-add-channel = Add a channel
sandbox-kind = Kind
sandbox-kind-text = Channel
sandbox-kind-thread = Thread
sandbox-kind-forum = Forum
sandbox-kind-category = Category
sandbox-name = Name
sandbox-title = Name
sandbox-inside = Inside
sandbox-readers = Who can see it
sandbox-readers-about = You and gm always can.
sandbox-everyone = Everyone
sandbox-private = private
sandbox-unread = unread
sandbox-archived = archived
sandbox-new-post = New post
sandbox-no-posts = This forum has no posts yet.
sandbox-message-count =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }

## Messages

sandbox-beginning = This is the start of #{ $name }. Type / for the bot's commands.
sandbox-beginning-dm = These are your direct messages with { $name }.
sandbox-earlier = Show earlier messages
sandbox-new-messages = New messages
sandbox-bot = BOT
sandbox-edited = edited
sandbox-used = { $name } used { $command }
sandbox-in-reply = in reply
sandbox-thinking = { $name } is thinking…
sandbox-only-you = Only you can see this
sandbox-dismiss = Dismiss
sandbox-spoiler = Spoiler
sandbox-picture = Picture
sandbox-enlarge = Enlarge
sandbox-zoom = Full size
sandbox-picture-elsewhere = A picture from another site, not loaded: { $alt }
sandbox-message = Message
sandbox-message-actions = Message actions
sandbox-message-by = Message from { $name }
sandbox-edit = Edit message
sandbox-delete = Delete message
sandbox-copy-link = Copy link

## The composer and forms

sandbox-write-as = Write as { $name }
sandbox-write-hint = Message, or /command
sandbox-commands = Commands
sandbox-attach = Attach up to { $files } files, of { $each } each
sandbox-choose-file = Choose a file (up to { $each })
sandbox-remove-file = Remove { $name }
sandbox-send = Send
sandbox-submit = Submit
sandbox-save = Save
sandbox-add = Add
sandbox-done = Done
sandbox-cancel = Cancel
sandbox-close = Close
sandbox-true = Yes
sandbox-false = No
sandbox-choose = Choose…
sandbox-required = required
sandbox-no-suggestions = No suggestions
sandbox-pick-exactly = Pick { $max }
sandbox-pick-between = Pick { $min } to { $max }
sandbox-picked = { $count } picked

## What is wrong with an entry

sandbox-needed = Fill this in.
sandbox-no-such-command = No command here fits “{ $typed }”. Type / to see them all.
sandbox-not-an-option = “{ $typed }” is not on the list.
sandbox-too-short = Too short: it takes at least { $min } characters.
sandbox-too-long = Too long: { $count } characters, and the limit is { $max }.
sandbox-not-whole = Give a whole number.
sandbox-not-a-number = Give a number, such as 2.5.
sandbox-too-small = At least { $least }.
sandbox-too-big = At most { $most }.
sandbox-over-limit = The limit is { $files } files, { $each } each and { $total } in all.

## Failures

sandbox-failed-refused = Discord would not allow that.
sandbox-failed-unanswered = The bot did not answer.
sandbox-failed-invalid = The sandbox could not read that request.
sandbox-failed-broken = Something went wrong in the sandbox.
sandbox-failed-offline = The sandbox cannot be reached. Is Longtable still running?
sandbox-failed-misbehaved = The bot did something wrong.
sandbox-failed-name-taken = Someone already has that name.
sandbox-failed-bad-name = A name is one word of letters and digits, other than “everyone” and “here”.

## The clock

sandbox-clock = Clock
sandbox-clock-about = Skip ahead to see what happens while people are away.
sandbox-plus-hour = +1 hour
sandbox-plus-day = +1 day
sandbox-amount = Amount
sandbox-unit = Unit
sandbox-unit-minute = minutes
sandbox-unit-hour = hours
sandbox-unit-day = days
sandbox-move-clock = Skip ahead
sandbox-downtime = Skip with the bot off
sandbox-restart = Restart the bot
sandbox-clock-moved = The clock has moved.
sandbox-restarted = The bot has restarted.
