## Commands

command-campaign = campaign
    .about = A role-playing campaign: its people, channels and options
command-campaign-create = create
    .about = Start a campaign in this channel, with you as its GM
command-campaign-show = show
    .about = See this channel's campaign
command-campaign-set = set
    .about = Change the campaign's options
command-campaign-gm = gm
    .about = Add or remove a GM. A server manager can too
command-campaign-delete = delete
    .about = Delete the campaign and its characters
command-campaign-invite = invite
    .about = Add a player at once
command-campaign-remove = remove
    .about = Take a player out of the campaign
command-campaign-join = join
    .about = Join this channel's campaign, or ask to
command-campaign-leave = leave
    .about = Leave the campaign
command-campaign-link = link
    .about = Add a channel, forum or category to your campaign
command-campaign-unlink = unlink
    .about = Take a channel, forum or category out of the campaign

option-campaign-name = name
    .about = What the campaign is called
option-campaign-who = who
    .about = Which person
option-campaign-remove = remove
    .about = Make them a player instead of a GM
option-campaign-channel = channel
    .about = By default, this one
option-campaign-language = language
    .about = The language of its public messages
option-campaign-pace = pace
    .about = How many hours a player has to answer
option-campaign-dice = dice
    .about = How a SYSTOTEM roll is made
option-campaign-order = order
    .about = How a round of combat is played
option-campaign-open = open
    .about = Whether anyone may join without a GM's approval
option-campaign-locked = locked
    .about = Whether only GMs may change the figures on sheets
option-campaign-gm-channel = gm-channel
    .about = A private channel for secret rolls and notices

## Settings

campaign-dice-pool = Pool: skill + 1 d10, plus the totem
campaign-dice-flat = Flat: 1d20, plus totem and skill
campaign-order-declared = Fights: all declare at once
campaign-order-turns = Fights: turn by turn
campaign-open-true = Anyone may join
campaign-open-false = Joining needs a GM
campaign-locked-true = Sheets locked
campaign-locked-false = Players edit their sheets
campaign-pace = { $hours } h to answer
campaign-menu-language = Language
campaign-menu-pace = Pace
campaign-menu-dice = Dice
campaign-menu-gm-channel = GM's channel (optional)
campaign-menu-invite = Who will play?
campaign-menu-link = Campaign
campaign-button-invite = Invite players
campaign-button-join = Join
campaign-button-admit = Approve
campaign-button-delete = Yes, delete it
campaign-button-settings = Settings

campaign-created = **{ $campaign }** is ready, and you are its GM. Choose its language, pace and dice below, or keep these. Next: invite players, and make characters with **/{ command-sheet } { command-sheet-create }**.
campaign-settings = Settings of **{ $campaign }**. Each change is saved at once.
campaign-announced = { $gm } starts the campaign **{ $campaign }** here.
campaign-show-gms = **GM:** { $people }
campaign-show-players = **Players**
campaign-show-no-players = No players yet.
campaign-show-free = **Free to claim:** { $names }
campaign-show-channels = **Channels:** { $channels }
campaign-show-no-channels = The players have no channel yet. Add one with **/{ command-campaign } { command-campaign-link }**.
campaign-show-gm-channel = **GM's channel:** { $channel }
campaign-gm-channel-open = ⚠️ Everyone in this server can read { $channel }, and secret rolls will be posted there. Make it private, or choose another.
campaign-gm-channel-read = ⚠️ { $people } can read { $channel }, and secret rolls will be posted there. Hide it from players, or choose another.
campaign-lacking = ⚠️ In { $channel } I lack these permissions: { $permissions }. Ask a server manager to give them to me.

## People

campaign-invited = { $people }, you now play in **{ $campaign }**. Make a character with **/{ command-sheet } { command-sheet-create }**.
campaign-or-claim = Or take a free one with **/{ command-sheet } { command-sheet-use }**.
campaign-invite-whom = Choose the people to add to **{ $campaign }**.
campaign-application = { $gms }, { $player } asks to join **{ $campaign }**.
campaign-admitted = { $gm } lets { $player } join **{ $campaign }**.
campaign-turned-down = { $gm } declines the request from { $player } to join **{ $campaign }**.
campaign-left = { $player } is no longer in **{ $campaign }**. Any character of theirs is kept, and is free to be given or claimed.
campaign-gm-added = { $player } is now a GM of **{ $campaign }**, named by { $by }.
campaign-gm-removed = { $player } is now a player of **{ $campaign }**, and no longer a GM, as { $by } decided.

## Channels

campaign-linked = { $channel } now belongs to **{ $campaign }**, with its threads.
campaign-unlinked = { $channel } no longer belongs to **{ $campaign }**.
campaign-link-which = Which of your campaigns does { $channel } belong to?
campaign-delete-question = Delete **{ $campaign }**, with its characters ({ $count }), its story and the GM's notes? It cannot be undone. **/{ command-sheet } { command-sheet-export }** saves the characters first, and **/{ command-export }** the story.
campaign-deleted = { $by } has deleted the campaign **{ $campaign }**.

## Refusals

campaign-none-here = This channel belongs to no campaign. Start one with **/{ command-campaign } { command-campaign-create }**, or add the channel to yours with **/{ command-campaign } { command-campaign-link }**.
campaign-gone = That campaign has been deleted.
campaign-not-a-member = You do not play in **{ $campaign }** yet. Join it first.
campaign-gm-only = Only a GM can do that, so nothing changed. Ask { $gms }.
campaign-taken = { $channel } already belongs to **{ $campaign }**. Use another channel, or have its GM unlink this one.
campaign-bad-name = A campaign's name has 1 to { $most } characters.
campaign-too-many = This server has { $most } campaigns, which is the most. Delete one first.
campaign-full = A campaign holds { $most } people at most. Remove someone first.
campaign-too-many-channels = A campaign holds { $most } channels at most. Link their category instead.
campaign-no-bots = A bot cannot take part. Choose a person.
campaign-already-in = Already in **{ $campaign }**: { $people }.
campaign-already-applied = You have already asked to join. A GM has yet to answer.
campaign-application-closed = That request has already been answered.
campaign-not-in = { $player } is not in **{ $campaign }**.
campaign-not-a-gm = { $player } is not a GM of **{ $campaign }**.
campaign-last-gm = A campaign needs a GM. Name another with **/{ command-campaign } { command-campaign-gm }** first, or delete the campaign.
campaign-not-linked = { $channel } is not linked by itself. The campaign's links are { $channels }.
campaign-cannot-read = You cannot read { $channel }, so you cannot link it.
campaign-gm-channel-kind = The GM's channel has to be a text channel.
campaign-fight-on = A fight is going on in { $channel }. End it first.

campaign-already-a-gm = { $player } is already a GM of **{ $campaign }**. Name the person whom you want to add.
