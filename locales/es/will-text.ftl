# What cards say, put together from their data by renderers/will/wording.

will-type-resonator = Resonador
will-type-chant = Canto
will-type-addition = Adición
will-type-regalia = Regalía
will-type-stone = Piedra mágica
will-type-ruler = Soberano
will-type-j-ruler = J-Soberano

will-attribute-light = luz
    .adjective = de luz
will-attribute-fire = fuego
    .adjective = de fuego
will-attribute-water = agua
    .adjective = de agua
will-attribute-wind = viento
    .adjective = de viento
will-attribute-darkness = oscuridad
    .adjective = de oscuridad
will-attribute-moon = luna
will-attribute-time = tiempo
will-attribute-void = sin atributo

will-race-angel = Ángel
will-race-beast = Bestia
will-race-bird = Ave
will-race-dragon = Dragón
will-race-elf = Elfo
will-race-goblin = Trasgo
will-race-human = Humano
will-race-merfolk = Tritón
will-race-spirit = Espíritu
will-race-undead = No muerto
will-race-vampire = Vampiro

will-keyword-flying = Vuelo
    .rule = Solo una unidad con Vuelo puede bloquearla.
will-keyword-swiftness = Celeridad
    .rule = Puede atacar, y ponerse en reposo para sus habilidades, en el turno en que llega.
will-keyword-first-strike = Primer golpe
    .rule = Cuando ataca, golpea primero. Lo que destruye no devuelve el golpe.
will-keyword-precision = Precisión
    .rule = Puede atacar a unidades que no están en reposo.
will-keyword-pierce = Perforar
    .rule = Si la bloquean, el daño que supera la DEF del bloqueador pasa a su objetivo.
will-keyword-explode = Explosión
    .rule = Cuando hace daño de batalla a un resonador, ambos son destruidos.
will-keyword-drain = Drenaje
    .rule = Ganas tanta vida como daño haga.
will-keyword-barrier = Barrera
    .rule = Las cartas y habilidades rivales no pueden hacerla objetivo.
will-keyword-imperishable = Imperecedero
    .rule = Si este J-Soberano es destruido, su Soberano puede repetir el Juicio.
will-keyword-quickcast = Lanzamiento rápido
    .rule = Puedes jugarla siempre que se te pregunte, incluso en respuesta a otra carta.
will-keyword-remnant = Vestigio
    .rule = Puedes jugarla desde tu cementerio. Después se retira del juego.
will-keyword-eternal = Eterno
    .rule = No puede ser destruida.
will-keyword-bane = Ponzoña
    .rule = Una unidad a la que haga daño es destruida.
will-keyword-cannot-attack = No puede atacar
will-keyword-cannot-block = No puede bloquear
will-keyword-cannot-be-blocked = No se puede bloquear
will-keyword-cannot-be-attacked = No se puede atacar
will-keyword-cannot-be-targeted = No puede ser objetivo
will-keyword-cannot-be-cancelled = No se puede anular
will-keyword-does-not-recover = No se recupera
will-keyword-enters-rested = Entra en reposo

## Phrases. None begins with "el", which would join with an "a" or a "de" before it.

will-noun-resonator = { $number ->
        [many] resonadores
       *[one] resonador
    }
    .gender = m
will-noun-chant = { $number ->
        [many] cantos
       *[one] canto
    }
    .gender = m
will-noun-addition = { $number ->
        [many] adiciones
       *[one] adición
    }
    .gender = f
will-noun-regalia = { $number ->
        [many] regalías
       *[one] regalía
    }
    .gender = f
will-noun-stone = { $number ->
        [many] piedras mágicas
       *[one] piedra mágica
    }
    .gender = f
will-noun-ruler = { $number ->
        [many] Soberanos
       *[one] Soberano
    }
    .gender = m
will-noun-unit = { $number ->
        [many] unidades
       *[one] unidad
    }
    .gender = f
will-noun-card = { $number ->
        [many] cartas
       *[one] carta
    }
    .gender = f
will-noun-spell = { $number ->
        [many] hechizos
       *[one] hechizo
    }
    .gender = m
will-noun-ability = { $number ->
        [many] habilidades
       *[one] habilidad
    }
    .gender = f
will-noun-j-ruler = { $number ->
        [many] J-Soberanos
       *[one] J-Soberano
    }
    .gender = m

will-text-described = { $noun } { $adjective }
will-text-of-race = { $race }
will-text-one =
    .one = { $gender ->
        [f] una
       *[m] un
    } { $noun }
    .any = { $gender ->
        [f] una
       *[m] un
    } { $noun }
    .each = cada { $noun }
    .target = { $gender ->
        [f] una
       *[m] un
    } { $noun } objetivo
will-text-many =
    .bare = { $noun }
    .some = { $count } { $noun }
    .target = { $count } { $noun } objetivo
will-text-up-to = hasta { $count }
will-text-or-none = o nada
will-text-either = { $one } o { $other }
will-text-quoted = «{ $text }»
will-text-but-this = que no sea esta carta
will-text-at-least = { $least } o más
will-text-at-most = { $most } o menos
will-text-state =
    .rested = en reposo
    .recovered = sin reposo
    .attacking = en ataque
    .blocking = en bloqueo
    .battling = en ataque o en bloqueo
    .damaged = con daño
    .new = de reciente llegada
will-text-controlled =
    .you = bajo tu control
    .opponent = bajo control rival
will-text-in =
    .hand = { $whose ->
        [you] de tu mano
        [opponent] de la mano rival
       *[any] en la mano
    }
    .graveyard = { $whose ->
        [you] de tu cementerio
        [opponent] del cementerio rival
       *[any] de un cementerio
    }
    .removed = { $whose ->
        [you] entre tus cartas retiradas
        [opponent] entre las cartas retiradas de tu rival
       *[any] entre las cartas retiradas
    }
will-text-figure =
    .cost = coste
    .atk = ATK
    .def = DEF
will-text-activated = activada
will-text-triggered = disparada
will-text-named = de nombre { $name }
will-text-name-has = con «{ $name }» en su nombre
will-text-with = con { $what }
will-text-without = sin { $what }
will-text-with-counter = con contadores { $counter }
will-text-not = salvo { $what }
will-text-is-token = ficha
will-text-is-special = especial

will-text-card =
    .self = esta carta
    .host = su portador
    .it = esa misma carta
    .that-card = esa carta
    .other-card = la otra carta
    .ruler = tu Soberano o J-Soberano
will-text-player =
    .you = { $form ->
        [subject] tú
       *[other] ti
    }
    .opponent = tu rival
    .each-player = cada jugador
    .that-player = ese jugador
    .its-controller = su controlador
    .target-player = un jugador objetivo
    .target-opponent = un rival objetivo
will-text-deck = { $who ->
        [you] { $form ->
            [of] de tu mazo
           *[other] tu mazo
        }
       *[other] { $form ->
            [of] del
           *[other] el
        } mazo de { $player }
    }
will-text-stones = { $who ->
        [you] { $form ->
            [of] de tu
           *[other] tu
        } mazo de piedras
       *[other] { $form ->
            [of] del
           *[other] el
        } mazo de piedras de { $player }
    }
will-text-top = { $count ->
        [1] la carta superior { $deck }
       *[other] las { $count } cartas superiores { $deck }
    }
will-text-at-random = { $cards } al azar
will-text-you-choose = { $cards } que tú elijas de su mano revelada
will-text-chosen-by = { $cards } que elija { $player }
will-text-chosen-among-own = { $cards } que { $player } elija entre sus cartas
will-text-counters = { $count ->
        [1] un contador { $counter }
       *[other] { $count } contadores { $counter }
    }

## Amounts and conditions

will-text-where = ({ $letter } es { $meaning }.)
will-text-per =
    .x = X
    .played = el número de cartas que { $who ->
        [you] has jugado
       *[other] ha jugado tu rival
    } este turno
    .that-much = esa cantidad
    .it = el número de esas cartas
    .card = el número de { $cards }
    .atk = el ATK de { $card }
    .def = la DEF de { $card }
    .cost = el coste total de { $card }
    .counter = el número de contadores { $counter } de { $card }
    .life = { $who ->
        [you] tu vida
       *[other] la vida de tu rival
    }
will-text-there-is = hay al menos { $card }
will-text-comes-to = { $amount } es { $range }
will-text-fits = { $card } cuenta como { $kind }
will-text-turn-of =
    .you = es tu turno
    .opponent = es el turno de tu rival
will-text-is-not-so = no es cierto que { $condition }
will-text-awakened = esta carta se despertó
will-text-done = lo has hecho

## Costs and changes

will-text-pay =
    .life = paga { $life } de vida
    .banish = destierra { $cards }
    .discard = descarta { $cards }
    .remove = retira del juego { $cards }
    .return = devuelve a la mano { $cards }
    .rest = pon en reposo { $cards }
    .counters = quita { $counters } de { $card }
will-text-the-race = la raza { $race }
will-text-the-attribute = el atributo { $attribute }
will-text-loses = «Pierde { $keyword }»
will-text-loses-all = «Pierde todas sus habilidades»
will-text-barrier-from = Barrera contra { $cards }
will-text-harm =
    .any = daño
    .battle = daño de batalla
    .other = daño fuera de batalla
will-text-harm-from = { $kind } de { $cards }
will-text-prevent =
    .taken = No recibe { $harm }
    .dealt = No hace { $harm }
    .both = No hace ni recibe { $harm }
will-text-until =
    .battle = durante esta batalla
    .turn = hasta el final del turno
    .your-next-turn = hasta tu próximo turno

## Effects

will-text-do =
    .damage = { $by ->
        [self] Haz { $amount } de daño a { $to }.
       *[other] { $source } hace { $amount } de daño a { $to }.
    }
    .fight = { $card } y { $other } se hacen mutuamente un daño igual a su ATK.
    .shield = Evita los próximos { $amount } de daño a { $to } este turno.
    .modify = Da { $change } a { $to }{ $until }.
    .aim = Elige { $card }.
    .destroy = Destruye { $card }.
    .banish = Destierra { $card }.
    .rest = Pon en reposo { $card }.
    .recover = Recupera { $card }.
    .freeze = Congela { $card }: se salta su próxima recuperación.
    .heal = Cura { $card } de todo su daño.
    .cancel = Anula { $card }.
    .reveal = Revela { $card }.
    .move = { $to ->
        [hand] Devuelve { $card } a la mano de su dueño.
        [removed] Retira del juego { $card }.
       *[other] Pon { $card } { $place }.
    }
    .control = Toma el control de { $card }{ $until }.
    .add-counters = Pon { $counters } sobre { $card }.
    .remove-counters = Quita { $counters } de { $card }.
    .token = { $who ->
        [you] Crea
       *[other] { $player } crea
    } { $count ->
        [1] una ficha
       *[other] { $count } fichas
    }: { $token }.
    .draw = { $who ->
        [you] Roba
       *[other] { $player } roba
    } { $count ->
        [1] una carta
       *[other] { $count } cartas
    }.
    .discard = { $who ->
        [you] Descarta
       *[other] { $player } descarta
    } { $cards }.
    .gain-life = { $who ->
        [you] Gana
       *[other] { $player } gana
    } { $amount } de vida.
    .lose-life = { $who ->
        [you] Pierde
       *[other] { $player } pierde
    } { $amount } de vida.
    .produce = Produce { $will }.
    .search = Busca { $cards } { $deck }, pon lo que encuentres { $place }, y luego baraja.
    .look = { $reveal ->
        [yes] Revela
       *[no] Mira
    } { $cards }. { $rest }
    .shuffle = Baraja { $deck }.
    .reveal-hand = { $who ->
        [you] Revela tu mano.
       *[other] { $player } revela su mano.
    }
    .manual = Aplica el texto a mano.
will-text-place =
    .hand = en la mano de su dueño
    .own-hand = en tu mano
    .field = en el campo
    .graveyard = en el cementerio
    .removed = fuera del juego
    .top = encima del mazo
    .bottom = en el fondo del mazo
    .bottom-random = en el fondo del mazo, en orden aleatorio
    .shuffle = en el mazo, que se baraja
    .rested = en reposo
    .owners = bajo el control de su dueño
    .revealed = { $place }, a la vista de todos
will-text-take = De ahí, pon { $cards } { $place }, y el resto { $others }.
will-text-put-back = Luego pon lo que has visto { $others }, en cualquier orden.
will-text-then = { $first }, y luego { $next }
will-text-if = Si { $condition }, { $effects }
will-text-otherwise = Si no, { $effects }
will-text-may = { $who ->
        [you] Si quieres, { $effects }
       *[other] Si { $player } quiere, { $effects }
    }
will-text-may-pay = { $who ->
        [you] Puedes
       *[other] { $player } puede
    } pagar esto: { $cost }.
will-text-if-paid = Si se paga, { $effects }
will-text-modes = Elige { $count ->
        [1] uno
       *[other] { $count }
    }:
will-text-modes-up-to = Elige hasta { $count }:
will-text-later = Al final del turno, { $effects }

## Abilities

will-text-energize = Energía { $will }
will-text-judgment = Juicio { $cost }
will-text-awakening = Despertar: { $cost }
will-text-add-to = Añade esta carta a { $card }.
will-text-enters-with = Esta carta llega con { $counters }.
will-text-extra-cost = Coste extra: { $cost }.
will-text-only-if = Solo si { $condition }.
will-text-activate = { $cost }: { $effects }
will-text-main-timing = Solo en tu fase principal, y no como respuesta.
will-text-from =
    .hand = Se usa desde tu mano.
    .graveyard = Se usa desde tu cementerio.
will-text-once =
    .turn = Una vez por turno.
    .game = Una vez por partida.
will-text-has = { $card } { $who ->
        [you] tienes
       *[other] tiene
    } { $change }.
will-text-as-long-as = Mientras { $condition }, { $statement }
will-text-its-judgment = su Juicio
will-text-cheaper = { $card } cuesta { $amount } menos.
will-text-dearer = { $card } cuesta { $amount } más.
will-text-trigger = { $occasion }, { $effects }
will-text-when-if = { $occasion }, si { $condition }
will-text-hit-to = { $occasion } a { $victim }
will-text-hit =
    .player = un jugador
    .opponent = tu rival
will-text-actor =
    .you = tú
    .opponent = tu rival
    .any = un jugador
will-text-whose-turn =
    .you = de tu turno
    .opponent = del turno rival
    .any = de cada turno
will-text-when =
    .enters = Cuando { $card } entre al campo
    .leaves = Cuando { $card } deje el campo
    .dies = Cuando { $card } vaya del campo al cementerio
    .destroyed = Cuando se destruya { $card }
    .attacks = Cuando { $card } ataque
    .blocks = Cuando { $card } bloquee
    .is-blocked = Cuando se bloquee { $card }
    .deals-damage = Cuando { $card } haga { $harm }
    .takes-damage = Cuando { $card } reciba { $harm }
    .rests = Cuando { $card } se ponga en reposo
    .recovers = Cuando { $card } se recupere
    .played = Cuando se juegue { $card }
    .game-begins = Al comienzo de la partida
    .turn-begins = Al comienzo { $turn }
    .main-begins = Al comienzo de la fase principal { $turn }
    .battle-begins = Al comienzo de una batalla { $turn }
    .battle-ends = Al final de una batalla { $turn }
    .turn-ends = Al final { $turn }
    .draws = Cuando { $who ->
        [you] robes
       *[other] { $player } robe
    } una carta
    .discards = Cuando { $who ->
        [you] descartes
       *[other] { $player } descarte
    } una carta
    .gains-life = Cuando { $who ->
        [you] ganes
       *[other] { $player } gane
    } vida
    .is-damaged = Cuando { $who ->
        [you] recibas
       *[other] { $player } reciba
    } { $harm }
    .calls = Cuando { $who ->
        [you] llames
       *[other] { $player } llame
    } una piedra
    .does-judgment = Cuando { $who ->
        [you] hagas
       *[other] { $player } haga
    } el Juicio
