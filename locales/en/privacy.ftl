command-privacy = privacy
    .about = What is stored about you, and how to get it or delete it
command-privacy-show = show
    .about = What is stored about you, and the privacy policy
command-privacy-export = export
    .about = A file of what is stored about you
command-privacy-delete = delete
    .about = Delete what is stored about you, in every server

privacy-button-show = Keep my data
privacy-button-export = Export
privacy-button-delete = Delete…
privacy-button-sure = Delete my data
privacy-button-policy = Privacy policy

privacy-show =
    ### What is stored about you
    Servers: { $servers } · Channels you have played in: { $channels } · Macros: { $macros }
    - Once you play, I keep your Discord id and display name, your settings, and your moves and rolls.
    - In a campaign I also keep your characters, your decks, and what you write in its scenes.
    - It is used only to run your games. Whoever hosts the bot can read it.
    To correct something, use **/{ command-settings }**, or edit the sheet or the post.
privacy-link = Privacy policy: { $link }
privacy-policy = Here is the privacy policy, in English.
privacy-exported = Here is what is stored about you. It leaves out what other people wrote, and what a game hides from you.
privacy-export-too-large = Your data is more than Discord lets me send. Ask whoever hosts the bot for it.
privacy-delete-question =
    ### Delete your data, in every server?
    - You resign your games and leave your campaigns. A campaign that is yours alone is deleted.
    - Your settings, macros, heroes, decks, posts, whispers and narration are deleted.
    - Your moves and dice stay in other people's games, without your name.
    - Your characters stay with their GM, without notes or portrait. To remove them, use **/{ command-sheet } { command-sheet-delete }** first.
    - Messages that are already on Discord stay there.
    It cannot be undone.
privacy-deleting = Your data is being deleted now. If you play again, you start afresh.
privacy-player-left = Someone has left **{ $campaign }** and had their data deleted. Any character of theirs is free to be given or claimed.
privacy-gm-left = The GM of **{ $campaign }** has had their data deleted. Someone who manages the server can name a new one with **/{ command-campaign } { command-campaign-gm }**.
