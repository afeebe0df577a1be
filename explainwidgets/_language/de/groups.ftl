groups-skipped = Dafür sind zwei Gruppen mit mindestens { $n } Fällen nötig.
groups-differ = Die Resultate des Modells unterscheiden sich nach { $label }.
groups-alike = Kein Unterschied nach { $label } geht über den Zufall hinaus; mit mehr Fällen könnte sich aber einer zeigen.
groups-gap = { $measure }: { $high } bei „{ $first }“, gegenüber { $low } bei „{ $second }“.
groups-gap-and-outcomes = { $measure }: { $high } bei „{ $first }“, gegenüber { $low } bei „{ $second }“ (tatsächliche Ergebnisse: { $actual }).
groups-caveat = Diese Zahlen allein sagen nicht, ob das Modell fair ist.
groups-next = Lassen Sie jemanden, der die Entscheidung kennt, beurteilen, ob der Unterschied gerechtfertigt ist.
groups-measure =
    { $measure ->
        [prediction] Mittlere Prognose
        [actual] Mittleres Ergebnis
        [error] Prognose minus Ergebnis
        [absolute_error] Größe des Fehlers
       *[prediction_rate] Prognose „{ $name }“
        [actual_rate] Tatsächlich „{ $name }“
        [error_rate] Falsche Prognosen
        [false_positive_rate] Fehlalarme
        [false_negative_rate] „{ $name }“ übersehen
    }
groups-too-few = zu wenige
groups-cell = { $value } ({ $hits } von { $n })
groups-note-errors = Übersehene Fälle werden unter den Fällen mit diesem Ergebnis gezählt, Fehlalarme unter den übrigen.
groups-left-out =
    { $n ->
        [one] Nicht gezeigt: { $n } kleinere Gruppe.
       *[other] Nicht gezeigt: { $n } kleinere Gruppen.
    }
