scale-title =
    { $scale ->
        [score] Puntuación
        [weight_of_evidence] Peso de la evidencia
        [information] Información
        [probability] Probabilidad
        [margin] Puntuación bruta
       *[prediction] Predicción
    }
scale-choice =
    { $scale ->
        [weight_of_evidence] Bits de evidencia
        [information] Bits de información
        [probability] Puntos porcentuales
       *[other] { scale-title }
    }
scale-unit =
    { $unit ->
        [points] puntos
        [bits] bits
       *[none] { "" }
    }
scale-amount =
    { $unit ->
        [points]
            { $n ->
                [one] { $number } punto
               *[other] { $number } puntos
            }
        [bits]
            { $n ->
                [one] { $number } bit
               *[other] { $number } bits
            }
       *[none] { $number }
    }
