### What any kind of file can be told.

## Places

file-at-row = ligne { $row }
file-at-column = colonne { $column }
file-at-line = ligne { $line }
file-at-file = le fichier

## A file that cannot be read

file-empty = Ce fichier est vide.
file-spreadsheet = C'est un classeur, un document ou une archive. { $formats }
file-picture = C'est une image. { $formats }
file-binary = Ce n'est pas du texte brut. { $formats }
file-mixed-encodings = Cette ligne n'est pas en UTF-8, alors que d'autres le sont. Retape ses accents et enregistre le fichier en UTF-8.
file-open-quote = Un guillemet s'ouvre ici sans se refermer. Ferme-le ou retire-le.
file-unsplit-row = « { $value } » tient dans une seule cellule. Utilise le même séparateur que dans les en-têtes.
file-tab-indent = Cette ligne est indentée avec une tabulation, et d'autres avec des espaces. Utilise des espaces.
file-yaml-syntax = Le YAML est incorrect à « { $value } ». Vérifie l'indentation, mets une espace après chaque deux-points, et des guillemets droits autour d'un texte qui en contient.
file-json-syntax = Le JSON est incorrect à « { $value } ». Cherche une virgule, un guillemet, un crochet ou une accolade qui manque, ici ou juste avant.
file-unknown-alias = « { $value } » ne renvoie à rien plus haut. Si c'est du texte, mets-le entre guillemets droits.

## Limits

file-too-large = Un fichier fait { $most } Mo au plus. Découpe-le.
file-too-many-rows = Trop de lignes : la limite est de { $most }. Retires-en, ou découpe le fichier.
file-too-many-columns = Trop de colonnes : la limite est de { $most }. Retires-en, ou découpe le fichier.
file-too-many-values = Trop de valeurs, répétitions comprises : la limite est de { $most }. Découpe le fichier.
file-too-many-aliases = Trop d'alias : la limite est de { $most }. Écris les valeurs en entier.
file-too-deep = Il y a plus de { $most } niveaux d'imbrication. Cherche un crochet ou une accolade qui reste à fermer.
file-too-many-items = Cette liste est trop longue : gardes-en { $most } au plus.
file-too-long = « { $value } » est trop long. Raccourcis-le à { $most } caractères.
file-more = Et { $count } de plus.
file-unknown-key = « { $value } » n'a pas de sens ici. Vérifie son orthographe, ou retire-le.

## Values

file-not-a-number = Je ne peux pas lire « { $value } » comme un nombre entier. Écris-en un de { $least } à { $most }, en chiffres seulement.
file-out-of-range = { $value } est hors limites. Écris un nombre de { $least } à { $most }.
file-not-a-value = Il faut ici une seule valeur. Si c'est un texte avec un deux-points ou des crochets, mets-le entre guillemets droits.
file-bad-choice = « { $value } » n'est pas possible ici. Choisis parmi : { $choices }.
file-repeated-item = « { $value } » figure deux fois. N'en garde qu'un.

## Notes for the preview

file-note-encoding = Lu en { $encoding }. Si des lettres sont fausses, enregistre le fichier en UTF-8.
file-note-repaired = Un mauvais encodage avait déformé des lettres, et je les ai rétablies.
file-note-lost-letters = Des lettres ont été perdues à l'enregistrement de ce fichier. Vérifie les noms.
