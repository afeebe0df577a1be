# One case. $task is "class", "score" or "number", and $name a class's name.

case-heading = Case
case-row-heading = Row
case-verdict-class = The model predicts “{ $name }” ({ noun-amount }).
# Of two classes, where the chance that follows is the other's.
case-verdict-other = The model predicts “{ $name }”.
case-verdict-number = The model predicts { $number }.
case-chance-is = The { noun-output } is { $chance }.
# $bound says whether $chance, such as "1%", is only a limit.
case-chance-heading =
    { $bound ->
        [under] Under { $chance } chance of “{ $name }”
        [over] Over { $chance } chance of “{ $name }”
       *[none] { $chance } chance of “{ $name }”
    }
case-number-heading = Prediction: { $number }
case-score-heading = Score for “{ $name }”: { $number }
case-answer = “{ $name }” ({ noun-amount })
case-answer-other =
    { $task ->
        [score] “{ $name }” (score for “{ $other }”: { $chance })
       *[class] “{ $name }” ({ $chance } chance of “{ $other }”)
    }
# $tie is "true" where a chance at the limit is enough.
case-rule-ending =
    { $task ->
        [score]
            { $tie ->
                [true] “{ $name }” when its score for that is at least { $limit }.
               *[false] “{ $name }” when its score for that is above { $limit }.
            }
       *[class]
            { $tie ->
                [true] “{ $name }” when the chance of that is at least { $limit }.
               *[false] “{ $name }” when the chance of that is above { $limit }.
            }
    }
case-rule = It predicts { case-rule-ending }
case-rule-alone = The model predicts { case-rule-ending }

## Against the outcome

case-actual = Actual outcome: { $outcome }
case-right = The model was right
case-wrong = The model was wrong
case-exact = The model is exact
case-too-high = The model is { $amount } too high
case-too-low = The model is { $amount } too low

## Reasons

case-towards =
    { $task ->
        [number] Raising the prediction
       *[class] Towards “{ $name }”
    }
case-away =
    { $task ->
        [number] Lowering the prediction
       *[class] Away from “{ $name }”
    }
case-subject = { $label }: { $value }
case-typical = typical: { $value }
# $n counts the rows that the user gave to compare with.
case-compared =
    { $n ->
        [0] { case-typical }
        [1] compared with: { $value }
       *[other] typical of those compared: { $value }
    }
case-typical-same = the same
# A line of a table of reasons. $task is "up" or "down" for a regression.
case-reason-effect =
    { $task ->
        [up] { $size } higher
        [down] { $size } lower
       *[class] { $size } towards “{ $name }”
    }
case-reason =
    { $stands_in ->
        [true] { $subject } ({ case-reason-effect }, as a Shapley value)
       *[false] { $subject } ({ case-reason-effect })
    }
case-no-reason = No single { noun-part } changes this prediction on its own. Several { noun-parts } may matter together.
case-empty-text = The text is empty.

## Ready-made lists

case-list =
    { $list ->
        [misclassified] Misclassified
        [confidently-wrong] Confidently wrong
        [borderline] Borderline
        [largest-errors] Largest errors
       *[models-disagree] Models disagree
    }
case-list-largest = These are the worst { $share } of the predictions.
case-list-rule =
    { $list ->
        [borderline] These are within { $points } points of another answer.
       *[confidently-wrong] The model was wrong, though at least { $chance } sure.
    }
case-list-rule-of-scores =
    { $list ->
        [borderline] Their two highest scores are within { $lead } of each other.
       *[confidently-wrong] The model was wrong, though its answer’s score led by at least { $lead }.
    }
case-list-rule-of-two =
    { $task ->
        [score]
            { $list ->
                [borderline] Their score for “{ $name }” is near the cut-off, from { $low } to { $high }.
               *[confidently-wrong] These mistakes were far from the cut-off: “{ $name }” happened despite a score of { $low } or less, or did not happen despite { $high } or more.
            }
       *[class]
            { $list ->
                [borderline] Their chance of “{ $name }” is near the cut-off, from { $low } to { $high }.
               *[confidently-wrong] These mistakes were far from the cut-off: “{ $name }” happened despite a chance of { $low } or less, or did not happen despite { $high } or more.
            }
    }
case-function = Function
case-output = { $model }, output { $output }

