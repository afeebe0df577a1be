overview-score =
    { $task ->
        [number] liegt im Mittel um { $score } daneben
       *[class] liegt in { $score } der Fälle richtig
    }
overview-standing =
    { $better ->
       *[true] { overview-score }
        [false] { overview-score } (nicht besser als immer dieselbe Antwort)
    }
overview-headline = Das Modell { overview-standing } und stützt sich vor allem auf { $features }.
overview-headline-score = Das Modell { overview-standing }.
overview-headline-features = Das Modell stützt sich vor allem auf { $features }.
overview-headline-reliance = Es stützt sich vor allem auf { $features }.
overview-headline-scale = Prognosen und Ergebnisse scheinen verschiedene Maßstäbe zu haben.
overview-a-number = eine Zahl
overview-one-class = eine von { $n } Klassen
overview-target = „{ $target }“ ({ $classes })
overview-source =
    { $kind ->
        [text] eines Textes
        [image] eines Bildes
       *[table]
            { $n ->
                [0] der Merkmale eines Falls
               *[other] von { noun-n-features-dative }
            }
    }
overview-predicts =
    { $models ->
        [1] Das Modell prognostiziert { $what } anhand { overview-source }.
       *[other] Jedes der { $models } Modelle prognostiziert { $what } anhand { overview-source }.
    }
overview-covers =
    { $known ->
        [0] Dieser Bericht umfasst { noun-n-cases }. Die tatsächlichen Ergebnisse wurden nicht angegeben; er kann daher nicht sagen, wie oft eine Prognose stimmt.
       *[other] Dieser Bericht umfasst { noun-n-cases }, davon { $known } mit bekanntem Ergebnis.
    }
overview-covers-known = Dieser Bericht umfasst { noun-n-cases } samt den tatsächlichen Ergebnissen.
overview-disagreement =
    { $task ->
        [number] Am stärksten unterscheiden sich die Modelle hier: { $cases } ({ $share }).
       *[class] Die Modelle sind uneinig über { $cases } ({ $share }).
    }
overview-performance =
    { $models ->
        [1] Wie gut es ist
       *[other] Wie gut sie sind
    }
overview-predictions = Prognosen
overview-predicted = Prognose „{ $name }“
overview-share = { $share } der Fälle
overview-right = Richtige Antworten
overview-error = Mittlerer Fehler
overview-against = gegenüber { $naive } bei immer derselben Antwort
overview-average = Mittlere Prognose
overview-span = von { $low } bis { $high }
overview-over = bei { noun-n-cases-dative }
overview-flags =
    { $n ->
        [0] Damit wird keiner der Fälle mit bekanntem Ergebnis markiert.
       *[other] Damit markiert es { noun-n-cases } mit bekanntem Ergebnis, { $share } davon zu Recht.
    }
overview-cut-off-choice = Die Schwelle ist frei wählbar. Eine niedrigere erkennt mehr und löst mehr Fehlalarme aus; eine höhere bewirkt das Gegenteil.
overview-cut-offs = Was andere Schwellen bewirken würden
overview-cut-off =
    { $role ->
        [own] { $cut_off } (aktuell)
        [cheapest] { $cut_off } (am günstigsten)
       *[other] { $cut_off }
    }
overview-more = Weitere Kennzahlen und andere Schwellen
overview-more-scores = Weitere Kennzahlen
overview-mistake = Sein häufigster Fehler: Es hält „{ $actual }“ für „{ $predicted }“ ({ noun-n-cases }).
overview-off-by =
    { $better ->
       *[true] Das Modell liegt im Mittel um { $own } daneben. Wer immer { $median } antwortet, den Median der Ergebnisse, läge um { $naive } daneben.
        [false] Das Modell liegt im Mittel um { $own } daneben. Wer immer { $median } antwortet, den Median der Ergebnisse, läge um { $naive } daneben; das Modell ist also nicht besser.
    }
overview-spread = Die Hälfte seiner Prognosen weicht höchstens um { $half } vom Ergebnis ab, neun von zehn höchstens um { $most }.
overview-commonest = Was es am häufigsten prognostiziert
overview-errors = Wie weit die Prognosen danebenliegen
overview-too-low = Zu niedrig: { $range }
overview-within = Höchstens { $limit } daneben
overview-too-high = Zu hoch: { $range }
overview-mistakes = Die häufigsten Fehler
overview-matrix = { $model }: Prognosen und Ergebnisse
overview-matrix-hint = Wählen Sie eine Zahl in der Tabelle, um diese Fälle zu sehen.
overview-matrix-cell = { $n }: tatsächlich { $actual }, Prognose { $predicted }
overview-drivers =
    { $models ->
        [1] Worauf es sich stützt
       *[other] Worauf sie sich stützen
    }
overview-all-rare = { noun-no-single-part } mit Einfluss ist häufig genug, um hier genannt zu werden.
overview-no-effect = { noun-no-single-part } ändert die { noun-output } in irgendeinem dieser Fälle.
overview-leading = Am stärksten beeinflusst wird die { noun-output } durch { $features }.
overview-leading-share = Auf sie entfallen { $share } des Einflusses aller { noun-n-features }.
overview-idle =
    { $measured ->
       *[true] In all diesen Fällen ohne Einfluss: { $features }.
        [false] In all diesen Fällen nicht Teil der Näherung: { $features }.
    }
overview-trend =
    { $way ->
        [up] Höhere Werte erhöhen meist die { noun-output }.
       *[down] Höhere Werte senken meist die { noun-output }.
    }
overview-raises = Beim Wert „{ $high }“ steigt sie im Mittel um { $rise }.
overview-lowers = Beim Wert „{ $low }“ sinkt sie im Mittel um { $fall }.
overview-raises-lowers = Beim Wert „{ $high }“ steigt sie im Mittel um { $rise }, bei „{ $low }“ sinkt sie um { $fall }.
overview-leading-columns = Neben dem Text wird die { noun-output } am stärksten beeinflusst durch { $features }.
overview-raised-by = Am stärksten erhöht wird die { noun-output } durch { $words }.
overview-lowered-by = Am stärksten gesenkt wird die { noun-output } durch { $words }.
overview-caption =
    { $part ->
        [feature] Je länger der Balken, desto wichtiger das Merkmal. Jede Seite zeigt seinen Einfluss in diese Richtung, gemittelt über alle Fälle: Es kann bei manchen so und bei anderen umgekehrt wirken.
       *[other] Je länger der Balken, desto größer der Einfluss { noun-a-part-genitive }. Jede Seite zeigt den Einfluss in diese Richtung, gemittelt über alle Vorkommen: Er kann mal so, mal umgekehrt ausfallen.
    }
overview-charts = Diagramme und Optionen
overview-with-values = Werte jedes Merkmals zeigen
overview-beeswarm = Jeder Fall als Punkt
overview-beeswarm-hint = Wählen Sie einen Punkt, um seinen Fall zu öffnen.
overview-agreement = Stimmen die Methoden überein?
overview-feature = Merkmal für Merkmal
overview-feature-absent = Dieses Modell hat dieses Merkmal nicht.
overview-feature-hidden = Die Werte dieses Merkmals sind nicht im Bericht enthalten.
overview-feature-bars = Jeder dünne Balken ist der mittlere Einfluss bei den Fällen mit diesem Wert.
overview-feature-hint = Wählen Sie eine Zeile, um diese Fälle zu sehen.
overview-feature-rare = Werte fehlen, wo sie auf weniger als { noun-n-cases } schließen ließen.
overview-value-tables = Die wichtigsten Merkmale, Wert für Wert
overview-average-effect =
    { $unit ->
        [points] Mittlerer Einfluss, in Punkten
        [bits] Mittlerer Einfluss, in Bit
       *[none] Mittlerer Einfluss
    }
overview-orange = Orangefarbene
overview-blue = blaue
overview-colours =
    { $task ->
        [number] { $orange } Bereiche erhöhen die Prognose, { $blue } senken sie.
       *[class] { $orange } Bereiche sprechen für die prognostizierte Klasse, { $blue } dagegen.
    }
overview-gallery = Jedes Bild hat seine eigene Farbskala. Die Beispiele reichen von der sichersten bis zur unsichersten Prognose.
overview-no-images = Worauf sich ein Bildmodell stützt, zeigt sich nur an den Bildern selbst, und dieser Bericht enthält keine.
