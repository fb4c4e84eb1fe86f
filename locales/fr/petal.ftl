petal-title = Duel de pétales

## Commands

command-petal = pétale
    .about = Duels de pétales : coupe le pétale adverse pour l'emporter
command-petal-start = lancer
    .about = Défier quelqu'un en duel
command-petal-attack = attaquer
    .about = Attaquer la jauge adverse : 3 segments
command-petal-special = spéciale
    .about = Porter l'attaque spéciale de ton arme
command-petal-cut = couper
    .about = Tenter de couper le pétale : 4 segments
command-petal-tire = fatiguer
    .about = Fatiguer l'autre, sans honneur : 3 segments
command-petal-wound = blesser
    .about = Blesser l'autre, sans honneur : 3 segments
command-petal-interact = intervenir
    .about = Comme témoin, agir maintenant ou au prochain déclenchement
command-petal-reveal = révéler
    .about = Conteuse : révéler le pouvoir caché d'une arme
command-petal-duellist = duelliste
    .about = Donner à un personnage arme, vertu et compétences de duel
command-petal-story = histoire
    .about = MJ : voir ou régler l'avancée des duels de la campagne
option-petal-duellist = duelliste
    .about = Qui tu joues : un de tes personnages, ou un duelliste prêt à jouer
option-petal-npc = pnj
    .about = Le PNJ, joué par la Conteuse ou l'ordinateur
option-petal-weapon = arme
    .about = Une autre arme pour le duelliste que tu joues
option-petal-servant = serviteur
    .about = Celui dont le pouvoir touche le challenger. Par défaut, au hasard
option-petal-duel = duel
    .about = Quel duel de l'histoire, pour les marqueurs. Par défaut, le suivant
option-petal-npc-challenges = pnj-défie
    .about = Le PNJ est le challenger : il agit d'abord et subit le pouvoir du serviteur
option-petal-attacks = attaques
    .about = Si l'attaque de la jauge demande un jet. Par défaut, oui
option-petal-success-on = réussite-sur
    .about = La plus petite face qui est une réussite. Par défaut, 5
option-petal-text = texte
    .about = Une ligne de narration
option-petal-how = comment
    .about = Encourager, distraire ou tendre la main, et à qui
option-petal-told = texte
    .about = Une ligne de narration ou, seul, ce que tu fais
option-petal-cost = coût
    .about = Les segments dépensés pour ce que tu racontes. Par défaut, 1
option-petal-bearer = duelliste
    .about = L'arme de qui
option-petal-character = nom
    .about = Le personnage
option-petal-finished = terminés
    .about = Combien de duels de l'histoire sont terminés

## The challenge

petal-attacks-contested = Attaques en opposition
petal-attacks-sure = Attaques automatiques
petal-term-duellist = avec { $name }
petal-term-npc = PNJ : { $name }
petal-term-any-npc = contre un PNJ
petal-term-weapon = arme : { $name }
petal-term-servant = serviteur : { $name }
petal-term-npc-challenges = le PNJ est le challenger
petal-term-success-on = réussites sur { $face }+
petal-button-accept-with = Accepter avec…
petal-menu-bring = Accepter avec…
petal-double = Le double du personnage
petal-character-ready = Un personnage de la campagne
petal-character-unready = Novice en duel : il faudra choisir une arme et des compétences
petal-style-aurore = riposte, et compte chaque case
petal-style-bastien = des coups lents et énormes
petal-style-selene = se dérobe à la coupe
petal-style-eglantine = vole du temps
petal-style-octave = coupe tôt, et prend des risques
petal-style-isaure = use l'adversaire

## A campaign's duellists

petal-button-enrol = Préparer au duel
petal-menu-character = Personnage
petal-menu-weapon = Arme de duel
petal-enrol-who = Qui préparer au duel ?
petal-enrol-weapon = Quelle arme porte **{ $name }** ? Elle nomme les trois compétences que je demanderai ensuite.
petal-virtue = Vertu
petal-enrol-virtue = Celle qui sert pendant tout le duel. Un test lance vertu + compétence dés.
petal-enrol-attack = La compétence d'attaque
petal-enrol-defence = La compétence de défense
petal-enrol-special = La compétence de l'attaque spéciale
petal-enrol-kept = 🌹 **{ $name }** porte désormais **{ $weapon }**, pour ce duel et les suivants.
petal-enrol-accept = Un défi t'attend : accepte-le ci-dessous.
petal-enrol-start = Lance un duel avec **/{ command-petal } { command-petal-start }**.
petal-story =
    L'histoire compte { $count } { $count ->
        [one] duel terminé
       *[other] duels terminés
    } contre des PNJ. Le prochain :

## Figures and effects

petal-bearer = porteur
petal-foe = adversaire
petal-on = { $name } : { $what }
petal-quoted = « { $text } »
petal-segments =
    { $count } { $count ->
        [one] segment
       *[other] segments
    }
petal-segments-short = { $count } segm.
petal-amount-boxes =
    { $change } { $count ->
        [one] case
       *[other] cases
    }
petal-amount-spent =
    { $change } { $count ->
        [one] segment dépensé
       *[other] segments dépensés
    }
petal-amount-fatigue = { $change } en fatigue
petal-amount-wounds =
    { $change } { $count ->
        [one] blessure
       *[other] blessures
    }
petal-amount-dice =
    { $change } { $count ->
        [one] dé
       *[other] dés
    } au prochain test
petal-amount-lastingDice =
    { $change } { $count ->
        [one] dé
       *[other] dés
    } pour tout le duel
petal-on-a-miss = en cas d'échec, { $effects }
petal-special-fixed =
    { $skill }, { $count } { $count ->
        [one] réussite requise
       *[other] réussites requises
    }
petal-special-contested = { $skill } contre la défense
petal-special-uses =
    { $count } { $count ->
        [one] essai
       *[other] essais
    } par duel
petal-special-left =
    encore { $count } { $count ->
        [one] essai
       *[other] essais
    }
petal-when-parry = { $name } pare
petal-when-struck = { $name } reçoit un coup
petal-when-miss = { $name } manque un coup
petal-when-failed-cut = { $name } manque une coupe
petal-when-survived-cut = { $name } échappe à une coupe
petal-power = Aide : { $help } · Prix : { $price }
petal-servant-each-firing = à chaque marqueur, { $effect }
petal-servant-each-lap = au dernier marqueur de chaque tour, { $effect }
petal-pools = dés : attaque { $attack }, défense { $defence }, spéciale { $special }

## The position

petal-call-turn = 🌹 { $players } : c'est à { $name } d'agir.
petal-call-window =
    🌹 { $players } : les témoins ont **{ $count } { $count ->
        [one] segment
       *[other] segments
    }** à se partager.
petal-call-ruling = La Conteuse a une décision à rendre.
petal-button-join = Être témoin
petal-result-cut = le pétale est coupé
petal-result-killed = tuer, c'est perdre
petal-result-ended = la Conteuse a mis fin au duel
petal-brief = { $name } { $boxes }/{ $most }, segment { $segment }
petal-words-markers = Marqueurs aux segments { $segments }.
petal-words-bystanders = Témoins : { $names }.

## What happened

petal-untold = un plan, ou une intervention préparée
petal-told-started =
    Les cloches sonnent. { $challenger } défie { $defender }.
    -# { $servant } veille : { $power }.
petal-told-attack =
    .hit = { $name } attaque, et touche.
    .miss = { $name } attaque, mais { $foe } pare.
petal-told-special =
    .hit = { $name } réussit **{ $move }**.
    .miss = { $name } tente **{ $move }**, et échoue.
petal-told-cut =
    .hit = ✂️ { $name } coupe, et **le pétale tombe**.
    .miss = ✂️ { $name } coupe, mais le pétale tient.
petal-told-tire =
    .hit = { $name } s'abaisse à épuiser { $foe }.
    .miss = { $name } tente d'épuiser { $foe }, en vain.
petal-told-wound =
    .hit = { $name } s'abaisse à verser le sang.
    .miss = { $name } frappe pour blesser, mais { $foe } pare.
petal-roll-contested =
    🎲 Jet { $number } · { $dice } → { $count } { $count ->
        [one] réussite
       *[other] réussites
    } · défense { $against } → { $needed }
petal-roll-fixed =
    🎲 Jet { $number } · { $dice } → { $count } { $count ->
        [one] réussite
       *[other] réussites
    } · il en faut { $needed }
petal-told-changed = { $name } : { $what }.
petal-told-gauge = { $name } : { $what } ({ $boxes }/{ $most }).
petal-told-milestone =
    Couper ce pétale demande désormais **{ $count } { $count ->
        [one] réussite
       *[other] réussites
    }**.
petal-told-bare = Une coupe est désormais **certaine**.
petal-told-passive = *{ $passive } !*
petal-told-fired = 🔮 Segment { $segment } : **{ $servant }** s'éveille.
petal-told-fired-again = 🔮 Le pouvoir se déclenche **une seconde fois**.
petal-told-asked = L'histoire frémit.
petal-told-window-opened =
    Les témoins ont { $count } { $count ->
        [one] segment
       *[other] segments
    }.
petal-told-revealed = 🌟 Entre les mains de { $name }, { $weapon } révèle son pouvoir caché : **{ $power }**.
petal-told-price = Il y a un prix.
petal-told-moved-on-gm = La Conteuse reprend le duel.
petal-told-moved-on-clock = Le moment des témoins est passé.
petal-told-joined = **{ $bystander }** s'approche du bord de l'arène.
petal-told-passed = **{ $bystander }** passe.
petal-told-rested = **{ $bystander }** se contente de regarder, jusqu'à nouvel ordre.
petal-told-woke = **{ $bystander }** compte de nouveau intervenir.
petal-told-encourage = **{ $bystander }** lance un encouragement.
petal-told-distract = **{ $bystander }** fait diversion.
petal-told-reach-out = **{ $bystander }** tend la main vers le duel.
petal-told-told =
    {""}**{ $bystander }** intervient, pour { $count } { $count ->
        [one] segment
       *[other] segments
    }.
petal-told-ruled = ⚖️ La Conteuse tranche (**{ $from }**).
petal-told-ruled-nothing = ⚖️ La Conteuse tranche (**{ $from }**) : les chiffres ne changent pas.
petal-told-adjusted = ⚖️ La Conteuse fait un ajustement.
petal-told-killed = La cinquième blessure tue, et qui tue a perdu.
petal-told-ended = La Conteuse met fin au duel.
petal-told-planned = 📜 { $name } · { $plan }.
petal-told-plan-ended = 📜 { $name } n'a plus de plan.
petal-told-queued = 📜 **{ $bystander }** a préparé : { $interaction }
petal-told-unqueued = 📜 **{ $bystander }** n'a plus rien de préparé.

## A duellist's panel

petal-prompt-turn = { $name }, à toi de jouer.
petal-prompt-waiting = C'est à { $name } d'agir.
petal-prompt-window =
    Les témoins ont { $count } { $count ->
        [one] segment
       *[other] segments
    } à dépenser.
petal-prompt-plan = Un plan joue tes tours à ta place, et personne n'attend.
petal-deed-attack = Attaquer
petal-deed-cut = Couper
petal-deed-tire = Fatiguer
petal-deed-wound = Blesser
petal-deed-harm = Fatiguer ou blesser
petal-test-contested = { $pool } contre { $against }
petal-test-fixed =
    { $pool }, { $count } { $count ->
        [one] réussite requise
       *[other] réussites requises
    }
petal-outcome-cut = remporte le duel
petal-outcome-wound = déshonorant : +1 en fatigue ou +1 blessure. Tous les deux crans, l'autre perd un dé
petal-button-strike = Frapper quand même
petal-button-narrate = Ajouter une phrase…
petal-form-narrate = Une phrase pour ta prochaine action
petal-field-narration = Narration
petal-narration-kept = Ta prochaine action portera ceci :
petal-menu-plan = Choisir un plan…
petal-plan-none = Annuler le plan
petal-plan-until = Attaquer jusqu'à { $boxes } cases, puis couper
    .about = S'arrête quand le pouvoir du serviteur se déclenche
petal-plan-steadfast = Quoi qu'il arrive : { $boxes } cases, puis couper
    .about = Continue jusqu'à ce que tu l'annules
petal-plan-instinct = Laisser le PNJ agir seul
    .about = Il choisit ses coups jusqu'à ce que tu reprennes la main

## A bystander's panel

petal-prompt-interact =
    Le pouvoir du serviteur s'est déclenché. Il reste aux témoins **{ $count } { $count ->
        [one] segment
       *[other] segments
    }** à se partager.
petal-prompt-queue = Tu es au bord de l'arène, et on t'appelle chaque fois que le pouvoir du serviteur se déclenche. Prépare une intervention, et personne ne t'attendra.
petal-your-queue = 📜 Préparé : { $interaction }
petal-prompt-resting = Tu te contentes de regarder : le duel ne t'attend pas. Tu peux toujours préparer une intervention.
petal-menu-interact = Intervenir…
petal-menu-queue = Préparer pour le prochain déclenchement…
petal-interaction-encourage = Encourager { $name }
petal-interaction-distract = Distraire { $name }
petal-interaction-reach-out = Tendre la main vers { $name } : { $change } case
petal-interaction-once = une fois par duel, pour tous les témoins
petal-button-pass = Passer
petal-button-rest = Seulement regarder
petal-button-wake = Me rappeler
petal-button-unqueue = Ne rien préparer
petal-button-told = Faire autre chose…
petal-form-told = Une intervention racontée
petal-field-told = Que fais-tu ?
    .ruled = La Conteuse décide de son effet.
    .unruled = Ce duel n'a pas de Conteuse : aucun chiffre ne changera.
petal-field-cost = Coût

## The Storyteller's panel

petal-button-storyteller = Conteuse…
petal-button-play-npc = Jouer { $name }
petal-button-take-back = Reprendre le PNJ en main
petal-button-move-on = Reprendre le duel
petal-button-reveal = Révéler…
petal-button-reveal-for = Révéler pour { $name }
petal-button-adjust = Ajuster…
petal-button-end = Terminer…
petal-prompt-reveal = Quel pouvoir caché ? Son aide et son prix s'appliquent ensemble, une fois par duel.
petal-prompt-all-revealed = Les deux pouvoirs cachés sont déjà révélés.
petal-prompt-end = Comment le duel se termine-t-il ? C'est sans retour.
petal-prompt-rule = ⚖️ À trancher (1 sur { $count }), de **{ $from }** :
petal-menu-rule = Trancher…
petal-ruling-nothing = Aucun chiffre ne change
petal-still-to-answer = On attend encore : { $names }.
petal-form-adjust = Ajuster le duel
petal-field-figure = Quel chiffre
petal-field-value = Valeur
    .hint = 12 la fixe. +2 ou -1 la modifie.

## For the Storyteller alone. No other text may name Luck, or say that dice are staged.

petal-secret-heading = **Pour tes yeux seulement**
petal-secret-luck =
    .wins = 🍀 { $name } a **{ $luck }/{ $most }** en Chance. Une coupe ajoute { $gain }, et **l'emporte**.
    .fails = 🍀 { $name } a **{ $luck }/{ $most }** en Chance. Une coupe ajoute { $gain }, et échoue.
petal-secret-staged = Les coupes d'un PNJ sont mises en scène : les joueurs voient des dés conformes au résultat.
petal-secret-power = 👁️ { $name } · pouvoir caché : **{ $power }**
petal-secret-cue = ❗ { $name } a raté { $count } jets de suite : est-ce l'heure du pouvoir caché ?

## Refusals

petal-refused-duel-over = Le duel est terminé.
petal-refused-text-too-long = Ce texte dépasse { $most } caractères. Raccourcis-le, et recommence.
petal-refused-not-a-duellist = Seuls les deux duellistes le peuvent. **{ button-play }** montre ce que tu peux faire.
petal-refused-not-your-turn = C'est à { $side } d'agir. En attendant, tu peux choisir un plan avec **{ button-play }**.
petal-refused-bystanders-first = Les témoins agissent d'abord. En attendant, tu peux choisir un plan avec **{ button-play }**.
petal-refused-gauge-full = Cette jauge est pleine : la coupe est certaine. Coupe !
petal-refused-special-spent = Ton attaque spéciale a épuisé ses essais ({ $uses }). Tu peux encore attaquer ou couper.
petal-refused-already-exhausted = La fatigue de { $side } est à son comble. Tu peux plutôt attaquer ou couper.
petal-refused-could-kill = ⚠️ { $side } a quatre blessures. La cinquième tue, et **qui tue perd le duel**.
petal-refused-not-an-npc = Seul un PNJ peut agir seul. Choisis un autre plan.
petal-refused-not-a-bystander = C'est réservé aux témoins du duel. **{ button-play }** montre ce que tu peux faire.
petal-refused-already-here = Tu es déjà témoin.
petal-refused-edge-full = Un duel a de la place pour { $most } témoins. Tu peux toujours le regarder.
petal-refused-no-window = Les témoins n'ont pas de segments pour l'instant. Ils peuvent préparer une intervention pour le prochain déclenchement.
petal-refused-already-passed = Tu as déjà passé.
petal-refused-too-dear = Cela coûte { $cost } segments, et il en reste { $left } aux témoins. Choisis moins cher, ou passe.
petal-refused-reached-out = Quelqu'un a déjà tendu la main dans ce duel. Tu peux encore encourager ou distraire.
petal-refused-gauge-at-its-end = La jauge de { $side } ne peut pas aller plus loin dans ce sens. Choisis autre chose.
petal-refused-no-words = Dis ce que tu fais, en quelques mots.
petal-refused-not-the-storyteller = Seule la Conteuse de ce duel le peut. **{ button-play }** montre ce que tu peux faire.
petal-refused-already-revealed = Le pouvoir caché de { $side } est déjà révélé.
petal-refused-no-such-question = C'est déjà tranché.
petal-refused-out-of-range = Ce chiffre peut aller de { $least } à { $most } pour l'instant : rien n'a changé.
petal-refused-bad-figure = « { $typed } » n'est pas un nombre. Écris 12 pour le fixer, ou +2 ou -1 pour le modifier.
petal-refused-which = Je ne sais pas ce que « { $typed } » désigne ici. Ce pourrait être : { $choices }.
petal-refused-npc-needs-gm = Dans une campagne, seul un MJ ou l'ordinateur joue un PNJ. Défie l'un d'eux, ou retire le PNJ.
petal-refused-unready = Il faut d'abord à **{ $name }** une arme, une vertu et des compétences de duel. Je ne le demande qu'une fois.
petal-refused-bad-ratings = Une vertu va de 1 à 6, et une compétence de 0 à 6. Rien n'a changé.

## Packs

pack-section-duel-weapons =
    { $count } { $count ->
        [one] arme
       *[other] armes
    } de duel
pack-section-servants =
    { $count } { $count ->
        [one] serviteur
       *[other] serviteurs
    }
pack-problem-petal-zero = Une valeur de 0 ne fait rien. Mets-en une autre, ou retire l'effet.
pack-problem-petal-one-ruling = Une liste d'effets a au plus un « ruling ». Réunis leurs textes, ou retires-en un.
pack-problem-petal-same-skill = L'attaque, la défense et l'attaque spéciale demandent trois compétences différentes.
pack-problem-petal-each-lap = Seul un dé peut être donné ou ôté à chaque déclenchement : davantage déciderait du duel. Écris « each: lap ».
pack-problem-petal-servant-amount = La valeur d'un serviteur est 1 ou -1, ou pour des segments 1 ou 2.

## The pages of /rules

petal-rules-basics =
    Chaque duelliste porte un pétale. Qui coupe le premier celui de l'autre l'emporte.
    Une **jauge** de 20 cases montre à quel point ton pétale est exposé, avec un jalon toutes les 5. Une **attaque** coûte 3 segments, et remplit 2 cases de la jauge adverse si tu obtiens au moins autant de réussites que sa défense. Un test lance vertu + compétence dés, et chaque 5 ou 6 est une réussite.
    Une **coupe** coûte 4 segments et lance toujours 4 dés. Il lui faut 4 réussites, moins une par jalon de la jauge adverse :
    - moins de 5 cases : 1 %
    - dès 5 : 11 %
    - dès 10 : 41 %
    - dès 15 : 80 %
    - à 20 : certaine
    Chaque bouton affiche son coût et sa probabilité avant que tu n'appuies.
    .title = Le duel
petal-rules-ribbon =
    Le **ruban** est un cercle de 12 segments. Chaque action t'y fait avancer, et qui a dépensé le moins agit. À égalité, c'est qui est arrivé d'abord. Le challenger commence.
    Un **plan** joue tes tours à ta place, jusqu'à ce que tu l'annules ou que le pouvoir du serviteur se déclenche. Un plan « quoi qu'il arrive » survit au pouvoir.
    Quand les deux duellistes ont atteint un **marqueur**, le pouvoir du serviteur touche le challenger. Plus l'histoire avance, plus il y a de marqueurs :
    .title = Le ruban
petal-rules-bystanders =
    Appuie sur **{ petal-button-join }** sous la position pour venir au bord de l'arène. À chaque déclenchement du pouvoir du serviteur, les témoins se partagent 3 segments :
    - **Encourager** (1) : un dé de plus au prochain test d'un duelliste, en attaque ou en défense.
    - **Distraire** (2) : deux dés de moins à ce test.
    - **Tendre la main** (3) : une case de plus ou de moins sur une jauge, une fois par duel pour vous tous.
    - **Tout le reste** (1 à 3) : raconte-le, et la Conteuse tranche.
    Le duel attend que les segments soient dépensés, que tous aient passé, que la Conteuse reprenne, ou qu'un quart du rythme de la table soit écoulé. Prépare une intervention, ou contente-toi de regarder, et il ne t'attend pas.
    .title = Les témoins
petal-rules-wounds =
    Il est déshonorant de **fatiguer** ou de **blesser** l'autre. Chacun coûte 3 segments, se lance comme une attaque, et ajoute un cran à une piste de cinq.
    Tous les deux crans, les deux pistes additionnées, ce duelliste perd un dé à ses tests. Une coupe garde toujours ses 4 dés.
    La fatigue ne tue jamais. La cinquième blessure, si, et **qui tue perd** : je demande donc confirmation avant un tel coup.
    Pour te rendre, utilise **/{ command-resign }**.
    .title = Fatigue et blessures
petal-rules-weapons = Une arme nomme les compétences de son porteur, et a une attaque spéciale et un effet passif. Elle a aussi un pouvoir caché, qui peut venir l'aider, contre un prix. Chaque duelliste prêt à jouer en porte une :
    .title = Armes et duellistes
petal-rules-servants = Un serviteur veille sur chaque duel. Son pouvoir se déclenche aux marqueurs du ruban, et touche toujours le challenger.
    .title = Les serviteurs
petal-rules-starting =
    Utilise **/{ command-petal } { command-petal-start }** pour défier un autre joueur, le PNJ du MJ ou l'ordinateur. Nomme un duelliste prêt à jouer, ou un de tes personnages. Qui accepte peut choisir avec **{ petal-button-accept-with }**
    Avec **/{ command-petal } { command-petal-duellist }**, un personnage reçoit une arme, une vertu et des compétences, et les garde. D'ici là, il emprunte celles d'un duelliste prêt à jouer.
    Qui joue le PNJ est la **Conteuse**, tout comme le MJ d'une campagne quand deux joueurs s'affrontent. Elle révèle les pouvoirs cachés, et tranche ce que racontent les témoins. Hors campagne et sans Conteuse, un pouvoir caché se révèle quand son porteur rate trois jets de suite.
    .title = Lancer un duel
