# In a guide, $title is the method's name, in bold.

method-difference = Prediction difference
method-difference-guide = { $title } asks how far the prediction would move if the model did not know one { noun-part }. Each { noun-part } is tried on its own, so the effects do not add up to the prediction.
method-shapley = Shapley values
method-shapley-guide = { $title } share out the gap between a starting point, such as the average case, and this prediction. They add up to exactly that gap. The average is over a sample of cases, and another sample would give somewhat different values.
method-lime = LIME
method-lime-guide = { $title } fits a simple rule to the model’s answers for similar cases. It is only as good as that fit, and says so when the fit is poor.
method-gradients = Gradients
method-gradients-guide = { $title } measure how the prediction responds to very small changes in each { noun-part }.
method-plain-gradient = Gradient
method-times-input = Gradient × input
method-integrated = Integrated gradients

## What a contribution of exactly 0 means, as it reads after "3 others, each".

method-zero = with no effect
method-zero-unfitted = left out of the fit

## The rest of the guide. Each $title is the message before it, in bold.

method-causes-title = This describes the model, not causes.
method-causes = { $title } It shows what the model relies on. Changing a { noun-part } in real life need not change what happens.
method-points-title = Points
method-points = { $title } are percentage points: a rise from 40% to 55% is +15 points.
method-bits-title = Bits
method-bits = { $title } also tell apart cases near 0% and 100%: +1 bit of evidence doubles the odds, and +1 bit of information doubles the chance.
method-scores-title = A score is not a chance.
method-scores = { $title } The higher it is, the more the model leans that way. Compare it with the cut-off or with other cases, but not with another model’s.
