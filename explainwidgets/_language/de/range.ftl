range-passed = Jeder Wert liegt innerhalb der Spanne der Trainingsdaten.
range-found =
    { $outside ->
        [one] { $outside } von { noun-n-cases-dative } hat einen Wert außerhalb der Spanne der Trainingsdaten, wo das Modell wenig Anhaltspunkte hat.
       *[other] { $outside } von { noun-n-cases-dative } haben einen Wert außerhalb der Spanne der Trainingsdaten, wo das Modell wenig Anhaltspunkte hat.
    }
range-frequent = Bei { $labels } ist das häufiger, als der Zufall erklärt.
range-far = Bei { $labels } liegt mindestens ein Wert weit außerhalb.
range-next = Prüfen Sie diese Werte auf Fehler, und verlassen Sie sich bei diesen Fällen nicht allein auf das Modell.
range-usual = Das ist bei neuen Daten üblich.
range-kind = Problem
range-limit = Grenze in den Trainingsdaten
range-problem =
    { $problem ->
        [below] unter dem niedrigsten Wert
        [above] über dem höchsten Wert
        [new] ein nie gesehener Wert
       *[missing] fehlt, was nie vorkam
    }
range-note = Die { $shown } häufigsten von { $n } Problemen.
