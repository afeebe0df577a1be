drift-skipped = Dafür sind mindestens { $n } Fälle nötig, und ebenso viele in den Trainingsdaten.
drift-passed = In diesen { $n } Fällen hat sich kein Merkmal klar verschoben, weder in seinen Werten noch darin, wie oft die Angabe fehlt.
drift-found = Diese Fälle weichen bei { $labels } von den Trainingsdaten ab.
drift-combinations = Kein einzelnes Merkmal hat sich stark verschoben, aber zusammen weichen sie von den Trainingsdaten ab.
drift-input =
    { $among ->
        [known] Wo angegeben, ist { $label } in { $cases } dieser Fälle { $what }, gegenüber { $reference } in den Trainingsdaten.
       *[all] { $label } ist in { $cases } dieser Fälle { $what }, gegenüber { $reference } in den Trainingsdaten.
    }
drift-decisions = Das Modell prognostiziert { $what } für { $cases } dieser Fälle und für { $reference } der Trainingsdaten.
drift-next = Klären Sie, ob sich die Fälle geändert haben oder die Art ihrer Erfassung. Korrigieren Sie dann die Daten, oder testen Sie das Modell an aktuellen Ergebnissen, bevor Sie sich darauf verlassen.
drift-fitted = Dieser Unterschied ist mehr als Zufall, doch ein Modell behandelt die Fälle, aus denen es gelernt hat, oft anders. Vergleichen Sie mit anderen Fällen, die es nicht gesehen hat.
drift-same-cases = Die meisten dieser Fälle gehören zu den Trainingsdaten; über neue sagt das daher wenig.
drift-gaps = nicht angegeben
drift-level = „{ $level }“
drift-rare = ein seltener Wert
drift-end =
    { $scale ->
        [date]
            { $end ->
                [low] eher früh
               *[high] eher spät
            }
       *[number]
            { $end ->
                [low] eher niedrig
               *[high] eher hoch
            }
    }
drift-class = „{ $name }“
drift-prediction =
    { $end ->
        [low] einen niedrigen Wert
       *[high] einen hohen Wert
    }
drift-what = Ist
drift-reference = In den Trainingsdaten
drift-cases = In diesen Fällen
drift-note = Die größten Unterschiede. Anteile von Werten beziehen sich auf die Fälle mit Angabe. Niedrig und hoch liegen beiderseits des Punktes, an dem sich die beiden Datensätze am stärksten unterscheiden.
