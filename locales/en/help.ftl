help-tagline = Longtable referees games that you play a turn at a time, whenever you can.

help-now-free = **No match is being played in this channel.** Start one with the button, and anyone may accept.
help-now-challenged = **A challenge is open to you here.** Press **{ button-play }** to see it.
help-now-awaited = **{ $game } is waiting for you.** Press **{ button-play }** to open your private panel.
help-now-waiting = **{ $game } is waiting for { $players }.** You will be pinged when it is your turn. **{ button-play }** shows the position.
help-now-watching = **{ $game } is being played here**, and is waiting for { $players }. **{ button-play }** shows the position. To play too, start a match in another channel or a thread.

help-starting =
    Each game has a command that starts it, such as **/{ command-capsule } { command-capsule-start }**. Name an opponent, or leave that out so that anyone may accept.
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
help-commands = Buttons can play a whole match. Commands are the short cut.
    .title = Commands
help-languages =
    I speak English, French, Spanish and Russian. What only you see follows your Discord language. Public messages follow the server's, unless the match was started with the option **{ option-language }**.
    You can type names in any of the four, with or without accents.
    .title = Languages
help-about =
    Longtable is free software, under the MIT licence. Its French, Spanish and Russian texts are model-translated.
    The icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. The font is Noto Sans, under the SIL Open Font License.
    .title = About and credits
