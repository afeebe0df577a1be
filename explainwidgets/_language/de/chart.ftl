chart-towards =
    { $task ->
        [number] erhöht sie
        [predicted] für die prognostizierte Klasse
       *[class] für „{ $name }“
    }
chart-away =
    { $task ->
        [number] senkt sie
        [predicted] gegen die prognostizierte Klasse
       *[class] gegen „{ $name }“
    }
chart-axis =
    { $task ->
        [score] Einfluss auf die Bewertung
        [number] Einfluss auf die Prognose
       *[class]
            { $scale ->
                [weight_of_evidence] Evidenzgewicht, in Bit
                [information] Information, in Bit
                [margin] Rohwert
               *[probability] Einfluss in Prozentpunkten
            }
    }
chart-shared-axis = Anteil an insgesamt { $total } Punkten
chart-legend-end = { $amount }, { $direction }
chart-others = { $n } weitere
chart-others-each =
    { $n ->
        [one] { $n } weitere Zeile,
       *[other] { $n } weitere, jeweils
    }
chart-others-under = { chart-others-each } unter { $limit }
chart-others-under-both-ways = { chart-others-under }, beide Richtungen zusammen
chart-others-zero = { chart-others-each } { $meaning }
chart-thin-bars = Dünne Balken: der mittlere Einfluss je Richtung bei Trainingsfällen mit demselben Wert.
chart-whiskers = Dunkle Linien: 95-%-Intervalle der geschätzten Werte.
chart-empty-text = (leerer Text)
chart-this-case = Dieser Fall
chart-path-axis =
    { $scale ->
        [score] Bewertung für „{ $name }“
        [probability] Wahrscheinlichkeit für „{ $name }“; Schritte in Punkten
        [margin]
            { $task ->
                [number] Rohwert
               *[class] Rohwert für „{ $name }“
            }
       *[prediction] Prognose
    }
chart-start =
    { $start ->
        [average] Mittel aus { noun-n-cases-dative }
        [row] Ausgangspunkt
       *[empty] Ohne { noun-parts }
    }
chart-start-short =
    { $start ->
        [average] Mittel
       *[other] { chart-start }
    }
chart-pairs = { noun-parts-capital }, die zusammen wirken
chart-pair =
    { $task ->
        [number]
            { $side ->
               *[towards] { $first } und { $second } zusammen: { $effect }, was die Prognose erhöht.
                [away] { $first } und { $second } zusammen: { $effect }, was die Prognose senkt.
            }
       *[class]
            { $side ->
               *[towards] { $first } und { $second } zusammen: { $effect }, für „{ $name }“.
                [away] { $first } und { $second } zusammen: { $effect }, gegen „{ $name }“.
            }
    }
chart-no-pairs = Keine zwei { noun-parts } bewirken zusammen mehr als einzeln.
chart-all-pairs = Jedes Paar wurde geprüft.
chart-some-pairs = Eine Suche hat { $tried } der { $total } Paare zur Prüfung ausgewählt; eines kann also übersehen worden sein.
chart-pushes = Was die { noun-output } bewegt
chart-pushes-key = Der mittlere Einfluss je Richtung, über { noun-n-cases }.
chart-pushes-row = { $label }: im Mittel { $up } und { $down } { $unit } ({ $count })
chart-uses = { $n } Vorkommen
chart-words-key =
    { $n ->
        [one] Der mittlere Einfluss je Vorkommen { noun-a-part-genitive }, in { $n } Text.
       *[other] Der mittlere Einfluss je Vorkommen { noun-a-part-genitive }, in { $n } Texten.
    }
chart-rare-words = { noun-parts-capital }, die in weniger als { $n } Texten vorkommen, sind weggelassen.
chart-importance = Was für die { noun-output } am meisten zählt
chart-importance-key = Der mittlere Einfluss, gleich in welche Richtung, über { noun-n-cases }.
chart-importance-row = { $label }: im Mittel { $size } { $unit }
chart-beeswarm = Wie jedes Merkmal die { noun-output } bewegt
chart-low = niedriger Wert
chart-high = hoher Wert
chart-weaker-features =
    { $n ->
        [one] Nicht gezeigt: { $n } schwächeres Merkmal.
       *[other] Nicht gezeigt: { $n } schwächere Merkmale.
    }
chart-dots = Ein Punkt je Fall, für { noun-n-cases }.
chart-sampled-dots = Ein Punkt je Fall, für { $n } zufällig gewählte von { $total } Fällen.
chart-dependence = Wie { $label } die { noun-output } bewegt
chart-colour = Farbe: { $label }
chart-colour-found = Farbe: { $label }, womit dieser Einfluss am stärksten schwankt
chart-agreement = Wo die Methoden übereinstimmen
chart-agreement-key = Jeder Balken ist ein Anteil an allen Einflüssen laut seiner Methode.
chart-weaker =
    { $n ->
        [one] { $n } weitere Zeile ist schwächer.
       *[other] { $n } weitere sind schwächer.
    }
chart-agreed =
    { $n ->
        [2] Beide Methoden zählen { $names } zu ihren drei stärksten Gründen.
       *[other] Alle Methoden zählen { $names } zu ihren drei stärksten Gründen.
    }
chart-none-agreed = Die Methoden haben keinen Hauptgrund gemeinsam.
chart-disputed = Bei { $names } sind sie über die Richtung uneinig.
chart-gallery = Auf welche Bereiche sich das Modell stützt
chart-own-scales = Jedes Bild hat seine eigene Farbskala. Vergleichen Sie, wo die Farbe liegt, nicht ihre Stärke.
chart-group = { $title } ({ noun-n-cases })
chart-group-ranked = Von der höchsten zur niedrigsten Prognose
chart-group-predicted = Prognose „{ $name }“
chart-group-right = Prognose „{ $name }“, richtig
chart-group-wrong = Prognose „{ $name }“, tatsächlich aber „{ $actual }“
chart-smaller-groups = Nicht gezeigt: { noun-n-cases } in kleineren Gruppen.
chart-with-unit = { $title } ({ $unit })
