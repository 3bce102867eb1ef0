; The installer speaks the language of Windows, or else the first here. The translations are model-written.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "Card games for a family around one screen.$\n$\nThe game is installed for you alone, and needs no administrator. If you have it already, your players and matches are kept."
LangString Installed ${LANG_ENGLISH} "${TITLE} is now in the Start menu."
LangString OnDesktop ${LANG_ENGLISH} "Put it on the desktop too"
LangString StillOpen ${LANG_ENGLISH} "${TITLE} is still open. Close it, then try again."
LangString FilesStay ${LANG_ENGLISH} "This removes the game. Your players, matches and settings stay on this computer."
LangString TooOld ${LANG_ENGLISH} "${TITLE} needs 64-bit Windows 10 or later."

!insertmacro MUI_LANGUAGE German
LangString Welcome ${LANG_GERMAN} "Kartenspiele für die Familie an einem Bildschirm.$\n$\nDas Spiel wird nur für Sie installiert und braucht keine Administratorrechte. Wenn Sie es schon haben, bleiben Ihre Spieler und Partien erhalten."
LangString Installed ${LANG_GERMAN} "${TITLE} steht jetzt im Startmenü."
LangString OnDesktop ${LANG_GERMAN} "Auch auf den Desktop legen"
LangString StillOpen ${LANG_GERMAN} "${TITLE} ist noch geöffnet. Schließen Sie es und versuchen Sie es noch einmal."
LangString FilesStay ${LANG_GERMAN} "Das Spiel wird entfernt. Ihre Spieler, Partien und Einstellungen bleiben auf diesem Computer."
LangString TooOld ${LANG_GERMAN} "${TITLE} braucht Windows 10 oder neuer mit 64 Bit."

!insertmacro MUI_LANGUAGE French
LangString Welcome ${LANG_FRENCH} "Des jeux de cartes en famille autour d’un écran.$\n$\nLe jeu est installé pour votre compte uniquement, sans droits d’administrateur. Si vous l’avez déjà, vos joueurs et vos parties sont conservés."
LangString Installed ${LANG_FRENCH} "${TITLE} se trouve maintenant dans le menu Démarrer."
LangString OnDesktop ${LANG_FRENCH} "Le mettre aussi sur le Bureau"
LangString StillOpen ${LANG_FRENCH} "${TITLE} est encore ouvert. Fermez-le, puis réessayez."
LangString FilesStay ${LANG_FRENCH} "Le jeu va être supprimé. Vos joueurs, vos parties et vos réglages restent sur cet ordinateur."
LangString TooOld ${LANG_FRENCH} "${TITLE} nécessite Windows 10 ou plus récent, en 64 bits."

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome ${LANG_SPANISH} "Juegos de cartas para toda la familia en una pantalla.$\n$\nEl juego se instala solo para usted y no necesita permisos de administrador. Si ya lo tiene, se conservan sus jugadores y partidas."
LangString Installed ${LANG_SPANISH} "${TITLE} ya está en el menú Inicio."
LangString OnDesktop ${LANG_SPANISH} "Ponerlo también en el escritorio"
LangString StillOpen ${LANG_SPANISH} "${TITLE} sigue abierto. Ciérrelo y vuelva a intentarlo."
LangString FilesStay ${LANG_SPANISH} "Se va a quitar el juego. Sus jugadores, partidas y ajustes se quedan en este equipo."
LangString TooOld ${LANG_SPANISH} "${TITLE} necesita Windows 10 o posterior, de 64 bits."

!insertmacro MUI_LANGUAGE Italian
LangString Welcome ${LANG_ITALIAN} "Giochi di carte per tutta la famiglia su un solo schermo.$\n$\nIl gioco viene installato solo per te e non richiede un amministratore. Se lo hai già, i giocatori e le partite restano."
LangString Installed ${LANG_ITALIAN} "Ora ${TITLE} è nel menu Start."
LangString OnDesktop ${LANG_ITALIAN} "Mettilo anche sul desktop"
LangString StillOpen ${LANG_ITALIAN} "${TITLE} è ancora aperto. Chiudilo e riprova."
LangString FilesStay ${LANG_ITALIAN} "Il gioco verrà rimosso. Giocatori, partite e impostazioni restano su questo computer."
LangString TooOld ${LANG_ITALIAN} "${TITLE} richiede Windows 10 o successivo a 64 bit."
