## Cells of a table

value-missing = not provided
value-other = other values
value-blank = (blank)
value-hidden = hidden
value-yes = yes
value-no = no
value-none-set = none
value-column = Column { $number }
value-column-step = Column { $number }, step { $step }
# $number is a whole number of days as it is written, and $n its size.
value-days =
    { $n ->
       *[other] { $number } days
    }
value-quoted = “{ $text }”

## Intervals

value-any = any value
value-up-to = up to { $high }
value-from-to = { $low } to { $high }
value-over-to = over { $low } to { $high }
value-over = over { $low }
value-or-more = { $low } or more
value-after = after { $low }

## Shares

value-percent = { $number }%
value-under = under { $limit }

## Lists. $first is all the items but the last, with commas between them.

value-and = { $first } and { $last }
value-or = { $first } or { $last }
value-others = { $n } others

## Words and regions

value-use = use { $number } of { $total }
value-region = Region { $number }
value-image-share = { $share } of the image
value-place =
    { $place ->
        [0] top left
        [1] top
        [2] top right
        [3] left
       *[4] centre
        [5] right
        [6] bottom left
        [7] bottom
        [8] bottom right
    }

## Classes that a model does not name itself

value-normal = normal
value-anomaly = anomaly
value-cluster = Cluster { $number }
value-not = not { $name }
