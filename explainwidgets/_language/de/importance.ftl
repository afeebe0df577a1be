importance-skipped =
    { $task ->
        [number] Dafür sind die tatsächlichen Ergebnisse von mindestens { $n } Fällen nötig, und sie müssen sich unterscheiden.
       *[class] Dafür sind die tatsächlichen Ergebnisse von mindestens { $n } Fällen nötig, darunter zwei verschiedene Ergebnisse mit je mindestens { $each } Fällen.
    }
importance-score =
    { $task ->
        [number] Bei der Nähe zu den Ergebnissen (R²) erreicht das Modell { $score }; wer immer den Durchschnitt nennt, erreicht { $guess }, und der Bestwert ist 1.
       *[class] Beim Unterscheiden der Ergebnisse (ROC AUC) erreicht das Modell { $score }; ein Münzwurf erreicht { $guess }, und der Bestwert ist 1.
    }
importance-found =
    { $verdict ->
        [leak] Ohne { $labels } erreicht es { $without }, und kein anderes Merkmal kommt diesem Verlust nahe. { importance-next }
        [unsure] Ohne { $labels } erreicht es { $without }, aber bei so wenigen Fällen kann dieser Verlust Zufall sein. Prüfen Sie erneut mit mehr Fällen.
        [weak] Ohne { $labels } erreicht es { $without }; es stützt sich also stark darauf. Ein Datenleck ergäbe meist einen höheren Wert.
        [useless] Das ist nicht klar besser als Raten; ohne ein Merkmal ginge also kaum etwas verloren.
       *[passed] Am meisten verliert es ohne { $labels } und erreicht dann { $without }. Dieser Verlust ist zu klein oder dem eines anderen Merkmals zu ähnlich, um auf ein Datenleck hinzudeuten.
    }
importance-next =
    { $n ->
        [one] Klären Sie, ob { $labels } vor dem Ergebnis bekannt ist. Wenn nicht, verrät das Merkmal die Antwort: Trainieren Sie das Modell ohne es neu.
       *[other] Klären Sie, ob diese zusammenhängenden Merkmale vor dem Ergebnis bekannt sind. Wenn nicht, verraten sie die Antwort: Trainieren Sie das Modell ohne sie neu.
    }
importance-without = Wert ohne das Merkmal
importance-shuffled = Wert, wenn gemischt
importance-note = Die wichtigsten Merkmale, auf Basis von { noun-n-cases-dative }; eng zusammenhängende zählen als eines. „Ohne“ hindert dieses Modell daran, Fälle nach dem Merkmal zu unterscheiden; ein neu trainiertes Modell kann anders abschneiden. „Gemischt“ gibt jedem Fall den Wert eines anderen.
