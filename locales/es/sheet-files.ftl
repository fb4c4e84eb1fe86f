## Places

sheet-file-at-row = fila { $row }
sheet-file-at-column = columna { $column }
sheet-file-at-line = línea { $line }
sheet-file-at-file = el archivo

## A file that cannot be read

sheet-file-empty = Este archivo está vacío.
sheet-file-spreadsheet = Esto es un libro, un documento o un archivo comprimido. En tu hoja de cálculo, guarda o descarga la hoja como CSV y envía ese archivo.
sheet-file-picture = Esto es una imagen. Envía un archivo CSV, YAML o JSON.
sheet-file-binary = Esto no es texto plano. Guárdalo como CSV, YAML o JSON y envía ese archivo.
sheet-file-mixed-encodings = Esta línea no está en UTF-8, pero otras sí. Vuelve a escribir sus acentos y guarda el archivo en UTF-8.
sheet-file-open-quote = Aquí se abren unas comillas que no se cierran. Ciérralas o quítalas.
sheet-file-unsplit-row = «{ $value }» está en una sola celda. Usa el mismo separador que en los encabezados.
sheet-file-tab-indent = Esta línea tiene sangría con tabulador, y otras con espacios. Usa espacios.
sheet-file-yaml-syntax = El YAML falla en «{ $value }». Revisa la sangría, pon un espacio tras los dos puntos y escribe entre comillas el texto que los contenga.
sheet-file-json-syntax = El JSON falla en «{ $value }». Busca una coma, unas comillas, un corchete o una llave que falte, aquí o justo antes.
sheet-file-unknown-alias = «{ $value }» no remite a nada anterior. Si es texto, ponlo entre comillas.

## Limits

sheet-file-too-large = Un archivo puede ocupar { $most } MB como máximo. Divídelo.
sheet-file-too-many-characters = Demasiados personajes: el límite es de { $most } por archivo. Divídelo.
sheet-file-too-many-rows = Demasiadas filas: el límite es de { $most }. Quita algunas o divide el archivo.
sheet-file-too-many-columns = Demasiadas columnas: el límite es de { $most }. Quita algunas o divide el archivo.
sheet-file-too-many-values = Demasiados valores, contando los repetidos: el límite es de { $most }. Divide el archivo.
sheet-file-too-many-aliases = Demasiados alias: el límite es de { $most }. Escribe los valores completos.
sheet-file-too-deep = Hay más de { $most } niveles de anidación. Busca un corchete o una llave sin cerrar.
sheet-file-too-many-items = Esta lista es demasiado larga: deja { $most } como máximo.
sheet-file-too-long = «{ $value }» es demasiado largo. Acórtalo a { $most } caracteres.
sheet-file-more = Y { $count } más.

## Headings

sheet-file-no-headings = No encuentro encabezados. Empieza con una fila como «Nombre, Águila, Lobo, Tortuga, Cuervo, Oso, Araña, Coyote, Búho» y pon debajo una fila por personaje.
sheet-file-no-name-heading = Falta un encabezado para los nombres. Añade «Nombre».
sheet-file-no-characters = No encuentro personajes. Da a cada uno al menos un nombre, bajo «Nombre».
sheet-file-no-heading = «{ $value }» no tiene encabezado. Añade uno o quita el valor. Si un separador lo ha desplazado, pon entre comillas el texto que lo contiene.
sheet-file-repeated-heading = «{ $value }» significa lo mismo que un encabezado anterior. Deja solo uno.
sheet-file-unknown-key = «{ $value }» no significa nada aquí. Revisa cómo está escrito o quítalo.
sheet-file-misspelt-totem = «{ $value }» parece una errata de { $totems }. Corrígela.
sheet-file-unknown-totem = «{ $value }» no es un tótem. Los tótems son: { $totems }.

## Values

sheet-file-no-name = Este personaje no tiene nombre. Ponle uno.
sheet-file-repeated-name = Ya hay otro personaje llamado «{ $value }». Renombra o quita uno.
sheet-file-missing-totems = Falta el valor de { $totems }. Pon los ocho tótems, o ninguno si el personaje solo habla.
sheet-file-not-a-number = No puedo leer «{ $value }» como número entero. Escribe uno de { $least } a { $most }, solo con cifras.
sheet-file-out-of-range = { $value } está fuera de rango. Escribe un número de { $least } a { $most }.
sheet-file-not-a-value = Aquí va un solo valor. Si es un texto con dos puntos o corchetes, ponlo entre comillas.
sheet-file-not-a-list = Aquí va una lista de nombres separados por comas.
sheet-file-bad-role = «{ $value }» no dice si es un PNJ. Escribe «PNJ» o «jugador», o bien «sí» o «no» bajo el encabezado PNJ.
sheet-file-bad-choice = «{ $value }» no vale aquí. Elige entre: { $choices }.
sheet-file-bad-skill = No entiendo «{ $value }». Escribe cada habilidad con su nivel, como «Pelea 2, Esquiva 1».
sheet-file-bad-totem = No entiendo «{ $value }». Escribe cada tótem con su valor, como «Águila 2, Lobo 1».
sheet-file-bad-weapon = No conozco el arma «{ $value }». Indica su habilidad y su daño, como «Lanza (Cuerpo a cuerpo 5)», o nombra una estándar: { $weapons }.
sheet-file-bad-counter = No entiendo «{ $value }». Escribe los contadores como «Munición 5/12, Dinero 30», con comillas si un nombre contiene un número.
sheet-file-unnamed-item = Un elemento de esta lista no tiene nombre. Ponle uno o quítalo.
sheet-file-repeated-item = «{ $value }» aparece dos veces. Deja solo uno.

## Notes for the preview

sheet-file-note-encoding = Leído como { $encoding }. Si hay letras incorrectas, guarda el archivo en UTF-8.
sheet-file-note-repaired = Una codificación errónea había alterado algunas letras, y las he restaurado.
sheet-file-note-lost-letters = Se perdieron letras al guardar este archivo. Revisa los nombres.
sheet-file-note-title = He omitido «{ $value }», que va antes de los encabezados.
sheet-file-note-totals = He omitido «{ $value }»: son totales.
sheet-file-note-remark = He omitido «{ $value }»: es un comentario.
sheet-file-note-skill = He leído «{ $value }» como una habilidad.
sheet-file-note-ignored = He ignorado «{ $value }», que no forma parte de una ficha.
sheet-file-note-speaker = «{ $value }» no tiene tótems, así que solo hablará.
