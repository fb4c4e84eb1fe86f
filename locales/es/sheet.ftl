## Commands

command-sheet = ficha
    .about = Las fichas de personaje
command-sheet-create = crear
    .about = Crear un personaje
command-sheet-import = importar
    .about = Leer personajes de un archivo CSV, YAML o JSON
command-sheet-export = exportar
    .about = Recibir fichas en un archivo
command-sheet-show = ver
    .about = Ver la ficha de un personaje
command-sheet-edit = editar
    .about = Cambiar la ficha de un personaje
command-sheet-use = usar
    .about = Jugar un personaje en este canal, o tomar uno libre
command-sheet-give = dar
    .about = Entregar un personaje a alguien, o dejarlo libre
command-sheet-delete = eliminar
    .about = Eliminar un personaje
