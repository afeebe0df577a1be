scale-title =
    { $scale ->
        [score] Bewertung
        [weight_of_evidence] Evidenzgewicht
        [information] Information
        [probability] Wahrscheinlichkeit
        [margin] Rohwert
       *[prediction] Prognose
    }
scale-choice =
    { $scale ->
        [weight_of_evidence] Bit (Evidenz)
        [information] Bit (Information)
        [probability] Prozentpunkte
       *[other] { scale-title }
    }
scale-unit =
    { $unit ->
        [points] Punkte
        [bits] Bit
       *[none] { "" }
    }
scale-amount =
    { $unit ->
        [points]
            { $n ->
                [one] { $number } Punkt
               *[other] { $number } Punkte
            }
        [bits] { $number } Bit
       *[none] { $number }
    }
