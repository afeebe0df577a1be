segment-title = Wo es schlechter abschneidet
segment-condition =
    { $test ->
        [at-most] { $label } ist höchstens { $value }
        [over] { $label } ist über { $value }
        [until] { $label } ist nicht nach { $value }
        [after] { $label } ist nach { $value }
        [is-not] { $label } ist nicht { $value }
        [missing] { $label } ist nicht angegeben
        [known] { $label } ist angegeben
       *[is] { $label } ist { $value }
    }
segment-where = { $conditions }
segment-worse = Schwachstelle { $number }: { $conditions }
segment-list = Schwachstelle { $number }
segment-rule =
    { $kind ->
        [missed] { $conditions }, und das Modell prognostiziert nicht „{ $name }“
        [false-alarm] { $conditions }, und das Modell prognostiziert „{ $name }“
       *[all] { $conditions }
    }
segment-errors =
    { $kind ->
        [missed] Von den { $n } solchen Fällen, die es nicht markiert, sind { $error } „{ $name }“ und damit übersehen, gegenüber { $elsewhere } der übrigen nicht markierten.
        [false-alarm] Von den { $n } solchen Fällen, die es als „{ $name }“ markiert, sind { $error } Fehlalarme, gegenüber { $elsewhere } der übrigen markierten.
        [number] In diesen { $n } Fällen liegt es im Mittel um { $error } daneben, gegenüber { $elsewhere } in den übrigen.
       *[all] Es irrt bei { $error } dieser { $n } Fälle, gegenüber { $elsewhere } der übrigen.
    }
segment-next = Lassen Sie solche Fälle von einem Menschen prüfen, oder geben Sie dem Modell mehr Anhaltspunkte.
segment-only = Nur Fälle, für die gilt: { $rule }.
segment-too-few = Die Suche nach Schwachstellen braucht mindestens { $least } Fälle mit Ergebnis; vorhanden: { $n }.
segment-confirmed = Bei manchen Arten von Fällen schneidet das Modell deutlich schlechter ab. Jede wurde in einem Teil der { $n } Fälle gefunden und im Rest bestätigt.
segment-none = Unter diesen { $n } Fällen findet keine einfache Regel solche, bei denen das Modell deutlich schlechter abschneidet.
