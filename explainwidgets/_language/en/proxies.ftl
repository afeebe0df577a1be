proxies-skipped = This needs another input, and at least { $n } cases in two groups.
proxies-sees =
    { $sees ->
        [true] The model sees { $label } itself.
       *[false] The model does not see { $label } itself.
    }
proxies-found =
    { $n ->
        [one] { $labels } can stand in for it, or for one of its groups, and has { $share } of all the model's effects.
       *[other] { $labels } can stand in for it, or for one of its groups, and have { $share } of all the model's effects.
    }
proxies-none = No other single input is closely tied to it.
proxies-together = Together, the other inputs tell a case's group { $share } of the time, against { $guess } for always naming the largest group.
proxies-not-together = Nor do the others together tell a case's group much better than a guess.
proxies-next = Leaving { $label } out therefore does not hide it. Check that the inputs tied to it are needed for the decision.
proxies-tie = Tie to { $label }
proxies-note = A tie runs from 0 to 1. From { $limit } on, an input counts as a stand-in: a way for the model to tell the groups apart.
