"""The players' own cards: finding them in a picture, grouping identical ones, and recognising one."""
