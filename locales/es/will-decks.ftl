# Force of Will: /will deck and /will card.

will-starter =
    .light = Defensores firmes, curación y ángeles
    .fire = Atacantes veloces y daño directo
    .water = Roba cartas y devuelve enemigos a la mano
    .wind = Gana piedras deprisa, para bestias enormes
    .darkness = Destruye, drena y levanta a sus muertos
will-decks-heading = ### Tus mazos
will-decks-hint = Juegas con tu mazo habitual, salvo que indiques otro al empezar o aceptar una partida.
will-decks-hint-random = Mientras no elijas un mazo habitual, recibes un mazo inicial al azar, o el que indiques al empezar o aceptar una partida.
will-deck-own = Tu propio mazo
will-deck-usual = ⭐ Tu mazo habitual
will-menu-deck = Ver un mazo…
will-button-import = Importar un mazo
will-button-choose = Hacerlo mi mazo habitual
will-button-delete = Borrar
will-button-delete-sure = Sí, borrarlo
will-button-all-decks = Todos los mazos
will-deck-ruler = **Soberano** · { $ruler }
will-deck-main = **Mazo principal** ({ $count })
will-deck-stones = **Mazo de piedras** ({ $count })
will-deck-manual-count = { $count ->
        [0] El bot arbitra todas sus cartas.
        [one] ✋ Una carta se juega a mano: el bot lleva su coste y sus batallas, y tú aplicas su texto.
       *[other] ✋ { $count } cartas se juegan a mano: el bot lleva sus costes y batallas, y tú aplicas su texto.
    }
will-deck-chosen = **{ $deck }** es ahora tu mazo habitual.
will-deck-delete = ¿Borrar **{ $deck }**? Las partidas empezadas conservan sus cartas.
will-deck-deleted = El mazo **{ $deck }** se ha borrado.
will-deck-gone = Ese mazo se ha borrado.
will-deck-gone-since = El mazo que eligió **{ $player }** se ha borrado desde entonces. Lanza un nuevo reto.
will-deck-unknown = «{ $typed }» no designa un solo mazo. Tienes { $decks }.
will-deck-lacks-cards = **{ $deck }** necesita cartas que este canal no tiene. Juega en la campaña que las tiene, o pide a un DJ que añada su archivo con **/{ command-pack } { command-pack-add }**.
will-deck-not-for-computer = El ordenador solo juega mazos que el bot arbitra por completo, y **{ $deck }** tiene { $count ->
        [one] una carta que se juega
       *[other] { $count } cartas que se juegan
    } a mano. Dale otro mazo.

will-import-form =
    .text = Pega una lista de mazo
    .example = Una carta por línea, como «4 Trasgo del barril», con el Soberano y las piedras
    .file = O envía su archivo
    .name = Nombre del mazo
will-import-pasted = Tu lista
will-import-remark = { $where }: { $message }
will-import-mistakes = **El mazo no se ha guardado.** Corrige esto y vuelve a importarlo:
will-import-saved = El mazo **{ $deck }** se ha guardado, y es ahora tu mazo habitual.
will-import-replaced = El mazo **{ $deck }** se ha sustituido por esta lista, y es ahora tu mazo habitual.
will-import-full = Tienes { $most } mazos, que es el máximo. Borra uno, o importa con su nombre para sustituirlo.
will-import-both = Pega una lista o envía un archivo, pero no las dos cosas.
will-import-nothing = Pega una lista de mazo, o envía su archivo.

will-card-which = ¿Qué carta?
will-card-unknown = Aquí ninguna carta se llama «{ $typed }». Un DJ puede añadir cartas con **/{ command-pack } { command-pack-add }**.
will-card-is-manual = ✋ Se juega a mano: el bot lleva su coste, sus cifras, sus palabras clave y sus batallas, y su jugador aplica el resto con **/{ command-will } { command-will-manual }**.
