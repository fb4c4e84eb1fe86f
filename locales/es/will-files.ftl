### Force of Will: deck lists and card files.

pack-section-cards =
    { $count ->
        [one] { $count } carta de Force of Will
       *[other] { $count } cartas de Force of Will
    }

## Deck lists

will-deck-file-formats = Envía una lista en texto plano, o un archivo de Untap, TCG Arena, Lackey (.dek) o Cockatrice (.cod).
will-deck-file-list-too-large = Una lista de mazo puede ocupar { $most } kB como máximo. Envía solo la lista.
will-deck-file-xml-entities = Este archivo define entidades XML, que ningún mazo necesita. Vuelve a exportarlo desde tu editor de mazos.
will-deck-file-xml-not-a-deck = Esto es XML o una página web, pero no un mazo de Lackey ni de Cockatrice. Exporta el mazo como .dek, .cod o texto.
will-deck-file-xml-syntax = El XML se rompe en «{ $value }». Vuelve a exportar el mazo, o busca una etiqueta sin cerrar.
will-deck-file-no-cards = No encontré ninguna carta. Escribe una por línea, por ejemplo «4 Piquero del portón».
will-deck-file-unknown = Aquí ninguna carta se llama «{ $value }». Revisa el nombre, o pide a un DJ que añada su archivo de cartas con /pack add.
will-deck-file-misspelt = Aquí ninguna carta se llama «{ $value }». ¿Querías decir: { $cards }?
will-deck-file-bad-count = «{ $value }» no es un número de copias de { $card }. Escribe un solo número entero, por ejemplo 4.
will-deck-file-no-ruler = El mazo no tiene Soberano. Añade una línea con su nombre.
will-deck-file-second-ruler = { $card } es un segundo Soberano. Deja solo uno.
will-deck-file-main-size = El mazo principal necesita de { $least } a { $most } cartas, y tiene { $count }.
will-deck-file-stones-size = El mazo de piedras necesita de { $least } a { $most } piedras mágicas, y tiene { $count }.
will-deck-file-too-many-copies = { $card } aparece { $count } veces. Deja { $most } como máximo.
will-deck-file-skipped = Tomé «{ $value }» por un título, y lo omití.
will-deck-file-aside =
    { $count ->
        [one] Dejé fuera { $count } carta del banquillo o de un mazo extra.
       *[other] Dejé fuera { $count } cartas del banquillo o de un mazo extra.
    }
will-deck-file-summary = ✓ { $ruler }. Mazo principal: { $main }. Piedras: { $stones }. Se juegan a mano: { $manual }.

## Card files

will-card-file-formats = Envía el archivo cards.json tal cual.
will-card-file-no-cards = Este archivo no contiene cartas. Van en fow.clusters[].sets[].cards[].
will-card-file-too-many-cards = Este archivo contiene { $count } cartas, y el límite es { $most }. Quita algunas expansiones.
will-card-file-records = Registros en el archivo: { $count }.
will-card-file-refereed = Arbitradas por el bot: { $count } (nombres distintos: { $names }).
will-card-file-manual = Jugables, aplicando su texto a mano: { $count }.
will-card-file-unsupported = No jugables: { $count }.
will-card-file-reason = – { $reason }: { $count }
will-card-file-why =
    .text = un texto que el bot no entiende del todo
    .keyword = una palabra clave ajena a las reglas que el bot conoce
    .other-face = la otra cara del Soberano se aplica a mano
    .two-faced = una segunda cara que no es un J-Soberano
    .two-types = dos tipos de carta a la vez
    .type = un tipo de carta ajeno a las reglas que el bot conoce
    .no-ruler = un J-Soberano que no es la cara de ningún Soberano
    .malformed = un nombre, un coste o una cifra que falta o no se puede leer
    .repeated = el identificador de un registro anterior
