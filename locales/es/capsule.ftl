capsule-title = Monstruos de Cápsula

## Commands

command-capsule = cápsula
    .about = Monstruos de Cápsula: cuatro monstruos por bando, en una cuadrícula
command-capsule-start = empezar
    .about = Retar a alguien a Monstruos de Cápsula
command-capsule-summon = invocar
    .about = Sacar un monstruo de su cápsula
command-capsule-move = mover
    .about = Mover un monstruo o tu Símbolo
command-capsule-attack = atacar
    .about = Atacar con un monstruo
command-capsule-ability = habilidad
    .about = Usar la habilidad de un monstruo
command-capsule-end = terminar
    .about = Terminar tu turno

option-capsule-map = mapa
    .about = Dónde luchar. Por defecto, un mapa al azar
option-capsule-attacks = ataques
    .about = Cuántas veces puede atacar un monstruo por turno. Por defecto, una
option-capsule-turns = turnos
    .about = El límite de turnos, contando los de ambos. Por defecto, 40
option-capsule-piece = pieza
    .about = Tu pieza: su casilla, como c2, o su nombre
option-capsule-to = destino
    .about = La casilla a la que ir, como c4
option-capsule-target = objetivo
    .about = El objetivo: su casilla, como c4, o su nombre

capsule-random-map = Mapa al azar
capsule-no-such-map = Aquí no hay ningún mapa «{ $typed }». Prueba uno de estos: { $maps }.
capsule-map-gone = Este mapa ya no está en los paquetes de la campaña. Empieza otra partida con **/{ command-capsule } { command-capsule-start }**.
capsule-attacks-once = Un ataque por monstruo y turno
capsule-attacks-paid = Tantos ataques como permitan los PA
capsule-turn-limit = { $turns } turnos como máximo

## The position

capsule-call-set-up = { $players }, toca elegir equipo en secreto con el botón **{ button-play }**.
capsule-call-turn = { $players }, te toca.
capsule-progress = turno { $turn } de { $limit }
capsule-progress-set-up = preparación

capsule-result-symbol = el Símbolo fue destruido
capsule-result-monsters = los cuatro monstruos fueron destruidos
capsule-result-both-lost = ambos bandos cayeron a la vez
capsule-result-more-monsters = más monstruos al llegar al límite de turnos
capsule-result-more-damage = más daño causado al llegar al límite de turnos
capsule-result-tied = igualdad total al llegar al límite de turnos

## Monsters

capsule-level = nivel { $level }
capsule-pattern-straight =
    { $reach ->
        [1] 1 casilla por fila o columna
       *[other] hasta { $reach } casillas por fila o columna
    }
capsule-pattern-diagonal =
    { $reach ->
        [1] 1 casilla en diagonal
       *[other] hasta { $reach } casillas en diagonal
    }
capsule-pattern-any =
    { $reach ->
        [1] 1 casilla en cualquier dirección
       *[other] hasta { $reach } casillas en cualquier dirección
    }
capsule-range-self = solo sobre sí
capsule-patterns-short = mueve { $move } · ataca { $attack }
capsule-pattern-key = «+» es por fila o columna, «x» en diagonal y «::» ambas, hasta ese número de casillas.
capsule-card-move = Movimiento: { $pattern } ({ $cost } PA)
capsule-card-attack = Ataque: { $pattern } ({ $cost } PA)
capsule-card-ability = { $name }: { $does }. Alcance: { $range } ({ $cost } PA)

capsule-effect-heal = Curación
    .does = devuelve { $amount } PV
    .rule = El monstruo o un aliado recupera PV, sin pasar de los iniciales.
capsule-effect-shield = Escudo
    .does = +{ $amount } DEF hasta tu próximo turno
    .rule = El monstruo o un aliado tiene más DEF hasta tu próximo turno.
capsule-effect-boost = Refuerzo
    .does = +{ $amount } ATQ este turno
    .rule = El monstruo o un aliado tiene más ATQ durante este turno.
capsule-effect-push = Empujón
    .does =
        empuja a un enemigo { $amount ->
            [one] { $amount } casilla
           *[other] hasta { $amount } casillas
        }
    .rule = Un enemigo se aleja del monstruo en línea recta, hasta que algo lo detiene.
capsule-effect-pull = Tirón
    .does =
        atrae a un enemigo { $amount ->
            [one] { $amount } casilla
           *[other] hasta { $amount } casillas
        }
    .rule = Un enemigo se acerca al monstruo en línea recta, hasta que algo lo detiene.
capsule-effect-blast = Estallido
    .does = { $amount } de daño, sin contar la DEF
    .rule = Un enemigo recibe daño, tenga la DEF que tenga.
capsule-effect-drain = Drenaje
    .does = roba { $amount } PV, sin contar la DEF
    .rule = Un enemigo recibe daño, tenga la DEF que tenga, y el monstruo se cura otro tanto.

## The panel

capsule-set-up-intro =
    {""}**Elige cuatro monstruos, en secreto.** Empiezan ocultos en cápsulas, junto a tu Símbolo. Ganas si destruyes el otro Símbolo, o los cuatro monstruos enemigos.
    ¿Primera vez? **{ capsule-button-suggested }** los elige y los coloca por ti.
capsule-set-up-choosing =
    {""}**Elige { $count ->
        [one] un monstruo más
       *[other] { $count } monstruos
    }.** Niveles por gastar: { $levels }. Un nivel alto es más fuerte, pero más caro de invocar.
capsule-set-up-complete = **Tu equipo está completo.** Recolócalo si quieres y pulsa **{ capsule-button-ready }**.
capsule-set-up-waiting = **Tu equipo está colocado.** La partida empezará cuando { $player } coloque el suyo.
capsule-button-suggested = Equipo sugerido
capsule-button-own-team = Elegir yo
capsule-button-ready = Listo
capsule-menu-add = Añadir un monstruo…
capsule-menu-place = Recolocar una pieza…
capsule-menu-square = Poner { $piece } en…
capsule-menu-remove = Quitar un monstruo…

capsule-your-turn = **Te toca, con { $ap } PA.** { $advice }
capsule-their-turn = **Esperando a** { $player }. Recibirás un aviso cuando te toque.
capsule-advice-choose-piece = Elige una pieza. Los PA que no gastes se conservan.
capsule-advice-nothing-left = Tus piezas no pueden hacer nada más: termina tu turno.
capsule-advice-give-order = Dale una orden a esta pieza.
capsule-advice-other-piece = Ahora no puedes dar órdenes a esta pieza. Elige otra o termina tu turno.
capsule-advice-save-up = No alcanzan para invocar este monstruo. Ganas 50 cada turno.
capsule-can-summon = Invocar: { $costs }
    .each = { $at } { $cost } PA
capsule-can-attack = ⚔️ atacar { $targets }
capsule-doomed = ⚠️ Si terminas tu turno ahora, pierdes a { $piece } ({ $cause }).
capsule-fatal-at-once = ⚠️ En { $to } perderías a { $piece } al instante ({ $cause }). ¿Mover de todos modos?
capsule-fatal-end-of-turn = ⚠️ En { $to } perderías a { $piece } al terminar este turno ({ $cause }). ¿Mover de todos modos?
capsule-button-summon = Invocar ({ $cost } PA)
capsule-button-move-anyway = Mover de todos modos
capsule-menu-move = Mover a…
capsule-menu-attack = Atacar…
capsule-menu-ability = { $ability }…
capsule-menu-inspect = Examinar a un enemigo…

capsule-who-summon = ¿Qué monstruo invocas?
    .nobody = Ahora no tienes ningún monstruo que invocar.
capsule-who-move = ¿Qué pieza se mueve?
    .nobody = Ninguna de tus piezas puede hacer ese movimiento ahora.
capsule-who-attack = ¿Qué monstruo ataca?
    .nobody = Ninguno de tus monstruos puede hacer ese ataque ahora.
capsule-who-ability = ¿Qué monstruo usa su habilidad?
    .nobody = Ninguno de tus monstruos puede usar esa habilidad ahora.

capsule-outlook-swap = Se intercambia con { $piece }
capsule-outlook-fatal = ☠️ Mortal: { $cause }
capsule-outlook-in-range = ⚔️ { $squares } a tiro
capsule-outlook-carried = acaba en { $square }
capsule-outlook-unknown = Revela lo que hay dentro y lo golpea
capsule-outlook-damage =
    { $hp ->
        [0] { $damage } de daño: lo destruye
       *[other] { $damage } de daño, le quedan { $hp } PV
    }
capsule-outlook-doll = { $damage } de daño a un monstruo enemigo al azar
capsule-outlook-button = Enciende o apaga la alta tensión
capsule-outlook-electric-machine = Tu monstruo gana { $amount } PV

## What happened

capsule-told-ready = { $player } ya colocó su equipo.
capsule-told-coin-tossed = { $player } gana el sorteo y empieza.
capsule-told-turn-ended = { $player } termina su turno.
capsule-told-summoned = { $piece } sale de su cápsula en { $at }.
capsule-told-moved = { $piece } se mueve { $at } → { $to }.
capsule-told-attacked = { $piece } ataca a { $target } en { $to }.
capsule-told-attacked-doll = { $piece } ataca a la muñeca de vudú en { $to }.
capsule-told-attacked-button = { $piece } golpea el botón en { $to }.
capsule-told-attacked-electric-machine = { $piece } golpea la máquina eléctrica en { $to }.
capsule-told-ability = { $piece } usa { $ability } sobre { $target } ({ $to }).
capsule-told-ability-on-self = { $piece } usa { $ability }.
capsule-told-shown = ¡La cápsula de { $at } contiene a { $piece }!
capsule-told-loss =
    { $amount ->
        [0] Sin daño.
       *[other] { $hp ->
            [0] −{ $amount } PV.
           *[other] −{ $amount } PV, quedan { $hp }.
        }
    }
capsule-told-cursed = La maldición cae sobre { $piece } ({ $at }). { $loss }
capsule-told-hurt-by-ground = { $terrain }: { $piece } sufre en { $at }. { $loss }
capsule-told-healed = +{ $amount } PV, ahora { $hp }.
capsule-told-drained = { $piece } recupera { $amount } PV.
capsule-told-boosted = +{ $amount } ATQ este turno.
capsule-told-shielded = +{ $amount } DEF hasta su próximo turno.
capsule-told-push = El empujón acaba en { $to }.
capsule-told-pull = El tirón acaba en { $to }.
capsule-told-slide = { $piece } resbala por el hielo { $at } → { $to }.
capsule-told-teleport = { $piece } cruza el círculo mágico { $at } → { $to }.
capsule-told-destroyed = 💥 ¡Pieza destruida!
capsule-told-whirlpool = 💥 ¡{ $piece } se hunde en el remolino de { $at }!
capsule-told-precipice = 💥 ¡Cae al precipicio!
capsule-told-voltage-on = La alta tensión está encendida.
capsule-told-voltage-off = La alta tensión está apagada.
capsule-told-doll-unharmed = El golpe es demasiado débil para dañar a nadie.

## The board in words

capsule-words-ready = equipo colocado, en la zona de { $first } a { $last }
capsule-words-not-ready = preparándose, en la zona de { $first } a { $last }
capsule-words-unsummoned = en su cápsula
capsule-words-fallen = Bajas: { $monsters }
capsule-words-previous-turn = **Turno anterior:** { $steps }
capsule-words-current-turn = **Este turno:** { $steps }
capsule-words-summon = invocación en { $at }
capsule-words-death = pieza destruida en { $at }
capsule-words-move = de { $from } a { $to }
capsule-words-attack = { $from } ataca { $to }
capsule-words-ability = { $from } usa su habilidad sobre { $to }
capsule-words-map = **{ $map }**, { $width } por { $height } casillas, con a1 abajo a la izquierda
capsule-words-terrain = { $terrain } ({ $effect }): { $squares }
capsule-words-elsewhere = todas las demás casillas
capsule-words-bitten = Los monstruos del desierto golpean: { $squares }

## Refusals

capsule-typed-unknown = «{ $typed }» no es una casilla ni una pieza que sirva aquí. Escribe una casilla como c4, o elige una sugerencia.
capsule-typed-ambiguous = «{ $typed }» puede ser { $pieces }. Indica mejor la casilla.
capsule-refused-not-a-player = { refused-not-a-player }
capsule-refused-match-over = { refused-match-over }
capsule-refused-still-setting-up = La partida no ha empezado: antes hay que colocar los dos equipos.
capsule-refused-already-deployed = Tu equipo ya está colocado.
capsule-refused-not-your-turn = No es tu turno: juega **{ $active }**. Recibirás un aviso cuando te toque.
capsule-refused-off-board = { $square } no está en este mapa. Las casillas van de a1 a { $last }.
capsule-refused-team-size = Un equipo tiene { $size } monstruos, y el tuyo tiene { $count }.
capsule-refused-unknown-monster = En esta partida no hay ningún monstruo «{ $monster }». Elige uno del menú.
capsule-refused-duplicate-monster = { $monster } está dos veces en tu equipo. Elige cuatro monstruos distintos.
capsule-refused-too-many-levels = Tu equipo suma { $levels } niveles, y el máximo es { $most }. Cambia un monstruo por otro menor.
capsule-refused-outside-summoning-area = { $square } está fuera de tu zona, que va de { $first } a { $last }.
capsule-refused-square-shared = Dos de tus piezas están en { $square }. Mueve una.
capsule-refused-no-piece = No hay ninguna pieza en { $square }. Elige una de las tuyas.
capsule-refused-not-yours = La pieza de { $square } es de tu rival. Elige una de las tuyas.
capsule-refused-symbol-only-moves = En { $square } está tu Símbolo, que solo puede moverse. Elige un monstruo.
capsule-refused-not-summoned = El monstruo de { $square } sigue en su cápsula. Invócalo primero, por { $cost } PA.
capsule-refused-already-summoned = El monstruo de { $square } ya está invocado. Puede moverse y atacar.
capsule-refused-already-moved = La pieza de { $square } ya se movió. Podrá hacerlo de nuevo en tu próximo turno.
capsule-refused-already-attacked = El monstruo de { $square } ya atacó. Podrá hacerlo de nuevo en tu próximo turno.
capsule-refused-already-used-ability = El monstruo de { $square } ya usó su habilidad. Podrá usarla de nuevo en tu próximo turno.
capsule-refused-no-ability = { $monster } no tiene habilidad. Puede moverse y atacar.
capsule-refused-cannot-pay = Eso cuesta { $cost } PA, y tienes { $ap }. Haz algo más barato o termina tu turno: ganas 50 cada turno.
capsule-refused-out-of-pattern = { $to } queda fuera de alcance desde { $from }. Alcance: { $pattern }, en línea recta.
capsule-refused-blocked-by-terrain = El paso está bloqueado en { $square } ({ $terrain }). Elige otra casilla.
capsule-refused-blocked-by-piece = Una pieza en { $square } bloquea el paso. Elige otra casilla.
capsule-refused-no-target = No hay nada a lo que apuntar en { $square } ({ $terrain }). Elige otro objetivo.
capsule-refused-own-side = La pieza de { $square } es tuya. Apunta a un enemigo.
capsule-refused-thunder-only = Solo un monstruo Trueno puede atacar la máquina eléctrica de { $square }.
capsule-refused-self-only = Esta habilidad solo actúa sobre el propio monstruo. Apunta a { $square }.
capsule-refused-friends-only = { $effect } es para tus propias piezas, y la de { $square } es enemiga.
capsule-refused-target-not-summoned = El monstruo de { $square } sigue en su cápsula. Invócalo primero.
capsule-refused-unhurt = La pieza de { $square } tiene todos sus PV. Elige una herida.
capsule-refused-nothing-to-boost = En { $square } está tu Símbolo, que nunca ataca. Refuerza a un monstruo.
capsule-refused-no-room = { $effect } no haría nada: la pieza de { $square } no tiene casilla libre a la que ir.

## /rules

capsule-rules-basics =
    Cada bando tiene cuatro monstruos, ocultos en cápsulas, y un **Símbolo**. Ganas si destruyes el otro Símbolo, o los cuatro monstruos enemigos.
    En tu turno ganas 50 puntos de acción (**PA**), y los gastas en invocar, mover, atacar y usar habilidades. Un ataque resta de los **PV** del defensor el **ATQ** del atacante, menos la **DEF** del defensor.
    Si nadie ha ganado al llegar al límite de turnos (normalmente 40, 20 cada uno), gana el bando con más monstruos, y después el que haya causado más daño.
    .title = Lo básico
capsule-rules-set-up =
    Ambos bandos se preparan en secreto. Elige cuatro monstruos distintos que sumen 18 niveles como máximo, y colócalos con tu Símbolo en tus dos filas del borde. Una moneda decide quién empieza.
    Solo tú sabes qué hay en tus cápsulas cerradas. Una cápsula bloquea su casilla y no hace nada más. Si recibe un golpe, su monstruo se revela y sufre el daño, pero aún hay que invocarlo.
    El Símbolo tiene 3000 PV y nada de DEF. No hay que invocarlo, se mueve una casilla por 10 PA y no puede atacar.
    .title = Preparación y cápsulas
capsule-rules-turn =
    Empiezas con 50 PA y ganas 50 en cada uno de tus turnos, incluido el primero. Lo que no gastes se conserva.
    Invocar cuesta 10 PA por nivel. Cada pieza puede moverse una vez por turno, y cada monstruo atacar una vez y usar su habilidad una vez, en cualquier orden, incluso en el turno en que se invoca. El defensor no contraataca.
    Al terminar un turno actúa el terreno, en este orden: hielo, círculos mágicos, remolinos, magma y alta tensión, monstruos del desierto.
    .title = Un turno
capsule-rules-patterns =
    Cada monstruo tiene un patrón para moverse y otro para atacar. El número es su alcance.
    - **+ 2** es hasta dos casillas por fila o columna.
    - **x 2** es hasta dos casillas en diagonal.
    - **:: 2** es cualquiera de los dos.
    Los movimientos y los ataques van en línea recta, y nunca pasan sobre un obstáculo o una pieza. Una diagonal puede pasar entre dos obstáculos. Un movimiento cuesta lo mismo llegue donde llegue.
    .title = Moverse y atacar
capsule-rules-abilities = Algunos monstruos tienen una habilidad, que cuesta PA y se usa una vez por turno. Elige un monstruo en tu panel para ver sus cifras.
    .title = Habilidades
capsule-rules-terrain = Una bonificación cuenta mientras el monstruo está en esa casilla. La leyenda de la imagen indica los terrenos de tu mapa.
    .title = Terrenos
capsule-rules-maps = Una partida se juega en un mapa al azar, salvo que se elija uno al empezarla.
    .title = Mapas
capsule-rules-monsters = { capsule-pattern-key }
    .title = Monstruos
