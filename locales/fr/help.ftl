help-tagline = Longtable arbitre des jeux qui se jouent un tour à la fois, quand tu peux.

help-now-free = **Aucune partie n'est en cours dans ce salon.** Lances-en une avec le bouton : tout le monde pourra accepter.
help-now-challenged = **Un défi t'est ouvert ici.** Appuie sur **{ button-play }** pour le voir.
help-now-awaited = **La partie de { $game } t'attend.** Appuie sur **{ button-play }** pour ouvrir ton panneau privé.
help-now-waiting = **La partie de { $game } attend { $players }.** Tu recevras une notification à ton tour. **{ button-play }** montre la position.
help-now-watching = **Une partie de { $game } est en cours ici**, et attend { $players }. **{ button-play }** montre la position. Pour jouer aussi, lance une partie dans un autre salon ou dans un fil.

help-starting =
    Chaque jeu a sa commande de lancement, comme **/{ command-capsule } { command-capsule-start }**. Indique un adversaire, ou n'en indique pas pour que tout le monde puisse accepter.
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
help-commands = Les boutons suffisent pour toute une partie. Les commandes sont un raccourci.
    .title = Commandes
help-languages =
    Je parle anglais, français, espagnol et russe. Tes messages privés suivent la langue de ton Discord. Les messages publics suivent celle du serveur, sauf si la partie a été lancée avec l'option **{ option-language }**.
    Tu peux taper les noms dans n'importe laquelle des quatre, avec ou sans accents.
    .title = Langues
help-about =
    Longtable est un logiciel libre, sous licence MIT. Ses textes français, espagnols et russes sont traduits par un modèle.
    Les icônes sont de Lorc, Delapouite et des autres artistes de game-icons.net, sous licence CC BY 3.0. La police est Noto Sans, sous licence SIL Open Font.
    .title = À propos et crédits
