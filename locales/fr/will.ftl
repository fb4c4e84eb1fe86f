## Commands

command-will = will
    .about = Force of Will : un jeu de cartes fait de pierres, de Souverains et de ripostes
command-will-start = lancer
    .about = Défier quelqu'un à Force of Will
command-will-play = jouer
    .about = Jouer une carte. Son coût se paie tout seul
command-will-activate = activer
    .about = Utiliser la capacité d'une carte
command-will-call = appeler
    .about = Mettre ton Souverain au repos pour appeler une pierre magique
command-will-judgment = jugement
    .about = Faire entrer ton Souverain sur le terrain comme J-Souverain
command-will-attack = attaquer
    .about = Attaquer avec une unité
command-will-block = bloquer
    .about = Bloquer l'attaque
command-will-pass = passer
    .about = Ne pas répondre ni bloquer, maintenant ou pour un moment
command-will-end = finir
    .about = Finir ton tour
command-will-manual = manuel
    .about = Appliquer le texte d'une carte à la main
command-will-deck = deck
    .about = Voir, importer, choisir ou supprimer tes decks
command-will-card = carte
    .about = Lire n'importe quelle carte

option-will-deck = deck
    .about = Ton deck. Par défaut, ton deck habituel ou un deck de départ au hasard
option-will-against = contre
    .about = Le deck de l'ordinateur. Par défaut, un deck de départ au hasard
option-will-responses = réponses
    .about = Quand un joueur est invité à répondre. Par défaut, rapides
option-will-first-draw = première-pioche
    .about = Si le premier joueur pioche au tour 1. Par défaut, oui
option-will-card = carte
    .about = La carte à jouer
option-will-ability = capacité
    .about = La carte et sa capacité
option-will-aim = cible
    .about = Sa cible. Par défaut, on te la demande
option-will-attacker = attaquant
    .about = Ton unité
option-will-target = cible
    .about = Une unité ennemie. Par défaut, l'adversaire
option-will-blocker = bloqueur
    .about = Ton unité
option-will-until = durée
    .about = Continuer à passer jusque-là
option-will-step = étape
    .about = Ce qu'il faut faire
option-will-deck-file = fichier
    .about = Une liste de deck à importer : texte, .dek ou .cod
option-will-deck-name = nom
    .about = Le deck à montrer, ou un nom pour celui qui est importé
option-will-card-name = nom
    .about = Le nom de la carte

will-responses-fast = Rapides : seulement si tu peux répondre
will-responses-discreet = Discrètes : dès que tu pourrais répondre
will-first-draw-draw = Le premier joueur pioche au tour 1
will-first-draw-skip = Le premier joueur saute sa première pioche
will-terms-deck = Deck de qui défie : { $deck }
will-terms-random = Decks de départ
will-button-accept-with = Accepter avec un deck…
will-menu-bring = Ton deck…
will-against-needs-computer = **{ option-will-against }** choisit le deck de l'ordinateur. Une personne choisit le sien en acceptant.

## The position

will-call =
    .mulligan = { $players }, regarde ta main de départ.
    .main = { $players }, à toi de jouer.
    .response = { $players }, tu peux répondre.
    .attack = { $players }, déclare ton attaque.
    .block = { $players }, bloques-tu ?
    .manual = { $players }, applique le texte de ta carte.
    .choice = { $players }, tu as un choix à faire.
will-progress = tour { $turn }
will-untold = un choix pour une carte en train d'être jouée

will-result-life = plus de PV
will-result-deck = plus de carte à piocher
will-result-both = les deux ont perdu en même temps
will-result-endless = une boucle sans fin

will-life = { $life } PV
will-damaged = { $amount } dégâts
will-added-to = sur { $card }
will-awakened = avec Éveil
will-that-card = Cette carte
will-chase-heading = **La chaîne** (le 1 se résout en premier)
    .single = **La chaîne**
will-zone-field = Sur le terrain
will-zone-ruler = Dans la zone du Souverain
will-zone-hand = En main
will-zone-graveyard = Cimetière
will-zone-removed = Hors du jeu
will-zone-chase = Sur la chaîne
will-zone-aside = Du deck
will-zone-deck = Deck principal
will-zone-stones = Deck de pierres

will-words-stones = Pierres prêtes : { $cards }
will-words-rested-stones = Pierres au repos : { $cards }
will-words-will = Volonté non dépensée : { $will }
will-words-decks = Deck principal : { $deck }. Deck de pierres : { $stones }.
will-words-graveyard = Cimetière, la plus récente d'abord : { $cards }
will-words-removed = Hors du jeu : { $cards }
will-words-no-judgment = plus de Jugement

## The first panel

will-status-main = **À toi, avec { $will } de volonté à dépenser.** { $advice }
will-advice-call = Appelle une pierre, pour une volonté de plus à chaque tour.
will-advice-call-or-judgment = Ton Souverain peut appeler une pierre, ou faire le Jugement et entrer au combat, mais pas les deux.
will-advice-call-or-fight = Ton J-Souverain peut appeler une pierre, mais il se met alors au repos, et ne peut ni attaquer ni bloquer.
will-advice-play = Les cartes bordées de vert sont jouables. Les coûts se paient tout seuls.
will-advice-attack = Tu peux attaquer. Un attaquant se met au repos, et ne peut pas bloquer avant ton prochain tour.
will-advice-judgment = Ton Souverain peut faire le Jugement.
will-advice-activate = Utilise une capacité, ou finis ton tour.
will-advice-end = Il n'y a plus rien à faire : finis ton tour.
will-status-waiting = **On attend** { $player }. Tu recevras une notification quand ce sera à toi.
will-status-attack = **Choisis ton attaque.** Si tu renonces, il n'y aura peut-être plus de combat ce tour-ci.
will-status-block = **Bloques-tu ?** Un bloqueur se met au repos, et combat à la place de la cible.
will-threat = En l'état, tu subis **{ $damage }** et gardes { $life } PV.
will-threat-fatal = ⚠️ En l'état, tu subis **{ $damage }** et perds.
will-status-answer =
    .chase = **Tu peux répondre, avec { $will } de volonté.** Si tu passes, la chaîne se résout.
    .battle = **Tu peux agir avant la suite du combat, avec { $will } de volonté.**
    .end = **Dernière occasion d'agir ce tour-ci, avec { $will } de volonté.** Passe pour commencer le tien.
    .stop = **{ $phase } : tu peux agir, avec { $will } de volonté.**

will-menu-play = Jouer une carte…
will-menu-attack = Attaquer…
will-menu-use = Utiliser une capacité…
will-menu-block = Bloquer avec…
will-menu-skip = Passer d'avance…
will-menu-read = Lire une carte…
will-button-call = Appeler une pierre
will-button-pass = Passer
will-button-no-block = Ne pas bloquer
will-button-no-attack = Ne pas attaquer
will-button-cards = Lire les cartes
will-button-manual = ✋ À la main
will-button-options = Options
will-button-play = La jouer
will-button-graveyard = Cimetière : { $name } ({ $count })
will-attack-all = Les { $count } → { $player }
    .about = L'une après l'autre, jusqu'à un blocage ou une réponse
will-ask-attacked = Quelle est sa cible ?
will-forecast-life = Sans blocage : { $life } → { $left } PV
will-forecast-yours = 💀 Seule la tienne serait détruite
will-forecast-theirs = ✅ Seule la sienne serait détruite
will-forecast-both = ⚔️ Les deux seraient détruites
will-forecast-neither = 🛡️ Les deux survivraient

will-your-hand = **Ta main** ({ $count })
will-graveyard-of = { $player } · { $count ->
        [0] le cimetière est vide
       *[other] cimetière ({ $count }), la plus récente d'abord
    }
will-removed-of = { $player } · hors du jeu ({ $count })

## Questions

will-how-many =
    .exactly = Prends-en { $max }.
    .between = Prends-en de { $min } à { $max }.
    .up-to = Prends-en jusqu'à { $max }.
will-chosen = Déjà choisi : { $choices }
will-button-done = Terminé
will-button-withdraw = Renoncer
will-button-singly = Une par une
will-button-yes = Oui
will-button-no = Non
will-awaken =
    .yes = L'éveiller : +{ $cost }
    .no = Sans Éveil
will-ask-mulligan = **Gardes-tu cette main ?** Tu peux, une fois, mettre des cartes sous ton deck et en piocher autant. Tu gagnes une pierre par tour : les cartes bon marché font un bon départ.
    .menu = Échanger ces cartes…
    .done = Garder cette main
will-ask-hand-limit = **Tu as plus de sept cartes.** Choisis lesquelles défausser.
    .menu = Défausser…
    .done = Terminé
will-ask-triggers = **Plusieurs de tes capacités se déclenchent à la fois.** Choisis la prochaine à aller sur la chaîne. La dernière arrivée se résout en premier.
    .menu = La suivante sur la chaîne…
    .done = Garder cet ordre
will-ask-awaken = **Payer plus pour son Éveil ?**
    .menu = Éveil…
    .done = Terminé
will-ask-x = **Choisis X.**
    .menu = X…
    .done = Terminé
will-ask-modes = **Choisis son effet.**
    .menu = Son effet…
    .done = Aucun
will-ask-targets = **Choisis sa cible.**
    .menu = Cible…
    .done = Aucune cible
will-ask-cost = **Choisis les cartes avec lesquelles tu paies.**
    .menu = Payer avec…
    .done = Aucune
will-ask-cards = **Choisis des cartes.**
    .menu = Choisir…
    .done = Aucune
will-ask-search = **Cherche dans ton deck.**
    .menu = Prendre…
    .done = Ne rien prendre
will-ask-take = **Choisis parmi ces cartes.**
    .menu = Choisir…
    .done = Aucune
will-ask-host = **Choisis la carte à laquelle l'ajouter.**
    .menu = L'ajouter à…
    .done = Aucune
will-ask-order = **Range ces cartes.** La première que tu choisis sera la plus haute.
    .menu = Carte suivante…
    .done = Garder cet ordre
will-ask-may = **Le veux-tu ?**
    .menu = Réponse…
    .done = Terminé
will-ask-will = **Quelle volonté ?**
    .menu = Volonté…
    .done = Terminé

## Stops, passing in advance, and paying

will-options-fast = **Quand on te sollicite.** Quand ton adversaire joue quelque chose, après une attaque ou un blocage, et à la fin de son tour, mais seulement si tu as une réponse que tu peux payer.
will-options-discreet = **Quand on te sollicite.** Quand ton adversaire joue quelque chose, après une attaque ou un blocage, et à la fin de son tour, dès que tu pourrais avoir une réponse.
will-options-stops = Ajoute des arrêts pour avoir aussi la parole à d'autres moments. Chacun peut faire attendre ton adversaire.
will-menu-stops = M'arrêter aussi…
will-stop =
    .my-draw = Après ma pioche
    .my-recovery = Avant ma récupération
    .my-end = À la fin de mon tour
    .their-draw = Après sa pioche
    .their-recovery = Avant sa récupération
    .their-main = À la fin de sa phase principale
    .their-battle = Avant sa déclaration d'attaque
    .damage = Après les dégâts de combat
    .my-play = Après chaque chose que je joue
    .resolution = Après chaque élément de la chaîne
    .none = Aucun arrêt
will-skip-chase = Jusqu'à la fin de la chaîne
    .about = Tout laisser se résoudre
    .set = Tu passes jusqu'à ce que la chaîne soit vide.
will-skip-battle = Jusqu'à la fin de ce combat
    .about = On te propose encore de bloquer
    .set = Tu passes jusqu'à la fin de ce combat.
will-skip-end = Jusqu'à sa phase de fin
    .about = On te propose encore de bloquer
    .set = Tu passes jusqu'à la phase de fin.
will-skip-my-turn = Jusqu'à mon tour
    .about = On te propose encore de bloquer
    .set = Tu passes jusqu'à ton tour.
will-skip-no-blocks = Jusqu'à mon tour, sans bloquer
    .about = Ton adversaire joue son tour d'une traite
    .set = Tu passes jusqu'à ton tour, et tu ne bloques pas.
will-skip-none = Cesser de passer
    .about = Avoir la parole comme d'habitude
    .set = On te sollicitera comme d'habitude.
will-button-pay = Choisir les pierres qui paient
will-button-produce = Produire de la volonté
will-button-battle = Ouvrir d'abord un combat
will-pay-for = **Que veux-tu payer ?** Tu choisis les pierres ensuite.
    .menu = Payer…
will-pay-with = **{ $what }** · Choisis toutes les pierres qui peuvent servir à payer.
    .menu = Payer avec…
will-produce = **Produire de la volonté maintenant.** C'est rarement utile, car les coûts se paient tout seuls. Celle que tu ne dépenses pas est perdue à la fin du tour.
    .menu = Produire de la volonté avec…

## What happened

will-told-started = { $player } commence.
will-told-mulligan = { $player } { $count ->
        [0] garde sa main.
        [one] échange une carte.
       *[other] échange { $count } cartes.
    }
will-told-turn = **Tour { $turn }** : { $player }.
will-told-drew = { $player } pioche { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
will-told-saw =
    .drew = Tu pioches **{ $cards }**.
    .looked = Tu vois **{ $cards }**.
    .moved = (Pour toi seulement : { $cards }.)
will-told-called = { $player } appelle une pierre : { $stone }.
will-told-play =
    .card = { $player } joue { $card }
    .ability = { $player } utilise { $card }
    .judgment = { $player } fait le Jugement avec { $card }
    .triggered = { $card } se déclenche
will-told-in-answer = ↪️ { $deed } La chaîne compte { $depth } éléments.
will-told-resolved = { $item } se résout.
will-told-cancelled = { $item } se fait contrer.
will-told-no-target = { $item } n'a pas de cible.
will-told-entered = { $card } entre sur le terrain.
will-told-attached = { $card } s'ajoute à { $host }.
will-some-cards = { $count ->
        [one] Une carte
       *[other] { $count } cartes
    }
will-from =
    .field = du terrain
    .ruler = de la zone du Souverain
    .hand = de la main
    .graveyard = du cimetière
    .removed = de l'exil
    .chase = de la chaîne
    .aside = des cartes vues
    .deck = du deck
    .stones = du deck de pierres
will-to =
    .hand = à la main
    .field = au terrain
    .graveyard = au cimetière
    .removed = à l'exil, hors du jeu
    .top = au-dessus du deck
    .bottom = au-dessous du deck
    .shuffle = dans le deck
will-told-moved =
    .destroyed = Destruction : { $cards }.
    .banished = Bannissement : { $cards }.
    .discarded = { $player } défausse { $cards }.
    .no-host = Sans porteur, { $cards } { $count ->
        [one] va
       *[other] vont
    } au cimetière.
    .effect = { $cards } { $count ->
        [one] passe
       *[other] passent
    } { $from } { $to }.
will-told-judgment = 👑 { $card } entre sur le terrain.
will-told-reverted = Le J-Souverain quitte le terrain, et redevient { $card }.
will-told-control = { $player } prend sous son contrôle **{ $card }**.
will-told-attacked = ⚔️ { $attacker } attaque { $target }.
will-told-blocked = 🛡️ { $blocker } bloque { $attacker }.
will-told-passed =
    .priority = { $player } passe.
    .attack = { $player } n'attaque pas.
    .block = { $player } ne bloque pas.
    .turn = { $player } finit son tour.
will-told-battle = { $player } ouvre un combat.
will-told-damage =
    .player = { $target } subit { $amount } dégâts (**{ $left }** PV).
    .unit = { $target } subit { $amount } dégâts (reste { $left } de DEF).
    .fatal = { $target } subit { $amount } dégâts.
will-told-prevented = { $target } évite { $amount } dégâts.
will-told-shielded = { $target } évitera les { $amount } prochains dégâts.
will-told-life =
    .gained = { $player } gagne { $amount } PV (**{ $life }**).
    .lost = { $player } perd { $amount } PV (**{ $life }**).
will-told-modified = { $cards } { $count ->
        [one] reçoit
       *[other] reçoivent
    } { $change }{ $until }.
will-told-rested = { $cards } { $count ->
        [one] se met
       *[other] se mettent
    } au repos.
will-told-recovered = { $cards } { $count ->
        [one] se redresse
       *[other] se redressent
    }.
will-told-frozen = Pas de prochaine récupération pour { $cards }.
will-told-healed = Des dégâts sont effacés : { $cards }.
will-told-tokens = { $count ->
        [one] Un jeton entre
       *[other] Des jetons entrent
    } sur le terrain : { $cards }.
will-told-counters = { $card } : { $change } « { $counter } » (total : { $count }).
will-told-produced = { $player } produit { $will }.
will-told-paid = { $player } paie { $will }.
will-told-energized = { $player } dépense le jeton d'Énergie.
will-told-revealed = { $player } révèle **{ $cards }**.
will-told-revealed-nothing = { $player } n'a rien à révéler.
will-told-looked = { $player } regarde { $count ->
        [one] la carte
       *[other] les { $count } cartes
    } du dessus { $whose ->
        [own] de son deck
       *[other] ({ $deck }, { $owner })
    }.
will-told-searched = { $player } cherche dans son { $deck ->
        [stones] deck de pierres
       *[deck] deck
    }.
will-told-shuffled = { $player } mélange son { $deck ->
        [stones] deck de pierres
       *[deck] deck
    }.
will-told-answered =
    .yes = { $player } accepte.
    .no = { $player } refuse.
will-told-manual = { $player }, à la main :
will-told-manual-done = { $player } a appliqué le texte.
will-told-stops = { $count ->
        [0] Tu n'as aucun arrêt.
       *[other] Tes arrêts : { $stops }.
    }

## Refusals

will-typed-unknown = Rien ne correspond à « { $typed } ». Tu peux choisir : { $choices }.
will-typed-nothing = Rien ne correspond à « { $typed } », et il n'y a rien de tel à choisir pour l'instant.
will-typed-ambiguous = « { $typed } » peut désigner plusieurs choses : { $choices }. Choisis l'une des suggestions.
will-refused-not-a-player = Seuls les deux joueurs peuvent faire cela.
will-refused-match-over = La partie est finie.
will-refused-not-awaited = La partie attend **{ $awaited }**. Tu recevras une notification quand tu pourras agir.
will-refused-decide-first = { $kind ->
        [block] Bloque d'abord, ou renonces-y.
        [attack] Déclare d'abord ton attaque, ou renonces-y.
        [mulligan] Garde d'abord ta main de départ, ou échange des cartes.
        [manual] Finis d'abord d'appliquer ta carte, et appuie sur **{ will-button-done }**.
       *[other] Fais d'abord le choix qui t'attend.
    } **{ button-play }** t'y mène.
will-refused-nothing-to-decide = Il n'y a aucun choix à faire pour l'instant.
will-refused-no-such-option = Ce n'est pas l'une des options, ou tu l'as déjà choisie.
will-refused-wrong-count = Choisis-en au moins { $min }, et au plus { $max }.
will-refused-nothing-to-withdraw = Tu n'es pas en train de jouer quelque chose.
will-refused-not-main-timing = Ce n'est possible que pendant ta phase principale, hors combat et avec une chaîne vide. Pour l'instant, tu peux jouer des cartes avec Sort rapide, utiliser des capacités, ou passer.
will-refused-end-instead = Il n'y a rien à laisser passer : c'est ta phase principale. **/{ command-will } { command-will-end }** finit ton tour.
will-refused-no-such-card = Cette carte n'est plus là.
will-refused-not-yours = **{ $card }** n'est pas à toi.
will-refused-not-playable = **{ $card }** ne se joue pas de là. Les cartes se jouent depuis ta main, ou avec Vestige depuis ton cimetière.
will-refused-no-such-ability = **{ $card }** n'a pas de telle capacité que tu puisses utiliser.
will-refused-condition-unmet = La condition de la carte **{ $card }** n'est pas remplie. **/{ command-will } { command-will-card }** montre son texte.
will-refused-used-up = Cette capacité de la carte **{ $card }** a déjà servi autant de fois que possible.
will-refused-no-targets = **{ $card }** n'a rien à cibler.
will-refused-cannot-pay-will = Cela coûte { $cost }, que tu ne peux pas payer avec { $available } de volonté de ces sortes. Les pierres se redressent au début de ton tour.
will-refused-cannot-pay = Tu ne peux pas payer son coût : { $part ->
        [life] tu as trop peu de PV.
        [cards] il te manque les cartes qu'il demande.
        [counters] il y a trop peu de marqueurs.
       *[self] la carte n'est pas où il faut.
    }
will-refused-rested = **{ $card }** est au repos, et se redresse au début de ton prochain tour.
will-refused-just-arrived = **{ $card }** vient d'arriver, et doit attendre ton prochain tour. D'ici là, cette unité peut bloquer.
will-refused-chase-full = La chaîne est pleine, avec { $most } éléments. Passe, pour que certains se résolvent.
will-refused-already-called = Tu as déjà appelé une pierre ce tour-ci.
will-refused-already-judged = Tu as fait le Jugement ce tour-ci : tu ne peux ni appeler une pierre ni le refaire.
will-refused-no-stones = Ton deck de pierres est vide.
will-refused-no-judgment = Ton Souverain n'a pas de Jugement, ou il est déjà J-Souverain.
will-refused-judgment-lost = Ton J-Souverain a été détruit, donc ton Souverain ne peut plus faire le Jugement. Il peut encore appeler des pierres.
will-refused-no-more-battles = Tu as renoncé à une attaque : il n'y a plus de combat ce tour-ci.
will-refused-not-a-unit = **{ $card }** ne peut pas combattre. Seuls les résonateurs et les J-Souverains le font.
will-refused-cannot-attack = Un effet empêche **{ $card }** d'attaquer.
will-refused-bad-target = Cela ne s'attaque pas. Vise ton adversaire, ou l'une de ses unités au repos.
will-refused-target-recovered = **{ $card }** n'est pas au repos : seule une unité avec Précision peut l'attaquer. Vise ton adversaire, ou une unité au repos.
will-refused-no-attack-to-block = Il n'y a pas d'attaque à bloquer pour l'instant. Si une attaque est déclarée, passe d'abord, et on te le proposera.
will-refused-cannot-block = Un effet empêche **{ $card }** de bloquer.
will-refused-target-cannot-block = **{ $card }** est la cible, et combat de toute façon. Bloque avec une autre unité, ou pas du tout.
will-refused-needs-flying = L'attaquant a Vol : seule une unité avec Vol peut le bloquer.
will-refused-unblockable = Cet attaquant ne peut pas être bloqué.
will-refused-nothing-manual = Le bot arbitre toutes les cartes que tu vois : il n'y a rien à faire à la main.
will-refused-manual-must-wait = **{ $awaited }** est en plein choix. Les étapes à la main reprendront quand il sera fait.
will-refused-no-effect = Cela ne changerait rien, ou les règles l'interdisent.
will-refused-not-in-deck = Cette carte n'est plus dans ton deck.
