range-title = Are these cases like those the model learnt from?
range-passed = Every value lies within the range of the reference data.
range-found =
    { $outside ->
        [one] { $outside } of { noun-n-cases } has a value outside the range of the reference data, where the model has little to go on.
       *[other] { $outside } of { noun-n-cases } have a value outside the range of the reference data, where the model has little to go on.
    }
range-frequent = For { $labels }, that is more often than luck explains.
range-far = For { $labels }, at least one value is far outside: check for errors.
range-usual = That is usual for new data.

## The table

range-kind = Problem
range-limit = Limit in the reference data
range-problem =
    { $problem ->
        [below] below the lowest
        [above] above the highest
        [new] a value never seen
       *[missing] missing, which it never was
    }
range-note = The { $shown } most common of { $n } problems.
