contrast-title = Was sich geändert hat
contrast-first = Erste Gruppe
contrast-second = Zweite Gruppe
contrast-training = Trainingsdaten
contrast-earlier = Frühere Fälle
contrast-these = Diese Fälle
contrast-pinned = Gemerkte Fälle ({ $n })
contrast-filtered = Aktuelle Fälle ({ $n })

contrast-two-cases = Die { noun-output } beträgt { $high } bei „{ $first }“ und { $low } bei „{ $second }“.
contrast-no-gap = Zwischen beiden besteht kein Abstand.
contrast-decisions = Das Modell prognostiziert „{ $name }“ für { $high } der Gruppe „{ $first }“ und { $low } der Gruppe „{ $second }“.
contrast-shifted = Diese Eingaben haben sich stärker verschoben, als der Zufall erklärt: { $labels }.
contrast-steady = Keine einzelne Eingabe hat sich deutlich verschoben.
contrast-mark = verschoben
contrast-line = { $label }: { $old } → { $new } ({ $size })
contrast-values = Eine Zahl ist der Median ihrer Gruppe. Ein Prozentsatz hinter einem Wert ist der Anteil der Gruppe mit diesem Wert.
contrast-method = Der Abstand beträgt { $size }. Seine Anteile ergeben sich, indem eine Seite Eingabe für Eingabe die Werte der anderen erhält.
contrast-margin = Jeder kann um bis zu { $margin } abweichen.

contrast-working = Gegenüberstellung läuft
contrast-pin-case = Diesen Fall merken
contrast-pin-cases = Diese { noun-n-cases } merken
contrast-hint =
    { $pinned ->
       *[none] Merken Sie einen Fall oder die Fälle, die Ihre Filter durchlassen. Wählen Sie dann andere, um zu sehen, warum das Modell anders antwortet.
        [case] Wählen Sie nun einen anderen Fall.
        [cases] Ändern Sie nun die Filter.
    }
