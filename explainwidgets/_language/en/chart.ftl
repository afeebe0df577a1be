# $task is "class", "score" or "number", $name a class's name, $scale an evaluator's name and $unit its unit.

## Directions and axes

chart-towards =
    { $task ->
        [number] raises it
        [predicted] towards the predicted class
       *[class] towards “{ $name }”
    }
chart-away =
    { $task ->
        [number] lowers it
        [predicted] away from the predicted class
       *[class] away from “{ $name }”
    }
chart-axis =
    { $task ->
        [score] Effect on the score
        [number] Effect on the prediction
       *[class]
            { $scale ->
                [weight_of_evidence] Weight of evidence, in bits
                [information] Information, in bits
                [margin] Raw score
               *[probability] Effect on the chance, in percentage points
            }
    }
chart-with-unit = { $title } ({ $unit })
chart-shared-axis = Share of { $total } points in all
chart-legend-end = { $amount }, { $direction }

## The line on the $n rows that are left out

chart-others =
    { $n ->
        [one] { $n } other
       *[other] { $n } others
    }
chart-others-each =
    { $n ->
        [one] { $n } other,
       *[other] { $n } others, each
    }
chart-others-under = { chart-others-each } under { $limit }
chart-others-under-both-ways = { chart-others-under }, up and down together
chart-others-zero = { chart-others-each } { $meaning }

## One case

chart-thin-bars = Thin bars: the average push each way among training cases with the same value.
chart-whiskers = Dark lines: 95% intervals of the values that are estimated.
chart-empty-text = (empty text)
chart-this-case = This case
chart-path-axis =
    { $scale ->
        [score] Score for “{ $name }”
        [probability] Chance of “{ $name }”; steps in points
        [margin]
            { $task ->
                [number] Raw score
               *[class] Raw score for “{ $name }”
            }
       *[prediction] Prediction
    }
# Where a path starts: the average of $n cases, some other row, or an empty text or image.
chart-start =
    { $start ->
        [average] Average of { noun-n-cases }
        [row] Starting point
       *[empty] With no { noun-parts }
    }
chart-start-short =
    { $start ->
        [average] Average
       *[other] { chart-start }
    }

## Pairs

chart-pairs = { noun-parts-capital } that matter together
chart-pair =
    { $task ->
        [number]
            { $side ->
               *[towards] { $first } and { $second } together: { $effect }, raising the prediction.
                [away] { $first } and { $second } together: { $effect }, lowering the prediction.
            }
       *[class]
            { $side ->
               *[towards] { $first } and { $second } together: { $effect }, towards “{ $name }”.
                [away] { $first } and { $second } together: { $effect }, away from “{ $name }”.
            }
    }
chart-no-pairs = No two { noun-parts } do more together than apart.
chart-all-pairs = Every pair was tried.
chart-some-pairs = A search picked { $tried } of the { $total } pairs to try, so one may have been missed.

## Many cases

chart-pushes = What moves the { noun-output }
chart-pushes-key = The average push each way, over { noun-n-cases }.
chart-pushes-row = { $label }: { $up } and { $down } { $unit } on average, in { $count }
chart-uses =
    { $n ->
        [one] { $n } use
       *[other] { $n } uses
    }
chart-words-key =
    { $n ->
        [one] The average push of one use of a { noun-part }, in { $n } text.
       *[other] The average push of one use of a { noun-part }, in { $n } texts.
    }
chart-rare-words = { noun-parts-capital } used in fewer than { $n } texts are left out.
chart-importance = What matters most to the { noun-output }
chart-importance-key = The average push, either way, over { noun-n-cases }.
chart-importance-row = { $label }: { $size } { $unit } on average
chart-beeswarm = How each feature moves the { noun-output }
chart-low = low value
chart-high = high value
chart-weaker-features =
    { $n ->
        [one] Not shown: { $n } weaker feature.
       *[other] Not shown: { $n } weaker features.
    }
chart-dots = A dot for each of { noun-n-cases }.
chart-sampled-dots = A dot for each of { $n } cases, picked at random from { $total }.
chart-dependence = How { $label } moves the { noun-output }
chart-colour = Colour: { $label }
chart-colour-found = Colour: { $label }, with which this effect varies most

## Methods side by side

chart-agreement = Where the methods agree
chart-agreement-key = Each bar is a share of all that its method credits.
chart-weaker =
    { $n ->
        [one] { $n } other is weaker.
       *[other] { $n } others are weaker.
    }
chart-agreed =
    { $n ->
        [2] Both methods count { $names } among their three strongest reasons.
       *[other] All methods count { $names } among their three strongest reasons.
    }
chart-none-agreed = The methods have no leading reason in common.
chart-disputed = They disagree on the direction of { $names }.

## Images

chart-gallery = Which regions the model relies on
chart-own-scales = Each image has its own colour scale, so compare where the colour is, not how strong.
chart-group = { $title } ({ noun-n-cases })
chart-group-ranked = Highest to lowest prediction
chart-group-predicted = Predicted “{ $name }”
chart-group-right = Predicted “{ $name }”, correctly
chart-group-wrong = Predicted “{ $name }”, but actually “{ $actual }”
chart-smaller-groups = Not shown: { noun-n-cases } in smaller groups.
