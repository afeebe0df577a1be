recourse-if = Wenn { $changes }, würde das Modell { $outcome } prognostizieren.
recourse-change = { $label } den Wert { $after } statt { $before } hätte
recourse-change-hidden = { $label } anders wäre
recourse-outcome =
    { $task ->
        [score] „{ $name }“ (Bewertung: { recourse-chance })
       *[class] „{ $name }“ ({ recourse-chance })
    }
recourse-outcome-other =
    { $task ->
        [score] „{ $name }“ (Bewertung für „{ $target }“: { recourse-chance })
       *[class] „{ $name }“ (Wahrscheinlichkeit für „{ $target }“: { recourse-chance })
    }
recourse-chance =
    { $tie ->
        [true] genau { $chance }, was genügt
       *[false] { $chance }
    }
recourse-caution =
    { $kind ->
        [unknown] Vorsicht: Damit fehlt die Angabe bei { $labels }, was kein sinnvolles Ziel ist.
        [trend] Vorsicht: Das widerspricht dem allgemeinen Trend des Modells bei { $labels } und kann eine Eigenheit sein.
        [unsteady] Vorsicht: Im Modell hilft ein höherer Wert bei { $labels } in manchen Bereichen und schadet in anderen; das kann also eine Eigenheit sein.
        [extreme] Kaum ein Fall in den Trainingsdaten hat bei { $labels } einen so extremen Wert.
       *[clash] Kaum ein Fall in den Trainingsdaten hat diese Kombination von { $labels }.
    }
recourse-reached = Das ist bereits { $goal }; es muss sich also nichts ändern.
recourse-all-fixed = Nichts darf geändert werden.
recourse-none = Unter { $tried } Versuchen fand sich keine Kombination von höchstens { $n } Änderungen, mit der es { $goal } prognostiziert. Es kann dennoch eine geben.
recourse-goal-other = eine andere Klasse
recourse-goal-range =
    { $ends ->
       *[both] zwischen { $low } und { $high }
        [low] mindestens { $low }
        [high] höchstens { $high }
    }
recourse-fixed = Von Änderungen ausgenommen: { $labels }.
recourse-not-advice = Das ist, was das Modell sagen würde, kein Rat: Eine solche Änderung muss das tatsächliche Ergebnis nicht ändern.
recourse-constrain-trend = Für das Ziel { $goal } ändern die Vorschläge { $names } entgegen dem allgemeinen Trend des Modells.
recourse-constrain-directions = directions={ $directions } schließt diese Änderungen aus, sofern die andere Richtung sinnvoll ist.
recourse-constrain-up = Für das Ziel { $goal } erhöhen die Vorschläge { $names }.
recourse-constrain-down = Für das Ziel { $goal } senken die Vorschläge { $names }.
recourse-constrain-levels = Für das Ziel { $goal } nennen die Vorschläge diese Werte: { $levels }.
recourse-constrain-how = Ist etwas davon kein sinnvolles Ziel, beschränken Sie die Spalte mit `directions`, `ranges` oder `fixed`.
