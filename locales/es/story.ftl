## Commands

command-recap = resumen
    .about = Todo lo que ha pasado desde tu última acción
command-export = exportar
    .about = Una escena o la campaña, en un archivo para leer
option-export-format = formato
    .about = El tipo de archivo. Por defecto, una página web
option-export-scene = escena
    .about = Qué escena, o toda la campaña. Por defecto, la escena de este canal
export-format-html = Página web (HTML)
export-format-markdown = Markdown
export-whole-campaign = Toda la campaña

## The story

story-someone = alguien
story-whisper = en susurros a { $name }
story-unread = Un mensaje que solo se puede leer en Discord
story-ask = Una prueba para { $names }: { $test }
story-still-playing = Aún en juego · { $progress }

## A recap

recap-news = **Desde tu última acción**
    .empty = Nada nuevo desde tu última acción.
recap-more = **Continuación**
    .empty = Eso era todo. Estás al día.
recap-latest = **Lo último que pasó**
    .empty = Aquí aún no hay nada que contar.
recap-has-the-rest = … **/{ command-recap }** tiene todo lo que te perdiste.
recap-button-more = Seguir leyendo
recap-button-latest = Lo último que pasó

## An export

export-ready = 📖 **{ $title }**
    .part = 📖 **{ $title }**, parte { $number }. La historia no cabe en un solo archivo.
    .last-part = 📖 **{ $title }**, parte { $number }, la última.
export-copy-player = Contiene lo que tú puedes ver, incluidos tus secretos. Descárgalo para leerlo.
export-copy-gm = Es el ejemplar del DJ, con susurros y tiradas secretas. Los jugadores pueden exportar el suyo.
export-button-next = Parte { $number }
export-no-scene = Aún no tienes ninguna escena que leer. La historia empieza cuando un DJ usa **/{ command-scene } { command-scene-open }**.
export-unknown-scene = No sé cuál de tus escenas es «{ $typed }». Elige una de las sugerencias.

## The exported book

book-contents = Índice
book-chapter = Capítulo { $number }
    .continued = Capítulo { $number }, continuación
book-part = Parte { $number }
book-copy-player = La historia tal como la vio { $name }
book-copy-gm = Ejemplar del DJ. Contiene secretos que los jugadores no han visto.
book-left = Aquí dejaste la escena.
book-blank = En esta escena no se ha contado nada.
book-goes-on = Continúa en la parte { $number }
book-end = Fin de la escena
book-so-far = La historia a { $date }
book-role = rol
book-channel = canal
