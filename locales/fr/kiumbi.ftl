kiumbi-title = Kiumbi

## Commands

command-kiumbi = kiumbi
    .about = Kiumbi : un duel de cartes sur des portails cachés
command-kiumbi-start = lancer
    .about = Défier quelqu’un à une bataille
command-kiumbi-portal = portail
    .about = Poser une carte de portail face cachée
command-kiumbi-summon = invoquer
    .about = Invoquer un kiumbi
command-kiumbi-cast = sort
    .about = Lancer un sort
command-kiumbi-pendant = pendentif
    .about = Mettre une carte dans un pendentif
command-kiumbi-attack = attaquer
    .about = Désigner tes attaquants et finir ton tour
command-kiumbi-block = bloquer
    .about = Bloquer un attaquant
command-kiumbi-card = carte
    .about = Regarder une carte
option-kiumbi-deck = deck
    .about = Ton deck. Par défaut, le dernier ou un deck de départ
option-kiumbi-open = libre
    .about = Prêter toutes les cartes aux deux camps, sans expérience
option-kiumbi-solo = solo
    .about = Le MJ joue l’autre héros, et le joueur commence
option-kiumbi-against = contre
    .about = La faction de l’ordinateur. Par défaut, au hasard
option-kiumbi-rest = repos
    .about = Le sommeil des attaquants. Par défaut, un tour
option-kiumbi-mana = mana
    .about = Le mana à son maximum. Par défaut, il brûle
option-kiumbi-card = carte
    .about = Une de tes cartes
option-kiumbi-card-name = nom
    .about = N’importe quelle carte
option-kiumbi-portal = portail
    .about = Son numéro, de 1 à 8
option-kiumbi-target = cible
    .about = Le nom ou le portail d’un kiumbi, ou « héros »
option-kiumbi-condition = condition
    .about = Quel pendentif, si tu en as plusieurs
option-kiumbi-with = avec
    .about = Des portails comme « 1 3 », des noms, « tous » ou « aucun »
option-kiumbi-blocker = bloqueur
    .about = Ton kiumbi : son nom ou son portail
option-kiumbi-attacker = attaquant
    .about = L’attaquant : son nom ou son portail
kiumbi-with-all = Tous ceux qui sont éveillés
kiumbi-with-none = Personne : finir le tour

## The challenge

kiumbi-rest-long = Les attaquants se reposent un tour
kiumbi-rest-short = Les attaquants se réveillent à leur tour suivant
kiumbi-mana-burning = Le mana plein brûle
kiumbi-mana-rising = Le mana plein brûle de plus en plus
kiumbi-mana-capped = Le mana s’arrête au maximum
kiumbi-terms-solo = Bataille en solo
kiumbi-terms-open = Toutes les cartes prêtées, sans expérience
kiumbi-button-accept-with = Accepter avec un deck…
kiumbi-menu-bring = Ton deck…
kiumbi-against-whom = `{ option-kiumbi-against }` choisit la faction de l’ordinateur. Ajoute `{ option-computer }`, ou retire-le : une personne choisit son propre deck.
kiumbi-solo-needs-gm = Une bataille en solo se joue contre le MJ d’une campagne ou l’ordinateur. Choisis l’un des deux, ou retire `{ option-kiumbi-solo }`.

## The position

kiumbi-call-opening = { $players }, choix secret des cartes de départ : bouton **{ button-play }**.
kiumbi-call-turn = { $players }, à toi de jouer.
kiumbi-call-blocks = { $players }, on t’attaque : choisis tes bloqueurs.
kiumbi-progress = manche { $round }
kiumbi-progress-opening = cartes de départ
kiumbi-result-life = un héros n’a plus de vie
kiumbi-result-both-fell = les deux héros tombent, et celui qui a le plus de vie gagne
kiumbi-result-last-round = plus de vie après la dernière manche
kiumbi-result-tied = les héros finissent avec autant de vie

## The panel

kiumbi-opening = **Choisis { $count ->
        [one] encore une carte de départ
       *[other] tes { $count } cartes de départ
    }.** Tu commences avec { $mana } mana.
kiumbi-opening-intro = Invoque des créatures, les kiumbi, et attaque jusqu’à ce que l’autre héros n’ait plus de vie. Les chiffres d’un kiumbi sont vie/attaque.
kiumbi-opening-suggested = Suggestion : { $cards }.
kiumbi-opening-waiting = **Ton choix est fait.** La bataille commence après celui de { $player }.
kiumbi-button-suggested = Cartes suggérées
kiumbi-menu-pick = Choisir moi-même…
kiumbi-further-copy = { $card }, exemplaire { $number }
kiumbi-return-before-turn = **Ta main tient { $limit } cartes au plus : remets-en { $count } dans ton deck.** Ce sera ensuite ton tour, avec { $mana } mana.
kiumbi-return-before-blocks = **Ta main tient { $limit } cartes au plus : remets-en { $count } dans ton deck.** Tu choisiras ensuite tes bloqueurs.
kiumbi-menu-return = En choisir { $count } à remettre…
kiumbi-button-return-last = Remettre { $cards }
kiumbi-their-turn = **On attend** { $player }. Tu recevras une notification à ton tour.
kiumbi-your-turn = **À toi, avec { $mana } mana.** { $advice }
kiumbi-advice-play-attack = Joue d’abord tes cartes : attaquer termine le tour.
kiumbi-advice-play-end = Joue tes cartes, puis finis le tour. Le mana ne se garde pas.
kiumbi-advice-no-play-attack = Aucun kiumbi ni sort n’est jouable. Attaque, ou garde tes kiumbi éveillés pour bloquer.
kiumbi-advice-no-play-end = Aucun kiumbi ni sort n’est jouable, et personne ne peut attaquer.
kiumbi-attackers-rest-long = Un attaquant s’endort : il ne bloque pas à la manche suivante et n’attaque pas à ton prochain tour.
kiumbi-attackers-rest-short = Un attaquant s’endort : il ne bloque pas à la manche suivante.
kiumbi-menu-portal = Carte de portail (gratuite, en premier)…
kiumbi-menu-play = Jouer une carte…
kiumbi-menu-load = Charger un pendentif ({ $cost } mana)…
kiumbi-menu-attack = Attaquer avec certains…
kiumbi-menu-target = Cible…
kiumbi-load-choice = { $card }, quand { $condition }
kiumbi-pendant-holds = Ton pendentif joue **{ $card }** quand { $condition }.
kiumbi-button-attack-one = Attaquer avec { $kiumbi }
kiumbi-button-attack-all = Attaquer avec les { $count }
kiumbi-button-hold-back = Finir le tour sans attaquer
kiumbi-where-summon = **Sur quel portail ?** Chaque moitié en avait au départ un à +1 en attaque et un à −1. Tu sauras lequel à la fin du tour.
kiumbi-where-portal = **Quel portail recouvre-t-elle ?** Elle agit sur le kiumbi qui s’y tient. Ta moitié est { $own }, et { $enemy } voit lequel tu recouvres.
kiumbi-where-cast = **Choisis sa cible.**
kiumbi-this-round-only = L’effet finit avec la manche : il n’aide qu’un kiumbi qui attaque maintenant.
kiumbi-hero-standing = héros, vie { $life }, mana { $mana }
kiumbi-your-blocks = **Choisis tes bloqueurs.** Seul le premier sur chaque attaquant reçoit un coup.
kiumbi-threat = En l’état, ton héros subit **{ $damage }** et garde { $life } de vie.
kiumbi-threat-fatal = ⚠️ En l’état, ton héros subit **{ $damage }** et tombe.
kiumbi-outlook-caveat = Portails, pouvoirs et pendentifs peuvent encore changer l’issue.
kiumbi-outlook-kills = ✅ Le tue et survit
kiumbi-outlook-trade = ⚔️ Les deux meurent
kiumbi-outlook-dies = 💀 L’arrête, mais meurt
kiumbi-outlook-holds = 🛡️ Survit sans le tuer
kiumbi-outlook-needless = Il sera déjà mort
kiumbi-menu-block = Bloquer { $kiumbi } avec…
kiumbi-menu-attacker = Bloquer un attaquant…
kiumbi-button-no-block = Ne pas bloquer
kiumbi-button-fight = Combattre

## What happened

kiumbi-untold = un choix de cartes, qui est secret
kiumbi-told-started = { $player } commence.
kiumbi-told-rolled-to-start = 🎲 { $player } fait { $high } contre { $low }, et commence.
kiumbi-told-ready = { $player } a fait son choix.
kiumbi-told-round = **Manche { $round }** : au tour de { $player }.
kiumbi-told-pendants-given = Chaque héros reçoit un pendentif.
kiumbi-told-covered = { $player } recouvre le portail { $place } d’une carte.
kiumbi-told-summoned = { $player } invoque **{ $card }** ({ $life }/{ $attack }) sur le portail { $slot }, en sommeil.
kiumbi-told-summoned-awake = { $player } invoque **{ $card }** ({ $life }/{ $attack }) sur le portail { $slot }, en éveil.
kiumbi-told-cast = { $player } lance **{ $card }**.
kiumbi-told-cast-at = { $player } lance **{ $card }** sur { $target }.
kiumbi-told-loaded = { $player } charge un pendentif.
kiumbi-told-attacked = { $player } attaque avec { $kiumbi }.
kiumbi-told-held-back = { $player } n’attaque pas.
kiumbi-told-woke = { $kiumbi } se { $count ->
        [one] réveille
       *[other] réveillent
    }.
kiumbi-told-blocked = 🛡️ { $blocker } bloque { $attacker }.
kiumbi-told-unblocked = { $player } ne bloque pas.
kiumbi-told-defenceless = { $player } n’a personne pour bloquer.
kiumbi-told-drew = { $player } pioche { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
kiumbi-told-pendant-fired = ✨ Un pendentif se déclenche !
kiumbi-told-pendant-fizzled = ✨ Un pendentif de { $player } se déclenche, en vain.
kiumbi-told-power-summoned = { $kiumbi } utilise son pouvoir en arrivant.
kiumbi-told-power-attacks = { $kiumbi } utilise son pouvoir en attaquant.
kiumbi-told-power-kills = { $kiumbi } utilise son pouvoir en tuant.
kiumbi-told-power-dies = { $kiumbi } utilise son pouvoir en mourant.
kiumbi-told-portal-acted = 🌀 Le portail sous { $kiumbi } agit.
kiumbi-told-portal-changed = 🌀 { $kiumbi } reçoit { $change } de son portail : { $left }/{ $attack }.
kiumbi-told-boosted = { $kiumbi } a { $change } pour ce combat : { $left }/{ $attack }.
kiumbi-told-hurt = { $kiumbi } subit { $amount } (reste { $left }).
kiumbi-told-enchanted-heal = { $kiumbi } regagnera { $amount } après son premier bloqueur.
kiumbi-told-enchanted-boost-attack = { $kiumbi } aura +{ $amount } en attaque au combat.
kiumbi-told-enchanted-boost-life = { $kiumbi } aura +{ $amount } en vie au combat.
kiumbi-told-enchanted-weaken = { $kiumbi } aura −{ $amount } en attaque au combat.
kiumbi-told-enchanted-sleep = { $kiumbi } dort { $amount ->
        [one] { $amount } manche
       *[other] { $amount } manches
    }.
kiumbi-told-enchanted-imprison = { $kiumbi } est en prison pour { $amount ->
        [one] { $amount } manche
       *[other] { $amount } manches
    }.
kiumbi-told-enchanted-wake = { $kiumbi } se réveille.
kiumbi-told-withdrew = { $kiumbi } quitte ce combat.
kiumbi-told-hero-hurt = { $player } subit { $amount } (❤️ { $life }).
kiumbi-told-hero-healed = { $player } regagne { $amount } de vie (❤️ { $life }).
kiumbi-told-reaped = Le cimetière rend { $dead ->
        [one] { $dead } mort
       *[other] { $dead } morts
    }.
kiumbi-told-mana-gained = { $player } gagne { $amount } mana, et en a { $mana }.
kiumbi-told-mana-burnt = 🔥 { $player } a { $excess } mana de trop, et se brûle de { $amount } sur un d{ $die } (❤️ { $life }).
kiumbi-told-revealed = { $player } regarde sous { $places }.
kiumbi-told-struck-hero = ⚔️ { $kiumbi } inflige { $amount } à { $player } (❤️ { $life }).
kiumbi-told-clashed = ⚔️ { $attacker } inflige { $dealt } à { $blocker } (reste { $blockerLife }), et subit { $taken } (reste { $attackerLife }).
kiumbi-told-ran-into = ⚔️ { $attacker } rencontre ensuite { $blocker }, et subit { $taken } (reste { $attackerLife }) sans riposter.
kiumbi-told-healed = { $kiumbi } regagne { $amount } (soit { $left }).
kiumbi-told-died = 💀 { $kiumbi } meurt.
kiumbi-told-poisoned = 💀 { $kiumbi } meurt du venin.
kiumbi-told-you-picked = 🔒 Tu choisis { $cards }.
kiumbi-told-you-drew = 🔒 Tu pioches { $cards }.
kiumbi-told-you-returned = 🔒 Retour dans ton deck : { $cards }.
kiumbi-told-you-covered = 🔒 C’est **{ $card }**.
kiumbi-told-you-learnt-neutral = 🔒 Le portail { $place } est neutre.
kiumbi-told-you-learnt = 🔒 { $place } : **{ $name }**. { $does }
kiumbi-told-you-got-pendant = 🔒 Ton nouveau pendentif se déclenche quand { $condition }. La carte que tu y charges est alors jouée gratuitement.
kiumbi-told-you-loaded = 🔒 Il joue **{ $card }** quand { $condition }.
kiumbi-told-fizzled-no-portal = 🔒 **{ $card }** n’a pas de portail libre, et retourne dans ton deck.
kiumbi-told-fizzled-no-control = 🔒 Tu ne peux pas contrôler plus de kiumbi : **{ $card }** retourne dans ton deck.
kiumbi-told-fizzled-no-target = 🔒 **{ $card }** n’a pas de cible, et retourne dans ton deck.

## What is typed. A list of words is understood in every language, and is split at its commas.

kiumbi-typed-word-all = tous, tout, { kiumbi-with-all }
kiumbi-typed-word-none = aucun, personne, { kiumbi-with-none }
kiumbi-typed-word-hero = héros
kiumbi-typed-word-mine = moi, mon
kiumbi-typed-word-enemy = ennemi, adversaire
kiumbi-typed-near = Que désigne « { $typed } » ? Essaie parmi : { $names }.
kiumbi-typed-unknown = Rien ici ne s’appelle « { $typed } ». Choisis une suggestion.
kiumbi-typed-nobody = « { $typed } » n’est pas un kiumbi qui convient ici. Donne le numéro de son portail, ou choisis une suggestion.
kiumbi-typed-ambiguous = « { $typed } » correspond à { $kiumbi }. Donne plutôt le numéro du portail.
kiumbi-typed-not-a-portal = « { $typed } » n’est pas un portail. Écris un numéro de 1 à 8, comme « 3 », « mon 3 » ou « ennemi 3 ».

## Refusals

kiumbi-own-half-only = Tu n’invoques que sur ta moitié. Donne le numéro seul.
kiumbi-nobody-awake = Aucun de tes kiumbi ne peut attaquer. Finis ton tour sans attaquer.
kiumbi-no-empty-pendant = Tu n’as pas de pendentif vide. Il en vient un toutes les trois manches.
kiumbi-refused-not-a-player = { refused-not-a-player }
kiumbi-refused-match-over = { refused-match-over }
kiumbi-refused-still-opening = La bataille n’a pas commencé : chacun choisit d’abord ses cartes de départ.
kiumbi-refused-already-picked = Tu as déjà tes cartes de départ.
kiumbi-refused-not-your-turn = Ce n’est pas ton tour : **{ $awaited }** joue. Tu recevras une notification quand ce sera à toi.
kiumbi-refused-only-blocks = En défense, on ne peut que bloquer. Ton tour vient juste après le combat.
kiumbi-refused-not-defending = Personne ne t’attaque : c’est ton tour. Joue des cartes ou attaque.
kiumbi-refused-must-return = Ta main tient { $limit } cartes au plus. Appuie sur **{ button-play }** et remets-en d’abord { $count }.
kiumbi-refused-nothing-to-return = Ta main respecte sa limite de { $limit } : rien à remettre.
kiumbi-refused-unknown-card = Cette bataille n’a pas de carte « { $card } ». Choisis-en une dans ton panneau.
kiumbi-refused-not-in-deck = Il ne reste pas de **{ $card }** dans ton deck. Choisis une autre carte.
kiumbi-refused-not-in-hand = **{ $card }** n’est pas dans ta main. Choisis une carte qui y est.
kiumbi-refused-no-such-portal-card = **{ $card }** n’est pas parmi les cartes de portail qui te restent.
kiumbi-refused-not-a-kiumbi = **{ $card }** n’est pas un kiumbi et ne s’invoque pas. Joue cette carte depuis ton panneau.
kiumbi-refused-not-a-spell = **{ $card }** n’est pas un sort et ne se lance pas. Joue cette carte depuis ton panneau.
kiumbi-refused-cannot-pay = Cela coûte { $cost } mana, et tu en as { $mana }. Joue moins cher ou finis ton tour.
kiumbi-refused-no-such-slot = Il n’y a pas de portail { $slot }. Ils vont de 1 à 8.
kiumbi-refused-occupied = **{ $card }** occupe le portail { $slot }. Choisis-en un libre.
kiumbi-refused-portals-closed = Les cartes de portail se jouent avant tout kiumbi ou sort. Garde-la pour ton prochain tour.
kiumbi-refused-no-control = Ton héros contrôle { $control } kiumbi au plus, et les a déjà. Lance un sort ou attaque.
kiumbi-refused-wrong-target = **{ $card }** demande une cible : { $needs }.
kiumbi-refused-takes-no-target = **{ $card }** ne prend pas de cible. Lance ce sort sans cible.
kiumbi-refused-warded = **{ $card }** ({ $slot }) est hors d’atteinte des sorts ennemis. Choisis une autre cible.
kiumbi-refused-already-known = Tu connais déjà le portail { $slot }. Choisis-en un autre.
kiumbi-refused-no-such-pendant = Tu n’as pas de pendentif vide qui se déclenche quand { $condition }.
kiumbi-refused-no-kiumbi = Aucun kiumbi n’occupe le portail { $slot }. Choisis-en un autre.
kiumbi-refused-asleep = **{ $card }** ({ $slot }) dort. Choisis un kiumbi éveillé.
kiumbi-refused-imprisoned = **{ $card }** ({ $slot }) est en prison, et ne peut ni attaquer ni bloquer. Choisis-en un autre.
kiumbi-refused-named-twice = **{ $card }** ({ $slot }) a déjà un rôle. Un kiumbi attaque ou bloque une seule fois.
kiumbi-refused-not-attacking = Rien n’attaque depuis le portail { $slot }. Bloque un des attaquants.

## /rules

kiumbi-rules-basics =
    Deux héros invoquent des créatures, les **kiumbi**, sur des portails face cachée. Tu gagnes en réduisant à 0 la vie de l’autre héros. Les chiffres d’un kiumbi s’écrivent vie/attaque.
    À chaque manche, un héros attaque et l’autre défend, puis les rôles s’inversent. Après chaque manche, chacun pioche deux cartes et retrouve son mana, un point plus haut qu’avant.
    Un nouveau héros a 16 de vie et 2 mana. Le mana au-delà de son maximum de 8 le brûle de 1d4 (1d8 si l’excès dépasse 5) : une longue bataille finit donc d’elle-même. Si les deux tombent ensemble, ou après 30 manches, celui qui a le plus de vie gagne.
    .title = Les bases
kiumbi-rules-turn =
    Tu choisis tes trois cartes de départ. Une main en tient 5 : si tu en as plus, tu en remets d’abord dans ton deck.
    À ton tour, pose tes cartes de portail, dépense ton mana en kiumbi, sorts et pendentifs, puis désigne tes attaquants. Tu peux avoir 5 kiumbi sur le terrain.
    La plupart des kiumbi arrivent endormis. Quand tu désignes tes attaquants, même aucun, ils s’endorment et tes autres kiumbi se réveillent. Un nouveau venu peut donc bloquer à la manche suivante, mais pas un attaquant.
    .title = Un tour
kiumbi-rules-fight =
    Le défenseur ne peut que bloquer. Tout kiumbi éveillé peut bloquer un attaquant au choix, et plusieurs peuvent bloquer le même.
    Les portails agissent d’abord, puis les renforts. Ensuite, de gauche à droite, chaque attaquant libre frappe le héros, et chaque attaquant bloqué échange un coup avec son premier bloqueur. S’il survit, son soin se déclenche, puis ses autres bloqueurs le frappent sans riposte.
    Les survivants retrouvent ensuite toute leur vie. Les kiumbi morts et les sorts lancés retournent dans le deck.
    .title = Le combat
kiumbi-rules-portals =
    Chaque moitié a huit portails mélangés : six ne font rien, un donne +1 en attaque et un −1. Tu découvres un portail quand un tour finit avec ton kiumbi dessus. Les autres ne voient que ses effets.
    Une carte de portail est gratuite, se joue avant tout kiumbi ou sort, et recouvre face cachée un portail libre de l’une ou l’autre moitié.
    .title = Les portails
kiumbi-rules-pendants = Toutes les trois manches, chaque héros reçoit un pendentif à condition secrète. À ton tour, 1 mana y place une carte de ta main. Quand la condition est remplie, la carte est jouée gratuitement, une fois : un kiumbi arrive éveillé, et un sort vise le kiumbi à la plus forte attaque, sinon le héros. Un pendentif se déclenche quand :
    .title = Les pendentifs
kiumbi-rules-kiumbi = Tout héros peut utiliser tout kiumbi. Chacun est donné avec son coût et sa vie/attaque.
    .title = Les kiumbi
kiumbi-rules-spells = Un héros lance les sorts de sa faction, et ceux qui n’en ont pas.
    .title = Les sorts
kiumbi-rules-decks = Un deck a de 5 à 15 kiumbi et sorts, 3 de chaque au plus, et jusqu’à 3 cartes de portail en plus. Construis-le ou importe-le avec **/{ command-kiumbi } { command-kiumbi-deck }**. Voici les decks de départ.
    .title = Les decks
kiumbi-rules-heroes =
    Dans une campagne, ton héros garde ses cartes et son expérience, et le MJ accorde d’autres cartes et des artefacts. Vois-le avec **/{ command-kiumbi } { command-kiumbi-hero }**.
    Chaque sorte de kiumbi gagne 1 d’expérience par bataille où elle est invoquée, et 1 par victime. À 15, elle acquiert son propre talent, et à 5, tu choisis l’un de ceux-ci.
    .title = Héros et expérience
kiumbi-rules-artifact = L’artefact **{ $name }** · { $does }

## Packs

pack-section-kiumbi = { $count } kiumbi
pack-section-spells = { $count ->
        [one] { $count } sort
       *[other] { $count } sorts
    }
pack-section-portals = { $count ->
        [one] { $count } carte de portail
       *[other] { $count } cartes de portail
    }
