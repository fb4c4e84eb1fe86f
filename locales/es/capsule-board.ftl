## Terms that messages use too

capsule-seat-south = Sur
capsule-seat-north = Norte
capsule-symbol = Símbolo
capsule-closed-capsule = Cápsula cerrada
capsule-ap = { $amount } PA
capsule-hp = { $amount } PV
capsule-atk = { $amount } ATQ
capsule-def = { $amount } DEF

capsule-type-aqua = Aqua
capsule-type-beast = Bestia
capsule-type-bird = Ave
capsule-type-dragon = Dragón
capsule-type-fiend = Demonio
capsule-type-fish = Pez
capsule-type-insect = Insecto
capsule-type-machine = Máquina
capsule-type-plant = Planta
capsule-type-rock = Roca
capsule-type-sea-serpent = Serpiente marina
capsule-type-spellcaster = Hechicero
capsule-type-thunder = Trueno
capsule-type-warrior = Guerrero
capsule-type-zombie = Zombi

capsule-attribute-fire = FUEGO
capsule-attribute-water = AGUA
capsule-attribute-earth = TIERRA
capsule-attribute-wind = VIENTO
capsule-attribute-light = LUZ
capsule-attribute-dark = OSCURIDAD

## Terrain: its name, a few words for the legend, and its rule in full

capsule-terrain-cement = Cemento
    .brief = sin efecto
    .effect = Suelo corriente, sin ningún efecto.
capsule-terrain-water = Agua
    .brief = +200 ATQ Aqua
    .effect = Un monstruo Aqua tiene +200 ATQ aquí.
capsule-terrain-grass = Hierba
    .brief = +200 ATQ Planta
    .effect = Un monstruo Planta tiene +200 ATQ aquí.
capsule-terrain-tree = Árbol
    .brief = obstáculo
    .effect = Un obstáculo que no deja pasar movimientos ni ataques.
capsule-terrain-stone = Piedra
    .brief = obstáculo
    .effect = Un obstáculo que no deja pasar movimientos ni ataques.
capsule-terrain-magma = Magma
    .brief = −500 PV salvo FUEGO
    .effect = Un monstruo que esté aquí pierde 500 PV al final del turno de su bando, salvo si es de FUEGO.
capsule-terrain-dry-earth = Tierra seca
    .brief = +200 ATQ TIERRA
    .effect = Un monstruo de TIERRA tiene +200 ATQ aquí.
capsule-terrain-sand = Arena
    .brief = +100 ATQ TIERRA
    .effect = Un monstruo de TIERRA tiene +100 ATQ aquí.
capsule-terrain-blood = Sangre
    .brief = +200 ATQ Zombi, vampiro
    .effect = Un Zombi, o un monstruo con «vampiro» o «vampírico» en su nombre, tiene +200 ATQ aquí.
capsule-terrain-circle = Círculo mágico
    .brief = teletransporta
    .effect = Al final de cada turno, el monstruo o Símbolo que esté aquí pasa al otro círculo, y se intercambia con la pieza que haya allí.
capsule-terrain-doll = Muñeca de vudú
    .brief = atácala: hiere a un rival
    .effect = Un obstáculo que puedes atacar como si tuviera 1000 DEF: el daño va a un monstruo rival al azar, sin contar su DEF.
capsule-terrain-clear-water = Aguas claras
    .brief = +100 ATQ tipos marinos
    .effect = Un monstruo Aqua, Serpiente marina o Pez tiene +100 ATQ aquí.
capsule-terrain-dark-water = Aguas oscuras
    .brief = +200 ATQ tipos marinos
    .effect = Un monstruo Aqua, Serpiente marina o Pez tiene +200 ATQ aquí.
capsule-terrain-whirlpool = Remolino
    .brief = mortal al fin del turno
    .effect = Se puede cruzar, pero destruye al monstruo o Símbolo que esté aquí al final de un turno.
capsule-terrain-voltage = Alta tensión
    .brief = −500 PV salvo Máquina, Trueno
    .effect = Mientras haya corriente, un monstruo que esté aquí pierde 500 PV al final del turno de su bando, salvo si es Máquina o Trueno.
capsule-terrain-metal = Metal
    .brief = +200 ATQ Máquina
    .effect = Un monstruo Máquina tiene +200 ATQ aquí.
capsule-terrain-button = Botón
    .brief = atácalo para cambiar
    .effect = Un obstáculo que empieza encendido: cada ataque a un botón apaga o vuelve a encender toda la alta tensión.
capsule-terrain-electric-machine = Máquina eléctrica
    .brief = Trueno la ataca: +300 PV
    .effect = Un obstáculo que da 300 PV al monstruo Trueno que lo ataque, incluso por encima de sus PV iniciales.
capsule-terrain-desert-monster = Monstruo del desierto
    .brief = muerde en diagonal
    .effect = Un obstáculo que no se puede atacar y que, al final de cada turno, quita 400 PV a cada monstruo y Símbolo a 3 casillas o menos en diagonal, salvo tras un obstáculo.
capsule-terrain-ice = Hielo resbaladizo
    .brief = desliza a la derecha
    .effect = Al final de cada turno, el monstruo o Símbolo que esté aquí resbala una casilla a la derecha, salvo que lo frene el borde, un obstáculo o una pieza.
capsule-terrain-precipice = Precipicio
    .brief = mortal salvo VIENTO
    .effect = Destruye al instante cualquier pieza que esté aquí, salvo un monstruo de VIENTO; solo lo cruzan los monstruos de VIENTO y los ataques.

## The picture

capsule-board-turn = Turno { $turn } / { $limit }
capsule-board-set-up = Preparación
capsule-board-to-play = Le toca
capsule-board-ready = A punto
capsule-board-not-ready = Se prepara
capsule-board-winner = Victoria
capsule-board-empty-slot = Por elegir
capsule-board-reason-symbol = Símbolo destruido
capsule-board-reason-monsters = Los cuatro monstruos destruidos
capsule-board-reason-both-lost = Los dos bandos cayeron a la vez
capsule-board-reason-more-monsters = Último turno: más monstruos
capsule-board-reason-more-damage = Último turno: más daño causado
capsule-board-reason-tied = Último turno: todo igualado
capsule-board-symbol-brief = no lo pierdas
capsule-board-reason-resigned = Por abandono
capsule-board-reason-timed-out = Por tiempo
capsule-board-button-on = Botón encendido
capsule-board-button-off = Botón apagado
capsule-board-voltage-off = apagada, sin peligro
capsule-board-bite = Mordisco
    .brief = −400 PV cada turno
capsule-board-key-move = Mover
capsule-board-key-fatal = Casilla mortal
capsule-board-key-range = Alcance
capsule-board-key-target = Objetivo
capsule-board-key-ability = Habilidad

## Alt text

capsule-board-alt-set-up = { capsule-title }, mapa { $map }, preparación.
capsule-board-alt-map = El mapa { $map }, de { $width } por { $height }: { $terrains }.
capsule-board-alt-turn = { capsule-title }, mapa { $map }, turno { $turn } de { $limit }.
capsule-board-alt-to-play = Le toca a { $name }.
capsule-board-alt-result = { $outcome }. { $reason }.
capsule-board-alt-side = { $name } ({ $status }): { $pieces }.
capsule-board-alt-side-unseen = { $name } ({ $status }).
capsule-board-alt-piece = { $piece } { $square }, { $hp }
capsule-board-alt-unsummoned = { $piece } en su cápsula
capsule-board-alt-capsules =
    { $count ->
        [one] una cápsula cerrada en { $squares }
       *[other] cápsulas cerradas en { $squares }
    }
capsule-board-alt-focus = Pieza elegida: { $square }.
capsule-board-alt-squares = { $label }: { $squares }.
capsule-board-alt-trail = Últimas acciones: { $steps }.
capsule-board-alt-move = { $from } va a { $to }
capsule-board-alt-attack = { $from } ataca a { $to }
capsule-board-alt-summon = invocación en { $at }
capsule-board-alt-death = cae una pieza en { $at }
