contrast-title = What has changed
contrast-first = First set
contrast-second = Second set
contrast-training = Training data
contrast-earlier = Earlier cases
contrast-these = These cases
contrast-pinned = Pinned cases ({ $n })
contrast-filtered = Current cases ({ $n })

contrast-two-cases = The { noun-output } is { $high } for “{ $first }” and { $low } for “{ $second }”.
contrast-no-gap = There is no gap between them.
contrast-decisions = The model predicts “{ $name }” for { $high } of “{ $first }” and { $low } of “{ $second }”.
contrast-shifted = These inputs have shifted by more than luck would explain: { $labels }.
contrast-steady = No single input has clearly shifted.
contrast-mark = shifted
contrast-line = { $label }: { $old } → { $new } ({ $size })
contrast-values = A number is the middle value of its set. A percentage after a value is the share of the set that has it.
contrast-method = The gap is { $size }. Its parts come from giving one side the values of the other, an input at a time.
contrast-margin = Each may be off by up to { $margin }.

contrast-working = Contrasting
contrast-pin-case = Pin this case
contrast-pin-cases = Pin these { noun-n-cases }
contrast-hint =
    { $pinned ->
       *[none] Pin a case, or the cases that your filters let through. Then choose others, to see why the model answers differently.
        [case] Now choose another case.
        [cases] Now change the filters.
    }
