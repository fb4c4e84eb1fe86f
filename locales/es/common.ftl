language-name = Español
seat-gm = DJ
picture-won = Gana { $name }
picture-drawn = Empate

## Commands

command-play = jugar
    .about = Abrir lo que te espera en este canal
command-board = tablero
    .about = Ver la posición
command-undo = deshacer
    .about = Deshacer la última acción, o pedirlo
command-resign = rendirse
    .about = Abandonar la partida en el acto
command-help = ayuda
    .about = Lo que puedes hacer aquí y ahora
command-rules = reglas
    .about = Cómo se juega a un juego

option-opponent = rival
    .about = A quién retar. Si no lo indicas, cualquiera puede aceptar
option-language = idioma
    .about = El idioma de los mensajes públicos de la partida. Por defecto, el del servidor
option-board-text = texto
    .about = Dar la posición en palabras, sin imagen
option-help-topic = tema
    .about = Sobre qué quieres ayuda
option-rules-game = juego
    .about = Qué juego
option-rules-topic = tema
    .about = Qué parte de las reglas

## Controls

button-play = Jugar
button-rules = Reglas
button-anyone = Alguien de aquí
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-rematch = Revancha
button-undo = Deshacer
button-agree = De acuerdo
button-back = Volver
button-cancel = Cancelar
button-end-turn = Terminar turno
button-resign = Rendirse
button-resign-sure = Sí, me rindo
button-keep-playing = Seguir jugando
menu-previous-page = ← Página { $page } de { $pages }
menu-next-page = → Página { $page } de { $pages }
menu-other-seat = Jugar como…
topic-menu = Leer sobre…
topic-unknown = No hay ninguna página sobre «{ $typed }». Elige una abajo.
rules-which-game = ¿Las reglas de qué juego?
rules-game-menu = Juego

## A match

challenge-direct = { $challenger } reta a { $opponent } a jugar a **{ $game }**.
challenge-open = { $challenger } quiere jugar a **{ $game }**. Cualquiera puede aceptar.
challenge-whom = **{ $game }**: ¿contra quién juegas?
challenge-accepted = { $player } acepta el reto de { $challenger }. ¡Empieza la partida de **{ $game }**!
challenge-declined = { $player } rechaza jugar a **{ $game }** con { $challenger }.
challenge-withdrawn = { $player } retira su reto a **{ $game }**.
challenge-bring = Elige con qué juegas. Así aceptas el desafío.
challenge-taken = La partida comienza.

play-missed = Desde tu última jugada
play-nothing = Nada te espera en este canal.
play-watching = Estás mirando esta partida.
play-elsewhere = Te esperan en { $channels }.

undo-request = { $other }, { $player } pide deshacer esto:
undo-agreed = { $other } acepta deshacer lo que pidió { $player }.
undo-declined = { $other } se niega a deshacer lo que pidió { $player }.
resign-question = ¿Rendirte en esta partida? No se puede deshacer.

told-undo = ↩️ **{ $player }** deshace su última acción.
told-undo-agreed = ↩️ Se deshace la última acción: lo pidió **{ $player }** y **{ $other }** aceptó.
told-undo-declined = **{ $player }** se niega a deshacer la última acción.
told-on-behalf = El DJ juega por **{ $player }**.
told-resign = **{ $player }** se rinde.
told-timed-out = **{ $player }** se queda sin tiempo.

result-won = 🏆 { $winners } vence a { $others }: { $reason }.
result-drawn = 🤝 { $others } empatan: { $reason }.
result-resigned = por abandono
result-timed-out = por tiempo

## Refusals

refused-unknown-control = Ya no conozco ese comando o botón. **{ button-play }** abre lo que pasa aquí.
refused-repeated = Eso ya está hecho.
refused-no-match = Aún no hay partida en este canal. Puedes empezar una.
refused-match-over = Esa partida terminó, así que nada cambió. **{ button-play }** abre lo que pasa aquí ahora.
refused-newer-match = Desde entonces empezó aquí otra partida. **{ button-play }** la abre.
refused-other-game = En este canal se juega a { $game }. **{ button-play }** abre la partida.
refused-not-a-player = Solo quienes juegan esta partida pueden hacer eso. Puedes mirarla, o empezar la tuya en otro canal.
refused-not-your-control = Eso es de tu rival. **{ button-play }** abre tu propio panel.
refused-the-gms-control = Eso es solo para el DJ. **{ button-play }** abre tu propio panel.
refused-resign-refereed = De un combate no se rinde nadie. Díselo al DJ, que puede retirar a un personaje o terminarlo.
refused-resign-no-side = No tienes bando en esta partida, así que no hay nada que abandonar.
refused-join-first = Aún no participas en esta partida. Puedes unirte.
refused-guests-full = Esta partida no admite más testigos.
refused-stale = Ese botón ya no vale, así que nada cambió. **{ button-play }** abre la posición actual.
refused-channel-busy = Aquí ya se está jugando una partida. Empieza la tuya en otro canal o en un hilo.
refused-bot-opponent = Un bot no puede aceptar un reto. Elige a una persona, o no indiques rival para que cualquiera pueda aceptar.
refused-own-opponent = No puedes ser tu propio rival. Elige a otra persona, o no indiques rival para que cualquiera pueda aceptar.
refused-own-challenge = Este reto es tuyo. Tiene que aceptarlo otra persona.
refused-not-your-challenge = No te toca a ti responder a este reto. Puedes lanzar el tuyo: mira **/{ command-help }**.
refused-challenge-closed = Ese reto ya no está abierto. **{ button-play }** abre lo que pasa aquí ahora.
refused-rematch-offered = Ya ofreciste una revancha. Falta que tu rival la acepte.
refused-undo-nothing = No queda nada que deshacer.
refused-undo-already-asked = Ya lo pediste. Espera la respuesta o sigue jugando.
refused-undo-already-declined = Esa petición fue rechazada. Sigue jugando.
refused-undo-lapsed = Esa petición ya tiene respuesta, o la partida avanzó. Nada cambió.
refused-undo-not-yours-to-answer = Tiene que responder tu rival. También puedes seguir jugando, lo que retira tu petición.

fault-store-unchanged = Ahora mismo no llego a mi almacenamiento. Nada cambió: inténtalo de nuevo en un momento.
fault-store-unknown = Mi almacenamiento no respondió, así que aún no sé si eso se guardó. Compruébalo con **{ button-play }** en un momento.
fault-form-late = Tardé demasiado en abrirlo. Inténtalo de nuevo.
fault-damaged = Lo guardado para este canal no se puede leer, y lo dejé intacto. Avisa a quien aloja el bot. Los demás canales siguen funcionando.
fault-unexpected = Algo falló por mi parte, y nada cambió. Si se repite, avisa a quien aloja el bot.

permissions-lacking = ⚠️ No puedo mostrar una partida en este canal. Pide a quien gestiona el servidor que me dé aquí estos permisos: { $permissions }.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
permission-embed-links = Insertar enlaces

## The computer

option-computer = ordenador
    .about = Jugar contra el ordenador
computer-easy = fácil
    .player = Ordenador (fácil)
computer-hard = difícil
    .player = Ordenador (difícil)
computer-off = no: vuelvo a jugar yo
command-gm-computer = ordenador
    .about = Ceder tu bando al ordenador, o recuperarlo
option-gm-computer-level = nivel
    .about = Lo bien que juega. Por defecto, difícil
challenge-computer = { $player } juega a **{ $game }** contra **{ $computer }**.
computer-takes-over = **{ $computer }** juega ahora por { $player }.
computer-hands-back = { $player } releva al ordenador.
computer-to-play = Juega { $computer }.
refused-two-opponents = Elige a una persona o al ordenador, no a ambos. Un DJ puede ceder después su bando al ordenador con **/{ command-gm } { command-gm-computer }**.
refused-computer-no-side = No tienes ningún bando que ceder en la partida de este canal.
refused-computer-unsuited = El ordenador solo juega con cartas que arbitro por completo, y este mazo tiene otras.
refused-computer-unchanged = Ya es así.
refused-undo-computer = Contra el ordenador solo puedes deshacer tu última acción, y solo si no hubo azar ni te mostró nada nuevo.
