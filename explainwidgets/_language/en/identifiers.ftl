identifiers-found =
    { $n ->
        [one] { $features } looks like an identifier: no two training cases share a value. Yet it carries { $share } of all effects.
       *[other] { $features } look like identifiers: no two training cases share a value. Yet they carry { $share } of all effects.
    }
identifiers-next = Such a number is no real reason. If that is all it is, train the model again without it.
