## Figures and rolls

systotem-full-spirit = Espíritu máximo
systotem-life-per-box = Vida por casilla
# Other names that a GM may type for a figure, with commas.
systotem-other-names-life = PV, PG, salud, puntos de vida
systotem-other-names-spirit = PE, puntos de Espíritu
systotem-other-names-armour = protección
systotem-other-names-initiative = ini
systotem-roll-wounds = heridas
systotem-roll-effort = esfuerzo
systotem-roll-lacking = { $skill } no está en la ficha, y cuenta como 0
systotem-roll-dice-lost =
    las heridas cuestan { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }

## Refusals

systotem-refused-not-enough-spirit = Eso requiere { $needed } de Espíritu, y queda { $left }. El Espíritu vuelve cuando el DJ concede un descanso.
systotem-refused-unknown-speciality = La ficha no tiene la especialidad «{ $speciality }». Elige una sugerencia, o no indiques ninguna.
systotem-refused-npc-cannot-regenerate = Solo los personajes jugadores se regeneran. El DJ puede devolver vida a un PNJ.
systotem-refused-unhurt = No hay vida que recuperar, así que no se gastó Espíritu.
systotem-refused-down = Las cuatro casillas de salud están vacías. Lo que pase ahora lo decide el DJ.
systotem-refused-out-of-range = Ese valor va de { $least } a { $most }, así que no puede ser { $value }.
systotem-refused-unchanged = Eso no cambiaría nada: el valor se queda en { $value }.
systotem-refused-bad-name = Ponle un nombre de 1 a { $most } caracteres.
systotem-refused-list-full = La ficha ya tiene { $most }, que es el máximo. Quita antes alguno.
