proxies-title = Do other features give the group away? ({ $subject })
proxies-skipped = This needs another feature, and at least { $n } cases in two groups.
proxies-sees =
    { $sees ->
        [true] The model sees { $label } itself.
       *[false] The model does not see { $label } itself.
    }
proxies-found =
    { $n ->
        [one] { $labels } is a likely proxy for it, with { $share } of all the model's effects.
       *[other] { $labels } are likely proxies for it, with { $share } of all the model's effects.
    }
proxies-none = No other single feature is closely tied to it.
proxies-together = Together, the other features tell a case's group { $share } of the time, against { $guess } for always naming the largest group.
proxies-not-together = Nor do the others together tell a case's group much better than a guess.
proxies-tie = Tie to { $label }
proxies-note = A tie runs from 0 to 1. From { $limit } on, a feature counts as a likely proxy: a way for the model to tell the groups apart.
