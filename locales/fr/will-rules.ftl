# Force of Will: the pages of /rules.

will-rules-basics =
    Chaque joueur commence avec **4000 PV**, cinq cartes et un **Souverain**. Tu gagnes quand ton adversaire n'a plus de PV, ou plus de carte à piocher.
    À ton tour, **appelle une pierre magique**. Les pierres paient les cartes : les **résonateurs** restent et combattent, les **chants** agissent une fois, les **ajouts** et les **regalias** restent et t'aident.
    Ensuite, **attaque**. Les valeurs d'une unité sont son ATK et sa DEF : 500/300 inflige 500 dégâts, et tombe à 300.
    Une carte qui a servi est **au repos** : grise et inclinée sur l'image. Elle se redresse au début de ton tour suivant.
    Tu n'as rien à retenir. Ton panneau ne propose que ce que tu peux faire, et **{ will-button-cards }** explique chaque carte.
    .title = Les bases
will-rules-turn =
    Avant le premier tour, chaque joueur peut échanger une fois des cartes de sa main de départ.
    - **Pioche** : tu pioches une carte.
    - **Récupération** : tes cartes au repos se redressent.
    - **Phase principale** : dans l'ordre que tu veux, appelle une pierre, joue des cartes, utilise des capacités, fais le Jugement et attaque.
    - **Fin** : les dégâts des unités s'effacent, les effets du tour cessent, et tu défausses jusqu'à n'avoir que sept cartes.
    Seule la phase principale a besoin de toi. Le reste se fait tout seul.
    .title = Un tour
will-rules-will =
    Une pierre se met au repos pour donner une **volonté** de son attribut : ☀️ lumière, 🔥 feu, 💧 eau, 🍃 vent ou 💀 ténèbres.
    Un coût de 🔥🔥(1) demande deux volontés de feu, et une de n'importe quelle sorte. Le bot choisit les bonnes pierres pour toi. Pour les choisir toi-même, va dans **{ will-button-options }**.
    Les pierres ne se redressent qu'à ton tour : gardes-en de prêtes si tu veux répondre pendant celui de ton adversaire.
    Si ton Souverain a **Énergie** et que tu joues en second, tu reçois un jeton qui donne une volonté, une seule fois. Il n'est dépensé que si tes pierres ne suffisent pas.
    .title = Volonté et pierres
will-rules-ruler =
    Ton Souverain se tient hors du terrain, et ne peut pas être attaqué. Une fois par tour, il peut se mettre au repos pour **appeler** la pierre du dessus de ton deck de pierres.
    Ou bien il fait le **Jugement**, s'il n'est pas au repos et que tu en paies le coût. Il entre alors sur le terrain comme **J-Souverain**, une unité puissante. Tu n'appelles pas de pierre ce tour-là.
    Un J-Souverain peut aussi appeler des pierres, dès ton tour suivant, mais cela le met au repos.
    S'il est détruit, il redevient ton Souverain, et ne peut plus faire le Jugement. Les effets qui ne nomment que les résonateurs ne le touchent pas.
    .title = Souverain et Jugement
will-rules-battle =
    Les unités sont les résonateurs et les J-Souverains. Elles attaquent une par une, en se mettant au repos, et pas le tour où elles arrivent.
    Une attaque vise ton adversaire, ou une unité ennemie **au repos**. Ton adversaire peut **bloquer** avec une unité redressée, qui se met au repos et combat à la place de la cible.
    Les unités qui combattent s'infligent leur ATK en même temps. Les dégâts s'additionnent jusqu'à la fin du tour, et détruisent une unité quand ils atteignent sa DEF. Une attaque contre un joueur retire son ATK de ses PV.
    Les deux joueurs peuvent jouer des cartes avec Sort rapide et utiliser des capacités après la déclaration d'une attaque ou d'un blocage.
    .title = Le combat
will-rules-chase =
    Une carte ou une capacité n'agit pas tout de suite. Elle va sur la **chaîne**, où l'autre joueur peut y répondre par une carte avec **Sort rapide** ou une capacité. On peut aussi répondre à cette réponse.
    Quand les deux joueurs passent, l'élément **le plus récent** se résout. Une réponse agit donc toujours avant ce à quoi elle répond.
    Si une cible a disparu entre-temps, cette partie du texte ne fait rien. Une carte contrée va au cimetière.
    Appeler une pierre et produire de la volonté ne passent pas par la chaîne.
    .title = La chaîne
will-rules-keywords =
    L'**Éveil** est un coût en plus que tu peux payer en jouant une carte, pour profiter du reste de son texte. **Bannir** une carte, c'est mettre l'une des tiennes au cimetière.
    .title = Mots-clés
will-rules-asking =
    Hors de ta phase principale, on ne te sollicite que si ton adversaire ajoute à la chaîne, après une attaque ou un blocage, et à la fin de son tour.
    Avec les réponses **rapides**, on ne te sollicite que si tu as une réponse que tu peux payer. Cela fait gagner des jours, mais montre quand tu n'en as pas. Avec les réponses **discrètes**, on te sollicite dès que tu pourrais en avoir une.
    {""}**{ will-menu-skip }** laisse ton adversaire continuer sans toi, jusqu'au moment que tu choisis. Dans **{ will-button-options }**, tu peux poser des arrêts, pour avoir aussi la parole à d'autres moments.
    .title = Quand on te sollicite
will-rules-decks =
    Un deck compte un Souverain, 40 à 60 cartes et 10 à 20 pierres magiques, avec au plus quatre cartes du même nom, sauf pour les pierres de base.
    {""}**/{ command-will } { command-will-deck }** montre les decks de départ, et importe tes propres listes. Un MJ peut ajouter des cartes avec **/{ command-pack } { command-pack-add }**.
    .title = Les decks
will-rules-manual =
    Le bot n'arbitre une carte que s'il en comprend tout le texte. Toute autre carte porte la marque ✋, et **se joue à la main**.
    Le bot gère quand même son coût, ses valeurs, ses mots-clés et ses combats. Quand son texte doit agir, son joueur appuie sur **{ will-button-manual }** et l'applique étape par étape : dégâts, pioche, déplacement d'une carte, etc. Pour un chant, et pour les capacités que le bot reconnaît, la partie s'arrête et le lui demande.
    Les deux joueurs voient chaque étape, et **{ button-undo }** la reprend. Pour avoir la parole pendant le tour adverse avec une telle carte, pose un arrêt dans **{ will-button-options }**.
    .title = Cartes jouées à la main
