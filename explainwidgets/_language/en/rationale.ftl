# $own is the model's output for the extract, and $original that for the whole text.

rationale-found = “{ $extract }” alone gives { rationale-output }.
rationale-empty = No { noun-part } is needed: a text without any gives { rationale-output }.
rationale-output =
    { $task ->
        [score] “{ $name }” (score { $own }, { rationale-whole })
        [number] { $own } ({ rationale-whole })
       *[class] “{ $name }” ({ $own }, { rationale-whole })
    }
rationale-whole =
    { $same ->
        [true] as for the whole text
       *[false] against { $original } for the whole text
    }
rationale-stopped = The search stopped at { noun-n-parts }; fewer may do.

## A model that picks $kept of a text's $n words, and decides on those alone.

rationale-own-heading = The model’s own rationale:
rationale-own =
    { $n ->
        [one] “{ $extract }”. The text has no other word.
       *[other] “{ $extract }”. It picked { $kept } of the { $n } words, and decided on nothing else. The other words count only through that choice.
    }
rationale-later-heading = Found after the fact:
