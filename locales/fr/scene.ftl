## Commands

command-scene = scène
    .about = L'histoire dans un salon, un fil ou un post de forum
command-scene-open = ouvrir
    .about = MJ : commencer une scène ici, ou dans un nouveau fil ou post
command-scene-add = ajouter
    .about = MJ : faire entrer un joueur dans la scène
command-scene-remove = retirer
    .about = MJ : faire sortir un joueur de la scène
command-scene-round = tour
    .about = MJ : faire écrire chacun dans la scène, tour après tour
command-scene-done = fini
    .about = Terminer ta part de ce tour
command-scene-pause = suspendre
    .about = MJ : mettre la scène en pause, sans plus attendre personne
command-scene-resume = reprendre
    .about = MJ : reprendre une scène en pause
command-scene-close = clore
    .about = MJ : terminer la scène

option-scene-title = titre
    .about = Le titre de la scène
option-scene-in = dans
    .about = Un salon ou un forum où ouvrir un nouveau fil ou post
option-scene-private = privée
    .about = Ouvrir un fil privé, que seuls ses participants peuvent lire
option-scene-with = avec
    .about = Commencer avec ce seul joueur
option-scene-order = ordre
    .about = Comment chacun écrit. Par défaut, tous en même temps
round-order-at-once = Tous en même temps
round-order-in-order = Chacun son tour
round-order-stop = Arrêter les tours

## A scene

scene-opened = La scène **{ $title }** est ouverte dans { $channel }. Raconte avec **/{ command-say }**, et fais écrire chacun avec **/{ command-scene } { command-scene-round }**.
scene-opened-empty = La scène **{ $title }** est ouverte dans { $channel }, encore sans joueur. Fais-en entrer ici, ou avec **/{ command-scene } { command-scene-add }**.
scene-cannot-read = ⚠️ Je n'ai pas le droit de lire les messages tapés. Un résumé ou un export ne fait donc qu'y renvoyer, leurs dés et préfixes sont sans effet, et un tour attend **{ round-button-done }**. **/{ command-say }** fonctionne entièrement. La personne qui héberge le bot peut activer l'accès au contenu des messages.
scene-post-opening = Une scène de **{ $campaign }**.
scene-curtain = 🎬 **{ $title }**, avec { $players }
scene-curtain-alone = 🎬 **{ $title }**
scene-how-to-post = Ce que tu écris ici est gardé dans l'histoire. Les ((doubles parenthèses)) en restent exclues, et \[\[1d20+3\]\] lance des dés.
scene-how-to-post-unread = Écris avec **/{ command-say }** pour que tes mots soient gardés dans l'histoire.
scene-told-add = Entrée dans **{ $title }** : { $players }
scene-told-remove = Sortie de **{ $title }** : { $players }
scene-recast = La distribution a changé.
scene-told-pause = ⏸️ **{ $title }** est en pause. On n'attend personne jusqu'à ce que le MJ la reprenne.
scene-told-resume = ▶️ { $players }, **{ $title }** reprend.
    .alone = ▶️ **{ $title }** reprend.
scene-told-close = 🎬 **{ $title }** est terminée. **/{ command-export }** en fait une page à lire.
scene-newcomers = 🎬 On joue déjà dans { $channels }. Pour faire entrer quelqu'un dans une scène, le MJ utilise **/{ command-scene } { command-scene-add }**.
scene-menu-add = Faire entrer dans la scène…
scene-menu-remove = Faire sortir de la scène…
scene-access-add = ⚠️ { $channel } n'est pas lisible par { $players }, et je ne peux rien y changer. Donne-leur l'accès.
scene-access-remove = ⚠️ { $channel } reste lisible par { $players }, et je ne peux rien y changer. Leur résumé et leur export s'arrêtent ici.

## Rounds

round-call = **Tour { $number }** · on attend un message de { $players }.
round-paused = **Tour { $number }** · en pause.
round-followed = -# Tour { $number } · le jeu continue plus bas.
round-held = ⚔️ Le tour de la scène reprendra à la fin du combat.
round-over = Le **tour { $number }** était le dernier, jusqu'à ce que le MJ en demande un autre.
round-button-done = Fini
round-started = Le tour { $number } est lancé. Quand tout le monde aura écrit, j'appellerai le suivant, jusqu'à ce que tu arrêtes les tours ou que personne n'écrive.
round-stopped = Les tours sont arrêtés. Chacun écrit quand il veut.
round-done = Tu as fini pour ce tour.

## Refusals

scene-none-here = Il n'y a pas de scène dans ce salon. Un MJ en ouvre une avec **/{ command-scene } { command-scene-open }**.
scene-over = Cette scène est terminée : rien n'a changé.
scene-bad-title = Le titre d'une scène a de 1 à { $most } caractères.
scene-too-many = Cette campagne a { $most } scènes, le maximum. Continue dans une nouvelle campagne.
scene-already-open = **{ $title }** est encore en cours ici. Clos-la d'abord, ou ouvre la nouvelle dans un fil avec **{ option-scene-in }**.
scene-in-gm-channel = Le salon du MJ reste hors de l'histoire. Ouvre la scène ailleurs, avec **{ option-scene-in }**.
scene-forum-is-public = Un forum n'a pas de posts privés. Ouvre une scène privée sous un salon textuel.
scene-bad-parent = Une nouvelle scène se place sous un salon textuel ou un forum. Choisis l'un des deux.
scene-not-a-player = { $player } ne joue pas dans **{ $campaign }**. Lance d'abord **/{ command-campaign } { command-campaign-invite }**.
scene-cannot-add = C'est déjà fait : rien n'a changé dans la scène.
scene-cannot-remove = Cette personne n'est pas dans la scène : rien n'a changé.
scene-nobody-to-add = Tous les joueurs de la campagne sont déjà dans la scène.
scene-nobody-to-remove = Aucun joueur n'est dans la scène.
scene-is-paused = La scène est en pause. **/{ command-scene } { command-scene-resume }** la relance.
scene-not-paused = La scène n'est pas en pause : rien n'a changé.
round-no-cast = Aucun joueur n'est dans la scène. Fais-en entrer un avec **/{ command-scene } { command-scene-add }**.
round-not-awaited = Aucun tour ne t'attend ici : rien n'a changé.
round-stale = Ce tour est terminé : rien n'a changé. **/{ command-play }** montre ce qui t'attend maintenant.
thread-refused = Je ne peux pas ouvrir de fil dans { $channel } : il me manque la permission d'y créer des fils, ou le serveur en a trop. Demande à un responsable du serveur, ou prends un autre salon.

## A game beside a scene

side-match-opening = Une partie jouée à côté de l'histoire.
side-match-started = { $player } installe une partie de **{ $game }** dans { $thread }.
side-match-button-add = Ajouter à l'histoire
side-match-added = La partie de { $thread } fait partie de l'histoire de cette scène.
side-match-not-begun = Personne n'a encore relevé ce défi. Appuie de nouveau quand la partie aura commencé.
