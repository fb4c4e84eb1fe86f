## A roll

dice-successes = { $count ->
    [one] { $count } éxito
   *[other] { $count } éxitos
}

## Mistakes

dice-problem-empty = Di qué quieres tirar, por ejemplo `1d20+3` o `2d6`.
dice-problem-unexpected = No entiendo esta parte. Escribe algo como `2d6+3`, y pon `#` delante de un comentario.
dice-problem-missing-value = Falta algo después: un número, dados o un nombre, como en `1d20+3`.
dice-problem-missing-operator = Pon `+`, `-`, `*` o `/` delante, como en `1d20+5`. Los dados van sin espacios: `2d6`. Si es un comentario, pon `#` delante.
dice-problem-missing-faces = ¿Cuántas caras? Escribe el número justo después de la `d`, como en `1d20`.
dice-problem-missing-number = Falta un número después, como en `1d6ro1`, `4d6mi2` o `5d10>=8`.
dice-problem-unclosed-bracket = Este paréntesis o corchete no se cierra. Ciérralo, como en `(1d6+2)*3` o `1d6[fuego]`.
dice-problem-unopened-bracket = Este signo no cierra nada. Quítalo, o añade el de apertura.
dice-problem-unknown-name = No conozco ningún valor llamado «{ $name }». Escribe un número, dados o un nombre de tu ficha. Si es un comentario, cambia el signo por `#`.
dice-problem-unknown-modifier = No reconozco esto después de los dados. Usa `kh` o `kl` para conservar, `dh` o `dl` para descartar, `ro` o `rr` para repetir, `mi` o `ma` para limitar, o un solo `!` para explotar. Un comentario va tras un espacio.
dice-problem-stray-modifier = Un modificador va justo después de sus dados, sin espacio: `4d6kh3+2`, `5d10!>=8`. Si es un comentario, pon `#` delante.
dice-problem-stray-comparison = Una comparación va justo después de los dados y cuenta éxitos: `5d10>=8`. Para anotar el total que buscas, escribe `1d20+5 contra 15`.
dice-problem-words-inside = Con palabras aquí, el resto no se sumaría. Ponlas entre corchetes: `2d6[fuego]+3`. Si todo es un comentario, pon `#` delante.
dice-problem-letter-x = Escribe `d` para los dados, como en `2d6`, y `*` para multiplicar, como en `2d6*3`.
dice-problem-fraction = Usa números enteros. Para una vez y media, escribe `2d6*3/2`.
dice-problem-advantage = Escribe `2d20kh1` para ventaja y `2d20kl1` para desventaja. Si es un comentario, pon `#` delante.
dice-problem-no-dice = Tira al menos un dado, de al menos una cara, como en `1d6`.
dice-problem-endless = Esta tirada no acabaría nunca: ninguna cara la detiene. Deja alguna, como en `1d6!` o `1d6rr1`.
dice-problem-division-by-zero = Esto da una división entre cero. Divide entre algo que nunca valga cero.
dice-problem-too-long = Una tirada admite { $length } caracteres, con el comentario. Córtala antes de este punto.
dice-problem-too-deep = Los paréntesis admiten { $depth } niveles como máximo. Quita algunos.
dice-problem-too-many-dice = Una tirada admite { $dice } dados como máximo, contando repeticiones y explosiones. Usa menos.
dice-problem-too-many-faces = Las caras de un dado llegan a { $faces } como máximo. Usa un número menor.
dice-problem-too-large = Esto podría ser demasiado grande para calcularlo con exactitud. Usa números menores.

## Odds

dice-odds-always = Siempre { $min }.
dice-odds-between = De { $min } a { $max }.
dice-odds-from = Desde { $min }, sin máximo.
dice-odds-up-to = Hasta { $max }, sin mínimo.
dice-odds-unbounded = Sin mínimo ni máximo.
dice-odds-mean = Media: { $mean }.
dice-odds-bulk = Al menos 9 de cada 10 tiradas dan de { $min } a { $max }.
dice-odds-target = Probabilidad de sacar { $target } o más: { $chance }.
dice-odds-failure = No se cuentan las tiradas que dividen entre cero ({ $chance }).
dice-odds-estimated = Estimación con { $rolls } tiradas de prueba: el cálculo exacto tardaría demasiado.

## The chart

dice-chart-alt = Gráfico de barras de las probabilidades de { $notation }.
dice-chart-estimated = estimación
dice-chart-lowest = Mínimo
dice-chart-mean = Media
dice-chart-highest = Máximo
dice-chart-no-limit = sin límite
dice-chart-target = { $target } o más
dice-chart-bar-width = { $count ->
    [one] { $count } total por barra
   *[other] { $count } totales por barra
}
dice-chart-cut = se omiten los totales más raros
