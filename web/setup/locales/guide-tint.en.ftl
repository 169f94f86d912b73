guide-tint-title = Colour of the cards: { $colour }
guide-tint-own = Your own
guide-tint-other = Another
guide-tint-camera = Match my mat
guide-tint-preview = A ship on its card, as it will look on the mat
guide-tint-strength = Markers
guide-tint-usual = For any light
guide-tint-faint = Faint, for a good lamp
