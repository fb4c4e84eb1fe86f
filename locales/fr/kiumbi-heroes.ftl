## Commands

command-kiumbi-hero = héros
    .about = Ton héros : ses chiffres, ses cartes, son expérience
command-kiumbi-deck = deck
    .about = Construire, importer ou modifier tes decks
command-kiumbi-learn = apprendre
    .about = Enseigner un talent à un kiumbi expérimenté
command-gm-grant = accorder
    .about = Donner des cartes ou un artefact à un héros de Kiumbi
option-kiumbi-who = qui
    .about = Le héros de quelqu’un d’autre
option-kiumbi-deck-name = nom
    .about = Un de tes decks, ou le nom d’un nouveau
option-kiumbi-deck-text = texte
    .about = Une liste, comme « 2 Crabe, 3 Éclair »
option-kiumbi-deck-file = fichier
    .about = Une liste dans un fichier texte ou CSV
option-kiumbi-deck-open = libre
    .about = Avec toutes les cartes, pour les batailles libres
option-kiumbi-kiumbi = kiumbi
    .about = Qui apprend
option-kiumbi-skill = talent
    .about = Ce qu’il apprend, pour de bon
option-kiumbi-grant-who = qui
    .about = Le joueur du héros
option-kiumbi-grant-card = carte
    .about = Une carte, un artefact ou une liste
option-kiumbi-grant-count = nombre
    .about = Combien : 1 par défaut, négatif pour reprendre

## Heroes

kiumbi-no-heroes-here = Les héros vivent dans des campagnes, et ce salon n’en a pas. Ici toutes les cartes sont prêtées, et tu peux garder des decks.
kiumbi-not-a-member = { $who } n’est pas dans cette campagne, et n’y a donc pas de héros.
kiumbi-hero-new = **Choisis la faction de ton héros.** Elle décide de tes sorts et de ton deck de départ, et seul un MJ peut la changer ensuite.
kiumbi-hero-none = { $who } n’a pas encore de héros. Une première bataille en crée un.
kiumbi-hero-unchosen = Tu n’as pas choisi cette faction toi-même : tu peux la changer une fois.
kiumbi-hero-title = **Le héros de** { $who } · { $faction }
kiumbi-hero-figures = Vie { $life } · mana de { $minMana } à { $maxMana } · contrôle { $control } · main { $hand }
kiumbi-hero-artifact = **Artefact :** { $name } (deck +{ $count })
kiumbi-hero-changed = { $gm } modifie un héros.
kiumbi-cards-kiumbi = **Kiumbi :** { $list }
kiumbi-cards-spell = **Sorts :** { $list }
kiumbi-cards-portal = **Cartes de portail :** { $list }
kiumbi-menu-faction = Faction…
kiumbi-button-hero = Mon héros
kiumbi-button-figures = Modifier les chiffres
kiumbi-field-life = Vie
kiumbi-field-min-mana = Mana de départ
kiumbi-field-max-mana = Mana maximum
kiumbi-field-control = Contrôle : kiumbi sur le terrain
kiumbi-field-hand = Main : cartes tenues
kiumbi-field-range = De { $least } à { $most }
kiumbi-bad-figure = **{ $figure }** est un entier de { $least } à { $most }, pas « { $typed } ».
kiumbi-bad-mana = Le mana de départ ({ $minMana }) ne peut pas dépasser le maximum ({ $maxMana }).

## Gifts

kiumbi-granted = { $who } reçoit { $list } de { $gm }.
kiumbi-taken = { $who } rend { $list } à { $gm }.
kiumbi-granted-foreign = { $card } est un sort d’une autre faction : ce héros ne peut pas le lancer.
kiumbi-grant-artifact = Artefact : deck +{ $count }
kiumbi-grant-unread = Rien n’a été accordé.
kiumbi-grant-nothing-given = Cela n’ajoute rien. Un héros a chaque artefact une fois, et { $most } exemplaires d’une carte au plus.
kiumbi-grant-nothing-taken = Ce héros n’a rien de tel à rendre.

## Experience

kiumbi-experience = expérience { $points }
kiumbi-can-learn = ⭐ peut apprendre un talent
kiumbi-rewards = **Expérience** des kiumbi de { $who } :
kiumbi-rewards-gain = { $kiumbi } +{ $gain }, soit { $points }
kiumbi-rewards-own-skill = 🌟 acquiert { $skill }
kiumbi-button-learn = Apprendre un talent
kiumbi-menu-pupil = Kiumbi…
kiumbi-menu-skill = Talent…
kiumbi-learn-who = Quel kiumbi apprend un talent ?
kiumbi-learn-which = **Quel talent apprend { $kiumbi } ?** Le choix est définitif.
kiumbi-learn-own = -# À { $points } d’expérience s’ajoute { $skill }. { $does }
kiumbi-learn-none = Aucun de tes kiumbi ne peut apprendre. Tu choisis un talent à { $common } d’expérience, et le sien vient à { $own }.
kiumbi-learn-too-soon = **{ $kiumbi }** a { $points } d’expérience, et il en faut { $needed }. On gagne 1 par bataille et 1 par victime.
kiumbi-learn-already = **{ $kiumbi }** connaît déjà **{ $skill }**, et n’apprend qu’un talent commun.
kiumbi-learnt = **{ $kiumbi }** apprend **{ $skill }**, dès ta prochaine bataille. { $does }

## Decks

kiumbi-starter = Deck de départ : { $faction }
kiumbi-starter-chooses = En fait la faction de ton héros
kiumbi-decks-title = **Tes decks**
kiumbi-decks-none = Tu n’as pas encore de deck à toi, et joues donc un deck de départ. Construis-en un avec les menus, ou importe une liste.
kiumbi-decks-usual = Sauf autre choix, tu joues « { $name } ».
kiumbi-deck-numbered = Deck { $number }
kiumbi-deck-size = { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } et { $portals ->
        [one] { $portals } portail
       *[other] { $portals } portails
    }
kiumbi-deck-room = cartes { $cards }/{ $mostCards } · portails { $portals }/{ $mostPortals }
kiumbi-deck-open = pour les batailles libres
kiumbi-deck-copies = { $card } ({ $count }/{ $most })
kiumbi-deck-empty = Choisis des cartes dans les menus, plusieurs à la fois si tu veux. Tout est enregistré aussitôt.
kiumbi-deck-ready = ✅ Prêt pour la bataille.
kiumbi-deck-unfinished = Enregistré, mais pas prêt pour la bataille :
kiumbi-deck-not-ready = ⚠️ pas prêt
kiumbi-deck-illegal = « { $name } » ne peut pas servir à cette bataille :
kiumbi-their-deck-illegal = Le deck de { $who } ne convient plus à cette bataille. Il faut le corriger, ou lancer une autre bataille avec **/{ command-kiumbi } { command-kiumbi-start }**.
kiumbi-deck-unknown = Tu n’as pas de deck « { $typed } ». Tu as { $names }.
kiumbi-deck-gone = Ce deck a été supprimé.
kiumbi-deck-deleted = « { $name } » est supprimé.
kiumbi-deck-delete-question = Supprimer « { $name } » ? Ses cartes restent à toi.
kiumbi-too-many-decks = Tu peux garder { $most } decks ici. Supprimes-en un d’abord.
kiumbi-bad-deck-name = Le nom d’un deck a { $most } caractères au plus.
kiumbi-button-decks = Mes decks
kiumbi-button-new-deck = Nouveau deck
kiumbi-button-new-open = Nouveau deck libre
kiumbi-button-import = Importer une liste
kiumbi-button-deck-starter = Copier le deck de départ
kiumbi-button-deck-text = Nom et liste
kiumbi-button-deck-delete = Supprimer
kiumbi-button-deck-delete-sure = Le supprimer
kiumbi-menu-deck = Ouvrir un deck…
kiumbi-menu-deck-kiumbi = Ajouter des kiumbi…
kiumbi-menu-deck-spell = Ajouter des sorts…
kiumbi-menu-deck-portal = Ajouter des portails…
kiumbi-menu-deck-remove = Retirer un exemplaire de…

## Lists

kiumbi-list-title = Un deck en liste
kiumbi-field-name = Nom
    .hint = Personne d’autre ne le voit
kiumbi-field-text = Cartes
    .hint = Une sorte par ligne, avec son nombre avant ou après
    .example =
    2 Crabe
    Éclair x2
kiumbi-field-file = Ou un fichier
    .hint = Texte ou CSV. Il remplace la liste ci-dessus
kiumbi-import-saved = Le deck est enregistré.
kiumbi-import-replaced = Le deck est modifié.
kiumbi-import-refused = **Cette liste n’a pas été enregistrée comme deck.**
kiumbi-button-correct = La corriger
kiumbi-button-correct-open = La garder pour les batailles libres
kiumbi-problem-at = { $where } : { $message }
kiumbi-file-formats = Envoie la liste en texte brut ou en CSV.
kiumbi-file-list-too-large = Une liste fait { $most } ko au plus. Envoie le deck seul.
kiumbi-file-no-cards = Aucune carte n’est nommée. Écris une ligne par carte, comme « 2 Crabe ».
kiumbi-file-unknown = Aucune carte ne s’appelle « { $value } ».
kiumbi-file-misspelt = Aucune carte ne s’appelle « { $value } ». Peut-être { $cards } ?
kiumbi-file-skipped = « { $value } » a été pris pour un titre, et ignoré.
kiumbi-file-namesakes = Plusieurs cartes s’appellent « { $value } ». Écris l’un de ces noms : { $ids }.
kiumbi-file-bad-count = « { $value } » n’est pas une quantité pour { $card }. Écris un seul entier, comme 2.
kiumbi-file-too-few-cards = Un deck demande au moins { $least } kiumbi et sorts, et celui-ci en a { $count }.
kiumbi-file-too-many-cards = Un deck tient au plus { $most } kiumbi et sorts, et celui-ci en a { $count }.
kiumbi-file-too-many-portals = Un deck a au plus { $most } cartes de portail, et celui-ci en a { $count }.
kiumbi-file-too-many-copies = { $card } : { $most } exemplaires au plus, pas { $count }.
kiumbi-file-unknown-card = La carte « { $card } » n’est plus dans les packs de la campagne. Retire-la.
kiumbi-file-other-faction = { $card } est un sort de la faction { $faction }, et celle de ce deck est { $own }.
kiumbi-file-not-owned = { $card } : le deck en a { $count }, et ton héros en possède { $owned }.
kiumbi-file-other-starter = C’est le deck de départ de la faction { $faction }, et celle de ton héros est { $own }. Une bataille libre le prêterait.
kiumbi-file-name-taken = Tu as déjà un deck nommé « { $value } ». Choisis un autre nom.
