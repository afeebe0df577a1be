# The controls that the report and the widget share.

control-toolbar = How explanations are shown
control-model = Model
control-method = Method
control-class =
    { $task ->
        [score] Score for
       *[class] Chance of
    }
control-predicted-class = the predicted class
control-scale = Measured in
control-chart-options = Chart options
control-chart = Chart
control-chart-name =
    { $chart ->
       *[instance] Bars
        [waterfall] Waterfall
        [force] Force plot
        [model] Push each way
        [model-values] Push by value
        [importance] Overall size
        [beeswarm] Beeswarm
        [curve] as a curve
        [values] by value
        [dependence] case by case
    }
control-parts-shown = { noun-parts-capital } shown
control-all = All
control-points = Scale the bars to { $total } points in all
control-reset = Reset
control-search = Search
control-predicted = Predicted
control-actual = Actual
control-feature = Feature
control-value = Value
control-guide = How to read this
control-counterfactuals = What would change the answer?
