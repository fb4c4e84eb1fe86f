capsule-title = Capsule Monsters

## Commands

command-capsule = capsule
    .about = Capsule Monsters : quatre monstres par camp, sur une grille
command-capsule-start = lancer
    .about = Défier quelqu'un à Capsule Monsters
command-capsule-summon = invoquer
    .about = Faire sortir un monstre de sa capsule
command-capsule-move = déplacer
    .about = Déplacer un monstre ou ton Symbole
command-capsule-attack = attaquer
    .about = Attaquer avec un monstre
command-capsule-ability = pouvoir
    .about = Utiliser le pouvoir d'un monstre
command-capsule-end = finir
    .about = Finir ton tour

option-capsule-map = carte
    .about = Où combattre. Par défaut, une carte au hasard
option-capsule-attacks = attaques
    .about = Combien de fois un monstre peut attaquer par tour. Par défaut, une seule
option-capsule-turns = tours
    .about = La limite de tours, ceux des deux joueurs compris. Par défaut, 40
option-capsule-piece = pièce
    .about = Ta pièce : sa case, comme c2, ou son nom
option-capsule-to = vers
    .about = La case où aller, comme c4
option-capsule-target = cible
    .about = La cible : sa case, comme c4, ou son nom

capsule-random-map = Carte au hasard
capsule-no-such-map = Il n'y a pas de carte « { $typed } » ici. Essaie l'une de celles-ci : { $maps }.
capsule-map-gone = Cette carte n'est plus dans les packs de la campagne. Lance une autre partie avec **/{ command-capsule } { command-capsule-start }**.
capsule-attacks-once = Une attaque par monstre et par tour
capsule-attacks-paid = Autant d'attaques que de PA
capsule-turn-limit = { $turns } tours au plus

## The position

capsule-call-set-up = { $players }, place au choix secret de l'équipe : bouton **{ button-play }**.
capsule-call-turn = { $players }, à toi de jouer.
capsule-progress = tour { $turn } sur { $limit }
capsule-progress-set-up = mise en place

capsule-result-symbol = le Symbole est détruit
capsule-result-monsters = les quatre monstres sont détruits
capsule-result-both-lost = les deux camps sont tombés en même temps
capsule-result-more-monsters = plus de monstres à la limite de tours
capsule-result-more-damage = plus de dégâts infligés à la limite de tours
capsule-result-tied = égalité parfaite à la limite de tours

## Monsters

capsule-level = niveau { $level }
capsule-pattern-straight =
    { $reach ->
        [1] 1 case en ligne ou en colonne
       *[other] jusqu'à { $reach } cases en ligne ou en colonne
    }
capsule-pattern-diagonal =
    { $reach ->
        [1] 1 case en diagonale
       *[other] jusqu'à { $reach } cases en diagonale
    }
capsule-pattern-any =
    { $reach ->
        [1] 1 case dans toutes les directions
       *[other] jusqu'à { $reach } cases dans toutes les directions
    }
capsule-range-self = sur soi seulement
capsule-patterns-short = va { $move } · frappe { $attack }
capsule-pattern-key = « + » : en ligne ou en colonne, « x » : en diagonale, « :: » : les deux, jusqu'à ce nombre de cases.
capsule-card-move = Déplacement : { $pattern } ({ $cost } PA)
capsule-card-attack = Attaque : { $pattern } ({ $cost } PA)
capsule-card-ability = { $name } : { $does }. Portée : { $range } ({ $cost } PA)

capsule-effect-heal = Soin
    .does = rend { $amount } PV
    .rule = Le monstre ou un allié regagne des PV, sans dépasser ceux du départ.
capsule-effect-shield = Bouclier
    .does = +{ $amount } DÉF jusqu'à ton prochain tour
    .rule = Le monstre ou un allié a plus de DÉF jusqu'à ton prochain tour.
capsule-effect-boost = Renfort
    .does = +{ $amount } ATQ ce tour-ci
    .rule = Le monstre ou un allié a plus d'ATQ pendant ce tour.
capsule-effect-push = Poussée
    .does =
        repousse un ennemi { $amount ->
            [one] de { $amount } case
           *[other] de { $amount } cases au plus
        }
    .rule = Un ennemi est repoussé en ligne droite, jusqu'à ce que quelque chose l'arrête.
capsule-effect-pull = Attraction
    .does =
        attire un ennemi { $amount ->
            [one] de { $amount } case
           *[other] de { $amount } cases au plus
        }
    .rule = Un ennemi est attiré en ligne droite, jusqu'à ce que quelque chose l'arrête.
capsule-effect-blast = Déflagration
    .does = { $amount } dégâts, malgré la DÉF
    .rule = Un ennemi subit des dégâts, quelle que soit sa DÉF.
capsule-effect-drain = Siphon
    .does = vole { $amount } PV, malgré la DÉF
    .rule = Un ennemi subit des dégâts, quelle que soit sa DÉF, et le monstre se soigne d'autant.

## The panel

capsule-set-up-intro =
    {""}**Choisis quatre monstres, en secret.** Ils commencent cachés dans des capsules, près de ton Symbole. Tu gagnes en détruisant l'autre Symbole, ou les quatre monstres ennemis.
    Tu débutes ? **{ capsule-button-suggested }** les choisit et les place pour toi.
capsule-set-up-choosing =
    {""}**Choisis { $count ->
        [one] encore un monstre
       *[other] { $count } monstres
    }.** Niveaux à dépenser : { $levels }. Un haut niveau est plus fort, mais plus cher à invoquer.
capsule-set-up-complete = **Ton équipe est complète.** Replace-la si tu veux, puis appuie sur **{ capsule-button-ready }**.
capsule-set-up-waiting = **Ton équipe est en place.** La partie commencera quand { $player } aura placé la sienne.
capsule-button-suggested = Équipe suggérée
capsule-button-own-team = Choisir moi-même
capsule-button-ready = Valider
capsule-menu-add = Ajouter un monstre…
capsule-menu-place = Replacer une pièce…
capsule-menu-square = Placer { $piece } en…
capsule-menu-remove = Retirer un monstre…

capsule-your-turn = **À toi, avec { $ap } PA.** { $advice }
capsule-their-turn = **On attend** { $player }. Tu recevras une notification à ton tour.
capsule-advice-choose-piece = Choisis une pièce. Les PA non dépensés sont conservés.
capsule-advice-nothing-left = Tes pièces ne peuvent plus rien faire : finis ton tour.
capsule-advice-give-order = Donne un ordre à cette pièce.
capsule-advice-other-piece = Tu n'as aucun ordre à donner à cette pièce. Choisis-en une autre, ou finis ton tour.
capsule-advice-save-up = C'est trop peu pour invoquer ce monstre. Tu en gagnes 50 par tour.
capsule-can-summon = Invoquer : { $costs }
    .each = { $at } { $cost } PA
capsule-can-attack = ⚔️ attaquer { $targets }
capsule-doomed = ⚠️ Si tu finis ton tour maintenant, tu perds { $piece } ({ $cause }).
capsule-fatal-at-once = ⚠️ En { $to }, tu perdrais { $piece } aussitôt ({ $cause }). Y aller quand même ?
capsule-fatal-end-of-turn = ⚠️ En { $to }, tu perdrais { $piece } à la fin de ce tour ({ $cause }). Y aller quand même ?
capsule-button-summon = Invoquer ({ $cost } PA)
capsule-button-move-anyway = Y aller quand même
capsule-menu-move = Aller en…
capsule-menu-attack = Attaquer…
capsule-menu-ability = { $ability }…
capsule-menu-inspect = Examiner un ennemi…

capsule-who-summon = Quel monstre invoques-tu ?
    .nobody = Tu n'as aucun monstre à invoquer pour l'instant.
capsule-who-move = Quelle pièce se déplace ?
    .nobody = Aucune de tes pièces ne peut faire ce déplacement pour l'instant.
capsule-who-attack = Quel monstre attaque ?
    .nobody = Aucun de tes monstres ne peut porter cette attaque pour l'instant.
capsule-who-ability = Quel monstre utilise son pouvoir ?
    .nobody = Aucun de tes monstres ne peut utiliser ce pouvoir pour l'instant.

capsule-outlook-swap = Échange avec { $piece }
capsule-outlook-fatal = ☠️ Mortel : { $cause }
capsule-outlook-in-range = ⚔️ { $squares } à portée
capsule-outlook-carried = finit en { $square }
capsule-outlook-unknown = Révèle son contenu, et le frappe
capsule-outlook-damage =
    { $hp ->
        [0] { $damage } dégâts : cible détruite
       *[other] { $damage } dégâts, il reste { $hp } PV
    }
capsule-outlook-doll = { $damage } dégâts à un monstre ennemi au hasard
capsule-outlook-button = Allume ou coupe la haute tension
capsule-outlook-electric-machine = Ton monstre gagne { $amount } PV

## What happened

capsule-told-ready = { $player } a placé son équipe.
capsule-told-coin-tossed = { $player } gagne à pile ou face, et commence.
capsule-told-turn-ended = { $player } finit son tour.
capsule-told-summoned = { $piece } sort de sa capsule en { $at }.
capsule-told-moved = { $piece } se déplace { $at } → { $to }.
capsule-told-attacked = { $piece } attaque { $target } en { $to }.
capsule-told-attacked-doll = { $piece } attaque la poupée vaudou en { $to }.
capsule-told-attacked-button = { $piece } frappe le bouton en { $to }.
capsule-told-attacked-electric-machine = { $piece } frappe la machine électrique en { $to }.
capsule-told-ability = { $piece } utilise { $ability } sur { $target } ({ $to }).
capsule-told-ability-on-self = { $piece } utilise { $ability }.
capsule-told-shown = La capsule en { $at } contient { $piece } !
capsule-told-loss =
    { $amount ->
        [0] Aucun dégât.
       *[other] { $hp ->
            [0] −{ $amount } PV.
           *[other] −{ $amount } PV, il en reste { $hp }.
        }
    }
capsule-told-cursed = La malédiction frappe { $piece } ({ $at }). { $loss }
capsule-told-hurt-by-ground = { $terrain } : { $piece } souffre en { $at }. { $loss }
capsule-told-healed = +{ $amount } PV, soit { $hp }.
capsule-told-drained = { $piece } regagne { $amount } PV.
capsule-told-boosted = +{ $amount } ATQ ce tour-ci.
capsule-told-shielded = +{ $amount } DÉF jusqu'à son prochain tour.
capsule-told-push = Cible repoussée en { $to }.
capsule-told-pull = Cible attirée en { $to }.
capsule-told-slide = { $piece } glisse sur la glace { $at } → { $to }.
capsule-told-teleport = { $piece } traverse le cercle magique { $at } → { $to }.
capsule-told-destroyed = 💥 Pièce détruite !
capsule-told-whirlpool = 💥 { $piece } sombre dans le tourbillon en { $at } !
capsule-told-precipice = 💥 C'est la chute dans le précipice !
capsule-told-voltage-on = La haute tension est allumée.
capsule-told-voltage-off = La haute tension est coupée.
capsule-told-doll-unharmed = Le coup est trop faible pour blesser qui que ce soit.

## The board in words

capsule-words-ready = en place, dans la zone de { $first } à { $last }
capsule-words-not-ready = se prépare, dans la zone de { $first } à { $last }
capsule-words-unsummoned = dans sa capsule
capsule-words-fallen = Pertes : { $monsters }
capsule-words-previous-turn = **Tour précédent :** { $steps }
capsule-words-current-turn = **Ce tour-ci :** { $steps }
capsule-words-summon = invocation en { $at }
capsule-words-death = pièce détruite en { $at }
capsule-words-move = de { $from } à { $to }
capsule-words-attack = { $from } attaque { $to }
capsule-words-ability = { $from } utilise son pouvoir sur { $to }
capsule-words-map = **{ $map }**, { $width } cases sur { $height }, avec a1 en bas à gauche
capsule-words-terrain = { $terrain } ({ $effect }) : { $squares }
capsule-words-elsewhere = toutes les autres cases
capsule-words-bitten = Les monstres du désert frappent : { $squares }

## Refusals

capsule-typed-unknown = « { $typed } » n'est ni une case, ni une pièce qui convienne ici. Écris une case comme c4, ou prends une suggestion.
capsule-typed-ambiguous = « { $typed } » peut désigner { $pieces }. Indique plutôt la case.
capsule-refused-not-a-player = { refused-not-a-player }
capsule-refused-match-over = { refused-match-over }
capsule-refused-still-setting-up = La partie n'a pas commencé : les deux équipes doivent d'abord être placées.
capsule-refused-already-deployed = Ton équipe est déjà placée.
capsule-refused-not-your-turn = Ce n'est pas ton tour : **{ $active }** joue. Tu recevras une notification quand ce sera à toi.
capsule-refused-off-board = { $square } n'est pas sur cette carte. Les cases vont de a1 à { $last }.
capsule-refused-team-size = Une équipe compte { $size } monstres, et la tienne en a { $count }.
capsule-refused-unknown-monster = Cette partie n'a pas de monstre « { $monster } ». Choisis-en un dans le menu.
capsule-refused-duplicate-monster = { $monster } figure deux fois dans ton équipe. Choisis quatre monstres différents.
capsule-refused-too-many-levels = Ton équipe totalise { $levels } niveaux, pour { $most } au plus. Remplace un monstre par un plus petit.
capsule-refused-outside-summoning-area = { $square } est hors de ta zone, qui va de { $first } à { $last }.
capsule-refused-square-shared = Deux de tes pièces sont en { $square }. Déplaces-en une.
capsule-refused-no-piece = Il n'y a pas de pièce en { $square }. Choisis l'une des tiennes.
capsule-refused-not-yours = La pièce en { $square } est à ton adversaire. Choisis l'une des tiennes.
capsule-refused-symbol-only-moves = En { $square }, c'est ton Symbole, qui ne fait que se déplacer. Choisis un monstre.
capsule-refused-not-summoned = Le monstre en { $square } est encore dans sa capsule. Invoque-le d'abord, pour { $cost } PA.
capsule-refused-already-summoned = Le monstre en { $square } est déjà invoqué. Il peut se déplacer et attaquer.
capsule-refused-already-moved = La pièce en { $square } s'est déjà déplacée. Elle le pourra de nouveau à ton prochain tour.
capsule-refused-already-attacked = Le monstre en { $square } a déjà attaqué. Il le pourra de nouveau à ton prochain tour.
capsule-refused-already-used-ability = Le monstre en { $square } a déjà utilisé son pouvoir. Il le pourra de nouveau à ton prochain tour.
capsule-refused-no-ability = { $monster } n'a pas de pouvoir. Ce monstre peut se déplacer et attaquer.
capsule-refused-cannot-pay = Cela coûte { $cost } PA, et tu en as { $ap }. Fais quelque chose de moins cher, ou finis ton tour : tu en gagnes 50 par tour.
capsule-refused-out-of-pattern = { $to } est hors de portée depuis { $from }. Portée : { $pattern }, tout droit.
capsule-refused-blocked-by-terrain = Le passage est bloqué en { $square } ({ $terrain }). Choisis une autre case.
capsule-refused-blocked-by-piece = Une pièce en { $square } bloque le passage. Choisis une autre case.
capsule-refused-no-target = Il n'y a rien à viser en { $square } ({ $terrain }). Choisis une autre cible.
capsule-refused-own-side = La pièce en { $square } est à toi. Vise un ennemi.
capsule-refused-thunder-only = Seul un monstre Tonnerre peut attaquer la machine électrique en { $square }.
capsule-refused-self-only = Ce pouvoir n'agit que sur le monstre lui-même. Vise { $square }.
capsule-refused-friends-only = { $effect } sert à tes propres pièces, et celle en { $square } est ennemie.
capsule-refused-target-not-summoned = Le monstre en { $square } est encore dans sa capsule. Invoque-le d'abord.
capsule-refused-unhurt = La pièce en { $square } a tous ses PV. Choisis-en une blessée.
capsule-refused-nothing-to-boost = En { $square }, c'est ton Symbole, qui n'attaque jamais. Renforce un monstre.
capsule-refused-no-room = { $effect } ne ferait rien : la pièce en { $square } n'a aucune case libre où aller.

## /rules

capsule-rules-basics =
    Chaque joueur a quatre monstres, cachés dans des capsules, et un **Symbole**. Tu gagnes en détruisant l'autre Symbole, ou les quatre monstres ennemis.
    À ton tour, tu gagnes 50 points d'action (**PA**), qui servent à invoquer, se déplacer, attaquer et utiliser des pouvoirs. Une attaque retire aux **PV** du défenseur l'**ATQ** de l'attaquant, moins la **DÉF** du défenseur.
    Si personne n'a gagné à la limite de tours (40 d'ordinaire, soit 20 chacun), le camp qui a le plus de monstres l'emporte, puis celui qui a infligé le plus de dégâts.
    .title = Les bases
capsule-rules-set-up =
    Les deux joueurs se placent en secret. Choisis quatre monstres différents, de 18 niveaux au plus en tout, et place-les avec ton Symbole sur tes deux rangées du bord. Pile ou face désigne qui commence.
    Personne d'autre que toi ne sait ce que contiennent tes capsules fermées. Une capsule bloque sa case, et ne fait rien d'autre. Si elle est frappée, son monstre est révélé et subit les dégâts, mais reste à invoquer.
    Le Symbole a 3000 PV et aucune DÉF. Il n'a pas à être invoqué, avance d'une case pour 10 PA, et ne peut pas attaquer.
    .title = Mise en place et capsules
capsule-rules-turn =
    Tu commences avec 50 PA et en gagnes 50 à chacun de tes tours, le premier compris. Ce que tu ne dépenses pas est conservé.
    Invoquer coûte 10 PA par niveau. Chaque pièce peut se déplacer une fois par tour, et chaque monstre attaquer une fois et utiliser son pouvoir une fois, dans n'importe quel ordre, même le tour de son invocation. Le défenseur ne riposte pas.
    À la fin d'un tour, le terrain agit dans cet ordre : glace, cercles magiques, tourbillons, magma et haute tension, monstres du désert.
    .title = Un tour
capsule-rules-patterns =
    Chaque monstre a un motif de déplacement et un motif d'attaque. Le nombre est sa portée.
    - **+ 2** : jusqu'à deux cases en ligne ou en colonne.
    - **x 2** : jusqu'à deux cases en diagonale.
    - **:: 2** : l'un ou l'autre.
    Déplacements et attaques vont tout droit, et ne passent jamais par-dessus un obstacle ou une pièce. Une diagonale peut passer entre deux obstacles. Un déplacement coûte autant, quelle que soit sa longueur.
    .title = Se déplacer et attaquer
capsule-rules-abilities = Certains monstres ont un pouvoir, qui coûte des PA et sert une fois par tour. Choisis un monstre dans ton panneau pour voir ses chiffres.
    .title = Pouvoirs
capsule-rules-terrain = Un bonus compte tant que le monstre est sur la case. La légende de l'image donne les terrains de ta carte.
    .title = Terrains
capsule-rules-maps = Une partie se joue sur une carte au hasard, sauf si l'on en choisit une au lancement.
    .title = Cartes
capsule-rules-monsters = { capsule-pattern-key }
    .title = Monstres
