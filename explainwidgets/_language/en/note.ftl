# What the command line did, for a report's title and its “About” part. $names is a list of columns.

note-title = What predicts “{ $target }”
note-fitted-here = No model was given, so one was fitted for this report. “About” says how.
note-forest = Random forest
note-fit =
    { $task ->
        [number] No model was given, so a random forest of { $trees } trees was fitted to predict “{ $target }”, as a number, from { note-fit-data }.
       *[class] No model was given, so a random forest of { $trees } trees was fitted to predict “{ $target }”, as one of { $classes }, from { note-fit-data }.
    }
note-fit-data =
    { $columns ->
        [one] { $columns } column of { note-rows } (seed { $seed })
       *[other] { $columns } columns of { note-rows } (seed { $seed })
    }
note-rows =
    { $n ->
        [one] { $n } row
       *[other] { $n } rows
    }
note-held-out = The other { note-rows }, a random quarter, were held out from fitting. They are the ones explained.
note-origin =
    { $same ->
        [true] The { note-rows } explained are the very ones that it was fitted on, which flatters it.
       *[false] The { note-rows } explained come from a separate table.
    }
note-sample = A random sample of { $sample } of the { $n } rows is explained.
note-no-value =
    { $n ->
        [one] { $n } row of { $total } has no value for “{ $target }”
       *[other] { $n } rows of { $total } have no value for “{ $target }”
    }
note-unlabelled =
    { $kept ->
        [true] { note-no-value }: explained, but left out of the model's scores.
       *[false] { note-no-value }: not used.
    }
note-left-out =
    { $why ->
        [identifiers] Left out, as they look like identifiers or free text: { $names }.
        [constant] Left out, as they look the same in every row: { $names }.
       *[asked] Left out on request: { $names }.
    }

## The user's own model

note-swapped = { $model } is right in only { $share } of { $n } rows checked. Are the classes swapped, in the data or in --class-labels?
note-stopped-early =
    { $used ->
        [best] { $file } stopped early. The first { $best } of its { $total } rounds are used, as by the estimator that saved it.
       *[all] { $file } stopped early. All { $total } rounds are used, as by Booster.predict, though the first { $best } scored best.
    }
note-sklearn-version = The model was saved with scikit-learn { $saved }, but version { $installed } is installed.
note-xgboost-version = The model was saved with another version of XGBoost than the one installed.
note-version = { $file }: { $mismatch } It may fail, or predict differently than it did.
