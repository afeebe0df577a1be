# $way is what experts expect, "up" or "down". The model does the opposite, from the value $first to the higher $last.
expected-found =
    { $verdict ->
        [some] { expected-claim } But { $share } of the cases tried go clearly the other way from { $first } to { $last }.
       *[against] { expected-claim } But from { $first } to { $last } it goes, on average, from { $start } to { $end }.
    }
expected-claim =
    { $way ->
       *[up] A higher { $label } should raise the { noun-output }.
        [down] A higher { $label } should lower the { noun-output }.
    }
expected-also = The model also runs against expectation for { $labels }.
expected-agrees = It goes the expected way for { $labels }.
expected-slight = It takes only small steps the other way for { $labels }.
expected-flat = On average, it hardly responds to { $labels }.
expected-untried = The training data has too few common values to test { $labels }.
expected-next = Look at those cases in the training data. If the experts are right, retrain with a monotonic constraint.

## Beside a case's reasons

expected-reason = { $reason }. This runs against what experts expect.
expected-case = In this case, the effect of { $labels } mostly runs against what experts expect.

## The table

expected-way-heading = Expected effect
expected-step-heading = Largest step the other way
expected-way =
    { $way ->
       *[up] Raises it
        [down] Lowers it
    }
expected-step =
    { $verdict ->
        [some] In { $share } of the cases, from { $first } to { $last }
        [flat] Hardly any effect
        [agrees] None to speak of
       *[against] { $start } at { $first }, and { $end } at { $last }
    }
expected-note = Each input was set to rising values in { noun-n-cases }, with all else kept as it is. Values that are not provided have no place in the order.
