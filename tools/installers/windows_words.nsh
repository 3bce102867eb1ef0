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
