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

option-sheet-name = nom
    .about = Quel personnage
option-sheet-new-name = nom
    .about = Le nom du personnage
option-sheet-from = modèle
    .about = Partir d'une fiche toute prête
option-sheet-npc = pnj
    .about = Pour un MJ : créer un PNJ, caché aux joueurs
option-sheet-count = nombre
    .about = Pour un MJ : créer autant de PNJ, numérotés
option-sheet-portrait = portrait
    .about = Une image du personnage
option-sheet-text = texte
    .about = Donner toute la fiche en texte, sans image
option-sheet-to = à
    .about = Qui le jouera. Omets-le pour choisir dans un menu, ou le libérer
option-sheet-format = format
    .about = CSV par défaut, que les tableurs ouvrent
option-sheet-file = fichier
    .about = Un fichier CSV, YAML ou JSON
option-sheet-import-name = nom
    .about = Ne prendre que ce personnage dans le fichier
option-sheet-import-npc = pnj
    .about = Pour un MJ : tous les importer comme PNJ

## Controls

sheet-button-steps = Pas à pas
sheet-button-new = Créer un personnage
sheet-button-speaker = Juste un nom
sheet-button-type = Saisir au clavier
sheet-button-edit = Modifier
sheet-button-rename = Renommer
sheet-button-share = Montrer au salon
sheet-button-list = Tous les personnages
sheet-button-reopen = Rouvrir le formulaire
sheet-button-remove-portrait = Retirer le portrait
sheet-button-make-npc = En faire un PNJ
sheet-button-make-pc = En faire un PJ
sheet-button-free = Libérer
sheet-button-return = Rendre au MJ
sheet-button-delete = Oui, supprimer
sheet-button-keep = Garder
sheet-button-save = Enregistrer
sheet-button-as-npcs = Marquer comme PNJ
sheet-button-as-in-file = Comme dans le fichier
sheet-menu-ready-made = Fiches toutes prêtes
sheet-menu-player = Joueur

## Making a character

sheet-role-own = Pour moi
    .title = ### Ton nouveau personnage
sheet-role-free = Pour un joueur
    .title = ### Un personnage libre, pour un joueur
sheet-role-npc = PNJ
    .title = ### Un nouveau PNJ
sheet-start = Prends une fiche toute prête, ou crée-la pas à pas. Pour parler, un nom suffit.
sheet-start-locked = Les fiches sont verrouillées : prends-en une toute prête, ou donne un nom et demande les valeurs au MJ.
sheet-new-title = Nouveau personnage
sheet-name-in-use = Il y a déjà « { $name } » : il faut un autre nom.
sheet-step-totems =
    {""}**{ $name }** · totems
    Choisis les forts et les faibles. Les autres restent à 2.
    .at-3 = Forts (niveau 3)
    .at-1 = Faibles (niveau 1)
    .save = Suivant
sheet-step-skills =
    {""}**{ $name }** · compétences
    Choisis celles qui sont acquises, ou saisis les tiennes.
    .at-3 = Expert (niveau 3)
    .at-2 = Confirmé (niveau 2)
    .at-1 = Débutant (niveau 1)
    .save = Terminer
sheet-step-none = Rien de tout cela
sheet-use-of-eagle = S'ajoute à l'Esprit
sheet-use-of-wolf = Seulement pour les tests qui le demandent
sheet-use-of-turtle = S'ajoute à la vie, et encaisse les dégâts
sheet-use-of-raven = S'ajoute à l'Esprit
sheet-use-of-bear = S'ajoute à la vie
sheet-use-of-spider = Défense, réactions et Initiative
sheet-use-of-coyote = Attaques
sheet-use-of-owl = S'ajoute à l'Initiative
sheet-ready = **{ $name }** peut entrer en jeu.
sheet-ready-to-speak = La fiche de **{ $name }** est créée, avec juste un nom. Pour lancer les dés, prends les valeurs d'une fiche toute prête, ou avance pas à pas.
sheet-ready-several = { $names } peuvent entrer en jeu.
sheet-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

## Showing

sheet-which =
    .show = ### Personnages
    .edit = Quelle fiche veux-tu modifier ?
    .use = Qui veux-tu jouer ici ? Un personnage libre devient le tien.
    .give = Quel personnage veux-tu donner ?
    .delete = Quel personnage veux-tu supprimer ?
sheet-free = libre
sheet-entry = **{ $label }** : { $text }
sheet-against = contre { $skill }
sheet-in-file = La fiche est trop longue pour un message : la voici en fichier.
sheet-npc-is-secret = La fiche d'un PNJ est cachée aux joueurs.
sheet-pc-is-open = Les joueurs peuvent lire cette fiche, sauf si tu en fais un PNJ.
sheet-stance-defence = Défense
    .best-odds = Se défend au mieux
    .passive = Se défend passivement
    .active = Se défend activement
    .ask = Demande comment se défendre
sheet-stance-counter = Riposte
    .when-able = Riposte si possible
    .never = Ne riposte jamais
    .ask = Demande avant de riposter
sheet-stance-spirit = Contre un K.-O.
    .always = Dépense de l'Esprit pour tenir
    .never = Ne dépense pas d'Esprit pour tenir
    .ask = Demande avant de dépenser de l'Esprit

## Forms

sheet-section-name = Nom
sheet-section-totems = Totems
sheet-section-skills = Compétences
sheet-section-gear = Armes et armure
sheet-section-state = Vie et compteurs
sheet-section-derived = Valeurs dérivées
sheet-section-stance = Posture
sheet-section-notes = Notes
sheet-field-name = Nom
    .hint = Deux personnages d'une campagne ne peuvent pas avoir le même.
sheet-field-totems = Totems
    .hint = Les huit, de 0 à 6. Un humain a de 1 à 3.
sheet-field-skills = Compétences
    .hint = Une par ligne, au choix, avec son niveau : Bagarre 2
sheet-field-specialities = Spécialités
    .hint = Une par ligne. Celle qui s'applique ajoute 2 au jet.
sheet-field-weapons = Armes
    .hint = Une par ligne : Couteau, ou avec compétence et dégâts : Lance (Mêlée 5)
sheet-field-armour = Armure
    .hint = Retirée des dégâts de chaque coup.
sheet-field-defence-skill = Compétence de défense
    .hint = Si vide, la meilleure entre Esquive et Athlète.
sheet-field-life = Vie restante
    .hint = Dans les quatre cases réunies.
sheet-field-spirit = Esprit restant
    .hint = Il revient quand le MJ accorde un repos.
sheet-field-conditions = États
    .hint = Un par ligne : Empoisonné
sheet-field-counters = Compteurs
    .hint = Un par ligne : Argent 30, ou avec un maximum : Balles 5/12
sheet-field-mutation = Mutation
    .hint = Le nombre de stades atteints.
sheet-field-initiative = Initiative
    .hint = Si vide, Araignée + Chouette.
sheet-field-full-spirit = { systotem-full-spirit }
    .hint = Si vide, Aigle + Corbeau + 2, ou 0 pour un PNJ.
sheet-field-life-per-box = { systotem-life-per-box }
    .hint = Si vide, Ours + Tortue + 2.
sheet-field-defence-stance = { sheet-stance-defence }
    .hint = Une défense active coûte une réaction. Demander fait attendre le combat.
sheet-field-counter-stance = { sheet-stance-counter }
    .hint = Elle coûte une réaction.
sheet-field-spirit-stance = { sheet-stance-spirit }
    .hint = L'Esprit permet de rester conscient.
sheet-field-notes = Notes
    .hint = Seuls son joueur et les MJ peuvent les lire.
sheet-field-portrait = Portrait
    .hint = PNG, JPEG, WebP ou GIF. L'image est recadrée en carré.
sheet-saved = Enregistré.
sheet-unchanged = Rien n'a changé.
sheet-not-saved = Rien n'a été enregistré. Ta saisie est toujours dans le formulaire.
sheet-overtaken = Le champ **{ $label }** a changé pendant ta saisie, et vaut maintenant : { $value }. Renvoie le formulaire pour le remplacer.
sheet-in-fight = En plein combat dans { $channel } : d'ici la fin, seul le portrait peut changer ici.

## Playing, giving and deleting

sheet-playing = Tu joues maintenant **{ $name }** dans ce salon.
sheet-claimed = **{ $name }** est à toi. Sa fiche : **/{ command-sheet } { command-sheet-show }**.
sheet-give-whom = Qui jouera **{ $name }** ?
sheet-given = { $player } joue maintenant **{ $name }**.
sheet-given-npc = { $player } peut maintenant voir et jouer **{ $name }**. Je n'annonce rien sur un PNJ : dis-le-lui toi-même.
sheet-freed = **{ $name }** est libre.
sheet-freed-npc = **{ $name }** revient au MJ.
sheet-delete-question = Supprimer **{ $name }** pour de bon ? Pour en garder une copie, utilise d'abord **/{ command-sheet } { command-sheet-export }**.
sheet-deleted = La fiche de **{ $name }** est supprimée.
sheet-kept = **{ $name }** reste.

## Files

sheet-exported =
    Exporté : { $names }.
    -# Tu peux modifier le fichier, puis le rapporter avec **/{ command-sheet } { command-sheet-import }**.
sheet-import-read =
    J'ai lu { $count ->
        [one] { $count } personnage
       *[other] { $count } personnages
    }{ $replaced ->
        [0] {""}
        [one] , ce qui remplacerait { $replaced } fiche
       *[other] , ce qui remplacerait { $replaced } fiches
    }. Rien n'est encore enregistré.
sheet-import-fate =
    .new = nouveau
    .own = nouveau, à toi
    .free = nouveau, libre
    .replaces = remplace la fiche existante
sheet-import-notes-follow = ⚠️ J'ai ignoré ou deviné certaines choses. La liste suit les personnages.
sheet-import-look-again = ⚠️ La campagne a changé depuis ma lecture du fichier. Vérifie avant d'enregistrer.
sheet-import-saved = Enregistré : { $names }.
sheet-import-hand-out = Un MJ distribue les personnages libres avec **/{ command-sheet } { command-sheet-give }**, ou les joueurs les prennent avec **/{ command-sheet } { command-sheet-use }**.
sheet-import-cancelled = Rien n'a été importé.
sheet-import-mistakes = Rien n'a été importé. Corrige le fichier, et renvoie-le :
sheet-import-more-mistakes = D'autres erreurs suivent.
sheet-import-closed = Cet import a déjà été enregistré, annulé ou remplacé par un plus récent. Rien n'a changé.
sheet-import-no-such-name = « { $typed } » ne désigne pas un personnage précis de ce fichier, qui contient { $names }.
sheet-import-no-npcs = Le fichier marque **{ $name }** comme PNJ, et seul un MJ peut en importer. Prends-y ton personnage avec l'option **{ option-sheet-import-name }**.
sheet-import-not-yours = **{ $name }** existe déjà et n'est pas à toi : rien n'a été importé. Change ce nom dans le fichier, ou ne prends que le tien avec l'option **{ option-sheet-import-name }**.

## For the table and the GMs

sheet-told-made = { $user } joue maintenant { $names }.
sheet-told-made-free = { $user } ajoute { $names }, à prendre avec **/{ command-sheet } { command-sheet-use }**.
sheet-told-claimed = { $user } prend **{ $name }**.
sheet-told-given = { $user } confie **{ $name }** à { $player }.
sheet-told-freed = { $user } libère **{ $name }**, que chacun peut prendre.
sheet-told-changed = ✏️ { $user } modifie **{ $name }**.
sheet-told-deleted = { $user } supprime **{ $name }**.
sheet-told-namesake = Un joueur a nommé un personnage **{ $name }** : ton PNJ de ce nom devient **{ $renamed }**. Le joueur n'en sait rien.
sheet-told-namesake-fighting = Un joueur a nommé un personnage **{ $name }**, comme un PNJ en plein combat. Renomme l'un des deux à la fin.

## Refusals

sheet-locked = Les fiches de cette campagne sont verrouillées : seul un MJ peut en changer les valeurs.
sheet-campaign-full = Une campagne compte au plus { $most } personnages. Un MJ peut en supprimer pour faire de la place.
sheet-player-full = Un joueur peut avoir au plus { $most } personnages, et cela en ferait trop. Il faut d'abord en supprimer ou en donner.
sheet-name-taken = Cette campagne a déjà un personnage nommé **{ $name }**. Choisis un autre nom.
sheet-needs-name = Indique aussi l'option **{ option-sheet-new-name }** ou **{ option-sheet-from }**.
sheet-no-longer-offered = Ce choix n'est plus proposé : rien n'a changé. Relance la commande.
sheet-changed-since = La fiche a changé depuis : je n'ai rien fait. **/{ command-sheet } { command-sheet-edit }** l'ouvre telle qu'elle est.
sheet-too-long-for-form = Le champ **{ $label }** est trop long pour un formulaire Discord. Exporte la fiche, modifie le fichier, puis importe-le.
sheet-too-large = Ce fichier est trop lourd : la limite est de { $most } Mo.
sheet-no-download = Je n'ai pas pu récupérer ce fichier sur Discord. Renvoie-le.
sheet-not-a-picture = Je n'arrive pas à lire cette image. Envoie un PNG, JPEG, WebP ou GIF de { $most } mégapixels au plus.
sheet-already-theirs = { $player } joue déjà **{ $name }**.
sheet-already-free = **{ $name }** n'a déjà plus de joueur.
sheet-not-a-member = { $player } n'est pas dans cette campagne. Demande d'abord à un MJ de l'inviter.
sheet-npc-not-yours-to-give = Seul un MJ peut confier un PNJ à quelqu'un. Tu peux le rendre au MJ.
sheet-borrowed = **{ $name }** ne t'est que prêté : c'est à son joueur ou à un MJ de le faire.
