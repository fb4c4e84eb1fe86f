# What cards say, put together from their data by renderers/will/wording.

will-type-resonator = Résonateur
will-type-chant = Chant
will-type-addition = Ajout
will-type-regalia = Regalia
will-type-stone = Pierre magique
will-type-ruler = Souverain
will-type-j-ruler = J-Souverain

will-attribute-light = lumière
    .adjective = de lumière
will-attribute-fire = feu
    .adjective = de feu
will-attribute-water = eau
    .adjective = d'eau
will-attribute-wind = vent
    .adjective = de vent
will-attribute-darkness = ténèbres
    .adjective = de ténèbres
will-attribute-moon = lune
will-attribute-time = temps
will-attribute-void = sans attribut

will-race-angel = Ange
will-race-beast = Bête
will-race-bird = Oiseau
will-race-dragon = Dragon
will-race-elf = Elfe
will-race-goblin = Gobelin
will-race-human = Humain
will-race-merfolk = Ondin
will-race-spirit = Esprit
will-race-undead = Mort-vivant
will-race-vampire = Vampire

will-keyword-flying = Vol
    .rule = Seule une unité avec Vol peut bloquer cette unité.
will-keyword-swiftness = Célérité
    .rule = Elle peut attaquer, et se mettre au repos pour ses capacités, le tour où elle arrive.
will-keyword-first-strike = Initiative
    .rule = Quand elle attaque, elle frappe en premier. Ce qu'elle détruit ne riposte pas.
will-keyword-precision = Précision
    .rule = Elle peut attaquer les unités qui ne sont pas au repos.
will-keyword-pierce = Percée
    .rule = Si elle est bloquée, les dégâts qui dépassent la DEF du bloqueur vont à sa cible.
will-keyword-explode = Explosion
    .rule = Quand elle inflige des dégâts de combat à un résonateur, les deux sont détruits.
will-keyword-drain = Drain
    .rule = Tu gagnes autant de PV qu'elle inflige de dégâts.
will-keyword-barrier = Barrière
    .rule = Les cartes et capacités adverses ne peuvent pas la cibler.
will-keyword-imperishable = Impérissable
    .rule = Si ce J-Souverain est détruit, son Souverain peut refaire le Jugement.
will-keyword-quickcast = Sort rapide
    .rule = Tu peux la jouer dès que tu as la parole, même en réponse à une autre carte.
will-keyword-remnant = Vestige
    .rule = Tu peux la jouer depuis ton cimetière. Elle est ensuite retirée du jeu.
will-keyword-eternal = Éternel
    .rule = Elle ne peut pas être détruite.
will-keyword-bane = Fléau
    .rule = Une unité à qui elle inflige des dégâts est détruite.
will-keyword-cannot-attack = Ne peut pas attaquer
will-keyword-cannot-block = Ne peut pas bloquer
will-keyword-cannot-be-blocked = Impossible à bloquer
will-keyword-cannot-be-attacked = Impossible à attaquer
will-keyword-cannot-be-targeted = Impossible à cibler
will-keyword-cannot-be-cancelled = Impossible à contrer
will-keyword-does-not-recover = Ne se redresse pas
will-keyword-enters-rested = Arrive au repos

## Phrases. In the form "of", a phrase brings its own "de".

will-noun-resonator = { $number ->
        [many] résonateurs
       *[one] résonateur
    }
    .gender = m
will-noun-chant = { $number ->
        [many] chants
       *[one] chant
    }
    .gender = m
will-noun-addition = { $number ->
        [many] ajouts
       *[one] ajout
    }
    .gender = m
will-noun-regalia = { $number ->
        [many] regalias
       *[one] regalia
    }
    .gender = f
will-noun-stone = { $number ->
        [many] pierres magiques
       *[one] pierre magique
    }
    .gender = f
will-noun-ruler = { $number ->
        [many] Souverains
       *[one] Souverain
    }
    .gender = m
will-noun-unit = { $number ->
        [many] unités
       *[one] unité
    }
    .gender = f
will-noun-card = { $number ->
        [many] cartes
       *[one] carte
    }
    .gender = f
will-noun-spell = { $number ->
        [many] sorts
       *[one] sort
    }
    .gender = m
will-noun-ability = { $number ->
        [many] capacités
       *[one] capacité
    }
    .gender = f
will-noun-j-ruler = { $number ->
        [many] J-Souverains
       *[one] J-Souverain
    }
    .gender = m

will-text-described = { $noun } { $adjective }
will-text-of-race = { $race }
will-text-one =
    .one = { $form ->
        [of] d'
       *[other] {""}
    }{ $gender ->
        [f] une
       *[m] un
    } { $noun }
    .any = { $form ->
        [of] d'
       *[other] {""}
    }{ $gender ->
        [f] une
       *[m] un
    } { $noun }
    .each = { $form ->
        [of] de chaque
       *[other] chaque
    } { $noun }
    .target = { $form ->
        [of] d'
       *[other] {""}
    }{ $gender ->
        [f] une
       *[m] un
    } { $noun } { $gender ->
        [f] ciblée
       *[m] ciblé
    }
will-text-many =
    .bare = des { $noun }
    .some = { $form ->
        [of] de { $count }
       *[other] { $count }
    } { $noun }
    .target = { $form ->
        [of] de { $count }
       *[other] { $count }
    } { $noun } { $gender ->
        [f] ciblées
       *[m] ciblés
    }
will-text-up-to = 0 à { $count }
will-text-or-none = ou rien
will-text-either = { $one } ou { $other }
will-text-quoted = « { $text } »
will-text-but-this = autre que cette carte
will-text-at-least = { $least } ou plus
will-text-at-most = { $most } ou moins
will-text-state =
    .rested = au repos
    .recovered = hors repos
    .attacking = en attaque
    .blocking = en blocage
    .battling = en attaque ou en blocage
    .damaged = avec des dégâts
    .new = à peine en jeu
will-text-controlled =
    .you = sous ton contrôle
    .opponent = sous contrôle adverse
will-text-in =
    .hand = { $whose ->
        [you] de ta main
        [opponent] de la main adverse
       *[any] en main
    }
    .graveyard = { $whose ->
        [you] de ton cimetière
        [opponent] du cimetière adverse
       *[any] d'un cimetière
    }
    .removed = { $whose ->
        [you] parmi tes cartes retirées
        [opponent] parmi les cartes adverses retirées
       *[any] parmi les cartes retirées
    }
will-text-figure =
    .cost = coût
    .atk = ATK
    .def = DEF
will-text-activated = activée
will-text-triggered = déclenchée
will-text-named = du nom de { $name }
will-text-name-has = avec « { $name } » dans son nom
will-text-with = avec { $what }
will-text-without = sans { $what }
will-text-with-counter = avec des marqueurs { $counter }
will-text-not = sauf { $what }
will-text-is-token = jeton
will-text-is-special = spéciale

will-text-card =
    .self = { $form ->
        [of] de cette carte
       *[other] cette carte
    }
    .host = { $form ->
        [of] de son porteur
       *[other] son porteur
    }
    .it = { $form ->
        [of] de la même carte
       *[other] la même carte
    }
    .that-card = { $form ->
        [of] de cette carte-là
       *[other] cette carte-là
    }
    .other-card = { $form ->
        [of] de l'autre carte
       *[other] l'autre carte
    }
    .ruler = { $form ->
        [of] de ton Souverain ou J-Souverain
       *[other] ton Souverain ou J-Souverain
    }
will-text-player =
    .you = { $form ->
        [subject] tu
        [of] de toi
       *[other] toi-même
    }
    .opponent = { $form ->
        [of] de ton adversaire
       *[other] ton adversaire
    }
    .each-player = { $form ->
        [of] de chaque joueur
       *[other] chaque joueur
    }
    .that-player = { $form ->
        [of] de ce joueur
       *[other] ce joueur
    }
    .its-controller = { $form ->
        [of] de son contrôleur
       *[other] son contrôleur
    }
    .target-player = { $form ->
        [of] d'un joueur ciblé
       *[other] un joueur ciblé
    }
    .target-opponent = { $form ->
        [of] d'un adversaire ciblé
       *[other] un adversaire ciblé
    }
will-text-deck = { $who ->
        [you] { $form ->
            [of] de ton deck
           *[other] ton deck
        }
       *[other] { $form ->
            [of] du
           *[other] le
        } deck { $player }
    }
will-text-stones = { $who ->
        [you] { $form ->
            [of] de ton
           *[other] ton
        } deck de pierres
       *[other] { $form ->
            [of] du
           *[other] le
        } deck de pierres { $player }
    }
will-text-top = { $count ->
        [1] la carte du dessus { $deck }
       *[other] les { $count } cartes du dessus { $deck }
    }
will-text-at-random = { $cards } au hasard
will-text-you-choose = { $cards } que tu choisis dans sa main révélée
will-text-chosen-by = { $cards } que choisit { $player }
will-text-chosen-among-own = { $cards } que { $player } choisit parmi ses cartes
will-text-counters = { $count ->
        [1] un marqueur { $counter }
       *[other] { $count } marqueurs { $counter }
    }

## Amounts and conditions

will-text-where = ({ $letter } vaut { $meaning }.)
will-text-per =
    .x = X
    .played = le nombre de cartes jouées ce tour-ci par { $who ->
        [you] toi
       *[other] ton adversaire
    }
    .that-much = ce montant
    .it = le nombre de ces cartes
    .card = le nombre { $cards }
    .atk = l'ATK { $card }
    .def = la DEF { $card }
    .cost = le coût total { $card }
    .counter = le nombre de marqueurs { $counter } { $card }
    .life = { $who ->
        [you] ton total de PV
       *[other] le total de PV de ton adversaire
    }
will-text-there-is = l'on trouve au moins { $card }
will-text-comes-to = { $amount } vaut { $range }
will-text-fits = { $card } compte comme { $kind }
will-text-turn-of =
    .you = c'est ton tour
    .opponent = c'est le tour de ton adversaire
will-text-is-not-so = l'inverse de « { $condition } » est vrai
will-text-awakened = cette carte a été éveillée
will-text-done = tu l'as fait

## Costs and changes

will-text-pay =
    .life = paie { $life } PV
    .banish = bannis { $cards }
    .discard = défausse { $cards }
    .remove = retire du jeu { $cards }
    .return = renvoie en main { $cards }
    .rest = mets au repos { $cards }
    .counters = retire { $counters } { $card }
will-text-the-race = la race { $race }
will-text-the-attribute = l'attribut { $attribute }
will-text-loses = « Perd { $keyword } »
will-text-loses-all = « Perd toutes ses capacités »
will-text-barrier-from = Barrière à l'égard { $cards }
will-text-harm =
    .any = dégâts
    .battle = dégâts de combat
    .other = dégâts hors combat
will-text-harm-from = { $kind } venant { $cards }
will-text-prevent =
    .taken = Ne subit pas de { $harm }
    .dealt = N'inflige pas de { $harm }
    .both = N'inflige ni ne subit de { $harm }
will-text-until =
    .battle = pour ce combat
    .turn = jusqu'à la fin du tour
    .your-next-turn = jusqu'à ton prochain tour

## Effects

will-text-do =
    .damage = { $by ->
        [self] Inflige { $amount } dégâts à { $to }.
       *[other] { $source } inflige { $amount } dégâts à { $to }.
    }
    .fight = { $card } et { $other } s'infligent mutuellement des dégâts égaux à leur ATK.
    .shield = Préviens les { $amount } prochains dégâts infligés à { $to } ce tour-ci.
    .modify = Donne { $change } à { $to }{ $until }.
    .aim = Choisis { $card }.
    .destroy = Détruis { $card }.
    .banish = Bannis { $card }.
    .rest = Mets au repos { $card }.
    .recover = Redresse { $card }.
    .freeze = Gèle { $card } : sa prochaine récupération est sautée.
    .heal = Soigne { $card } de tous ses dégâts.
    .cancel = Contre { $card }.
    .reveal = Révèle { $card }.
    .move = { $to ->
        [hand] Renvoie { $card } dans la main de son propriétaire.
        [removed] Retire du jeu { $card }.
       *[other] Mets { $card } { $place }.
    }
    .control = Prends sous ton contrôle { $card }{ $until }.
    .add-counters = Pose { $counters } sur { $card }.
    .remove-counters = Retire { $counters } { $card }.
    .token = { $who ->
        [you] Crée
       *[other] { $player } crée
    } { $count ->
        [1] un jeton
       *[other] { $count } jetons
    } : { $token }.
    .draw = { $who ->
        [you] Pioche
       *[other] { $player } pioche
    } { $count ->
        [1] une carte
       *[other] { $count } cartes
    }.
    .discard = { $who ->
        [you] Défausse
       *[other] { $player } défausse
    } { $cards }.
    .gain-life = { $who ->
        [you] Gagne
       *[other] { $player } gagne
    } { $amount } PV.
    .lose-life = { $who ->
        [you] Perds
       *[other] { $player } perd
    } { $amount } PV.
    .produce = Produis { $will }.
    .search = Cherche { $cards } { $deck }, mets ce que tu trouves { $place }, puis mélange.
    .look = { $reveal ->
        [yes] Révèle
       *[no] Regarde
    } { $cards }. { $rest }
    .shuffle = Mélange { $deck }.
    .reveal-hand = { $who ->
        [you] Révèle ta main.
       *[other] { $player } révèle sa main.
    }
    .manual = Applique le texte à la main.
will-text-place =
    .hand = dans la main de son propriétaire
    .own-hand = dans ta main
    .field = sur le terrain
    .graveyard = au cimetière
    .removed = hors du jeu
    .top = sur le deck
    .bottom = sous le deck
    .bottom-random = sous le deck, dans un ordre aléatoire
    .shuffle = dans le deck, qui est mélangé
    .rested = au repos
    .owners = sous le contrôle de son propriétaire
    .revealed = { $place }, à la vue de tous
will-text-take = De là, mets { $cards } { $place }, et le reste { $others }.
will-text-put-back = Puis mets ce que tu as vu { $others }, dans l'ordre de ton choix.
will-text-then = { $first }, puis { $next }
will-text-if = Si { $condition }, { $effects }
will-text-otherwise = Sinon, { $effects }
will-text-may = { $who ->
        [you] Si tu le souhaites, { $effects }
       *[other] Si { $player } le souhaite, { $effects }
    }
will-text-may-pay = { $who ->
        [you] Tu peux
       *[other] { $player } peut
    } payer ceci : { $cost }.
will-text-if-paid = Si c'est payé, { $effects }
will-text-modes = Choisis { $count ->
        [1] un effet
       *[other] { $count } effets
    } :
will-text-modes-up-to = Choisis-en jusqu'à { $count } :
will-text-later = À la fin du tour, { $effects }

## Abilities

will-text-energize = Énergie { $will }
will-text-judgment = Jugement { $cost }
will-text-awakening = Éveil : { $cost }
will-text-add-to = Ajoute cette carte à { $card }.
will-text-enters-with = Cette carte arrive avec { $counters }.
will-text-extra-cost = Coût supplémentaire : { $cost }.
will-text-only-if = Seulement si { $condition }.
will-text-activate = { $cost } : { $effects }
will-text-main-timing = Seulement pendant ta phase principale, et pas en réponse.
will-text-from =
    .hand = S'utilise depuis ta main.
    .graveyard = S'utilise depuis ton cimetière.
will-text-once =
    .turn = Une fois par tour.
    .game = Une fois par partie.
will-text-has = { $card } { $who ->
        [you] as
       *[other] a
    } { $change }.
will-text-as-long-as = Si { $condition }, { $statement }
will-text-its-judgment = son Jugement
will-text-cheaper = { $card } coûte { $amount } de moins.
will-text-dearer = { $card } coûte { $amount } de plus.
will-text-trigger = { $occasion }, { $effects }
will-text-when-if = { $occasion }, si { $condition }
will-text-hit-to = { $occasion } à { $victim }
will-text-hit =
    .player = un joueur
    .opponent = ton adversaire
will-text-actor =
    .you = tu
    .opponent = ton adversaire
    .any = un joueur
will-text-whose-turn =
    .you = de ton tour
    .opponent = du tour adverse
    .any = de chaque tour
will-text-when =
    .enters = Quand { $card } entre sur le terrain
    .leaves = Quand { $card } quitte le terrain
    .dies = Quand { $card } va du terrain au cimetière
    .destroyed = Quand on détruit { $card }
    .attacks = Quand { $card } attaque
    .blocks = Quand { $card } bloque
    .is-blocked = Quand on bloque { $card }
    .deals-damage = Quand { $card } inflige des { $harm }
    .takes-damage = Quand { $card } subit des { $harm }
    .rests = Quand { $card } se met au repos
    .recovers = Quand { $card } se redresse
    .played = Quand on joue { $card }
    .game-begins = Au début de la partie
    .turn-begins = Au début { $turn }
    .main-begins = Au début de la phase principale { $turn }
    .battle-begins = Au début d'un combat { $turn }
    .battle-ends = À la fin d'un combat { $turn }
    .turn-ends = À la fin { $turn }
    .draws = Quand { $player } { $who ->
        [you] pioches
       *[other] pioche
    } une carte
    .discards = Quand { $player } { $who ->
        [you] défausses
       *[other] défausse
    } une carte
    .gains-life = Quand { $player } { $who ->
        [you] gagnes
       *[other] gagne
    } des PV
    .is-damaged = Quand { $player } { $who ->
        [you] subis
       *[other] subit
    } des { $harm }
    .calls = Quand { $player } { $who ->
        [you] appelles
       *[other] appelle
    } une pierre
    .does-judgment = Quand { $player } { $who ->
        [you] fais
       *[other] fait
    } le Jugement
