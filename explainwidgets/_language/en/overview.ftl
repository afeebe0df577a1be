# The report's first page. $task is "class", "score" or "number", and $name a class's name.

## The headline. $score is an accuracy or an average error.

overview-score =
    { $task ->
        [number] off by { $score } on average
       *[class] right in { $score } of the cases
    }
overview-standing =
    { $better ->
       *[true] { overview-score }
        [false] { overview-score }, no better than always giving the same answer
    }
overview-headline = The model is { overview-standing }, and relies most on { $features }.
overview-headline-score = The model is { overview-standing }.
overview-headline-features = The model relies most on { $features }.
overview-headline-reliance = It relies most on { $features }.
overview-headline-scale = The predictions and the outcomes seem to be on different scales.

## The introduction. $what is one of the three messages below, or a list of classes.

overview-a-number = a number
overview-one-class = one of { $n } classes
overview-target = { $target } ({ $classes })
# $n is 0 where the models differ in their number of features.
overview-source =
    { $kind ->
        [text] a text
        [image] an image
       *[table]
            { $n ->
                [0] a case’s features
               *[other] { noun-n-features }
            }
    }
overview-predicts =
    { $models ->
        [1] The model predicts { $what } from { overview-source }.
       *[other] Each of the { $models } models predicts { $what } from { overview-source }.
    }
overview-covers =
    { $known ->
        [0] This report covers { noun-n-cases }. Their actual outcomes were not given, so it cannot say how often a prediction is right.
       *[other] This report covers { noun-n-cases }, of which { $known } have a known outcome.
    }
overview-covers-known = This report covers { noun-n-cases }, with their actual outcomes.
overview-disagreement =
    { $task ->
        [number] The models differ most on { $cases } ({ $share }).
       *[class] The models disagree on { $cases } ({ $share }).
    }

## Tiles

overview-performance =
    { $models ->
        [1] How well it does
       *[other] How well they do
    }
overview-predictions = Predictions
overview-predicted = Predicted “{ $name }”
overview-share = { $share } of the cases
overview-right = Right answers
overview-error = Average error
overview-against = against { $naive } for always giving the same answer
overview-average = Average prediction
overview-span = from { $low } to { $high }
overview-over = over { noun-n-cases }

## How well it does

overview-flags =
    { $n ->
        [0] That flags none of the cases with a known outcome.
       *[other] That flags { noun-n-cases } with a known outcome, { $share } of them rightly.
    }
overview-cut-off-choice = The cut-off is a choice. A lower one catches more, and raises more false alarms; a higher one does the opposite.
overview-cut-offs = What other cut-offs would do
overview-cut-off =
    { $role ->
        [own] { $cut_off } (in use)
        [cheapest] { $cut_off } (cheapest)
       *[other] { $cut_off }
    }
overview-more = More measures, and other cut-offs
overview-more-scores = More scores
overview-mistake = Its most common mistake is to take “{ $actual }” for “{ $predicted }” ({ noun-n-cases }).
overview-off-by =
    { $better ->
       *[true] The model is off by { $own } on average. Always answering { $median }, the middle outcome, would be off by { $naive }.
        [false] The model is off by { $own } on average. Always answering { $median }, the middle outcome, would be off by { $naive }, so the model does no better.
    }
overview-spread = Half of its predictions are within { $half } of the outcome, and nine in ten within { $most }.
overview-commonest = What it predicts most often
overview-errors = How far off the predictions are
overview-too-low = Too low by { $range }
overview-within = Within { $limit }
overview-too-high = Too high by { $range }
overview-mistakes = The most common mistakes
overview-matrix = { $model }: predictions against outcomes
overview-matrix-hint = Choose a number in the table to see those cases.
overview-matrix-cell = { $n }: actually { $actual }, predicted { $predicted }

## What drives it

overview-drivers =
    { $models ->
        [1] What drives it
       *[other] What drives them
    }
overview-all-rare = No { noun-part } with an effect is common enough to be named here.
overview-no-effect = No single { noun-part } changes the { noun-output } in any of these cases.
overview-leading = The { noun-output } depends most on { $features }.
overview-leading-share = They carry { $share } of the effect of all { noun-n-features }.
overview-idle =
    { $measured ->
       *[true] With no effect in all these cases: { $features }.
        [false] Left out of the fit in all these cases: { $features }.
    }
overview-trend =
    { $way ->
        [up] Higher values mostly raise the { noun-output }.
       *[down] Higher values mostly lower the { noun-output }.
    }
overview-raises = On average, “{ $high }” raises it by { $rise }.
overview-lowers = On average, “{ $low }” lowers it by { $fall }.
overview-raises-lowers = On average, “{ $high }” raises it by { $rise }, and “{ $low }” lowers it by { $fall }.
overview-leading-columns = Apart from the text, the { noun-output } depends most on { $features }.
overview-raised-by = The { noun-output } is raised most by { $words }.
overview-lowered-by = The { noun-output } is lowered most by { $words }.
overview-caption =
    { $part ->
        [feature] The longer the bar, the more the feature matters. Each side is its push in that direction, averaged over all the cases: it can push some one way and some the other.
       *[other] The longer the bar, the more the { noun-part } matters. Each side is its push in that direction, averaged over its uses: it can push some one way and some the other.
    }
overview-charts = Charts and options
overview-with-values = Show each feature’s values
overview-beeswarm = Every case as a dot
overview-beeswarm-hint = Choose a dot to open its case.
overview-agreement = Do the methods agree?

## One feature

overview-feature = One feature at a time
overview-feature-absent = This model does not have that feature.
overview-feature-hidden = This feature’s values are not in the report.
overview-feature-bars = Each thin bar is the average push among the cases with that value.
overview-feature-hint = Choose a row to see those cases.
overview-feature-rare = Values are left out where they would single out fewer than { noun-n-cases }.
overview-value-tables = The leading features, value by value
overview-average-effect =
    { $unit ->
        [points] Average effect, in points
        [bits] Average effect, in bits
       *[none] Average effect
    }

## Images. $orange and $blue are the two messages below, in their colours.

overview-orange = Orange
overview-blue = blue
overview-colours =
    { $task ->
        [number] { $orange } regions raise the prediction, and { $blue } ones lower it.
       *[class] { $orange } regions speak for the predicted class, and { $blue } ones against it.
    }
overview-gallery = Each image has its own colour scale. The examples run from the most confident to the least.
overview-no-images = What drives a model of images shows only on the images themselves, and this report holds none.
