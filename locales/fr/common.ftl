language-name = Français
seat-gm = MJ
picture-won = { $name } gagne
picture-drawn = Match nul

## Commands

command-play = jouer
    .about = Ouvrir ce qui t'attend dans ce salon
command-board = plateau
    .about = Voir la position
command-undo = annuler
    .about = Reprendre la dernière action, ou le demander
command-resign = abandonner
    .about = Abandonner la partie sur-le-champ
command-help = aide
    .about = Ce que tu peux faire ici et maintenant
command-rules = règles
    .about = Comment se joue un jeu

option-opponent = adversaire
    .about = Qui défier. Sans adversaire, tout le monde peut accepter
option-language = langue
    .about = La langue des messages publics de la partie. Par défaut, celle du serveur
option-board-text = texte
    .about = Donner la position en mots, sans image
option-help-topic = sujet
    .about = Ce sur quoi tu veux de l'aide
option-rules-game = jeu
    .about = Quel jeu
option-rules-topic = sujet
    .about = Quelle partie des règles

## Controls

button-play = Jouer
button-rules = Règles
button-anyone = Quelqu'un d'ici
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-rematch = Revanche
button-undo = Défaire
button-agree = D'accord
button-back = Retour
button-cancel = Annuler
button-end-turn = Finir le tour
button-resign = Abandonner
button-resign-sure = Oui, j'abandonne
button-keep-playing = Continuer
menu-previous-page = ← Page { $page } sur { $pages }
menu-next-page = → Page { $page } sur { $pages }
menu-other-seat = Jouer en tant que…
topic-menu = Choisir un sujet…
topic-unknown = Aucune page ne parle de « { $typed } ». Choisis-en une ci-dessous.
rules-which-game = Les règles de quel jeu ?
rules-game-menu = Jeu

## A match

challenge-direct = { $challenger } défie { $opponent } à **{ $game }**.
challenge-open = { $challenger } veut jouer à **{ $game }**. Tout le monde peut accepter.
challenge-whom = **{ $game }** : contre qui joues-tu ?
challenge-accepted = { $player } relève le défi de { $challenger }. La partie de **{ $game }** commence !
challenge-declined = { $player } refuse de jouer à **{ $game }** avec { $challenger }.
challenge-withdrawn = { $player } retire son défi à **{ $game }**.
challenge-bring = Choisis avec quoi tu joues. Le défi sera alors accepté.
challenge-taken = La partie commence.

play-missed = Depuis ton dernier coup
play-nothing = Rien ne t'attend dans ce salon.
play-watching = Tu regardes cette partie.
play-elsewhere = On t'attend dans { $channels }.

undo-request = { $other }, { $player } demande d'annuler ceci :
undo-agreed = { $other } accepte l'annulation demandée par { $player }.
undo-declined = { $other } refuse l'annulation demandée par { $player }.
resign-question = Abandonner cette partie ? C'est définitif.

told-undo = ↩️ **{ $player }** reprend sa dernière action.
told-undo-agreed = ↩️ La dernière action est annulée à la demande de **{ $player }**, avec l'accord de **{ $other }**.
told-undo-declined = **{ $player }** refuse d'annuler la dernière action.
told-on-behalf = Le MJ joue pour **{ $player }**.
told-resign = **{ $player }** abandonne.
told-timed-out = **{ $player }** dépasse le délai.

result-won = 🏆 { $winners } l'emporte sur { $others } : { $reason }.
result-drawn = 🤝 { $others } font match nul : { $reason }.
result-resigned = par abandon
result-timed-out = au temps

## Refusals

refused-unknown-control = Je ne connais plus cette commande ou ce bouton. **{ button-play }** ouvre ce qui se passe ici.
refused-repeated = C'est déjà fait.
refused-no-match = Il n'y a pas encore de partie dans ce salon. Tu peux en lancer une.
refused-match-over = Cette partie est terminée : rien n'a changé. **{ button-play }** ouvre ce qui se passe ici maintenant.
refused-newer-match = Une autre partie a été lancée ici depuis. **{ button-play }** l'ouvre.
refused-other-game = Dans ce salon, on joue à { $game }. **{ button-play }** ouvre la partie.
refused-not-a-player = Seuls les joueurs de cette partie peuvent faire cela. Tu peux la regarder, ou lancer la tienne dans un autre salon.
refused-not-your-control = Cela appartient à l'autre joueur. **{ button-play }** ouvre ton propre panneau.
refused-the-gms-control = C'est réservé au MJ. **{ button-play }** ouvre ton propre panneau.
refused-resign-refereed = On n'abandonne pas un combat. Parles-en au MJ, qui peut retirer un personnage ou y mettre fin.
refused-resign-no-side = Tu n’as pas de camp dans cette partie : il n’y a rien à abandonner.
refused-join-first = Tu ne prends pas encore part à cette partie. Tu peux la rejoindre.
refused-guests-full = Cette partie ne peut pas accueillir plus de témoins.
refused-stale = Ce bouton est périmé : rien n'a changé. **{ button-play }** ouvre la position actuelle.
refused-channel-busy = Une partie est déjà en cours ici. Lance la tienne dans un autre salon ou dans un fil.
refused-bot-opponent = Un bot ne peut pas relever un défi. Choisis une personne, ou n'indique pas d'adversaire pour que tout le monde puisse accepter.
refused-own-opponent = Tu ne peux pas te défier toi-même. Choisis quelqu'un d'autre, ou n'indique pas d'adversaire pour que tout le monde puisse accepter.
refused-own-challenge = C'est ton propre défi. Quelqu'un d'autre doit l'accepter.
refused-not-your-challenge = Ce n'est pas à toi de répondre à ce défi. Tu peux lancer le tien : vois **/{ command-help }**.
refused-challenge-closed = Ce défi n'est plus ouvert. **{ button-play }** ouvre ce qui se passe ici maintenant.
refused-rematch-offered = Tu as déjà proposé une revanche. Ton adversaire doit encore l'accepter.
refused-undo-nothing = Il n'y a plus rien à annuler.
refused-undo-already-asked = Tu l'as déjà demandé. Attends la réponse, ou continue à jouer.
refused-undo-already-declined = Cette annulation a été refusée. Continue à jouer.
refused-undo-lapsed = Cette demande a déjà sa réponse, ou la partie a avancé. Rien n'a changé.
refused-undo-not-yours-to-answer = C'est à l'autre joueur de répondre. Tu peux aussi continuer à jouer, ce qui retire ta demande.

fault-store-unchanged = Je n'arrive pas à joindre mon stockage. Rien n'a changé : réessaie dans un instant.
fault-store-unknown = Mon stockage n'a pas répondu : je ne sais pas encore si c'est enregistré. Vérifie avec **{ button-play }** dans un instant.
fault-form-late = J'ai mis trop de temps à l'ouvrir. Réessaie.
fault-damaged = Ce qui est enregistré pour ce salon est illisible, et je n'y ai pas touché. Préviens la personne qui héberge le bot. Les autres salons fonctionnent toujours.
fault-unexpected = Quelque chose a mal tourné de mon côté, et rien n'a changé. Si cela se reproduit, préviens la personne qui héberge le bot.

permissions-lacking = ⚠️ Je ne peux pas afficher de partie dans ce salon. Demande à un responsable du serveur de m'y donner ces permissions : { $permissions }.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-embed-links = Intégrer des liens

## The computer

option-computer = ordinateur
    .about = Jouer contre l’ordinateur
computer-easy = facile
    .player = Ordinateur (facile)
computer-hard = difficile
    .player = Ordinateur (difficile)
computer-off = non : je reprends la main
command-gm-computer = ordinateur
    .about = Confier ton camp à l’ordinateur, ou le reprendre
option-gm-computer-level = niveau
    .about = Sa force. Par défaut, difficile
challenge-computer = { $player } joue à **{ $game }** contre **{ $computer }**.
computer-takes-over = **{ $computer }** joue désormais pour { $player }.
computer-hands-back = { $player } reprend la main à l’ordinateur.
computer-to-play = { $computer } joue.
refused-two-opponents = Choisis une personne ou l’ordinateur, pas les deux. Un MJ peut ensuite confier son camp à l’ordinateur avec **/{ command-gm } { command-gm-computer }**.
refused-computer-no-side = Tu n’as aucun camp à confier dans la partie de ce salon.
refused-computer-unsuited = L’ordinateur ne joue qu’avec des cartes que j’arbitre entièrement, et ce deck en contient d’autres.
refused-computer-unchanged = C’est déjà le cas.
refused-undo-computer = Contre l’ordinateur, tu ne peux annuler que ta dernière action, et seulement si elle n’a fait appel à aucun hasard et ne t’a rien appris.
