groups-skipped = This needs two groups of at least { $n } cases.
groups-differ = The model's results differ by { $label }.
groups-alike = No difference by { $label } stands out from luck, though more cases might show one.
groups-gap = { $measure }: { $high } for “{ $first }”, against { $low } for “{ $second }”.
groups-gap-and-outcomes = { $measure }: { $high } for “{ $first }”, against { $low } for “{ $second }” (actual outcomes: { $actual }).
groups-caveat = These figures alone cannot say whether the model is fair.
groups-next = Have someone who knows the decision judge whether the difference is justified.
groups-measure =
    { $measure ->
        [prediction] Average prediction
        [actual] Average outcome
        [error] Prediction minus outcome
        [absolute_error] Size of error
       *[prediction_rate] Predicted “{ $name }”
        [actual_rate] Actually “{ $name }”
        [error_rate] Wrong predictions
        [false_positive_rate] False alarms
        [false_negative_rate] Missed “{ $name }”
    }

## The table

groups-too-few = too few
groups-cell = { $value } ({ $hits } of { $n })
groups-note-errors = Misses are counted among the cases that had that outcome, and false alarms among the rest.
groups-left-out =
    { $n ->
        [one] Not shown: { $n } smaller group.
       *[other] Not shown: { $n } smaller groups.
    }
