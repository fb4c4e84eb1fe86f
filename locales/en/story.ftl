## Commands

command-recap = recap
    .about = All that has happened since you last acted
command-export = export
    .about = A scene or the campaign, as a file to read
option-export-format = format
    .about = What kind of file. By default, a web page
option-export-scene = scene
    .about = Which scene, or the whole campaign. By default, this channel's scene
export-format-html = Web page (HTML)
export-format-markdown = Markdown
export-whole-campaign = The whole campaign

## The story

story-someone = someone
story-whisper = whispered to { $name }
story-unread = A post that can be read only on Discord
story-ask = A test for { $names }: { $test }
story-still-playing = Still being played · { $progress }

## A recap

recap-news = **Since you last acted**
    .empty = Nothing new since you last acted.
recap-more = **Continued**
    .empty = That was all. You are up to date.
recap-latest = **The last few things**
    .empty = There is nothing to tell here yet.
recap-has-the-rest = … **/{ command-recap }** has all that you missed.
recap-button-more = Read on
recap-button-latest = The last few things

## An export

export-ready = 📖 **{ $title }**
    .part = 📖 **{ $title }**, part { $number }. The story is too long for one file.
    .last-part = 📖 **{ $title }**, part { $number }, the last.
export-copy-player = It holds what you may see, your own secrets included. Download it to read it.
export-copy-gm = This is the GM's copy, with whispers and secret rolls. Players can export their own.
export-button-next = Part { $number }
export-no-scene = There is no scene for you to read yet. The story begins when a GM uses **/{ command-scene } { command-scene-open }**.
export-unknown-scene = I cannot tell which of your scenes “{ $typed }” is. Pick one of the suggestions.

## The exported book

book-contents = Contents
book-chapter = Chapter { $number }
    .continued = Chapter { $number }, continued
book-part = Part { $number }
book-copy-player = The story as { $name } saw it
book-copy-gm = The GM's copy. It holds secrets that the players have not seen.
book-left = You left the scene here.
book-blank = Nothing has been told in this scene.
book-goes-on = Continued in part { $number }
book-end = End of the scene
book-so-far = The story as it stood on { $date }
book-role = role
book-channel = channel
