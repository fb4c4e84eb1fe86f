command-privacy = confidentialité
    .about = Ce qui est conservé sur toi, et comment l'obtenir ou le supprimer
command-privacy-show = voir
    .about = Ce qui est conservé sur toi, et la politique de confidentialité
command-privacy-export = exporter
    .about = Un fichier de ce qui est conservé sur toi
command-privacy-delete = supprimer
    .about = Supprimer ce qui est conservé sur toi, sur tous les serveurs

privacy-button-show = Garder mes données
privacy-button-export = Exporter
privacy-button-delete = Supprimer…
privacy-button-sure = Supprimer mes données
privacy-button-policy = Politique de confidentialité

privacy-show =
    ### Ce qui est conservé sur toi
    Serveurs : { $servers } · Salons où tu as joué : { $channels } · Macros : { $macros }
    - Dès que tu joues, je garde ton identifiant Discord et ton nom d'affichage, tes réglages, tes coups et tes jets.
    - Dans une campagne, je garde aussi tes personnages, tes decks et ce que tu écris dans ses scènes.
    - Cela sert uniquement à mener tes parties. La personne qui héberge le bot peut le lire.
    Pour corriger quelque chose, utilise **/{ command-settings }**, ou modifie la fiche ou le message.
privacy-link = Politique de confidentialité : { $link }
privacy-policy = Voici la politique de confidentialité, en anglais.
privacy-exported = Voici ce qui est conservé sur toi. Il n'y figure ni ce que les autres ont écrit, ni ce qu'un jeu te cache.
privacy-export-too-large = Tes données dépassent ce que Discord me laisse envoyer. Demande-les à la personne qui héberge le bot.
privacy-delete-question =
    ### Supprimer tes données, sur tous les serveurs ?
    - Tu abandonnes tes parties et tu quittes tes campagnes. Une campagne où il n'y a que toi est supprimée.
    - Tes réglages, macros, héros, decks, messages, chuchotements et récits sont supprimés.
    - Tes coups et tes dés restent dans les parties des autres, sans ton nom.
    - Tes personnages restent à leur MJ, sans notes ni portrait. Pour les retirer, utilise d'abord **/{ command-sheet } { command-sheet-delete }**.
    - Les messages déjà publiés sur Discord y restent.
    C'est définitif.
privacy-deleting = Tes données sont en cours de suppression. Si tu rejoues, tu repars de zéro.
privacy-player-left = Quelqu'un a quitté **{ $campaign }** et fait supprimer ses données. Ses personnages peuvent être donnés ou repris.
privacy-gm-left = Le MJ de **{ $campaign }** a fait supprimer ses données. Une personne qui gère le serveur peut en nommer un autre avec **/{ command-campaign } { command-campaign-gm }**.
