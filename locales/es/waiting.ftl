## Commands

command-inbox = pendientes
    .about = Todo lo que te espera, en todos los servidores
command-away = ausencia
    .about = Avisa de tu ausencia a todas tus mesas
command-back = volver
    .about = Avisa de tu vuelta a todas tus mesas
command-settings = ajustes
    .about = Tu idioma, zona horaria, horas de silencio y recordatorios
command-gm-away = ausencia
    .about = Anota la ausencia o la vuelta de un jugador en esta campaña
command-gm-lend = prestar
    .about = Presta un personaje hasta que vuelva su jugador
command-gm-replace = sustituir
    .about = Da el puesto de un jugador a otra persona

option-until = hasta
    .about = Cuánto tiempo, o el día de vuelta: 3 días, lunes, 12 de marzo
option-deadline = plazo
    .about = Qué pasa cuando a alguien se le acaba el tiempo
option-gm-back = vuelta
    .about = Quita la marca de ausencia
option-gm-to = a
    .about = Quién lo juega mientras tanto. Omítelo para terminar el préstamo
option-gm-with = por
    .about = Quién ocupa el puesto
option-settings-language = idioma
    .about = El idioma de lo que solo tú ves, y de tus recordatorios
option-settings-timezone = zona
    .about = Una ciudad, o una diferencia como UTC+2
option-settings-quiet = silencio
    .about = Cuándo los avisos no suenan: 22-7, o no
option-settings-dm = md
    .about = Recibir los recordatorios por mensaje directo

## The choice at the deadline

deadline-tell = Avisar al DJ, o al rival
    .term = si hay retraso: se avisa al DJ
deadline-harmless = Hacer la jugada inofensiva: pasar
    .term = si hay retraso: se salta el turno
    .applied = ⏰ Se acabó el tiempo de { $players }, así que el juego sigue.
deadline-forfeit = Perder la partida
    .term = si hay retraso: derrota
    .applied = ⏰ Se acabó el tiempo de { $players }, que pierde la partida.

## What is waiting, and until when

waiting-for-test = Una prueba
waiting-for-post = Un mensaje en «{ $title }»
request-challenge = Un desafío: { $names }
request-match-undo = Una petición para deshacer: { $names }
request-story-undo = Una petición para deshacer: { $names }
request-application = Una solicitud para unirse: { $names }
request-late = Se acabó el tiempo, tú decides: { $names }
due-tell = vence { $when }
due-harmless = vence { $when }; si no, pasas
due-forfeit = vence { $when }; si no, pierdes
due-overdue = fuera de plazo
due-stopped = reloj parado

reminder = ⏳ { $player }, seguimos esperándote:
reminder-here = ⏳ { $player }, seguimos esperándote: **{ $what }** · { $due }
reminder-elsewhere = { $count } en otro sitio: mira **/{ command-inbox }**
inbox-heading = Te esperan: { $count }
inbox-empty = No tienes nada pendiente.
inbox-button = Pendientes
inbox-button-more = Más
waiting-not-in-scene = { $player } no está en esta escena privada. Usa antes **/{ command-scene } { command-scene-add }**.
waiting-shut = 🔒 { $people }, { $channel } está bloqueado o fuera de mi alcance. Allí no corre ningún plazo hasta que alguien vuelva a jugar.
    .in-campaign = 🔒 { $people }, un hilo o canal donde se espera a alguien está bloqueado o fuera de mi alcance. **/{ command-gm } { command-gm-screen }** dice cuál.
    .casual = 🔒 { $people }, el hilo de la partida está bloqueado o fuera de mi alcance. No corre ningún plazo hasta que alguien vuelva a jugar.

## Someone is late

late-once = ⏰ { $judges }, se acabó el tiempo de { $players }: { $what }
late-again = ⏰ { $judges }, otra vez se acabó el tiempo de { $players }, sin respuesta desde el plazo anterior: { $what }
late-button-skip = Saltar su turno
late-button-wait = Dar más tiempo
late-button-forfeit = Declarar la derrota
late-done-skip = ⏭️ { $by } sigue sin { $players }: se acabó su tiempo.
late-done-wait = ⏳ { $by } da más tiempo a { $players }.
late-done-forfeit = ⏰ { $by } declara la derrota de { $players }.
late-no-longer = Ya nadie lleva retraso en eso, así que nada cambió.
late-not-yours = Eso le toca decidirlo a { $judges }.
missing-button-away = Marcar ausente: { $name }
missing-button-lend = Prestar el personaje: { $name }
missing-button-replace = Sustituir: { $name }
missing-ask-lend = ¿Quién juega por { $player }? Anotaré su ausencia, y el préstamo termina cuando vuelva.
missing-ask-replace = ¿Quién ocupa el puesto de { $player }, que dejará la campaña?
missing-menu = Elige a alguien…

## Being away

away-you = 🌙 Estás ausente hasta que uses **/{ command-back }**.
    .until = 🌙 Estás ausente hasta el { $until }.
away-effect = Las escenas y los combates siguen sin ti, tu reloj se para en las partidas, y no te avisaré.
away-button-back = Ya volví
away-back = ¡Hola de nuevo! Tus mesas vuelven a contar contigo.
away-back-already = No figurabas como ausente.
away-played = { $player } está jugando, así que ya no figura como ausente. Para ausentarse otra vez: **/{ command-away }**.
away-is = { $player } está ausente.
    .until = { $player } está ausente hasta el { $until }.
away-clock-stopped = El reloj está parado.
away-resumed = ▶️ Hola de nuevo, { $players }. El reloj vuelve a correr.
away-marked = Lo anotó el DJ, para esta campaña. El jugador puede terminarlo con **/{ command-back }**.
away-unmarked = { $player } está de vuelta.
away-not = { $player } no figura como ausente.
away-own-word = { $player } usó **/{ command-away }**, y nadie más puede terminarlo.
away-choose-another = Elige a otra persona.
away-nobody-to-call = No queda nadie a quien pedírselo. Puedes tirar por un personaje con **/{ command-test }**.
until-unknown = No entiendo «{ $typed }». Prueba con «3 días», «2 semanas», «lunes» o «12 de marzo».
until-ambiguous = «{ $typed }» puede ser { $dates }. Escribe el nombre del mes, o elige una sugerencia.
until-out-of-range = «{ $typed }» debe estar en el futuro, a { $most } días como mucho. Omítelo para una ausencia sin fecha.
until-days =
    { $count } { $count ->
        [one] día
       *[other] días
    }
until-weeks =
    { $count } { $count ->
        [one] semana
       *[other] semanas
    }

## Lending and replacing

loan-made = 🤝 { $player } juega con **{ $names }** hasta que vuelva { $owner }.
loan-ended = 🤝 **{ $name }** vuelve con { $player }.
loan-taken-back = El préstamo ha terminado.
loan-none = **{ $name }** no está en préstamo. Para prestarlo, indica a alguien con la opción **{ option-gm-to }**.
loan-unowned = **{ $name }** no tiene jugador que lo preste. Dáselo a alguien con **/{ command-sheet } { command-sheet-give }**.
loan-no-character = A { $player } no le queda ningún personaje que prestar.
loan-opens-scenes = ⚠️ Este préstamo mete a { $player } en escenas privadas. Leerá todo lo que ha pasado en ellas, y lo conservará en su exportación tras el préstamo. Aún no ha cambiado nada.
loan-button-anyway = Prestar de todos modos
loan-plan-stale = Esa pregunta ya no vale, así que nada cambió. Usa **/{ command-gm } { command-gm-lend }** otra vez.
handover-call = { $player }, te esperan aquí.
replace-done = 🔁 { $player } ocupa el puesto de { $other }, con sus personajes.
replace-same = Es la misma persona. Elige a otra para ocupar el puesto.
replace-game-kept = { $other } conserva su puesto en la partida de { $channel }, porque tú o { $player } juegan en ella.

## Settings

settings-summary =
    Idioma: **{ $language }**
    Zona horaria: **{ $zone }**
    Horas de silencio: **{ $quiet }**
    Recordatorios: **{ $reminders }**
settings-language-auto = Como en Discord
settings-quiet-off = Ninguna
settings-dm-off = en el canal
settings-dm-on = por mensaje directo
settings-dm-closed = en el canal, porque Discord rechazó mi mensaje directo
settings-zone-needed = Elige tu zona horaria, o estas horas se leen en UTC.
settings-menu-language = Idioma
settings-menu-timezone = Zona horaria (el comando tiene más)
settings-menu-quiet = Horas de silencio
settings-button-dm-on = Recordar por mensaje directo
settings-button-dm-off = Recordar en el canal
settings-bad-zone = «{ $typed }» no señala una zona horaria concreta. Elige una sugerencia con una gran ciudad cercana, o una diferencia como UTC+2.
settings-bad-quiet = No entiendo «{ $typed }» como horas de silencio. Escribe dos horas distintas, como 22-7 o 23:30-08:00, o «no».

## Cities

zone-los-angeles = Los Ángeles
zone-denver = Denver
zone-mexico-city = Ciudad de México
zone-chicago = Chicago
zone-new-york = Nueva York
zone-toronto = Toronto
zone-bogota = Bogotá
zone-santiago = Santiago de Chile
zone-buenos-aires = Buenos Aires
zone-sao-paulo = São Paulo
zone-london = Londres
zone-madrid = Madrid
zone-paris = París
zone-brussels = Bruselas
zone-berlin = Berlín
zone-kiev = Kiev
zone-moscow = Moscú
zone-yekaterinburg = Ekaterimburgo
zone-calcutta = Calcuta
zone-novosibirsk = Novosibirsk
zone-singapore = Singapur
zone-tokyo = Tokio
zone-vladivostok = Vladivostok
zone-sydney = Sídney
