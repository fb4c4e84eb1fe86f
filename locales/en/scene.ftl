## Commands

command-scene = scene
    .about = The story in a channel, a thread or a forum post
command-scene-open = open
    .about = GM: begin a scene here, or in a new thread or post
command-scene-add = add
    .about = GM: bring a player into the scene
command-scene-remove = remove
    .about = GM: take a player out of the scene
command-scene-round = round
    .about = GM: have everyone in the scene post, round after round
command-scene-done = done
    .about = Finish your part of this round
command-scene-pause = pause
    .about = GM: put the scene on hold, so that it waits on nobody
command-scene-resume = resume
    .about = GM: carry on with a paused scene
command-scene-close = close
    .about = GM: end the scene

option-scene-title = title
    .about = What the scene is called
option-scene-in = in
    .about = A channel or forum in which to open a new thread or post
option-scene-private = private
    .about = Open a private thread, which only its cast can read
option-scene-with = with
    .about = Start with this player alone
option-scene-order = order
    .about = How the cast posts. By default, all at once
round-order-at-once = All at once
round-order-in-order = In order
round-order-stop = Stop the rounds

## A scene

scene-opened = **{ $title }** is open in { $channel }. Narrate with **/{ command-say }**, and have everyone post with **/{ command-scene } { command-scene-round }**.
scene-opened-empty = **{ $title }** is open in { $channel }, with no player in it yet. Bring them in here, or with **/{ command-scene } { command-scene-add }**.
scene-cannot-read = ⚠️ I am not allowed to read typed messages. So a recap or an export only links to them, their dice and prefixes do nothing, and a round waits for **{ round-button-done }**. **/{ command-say }** works in full. Whoever hosts the bot can turn on the message content intent.
scene-post-opening = A scene of **{ $campaign }**.
scene-curtain = 🎬 **{ $title }**, with { $players }
scene-curtain-alone = 🎬 **{ $title }**
scene-how-to-post = What you type here is kept as the story. ((Double brackets)) stay out of it, and \[\[1d20+3\]\] rolls dice.
scene-how-to-post-unread = Post with **/{ command-say }** to have your words kept as the story.
scene-told-add = Joining **{ $title }**: { $players }
scene-told-remove = Leaving **{ $title }**: { $players }
scene-recast = The cast has changed.
scene-told-pause = ⏸️ **{ $title }** is paused. Nobody is awaited until the GM resumes it.
scene-told-resume = ▶️ { $players }, **{ $title }** goes on.
    .alone = ▶️ **{ $title }** goes on.
scene-told-close = 🎬 **{ $title }** is over. **/{ command-export }** gives it as a page to read.
scene-newcomers = 🎬 Play is under way in { $channels }. A newcomer joins a scene when the GM uses **/{ command-scene } { command-scene-add }**.
scene-menu-add = Bring into the scene…
scene-menu-remove = Take out of the scene…
scene-access-add = ⚠️ { $players } cannot read { $channel }, and I cannot change that. Give them access.
scene-access-remove = ⚠️ { $players } can still read { $channel }, and I cannot change that. Their recap and export stop here.

## Rounds

round-call = **Round { $number }** · waiting for { $players } to post.
round-paused = **Round { $number }** · paused.
round-followed = -# Round { $number } · play goes on below.
round-held = ⚔️ The scene's round goes on when the fight is over.
round-over = **Round { $number }** was the last, until the GM calls another.
round-button-done = Done
round-started = Round { $number } is called. When all have posted I call the next, until you stop the rounds or nobody posts.
round-stopped = The rounds have stopped. Anyone posts when they like.
round-done = You are done for this round.

## Refusals

scene-none-here = There is no scene in this channel. A GM opens one with **/{ command-scene } { command-scene-open }**.
scene-over = That scene is over, so nothing changed.
scene-bad-title = A scene's title has 1 to { $most } characters.
scene-too-many = This campaign has { $most } scenes, which is the most. Go on in a new campaign.
scene-already-open = **{ $title }** is still going on here. Close it first, or open the new one in a thread with **{ option-scene-in }**.
scene-in-gm-channel = The GM's channel stays out of the story. Open the scene somewhere else, with **{ option-scene-in }**.
scene-forum-is-public = A forum has no private posts. Open a private scene under a text channel.
scene-bad-parent = A new scene goes under a text channel or a forum. Choose one of those.
scene-not-a-player = { $player } is not a player of **{ $campaign }**. Invite them first, with **/{ command-campaign } { command-campaign-invite }**.
scene-cannot-add = They are in the scene already, so nothing changed.
scene-cannot-remove = They are not in the scene, so nothing changed.
scene-nobody-to-add = Every player of the campaign is in the scene already.
scene-nobody-to-remove = No player is in the scene.
scene-is-paused = The scene is paused. **/{ command-scene } { command-scene-resume }** carries on with it.
scene-not-paused = The scene is not paused, so nothing changed.
round-no-cast = No player is in the scene. Bring one in with **/{ command-scene } { command-scene-add }**.
round-not-awaited = No round is waiting for you here, so nothing changed.
round-stale = That round is over, so nothing changed. **/{ command-play }** shows what waits for you now.
thread-refused = I cannot open a thread in { $channel }: I lack the permission to create threads there, or the server has too many. Ask a server manager, or use another channel.

## A game beside a scene

side-match-opening = A game played beside the story.
side-match-started = { $player } has set up **{ $game }** in { $thread }.
side-match-button-add = Add to the story
side-match-added = The game in { $thread } is part of this scene's story.
side-match-not-begun = Nobody has accepted that challenge yet. Press again once the game has begun.
