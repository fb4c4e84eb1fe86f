## A roll

dice-successes = { $count ->
    [one] { $count } success
   *[other] { $count } successes
}

## Mistakes

dice-problem-empty = Say what to roll, such as `1d20+3` or `2d6`.
dice-problem-unexpected = I can't read this part. Write something like `2d6+3`, and put `#` before a comment.
dice-problem-missing-value = Something must follow this: a number, dice or a name, as in `1d20+3`.
dice-problem-missing-operator = Put `+`, `-`, `*` or `/` before this, as in `1d20+5`. Dice have no spaces: `2d6`. If it is a comment, put `#` before it.
dice-problem-missing-faces = How many faces? Write the number straight after the `d`, as in `1d20`.
dice-problem-missing-number = A number must follow this, as in `1d6ro1`, `4d6mi2` or `5d10>=8`.
dice-problem-unclosed-bracket = This bracket is never closed. Close it, as in `(1d6+2)*3` or `1d6[fire]`.
dice-problem-unopened-bracket = This bracket closes nothing. Remove it, or open one before it.
dice-problem-unknown-name = I know no value called “{ $name }”. Write a number, dice or a name from your sheet. If it is a comment, put `#` in place of the sign.
dice-problem-unknown-modifier = I don't know this after dice. Use `kh` or `kl` to keep, `dh` or `dl` to drop, `ro` or `rr` to reroll, `mi` or `ma` to limit, or one `!` to explode. A comment needs a space before it.
dice-problem-stray-modifier = A modifier goes straight after its dice, with no space: `4d6kh3+2`, `5d10!>=8`. If it is a comment, put `#` before it.
dice-problem-stray-comparison = A comparison goes straight after dice, and counts successes: `5d10>=8`. To note a total to reach, write `1d20+5 vs 15`.
dice-problem-words-inside = Words here would leave the rest out of the sum. Put them in square brackets: `2d6[fire]+3`. If it is all a comment, put `#` before it.
dice-problem-letter-x = Write `d` for dice, as in `2d6`, and `*` to multiply, as in `2d6*3`.
dice-problem-fraction = Use whole numbers. For one and a half times, write `2d6*3/2`.
dice-problem-advantage = Write `2d20kh1` for advantage, and `2d20kl1` for disadvantage. If it is a comment, put `#` before it.
dice-problem-no-dice = Roll at least one die, with at least one face, as in `1d6`.
dice-problem-endless = This would roll for ever, since no face stops it. Leave a face that does, as in `1d6!` or `1d6rr1`.
dice-problem-division-by-zero = This came to a division by zero. Divide by something that is never zero.
dice-problem-too-long = A roll can be { $length } characters long, comment included. Cut it before this point.
dice-problem-too-deep = Brackets can be { $depth } deep at most. Remove some.
dice-problem-too-many-dice = A roll can use { $dice } dice at most, rerolls and explosions included. Use fewer.
dice-problem-too-many-faces = A die's faces go up to { $faces } at most. Use a smaller number.
dice-problem-too-large = This could get too large to count exactly. Use smaller numbers.

## Odds

dice-odds-always = Always { $min }.
dice-odds-between = From { $min } to { $max }.
dice-odds-from = From { $min }, with no upper limit.
dice-odds-up-to = Up to { $max }, with no lower limit.
dice-odds-unbounded = No limit either way.
dice-odds-mean = Mean: { $mean }.
dice-odds-bulk = At least 9 rolls in 10 give { $min } to { $max }.
dice-odds-target = Chance of { $target } or more: { $chance }.
dice-odds-failure = Rolls that divide by zero ({ $chance }) are left out.
dice-odds-estimated = Estimated from { $rolls } trial rolls: exact odds would take too long.

## The chart

dice-chart-alt = Bar chart of the odds of { $notation }.
dice-chart-estimated = estimated
dice-chart-lowest = Lowest
dice-chart-mean = Mean
dice-chart-highest = Highest
dice-chart-no-limit = no limit
dice-chart-target = { $target } or more
dice-chart-bar-width = { $count ->
    [one] { $count } total a bar
   *[other] { $count } totals a bar
}
dice-chart-cut = rarest totals not shown
