## The shape of one feature's effect. $centred is "true" for accumulated effects, whose numbers are
## differences from the average. $shape is one of the messages below, or several with commas between.

effects-curve = { $label } from { $first } to { $last }: { effects-subject } { $shape }.
effects-levels =
    { $n ->
        [one] { $label }, at the one value tried: { effects-subject } { $shape }.
       *[other] { $label }, of { $n } values tried: { effects-subject } { $shape }.
    }
effects-subject =
    { $centred ->
        [true] compared with its average, the { noun-output }
       *[false] on average, the { noun-output }
    }
effects-gap = Where it is not provided: { $output }.
effects-mixed = The average hides that single cases respond in different ways.

## Shapes. $band, $start, $end, $high and $low are outputs; $at, $top and $bottom are the feature's values.

effects-still = hardly changes ({ $band })
effects-ranking = is highest for { $top } ({ $high }) and lowest for { $bottom } ({ $low })
effects-wavy = goes up and down, and is highest at { $top } ({ $high }) and lowest at { $bottom } ({ $low })
effects-uneven = { $clause } (with ups and downs)
effects-rough =
    { $then ->
        [true] then varies ({ $band })
       *[false] varies ({ $band })
    }
effects-flat =
    { $then ->
        [true] then is fairly flat ({ $band })
       *[false] is fairly flat ({ $band })
    }
effects-first =
    { $way ->
       *[rises] rises from { $start } to { $end }
        [soars] rises steeply from { $start } to { $end }
        [falls] falls from { $start } to { $end }
        [plunges] falls steeply from { $start } to { $end }
    }
effects-then =
    { $way ->
       *[rises] then rises to { $end }
        [soars] then rises steeply to { $end }
        [falls] then falls to { $end }
        [plunges] then falls steeply to { $end }
    }
effects-until =
    { $flat ->
        [true] { $clause } until { $at }
       *[false] { $clause } at { $at }
    }

## The chart

effects-axis =
    { $centred ->
        [true] Change in the { noun-output }
       *[false] Average { noun-output }
    }
effects-cases = Cases
effects-key = This is the model’s average answer if every case had that value, and all else stayed as it is. It is less sure where cases are few, and shows no cause.
effects-key-accumulated = Each case is moved only to the values next to its own, and the changes in the model’s answer are added up. It is less sure where cases are few, and shows no cause.
effects-key-singles =
    { $shifted ->
        [true] The thin lines are { noun-n-cases }, one by one, each shifted to the height of the average.
       *[false] The thin lines are { noun-n-cases }, one by one.
    }
effects-key-sample = The average is over { $size } of the { $n } cases.
effects-others = Other features ({ $n })
effects-by-value = The average push, value by value
effects-tracing = Tracing the feature
effects-shortened = Only { $done } of the { $n } leading features have a curve, to stay within { $seconds } seconds.
