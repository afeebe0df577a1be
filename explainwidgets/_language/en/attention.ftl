# The overview's part on what needs attention: titles, each with what to do next.

attention-title = What needs attention
attention-nothing = Nothing stands out.
attention-unchecked = The model was not checked for faults, such as unfairness or the use of facts that are known only afterwards.
attention-evidence = See the evidence
attention-cases = See these cases
attention-unreliable = The model’s answers are unreliable
attention-scale = The predictions seem to be on another scale
attention-guess = Not clearly better than guessing
attention-guess-next = Do not rely on this model until it has done better on other cases.
attention-cut-off = The cut-off may be wrong
attention-cheaper = A cut-off of { $cut_off } would have cost { $saving } less on these cases. Confirm that on new cases before changing it.
attention-training = The scores may be too good
# $topic is a check's own, such as "a likely leak".
attention-check = Warning: { $topic }
attention-list =
    { $list ->
        [borderline] Borderline: { noun-n-cases }
        [confidently-wrong] Confidently wrong: { noun-n-cases }
       *[largest-errors] Largest errors: { noun-n-cases }
    }
attention-list-next =
    { $list ->
        [borderline] They could go either way, so have a person look at them.
       *[other] Look for wrong records, or for something that the model cannot see.
    }
