## Commands

command-say = say
    .about = Post in character, or as the narrator
command-whisper = whisper
    .about = Say something to one player, and the GMs
command-prefix = prefix
    .about = Type as a character, by starting your message with a prefix
menu-edit-post = Edit post
menu-delete-post = Delete post
menu-who-wrote = Who wrote this?

option-say-text = text
    .about = Your post. Leave it out to open an editor
option-speech-as = as
    .about = Who speaks. By default your character, or for a GM the narrator
option-whisper-to = to
    .about = Who hears it
option-whisper-text = text
    .about = What you whisper
option-prefix-text = text
    .about = A prefix such as k: (leave it out to see or remove yours)

## Posting

speech-narrator = Narrator
speech-on-its-way = On its way.
speech-field-text = Your post
    .hint = {"[["}1d20+3]] in a new post rolls dice. ((Double brackets)) stay out of the story.
speech-field-more = Continued
speech-field-last = The end
speech-empty = There is no text, so nothing changed.
speech-bad-dice = I could not roll { $dice }.
speech-no-dice = There is no die in it. A test needs a totem, as in `[[Coyote+Brawl]]`.
speech-many-dice = A post holds { $most } rolls at most, so I rolled none.
speech-not-posted = Nothing was posted. Here is your text:

## A post that Discord refused

returned-call = { $player }, Discord refused your post. I kept the text for you.
returned-call-edit = { $player }, Discord refused your edit. I kept the text for you.
returned-post = This was not posted: { $why }.
returned-edit = Your post stays as it was: { $why }. Here is your edit:
returned-for-gms = ⚠️ I could not post for { $player } in { $channel }: { $why }.
returned-blocked = the server's AutoMod or link filter blocked it
returned-locked = the thread is locked
returned-forbidden = I am not allowed to post there
returned-frozen = Discord no longer lets me edit that message
returned-button-show = Get my text
returned-button-rewrite = Rewrite
returned-button-discard = Discard
returned-none = No text of yours is waiting here.
returned-discarded = The text is discarded.

## A post's menu

speech-not-a-post = That message is not a post that I keep. This works on what is said with **/{ command-say }**, or typed in a scene.
speech-bots-own = That message is my own, not someone's post.
speech-cannot-delete = I am not allowed to delete { $links }. Its author or a moderator can.
edit-gone = That post was deleted or undone, so it cannot be edited.
edit-not-yours = Only its author can edit a post.
edit-typed = You typed that message, so edit it as you would any other. The story follows.
edit-proxied = Another bot posted that message, so edit it through that bot. The story follows.
edit-too-long = That is too long for the post's place in the channel. Shorten it, and add the rest with **/{ command-say }**. Here is your text:
edit-rolls-nothing = An edit rolls no dice. Use **/{ command-roll }**, or a new post.
delete-not-yours = Only its author or a GM can delete a post.
delete-done =
    { $rolls ->
        [0] The post is deleted.
       *[other] The post is deleted. Its dice stand.
    }
wrote-plain = { $player } wrote this.
wrote-as = { $player } wrote this, as **{ $speaker }**.
wrote-unknown = Another bot posted this, and I did not see for whom.

## Whispers

whisper-stub = 🤫 { $from } whispers to { $to }.
whisper-heading = 🤫 **{ $speaker }** whispers to { $to }:
whisper-not-for-you = That whisper is not for you.
whisper-gone = That whisper was taken back.
whisper-not-a-member = { $to } is not in this campaign. Whisper to a player or a GM.
whisper-to-self = Choose someone other than yourself.
whisper-out-of-reach = { $to } cannot read this channel. Whisper from one that they can.
whisper-too-long = A whisper holds { $most } characters. Send it in parts.
whisper-no-dice = A whisper rolls no dice. Take them out, and use **/{ command-roll }** with **{ option-secret }**.

## Prefixes

prefix-set = In an open scene, start a message with **{ $prefix }** to speak as **{ $speaker }**.
prefix-list = In an open scene, start a message with one of these:
prefix-none = You have no prefix. Set one such as **k:** with **/{ command-prefix } { option-prefix-text }**, and “k: Hello” is then said by your character.
prefix-menu-drop = Remove a prefix…
prefix-bad = A prefix has up to { $most } characters and no space, and does not start with a bracket, a slash, @ or a formatting sign. Try a letter and a colon, such as **k:**
prefix-too-many = You have { $most } prefixes here, which is the most. Remove one first, with **/{ command-prefix }** alone.
prefix-cannot-read = ⚠️ I am not allowed to read typed messages, so prefixes do nothing for now. Use **/{ command-say }**.
