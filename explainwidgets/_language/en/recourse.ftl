## A counterfactual. $changes is a list of changes, and $outcome a number or recourse-outcome.

recourse-if = If { $changes }, the model would predict { $outcome }.
recourse-change = { $label } were { $after } instead of { $before }
recourse-change-hidden = { $label } were different
recourse-outcome =
    { $side ->
        [over] “{ $name }” (just over { $chance })
        [at] “{ $name }” (exactly { $chance }, which is enough)
       *[clear] “{ $name }” ({ $chance })
    }

## Cautions

recourse-extreme = Hardly any reference case has so extreme a value of { $labels }.
recourse-clash = Hardly any reference case has this combination of { $labels }.

## Where there is none. $goal is a class in quotes, or one of the goals.

recourse-reached = That is already { $goal }, so nothing needs to change.
recourse-all-fixed = No feature is free to change.
recourse-none = No change to { noun-n-features } or fewer was found that makes it predict { $goal }, among { $tried } tried. One may still exist.
recourse-goal-other = another class
recourse-goal-range =
    { $ends ->
       *[both] between { $low } and { $high }
        [low] at least { $low }
        [high] at most { $high }
    }

## Notes

recourse-fixed = Held as they are: { $labels }.
recourse-not-advice = This is what the model would say, not advice: making such a change need not change the real outcome.
