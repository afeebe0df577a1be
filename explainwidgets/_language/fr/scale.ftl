scale-title =
    { $scale ->
        [score] Note
        [weight_of_evidence] Poids de la preuve
        [information] Information
        [probability] Probabilité
        [margin] Score brut
       *[prediction] Prédiction
    }
scale-choice =
    { $scale ->
        [weight_of_evidence] Bits de preuve
        [information] Bits d’information
        [probability] Points de pourcentage
       *[other] { scale-title }
    }
scale-unit =
    { $unit ->
        [points] points
        [bits] bits
       *[none] { "" }
    }
scale-amount =
    { $unit ->
        [points]
            { $n ->
                [one] { $number } point
               *[other] { $number } points
            }
        [bits]
            { $n ->
                [one] { $number } bit
               *[other] { $number } bits
            }
       *[none] { $number }
    }
