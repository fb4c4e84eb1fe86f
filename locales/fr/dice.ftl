## A roll

dice-successes = { $count ->
    [one] { $count } réussite
   *[other] { $count } réussites
}

## Mistakes

dice-problem-empty = Indique quoi lancer, par exemple `1d20+3` ou `2d6`.
dice-problem-unexpected = Je ne comprends pas ce passage. Écris par exemple `2d6+3`, et mets `#` devant un commentaire.
dice-problem-missing-value = Il manque la suite : un nombre, des dés ou un nom, comme dans `1d20+3`.
dice-problem-missing-operator = Mets `+`, `-`, `*` ou `/` devant, comme dans `1d20+5`. Les dés s'écrivent sans espace : `2d6`. Si c'est un commentaire, mets `#` devant.
dice-problem-missing-faces = Combien de faces ? Écris le nombre juste après le `d`, comme dans `1d20`.
dice-problem-missing-number = Il faut un nombre ensuite, comme dans `1d6ro1`, `4d6mi2` ou `5d10>=8`.
dice-problem-unclosed-bracket = Cette parenthèse ou ce crochet reste ouvert. Ajoute le signe fermant, comme dans `(1d6+2)*3` ou `1d6[feu]`.
dice-problem-unopened-bracket = Ce signe ne ferme rien. Retire-le, ou ajoute le signe ouvrant.
dice-problem-unknown-name = Je ne connais aucune valeur nommée « { $name } ». Écris un nombre, des dés ou un nom de ta fiche. Si c'est un commentaire, remplace le signe par `#`.
dice-problem-unknown-modifier = Je ne connais pas ceci après des dés. Utilise `kh` ou `kl` pour garder, `dh` ou `dl` pour écarter, `ro` ou `rr` pour relancer, `mi` ou `ma` pour borner, ou un seul `!` pour exploser. Un commentaire vient après une espace.
dice-problem-stray-modifier = Un modificateur se place juste après ses dés, sans espace : `4d6kh3+2`, `5d10!>=8`. Si c'est un commentaire, mets `#` devant.
dice-problem-stray-comparison = Une comparaison se place juste après des dés et compte les réussites : `5d10>=8`. Pour noter un total à atteindre, écris `1d20+5 contre 15`.
dice-problem-words-inside = Avec des mots ici, la suite ne serait pas comptée. Mets-les entre crochets : `2d6[feu]+3`. Si tout cela est un commentaire, mets `#` devant.
dice-problem-letter-x = Écris `d` pour des dés, comme dans `2d6`, et `*` pour multiplier, comme dans `2d6*3`.
dice-problem-fraction = Utilise des nombres entiers. Pour une fois et demie, écris `2d6*3/2`.
dice-problem-advantage = Écris `2d20kh1` pour un avantage et `2d20kl1` pour un désavantage. Si c'est un commentaire, mets `#` devant.
dice-problem-no-dice = Lance au moins un dé, d'au moins une face, comme dans `1d6`.
dice-problem-endless = Ce jet ne finirait jamais : aucune face ne l'arrête. Laisses-en une, comme dans `1d6!` ou `1d6rr1`.
dice-problem-division-by-zero = Cela donne une division par zéro. Divise par quelque chose qui ne vaut jamais zéro.
dice-problem-too-long = Un jet tient en { $length } caractères, commentaire compris. Coupe-le avant cet endroit.
dice-problem-too-deep = Les parenthèses s'imbriquent sur { $depth } niveaux au plus. Retires-en.
dice-problem-too-many-dice = Un jet utilise { $dice } dés au plus, relances et explosions comprises. Prends-en moins.
dice-problem-too-many-faces = Les faces d'un dé vont jusqu'à { $faces } au plus. Prends un nombre plus petit.
dice-problem-too-large = Cela pourrait devenir trop grand pour un calcul exact. Prends des nombres plus petits.

## Odds

dice-odds-always = Toujours { $min }.
dice-odds-between = De { $min } à { $max }.
dice-odds-from = À partir de { $min }, sans maximum.
dice-odds-up-to = Jusqu'à { $max }, sans minimum.
dice-odds-unbounded = Ni minimum ni maximum.
dice-odds-mean = Moyenne : { $mean }.
dice-odds-bulk = Au moins 9 jets sur 10 donnent de { $min } à { $max }.
dice-odds-target = Chances de faire { $target } ou plus : { $chance }.
dice-odds-failure = Les jets qui divisent par zéro ({ $chance }) ne sont pas comptés.
dice-odds-estimated = Estimation sur { $rolls } jets d'essai : le calcul exact serait trop long.

## The chart

dice-chart-alt = Histogramme des probabilités de { $notation }.
dice-chart-estimated = estimation
dice-chart-lowest = Minimum
dice-chart-mean = Moyenne
dice-chart-highest = Maximum
dice-chart-no-limit = aucun
dice-chart-target = { $target } ou plus
dice-chart-bar-width = { $count ->
    [one] { $count } total par barre
   *[other] { $count } totaux par barre
}
dice-chart-cut = totaux les plus rares masqués
