## Finding a character

character-unknown = Cette campagne n'a pas de personnage nommé « { $typed } ». Prends une des suggestions.
character-near = Qui est « { $typed } » ? Réessaie avec le nom entier : { $names }
character-gone = Ce personnage a été supprimé.
character-name-one = Indique par son nom de quel personnage il s'agit.
character-none = Tu n'as pas encore de personnage dans cette campagne. Crées-en un avec **/{ command-sheet } { command-sheet-create }**, ou prends-en un libre avec **/{ command-sheet } { command-sheet-use }**.
character-not-yours = **{ $name }** n'est pas ton personnage. Seuls son joueur et les MJ peuvent faire cela.
character-the-gms = Ce personnage est au MJ. Seul un MJ peut faire cela.
character-in-fight = **{ $name }** est en plein combat dans { $channel }, qui retient sa fiche jusqu'à la fin. Rien n'a changé : agis depuis là-bas.
