help-tagline = Longtable arbitra juegos que se juegan turno a turno, cuando puedas.

help-now-challenged = **Aquí hay un reto abierto para ti.** Pulsa **{ button-play }** para verlo.
help-now-awaited = **La partida de { $game } te espera.** Pulsa **{ button-play }** para abrir tu panel privado.
help-now-waiting = **La partida de { $game } espera a { $players }.** Recibirás un aviso cuando te toque. **{ button-play }** muestra la posición.
help-now-watching = **Aquí se juega a { $game }**, y la partida espera a { $players }. **{ button-play }** muestra la posición. Para jugar tú también, empieza una partida en otro canal o en un hilo.

help-starting =
    Cada juego tiene un comando para empezar, como **/{ command-capsule } { command-capsule-start }**. Indica un rival, o no lo indiques para que cualquiera pueda aceptar.
    ¿No tienes rival? Con la opción **{ option-computer }**, la partida empieza al momento, contra el ordenador.
    Un canal o un hilo admite una sola partida a la vez. Al terminar, **{ button-rematch }** ofrece otra con las mismas condiciones.
    .title = Empezar una partida
help-playing =
    Recibes un aviso cuando te toca. Pulsa **{ button-play }**, o escribe **/{ command-play }**, para abrir un panel que solo ves tú. Empieza por lo que te perdiste, y todo lo que puedes hacer es un botón o un menú.
    Cada acción se guarda al instante, así que puedes parar a mitad de turno. Si el panel desaparece, vuelve a pulsar **{ button-play }**.
    {""}**/{ command-board }** muestra la posición, y puede darla en palabras.
    .title = Jugar tu turno
help-undo =
    {""}**/{ command-undo }** deshace la última acción. Es libre si fue tuya, no dependió del azar, no te mostró nada oculto y nadie actuó después. Si no, tu rival tiene que aceptar. Puedes retroceder hasta 20 acciones, de una en una.
    {""}**/{ command-resign }** abandona la partida en el acto. Un resultado es definitivo.
    .title = Deshacer y rendirse
help-languages =
    Hablo inglés, francés, español y ruso. Lo que solo ves tú sigue el idioma de tu Discord. Los mensajes públicos siguen el del servidor, salvo que la partida se haya empezado con la opción **{ option-language }**.
    Puedes escribir los nombres en cualquiera de los cuatro, con o sin acentos.
    .title = Idiomas
help-about =
    Longtable es software libre, con licencia MIT. Sus textos en francés, español y ruso están traducidos por un modelo.
    Los iconos son de Lorc, Delapouite y los demás artistas de game-icons.net, con licencia CC BY 3.0. La fuente es Noto Sans, con licencia SIL Open Font.
    .title = Acerca de y créditos

## Where to start

help-now-free = **En este canal no hay partida ni campaña.** Empieza un juego con un botón, tira dados con **/{ command-roll }**, o hazte DJ con **/{ command-campaign } { command-campaign-create }**.
help-now-direct = **Las partidas se juegan en los canales de un servidor.** Aquí puedes tirar dados con **/{ command-roll }**, y ver lo que te espera con **/{ command-inbox }**.
help-now-called = **Aquí hay algo esperándote.** Pulsa **{ button-play }** para verlo.
help-now-stranger = Este canal pertenece a la campaña **{ $campaign }**. Únete para jugar.
help-now-no-character = Juegas en **{ $campaign }**, y necesitas un personaje. Crea uno con **/{ command-sheet } { command-sheet-create }**, o toma uno libre con **/{ command-sheet } { command-sheet-use }**.
help-now-player = Juegas en **{ $campaign }**, y aquí no te espera nada. Habla con **/{ command-say }**, intenta algo con **/{ command-test }**, o ponte al día con **/{ command-recap }**.
help-now-no-players = Diriges **{ $campaign }**, que aún no tiene jugadores. Añádelos con **/{ command-campaign } { command-campaign-invite }**.
help-now-no-scene = Diriges **{ $campaign }**. Empieza aquí la historia con **/{ command-scene } { command-scene-open }**, crea PNJ con **/{ command-sheet } { command-sheet-create }**, o mira cómo va todo con **/{ command-gm } { command-gm-screen }**.
help-now-gm = Diriges esta escena de **{ $campaign }**. Narra con **/{ command-say }**, pide una prueba con **/{ command-ask }**, haz que todos escriban con **/{ command-scene } { command-scene-round }**, o empieza un combate con **/{ command-combat } { command-combat-start }**.

## Role-playing

help-player =
    Únete con **/{ command-campaign } { command-campaign-join }**, y crea un personaje con **/{ command-sheet } { command-sheet-create }**. Uno ya hecho se elige con un toque.
    En una escena, escribe sin más, o usa **/{ command-say }** para hablar con el nombre y el retrato de tu personaje. Cuando el DJ pida una prueba, pulsa **{ ask-button-roll }**. Haz las tuyas con **/{ command-test }**.
    Recibes un aviso cuando se te espera. **/{ command-play }** abre lo pendiente, y **/{ command-recap }** cuenta lo que te perdiste.
    .title = Jugar en una campaña
help-gm =
    {""}**/{ command-campaign } { command-campaign-create }** crea una campaña en este canal, **/{ command-campaign } { command-campaign-invite }** añade jugadores, y **/{ command-campaign } { command-campaign-link }** más canales.
    {""}**/{ command-sheet } { command-sheet-create }** crea PNJ, varios a la vez si quieres, y **/{ command-sheet } { command-sheet-import }** lee personajes de una hoja de cálculo. Con la opción **{ option-as }** actúas como cualquiera de ellos.
    {""}**/{ command-ask }** pide una prueba, a la vista o en secreto. **/{ command-gm } { command-gm-screen }** muestra los secretos y todo lo pendiente.
    Tienes la última palabra: **/{ command-gm } { command-gm-adjust }** cambia un valor, **/{ command-gm } { command-gm-skip }** sigue sin alguien, y **{ command-correct }**, en Aplicaciones dentro del menú de un resultado, lo cambia o lo anula.
    {""}**/{ command-pack } { command-pack-example }** da un archivo en el que escribir tus propias armas, monstruos, mapas y cartas.
    .title = Dirigir una campaña
help-dice =
    {""}**/{ command-roll }** tira, **/{ command-odds }** da las probabilidades exactas, y **/{ command-rolls }** lista las tiradas de este canal. **/{ command-macro } { command-macro-save }** guarda una tirada con un nombre.
    - `2d6+3 para golpear`: las palabras tras los dados son un comentario
    - `4d6kh3`, `2d20kl1`: quedarse con los más altos o los más bajos
    - `1d6!`: volver a tirar con la cara más alta
    - `5d10>=8`: contar éxitos
    - `1d10+Tortuga`: sumar un valor de tu ficha
    .title = Dados
help-scenes =
    Un DJ abre una escena con **/{ command-scene } { command-scene-open }**, en un canal, un hilo o una publicación de foro. Lo que se escribe en ella se guarda en la historia, salvo lo que va entre ((dobles paréntesis)).
    `[[1d20+3]]` o `[[Coyote+Pelea]]` en un mensaje se tira por ti. **/{ command-whisper }** llega a un jugador y a los DJ.
    En una ronda cada cual escribe una vez, o pulsa **{ round-button-done }**.
    {""}**/{ command-recap }** cuenta lo que te perdiste, y **/{ command-export }** da una escena o la campaña como una página para leer. Ambos contienen solo lo que puedes ver.
    .title = Escenas e historia
help-fights =
    Un DJ empieza un combate con **/{ command-combat } { command-combat-start }**. Al comienzo de cada ronda todos reciben un aviso: pulsa **{ button-play }** y elige a quién atacar, o haz otra cosa. Cuando todos han declarado, la ronda se resuelve sola.
    Tus posturas responden por ti a los ataques, así que nadie te espera. Cámbialas con **/{ command-combat } { command-combat-stance }**. Un ataque fijo te ahorra incluso la declaración.
    {""}**/{ command-rules }** tiene las reglas de SYSTOTEM.
    .title = Combates
help-waiting =
    Cuando algo te espera recibes un aviso, y un recordatorio a mitad de plazo. **/{ command-inbox }** lista todo lo que te espera, en todos los servidores.
    {""}**/{ command-away }** dice a todas tus mesas que no te esperen, hasta **/{ command-back }**.
    {""}**/{ command-settings }** ajusta tu idioma, tus horas de silencio y los recordatorios por mensaje directo.
    .title = Recordatorios y ausencias
help-commands = Da el nombre de un comando como tema de **/{ command-help }** para ver sus opciones.
    .title = Comandos
