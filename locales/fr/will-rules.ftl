# Force of Will: the pages of /rules.

will-rules-basics =
    Each player starts with **4000 life**, five cards and a **Ruler**. You win when your opponent has no life left, or no card to draw.
    On your turn, **call a magic stone**. Stones pay for cards: **resonators** stay and fight, **chants** act once, and **additions** and **regalia** stay and help.
    Then **attack**. A unit's figures are its ATK and DEF: 500/300 deals 500 damage, and falls to 300.
    A card that has been used is **rested**: grey and turned in the picture. It recovers at the start of your next turn.
    You need to remember none of this. Your panel offers only what you can do, and **{ will-button-cards }** explains any card.
    .title = The basics
will-rules-turn =
    Before the first turn, each player may once swap any cards of their opening hand.
    - **Draw**: you draw a card.
    - **Recovery**: your rested cards recover.
    - **Main**: in any order, call a stone, play cards, use abilities, do Judgment and attack.
    - **End**: damage on units heals, effects of this turn end, and you discard down to seven cards.
    Only the Main phase needs you. The rest runs by itself.
    .title = A turn
will-rules-will =
    A stone rests to give one **will** of its attribute: ☀️ light, 🔥 fire, 💧 water, 🍃 wind or 💀 darkness.
    A cost of 🔥🔥(1) takes two fire will, and one of any kind. The bot rests the right stones for you. To choose them yourself, see **{ will-button-options }**.
    Stones recover only in your own turn, so leave some ready if you want to answer in your opponent's.
    If your Ruler has **Energize** and you go second, you get a token that gives one will, once. It is spent only when your stones are not enough.
    .title = Will and stones
will-rules-ruler =
    Your Ruler stands outside the field, and cannot be attacked. Once a turn it can rest to **call** the top stone of your stone deck.
    Or it can do **Judgment**, if it is not rested and you pay the cost. It then enters the field as a **J-Ruler**, a strong unit. You call no stone in that turn.
    A J-Ruler can call stones too, from your next turn on, but that rests it.
    If it is destroyed, it becomes your Ruler again, and cannot do Judgment a second time. Effects that name only resonators miss it.
    .title = Ruler and Judgment
will-rules-battle =
    Units are resonators and J-Rulers. They attack one at a time, by resting, and not in the turn that they arrive.
    An attack aims at your opponent, or at a **rested** enemy unit. Your opponent may **block** with one unit that is not rested, which rests and fights in place of the target.
    Units that fight deal their ATK to each other at once. Damage adds up until the turn ends, and destroys a unit when it reaches its DEF. An attack on a player takes its ATK from their life.
    Both players can play Quickcast cards and use abilities after an attack or a block is declared.
    .title = Battle
will-rules-chase =
    A card or an ability does not act at once. It goes on the **chase**, where the other player may answer it with a **Quickcast** card or an ability. That can be answered too.
    When both players pass, the **newest** item resolves. So an answer always acts before what it answers.
    If a target is gone by then, that part of the text does nothing. A card that is cancelled goes to the graveyard.
    Calling a stone and producing will do not use the chase.
    .title = The chase
will-rules-keywords =
    {""}**Awakening** is an extra cost that you may pay as you play a card, for more of its text. To **banish** a card is to put your own into the graveyard.
    .title = Keywords
will-rules-asking =
    Outside your own Main phase you are asked only when your opponent adds to the chase, after an attack or a block, and at the end of their turn.
    With **fast** responses, you are asked only if you have an answer that you can pay for. That saves days, but shows when you have none. With **discreet** ones, you are asked whenever you might have one.
    {""}**{ will-menu-skip }** lets your opponent play on without you, until a point that you choose. Under **{ will-button-options }** you can set stops, to be asked at other moments too.
    .title = When you are asked
will-rules-decks =
    A deck is one Ruler, 40 to 60 cards, and 10 to 20 magic stones, with four of a name at most, but for basic stones.
    {""}**/{ command-will } { command-will-deck }** shows the starter decks, and imports your own lists. A GM can add more cards with **/{ command-pack } { command-pack-add }**.
    .title = Decks
will-rules-manual =
    The bot referees a card only if it understands all of its text. Any other card has the mark ✋, and is **played by hand**.
    The bot still handles its cost, figures, keywords and battles. When its text should act, its player presses **{ will-button-manual }** and carries it out a step at a time: damage, draw, move a card, and so on. For a chant, and for the abilities that the bot recognises, the match stops and asks.
    Both players see each step, and **{ button-undo }** takes it back. To be asked in your opponent's turn for such a card, set a stop under **{ will-button-options }**.
    .title = Cards played by hand
