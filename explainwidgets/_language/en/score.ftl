# How well a model does. Of two classes, $name is the target class, and to "flag" is to predict it.

score-title = Performance
score-counts =
    { $actual ->
        [0] None of these cases was “{ $name }”. The model wrongly flags { $alarms } of the { $others }.
       *[other]
            { $others ->
                [0] The model catches { $caught } of the { $actual } “{ $name }” cases. There are no others.
               *[other] The model catches { $caught } of the { $actual } “{ $name }” cases, and wrongly flags { $alarms } of the { $others } others.
            }
    }
score-classes = The model is right in { $right } of { noun-n-cases } ({ $own }). Always answering the most common outcome would be right in { $naive }.
score-number = On { noun-n-cases }, the model is off by { $own } on average. Always answering the middle outcome would be off by { $naive }.
score-other-scale = The predictions rise with the outcomes, but seem to be on another scale: the middle prediction is { $predicted }, and the middle outcome { $actual }. If the model predicts a logarithm, or in another unit, convert one of the two before judging it.
score-r2 =
    { $beats ->
        [true] It accounts for { $share } of the differences between the cases’ outcomes.
       *[false] It accounts for none of the differences between the cases’ outcomes: their average would do as well.
    }
score-ranking =
    { $task ->
        [score]
            { $verdict ->
                [better] Given one “{ $name }” case and one other, it gives the first the higher score { $share } of the time; a coin would manage 50%.
                [worse] Given one “{ $name }” case and one other, it gives the first the higher score only { $share } of the time, which is worse than a coin. Check that the classes are not swapped.
               *[unclear] Given one “{ $name }” case and one other, it gives the first the higher score { $share } of the time, which on these cases is not clearly better than a coin.
            }
       *[class]
            { $verdict ->
                [better] Given one “{ $name }” case and one other, it gives the first the higher chance { $share } of the time; a coin would manage 50%.
                [worse] Given one “{ $name }” case and one other, it gives the first the higher chance only { $share } of the time, which is worse than a coin. Check that the classes are not swapped.
               *[unclear] Given one “{ $name }” case and one other, it gives the first the higher chance { $share } of the time, which on these cases is not clearly better than a coin.
            }
    }
score-flags-nothing = At this cut-off it flags no case at all. Try a lower one.
score-training = Most of these cases are among those that the model was given to learn from, so expect it to do worse on new ones.

## The four counts

score-count = { $n }
score-caught = Caught
score-caught-note = of { $n } “{ $name }” cases
score-missed = Missed
score-missed-note = “{ $name }”, but not flagged
score-false-alarms = False alarms
score-false-alarms-note = flagged, but “{ $name }”
score-cleared = Cleared
score-cleared-note = of { $n } “{ $name }” cases
score-total-cost = Cost of mistakes
score-total-cost-note = at { $missed } a miss and { $alarm } a false alarm

## Costs and the cut-off

score-cost = If a miss costs { $missed } and a false alarm { $alarm }, these mistakes cost { $total }.
score-cheapest = The cheapest cut-off for these cases is { $cut_off }: { $missed } missed and { $alarms } wrongly flagged, at a cost of { $total }.
score-cheapest-already = No other cut-off would be cheaper for these cases.
score-flatters = A cut-off that is chosen on these cases flatters itself: expect it to cost more on new ones.
score-cut-off-control =
    { $task ->
        [score] Cut-off score
       *[class] Cut-off (%)
    }
score-missed-control = Cost of a miss
score-false-alarm-control = Cost of a false alarm
score-use-cheapest = Use the cheapest cut-off
score-costs = What mistakes cost
score-bad-cut-off =
    { $task ->
        [score] Enter a score as the cut-off.
       *[class] A cut-off lies between 0 and 100.
    }
score-stepped = This report holds no cases, so the cut-off moves in steps of at least { noun-n-cases }, and the cheapest is the cheapest of those steps.
score-ask-costs = Enter what each kind of mistake costs, to see the total and the cheapest cut-off.

## Comparing models. $by is "cost", "ranking" or "error".

score-ahead =
    { $by ->
        [cost] { $first } does best: its mistakes cost { $best }, against { $next } for { $second }.
        [ranking] { $first } does best at telling the classes apart: it puts { $best } of pairs of cases in the right order, against { $next } for { $second }.
       *[error] { $first } does best: its typical error (root mean square) is { $best }, against { $next } for { $second }.
    }
score-level =
    { $by ->
        [cost] Neither { $first } nor { $second } is clearly ahead: their mistakes cost { $best } and { $next }.
        [ranking] Neither { $first } nor { $second } is clearly ahead: they put { $best } and { $next } of pairs of cases in the right order.
       *[error] Neither { $first } nor { $second } is clearly ahead: their typical errors (root mean square) are { $best } and { $next }.
    }
score-unranked = The models cannot be ranked, since these cases all have the same outcome.

## The table of scores

score-details = All measures
score-curves = Curves
score-measure-heading = Measure
score-value-heading = Value
score-range-heading = Likely range in the long run
score-measure =
    { $measure ->
        [roc_auc] Pairs of cases in the right order (ROC AUC)
        [average_precision] Average precision
        [accuracy] Right answers (accuracy)
        [recall] Share that is caught (recall)
        [precision] Share of flags that are right (precision)
        [f1] Recall and precision in one (F1)
        [brier] Squared error of the chances (Brier score)
        [r2] Share of differences accounted for (R²)
        [mae] Average error (MAE)
        [rmse] Root mean squared error (RMSE)
       *[bias] Average of prediction minus outcome
    }
score-note = On { noun-n-cases }. Each range is a 95% interval.
score-note-cut-off = Accuracy, recall, precision and F1 are at a cut-off of { $cut_off }.
score-note-classes =
    { $task ->
        [score] Other than accuracy, each is the average over the classes.
       *[class] Other than accuracy and the Brier score, each is the average over the classes.
    }
score-none = –
score-each-class = Each class
score-class-heading = Class
score-cases-heading = Cases
score-caught-heading = Caught
score-right-heading = Right when predicted
score-more-classes = Not shown: { $n } rarer classes.

## Charts

score-chart-label = Chart: { $title }
score-roc = Catches against false alarms (ROC)
score-roc-x = Share of the others that are flagged
score-caught-axis = Share of “{ $name }” caught
score-precision = How often a flag is right
score-precision-y = Flags that are right (precision)
score-gains =
    { $task ->
        [score] Starting with the highest scores (gains)
       *[class] Starting with the highest chances (gains)
    }
score-gains-x = Share of all cases looked at
score-calibration = Stated chance against what happened
score-calibration-x = Stated chance of “{ $name }”
score-calibration-y = How often it happened
score-scatter = Predicted against actual
score-predicted-axis = Prediction
score-actual-axis = Actual outcome
score-actual-mean-axis = Average outcome, in groups of cases
score-errors = Errors by size of the prediction
score-errors-y = Average error
score-key-curves =
    { $task ->
        [score] The dashed line is guessing: the higher above it, the better. A ring marks the cut-off of { $cut_off }.
       *[class] For stated chances, near the dashed line is good. In the other charts that line is guessing: the higher above it, the better. A ring marks the cut-off of { $cut_off }.
    }
score-key-number = A perfect prediction lies on the dashed diagonal. The dashed level line is the average error.
score-key-sampled = The dots are { $n } cases, picked at random.
