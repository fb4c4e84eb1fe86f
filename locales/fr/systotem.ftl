## Figures and rolls

systotem-full-spirit = Esprit maximal
systotem-life-per-box = Vie par case
# Other names that a GM may type for a figure, with commas.
systotem-other-names-life = PV, PdV, santé, points de vie
systotem-other-names-spirit = PE, points d'Esprit
systotem-other-names-armour = protection
systotem-other-names-initiative = init
systotem-roll-wounds = blessures
systotem-roll-effort = effort
systotem-roll-lacking = { $skill } n'est pas sur la fiche, et vaut 0
systotem-roll-dice-lost =
    les blessures coûtent { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }

## Refusals

systotem-refused-not-enough-spirit = Cela demande { $needed } d'Esprit, et il en reste { $left }. L'Esprit revient quand le MJ accorde un repos.
systotem-refused-unknown-speciality = La fiche n'a pas de spécialité « { $speciality } ». Prends une suggestion, ou n'en indique pas.
systotem-refused-npc-cannot-regenerate = Seuls les personnages joueurs se régénèrent. Le MJ peut rendre de la vie à un PNJ.
systotem-refused-unhurt = Il n'y a pas de vie à regagner : aucun Esprit n'a été dépensé.
systotem-refused-down = Les quatre cases de santé sont vides. C'est au MJ de dire la suite.
systotem-refused-out-of-range = Cette valeur va de { $least } à { $most } : elle ne peut pas valoir { $value }.
systotem-refused-unchanged = Cela ne changerait rien : la valeur reste à { $value }.
systotem-refused-bad-name = Donne-lui un nom de 1 à { $most } caractères.
systotem-refused-list-full = La fiche en compte déjà { $most }, le maximum. Retires-en d'abord.
