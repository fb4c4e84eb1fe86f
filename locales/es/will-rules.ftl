# Force of Will: the pages of /rules.

will-rules-basics =
    Cada jugador empieza con **4000 de vida**, cinco cartas y un **Soberano**. Ganas cuando a tu rival no le queda vida, o no tiene carta que robar.
    En tu turno, **llama una piedra mágica**. Las piedras pagan las cartas: los **resonadores** se quedan y luchan, los **cantos** actúan una vez, y las **adiciones** y **regalías** se quedan y ayudan.
    Después, **ataca**. Las cifras de una unidad son su ATK y su DEF: 500/300 hace 500 de daño, y cae con 300.
    Una carta que se ha usado queda **en reposo**: gris e inclinada en la imagen. Se recupera al empezar tu siguiente turno.
    No hace falta que recuerdes nada. Tu panel solo ofrece lo que puedes hacer, y **{ will-button-cards }** explica cualquier carta.
    .title = Lo básico
will-rules-turn =
    Antes del primer turno, cada jugador puede cambiar una vez las cartas que quiera de su mano inicial.
    - **Robo**: robas una carta.
    - **Recuperación**: tus cartas en reposo se recuperan.
    - **Principal**: en cualquier orden, llama una piedra, juega cartas, usa habilidades, haz el Juicio y ataca.
    - **Final**: se cura el daño de las unidades, acaban los efectos del turno, y descartas hasta quedarte con siete cartas.
    Solo la fase principal te necesita. El resto va solo.
    .title = Un turno
will-rules-will =
    Una piedra se pone en reposo para dar una **voluntad** de su atributo: ☀️ luz, 🔥 fuego, 💧 agua, 🍃 viento o 💀 oscuridad.
    Un coste de 🔥🔥(1) pide dos voluntades de fuego, y una de cualquier clase. El bot elige por ti las piedras adecuadas. Para elegirlas tú, ve a **{ will-button-options }**.
    Las piedras solo se recuperan en tu turno, así que deja algunas listas si quieres responder en el de tu rival.
    Si tu Soberano tiene **Energía** y juegas en segundo lugar, recibes una ficha que da una voluntad, una sola vez. Solo se gasta cuando tus piedras no bastan.
    .title = Voluntad y piedras
will-rules-ruler =
    Tu Soberano está fuera del campo, y no se le puede atacar. Una vez por turno puede ponerse en reposo para **llamar** la piedra superior de tu mazo de piedras.
    O puede hacer el **Juicio**, si no está en reposo y pagas el coste. Entonces entra al campo como **J-Soberano**, una unidad poderosa. Ese turno no llamas piedra.
    Un J-Soberano también puede llamar piedras, desde tu siguiente turno, pero eso lo pone en reposo.
    Si es destruido, vuelve a ser tu Soberano, y no puede repetir el Juicio. Los efectos que solo nombran resonadores no le afectan.
    .title = Soberano y Juicio
will-rules-battle =
    Las unidades son los resonadores y los J-Soberanos. Atacan de una en una, poniéndose en reposo, y no en el turno en que llegan.
    Un ataque apunta a tu rival, o a una unidad enemiga **en reposo**. Tu rival puede **bloquear** con una unidad que no esté en reposo, que se pone en reposo y lucha en lugar del objetivo.
    Las unidades que luchan se hacen su ATK a la vez. El daño se suma hasta el final del turno, y destruye una unidad cuando alcanza su DEF. Un ataque a un jugador resta su ATK de su vida.
    Ambos jugadores pueden jugar cartas con Lanzamiento rápido y usar habilidades tras declararse un ataque o un bloqueo.
    .title = La batalla
will-rules-chase =
    Una carta o una habilidad no actúa enseguida. Va a la **cadena**, donde el otro jugador puede responder con una carta con **Lanzamiento rápido** o una habilidad. A eso también se puede responder.
    Cuando ambos pasan, se resuelve el elemento **más reciente**. Así, una respuesta siempre actúa antes que aquello a lo que responde.
    Si para entonces un objetivo ya no está, esa parte del texto no hace nada. Una carta anulada va al cementerio.
    Llamar una piedra y producir voluntad no usan la cadena.
    .title = La cadena
will-rules-keywords =
    El **Despertar** es un coste extra que puedes pagar al jugar una carta, a cambio de más texto. **Desterrar** una carta es poner una tuya en el cementerio.
    .title = Palabras clave
will-rules-asking =
    Fuera de tu fase principal, solo se te pregunta cuando tu rival añade algo a la cadena, tras un ataque o un bloqueo, y al final de su turno.
    Con respuestas **rápidas**, solo se te pregunta si tienes una respuesta que puedas pagar. Eso ahorra días, pero delata cuándo no tienes ninguna. Con las **discretas**, se te pregunta siempre que pudieras tener una.
    {""}**{ will-menu-skip }** deja que tu rival siga sin ti, hasta el punto que elijas. En **{ will-button-options }** puedes poner paradas, para que se te pregunte también en otros momentos.
    .title = Cuándo se te pregunta
will-rules-decks =
    Un mazo tiene un Soberano, de 40 a 60 cartas y de 10 a 20 piedras mágicas, con cuatro de un mismo nombre como máximo, salvo las piedras básicas.
    {""}**/{ command-will } { command-will-deck }** muestra los mazos iniciales e importa tus propias listas. Un DJ puede añadir más cartas con **/{ command-pack } { command-pack-add }**.
    .title = Mazos
will-rules-manual =
    El bot solo arbitra una carta si entiende todo su texto. Cualquier otra lleva la marca ✋, y **se juega a mano**.
    El bot sigue llevando su coste, sus cifras, sus palabras clave y sus batallas. Cuando su texto debe actuar, su jugador pulsa **{ will-button-manual }** y lo aplica paso a paso: daño, robar, mover una carta, etc. Con un canto, y con las habilidades que el bot reconoce, la partida se detiene y lo pide.
    Ambos jugadores ven cada paso, y **{ button-undo }** lo retira. Para que se te pregunte en el turno rival por una carta así, pon una parada en **{ will-button-options }**.
    .title = Cartas que se juegan a mano
