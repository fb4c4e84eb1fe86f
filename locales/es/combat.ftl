combat-title = SYSTOTEM
combat-occasion = Un combate

## Commands

command-combat = combate
    .about = Un combate de SYSTOTEM
command-combat-start = empezar
    .about = Empezar un combate en este canal (DJ)
command-combat-add = añadir
    .about = Meter personajes en el combate (DJ)
command-combat-remove = quitar
    .about = Sacar a alguien del combate (DJ)
command-combat-attack = atacar
    .about = Atacar, en esta ronda o en todas
command-combat-act = actuar
    .about = Hacer una prueba, o solo contar lo que haces
command-combat-hold = aguardar
    .about = Guardar tu acción para más tarde en la ronda
command-combat-concentrate = concentrarse
    .about = Gastar 2 de Espíritu para recuperar una casilla de salud, en combate o fuera
command-combat-stance = postura
    .about = Elegir de antemano cómo responde tu personaje a un ataque
command-combat-next = siguiente
    .about = Saltar a todos los que faltan, o empezar la siguiente ronda (DJ)
command-combat-end = terminar
    .about = Poner fin al combate (DJ)

option-combat-fighters = combatientes
    .about = Nombres con comas. «Guardia» incluye a todos los guardias. Sin nada, un menú
option-combat-fighter = combatiente
    .about = Quién sale del combate
option-combat-order = orden
    .about = Cómo se juega una ronda. Por defecto, según la campaña
option-combat-side = bando
    .about = Por defecto, los PNJ son enemigos y los demás van con el grupo
option-combat-target = objetivo
    .about = A quién atacar
option-combat-weapon = arma
    .about = Por defecto, la que tienes en la mano
option-combat-fallback = alternativa
    .about = A quién atacar si el objetivo ya ha caído
option-combat-standing = fijo
    .about = Repetir este ataque en cada ronda, sin que se te pregunte
option-combat-stance-defence = defensa
    .about = Cuándo gastar una reacción en una defensa activa
option-combat-stance-counter = contraataque
    .about = Cuándo gastar una reacción en contraatacar
option-combat-stance-spirit = espíritu
    .about = Cuándo gastar 1 de Espíritu para no caer inconsciente

combat-order-declared = Todos declaran a la vez
combat-order-turns = Turno a turno

## The line-up

combat-line-up-start = ¿Quién pelea? Marca cada bando y empieza.
    .button = Empezar el combate
combat-line-up-add = ¿Quién entra en el combate, y en qué bando?
    .button = Que entren
combat-line-up-long = En un menú caben { $most } nombres. Indica los demás en la opción **{ option-combat-fighters }** del comando.
combat-line-up-nobody = Nadie
combat-menu-party = El grupo…
combat-menu-foes = Sus enemigos…

## Where the fight stands

combat-round = Ronda { $round }
    .over = Ronda { $round } terminada
    .before = Antes de la primera ronda
combat-call-declare = ⚔️ **Ronda { $round }** · Falta la declaración de { $players }: botón **{ button-play }**.
combat-call-act = ⚔️ **Ronda { $round }** · Turno de { $players }: { $names }.
combat-call-last-call = ⚔️ **Ronda { $round }** · { $players }, última ocasión de actuar para { $names }.
combat-call-defend = ⚔️ **Ronda { $round }** · { $players }, atacan a { $names }: elige una defensa.
combat-call-resist = ⚔️ **Ronda { $round }** · { $players }, { $names } va a caer inconsciente: ¿gastas Espíritu?
combat-call-paused = ⏸️ **{ $when }** · { $why } Decide { $players }.
combat-situation = **{ $when }** · Se espera a { $names }.
    .paused = **{ $when }** · { $why } El DJ decide qué sigue.
combat-pause-nobody-left = No queda nadie que pueda pelear.
combat-pause-one-side = Solo un bando puede pelear.
combat-pause-nobody-to-ask = Todos tienen ya fijada su próxima acción.
combat-pause-ready = El combate puede seguir.
combat-progress-declaring = declaraciones: { $declared } de { $count }
combat-closing =
    🏁 **El combate ha terminado**{ $rounds ->
        [0] .
        [one] , tras { $rounds } ronda.
       *[other] , tras { $rounds } rondas.
    }
combat-elsewhere = Ese combate está en { $channel }, igual que sus controles.

## The story

combat-told-joined =
    .party =
        🔵 { $names } { $count ->
            [one] entra
           *[other] entran
        } en combate, con el grupo.
    .foes =
        🔶 { $names } { $count ->
            [one] entra
           *[other] entran
        } en combate, contra el grupo.
combat-untold = Una declaración o un preparativo, que es secreto.
combat-told-initiative = 🎲 Iniciativa: { $order }
    .too-late = **{ $name }** llega tarde para actuar en esta ronda.
combat-told-simultaneous = ⚡ { $names } actúan en el mismo instante.
combat-told-attacking = ⚔️ **{ $name }** va a por **{ $target }** ({ $weapon })…
combat-told-missed = 💨 **{ $name }** no alcanza a **{ $target }** ({ $weapon }).
    .counter = 💨 **{ $name }** contraataca, y no alcanza a **{ $target }** ({ $weapon }).
combat-told-soaked = 🛡️ **{ $name }** alcanza a **{ $target }** ({ $weapon }), que aguanta el golpe.
    .counter = 🛡️ **{ $name }** contraataca y alcanza a **{ $target }** ({ $weapon }), que aguanta el golpe.
combat-told-wounded = 🩸 ¡**{ $name }** hiere a **{ $target }** ({ $weapon })!
    .counter = 🩸 ¡**{ $name }** contraataca y hiere a **{ $target }** ({ $weapon })!
combat-told-life-lost = −{ $life } de vida: { $shape }.
combat-life-left = vida { $life }
combat-told-knock-out-suffered = 💫 **¡Cae inconsciente!**
combat-told-knock-out-resisted = ✨ Sigue en pie por 1 de Espíritu, pero no hará nada más en esta ronda.
combat-told-test = 🎯 **{ $name }** hace una prueba: **{ $total }**.
combat-told-test-passed = 🎯 **{ $name }** supera una prueba con **{ $total }**.
    .against = 🎯 **{ $name }** supera una prueba por { $margin }: **{ $total }** contra { $difficulty }.
combat-told-test-failed = 🎯 **{ $name }** falla una prueba con **{ $total }**.
    .against =
        🎯 **{ $name }** falla una prueba { $margin ->
            [0] por empate
           *[other] por { $margin }
        }: **{ $total }** contra { $difficulty }.
combat-told-told = **{ $name }** actúa, sin tirada.
combat-told-held = ⏳ **{ $name }** aguarda su ocasión.
combat-told-passed = **{ $name }** deja pasar la ronda.
combat-told-lapsed =
    .cannot-act = **{ $name }** no está en condiciones de actuar.
    .target-gone = **{ $name }** se queda sin objetivo.
combat-told-concentrating = 🧘 **{ $name }** se concentra.
    .slowly = 🧘 **{ $name }** se concentra ({ $round } de { $rounds }).
combat-told-concentration-broken = **{ $name }** pierde la concentración.
combat-told-regenerated = 💚 **{ $name }** recupera { $life } de vida por 2 de Espíritu: { $shape }.
combat-regenerated-at-once = 💚 **{ $name }** se concentra y recupera { $regained } de vida por 2 de Espíritu. Vida { $life }/{ $full }, Espíritu { $spirit }.
combat-told-deed-dropped =
    .target-gone = El objetivo que eligió **{ $name }** está fuera de combate.
    .cannot-regenerate = **{ $name }** ya no puede regenerarse.
    .post = Este mensaje de **{ $name }** no se publicó, aquí lo tienes:
combat-told-removed = 🚪 **{ $name }** sale del combate.
combat-told-adjusted = ⚖️ El DJ ajusta a **{ $name }**: { $shape }.
    .figure = ⚖️ El DJ ajusta a **{ $name }**: { $figure } { $before } → **{ $after }**.
    .unseen = ⚖️ El DJ retoca la ficha de **{ $name }**.
combat-told-woken = ⚖️ El DJ decide que **{ $name }** vuelve en sí.
combat-told-knocked-out = ⚖️ El DJ decide que **{ $name }** cae inconsciente.
combat-told-condition-set =
    .on = ⚖️ El DJ pone un estado a **{ $name }**: { $condition }.
    .off = ⚖️ El DJ quita un estado a **{ $name }**: { $condition }.
combat-told-modifier-set = ⚖️ El DJ da a **{ $name }** un modificador para su próxima tirada.
    .known = ⚖️ El DJ da a **{ $name }** { $modifier } en su próxima tirada.
combat-told-skipped = ⏭️ El DJ salta a **{ $name }**.
combat-told-corrected =
    .changed = ⚖️ El DJ corrige { $result }, con los mismos dados:
    .voided = ⚖️ El DJ anula { $result }, la tirada de **{ $name }**.
    .restored = ⚖️ El DJ restablece { $result }:
combat-told-ended =
    { $names } { $count ->
        [one] vuelve
       *[other] vuelven
    } en sí.

combat-roll-passive = defensa pasiva **{ $total }**
    .hidden = defensa pasiva
combat-roll-active = defensa activa { $roll }
combat-roll-attack = ataque { $roll }
combat-roll-damage = daño { $damage }
    .armoured = daño { $damage } − { $armour } de armadura
combat-roll-soak = absorción { $roll }
    .against = absorción { $roll } contra { $total }
combat-planned = iniciativa con { $skill }
combat-voided = Anulado

## What a fighter means to do

combat-deed-attack = atacar a { $target } ({ $weapon })
    .or-else = atacar a { $target }, o si no a { $fallback } ({ $weapon })
combat-deed-standing = en cada ronda, { $attack }
combat-deed-test = prueba de { $formula }
combat-deed-tell = actuar sin tirada
combat-deed-hold = aguardar
combat-deed-concentrate = concentrarse
combat-deed-pass = pasar
combat-someone-gone = alguien que ya no está
combat-spirit-points = +{ $points } de Espíritu
combat-draft-fallback = si no: { $name }
combat-braced = próxima absorción: { $boost }
combat-chance-to-hit = { $percent } % de acertar
combat-none = Nada

## A fighter's panel

combat-prompt-declare = **Ronda { $round }** · ¿A quién ataca **{ $name }**?
combat-prompt-act = **Ronda { $round }** · Le toca a **{ $name }**: elige un objetivo.
combat-prompt-last-call = **Ronda { $round }** · Última ocasión de actuar para **{ $name }**: elige un objetivo.
combat-prompt-holding = **Ronda { $round }** · **{ $name }** aguarda, y puede actuar ahora o seguir esperando.
combat-prompt-change = ¿Qué hace **{ $name }** en su lugar?
combat-prompt-no-enemy = **Ronda { $round }** · No queda ningún enemigo en pie. ¿Qué hace **{ $name }**?
combat-prompt-ally = **{ $target }** está en el mismo bando. ¿Atacar de todos modos?
combat-prompt-helpless = **{ $target }** ya no puede defenderse. ¿Atacar de todos modos?
combat-prompt-standing = Con un ataque fijo, **{ $name }** ataca en cada ronda y nadie te espera. Elige su objetivo.
combat-prompt-fallback = ¿Y cuando caiga **{ $target }**?
combat-prompt-squad = Una sola orden para { $names }. Cada cual usa el arma que tiene en la mano, y pasa al siguiente enemigo si su objetivo ha caído.
combat-prompt-other = ¿Qué hace **{ $name }**?
combat-prompt-test = **{ $name }** tirará { $formula }: { $dice }.
combat-prompt-near-skill = «{ $typed }» no está en la ficha, y contaría como 0. Si querías decir **{ $skill }**, elígelo abajo.
combat-prompt-defend = **{ $attacker }** ataca a **{ $name }** ({ $weapon }). Elige una defensa.
    .hint = La pasiva vale { $passive } y es gratis. La activa tira { $dice }. La activa y el contraataque cuestan una reacción cada uno, y −2 en las tiradas siguientes.
combat-prompt-resist = Este golpe deja inconsciente a **{ $name }**, salvo que gastes 1 de Espíritu (tienes { $left }). En ambos casos pierde esta ronda.
combat-prompt-stances = Cómo responde **{ $name }** a un ataque. Cada elección se guarda al instante, y solo «preguntarme» hace esperar a la mesa.
combat-prompt-plan = ¿Con qué habilidad tira iniciativa **{ $name }** a partir de la próxima ronda?
combat-plan-none = La última usada

combat-menu-attack = Atacar a…
combat-menu-weapon = Arma
combat-menu-standing = Atacar en cada ronda a…
combat-menu-fallback = Atacar entonces a…
combat-menu-squad = Todos atacan a…
combat-menu-unusual = Atacar a un aliado o a un caído…
combat-menu-totem = Tótem
combat-menu-skill = Habilidad
    .none = Sin habilidad
combat-menu-difficulty = Dificultad
    .none = Sin dificultad: juzga el DJ

combat-button-extras = Texto, Espíritu…
combat-button-other = Otra acción
combat-button-standing = Ataque fijo
combat-button-stances = Posturas
combat-button-squad = Todos los PNJ
combat-button-spread = Un objetivo cada uno
combat-button-change = Cambiar de acción
combat-button-attack-anyway = Sí, atacar
combat-button-no-fallback = Preguntarme entonces
combat-button-stand-down = Detenerlo
combat-button-test = Prueba
    .hint = **Prueba**: tirar un tótem y una habilidad.
combat-button-tell = Narrar
    .hint = **Narrar**: contar lo que haces, sin tirada.
combat-button-hold = Aguardar
    .hint = **Aguardar**: actuar más tarde en la ronda.
combat-button-concentrate = Concentrarse
    .hint = **Concentrarse**: recuperar una casilla de salud por 2 de Espíritu, si nada te interrumpe.
combat-button-pass = Pasar
    .hint = **Pasar**: no hacer nada en esta ronda.
combat-button-make-test = Hacer esta prueba
combat-button-passive = Pasiva
combat-button-active = Activa
combat-button-passive-counter = Pasiva + contraataque
combat-button-active-counter = Activa + contraataque
combat-button-resist = Gastar 1 de Espíritu
combat-button-fall = Caer
combat-button-brace = Reforzar la absorción…
    .title = Sumar a la próxima absorción
combat-button-plan = Habilidad de iniciativa

combat-field-post = Mensaje en personaje
combat-field-speciality = Especialidad que se aplica (+2)
combat-field-fallback = Si el objetivo ha caído, atacar a

## Stances

combat-stances-saved = ✅ Guardado. **{ $stances }**
combat-stance-defence = Defensa
combat-stance-defence-best-odds = Defensa: la más segura
    .about = Activa cuando sea más segura que la pasiva
combat-stance-defence-passive = Defensa: siempre pasiva
    .about = No cuesta ninguna reacción
combat-stance-defence-active = Defensa: siempre activa
    .about = Se tira mientras queden reacciones
combat-stance-defence-ask = Defensa: preguntarme
    .about = El combate te espera en cada ataque
combat-stance-counter = Contraataque
combat-stance-counter-when-able = Contraataque: si se puede
    .about = Cuesta una reacción, y −2 en las siguientes tiradas de la ronda
combat-stance-counter-never = Contraataque: nunca
    .about = Guarda las reacciones para defenderse
combat-stance-counter-ask = Contraataque: preguntarme
    .about = { combat-stance-defence-ask.about }
combat-stance-spirit = Inconsciencia
combat-stance-spirit-always = Inconsciencia: resistir siempre
    .about = Cuesta 1 de Espíritu cada vez
combat-stance-spirit-never = Inconsciencia: no resistir
    .about = Conserva tu Espíritu
combat-stance-spirit-ask = Inconsciencia: preguntarme
    .about = El combate te espera cuando se vacía una casilla

## The GM's panel

combat-button-gm = Panel del DJ
combat-button-next-round = Siguiente ronda
combat-button-skip-all = No esperar a nadie
combat-button-correct = Corregir
combat-button-add = Añadir combatientes
combat-button-end = Terminar el combate
combat-button-end-sure = Sí, terminar
combat-button-modifier = Modificador
combat-button-condition = Estado
combat-button-wake = Despertar
combat-button-knock-out = Dejar inconsciente
combat-button-remove = Quitar
combat-button-damage = Daño
combat-button-void = Anular
combat-button-restore = Restablecer
combat-menu-skip = Saltar a…
combat-menu-fighter = Ajustar, despertar o quitar a…
combat-menu-remove = Quitar a…
combat-menu-adjust = Cambiar un valor…
combat-menu-cure = Quitar un estado…
combat-menu-result = Resultado…
combat-menu-retarget = Otro objetivo…
combat-prompt-remove = ¿Quién sale del combate?
combat-prompt-end = ¿Terminar el combate? Las heridas quedan, y los inconscientes despiertan. No se puede deshacer, y sus resultados ya no podrán corregirse.
combat-prompt-which-result = ¿Qué resultado hay que corregir?
combat-prompt-correct = ¿Qué hay que cambiar? Los dados se quedan, y solo se aplica la diferencia.
combat-prompt-voided = Este resultado está anulado, y no cuenta.
combat-field-change = 5 lo deja en 5. +2 y -2 lo suben o bajan.
combat-field-modifier = Modificador
    .next = Como +2 o -2, para el próximo ataque, prueba o defensa activa
    .instead = Como +2 o -2. Sustituye al que le diste a esta tirada.
combat-field-damage = Daño
    .instead = En lugar del del arma, antes de la armadura
combat-field-condition = Estado
    .example = En el suelo

## Refusals

combat-refused-no-fight = No hay ningún combate en este canal. Un DJ lo empieza con **/{ command-combat } { command-combat-start }**.
combat-refused-no-seat = No tienes personaje en este combate, así que nada cambió. El DJ puede añadir el tuyo.
combat-refused-other-seat = Ese combatiente no es tuyo, así que nada cambió. **{ button-play }** abre tu propio panel.
combat-refused-name-a-fighter = No se espera a ninguno de tus PNJ. Indica un combatiente en la opción **{ option-as }**.
combat-refused-unknown-fighter = Nadie se llama «{ $typed }» en este combate. Elige una de las sugerencias.
combat-refused-plays-nobody = { $player } no tiene personaje en esta campaña. Nombra a un personaje en su lugar.
combat-refused-nobody-free = No hay ningún personaje con tótems libre para pelear. Crea alguno con **/{ command-sheet } { command-sheet-create }**.
combat-refused-nobody-ticked = Marca antes al menos un combatiente.
combat-refused-not-a-number = «{ $typed }» no es un número entero, como 5, +2 o -2. Nada cambió.
combat-refused-fight-over = Ese combate terminó, así que nada cambió.
combat-refused-not-a-fighter = Solo un combatiente puede hacer eso, desde su propio panel.
combat-refused-gm-only = { refused-the-gms-control }
combat-refused-knocked-out = Quien está inconsciente no puede actuar hasta que el DJ lo despierte o termine el combate.
combat-refused-shaken = Tras resistirse a caer inconsciente, no se hace nada hasta la siguiente ronda.
combat-refused-waiting-for-gm = No hay ninguna ronda en curso. El DJ empieza la siguiente.
combat-refused-already-declared = Ya hay una acción declarada. Con **{ button-play }** puedes cambiarla.
combat-refused-too-late-to-change = La ronda está en marcha: es tarde para cambiar esa acción.
combat-refused-not-your-turn = Aún no le toca a este combatiente. Recibirás un aviso, o puedes dejar un ataque fijo.
combat-refused-already-acted = Este combatiente ya tuvo su acción en esta ronda. Recibirás un aviso en la siguiente.
combat-refused-attack-under-way = Se está resolviendo un ataque. La acción guardada podrá usarse después.
combat-refused-already-held = Una acción guardada no puede guardarse otra vez ni usarse para concentrarse. Úsala o pasa.
combat-refused-answer-first = Este combatiente debe responder antes a un golpe. **{ button-play }** muestra la pregunta.
combat-refused-not-asked = Eso no se pregunta ahora. **{ button-play }** muestra qué toca.
combat-refused-no-reaction-left = Reacciones necesarias: { $needed }. Quedan en esta ronda: { $left }. La defensa pasiva no cuesta ninguna.
combat-refused-cannot-counter = No se puede contraatacar un contraataque. Elige solo una defensa.
combat-refused-turns-only = En este combate, la acción declarada da la habilidad de iniciativa.
combat-refused-unknown-weapon = «{ $weapon }» no designa un arma de este combatiente. Elige una de las sugerencias.
combat-refused-no-such-fighter = Ese personaje no está en este combate, así que nada cambió.
combat-refused-self-target = Un combatiente no puede ser su propio objetivo. Elige a otro.
combat-refused-own-side = **{ $name }** está en el mismo bando. Un ataque fijo o un objetivo alternativo requiere un enemigo.
combat-refused-target-helpless = **{ $name }** ya ha caído. Elige a un enemigo que siga en pie.
combat-refused-close-skill = «{ $typed }» no está en la ficha. ¿Querías decir **{ $skill }**? Prueba de nuevo así.
combat-refused-text-too-long = En combate, un mensaje tiene como mucho { $most } caracteres, y este tiene { $length }. Acórtalo y prueba de nuevo.
combat-refused-too-many-fighters = En un combate caben como mucho { $most } combatientes. Deja fuera a algunos.
combat-refused-already-fighting = **{ $name }** ya está en este combate.
combat-refused-no-totems = **{ $name }** no tiene tótems con los que pelear. Dáselos con **/{ command-sheet } { command-sheet-edit }**.
combat-refused-not-awaited = Nadie espera a **{ $name }**, así que no hay nada que saltar.
combat-refused-not-knocked-out = **{ $name }** ya está consciente.
combat-refused-still-down = A **{ $name }** no le queda vida. Devuélvele algo primero.
combat-refused-nobody-left = No queda nadie que pueda pelear. Añade a alguien o termina el combate.
combat-refused-unknown-result = El resultado { $result } es demasiado antiguo para corregirlo, o se deshizo. Ajusta los valores.
combat-refused-not-an-attack = El resultado { $result } es una prueba, sin objetivo ni daño.
combat-refused-nothing-to-correct = Indica qué hay que cambiar en el resultado { $result }.

## Rules

combat-rules-round =
    Todos reciben un aviso al empezar la ronda. Pulsa **{ button-play }** y declara una acción, en cualquier orden; puedes cambiarla hasta que llegue la última.
    El bot tira entonces iniciativa con la habilidad que declaró cada cual, y juega las acciones de mayor a menor. Si tu objetivo ya ha caído, se te pregunta de nuevo, salvo que indicaras otro.
    - En un empate va antes quien tenga más Araña + Búho. Si sigue el empate, actúan a la vez y ambos golpes cuentan.
    - Una acción es un ataque, una prueba, algo solo narrado o concentrarse. También puedes guardarla para más tarde en la ronda.
    - Un ataque fijo se repite en cada ronda, así que nadie te espera.
    Un combate turno a turno tira primero iniciativa, y pregunta a cada combatiente cuando le toca.
    .title = Una ronda de combate
combat-rules-tests =
    Una tirada combina un tótem y una habilidad. La campaña elige sus dados:
    - **Reserva**: un d10 más que tu habilidad, sumados, más el tótem. Un 10 se tira una vez más y se suma.
    - **Simple**: 1d20, más el tótem y la habilidad.
    Una especialidad aplicable da +2, y cada punto de Espíritu gastado antes de tirar, +1. El DJ puede añadir un modificador. Una habilidad que no tienes cuenta como 0.
    En una prueba enfrentada gana el total mayor, y un empate no cambia nada. Si no, hay que superar la dificultad, no basta igualarla:
    .title = Las pruebas
combat-rules-sheets =
    Un personaje tiene ocho tótems: Águila, Lobo, Tortuga, Cuervo, Oso, Araña, Coyote y Búho. Las personas tienen de 1 a 3, y los mutantes y las bestias hasta 6. Las habilidades pueden llamarse de cualquier modo, y todos tienen Atleta.
    Tres valores se calculan, salvo que la ficha dé los suyos:
    - **Iniciativa**: Araña + Búho
    - **Espíritu**: Águila + Cuervo + 2. Un PNJ no tiene.
    - **Vida por casilla**: Oso + Tortuga + 2
    De un PNJ, los jugadores solo ven el total de sus tiradas, y su salud en palabras.
    .title = Los valores de una ficha
combat-rules-defence =
    Un ataque tira Coyote con la habilidad del arma, y debe superar la defensa.
    - **La defensa pasiva** es 10 + Araña + tu habilidad de defensa, normalmente la mejor entre Esquiva y Atleta. Es gratis.
    - **La defensa activa** la sustituye por una tirada de Araña con esa habilidad, y cuesta una reacción.
    - **Un contraataque** también cuesta una reacción, y llega tras el ataque si aún puedes actuar. No se puede contraatacar.
    Tienes tantas reacciones por ronda como tu Araña. Cada acción o reacción suma −2 a las siguientes de esa ronda.
    Tus **posturas** deciden esto por ti, para que nadie espere. Cámbialas cuando quieras con **/{ command-combat } { command-combat-stance }**, donde también puedes pedir que se te pregunte.
    .title = Defensa y posturas
combat-rules-damage =
    Un golpe causa el daño del arma, menos la armadura. Lo **absorbes** si 1d10 + Tortuga supera todo el daño recibido en este combate, incluidos este golpe y los ya absorbidos. Si no, pierdes en vida el daño de este golpe.
    La vida llena cuatro casillas, que se vacían una tras otra.
    - Un golpe que vacía una casilla te deja **inconsciente**, hasta que el DJ te despierte o termine el combate.
    - Cada casilla vacía, salvo la primera, cuesta un dado en toda tirada menos la absorción, o −2 con la tirada simple.
    - Con las cuatro vacías quedas **fuera de combate**, y tu suerte la decide el DJ.
    Cualquiera puede usar estas armas, además de las suyas:
    .title = Daño y salud
combat-rules-spirit =
    El Espíritu gastado vuelve cuando el DJ concede un descanso.
    - Cada punto suma 1 a una tirada, si lo anuncias antes.
    - 1 punto evita que caigas inconsciente, aunque pierdes el resto de la ronda.
    - 2 puntos y una ronda de concentración rellenan una casilla de salud, solo para personajes jugadores. Una herida o una reacción lo echa a perder. Fuera de combate, **/{ command-combat } { command-combat-concentrate }** actúa al instante.
    El DJ fija cuánto ha mutado un personaje. Las fases se acumulan, cambian sus tótems y pueden frenar su regeneración:
    .title = Espíritu y mutación
combat-rules-gm =
    Empieza con **/{ command-combat } { command-combat-start }**. En cada ronda, **{ button-play }** te lleva de un PNJ al siguiente, y **{ combat-button-squad }** les da una sola orden.
    El **{ combat-button-gm }** salta a quien tarda, añade y quita combatientes, cambia cualquier valor y termina el combate. La mesa se entera de cada decisión, pero nunca de los valores de un PNJ.
    Cada ataque y cada prueba tiene un número. **{ combat-button-correct }**, ahí o en el menú de un mensaje, conserva sus dados y cambia su modificador, su objetivo o su daño, o lo anula.
    .title = Dirigir un combate
