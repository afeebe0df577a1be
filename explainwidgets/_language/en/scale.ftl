# $scale is an evaluator's name. $unit is "points", "bits" or "none".

scale-title =
    { $scale ->
        [score] Score
        [weight_of_evidence] Weight of evidence
        [information] Information
        [probability] Probability
        [margin] Raw score
       *[prediction] Prediction
    }
# As it reads in a control, after "Measured in".
scale-choice =
    { $scale ->
        [weight_of_evidence] Bits of evidence
        [information] Bits of information
        [probability] Percentage points
       *[other] { scale-title }
    }
scale-unit =
    { $unit ->
        [points] points
        [bits] bits
       *[none] { "" }
    }
# $number is the amount as it is written, and $n its size.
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
