## Commands

command-recap = résumé
    .about = Tout ce qui s'est passé depuis ta dernière action
command-export = exporter
    .about = Une scène ou la campagne, dans un fichier à lire
option-export-format = format
    .about = Le type de fichier. Par défaut, une page web
option-export-scene = scène
    .about = Quelle scène, ou toute la campagne. Par défaut, la scène de ce salon
export-format-html = Page web (HTML)
export-format-markdown = Markdown
export-whole-campaign = Toute la campagne

## The story

story-someone = quelqu'un
story-whisper = à l'oreille de { $name }
story-unread = Un message à lire uniquement sur Discord
story-ask = Un test pour { $names } : { $test }
story-still-playing = Toujours en cours · { $progress }

## A recap

recap-news = **Depuis ta dernière action**
    .empty = Rien de neuf depuis ta dernière action.
recap-more = **Suite**
    .empty = C'était tout. Tu es à jour.
recap-latest = **Les derniers événements**
    .empty = Il n'y a encore rien à raconter ici.
recap-has-the-rest = … **/{ command-recap }** donne tout ce que tu as manqué.
recap-button-more = Lire la suite
recap-button-latest = Les derniers événements

## An export

export-ready = 📖 **{ $title }**
    .part = 📖 **{ $title }**, partie { $number }. L'histoire est trop longue pour un seul fichier.
    .last-part = 📖 **{ $title }**, partie { $number }, la dernière.
export-copy-player = Le fichier contient ce que tu peux voir, y compris tes secrets. Télécharge-le pour le lire.
export-copy-gm = C'est l'exemplaire du MJ, avec les murmures et les jets secrets. Les joueurs peuvent exporter le leur.
export-button-next = Partie { $number }
export-no-scene = Tu n'as encore aucune scène à lire. L'histoire commence quand un MJ utilise **/{ command-scene } { command-scene-open }**.
export-unknown-scene = Je ne vois pas laquelle de tes scènes est « { $typed } ». Prends une des suggestions.

## The exported book

book-contents = Sommaire
book-chapter = Chapitre { $number }
    .continued = Chapitre { $number }, suite
book-part = Partie { $number }
book-copy-player = L'histoire vue par { $name }
book-copy-gm = Exemplaire du MJ. Il contient des secrets que les joueurs n'ont pas vus.
book-left = Tu as quitté la scène ici.
book-blank = Rien n'a été raconté dans cette scène.
book-goes-on = La suite dans la partie { $number }
book-end = Fin de la scène
book-so-far = L'histoire au { $date }
book-role = rôle
book-channel = salon
