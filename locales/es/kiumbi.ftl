kiumbi-title = Kiumbi

## Commands

command-kiumbi = kiumbi
    .about = Kiumbi: un duelo de cartas sobre portales ocultos
command-kiumbi-start = empezar
    .about = Retar a alguien a una batalla
command-kiumbi-portal = portal
    .about = Poner una carta de portal boca abajo
command-kiumbi-summon = invocar
    .about = Invocar un kiumbi
command-kiumbi-cast = lanzar
    .about = Lanzar un hechizo
command-kiumbi-pendant = colgante
    .about = Meter una carta en un colgante
command-kiumbi-attack = atacar
    .about = Elegir tus atacantes y terminar el turno
command-kiumbi-block = bloquear
    .about = Bloquear a un atacante
command-kiumbi-card = carta
    .about = Ver una carta
option-kiumbi-deck = mazo
    .about = Tu mazo. Por defecto, el último o uno inicial
option-kiumbi-open = libre
    .about = Prestar todas las cartas a ambos, sin experiencia
option-kiumbi-solo = solitario
    .about = El DJ lleva al otro héroe, y empieza el jugador
option-kiumbi-against = contra
    .about = La facción del ordenador. Por defecto, al azar
option-kiumbi-rest = descanso
    .about = Cuánto duermen los atacantes. Por defecto, un turno
option-kiumbi-mana = maná
    .about = El maná en su máximo. Por defecto, quema
option-kiumbi-card = carta
    .about = Una de tus cartas
option-kiumbi-card-name = nombre
    .about = Cualquier carta
option-kiumbi-portal = portal
    .about = Su número, del 1 al 8
option-kiumbi-target = objetivo
    .about = El nombre o el portal de un kiumbi, o «héroe»
option-kiumbi-condition = condición
    .about = Qué colgante, si tienes varios
option-kiumbi-with = con
    .about = Portales como «1 3», nombres, «todos» o «ninguno»
option-kiumbi-blocker = bloqueador
    .about = Tu kiumbi: su nombre o su portal
option-kiumbi-attacker = atacante
    .about = El atacante: su nombre o su portal
kiumbi-with-all = Todos los despiertos
kiumbi-with-none = Nadie: terminar el turno

## The challenge

kiumbi-rest-long = Los atacantes descansan un turno
kiumbi-rest-short = Los atacantes despiertan en su siguiente turno
kiumbi-mana-burning = El maná lleno quema
kiumbi-mana-rising = El maná lleno quema cada vez más
kiumbi-mana-capped = El maná se detiene en su máximo
kiumbi-terms-solo = Batalla en solitario
kiumbi-terms-open = Todas las cartas prestadas, sin experiencia
kiumbi-button-accept-with = Aceptar con un mazo…
kiumbi-menu-bring = Tu mazo…
kiumbi-against-whom = `{ option-kiumbi-against }` elige la facción del ordenador. Añade `{ option-computer }` o quítalo: una persona elige su propio mazo.
kiumbi-solo-needs-gm = Una batalla en solitario se juega contra el DJ de una campaña o el ordenador. Elige a uno o quita `{ option-kiumbi-solo }`.

## The position

kiumbi-call-opening = { $players }, toca elegir en secreto las cartas iniciales: botón **{ button-play }**.
kiumbi-call-turn = { $players }, te toca.
kiumbi-call-blocks = { $players }, te atacan: elige tus bloqueadores.
kiumbi-progress = ronda { $round }
kiumbi-progress-opening = cartas iniciales
kiumbi-result-life = un héroe se queda sin vida
kiumbi-result-both-fell = caen ambos héroes, y gana el que tiene más vida
kiumbi-result-last-round = más vida tras la última ronda
kiumbi-result-tied = los héroes acaban con la misma vida

## The panel

kiumbi-opening = **Elige { $count ->
        [one] una carta inicial más
       *[other] tus { $count } cartas iniciales
    }.** Empiezas con { $mana } de maná.
kiumbi-opening-intro = Invoca criaturas, los kiumbi, y ataca hasta dejar sin vida al otro héroe. Las cifras de un kiumbi son vida/ataque.
kiumbi-opening-suggested = Sugerencia: { $cards }.
kiumbi-opening-waiting = **Ya has elegido.** La batalla empieza cuando elija { $player }.
kiumbi-button-suggested = Cartas sugeridas
kiumbi-menu-pick = Elegir yo…
kiumbi-further-copy = { $card }, copia { $number }
kiumbi-return-before-turn = **En tu mano caben { $limit } cartas: devuelve { $count } al mazo.** Luego es tu turno, con { $mana } de maná.
kiumbi-return-before-blocks = **En tu mano caben { $limit } cartas: devuelve { $count } al mazo.** Luego eliges tus bloqueadores.
kiumbi-menu-return = Elegir { $count } para devolver…
kiumbi-button-return-last = Devolver { $cards }
kiumbi-their-turn = **Esperando a** { $player }. Recibirás un aviso cuando te toque.
kiumbi-your-turn = **Tu turno, con { $mana } de maná.** { $advice }
kiumbi-advice-play-attack = Juega antes tus cartas: atacar termina el turno.
kiumbi-advice-play-end = Juega tus cartas y termina el turno. El maná no se acumula.
kiumbi-advice-no-play-attack = No puedes jugar ningún kiumbi ni hechizo. Ataca, o deja a tus kiumbi despiertos para bloquear.
kiumbi-advice-no-play-end = No puedes jugar ningún kiumbi ni hechizo, y nadie puede atacar.
kiumbi-attackers-rest-long = Un atacante se duerme: no bloquea en la ronda siguiente ni ataca en tu próximo turno.
kiumbi-attackers-rest-short = Un atacante se duerme: no bloquea en la ronda siguiente.
kiumbi-menu-portal = Carta de portal (gratis, lo primero)…
kiumbi-menu-play = Jugar una carta…
kiumbi-menu-load = Cargar un colgante ({ $cost } de maná)…
kiumbi-menu-attack = Atacar con algunos…
kiumbi-menu-target = Objetivo…
kiumbi-load-choice = { $card }, cuando { $condition }
kiumbi-pendant-holds = Tu colgante juega **{ $card }** cuando { $condition }.
kiumbi-button-attack-one = Atacar con { $kiumbi }
kiumbi-button-attack-all = Atacar con los { $count }
kiumbi-button-hold-back = Terminar turno sin atacar
kiumbi-where-summon = **¿En qué portal?** Cada mitad empezó con uno de +1 de ataque y otro de −1. Sabrás cuál es al acabar el turno.
kiumbi-where-portal = **¿Qué portal cubre?** Actúa sobre el kiumbi que esté allí. Tu mitad es { $own }, y { $enemy } ve cuál cubres.
kiumbi-where-cast = **Elige su objetivo.**
kiumbi-this-round-only = El efecto acaba con la ronda: solo ayuda a un kiumbi que ataque ahora.
kiumbi-hero-standing = héroe, vida { $life }, maná { $mana }
kiumbi-your-blocks = **Elige tus bloqueadores.** Solo el primero de cada atacante recibe un golpe.
kiumbi-threat = Tal como está, tu héroe recibe **{ $damage }** y se queda en { $life }.
kiumbi-threat-fatal = ⚠️ Tal como está, tu héroe recibe **{ $damage }** y cae.
kiumbi-outlook-caveat = Portales, poderes y colgantes aún pueden cambiar el resultado.
kiumbi-outlook-kills = ✅ Lo mata y sobrevive
kiumbi-outlook-trade = ⚔️ Mueren los dos
kiumbi-outlook-dies = 💀 Lo detiene, pero muere
kiumbi-outlook-holds = 🛡️ Sobrevive sin matarlo
kiumbi-outlook-needless = Ya estará muerto
kiumbi-menu-block = Bloquear a { $kiumbi } con…
kiumbi-menu-attacker = Bloquear a un atacante…
kiumbi-button-no-block = No bloquear
kiumbi-button-fight = Combatir

## What happened

kiumbi-untold = una elección de cartas, que es secreta
kiumbi-told-started = Empieza { $player }.
kiumbi-told-rolled-to-start = 🎲 { $player } saca { $high } contra { $low }, y empieza.
kiumbi-told-ready = { $player } ya ha elegido.
kiumbi-told-round = **Ronda { $round }**: turno de { $player }.
kiumbi-told-pendants-given = Cada héroe recibe un colgante.
kiumbi-told-covered = { $player } cubre el portal { $place } con una carta.
kiumbi-told-summoned = { $player } invoca a **{ $card }** ({ $life }/{ $attack }) en el portal { $slot }; duerme.
kiumbi-told-summoned-awake = { $player } invoca a **{ $card }** ({ $life }/{ $attack }) en el portal { $slot }; no duerme.
kiumbi-told-cast = { $player } lanza **{ $card }**.
kiumbi-told-cast-at = { $player } lanza **{ $card }** sobre { $target }.
kiumbi-told-loaded = { $player } carga un colgante.
kiumbi-told-attacked = { $player } ataca con { $kiumbi }.
kiumbi-told-held-back = { $player } no ataca.
kiumbi-told-woke = { $kiumbi } { $count ->
        [one] despierta
       *[other] despiertan
    }.
kiumbi-told-blocked = 🛡️ { $blocker } bloquea a { $attacker }.
kiumbi-told-unblocked = { $player } no bloquea.
kiumbi-told-defenceless = { $player } no tiene con quién bloquear.
kiumbi-told-drew = { $player } roba { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }.
kiumbi-told-pendant-fired = ✨ ¡Se activa un colgante!
kiumbi-told-pendant-fizzled = ✨ Un colgante de { $player } se activa, en vano.
kiumbi-told-power-summoned = { $kiumbi } usa su poder al llegar.
kiumbi-told-power-attacks = { $kiumbi } usa su poder al atacar.
kiumbi-told-power-kills = { $kiumbi } usa su poder al matar.
kiumbi-told-power-dies = { $kiumbi } usa su poder al morir.
kiumbi-told-portal-acted = 🌀 Actúa el portal bajo { $kiumbi }.
kiumbi-told-portal-changed = 🌀 { $kiumbi } recibe { $change } de su portal: ahora { $left }/{ $attack }.
kiumbi-told-boosted = { $kiumbi } tiene { $change } en este combate: ahora { $left }/{ $attack }.
kiumbi-told-hurt = { $kiumbi } recibe { $amount } (queda en { $left }).
kiumbi-told-enchanted-heal = { $kiumbi } curará { $amount } tras su primer bloqueador.
kiumbi-told-enchanted-boost-attack = { $kiumbi } tendrá +{ $amount } de ataque en el combate.
kiumbi-told-enchanted-boost-life = { $kiumbi } tendrá +{ $amount } de vida en el combate.
kiumbi-told-enchanted-weaken = { $kiumbi } tendrá −{ $amount } de ataque en el combate.
kiumbi-told-enchanted-sleep = { $kiumbi } duerme { $amount ->
        [one] { $amount } ronda
       *[other] { $amount } rondas
    }.
kiumbi-told-enchanted-imprison = { $kiumbi } queda en prisión { $amount ->
        [one] { $amount } ronda
       *[other] { $amount } rondas
    }.
kiumbi-told-enchanted-wake = { $kiumbi } despierta.
kiumbi-told-withdrew = { $kiumbi } sale de este combate.
kiumbi-told-hero-hurt = { $player } recibe { $amount } (❤️ { $life }).
kiumbi-told-hero-healed = { $player } recupera { $amount } de vida (❤️ { $life }).
kiumbi-told-reaped = El cementerio entrega { $dead ->
        [one] { $dead } muerto
       *[other] { $dead } muertos
    }.
kiumbi-told-mana-gained = { $player } gana { $amount } de maná, y tiene { $mana }.
kiumbi-told-mana-burnt = 🔥 { $player } tiene { $excess } de maná de más, y se quema por { $amount } en un d{ $die } (❤️ { $life }).
kiumbi-told-revealed = { $player } mira bajo { $places }.
kiumbi-told-struck-hero = ⚔️ { $kiumbi } inflige { $amount } a { $player } (❤️ { $life }).
kiumbi-told-clashed = ⚔️ { $attacker } inflige { $dealt } a { $blocker } (queda en { $blockerLife }), y recibe { $taken } (queda en { $attackerLife }).
kiumbi-told-ran-into = ⚔️ { $attacker } se topa luego con { $blocker }, y recibe { $taken } (queda en { $attackerLife }) sin responder.
kiumbi-told-healed = { $kiumbi } se cura { $amount } (ahora { $left }).
kiumbi-told-died = 💀 { $kiumbi } muere.
kiumbi-told-poisoned = 💀 { $kiumbi } muere por el veneno.
kiumbi-told-you-picked = 🔒 Eliges { $cards }.
kiumbi-told-you-drew = 🔒 Robas { $cards }.
kiumbi-told-you-returned = 🔒 De vuelta a tu mazo: { $cards }.
kiumbi-told-you-covered = 🔒 Es **{ $card }**.
kiumbi-told-you-learnt-neutral = 🔒 El portal { $place } es neutro.
kiumbi-told-you-learnt = 🔒 { $place } es **{ $name }**. { $does }
kiumbi-told-you-got-pendant = 🔒 Tu nuevo colgante se activa cuando { $condition }. La carta que le cargues se juega entonces gratis.
kiumbi-told-you-loaded = 🔒 Juega **{ $card }** cuando { $condition }.
kiumbi-told-fizzled-no-portal = 🔒 **{ $card }** no tiene portal libre, y vuelve a tu mazo.
kiumbi-told-fizzled-no-control = 🔒 No puedes controlar más kiumbi: **{ $card }** vuelve a tu mazo.
kiumbi-told-fizzled-no-target = 🔒 **{ $card }** no tiene objetivo, y vuelve a tu mazo.

## What is typed. A list of words is understood in every language, and is split at its commas.

kiumbi-typed-word-all = todos, todo, { kiumbi-with-all }
kiumbi-typed-word-none = ninguno, nadie, { kiumbi-with-none }
kiumbi-typed-word-hero = héroe
kiumbi-typed-word-mine = yo, mi, mío
kiumbi-typed-word-enemy = enemigo, rival
kiumbi-typed-near = ¿Qué es «{ $typed }»? Prueba con: { $names }.
kiumbi-typed-unknown = Aquí nada se llama «{ $typed }». Elige una sugerencia.
kiumbi-typed-nobody = «{ $typed }» no es un kiumbi que sirva aquí. Da el número de su portal o elige una sugerencia.
kiumbi-typed-ambiguous = «{ $typed }» vale para { $kiumbi }. Da el número del portal.
kiumbi-typed-not-a-portal = «{ $typed }» no es un portal. Escribe un número del 1 al 8, como «3», «mi 3» o «enemigo 3».

## Refusals

kiumbi-own-half-only = Solo invocas en tu mitad. Da solo el número.
kiumbi-nobody-awake = Ninguno de tus kiumbi puede atacar. Termina el turno sin atacar.
kiumbi-no-empty-pendant = No tienes ningún colgante vacío. Llega uno cada tres rondas.
kiumbi-refused-not-a-player = { refused-not-a-player }
kiumbi-refused-match-over = { refused-match-over }
kiumbi-refused-still-opening = La batalla no ha empezado: antes ambos eligen sus cartas iniciales.
kiumbi-refused-already-picked = Ya tienes tus cartas iniciales.
kiumbi-refused-not-your-turn = No es tu turno: juega **{ $awaited }**. Recibirás un aviso cuando te toque.
kiumbi-refused-only-blocks = Al defender solo se puede bloquear. Tu turno llega justo después del combate.
kiumbi-refused-not-defending = Nadie te ataca: es tu turno. Juega cartas o ataca.
kiumbi-refused-must-return = En tu mano caben { $limit } cartas. Pulsa **{ button-play }** y devuelve antes { $count }.
kiumbi-refused-nothing-to-return = Tu mano no pasa de su límite de { $limit }: no hay nada que devolver.
kiumbi-refused-unknown-card = En esta batalla no hay ninguna carta «{ $card }». Elige una en tu panel.
kiumbi-refused-not-in-deck = No queda **{ $card }** en tu mazo. Elige otra carta.
kiumbi-refused-not-in-hand = **{ $card }** no está en tu mano. Elige una que sí esté.
kiumbi-refused-no-such-portal-card = **{ $card }** no está entre las cartas de portal que te quedan.
kiumbi-refused-not-a-kiumbi = **{ $card }** no es un kiumbi y no se invoca. Juega esa carta desde tu panel.
kiumbi-refused-not-a-spell = **{ $card }** no es un hechizo y no se lanza. Juega esa carta desde tu panel.
kiumbi-refused-cannot-pay = Eso cuesta { $cost } de maná, y tienes { $mana }. Juega algo más barato o termina el turno.
kiumbi-refused-no-such-slot = No hay portal { $slot }. Van del 1 al 8.
kiumbi-refused-occupied = **{ $card }** ocupa el portal { $slot }. Elige uno libre.
kiumbi-refused-portals-closed = Las cartas de portal se juegan antes que los kiumbi y hechizos. Guárdala para tu próximo turno.
kiumbi-refused-no-control = Tu héroe controla { $control } kiumbi como mucho, y ya los tiene. Lanza un hechizo o ataca.
kiumbi-refused-wrong-target = **{ $card }** necesita un objetivo: { $needs }.
kiumbi-refused-takes-no-target = **{ $card }** no lleva objetivo. Lánzalo sin él.
kiumbi-refused-warded = A **{ $card }** ({ $slot }) no le alcanzan los hechizos enemigos. Elige otro objetivo.
kiumbi-refused-already-known = Ya conoces el portal { $slot }. Elige otro.
kiumbi-refused-no-such-pendant = No tienes un colgante vacío que se active cuando { $condition }.
kiumbi-refused-no-kiumbi = No hay ningún kiumbi en el portal { $slot }. Elige otro.
kiumbi-refused-asleep = **{ $card }** ({ $slot }) duerme. Elige un kiumbi despierto.
kiumbi-refused-imprisoned = **{ $card }** ({ $slot }) está en prisión, y ni ataca ni bloquea. Elige otro.
kiumbi-refused-named-twice = **{ $card }** ({ $slot }) ya tiene su papel. Un kiumbi ataca o bloquea una sola vez.
kiumbi-refused-not-attacking = Nada ataca desde el portal { $slot }. Bloquea a uno de los atacantes.

## /rules

kiumbi-rules-basics =
    Dos héroes invocan criaturas, los **kiumbi**, sobre portales boca abajo. Ganas si dejas en 0 la vida del otro héroe. Las cifras de un kiumbi se escriben vida/ataque.
    En cada ronda un héroe ataca y el otro defiende, y luego cambian. Tras cada ronda ambos roban dos cartas y recuperan el maná, un punto más que antes.
    Un héroe nuevo tiene 16 de vida y 2 de maná. El maná que pasa de su máximo de 8 lo quema por 1d4 (1d8 si sobran más de 5), así que una batalla larga acaba sola. Si caen ambos a la vez, o tras 30 rondas, gana quien tenga más vida.
    .title = Lo básico
kiumbi-rules-turn =
    Eliges tus tres cartas iniciales. En la mano caben 5: si tienes más, antes devuelves las que sobren al mazo.
    En tu turno, pon tus cartas de portal, gasta maná en kiumbi, hechizos y colgantes, y elige a tus atacantes. Puedes tener 5 kiumbi en el campo.
    Casi todos los kiumbi llegan dormidos. Cuando eliges atacantes, aunque sea ninguno, estos se duermen y tus demás kiumbi despiertan. Así, un recién llegado puede bloquear en la ronda siguiente, y un atacante no.
    .title = Un turno
kiumbi-rules-fight =
    El defensor solo puede bloquear. Cada kiumbi despierto puede bloquear a un atacante cualquiera, y varios al mismo.
    Primero actúan los portales y luego las mejoras. Después, de izquierda a derecha, cada atacante libre golpea al héroe, y cada bloqueado cruza un golpe con su primer bloqueador. Si sobrevive, se activa su cura, y los demás bloqueadores lo golpean sin respuesta.
    Al final los supervivientes recuperan toda su vida. Los kiumbi muertos y los hechizos lanzados vuelven al mazo.
    .title = El combate
kiumbi-rules-portals =
    Cada mitad tiene ocho portales barajados: seis no hacen nada, uno da +1 de ataque y otro −1. Conoces un portal cuando un turno acaba con tu kiumbi encima. Los demás solo ven sus efectos.
    Una carta de portal es gratis, se juega antes que los kiumbi y hechizos, y cubre boca abajo un portal libre de cualquier mitad.
    .title = Los portales
kiumbi-rules-pendants = Cada tres rondas, cada héroe recibe un colgante con una condición secreta. En tu turno, por 1 de maná le metes una carta de tu mano. Al cumplirse la condición, la carta se juega gratis, una vez: un kiumbi llega despierto, y un hechizo va al kiumbi de más ataque o, si no hay, al héroe. Un colgante se activa cuando:
    .title = Los colgantes
kiumbi-rules-kiumbi = Cualquier héroe puede usar cualquier kiumbi. Cada uno lleva su coste y su vida/ataque.
    .title = Los kiumbi
kiumbi-rules-spells = Un héroe lanza los hechizos de su facción y los que no tienen ninguna.
    .title = Los hechizos
kiumbi-rules-decks = Un mazo tiene de 5 a 15 kiumbi y hechizos, como mucho 3 de cada, y hasta 3 cartas de portal aparte. Créalo o impórtalo con **/{ command-kiumbi } { command-kiumbi-deck }**. Estos son los mazos iniciales.
    .title = Los mazos
kiumbi-rules-heroes =
    En una campaña tu héroe conserva sus cartas y su experiencia, y el DJ concede más cartas y artefactos. Míralo con **/{ command-kiumbi } { command-kiumbi-hero }**.
    Cada clase de kiumbi gana 1 de experiencia por batalla en que se invoca, y 1 por cada muerte que causa. Con 15 obtiene su habilidad propia, y con 5 eliges una de estas.
    .title = Héroes y experiencia
kiumbi-rules-artifact = El artefacto **{ $name }** · { $does }

## Packs

pack-section-kiumbi = { $count } kiumbi
pack-section-spells = { $count ->
        [one] { $count } hechizo
       *[other] { $count } hechizos
    }
pack-section-portals = { $count ->
        [one] { $count } carta de portal
       *[other] { $count } cartas de portal
    }
