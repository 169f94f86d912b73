"""Signal Close Action under the initiative house rules (I1 to I12). The charts stay in the players' book."""
