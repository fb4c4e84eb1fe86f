command-export = exporter
    .about = Une scène ou la campagne, en un fichier à lire
