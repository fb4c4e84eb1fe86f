## Commands

command-correct = Corriger
command-gm = mj
    .about = Les outils du MJ
command-gm-screen = écran
    .about = Les secrets, et tout ce qui attend dans la campagne
command-gm-adjust = ajuster
    .about = Changer n'importe quelle valeur d'un personnage
command-gm-skip = passer
    .about = Passer à la suite sans attendre quelqu'un
command-gm-rest = repos
    .about = Accorder un repos, qui rend l'Esprit
command-gm-note = note
    .about = Garder une note que seuls les MJ voient

option-gm-name = nom
    .about = Quel personnage
option-gm-figure = valeur
    .about = Vie, Esprit, un totem, une compétence, un compteur…
option-gm-value = nombre
    .about = 5 la fixe à 5 ; +2 ou -3 la décale ; =-3 la fixe à -3
option-gm-who = qui
    .about = Un personnage ou un joueur. Par défaut, tous ceux qu'on attend
option-gm-rest-name = nom
    .about = Un seul personnage. Par défaut, tous les personnages joueurs
option-gm-heal = soigner
    .about = Rendre aussi toute la vie
option-gm-text = texte
    .about = La note. Sans texte, tu peux lire ou supprimer tes notes

## Rulings

gm-adjusted = ⚖️ Le MJ modifie **{ $name }** : { $figure } { $before } → **{ $after }**.
gm-unknown-figure = **{ $name }** n'a pas de valeur « { $typed } ». Prends une suggestion, ou ajoute-la avec **/{ command-sheet } { command-sheet-edit }**.
gm-bad-value = « { $typed } » n'est pas un entier. Écris 5 pour fixer une valeur, ou +2 ou -3 pour la décaler.
gm-figure-damage = Dégâts subis dans ce combat
gm-skipped = ⏭️ Le MJ passe à la suite sans **{ $names }**.
gm-nobody-to-skip = On n'attend personne de tel dans ce salon. **/{ command-gm } { command-gm-screen }** montre tout ce qui attend.
gm-rested = 🌙 Un repos : l'Esprit revient à **{ $names }**.
gm-rested-and-healed = 🌙 Un long repos : la vie et l'Esprit reviennent à **{ $names }**.
gm-still-fighting = Pas de repos pour **{ $names }**, encore au combat.
gm-nobody-to-rest = Aucun personnage joueur ne peut se reposer : il n'y en a pas, ou tous sont au combat.
gm-fight-over = Ce combat est terminé, et ses résultats sont définitifs. Change les valeurs avec **/{ command-gm } { command-gm-adjust }**.

## The screen

gm-screen-menu = Afficher…
gm-screen-waiting = En attente
    .none = Rien n'attend personne.
gm-screen-reports = Jets secrets et avis
    .none = Il n'y en a pas encore.
gm-screen-characters = Personnages
    .none = Il n'y a pas encore de personnages.
gm-screen-notes = Notes
    .none = Il n'y en a pas. Gardes-en une avec **/{ command-gm } { command-gm-note }**.
gm-screen-overview = Vue d'ensemble
gm-screen-more = …et { $count } de plus : choisis cette partie dans le menu.
gm-screen-applicants = Demandent à rejoindre : { $people }
gm-button-more = Suite
gm-menu-delete-note = Supprimer une note…
gm-note-too-long = Une note a { $most } caractères au plus. Elle n'a pas été gardée, et voici ton texte.
gm-too-many-notes = La campagne a { $most } notes, le maximum. Supprimes-en une d'abord.

## What is waiting

gm-screen-round = tour { $number }
gm-screen-scene-open = ouverte
gm-screen-scene-paused = en pause
gm-skip-own-game = Tu joues dans cette partie : tu ne peux pas l'arbitrer.
