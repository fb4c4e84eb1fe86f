help-tagline = Longtable arbitra juegos que se juegan turno a turno, cuando puedas.

help-now-free = **En este canal no se está jugando ninguna partida.** Empieza una con el botón, y cualquiera podrá aceptar.
help-now-challenged = **Aquí hay un reto abierto para ti.** Pulsa **{ button-play }** para verlo.
help-now-awaited = **La partida de { $game } te espera.** Pulsa **{ button-play }** para abrir tu panel privado.
help-now-waiting = **La partida de { $game } espera a { $players }.** Recibirás un aviso cuando te toque. **{ button-play }** muestra la posición.
help-now-watching = **Aquí se juega a { $game }**, y la partida espera a { $players }. **{ button-play }** muestra la posición. Para jugar tú también, empieza una partida en otro canal o en un hilo.

help-starting =
    Cada juego tiene un comando para empezar, como **/{ command-capsule } { command-capsule-start }**. Indica un rival, o no lo indiques para que cualquiera pueda aceptar.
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
help-commands = Los botones bastan para toda una partida. Los comandos son un atajo.
    .title = Comandos
help-languages =
    Hablo inglés, francés, español y ruso. Lo que solo ves tú sigue el idioma de tu Discord. Los mensajes públicos siguen el del servidor, salvo que la partida se haya empezado con la opción **{ option-language }**.
    Puedes escribir los nombres en cualquiera de los cuatro, con o sin acentos.
    .title = Idiomas
help-about =
    Longtable es software libre, con licencia MIT. Sus textos en francés, español y ruso están traducidos por un modelo.
    Los iconos son de Lorc, Delapouite y los demás artistas de game-icons.net, con licencia CC BY 3.0. La fuente es Noto Sans, con licencia SIL Open Font.
    .title = Acerca de y créditos
