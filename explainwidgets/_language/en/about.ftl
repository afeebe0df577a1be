# The record of how a report was made. Each heading is followed by what may stand beside it.

about-title = About this report
about-guide = How to read it
about-model = Model
about-pipeline = { $model }, after { $steps }
about-reference = Reference data
about-explained = Explained
about-none-shown = { noun-n-cases }, none of them shown
about-features = Features
about-hidden = Values hidden
about-classes = Classes explained
about-likeliest =
    { $task ->
        [score] for each case, the { $kept } of { $n } with the highest scores and the actual one
       *[class] for each case, the { $kept } likeliest of { $n } and the actual one
    }
about-what-if = What-if answers
about-not-kept = not kept
about-threshold = Cut-off
about-shortened = Cut short
about-few-stand-ins = Shapley values stand in for { $done } of the { $n } cases that have no reason otherwise, as many as { $seconds } seconds allowed.
about-few-pairs = Pairs were searched for { $done } of the { $n } cases that need them, as many as { $seconds } seconds allowed.
about-few-rationales = Short extracts were found for the first { $done } of { $n } texts, as many as { $seconds } seconds allowed.
about-left-out = Left out
about-no-model = This report was made from stored explanations, without the model. So it cannot show answers for other values, effects of pairs, short extracts or checks.
about-inputs = Input settings
about-given = (given)
about-method =
    { $route ->
       *[model] { $settings }, by calling the model
        [trees] { $settings }, by reading the model’s trees
    }
about-language = Language
about-translated = The built-in texts were translated from English by a language model.
about-seed = Random seed
about-versions = Versions
