## Commands

command-pack = pack
    .about = Les monstres, cartes et armes propres à la campagne
command-pack-add = ajouter
    .about = Ajouter du contenu depuis un fichier YAML ou JSON
command-pack-list = liste
    .about = Voir les packs de la campagne
command-pack-remove = retirer
    .about = Retirer un pack de la campagne
command-pack-example = exemple
    .about = Recevoir un fichier commenté comme point de départ
option-pack-file = fichier
    .about = Un pack, ou un fichier de cartes Force of Will
option-pack-new-name = nom
    .about = Son nom. Un pack du même nom est remplacé
option-pack-name = nom
    .about = Quel pack
option-pack-game = jeu
    .about = Pour un seul jeu. Par défaut, pour tous

## Kinds of content

pack-section-monsters =
    { $count ->
        [one] { $count } monstre
       *[other] { $count } monstres
    }
pack-section-maps =
    { $count ->
        [one] { $count } carte de terrain
       *[other] { $count } cartes de terrain
    }
pack-section-weapons =
    { $count ->
        [one] { $count } arme
       *[other] { $count } armes
    }
pack-section-stages =
    { $count ->
        [one] { $count } stade de mutation
       *[other] { $count } stades de mutation
    }
pack-slower-regeneration =
    { $count ->
        [one] régénération +{ $count } round
       *[other] régénération +{ $count } rounds
    }

## Adding, listing and removing

pack-mistakes = **Ce pack n'a pas été ajouté, et rien n'a changé.** Corrige le fichier et renvoie-le :
pack-more-mistakes = Il y en a d'autres : vois la liste jointe.
pack-long-name = Le nom d'un pack a { $most } caractères au plus.
pack-too-many = Une campagne a { $most } packs au plus. Retires-en un, ou réunis-en deux dans un fichier.
pack-replaces-ours = Dans cette campagne, il remplace : { $names }.
pack-unsaved = Rien ne change tant que tu n'appuies pas sur **{ pack-button-save }**.
pack-will-replace = **{ pack-button-save }** remplace le pack de ce nom, qui contient { $contents }.
pack-saved = **{ $name }** est enregistré : { $contents }.
pack-matches-unchanged = Cela vaut dès la prochaine partie ou le prochain combat dans les salons de la campagne. Ceux en cours continuent tels quels.
pack-cancelled = Annulé. Rien n'a changé.
pack-preview-closed = Cet aperçu est clos : il a été enregistré ou annulé, ou un autre fichier est arrivé depuis. Relance **/{ command-pack } { command-pack-add }**.
pack-gone = Ce pack a été retiré ou remplacé. **/{ command-pack } { command-pack-list }** montre ceux qui restent.
pack-list = ### Les packs de { $campaign }
pack-none = **{ $campaign }** n'a aucun pack. Un MJ reçoit un fichier de départ avec **/{ command-pack } { command-pack-example }**, et l'ajoute avec **/{ command-pack } { command-pack-add }**.
pack-which = Quel pack veux-tu retirer ?
pack-no-such = Aucun pack ne s'appelle « { $typed } ». Choisis-en un :
pack-remove-question = Retirer **{ $name }** ({ $contents }) ? Un deck qui s'en sert devra être modifié.
pack-removed = **{ $name }** est retiré.
pack-example = Voici un pack de départ, commenté en anglais. Modifie-le dans un éditeur de texte, et envoie-le avec **/{ command-pack } { command-pack-add }**. Tu verras son contenu avant tout enregistrement.
pack-example-name = Mon pack ({ $game })
pack-example-all = tous les jeux
pack-example-preface =
    Un pack pour Longtable. Garde les rubriques utiles et supprime le reste. Ce qui suit un # est un commentaire.
    Un nom donné une seule fois vaut pour toutes les langues. Pour le traduire, donne en, fr, es et ru en dessous.
    Les mots-clés restent en anglais. Pour modifier le pack plus tard, ajoute-le à nouveau sous le même nom.

## Controls

pack-button-save = Enregistrer
pack-button-remove = Retirer
pack-button-previous = Précédent
pack-button-next = Suivant
pack-menu-item = Voir…
pack-menu-view = Ouvrir un pack
pack-menu-remove = Retirer un pack
