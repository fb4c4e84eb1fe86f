## Places

sheet-file-at-row = ligne { $row }
sheet-file-at-column = colonne { $column }
sheet-file-at-line = ligne { $line }
sheet-file-at-file = le fichier

## A file that cannot be read

sheet-file-empty = Ce fichier est vide.
sheet-file-spreadsheet = C'est un classeur, un document ou une archive. Dans ton tableur, enregistre ou télécharge la feuille en CSV, et envoie ce fichier.
sheet-file-picture = C'est une image. Envoie un fichier CSV, YAML ou JSON.
sheet-file-binary = Ce n'est pas du texte brut. Enregistre-le en CSV, YAML ou JSON, et envoie ce fichier.
sheet-file-mixed-encodings = Cette ligne n'est pas en UTF-8, alors que d'autres le sont. Retape ses accents et enregistre le fichier en UTF-8.
sheet-file-open-quote = Un guillemet s'ouvre ici sans se refermer. Ferme-le ou retire-le.
sheet-file-unsplit-row = « { $value } » tient dans une seule cellule. Utilise le même séparateur que dans les en-têtes.
sheet-file-tab-indent = Cette ligne est indentée avec une tabulation, et d'autres avec des espaces. Utilise des espaces.
sheet-file-yaml-syntax = Le YAML est incorrect à « { $value } ». Vérifie l'indentation, mets une espace après chaque deux-points, et des guillemets droits autour d'un texte qui en contient.
sheet-file-json-syntax = Le JSON est incorrect à « { $value } ». Cherche une virgule, un guillemet, un crochet ou une accolade qui manque, ici ou juste avant.
sheet-file-unknown-alias = « { $value } » ne renvoie à rien plus haut. Si c'est du texte, mets-le entre guillemets droits.

## Limits

sheet-file-too-large = Un fichier fait { $most } Mo au plus. Découpe-le.
sheet-file-too-many-characters = Trop de personnages : la limite est de { $most } par fichier. Découpe-le.
sheet-file-too-many-rows = Trop de lignes : la limite est de { $most }. Retires-en, ou découpe le fichier.
sheet-file-too-many-columns = Trop de colonnes : la limite est de { $most }. Retires-en, ou découpe le fichier.
sheet-file-too-many-values = Trop de valeurs, répétitions comprises : la limite est de { $most }. Découpe le fichier.
sheet-file-too-many-aliases = Trop d'alias : la limite est de { $most }. Écris les valeurs en entier.
sheet-file-too-deep = Il y a plus de { $most } niveaux d'imbrication. Cherche un crochet ou une accolade qui reste à fermer.
sheet-file-too-many-items = Cette liste est trop longue : gardes-en { $most } au plus.
sheet-file-too-long = « { $value } » est trop long. Raccourcis-le à { $most } caractères.
sheet-file-more = Et { $count } de plus.

## Headings

sheet-file-no-headings = Je ne trouve pas d'en-têtes. Commence par une ligne comme « Nom, Aigle, Loup, Tortue, Corbeau, Ours, Araignée, Coyote, Chouette », puis mets une ligne par personnage.
sheet-file-no-name-heading = Il manque un en-tête pour les noms. Ajoute « Nom ».
sheet-file-no-characters = Je ne trouve aucun personnage. Donne à chacun au moins un nom, sous « Nom ».
sheet-file-no-heading = « { $value } » n'a pas d'en-tête. Ajoutes-en un, ou retire cette valeur. Si un séparateur l'a décalée, mets entre guillemets droits le texte qui le contient.
sheet-file-repeated-heading = « { $value } » fait double emploi avec un en-tête précédent. N'en garde qu'un.
sheet-file-unknown-key = « { $value } » n'a pas de sens ici. Vérifie son orthographe, ou retire-le.
sheet-file-misspelt-totem = « { $value } » ressemble à { $totems }. Corrige son orthographe.
sheet-file-unknown-totem = « { $value } » n'est pas un totem. Les totems sont : { $totems }.

## Values

sheet-file-no-name = Ce personnage n'a pas de nom. Donne-lui-en un.
sheet-file-repeated-name = Un autre personnage s'appelle déjà « { $value } ». Renomme ou retire l'un des deux.
sheet-file-missing-totems = Pas de valeur pour { $totems }. Donne les huit totems, ou aucun pour un personnage qui ne fait que parler.
sheet-file-not-a-number = Je ne peux pas lire « { $value } » comme un nombre entier. Écris-en un de { $least } à { $most }, en chiffres seulement.
sheet-file-out-of-range = { $value } est hors limites. Écris un nombre de { $least } à { $most }.
sheet-file-not-a-value = Il faut ici une seule valeur. Si c'est un texte avec un deux-points ou des crochets, mets-le entre guillemets droits.
sheet-file-not-a-list = Il faut ici une liste de noms, séparés par des virgules.
sheet-file-bad-role = « { $value } » ne dit pas si c'est un PNJ. Écris « PNJ » ou « joueur », ou bien « oui » ou « non » sous l'en-tête PNJ.
sheet-file-bad-choice = « { $value } » n'est pas possible ici. Choisis parmi : { $choices }.
sheet-file-bad-skill = Je ne comprends pas « { $value } ». Écris chaque compétence avec son niveau, comme « Bagarre 2, Esquive 1 ».
sheet-file-bad-totem = Je ne comprends pas « { $value } ». Écris chaque totem avec sa valeur, comme « Aigle 2, Loup 1 ».
sheet-file-bad-weapon = Je ne connais pas l'arme « { $value } ». Donne sa compétence et ses dégâts, comme « Lance (Mêlée 5) », ou nomme une arme standard : { $weapons }.
sheet-file-bad-counter = Je ne comprends pas « { $value } ». Écris les compteurs comme « Munitions 5/12, Argent 30 », avec des guillemets droits autour d'un nom qui contient un nombre.
sheet-file-unnamed-item = Un élément de cette liste n'a pas de nom. Nomme-le ou retire-le.
sheet-file-repeated-item = « { $value } » figure deux fois. N'en garde qu'un.

## Notes for the preview

sheet-file-note-encoding = Lu en { $encoding }. Si des lettres sont fausses, enregistre le fichier en UTF-8.
sheet-file-note-repaired = Un mauvais encodage avait déformé des lettres, et je les ai rétablies.
sheet-file-note-lost-letters = Des lettres ont été perdues à l'enregistrement de ce fichier. Vérifie les noms.
sheet-file-note-title = J'ai ignoré « { $value } », qui précède les en-têtes.
sheet-file-note-totals = J'ai ignoré « { $value } » : ce sont des totaux.
sheet-file-note-remark = J'ai ignoré « { $value } » : c'est un commentaire.
sheet-file-note-skill = J'ai lu « { $value } » comme une compétence.
sheet-file-note-ignored = J'ai ignoré « { $value } », qui ne fait pas partie d'une fiche.
sheet-file-note-speaker = « { $value } » n'a pas de totems, et ne fera donc que parler.
