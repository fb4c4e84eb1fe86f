## Commands

command-campaign = campagne
    .about = Une campagne de jeu de rôle : ses membres, ses salons et ses options
command-campaign-create = créer
    .about = Lancer une campagne dans ce salon, dont tu seras le MJ
command-campaign-show = voir
    .about = Voir la campagne de ce salon
command-campaign-set = régler
    .about = Changer les options de la campagne
command-campaign-gm = mj
    .about = Ajouter ou retirer un MJ. Un responsable du serveur le peut aussi
command-campaign-delete = supprimer
    .about = Supprimer la campagne et ses personnages
command-campaign-invite = inviter
    .about = Ajouter un joueur aussitôt
command-campaign-remove = retirer
    .about = Retirer un joueur de la campagne
command-campaign-join = rejoindre
    .about = Rejoindre la campagne de ce salon, ou le demander
command-campaign-leave = quitter
    .about = Quitter la campagne
command-campaign-link = lier
    .about = Ajouter un salon, un forum ou une catégorie à ta campagne
command-campaign-unlink = délier
    .about = Retirer un salon, un forum ou une catégorie de la campagne

option-campaign-name = nom
    .about = Le nom de la campagne
option-campaign-who = qui
    .about = Quelle personne
option-campaign-remove = retirer
    .about = En faire un joueur au lieu d'un MJ
option-campaign-channel = salon
    .about = Par défaut, celui-ci
option-campaign-language = langue
    .about = La langue de ses messages publics
option-campaign-pace = rythme
    .about = Combien d'heures un joueur a pour répondre
option-campaign-dice = dés
    .about = Comment se fait un jet de SYSTOTEM
option-campaign-order = ordre
    .about = Comment se joue un round de combat
option-campaign-open = ouverte
    .about = Si tout le monde peut la rejoindre sans l'accord d'un MJ
option-campaign-locked = verrouillées
    .about = Si seuls les MJ peuvent changer les valeurs des fiches
option-campaign-gm-channel = salon-mj
    .about = Un salon privé pour les jets secrets et les avis

## Settings

campaign-dice-pool = Réserve : compétence + 1 d10, plus le totem
campaign-dice-flat = Simple : 1d20, plus totem et compétence
campaign-order-declared = Combats : tous déclarent ensemble
campaign-order-turns = Combats : chacun son tour
campaign-open-true = Ouverte à tous
campaign-open-false = Entrée avec l'accord d'un MJ
campaign-locked-true = Fiches verrouillées
campaign-locked-false = Fiches modifiables
campaign-pace = { $hours } h pour répondre
campaign-menu-language = Langue
campaign-menu-pace = Rythme
campaign-menu-dice = Dés
campaign-menu-gm-channel = Salon du MJ (facultatif)
campaign-menu-invite = Qui va jouer ?
campaign-menu-link = Campagne
campaign-button-invite = Inviter des joueurs
campaign-button-join = Rejoindre
campaign-button-admit = Accepter
campaign-button-delete = Oui, la supprimer
campaign-button-settings = Réglages

campaign-created = La campagne **{ $campaign }** est prête, et tu en es le MJ. Choisis ci-dessous sa langue, son rythme et ses dés, ou garde ceux-ci. Ensuite : invite des joueurs, et crée des personnages avec **/{ command-sheet } { command-sheet-create }**.
campaign-settings = Réglages de **{ $campaign }**. Chaque changement est enregistré aussitôt.
campaign-announced = { $gm } lance ici la campagne **{ $campaign }**.
campaign-show-gms = **MJ :** { $people }
campaign-show-players = **Joueurs**
campaign-show-no-players = Pas encore de joueurs.
campaign-show-free = **Personnages libres :** { $names }
campaign-show-channels = **Salons :** { $channels }
campaign-show-no-channels = Les joueurs n'ont pas encore de salon. Ajoutes-en un avec **/{ command-campaign } { command-campaign-link }**.
campaign-show-gm-channel = **Salon du MJ :** { $channel }
campaign-gm-channel-open = ⚠️ Tout le serveur peut lire { $channel }, et les jets secrets y seront publiés. Rends-le privé, ou choisis-en un autre.
campaign-gm-channel-read = ⚠️ { $channel } est lisible par { $people }, et les jets secrets y seront publiés. Cache-le aux joueurs, ou choisis-en un autre.
campaign-lacking = ⚠️ Dans { $channel }, il me manque ces permissions : { $permissions }. Demande à un responsable du serveur de me les donner.

## People

campaign-invited = { $people }, bienvenue dans **{ $campaign }**. Pour un personnage : **/{ command-sheet } { command-sheet-create }**.
campaign-or-claim = Ou pour en prendre un libre : **/{ command-sheet } { command-sheet-use }**.
campaign-invite-whom = Choisis les personnes à ajouter à la campagne **{ $campaign }**.
campaign-application = { $gms }, { $player } demande à rejoindre **{ $campaign }**.
campaign-admitted = { $gm } accepte { $player } dans **{ $campaign }**.
campaign-turned-down = { $gm } refuse la demande de { $player } pour **{ $campaign }**.
campaign-left = { $player } ne fait plus partie de **{ $campaign }**. Ses éventuels personnages sont conservés, et libres d'être donnés ou pris.
campaign-gm-added = { $player } est désormais MJ de **{ $campaign }**, sur décision de { $by }.
campaign-gm-removed = { $player } n'est plus MJ de **{ $campaign }** et y joue désormais, sur décision de { $by }.

## Channels

campaign-linked = { $channel } appartient désormais à **{ $campaign }**, avec ses fils.
campaign-unlinked = { $channel } n'appartient plus à **{ $campaign }**.
campaign-link-which = À laquelle de tes campagnes { $channel } appartient-il ?
campaign-delete-question = Supprimer **{ $campaign }**, avec ses personnages ({ $count }), son histoire et les notes du MJ ? C'est définitif. **/{ command-sheet } { command-sheet-export }** permet de sauver les personnages avant, et **/{ command-export }** l'histoire.
campaign-deleted = { $by } a supprimé la campagne **{ $campaign }**.

## Refusals

campaign-none-here = Ce salon n'appartient à aucune campagne. Lances-en une avec **/{ command-campaign } { command-campaign-create }**, ou ajoute-le à la tienne avec **/{ command-campaign } { command-campaign-link }**.
campaign-gone = Cette campagne a été supprimée.
campaign-not-a-member = Tu ne joues pas encore dans **{ $campaign }**. Rejoins-la d'abord.
campaign-gm-only = Seul un MJ peut faire cela : rien n'a changé. Demande à { $gms }.
campaign-taken = { $channel } appartient déjà à **{ $campaign }**. Prends un autre salon, ou demande à son MJ de délier celui-ci.
campaign-bad-name = Le nom d'une campagne a de 1 à { $most } caractères.
campaign-too-many = Ce serveur a { $most } campagnes, le maximum. Supprimes-en une d'abord.
campaign-full = Une campagne compte { $most } personnes au plus. Retire d'abord quelqu'un.
campaign-too-many-channels = Une campagne compte { $most } salons au plus. Lie plutôt leur catégorie.
campaign-no-bots = Un bot ne peut pas participer. Choisis une personne.
campaign-already-in = Déjà dans **{ $campaign }** : { $people }.
campaign-already-applied = Tu as déjà demandé à la rejoindre. Un MJ doit encore répondre.
campaign-application-closed = Cette demande a déjà sa réponse.
campaign-not-in = { $player } ne fait pas partie de **{ $campaign }**.
campaign-not-a-gm = { $player } n'est pas MJ de **{ $campaign }**.
campaign-last-gm = Une campagne a besoin d'un MJ. Nommes-en d'abord un autre avec **/{ command-campaign } { command-campaign-gm }**, ou supprime la campagne.
campaign-not-linked = { $channel } n'est pas lié en propre. Les liens de la campagne sont { $channels }.
campaign-cannot-read = Tu ne peux pas lire { $channel }, donc pas le lier.
campaign-gm-channel-kind = Le salon du MJ doit être un salon textuel.
campaign-fight-on = Un combat est en cours dans { $channel }. Termine-le d'abord.

campaign-already-a-gm = { $player } est déjà MJ de **{ $campaign }**. Indique la personne à ajouter.
