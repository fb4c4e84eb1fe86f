## The whole file

pack-problem-formats = Send a YAML or JSON file.
pack-problem-large-file = This file is too large. A pack may be { $most } kB at most, and a file of Force of Will cards { $foreign } MB. Split it.
pack-problem-no-headings = I found nothing to add. List things under one of these headings: { $choices }. /{ command-pack } { command-pack-example } shows how.
pack-problem-nothing-playable = Nothing in this file can be played.
pack-problem-too-many = The campaign's packs would hold { $total } under “{ $key }”, and the limit is { $most }. Remove some.

## Keys and values

pack-problem-missing = “{ $key }” is missing. Add it.
pack-problem-misspelt-key = “{ $value }” has no meaning here. Did you mean “{ $key }”?
pack-problem-stray-key = “{ $value }” has no meaning here. Check its indentation, or use one of these: { $choices }.
pack-problem-needs-keys = “{ $value }” is not enough here. Give its parts, each as “key: value”, as the example does.
pack-problem-not-a-list = This is a list, where lines of “key: value” are needed. Remove the dashes or the square brackets.
pack-problem-too-high = { $value } is too high: the most is { $most }.
pack-problem-too-low = { $value } is too low: the least is { $least }.
pack-problem-not-a-multiple = { $value } is not a multiple of { $step }.
pack-problem-too-short = This is empty or too short. If it begins with #, put it in quotes.
pack-problem-too-few-items = This list is too short: give { $least } at least.
pack-problem-bad-value = I cannot read this. Compare it with the example.
pack-problem-unworded = { $reason }
pack-problem-bad-id = “{ $value }” cannot be an id. Write lower-case words joined by hyphens, such as “moss-troll”, or leave it out.
pack-problem-unknown-icon =
    There is no icon “{ $value }”. { $count ->
        [0] Look for one at game-icons.net, and give its name.
       *[other] Perhaps { $choices }? They are all at game-icons.net.
    }

## Clashes

pack-problem-taken-by-ours = “{ $value }” is taken by the game's own content. Choose another.
pack-problem-taken-by-pack = “{ $value }” is already in the pack “{ $name }”. Choose another, or, to replace that pack, give this one its name.
pack-problem-taken-by-line = “{ $value }” is already used on line { $line }. Change one of the two.

## Capsule Monsters

pack-problem-pattern = “{ $value }” is not a pattern. Write +, x or :: and a reach from 1 to 9, in quotes: '+ 2', 'x 3', ':: 1'.
pack-problem-range = “{ $value }” is not a range. Write self, or a pattern such as '+ 2'.
pack-problem-hostile-self = An ability that is aimed at an enemy needs a pattern as its range, such as '+ 2'.
pack-problem-map-size = A map is { $least } to { $most } squares a side, and this one is { $width } by { $height }. Put each row in quotes.
pack-problem-map-sign = “{ $stranger }” stands for no terrain. The signs are { $signs }
pack-problem-map-row = The top row has { $width } squares, and this one has { $count }. If it holds a #, put it in quotes.
pack-problem-map-circles = A map has two magic circles or none, and this one has { $count }.
pack-problem-map-blocked = { $square } is an obstacle. Keep the top two and bottom two rows free, for setting up.
pack-problem-map-unsafe = { $square } can hurt or move a piece. Keep the top two and bottom two rows safe, for setting up.
pack-problem-map-struck = A desert monster reaches { $square }, where a side sets up. Move it, or put an obstacle between.
pack-problem-map-walled = Obstacles, precipices or whirlpools wall the two sides apart. Leave a way across.
