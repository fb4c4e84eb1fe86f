## A file that cannot be read

sheet-file-formats = Envoie un fichier CSV, YAML ou JSON. Dans un tableur, enregistre ou télécharge la feuille en CSV.

## Limits

sheet-file-too-many-characters = Trop de personnages : la limite est de { $most } par fichier. Découpe-le.

## Headings

sheet-file-no-headings = Je ne trouve pas d'en-têtes. Commence par une ligne comme « Nom, Aigle, Loup, Tortue, Corbeau, Ours, Araignée, Coyote, Chouette », puis mets une ligne par personnage.
sheet-file-no-name-heading = Il manque un en-tête pour les noms. Ajoute « Nom ».
sheet-file-no-characters = Je ne trouve aucun personnage. Donne à chacun au moins un nom, sous « Nom ».
sheet-file-no-heading = « { $value } » n'a pas d'en-tête. Ajoutes-en un, ou retire cette valeur. Si un séparateur l'a décalée, mets entre guillemets droits le texte qui le contient.
sheet-file-repeated-heading = « { $value } » fait double emploi avec un en-tête précédent. N'en garde qu'un.
sheet-file-misspelt-totem = « { $value } » ressemble à { $totems }. Corrige son orthographe.
sheet-file-unknown-totem = « { $value } » n'est pas un totem. Les totems sont : { $totems }.

## Values

sheet-file-no-name = Ce personnage n'a pas de nom. Donne-lui-en un.
sheet-file-repeated-name = Un autre personnage s'appelle déjà « { $value } ». Renomme ou retire l'un des deux.
sheet-file-missing-totems = Pas de valeur pour { $totems }. Donne les huit totems, ou aucun pour un personnage qui ne fait que parler.
sheet-file-not-a-list = Il faut ici une liste de noms, séparés par des virgules.
sheet-file-bad-role = « { $value } » ne dit pas si c'est un PNJ. Écris « PNJ » ou « joueur », ou bien « oui » ou « non » sous l'en-tête PNJ.
sheet-file-bad-skill = Je ne comprends pas « { $value } ». Écris chaque compétence avec son niveau, comme « Bagarre 2, Esquive 1 ».
sheet-file-bad-totem = Je ne comprends pas « { $value } ». Écris chaque totem avec sa valeur, comme « Aigle 2, Loup 1 ».
sheet-file-bad-weapon = Je ne connais pas l'arme « { $value } ». Donne sa compétence et ses dégâts, comme « Lance (Mêlée 5) », ou nomme une arme standard : { $weapons }.
sheet-file-bad-counter = Je ne comprends pas « { $value } ». Écris les compteurs comme « Munitions 5/12, Argent 30 », avec des guillemets droits autour d'un nom qui contient un nombre.
sheet-file-unnamed-item = Un élément de cette liste n'a pas de nom. Nomme-le ou retire-le.

## Notes for the preview

sheet-file-note-title = J'ai ignoré « { $value } », qui précède les en-têtes.
sheet-file-note-totals = J'ai ignoré « { $value } » : ce sont des totaux.
sheet-file-note-remark = J'ai ignoré « { $value } » : c'est un commentaire.
sheet-file-note-skill = J'ai lu « { $value } » comme une compétence.
sheet-file-note-ignored = J'ai ignoré « { $value } », qui ne fait pas partie d'une fiche.
sheet-file-note-speaker = « { $value } » n'a pas de totems, et ne fera donc que parler.
