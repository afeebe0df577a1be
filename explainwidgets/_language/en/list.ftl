# The report's list of cases.

## Filters

list-ready-made = Ready-made lists
list-filters = Filter the cases
list-search-hint =
    { $kind ->
        [table] An ID, or a value that is not a number
        [text] An ID or any words
        [mixed] An ID or any words
       *[other] An ID
    }
list-any = Any
list-choose = Choose…
list-main-reason = Main reason
list-counted = { $label } ({ $n })
list-in-use = Filters in use
list-uses = Uses { $word }
list-no-case = (no case)
list-remove = Remove the filter { $filter }
list-clear = Clear the filters

## The table

list-table = Table of cases
list-found = { $found } of { noun-n-cases }
list-none-found = No case matches
list-page = Page { $page } of { $n }
list-text = Text
list-image = Image
list-prediction = Prediction
list-confidence =
    { $task ->
        [score] Score
       *[class] Confidence
    }
list-chance-of =
    { $task ->
        [score] Score for “{ $name }”
       *[class] Chance of “{ $name }”
    }
list-error = Off by
# $name is the class that the signs refer to where there are two, and $model is named among several.
list-reasons =
    { $binary ->
        [true] { list-reasons-of }, with their effect on “{ $name }”
       *[false] { list-reasons-of } for the prediction
    }
list-reasons-of =
    { $models ->
        [1] Main reasons
       *[other] Main reasons ({ $model })
    }
list-unknown = unknown
list-wrong = model wrong
list-no-reason = None on its own
list-stand-in = { $effect }, as a Shapley value

## The download

list-download = Download as CSV
list-preparing = Preparing… { $percent }%
list-file = cases
list-chance =
    { $task ->
        [score] Score for { $name }
       *[class] Chance of { $name }
    }
list-reason =
    { $binary ->
        [true] Reason { $number } (effect on “{ $name }”)
       *[false] Reason { $number }
    }
