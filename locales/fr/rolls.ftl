## Commands

command-roll = lancer
    .about = Lancer des dés
command-odds = chances
    .about = Les chances exactes d'un jet, avec un graphique
command-rolls = jets
    .about = Les jets numérotés de ce salon
command-macro = macro
    .about = Tes jets enregistrés
command-macro-save = enregistrer
    .about = Enregistrer un jet sous un nom
command-macro-list = liste
    .about = Voir tes macros
command-macro-delete = supprimer
    .about = Supprimer une macro
command-test = test
    .about = Faire un test de SYSTOTEM d'après ta fiche
command-ask = demander
    .about = MJ : demander un test à un joueur ou au groupe

option-dice = dés
    .about = Par exemple 2d6+3, 4d6kh3, 1d10+Tortue, ou le nom d'une macro
option-secret = secret
    .about = Qui voit le résultat
option-times = fois
    .about = Combien de fois lancer
option-as = personnage
    .about = Quel personnage. Par défaut, celui que tu joues ici
option-target = cible
    .about = Le total à atteindre ou dépasser
option-rolls-who = qui
    .about = Seulement les jets de cette personne
option-macro-name = nom
    .about = Le nom de la macro
option-characteristic = caractéristique
    .about = Quel totem
option-skill = compétence
    .about = Quelle compétence, s'il y en a une
option-difficulty = difficulté
    .about = Le nombre à dépasser : 6 facile, 10 ordinaire, 15 difficile
option-spirit = esprit
    .about = Points d'Esprit à dépenser, à +1 chacun
option-speciality = spécialité
    .about = Une spécialité qui s'applique, pour +2
option-text = texte
    .about = Un message en jeu, pour l'accompagner
option-modifier = modificateur
    .about = MJ : un bonus ou un malus de circonstance
option-against = contre
    .about = Le personnage adverse, pour un test en opposition
option-against-characteristic = caractéristique-adverse
    .about = Le totem de l'adversaire. Par défaut, le même
option-against-skill = compétence-adverse
    .about = La compétence de l'adversaire
option-ask-who = qui
    .about = Un seul joueur. Par défaut, tout le groupe
option-ask-secret = secret
    .about = Ce qu'il faut cacher

roll-secret-gm = Moi et les MJ
roll-secret-blind = À l'aveugle : les MJ seuls
ask-secret-difficulty = Cacher la difficulté
ask-secret-gm = Chacun ne voit que son résultat
ask-secret-blind = À l'aveugle : seuls les MJ voient les résultats

## Rolls

roll-made-gm = **{ $player }** fait un jet secret.
roll-made-blind = **{ $player }** fait un jet à l'aveugle, que seul le MJ voit.
roll-corrected = corrigé par le MJ
roll-void = annulé
roll-button-show = Voir
roll-nothing-to-show = Le reste est secret, et ne t'est pas destiné.
roll-blind-needs-gm = Seul un MJ voit un jet à l'aveugle, et ce salon n'a pas de campagne. Lance à découvert, ou en secret pour toi.
roll-no-sheet = Un nom se lit sur la fiche de ton personnage, et tu n'en joues aucun ici.
roll-near-name = Voulais-tu dire **{ $name }** ?
rolls-heading = **Jets de ce salon**
rolls-none = Il n'y a aucun jet de ce genre dans ce salon.
rolls-none-lately = Aucun de ces jets ne correspond. Cherche plus loin.
rolls-results-heading = **Résultats du dernier combat ou duel**
rolls-results-gone = Ces résultats ne sont plus listés. Ils restent dans les messages du combat.
rolls-button-results = Résultats précédents
rolls-button-older = Plus anciens

## Macros

macro-saved =
    {""}**{ $name }** est enregistrée : { $dice }
    {""}**/{ command-roll }** la propose désormais, sur tous les serveurs.
macro-deleted = **{ $name }** est supprimée.
macro-list = **Tes macros**
macro-none = Tu n'as aucune macro. Crées-en une avec **/{ command-macro } { command-macro-save }**.
macro-menu-delete = Supprimer une macro…
macro-unknown = Tu n'as pas de macro « { $name } ». **/{ command-macro } { command-macro-list }** montre les tiennes.
macro-bad-name = Le nom d'une macro a de 1 à { $most } caractères.
macro-name-is-dice = « { $name } » se lit déjà comme un jet. Choisis un mot pour nom.
macro-too-many = Tu as { $most } macros, le maximum. Supprimes-en une d'abord.

## Tests

test-difficulty-easy = facile
test-difficulty-ordinary = ordinaire
test-difficulty-hard = difficile
test-difficulty-very-hard = très difficile
test-difficulty-heroic = héroïque
test-success = ✅ **Réussite**
    .with-margin = ✅ **Réussite** de { $margin }, contre { $difficulty }
test-failure = ❌ **Échec**
    .with-margin =
        ❌ **Échec** { $margin ->
            [0] à égalité avec { $difficulty }
           *[other] de { $margin }, contre { $difficulty }
        }
test-won = 🏅 **{ $name }** l'emporte de { $margin }.
test-tied = Égalité : rien ne change.
test-while-knocked-out = ⚠️ K.-O.
test-while-down = ⚠️ à 0 point de vie
test-which-skill = La fiche n'a pas de compétence « { $typed } ». Laquelle voulais-tu dire ? Rien n'a encore été lancé.
test-button-as-typed = Lancer « { $typed } » à 0
test-doubt-settled = Ce test a déjà été lancé ou remplacé : rien n'a changé.
test-slip = Aucune des fiches concernées n'a la compétence « { $typed } ». Voulais-tu dire **{ $skill }** ? Réessaie avec ce nom.
test-bad-difficulty = « { $typed } » n'est pas une difficulté. Donne un entier jusqu'à { $most }, ou l'une de celles-ci : { $ladder }.
test-difficulty-or-opponent = Un test a une difficulté ou un adversaire, jamais les deux. Retire l'un des deux.
test-no-opponent = Indique aussi le personnage adverse, avec **{ option-against }**.
test-against-self = Un personnage ne peut pas s'opposer à lui-même. Indiques-en un autre.
test-modifier-is-gms = Seul un MJ donne un modificateur. Lance sans : le MJ pourra en ajouter un ensuite.
test-post-too-long = Un message joint à un jet a { $most } caractères au plus. Rien n'a été lancé, et voici ton texte.

## The GM's call

ask-call = { $players }, le MJ demande un test : { $test }
ask-made = Tu as demandé { $test }. Tu recevras une notification quand tout le monde aura lancé.
ask-for-you = Le MJ demande un test à **{ $name }** : { $test }
ask-answered = { $gm }, tout le monde a répondu : { $test }
ask-difficulty = difficulté { $difficulty }
ask-difficulty-hidden = difficulté cachée
ask-opposed = en opposition
ask-remark-gm = secret
ask-remark-blind = à l'aveugle
ask-awaited = ⏳ **{ $name }** doit encore lancer.
ask-skipped = ⏭️ Le jeu a continué sans **{ $name }**.
ask-button-roll = Lancer
ask-button-roll-with = Lancer avec…
ask-field-speciality = Spécialité
ask-field-text = Un message en jeu
ask-for-whom = En tant que MJ, tu peux lancer pour qui ne l'a pas encore fait.
ask-menu-for-whom = Lancer pour…
ask-no-party = Aucun joueur n'a encore de personnage. Invite des joueurs avec **/{ command-campaign } { command-campaign-invite }**, et fais-leur en créer ou en prendre un.
ask-no-character = Cette personne n'a aucun personnage qui puisse faire ce test. Donne-lui-en un avec **/{ command-sheet } { command-sheet-give }**.
ask-too-many = { $most } demandes sont encore ouvertes dans ce salon, le maximum. Ferme-les avec **/{ command-gm } { command-gm-skip }**.
ask-not-you = Ce test est demandé à quelqu'un d'autre : rien n'a changé. Tu peux faire le tien avec **/{ command-test }**.
ask-already-rolled = Tu as déjà lancé pour ce test : rien n'a changé.
ask-you-were-skipped = Le MJ est passé à la suite. Tu peux encore faire un test avec **/{ command-test }**.
ask-closed = Cette demande est close : on n'attend plus personne.

## Corrections

correct-which = Quel résultat veux-tu corriger ?
correct-menu = Résultat
correct-button-change = Modifier…
correct-button-void = L'annuler
correct-title = Corriger #{ $number }
correct-field-modifier = Modificateur
    .hint = Par exemple +2 ou -3. Les dés sont conservés.
correct-field-difficulty = Difficulté
    .hint = Le nombre à dépasser. Laisse vide s'il n'y en a pas.
correct-told-corrected = ⚖️ { $gm } corrige le jet { $number }.
correct-told-void = ⚖️ { $gm } annule le jet { $number }.
correct-no-result = Ce message ne contient aucun résultat corrigeable de cette campagne. Prends le message du bot qui porte le numéro du jet, dans le salon où il a été lancé.
correct-already-void = Ce jet est déjà annulé. Fais-en plutôt un nouveau.
correct-bad-modifier = Un modificateur est un entier de -{ $most } à +{ $most }. Rien n'a changé.
