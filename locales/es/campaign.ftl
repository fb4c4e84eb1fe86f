## Commands

command-campaign = campaña
    .about = Una campaña de rol: su gente, sus canales y sus opciones
command-campaign-create = crear
    .about = Empezar una campaña en este canal, contigo como DJ
command-campaign-show = ver
    .about = Ver la campaña de este canal
command-campaign-set = ajustar
    .about = Cambiar las opciones de la campaña
command-campaign-gm = dj
    .about = Añadir o quitar un DJ. Quien gestiona el servidor también puede
command-campaign-delete = eliminar
    .about = Eliminar la campaña y sus personajes
command-campaign-invite = invitar
    .about = Añadir a alguien como jugador en el acto
command-campaign-remove = quitar
    .about = Sacar a un jugador de la campaña
command-campaign-join = unirse
    .about = Unirte a la campaña de este canal, o pedirlo
command-campaign-leave = salir
    .about = Salir de la campaña
command-campaign-link = vincular
    .about = Añadir un canal, un foro o una categoría a tu campaña
command-campaign-unlink = desvincular
    .about = Quitar un canal, un foro o una categoría de la campaña

option-campaign-name = nombre
    .about = El nombre de la campaña
option-campaign-who = quién
    .about = Qué persona
option-campaign-remove = quitar
    .about = Pasar a jugador en vez de DJ
option-campaign-channel = canal
    .about = Por defecto, este
option-campaign-language = idioma
    .about = El idioma de sus mensajes públicos
option-campaign-pace = ritmo
    .about = Cuántas horas hay para responder
option-campaign-dice = dados
    .about = Cómo se hace una tirada de SYSTOTEM
option-campaign-order = orden
    .about = Cómo se juega una ronda de combate
option-campaign-open = abierta
    .about = Si cualquiera puede unirse sin permiso de un DJ
option-campaign-locked = bloqueadas
    .about = Si solo los DJ pueden cambiar los valores de las fichas
option-campaign-gm-channel = canal-dj
    .about = Un canal privado para tiradas secretas y avisos

## Settings

campaign-dice-pool = Reserva: habilidad + 1 d10, más el tótem
campaign-dice-flat = Simple: 1d20, más tótem y habilidad
campaign-order-declared = Combates: todos declaran a la vez
campaign-order-turns = Combates: turno a turno
campaign-open-true = Cualquiera puede unirse
campaign-open-false = Unirse requiere a un DJ
campaign-locked-true = Fichas bloqueadas
campaign-locked-false = Fichas editables
campaign-pace = { $hours } h para responder
campaign-menu-language = Idioma
campaign-menu-pace = Ritmo
campaign-menu-dice = Dados
campaign-menu-gm-channel = Canal del DJ (opcional)
campaign-menu-invite = ¿Quién va a jugar?
campaign-menu-link = Campaña
campaign-button-invite = Invitar jugadores
campaign-button-join = Unirse
campaign-button-admit = Aprobar
campaign-button-delete = Sí, eliminarla
campaign-button-settings = Ajustes

campaign-created = La campaña **{ $campaign }** está lista, y tú eres su DJ. Elige abajo su idioma, su ritmo y sus dados, o deja estos. Después: invita jugadores y crea personajes con **/{ command-sheet } { command-sheet-create }**.
campaign-settings = Ajustes de **{ $campaign }**. Cada cambio se guarda al instante.
campaign-announced = { $gm } empieza aquí la campaña **{ $campaign }**.
campaign-show-gms = **DJ:** { $people }
campaign-show-players = **Jugadores**
campaign-show-no-players = Aún no hay jugadores.
campaign-show-free = **Personajes libres:** { $names }
campaign-show-channels = **Canales:** { $channels }
campaign-show-no-channels = Los jugadores aún no tienen canal. Añade uno con **/{ command-campaign } { command-campaign-link }**.
campaign-show-gm-channel = **Canal del DJ:** { $channel }
campaign-gm-channel-open = ⚠️ Todo el servidor puede leer { $channel }, y allí se publicarán las tiradas secretas. Hazlo privado o elige otro.
campaign-gm-channel-read = ⚠️ { $channel } es visible para { $people }, y allí se publicarán las tiradas secretas. Ocúltalo a los jugadores o elige otro.
campaign-lacking = ⚠️ En { $channel } me faltan estos permisos: { $permissions }. Pide a quien gestiona el servidor que me los dé.

## People

campaign-invited = { $people }, te damos la bienvenida a **{ $campaign }**. Para crear un personaje: **/{ command-sheet } { command-sheet-create }**.
campaign-or-claim = O para tomar uno libre: **/{ command-sheet } { command-sheet-use }**.
campaign-invite-whom = Elige a quién añadir a la campaña **{ $campaign }**.
campaign-application = { $gms }, { $player } pide unirse a **{ $campaign }**.
campaign-admitted = { $gm } admite a { $player } en **{ $campaign }**.
campaign-turned-down = { $gm } rechaza la petición de { $player } para **{ $campaign }**.
campaign-left = { $player } ya no está en **{ $campaign }**. Sus personajes, si los tenía, se conservan y quedan libres.
campaign-gm-added = { $player } es ahora DJ de **{ $campaign }**, por decisión de { $by }.
campaign-gm-removed = { $player } deja de ser DJ de **{ $campaign }** y pasa a jugar, por decisión de { $by }.

## Channels

campaign-linked = { $channel } pertenece ahora a **{ $campaign }**, con sus hilos.
campaign-unlinked = { $channel } ya no pertenece a **{ $campaign }**.
campaign-link-which = ¿A cuál de tus campañas pertenece { $channel }?
campaign-delete-question = ¿Eliminar **{ $campaign }**, con sus personajes ({ $count }), su historia y las notas del DJ? No se puede deshacer. Con **/{ command-sheet } { command-sheet-export }** puedes guardar antes los personajes, y con **/{ command-export }** la historia.
campaign-deleted = { $by } eliminó la campaña **{ $campaign }**.

## Refusals

campaign-none-here = Este canal no pertenece a ninguna campaña. Empieza una con **/{ command-campaign } { command-campaign-create }**, o añádelo a la tuya con **/{ command-campaign } { command-campaign-link }**.
campaign-gone = Esa campaña fue eliminada.
campaign-not-a-member = Aún no juegas en **{ $campaign }**. Únete primero.
campaign-gm-only = Solo un DJ puede hacer eso, así que nada cambió. Pídeselo a { $gms }.
campaign-taken = { $channel } ya pertenece a **{ $campaign }**. Usa otro canal, o pide a su DJ que desvincule este.
campaign-bad-name = El nombre de una campaña tiene de 1 a { $most } caracteres.
campaign-too-many = Este servidor tiene { $most } campañas, que es el máximo. Elimina antes alguna.
campaign-full = Una campaña admite { $most } personas como máximo. Quita antes a alguien.
campaign-too-many-channels = Una campaña admite { $most } canales como máximo. Vincula mejor su categoría.
campaign-no-bots = Un bot no puede participar. Elige a una persona.
campaign-already-in = Ya en **{ $campaign }**: { $people }.
campaign-already-applied = Ya pediste unirte. Falta que responda un DJ.
campaign-application-closed = Esa petición ya tiene respuesta.
campaign-not-in = { $player } no está en **{ $campaign }**.
campaign-not-a-gm = { $player } no es DJ de **{ $campaign }**.
campaign-last-gm = Una campaña necesita un DJ. Nombra antes a otro con **/{ command-campaign } { command-campaign-gm }**, o elimina la campaña.
campaign-not-linked = { $channel } no está vinculado por sí mismo. Los vínculos de la campaña son { $channels }.
campaign-cannot-read = No puedes leer { $channel }, así que no puedes vincularlo.
campaign-gm-channel-kind = El canal del DJ tiene que ser un canal de texto.
campaign-fight-on = Hay un combate en curso en { $channel }. Termínalo primero.

campaign-already-a-gm = { $player } ya es DJ de **{ $campaign }**. Indica a quién quieres añadir.
