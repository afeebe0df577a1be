## Prototypes and criticisms

example-title =
    { $task ->
        [number] Reference cases
       *[class]
            { $actual ->
                [true] Reference cases of “{ $name }”
               *[false] Reference cases predicted as “{ $name }”
            }
    }
example-role =
    { $role ->
       *[prototype] Typical
        [criticism] Exception
    }
example-share = Stands for
example-output =
    { $task ->
        [score] Score for “{ $name }”
        [number] Prediction
       *[class] Chance of “{ $name }”
    }
example-count = Out of { noun-n-cases }.
example-sampled = Out of { noun-n-cases }, of which { $most } were drawn at random.
example-typical = A typical case stands for those that are more like it than like the other ones.
example-exception = An exception stands for some of them that it represents better.
example-left-out = Not shown: { noun-n-features }.

## The cases nearest to one

example-similar-title = The most similar reference cases
example-this-case = This case
example-similarity = Similarity
example-similar-note = Values in bold differ from this case's. Every feature counts equally towards similarity.
