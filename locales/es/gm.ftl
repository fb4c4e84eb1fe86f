## Commands

command-correct = Corregir
command-gm = dj
    .about = Las herramientas del DJ
command-gm-screen = pantalla
    .about = Los secretos, y todo lo pendiente en la campaña
command-gm-adjust = ajustar
    .about = Cambiar cualquier valor de un personaje
command-gm-skip = saltar
    .about = Seguir sin esperar a alguien
command-gm-rest = descanso
    .about = Conceder un descanso, que devuelve el Espíritu
command-gm-note = nota
    .about = Guardar una nota que solo ven los DJ

option-gm-name = nombre
    .about = Qué personaje
option-gm-figure = valor
    .about = Vida, Espíritu, un tótem, una habilidad, un contador…
option-gm-value = cantidad
    .about = 5 lo fija en 5; +2 o -3 lo cambia; =-3 lo fija en -3
option-gm-who = quién
    .about = Un personaje o un jugador. Por defecto, todos los esperados
option-gm-rest-name = nombre
    .about = Un solo personaje. Por defecto, todos los personajes jugadores
option-gm-heal = curar
    .about = Devolver también toda la vida
option-gm-text = texto
    .about = La nota. Sin texto, puedes leer o eliminar tus notas

## Rulings

gm-adjusted = ⚖️ El DJ cambia a **{ $name }**: { $figure } { $before } → **{ $after }**.
gm-unknown-figure = **{ $name }** no tiene ningún valor «{ $typed }». Elige una sugerencia, o añádelo con **/{ command-sheet } { command-sheet-edit }**.
gm-bad-value = «{ $typed }» no es un número entero. Escribe 5 para fijar un valor, o +2 o -3 para cambiarlo.
gm-figure-damage = Daño recibido en este combate
gm-skipped = ⏭️ El DJ sigue sin **{ $names }**.
gm-nobody-to-skip = En este canal no se espera a nadie así. **/{ command-gm } { command-gm-screen }** muestra todo lo pendiente.
gm-rested = 🌙 Un descanso: el Espíritu vuelve a **{ $names }**.
gm-rested-and-healed = 🌙 Un largo descanso: la vida y el Espíritu vuelven a **{ $names }**.
gm-still-fighting = No hay descanso para **{ $names }**, aún en combate.
gm-nobody-to-rest = Ningún personaje jugador puede descansar: no hay, o todos están en combate.
gm-fight-over = Ese combate terminó, y sus resultados son definitivos. Cambia los valores con **/{ command-gm } { command-gm-adjust }**.

## The screen

gm-screen-menu = Mostrar…
gm-screen-waiting = Pendiente
    .none = No hay nada pendiente.
gm-screen-reports = Tiradas secretas y avisos
    .none = Aún no hay.
gm-screen-characters = Personajes
    .none = Aún no hay personajes.
gm-screen-notes = Notas
    .none = No hay. Guarda una con **/{ command-gm } { command-gm-note }**.
gm-screen-overview = Resumen
gm-screen-more = …y { $count } más: elige esta parte en el menú.
gm-screen-applicants = Piden unirse: { $people }
gm-button-more = Más
gm-menu-delete-note = Eliminar una nota…
gm-note-too-long = Una nota tiene { $most } caracteres como máximo. No se guardó, y aquí está tu texto.
gm-too-many-notes = La campaña tiene { $most } notas, que es el máximo. Elimina antes alguna.

## What is waiting

gm-screen-round = ronda { $number }
gm-screen-scene-open = abierta
gm-screen-scene-paused = en pausa
gm-skip-own-game = Juegas en esta partida, así que no puedes arbitrarla.
