measuring-not-on-mat = { $name } non è sul tappeto.
measuring-bands-out-of-order = La gittata media deve essere compresa tra la gittata corta e quella lunga.
