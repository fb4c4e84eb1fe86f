## The whole file

pack-problem-formats = Envía un archivo YAML o JSON.
pack-problem-large-file = Este archivo es demasiado grande. Un paquete ocupa { $most } kB como máximo, y un archivo de cartas de Force of Will, { $foreign } MB. Divídelo.
pack-problem-no-headings = No encontré nada que añadir. Pon el contenido bajo uno de estos apartados: { $choices }. /{ command-pack } { command-pack-example } muestra cómo.
pack-problem-nothing-playable = Nada de este archivo se puede jugar.
pack-problem-too-many = Los paquetes de la campaña tendrían { $total } en «{ $key }», y el límite es de { $most }. Quita algunos.

## Keys and values

pack-problem-missing = Falta «{ $key }». Añádelo.
pack-problem-misspelt-key = «{ $value }» no significa nada aquí. ¿Querías decir «{ $key }»?
pack-problem-stray-key = «{ $value }» no significa nada aquí. Revisa su sangría o elige entre: { $choices }.
pack-problem-needs-keys = «{ $value }» no basta aquí. Da sus partes, cada una como «clave: valor», igual que en el ejemplo.
pack-problem-not-a-list = Esto es una lista, y aquí van líneas «clave: valor». Quita los guiones o los corchetes.
pack-problem-too-high = { $value } es demasiado alto: el máximo es { $most }.
pack-problem-too-low = { $value } es demasiado bajo: el mínimo es { $least }.
pack-problem-not-a-multiple = { $value } no es múltiplo de { $step }.
pack-problem-too-short = Esto está vacío o es demasiado corto. Si empieza por #, ponlo entre comillas.
pack-problem-too-few-items = Esta lista es demasiado corta: pon al menos { $least }.
pack-problem-bad-value = No puedo leer esto. Compáralo con el ejemplo.
pack-problem-unworded = { $reason }
pack-problem-bad-id = «{ $value }» no puede ser un identificador. Escribe palabras en minúsculas sin acentos, unidas por guiones, como «moss-troll», u omítelo.
pack-problem-unknown-icon =
    No hay ningún icono «{ $value }». { $count ->
        [0] Busca uno en game-icons.net y pon su nombre.
       *[other] ¿Quizá { $choices }? Están todos en game-icons.net.
    }

## Clashes

pack-problem-taken-by-ours = «{ $value }» ya lo usa el contenido del juego. Elige otro.
pack-problem-taken-by-pack = «{ $value }» ya está en el paquete «{ $name }». Elige otro o, para sustituir ese paquete, dale a este su nombre.
pack-problem-taken-by-line = «{ $value }» ya se usa en la línea { $line }. Cambia uno de los dos.

## Capsule Monsters

pack-problem-pattern = «{ $value }» no es un patrón. Escribe +, x o :: y un alcance de 1 a 9, entre comillas: '+ 2', 'x 3', ':: 1'.
pack-problem-range = «{ $value }» no es un alcance. Escribe self, o un patrón como '+ 2'.
pack-problem-hostile-self = Una habilidad dirigida a un enemigo necesita un patrón como alcance, como '+ 2'.
pack-problem-map-size = Un mapa tiene de { $least } a { $most } casillas por lado, y este mide { $width } por { $height }. Pon cada fila entre comillas.
pack-problem-map-sign = «{ $stranger }» no representa ningún terreno. Los signos son { $signs }
pack-problem-map-row = La fila de arriba tiene { $width } casillas, y esta tiene { $count }. Si lleva un #, ponla entre comillas.
pack-problem-map-circles = Un mapa tiene dos círculos mágicos o ninguno, y este tiene { $count }.
pack-problem-map-blocked = { $square } es un obstáculo. Deja libres las dos filas de arriba y de abajo, para la preparación.
pack-problem-map-unsafe = { $square } puede dañar o mover una pieza. Deja seguras las dos filas de arriba y de abajo, para la preparación.
pack-problem-map-struck = Un monstruo del desierto alcanza { $square }, donde se coloca un bando. Muévelo o pon un obstáculo en medio.
pack-problem-map-walled = Obstáculos, precipicios o remolinos separan a los dos bandos. Deja un paso.
