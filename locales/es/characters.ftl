## Finding a character

character-unknown = En esta campaña no hay ningún personaje llamado «{ $typed }». Elige una de las sugerencias.
character-near = ¿Quién es «{ $typed }»? Prueba de nuevo con el nombre entero: { $names }
character-gone = Ese personaje fue eliminado.
character-name-one = Indica por su nombre de qué personaje se trata.
character-none = Aún no tienes personaje en esta campaña. Crea uno con **/{ command-sheet } { command-sheet-create }**, o toma uno libre con **/{ command-sheet } { command-sheet-use }**.
character-not-yours = **{ $name }** no es tu personaje. Solo quien lo juega y los DJ pueden hacer eso.
character-the-gms = Ese personaje es del DJ. Solo un DJ puede hacer eso.
character-in-fight = **{ $name }** está en un combate en { $channel }, que retiene su ficha hasta que termine. Nada cambió: actúa desde allí.
