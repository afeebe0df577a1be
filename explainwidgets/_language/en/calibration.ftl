# $name is a class in quotes, or calibration-predicted-class. Among $n cases, $says is the average
# chance stated, and $real how often it happened.

calibration-skipped = This needs the actual outcomes of at least { $n } cases.
calibration-predicted-class = the predicted outcome
calibration-overall = Over { noun-n-cases }, the average chance of { $name } is { $says }, and it happened in { $real } of them.
calibration-band = Among the { noun-n-cases } in one band of similar chances, the average chance is { $says }, but it happened in { $real } of them.
calibration-side = Among the { noun-n-cases } predicted as “{ $decision }”, the average chance is { $says }, but it happened in { $real } of them.
calibration-verdict =
    { $status ->
        [warning] Do not quote the chances or set a cut-off from them alone: have them recalibrated on new cases first.
        [info] Compared band by band, the chances are off by { $gap } on average. There are too few cases to tell whether that is luck.
       *[passed] Compared band by band, the chances are off by only { $gap } on average.
    }

## The evidence

calibration-says = The model says
calibration-happened = It happened
calibration-interval = Allowing for luck
calibration-note = On { noun-n-cases }, in bands of similar chances. Bands with fewer than { $least } cases are not shown. The range that allows for luck is a 95% interval.
calibration-model = This model
calibration-perfect = Perfect
calibration-plot = Nearer the diagonal is better
calibration-x = Stated chance of { $name }
calibration-y = How often it happened
