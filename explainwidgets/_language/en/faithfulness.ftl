faithfulness-skipped = This needs at least { $n } cases with two or more { faithfulness-parts }.
faithfulness-failed = With { $methods }, hiding the top { faithfulness-parts } does not clearly move the prediction further than hiding random ones. Do not pass those reasons on: try another method.
faithfulness-passed = Hiding the top { faithfulness-parts } moves the prediction further than hiding random ones: on average { $leads }.
# One of $leads. $n is the number of methods.
faithfulness-lead =
    { $n ->
        [1] by { $lead }
       *[other] by { $lead } with { $method }
    }
faithfulness-parts =
    { $part ->
        [feature] inputs
       *[other] { noun-parts }
    }

## The table

faithfulness-deletion = Lead when hiding
faithfulness-insertion = Lead when restoring
faithfulness-better = Better than random
faithfulness-verdict =
    { $passed ->
        [true] yes
       *[false] not clearly
    }
faithfulness-note = On { noun-n-cases }. A lead is the average gap between a method's curve and that of a random order.

## The charts

faithfulness-random = Random order
faithfulness-plot =
    { $curve ->
       *[deletion] Hiding: lower is better
        [insertion] Restoring: higher is better
    }
faithfulness-x =
    { $curve ->
       *[deletion] Share of { faithfulness-parts } hidden
        [insertion] Share of { faithfulness-parts } restored
    }
faithfulness-y =
    { $task ->
        [score] Score for the predicted outcome
        [number] Distance from the average
       *[class] Chance of the predicted outcome
    }
