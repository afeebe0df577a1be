## The model

caveat-random = The model answers differently each time it is asked about the same case, so some of what is shown here is its random noise.
caveat-batched = The model’s answer for a case depends on the other cases that it is asked about with it, so what is shown here is unreliable.

## The case

caveat-novel = No training case has { $values }, so the model has little to go on.
caveat-novel-value =
    { $problem ->
        [below] so low a value of { $label }
        [above] so high a value of { $label }
        [missing] a gap in { $label }
       *[new] this value of { $label }
    }
caveat-novel-more = its values of { $n } more features
caveat-unread = The model reads only the first { $read } of this text's { $total } { noun-parts }. The rest is explained as one passage.
caveat-passages = This text is long, so its { $total } { noun-parts } are explained in { $passages } passages of up to { $length } { noun-parts }.

## The thin bars

caveat-no-averages = Thin bars are left out: this model is too slow to work them out in { $seconds } seconds.
caveat-few-averages = The thin bars rest on { $n } training cases, as many as { $seconds } seconds allowed.

## The method

caveat-sampled-values = Features with very many values are estimated from a sample of those values.
caveat-samples-agree = These values are estimated by sampling, and all samples agreed.
caveat-sampled = These values are estimated by sampling: each may be off by about { $margin }.
caveat-fit = These reasons are a simplified fit, which captures { $share } of how the model varies around this case.
caveat-poor-fit = Poor fit: these reasons capture only { $share } of how the model varies around this case, so do not rely on them.
caveat-poor-fits =
    { $n ->
        [one] Poor fit: LIME is unreliable for this case.
       *[other] Poor fit: LIME is unreliable for { $poor } of these { $n } cases.
    }
caveat-slope =
    { $part ->
       *[feature] Each figure is a slope: the change per unit of its feature, so features in different units cannot be compared.
        [word] { caveat-slope-of-text }
        [sentence] { caveat-slope-of-text }
        [region] Each figure is a slope: the change per unit added to all of a region's pixel values.
    }
caveat-slope-of-text = Each figure is a slope: the change per unit along the line from padding to the word, in the model's embedding.
caveat-straight-line = These figures extend the model's slope at this case as a straight line. They are small wherever the prediction has levelled off, even for what brought it there.
caveat-rough = These figures are rough: their total is off by { $gap }. More steps would bring it closer.

## Reasons that stand in for the method's own

caveat-stand-in = No single { noun-part } moves this prediction much on its own, so these reasons are Shapley values, from a small budget. They share out what the { noun-parts } do together.
