identifiers-found =
    { $n ->
        [one] { $features } sieht wie eine Kennnummer aus: Kein Wert kommt in den Trainingsdaten zweimal vor. Dennoch entfallen darauf { $share } aller Wirkungen.
       *[other] { $features } sehen wie Kennnummern aus: Kein Wert kommt in den Trainingsdaten zweimal vor. Dennoch entfallen darauf { $share } aller Wirkungen.
    }
identifiers-next = Eine solche Nummer ist kein echter Grund. Wenn sie nichts weiter bedeutet, trainieren Sie das Modell ohne sie neu.
