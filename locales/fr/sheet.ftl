## Commands

command-sheet = fiche
    .about = Les fiches de personnage
command-sheet-create = créer
    .about = Créer un personnage
command-sheet-import = importer
    .about = Lire des personnages dans un fichier CSV, YAML ou JSON
command-sheet-export = exporter
    .about = Recevoir des fiches dans un fichier
command-sheet-show = voir
    .about = Voir la fiche d'un personnage
command-sheet-edit = modifier
    .about = Modifier la fiche d'un personnage
command-sheet-use = jouer
    .about = Jouer un personnage dans ce salon, ou en prendre un libre
command-sheet-give = donner
    .about = Confier un personnage à quelqu'un, ou le libérer
command-sheet-delete = supprimer
    .about = Supprimer un personnage
