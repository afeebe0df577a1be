sanity-copy =
    { $copy ->
        [given] das zum Vergleich angegebene Modell
        [weights] eine Kopie des Modells mit zufälligen Gewichten
       *[shuffled] eine mit gemischten Ergebnissen trainierte Kopie des Modells
    }
sanity-copy-capital =
    { $copy ->
        [given] Das zum Vergleich angegebene Modell
        [weights] Eine Kopie des Modells mit zufälligen Gewichten
       *[shuffled] Eine mit gemischten Ergebnissen trainierte Kopie des Modells
    }
sanity-failed = Mit { $methods } erhält { sanity-copy } fast dieselben Gründe. Sie spiegeln die Daten oder den Aufbau des Modells, nicht das Gelernte. Geben Sie sie nicht weiter: Versuchen Sie eine andere Methode, und prüfen Sie, wie das Modell trainiert wurde.
sanity-same-parts = { sanity-copy-capital } erhält andere Gründe. Mit { $methods } stechen aber fast dieselben { sanity-parts } hervor. Verlassen Sie sich daher auf ihre Richtung, nicht darauf, welche hervorgehoben sind.
sanity-passed = { sanity-copy-capital } erhält andere Gründe, wie es sein soll.
sanity-parts = { noun-parts }
sanity-similarity = Ähnlichkeit der Einflüsse
sanity-sizes = Ähnlichkeit ihrer Stärke
sanity-agreement = Übereinstimmung
sanity-note = Auf Basis von { noun-n-cases-dative }. Eine Ähnlichkeit von 1 bedeutet dieselbe Reihenfolge, 0 keinen Zusammenhang. Hier ist niedriger besser.
