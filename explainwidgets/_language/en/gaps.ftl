gaps-title = Which features account for the gap? ({ $subject })
gaps-averages = The average { noun-output } is { $high } for “{ $first }” and { $low } for “{ $second }”.
gaps-luck = A gap of that size could be luck.
gaps-parts = Of that gap, { $parts }.
gaps-part =
    { $adds ->
       *[true] { $label } accounts for { $size }
        [false] { $label } offsets { $size }
    }
gaps-spread = That gap is spread over many features.

## The table

gaps-share = Part of the gap
gaps-rest = All other features
gaps-note = The gap is { $size }. Its parts are estimated by giving cases of one group the values of cases of the other, a feature at a time.
