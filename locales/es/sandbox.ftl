### The sandbox's web page.

## Welcome

sandbox-tagline = Zona de pruebas
sandbox-welcome = Siéntate a la mesa
sandbox-welcome-about = Este es el bot Longtable de verdad, en un chat que no sale de tu ordenador. Prueba algo:
sandbox-both-sides = Juegas en todos los bandos.
sandbox-both-sides-how = Ahora eres { $name }. Elige otro nombre arriba para ver lo que ve y responder en su lugar.
sandbox-things-to-try = Cosas que probar
sandbox-try-systotem = Dirigir un combate de SYSTOTEM
sandbox-try-capsule = Jugar a Monstruos de Cápsula
sandbox-try-kiumbi = Jugar a Kiumbi
sandbox-try-petal = Librar un duelo de pétalos
sandbox-try-will = Jugar a Force of Will
sandbox-try-challenge = Retar a { $rival }
sandbox-try-campaign = Ser DJ
sandbox-try-roll = Tirar dados
sandbox-try-help = Pedir ayuda

## Users

sandbox-play-as = Eres
sandbox-was-pinged = { $name } tiene una mención.
sandbox-switch-to = Cambiar a { $name }
sandbox-pings =
    { $count ->
        [one] { $count } mención sin leer
       *[other] { $count } menciones sin leer
    }
sandbox-add-user = Añadir un usuario
sandbox-languages = Idiomas
sandbox-languages-about = Esta página, los comandos y las respuestas privadas usan el idioma del usuario. Los mensajes públicos usan el del servidor.
sandbox-server = El servidor
sandbox-whole-table = Todos

## Channels

sandbox-channels = Canales
sandbox-direct-messages = Mensajes directos
sandbox-add-channel = Añadir un canal
sandbox-kind = Tipo
sandbox-kind-text = Canal
sandbox-kind-thread = Hilo
sandbox-kind-forum = Foro
sandbox-kind-category = Categoría
sandbox-name = Nombre
sandbox-title = Nombre
sandbox-inside = Dentro de
sandbox-readers = Quién puede verlo
sandbox-readers-about = Tú y gm siempre lo veis.
sandbox-everyone = Todo el mundo
sandbox-private = privado
sandbox-unread = sin leer
sandbox-archived = archivado
sandbox-new-post = Nueva publicación
sandbox-no-posts = Este foro aún no tiene publicaciones.
sandbox-message-count =
    { $count ->
        [one] { $count } mensaje
       *[other] { $count } mensajes
    }

## Messages

sandbox-beginning = Aquí empieza #{ $name }. Escribe / para ver los comandos del bot.
sandbox-beginning-dm = Estos son tus mensajes directos con { $name }.
sandbox-earlier = Ver mensajes anteriores
sandbox-new-messages = Mensajes nuevos
sandbox-bot = BOT
sandbox-edited = editado
sandbox-used = { $name } usó { $command }
sandbox-in-reply = en respuesta
sandbox-thinking = { $name } está pensando…
sandbox-only-you = Solo tú puedes verlo
sandbox-dismiss = Descartar
sandbox-spoiler = Spoiler
sandbox-picture = Imagen
sandbox-enlarge = Ampliar
sandbox-zoom = Tamaño real
sandbox-picture-elsewhere = Imagen de otro sitio, sin cargar: { $alt }
sandbox-message = Mensaje
sandbox-message-actions = Acciones del mensaje
sandbox-message-by = Mensaje de { $name }
sandbox-edit = Editar el mensaje
sandbox-delete = Eliminar el mensaje
sandbox-copy-link = Copiar el enlace

## The composer and forms

sandbox-write-as = Escribir como { $name }
sandbox-write-hint = Mensaje o /comando
sandbox-commands = Comandos
sandbox-attach = Adjuntar hasta { $files } archivos de { $each } cada uno
sandbox-choose-file = Elegir un archivo (hasta { $each })
sandbox-remove-file = Quitar { $name }
sandbox-send = Enviar
sandbox-submit = Enviar
sandbox-save = Guardar
sandbox-add = Añadir
sandbox-done = Listo
sandbox-cancel = Cancelar
sandbox-close = Cerrar
sandbox-true = Sí
sandbox-false = No
sandbox-choose = Elegir…
sandbox-required = obligatorio
sandbox-no-suggestions = No hay sugerencias
sandbox-pick-exactly = Elige { $max }
sandbox-pick-between = Elige de { $min } a { $max }
sandbox-picked =
    { $count ->
        [one] { $count } elegido
       *[other] { $count } elegidos
    }

## What is wrong with an entry

sandbox-needed = Rellena este campo.
sandbox-no-such-command = Aquí ningún comando coincide con «{ $typed }». Escribe / para verlos todos.
sandbox-not-an-option = «{ $typed }» no está en la lista.
sandbox-too-short = Demasiado corto: hacen falta al menos { $min } caracteres.
sandbox-too-long = Demasiado largo: { $count } caracteres, y el límite es { $max }.
sandbox-not-whole = Escribe un número entero.
sandbox-not-a-number = Escribe un número, como 2.5.
sandbox-too-small = Como mínimo { $least }.
sandbox-too-big = Como máximo { $most }.
sandbox-over-limit = El límite es de { $files } archivos, { $each } cada uno y { $total } en total.

## Failures

sandbox-failed-refused = Discord no lo permitiría.
sandbox-failed-unanswered = El bot no ha respondido.
sandbox-failed-invalid = La zona de pruebas no ha entendido la petición.
sandbox-failed-broken = Algo ha fallado en la zona de pruebas.
sandbox-failed-offline = No hay conexión con la zona de pruebas. ¿Sigue Longtable en marcha?
sandbox-failed-misbehaved = El bot ha cometido un error.
sandbox-failed-name-taken = Ya hay alguien con ese nombre.
sandbox-failed-bad-name = Un nombre es una sola palabra de letras y cifras, distinta de «everyone» y «here».

## The clock

sandbox-clock = Reloj
sandbox-clock-about = Adelanta el tiempo para ver qué pasa cuando no hay nadie.
sandbox-plus-hour = +1 hora
sandbox-plus-day = +1 día
sandbox-amount = Cantidad
sandbox-unit = Unidad
sandbox-unit-minute = minutos
sandbox-unit-hour = horas
sandbox-unit-day = días
sandbox-move-clock = Adelantar
sandbox-downtime = Adelantar con el bot apagado
sandbox-restart = Reiniciar el bot
sandbox-clock-moved = El reloj se ha adelantado.
sandbox-restarted = El bot se ha reiniciado.
