## Commands

command-sheet = ficha
    .about = Las fichas de personaje
command-sheet-create = crear
    .about = Crear un personaje
command-sheet-import = importar
    .about = Leer personajes de un archivo CSV, YAML o JSON
command-sheet-export = exportar
    .about = Recibir fichas en un archivo
command-sheet-show = ver
    .about = Ver la ficha de un personaje
command-sheet-edit = editar
    .about = Cambiar la ficha de un personaje
command-sheet-use = usar
    .about = Jugar un personaje en este canal, o tomar uno libre
command-sheet-give = dar
    .about = Entregar un personaje a alguien, o dejarlo libre
command-sheet-delete = eliminar
    .about = Eliminar un personaje

option-sheet-name = nombre
    .about = Qué personaje
option-sheet-new-name = nombre
    .about = Cómo se llama el personaje
option-sheet-from = modelo
    .about = Partir de una ficha ya hecha
option-sheet-npc = pnj
    .about = Para un DJ: crear un PNJ, oculto a los jugadores
option-sheet-count = cantidad
    .about = Para un DJ: crear tantos PNJ, numerados
option-sheet-portrait = retrato
    .about = Una imagen del personaje
option-sheet-text = texto
    .about = Dar toda la ficha en texto, sin imagen
option-sheet-to = a
    .about = Quién lo jugará. Omítelo para elegir en un menú, o dejarlo libre
option-sheet-format = formato
    .about = CSV por defecto, que abren las hojas de cálculo
option-sheet-file = archivo
    .about = Un archivo CSV, YAML o JSON
option-sheet-import-name = nombre
    .about = Tomar solo este personaje del archivo
option-sheet-import-npc = pnj
    .about = Para un DJ: importarlos todos como PNJ

## Controls

sheet-button-steps = Paso a paso
sheet-button-new = Crear un personaje
sheet-button-speaker = Solo un nombre
sheet-button-type = Escribir a mano
sheet-button-edit = Editar
sheet-button-rename = Renombrar
sheet-button-share = Mostrar al canal
sheet-button-list = Todos los personajes
sheet-button-reopen = Reabrir el formulario
sheet-button-remove-portrait = Quitar el retrato
sheet-button-make-npc = Convertir en PNJ
sheet-button-make-pc = Convertir en PJ
sheet-button-free = Dejar libre
sheet-button-return = Devolver al DJ
sheet-button-delete = Sí, eliminar
sheet-button-keep = Conservar
sheet-button-save = Guardar
sheet-button-as-npcs = Marcar como PNJ
sheet-button-as-in-file = Como en el archivo
sheet-menu-ready-made = Fichas ya hechas
sheet-menu-player = Jugador

## Making a character

sheet-role-own = Para mí
    .title = ### Tu nuevo personaje
sheet-role-free = Para un jugador
    .title = ### Un personaje libre, para un jugador
sheet-role-npc = PNJ
    .title = ### Un nuevo PNJ
sheet-start = Elige una ficha ya hecha, o créala paso a paso. Para hablar, basta un nombre.
sheet-start-locked = Las fichas están bloqueadas: elige una ya hecha, o da un nombre y pide los valores al DJ.
sheet-new-title = Nuevo personaje
sheet-name-in-use = Ya existe «{ $name }», así que hace falta otro nombre.
sheet-step-totems =
    {""}**{ $name }** · tótems
    Elige los fuertes y los débiles. El resto se queda en 2.
    .at-3 = Fuertes (nivel 3)
    .at-1 = Débiles (nivel 1)
    .save = Siguiente
sheet-step-skills =
    {""}**{ $name }** · habilidades
    Elige las que domina, o escribe las tuyas.
    .at-3 = Experto (nivel 3)
    .at-2 = Competente (nivel 2)
    .at-1 = Principiante (nivel 1)
    .save = Listo
sheet-step-none = Nada de esto
sheet-use-of-eagle = Suma al Espíritu
sheet-use-of-wolf = Solo para las pruebas que lo piden
sheet-use-of-turtle = Suma a la vida y absorbe el daño
sheet-use-of-raven = Suma al Espíritu
sheet-use-of-bear = Suma a la vida
sheet-use-of-spider = Defensa, reacciones e Iniciativa
sheet-use-of-coyote = Ataques
sheet-use-of-owl = Suma a la Iniciativa
sheet-ready = **{ $name }** ya puede jugar.
sheet-ready-to-speak = La ficha de **{ $name }** está creada, solo con el nombre. Para tirar dados, toma los valores de una ficha ya hecha, o ve paso a paso.
sheet-ready-several = { $names } ya pueden jugar.
sheet-others = { $count } más

## Showing

sheet-which =
    .show = ### Personajes
    .edit = ¿Qué ficha quieres cambiar?
    .use = ¿A quién jugarás aquí? Un personaje libre pasa a ser tuyo.
    .give = ¿Qué personaje quieres dar?
    .delete = ¿Qué personaje quieres eliminar?
sheet-free = libre
sheet-entry = **{ $label }**: { $text }
sheet-against = contra { $skill }
sheet-in-file = La ficha es demasiado larga para un mensaje, así que va en este archivo.
sheet-npc-is-secret = La ficha de un PNJ está oculta a los jugadores.
sheet-pc-is-open = Los jugadores pueden leer esta ficha, salvo que la conviertas en PNJ.
sheet-stance-defence = Defensa
    .best-odds = Se defiende como mejor convenga
    .passive = Se defiende de forma pasiva
    .active = Se defiende de forma activa
    .ask = Pregunta cómo defenderse
sheet-stance-counter = Contraataque
    .when-able = Contraataca si puede
    .never = Nunca contraataca
    .ask = Pregunta antes de contraatacar
sheet-stance-spirit = Contra un K. O.
    .always = Gasta Espíritu para seguir en pie
    .never = No gasta Espíritu para seguir en pie
    .ask = Pregunta antes de gastar Espíritu

## Forms

sheet-section-name = Nombre
sheet-section-totems = Tótems
sheet-section-skills = Habilidades
sheet-section-gear = Armas y armadura
sheet-section-state = Vida y contadores
sheet-section-derived = Valores derivados
sheet-section-stance = Postura
sheet-section-notes = Notas
sheet-field-name = Nombre
    .hint = No puede repetirse en la campaña.
sheet-field-totems = Tótems
    .hint = Los ocho, de 0 a 6. Un humano tiene de 1 a 3.
sheet-field-skills = Habilidades
    .hint = Una por línea, la que quieras, con su nivel: Pelea 2
sheet-field-specialities = Especialidades
    .hint = Una por línea. La que se aplica suma 2 a la tirada.
sheet-field-weapons = Armas
    .hint = Una por línea: Cuchillo, o con habilidad y daño: Lanza (Cuerpo a cuerpo 5)
sheet-field-armour = Armadura
    .hint = Se resta del daño de cada golpe.
sheet-field-defence-skill = Habilidad de defensa
    .hint = Si está vacía, la mejor entre Esquiva y Atleta.
sheet-field-life = Vida restante
    .hint = En las cuatro casillas juntas.
sheet-field-spirit = Espíritu restante
    .hint = Vuelve cuando el DJ concede un descanso.
sheet-field-conditions = Estados
    .hint = Uno por línea: Envenenado
sheet-field-counters = Contadores
    .hint = Uno por línea: Dinero 30, o con un máximo: Balas 5/12
sheet-field-mutation = Mutación
    .hint = Cuántas etapas se han alcanzado.
sheet-field-initiative = Iniciativa
    .hint = Si está vacía, Araña + Búho.
sheet-field-full-spirit = { systotem-full-spirit }
    .hint = Si está vacío, Águila + Cuervo + 2, o 0 para un PNJ.
sheet-field-life-per-box = { systotem-life-per-box }
    .hint = Si está vacía, Oso + Tortuga + 2.
sheet-field-defence-stance = { sheet-stance-defence }
    .hint = Una defensa activa cuesta una reacción. Preguntar hace esperar al combate.
sheet-field-counter-stance = { sheet-stance-counter }
    .hint = Cuesta una reacción.
sheet-field-spirit-stance = { sheet-stance-spirit }
    .hint = El Espíritu permite seguir consciente.
sheet-field-notes = Notas
    .hint = Solo las leen quien lo juega y los DJ.
sheet-field-portrait = Retrato
    .hint = PNG, JPEG, WebP o GIF. Se recorta en un cuadrado.
sheet-saved = Guardado.
sheet-unchanged = Nada cambió.
sheet-not-saved = No se guardó nada. Lo que escribiste sigue en el formulario.
sheet-overtaken = El campo **{ $label }** cambió mientras escribías, y ahora es: { $value }. Envía de nuevo el formulario para reemplazarlo.
sheet-in-fight = En combate en { $channel }: hasta que termine, aquí solo se puede cambiar el retrato.

## Playing, giving and deleting

sheet-playing = Ahora juegas a **{ $name }** en este canal.
sheet-claimed = **{ $name }** ya es tu personaje. Mira su ficha con **/{ command-sheet } { command-sheet-show }**.
sheet-give-whom = ¿Quién jugará a **{ $name }**?
sheet-given = { $player } juega ahora a **{ $name }**.
sheet-given-npc = { $player } ya puede ver y jugar a **{ $name }**. No anuncio nada sobre un PNJ, así que díselo tú.
sheet-freed = **{ $name }** queda libre.
sheet-freed-npc = **{ $name }** vuelve al DJ.
sheet-delete-question = ¿Eliminar a **{ $name }** para siempre? Para guardar una copia, usa antes **/{ command-sheet } { command-sheet-export }**.
sheet-deleted = La ficha de **{ $name }** fue eliminada.
sheet-kept = **{ $name }** se queda.

## Files

sheet-exported =
    Exportado: { $names }.
    -# Puedes editar el archivo y traerlo de vuelta con **/{ command-sheet } { command-sheet-import }**.
sheet-import-read =
    He leído { $count ->
        [one] { $count } personaje
       *[other] { $count } personajes
    }{ $replaced ->
        [0] {""}
        [one] , y se reemplazaría { $replaced } ficha
       *[other] , y se reemplazarían { $replaced } fichas
    }. Aún no se ha guardado nada.
sheet-import-fate =
    .new = nuevo
    .own = nuevo, tuyo
    .free = nuevo, libre
    .replaces = reemplaza la ficha existente
sheet-import-notes-follow = ⚠️ Omití o supuse algunas cosas. La lista va tras los personajes.
sheet-import-look-again = ⚠️ La campaña cambió desde que leí el archivo. Revisa antes de guardar.
sheet-import-saved = Guardado: { $names }.
sheet-import-hand-out = Un DJ reparte los personajes libres con **/{ command-sheet } { command-sheet-give }**, o los jugadores los toman con **/{ command-sheet } { command-sheet-use }**.
sheet-import-cancelled = No se importó nada.
sheet-import-mistakes = No se importó nada. Corrige el archivo y envíalo de nuevo:
sheet-import-more-mistakes = Hay más errores después de estos.
sheet-import-closed = Esa importación ya se guardó, se canceló o fue sustituida por otra. Nada cambió.
sheet-import-no-such-name = «{ $typed }» no señala a un personaje concreto de este archivo, que contiene a { $names }.
sheet-import-no-npcs = El archivo marca a **{ $name }** como PNJ, y solo un DJ puede importarlos. Toma tu personaje con la opción **{ option-sheet-import-name }**.
sheet-import-not-yours = **{ $name }** ya existe y no es tu personaje, así que no se importó nada. Cambia el nombre en el archivo, o toma solo el tuyo con la opción **{ option-sheet-import-name }**.

## For the table and the GMs

sheet-told-made = { $user } juega ahora a { $names }.
sheet-told-made-free = { $user } añade a { $names }, para tomar con **/{ command-sheet } { command-sheet-use }**.
sheet-told-claimed = { $user } toma a **{ $name }**.
sheet-told-given = { $user } entrega **{ $name }** a { $player }.
sheet-told-freed = { $user } deja libre a **{ $name }**, para quien quiera.
sheet-told-changed = ✏️ { $user } edita a **{ $name }**.
sheet-told-deleted = { $user } elimina a **{ $name }**.
sheet-told-namesake = Un jugador llamó **{ $name }** a un personaje, así que tu PNJ de ese nombre ahora es **{ $renamed }**. El jugador no sabe nada.
sheet-told-namesake-fighting = Un jugador llamó **{ $name }** a un personaje, igual que un PNJ que está en combate. Renombra a uno cuando termine.

## Refusals

sheet-locked = Las fichas de esta campaña están bloqueadas: solo un DJ puede cambiar sus valores.
sheet-campaign-full = Una campaña admite { $most } personajes como máximo. Un DJ puede eliminar algunos para hacer sitio.
sheet-player-full = Un jugador puede tener { $most } personajes como máximo, y serían más. Antes hay que eliminar o dar alguno.
sheet-name-taken = En esta campaña ya hay un personaje llamado **{ $name }**. Elige otro nombre.
sheet-needs-name = Indica también la opción **{ option-sheet-new-name }** o **{ option-sheet-from }**.
sheet-no-longer-offered = Esa opción ya no está disponible, así que nada cambió. Repite el comando.
sheet-changed-since = La ficha cambió desde entonces, así que no hice nada. **/{ command-sheet } { command-sheet-edit }** la abre tal como está.
sheet-too-long-for-form = El campo **{ $label }** es demasiado largo para un formulario de Discord. Exporta la ficha, edita el archivo e impórtalo.
sheet-too-large = Ese archivo es demasiado grande: el límite es { $most } MB.
sheet-no-download = No pude obtener ese archivo de Discord. Envíalo de nuevo.
sheet-not-a-picture = No puedo leer eso como imagen. Envía un PNG, JPEG, WebP o GIF de { $most } megapíxeles como máximo.
sheet-already-theirs = { $player } ya juega a **{ $name }**.
sheet-already-free = **{ $name }** ya no tiene jugador.
sheet-not-a-member = { $player } no está en esta campaña. Pide antes a un DJ que le invite.
sheet-npc-not-yours-to-give = Solo un DJ puede entregar un PNJ a alguien. Puedes devolverlo al DJ.
sheet-borrowed = Solo tienes a **{ $name }** en préstamo: eso le toca a su jugador o a un DJ.
