expected-found =
    { $verdict ->
        [some] { expected-claim } Aber { $share } der erprobten Fälle verlaufen von { $first } bis { $last } klar umgekehrt.
       *[against] { expected-claim } Von { $first } bis { $last } geht sie aber im Durchschnitt von { $start } auf { $end }.
    }
expected-claim =
    { $way ->
       *[up] Ein höherer Wert bei { $label } sollte die { noun-output } erhöhen.
        [down] Ein höherer Wert bei { $label } sollte die { noun-output } senken.
    }
expected-also = Auch bei { $labels } widerspricht das Modell der Erwartung.
expected-agrees = Bei { $labels } stimmt die Richtung.
expected-slight = Bei { $labels } gibt es nur kleine Schritte in die Gegenrichtung.
expected-flat = Auf { $labels } reagiert das Modell im Durchschnitt kaum.
expected-untried = Die Trainingsdaten haben zu wenige häufige Werte, um { $labels } zu prüfen.
expected-next = Sehen Sie sich solche Fälle in den Trainingsdaten an. Haben die Fachleute recht, trainieren Sie mit einer Monotoniebedingung neu.
expected-reason = { $reason }. Das widerspricht der Erwartung von Fachleuten.
expected-case = In diesem Fall widerspricht die Wirkung von { $labels } überwiegend der Erwartung von Fachleuten.
expected-way-heading = Erwartete Wirkung
expected-step-heading = Größter Schritt in die Gegenrichtung
expected-way =
    { $way ->
       *[up] Erhöht
        [down] Senkt
    }
expected-step =
    { $verdict ->
        [some] In { $share } der Fälle, von { $first } bis { $last }
        [flat] Kaum eine Wirkung
        [agrees] Kein nennenswerter
       *[against] { $start } bei { $first } und { $end } bei { $last }
    }
expected-note = Jedes Merkmal wurde in { noun-n-cases-dative } auf steigende Werte gesetzt; alles andere blieb gleich. Nicht angegebene Werte haben keinen Platz in der Reihenfolge.
