sanity-copy =
    { $copy ->
        [given] the model given for comparison
        [weights] a copy of the model with random weights
       *[shuffled] a copy of the model trained on shuffled outcomes
    }
sanity-copy-capital =
    { $copy ->
        [given] The model given for comparison
        [weights] A copy of the model with random weights
       *[shuffled] A copy of the model trained on shuffled outcomes
    }
sanity-failed = With { $methods }, { sanity-copy } gets much the same reasons. They reflect the data or the model's design, not what it learnt. Do not pass them on: try another method, and check how the model was trained.
sanity-same-parts = { sanity-copy-capital } gets different reasons. But with { $methods }, much the same { sanity-parts } stand out, so rely on their directions, and not on which are highlighted.
sanity-passed = { sanity-copy-capital } gets different reasons, as it should.
sanity-parts =
    { $part ->
        [feature] inputs
       *[other] { noun-parts }
    }

## The table

sanity-similarity = Similarity of effects
sanity-sizes = Similarity of their sizes
sanity-agreement = Agreement
sanity-note = On { noun-n-cases }. A similarity of 1 means the same order, and 0 no relation. Here, lower is better.
