## Commands

command-scene = escena
    .about = La historia en un canal, un hilo o una publicación de foro
command-scene-open = abrir
    .about = DJ: empezar una escena aquí, o en un hilo o publicación nuevos
command-scene-add = añadir
    .about = DJ: incorporar a un jugador a la escena
command-scene-remove = quitar
    .about = DJ: sacar a un jugador de la escena
command-scene-round = ronda
    .about = DJ: hacer que todos escriban en la escena, ronda tras ronda
command-scene-done = listo
    .about = Terminar tu parte de esta ronda
command-scene-pause = pausar
    .about = DJ: dejar la escena en pausa, sin esperar a nadie
command-scene-resume = reanudar
    .about = DJ: continuar una escena en pausa
command-scene-close = cerrar
    .about = DJ: terminar la escena

option-scene-title = título
    .about = El título de la escena
option-scene-in = en
    .about = Un canal o foro donde abrir un hilo o una publicación
option-scene-private = privada
    .about = Abrir un hilo privado, que solo lee su reparto
option-scene-with = con
    .about = Empezar solo con este jugador
option-scene-order = orden
    .about = Cómo escribe el reparto. Por defecto, todos a la vez
round-order-at-once = Todos a la vez
round-order-in-order = Por orden
round-order-stop = Detener las rondas

## A scene

scene-opened = La escena **{ $title }** está abierta en { $channel }. Narra con **/{ command-say }**, y haz que todos escriban con **/{ command-scene } { command-scene-round }**.
scene-opened-empty = La escena **{ $title }** está abierta en { $channel }, aún sin jugadores. Incorpóralos aquí, o con **/{ command-scene } { command-scene-add }**.
scene-cannot-read = ⚠️ No tengo permiso para leer los mensajes escritos. Un resumen o una exportación solo enlaza a ellos, sus dados y prefijos no hacen nada, y una ronda espera a **{ round-button-done }**. **/{ command-say }** funciona del todo. Quien aloja el bot puede activar el acceso al contenido de los mensajes.
scene-post-opening = Una escena de **{ $campaign }**.
scene-curtain = 🎬 **{ $title }**, con { $players }
scene-curtain-alone = 🎬 **{ $title }**
scene-how-to-post = Lo que escribas aquí se guarda en la historia. Los ((dobles paréntesis)) quedan fuera, y \[\[1d20+3\]\] tira dados.
scene-how-to-post-unread = Escribe con **/{ command-say }** para que tus palabras se guarden en la historia.
scene-told-add = Entrada en **{ $title }**: { $players }
scene-told-remove = Salida de **{ $title }**: { $players }
scene-recast = El reparto ha cambiado.
scene-told-pause = ⏸️ **{ $title }** está en pausa. No se espera a nadie hasta que el DJ la reanude.
scene-told-resume = ▶️ { $players }, **{ $title }** continúa.
    .alone = ▶️ **{ $title }** continúa.
scene-told-close = 🎬 **{ $title }** ha terminado. **/{ command-export }** la convierte en una página para leer.
scene-newcomers = 🎬 Ya se juega en { $channels }. Para que alguien entre en una escena, el DJ usa **/{ command-scene } { command-scene-add }**.
scene-menu-add = Incorporar a la escena…
scene-menu-remove = Sacar de la escena…
scene-access-add = ⚠️ { $channel } no es visible para { $players }, y no puedo cambiarlo. Dales acceso.
scene-access-remove = ⚠️ { $channel } sigue visible para { $players }, y no puedo cambiarlo. Su resumen y su exportación terminan aquí.

## Rounds

round-call = **Ronda { $number }** · se espera un mensaje de { $players }.
round-paused = **Ronda { $number }** · en pausa.
round-followed = -# Ronda { $number } · el juego sigue más abajo.
round-held = ⚔️ La ronda de la escena seguirá cuando acabe el combate.
round-over = La **ronda { $number }** fue la última, hasta que el DJ pida otra.
round-button-done = Listo
round-started = La ronda { $number } está en marcha. Cuando todos hayan escrito pediré la siguiente, hasta que detengas las rondas o nadie escriba.
round-stopped = Las rondas se han detenido. Cada cual escribe cuando quiera.
round-done = Has terminado por esta ronda.

## Refusals

scene-none-here = No hay escena en este canal. Un DJ abre una con **/{ command-scene } { command-scene-open }**.
scene-over = Esa escena terminó, así que nada cambió.
scene-bad-title = El título de una escena tiene de 1 a { $most } caracteres.
scene-too-many = Esta campaña tiene { $most } escenas, que es el máximo. Sigue en una campaña nueva.
scene-already-open = **{ $title }** sigue en curso aquí. Ciérrala primero, o abre la nueva en un hilo con **{ option-scene-in }**.
scene-in-gm-channel = El canal del DJ queda fuera de la historia. Abre la escena en otro sitio, con **{ option-scene-in }**.
scene-forum-is-public = Un foro no tiene publicaciones privadas. Abre una escena privada en un canal de texto.
scene-bad-parent = Una escena nueva va en un canal de texto o en un foro. Elige uno de esos.
scene-not-a-player = { $player } no juega en **{ $campaign }**. Usa antes **/{ command-campaign } { command-campaign-invite }**.
scene-cannot-add = Ya está en la escena, así que nada cambió.
scene-cannot-remove = No está en la escena, así que nada cambió.
scene-nobody-to-add = Todos los jugadores de la campaña ya están en la escena.
scene-nobody-to-remove = No hay ningún jugador en la escena.
scene-is-paused = La escena está en pausa. **/{ command-scene } { command-scene-resume }** la continúa.
scene-not-paused = La escena no está en pausa, así que nada cambió.
round-no-cast = No hay ningún jugador en la escena. Incorpora uno con **/{ command-scene } { command-scene-add }**.
round-not-awaited = Ninguna ronda te espera aquí, así que nada cambió.
round-stale = Esa ronda terminó, así que nada cambió. **/{ command-play }** muestra lo que te espera ahora.
thread-refused = No puedo abrir un hilo en { $channel }: me falta el permiso para crear hilos allí, o el servidor tiene demasiados. Pídeselo a quien gestiona el servidor, o usa otro canal.

## A game beside a scene

side-match-opening = Una partida jugada al margen de la historia.
side-match-started = { $player } ha preparado **{ $game }** en { $thread }.
side-match-button-add = Añadir a la historia
side-match-added = La partida de { $thread } forma parte de la historia de esta escena.
side-match-not-begun = Nadie ha aceptado aún ese reto. Pulsa de nuevo cuando la partida haya empezado.
