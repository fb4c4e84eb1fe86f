## A file that cannot be read

sheet-file-formats = Envía un archivo CSV, YAML o JSON. En una hoja de cálculo, guarda o descarga la hoja como CSV.

## Limits

sheet-file-too-many-characters = Demasiados personajes: el límite es de { $most } por archivo. Divídelo.

## Headings

sheet-file-no-headings = No encuentro encabezados. Empieza con una fila como «Nombre, Águila, Lobo, Tortuga, Cuervo, Oso, Araña, Coyote, Búho» y pon debajo una fila por personaje.
sheet-file-no-name-heading = Falta un encabezado para los nombres. Añade «Nombre».
sheet-file-no-characters = No encuentro personajes. Da a cada uno al menos un nombre, bajo «Nombre».
sheet-file-no-heading = «{ $value }» no tiene encabezado. Añade uno o quita el valor. Si un separador lo ha desplazado, pon entre comillas el texto que lo contiene.
sheet-file-repeated-heading = «{ $value }» significa lo mismo que un encabezado anterior. Deja solo uno.
sheet-file-misspelt-totem = «{ $value }» parece una errata de { $totems }. Corrígela.
sheet-file-unknown-totem = «{ $value }» no es un tótem. Los tótems son: { $totems }.

## Values

sheet-file-no-name = Este personaje no tiene nombre. Ponle uno.
sheet-file-repeated-name = Ya hay otro personaje llamado «{ $value }». Renombra o quita uno.
sheet-file-missing-totems = Falta el valor de { $totems }. Pon los ocho tótems, o ninguno si el personaje solo habla.
sheet-file-not-a-list = Aquí va una lista de nombres separados por comas.
sheet-file-bad-role = «{ $value }» no dice si es un PNJ. Escribe «PNJ» o «jugador», o bien «sí» o «no» bajo el encabezado PNJ.
sheet-file-bad-skill = No entiendo «{ $value }». Escribe cada habilidad con su nivel, como «Pelea 2, Esquiva 1».
sheet-file-bad-totem = No entiendo «{ $value }». Escribe cada tótem con su valor, como «Águila 2, Lobo 1».
sheet-file-bad-weapon = No conozco el arma «{ $value }». Indica su habilidad y su daño, como «Lanza (Cuerpo a cuerpo 5)», o nombra una estándar: { $weapons }.
sheet-file-bad-counter = No entiendo «{ $value }». Escribe los contadores como «Munición 5/12, Dinero 30», con comillas si un nombre contiene un número.
sheet-file-unnamed-item = Un elemento de esta lista no tiene nombre. Ponle uno o quítalo.

## Notes for the preview

sheet-file-note-title = He omitido «{ $value }», que va antes de los encabezados.
sheet-file-note-totals = He omitido «{ $value }»: son totales.
sheet-file-note-remark = He omitido «{ $value }»: es un comentario.
sheet-file-note-skill = He leído «{ $value }» como una habilidad.
sheet-file-note-ignored = He ignorado «{ $value }», que no forma parte de una ficha.
sheet-file-note-speaker = «{ $value }» no tiene tótems, así que solo hablará.
