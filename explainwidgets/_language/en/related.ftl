related-skipped = This needs at least { $n } cases in the training data.
related-scope = Only pairs with one of the { $n } most influential inputs were checked.
related-passed = No two inputs are strongly related in the training data.
related-found =
    { $same ->
        [true] In the training data, one of { $first } and { $second } can be told from the other.
       *[false] In the training data, { $first } and { $second } are strongly related.
    } { $credit ->
        [none] Neither has an effect on its own, though together they may matter.
        [taken] { $first } gets nearly all of their effect, and may stand for both.
       *[shared] Both have an effect, so neither should be read alone.
    }
related-count = In all, { $n } pairs are strongly related.
related-next = Where they appear together among a case’s reasons, count them as one reason.

## The table

related-other = Related to
related-strength = Strength
related-shares = Their shares of all effects
related-groups = { $first }; { $last }
related-note = Strength runs from 0 to 1, and counts as strong from { $limit }. Suggested groups: { $groups }.
