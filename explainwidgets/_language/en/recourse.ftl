## A counterfactual. $changes is a list of changes, and $outcome a number or recourse-outcome.

recourse-if = If { $changes }, the model would predict { $outcome }.
recourse-change = { $label } were { $after } instead of { $before }
recourse-change-hidden = { $label } were different
# $chance is that of the class $target. $tie is "true" where it is the cut-off itself.
recourse-outcome =
    { $task ->
        [score] “{ $name }” (score: { recourse-chance })
       *[class] “{ $name }” ({ recourse-chance })
    }
recourse-outcome-other =
    { $task ->
        [score] “{ $name }” (score for “{ $target }”: { recourse-chance })
       *[class] “{ $name }” (chance of “{ $target }”: { recourse-chance })
    }
recourse-chance =
    { $tie ->
        [true] exactly { $chance }, which is enough
       *[false] { $chance }
    }
recourse-caution =
    { $kind ->
        [unknown] Caution: this makes { $labels } unknown, which is nothing to aim for.
        [trend] Caution: this goes against the model's overall trend for { $labels }, so it may be a quirk.
        [unsteady] Caution: in the model, more of { $labels } helps in some ranges and hurts in others, so this may be a quirk.
        [extreme] Hardly any case in the training data has so extreme a value of { $labels }.
       *[clash] Hardly any case in the training data has this combination of { $labels }.
    }

## Where there is none. $goal is a class in quotes, or one of the goals.

recourse-reached = That is already { $goal }, so nothing needs to change.
recourse-all-fixed = Nothing is free to change.
recourse-none = No set of { $n } or fewer changes was found that makes it predict { $goal }, among { $tried } tried. One may still exist.
recourse-goal-other = another class
recourse-goal-range =
    { $ends ->
       *[both] between { $low } and { $high }
        [low] at least { $low }
        [high] at most { $high }
    }

## Notes

recourse-fixed = Not allowed to change: { $labels }.
recourse-not-advice = This is what the model would say, not advice: making such a change need not change the real outcome.

## For the author alone. The values are Python.

recourse-constrain-trend = To reach { $goal }, counterfactuals move { $names } against the model's overall trend.
recourse-constrain-directions = directions={ $directions } keeps those moves out, if the other way makes sense.
recourse-constrain-up = To reach { $goal }, counterfactuals raise { $names }.
recourse-constrain-down = To reach { $goal }, counterfactuals lower { $names }.
recourse-constrain-levels = To reach { $goal }, counterfactuals suggest these levels: { $levels }.
recourse-constrain-how = If any of that is nothing to aim for, limit its column with `directions`, `ranges` or `fixed`.
