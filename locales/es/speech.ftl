command-say = decir
    .about = Escribir en personaje, o como narrador
