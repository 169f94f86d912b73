box-pin-twice = Les réglages du boîtier donnent deux usages au GPIO { $pin }. Chaque bouton et chaque LED simple doit avoir le sien, et un anneau SPI occupe les GPIO 7 à 11.
box-no-pins = Cette machine n’a pas de broches Raspberry Pi : les boutons et l’anneau ne sont que sur la page.
box-no-lgpio = lgpio ne se charge pas ({ $cause }). Installez python3-lgpio et démarrez depuis un dossier où cet utilisateur peut écrire.
box-no-chip = La puce du connecteur de broches ne peut pas être ouverte. Ajoutez cet utilisateur au groupe « gpio », puis redémarrez.
box-no-spi = Le port SPI de l’anneau ne peut pas être ouvert. Mettez « dtparam=spi=on » dans /boot/firmware/config.txt, ajoutez cet utilisateur au groupe « spi » et redémarrez.
box-ring-failed = L’anneau ne peut pas être allumé ({ $cause }). La page l’affiche toujours.
box-buttons-failed = Les boutons ne peuvent pas être lus ({ $cause }). Jouez depuis un téléphone, et vérifiez qu’aucun autre programme n’occupe leurs broches.
box-cannot-shut-down = Seul le service installé peut éteindre le boîtier.
box-pin-shared = { $first } et { $second } sont tous deux sur GPIO { $pin }. Chaque bouton doit avoir sa propre broche.
box-pin-of-ring = { $button } ne peut pas être sur GPIO { $pin }, car l’anneau l’occupe. Les broches de l’anneau sont { $held }.
