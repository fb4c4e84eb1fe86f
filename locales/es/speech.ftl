## Commands

command-say = decir
    .about = Escribir en personaje, o como narrador
command-whisper = susurrar
    .about = Decir algo a un solo jugador, y a los DJ
command-prefix = prefijo
    .about = Escribir como un personaje, empezando tu mensaje con un prefijo
menu-edit-post = Editar el texto
menu-delete-post = Eliminar el texto
menu-who-wrote = ¿Quién escribió esto?

option-say-text = texto
    .about = Tu mensaje. Si lo omites, se abre un editor
option-speech-as = personaje
    .about = Quién habla. Por defecto tu personaje, o el narrador si eres DJ
option-whisper-to = a
    .about = Quién lo oye
option-whisper-text = texto
    .about = Lo que susurras
option-prefix-text = texto
    .about = Un prefijo como k: (omítelo para ver o quitar los tuyos)

## Posting

speech-narrator = Narrador
speech-on-its-way = En camino.
speech-field-text = Tu mensaje
    .hint = {"[["}1d20+3]] en un mensaje nuevo tira los dados. Los ((dobles paréntesis)) quedan fuera del relato.
speech-field-more = Continuación
speech-field-last = Final
speech-empty = No hay texto, así que nada cambió.
speech-bad-dice = No pude tirar { $dice }.
speech-no-dice = Ahí no hay ningún dado. Una prueba necesita un tótem, como en `[[Coyote+Pelea]]`.
speech-many-dice = Un mensaje admite { $most } tiradas como máximo, así que no hice ninguna.
speech-not-posted = No se publicó nada. Aquí tienes tu texto:

## A post that Discord refused

returned-call = { $player }, Discord rechazó tu mensaje. Te guardé el texto.
returned-call-edit = { $player }, Discord rechazó tu edición. Te guardé el texto.
returned-post = Esto no se publicó: { $why }.
returned-edit = Tu mensaje queda como estaba: { $why }. Aquí tienes tu edición:
returned-for-gms = ⚠️ No pude publicar por { $player } en { $channel }: { $why }.
returned-blocked = lo bloqueó el AutoMod o el filtro de enlaces del servidor
returned-locked = el hilo está bloqueado
returned-forbidden = no tengo permiso para escribir allí
returned-frozen = Discord ya no me deja editar ese mensaje
returned-button-show = Recuperar mi texto
returned-button-rewrite = Reescribir
returned-button-discard = Descartar
returned-none = Aquí no te espera ningún texto.
returned-discarded = El texto se descartó.

## A post's menu

speech-not-a-post = No guardo ese mensaje. Esto sirve para lo dicho con **/{ command-say }**, o lo escrito en una escena.
speech-bots-own = Ese mensaje es mío, no de un jugador.
speech-cannot-delete = No tengo permiso para eliminar { $links }. Puede hacerlo su autor o un moderador.
edit-gone = Ese mensaje se eliminó o se deshizo, así que no se puede editar.
edit-not-yours = Solo su autor puede editar un mensaje.
edit-typed = Escribiste tú ese mensaje: edítalo como cualquier otro. El relato se actualiza.
edit-proxied = Otro bot publicó ese mensaje: edítalo con él. El relato se actualiza.
edit-too-long = Es demasiado largo para el lugar del mensaje en el canal. Acórtalo, y añade el resto con **/{ command-say }**. Aquí tienes tu texto:
edit-rolls-nothing = Una edición no tira dados. Usa **/{ command-roll }**, o un mensaje nuevo.
delete-not-yours = Solo su autor o un DJ puede eliminar un mensaje.
delete-done =
    { $rolls ->
        [0] El mensaje se eliminó.
       *[other] El mensaje se eliminó. Sus tiradas se mantienen.
    }
wrote-plain = Lo escribió { $player }.
wrote-as = Lo escribió { $player }, como **{ $speaker }**.
wrote-unknown = Lo publicó otro bot, y no vi por quién.

## Whispers

whisper-stub = 🤫 { $from } susurra a { $to }.
whisper-heading = 🤫 **{ $speaker }** susurra a { $to }:
whisper-not-for-you = Ese susurro no es para ti.
whisper-gone = Ese susurro se retiró.
whisper-not-a-member = { $to } no está en esta campaña. Susurra a un jugador o a un DJ.
whisper-to-self = Elige a alguien que no seas tú.
whisper-out-of-reach = { $to } no puede leer este canal. Susurra desde uno que sí pueda leer.
whisper-too-long = Un susurro admite { $most } caracteres. Envíalo por partes.
whisper-no-dice = Un susurro no tira dados. Quítalos, y usa **/{ command-roll }** con **{ option-secret }**.

## Prefixes

prefix-set = En una escena abierta, empieza un mensaje con **{ $prefix }** para hablar como **{ $speaker }**.
prefix-list = En una escena abierta, empieza un mensaje con uno de estos:
prefix-none = No tienes ningún prefijo. Pon uno como **k:** con **/{ command-prefix } { option-prefix-text }**, y «k: Hola» lo dirá tu personaje.
prefix-menu-drop = Quitar un prefijo…
prefix-bad = Un prefijo tiene hasta { $most } caracteres, sin espacios, y no empieza por paréntesis, barra, @ ni signo de formato. Prueba una letra y dos puntos, como **k:**
prefix-too-many = Ya tienes { $most } prefijos aquí, que es el máximo. Quita antes uno, con **/{ command-prefix }** a secas.
prefix-cannot-read = ⚠️ No tengo permiso para leer los mensajes escritos, así que por ahora los prefijos no hacen nada. Usa **/{ command-say }**.
