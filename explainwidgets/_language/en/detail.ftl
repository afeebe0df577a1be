# The report's page of one case. $name is a class's name.

detail-back = Back to the list
detail-place = { $place } of { $n }
detail-namesakes = { $n } cases have this ID.
detail-see-namesakes = See them all

## The prediction

# $target is the name of the outcomes' column.
detail-target = What is predicted: { $target }
detail-chance =
    { $task ->
        [score] score for “{ $name }”: { $chance }
       *[class] { $chance } chance of “{ $name }”
    }
detail-threshold = cut-off { $limit }
detail-try-threshold = Try another cut-off
# $tie is "true" where a chance at the limit is enough.
detail-own-rule =
    { $task ->
        [score]
            { $tie ->
                [true] It predicts “{ $name }” when its score for that is at least { $limit } (your choice; the report’s is { $original }).
               *[false] It predicts “{ $name }” when its score for that is above { $limit } (your choice; the report’s is { $original }).
            }
       *[class]
            { $tie ->
                [true] It predicts “{ $name }” when the chance of that is at least { $limit } (your choice; the report’s is { $original }).
               *[false] It predicts “{ $name }” when the chance of that is above { $limit } (your choice; the report’s is { $original }).
            }
    }
detail-likeliest =
    { $task ->
        [score] It predicts the class with the highest score, of { $n }.
       *[class] It predicts the most likely of the { $n } classes.
    }
detail-average = For comparison, the average { noun-output } in this report is { $average }.

## The reasons

detail-why = Why
detail-full-chart = The full chart, and options
# $sum is how the method's effects combine. "compares" is "overlaps" for a table's values.
detail-key =
    { $sum ->
        [compares] Each bar shows how much one fact raises or lowers the { noun-output }, compared with other cases’ values, on average. The effects overlap, so the bars need not add up.
        [overlaps] Each bar shows how much higher or lower the { noun-output } is than if the model did not know that one { detail-fact }. These effects overlap, so they need not add up.
        [adds] Each bar is one { detail-fact }’s share of the gap between a starting point and this { noun-output }.
       *[other] The longer the bar, the more that { detail-fact } moves the { noun-output }.
    }
detail-fact =
    { $part ->
        [feature] fact
       *[other] { noun-part }
    }
detail-key-points = Points are percentage points.
detail-in-short = In short:
detail-of-total = { $number } of { $total }
detail-nothing = Nothing of note.
# Follows a reason whose effect is owed above all to other cases' gaps.
detail-others-lack =
    { $side ->
        [up] Just providing it raises the { noun-output }, compared with a blank.
       *[down] Just providing it lowers the { noun-output }, compared with a blank.
    }
detail-minor = Important in general, but less so for this case: { $features }.
detail-weak-reasons = No single { noun-part } moves this prediction much.

## What if. $condition is one of the three messages after the controls.

detail-what-if = Try other changes
detail-each-alone = Any one of these lines would be enough:
detail-no-flip = Of the likely changes that were tried, one at a time, none gives another prediction.
detail-value-control = Had it been
detail-part-control = Without
detail-had-value = Had { $feature } been { $value } rather than { $own }
detail-had-none = Had { $feature } not been provided
detail-without = Without { $part }
detail-answer =
    { $task ->
        [score] { $condition }: a score for “{ $name }” of { $answer }
        [number] { $condition }: { $answer }
       *[class] { $condition }: { $answer } chance of “{ $name }”
    }
detail-same-answer = { detail-answer }, as now.
detail-other-answer = { detail-answer } instead of { $now }.
detail-flips = The model would predict “{ $name }”.
detail-too-close = That is too close to the cut-off to tell what the model would predict.
# A chance that reads as the cut-off does.
detail-about =
    { $side ->
        [over] just over { $chance }
        [under] just under { $chance }
       *[unknown] about { $chance }
    }
detail-rare = rare with this { $feature }
detail-clash = The model has hardly seen that together with this case’s { $feature }, so its answer is doubtful.
detail-not-asked = This model was not asked about that.
detail-output =
    { $task ->
        [score] Score for “{ $name }”
        [number] Prediction
       *[class] Chance of “{ $name }”
    }
detail-this-case = this case
detail-becomes = becomes “{ $name }”
detail-keeps-threshold = This part keeps the report’s own cut-off.

## The values

detail-values = All its values
detail-printed-values = These are the { $n } that matter most. The report has them all.
