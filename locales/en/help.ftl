help-tagline = Longtable referees games that you play a turn at a time, whenever you can.

help-now-challenged = **A challenge is open to you here.** Press **{ button-play }** to see it.
help-now-awaited = **{ $game } is waiting for you.** Press **{ button-play }** to open your private panel.
help-now-waiting = **{ $game } is waiting for { $players }.** You will be pinged when it is your turn. **{ button-play }** shows the position.
help-now-watching = **{ $game } is being played here**, and is waiting for { $players }. **{ button-play }** shows the position. To play too, start a match in another channel or a thread.

help-starting =
    Each game has a command that starts it, such as **/{ command-capsule } { command-capsule-start }**. Name an opponent, or leave that out so that anyone may accept.
    Alone? With the option **{ option-computer }** the match starts at once, against the computer.
    A channel or thread holds one match at a time. When it ends, **{ button-rematch }** offers another on the same terms.
    .title = Starting a match
help-playing =
    You are pinged when it is your turn. Press **{ button-play }**, or type **/{ command-play }**, to open a panel that only you can see. It begins with what you missed, and all that you can do is a button or a menu in it.
    Every action is saved at once, so you can stop in the middle of a turn. If the panel vanishes, press **{ button-play }** again.
    {""}**/{ command-board }** shows the position, and can give it in words.
    .title = Taking your turn
help-undo =
    {""}**/{ command-undo }** takes back the last action. That is free if it was yours, involved no chance, showed you nothing hidden, and nobody has acted since. Otherwise your opponent has to agree. You can go back up to 20 actions, one at a time.
    {""}**/{ command-resign }** gives up the match at once. A result is final.
    .title = Undoing and resigning
help-languages =
    I speak English, French, Spanish and Russian. What only you see follows your Discord language. Public messages follow the server's, unless the match was started with the option **{ option-language }**.
    You can type names in any of the four, with or without accents.
    .title = Languages
help-about =
    Longtable is free software, under the MIT licence. Its French, Spanish and Russian texts are model-translated.
    The icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. The font is Noto Sans, under the SIL Open Font License.
    .title = About and credits

## Where to start

help-now-free = **No match is being played in this channel, and it has no campaign.** Start a game with a button, roll dice with **/{ command-roll }**, or become a GM with **/{ command-campaign } { command-campaign-create }**.
help-now-direct = **Games are played in a server's channels.** Here you can roll dice with **/{ command-roll }**, and see what waits on you with **/{ command-inbox }**.
help-now-called = **Something is waiting for you here.** Press **{ button-play }** to see it.
help-now-stranger = This channel belongs to the campaign **{ $campaign }**. Join it to play.
help-now-no-character = You play in **{ $campaign }**, and need a character. Make one with **/{ command-sheet } { command-sheet-create }**, or claim a free one with **/{ command-sheet } { command-sheet-use }**.
help-now-player = You play in **{ $campaign }**, and nothing here is waiting for you. Speak with **/{ command-say }**, try something with **/{ command-test }**, or catch up with **/{ command-recap }**.
help-now-no-players = You run **{ $campaign }**, which has no players yet. Add them with **/{ command-campaign } { command-campaign-invite }**.
help-now-no-scene = You run **{ $campaign }**. Begin the story here with **/{ command-scene } { command-scene-open }**, make NPCs with **/{ command-sheet } { command-sheet-create }**, or see how things stand with **/{ command-gm } { command-gm-screen }**.
help-now-gm = You run this scene of **{ $campaign }**. Narrate with **/{ command-say }**, call for a test with **/{ command-ask }**, have everyone post with **/{ command-scene } { command-scene-round }**, or start a fight with **/{ command-combat } { command-combat-start }**.

## Role-playing

help-player =
    Join with **/{ command-campaign } { command-campaign-join }**, then make a character with **/{ command-sheet } { command-sheet-create }**. A ready-made one takes one pick.
    In a scene, just type, or use **/{ command-say }** to post under your character's name and portrait. When the GM calls for a test, press **{ ask-button-roll }**. Make your own with **/{ command-test }**.
    You are pinged when you are awaited. **/{ command-play }** opens it, and **/{ command-recap }** tells you what you missed.
    .title = Playing in a campaign
help-gm =
    {""}**/{ command-campaign } { command-campaign-create }** makes a campaign in this channel, **/{ command-campaign } { command-campaign-invite }** adds players, and **/{ command-campaign } { command-campaign-link }** adds more channels.
    {""}**/{ command-sheet } { command-sheet-create }** makes NPCs, several at once if you like, and **/{ command-sheet } { command-sheet-import }** reads characters from a spreadsheet. With the option **{ option-as }** you act as any of them.
    {""}**/{ command-ask }** calls for a test, in the open or in secret. **/{ command-gm } { command-gm-screen }** shows the secrets and all that is waiting.
    You have the last word: **/{ command-gm } { command-gm-adjust }** changes a figure, **/{ command-gm } { command-gm-skip }** moves past someone, and **{ command-correct }**, under Apps in a result's menu, changes or voids it.
    {""}**/{ command-pack } { command-pack-example }** gives a file in which to write your own weapons, monsters, maps and cards.
    .title = Running a campaign
help-dice =
    {""}**/{ command-roll }** rolls, **/{ command-odds }** gives the exact chances, and **/{ command-rolls }** lists this channel's rolls. **/{ command-macro } { command-macro-save }** keeps a roll under a name.
    - `2d6+3 to hit`: words after the dice are a comment
    - `4d6kh3`, `2d20kl1`: keep the highest or the lowest
    - `1d6!`: roll again on the highest face
    - `5d10>=8`: count successes
    - `1d10+Turtle`: add a figure from your sheet
    .title = Dice
help-scenes =
    A GM opens a scene with **/{ command-scene } { command-scene-open }**, in a channel, a thread or a forum post. What is typed or said in it is kept as the story, but for what is in ((double brackets)).
    `[[1d20+3]]` or `[[Coyote+Brawl]]` in a post is rolled for you. **/{ command-whisper }** reaches one player and the GMs.
    In a round, everyone posts once, or presses **{ round-button-done }**.
    {""}**/{ command-recap }** tells what you missed, and **/{ command-export }** gives a scene or the campaign as a page to read. Both hold only what you may see.
    .title = Scenes and the story
help-fights =
    A GM starts a fight with **/{ command-combat } { command-combat-start }**. At the top of each round everyone is pinged once: press **{ button-play }** and pick whom to attack, or do something else. When all have declared, the round plays out by itself.
    Your stances answer attacks for you, so nobody waits on you. Change them with **/{ command-combat } { command-combat-stance }**. A standing attack spares you even the declaration.
    {""}**/{ command-rules }** has the rules of SYSTOTEM.
    .title = Fights
help-waiting =
    When something waits on you, you get one ping, and a reminder at half time. **/{ command-inbox }** lists all that waits on you, in every server.
    {""}**/{ command-away }** tells every table not to wait for you, until **/{ command-back }**.
    {""}**/{ command-settings }** has your language, your quiet hours, and reminders by direct message.
    .title = Reminders and absence
help-commands = Give a command's name as the topic of **/{ command-help }** to see its options.
    .title = Commands
