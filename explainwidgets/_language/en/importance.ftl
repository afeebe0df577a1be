importance-skipped =
    { $task ->
        [number] This needs the actual outcomes of at least { $n } cases, and they must differ.
       *[class] This needs the actual outcomes of at least { $n } cases, with { $each } or more of two different outcomes.
    }
importance-score =
    { $task ->
        [number] The model scores { $score } for closeness to the outcomes (R²), where always giving the average scores { $guess } and the best possible is 1.
       *[class] The model scores { $score } for telling the outcomes apart (ROC AUC), where a coin toss scores { $guess } and the best possible is 1.
    }
# $labels is one input, or $n related ones.
importance-found =
    { $verdict ->
        [leak] Without { $labels } it scores { $without }, and no other input comes close to that loss. { importance-next }
        [unsure] Without { $labels } it scores { $without }, but on so few cases that loss could be luck. Check again with more.
        [weak] Without { $labels } it scores { $without }, so it leans heavily on that. A leak would usually give a higher score.
        [useless] That is not clearly better than a guess, so there is little that any input could take away.
       *[passed] It loses most without { $labels }, and then scores { $without }. That loss is too small, or too much like another input's, to suggest a leak.
    }
importance-next =
    { $n ->
        [one] Find out whether { $labels } is known before the outcome is. If not, it leaks the answer: retrain the model without it.
       *[other] Find out whether these related inputs are known before the outcome is. If not, they leak the answer: retrain the model without them.
    }

## The table

importance-without = Score without it
importance-shuffled = Score with it shuffled
importance-note = The leading inputs, on { noun-n-cases }; strongly related ones count as one. “Without” keeps this model from telling cases apart by that input, and a retrained model may score otherwise. “Shuffled” gives each case another's value.
