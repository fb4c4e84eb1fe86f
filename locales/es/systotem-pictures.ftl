## Terms that messages use too

systotem-spirit = Espíritu
systotem-initiative = Iniciativa
systotem-life = Vida
systotem-armour = Armadura
systotem-passive-defence = Defensa pasiva
systotem-mutation = Mutación
systotem-npc = PNJ

systotem-health-unhurt = Sin heridas
systotem-health-grazed = Rasguños
systotem-health-wounded = Herida leve
systotem-health-badly-wounded = Herida grave
systotem-health-critical = Estado crítico
systotem-health-down = Fuera de combate

systotem-state-fit = En condiciones de luchar
systotem-state-shaken = En shock
systotem-state-knocked-out = Inconsciente
systotem-state-down = { systotem-health-down }
systotem-state-concentrating = Se concentra
systotem-state-awaited = Le toca
systotem-state-to-come = Aún no ha actuado
systotem-state-declared = Ha declarado
systotem-state-holding = Aguarda
systotem-state-acted = Ha actuado

## Both pictures

systotem-picture-more = +{ $count } más
systotem-picture-conditions = Estados
systotem-picture-alt-list = { $title }: { $items }.
systotem-picture-alt-share = { $label } { $left } de { $most }

## The sheet

systotem-picture-character = Personaje
systotem-picture-player-character = Personaje jugador
systotem-picture-speaker = Solo voz
systotem-picture-stage = { systotem-mutation } { $stage }: { $name }
systotem-picture-totems = Tótems
systotem-picture-was = antes { $rating }
systotem-picture-dice-lost =
    { $count ->
        [one] −{ $count } dado
       *[other] −{ $count } dados
    }
systotem-picture-points-lost = −{ $count } al tirar
systotem-picture-skills = Habilidades
systotem-picture-weapons = Armas
systotem-picture-damage = daño { $damage }
systotem-picture-specialities = Especialidades
systotem-picture-counters = Contadores
systotem-picture-alt-sheet = Ficha de personaje: { $name } ({ $tags }).

## The tracker

systotem-picture-fight = Combate
systotem-picture-round = Ronda { $round }
systotem-picture-over = Fin del combate
systotem-picture-gm-only = Solo DJ
systotem-picture-phase-declaring = Declaraciones
systotem-picture-phase-acting = Acciones
systotem-picture-phase-paused = Esperando al DJ
systotem-picture-nobody = No hay nadie en este combate
systotem-picture-fighter = Combatiente
systotem-picture-someone = Alguien
systotem-picture-side-party = Grupo
systotem-picture-side-foes = Enemigos
systotem-picture-asked-declare = Debe declarar
systotem-picture-asked-act = Debe actuar
systotem-picture-asked-last-call = Última ocasión
systotem-picture-asked-defend = Debe defenderse
systotem-picture-asked-resist = ¿Resistir?
systotem-picture-old-initiative = Última iniciativa
systotem-picture-tie = A la vez
systotem-picture-reactions = Reacciones
systotem-picture-penalty = Penalización
systotem-picture-damage-total = Daño acumulado
systotem-picture-blow = Último golpe
systotem-picture-blow-missed = Fallo
systotem-picture-blow-soaked = Absorbido
systotem-picture-blow-wounded = Herida
systotem-picture-alt-blow = { $attacker } contra { $target } ({ $outcome })
systotem-picture-alt-awaited = Se espera a
systotem-picture-alt-order = En orden
systotem-picture-alt-tie = a la vez que el nombre anterior
