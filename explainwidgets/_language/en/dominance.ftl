dominance-skipped = This needs at least { $n } cases and two inputs.
dominance-found = { $label } alone accounts for { $share } of how the predictions differ from case to case.
dominance-outcomes = { $label } alone accounts for { $share } of how the predictions differ from case to case, and for { $outcomes } of how the actual outcomes do.
dominance-others = Much the same holds for { $labels }.
dominance-no-leak = That is unlike a leak of the answer, but the model makes little use of anything else. Consider whether a simple rule would do as well.
dominance-leak = Find out whether it is known before the outcome is: if not, it leaks the answer, and the model will do worse in real use.
dominance-passed = No. { $label } comes closest: alone, it accounts for { $share } of how the predictions differ from case to case.

## The table

dominance-of-predictions = Predictions explained
dominance-of-outcomes = Outcomes explained
dominance-note = The leading inputs, on { noun-n-cases }. “Explained” is how much of the differences between cases can be told from that input alone.
