value-missing = sin dato
value-other = otros valores
value-blank = (en blanco)
value-hidden = oculto
value-yes = sí
value-no = no
value-none-set = ninguno
value-column = Columna { $number }
value-column-step = Columna { $number }, paso { $step }
value-days =
    { $n ->
        [one] { $number } día
       *[other] { $number } días
    }
value-quoted = «{ $text }»
value-any = cualquier valor
value-up-to = hasta { $high }
value-from-to = de { $low } a { $high }
value-over-to = más de { $low }, hasta { $high }
value-over = más de { $low }
value-after = después del { $low }
value-percent = { $number } %
value-under = menos de { $limit }
value-and = { $first } y { $last }
value-or = { $first } o { $last }
value-others = { $n } más
value-use = aparición { $number } de { $total }
value-region = Zona { $number }
value-image-share = { $share } de la imagen
value-place =
    { $place ->
        [0] arriba a la izquierda
        [1] arriba
        [2] arriba a la derecha
        [3] izquierda
       *[4] centro
        [5] derecha
        [6] abajo a la izquierda
        [7] abajo
        [8] abajo a la derecha
    }
value-or-more = { $low } o más

value-normal = normal
value-anomaly = anomalía
value-cluster = Grupo { $number }
value-not = no { $name }
