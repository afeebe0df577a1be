check-title =
    { $check ->
        [faithfulness] Bewegen die Hauptgründe die Prognose stärker als zufällige?
        [stability] Bleiben die Hauptgründe eines Falls gleich, wenn man sie neu berechnet?
        [sanity] Erhält ein Modell, das nichts gelernt hat, andere Gründe?
        [calibration] Tritt etwas so oft ein, wie die Wahrscheinlichkeiten des Modells sagen?
        [dominance] Entscheidet ein einziges Merkmal fast alles?
        [importance] Beruht der Erfolg des Modells auf einem Merkmal, das die Antwort verraten könnte?
        [expected] Wirkt jedes Merkmal in die Richtung, die Fachleute erwarten?
        [simple] Würde ein einfaches Modell genügen?
        [identifiers] Nutzt das Modell eine Nummer, die einen Fall nur benennt?
        [related] Hängen zwei Merkmale eng zusammen?
        [drift] Haben sich die Merkmale oder die Antworten des Modells gegenüber den Trainingsdaten verschoben?
        [range] Liegt ein Wert außerhalb der Spanne der Trainingsdaten?
        [groups] Unterscheiden sich Antworten oder Fehler nach { $subject }?
        [gaps] Welche Merkmale erklären den Unterschied nach { $subject }?
       *[proxies] Lassen andere Merkmale auf { $subject } schließen?
    }
check-topic =
    { $check ->
        [faithfulness] Gründe, die nicht besser sind als zufällige
        [stability] schwankende Gründe
        [sanity] Gründe, die nicht vom Gelernten abhängen
        [calibration] unzutreffende Wahrscheinlichkeiten
        [dominance] ein Merkmal, das fast alles entscheidet
        [importance] ein wahrscheinliches Datenleck
        [expected] eine Wirkung entgegen der Erwartung
        [identifiers] Kennnummern als Merkmale
        [related] zusammenhängende Merkmale
        [drift] eine Verschiebung gegenüber den Trainingsdaten
        [range] Werte außerhalb der bekannten Spanne
        [groups] Unterschiede nach { $subject }
       *[proxies] Stellvertreter für { $subject }
    }
check-count = { $n }
check-status =
    { $status ->
        [warning] Bitte nachgehen
        [passed] Bestanden
        [info] Zur Information
       *[skipped] Nicht geprüft
    }
check-tally-item =
    { $status ->
        [warning] { $n } zu klären ({ $topics })
        [passed] { $n } bestanden
        [info] { $n } zur Information
       *[skipped] { $n } nicht geprüft
    }
check-tally = Befunde: { $tally }.
check-evidence = Belege
check-chart = Diagramm der folgenden Zahlen
check-withheld = Dieser Befund fehlt, weil er Werte zeigen würde, die hier verborgen sind.
check-seen-cases = Die meisten dieser Fälle sind in den Trainingsdaten, was ein Modell besser aussehen lässt: Prüfen Sie erneut mit neuen Fällen.
check-method = Methode
check-feature = Merkmal
check-cases = Fälle
check-influence = Anteil am gesamten Einfluss
