# What all checks share. Each has a file of its own, with its title and its sentences.

check-count = { $n }
check-status =
    { $status ->
        [warning] Look into this
        [passed] Passed
        [info] For information
       *[skipped] Not checked
    }
check-tally-item =
    { $status ->
        [warning] { $n } to look into
        [passed] { $n } passed
        [info] { $n } for information
       *[skipped] { $n } not checked
    }
check-tally = Findings: { $tally }.
check-evidence = Evidence
check-chart = Chart of the figures below
check-withheld = This finding is left out, because it would show values that are hidden here.
check-seen-cases = Most of these cases are in the reference data: if the model learnt from them, check again on new ones.

## Headings of tables

check-method = Method
check-feature = Feature
check-cases = Cases
check-influence = Share of all effects
