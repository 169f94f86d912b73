die-teach-faces = Montrez au moins une face, numérotée de 1 à 6.
die-teach-none = Aucun dé n’est à plat sur l’image du { $face }. Posez-le au milieu de la piste, puis réessayez.
die-teach-mixed = Les dés sur l’image du { $face } ne se ressemblent pas. Tournez-les tous sur cette face, ou n’en montrez qu’un.
die-teach-same = Le { $face } est identique au { $other }. Tournez le dé sur son { $face }, puis réessayez.
die-teach-pips = Le dé sur l’image du { $face } montre { $pips } points. Tournez-le sur son { $face }, puis réessayez.
