command-say = dire
    .about = Écrire en tant que personnage, ou narrateur
