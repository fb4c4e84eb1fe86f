petal-title = Duelo de pétalos

## Commands

command-petal = pétalo
    .about = Duelos de pétalos: gana quien corte primero el pétalo rival
command-petal-start = empezar
    .about = Retar a alguien a un duelo
command-petal-attack = atacar
    .about = Atacar el medidor rival: 3 segmentos
command-petal-special = especial
    .about = Usar el ataque especial de tu arma
command-petal-cut = cortar
    .about = Intentar cortar el pétalo: 4 segmentos
command-petal-tire = cansar
    .about = Cansar a tu rival, sin honor: 3 segmentos
command-petal-wound = herir
    .about = Herir a tu rival, sin honor: 3 segmentos
command-petal-interact = intervenir
    .about = Como testigo, actuar ahora o cuando se active el poder
command-petal-reveal = revelar
    .about = Narradora: revelar el poder oculto de un arma
command-petal-duellist = duelista
    .about = Dar a un personaje arma, virtud y habilidades de duelo
command-petal-story = historia
    .about = DJ: ver o fijar por qué duelo va la campaña
option-petal-duellist = duelista
    .about = Quién eres: un personaje tuyo o un duelista ya hecho
option-petal-npc = pnj
    .about = El PNJ, que juega la Narradora o el ordenador
option-petal-weapon = arma
    .about = Otra arma para el duelista que juegas
option-petal-servant = sirviente
    .about = Aquel cuyo poder afecta al retador. Por defecto, al azar
option-petal-duel = duelo
    .about = Qué duelo de la historia, para las marcas. Por defecto, el siguiente
option-petal-npc-challenges = pnj-reta
    .about = El PNJ es el retador: actúa primero y sufre el poder del sirviente
option-petal-attacks = ataques
    .about = Si el ataque al medidor se tira. Por defecto, sí
option-petal-success-on = éxito-con
    .about = La cara más baja que es un éxito. Por defecto, 5
option-petal-text = texto
    .about = Una línea de narración
option-petal-how = cómo
    .about = Animar, distraer o tender la mano, y a quién
option-petal-told = texto
    .about = Una línea de narración o, a solas, lo que haces
option-petal-cost = coste
    .about = Los segmentos que gastas en lo que narras. Por defecto, 1
option-petal-bearer = duelista
    .about = El arma de quién
option-petal-character = nombre
    .about = El personaje
option-petal-finished = terminados
    .about = Cuántos duelos de la historia han terminado

## The challenge

petal-attacks-contested = Los ataques se tiran
petal-attacks-sure = Los ataques siempre aciertan
petal-term-duellist = con { $name }
petal-term-npc = PNJ: { $name }
petal-term-any-npc = contra un PNJ
petal-term-weapon = arma: { $name }
petal-term-servant = sirviente: { $name }
petal-term-npc-challenges = el PNJ es el retador
petal-term-success-on = éxitos con { $face }+
petal-button-accept-with = Aceptar con…
petal-menu-bring = Aceptar con…
petal-double = El doble del personaje
petal-character-ready = Un personaje de la campaña
petal-character-unready = Sin duelos aún: habrá que elegir arma y habilidades
petal-style-aurore = contraataca y cuenta cada casilla
petal-style-bastien = golpes lentos y enormes
petal-style-selene = se escurre del corte
petal-style-eglantine = roba tiempo
petal-style-octave = corta pronto y se arriesga
petal-style-isaure = desgasta al rival

## A campaign's duellists

petal-button-enrol = Preparar para el duelo
petal-menu-character = Personaje
petal-menu-weapon = Arma de duelo
petal-enrol-who = ¿Quién va a ser duelista?
petal-enrol-weapon = ¿Qué arma lleva **{ $name }**? El arma nombra las tres habilidades que te pediré después.
petal-virtue = Virtud
petal-enrol-virtue = La que se usa en todo el duelo. Una prueba tira virtud + habilidad dados.
petal-enrol-attack = La habilidad de ataque
petal-enrol-defence = La habilidad de defensa
petal-enrol-special = La habilidad del ataque especial
petal-enrol-kept = 🌹 **{ $name }** lleva ahora **{ $weapon }**, en este duelo y los que vengan.
petal-enrol-accept = Te espera un reto: acéptalo aquí abajo.
petal-enrol-start = Empieza un duelo con **/{ command-petal } { command-petal-start }**.
petal-story =
    La historia lleva { $count } { $count ->
        [one] duelo terminado
       *[other] duelos terminados
    } contra PNJ. El siguiente:

## Figures and effects

petal-bearer = portador
petal-foe = rival
petal-on = { $name }: { $what }
petal-quoted = «{ $text }»
petal-segments =
    { $count } { $count ->
        [one] segmento
       *[other] segmentos
    }
petal-segments-short = { $count } segm.
petal-amount-boxes =
    { $change } { $count ->
        [one] casilla
       *[other] casillas
    }
petal-amount-spent =
    { $change } { $count ->
        [one] segmento gastado
       *[other] segmentos gastados
    }
petal-amount-fatigue = { $change } de fatiga
petal-amount-wounds =
    { $change } { $count ->
        [one] herida
       *[other] heridas
    }
petal-amount-dice =
    { $change } { $count ->
        [one] dado
       *[other] dados
    } en la próxima prueba
petal-amount-lastingDice =
    { $change } { $count ->
        [one] dado
       *[other] dados
    } en todo el duelo
petal-on-a-miss = si falla, { $effects }
petal-special-fixed =
    { $skill }, con { $count } { $count ->
        [one] éxito
       *[other] éxitos
    }
petal-special-contested = { $skill } contra la defensa
petal-special-uses =
    { $count } { $count ->
        [one] intento
       *[other] intentos
    } por duelo
petal-special-left =
    { $count ->
        [one] queda
       *[other] quedan
    } { $count } { $count ->
        [one] intento
       *[other] intentos
    }
petal-when-parry = { $name } para un golpe
petal-when-struck = { $name } recibe un golpe
petal-when-miss = { $name } falla un golpe
petal-when-failed-cut = { $name } falla un corte
petal-when-survived-cut = { $name } se libra de un corte
petal-power = Ayuda: { $help } · Precio: { $price }
petal-servant-each-firing = en cada marca, { $effect }
petal-servant-each-lap = en la última marca de cada vuelta, { $effect }
petal-pools = dados: ataque { $attack }, defensa { $defence }, especial { $special }

## The position

petal-call-turn = 🌹 { $players }: actúa { $name }.
petal-call-window =
    🌹 { $players }: los testigos tienen **{ $count } { $count ->
        [one] segmento
       *[other] segmentos
    }** para compartir.
petal-call-ruling = La Narradora tiene algo que decidir.
petal-button-join = Ser testigo
petal-result-cut = el pétalo está cortado
petal-result-killed = matar es perder
petal-result-ended = la Narradora puso fin al duelo
petal-brief = { $name } { $boxes }/{ $most }, segmento { $segment }
petal-words-markers = Marcas en los segmentos { $segments }.
petal-words-bystanders = Testigos: { $names }.

## What happened

petal-untold = un plan o una intervención preparada
petal-told-started =
    Suenan las campanas. { $challenger } reta a { $defender }.
    -# { $servant } observa: { $power }.
petal-told-attack =
    .hit = { $name } ataca y acierta.
    .miss = { $name } ataca, pero { $foe } para el golpe.
petal-told-special =
    .hit = { $name } logra **{ $move }**.
    .miss = { $name } intenta **{ $move }** y falla.
petal-told-cut =
    .hit = ✂️ { $name } corta, y **el pétalo cae**.
    .miss = ✂️ { $name } corta, pero el pétalo resiste.
petal-told-tire =
    .hit = { $name } se rebaja a agotar a { $foe }.
    .miss = { $name } intenta agotar a { $foe }, en vano.
petal-told-wound =
    .hit = { $name } se rebaja a derramar sangre.
    .miss = { $name } golpea para herir, pero { $foe } para el golpe.
petal-roll-contested =
    🎲 Tirada { $number } · { $dice } → { $count } { $count ->
        [one] éxito
       *[other] éxitos
    } · defensa { $against } → { $needed }
petal-roll-fixed =
    🎲 Tirada { $number } · { $dice } → { $count } { $count ->
        [one] éxito
       *[other] éxitos
    } · mínimo { $needed }
petal-told-changed = { $name }: { $what }.
petal-told-gauge = { $name }: { $what } ({ $boxes }/{ $most }).
petal-told-milestone =
    Cortar ese pétalo exige ahora **{ $count } { $count ->
        [one] éxito
       *[other] éxitos
    }**.
petal-told-bare = Un corte es ahora **seguro**.
petal-told-passive = *¡{ $passive }!*
petal-told-fired = 🔮 Segmento { $segment }: **{ $servant }** despierta.
petal-told-fired-again = 🔮 El poder se activa **por segunda vez**.
petal-told-asked = Algo se mueve en la historia.
petal-told-window-opened =
    Los testigos tienen { $count } { $count ->
        [one] segmento
       *[other] segmentos
    }.
petal-told-revealed = 🌟 En manos de { $name }, { $weapon } revela su poder oculto: **{ $power }**.
petal-told-price = Tiene un precio.
petal-told-moved-on-gm = La Narradora sigue adelante.
petal-told-moved-on-clock = El momento de los testigos ha pasado.
petal-told-joined = **{ $bystander }** se acerca al borde de la arena.
petal-told-passed = **{ $bystander }** pasa.
petal-told-rested = **{ $bystander }** solo mira, hasta nuevo aviso.
petal-told-woke = **{ $bystander }** vuelve a querer intervenir.
petal-told-encourage = **{ $bystander }** lanza un grito de ánimo.
petal-told-distract = **{ $bystander }** crea una distracción.
petal-told-reach-out = **{ $bystander }** tiende la mano hacia el duelo.
petal-told-told =
    {""}**{ $bystander }** interviene, por { $count } { $count ->
        [one] segmento
       *[other] segmentos
    }.
petal-told-ruled = ⚖️ La Narradora decide (**{ $from }**).
petal-told-ruled-nothing = ⚖️ La Narradora decide (**{ $from }**): las cifras no cambian.
petal-told-adjusted = ⚖️ La Narradora hace un ajuste.
petal-told-killed = La quinta herida mata, y quien mata pierde.
petal-told-ended = La Narradora pone fin al duelo.
petal-told-planned = 📜 { $name } · { $plan }.
petal-told-plan-ended = 📜 { $name } ya no tiene plan.
petal-told-queued = 📜 **{ $bystander }** ha preparado: { $interaction }
petal-told-unqueued = 📜 **{ $bystander }** ya no tiene nada preparado.

## A duellist's panel

petal-prompt-turn = { $name }, te toca.
petal-prompt-waiting = Actúa { $name }.
petal-prompt-window =
    Los testigos tienen { $count } { $count ->
        [one] segmento
       *[other] segmentos
    } por gastar.
petal-prompt-plan = Un plan juega tus turnos por ti, y nadie espera.
petal-deed-attack = Atacar
petal-deed-cut = Cortar
petal-deed-tire = Cansar
petal-deed-wound = Herir
petal-deed-harm = Cansar o herir
petal-test-contested = { $pool } contra { $against }
petal-test-fixed =
    { $pool }, con { $count } { $count ->
        [one] éxito
       *[other] éxitos
    }
petal-outcome-cut = gana el duelo
petal-outcome-wound = deshonroso: +1 de fatiga o +1 herida. Por cada dos, tu rival tira un dado menos
petal-button-strike = Golpear de todos modos
petal-button-narrate = Añadir una frase…
petal-form-narrate = Una frase para tu próxima acción
petal-field-narration = Narración
petal-narration-kept = Tu próxima acción llevará esto:
petal-menu-plan = Fijar un plan…
petal-plan-none = Cancelar el plan
petal-plan-until = Atacar hasta { $boxes } casillas y cortar
    .about = Se detiene cuando se activa el poder del sirviente
petal-plan-steadfast = Pase lo que pase: { $boxes } casillas y cortar
    .about = Sigue hasta que lo canceles
petal-plan-instinct = Dejar que el PNJ actúe solo
    .about = Elige sus jugadas hasta que retomes el control

## A bystander's panel

petal-prompt-interact =
    El poder del sirviente se ha activado. A los testigos les { $count ->
        [one] queda
       *[other] quedan
    } **{ $count } { $count ->
        [one] segmento
       *[other] segmentos
    }** para compartir.
petal-prompt-queue = Estás al borde de la arena, y se te llama cada vez que se activa el poder del sirviente. Prepara una intervención y nadie tendrá que esperarte.
petal-your-queue = 📜 Preparado: { $interaction }
petal-prompt-resting = Solo miras: el duelo no te espera. Aún puedes preparar una intervención.
petal-menu-interact = Intervenir…
petal-menu-queue = Preparar para la próxima activación…
petal-interaction-encourage = Animar a { $name }
petal-interaction-distract = Distraer a { $name }
petal-interaction-reach-out = Tender la mano a { $name }: { $change } casilla
petal-interaction-once = una vez por duelo, entre todos los testigos
petal-button-pass = Pasar
petal-button-rest = Solo mirar desde ahora
petal-button-wake = Volver a llamarme
petal-button-unqueue = No preparar nada
petal-button-told = Hacer otra cosa…
petal-form-told = Una intervención narrada
petal-field-told = ¿Qué haces?
    .ruled = La Narradora decide su efecto.
    .unruled = Este duelo no tiene Narradora, así que no cambia ninguna cifra.
petal-field-cost = Coste

## The Storyteller's panel

petal-button-storyteller = Narradora…
petal-button-play-npc = Jugar con { $name }
petal-button-take-back = Retomar el PNJ
petal-button-move-on = Seguir adelante
petal-button-reveal = Revelar…
petal-button-reveal-for = Revelar para { $name }
petal-button-adjust = Ajustar…
petal-button-end = Terminar…
petal-prompt-reveal = ¿Qué poder oculto? Su ayuda y su precio se aplican a la vez, una vez por duelo.
petal-prompt-all-revealed = Los dos poderes ocultos ya se han revelado.
petal-prompt-end = ¿Cómo termina el duelo? No se puede deshacer.
petal-prompt-rule = ⚖️ Por decidir (1 de { $count }), de **{ $from }**:
petal-menu-rule = Decidir…
petal-ruling-nothing = Ninguna cifra cambia
petal-still-to-answer = Faltan por responder: { $names }.
petal-form-adjust = Ajustar el duelo
petal-field-figure = Qué cifra
petal-field-value = Valor
    .hint = 12 lo fija. +2 o -1 lo cambia.

## For the Storyteller alone. No other text may name Luck, or say that dice are staged.

petal-secret-heading = **Solo para ti**
petal-secret-luck =
    .wins = 🍀 { $name } tiene **{ $luck }/{ $most }** de Suerte. Un corte suma { $gain } y **gana**.
    .fails = 🍀 { $name } tiene **{ $luck }/{ $most }** de Suerte. Un corte suma { $gain } y falla.
petal-secret-staged = Los cortes de un PNJ están amañados: los jugadores ven dados acordes con el resultado.
petal-secret-power = 👁️ { $name } · poder oculto: **{ $power }**
petal-secret-cue = ❗ { $name } ha fallado { $count } tiradas seguidas: ¿es hora del poder oculto?

## Refusals

petal-refused-duel-over = El duelo ha terminado.
petal-refused-text-too-long = Ese texto pasa de { $most } caracteres. Acórtalo y vuelve a intentarlo.
petal-refused-not-a-duellist = Solo los dos duelistas pueden hacerlo. **{ button-play }** muestra lo que puedes hacer.
petal-refused-not-your-turn = Actúa { $side }. Mientras tanto puedes fijar un plan con **{ button-play }**.
petal-refused-bystanders-first = Primero actúan los testigos. Mientras tanto puedes fijar un plan con **{ button-play }**.
petal-refused-gauge-full = Ese medidor está lleno, así que el corte es seguro. ¡Corta!
petal-refused-special-spent = Tu ataque especial ha agotado sus intentos ({ $uses }). Aún puedes atacar o cortar.
petal-refused-already-exhausted = La fatiga de { $side } ya está al máximo. Puedes atacar o cortar.
petal-refused-could-kill = ⚠️ { $side } tiene cuatro heridas. La quinta mata, y **quien mata pierde el duelo**.
petal-refused-not-an-npc = Solo un PNJ puede actuar solo. Elige otro plan.
petal-refused-not-a-bystander = Eso es para los testigos del duelo. **{ button-play }** muestra lo que puedes hacer.
petal-refused-already-here = Ya eres testigo.
petal-refused-edge-full = En un duelo caben { $most } testigos. Aún puedes mirarlo.
petal-refused-no-window = Ahora los testigos no tienen segmentos. Pueden preparar una intervención para la próxima activación.
petal-refused-already-passed = Ya has pasado.
petal-refused-too-dear = Eso cuesta { $cost } segmentos, y los testigos tienen { $left }. Elige algo más barato o pasa.
petal-refused-reached-out = Alguien ya ha tendido la mano en este duelo. Aún puedes animar o distraer.
petal-refused-gauge-at-its-end = El medidor de { $side } no puede ir más allá en ese sentido. Elige otra cosa.
petal-refused-no-words = Di lo que haces, en pocas palabras.
petal-refused-not-the-storyteller = Solo la Narradora de este duelo puede hacerlo. **{ button-play }** muestra lo que puedes hacer.
petal-refused-already-revealed = El poder oculto de { $side } ya se ha revelado.
petal-refused-no-such-question = Eso ya está decidido.
petal-refused-out-of-range = Ahora esa cifra puede ir de { $least } a { $most }, así que nada ha cambiado.
petal-refused-bad-figure = «{ $typed }» no es una cifra. Escribe 12 para fijarla, o +2 o -1 para cambiarla.
petal-refused-which = No sé a qué se refiere «{ $typed }» aquí. Podría ser: { $choices }.
petal-refused-npc-needs-gm = En una campaña, solo un DJ o el ordenador juega un PNJ. Reta a uno de ellos o quita el PNJ.
petal-refused-unready = **{ $name }** necesita antes un arma, una virtud y habilidades de duelo. Solo lo pregunto una vez.
petal-refused-bad-ratings = Una virtud va de 1 a 6, y una habilidad de 0 a 6. Nada ha cambiado.

## Packs

pack-section-duel-weapons =
    { $count } { $count ->
        [one] arma
       *[other] armas
    } de duelo
pack-section-servants =
    { $count } { $count ->
        [one] sirviente
       *[other] sirvientes
    }
pack-problem-petal-zero = Una cantidad de 0 no hace nada. Escribe otra o quita el efecto.
pack-problem-petal-one-ruling = Una lista de efectos tiene como mucho un «ruling». Une sus textos o quita uno.
pack-problem-petal-same-skill = El ataque, la defensa y el ataque especial necesitan tres habilidades distintas.
pack-problem-petal-each-lap = Solo se puede dar o quitar un dado en cada activación: más decidiría el duelo. Escribe «each: lap».
pack-problem-petal-servant-amount = La cantidad de un sirviente es 1 o -1, o para segmentos 1 o 2.

## The pages of /rules

petal-rules-basics =
    Cada duelista lleva un pétalo. Gana quien corte primero el del otro.
    Un **medidor** de 20 casillas indica lo expuesto que está tu pétalo, con un hito cada 5. Un **ataque** cuesta 3 segmentos y llena 2 casillas del medidor rival si sacas al menos tantos éxitos como su defensa. Una prueba tira virtud + habilidad dados, y cada 5 o 6 es un éxito.
    Un **corte** cuesta 4 segmentos y siempre tira 4 dados. Necesita 4 éxitos, menos uno por cada hito del medidor rival:
    - menos de 5 casillas: 1 %
    - desde 5: 11 %
    - desde 10: 41 %
    - desde 15: 80 %
    - con 20: seguro
    Cada botón muestra su coste y su probabilidad antes de que lo pulses.
    .title = El duelo
petal-rules-ribbon =
    La **cinta** es un círculo de 12 segmentos. Cada acción te hace avanzar, y actúa quien haya gastado menos. Si hay empate, quien llegó primero. Empieza el retador.
    Un **plan** juega tus turnos por ti, hasta que lo canceles o se active el poder del sirviente. Uno «pase lo que pase» sobrevive al poder.
    Cuando ambos duelistas alcanzan una **marca**, el poder del sirviente cae sobre el retador. Cuanto más avanza la historia, más marcas hay:
    .title = La cinta
petal-rules-bystanders =
    Pulsa **{ petal-button-join }** bajo la posición para acercarte al duelo. Cada vez que se activa el poder del sirviente, los testigos comparten 3 segmentos:
    - **Animar** (1): un dado más en la próxima prueba de un duelista, de ataque o de defensa.
    - **Distraer** (2): dos dados menos en ella.
    - **Tender la mano** (3): una casilla más o menos en un medidor, una vez por duelo entre todos.
    - **Cualquier otra cosa** (1 a 3): nárrala, y la Narradora decide.
    El duelo espera hasta que se gasten los segmentos, todos pasen, la Narradora siga o transcurra un cuarto del ritmo de la mesa. Prepara una intervención, o solo mira, y no te esperará.
    .title = Los testigos
petal-rules-wounds =
    Es deshonroso **cansar** o **herir** al rival. Ambos cuestan 3 segmentos, se tiran como un ataque y suman un grado a una escala de cinco.
    Cada dos grados, sumadas ambas escalas, ese duelista pierde un dado en sus pruebas. Un corte conserva siempre sus 4 dados.
    La fatiga nunca mata. La quinta herida sí, y **quien mata pierde**, así que pregunto antes de un golpe así.
    Para rendirte, usa **/{ command-resign }**.
    .title = Fatiga y heridas
petal-rules-weapons = Un arma nombra las habilidades de su portador y tiene un ataque especial y un efecto pasivo. También tiene un poder oculto, que puede ayudarle a cambio de un precio. Cada duelista ya hecho lleva una:
    .title = Armas y duelistas
petal-rules-servants = Un sirviente observa cada duelo. Su poder se activa en las marcas de la cinta y siempre afecta al retador.
    .title = Los sirvientes
petal-rules-starting =
    Usa **/{ command-petal } { command-petal-start }** para retar a otro jugador, al PNJ del DJ o al ordenador. Nombra un duelista ya hecho o un personaje tuyo. Quien acepta puede elegir con **{ petal-button-accept-with }**
    Con **/{ command-petal } { command-petal-duellist }**, un personaje recibe arma, virtud y habilidades, y las conserva. Hasta entonces toma prestadas las de un duelista ya hecho.
    Quien juega el PNJ es la **Narradora**, igual que el DJ de una campaña cuando se baten dos jugadores. Revela los poderes ocultos y decide sobre lo que narran los testigos. Fuera de una campaña y sin Narradora, un poder oculto se revela cuando su portador falla tres tiradas seguidas.
    .title = Empezar un duelo
