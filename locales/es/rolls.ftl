## Commands

command-roll = tirar
    .about = Tirar dados
command-odds = probabilidad
    .about = Las probabilidades exactas de una tirada, con una gráfica
command-rolls = tiradas
    .about = Las tiradas numeradas de este canal
command-macro = macro
    .about = Tus tiradas con nombre
command-macro-save = guardar
    .about = Guardar una tirada con un nombre
command-macro-list = lista
    .about = Ver tus macros
command-macro-delete = eliminar
    .about = Eliminar una macro
command-test = prueba
    .about = Hacer una prueba de SYSTOTEM con tu ficha
command-ask = pedir
    .about = DJ: pedir una prueba a un jugador o al grupo

option-dice = dados
    .about = Por ejemplo 2d6+3, 4d6kh3, 1d10+Tortuga, o el nombre de una macro
option-secret = secreta
    .about = Quién ve el resultado
option-times = veces
    .about = Cuántas veces tirar
option-as = personaje
    .about = Qué personaje. Por defecto, el que juegas aquí
option-target = objetivo
    .about = El total que hay que alcanzar o superar
option-rolls-who = quién
    .about = Solo las tiradas de esta persona
option-macro-name = nombre
    .about = El nombre de la macro
option-characteristic = característica
    .about = Qué tótem
option-skill = habilidad
    .about = Qué habilidad, si hay alguna
option-difficulty = dificultad
    .about = El número que superar: 6 fácil, 10 normal, 15 difícil
option-spirit = espíritu
    .about = Puntos de Espíritu que gastar, a +1 cada uno
option-speciality = especialidad
    .about = Una especialidad que se aplique, para +2
option-text = texto
    .about = Un mensaje en personaje que lo acompañe
option-modifier = modificador
    .about = DJ: un bono o una penalización por las circunstancias
option-against = contra
    .about = El personaje rival, para una prueba enfrentada
option-against-characteristic = característica-rival
    .about = El tótem del rival. Por defecto, el mismo
option-against-skill = habilidad-rival
    .about = La habilidad del rival
option-ask-who = quién
    .about = Un solo jugador. Por defecto, todo el grupo
option-ask-secret = secreta
    .about = Qué ocultar

roll-secret-gm = Los DJ y yo
roll-secret-blind = A ciegas: solo los DJ
ask-secret-difficulty = Ocultar la dificultad
ask-secret-gm = Cada cual ve solo su resultado
ask-secret-blind = A ciegas: solo los DJ ven los resultados

## Rolls

roll-made-gm = **{ $player }** hace una tirada secreta.
roll-made-blind = **{ $player }** hace una tirada a ciegas, que solo ve el DJ.
roll-corrected = corregida por el DJ
roll-void = anulada
roll-button-show = Ver
roll-nothing-to-show = El resto es secreto, y no te corresponde verlo.
roll-blind-needs-gm = Una tirada a ciegas solo la ve un DJ, y este canal no tiene campaña. Tira a la vista, o en secreto para ti.
roll-no-sheet = Un nombre se lee en la ficha de tu personaje, y aquí no juegas ninguno.
roll-near-name = ¿Querías decir **{ $name }**?
rolls-heading = **Tiradas de este canal**
rolls-none = No hay tiradas así en este canal.
rolls-none-lately = Entre estas no hay ninguna. Busca más atrás.
rolls-results-heading = **Resultados del último combate o duelo**
rolls-results-gone = Esos resultados ya no están en la lista. Siguen en los mensajes del combate.
rolls-button-results = Resultados anteriores
rolls-button-older = Anteriores

## Macros

macro-saved =
    {""}**{ $name }** guardada: { $dice }
    {""}**/{ command-roll }** ya la ofrece, en todos los servidores.
macro-deleted = **{ $name }** eliminada.
macro-list = **Tus macros**
macro-none = No tienes macros. Crea una con **/{ command-macro } { command-macro-save }**.
macro-menu-delete = Eliminar una macro…
macro-unknown = No tienes ninguna macro «{ $name }». **/{ command-macro } { command-macro-list }** muestra las tuyas.
macro-bad-name = El nombre de una macro tiene de 1 a { $most } caracteres.
macro-name-is-dice = «{ $name }» ya se lee como una tirada. Elige una palabra como nombre.
macro-too-many = Tienes { $most } macros, que es el máximo. Elimina antes alguna.

## Tests

test-difficulty-easy = fácil
test-difficulty-ordinary = normal
test-difficulty-hard = difícil
test-difficulty-very-hard = muy difícil
test-difficulty-heroic = heroica
test-success = ✅ **Éxito**
    .with-margin = ✅ **Éxito** por { $margin }, contra { $difficulty }
test-failure = ❌ **Fallo**
    .with-margin =
        ❌ **Fallo** { $margin ->
            [0] por empate con { $difficulty }
           *[other] por { $margin }, contra { $difficulty }
        }
test-won = 🏅 **{ $name }** gana por { $margin }.
test-tied = Empate: nada cambia.
test-while-knocked-out = ⚠️ inconsciente
test-while-down = ⚠️ sin puntos de vida
test-which-skill = La ficha no tiene la habilidad «{ $typed }». ¿Cuál querías decir? Aún no se ha tirado nada.
test-button-as-typed = Tirar «{ $typed }» a 0
test-doubt-settled = Esa prueba ya se tiró o fue sustituida, así que nada cambió.
test-slip = Ninguna de las fichas tiene la habilidad «{ $typed }». ¿Querías decir **{ $skill }**? Prueba con ese nombre.
test-bad-difficulty = «{ $typed }» no es una dificultad. Da un número entero hasta { $most }, o una de estas: { $ladder }.
test-difficulty-or-opponent = Una prueba tiene dificultad o rival, nunca ambos. Quita uno.
test-no-opponent = Indica también el personaje rival, con **{ option-against }**.
test-against-self = Un personaje no puede enfrentarse a sí mismo. Indica otro.
test-modifier-is-gms = Solo un DJ da un modificador. Tira sin él: el DJ puede añadirlo después.
test-post-too-long = Un mensaje con una tirada tiene { $most } caracteres como máximo. No se tiró nada, y aquí está tu texto.

## The GM's call

ask-call = { $players }, el DJ pide una prueba: { $test }
ask-made = Has pedido { $test }. Recibirás un aviso cuando todos hayan tirado.
ask-for-you = El DJ pide una prueba a **{ $name }**: { $test }
ask-answered = { $gm }, todos han respondido: { $test }
ask-difficulty = dificultad { $difficulty }
ask-difficulty-hidden = dificultad oculta
ask-opposed = enfrentada
ask-remark-gm = secreta
ask-remark-blind = a ciegas
ask-awaited = ⏳ **{ $name }** aún no ha tirado.
ask-skipped = ⏭️ El juego ha seguido sin **{ $name }**.
ask-button-roll = Tirar
ask-button-roll-with = Tirar con…
ask-field-speciality = Especialidad
ask-field-text = Un mensaje en personaje
ask-for-whom = Como DJ, puedes tirar por quien aún no lo haya hecho.
ask-menu-for-whom = Tirar por…
ask-no-party = Ningún jugador tiene aún personaje. Invita jugadores con **/{ command-campaign } { command-campaign-invite }**, y que creen o tomen uno.
ask-no-character = Esa persona no tiene ningún personaje que pueda hacer esta prueba. Dale uno con **/{ command-sheet } { command-sheet-give }**.
ask-too-many = Aún hay { $most } peticiones abiertas en este canal, que es el máximo. Ciérralas con **/{ command-gm } { command-gm-skip }**.
ask-not-you = Esta prueba se le pide a otra persona, así que nada cambió. Puedes hacer la tuya con **/{ command-test }**.
ask-already-rolled = Ya tiraste para esto, así que nada cambió.
ask-you-were-skipped = El DJ ya siguió adelante. Aún puedes hacer una prueba con **/{ command-test }**.
ask-closed = Esta petición está cerrada: ya no se espera a nadie.

## Corrections

correct-which = ¿Qué resultado quieres corregir?
correct-menu = Resultado
correct-button-change = Cambiar…
correct-button-void = Anularlo
correct-title = Corregir #{ $number }
correct-field-modifier = Modificador
    .hint = Por ejemplo +2 o -3. Los dados se conservan.
correct-field-difficulty = Dificultad
    .hint = El número que superar. Déjalo vacío si no hay.
correct-told-corrected = ⚖️ { $gm } corrige la tirada { $number }.
correct-told-void = ⚖️ { $gm } anula la tirada { $number }.
correct-no-result = Ese mensaje no tiene ningún resultado corregible de esta campaña. Usa el mensaje del bot con el número de la tirada, en el canal donde se tiró.
correct-already-void = Esa tirada ya está anulada. Haz una nueva.
correct-bad-modifier = Un modificador es un número entero de -{ $most } a +{ $most }. Nada cambió.
