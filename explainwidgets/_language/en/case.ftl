# One case. $task is "class" or "number", and $name a class's name.

case-heading = Case
case-row-heading = Row
case-verdict-class = The model predicts “{ $name }” ({ $chance }).
case-verdict-number = The model predicts { $number }.
case-chance-is = The chance of “{ $name }” is { $chance }.
# $bound says whether $chance, such as "1%", is only a limit.
case-chance-heading =
    { $bound ->
        [under] Under { $chance } chance of “{ $name }”
        [over] Over { $chance } chance of “{ $name }”
       *[none] { $chance } chance of “{ $name }”
    }
case-number-heading = Prediction: { $number }
case-answer = “{ $name }” ({ $chance })
# $tie is "true" where a chance at the limit is enough.
case-rule-ending =
    { $tie ->
        [true] “{ $name }” when the chance of that is at least { $limit }.
       *[false] “{ $name }” when the chance of that is above { $limit }.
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
case-typical-same = the same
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
case-function = Function

## How the model does on $n cases

case-score-class = The model is right in { $own } of { noun-n-cases }. Always answering the most common outcome would be right in { $naive }.
case-score-number = On { noun-n-cases }, the model is off by { $own } on average. Always answering the middle outcome would be off by { $naive }.
