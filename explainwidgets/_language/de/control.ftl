control-toolbar = Darstellung der Erklärungen
control-model = Modell
control-method = Methode
control-class =
    { $task ->
        [score] Bewertung für
       *[class] Wahrscheinlichkeit für
    }
control-predicted-class = die prognostizierte Klasse
control-scale = Einheit
control-chart-options = Diagrammoptionen
control-chart = Diagramm
control-chart-name =
    { $chart ->
       *[instance] Balken
        [waterfall] Wasserfall
        [force] Kräftediagramm
        [model] Einfluss je Richtung
        [model-values] Einfluss je Wert
        [importance] Gesamtstärke
        [beeswarm] Punkteschwarm
        [curve] als Kurve
        [values] nach Wert
        [dependence] Fall für Fall
    }
control-parts-shown = Gezeigte { noun-parts-capital }
control-all = Alle
control-points = Balken auf insgesamt { $total } Punkte skalieren
control-reset = Zurücksetzen
control-search = Suchen
control-predicted = Prognose
control-actual = Tatsächlich
control-feature = Merkmal
control-value = Wert
control-guide = Lesehilfe
control-counterfactuals = Was würde die Antwort ändern?
