## Commands

command-pack = paquete
    .about = Los monstruos, mapas, cartas y armas propios de la campaña
command-pack-add = añadir
    .about = Añadir contenido desde un archivo YAML o JSON
command-pack-list = lista
    .about = Ver los paquetes de la campaña
command-pack-remove = quitar
    .about = Quitar un paquete de la campaña
command-pack-example = ejemplo
    .about = Recibir un archivo comentado para empezar
option-pack-file = archivo
    .about = Un paquete, o un archivo de cartas de Force of Will
option-pack-new-name = nombre
    .about = Su nombre. Un paquete con el mismo nombre se sustituye
option-pack-name = nombre
    .about = Qué paquete
option-pack-game = juego
    .about = Para un solo juego. Por defecto, para todos

## Kinds of content

pack-section-monsters =
    { $count ->
        [one] { $count } monstruo
       *[other] { $count } monstruos
    }
pack-section-maps =
    { $count ->
        [one] { $count } mapa
       *[other] { $count } mapas
    }
pack-section-weapons =
    { $count ->
        [one] { $count } arma
       *[other] { $count } armas
    }
pack-section-stages =
    { $count ->
        [one] { $count } fase de mutación
       *[other] { $count } fases de mutación
    }
pack-slower-regeneration =
    { $count ->
        [one] regeneración +{ $count } ronda
       *[other] regeneración +{ $count } rondas
    }

## Adding, listing and removing

pack-mistakes = **Este paquete no se añadió, y nada cambió.** Corrige el archivo y envíalo de nuevo:
pack-more-mistakes = Hay más: mira la lista adjunta.
pack-long-name = El nombre de un paquete tiene { $most } caracteres como máximo.
pack-too-many = Una campaña tiene { $most } paquetes como máximo. Quita uno, o junta dos en un archivo.
pack-replaces-ours = En esta campaña sustituye a: { $names }.
pack-unsaved = Nada cambia hasta que pulses **{ pack-button-save }**.
pack-will-replace = **{ pack-button-save }** sustituye el paquete con este nombre, que contiene { $contents }.
pack-saved = Guardado **{ $name }**: { $contents }.
pack-matches-unchanged = Vale desde la próxima partida o combate en los canales de la campaña. Los que están en curso siguen igual.
pack-cancelled = Cancelado. Nada cambió.
pack-preview-closed = Esta vista previa está cerrada: se guardó o se canceló, o llegó otro archivo después. Usa **/{ command-pack } { command-pack-add }** otra vez.
pack-gone = Ese paquete se quitó o se sustituyó. **/{ command-pack } { command-pack-list }** muestra los que hay.
pack-list = ### Los paquetes de { $campaign }
pack-none = **{ $campaign }** no tiene paquetes. Un DJ recibe un archivo de partida con **/{ command-pack } { command-pack-example }** y lo añade con **/{ command-pack } { command-pack-add }**.
pack-which = ¿Qué paquete quieres quitar?
pack-no-such = Ningún paquete se llama «{ $typed }». Elige uno:
pack-remove-question = ¿Quitar **{ $name }** ({ $contents })? Habrá que cambiar los mazos que lo usen.
pack-removed = Quitado **{ $name }**.
pack-example = Aquí tienes un paquete para empezar, comentado en inglés. Cámbialo en un editor de texto y envíalo con **/{ command-pack } { command-pack-add }**. Verás lo que contiene antes de guardar nada.
pack-example-name = Mi paquete ({ $game })
pack-example-all = todos los juegos
pack-example-preface =
    Un paquete para Longtable. Deja los apartados que necesites y borra el resto. Lo que sigue a # es un comentario.
    Un nombre dado una sola vez vale para todos los idiomas. Para traducirlo, pon en, fr, es y ru debajo.
    Las palabras clave van en inglés. Para cambiar el paquete más tarde, añádelo otra vez con el mismo nombre.

## Controls

pack-button-save = Guardar
pack-button-remove = Quitar
pack-button-previous = Anterior
pack-button-next = Siguiente
pack-menu-item = Ver…
pack-menu-view = Abrir un paquete
pack-menu-remove = Quitar un paquete
