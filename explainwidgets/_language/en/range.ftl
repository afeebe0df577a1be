range-passed = Every value lies within the range of the training data.
range-found =
    { $outside ->
        [one] { $outside } of { noun-n-cases } has a value outside the range of the training data, where the model has little to go on.
       *[other] { $outside } of { noun-n-cases } have a value outside the range of the training data, where the model has little to go on.
    }
range-frequent = For { $labels }, that is more often than luck explains.
range-far = For { $labels }, at least one value is far outside.
range-next = Check those values for errors, and do not rely on the model alone for those cases.
range-usual = That is usual for new data.

## The table

range-kind = Problem
range-limit = Limit in the training data
range-problem =
    { $problem ->
        [below] below the lowest
        [above] above the highest
        [new] a value never seen
       *[missing] missing, which it never was
    }
range-note = The { $shown } most common of { $n } problems.
