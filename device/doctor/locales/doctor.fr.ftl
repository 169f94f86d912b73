doctor-status = { $status ->
   *[good] bon
    [warning] ATTENTION
    [fault] PANNE
    [skipped] ignoré
}
doctor-report-title = Rapport de weathergage doctor
doctor-done = { $faults ->
    [0] Aucune panne n’a été trouvée.
    [one] Une panne a été trouvée.
   *[other] { $faults } pannes ont été trouvées.
} Le rapport est dans { $report }.
doctor-yes-or-no = { $question } (oui/non)
doctor-check-failed = Une vérification n’a pas pu se faire : { $cause }. Relancez l’installateur ; si cela ne suffit pas, signalez-le.
doctor-system = Machine : { $board } ; { $system }
doctor-32-bit = Ce système est en 32 bits. Réécrivez la carte avec Raspberry Pi OS Lite 64 bits.
doctor-versions = Versions : { $found }
doctor-two-opencvs = Un autre OpenCV partage son dossier avec la version headless : { $others }. Désinstallez-le, puis réinstallez opencv-python-headless.
doctor-numpy = NumPy est en version { $ours } ici et { $system } dans le système, ce qui empêche picamera2 de se charger. Relancez l’installateur.
doctor-settings = { $state ->
   *[saved] Les réglages de { $file } sont corrects.
    [defaults] Il n’y a pas de { $file } : les réglages par défaut s’appliquent.
}
doctor-settings-private = Cet utilisateur ne peut pas lire { $folder } : les réglages par défaut sont supposés. Lancez « sudo weathergage doctor ».
doctor-disk = Disque : { $free } Mo sont libres pour { $folder }.
doctor-disk-low = Il ne reste que { $free } Mo sur le disque. Supprimez d’anciennes parties, ou passez à une carte plus grande.
doctor-read-only = Rien ne peut être enregistré dans { $folder }. Vérifiez avec sudo ; si cela persiste, la carte est passée en lecture seule et doit être remplacée.
doctor-groups = L’utilisateur { $user } peut utiliser la caméra, les broches, le SPI et le son.
doctor-groups-missing = Il manque un groupe à l’utilisateur { $user }. Lancez « sudo usermod -aG { $groups } { $user } », puis redémarrez.
doctor-power = L’alimentation a tenu sa tension depuis le démarrage (indicateurs { $flags }).
doctor-power-low = La tension est tombée trop bas (indicateurs { $flags }). Utilisez l’alimentation officielle sans rallonge USB, et baissez max_milliamps pour l’anneau.
doctor-power-unknown = L’alimentation n’a pas pu être vérifiée. Lancez « sudo weathergage doctor », et installez raspi-utils si vcgencmd manque.
doctor-cool = Le processeur est à { $degrees } °C.
doctor-hot = Le processeur est à { $degrees } °C et ralentit pour refroidir. Ajoutez un dissipateur ou un ventilateur.
doctor-cma = Mémoire de la caméra (CMA) : { $free } Mo libres sur { $total }.
doctor-cma-low = La caméra n’a que { $total } Mo de mémoire, contre environ 500 d’ordinaire sur un Pi 4. Dans /boot/firmware, vérifiez que config.txt contient la ligne « dtoverlay=vc4-kms-v3d », retirez tout réglage « cma » ou « gpu_mem » de ce fichier et de cmdline.txt, puis redémarrez.
doctor-not-installed = Le service n’est pas installé : le boîtier ne démarrera pas tout seul. Lancez « sudo systemd/install ».
doctor-unit-stopped = { $unit } ne tourne pas. Lancez « sudo systemctl enable --now { $unit } ».
doctor-service = Le service est installé. Les téléphones le trouvent à { $addresses }.
doctor-service-running = Le service occupe la caméra et les broches. Pour les essayer, lancez d’abord « sudo systemctl stop weathergage », puis redémarrez-le ensuite.
doctor-pictures = La caméra donne { $rate } images fraîches par seconde, de luminosité { $brightness } sur 255.
doctor-dark = L’image est presque noire. Retirez le cache ou le film de l’objectif, et éclairez la table.
doctor-burnt-out = L’image est presque blanche. Détournez la caméra de la lampe ou de la fenêtre.
doctor-chip = Le connecteur de broches est gpiochip{ $number } ({ $label }).
doctor-spi = Le SPI est actif, pour un anneau de { $leds } LED { $kind }.
doctor-spi-unused = Ce boîtier n’a pas d’anneau sur le SPI.
doctor-core-clock = Un anneau WS2812 scintille sur un Pi 4 si l’horloge du cœur n’est pas fixée. Relancez l’installateur avec « --ring ws2812 » et redémarrez.
doctor-no-walk = Les boutons et les LED n’ont pas été essayés. Ajoutez « --walk » pour les essayer.
doctor-press = Appuyez sur { $button }.
doctor-button = { $button } fonctionne, sur le GPIO { $pin }.
doctor-button-stuck = { $button } est enfoncé sans que personne n’appuie. Le GPIO { $pin } est à la masse : sur un poussoir à quatre pattes, prenez deux coins opposés.
doctor-button-swapped = { $button } devrait être sur le GPIO { $pin }, mais c’est le GPIO { $other } qui a répondu. Échangez les fils, ou les numéros dans box.toml.
doctor-button-silent = Aucun appui sur { $button } n’a été vu. Câblez-le entre le GPIO { $pin } et la masse.
doctor-watch = Regardez l’anneau : une lumière va en faire le tour.
doctor-all-lit = Les { $leds } LED se sont-elles allumées tour à tour, en un tour exactement ?
doctor-all-red = Tout l’anneau est-il rouge ?
doctor-points-north = La LED allumée pointe-t-elle vers le nord du tapis ?
doctor-leds = Les { $leds } LED fonctionnent, et l’anneau est orienté.
doctor-leds-dark = L’anneau ne s’est pas allumé correctement. Vérifiez son type et son nombre de LED dans box.toml, que les données arrivent à son entrée et non à sa sortie, et qu’il partage la masse du Pi.
doctor-leds-colour = Les couleurs de l’anneau sont fausses. Vérifiez l’adaptateur de niveau, et que l’anneau est RGB et non RGBW. Aucun signal ne dépend de la couleur.
doctor-leds-turned = L’anneau n’est pas orienté. Le service en marche, maintenez Mesurer trois secondes, appuyez sur Choisir jusqu’à ce que la lumière pointe au nord, puis appuyez sur Suivant.
doctor-vision = Vision, sur { $ships } navires de synthèse en { $size } pixels : { $first } ms pour la première image, puis { $later } ms pour une image où un navire a bougé.
doctor-vision-blind = La vision n’a trouvé que { $found } des { $ships } navires de synthèse. Relancez l’installateur ; si cela ne suffit pas, signalez-le.
doctor-vision-slow = Les décisions seront en retard sur la table. Arrêtez les autres programmes, et vérifiez l’alimentation et le refroidissement.
doctor-engine = { $engine } a produit la phrase d’essai en { $took } ms.
doctor-no-voice = { $folder } n’a pas de voix Piper pour « { $language } » : c’est espeak-ng qui parle. Une fois en ligne, lancez « sudo weathergage voices ».
doctor-speaker-found = Le son sort par { $output }. Ajoutez « --walk » pour l’entendre.
doctor-listen = Écoutez : le boîtier va dire une phrase.
doctor-heard = L’avez-vous bien entendue ?
doctor-speaker = Le haut-parleur fonctionne, sur { $output }.
doctor-unheard = La phrase est sortie par { $output }. Vérifiez l’alimentation et le volume de l’enceinte, montez son niveau dans « alsamixer », ou choisissez une autre sortie à l’étape Son.
doctor-fittings = Les boutons et l’anneau ont leurs broches. Pour essayer les fils, ouvrez « Boutons » et « Orienter l’anneau » dans l’installation.
doctor-speaks = Le son sort par { $output }. Pour l’entendre, ouvrez Son dans l’installation.
