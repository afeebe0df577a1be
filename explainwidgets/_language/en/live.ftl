# A report that carries the model. $label names a feature, and $name a class.

## The ways in. $new is live-enter as a link, and $cases is live-open.

live-invitation = This file holds the model itself, so you can try it: { $new }.
live-invitation-cases = Or { $cases } and change its values.
live-enter = enter a new case
live-open = open any case
live-edit = Change its values
live-new = New case
live-about = The model itself
live-about-carried = It is in this file, so that any values can be tried. Anyone who has the file can use and copy the model, and a large model can give away details of the cases that it learnt from. The copy was checked against the real model, and checks itself whenever the file is opened.
live-unsound = Editing is turned off: in this browser, the model in this file does not give the answers that the real model gave. Try another browser, or ask for a new copy of the file.

## The editor

# $heading is what the IDs are called, such as "Case".
live-title = What if: { $heading } { $id }
live-back = Back to the case
live-not-real = not a real case
live-made-up = What you enter here is made up. It shows how the model would answer, and changes nothing in the report.
live-typical-rest = Values that you have not set are typical ones.
live-unseen-level = any value new to the model
live-field-days = { $label } (days)
live-clash = The model has hardly seen this value of { $label } together with this value of { $other }, so its answer is doubtful.

## What keeps the model from answering. $kind is "number", "date", "duration" or "level".

live-unreadable =
    { $kind ->
        [date] { $label } needs a complete date.
       *[number] { $label } needs a number, written like { $example }.
    }
live-unknown-value =
    { $kind ->
        [level] “{ $value }” is not one of the values of { $label } that this model offers.
       *[other] The address gives “{ $value }” for { $label }, which cannot be read. Enter the value here.
    }
live-unknown-column = The address names “{ $column }”, which is no column of the model. Correct it, or press Reset.
live-needs-value = The model needs a value for { $label }.
live-limit =
    { $side ->
        [low] This file cannot answer for a value of { $label } below { $limit }.
       *[high] This file cannot answer for a value of { $label } above { $limit }.
    }
live-no-answer = The model has no answer for such extreme values.

## The curve

live-curve = One feature, across its range
# $way is "none" where the case has no value to start from.
live-flip =
    { $way ->
        [up] As { $label } rises, the prediction first changes at { $value }, to “{ $name }”.
        [down] As { $label } falls, the prediction first changes at { $value }, to “{ $name }”.
       *[none] With { $label } at { $value }, the prediction changes to “{ $name }”.
    }
live-no-flip = On its own, no value of { $label } from { $low } to { $high } changes the prediction.
live-curve-key = All other values stay as they are above.
live-curve-dot = The filled dot is the present value.
live-curve-shade = Shading marks the values with a different prediction.
