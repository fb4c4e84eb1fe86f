help-tagline = Longtable arbitre des jeux qui se jouent un tour à la fois, quand tu peux.

help-now-challenged = **Un défi t'est ouvert ici.** Appuie sur **{ button-play }** pour le voir.
help-now-awaited = **La partie de { $game } t'attend.** Appuie sur **{ button-play }** pour ouvrir ton panneau privé.
help-now-waiting = **La partie de { $game } attend { $players }.** Tu recevras une notification à ton tour. **{ button-play }** montre la position.
help-now-watching = **Une partie de { $game } est en cours ici**, et attend { $players }. **{ button-play }** montre la position. Pour jouer aussi, lance une partie dans un autre salon ou dans un fil.

help-starting =
    Chaque jeu a sa commande de lancement, comme **/{ command-capsule } { command-capsule-start }**. Indique un adversaire, ou n'en indique pas pour que tout le monde puisse accepter.
    Personne avec qui jouer ? Avec l'option **{ option-computer }**, la partie commence aussitôt, contre l'ordinateur.
    Un salon ou un fil accueille une seule partie à la fois. À la fin, **{ button-rematch }** en propose une autre aux mêmes conditions.
    .title = Lancer une partie
help-playing =
    Tu reçois une notification quand c'est ton tour. Appuie sur **{ button-play }**, ou tape **/{ command-play }**, pour ouvrir un panneau que personne d'autre ne voit. Il commence par ce que tu as manqué, et tout ce que tu peux faire y est un bouton ou un menu.
    Chaque action est enregistrée aussitôt : tu peux t'arrêter au milieu d'un tour. Si le panneau disparaît, appuie de nouveau sur **{ button-play }**.
    {""}**/{ command-board }** montre la position, et peut la donner en mots.
    .title = Jouer ton tour
help-undo =
    {""}**/{ command-undo }** reprend la dernière action. C'est libre si elle est de toi, qu'elle ne doit rien au hasard, qu'elle ne t'a rien montré de caché et que personne n'a agi depuis. Sinon, il faut l'accord de ton adversaire. Tu peux remonter jusqu'à 20 actions, une à la fois.
    {""}**/{ command-resign }** abandonne la partie sur-le-champ. Un résultat est définitif.
    .title = Annuler et abandonner
help-languages =
    Je parle anglais, français, espagnol et russe. Tes messages privés suivent la langue de ton Discord. Les messages publics suivent celle du serveur, sauf si la partie a été lancée avec l'option **{ option-language }**.
    Tu peux taper les noms dans n'importe laquelle des quatre, avec ou sans accents.
    .title = Langues
help-about =
    Longtable est un logiciel libre, sous licence MIT. Ses textes français, espagnols et russes sont traduits par un modèle.
    Les icônes sont de Lorc, Delapouite et des autres artistes de game-icons.net, sous licence CC BY 3.0. La police est Noto Sans, sous licence SIL Open Font.
    .title = À propos et crédits

## Where to start

help-now-free = **Aucune partie n'est en cours dans ce salon, et il n'a pas de campagne.** Lance un jeu avec un bouton, des dés avec **/{ command-roll }**, ou deviens MJ avec **/{ command-campaign } { command-campaign-create }**.
help-now-direct = **Les parties se jouent dans les salons d'un serveur.** Ici, tu peux lancer des dés avec **/{ command-roll }**, et voir ce qui t'attend avec **/{ command-inbox }**.
help-now-called = **Quelque chose t'attend ici.** Appuie sur **{ button-play }** pour le voir.
help-now-stranger = Ce salon appartient à la campagne **{ $campaign }**. Rejoins-la pour jouer.
help-now-no-character = Tu joues dans **{ $campaign }**, et il te faut un personnage. Crées-en un avec **/{ command-sheet } { command-sheet-create }**, ou prends-en un libre avec **/{ command-sheet } { command-sheet-use }**.
help-now-player = Tu joues dans **{ $campaign }**, et rien ne t'attend ici. Parle avec **/{ command-say }**, tente quelque chose avec **/{ command-test }**, ou rattrape ton retard avec **/{ command-recap }**.
help-now-no-players = Tu mènes **{ $campaign }**, qui n'a pas encore de joueurs. Ajoute-les avec **/{ command-campaign } { command-campaign-invite }**.
help-now-no-scene = Tu mènes **{ $campaign }**. Commence l'histoire ici avec **/{ command-scene } { command-scene-open }**, crée des PNJ avec **/{ command-sheet } { command-sheet-create }**, ou fais le point avec **/{ command-gm } { command-gm-screen }**.
help-now-gm = Tu mènes cette scène de **{ $campaign }**. Raconte avec **/{ command-say }**, demande un test avec **/{ command-ask }**, fais écrire chacun avec **/{ command-scene } { command-scene-round }**, ou lance un combat avec **/{ command-combat } { command-combat-start }**.

## Role-playing

help-player =
    Rejoins la campagne avec **/{ command-campaign } { command-campaign-join }**, puis crée un personnage avec **/{ command-sheet } { command-sheet-create }**. Un personnage tout prêt se prend en un geste.
    Dans une scène, écris simplement, ou utilise **/{ command-say }** pour parler sous le nom et le portrait de ton personnage. Quand le MJ demande un test, appuie sur **{ ask-button-roll }**. Fais les tiens avec **/{ command-test }**.
    Tu reçois une notification quand on t'attend. **/{ command-play }** ouvre ce qui t'attend, et **/{ command-recap }** raconte ce que tu as manqué.
    .title = Jouer dans une campagne
help-gm =
    {""}**/{ command-campaign } { command-campaign-create }** crée une campagne dans ce salon, **/{ command-campaign } { command-campaign-invite }** ajoute des joueurs, et **/{ command-campaign } { command-campaign-link }** d'autres salons.
    {""}**/{ command-sheet } { command-sheet-create }** crée des PNJ, plusieurs à la fois si tu veux, et **/{ command-sheet } { command-sheet-import }** lit des personnages dans un tableur. Avec l'option **{ option-as }**, tu agis pour n'importe lequel.
    {""}**/{ command-ask }** demande un test, public ou secret. **/{ command-gm } { command-gm-screen }** montre les secrets et tout ce qui attend.
    Tu as le dernier mot : **/{ command-gm } { command-gm-adjust }** change une valeur, **/{ command-gm } { command-gm-skip }** passe sans attendre quelqu'un, et **{ command-correct }**, sous Applications dans le menu d'un résultat, le modifie ou l'annule.
    {""}**/{ command-pack } { command-pack-example }** donne un fichier où écrire tes propres armes, monstres, terrains et cartes.
    .title = Mener une campagne
help-dice =
    {""}**/{ command-roll }** lance, **/{ command-odds }** donne les chances exactes, et **/{ command-rolls }** liste les jets de ce salon. **/{ command-macro } { command-macro-save }** garde un jet sous un nom.
    - `2d6+3 pour toucher` : les mots après les dés sont un commentaire
    - `4d6kh3`, `2d20kl1` : garder les plus hauts ou les plus bas
    - `1d6!` : relancer sur la plus haute face
    - `5d10>=8` : compter les succès
    - `1d10+Tortue` : ajouter une valeur de ta fiche
    .title = Dés
help-scenes =
    Un MJ ouvre une scène avec **/{ command-scene } { command-scene-open }**, dans un salon, un fil ou un post de forum. Ce qui s'y écrit est gardé dans l'histoire, sauf ce qui est entre ((doubles parenthèses)).
    `[[1d20+3]]` ou `[[Coyote+Bagarre]]` dans un message est lancé pour toi. **/{ command-whisper }** s'adresse à un joueur et aux MJ.
    Dans un tour, chacun écrit une fois, ou appuie sur **{ round-button-done }**.
    {""}**/{ command-recap }** raconte ce que tu as manqué, et **/{ command-export }** donne une scène ou la campagne en une page à lire. Tous deux ne contiennent que ce que tu as le droit de voir.
    .title = Scènes et histoire
help-fights =
    Un MJ lance un combat avec **/{ command-combat } { command-combat-start }**. Au début de chaque round, chacun reçoit une notification : appuie sur **{ button-play }** et choisis qui attaquer, ou fais autre chose. Quand tous ont déclaré, le round se joue tout seul.
    Tes postures répondent aux attaques à ta place, pour que personne ne t'attende. Change-les avec **/{ command-combat } { command-combat-stance }**. Une attaque permanente t'épargne même la déclaration.
    {""}**/{ command-rules }** donne les règles de SYSTOTEM.
    .title = Combats
help-waiting =
    Quand on t'attend, tu reçois une notification, puis un rappel à mi-délai. **/{ command-inbox }** liste tout ce qui t'attend, sur tous les serveurs.
    {""}**/{ command-away }** dit à toutes tes tables de ne pas t'attendre, jusqu'à **/{ command-back }**.
    {""}**/{ command-settings }** règle ta langue, tes heures calmes, et les rappels en message privé.
    .title = Rappels et absence
help-commands = Donne le nom d'une commande comme sujet de **/{ command-help }** pour voir ses options.
    .title = Commandes
