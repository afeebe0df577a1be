detail-back = Zurück zur Liste
detail-place = { $place } von { $n }
detail-namesakes = { $n } Fälle haben diese ID.
detail-see-namesakes = Alle ansehen
detail-target = Prognostiziert wird: { $target }
detail-chance =
    { $task ->
        [score] Bewertung für „{ $name }“: { $chance }
       *[class] { $chance } Wahrscheinlichkeit für „{ $name }“
    }
detail-threshold = Schwelle { $limit }
detail-try-threshold = Andere Schwelle ausprobieren
detail-own-rule =
    { $task ->
        [score]
            { $tie ->
                [true] Es prognostiziert „{ $name }“, wenn seine Bewertung dafür mindestens { $limit } beträgt (Ihre Wahl; im Bericht gilt { $original }).
               *[false] Es prognostiziert „{ $name }“, wenn seine Bewertung dafür über { $limit } liegt (Ihre Wahl; im Bericht gilt { $original }).
            }
       *[class]
            { $tie ->
                [true] Es prognostiziert „{ $name }“, wenn die Wahrscheinlichkeit dafür mindestens { $limit } beträgt (Ihre Wahl; im Bericht gilt { $original }).
               *[false] Es prognostiziert „{ $name }“, wenn die Wahrscheinlichkeit dafür über { $limit } liegt (Ihre Wahl; im Bericht gilt { $original }).
            }
    }
detail-likeliest =
    { $task ->
        [score] Es prognostiziert von { $n } Klassen die mit der höchsten Bewertung.
       *[class] Es prognostiziert die wahrscheinlichste der { $n } Klassen.
    }
detail-average = Zum Vergleich: Die mittlere { noun-output } in diesem Bericht beträgt { $average }.
detail-why = Warum
detail-full-chart = Vollständiges Diagramm und Optionen
detail-key =
    { $sum ->
        [compares] Jeder Balken zeigt, wie stark eine Angabe die { noun-output } erhöht oder senkt, im Schnitt verglichen mit den Werten anderer Fälle. Die Wirkungen überschneiden sich; ihre Summe muss daher nicht aufgehen.
        [overlaps] Jeder Balken zeigt, um wie viel die { noun-output } höher oder niedriger ist, als wenn das Modell { detail-fact } nicht kennen würde. Diese Wirkungen überschneiden sich; ihre Summe muss daher nicht aufgehen.
        [adds] Jeder Balken zeigt, wie viel vom Abstand zwischen einem Ausgangspunkt und dieser { noun-output } auf { detail-fact } entfällt.
       *[other] Je länger der Balken, desto stärker wird die { noun-output } durch { detail-fact } bewegt.
    }
detail-fact =
    { $part ->
       *[feature] diese eine Angabe
        [word] dieses eine Wort
        [sentence] diesen einen Satz
        [region] diesen einen Bereich
    }
detail-key-points = Punkte sind Prozentpunkte.
detail-in-short = Kurz gesagt:
detail-of-total = { $number } von { $total }
detail-nothing = Nichts Nennenswertes.
detail-others-lack =
    { $side ->
        [up] Schon dass die Angabe vorliegt, erhöht die { noun-output }.
       *[down] Schon dass die Angabe vorliegt, senkt die { noun-output }.
    }
detail-minor = Allgemein wichtig, in diesem Fall aber weniger: { $features }.
detail-weak-reasons = { noun-no-single-part } bewegt diese Prognose deutlich.
detail-what-if = Andere Änderungen ausprobieren
detail-each-alone = Jeder dieser Punkte würde für sich genügen:
detail-no-flip = Von den plausiblen Änderungen, die einzeln ausprobiert wurden, führt keine zu einer anderen Prognose.
detail-value-control = Stattdessen
detail-part-control = Ohne
detail-had-value = Mit { $value } statt { $own } bei „{ $feature }“
detail-had-none = Ohne Angabe bei { $feature }
detail-without = Ohne { $part }
detail-answer =
    { $task ->
        [score] { $condition }: Bewertung für „{ $name }“ { $answer }
        [number] { $condition }: { $answer }
       *[class] { $condition }: Wahrscheinlichkeit für „{ $name }“ { $answer }
    }
detail-same-answer = { detail-answer }, wie jetzt.
detail-other-answer = { detail-answer } statt { $now }.
detail-flips = Das Modell würde „{ $name }“ prognostizieren.
detail-too-close = Das liegt zu nah an der Schwelle, um zu sagen, was das Modell prognostizieren würde.
detail-about =
    { $side ->
        [over] knapp über { $chance }
        [under] knapp unter { $chance }
       *[unknown] etwa { $chance }
    }
detail-rare = selten bei diesem Wert von { $feature }
detail-clash = Das hat das Modell kaum je zusammen mit dem Wert dieses Falls bei { $feature } gesehen; seine Antwort ist daher zweifelhaft.
detail-not-asked = Dazu wurde dieses Modell nicht befragt.
detail-output =
    { $task ->
        [score] Bewertung für „{ $name }“
        [number] Prognose
       *[class] Wahrscheinlichkeit für „{ $name }“
    }
detail-this-case = dieser Fall
detail-becomes = wird zu „{ $name }“
detail-keeps-threshold = Dieser Teil behält die Schwelle des Berichts.
detail-values = Alle Werte des Falls
detail-printed-values = Dies sind die { $n } wichtigsten. Der Bericht enthält alle.
