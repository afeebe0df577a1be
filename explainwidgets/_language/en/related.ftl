related-title = Do related features share or hide credit?
related-skipped = This needs at least { $n } rows of reference data.
related-scope = Only pairs with one of the { $n } most influential features were checked.
related-passed = No two features are strongly related in the reference data.
related-found =
    { $same ->
        [true] { $first } and { $second } hold much the same information, and { related-credit }.
       *[false] { $first } and { $second } are strongly related, and { related-credit }.
    }
related-credit =
    { $credit ->
        [none] neither gets any credit, though together they may matter
        [taken] { $first } takes the credit for both
       *[shared] they share the credit, so neither effect should be read alone
    }
related-count = In all, { $n } pairs are strongly related.
related-next = Related features are best explained as one group.
related-other = Related to
related-strength = Strength
related-shares = Their shares of all effects
related-groups = { $first }; { $last }
related-note = Strength runs from 0 to 1. Suggested groups: { $groups }.
