simple-skipped = This needs at least { $n } cases to learn from and as many others, among which the model's answers differ often enough.
simple-agreement =
    { $task ->
        [number] On { $n } cases that they had not seen, { simple-n-rules } can account for { $rules } of the variation in the model's predictions, and a weighted sum of the inputs for { $linear }.
       *[class] Of { $n } cases that they had not seen, { simple-n-rules } can decide { $rules } as the model does, and a weighted sum of the inputs { $linear }. Always giving its commonest decision would match { $guess }.
    }
simple-n-rules =
    { $n_rules ->
        [one] one rule
       *[other] { $n_rules } rules
    }
simple-scores =
    { $task ->
        [number] For closeness to the outcomes (R²), the model scores { $score }, the rules { $rules } and the sum { $linear }.
       *[class] For telling the outcomes apart (ROC AUC), the model scores { $score }, the rules { $rules } and the sum { $linear }.
    }
simple-verdict =
    { $verdict ->
        [as-good] So { simple-model } would score about as well, and be easier to check.
        [worse] So either simple model would do clearly worse.
        [unsure] On so few cases, the model's lead over { simple-model } could be luck.
        [close] So { simple-model } would give nearly the same answers. Only outcomes can show what that would cost.
       *[far] So neither simple model gives nearly the same answers.
    }
simple-model =
    { $model ->
       *[rules] the rules
        [linear] the weighted sum
    }

## The rules

simple-rule = Rule
simple-answer = Its answer
simple-fit =
    { $task ->
        [number] The model differs, on average, by
       *[class] The model agrees in
    }
simple-or-missing = { $condition } (or not provided)
simple-every-case = Every case
simple-note = Exactly one rule holds for each case. The rules imitate the model's answers, and are not how it works.
