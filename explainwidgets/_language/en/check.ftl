# What all checks share. Each has a file of its own, with its sentences.

# A title asks only what its check tests. $subject is a sensitive column.
check-title =
    { $check ->
        [faithfulness] Do the top reasons move the prediction more than random ones do?
        [stability] Do a case's main reasons stay the same when they are worked out again?
        [sanity] Does a model that has learnt nothing get other reasons?
        [calibration] Do things happen as often as the model's chances say?
        [dominance] Does one input alone decide nearly everything?
        [importance] Does the model's success rest on one input, which may leak the answer?
        [expected] Does each input move the answer in the way that experts expect?
        [simple] Would a simple model do?
        [identifiers] Does the model use a number that only names a case?
        [related] Are any two inputs strongly related?
        [drift] Have the inputs or the model's answers shifted from the training data?
        [range] Does any value lie outside the range of the training data?
        [groups] Do the answers or the errors differ by { $subject }?
        [gaps] Which inputs account for the gap by { $subject }?
       *[proxies] Do other inputs give away { $subject }?
    }
# What a warning is about, in a list.
check-topic =
    { $check ->
        [faithfulness] reasons that are no better than random
        [stability] unsteady reasons
        [sanity] reasons that ignore what was learnt
        [calibration] chances that are off
        [dominance] one input that decides nearly everything
        [importance] a likely leak
        [expected] an effect that runs against expectation
        [identifiers] identifiers used as inputs
        [related] related inputs
        [drift] a shift from the training data
        [range] values out of range
        [groups] differences by { $subject }
       *[proxies] stand-ins for { $subject }
    }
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
        [warning] { $n } to look into ({ $topics })
        [passed] { $n } passed
        [info] { $n } for information
       *[skipped] { $n } not checked
    }
check-tally = Findings: { $tally }.
check-evidence = Evidence
check-chart = Chart of the figures below
check-withheld = This finding is left out, because it would show values that are hidden here.
check-seen-cases = Most of these cases are in the training data, which flatters a model: check again on new ones.

## Headings of tables

check-method = Method
check-feature = Input
check-cases = Cases
check-influence = Share of all effects
