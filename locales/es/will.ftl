## Commands

command-will = will
    .about = Force of Will: un juego de cartas de piedras, Soberanos y respuestas rápidas
command-will-start = empezar
    .about = Retar a alguien a Force of Will
command-will-play = jugar
    .about = Jugar una carta. Su coste se paga solo
command-will-activate = activar
    .about = Usar la habilidad de una carta
command-will-call = llamar
    .about = Poner en reposo a tu Soberano para llamar una piedra mágica
command-will-judgment = juicio
    .about = Llevar a tu Soberano al campo como J-Soberano
command-will-attack = atacar
    .about = Atacar con una unidad
command-will-block = bloquear
    .about = Bloquear el ataque
command-will-pass = pasar
    .about = No responder ni bloquear, ahora o durante un rato
command-will-end = terminar
    .about = Terminar tu turno
command-will-manual = manual
    .about = Aplicar a mano el texto de una carta
command-will-deck = mazo
    .about = Ver, importar, elegir o borrar tus mazos
command-will-card = carta
    .about = Leer cualquier carta

option-will-deck = mazo
    .about = Tu mazo. Por defecto, el habitual o un mazo inicial al azar
option-will-against = contra
    .about = El mazo del ordenador. Por defecto, un mazo inicial al azar
option-will-responses = respuestas
    .about = Cuándo se pregunta a un jugador si responde. Por defecto, rápidas
option-will-first-draw = primer-robo
    .about = Si quien empieza roba en el turno 1. Por defecto, sí
option-will-card = carta
    .about = La carta que juegas
option-will-ability = habilidad
    .about = La carta y su habilidad
option-will-aim = objetivo
    .about = Su objetivo. Por defecto, se te pregunta
option-will-attacker = atacante
    .about = Tu unidad
option-will-target = objetivo
    .about = Una unidad enemiga. Por defecto, tu rival
option-will-blocker = bloqueador
    .about = Tu unidad
option-will-until = hasta
    .about = Seguir pasando hasta entonces
option-will-step = paso
    .about = Qué hacer
option-will-deck-file = archivo
    .about = Una lista de mazo para importar: texto, .dek o .cod
option-will-deck-name = nombre
    .about = El mazo que mostrar, o un nombre para el importado
option-will-card-name = nombre
    .about = El nombre de la carta

will-responses-fast = Rápidas: solo si puedes responder
will-responses-discreet = Discretas: siempre que pudieras responder
will-first-draw-draw = Quien empieza roba en el turno 1
will-first-draw-skip = Quien empieza se salta el primer robo
will-terms-deck = Mazo de quien reta: { $deck }
will-terms-random = Mazos iniciales
will-button-accept-with = Aceptar con un mazo…
will-menu-bring = Tu mazo…
will-against-needs-computer = **{ option-will-against }** elige el mazo del ordenador. Una persona elige el suyo al aceptar.

## The position

will-call =
    .mulligan = { $players }, mira tu mano inicial.
    .main = { $players }, es tu turno.
    .response = { $players }, puedes responder.
    .attack = { $players }, declara tu ataque.
    .block = { $players }, ¿bloqueas?
    .manual = { $players }, aplica el texto de tu carta.
    .choice = { $players }, tienes que elegir.
will-progress = turno { $turn }
will-untold = una elección para una carta que se está jugando

will-result-life = sin vida
will-result-deck = sin cartas que robar
will-result-both = ambos perdieron a la vez
will-result-endless = un bucle sin fin

will-life = { $life } de vida
will-damaged = { $amount } de daño
will-added-to = sobre { $card }
will-awakened = con Despertar
will-that-card = Esa carta
will-chase-heading = **La cadena** (el 1 se resuelve primero)
    .single = **La cadena**
will-zone-field = En el campo
will-zone-ruler = En la zona del Soberano
will-zone-hand = En la mano
will-zone-graveyard = Cementerio
will-zone-removed = Fuera del juego
will-zone-chase = En la cadena
will-zone-aside = Del mazo
will-zone-deck = Mazo principal
will-zone-stones = Mazo de piedras

will-words-stones = Piedras listas: { $cards }
will-words-rested-stones = Piedras en reposo: { $cards }
will-words-will = Voluntad sin gastar: { $will }
will-words-decks = Mazo principal: { $deck }. Mazo de piedras: { $stones }.
will-words-graveyard = Cementerio, la más reciente primero: { $cards }
will-words-removed = Fuera del juego: { $cards }
will-words-no-judgment = sin más Juicio

## The first panel

will-status-main = **Tu turno, con { $will } de voluntad para gastar.** { $advice }
will-advice-call = Llama una piedra, para tener una voluntad más cada turno.
will-advice-call-or-judgment = Tu Soberano puede llamar una piedra, o hacer el Juicio y unirse a la lucha, pero no las dos cosas.
will-advice-call-or-fight = Tu J-Soberano puede llamar una piedra, pero entonces queda en reposo, y no puede atacar ni bloquear.
will-advice-play = Las cartas con borde verde se pueden jugar. Los costes se pagan solos.
will-advice-attack = Puedes atacar. Un atacante queda en reposo, y no puede bloquear hasta tu próximo turno.
will-advice-judgment = Tu Soberano puede hacer el Juicio.
will-advice-activate = Usa una habilidad, o termina tu turno.
will-advice-end = No queda nada por hacer: termina tu turno.
will-status-waiting = **Esperando a** { $player }. Recibirás un aviso cuando te toque.
will-status-attack = **Elige tu ataque.** Si renuncias, puede que no haya más batallas este turno.
will-status-block = **¿Bloqueas?** Un bloqueador queda en reposo, y lucha en lugar del objetivo.
will-threat = Tal como está, recibes **{ $damage }** y te quedas en { $life }.
will-threat-fatal = ⚠️ Tal como está, recibes **{ $damage }** y pierdes.
will-status-answer =
    .chase = **Puedes responder, con { $will } de voluntad.** Si pasas, la cadena se resuelve.
    .battle = **Puedes actuar antes de que siga la batalla, con { $will } de voluntad.**
    .end = **Última ocasión de actuar este turno, con { $will } de voluntad.** Pasa para empezar el tuyo.
    .stop = **{ $phase }: puedes actuar, con { $will } de voluntad.**

will-menu-play = Jugar una carta…
will-menu-attack = Atacar…
will-menu-use = Usar una habilidad…
will-menu-block = Bloquear con…
will-menu-skip = Pasar por adelantado…
will-menu-read = Leer una carta…
will-button-call = Llamar una piedra
will-button-pass = Pasar
will-button-no-block = No bloquear
will-button-no-attack = No atacar
will-button-cards = Leer cartas
will-button-manual = ✋ A mano
will-button-options = Opciones
will-button-play = Jugarla
will-button-graveyard = Cementerio: { $name } ({ $count })
will-attack-all = Las { $count } → { $player }
    .about = Una tras otra, hasta que haya un bloqueo o una respuesta
will-ask-attacked = ¿A qué ataca?
will-forecast-life = Sin bloqueo: { $life } → { $left } de vida
will-forecast-yours = 💀 Solo la tuya sería destruida
will-forecast-theirs = ✅ Solo la suya sería destruida
will-forecast-both = ⚔️ Las dos serían destruidas
will-forecast-neither = 🛡️ Las dos sobrevivirían

will-your-hand = **Tu mano** ({ $count })
will-graveyard-of = { $player } · { $count ->
        [0] el cementerio está vacío
       *[other] cementerio ({ $count }), la más reciente primero
    }
will-removed-of = { $player } · fuera del juego ({ $count })

## Questions

will-how-many =
    .exactly = Marca { $max }.
    .between = Marca de { $min } a { $max }.
    .up-to = Marca hasta { $max }.
will-chosen = Elegido hasta ahora: { $choices }
will-button-done = Hecho
will-button-withdraw = Cancelar
will-button-singly = De una en una
will-button-yes = Sí
will-button-no = No
will-awaken =
    .yes = Despertarla: +{ $cost }
    .no = Sin Despertar
will-ask-mulligan = **¿Te quedas esta mano?** Puedes, una vez, poner cartas en el fondo de tu mazo y robar otras tantas. Ganas una piedra por turno, así que las cartas baratas son un buen comienzo.
    .menu = Cambiar estas cartas…
    .done = Quedarme esta mano
will-ask-hand-limit = **Tienes más de siete cartas.** Elige qué descartar.
    .menu = Descartar…
    .done = Hecho
will-ask-triggers = **Varias de tus habilidades se disparan a la vez.** Elige cuál va ahora a la cadena. La última en entrar se resuelve primero.
    .menu = La siguiente en la cadena…
    .done = Dejar este orden
will-ask-awaken = **¿Pagas más por su Despertar?**
    .menu = Despertar…
    .done = Hecho
will-ask-x = **Elige X.**
    .menu = X…
    .done = Hecho
will-ask-modes = **Elige qué hace.**
    .menu = Qué hace…
    .done = Nada
will-ask-targets = **Elige su objetivo.**
    .menu = Objetivo…
    .done = Sin objetivo
will-ask-cost = **Elige las cartas con las que pagas.**
    .menu = Pagar con…
    .done = Ninguna
will-ask-cards = **Elige cartas.**
    .menu = Elegir…
    .done = Ninguna
will-ask-search = **Busca en tu mazo.**
    .menu = Tomar…
    .done = No tomar nada
will-ask-take = **Elige entre estas cartas.**
    .menu = Elegir…
    .done = Ninguna
will-ask-host = **Elige la carta a la que se añade.**
    .menu = Añadirla a…
    .done = Ninguna
will-ask-order = **Ordena estas cartas.** La primera que elijas queda más arriba.
    .menu = Siguiente carta…
    .done = Dejar este orden
will-ask-may = **¿Quieres hacerlo?**
    .menu = Respuesta…
    .done = Hecho
will-ask-will = **¿Qué voluntad?**
    .menu = Voluntad…
    .done = Hecho

## Stops, passing in advance, and paying

will-options-fast = **Cuándo se te pregunta.** Cuando tu rival juega algo, tras un ataque o un bloqueo, y al final de su turno, pero solo si tienes una respuesta que puedas pagar.
will-options-discreet = **Cuándo se te pregunta.** Cuando tu rival juega algo, tras un ataque o un bloqueo, y al final de su turno, siempre que pudieras tener una respuesta.
will-options-stops = Añade paradas para que se te pregunte también en otros momentos. Cada una puede hacer esperar a tu rival.
will-menu-stops = Pararme también…
will-stop =
    .my-draw = Tras mi robo
    .my-recovery = Antes de mi recuperación
    .my-end = Al final de mi turno
    .their-draw = Tras su robo
    .their-recovery = Antes de su recuperación
    .their-main = Al acabar su fase principal
    .their-battle = Antes de que declare un ataque
    .damage = Tras el daño de batalla
    .my-play = Tras cada jugada mía
    .resolution = Tras cada elemento de la cadena
    .none = Sin paradas
will-skip-chase = Hasta que se vacíe la cadena
    .about = Dejar que todo se resuelva
    .set = Pasas hasta que se vacíe la cadena.
will-skip-battle = Hasta que acabe esta batalla
    .about = Aún se te pregunta si bloqueas
    .set = Pasas hasta que acabe esta batalla.
will-skip-end = Hasta su fase final
    .about = Aún se te pregunta si bloqueas
    .set = Pasas hasta la fase final.
will-skip-my-turn = Hasta mi turno
    .about = Aún se te pregunta si bloqueas
    .set = Pasas hasta tu turno.
will-skip-no-blocks = Hasta mi turno, sin bloquear
    .about = Tu rival juega su turno de una vez
    .set = Pasas hasta tu turno, y no bloqueas.
will-skip-none = Dejar de pasar
    .about = Que se me pregunte como siempre
    .set = Se te preguntará como siempre.
will-button-pay = Elegir las piedras que pagan
will-button-produce = Producir voluntad
will-button-battle = Abrir antes una batalla
will-pay-for = **¿Qué quieres pagar?** Después eliges las piedras.
    .menu = Pagar…
will-pay-with = **{ $what }** · Elige todas las piedras que se pueden usar para pagar.
    .menu = Pagar con…
will-produce = **Producir voluntad ahora.** Rara vez hace falta, porque los costes se pagan solos. La que no gastes se pierde al final del turno.
    .menu = Producir voluntad con…

## What happened

will-told-started = Empieza { $player }.
will-told-mulligan = { $player } { $count ->
        [0] se queda su mano.
        [one] cambia una carta.
       *[other] cambia { $count } cartas.
    }
will-told-turn = **Turno { $turn }**: { $player }.
will-told-drew = { $player } roba { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
will-told-saw =
    .drew = Robas **{ $cards }**.
    .looked = Ves **{ $cards }**.
    .moved = (Solo tú lo sabes: { $cards }.)
will-told-called = { $player } llama una piedra: { $stone }.
will-told-play =
    .card = { $player } juega { $card }
    .ability = { $player } usa { $card }
    .judgment = { $player } hace el Juicio con { $card }
    .triggered = { $card } se dispara
will-told-in-answer = ↪️ { $deed } La cadena tiene { $depth } elementos.
will-told-resolved = { $item } se resuelve.
will-told-cancelled = { $item } se anula.
will-told-no-target = { $item } no tiene objetivo.
will-told-entered = { $card } entra al campo.
will-told-attached = { $card } se añade a { $host }.
will-some-cards = { $count ->
        [one] Una carta
       *[other] { $count } cartas
    }
will-from =
    .field = del campo
    .ruler = de la zona del Soberano
    .hand = de la mano
    .graveyard = del cementerio
    .removed = de fuera del juego
    .chase = de la cadena
    .aside = de las cartas vistas
    .deck = del mazo
    .stones = del mazo de piedras
will-to =
    .hand = a la mano
    .field = al campo
    .graveyard = al cementerio
    .removed = a quedar fuera del juego
    .top = a lo alto del mazo
    .bottom = al fondo del mazo
    .shuffle = al mazo
will-told-moved =
    .destroyed = Se { $count ->
        [one] destruye
       *[other] destruyen
    } { $cards }.
    .banished = Se { $count ->
        [one] destierra
       *[other] destierran
    } { $cards }.
    .discarded = { $player } descarta { $cards }.
    .no-host = Sin portador, { $cards } { $count ->
        [one] va
       *[other] van
    } al cementerio.
    .effect = { $cards } { $count ->
        [one] pasa
       *[other] pasan
    } { $from } { $to }.
will-told-judgment = 👑 { $card } entra al campo.
will-told-reverted = El J-Soberano deja el campo, y vuelve a ser { $card }.
will-told-control = { $player } toma el control de **{ $card }**.
will-told-attacked = ⚔️ { $attacker } ataca a { $target }.
will-told-blocked = 🛡️ { $blocker } bloquea a { $attacker }.
will-told-passed =
    .priority = { $player } pasa.
    .attack = { $player } no ataca.
    .block = { $player } no bloquea.
    .turn = { $player } termina su turno.
will-told-battle = { $player } abre una batalla.
will-told-damage =
    .player = { $target } recibe { $amount } de daño (**{ $left }** de vida).
    .unit = { $target } recibe { $amount } de daño (queda { $left } de DEF).
    .fatal = { $target } recibe { $amount } de daño.
will-told-prevented = { $target } evita { $amount } de daño.
will-told-shielded = { $target } evitará los próximos { $amount } de daño.
will-told-life =
    .gained = { $player } gana { $amount } de vida (**{ $life }**).
    .lost = { $player } pierde { $amount } de vida (**{ $life }**).
will-told-modified = { $cards } { $count ->
        [one] obtiene
       *[other] obtienen
    } { $change }{ $until }.
will-told-rested = { $cards } { $count ->
        [one] queda
       *[other] quedan
    } en reposo.
will-told-recovered = { $cards } { $count ->
        [one] se recupera
       *[other] se recuperan
    }.
will-told-frozen = No habrá próxima recuperación para { $cards }.
will-told-healed = Se quita daño a { $cards }.
will-told-tokens = { $count ->
        [one] Entra una ficha
       *[other] Entran fichas
    } al campo: { $cards }.
will-told-counters = { $card }: { $change } «{ $counter }» (ahora { $count }).
will-told-produced = { $player } produce { $will }.
will-told-paid = { $player } paga { $will }.
will-told-energized = { $player } gasta la ficha de Energía.
will-told-revealed = { $player } revela **{ $cards }**.
will-told-revealed-nothing = { $player } no tiene nada que revelar.
will-told-looked = { $player } mira { $count ->
        [one] la carta superior
       *[other] las { $count } cartas superiores
    } { $whose ->
        [own] de su mazo
       *[other] ({ $deck }, { $owner })
    }.
will-told-searched = { $player } busca en su { $deck ->
        [stones] mazo de piedras
       *[deck] mazo
    }.
will-told-shuffled = { $player } baraja su { $deck ->
        [stones] mazo de piedras
       *[deck] mazo
    }.
will-told-answered =
    .yes = { $player } acepta.
    .no = { $player } renuncia.
will-told-manual = { $player }, a mano:
will-told-manual-done = { $player } ha aplicado el texto.
will-told-stops = { $count ->
        [0] No tienes paradas.
       *[other] Tus paradas: { $stops }.
    }

## Refusals

will-typed-unknown = Nada coincide con «{ $typed }». Puedes elegir: { $choices }.
will-typed-nothing = Nada coincide con «{ $typed }», y ahora mismo no hay nada así que elegir.
will-typed-ambiguous = «{ $typed }» puede ser varias cosas: { $choices }. Elige una de las sugerencias.
will-refused-not-a-player = Solo los dos jugadores pueden hacer eso.
will-refused-match-over = La partida ha terminado.
will-refused-not-awaited = La partida espera a **{ $awaited }**. Recibirás un aviso cuando puedas actuar.
will-refused-decide-first = { $kind ->
        [block] Primero bloquea, o renuncia a ello.
        [attack] Primero declara tu ataque, o renuncia a él.
        [mulligan] Primero quédate tu mano inicial, o cambia cartas.
        [manual] Primero termina de aplicar tu carta, y pulsa **{ will-button-done }**.
       *[other] Primero haz la elección que te espera.
    } **{ button-play }** te lleva allí.
will-refused-nothing-to-decide = Ahora mismo no hay nada que elegir.
will-refused-no-such-option = Esa no es una de las opciones, o ya la has elegido.
will-refused-wrong-count = Elige al menos { $min }, y como mucho { $max }.
will-refused-nothing-to-withdraw = No estás jugando nada ahora mismo.
will-refused-not-main-timing = Eso solo se puede hacer en tu fase principal, sin batalla y con la cadena vacía. Ahora puedes jugar cartas con Lanzamiento rápido, usar habilidades o pasar.
will-refused-end-instead = No hay nada que dejar pasar: es tu fase principal. **/{ command-will } { command-will-end }** termina tu turno.
will-refused-no-such-card = Esa carta ya no está ahí.
will-refused-not-yours = La carta **{ $card }** no es tuya.
will-refused-not-playable = **{ $card }** no se puede jugar desde ahí. Las cartas se juegan desde tu mano, o con Vestigio desde tu cementerio.
will-refused-no-such-ability = **{ $card }** no tiene una habilidad así que puedas usar.
will-refused-condition-unmet = No se cumple la condición de **{ $card }**. **/{ command-will } { command-will-card }** muestra su texto.
will-refused-used-up = Esa habilidad de **{ $card }** ya se ha usado todas las veces posibles.
will-refused-no-targets = **{ $card }** no tiene ningún objetivo posible.
will-refused-cannot-pay-will = Eso cuesta { $cost }, y no puedes pagarlo con { $available } de voluntad de estas clases. Las piedras se recuperan al empezar tu turno.
will-refused-cannot-pay = No puedes pagar su coste: { $part ->
        [life] tienes muy poca vida.
        [cards] te faltan las cartas que pide.
        [counters] hay muy pocos contadores.
       *[self] la carta no está donde debe.
    }
will-refused-rested = **{ $card }** está en reposo. Se recupera al empezar tu próximo turno.
will-refused-just-arrived = **{ $card }** acaba de llegar, y debe esperar a tu próximo turno. Mientras tanto puede bloquear.
will-refused-chase-full = La cadena está llena, con { $most } elementos. Pasa, para que se resuelvan algunos.
will-refused-already-called = Ya has llamado una piedra este turno.
will-refused-already-judged = Has hecho el Juicio este turno, así que no puedes llamar una piedra ni repetirlo.
will-refused-no-stones = Tu mazo de piedras está vacío.
will-refused-no-judgment = Tu Soberano no tiene Juicio, o ya es J-Soberano.
will-refused-judgment-lost = Tu J-Soberano fue destruido, así que tu Soberano no puede repetir el Juicio. Aún puede llamar piedras.
will-refused-no-more-battles = Has renunciado a un ataque, así que no hay más batallas este turno.
will-refused-not-a-unit = **{ $card }** no puede luchar. Solo lo hacen los resonadores y los J-Soberanos.
will-refused-cannot-attack = Un efecto impide que **{ $card }** ataque.
will-refused-bad-target = Eso no se puede atacar. Apunta a tu rival, o a una de sus unidades en reposo.
will-refused-target-recovered = **{ $card }** no está en reposo, así que solo puede atacarle una unidad con Precisión. Apunta a tu rival, o a una unidad en reposo.
will-refused-no-attack-to-block = Ahora no hay ataque que bloquear. Si se ha declarado uno, pasa primero, y se te preguntará.
will-refused-cannot-block = Un efecto impide que **{ $card }** bloquee.
will-refused-target-cannot-block = **{ $card }** es el objetivo, y lucha de todos modos. Bloquea con otra unidad, o no bloquees.
will-refused-needs-flying = El atacante tiene Vuelo, así que solo puede bloquearlo una unidad con Vuelo.
will-refused-unblockable = A este atacante no se le puede bloquear.
will-refused-nothing-manual = El bot arbitra todas las cartas que ves, así que no hay nada que hacer a mano.
will-refused-manual-must-wait = **{ $awaited }** está en medio de una elección. Los pasos a mano podrán darse cuando acabe.
will-refused-no-effect = Eso no cambiaría nada, o las reglas no lo permiten.
will-refused-not-in-deck = Esa carta ya no está en tu mazo.
