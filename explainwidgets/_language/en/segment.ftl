segment-title = Where it does worse
segment-condition =
    { $test ->
        [at-most] { $label } is at most { $value }
        [over] { $label } is over { $value }
        [until] { $label } is not after { $value }
        [after] { $label } is after { $value }
        [is-not] { $label } is not { $value }
        [missing] { $label } is not provided
        [known] { $label } is provided
       *[is] { $label } is { $value }
    }
segment-where = Where { $conditions }
segment-worse = Weak spot { $number }: where { $conditions }
segment-list = Weak spot { $number }
segment-rule =
    { $kind ->
        [missed] { $conditions }, and the model does not predict “{ $name }”
        [false-alarm] { $conditions }, and the model predicts “{ $name }”
       *[all] { $conditions }
    }
segment-errors =
    { $kind ->
        [missed] Of the { $n } such cases that it does not flag, { $error } are “{ $name }” and so missed, against { $elsewhere } of the others that it does not flag.
        [false-alarm] Of the { $n } such cases that it flags as “{ $name }”, { $error } are false alarms, against { $elsewhere } of the others that it flags.
        [number] In these { $n } cases it is off by { $error } on average, against { $elsewhere } in the others.
       *[all] It gets { $error } of these { $n } cases wrong, against { $elsewhere } of the others.
    }
segment-next = Have a person check such cases, or give the model more to go on.
segment-only = Only cases where { $rule }.
segment-too-few = Finding weak spots takes at least { $least } cases with an outcome, and there are { $n }.
segment-confirmed = The model does clearly worse on some kinds of case. Each was found in part of the { $n } cases, and confirmed in the rest.
segment-none = In these { $n } cases, no simple rule picks out ones on which the model does clearly worse.
