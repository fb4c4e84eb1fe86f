## What cards do. A sentence is a subject in the singular, and what it does. `.portal` is for a portal card.

kiumbi-text-sentence = { $subject } { $does }
kiumbi-text-to-enemy = un kiumbi ennemi
kiumbi-text-to-friend = un de tes kiumbi
kiumbi-text-to-enemy-or-hero = un kiumbi ou le héros ennemi
kiumbi-text-to-either-hero = le héros de ton choix
kiumbi-text-to-portal = un portail de ton choix
kiumbi-text-to-self = il
    .portal = ce kiumbi
kiumbi-text-to-strongest-enemy = le kiumbi ennemi le plus fort
    .portal = son ennemi le plus fort
kiumbi-text-to-every-enemy = chaque kiumbi ennemi
    .portal = chaque kiumbi de l’autre camp
kiumbi-text-to-every-friend = chacun de tes kiumbi
    .portal = chaque kiumbi de son camp
kiumbi-text-to-own-hero = ton héros
    .portal = son héros
kiumbi-text-to-enemy-hero = le héros ennemi
    .portal = l’autre héros
kiumbi-text-to-own-portals = chaque portail de ta moitié
    .portal = chaque portail de sa moitié

kiumbi-text-do-damage = subit { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
kiumbi-text-do-heal = regagne { $amount } de vie après son premier bloqueur
    .hero = regagne { $amount } de vie
kiumbi-text-do-boost-attack = gagne +{ $amount } en attaque pour le combat
kiumbi-text-do-boost-life = gagne +{ $amount } en vie pour le combat
kiumbi-text-do-weaken = perd { $amount } en attaque pour le combat
kiumbi-text-do-sleep = dort pendant { $amount } { $amount ->
        [one] manche
       *[other] manches
    }
kiumbi-text-do-imprison = n’attaque ni ne bloque pendant { $amount } { $amount ->
        [one] manche
       *[other] manches
    }
kiumbi-text-do-wake = se réveille
kiumbi-text-do-mana = gagne { $amount } de mana
kiumbi-text-do-draw = pioche { $amount } { $amount ->
        [one] carte
       *[other] cartes
    }
kiumbi-text-do-reap = vide son cimetière pour { $amount } de vie par mort
kiumbi-text-do-reveal = est révélé

kiumbi-text-when-summoned = quand il est invoqué, { $effects }
kiumbi-text-when-attacks = quand il attaque, { $effects }
kiumbi-text-when-kills = quand il tue au combat, { $effects }
kiumbi-text-when-dies = quand il meurt, { $effects }
kiumbi-text-portal-aura = le kiumbi qui s’y tient a { $change }
kiumbi-text-portal-spell = à chaque tour du kiumbi qui s’y tient, { $effects }
kiumbi-text-portal-trap = quand un kiumbi s’y pose, { $effects }
kiumbi-text-portal-idle = il ne fait rien
kiumbi-text-life = { $change } en vie
kiumbi-text-attack = { $change } en attaque
kiumbi-text-plain = aucune propriété particulière
kiumbi-text-artifact = ton deck de combat peut compter { $count } { $count ->
        [one] carte
       *[other] cartes
    } de plus
kiumbi-text-mana = { $cost } mana

kiumbi-text-trait-awake = éveillé
    .does = arrive éveillé
kiumbi-text-trait-armoured = cuirassé
    .does = subit 1 dégât de moins par coup
kiumbi-text-trait-venomous = venimeux
    .does = tue tout kiumbi qu’il blesse au combat
kiumbi-text-trait-draining = vampirique
    .does = rend à ton héros les dégâts qu’il inflige au héros ennemi
kiumbi-text-trait-warded = protégé
    .does = échappe aux sorts ennemis

kiumbi-text-kind-kiumbi = Kiumbi
kiumbi-text-kind-spell = Sort
kiumbi-text-kind-portal-aura = Aura
kiumbi-text-kind-portal-spell = Portail à sort
kiumbi-text-kind-portal-trap = Piège
kiumbi-text-neutral = Portail neutre
kiumbi-text-helpful = Portail bénéfique
kiumbi-text-harmful = Portail néfaste

kiumbi-text-if-mass-attack = l’ennemi attaque avec 3 kiumbi ou plus
kiumbi-text-if-enemy-summons = l’ennemi invoque un kiumbi
kiumbi-text-if-enemy-casts = l’ennemi lance un sort
kiumbi-text-if-hero-hurt = ton héros est blessé
kiumbi-text-if-friend-dies = un de tes kiumbi meurt
kiumbi-text-if-low-life = la vie de ton héros tombe à 5 ou moins

kiumbi-text-asleep = endormi
kiumbi-text-lulled = endormi pour { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }
kiumbi-text-imprisoned = emprisonné pour { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }
kiumbi-text-boosted = { $change } au combat
kiumbi-text-healing = soin de { $amount } au combat

## The pictures

kiumbi-board-south = Sud
kiumbi-board-north = Nord
kiumbi-board-opening = Cartes de départ
kiumbi-board-round = Manche { $round }
kiumbi-board-last-fight = Flèches : le combat de la manche { $round }
kiumbi-board-starts = { $name } commence
kiumbi-board-picking = Choisit
kiumbi-board-ready = Prêt
kiumbi-board-turn = Attaque
kiumbi-board-blocks = Bloque
kiumbi-board-winner = Victoire
kiumbi-board-reason-life = Un héros est tombé
kiumbi-board-reason-both-fell = Double chute : plus de vie
kiumbi-board-reason-last-round = Dernière manche : plus de vie
kiumbi-board-reason-tied = Autant de vie
kiumbi-board-reason-resigned = Par abandon
kiumbi-board-reason-timed-out = Au temps
kiumbi-board-hand = Main
kiumbi-board-deck = Deck
kiumbi-board-graveyard = Morts
kiumbi-board-portal-cards = Portails
kiumbi-board-pendants = Pendentifs
kiumbi-board-empty = vide
kiumbi-board-more = { $count } de plus
kiumbi-board-key-life = vie
kiumbi-board-key-attack = attaque
kiumbi-board-key-imprisoned = emprisonné
kiumbi-board-key-covered = carte de portail
kiumbi-board-key-blocked = bloqué
kiumbi-board-key-died = mort
kiumbi-board-key-power = a un pouvoir
kiumbi-board-own-skill = À { $experience } d’expérience : { $name }
kiumbi-board-every-faction = toutes les factions
kiumbi-board-portal-card = Carte de portail

## The same in words

kiumbi-board-alt-stage = Kiumbi. { $stage }.
kiumbi-board-alt-turn = { $name } attaque.
kiumbi-board-alt-blocks = { $name } désigne ses bloqueurs.
kiumbi-board-alt-hero = { $name } ({ $faction }) : vie { $life }, mana { $mana }.
kiumbi-board-alt-counts = { $name } : main { $hand }, deck { $deck }, cimetière { $graveyard }, cartes de portail { $portalCards }, pendentifs { $pendants } ({ $loaded } { $loaded ->
        [one] chargé
       *[other] chargés
    }).
kiumbi-board-alt-field = Kiumbi (vie/attaque) : { $kiumbi }.
kiumbi-board-alt-unit = { $card } en { $slot }, { $state }
kiumbi-board-alt-no-kiumbi = Aucun kiumbi.
kiumbi-board-alt-portals = Portails du côté de { $name } : { $portals }.
kiumbi-board-alt-covered = une carte posée par { $name }
kiumbi-board-alt-attacks = { $name } attaque avec : { $attacks }.
kiumbi-board-alt-last-fight = À la manche { $round }, { $name } a attaqué avec : { $attacks }.
kiumbi-board-alt-attack = portail { $slot }
kiumbi-board-alt-blocked = portail { $slot }, bloqué depuis { $blockers }
kiumbi-board-alt-struck = portail { $slot }, { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } au héros
kiumbi-board-alt-fallen = Morts : { $cards }.
kiumbi-board-alt-hand = Ta main : { $cards }.
kiumbi-board-alt-portal-cards = Tes cartes de portail : { $cards }.
kiumbi-board-alt-pendant = Ton pendentif ({ $card }) : { $condition }.

## What is wrong with a pack's card

pack-problem-kiumbi-id = « { $value } » ne peut pas être un id. Écris des mots en minuscules reliés par des tirets, comme « cave-worm ».
pack-problem-kiumbi-reserved = L’id « { $value } » est réservé. Choisis-en un autre.
pack-problem-kiumbi-long-name = Un nom a { $most } caractères au plus.
pack-problem-kiumbi-target = « { $verb } » vise l’une de ces cibles : { $targets }.
pack-problem-kiumbi-no-amount = « { $verb } » ne prend pas de valeur amount.
pack-problem-kiumbi-amount = « { $verb } » demande une valeur amount de 1 à { $most }.
pack-problem-kiumbi-spell-target = Un sort n’a pas de « self », et ses effets partagent une seule cible choisie.
pack-problem-kiumbi-chosen-target = Seul un sort a une cible choisie. Ici, prends l’une de celles-ci : { $targets }.
pack-problem-kiumbi-dead-self = Un kiumbi mort n’est plus là pour être « self ».
pack-problem-kiumbi-empty-skill = Une compétence donne au moins l’un de life, attack, traits et power.
pack-problem-kiumbi-empty-aura = Une aura change life, attack ou les deux.
pack-problem-kiumbi-colour = Une couleur s’écrit comme « #4f9d55 », entre guillemets.
