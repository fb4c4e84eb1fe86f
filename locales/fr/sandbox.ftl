### The sandbox's web page.

## Welcome

sandbox-tagline = Bac à sable
sandbox-welcome = Prends place à la table
sandbox-welcome-about = Voici le vrai bot Longtable, dans un salon qui ne quitte pas ton ordinateur. Essaie :
sandbox-both-sides = Tu joues tous les camps.
sandbox-both-sides-how = Pour l'instant, tu es { $name }. Choisis un autre nom en haut pour voir avec ses yeux et répondre à sa place.
sandbox-things-to-try = À essayer
sandbox-try-systotem = Mener un combat de SYSTOTEM
sandbox-try-capsule = Jouer à Capsule Monsters
sandbox-try-kiumbi = Jouer à Kiumbi
sandbox-try-petal = Livrer un duel de pétales
sandbox-try-will = Jouer à Force of Will
sandbox-try-challenge = Défier { $rival }
sandbox-try-campaign = Devenir MJ
sandbox-try-roll = Lancer des dés
sandbox-try-help = Lire l'aide

## Users

sandbox-play-as = Tu es
sandbox-was-pinged = { $name } a une mention.
sandbox-switch-to = Passer à { $name }
sandbox-pings =
    { $count ->
        [one] { $count } mention non lue
       *[other] { $count } mentions non lues
    }
sandbox-add-user = Ajouter un utilisateur
sandbox-languages = Langues
sandbox-languages-about = Cette page, les commandes et les réponses privées suivent la langue de l'utilisateur. Les messages publics suivent celle du serveur.
sandbox-server = Le serveur
sandbox-whole-table = Tout le monde

## Channels

sandbox-channels = Salons
sandbox-direct-messages = Messages privés
sandbox-add-channel = Ajouter un salon
sandbox-kind = Type
sandbox-kind-text = Salon
sandbox-kind-thread = Fil
sandbox-kind-forum = Forum
sandbox-kind-category = Catégorie
sandbox-name = Nom
sandbox-title = Nom
sandbox-inside = Dans
sandbox-readers = Qui peut le voir
sandbox-readers-about = Toi et gm le voyez toujours.
sandbox-everyone = Tout le monde
sandbox-private = privé
sandbox-unread = non lu
sandbox-archived = archivé
sandbox-new-post = Nouveau post
sandbox-no-posts = Ce forum n'a pas encore de post.
sandbox-message-count =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }

## Messages

sandbox-beginning = C'est le début de #{ $name }. Tape / pour voir les commandes du bot.
sandbox-beginning-dm = Voici tes messages privés avec { $name }.
sandbox-earlier = Voir les messages précédents
sandbox-new-messages = Nouveaux messages
sandbox-bot = BOT
sandbox-edited = modifié
sandbox-used = { $name } a utilisé { $command }
sandbox-in-reply = en réponse
sandbox-thinking = { $name } réfléchit…
sandbox-only-you = Visible par toi uniquement
sandbox-dismiss = Masquer
sandbox-spoiler = Spoiler
sandbox-picture = Image
sandbox-enlarge = Agrandir
sandbox-zoom = Taille réelle
sandbox-picture-elsewhere = Image d'un autre site, non chargée : { $alt }
sandbox-message = Message
sandbox-message-actions = Actions sur le message
sandbox-message-by = Message de { $name }
sandbox-edit = Modifier le message
sandbox-delete = Supprimer le message
sandbox-copy-link = Copier le lien

## The composer and forms

sandbox-write-as = Écrire en tant que { $name }
sandbox-write-hint = Message ou /commande
sandbox-commands = Commandes
sandbox-attach = Joindre jusqu'à { $files } fichiers de { $each } chacun
sandbox-choose-file = Choisir un fichier ({ $each } max.)
sandbox-remove-file = Retirer { $name }
sandbox-send = Envoyer
sandbox-submit = Valider
sandbox-save = Enregistrer
sandbox-add = Ajouter
sandbox-done = Terminé
sandbox-cancel = Annuler
sandbox-close = Fermer
sandbox-true = Oui
sandbox-false = Non
sandbox-choose = Choisir…
sandbox-required = obligatoire
sandbox-no-suggestions = Aucune suggestion
sandbox-pick-exactly = Choisis-en { $max }
sandbox-pick-between = Choisis-en de { $min } à { $max }
sandbox-picked =
    { $count ->
        [one] { $count } choisi
       *[other] { $count } choisis
    }

## What is wrong with an entry

sandbox-needed = Remplis ce champ.
sandbox-no-such-command = Aucune commande ne correspond à « { $typed } » ici. Tape / pour les voir toutes.
sandbox-not-an-option = « { $typed } » n'est pas dans la liste.
sandbox-too-short = Trop court : il faut au moins { $min } caractères.
sandbox-too-long = Trop long : { $count } caractères, pour une limite de { $max }.
sandbox-not-whole = Indique un nombre entier.
sandbox-not-a-number = Indique un nombre, comme 2.5.
sandbox-too-small = Au moins { $least }.
sandbox-too-big = Au plus { $most }.
sandbox-over-limit = La limite est de { $files } fichiers, { $each } chacun et { $total } en tout.

## Failures

sandbox-failed-refused = Discord ne le permettrait pas.
sandbox-failed-unanswered = Le bot n'a pas répondu.
sandbox-failed-invalid = Le bac à sable n'a pas compris cette demande.
sandbox-failed-broken = Une erreur est survenue dans le bac à sable.
sandbox-failed-offline = Le bac à sable est injoignable. Longtable tourne-t-il encore ?
sandbox-failed-misbehaved = Le bot a fait une erreur.
sandbox-failed-name-taken = Quelqu'un porte déjà ce nom.
sandbox-failed-bad-name = Un nom est un seul mot de lettres et de chiffres, autre que « everyone » et « here ».

## The clock

sandbox-clock = Horloge
sandbox-clock-about = Avance le temps pour voir ce qui arrive quand personne n'est là.
sandbox-plus-hour = +1 heure
sandbox-plus-day = +1 jour
sandbox-amount = Durée
sandbox-unit = Unité
sandbox-unit-minute = minutes
sandbox-unit-hour = heures
sandbox-unit-day = jours
sandbox-move-clock = Avancer
sandbox-downtime = Avancer, bot éteint
sandbox-restart = Redémarrer le bot
sandbox-clock-moved = L'horloge a avancé.
sandbox-restarted = Le bot a redémarré.
