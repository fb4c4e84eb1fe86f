## The whole file

pack-problem-formats = Envoie un fichier YAML ou JSON.
pack-problem-large-file = Ce fichier est trop gros. Un pack fait { $most } ko au plus, et un fichier de cartes Force of Will { $foreign } Mo. Découpe-le.
pack-problem-no-headings = Je n'ai rien trouvé à ajouter. Range le contenu sous une de ces rubriques : { $choices }. /{ command-pack } { command-pack-example } montre comment.
pack-problem-nothing-playable = Rien dans ce fichier ne peut être joué.
pack-problem-too-many = Les packs de la campagne en auraient { $total } sous « { $key } », et la limite est de { $most }. Retires-en.

## Keys and values

pack-problem-missing = Il manque « { $key } ». Ajoute-le.
pack-problem-misspelt-key = « { $value } » n'a pas de sens ici. Voulais-tu dire « { $key } » ?
pack-problem-stray-key = « { $value } » n'a pas de sens ici. Vérifie son indentation, ou choisis parmi : { $choices }.
pack-problem-needs-keys = « { $value } » ne suffit pas ici. Donne ses éléments, chacun sous la forme « clé: valeur », comme dans l'exemple.
pack-problem-not-a-list = C'est une liste, là où il faut des lignes « clé: valeur ». Retire les tirets ou les crochets.
pack-problem-too-high = { $value } est trop élevé : le maximum est { $most }.
pack-problem-too-low = { $value } est trop bas : le minimum est { $least }.
pack-problem-not-a-multiple = { $value } n'est pas un multiple de { $step }.
pack-problem-too-short = C'est vide ou trop court. Si cela commence par #, mets-le entre guillemets droits.
pack-problem-too-few-items = Cette liste est trop courte : donnes-en au moins { $least }.
pack-problem-bad-value = Je ne peux pas lire ceci. Compare avec l'exemple.
pack-problem-unworded = { $reason }
pack-problem-bad-id = « { $value } » ne peut pas être un identifiant. Écris des mots en minuscules sans accents, liés par des tirets, comme « moss-troll », ou omets-le.
pack-problem-unknown-icon =
    Il n'y a pas d'icône « { $value } ». { $count ->
        [0] Cherches-en une sur game-icons.net, et donne son nom.
       *[other] Peut-être { $choices } ? Elles sont toutes sur game-icons.net.
    }

## Clashes

pack-problem-taken-by-ours = « { $value } » est déjà pris par le contenu du jeu. Choisis autre chose.
pack-problem-taken-by-pack = « { $value } » est déjà dans le pack « { $name } ». Choisis autre chose ou, pour remplacer ce pack, donne son nom à celui-ci.
pack-problem-taken-by-line = « { $value } » sert déjà à la ligne { $line }. Change l'un des deux.

## Capsule Monsters

pack-problem-pattern = « { $value } » n'est pas un motif. Écris +, x ou :: et une portée de 1 à 9, entre guillemets droits : '+ 2', 'x 3', ':: 1'.
pack-problem-range = « { $value } » n'est pas une portée. Écris self, ou un motif comme '+ 2'.
pack-problem-hostile-self = Une capacité qui vise un ennemi a un motif pour portée, comme '+ 2'.
pack-problem-map-size = Une carte a de { $least } à { $most } cases de côté, et celle-ci fait { $width } sur { $height }. Mets chaque rangée entre guillemets droits.
pack-problem-map-sign = « { $stranger } » ne désigne aucun terrain. Les signes sont { $signs }
pack-problem-map-row = La rangée du haut a { $width } cases, et celle-ci en a { $count }. Si elle contient un #, mets-la entre guillemets droits.
pack-problem-map-circles = Une carte a deux cercles magiques ou aucun, et celle-ci en a { $count }.
pack-problem-map-blocked = { $square } est un obstacle. Laisse libres les deux rangées du haut et du bas, pour la mise en place.
pack-problem-map-unsafe = { $square } peut blesser ou déplacer une pièce. Garde sûres les deux rangées du haut et du bas, pour la mise en place.
pack-problem-map-struck = Un monstre du désert atteint { $square }, où un camp se met en place. Déplace-le, ou mets un obstacle entre les deux.
pack-problem-map-walled = Des obstacles, précipices ou tourbillons séparent les deux camps. Laisse un passage.
