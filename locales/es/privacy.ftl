command-privacy = privacidad
    .about = Lo que se guarda sobre ti, y cómo obtenerlo o eliminarlo
command-privacy-show = ver
    .about = Lo que se guarda sobre ti, y la política de privacidad
command-privacy-export = exportar
    .about = Un archivo con lo que se guarda sobre ti
command-privacy-delete = eliminar
    .about = Eliminar lo que se guarda sobre ti, en todos los servidores

privacy-button-show = Conservar mis datos
privacy-button-export = Exportar
privacy-button-delete = Eliminar…
privacy-button-sure = Eliminar mis datos
privacy-button-policy = Política de privacidad

privacy-show =
    ### Lo que se guarda sobre ti
    Servidores: { $servers } · Canales en los que has jugado: { $channels } · Macros: { $macros }
    - Cuando juegas, guardo tu id de Discord y tu nombre visible, tus ajustes, tus jugadas y tus tiradas.
    - En una campaña guardo también tus personajes, tus mazos y lo que escribes en sus escenas.
    - Solo se usa para llevar tus partidas. Quien aloja el bot puede leerlo.
    Para corregir algo, usa **/{ command-settings }**, o edita la ficha o el mensaje.
privacy-link = Política de privacidad: { $link }
privacy-policy = Aquí tienes la política de privacidad, en inglés.
privacy-exported = Esto es lo que se guarda sobre ti. No incluye lo que escribieron otras personas ni lo que un juego te oculta.
privacy-export-too-large = Tus datos superan lo que Discord me deja enviar. Pídeselos a quien aloja el bot.
privacy-delete-question =
    ### ¿Eliminar tus datos, en todos los servidores?
    - Abandonas tus partidas y sales de tus campañas. Una campaña en la que solo estás tú se elimina.
    - Se eliminan tus ajustes, macros, héroes, mazos, mensajes, susurros y narraciones.
    - Tus jugadas y tus dados se quedan en las partidas de los demás, sin tu nombre.
    - Tus personajes se quedan con su DJ, sin notas ni retrato. Para quitarlos, usa antes **/{ command-sheet } { command-sheet-delete }**.
    - Los mensajes que ya están en Discord se quedan allí.
    No se puede deshacer.
privacy-deleting = Tus datos se están eliminando. Si vuelves a jugar, empiezas de cero.
privacy-player-left = Alguien ha salido de **{ $campaign }** y ha eliminado sus datos. Sus personajes se pueden dar o reclamar.
privacy-gm-left = El DJ de **{ $campaign }** ha eliminado sus datos. Quien gestione el servidor puede nombrar a otro con **/{ command-campaign } { command-campaign-gm }**.
