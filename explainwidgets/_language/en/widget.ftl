# The notebook explorer. $task is "class", "score" or "number", and $name a class's name.

widget-tab =
    { $tab ->
       *[case] This case
        [what-if] What if
        [contrast] Contrast
        [similar] Similar cases
        [model] The model
        [performance] Performance
        [compare] Compare models
        [methods] Compare methods
        [feedback] Feedback
        [checks] Checks
    }
widget-case = Case { $id }
widget-save = Save report
widget-more-tabs = More tabs
widget-save-hint = Write one offline HTML file
widget-download = Download it

## Picking a case

widget-previous = Previous case
widget-next = Next case
widget-position = Position among these cases
widget-total = of { noun-n-cases }
widget-search-hint =
    { $kind ->
        [text] Search IDs and texts
        [mixed] Search IDs and texts
       *[other] Search by ID
    }
widget-show = Show
# As it reads after "Show".
widget-list =
    { $list ->
       *[all] all cases
        [misclassified] misclassified
        [confidently-wrong] confidently wrong
        [borderline] borderline
        [largest-errors] largest errors
        [models-disagree] models disagree
    }
widget-any = any
widget-filters = Filters
widget-filters-hint = Filter by class or by a feature's value
widget-clear = Clear filters
widget-none-found = No case matches the search and filters.
widget-outside = This case is outside the search and filters.

## Chart options

widget-options-hint = How many bars, and on what scale
widget-threshold =
    { $unit ->
        [points] Hide bars under (points)
        [bits] Hide bars under (bits)
       *[none] Hide bars under
    }

## The status line. $doing is one of the messages after it.

widget-stopped = Stopped.
widget-saved = Saved { $path }
widget-working = { $doing }…
widget-progress = { $doing }: { $done } of { $n }
widget-explaining-one = Explaining this case
widget-explaining = Explaining the cases
widget-explaining-all = Explaining every case for the report
widget-predicting = Predicting every case
widget-scoring = Scoring the model
widget-averaging = Averaging over training cases
widget-finding-pairs = Trying pairs of features
widget-finding-rationale = Searching for an extract
widget-finding-changes = Searching for changes
widget-finding-similar = Finding similar cases
widget-finding-typical = Finding typical cases
widget-checking = Running the checks

## This case, and similar ones

widget-rationale = Find an extract that is enough on its own
widget-pairs = Try pairs of features
widget-typical = Show typical reference cases, and exceptions

## What if

widget-edit-table = Change a value, and the model answers again.
widget-edit-text = Edit the text, and the model answers as you type.
widget-edit-image = Click regions of the coloured copy to hide them, and the model answers again.
widget-text = The text to try
widget-field-unit = { $label } ({ $unit })
widget-other-field = Also change
widget-choose-field = choose a feature
widget-bad-duration = “{ $value }” is not a duration. Write it as { $example }.
widget-reset-hint = Restore the case's own values
widget-before = Case { $id } as it is
widget-after = With your changes
widget-stays = The { noun-output } stays at { $old }.
widget-stays-near = The { noun-output } stays near { $old } ({ $effect }).
widget-moves = The { noun-output } goes from { $old } to { $new }.

## Counterfactuals

widget-changes-hint = Search for changes
widget-search-changes = Search for small changes
widget-fixed = Keep fixed
widget-goal = To reach
widget-level = The prediction to reach
widget-at-least = at least
widget-at-most = at most
widget-other-class = any other class
widget-apply = Try it

## A list of names. $noun is "feature" or "column".

widget-add-name =
    { $noun ->
       *[feature] add a feature
        [column] add a column
    }
widget-remove-name = Remove { $name }
widget-unknown-name =
    { $noun ->
       *[feature] No feature is named “{ $name }”.
        [column] No column is named “{ $name }”.
    }
widget-guess-name = Did you mean “{ $name }”?
widget-correct-name = Correct it or empty the box to go on.

## The model

widget-effect-of = Effect of
widget-effect-shown = shown
widget-by-value = { $label }, by value
widget-sample =
    { $finished ->
       *[true] This is a random { $size } of the { $n } cases.
        [false] This is a random { $size } of the { $n } cases, so far.
    }
widget-use-all = Use them all
widget-click-dot = Click a dot to open its case.
widget-click-feature = Click a feature to see its effect.
widget-click-value = Click a value to see the cases that have it.
widget-click-part = Click a { noun-part } to see the cases that have it.
# $orange and $blue are the two messages below, in their colours.
widget-colours =
    { $task ->
        [number] Beside each image, { $orange } regions raise the prediction and { $blue } ones lower it.
       *[class] Beside each image, { $orange } regions push towards the predicted class and { $blue } ones away from it.
    }
widget-orange = orange
widget-blue = blue
widget-click-image = Click an image to open it.
widget-tile = Case { $id }: { $answer }
widget-step = Step through them

## Comparing

widget-disagreement =
    { $task ->
        [number] The models differ most on { $count } of { noun-n-cases }.
       *[class] The models disagree on { $count } of { noun-n-cases }.
    }
widget-inapplicable = This method or measure does not apply to it.
widget-all-cases = Over all these cases
widget-overall = Over many cases
widget-over = Over { $n } cases
widget-tick-methods = Tick two or more methods to see where they agree.
widget-compare-overall = Compare them over many cases

## Checks

widget-checks = The checks ask whether the reasons are the real ones, whether they are stable, and whether the model can be taken at face value. They call the model many times, so they run when you ask.
widget-sensitive = Compare groups by
widget-sanity = Also compare with a copy that has learnt nothing
widget-run-checks = Run the checks
