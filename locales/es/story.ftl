command-export = exportar
    .about = Una escena o la campaña, en un archivo para leer
