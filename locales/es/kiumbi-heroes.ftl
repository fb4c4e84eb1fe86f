## Commands

command-kiumbi-hero = héroe
    .about = Tu héroe: sus cifras, cartas y experiencia
command-kiumbi-deck = mazo
    .about = Crear, importar o cambiar tus mazos
command-kiumbi-learn = aprender
    .about = Enseñar una habilidad a un kiumbi con experiencia
command-gm-grant = conceder
    .about = Dar cartas o un artefacto a un héroe de Kiumbi
option-kiumbi-who = quién
    .about = El héroe de otra persona
option-kiumbi-deck-name = nombre
    .about = Uno de tus mazos, o el nombre de uno nuevo
option-kiumbi-deck-text = texto
    .about = Una lista, como «2 Crabe, 3 Relámpago»
option-kiumbi-deck-file = archivo
    .about = Una lista en un archivo de texto o CSV
option-kiumbi-deck-open = libre
    .about = Con todas las cartas, para batallas libres
option-kiumbi-kiumbi = kiumbi
    .about = Quién aprende
option-kiumbi-skill = habilidad
    .about = Qué aprende, para siempre
option-kiumbi-grant-who = quién
    .about = Quien juega al héroe
option-kiumbi-grant-card = carta
    .about = Una carta, un artefacto o una lista
option-kiumbi-grant-count = cantidad
    .about = Cuántas: 1 por defecto, negativo para quitar

## Heroes

kiumbi-no-heroes-here = Los héroes viven en campañas, y este canal no tiene ninguna. Aquí se prestan todas las cartas, y puedes guardar mazos.
kiumbi-not-a-member = { $who } no está en esta campaña, así que no tiene héroe aquí.
kiumbi-hero-new = **Elige la facción de tu héroe.** Decide tus hechizos y tu mazo inicial, y después solo un DJ puede cambiarla.
kiumbi-hero-none = { $who } aún no tiene héroe. La primera batalla crea uno.
kiumbi-hero-unchosen = No elegiste esta facción, así que puedes cambiarla una vez.
kiumbi-hero-title = **El héroe de** { $who } · { $faction }
kiumbi-hero-figures = Vida { $life } · maná de { $minMana } a { $maxMana } · control { $control } · mano { $hand }
kiumbi-hero-artifact = **Artefacto:** { $name } (mazo +{ $count })
kiumbi-hero-changed = { $gm } cambia un héroe.
kiumbi-cards-kiumbi = **Kiumbi:** { $list }
kiumbi-cards-spell = **Hechizos:** { $list }
kiumbi-cards-portal = **Cartas de portal:** { $list }
kiumbi-menu-faction = Facción…
kiumbi-button-hero = Mi héroe
kiumbi-button-figures = Cambiar cifras
kiumbi-field-life = Vida
kiumbi-field-min-mana = Maná inicial
kiumbi-field-max-mana = Maná máximo
kiumbi-field-control = Control: kiumbi en el campo
kiumbi-field-hand = Mano: cartas que caben
kiumbi-field-range = De { $least } a { $most }
kiumbi-bad-figure = **{ $figure }** es un entero de { $least } a { $most }, no «{ $typed }».
kiumbi-bad-mana = El maná inicial ({ $minMana }) no puede superar el máximo ({ $maxMana }).

## Gifts

kiumbi-granted = { $who } recibe { $list } de { $gm }.
kiumbi-taken = { $who } devuelve { $list } a { $gm }.
kiumbi-granted-foreign = { $card } es un hechizo de otra facción: este héroe no puede lanzarlo.
kiumbi-grant-artifact = Artefacto: mazo +{ $count }
kiumbi-grant-unread = No se ha concedido nada.
kiumbi-grant-nothing-given = Eso no añade nada. Un héroe tiene cada artefacto una vez, y { $most } copias de una carta como mucho.
kiumbi-grant-nothing-taken = Este héroe no tiene nada de eso que quitar.

## Experience

kiumbi-experience = experiencia { $points }
kiumbi-can-learn = ⭐ puede aprender una habilidad
kiumbi-rewards = **Experiencia** para los kiumbi de { $who }:
kiumbi-rewards-gain = { $kiumbi } +{ $gain }, ahora { $points }
kiumbi-rewards-own-skill = 🌟 obtiene { $skill }
kiumbi-button-learn = Aprender una habilidad
kiumbi-menu-pupil = Kiumbi…
kiumbi-menu-skill = Habilidad…
kiumbi-learn-who = ¿Qué kiumbi aprende una habilidad?
kiumbi-learn-which = **¿Qué habilidad aprende { $kiumbi }?** La elección es definitiva.
kiumbi-learn-own = -# Con { $points } de experiencia tiene además { $skill }. { $does }
kiumbi-learn-none = Ninguno de tus kiumbi puede aprender ahora. Eliges una habilidad con { $common } de experiencia, y la propia llega con { $own }.
kiumbi-learn-too-soon = **{ $kiumbi }** tiene { $points } de experiencia, y necesita { $needed }. Gana 1 por batalla y 1 por cada muerte que causa.
kiumbi-learn-already = **{ $kiumbi }** ya sabe **{ $skill }**, y solo aprende una habilidad común.
kiumbi-learnt = **{ $kiumbi }** aprende **{ $skill }**, desde tu próxima batalla. { $does }

## Decks

kiumbi-starter = Mazo inicial: { $faction }
kiumbi-starter-chooses = Será la facción de tu héroe
kiumbi-decks-title = **Tus mazos**
kiumbi-decks-none = Aún no tienes mazo propio, así que juegas con uno inicial. Crea uno con los menús o importa una lista.
kiumbi-decks-usual = Si no eliges otro, llevas «{ $name }».
kiumbi-deck-numbered = Mazo { $number }
kiumbi-deck-size = { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } y { $portals ->
        [one] { $portals } portal
       *[other] { $portals } portales
    }
kiumbi-deck-room = cartas { $cards }/{ $mostCards } · portales { $portals }/{ $mostPortals }
kiumbi-deck-open = para batallas libres
kiumbi-deck-copies = { $card } ({ $count }/{ $most })
kiumbi-deck-empty = Elige cartas en los menús, varias a la vez si quieres. Cada cambio se guarda.
kiumbi-deck-ready = ✅ Listo para la batalla.
kiumbi-deck-unfinished = Guardado, pero no está listo para la batalla:
kiumbi-deck-not-ready = ⚠️ no está listo
kiumbi-deck-illegal = No puedes llevar «{ $name }» a esta batalla:
kiumbi-their-deck-illegal = El mazo de { $who } ya no vale para esta batalla. Hay que arreglarlo, o empezar otra con **/{ command-kiumbi } { command-kiumbi-start }**.
kiumbi-deck-unknown = No tienes ningún mazo «{ $typed }». Tienes { $names }.
kiumbi-deck-gone = Ese mazo se ha borrado.
kiumbi-deck-deleted = «{ $name }» se ha borrado.
kiumbi-deck-delete-question = ¿Borrar «{ $name }»? Sus cartas siguen siendo tuyas.
kiumbi-too-many-decks = Aquí puedes guardar { $most } mazos. Borra uno antes.
kiumbi-bad-deck-name = El nombre de un mazo tiene { $most } caracteres como mucho.
kiumbi-button-decks = Mis mazos
kiumbi-button-new-deck = Mazo nuevo
kiumbi-button-new-open = Mazo libre nuevo
kiumbi-button-import = Importar una lista
kiumbi-button-deck-starter = Copiar el mazo inicial
kiumbi-button-deck-text = Nombre y lista
kiumbi-button-deck-delete = Borrar
kiumbi-button-deck-delete-sure = Borrarlo
kiumbi-menu-deck = Abrir un mazo…
kiumbi-menu-deck-kiumbi = Añadir kiumbi…
kiumbi-menu-deck-spell = Añadir hechizos…
kiumbi-menu-deck-portal = Añadir portales…
kiumbi-menu-deck-remove = Quitar una copia de…

## Lists

kiumbi-list-title = Un mazo en lista
kiumbi-field-name = Nombre
    .hint = Solo tú lo ves
kiumbi-field-text = Cartas
    .hint = Una clase por línea, con su cantidad antes o después
    .example =
    2 Crabe
    Relámpago x2
kiumbi-field-file = O un archivo
    .hint = Texto o CSV. Sustituye a la lista de arriba
kiumbi-import-saved = El mazo está guardado.
kiumbi-import-replaced = El mazo está cambiado.
kiumbi-import-refused = **Esta lista no se ha guardado como mazo.**
kiumbi-button-correct = Corregirla
kiumbi-button-correct-open = Guardarla para batallas libres
kiumbi-problem-at = { $where }: { $message }
kiumbi-file-formats = Envía la lista como texto plano o CSV.
kiumbi-file-list-too-large = Una lista ocupa { $most } kB como mucho. Envía solo el mazo.
kiumbi-file-no-cards = No se nombra ninguna carta. Escribe una línea por carta, como «2 Crabe».
kiumbi-file-unknown = Ninguna carta se llama «{ $value }».
kiumbi-file-misspelt = Ninguna carta se llama «{ $value }». ¿Quizá { $cards }?
kiumbi-file-skipped = «{ $value }» se ha tomado por un título y se ha omitido.
kiumbi-file-namesakes = Varias cartas se llaman «{ $value }». Escribe uno de estos: { $ids }.
kiumbi-file-bad-count = «{ $value }» no es una cantidad para { $card }. Escribe un solo entero, como 2.
kiumbi-file-too-few-cards = Un mazo necesita al menos { $least } kiumbi y hechizos, y este tiene { $count }.
kiumbi-file-too-many-cards = En un mazo caben { $most } kiumbi y hechizos, y este tiene { $count }.
kiumbi-file-too-many-portals = Un mazo lleva { $most } cartas de portal como mucho, y este tiene { $count }.
kiumbi-file-too-many-copies = { $card }: { $most } copias como mucho, no { $count }.
kiumbi-file-unknown-card = La carta «{ $card }» ya no está en los paquetes de la campaña. Quítala.
kiumbi-file-other-faction = { $card } es un hechizo de { $faction }, y la facción de este mazo es { $own }.
kiumbi-file-not-owned = { $card }: el mazo lleva { $count }, y tu héroe tiene { $owned }.
kiumbi-file-other-starter = Es el mazo inicial de { $faction }, y la facción de tu héroe es { $own }. Una batalla libre lo prestaría.
kiumbi-file-name-taken = Ya tienes un mazo llamado «{ $value }». Elige otro nombre.
