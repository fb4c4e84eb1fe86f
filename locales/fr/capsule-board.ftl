## Terms that messages use too

capsule-seat-south = Sud
capsule-seat-north = Nord
capsule-symbol = Symbole
capsule-closed-capsule = Capsule fermée
capsule-ap = { $amount } PA
capsule-hp = { $amount } PV
capsule-atk = { $amount } ATQ
capsule-def = { $amount } DÉF

capsule-type-aqua = Aqua
capsule-type-beast = Bête
capsule-type-bird = Oiseau
capsule-type-dragon = Dragon
capsule-type-fiend = Démon
capsule-type-fish = Poisson
capsule-type-insect = Insecte
capsule-type-machine = Machine
capsule-type-plant = Plante
capsule-type-rock = Roche
capsule-type-sea-serpent = Serpent de mer
capsule-type-spellcaster = Magicien
capsule-type-thunder = Tonnerre
capsule-type-warrior = Guerrier
capsule-type-zombie = Zombie

capsule-attribute-fire = FEU
capsule-attribute-water = EAU
capsule-attribute-earth = TERRE
capsule-attribute-wind = VENT
capsule-attribute-light = LUMIÈRE
capsule-attribute-dark = TÉNÈBRES

## Terrain: its name, a few words for the legend, and its rule in full

capsule-terrain-cement = Ciment
    .brief = sans effet
    .effect = Un sol ordinaire, sans effet.
capsule-terrain-water = Eau
    .brief = +200 ATQ Aqua
    .effect = Un monstre Aqua a +200 ATQ ici.
capsule-terrain-grass = Herbe
    .brief = +200 ATQ Plante
    .effect = Un monstre Plante a +200 ATQ ici.
capsule-terrain-tree = Arbre
    .brief = obstacle
    .effect = Un obstacle, que ni les déplacements ni les attaques ne franchissent.
capsule-terrain-stone = Pierre
    .brief = obstacle
    .effect = Un obstacle, que ni les déplacements ni les attaques ne franchissent.
capsule-terrain-magma = Magma
    .brief = −500 PV sauf FEU
    .effect = Un monstre placé ici perd 500 PV à la fin du tour de son camp, sauf s’il est FEU.
capsule-terrain-dry-earth = Terre sèche
    .brief = +200 ATQ TERRE
    .effect = Un monstre TERRE a +200 ATQ ici.
capsule-terrain-sand = Sable
    .brief = +100 ATQ TERRE
    .effect = Un monstre TERRE a +100 ATQ ici.
capsule-terrain-blood = Sang
    .brief = +200 ATQ Zombie, vampire
    .effect = Un Zombie, ou un monstre dont le nom contient « vampire », a +200 ATQ ici.
capsule-terrain-circle = Cercle magique
    .brief = téléporte
    .effect = À la fin de chaque tour, un monstre ou un Symbole placé ici passe sur l’autre cercle, en permutant avec la pièce qui s’y trouve.
capsule-terrain-doll = Poupée vaudou
    .brief = frappée, blesse un ennemi
    .effect = Un obstacle que tu peux attaquer comme s’il avait 1000 DÉF : les dégâts vont à un monstre ennemi au hasard, quelle que soit sa DÉF.
capsule-terrain-clear-water = Eaux claires
    .brief = +100 ATQ types marins
    .effect = Un monstre Aqua, Serpent de mer ou Poisson a +100 ATQ ici.
capsule-terrain-dark-water = Eaux sombres
    .brief = +200 ATQ types marins
    .effect = Un monstre Aqua, Serpent de mer ou Poisson a +200 ATQ ici.
capsule-terrain-whirlpool = Tourbillon
    .brief = fatal en fin de tour
    .effect = On peut le traverser, mais il détruit le monstre ou le Symbole qui s’y trouve à la fin d’un tour.
capsule-terrain-voltage = Haute tension
    .brief = −500 PV sauf Machine, Tonnerre
    .effect = Tant que le courant passe, un monstre placé ici perd 500 PV à la fin du tour de son camp, sauf s’il est Machine ou Tonnerre.
capsule-terrain-metal = Métal
    .brief = +200 ATQ Machine
    .effect = Un monstre Machine a +200 ATQ ici.
capsule-terrain-button = Bouton
    .brief = frappe pour basculer
    .effect = Un obstacle, allumé au départ : chaque attaque sur un bouton coupe ou rétablit toute la haute tension.
capsule-terrain-electric-machine = Machine électrique
    .brief = Tonnerre la frappe : +300 PV
    .effect = Un obstacle qui donne 300 PV au monstre Tonnerre qui l’attaque, même au-delà de ses PV de départ.
capsule-terrain-desert-monster = Monstre du désert
    .brief = mord en diagonale
    .effect = Un obstacle impossible à attaquer qui, à la fin de chaque tour, retire 400 PV à chaque monstre et Symbole jusqu’à 3 cases en diagonale, sauf derrière un obstacle.
capsule-terrain-ice = Glace glissante
    .brief = pousse à droite
    .effect = À la fin de chaque tour, un monstre ou un Symbole placé ici glisse d’une case vers la droite, sauf si le bord, un obstacle ou une pièce l’arrête.
capsule-terrain-precipice = Précipice
    .brief = fatal sauf VENT
    .effect = Il détruit aussitôt toute pièce qui s’y trouve, sauf un monstre VENT ; seuls les monstres VENT et les attaques le franchissent.

## The picture

capsule-board-turn = Tour { $turn } / { $limit }
capsule-board-set-up = Mise en place
capsule-board-to-play = À son tour
capsule-board-ready = En place
capsule-board-not-ready = Se prépare
capsule-board-winner = Victoire
capsule-board-empty-slot = À choisir
capsule-board-reason-symbol = Symbole détruit
capsule-board-reason-monsters = Les quatre monstres détruits
capsule-board-reason-both-lost = Les deux camps sont tombés
capsule-board-reason-more-monsters = Dernier tour : plus de monstres
capsule-board-reason-more-damage = Dernier tour : plus de dégâts
capsule-board-reason-tied = Dernier tour : égalité
capsule-board-symbol-brief = ne le perds pas
capsule-board-reason-resigned = Par abandon
capsule-board-reason-timed-out = Au temps
capsule-board-button-on = Bouton allumé
capsule-board-button-off = Bouton éteint
capsule-board-voltage-off = coupée, sans danger
capsule-board-bite = Morsure
    .brief = −400 PV à chaque tour
capsule-board-key-move = Déplacement
capsule-board-key-fatal = Case fatale
capsule-board-key-range = Portée
capsule-board-key-target = Cible
capsule-board-key-ability = Capacité

## Alt text

capsule-board-alt-set-up = { capsule-title }, carte { $map }, mise en place.
capsule-board-alt-map = La carte { $map }, { $width } sur { $height } : { $terrains }.
capsule-board-alt-turn = { capsule-title }, carte { $map }, tour { $turn } sur { $limit }.
capsule-board-alt-to-play = C’est à { $name } de jouer.
capsule-board-alt-result = { $outcome }. { $reason }.
capsule-board-alt-side = { $name } ({ $status }) : { $pieces }.
capsule-board-alt-side-unseen = { $name } ({ $status }).
capsule-board-alt-piece = { $piece } { $square }, { $hp }
capsule-board-alt-unsummoned = { $piece } en capsule
capsule-board-alt-capsules =
    { $count ->
        [one] une capsule fermée en { $squares }
       *[other] des capsules fermées en { $squares }
    }
capsule-board-alt-focus = Pièce choisie : { $square }.
capsule-board-alt-squares = { $label } : { $squares }.
capsule-board-alt-trail = Dernières actions : { $steps }.
capsule-board-alt-move = { $from } va en { $to }
capsule-board-alt-attack = { $from } attaque { $to }
capsule-board-alt-summon = invocation en { $at }
capsule-board-alt-death = une pièce tombe en { $at }
