### Force of Will: deck lists, and the cards of a pack.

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
will-deck-file-main-size-anyway = El mazo principal necesita al menos { $least } cartas. Incluso con los nombres que no encontré, tendría { $count }.
will-deck-file-stones-size-anyway = El mazo de piedras necesita al menos { $least } piedras mágicas. Incluso con los nombres que no encontré, tendría { $count }.
will-deck-file-too-many-copies = { $card } aparece { $count } veces. Deja { $most } como máximo.
will-deck-file-skipped = Tomé «{ $value }» por un título, y lo omití.
will-deck-file-aside =
    { $count ->
        [one] Dejé fuera { $count } carta del banquillo o de un mazo extra.
       *[other] Dejé fuera { $count } cartas del banquillo o de un mazo extra.
    }
will-deck-file-summary = ✓ { $ruler }. Mazo principal: { $main }. Piedras: { $stones }. Se juegan a mano: { $manual }.

## A pack's cards

pack-problem-will-id = «{ $value }» no puede ser un identificador. Empieza con una letra o una cifra, y usa 40 caracteres como máximo, sin espacios ni barras.
pack-problem-will-cost = «{ $value }» no es un coste. Escribe mayúsculas (W luz, R fuego, U agua, G viento, B oscuridad, X a elegir) y al final el número libre: WW1, RX, 2.
pack-problem-will-counter = «{ $value }» no puede nombrar un contador. Escribe cifras, como +100/+100, o una palabra en minúsculas, como brasa.
pack-problem-will-too-large = Una carta admite { $values } valores como máximo, en { $depth } niveles. Simplifícala.
pack-problem-will-only-for = «{ $field }» solo vale para una carta con «type: { $type }». Quítalo, o cambia el tipo.
pack-problem-will-j-ruler = Un J-Soberano no es una carta aparte. Escríbelo bajo «jRuler» en su Soberano.
pack-problem-will-no-j-ruler = Un Juicio necesita una cara que mostrar. Añade «jRuler».
pack-problem-will-two-card-costs = Solo uno de «awakening» y «extraCost» puede pagarse con cartas.
pack-problem-will-modes = Un texto tiene un solo «do: modes» como máximo, y nunca dentro de otro efecto.
pack-problem-will-half-manual = Una carta se arbitra entera o no se arbitra. Con «manual: true», usa solo «do: manual» y «do: produce». Si no, quita «do: manual».
pack-problem-will-no-host = «host» es la carta a la que se une una adición, y esta carta no tiene «addTo».
pack-problem-will-no-awakening = Esta carta nunca puede despertarse. Dale un coste «awakening».
pack-problem-will-no-x = Aquí X siempre vale 0, porque ningún coste de esta carta tiene X.
pack-problem-will-race = «{ $value }» se escribe «{ $race }» en otro sitio, y contaría como otra raza. Escríbelo igual.
