drift-skipped = This needs at least { $n } cases, and as many in the training data.
drift-passed = In these { $n } cases, no input has clearly shifted, in its values or in how often it is not provided.
drift-found = These cases differ from the training data in { $labels }.
drift-combinations = No single input has shifted much, but together they differ from the training data.
drift-input =
    { $among ->
        [known] Where it is provided, { $label } is { $what } in { $cases } of these cases, against { $reference } in the training data.
       *[all] { $label } is { $what } in { $cases } of these cases, against { $reference } in the training data.
    }
drift-decisions = The model predicts { $what } for { $cases } of these cases, and for { $reference } of the training data.
drift-next = Find out whether the cases have changed, or the way they are recorded. Then correct the data, or test the model on recent outcomes before relying on it.
drift-fitted = That gap is more than luck, but a model often treats the cases it learnt from differently. Compare with other cases that it has not seen.
drift-same-cases = Most of these cases are part of the training data, so this says little about new ones.

## $what, of an input. A share of values is among the cases that have one.

drift-gaps = not provided
drift-level = “{ $level }”
drift-rare = a rare value
drift-end =
    { $scale ->
        [date]
            { $end ->
                [low] on the early side
               *[high] on the late side
            }
       *[number]
            { $end ->
                [low] on the low side
               *[high] on the high side
            }
    }

## $what, of the answers

drift-class = “{ $name }”
drift-prediction =
    { $end ->
        [low] a low value
       *[high] a high value
    }

## The table

drift-what = Is
drift-reference = In the training data
drift-cases = In these cases
drift-note = The largest differences. Shares of values are among the cases that have one. Low and high are either side of the point at which the two sets differ most.
