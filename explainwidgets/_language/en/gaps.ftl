gaps-averages = The average { noun-output } is { $high } for “{ $first }” and { $low } for “{ $second }”.
gaps-luck = A gap of that size could be luck.
gaps-parts = Of that gap of { $size }, { $parts }.
gaps-part =
    { $adds ->
       *[true] { $label } accounts for { $size }
        [false] { $label } offsets { $size }
    }
gaps-others =
    { $adds ->
       *[true] all other inputs together account for { $size }
        [false] all other inputs together offset { $size }
    }
gaps-spread = That gap is spread over many inputs.

## The table

gaps-share = Part of the gap
gaps-rest = All other inputs
