simple-skipped = Dafür sind mindestens { $n } Fälle zum Lernen und ebenso viele weitere nötig, in denen die Antworten des Modells oft genug verschieden sind.
simple-agreement =
    { $task ->
        [number] Bei { $n } zuvor nicht gesehenen Fällen lassen sich mit { simple-n-rules } { $rules } der Streuung der Prognosen des Modells erklären, mit einer gewichteten Summe der Merkmale { $linear }.
       *[class] Von { $n } zuvor nicht gesehenen Fällen werden mit { simple-n-rules } { $rules } so entschieden wie vom Modell, mit einer gewichteten Summe der Merkmale { $linear }. Wer immer seine häufigste Entscheidung nennt, trifft { $guess }.
    }
simple-n-rules =
    { $n_rules ->
        [one] einer Regel
       *[other] { $n_rules } Regeln
    }
simple-scores =
    { $task ->
        [number] Bei der Nähe zu den Ergebnissen (R²) erreicht das Modell { $score }, die Regeln { $rules } und die Summe { $linear }.
       *[class] Beim Unterscheiden der Ergebnisse (ROC AUC) erreicht das Modell { $score }, die Regeln { $rules } und die Summe { $linear }.
    }
simple-verdict =
    { $verdict ->
        [as-good] Mit { simple-model } wäre das Ergebnis also etwa gleich gut und leichter zu prüfen.
        [worse] Beide einfachen Modelle schnitten also klar schlechter ab.
        [unsure] Bei so wenigen Fällen kann der Vorsprung des Modells vor { simple-model } Zufall sein.
        [close] Mit { simple-model } ergäben sich also fast dieselben Antworten. Was das kosten würde, zeigen nur tatsächliche Ergebnisse.
       *[far] Keines der einfachen Modelle gibt also annähernd dieselben Antworten.
    }
simple-model =
    { $model ->
       *[rules] den Regeln
        [linear] der gewichteten Summe
    }
simple-rule = Regel
simple-answer = Ihre Antwort
simple-fit =
    { $task ->
        [number] Das Modell weicht im Mittel ab um
       *[class] Das Modell stimmt zu in
    }
simple-or-missing = { $condition } (oder nicht angegeben)
simple-every-case = Jeder Fall
simple-note = Je Fall trifft genau eine Regel zu. Die Regeln ahmen die Antworten des Modells nach; sie beschreiben nicht, wie es rechnet.
