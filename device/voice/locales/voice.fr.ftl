voice-test = Ici votre arbitre. Cinq dés, à trois. Aux bleus de jouer.
voice-off = Le haut-parleur du boîtier est coupé.
voice-not-asked = La démo n’utilise pas le haut-parleur de cet ordinateur, sauf si elle est lancée avec « --speak ».
voice-no-speaker = { $output ->
   *[auto] Aucun haut-parleur n’a été trouvé. Branchez une enceinte USB ou un téléviseur ; inutile de redémarrer.
    [usb] Aucune enceinte USB n’a été trouvée. Branchez-en une, ou choisissez une autre sortie.
    [hdmi] Rien n’est branché en HDMI. Branchez un téléviseur, ou choisissez une autre sortie.
    [jack] Aucune prise casque n’a été trouvée ; le Pi 5 n’en a pas. Choisissez une autre sortie.
}
voice-no-player = Le programme qui joue le son est absent. Lancez « sudo apt install alsa-utils ».
voice-no-engine = Aucun moteur de synthèse vocale n’est installé. Lancez « sudo apt install espeak-ng ».
voice-no-call = Rien n’a encore été annoncé.
voice-hung = { $program } ne répond plus. Un nouvel essai sera fait.
voice-failed = { $program } a échoué, et un nouvel essai sera fait : { $cause }
voice-loading = { $program } est en cours de chargement. Réessayez dans un instant.
voice-not-fetched = { $file } n’a pas pu être téléchargé : { $cause }
voice-damaged = { $file } ne correspond pas à sa somme de contrôle, et n’a pas été gardé. Réessayez.
voice-ready = La voix { $name } est dans { $folder }.
voice-no-piper = Piper n’est pas installé : c’est espeak-ng qui parlera. Relancez l’installateur, ou « pip install piper-tts ».
