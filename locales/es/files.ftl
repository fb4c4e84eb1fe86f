### What any kind of file can be told.

## Places

file-at-row = fila { $row }
file-at-column = columna { $column }
file-at-line = línea { $line }
file-at-file = el archivo

## A file that cannot be read

file-empty = Este archivo está vacío.
file-spreadsheet = Esto es un libro, un documento o un archivo comprimido. { $formats }
file-picture = Esto es una imagen. { $formats }
file-binary = Esto no es texto plano. { $formats }
file-mixed-encodings = Esta línea no está en UTF-8, pero otras sí. Vuelve a escribir sus acentos y guarda el archivo en UTF-8.
file-open-quote = Aquí se abren unas comillas que no se cierran. Ciérralas o quítalas.
file-unsplit-row = «{ $value }» está en una sola celda. Usa el mismo separador que en los encabezados.
file-tab-indent = Esta línea tiene sangría con tabulador, y otras con espacios. Usa espacios.
file-yaml-syntax = El YAML falla en «{ $value }». Revisa la sangría, pon un espacio tras los dos puntos y escribe entre comillas el texto que los contenga.
file-json-syntax = El JSON falla en «{ $value }». Busca una coma, unas comillas, un corchete o una llave que falte, aquí o justo antes.
file-unknown-alias = «{ $value }» no remite a nada anterior. Si es texto, ponlo entre comillas.

## Limits

file-too-large = Un archivo puede ocupar { $most } MB como máximo. Divídelo.
file-too-many-rows = Demasiadas filas: el límite es de { $most }. Quita algunas o divide el archivo.
file-too-many-columns = Demasiadas columnas: el límite es de { $most }. Quita algunas o divide el archivo.
file-too-many-values = Demasiados valores, contando los repetidos: el límite es de { $most }. Divide el archivo.
file-too-many-aliases = Demasiados alias: el límite es de { $most }. Escribe los valores completos.
file-too-deep = Hay más de { $most } niveles de anidación. Busca un corchete o una llave sin cerrar.
file-too-many-items = Esta lista es demasiado larga: deja { $most } como máximo.
file-too-long = «{ $value }» es demasiado largo. Acórtalo a { $most } caracteres.
file-more = Y { $count } más.
file-unknown-key = «{ $value }» no significa nada aquí. Revisa cómo está escrito o quítalo.

## Values

file-not-a-number = No puedo leer «{ $value }» como número entero. Escribe uno de { $least } a { $most }, solo con cifras.
file-out-of-range = { $value } está fuera de rango. Escribe un número de { $least } a { $most }.
file-not-a-value = Aquí va un solo valor. Si es un texto con dos puntos o corchetes, ponlo entre comillas.
file-bad-choice = «{ $value }» no vale aquí. Elige entre: { $choices }.
file-repeated-item = «{ $value }» aparece dos veces. Deja solo uno.

## Notes for the preview

file-note-encoding = Leído como { $encoding }. Si hay letras incorrectas, guarda el archivo en UTF-8.
file-note-repaired = Una codificación errónea había alterado algunas letras, y las he restaurado.
file-note-lost-letters = Se perdieron letras al guardar este archivo. Revisa los nombres.
