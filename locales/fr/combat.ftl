combat-title = SYSTOTEM
combat-occasion = Un combat

## Commands

command-combat = combat
    .about = Un combat SYSTOTEM
command-combat-start = lancer
    .about = Lancer un combat dans ce salon (MJ)
command-combat-add = ajouter
    .about = Faire entrer des personnages dans le combat (MJ)
command-combat-remove = retirer
    .about = Sortir quelqu'un du combat (MJ)
command-combat-attack = attaquer
    .about = Attaquer, ce round ou à chaque round
command-combat-act = agir
    .about = Faire un test, ou seulement raconter ce que tu fais
command-combat-hold = temporiser
    .about = Garder ton action pour plus tard dans le round
command-combat-concentrate = concentration
    .about = Dépenser 2 d'Esprit pour regagner une case de santé, en combat ou non
command-combat-stance = posture
    .about = Choisir d'avance comment ton personnage répond à une attaque
command-combat-next = suivant
    .about = Passer tous ceux qu'on attend, ou lancer le round suivant (MJ)
command-combat-end = terminer
    .about = Mettre fin au combat (MJ)

option-combat-fighters = combattants
    .about = Des noms et des virgules. « Garde » prend tous les gardes. Sans rien, un menu
option-combat-fighter = combattant
    .about = Qui quitte le combat
option-combat-order = ordre
    .about = Comment se joue un round. Par défaut, selon la campagne
option-combat-side = camp
    .about = Par défaut, les PNJ sont ennemis et les autres dans le groupe
option-combat-target = cible
    .about = Qui attaquer
option-combat-weapon = arme
    .about = Par défaut, celle que tu as en main
option-combat-fallback = sinon
    .about = Qui attaquer si la cible est déjà tombée
option-combat-standing = permanente
    .about = Répéter cette attaque à chaque round, sans qu'on te le demande
option-combat-stance-defence = défense
    .about = Quand dépenser une réaction pour une défense active
option-combat-stance-counter = riposte
    .about = Quand dépenser une réaction pour riposter
option-combat-stance-spirit = esprit
    .about = Quand dépenser 1 d'Esprit contre un K.-O.

combat-order-declared = Tous déclarent ensemble
combat-order-turns = Chacun son tour

## The line-up

combat-line-up-start = Qui se bat ? Coche chaque camp, puis lance le combat.
    .button = Lancer le combat
combat-line-up-add = Qui entre dans le combat, et dans quel camp ?
    .button = Les faire entrer
combat-line-up-long = Un menu contient { $most } noms. Indique les autres dans l'option **{ option-combat-fighters }** de la commande.
combat-line-up-nobody = Personne
combat-menu-party = Le groupe…
combat-menu-foes = Ses ennemis…

## Where the fight stands

combat-round = Round { $round }
    .over = Round { $round } terminé
    .before = Avant le premier round
combat-call-declare = ⚔️ **Round { $round }** · On attend la déclaration de { $players } : bouton **{ button-play }**.
combat-call-act = ⚔️ **Round { $round }** · À { $players } de jouer : { $names }.
combat-call-last-call = ⚔️ **Round { $round }** · { $players }, dernière occasion d'agir pour { $names }.
combat-call-defend = ⚔️ **Round { $round }** · { $players }, on attaque { $names } : choisis une défense.
combat-call-resist = ⚔️ **Round { $round }** · { $players }, { $names } frôle le K.-O. : dépenser de l'Esprit, ou tomber ?
combat-call-paused = ⏸️ **{ $when }** · { $why } On attend { $players }.
combat-situation = **{ $when }** · On attend { $names }.
    .paused = **{ $when }** · { $why } Le MJ décide de la suite.
combat-pause-nobody-left = Il ne reste personne pour se battre.
combat-pause-one-side = Un seul camp peut se battre.
combat-pause-nobody-to-ask = La prochaine action de chacun est déjà fixée.
combat-pause-ready = Le combat peut reprendre.
combat-progress-declaring = déclarations : { $declared } sur { $count }
combat-closing =
    🏁 **Le combat est terminé**{ $rounds ->
        [0] .
        [one] , après { $rounds } round.
       *[other] , après { $rounds } rounds.
    }
combat-elsewhere = Ce combat se joue dans { $channel }, et ses boutons aussi.

## The story

combat-told-joined =
    .party =
        🔵 { $names } { $count ->
            [one] entre
           *[other] entrent
        } en lice, pour le groupe.
    .foes =
        🔶 { $names } { $count ->
            [one] entre
           *[other] entrent
        } en lice, contre le groupe.
combat-untold = Une déclaration ou un préparatif, qui reste secret.
combat-told-initiative = 🎲 Initiative : { $order }
    .too-late = **{ $name }** arrive trop tard pour agir ce round.
combat-told-simultaneous = ⚡ { $names } agissent au même instant.
combat-told-attacking = ⚔️ **{ $name }** s'en prend à **{ $target }** ({ $weapon })…
combat-told-missed = 💨 **{ $name }** rate **{ $target }** ({ $weapon }).
    .counter = 💨 **{ $name }** riposte, et rate **{ $target }** ({ $weapon }).
combat-told-soaked = 🛡️ **{ $name }** touche **{ $target }** ({ $weapon }), qui encaisse.
    .counter = 🛡️ **{ $name }** riposte et touche **{ $target }** ({ $weapon }), qui encaisse.
combat-told-wounded = 🩸 **{ $name }** blesse **{ $target }** ({ $weapon }) !
    .counter = 🩸 **{ $name }** riposte et blesse **{ $target }** ({ $weapon }) !
combat-told-life-lost = −{ $life } PV : { $shape }.
combat-life-left = reste { $life }
combat-told-knock-out-suffered = 💫 **K.-O. !**
combat-told-knock-out-resisted = ✨ Reste debout pour 1 d'Esprit, mais ne fera plus rien ce round.
combat-told-test = 🎯 **{ $name }** fait un test : **{ $total }**.
combat-told-test-passed = 🎯 **{ $name }** réussit un test avec **{ $total }**.
    .against = 🎯 **{ $name }** réussit un test de { $margin } : **{ $total }** contre { $difficulty }.
combat-told-test-failed = 🎯 **{ $name }** rate un test avec **{ $total }**.
    .against =
        🎯 **{ $name }** rate un test { $margin ->
            [0] sur une égalité
           *[other] de { $margin }
        } : **{ $total }** contre { $difficulty }.
combat-told-told = **{ $name }** agit, sans jet.
combat-told-held = ⏳ **{ $name }** temporise, et guette une ouverture.
combat-told-passed = **{ $name }** laisse passer le round.
combat-told-lapsed =
    .cannot-act = **{ $name }** n'est pas en état d'agir.
    .target-gone = **{ $name }** n'a plus de cible.
combat-told-concentrating = 🧘 **{ $name }** se concentre.
    .slowly = 🧘 **{ $name }** se concentre ({ $round } sur { $rounds }).
combat-told-concentration-broken = **{ $name }** perd sa concentration.
combat-told-regenerated = 💚 **{ $name }** regagne { $life } PV pour 2 d'Esprit : { $shape }.
combat-regenerated-at-once = 💚 **{ $name }** se concentre, et regagne { $regained } PV pour 2 d'Esprit. Vie { $life }/{ $full }, Esprit { $spirit }.
combat-told-deed-dropped =
    .target-gone = La cible choisie par **{ $name }** est hors de combat.
    .cannot-regenerate = **{ $name }** ne peut plus se régénérer.
    .post = Ce message de **{ $name }** n'a pas été publié, le voici :
combat-told-removed = 🚪 **{ $name }** quitte le combat.
combat-told-adjusted = ⚖️ Le MJ ajuste **{ $name }** : { $shape }.
    .figure = ⚖️ Le MJ ajuste **{ $name }** : { $figure } { $before } → **{ $after }**.
    .unseen = ⚖️ Le MJ retouche la fiche de **{ $name }**.
combat-told-woken = ⚖️ Le MJ décide que **{ $name }** reprend ses esprits.
combat-told-knocked-out = ⚖️ Le MJ décide que **{ $name }** est K.-O.
combat-told-condition-set =
    .on = ⚖️ Le MJ donne un état à **{ $name }** : { $condition }.
    .off = ⚖️ Le MJ retire un état à **{ $name }** : { $condition }.
combat-told-modifier-set = ⚖️ Le MJ donne à **{ $name }** un modificateur pour son prochain jet.
    .known = ⚖️ Le MJ donne à **{ $name }** { $modifier } sur son prochain jet.
combat-told-skipped = ⏭️ Le MJ passe **{ $name }**.
combat-told-corrected =
    .changed = ⚖️ Le MJ corrige { $result }, avec les mêmes dés :
    .voided = ⚖️ Le MJ invalide { $result }, le jet de **{ $name }**.
    .restored = ⚖️ Le MJ rétablit { $result } :
combat-told-ended =
    { $names } { $count ->
        [one] reprend
       *[other] reprennent
    } connaissance.

combat-roll-passive = défense passive **{ $total }**
    .hidden = défense passive
combat-roll-active = défense active { $roll }
combat-roll-attack = attaque { $roll }
combat-roll-damage = dégâts { $damage }
    .armoured = dégâts { $damage } − { $armour } d'armure
combat-roll-soak = encaissement { $roll }
    .against = encaissement { $roll } contre { $total }
combat-planned = initiative avec { $skill }
combat-voided = Invalidé

## What a fighter means to do

combat-deed-attack = attaquer { $target } ({ $weapon })
    .or-else = attaquer { $target }, sinon { $fallback } ({ $weapon })
combat-deed-standing = à chaque round, { $attack }
combat-deed-test = tester { $formula }
combat-deed-tell = agir sans jet
combat-deed-hold = temporiser
combat-deed-concentrate = se concentrer
combat-deed-pass = passer
combat-someone-gone = quelqu'un qui est parti
combat-spirit-points = +{ $points } d'Esprit
combat-draft-fallback = sinon : { $name }
combat-braced = prochain encaissement : { $boost }
combat-chance-to-hit = { $percent } % de toucher
combat-none = Rien

## A fighter's panel

combat-prompt-declare = **Round { $round }** · **{ $name }** : choisis qui attaquer.
combat-prompt-act = **Round { $round }** · À **{ $name }** d'agir : choisis une cible.
combat-prompt-last-call = **Round { $round }** · Dernière occasion d'agir pour **{ $name }** : choisis une cible.
combat-prompt-holding = **Round { $round }** · **{ $name }** temporise, et peut agir maintenant ou attendre encore.
combat-prompt-change = Que fait **{ $name }** à la place ?
combat-prompt-no-enemy = **Round { $round }** · Aucun ennemi n'est debout. Que fait **{ $name }** ?
combat-prompt-ally = **{ $target }** est dans le même camp. Attaquer quand même ?
combat-prompt-helpless = **{ $target }** ne peut plus se défendre. Attaquer quand même ?
combat-prompt-standing = Avec une attaque permanente, **{ $name }** attaque à chaque round sans qu'on t'attende. Choisis sa cible.
combat-prompt-fallback = Et quand **{ $target }** ne sera plus debout ?
combat-prompt-squad = Un seul ordre pour { $names }. Chacun prend l'arme qu'il a en main, et passe à l'ennemi suivant si sa cible est tombée.
combat-prompt-other = Que fait **{ $name }** ?
combat-prompt-test = **{ $name }** lancera { $formula } : { $dice }.
combat-prompt-near-skill = « { $typed } » n'est pas sur la fiche, et vaudrait 0. Si tu pensais à **{ $skill }**, choisis-le ci-dessous.
combat-prompt-defend = **{ $attacker }** attaque **{ $name }** ({ $weapon }). Choisis une défense.
    .hint = La passive vaut { $passive }, sans rien coûter. L'active lance { $dice }. Active et riposte coûtent chacune une réaction, et −2 aux jets suivants.
combat-prompt-resist = Ce coup met **{ $name }** K.-O., sauf si tu dépenses 1 d'Esprit (reste { $left }). Ce round est perdu dans les deux cas.
combat-prompt-stances = Comment **{ $name }** répond à une attaque. Chaque choix est enregistré aussitôt, et seul « me demander » fait attendre la table.
combat-prompt-plan = Avec quelle compétence **{ $name }** lance l'initiative, à partir du prochain round ?
combat-plan-none = La dernière utilisée

combat-menu-attack = Attaquer…
combat-menu-weapon = Arme
combat-menu-standing = Attaquer à chaque round…
combat-menu-fallback = Attaquer alors…
combat-menu-squad = Tous attaquent…
combat-menu-unusual = Attaquer un allié, ou quelqu'un à terre…
combat-menu-totem = Totem
combat-menu-skill = Compétence
    .none = Sans compétence
combat-menu-difficulty = Difficulté
    .none = Sans difficulté : le MJ juge

combat-button-extras = Texte, Esprit…
combat-button-other = Autre action
combat-button-standing = Attaque permanente
combat-button-stances = Postures
combat-button-squad = Tous les PNJ
combat-button-spread = Une cible chacun
combat-button-change = Changer d'action
combat-button-attack-anyway = Oui, attaquer
combat-button-no-fallback = Me redemander
combat-button-stand-down = L'arrêter
combat-button-test = Test
    .hint = **Test** : lancer un totem et une compétence.
combat-button-tell = Raconter
    .hint = **Raconter** : dire ce que tu fais, sans jet.
combat-button-hold = Temporiser
    .hint = **Temporiser** : agir plus tard dans le round.
combat-button-concentrate = Se concentrer
    .hint = **Se concentrer** : regagner une case de santé pour 2 d'Esprit, si rien ne te dérange.
combat-button-pass = Passer
    .hint = **Passer** : ne rien faire ce round.
combat-button-make-test = Faire ce test
combat-button-passive = Passive
combat-button-active = Active
combat-button-passive-counter = Passive + riposte
combat-button-active-counter = Active + riposte
combat-button-resist = Dépenser 1 d'Esprit
combat-button-fall = Tomber
combat-button-brace = Renforcer l'encaissement…
    .title = Ajouter au prochain encaissement
combat-button-plan = Compétence d'initiative

combat-field-post = Message en jeu
combat-field-speciality = Spécialité qui s'applique (+2)
combat-field-fallback = Si la cible est tombée, attaquer

## Stances

combat-stances-saved = ✅ C'est noté. **{ $stances }**
combat-stance-defence = Défense
combat-stance-defence-best-odds = Défense : la plus sûre
    .about = Active quand elle vaut mieux que la passive
combat-stance-defence-passive = Défense : toujours passive
    .about = Ne coûte aucune réaction
combat-stance-defence-active = Défense : toujours active
    .about = Lancée tant qu'il reste des réactions
combat-stance-defence-ask = Défense : me demander
    .about = Le combat t'attend à chaque attaque
combat-stance-counter = Riposte
combat-stance-counter-when-able = Riposte : dès que possible
    .about = Coûte une réaction, et −2 aux jets suivants du round
combat-stance-counter-never = Riposte : jamais
    .about = Garde les réactions pour la défense
combat-stance-counter-ask = Riposte : me demander
    .about = { combat-stance-defence-ask.about }
combat-stance-spirit = K.-O.
combat-stance-spirit-always = K.-O. : toujours résister
    .about = Coûte 1 d'Esprit à chaque fois
combat-stance-spirit-never = K.-O. : ne jamais résister
    .about = Garde ton Esprit
combat-stance-spirit-ask = K.-O. : me demander
    .about = Le combat t'attend quand une case se vide

## The GM's panel

combat-button-gm = Panneau du MJ
combat-button-next-round = Round suivant
combat-button-skip-all = Ne plus attendre personne
combat-button-correct = Corriger
combat-button-add = Ajouter des combattants
combat-button-end = Terminer le combat
combat-button-end-sure = Oui, terminer
combat-button-modifier = Modificateur
combat-button-condition = État
combat-button-wake = Réveiller
combat-button-knock-out = Mettre K.-O.
combat-button-remove = Retirer
combat-button-damage = Dégâts
combat-button-void = Invalider
combat-button-restore = Rétablir
combat-menu-skip = Ne plus attendre…
combat-menu-fighter = Ajuster, réveiller ou retirer…
combat-menu-remove = Retirer…
combat-menu-adjust = Changer une valeur…
combat-menu-cure = Retirer un état…
combat-menu-result = Résultat…
combat-menu-retarget = Une autre cible…
combat-prompt-remove = Qui quitte le combat ?
combat-prompt-end = Terminer le combat ? Les blessures restent, et les K.-O. se réveillent. C'est définitif, et ses résultats ne pourront plus être corrigés.
combat-prompt-which-result = Quel résultat faut-il corriger ?
combat-prompt-correct = Que faut-il changer ? Les dés restent, et seule la différence s'applique.
combat-prompt-voided = Ce résultat est invalidé, et ne compte pas.
combat-field-change = 5 la met à 5. +2 et -2 la décalent.
combat-field-modifier = Modificateur
    .next = Par exemple +2 ou -2, pour la prochaine attaque, défense active ou le prochain test
    .instead = Par exemple +2 ou -2. Il remplace celui que tu avais donné à ce jet.
combat-field-damage = Dégâts
    .instead = À la place de ceux de l'arme, avant l'armure
combat-field-condition = État
    .example = Au sol

## Refusals

combat-refused-no-fight = Il n'y a pas de combat dans ce salon. Un MJ en lance un avec **/{ command-combat } { command-combat-start }**.
combat-refused-no-seat = Tu n'as pas de personnage dans ce combat : rien n'a changé. Le MJ peut y ajouter le tien.
combat-refused-other-seat = Ce combattant n'est pas le tien : rien n'a changé. **{ button-play }** ouvre ton propre panneau.
combat-refused-name-a-fighter = Aucun de tes PNJ n'est attendu. Indique un combattant dans l'option **{ option-as }**.
combat-refused-unknown-fighter = Personne ne s'appelle « { $typed } » dans ce combat. Prends une des suggestions.
combat-refused-plays-nobody = { $player } n'a pas de personnage dans cette campagne. Nomme plutôt un personnage.
combat-refused-nobody-free = Aucun personnage doté de totems n'est libre pour se battre. Crées-en avec **/{ command-sheet } { command-sheet-create }**.
combat-refused-nobody-ticked = Coche d'abord au moins un combattant.
combat-refused-not-a-number = « { $typed } » n'est pas un nombre entier, comme 5, +2 ou -2. Rien n'a changé.
combat-refused-fight-over = Ce combat est terminé : rien n'a changé.
combat-refused-not-a-fighter = Seul un combattant peut faire cela, depuis son propre panneau.
combat-refused-gm-only = { refused-the-gms-control }
combat-refused-knocked-out = Un personnage K.-O. ne peut pas agir, tant que le MJ ne le réveille pas et que le combat dure.
combat-refused-shaken = Après avoir résisté à un K.-O., on ne fait plus rien jusqu'au round suivant.
combat-refused-waiting-for-gm = Aucun round n'est en cours. C'est le MJ qui lance le suivant.
combat-refused-already-declared = Une action est déjà déclarée. **{ button-play }** permet d'en changer.
combat-refused-too-late-to-change = Le round est lancé : il est trop tard pour changer cette action.
combat-refused-not-your-turn = Ce n'est pas encore le tour de ce combattant. Tu recevras un ping, ou tu peux laisser une attaque permanente.
combat-refused-already-acted = Ce combattant a déjà eu son action ce round. Tu recevras un ping au suivant.
combat-refused-attack-under-way = Une attaque est en cours. L'action gardée pourra servir ensuite.
combat-refused-already-held = Une action gardée ne peut ni se garder encore, ni servir à se concentrer. Utilise-la, ou passe.
combat-refused-answer-first = Ce combattant doit d'abord répondre à un coup. **{ button-play }** montre la question.
combat-refused-not-asked = Ce n'est pas la question du moment. **{ button-play }** montre où on en est.
combat-refused-no-reaction-left = Réactions nécessaires : { $needed }. Restantes ce round : { $left }. La défense passive n'en coûte aucune.
combat-refused-cannot-counter = On ne riposte pas à une riposte. Choisis seulement une défense.
combat-refused-turns-only = Dans ce combat, c'est l'action déclarée qui donne la compétence d'initiative.
combat-refused-unknown-weapon = « { $weapon } » ne désigne pas une arme de ce combattant. Prends une des suggestions.
combat-refused-no-such-fighter = Ce personnage n'est pas dans ce combat : rien n'a changé.
combat-refused-self-target = Un combattant ne peut pas se prendre pour cible. Choisis quelqu'un d'autre.
combat-refused-own-side = **{ $name }** est dans le même camp. Une attaque permanente ou une cible de repli demande un ennemi.
combat-refused-target-helpless = **{ $name }** n'est déjà plus debout. Choisis un ennemi qui l'est encore.
combat-refused-close-skill = « { $typed } » n'est pas sur la fiche. Tu pensais à **{ $skill }** ? Réessaie ainsi.
combat-refused-text-too-long = En combat, un message fait { $most } caractères au plus, et celui-ci en a { $length }. Raccourcis-le et réessaie.
combat-refused-too-many-fighters = Un combat compte { $most } combattants au plus. Prends-en moins.
combat-refused-already-fighting = **{ $name }** est déjà dans ce combat.
combat-refused-no-totems = **{ $name }** n'a pas de totems pour se battre. Donne-lui-en avec **/{ command-sheet } { command-sheet-edit }**.
combat-refused-not-awaited = Personne n'attend **{ $name }** : il n'y a rien à passer.
combat-refused-not-knocked-out = **{ $name }** a déjà tous ses esprits.
combat-refused-still-down = **{ $name }** n'a plus de vie. Rends-lui-en d'abord.
combat-refused-nobody-left = Il ne reste personne pour se battre. Ajoute quelqu'un, ou termine le combat.
combat-refused-unknown-result = Le résultat { $result } est trop ancien pour être corrigé, ou a été annulé. Ajuste plutôt les valeurs.
combat-refused-not-an-attack = Le résultat { $result } est un test, sans cible ni dégâts.
combat-refused-nothing-to-correct = Indique ce qu'il faut changer au résultat { $result }.

## Rules

combat-rules-round =
    Tout le monde reçoit un ping au début d'un round. Appuie sur **{ button-play }** et déclare une action, dans n'importe quel ordre ; tu peux en changer jusqu'à la dernière déclaration.
    Le bot lance alors l'initiative avec la compétence déclarée par chacun, et joue les actions de la plus haute à la plus basse. Si ta cible est déjà tombée, on te redemande, sauf si tu en as prévu une autre.
    - À égalité, le meilleur Araignée + Chouette passe devant. Sinon les deux agissent ensemble, et les deux coups portent.
    - Une action est une attaque, un test, un simple récit ou une concentration. Tu peux aussi la garder pour plus tard dans le round.
    - Une attaque permanente se répète à chaque round : personne ne t'attend.
    Un combat joué chacun son tour lance d'abord l'initiative, puis interroge chaque combattant à son tour.
    .title = Un round de combat
combat-rules-tests =
    Un jet associe un totem et une compétence. La campagne choisit ses dés :
    - **Réserve** : un d10 de plus que ta compétence, additionnés, plus le totem. Un 10 se relance une fois et s'ajoute.
    - **Simple** : 1d20, plus le totem et la compétence.
    Une spécialité qui s'applique donne +2, et chaque point d'Esprit dépensé avant le jet +1. Le MJ peut ajouter un modificateur. Une compétence absente vaut 0.
    En opposition, le plus haut total l'emporte, et une égalité ne change rien. Sinon il faut dépasser la difficulté, pas seulement l'égaler :
    .title = Les tests
combat-rules-sheets =
    Un personnage a huit totems : Aigle, Loup, Tortue, Corbeau, Ours, Araignée, Coyote et Chouette. Les humains y ont de 1 à 3, les mutants et les bêtes jusqu'à 6. Les compétences portent n'importe quel nom, et tout le monde a Athlète.
    Trois valeurs se calculent, sauf si la fiche donne les siennes :
    - **Initiative** : Araignée + Chouette
    - **Esprit** : Aigle + Corbeau + 2. Un PNJ n'en a pas.
    - **Vie par case** : Ours + Tortue + 2
    D'un PNJ, les joueurs ne voient que le total de ses jets, et sa santé en mots.
    .title = Les valeurs d'une fiche
combat-rules-defence =
    Une attaque lance Coyote avec la compétence de l'arme, et doit dépasser la défense.
    - **La défense passive** vaut 10 + Araignée + ta compétence de défense, d'ordinaire la meilleure d'Esquive et d'Athlète. Elle ne coûte rien.
    - **La défense active** la remplace par un jet d'Araignée avec cette compétence, et coûte une réaction.
    - **Une riposte** coûte aussi une réaction, et suit l'attaque si tu es encore en état. On ne riposte pas à une riposte.
    Tu as autant de réactions par round que ton Araignée. Chaque action ou réaction ajoute −2 aux suivantes du round.
    Tes **postures** font ces choix pour toi, pour que personne n'attende. Change-les quand tu veux avec **/{ command-combat } { command-combat-stance }**, où tu peux aussi demander qu'on te pose la question.
    .title = Défense et postures
combat-rules-damage =
    Un coup inflige les dégâts de l'arme, moins l'armure. Tu l'**encaisses** si 1d10 + Tortue dépasse tous les dégâts reçus dans ce combat, y compris ce coup et ceux déjà encaissés. Sinon tu perds en vie les dégâts de ce coup.
    La vie remplit quatre cases, qui se vident l'une après l'autre.
    - Un coup qui vide une case te met **K.-O.**, jusqu'à ce que le MJ te réveille ou que le combat finisse.
    - Chaque case vide, sauf la première, coûte un dé à tous les jets hors encaissement, ou −2 en dés simples.
    - Avec quatre cases vides tu es **à terre**, et ton sort dépend du MJ.
    Chacun peut utiliser ces armes, en plus des siennes :
    .title = Dégâts et santé
combat-rules-spirit =
    L'Esprit dépensé revient quand le MJ accorde un repos.
    - Chaque point ajoute 1 à un jet, s'il est annoncé avant.
    - 1 point t'évite un K.-O., mais tu perds la fin du round.
    - 2 points et un round de concentration remplissent une case de santé, pour les personnages joueurs seulement. Une blessure ou une réaction gâche tout. Hors combat, **/{ command-combat } { command-combat-concentrate }** agit aussitôt.
    Le MJ fixe le degré de mutation d'un personnage. Les stades se cumulent, modifient ses totems, et peuvent ralentir sa régénération :
    .title = Esprit et mutation
combat-rules-gm =
    Commence par **/{ command-combat } { command-combat-start }**. À chaque round, **{ button-play }** te fait passer d'un PNJ à l'autre, et **{ combat-button-squad }** leur donne un seul ordre.
    Le **{ combat-button-gm }** permet de passer les retardataires, d'ajouter ou retirer des combattants, de changer toute valeur et de terminer le combat. La table apprend chaque décision, mais jamais les valeurs d'un PNJ.
    Chaque attaque et chaque test a un numéro. **{ combat-button-correct }**, là ou dans le menu d'un message, garde ses dés et change son modificateur, sa cible ou ses dégâts, ou l'invalide.
    .title = Mener un combat
