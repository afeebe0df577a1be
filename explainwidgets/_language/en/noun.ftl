# Any message may refer to these. $part is what an instance is split into.

noun-part =
    { $part ->
       *[feature] feature
        [word] word
        [sentence] sentence
        [region] region
    }
noun-parts = { noun-part }s
noun-part-capital =
    { $part ->
       *[feature] Feature
        [word] Word
        [sentence] Sentence
        [region] Region
    }
noun-parts-capital = { noun-part-capital }s

## Counts, of $n.

noun-n-parts =
    { $n ->
        [one] { $n } { noun-part }
       *[other] { $n } { noun-parts }
    }
noun-n-cases =
    { $n ->
        [one] { $n } case
       *[other] { $n } cases
    }
noun-n-features =
    { $n ->
        [one] { $n } feature
       *[other] { $n } features
    }

## What contributions move: the chance or score of the class $name or, where $task is "number", the prediction.

noun-output =
    { $task ->
        [score] score for “{ $name }”
        [number] prediction
       *[class] chance of “{ $name }”
    }
# $chance, which says so if it is a score.
noun-amount =
    { $task ->
        [score] score { $chance }
       *[class] { $chance }
    }
