value-missing = keine Angabe
value-other = andere Werte
value-blank = (leer)
value-hidden = verborgen
value-yes = ja
value-no = nein
value-none-set = keines
value-column = Spalte { $number }
value-column-step = Spalte { $number }, Schritt { $step }
value-days =
    { $n ->
        [one] { $number } Tag
       *[other] { $number } Tage
    }
value-quoted = „{ $text }“
value-any = jeder Wert
value-up-to = bis { $high }
value-from-to = { $low } bis { $high }
value-over-to = über { $low } bis { $high }
value-over = über { $low }
value-after = nach dem { $low }
value-percent = { $number } %
value-under = unter { $limit }
value-and = { $first } und { $last }
value-or = { $first } oder { $last }
value-others = { $n } weitere
value-use = Vorkommen { $number } von { $total }
value-region = Bereich { $number }
value-image-share = { $share } des Bildes
value-place =
    { $place ->
        [0] oben links
        [1] oben
        [2] oben rechts
        [3] links
       *[4] Mitte
        [5] rechts
        [6] unten links
        [7] unten
        [8] unten rechts
    }
value-or-more = { $low } oder mehr

value-normal = normal
value-anomaly = Anomalie
value-cluster = Cluster { $number }
value-not = nicht { $name }
