## Terms that messages use too

systotem-spirit = Esprit
systotem-initiative = Initiative
systotem-life = Vie
systotem-armour = Armure
systotem-passive-defence = Défense passive
systotem-mutation = Mutation
systotem-npc = PNJ

systotem-health-unhurt = Indemne
systotem-health-grazed = Égratignures
systotem-health-wounded = Blessure légère
systotem-health-badly-wounded = Blessure grave
systotem-health-critical = État critique
systotem-health-down = À terre

systotem-state-fit = En état de combattre
systotem-state-shaken = Sous le choc
systotem-state-knocked-out = K.-O.
systotem-state-down = { systotem-health-down }
systotem-state-concentrating = Se concentre
systotem-state-awaited = Doit jouer
systotem-state-to-come = N’a pas encore agi
systotem-state-declared = A déclaré
systotem-state-holding = Temporise
systotem-state-acted = A agi

## Both pictures

systotem-picture-more = +{ $count } de plus
systotem-picture-conditions = États
systotem-picture-alt-list = { $title } : { $items }.
systotem-picture-alt-share = { $label } { $left } sur { $most }

## The sheet

systotem-picture-character = Personnage
systotem-picture-player-character = Personnage joueur
systotem-picture-speaker = Voix seulement
systotem-picture-stage = { systotem-mutation } { $stage } : { $name }
systotem-picture-totems = Totems
systotem-picture-was = avant { $rating }
systotem-picture-dice-lost =
    { $count ->
        [one] −{ $count } dé
       *[other] −{ $count } dés
    }
systotem-picture-points-lost = −{ $count } aux jets
systotem-picture-skills = Compétences
systotem-picture-weapons = Armes
systotem-picture-damage = { $damage } dég.
systotem-picture-specialities = Spécialités
systotem-picture-counters = Compteurs
systotem-picture-alt-sheet = Fiche de personnage : { $name } ({ $tags }).

## The tracker

systotem-picture-fight = Combat
systotem-picture-round = Round { $round }
systotem-picture-over = Combat terminé
systotem-picture-gm-only = Réservé au MJ
systotem-picture-phase-declaring = Déclarations
systotem-picture-phase-acting = Actions
systotem-picture-phase-paused = En attente du MJ
systotem-picture-nobody = Personne dans ce combat
systotem-picture-fighter = Combattant
systotem-picture-someone = Quelqu’un
systotem-picture-side-party = Groupe
systotem-picture-side-foes = Ennemis
systotem-picture-asked-declare = Doit déclarer
systotem-picture-asked-act = Doit agir
systotem-picture-asked-last-call = Dernier appel
systotem-picture-asked-defend = Doit se défendre
systotem-picture-asked-resist = Résister ?
systotem-picture-old-initiative = Dernière initiative
systotem-picture-tie = Simultané
systotem-picture-reactions = Réactions
systotem-picture-penalty = Malus
systotem-picture-damage-total = Dégâts cumulés
systotem-picture-blow = Dernier coup
systotem-picture-blow-missed = Raté
systotem-picture-blow-soaked = Encaissé
systotem-picture-blow-wounded = Blessure
systotem-picture-alt-blow = { $attacker } contre { $target } ({ $outcome })
systotem-picture-alt-awaited = On attend
systotem-picture-alt-order = Dans l’ordre
systotem-picture-alt-tie = en même temps que le nom précédent
