## What cards do. A sentence is a subject in the singular, and what it does. `.portal` is for a portal card.

kiumbi-text-sentence = { $subject } { $does }
kiumbi-text-to-enemy = un kiumbi enemigo
kiumbi-text-to-friend = uno de tus kiumbi
kiumbi-text-to-enemy-or-hero = un kiumbi o el héroe enemigo
kiumbi-text-to-either-hero = el héroe que elijas
kiumbi-text-to-portal = un portal que elijas
kiumbi-text-to-self = este kiumbi
    .portal = ese kiumbi
kiumbi-text-to-strongest-enemy = el kiumbi enemigo más fuerte
    .portal = su enemigo más fuerte
kiumbi-text-to-every-enemy = cada kiumbi enemigo
    .portal = cada kiumbi del otro bando
kiumbi-text-to-every-friend = cada uno de tus kiumbi
    .portal = cada kiumbi de su bando
kiumbi-text-to-own-hero = tu héroe
    .portal = su héroe
kiumbi-text-to-enemy-hero = el héroe enemigo
    .portal = el otro héroe
kiumbi-text-to-own-portals = cada portal de tu mitad
    .portal = cada portal de su mitad

kiumbi-text-do-damage = recibe { $amount } de daño
kiumbi-text-do-heal = recupera { $amount } de vida tras su primer bloqueador
    .hero = recupera { $amount } de vida
kiumbi-text-do-boost-attack = gana +{ $amount } de ataque en el combate
kiumbi-text-do-boost-life = gana +{ $amount } de vida en el combate
kiumbi-text-do-weaken = pierde { $amount } de ataque en el combate
kiumbi-text-do-sleep = duerme { $amount } { $amount ->
        [one] ronda
       *[other] rondas
    }
kiumbi-text-do-imprison = no ataca ni bloquea durante { $amount } { $amount ->
        [one] ronda
       *[other] rondas
    }
kiumbi-text-do-wake = despierta
kiumbi-text-do-mana = gana { $amount } de maná
kiumbi-text-do-draw = roba { $amount } { $amount ->
        [one] carta
       *[other] cartas
    }
kiumbi-text-do-reap = vacía su cementerio a { $amount } de vida por muerto
kiumbi-text-do-reveal = se revela

kiumbi-text-when-summoned = al ser invocado, { $effects }
kiumbi-text-when-attacks = al atacar, { $effects }
kiumbi-text-when-kills = al matar en combate, { $effects }
kiumbi-text-when-dies = al morir, { $effects }
kiumbi-text-portal-aura = el kiumbi que lo ocupa tiene { $change }
kiumbi-text-portal-spell = en cada turno del kiumbi que lo ocupa, { $effects }
kiumbi-text-portal-trap = cuando un kiumbi lo pisa, { $effects }
kiumbi-text-portal-idle = no hace nada
kiumbi-text-life = { $change } de vida
kiumbi-text-attack = { $change } de ataque
kiumbi-text-plain = sin propiedades especiales
kiumbi-text-artifact = tu mazo de batalla admite { $count } { $count ->
        [one] carta
       *[other] cartas
    } más
kiumbi-text-mana = { $cost } de maná

kiumbi-text-trait-awake = despierto
    .does = llega despierto
kiumbi-text-trait-armoured = acorazado
    .does = recibe 1 menos de cada golpe
kiumbi-text-trait-venomous = venenoso
    .does = mata a todo kiumbi al que hiere en combate
kiumbi-text-trait-draining = drenador
    .does = cura a tu héroe tanto como daña al héroe enemigo
kiumbi-text-trait-warded = amparado
    .does = es inmune a los hechizos enemigos

kiumbi-text-kind-kiumbi = Kiumbi
kiumbi-text-kind-spell = Hechizo
kiumbi-text-kind-portal-aura = Aura
kiumbi-text-kind-portal-spell = Portal mágico
kiumbi-text-kind-portal-trap = Trampa
kiumbi-text-neutral = Portal neutro
kiumbi-text-helpful = Portal benéfico
kiumbi-text-harmful = Portal dañino

kiumbi-text-if-mass-attack = el enemigo ataca con 3 kiumbi o más
kiumbi-text-if-enemy-summons = el enemigo invoca un kiumbi
kiumbi-text-if-enemy-casts = el enemigo lanza un hechizo
kiumbi-text-if-hero-hurt = tu héroe recibe daño
kiumbi-text-if-friend-dies = muere uno de tus kiumbi
kiumbi-text-if-low-life = la vida de tu héroe baja a 5 o menos

kiumbi-text-asleep = dormido
kiumbi-text-lulled = dormido { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }
kiumbi-text-imprisoned = preso { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }
kiumbi-text-boosted = { $change } en el combate
kiumbi-text-healing = cura { $amount } en el combate

## The pictures

kiumbi-board-south = Sur
kiumbi-board-north = Norte
kiumbi-board-opening = Cartas iniciales
kiumbi-board-round = Ronda { $round }
kiumbi-board-last-fight = Flechas: el combate de la ronda { $round }
kiumbi-board-starts = Empieza { $name }
kiumbi-board-picking = Eligiendo
kiumbi-board-ready = Listo
kiumbi-board-turn = Ataca
kiumbi-board-blocks = Bloquea
kiumbi-board-winner = Victoria
kiumbi-board-reason-life = Cayó un héroe
kiumbi-board-reason-both-fell = Caen ambos: más vida
kiumbi-board-reason-last-round = Última ronda: más vida
kiumbi-board-reason-tied = Misma vida
kiumbi-board-reason-resigned = Por abandono
kiumbi-board-reason-timed-out = Por tiempo
kiumbi-board-hand = Mano
kiumbi-board-deck = Mazo
kiumbi-board-graveyard = Muertos
kiumbi-board-portal-cards = Portales
kiumbi-board-pendants = Colgantes
kiumbi-board-empty = vacío
kiumbi-board-more = { $count } más
kiumbi-board-key-life = vida
kiumbi-board-key-attack = ataque
kiumbi-board-key-imprisoned = preso
kiumbi-board-key-covered = carta de portal
kiumbi-board-key-blocked = bloqueado
kiumbi-board-key-died = muerto
kiumbi-board-key-power = tiene un poder
kiumbi-board-own-skill = Con { $experience } de experiencia: { $name }
kiumbi-board-every-faction = todas las facciones
kiumbi-board-portal-card = Carta de portal

## The same in words

kiumbi-board-alt-stage = Kiumbi. { $stage }.
kiumbi-board-alt-turn = Ataca { $name }.
kiumbi-board-alt-blocks = { $name } elige bloqueadores.
kiumbi-board-alt-hero = { $name } ({ $faction }): vida { $life }, maná { $mana }.
kiumbi-board-alt-counts = { $name }: mano { $hand }, mazo { $deck }, cementerio { $graveyard }, cartas de portal { $portalCards }, colgantes { $pendants } ({ $loaded } { $loaded ->
        [one] cargado
       *[other] cargados
    }).
kiumbi-board-alt-field = Kiumbi (vida/ataque): { $kiumbi }.
kiumbi-board-alt-unit = { $card } en { $slot }, { $state }
kiumbi-board-alt-no-kiumbi = Ningún kiumbi.
kiumbi-board-alt-portals = Portales del lado de { $name }: { $portals }.
kiumbi-board-alt-covered = una carta puesta por { $name }
kiumbi-board-alt-attacks = { $name } ataca con: { $attacks }.
kiumbi-board-alt-last-fight = En la ronda { $round }, { $name } atacó con: { $attacks }.
kiumbi-board-alt-attack = portal { $slot }
kiumbi-board-alt-blocked = portal { $slot }, bloqueado desde { $blockers }
kiumbi-board-alt-struck = portal { $slot }, { $damage } de daño al héroe
kiumbi-board-alt-fallen = Muertos: { $cards }.
kiumbi-board-alt-hand = Tu mano: { $cards }.
kiumbi-board-alt-portal-cards = Tus cartas de portal: { $cards }.
kiumbi-board-alt-pendant = Tu colgante ({ $card }): { $condition }.

## What is wrong with a pack's card

pack-problem-kiumbi-id = «{ $value }» no puede ser un id. Usa palabras en minúsculas unidas por guiones, como «cave-worm».
pack-problem-kiumbi-reserved = El id «{ $value }» está reservado. Elige otro.
pack-problem-kiumbi-long-name = Un nombre tiene { $most } caracteres como máximo.
pack-problem-kiumbi-target = «{ $verb }» apunta a uno de estos objetivos: { $targets }.
pack-problem-kiumbi-no-amount = «{ $verb }» no lleva amount.
pack-problem-kiumbi-amount = «{ $verb }» necesita un amount de 1 a { $most }.
pack-problem-kiumbi-spell-target = Un hechizo no tiene «self», y sus efectos comparten un solo objetivo elegido.
pack-problem-kiumbi-chosen-target = Solo un hechizo tiene un objetivo elegido. Aquí usa uno de estos: { $targets }.
pack-problem-kiumbi-dead-self = Un kiumbi muerto ya no está para ser «self».
pack-problem-kiumbi-empty-skill = Una habilidad da al menos uno de life, attack, traits y power.
pack-problem-kiumbi-empty-aura = Un aura cambia life, attack o ambos.
pack-problem-kiumbi-colour = Un color se escribe como «#4f9d55», entre comillas.
